"""The OLED, through luma.oled. The game goes on while it is missing, stuck or loose.

Pillow and luma are slow to load, so they are imported on the OLED's own thread.
"""

import contextlib
import math
import time
from functools import cache
from typing import TYPE_CHECKING

from ..config.settings import OledSettings
from ..notices import Notices
from ..show.screen.screens import Spinner, Turn, View
from ..worker import Worker
from .changes import changed_runs

if TYPE_CHECKING:
    from PIL import Image

_CHECK_SECONDS = 1
_STUCK_SECONDS = 2
_SET_UP_EVERY = 30  # seconds, where no change of turn comes sooner

_PAGES = 8
_OFF, _ON = 0xAE, 0xAF
_PAGE_ADDRESSING = (0x20, 0x02)  # the one mode that all three controllers have
_PAGE, _COLUMN_HIGH = 0xB0, 0x10
_FIRST_COLUMN = {"sh1106": 2}  # its memory is 132 wide

I2C_NODE = "/dev/i2c-1"
_I2C_SLAVE = 0x0703
_OLED_NO_OP = b"\x00\xe3"
_I2C_TRIES, _I2C_SLOW, _I2C_TIMEOUT = 3, 0.1, 3.0  # a healthy bus takes under a millisecond


class PiDisplay:
    """The Pi's `Display`. A worker draws, and reconnects to a panel that has come loose."""

    def __init__(self, settings: OledSettings, notices: Notices) -> None:
        self._settings, self._notices = settings, notices
        self._panel: Panel | None = None
        self._wanted: View | None = None
        self._shown: View | None = None
        self._set_up_at, self._stuck_at = 0.0, math.inf
        self._worker: Worker[View | None] = Worker(
            "oled", self._update, when_failed=self._drop_panel, repeat_after=_CHECK_SECONDS
        )

    def show_view(self, view: View | None) -> None:
        if view != self._wanted and self._settings.driver != "none":
            self._wanted = view
            if view and isinstance(view.screen, Turn) and not view.screen.ready:
                self._set_up_at = -math.inf  # at each change of turn, even one never drawn
            self._worker.submit(view)
        if time.monotonic() > self._stuck_at:
            stuck = "the screen's link is stuck. Check that its SDA and SCL wires do not touch."
            self._notices.report("screen", "Screen is stuck", stuck)

    def close(self) -> None:
        self.show_view(None)
        if self._worker.close() and self._panel:
            self._panel.close()

    def _update(self, view: View | None) -> None:
        # Loaded here, before the timeout below starts: on a Zero it takes longer than that.
        from ..show.screen.draw import draw

        _setup_commands(self._settings.driver)
        self._stuck_at = time.monotonic() + _STUCK_SECONDS
        if self._panel and view == self._shown:
            if view:
                self._panel.check()
        else:
            self._panel = self._panel or _find_panel(self._settings)
            if view:
                self._panel.show(draw(view), reset=self._is_time_to_set_up(view))
            else:
                self._panel.switch_off()
        self._shown, deadline, self._stuck_at = view, self._stuck_at, math.inf
        if time.monotonic() < deadline:
            self._notices.clear("screen")

    def _is_time_to_set_up(self, view: View) -> bool:
        """Whether to send the setup again. Never in a spin, which it would make stutter."""
        now = time.monotonic()
        is_time = now - self._set_up_at > _SET_UP_EVERY and not isinstance(view.screen, Spinner)
        if is_time:
            self._set_up_at = now
        return is_time

    def _drop_panel(self, error: Exception) -> None:
        panel, self._panel, self._stuck_at = self._panel, None, math.inf
        fix = 'Check its four wires, run `ladderlight doctor`, or set [oled] driver = "none".'
        self._notices.report(
            "screen", "Screen is missing", f"cannot reach the screen: {error}. {fix}"
        )
        if panel:
            with contextlib.suppress(OSError):
                panel.close()


