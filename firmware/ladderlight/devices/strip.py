"""The LED strip, and the two drivers that can send it a WS2812B signal on GPIO 10."""

import atexit
import contextlib
import os
import time
from typing import Protocol

from ..config.ledmap import led_count
from ..config.pins import LED_DATA
from ..config.settings import Settings
from ..errors import BadFile, Failure, MachineError
from ..notices import Notices
from ..show.lights.frame import Frame
from . import system
from .changes import changed_runs
from .models import model_named
from .pixels import Pixels

_RETRY_SECONDS = 0.5

SPI_NODE = "/dev/spidev0.0"

# Every revision of the WS2812B takes a zero of 250 to 380 ns and a one of 650 to 950 ns, with a
# low of at least 580 ns and a bit of at least 1,250. The kernel divides its clock by an even
# number, rounded up, which makes each of our times up to 2% longer and never shorter.
_SPIDEV_HERTZ = 6_000_000  # one SPI byte for each bit of colour, 1,333 ns
_ZERO, _ONE = 0xC0, 0xF0  # high for 333 and 667 ns
# With three SPI bits for each, no rate fits all four limits. This one keeps the bit's length.
_RPI_WS281X_HERTZ = 800_000
_LATCH_SECONDS = 0.0003  # the pause that ends a frame
_LATCH = bytes(240)  # 320 µs. Also before the frame, or the first LED of some strips stays green
_BITS = bytes.maketrans(b"01", bytes((_ZERO, _ONE)))
_UNKNOWN_PI = "not supported"  # in the message of rpi_ws281x


class PiStrip:
    """The Pi's `Strip`. It waits for a bus that comes late, and reopens one that fails.

    The constructor raises a `Failure` for what waiting cannot mend, such as a missing library.
    """

    def __init__(self, settings: Settings, notices: Notices) -> None:
        self.pixels = Pixels(settings.leds, on_panels=settings.kit.has_panels)
        self._settings, self._notices = settings, notices
        self._driver: Driver | None = None
        self._retry_at = 0.0
        self._frame: Frame | None = None
        self._frame_pixels = b""
        with contextlib.suppress(OSError):  # the first frame tries again, and reports it
            self._driver = open_driver(settings)

    def reconfigure(self, order: str, driver: str) -> None:
        """Change the colour order and the driver, and leave the strip dark. A failure is reported.

        Nothing happens if both are as they were.
        """
        leds = self._settings.leds
        if (order, driver) == (leds.order, leds.driver):
            return
        self.close()  # in the old order, whose frames may reach further along the strip
        time.sleep(_LATCH_SECONDS)  # rpi_ws281x pauses only between frames of its own
        self._settings = self._settings._replace(leds=leds._replace(order=order, driver=driver))
        self.pixels = Pixels(self._settings.leds, on_panels=self._settings.kit.has_panels)
        self._frame = None
        self._darken()

    def show_frame(self, frame: Frame) -> None:
        if frame.led_type:
            self.reconfigure(*frame.led_type)
        if frame != self._frame:  # a pawn that stands still is sent again, but not worked out again
            self._frame, self._frame_pixels = frame, self.pixels.of_frame(frame)
        self.write(self._frame_pixels)

    def write(self, pixels: bytes) -> None:
        """Send bytes from `Pixels`. A failure is reported, and a later call tries again."""
        if not self._driver and time.monotonic() < self._retry_at:
            return
        try:
            self._driver = self._driver or open_driver(self._settings)
            self._driver.write(pixels)
        except (OSError, Failure) as error:
            self._drop_driver()
            self._retry_at = time.monotonic() + _RETRY_SECONDS
            self._notices.report("LEDs", *_describe_error(error))
        else:
            self._notices.clear("LEDs")

    def close(self) -> None:
        """Turn the LEDs off and free the bus. Left alone, they would keep their last colour."""
        self._darken()
        self._drop_driver()

    def _darken(self) -> None:
        self._retry_at = 0
        self.write(self.pixels.of_leds({}))

    def _drop_driver(self) -> None:
        driver, self._driver = self._driver, None
        if driver:
            with contextlib.suppress(OSError):
                driver.close()


def _describe_error(error: Exception) -> tuple[str, str]:
    """Return a notice for the OLED, and the cause with its fix."""
    match error:
        case FileNotFoundError():
            fix = "If it never comes, add dtparam=spi=on to /boot/firmware/config.txt, and reboot."
            return "Lights: link is off", f"waiting for {SPI_NODE}, the LEDs' link. {fix}"
        case PermissionError():
            fix = "If that lasts, add this user to the group spi, and log in again."
            return "Lights: no permission", f"waiting for permission to use {SPI_NODE}. {fix}"
        case Failure():
            return "Lights: check the board", str(error)
        case _:
            return (
                "Lights: link error",
                f"cannot write to the LEDs: {error}. Run `ladderlight doctor`.",
            )


