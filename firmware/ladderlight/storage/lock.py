"""Keeps a second daemon out of a state folder. The lock ends with its process."""

import contextlib
import os
import sys
import time
from pathlib import Path

from ..errors import MachineError

_TRIES, _PAUSE = 5, 0.05  # `is_locked` holds the lock for an instant
_STOP_ON_LINUX = "Stop it (if it runs in the background: `sudo systemctl stop ladderlight`)"


def lock(folder: Path) -> int:
    """Make and lock a folder, and return the descriptor that holds the lock.

    Raises `MachineError` if another process has it, and `OSError` if it cannot be made.
    """
    folder.mkdir(parents=True, exist_ok=True)
    for _ in range(_TRIES):
        if (descriptor := _try_lock(folder)) is not None:
            return descriptor
        time.sleep(_PAUSE)
    stop = _STOP_ON_LINUX if sys.platform == "linux" else "Close it"
    raise MachineError(
        f"another ladderlight is already using {folder}. {stop}, "
        "or give this one its own --state-dir."
    )


def refuse_if_locked(folder: Path) -> None:
    """Raise `MachineError` if another process has the folder. Create nothing, and keep no lock."""
    if os.path.isdir(folder):
        with contextlib.suppress(OSError):
            os.close(lock(folder))


def is_locked(folder: Path) -> bool:
    """Say whether a daemon is using the folder."""
    try:
        descriptor = _try_lock(folder)
    except OSError:
        return False
    if descriptor is not None:
        os.close(descriptor)
    return descriptor is None


if sys.platform == "win32":
    import msvcrt

    def _try_lock(folder: Path) -> int | None:
        descriptor = os.open(folder / "lock", os.O_RDWR | os.O_CREAT)
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError:
            os.close(descriptor)
            return None
        return descriptor

else:
    import fcntl

    def _try_lock(folder: Path) -> int | None:
        descriptor = os.open(folder, os.O_RDONLY)  # the folder itself, which may be read-only
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(descriptor)
            return None
        except OSError:
            pass  # some network drives cannot lock a folder, and saving matters more
        return descriptor
