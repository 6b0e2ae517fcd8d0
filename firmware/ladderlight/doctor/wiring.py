"""Checks the buses and the pins: SPI with the LEDs, I2C with the OLED, and the GPIOs."""

import errno
from collections.abc import Iterator

from ..boot.files import CONFIG, I2C_ON, SPI_ON
from ..config.ledmap import led_count
from ..config.pins import (
    LED_DATA,
    OLED_SCL,
    OLED_SDA,
    PinSetting,
    chosen_pins,
    describe_pin,
    reserved_pins,
)
from ..config.settings import OledSettings, Settings
from ..devices import system
from ..devices.button import JAM_FIX
from ..devices.gpio import HOLDER, JAMMED_HOLDER, Claim, is_grounded, read_claims
from ..devices.oled import I2C_NODE, probe_oled
from ..devices.strip import SPI_NODE, open_driver, probe_spi, require_spi_buffer
from ..errors import Failure, MachineError
from .findings import Finding, advice, fault, no_permission, ok

# The Pi kernel's i2c-bcm2835 gives EIO where others give the first two. By name, for EREMOTEIO is
# Linux's alone.
_NO_ANSWER = ("ENXIO", "EREMOTEIO", "EIO")
_WIRES = f"SDA goes to {describe_pin(OLED_SDA)}, and SCL to {describe_pin(OLED_SCL)}"

_PIEZO_HOLDERS = ("", "lg")  # lgpio's, where the kernel gives a name at all


def check_leds(settings: Settings, *, is_playing: bool) -> Iterator[Finding]:
    """Check that SPI works, and that a frame fits its buffer."""
    try:
        require_spi_buffer(settings)
        probe_spi()
        if not is_playing:  # a driver sets the bus's speed, which could spoil the game's frames
            open_driver(settings).close()
    except Failure as problem:
        yield fault("LEDs", str(problem))
    except OSError as error:
        yield _spi_fault(error)
    else:
        yield ok("LEDs", f"{SPI_NODE} is ready for {led_count(settings)} LEDs")
    if system.spi_buffer_size() is None:
        yield advice(
            "LEDs",
            "cannot check that the Pi can send to all the LEDs at once (the size of its SPI "
            "buffer).",
        )


def _spi_fault(error: OSError) -> Finding:
    match error:
        case FileNotFoundError():
            return fault(
                "LEDs",
                f"{SPI_NODE} is missing, which is the Pi's link to the LEDs.",
                f"put {SPI_ON} in {CONFIG}, and reboot.",
            )
        case PermissionError():
            return no_permission("LEDs", SPI_NODE, "spi")
        case _:
            fix = (
                "reboot. If that does not help, remove any other dtoverlay line that uses SPI "
                f"from {CONFIG}."
            )
            return fault(
                "LEDs",
                f"SPI, the Pi's link to the LEDs, fails on {SPI_NODE}: {error.strerror or error}.",
                fix,
            )


def check_oled(settings: Settings) -> Iterator[Finding]:
    """Check that an OLED answers at the address that is set."""
    oled = settings.oled
    if oled.driver == "none":
        yield ok("Screen", "none, as the settings say")
        return
    try:
        address = next(filter(_answers, oled.addresses + OledSettings().addresses), None)
    except OSError as error:
        yield _i2c_fault(error)
        return
    if address is None:
        fix = (
            f"check its four wires: {_WIRES}; VCC goes to 3.3 V (header pin 1), and GND to "
            f'ground. If you have no screen, set [oled] driver = "none" in {settings.file}.'
        )
        yield fault("Screen", f"nothing answers at {' or '.join(map(_hex, oled.addresses))}.", fix)
    elif address not in oled.addresses:
        fix = f"set [oled] address = {_hex(address)} in {settings.file}."
        yield fault(
            "Screen", f"it answers at {_hex(address)}, not at the address that is set.", fix
        )
    else:
        yield ok("Screen", f"it answers at {_hex(address)}, and is driven as an {oled.driver}")


def _answers(address: int) -> bool:
    try:
        probe_oled(address)
    except OSError as error:
        if errno.errorcode.get(error.errno or 0) in _NO_ANSWER:
            return False
        raise
    return True


def _i2c_fault(error: OSError) -> Finding:
    match error:
        case FileNotFoundError():
            fix = f"put {I2C_ON} in {CONFIG} and the line i2c-dev in /etc/modules, and reboot."
            return fault(
                "Screen", f"{I2C_NODE} is missing, which is the Pi's link to the screen.", fix
            )
        case PermissionError():
            return no_permission("Screen", I2C_NODE, "i2c")
        case OSError(errno=errno.EBUSY):
            fix = f"remove the display's dtoverlay line from {CONFIG}, and reboot."
            return fault("Screen", "a kernel driver of the Pi's own is already using it.", fix)
        case _:
            cause = "is stuck" if isinstance(error, TimeoutError) else f"fails: {error.strerror}"
            return fault(
                "Screen",
                f"I2C, the Pi's link to the screen, {cause}.",
                f"look for a loose wire, or two that touch. {_WIRES}.",
            )


def _hex(address: int) -> str:
    return f"0x{address:02X}"


def check_pins(settings: Settings, *, is_playing: bool) -> Iterator[Finding]:
    """Check that each GPIO is free or held by the game, and that the button is not stuck."""
    pins = chosen_pins(settings)
    buses = [LED_DATA, *((OLED_SDA, OLED_SCL) if settings.oled.driver != "none" else ())]
    try:
        held = read_claims([*(pin.gpio for pin in pins), *buses])
    except MachineError as problem:
        yield fault("Pins", str(problem))
        return
    for pin in pins:
        yield _check_pin(pin, held.get(pin.gpio), settings, is_playing)
    for gpio in buses:
        # Some kernels mark a bus's own pins as used, but as inputs, and with no name.
        if (claim := held.get(gpio)) and (claim.holder or claim.is_output):
            cause = f"{_taken(gpio, claim)}, but belongs to {reserved_pins(settings)[gpio]}."
            yield fault("Pins", cause, "stop that program from starting, and reboot.")


def _check_pin(
    pin: PinSetting, claim: Claim | None, settings: Settings, is_playing: bool
) -> Finding:
    key, is_button = f"[{pin.table}] {pin.key}", pin.gpio == settings.button.pin
    if is_button and (claim.holder == JAMMED_HOLDER if claim else is_grounded(pin.gpio)):
        cause = f"the button on {describe_pin(pin.gpio)} is stuck down, or its wires are shorted."
        return fault("Pins", cause, JAM_FIX)
    if not claim:
        return ok("Pins", f"{describe_pin(pin.gpio)} is free for {key}")
    is_our_piezo = is_playing and pin.table == "sound" and claim.holder in _PIEZO_HOLDERS
    if claim.holder == HOLDER or is_our_piezo:
        return ok("Pins", f"{describe_pin(pin.gpio)} is in use by the game")
    fix = f"stop that program, or move the wire and set {key} in {settings.file}."
    return fault("Pins", f"{_taken(pin.gpio, claim)}.", fix)


def _taken(gpio: int, claim: Claim) -> str:
    name = f' ("{claim.holder}")' if claim.holder else ""
    return f"{describe_pin(gpio)} is in use by another program or a driver{name}"
