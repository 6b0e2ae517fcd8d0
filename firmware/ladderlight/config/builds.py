"""The settings that each build needs. The kit and the card both take them from here."""

from typing import Any

from ..show.preferences import KEYS
from .settings import PAPER, Key, LedSettings, Settings

BUILD, LIMIT = ("kit", "build"), ("leds", "max_milliamps")

# What each build's fuse and wiring may carry to the LEDs. The fuses: string 1 A, panel 1.6 A.
MOST_MILLIAMPS = {"strip": 4000, "string": 800, "panel": 1200}

# The keys of [leds] that say how a strip or a string winds under the board.
LAYOUT_KEYS = "first_corner", "serpentine", "skip_first", "skip_between", "skip_at_turns", "map"
# The keys of [leds] that follow from the kind of LEDs, and so mean nothing to another build.
KEYS_OF_A_BUILD = ("driver", "order", "max_milliamps", *LAYOUT_KEYS)


def names_hardware(settings: Settings) -> bool:
    """Whether the settings file names a build that has LEDs."""
    return BUILD in settings.stated and settings.kit.build != PAPER


def knows_build(settings: Settings) -> bool:
    """Whether the settings file says what the LEDs' fuse can take."""
    return names_hardware(settings) or LIMIT in settings.stated


def is_hardware(key: Key) -> bool:
    """Whether a setting describes the parts and their wiring, and is no family's choice."""
    return key[1] not in (*KEYS, "max_volume")


def missing_values(settings: Settings) -> dict[str, Any]:
    """Return the keys of [leds] that the settings' build needs, and that they leave open."""
    build, leds = settings.kit.hardware, settings.leds
    usual: dict[str, Any] = {"max_milliamps": min(leds.max_milliamps, MOST_MILLIAMPS[build])}
    if build == "string":
        usual["order"] = "RGB"  # of WS2811 pixels
        if leds.map is None:
            usual["first_corner"] = _corner_that_ends_at_the_pads(leds)
    missing = {key: value for key, value in usual.items() if ("leds", key) not in settings.stated}
    # Only spidev's signal is inside every data sheet.
    return {"driver": "spidev"} | missing if leds.driver == "auto" else missing


def _corner_that_ends_at_the_pads(leds: LedSettings) -> str:
    """Return the corner to start from, so that the last square is just above the first pad."""
    return "top-left" if leds.serpentine and leds.rows % 2 == 0 else "top-right"
