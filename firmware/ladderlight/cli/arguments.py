"""What the three programs' command lines share: their flags, and how they fail."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn, TypeVar

from ..config.board_file import board_source, built_in_names
from ..config.settings import Settings
from ..config.settings_file import load_settings
from ..errors import BadInput, Failure, MachineError, printable
from ..rules.board import Board
from ..rules.players import FEWEST_PLAYERS, MOST_PLAYERS
from ..values import Reader, one_of, whole_number
from .streams import GuardedStream, guarded_streams
from .typed import typed_path

T = TypeVar("T")
_INTERRUPTED = 130
_HELP_WIDTH = 79  # to ask the terminal, argparse would load shutil at every start


class Parser(argparse.ArgumentParser):
    """An argument parser whose errors are one line, like every other failure."""

    def __init__(self, prog: str, description: str) -> None:
        layout = partial(argparse.HelpFormatter, width=_HELP_WIDTH)
        # An abbreviation would be a public name, and a later flag could make it ambiguous.
        super().__init__(prog, None, description, formatter_class=layout, allow_abbrev=False)
        self.register("type", Path, typed_path)  # for every argument with `type=Path`

    def error(self, message: str) -> NoReturn:
        """Raise `BadInput`, where argparse would print the usage and exit."""
        raise BadInput(f"{message.removeprefix('argument ')}. See `{self.prog} --help`.")


def run_program(name: str, main: Callable[[], int]) -> int:
    """Call `main` and return its exit status. A failure is printed in one line."""
    # Read as numpy loads, also under pygame. More threads would only spin, waiting for each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with guarded_streams() as output:
        try:
            return _run_and_flush(main, output)
        except Failure as failure:
            print(f"{name}: {printable(str(failure))}", file=sys.stderr)
            return failure.exit_status
        except KeyboardInterrupt:
            return _INTERRUPTED


def _run_and_flush(main: Callable[[], int], output: GuardedStream) -> int:
    """Return the status of `main`, or raise `MachineError` if what it printed was lost."""
    try:
        status = main()
    except SystemExit as ending:  # how argparse ends `--help`
        status = int(ending.code or 0)
    output.flush()
    if output.has_lost_its_reader:  # it has had enough, as with `| head`
        return 0
    if output.error:
        fix = "Send it to a terminal, or to a disk with room."
        raise MachineError(f"cannot write to standard output: {output.error.strerror}. {fix}")
    return status


def flag_type(reader: Reader[T]) -> Callable[[str], T]:
    """Turn a reader of `values` into an argparse type."""

    def convert(typed: str) -> T:
        try:
            return reader(typed)
        except ValueError as expected:
            raise argparse.ArgumentTypeError(f'must be {expected}, not "{typed[:40]}"') from None

    return convert


def add_config(parser: Parser) -> None:
    parser.add_argument(
        "--config",
        type=Path,
        metavar="FILE",
        help="use this settings file in place of the usual ladderlight.toml",
    )


def add_build(parser: Parser, builds: Sequence[str], meaning: str) -> None:
    """Add `--build`, with `meaning` as its help."""
    kind = flag_type(one_of(builds))
    parser.add_argument("--build", type=kind, metavar="|".join(builds), help=meaning)


def add_state_dir(parser: Parser) -> None:
    parser.add_argument(
        "--state-dir",
        type=Path,
        metavar="FOLDER",
        help="the folder for saved games, in place of the usual one",
    )


def add_board(parser: Parser) -> None:
    names = ", ".join(built_in_names())
    parser.add_argument(
        "--board", metavar="BOARD", help=f"your own board's file, or a built-in board: {names}"
    )


def add_players(parser: Parser, meaning: str) -> None:
    """Add `--players`, with `meaning` as its help."""
    count = flag_type(whole_number(FEWEST_PLAYERS, MOST_PLAYERS))
    parser.add_argument("--players", type=count, metavar="N", help=meaning)


def add_json(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for scripts")


def settings_for(flags: argparse.Namespace) -> Settings:
    """Load the settings that `--config` names, with `--board` in place of the file's board."""
    settings = load_settings(flags.config)
    if flags.board is None:
        return settings
    return settings.with_values({("game", "board"): board_source(flags.board, Path())})


def refuse_impossible_spins(spins: tuple[int, ...], board: Board) -> None:
    """Raise `BadInput` for a spin that is not on the board's spinner."""
    for spin in spins:
        if spin not in board.spins:
            raise BadInput(f"{spin} is not on this board's spinner. Use 1 to {board.spinner}.")


def refuse_unwritable(flag: str, path: Path | None, *suffixes: str) -> None:
    """Raise `BadInput` if a flag's picture could not be written, before any work is spent on it."""
    if path is None:
        return
    if path.suffix.lower() not in suffixes:
        raise BadInput(f"{flag} cannot draw {path}. End its name in {' or '.join(suffixes)}.")
    if not os.path.isdir(path.parent):
        raise BadInput(f"{flag}: there is no folder {path.parent}. Make it, or choose another.")
    if os.path.isdir(path) or not os.access(path if os.path.exists(path) else path.parent, os.W_OK):
        raise BadInput(f"{flag} cannot write {path}. Choose another name or folder.")