class Driver(Protocol):
    """Sends bytes of colour to the strip."""

    def write(self, pixels: bytes) -> None:
        """Send one frame, or raise `OSError`."""

    def close(self) -> None: ...


class Spidev:
    """Drives the strip through spidev, with our own encoding. It works on every Pi."""

    def __init__(self) -> None:
        import spidev

        self._bus = spidev.SpiDev(0, 0)
        self._bus.mode, self._bus.max_speed_hz = 0, _SPIDEV_HERTZ

    def write(self, pixels: bytes) -> None:
        self._bus.writebytes2(waveform(pixels))

    def close(self) -> None:
        self._bus.close()


class RpiWs281x:
    """Drives the strip through rpi_ws281x, on the models that the library knows."""

    def __init__(self, count: int, channels: int) -> None:
        import rpi_ws281x as library

        as_given = library.SK6812_STRIP_RGBW if channels == 4 else library.WS2811_STRIP_RGB
        self._strip = library.PixelStrip(count, LED_DATA, _RPI_WS281X_HERTZ, strip_type=as_given)
        atexit.unregister(self._strip._cleanup)  # it crashes the process after a failed begin()
        self._strip.begin()
        self._channels, self._sent = channels, bytes(count * channels)

    def write(self, pixels: bytes) -> None:
        channels = self._channels
        for start, end in changed_runs(self._sent, pixels):
            for at in range(start - start % channels, end, channels):
                led = pixels[at : at + channels]
                self._strip[at // channels] = int.from_bytes(led[3:] + led[:3])
        self._sent = pixels
        try:
            self._strip.show()
        except RuntimeError as error:
            raise OSError(str(error)) from None

    def close(self) -> None:
        self._strip._cleanup()


def waveform(pixels: bytes) -> bytes:
    """Encode bytes of colour as the SPI bytes that make a WS2812B signal."""
    digits = format(int.from_bytes(pixels), f"0{len(pixels) * 8}b")
    return _LATCH + digits.encode().translate(_BITS) + _LATCH


def open_driver(settings: Settings) -> Driver:
    """Open the driver that the settings ask for.

    Raises `OSError` for what may pass, and a `Failure` for what will not.
    """
    probe_spi()
    leds = settings.leds
    try:
        if leds.driver != "spidev" and (driver := _open_rpi_ws281x(settings)):
            return driver
        _require_buffer_for(settings, "spidev")
        return Spidev()
    except ImportError as error:
        raise system.missing_library(error.name) from None


def require_spi_buffer(settings: Settings) -> None:
    """Raise `BadFile` if a frame is longer than the kernel's SPI buffer.

    The kernel would split it, and the strip would take the pause for the end of the frame.
    """
    is_pi_5 = model_named(system.model() or "").is_pi_5
    needs_spidev = settings.leds.driver == "spidev" or is_pi_5
    _require_buffer_for(settings, "spidev" if needs_spidev else "rpi_ws281x")


def _open_rpi_ws281x(settings: Settings) -> Driver | None:
    leds = settings.leds
    _require_buffer_for(settings, "rpi_ws281x")
    try:
        return RpiWs281x(led_count(settings), len(leds.order))
    except (RuntimeError, ImportError) as error:
        if leds.driver == "auto":
            return None
        if isinstance(error, ImportError):
            raise
        if _UNKNOWN_PI in str(error):
            fix = f'Set [leds] driver = "auto" or "spidev" in {settings.file}.'
            raise MachineError(f"rpi_ws281x does not know this Pi. {fix}") from None
        raise OSError(str(error)) from None


def probe_spi() -> None:
    """Raise `OSError` if SPI is unusable.

    rpi_ws281x would hide the cause, and print a line of its own at each try.
    """
    descriptor = os.open(SPI_NODE, os.O_RDWR)
    try:
        os.read(descriptor, 1)  # clocks out a zero, which the strip takes for a pause
    finally:
        os.close(descriptor)


def _require_buffer_for(settings: Settings, driver: str) -> None:
    count, size = led_count(settings), system.spi_buffer_size()
    if driver == "spidev":
        needed = count * len(settings.leds.order) * 8 + 2 * len(_LATCH)
    else:
        # The library always makes room for four channels, and for a pause of 55 µs.
        bits = count * 4 * 8 * 3 + 55 * _RPI_WS281X_HERTZ * 3 // 1_000_000
        needed = bits // 64 * 8 + 8
    if size is not None and needed > size:
        raise BadFile(
            settings.file,
            f"the {count} LEDs of [leds] need {needed} bytes, but the SPI buffer holds {size}. Add "
            f"spidev.bufsiz={max(needed, system.SPI_BUFFER)} to /boot/firmware/cmdline.txt, "
            "and reboot.",
        )
