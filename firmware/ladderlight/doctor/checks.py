"""The checks in their order. A fault in one never hides the others."""

from collections.abc import Iterator
from pathlib import Path

from ..config import places
from ..config.board_file import load_board
from ..config.ledmap import refuse_oversized_board
from ..config.settings import Settings
from ..config.settings_file import load_settings, parse_settings
from ..config.toml_file import read_text
from ..config.unused import unread_files
from ..devices import system
from ..errors import BadInput, MachineError
from ..storage.led_choices import describe_led_choices, with_led_choices
from ..storage.lock import is_locked
from .boot_files import check_boot
from .findings import Finding, advice, fault, ok
from .host import check_power, check_saves, check_service
from .names import check_names
from .sound import check_sound
from .wiring import check_leds, check_oled, check_pins


def run_checks(
    settings_file: Path | None, state_dir: Path, *, in_game: bool = False
) -> Iterator[Finding]:
    """Yield the findings of every check. Those of the hardware run only on a Pi."""
    settings = Settings()
    try:
        settings = load_settings(settings_file)
        board = load_board(settings.preferences.board, settings.preferences.rules)
        refuse_oversized_board(board, settings)
    except BadInput as problem:
        yield fault("Settings", str(problem))
        if not settings.path:
            yield advice("Settings", "until that is fixed, the checks below assume the defaults.")
    else:
        yield ok("Settings", f"{settings.path or 'the defaults'}, with the board {board.name}")
    yield from _check_hidden_settings(settings_file)
    yield from (advice("Settings", warning) for warning in unread_files())
    if (chosen := with_led_choices(settings, state_dir)) != settings:
        settings = chosen
        yield ok("Settings", describe_led_choices(settings))
    yield from check_names(settings)
    yield from check_saves(state_dir)
    try:
        model = system.require_pi()
    except MachineError as problem:
        yield fault("Model", str(problem))
    else:
        is_playing = in_game or any(map(is_locked, (state_dir, places.daemon_state())))
        yield from _check_pi(model, settings, is_playing=is_playing)


def _check_hidden_settings(settings_file: Path | None) -> Iterator[Finding]:
    """Name each settings file that is not read because another comes before it."""
    files = places.settings_files()
    if not files or settings_file not in (None, files[0]):
        return
    for hidden in files[1:]:
        if _lends_hardware(files[0], hidden):
            yield ok(
                "Settings",
                f"only the hardware settings are read from {hidden}; the rest come from {files[0]}",
            )
        elif _sets_anything(hidden):
            fix = f"copy the lines you want into {files[0]}, or remove one of the two."
            yield advice(
                "Settings", f"{hidden} is not read, because {files[0]} is used instead.", fix
            )
        else:
            yield ok(
                "Settings",
                f"{files[0]} is used instead of {hidden}, which changes no setting anyway",
            )


def _lends_hardware(first: Path, hidden: Path) -> bool:
    """Whether the card's file takes hardware settings from the service's."""
    try:
        is_pair = (first, hidden) == (places.CARD_SETTINGS, places.SERVICE_SETTINGS)
        return is_pair and load_settings(first) != parse_settings(first, read_text(first))
    except BadInput:
        return False


def _sets_anything(path: Path) -> bool:
    try:
        return load_settings(path) != Settings(path=path)
    except BadInput:
        return True


def _check_pi(model: str, settings: Settings, *, is_playing: bool) -> Iterator[Finding]:
    yield from check_boot(model, settings)
    yield from check_leds(settings, is_playing=is_playing)
    yield from check_oled(settings)
    yield from check_pins(settings, is_playing=is_playing)
    yield from check_sound(settings)
    yield check_power()
    yield from check_service(settings)
