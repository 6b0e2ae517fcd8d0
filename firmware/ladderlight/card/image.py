"""Recognises a Pi's boot partition, and tells from it which system Imager has written."""

import gzip
import os
import re
import zlib
from pathlib import Path

from ..boot.files import CONFIG, read_config, read_text
from ..devices.models import UNKNOWN
from ..devices.system import read_or_empty
from ..errors import BadInput

_FIRST_BOOKWORM = "2023-10-10"
# The kernels that came with Bullseye and before. Later ones have "rpi" or "rpt" in their names.
_OLD_KERNEL = re.compile(rb"Linux version ([45]\.\d+\.\d+|6\.1\.21)-v8\+")
_LARGEST_KERNEL = 40_000_000  # bytes, unpacked


def command_line_file(card: Path) -> Path:
    """Return the file with the kernel's line, or raise `BadInput` if this is no boot partition."""
    fix = (
        "Use the drive called bootfs. It appears when you put the SD card in again after "
        "Raspberry Pi Imager has written it."
    )
    if not os.path.isdir(card):
        raise BadInput(f"there is no folder {card}. {fix}")
    if os.path.isfile(card / CONFIG.name) and any(card.glob("kernel*.img")):
        path = read_config(UNKNOWN, card).command_line_file
        if os.path.isfile(path) and re.match(r"(.*[ \t\r])?root=", read_text(path)):
            return path
    raise BadInput(
        f"{card} is not a Raspberry Pi's boot partition, which has config.txt, a kernel*.img, "
        f"and a cmdline.txt with root= in its first line. {fix}"
    )


def refuse_old_system(card: Path) -> None:
    """Raise `BadInput` if the card shows a sign of Bullseye or older, and none of a later one."""
    if not _looks_new(card) and _looks_old(card):
        raise BadInput(
            "this card has Raspberry Pi OS Bullseye or older, which is too old for the game. "
            "Write it again in Raspberry Pi Imager, choosing Raspberry Pi OS Lite (64-bit), "
            "Bookworm or Trixie. Nothing was changed."
        )


def is_32_bit(card: Path) -> bool:
    """Whether it has a 32-bit kernel. A 32-bit system has kernel8.img as well."""
    return any(os.path.isfile(card / f"kernel{kind}.img") for kind in ("", "7", "7l"))


def _looks_new(card: Path) -> bool:
    """Whether it has what came with Bookworm: the Pi 5's kernel, or an initramfs by default."""
    names = ("kernel_2712.img", "initramfs", "initramfs7", "initramfs8")
    has_file = any(os.path.isfile(card / name) for name in names)
    return has_file or "auto_initramfs" in read_config(UNKNOWN, card).values


def _looks_old(card: Path) -> bool:
    """An early date is enough. A late one is not, for Bullseye's images went on being made."""
    date = re.search(r"reference (\d{4}-\d\d-\d\d)", read_or_empty(card / "issue.txt"))
    if date and date[1] < _FIRST_BOOKWORM:
        return True
    # With Bookworm, this partition moved from /boot to /boot/firmware.
    return " /boot/overlays/README" in read_text(card / CONFIG.name) or _has_old_kernel(card)


def _has_old_kernel(card: Path) -> bool:
    try:
        with gzip.open(card / "kernel8.img") as kernel:
            return bool(_OLD_KERNEL.search(kernel.read(_LARGEST_KERNEL)))
    except (OSError, EOFError, zlib.error):
        return False
