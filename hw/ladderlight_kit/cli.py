"""The command `ladderlight-kit`."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from ladderlight.cli import arguments
from ladderlight.cli.extras import require_desktop
from ladderlight.cli.typed import typed_words
from ladderlight.config.board_file import load_board
from ladderlight.config.settings import KITS, PAPER
from ladderlight.config.system_language import with_system_language
from ladderlight.config.unused import unread_files
from ladderlight.errors import printable
from ladderlight.values import between, one_of

from .plan import LARGEST_PITCH, PAPER_SIZES, SMALLEST_PITCH


def main(words: Sequence[str] | None = None) -> int:
    typed = sys.argv[1:] if words is None else words
    words = typed_words(typed)
    return arguments.run_program("ladderlight-kit", lambda: _make_kit(_parser().parse_args(words)))


def _parser() -> arguments.Parser:
    parser = arguments.Parser(
        "ladderlight-kit",
        "Make a kit: a PDF of everything you print or cut to build a board, with its "
        "shopping list, and the settings for the Pi.",
    )
    parser.add_argument("folder", type=Path, metavar="DIR", help="the folder to save the kit in")
    meaning = (
        "what you will build: LED panels (recommended) or a string of lights, which need no "
        "soldering; an LED strip; or a paper game, which needs only a printer. Left out, it is "
        "the settings' [kit] build, else that of the kit already in DIR, else strip"
    )
    arguments.add_build(parser, KITS, meaning)
    arguments.add_config(parser)
    arguments.add_board(parser)
    paper = arguments.flag_type(one_of(PAPER_SIZES))
    parser.add_argument(
        "--paper",
        type=paper,
        default="a4",
        metavar="a4|letter",
        help="your printer's paper (default: a4)",
    )
    parser.add_argument(
        "--pitch",
        type=arguments.flag_type(between(SMALLEST_PITCH, LARGEST_PITCH)),
        metavar="MM",
        help="the width of a square, in millimetres. Use 33.33 (the default) for a strip of 30 "
        "LEDs a metre, and 16.67 for one of 60. For a string the default is 27. Leave it out "
        "for panels and paper",
    )
    return parser


def _make_kit(flags: Namespace) -> int:
    settings, paper = with_system_language(arguments.settings_for(flags)), PAPER_SIZES[flags.paper]
    board = load_board(settings.preferences.board, settings.preferences.rules)
    require_desktop("the kit")
    from .make import make_kit
    from .pages.cover import SETTINGS_ADVICE

    kit = make_kit(settings, board, flags.build, paper, flags.pitch, flags.folder)
    lines = [*kit.notes, *unread_files(), "", *(f"Wrote {path}" for path in kit.written)]
    if kit.settings.remark:
        lines.append(kit.settings.remark)
    lines.append(f"Start with kit.pdf, and print it on {paper.name} at 100% (actual size).")
    if kit.build != PAPER:
        config = flags.folder / kit.settings.name
        lines.append(
            f'To prepare the Pi\'s SD card, run: ladderlight card FOLDER --config "{config}"'
        )
    if kit.settings_lines:
        lines += ["", SETTINGS_ADVICE, *kit.settings_lines]
    print("\n".join(map(printable, lines)))
    return 0