class Panel:
    """The OLED's controller, which is sent only the pixels that have changed.

    Any method may raise `OSError` or one of luma's errors; then close it, and open another.
    """

    def __init__(self, driver: str, address: int) -> None:
        from luma.core.interface.serial import i2c

        self._driver, self.address = driver, address
        self._pages: list[bytes] | None = None
        self._has_answered = False
        self._serial = i2c(port=1, address=address)

    def show(self, image: "Image.Image", *, reset: bool) -> None:
        """Show the image. With `reset`, send the setup and every pixel again.

        After a power dip the panel has lost its setup, though writes still succeed.
        """
        pages, before = _pages_of(image), None if reset else self._pages
        if before is None:
            self._set_up()
        for page, new in enumerate(pages):
            for start, end in changed_runs(before[page], new) if before else [(0, len(new))]:
                self._send(page, start, new[start:end])
        if before is None:
            self._serial.command(_ON)
        self._pages = pages

    def switch_off(self) -> None:
        """Turn the panel dark until the next `show`."""
        self._pages = None
        self._serial.command(_OFF)

    def check(self) -> None:
        """Raise `OSError` if the panel has come loose. This only reads its status byte."""
        try:
            self._serial._bus.read_byte(self.address)
        except OSError:
            if self._has_answered:  # not every clone allows a read
                raise
        else:
            self._has_answered = True

    def close(self) -> None:
        self._serial.cleanup()

    def _set_up(self) -> None:
        for command in _setup_commands(self._driver):
            self._serial.command(*command)
        if self._driver != "sh1106":
            self._serial.command(*_PAGE_ADDRESSING)

    def _send(self, page: int, column: int, data: bytes) -> None:
        high, low = divmod(column + _FIRST_COLUMN.get(self._driver, 0), 16)
        self._serial.command(_PAGE | page, low, _COLUMN_HIGH | high)
        self._serial.data(data)


def _find_panel(settings: OledSettings) -> Panel:
    """Return the panel at the first address that takes a command, switched off."""
    *others, last = settings.addresses
    for address in others:
        try:
            return _open_panel(settings.driver, address)
        except Exception:
            continue
    return _open_panel(settings.driver, last)


def _open_panel(driver: str, address: int) -> Panel:
    panel = Panel(driver, address)
    try:
        panel.switch_off()
        panel.check()
    except Exception:
        panel.close()
        raise
    return panel


class _SetupRecorder:
    """Stands in for the bus, and records what a luma device sends before its first pixel."""

    def __init__(self) -> None:
        self.commands: list[tuple[int, ...]] = []
        self._has_pixels = False

    def command(self, *command: int) -> None:
        if not self._has_pixels:
            self.commands.append(command[1:] if command[0] == _OFF else command)

    def data(self, _: list[int]) -> None:
        self._has_pixels = True


@cache
def _setup_commands(driver: str) -> list[tuple[int, ...]]:
    """Return luma's own setup commands, so that they can be sent again.

    Its constructor cannot simply run again: it blanks the panel, and leaks an exit hook.
    """
    import luma.oled.device

    recorder = _SetupRecorder()
    getattr(luma.oled.device, driver)(recorder)
    return recorder.commands


def _pages_of(image: "Image.Image") -> list[bytes]:
    """Pack an image into pages. A byte is a column of eight pixels, the top one lowest."""
    from PIL import Image

    columns = image.transpose(Image.Transpose.ROTATE_270).tobytes()
    return [columns[_PAGES - 1 - page :: _PAGES] for page in range(_PAGES)]


def probe_oled(address: int) -> None:
    """Raise `OSError` unless an OLED answers at `address`. A running game is not disturbed.

    The error is the kernel's own, or `TimeoutError` if the bus is stuck.
    """
    errors: list[Exception] = []
    worker: Worker[int] = Worker("probe", _send_no_op, when_failed=errors.append)
    worker.submit(address)
    if not worker.close(_I2C_TIMEOUT):
        raise TimeoutError
    if errors:
        raise errors[0]


def _send_no_op(address: int) -> None:
    import fcntl  # Windows lacks it

    with open(I2C_NODE, "r+b", buffering=0) as bus:
        fcntl.ioctl(bus, _I2C_SLAVE, address)
        for _ in range(_I2C_TRIES):  # one slow try may be only a busy processor
            start = time.monotonic()
            bus.write(_OLED_NO_OP)
            if time.monotonic() - start < _I2C_SLOW:
                return
    raise TimeoutError
