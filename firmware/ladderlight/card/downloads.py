"""Fetches the pinned files through pip, so that the user's index settings hold, and caches them."""

import hashlib
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import platformdirs

from ..errors import MachineError
from .pins import PYTHONS, Pin, wheel_flags

Progress = Callable[[int, int], None]  # takes the bytes that have come, and those to come in all

# pip runs a source archive's setup.py as it downloads it, which takes a real Python. So a frozen
# program brings such files along, here.
_BUNDLED = Path(__file__).with_name("bundled")
_FLAGS = (
    "--no-deps", "--require-hashes", "--no-input", "--disable-pip-version-check",
    "--progress-bar=raw", "--retries=1", "--timeout=10",
)  # fmt: skip


def cache_folder() -> Path:
    """Return where the downloads are kept."""
    return platformdirs.user_cache_path("ladderlight", appauthor=False) / "wheels"


def fetch(pins: list[Pin], progress: Progress) -> list[Path]:
    """Return the pins' files, or raise `MachineError`. Only those that we lack are downloaded."""
    found = {pin: _find(pin) for pin in pins}
    missing = [pin for pin in pins if not found[pin]]
    batches: dict[tuple[str, ...], list[Pin]] = {}
    for pin in missing:
        flags = wheel_flags(pin.python or PYTHONS[0]) if pin.is_wheel else []
        batches.setdefault(tuple(flags), []).append(pin)
    done, total = 0, sum(pin.size for pin in missing)
    try:
        for key, batch in batches.items():
            for count in _download(batch, key):
                progress(min(done + count, total - 1), total)  # whole only once it is checked
            done += sum(pin.size for pin in batch)
    except OSError as error:
        raise MachineError(
            f"cannot download to {cache_folder()}: {error.strerror}. Check that folder's "
            "permissions, and that its disk has room. Nothing was changed."
        ) from None
    if missing:
        progress(total, total)
    return [found[pin] or cache_folder() / pin.file for pin in pins]


def _find(pin: Pin) -> Path | None:
    paths = (folder / pin.file for folder in (_BUNDLED, cache_folder()))
    return next((path for path in paths if _is_whole(path, pin)), None)


def _is_whole(path: Path, pin: Pin) -> bool:
    return os.path.isfile(path) and hashlib.sha256(path.read_bytes()).hexdigest() == pin.sha256


def _download(pins: list[Pin], flags: tuple[str, ...]) -> Iterator[int]:
    """Bring some files into the cache, and yield how many of their bytes have come so far."""
    cache_folder().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache_folder()) as scratch:
        wanted = Path(scratch, "requirements.txt")
        wanted.write_text("\n".join(pin._replace(python="").line for pin in pins), encoding="utf-8")
        sizes, before, size, errors = {pin.name: pin.size for pin in pins}, 0, 0, []
        yield 0
        for line in _pip("download", *_FLAGS, *flags, "--dest", scratch, "-r", str(wanted)):
            if (found := re.match(r"Collecting (\S+)==", line)) and found[1] in sizes:
                before, size = before + size, sizes.pop(found[1])
                yield before
            elif found := re.match(r"Progress (\d+) of (\d+)", line):
                if int(found[2]) == size:
                    yield before + int(found[1])
            elif line.lower().startswith("error") or "No module named" in line:
                errors.append(line.strip())
        arrived = [pin for pin in pins if _is_whole(Path(scratch, pin.file), pin)]
        for pin in arrived:
            Path(scratch, pin.file).replace(cache_folder() / pin.file)
    if arrived != pins:
        words = f" (pip said: {errors[-1][:200]})" if errors else ""
        raise MachineError(
            "cannot download the software that the Pi needs. Connect this computer to the "
            f"internet, and try again. Nothing was changed.{words}"
        )


def _pip(*words: str) -> Iterator[str]:
    """Run pip, and yield its lines. It is stopped if the caller stops listening."""
    with subprocess.Popen(
        [sys.executable, "-m", "pip", *words],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        encoding="utf-8",
        errors="replace",
    ) as pip:
        try:
            yield from pip.stdout or ()
        finally:
            pip.kill()
