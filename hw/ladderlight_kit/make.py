"""Writes a kit into a folder, for the command or for a window."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ladderlight.cli.drafts import replace_files
from ladderlight.config.builds import BUILD
from ladderlight.config.settings import PAPER, Settings
from ladderlight.config.unused import name_warnings
from ladderlight.errors import BadInput, MachineError
from ladderlight.rules.board import Board

from .builds import BUILDS
from .electrics.power import refuse_dark_leds
from .files import board_size, kit_files, notes, summary, title_notes
from .kit_settings import SettingsFile, build_in, outdated, paper_settings_file, settings_file
from .paper.game import paper_game
from .plan import PaperSize

_WRONG_FOLDER = (FileExistsError, FileNotFoundError, NotADirectoryError, PermissionError)


class Kit(NamedTuple):
    """What was written, and what the builder must know of it."""

    build: str
    written: list[Path]
    notes: list[str]  # the first says how large the build is
    settings: SettingsFile
    settings_lines: Sequence[str]  # what the Pi needs beyond the settings that were given


def make_kit(
    settings: Settings,
    board: Board,
    build_name: str | None,
    paper: PaperSize,
    pitch: float | None,
    folder: Path,
) -> Kit:
    """Write a kit, or raise `BadInput` or `MachineError` and change nothing.

    With no `build_name`, it is the settings' build, else that of the kit in `folder`, else strip.
    With no `pitch`, the build chooses the size of a square.
    """
    stated = settings.kit.build if BUILD in settings.stated else None
    name = build_name or stated or build_in(folder) or settings.kit.build
    if name == PAPER:
        return _paper_kit(settings, board, paper, pitch, folder)
    build = BUILDS[name]
    plan = build.plan(board, settings, paper, pitch)
    electrics = build.electrics(plan)
    refuse_dark_leds(plan, electrics.most_milliamps)
    toml = settings_file(plan.settings, electrics.most_milliamps, folder)
    written = _save_with(toml, kit_files(build, plan, electrics), folder)
    remarks = [summary(build, plan, board.name), *notes(build, plan), *_warnings(settings)]
    return Kit(name, written, remarks, toml, electrics.settings_lines)


def _paper_kit(
    settings: Settings, board: Board, paper: PaperSize, pitch: float | None, folder: Path
) -> Kit:
    if pitch is not None:
        raise BadInput(
            "the paper game's squares are as large as its page allows. Leave out --pitch."
        )
    game, toml = paper_game(board, settings, paper), paper_settings_file(settings, folder)
    written = _save_with(toml, {"kit.pdf": game.pdf}, folder)
    size = (
        f"{board_size(game.plan, board.name)} You need a paper clip, a pencil, scissors and glue."
    )
    remarks = [size, *game.notes, *title_notes(game.plan), *_warnings(settings)]
    return Kit(PAPER, written, remarks, toml, ())


def _warnings(settings: Settings) -> list[str]:
    return [f"Warning: {warning}" for warning in name_warnings(settings)]


def _save_with(toml: SettingsFile, files: dict[str, bytes], folder: Path) -> list[Path]:
    """Write the files and the settings, and return their paths."""
    if toml.content:
        files = files | {toml.name: toml.content}
    _save({path.name: None for path in outdated(folder)} | files, folder)
    return [folder / name for name in files]


def _save(files: Mapping[str, bytes | None], folder: Path) -> None:
    """Write the files. An earlier kit is replaced only once all of the new one is on the disk."""
    contents = {folder / name: content for name, content in files.items()}
    try:
        if taken := next((path for path in contents if path.is_dir()), None):
            raise BadInput(f"{taken} is a folder. Move it, or name another DIR.")
        folder.mkdir(parents=True, exist_ok=True)
        replace_files(contents)
    except OSError as error:
        failure = BadInput if isinstance(error, _WRONG_FOLDER) else MachineError
        fix = (
            "Close kit.pdf or any other of the kit's files that is open, or name a folder that "
            "you can write to."
        )
        problem = f"cannot write in {folder}: {error.strerror}. {fix} Nothing was changed."
        raise failure(problem) from None
