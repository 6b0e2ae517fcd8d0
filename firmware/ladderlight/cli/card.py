"""`ladderlight card`: prepares the boot partition of a card that Imager has written."""

import sys
from argparse import Namespace
from pathlib import Path

from ..card import layout
from ..card.prepare import plan_card
from ..card.writing import write_all
from ..config.settings import BUILDS
from ..config.settings_draft import SettingsDraft
from ..errors import MachineError, printable
from . import arguments
from .typed import typed_path

_NEXT = """\
The card is ready. Eject it, put it in the Pi, and plug the Pi in.
The button's lamp blinks slowly while the Pi installs. Then it restarts, and the game begins.
Three short flashes and a pause mean trouble: {log} on the card says why."""
_NO_INSTALL = """\
The card is ready. Eject it, put it in the Pi, and plug the Pi in.
The Pi has this version already, so the game begins with the new settings."""


def add_flags(parser: arguments.Parser) -> None:
    parser.add_argument(
        "folder",
        type=_drive,
        metavar="FOLDER",
        help="the SD card's drive, called bootfs, after Raspberry Pi Imager has written it",
    )
    arguments.add_build(
        parser,
        BUILDS,
        "which lights you built the board with: an LED strip, a string of lights or LED panels. "
        "A new card needs this, unless the --config file says it",
    )
    arguments.add_config(parser)


def main(flags: Namespace) -> int:
    try:
        given = SettingsDraft.read(flags.config) if flags.config else None
        plan = plan_card(flags.folder, given, flags.build, _show_progress)
        write_all(flags.folder, plan.changes)
    except OSError as error:
        fix = "Check that it is there, and that you may read it. Nothing was changed."
        raise MachineError(f"cannot read {error.filename}: {error.strerror}. {fix}") from None
    print(_NEXT.format(log=layout.LOG) if plan.installs else _NO_INSTALL, end="\n\n")
    for line in (*plan.notes, f"Build: {plan.build or 'your own'}", f"Board: {plan.board}"):
        print(printable(line))
    print(f"Current limit: {plan.milliamps} mA", flush=True)
    for warning in plan.warnings:
        print(f"Warning: {printable(warning)}", file=sys.stderr)
    return 0


def _show_progress(done: int, total: int) -> None:
    """Count in one line on a terminal. A log gets only the end of it."""
    line = f"Downloading the Pi's software: {done / 1e6:.0f} of {total / 1e6:.0f} MB"
    if done == total or sys.stdout.isatty():
        print(line, end="\n" if done == total else "\r", flush=True)


def _drive(typed: str) -> Path:
    """Return a folder's full path."""
    return typed_path(typed).absolute()
