"""The pin table: what is wired to which GPIO. The daemon, the doctor and the kit all read it."""

from typing import NamedTuple

from .settings import Settings

LED_DATA = 10
OLED_SDA, OLED_SCL = 2, 3
I2S_CLOCK, I2S_FRAME, I2S_DATA = 18, 19, 21

HEADER_PIN = {  # by BCM number
    0: 27, 1: 28, 2: 3, 3: 5, 4: 7, 5: 29, 6: 31, 7: 26, 8: 24, 9: 21,
    10: 19, 11: 23, 12: 32, 13: 33, 14: 8, 15: 10, 16: 36, 17: 11, 18: 12, 19: 35,
    20: 38, 21: 40, 22: 15, 23: 16, 24: 18, 25: 22, 26: 37, 27: 13,
}  # fmt: skip


class PinSetting(NamedTuple):
    """A setting that chooses a GPIO."""

    table: str
    key: str
    gpio: int


def chosen_pins(settings: Settings) -> list[PinSetting]:
    """Return the pins that the daemon claims, each with the setting that chooses it."""
    pins = [
        PinSetting("button", "pin", settings.button.pin),
        PinSetting("button", "lamp_pin", settings.button.lamp_pin),
    ]
    if settings.sound.output == "piezo":
        pins.append(PinSetting("sound", "piezo_pin", settings.sound.piezo_pin))
    return pins


def reserved_pins(settings: Settings) -> dict[int, str]:
    """Return the GPIOs that buses use, each with the name of its bus."""
    reserved = dict.fromkeys((0, 1), "the HAT identification bus")
    reserved |= dict.fromkeys((OLED_SDA, OLED_SCL), "I2C, for the screen")
    reserved |= dict.fromkeys((7, 8, 9, LED_DATA, 11), "SPI, for the LEDs")
    if settings.sound.output == "speaker":  # the amplifier's overlay also takes 4 and 20
        reserved |= dict.fromkeys((4, I2S_CLOCK, I2S_FRAME, 20, I2S_DATA), "I2S, for the speaker")
    return reserved


def describe_pin(gpio: int) -> str:
    """Name a pin by both its numbers, since people mix them up."""
    return f"GPIO {gpio} (header pin {HEADER_PIN[gpio]})"
