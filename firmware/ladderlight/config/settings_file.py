"""Reads the settings file, and refuses what could not work."""

import json
import os
from pathlib import Path

from ..rules.board import LONGEST_SIDE
from ..rules.players import Pawn
from ..show.preferences import KEYS
from ..values import (
    Reader,
    accepts,
    between,
    expecting,
    list_of,
    one_of,
    path_name,
    whole_number,
    yes_or_no,
)
from . import places
from .advice import Examples
from .board_file import board_source
from .builds import BUILD, LAYOUT_KEYS, LIMIT, MOST_MILLIAMPS, is_hardware, knows_build
from .languages import read_language
from .ledmap import CORNERS, BadMap, least_milliamps, led_count
from .pins import HEADER_PIN, LED_DATA, chosen_pins, reserved_pins
from .settings import COLOUR_ORDERS, KITS, LED_DRIVERS, Settings
from .toml_file import Table, normal_key, parse_toml, read_text

# In place of the defaults that are no value.
_EXAMPLE_VALUES = {
    "address": "0x3C",
    "recordings": '"sounds/ours"',
    "counting": "true",
    "sums": '["fox"]',
}
_EXAMPLE_VALUES |= dict.fromkeys(Pawn, '"Zoë"')
_LAST_LED = 4095
_per_cent, _skip = whole_number(0, 100), whole_number(0, 50)
# As i2cdetect prints an address, and as many modules are marked with it.
_ADDRESSES = {"3c": 0x3C, "3d": 0x3D, "78": 0x3C, "7a": 0x3D}
# Which pins are free, and how little current will do, depend on other keys.
_gpio = expecting("the GPIO (BCM) number of a free pin", whole_number(0, max(HEADER_PIN)))
_milliamps = expecting("a positive whole number up to 100000", whole_number(1, 100_000))


def _skips(value: object) -> int | tuple[int, ...]:
    return list_of(_skip)(value) if isinstance(value, list) else _skip(value)


def _address(value: object) -> int:
    try:
        address = _ADDRESSES.get(str(value).strip().lower()) or whole_number(0x08, 0x7A)(value)
    except ValueError:
        raise ValueError("an I2C address, usually 0x3C or 0x3D") from None
    return _ADDRESSES.get(f"{address:x}", address)


def _readers(folder: Path) -> dict[str, dict[str, Reader[object]]]:
    """Return the reader of each key, by table. Paths are relative to `folder`."""
    readers: dict[str, dict[str, Reader[object]]] = {
        "game": {},
        "rules": {},
        "names": {},
        "leds": {
            "driver": one_of(LED_DRIVERS),
            "order": one_of(COLOUR_ORDERS),
            "max_milliamps": _milliamps,
            "home_pads": yes_or_no,
            "columns": whole_number(3, LONGEST_SIDE),
            "rows": whole_number(1, LONGEST_SIDE),
            "first_corner": one_of(CORNERS),
            "serpentine": yes_or_no,
            "skip_first": _skip,
            "skip_between": whole_number(0, 4),
            "skip_at_turns": _skips,
            "map": list_of(whole_number(0, _LAST_LED)),
        },
        "oled": {"driver": one_of(["ssd1306", "sh1106", "ssd1309", "none"]), "address": _address},
        "button": {"pin": _gpio, "lamp_pin": _gpio},
        "sound": {
            "output": one_of(["auto", "speaker", "piezo", "none"]),
            "max_volume": _per_cent,
            "piezo_pin": _gpio,
        },
        "kit": {"build": one_of(KITS), "thickness": between(0.1, 10), "kerf": between(0, 1)},
    }
    for name, key in KEYS.items():
        readers[key.table][name] = key.read
    # These depend on what is on the disk.
    readers["sound"]["recordings"] = lambda value: folder / os.path.expanduser(path_name(value))
    readers["game"]["board"] = lambda value: board_source(path_name(value), folder)
    readers["game"]["language"] = read_language
    return readers


def load_settings(path: Path | None) -> Settings:
    """Return the settings in `path`, else those in the usual places, else the defaults."""
    if not (path := path or places.find_settings()):
        return Settings()
    settings = parse_settings(path, read_text(path))
    if path == places.CARD_SETTINGS and not knows_build(settings):
        return _with_installed_hardware(settings)
    return settings


def _with_installed_hardware(settings: Settings) -> Settings:
    """Add the hardware that was set up on the Pi, which a card of mere names must not hide."""
    if not os.path.exists(places.SERVICE_SETTINGS):
        return settings
    installed = load_settings(places.SERVICE_SETTINGS)
    lent = filter(is_hardware, (installed.stated | {LIMIT}) - (settings.stated - {BUILD}))
    return settings.with_values({key: installed.values[key] for key in lent})


