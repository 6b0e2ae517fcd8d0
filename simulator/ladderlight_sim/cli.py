"""The command `ladderlight-sim`: reads its flags, opens the window and starts the game."""

import gc
import os
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ladderlight.app.launch_args import LaunchArgs
from ladderlight.cli.arguments import Parser, refuse_unwritable, run_program
from ladderlight.cli.extras import has_desktop, require_desktop
from ladderlight.cli.play_flags import add_play_flags, read_launch_args
from ladderlight.cli.typed import typed_words
from ladderlight.config import places

if TYPE_CHECKING:
    import pygame

_NAME = "ladderlight-sim"
_OBJECTS_A_COLLECTION = 50_000  # at Python's 700, looking for garbage slows the start


def main(arguments: Sequence[str] | None = None) -> int:
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    return run_program(_NAME, lambda: _simulate(_parser().parse_args(typed_words(arguments))))


def _parser() -> Parser:
    parser = Parser(_NAME, "Play ladderlight on this computer.")
    add_play_flags(parser)
    add = parser.add_argument
    add("--terminal", action="store_true", help="play in the terminal, not in a window")
    add("--demo", action="store_true", help="watch robots play one game, and nothing is saved")
    add(
        "--screenshot",
        type=Path,
        metavar="FILE.png",
        help="save a picture of the window when you quit",
    )
    add("--record", type=Path, metavar="FILE.gif", help="record the window as an animated GIF")
    return parser


def _simulate(flags: Namespace) -> int:
    args = read_launch_args(flags, places.simulator_state, on_leds=False)
    refuse_unwritable("--screenshot", flags.screenshot, ".png")
    refuse_unwritable("--record", flags.record, ".gif")
    if flags.screenshot or flags.record:
        require_desktop("a picture of the window")
    window = _open_window(args) if has_desktop() and not flags.terminal else None
    from .play import play  # most of the program, which loads while the opening is on show

    play(args, flags, window)
    return 0


def _open_window(args: LaunchArgs) -> "pygame.Window | None":
    from .window.opening import has_display, new_window, show_opening

    if not has_display():
        return None
    window = new_window()
    show_opening(window, args.board, home_pads=args.settings.leds.home_pads)
    return window
