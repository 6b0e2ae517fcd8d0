"""The GPIO chip of the Pi's header, through the kernel's character device (linux/gpio.h, v2).

The calls are written out here because lgpio watches edges on a thread that wakes 2,000 times a
second, and makes a FIFO in the working folder as it is imported.
"""

import contextlib
import os
import select
import struct
import time
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ..errors import MachineError

# The names under which the game holds its lines. The kernel shows them to all who may use the
# chip and forgets them with the process, so the second tells `doctor` of a jam.
HOLDER, JAMMED_HOLDER = "ladderlight", "ladderlight: jammed"
CHARGE_SECONDS = 0.01  # for the pull-up to charge a long wire

_HEADER_LABEL = "pinctrl-"  # the chip's number differs between models and kernels

_USED, INPUT, OUTPUT, BOTH_EDGES, PULL_UP = 1, 1 << 2, 1 << 3, 3 << 4, 1 << 8
_RISING = 1
_QUEUED_EDGES = 1024  # the most that the kernel grants; beyond it, the oldest are dropped

_GET_CHIP_INFO, _CHIP_INFO = 0x8044B401, struct.Struct("=32x32s4x")  # label
_GET_LINE_INFO, _LINE_INFO = 0xC100B405, struct.Struct("=32x32sI4xQ176x")  # holder, line, flags
# line, holder, flags, number of lines, length of the queue, descriptor
_GET_LINE, _REQUEST = 0xC250B407, struct.Struct("=I252x32sQ264xII20xi")
_GET_VALUES, _SET_VALUES, _VALUES = 0xC010B40E, 0xC010B40F, struct.Struct("=QQ")  # bits, mask
_EVENT = struct.Struct("=QI8xI24x")  # nanoseconds, kind, number


class Edge(NamedTuple):
    """A line's interrupt. The kernel reads the level a moment later, so a level may repeat."""

    is_high: bool
    time: float  # on the clock of `time.monotonic`
    follows_gap: bool = False  # the queue overflowed, and edges before this one are lost


class Line:
    """One claimed GPIO. Any method may raise `OSError`."""

    def __init__(self, chip: int, gpio: int, flags: int, holder: str = HOLDER) -> None:
        """Claim the line. An output starts low."""
        import fcntl  # Windows lacks it

        request = gpio, holder.encode(), flags, 1, _QUEUED_EDGES, 0
        with _open_chip(chip) as descriptor:
            self._descriptor: int = _ioctl(descriptor, _GET_LINE, _REQUEST, *request)[-1]
        fcntl.fcntl(self._descriptor, fcntl.F_SETFL, os.O_NONBLOCK)
        self._edges_seen = 0

    def is_high(self) -> bool:
        return bool(_ioctl(self._descriptor, _GET_VALUES, _VALUES, 0, 1)[0] & 1)

    def drive(self, high: bool) -> None:
        _ioctl(self._descriptor, _SET_VALUES, _VALUES, high, 1)

    def wait_for_edge(self, seconds: float) -> bool:
        """Sleep until an edge is queued, for so long at most. Return whether one is."""
        return bool(select.select([self._descriptor], [], [], max(seconds, 0))[0])

    def take_edges(self) -> list[Edge]:
        """Return the queued edges, oldest first, without waiting."""
        try:
            events = os.read(self._descriptor, _QUEUED_EDGES * _EVENT.size)
        except BlockingIOError:
            return []
        edges = []
        for nanoseconds, kind, number in _EVENT.iter_unpack(events):
            edges.append(Edge(kind == _RISING, nanoseconds / 1e9, number > self._edges_seen + 1))
            self._edges_seen = number
        return edges

    def close(self) -> None:
        os.close(self._descriptor)


class Claim(NamedTuple):
    """Who holds a GPIO, as far as the kernel tells."""

    holder: str
    is_output: bool


def read_claims(gpios: Iterable[int]) -> dict[int, Claim]:
    """Return who holds each of `gpios` that is in use, without disturbing them.

    Raises `MachineError` if the chip cannot be opened.
    """
    with _open_chip(find_chip()) as chip:
        lines = [_ioctl(chip, _GET_LINE_INFO, _LINE_INFO, b"", gpio, 0) for gpio in gpios]
    return {
        gpio: Claim(_text(holder), bool(flags & OUTPUT))
        for holder, gpio, flags in lines
        if flags & _USED
    }


def is_grounded(gpio: int) -> bool:
    """Whether a free pin reads low against its pull-up, as that of a pressed button does."""
    try:
        with contextlib.closing(Line(find_chip(), gpio, INPUT | PULL_UP)) as line:
            time.sleep(CHARGE_SECONDS)
            return not line.is_high()
    except OSError:  # taken a moment ago
        return False


def find_chip() -> int:
    """Return the number of the chip that serves the header, or raise `MachineError`."""
    names = [name for name in os.listdir("/dev") if name.startswith("gpiochip")]
    forbidden = False
    for number in sorted(int(name.removeprefix("gpiochip")) for name in names):
        try:
            with _open_chip(number) as chip:
                (label,) = _ioctl(chip, _GET_CHIP_INFO, _CHIP_INFO, b"")
        except OSError as error:
            forbidden |= isinstance(error, PermissionError)
            continue
        if _text(label).startswith(_HEADER_LABEL):
            return number
    if forbidden:
        raise MachineError("no permission to use /dev/gpiochip*. Add this user to the group gpio.")
    raise MachineError("the header's GPIO chip is not in /dev. Use Raspberry Pi OS's own kernel.")


@contextlib.contextmanager
def _open_chip(number: int) -> Iterator[int]:
    with open(f"/dev/gpiochip{number}", "r+b", buffering=0) as chip:
        yield chip.fileno()


def _ioctl(descriptor: int, call: int, layout: struct.Struct, *fields: object) -> tuple[Any, ...]:
    import fcntl  # Windows lacks it

    return layout.unpack(fcntl.ioctl(descriptor, call, layout.pack(*fields)))


def _text(field: bytes) -> str:
    return field.partition(b"\0")[0].decode(errors="replace")
