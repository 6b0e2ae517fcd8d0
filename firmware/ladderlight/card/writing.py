"""Writes a set of files to the card: all of them, or none."""

import contextlib
import errno
import os
import shutil
from pathlib import Path

from ..boot.files import write_in_place
from ..errors import MachineError

_CLUSTER = 32_768  # the most that FAT rounds a file up by
_SPARE = 1_000_000  # for the folders, and for what the Pi writes: its log and the boot files

# Each file's new contents, or the file to copy them from. None removes it.
Changes = dict[Path, bytes | Path | None]


def write_all(card: Path, files: Changes) -> None:
    """Write the files in their order. If one fails, put the card back as it was, and raise."""
    changes = {path: new for path, new in files.items() if contents(path) != _bytes_of(new)}
    _refuse_full_card(card, changes)
    with contextlib.ExitStack() as undo:
        for path, new in changes.items():
            try:
                _write(path, _bytes_of(new), undo)
            except OSError as error:
                raise MachineError(
                    f"cannot write {path}: {error.strerror}. {_fix_for(error)} Nothing was changed."
                ) from None
        undo.pop_all()


def contents(path: Path) -> bytes | None:
    """Return a file's bytes, or None if there is no such file."""
    return path.read_bytes() if os.path.isfile(path) else None


def _bytes_of(new: bytes | Path | None) -> bytes | None:
    return new.read_bytes() if isinstance(new, Path) else new


def _refuse_full_card(card: Path, changes: Changes) -> None:
    sizes = (
        len(_bytes_of(new) or b"") - len(contents(path) or b"") for path, new in changes.items()
    )
    needed = _SPARE + sum(max(size, 0) + _CLUSTER for size in sizes)
    if changes and (missing := needed - shutil.disk_usage(card).free) > 0:
        raise MachineError(
            f"{card} is too full. Free {missing // 10**6 + 1} MB on it, and empty the bin. "
            "Nothing was changed."
        )


def _write(path: Path, data: bytes | None, undo: contextlib.ExitStack) -> None:
    for folder in reversed(path.parents):
        if not os.path.isdir(folder):
            folder.mkdir()
            undo.callback(folder.rmdir)
    old = contents(path)
    undo.callback(_restore, path, old)
    _put(path, data)


def _put(path: Path, data: bytes | None) -> None:
    if data is None:
        path.unlink()
    elif os.path.isfile(path) and path.stat().st_size:
        write_in_place(path, data)  # a cut during a rename can lose the old file on FAT
    else:
        draft = path.with_name(f"{path.name}.new")  # so that a kill leaves no half of a backup
        try:
            write_in_place(draft, data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def _restore(path: Path, old: bytes | None) -> None:
    try:
        if contents(path) != old:
            _put(path, old)
    except OSError as error:
        fix = "Put the card in again and try again, or start afresh with Raspberry Pi Imager."
        raise MachineError(f"{path} is left half written: {error.strerror}. {fix}") from None


def _fix_for(error: OSError) -> str:
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return "The card is read-only: slide its adapter's lock switch up, and put it in again."
    if error.errno == errno.ENOSPC:
        return "Free some room on the card."
    if error.errno in (errno.EEXIST, errno.EISDIR):
        return "Another file or folder is in its way. Rename that one."
    return "Put the card in again, or try another card."
