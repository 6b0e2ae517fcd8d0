"""The kit's `ladderlight.toml`: the settings that its build needs, and never at an edit's cost."""

import os
from collections.abc import Set
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from ladderlight.config.board_file import built_in_names
from ladderlight.config.builds import BUILD, KEYS_OF_A_BUILD, LIMIT
from ladderlight.config.settings import PAPER, Key, Settings
from ladderlight.config.settings_file import load_settings
from ladderlight.config.system_language import LANGUAGE
from ladderlight.config.toml_file import FORMAT_VERSION, read_text
from ladderlight.config.toml_writer import edited
from ladderlight.errors import BadFile, BadInput
from ladderlight.rules.players import EVERYONE, NOBODY, PAWNS, Pawn

NAME = "ladderlight.toml"
_BESIDE = "ladderlight-new*.toml"
_HEADING = (
    "# The settings that this kit's build needs. docs/settings.md has all the keys.\n"
    "# Edit it as you wish: ladderlight-kit sees that by the last line, and then leaves it alone.\n"
)
_FUSE = "# Never raise max_milliamps, which fits the kit's fuse and supply.\n"
_ALWAYS = {BUILD, LIMIT, LANGUAGE}


class SettingsFile(NamedTuple):
    """The file that holds the build's settings, and what to tell the builder of it."""

    name: str
    content: bytes | None  # None if an edited file has them already
    remark: str = ""


def build_in(folder: Path) -> str | None:
    """Return the build of the kit that is in a folder, if any. Raises `BadFile` if in doubt."""
    paths = [folder / NAME, *sorted(folder.glob(_BESIDE))]
    newest = [path for path in paths if not _is_edited(path)] + paths
    try:
        return next((load_settings(path).kit.build for path in newest if path.is_file()), None)
    except BadFile as error:
        problem = f"{error.problem} Or name the kit's build with --build."
        raise BadFile(error.file, problem, error.line) from None


def outdated(folder: Path) -> list[Path]:
    """Return the files that earlier kits wrote beside an edited one, and that nobody has edited."""
    return [path for path in folder.glob(_BESIDE) if not _is_edited(path)]


def settings_file(settings: Settings, most_milliamps: int, folder: Path) -> SettingsFile:
    """Decide what to write in `folder` for a build with LEDs."""
    limit = min(settings.leds.max_milliamps, most_milliamps)
    settings = settings._replace(leds=settings.leds._replace(max_milliamps=limit))
    return _placed(settings, _as_toml(settings, folder, _HEADING + _FUSE), folder)


def paper_settings_file(settings: Settings, folder: Path) -> SettingsFile:
    """Decide what to write for the paper game. It holds no current limit that a card could take."""
    of_leds = {("leds", key) for key in KEYS_OF_A_BUILD}
    defaults = Settings().values
    settings = settings.with_values({BUILD: PAPER} | {key: defaults[key] for key in of_leds})
    return _placed(settings, _as_toml(settings, folder, _HEADING, of_leds), folder)


def _placed(settings: Settings, content: bytes, folder: Path) -> SettingsFile:
    """Choose the file. Beside an edited one, the settings get another name."""
    usual = folder / NAME
    if not _is_edited(usual):
        return SettingsFile(NAME, content)
    kept = f"Kept {usual}, which has been edited."
    try:
        own, needed = _values(load_settings(usual), folder), _values(settings, folder)
    except BadFile:
        difference = "It has a mistake."
    else:
        keys = [
            f"[{table}] {key}" for table, key in needed if needed[table, key] != own[table, key]
        ]
        if not keys:
            return SettingsFile(NAME, None, f"{kept} It has everything this kit needs.")
        difference = f"This kit differs from it in {', '.join(keys)}."
    names = (f"ladderlight-new{f'-{n}' * (n > 1)}.toml" for n in count(1))
    name = next(name for name in names if not _is_edited(folder / name))
    return SettingsFile(
        name, content, f"{kept} {difference} The new values are in {folder / name}."
    )


def _is_edited(path: Path) -> bool:
    """Say whether anything is there but a file as the kit wrote it."""
    with suppress(BadFile):
        text = read_text(path)
        return text != _signed(text.rpartition("\n# Checksum")[0])
    return os.path.lexists(path)


def _signed(text: str) -> str:
    return f"{text}\n# Checksum {crc32(text.encode()):08x}\n"


def _as_toml(
    settings: Settings, folder: Path, heading: str, left_out: Set[Key] = frozenset()
) -> bytes:
    """Write each key that the old file states, or that is not at its default."""
    defaults, stated = _values(Settings(), folder), (settings.stated | _ALWAYS) - left_out
    changes = {
        key: _pawn_list(value) if isinstance(value, Set) else value
        for key, value in _values(settings, folder).items()
        if key in stated or value != defaults[key]
    }
    text = edited(folder / NAME, heading, {("", "version"): FORMAT_VERSION, **changes})
    try:
        return _signed(text).encode()
    except UnicodeEncodeError:
        raise BadInput("the board's or the recordings' path is not text. Rename it.") from None


def _pawn_list(pawns: Set[Pawn]) -> bool | list[str]:
    """Spell `counting` or `sums`: true, false, or some pawns in the order of their pads."""
    return bool(pawns) if pawns in (NOBODY, EVERYONE) else [p.value for p in PAWNS if p in pawns]


def _values(settings: Settings, folder: Path) -> dict[tuple[str, str], object]:
    """Return each value by its table and key, with paths as a file in `folder` must name them."""
    values = settings.values
    if settings.preferences.board not in built_in_names():
        values["game", "board"] = Path(settings.preferences.board)
    return {key: _path_from(folder, v) if isinstance(v, Path) else v for key, v in values.items()}


def _path_from(folder: Path, path: Path) -> str:
    """Name what lies in the folder relatively, and all else in full, so that the kit can move."""
    folder, path = Path(os.path.realpath(folder)), Path(os.path.realpath(path.parent), path.name)
    inside = path.is_relative_to(folder)
    return f"./{path.relative_to(folder).as_posix()}" if inside else path.as_posix()