def parse_settings(path: Path, text: str) -> Settings:
    """Return the settings that a file at `path` would give if it held `text`."""
    top = parse_toml(path, text, _examples())
    settings = _read_settings(top)
    if "max_milliamps" not in top.table("leds").entries:
        limit = min(settings.leds.max_milliamps, MOST_MILLIAMPS[settings.kit.hardware])
        settings = settings.with_values({LIMIT: limit})
    _refuse_clashing_pins(settings, top)
    _refuse_impossible_leds(settings, top.table("leds"))
    return settings


def _examples() -> Examples:
    """Return each key's default, as it is typed."""
    defaults = Settings().values
    return {
        name: {
            key: _EXAMPLE_VALUES.get(key) or json.dumps(default)
            for key in readers
            if (default := defaults[name, key]) is not None or key in _EXAMPLE_VALUES
        }
        for name, readers in _readers(Path()).items()
    }


def _table_of(readers: dict[str, Reader[object]]) -> Reader[object]:
    """Return a reader that tells whether a table with an unknown name could be this one."""

    def read(value: object) -> object:
        if isinstance(value, dict) and all(
            key in readers and accepts(readers[key], value[typed])
            for typed, key in zip(value, map(normal_key, value), strict=True)
        ):
            return value
        raise ValueError("a table with the keys that docs/settings.md gives it")

    return read


def _homes(table: Table, readers: dict[str, dict[str, Reader[object]]]) -> dict[str, str]:
    """Return where each key belongs. Of two homes, one that takes the value in `table` wins."""
    homes: dict[str, str] = {}
    for name in reversed(readers):
        for key, reader in readers[name].items():
            if key not in homes or key not in table.entries or accepts(reader, table.entries[key]):
                homes[key] = f"under [{name}]"
    return homes


def _read_settings(top: Table) -> Settings:
    readers = _readers(top.path.absolute().parent)
    top.refuse_unknown({name: _table_of(readers[name]) for name in readers}, _homes(top, readers))
    if "pin" in (leds := top.table("leds")).entries:
        problem = f"[leds] pin is unknown. Remove it. The LEDs are always on GPIO {LED_DATA}."
        raise leds.error("pin", problem)
    settings = Settings(path=top.path)
    for table in map(top.table, readers):
        table.refuse_unknown(readers[table.name], _homes(table, readers))
        values = table.read_all(readers[table.name]).items()
        settings = settings.with_values({(table.name, key): value for key, value in values})
    return settings._replace(
        stated=frozenset((name, key) for name in top for key in top.table(name))
    )


def _refuse_clashing_pins(settings: Settings, top: Table) -> None:
    taken, pins = reserved_pins(settings), chosen_pins(settings)
    free = min(set(range(22, 28)) - {pin.gpio for pin in pins})
    # Defaults go first, so that the blame falls on a line that is in the file.
    for name, key, gpio in sorted(pins, key=lambda pin: pin.key in top.table(pin.table).entries):
        table = top.table(name)
        if gpio in taken:
            clash = f"{table.label(key)} = {gpio} clashes with {taken[gpio]}"
            others = {*taken, *(pin.gpio for pin in pins)}
            advice = f"Use a free GPIO, such as {free}.{_header_pin_advice(gpio, others)}"
            raise table.error(key, f"{clash}. {advice}")
        taken[gpio] = table.label(key)


def _header_pin_advice(number: int, taken: set[int]) -> str:
    """Name the GPIO that was meant, if `number` is a header pin of the reference build."""
    meant = [pin.gpio for pin in chosen_pins(Settings()) if HEADER_PIN[pin.gpio] == number]
    return f" Header pin {number} is GPIO {meant[0]}." if meant and meant[0] not in taken else ""


def _refuse_impossible_leds(settings: Settings, table: Table) -> None:
    for key in LAYOUT_KEYS:
        if getattr(settings.leds, key) == getattr(Settings().leds, key):
            continue
        if settings.kit.has_panels:
            fix = "Remove it: the board finds out how its panels are wired."
            raise table.error(
                key, f"[leds] {key} is only for an LED strip or a string of lights. {fix}"
            )
        if settings.leds.map is not None and key != "map":
            raise table.error(key, f"[leds] {key} and map both lay out the LEDs. Remove one.")
    try:
        count = led_count(settings)
    except BadMap as error:
        raise table.error(error.key, str(error)) from None
    least = least_milliamps(count)
    if settings.leds.max_milliamps < least:
        problem = f"[leds] max_milliamps is too low to light {count} LEDs. Make it {least} or more."
        raise table.error("max_milliamps", problem)
