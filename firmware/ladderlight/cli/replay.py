"""`ladderlight replay`: the moves that a list of spins makes."""

import json
from argparse import Namespace
from collections.abc import Iterator

from ..config.board_file import load_board
from ..errors import BadInput
from ..rules.board import LARGEST_SPINNER
from ..rules.game import Game
from ..rules.moves import Move
from ..rules.players import first_players
from ..show.commentary import describe_move
from ..show.text import IN_ENGLISH
from ..values import expecting, whole_number
from . import arguments


def add_flags(parser: arguments.Parser) -> None:
    arguments.add_config(parser)
    arguments.add_board(parser)
    arguments.add_players(parser, "the number of players (default: 1)")
    arguments.add_json(parser)
    spin = arguments.flag_type(
        expecting("a number on the spinner", whole_number(1, LARGEST_SPINNER))
    )
    parser.add_argument(
        "spins", type=spin, nargs="+", metavar="SPIN", help="the numbers spun, in the order of play"
    )


def main(flags: Namespace) -> int:
    """Play the spins from the start of a game, and print each move."""
    settings = arguments.settings_for(flags)
    board = load_board(settings.preferences.board, settings.preferences.rules)
    arguments.refuse_impossible_spins(flags.spins, board)
    game = Game.begin(board, settings.preferences.rules, first_players(flags.players or 1))
    moves = list(_play(game, flags.spins))
    if flags.json:
        print(json.dumps([_as_json(before.turn, move) for before, move in moves]))
    else:
        print(
            "\n".join(
                IN_ENGLISH(describe_move(before, move, settings.preferences.theme))
                for before, move in moves
            )
        )
    return 0


def _play(game: Game, spins: list[int]) -> Iterator[tuple[Game, Move]]:
    for spin in spins:
        if game.is_over:
            raise BadInput(f"the game was won by spin {game.spins}. Leave out the spins after it.")
        move = game.move_for(spin)
        yield game, move
        game = game.after(move)


def _as_json(seat: int, move: Move) -> dict[str, int]:
    return {
        "seat": seat,
        "spin": move.spin,
        "from": move.start,
        "landed": move.landed,
        "to": move.end,
        "won": move.won,
    }
