"""Says what a family has written that the game cannot use, so that none is dropped in silence."""

from collections.abc import Iterator
from pathlib import Path

from ..notices import Notices
from ..rules.players import Pawn
from . import places
from .languages import shown_name, undrawn_letters
from .settings import Settings

NAME_FIX = "under [names], spell {pawn} in Latin, Greek or Cyrillic letters."


def undrawn_names(settings: Settings) -> Iterator[tuple[Pawn, str]]:
    """Yield each pawn whose child's name is not drawn in full, and what becomes of the name."""
    for pawn, name in settings.preferences.names:
        if undrawn_letters(name):
            called = f'"{shown}"' if (shown := shown_name(name)) else f"the {pawn}"
            yield pawn, f'the font cannot draw "{name}", so the game calls that player {called}.'


def name_warnings(settings: Settings) -> list[str]:
    """Return a warning, with its fix, for each name that is not drawn in full."""
    return [
        f"{problem} To change that, {NAME_FIX.format(pawn=pawn)}"
        for pawn, problem in undrawn_names(settings)
    ]


def notepad_warnings(*paths: Path) -> list[str]:
    """Return a warning for each of these settings files that has an unread twin from Notepad."""
    return [
        f"{twin} is not read, because its name ends in .txt. Copy the lines you want into "
        f"{path.name}, or give it that name if there is no such file."
        for path in paths
        if (twin := places.notepad_twin(path))
    ]


def unread_files() -> list[str]:
    """Return a warning for each unread file from Notepad in the usual places."""
    return notepad_warnings(places.own_settings(), places.CARD_SETTINGS)


def mention_unused(settings: Settings, notices: Notices) -> None:
    """Tell of undrawn names and unread files, as a game starts."""
    for warning in name_warnings(settings):
        notices.mention("Cannot draw a name", warning)
    if settings.kit.has_panels and settings.leds.grid != Settings().leds.grid:
        notices.log("[leds] columns and rows are not used: each board is fitted to the panels.")
    for warning in unread_files():
        notices.mention("Settings end in .txt", warning)
