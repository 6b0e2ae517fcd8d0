"""The settings: a family's preferences, and a class for each table that describes the hardware."""

from collections.abc import Mapping
from itertools import permutations
from pathlib import Path
from typing import Any, NamedTuple, Self

from ..rules.board import Grid
from ..show.preferences import KEYS, Preferences

Key = tuple[str, str]  # a table and a key in it

COLOUR_ORDERS = ["".join(order) + white for white in ("", "W") for order in permutations("RGB")]
LED_DRIVERS = ("auto", "rpi_ws281x", "spidev")
PANEL = "panel"
BUILDS = ("strip", "string", PANEL)  # those with LEDs, which a card can be for
PAPER = "paper"
KITS = (*BUILDS, PAPER)


class LedSettings(NamedTuple):
    """`[leds]`: the kind of strip, its power, and how it winds under the board."""

    driver: str = "auto"
    order: str = "GRB"
    max_milliamps: int = 1500
    home_pads: bool = True
    columns: int = 10
    rows: int = 10
    first_corner: str = "bottom-left"
    serpentine: bool = True
    skip_first: int = 0
    skip_between: int = 0
    skip_at_turns: int | tuple[int, ...] = 0
    map: tuple[int, ...] | None = None

    @property
    def grid(self) -> Grid:
        return Grid(self.columns, self.rows)


class OledSettings(NamedTuple):
    """`[oled]`: the screen's chip and its I2C address."""

    driver: str = "ssd1306"
    address: int | None = None

    @property
    def addresses(self) -> tuple[int, ...]:
        """The addresses to try, in order."""
        return (0x3C, 0x3D) if self.address is None else (self.address,)


class ButtonSettings(NamedTuple):
    """`[button]`: the GPIOs of the button and its lamp."""

    pin: int = 17
    lamp_pin: int = 27


class SoundSettings(NamedTuple):
    """`[sound]`: what plays it, and how loud at most."""

    output: str = "auto"
    max_volume: int = 100
    piezo_pin: int = 13


class KitSettings(NamedTuple):
    """`[kit]`: which build it is, and the measures of the strip's baffle, in mm."""

    build: str = "strip"
    thickness: float = 3.0
    kerf: float = 0.1

    @property
    def hardware(self) -> str:
        """The build that a Pi takes itself for. Paper names none, which leaves the default."""
        return KitSettings().build if self.build == PAPER else self.build

    @property
    def has_panels(self) -> bool:
        return self.build == PANEL


class Settings(NamedTuple):
    """All the tables, and the file that they came from, if any."""

    path: Path | None = None
    stated: frozenset[Key] = frozenset()  # the keys that the file has, even at their defaults
    preferences: Preferences = Preferences()
    leds: LedSettings = LedSettings()
    oled: OledSettings = OledSettings()
    button: ButtonSettings = ButtonSettings()
    sound: SoundSettings = SoundSettings()
    kit: KitSettings = KitSettings()

    @property
    def file(self) -> str:
        """The settings file's name, for messages."""
        return str(self.path or "ladderlight.toml")

    @property
    def values(self) -> dict[Key, Any]:
        """Every setting, by its table and key."""
        values = {(key.table, name): getattr(self.preferences, name) for name, key in KEYS.items()}
        for table in self._fields[3:]:
            values |= {(table, key): v for key, v in getattr(self, table)._asdict().items()}
        return values

    def with_values(self, values: Mapping[Key, Any]) -> Self:
        settings = self
        for (table, key), value in values.items():
            if key in KEYS:
                table, changed = "preferences", settings.preferences.overridden({key: value})
            else:
                changed = getattr(settings, table)._replace(**{key: value})
            settings = settings._replace(**dict[str, Any]({table: changed}))
        return settings
