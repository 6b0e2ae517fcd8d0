"""The command `ladderlight`. Each subcommand loads only when it is asked for."""

import argparse
import importlib
from collections.abc import Sequence

from .arguments import Parser, run_program
from .typed import typed_words

_COMMANDS = {
    "run": "play the game on the Pi's board",
    "status": "show where everyone is in the saved game",
    "replay": "show the moves that a list of spins would make",
    "odds": "work out how long a game takes, and who wins how often",
    "card": "prepare an SD card that installs the game on the Pi",
    "voice": "check, make or record the phrases that the game says",
    "doctor": "check the Pi, and say how to fix each fault",
    "selftest": "test the Pi's screen, lights, button and sound",
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the subcommand that the arguments name, and return its exit status."""
    words = typed_words(arguments)
    return run_program("ladderlight", lambda: _dispatch(words))


def _dispatch(words: Sequence[str]) -> int:
    is_known = bool(words) and words[0] in _COMMANDS
    name = words[0] if is_known else _overview().parse_args(words[:1]).command
    command = importlib.import_module(f".{name}", __package__)
    parser = Parser(f"ladderlight {name}", _COMMANDS[name])
    command.add_flags(parser)
    status: int = command.main(parser.parse_intermixed_args(words[1:]))
    return status


def _overview() -> Parser:
    parser = Parser("ladderlight", "Chutes and Ladders on a real board that lights up.")
    parser.formatter_class = argparse.RawTextHelpFormatter
    listing = "\n".join(f"{name:9} {purpose}" for name, purpose in _COMMANDS.items())
    parser.add_argument("command", choices=_COMMANDS, metavar="COMMAND", help=listing)
    parser.epilog = (
        "To see a command's options: ladderlight COMMAND --help\nTo play on a laptop: "
        "ladderlight-sim\nTo print a board: ladderlight-kit"
    )
    return parser
