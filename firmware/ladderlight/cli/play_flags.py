"""The flags that `ladderlight run` and the simulator share, and the options that they make."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from ..app.launch_args import LaunchArgs, load_board_to_play
from ..rules.board import LARGEST_SPINNER
from ..values import between, whole_number
from .arguments import (
    Parser,
    add_board,
    add_config,
    add_players,
    add_state_dir,
    flag_type,
    refuse_impossible_spins,
    settings_for,
)


def add_play_flags(parser: Parser) -> None:
    """Add the flags of `ladderlight run`, which the simulator takes too."""
    add_config(parser)
    add_state_dir(parser)
    add_board(parser)
    add_players(parser, "start with N players, and skip choosing animals")
    add = parser.add_argument
    add(
        "--seed",
        type=flag_type(_seed),
        metavar="N",
        help="any whole number; the same number gives the same spins",
    )
    add(
        "--spins",
        type=flag_type(_spins),
        default=(),
        metavar="1,4,6",
        help="begin each game with these spins",
    )
    speed = flag_type(between(0.01, 1_000_000))
    add("--speed", type=speed, default=1.0, metavar="X", help="play X times as fast, with no voice")


def read_launch_args(
    flags: Namespace, usual_state_dir: Callable[[], Path], *, on_leds: bool
) -> LaunchArgs:
    """Read the settings and the board that the flags lead to. Raises `BadInput`."""
    settings = settings_for(flags)
    state_dir = (flags.state_dir or usual_state_dir()).absolute()
    board, problem = load_board_to_play(settings, state_dir, on_leds=on_leds)
    refuse_impossible_spins(flags.spins, board)
    is_flag = flags.board is not None
    return LaunchArgs(
        settings,
        board,
        is_flag,
        state_dir,
        flags.players,
        flags.seed,
        flags.spins,
        flags.speed,
        board_problem=problem,
    )


def _seed(typed: object) -> int:
    try:
        return int(str(typed))
    except ValueError:
        raise ValueError("a whole number") from None


def _spins(typed: object) -> tuple[int, ...]:
    try:
        return tuple(map(whole_number(1, LARGEST_SPINNER), str(typed).split(",")))
    except ValueError:
        raise ValueError("numbers on the spinner with commas between, such as 1,2,1") from None
