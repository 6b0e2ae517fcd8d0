"""Finds what has changed between two pictures, so that a device is sent only that."""

import re
from collections.abc import Iterator

# Starting a new run costs the OLED 7 bytes, so a shorter gap is cheaper to send.
_RUN = re.compile(rb"[^\0]+(?:\0{1,7}[^\0]+)*")


def changed_runs(old: bytes, new: bytes) -> Iterator[tuple[int, int]]:
    """Return the start and end of each run of bytes that differ."""
    difference = (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(len(new))
    return (run.span() for run in _RUN.finditer(difference))
