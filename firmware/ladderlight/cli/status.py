"""`ladderlight status`: the saved game, whether the daemon runs or not."""

import json
import os
import sys
from argparse import Namespace

from ..config import places
from ..errors import MachineError, printable
from ..notices import log
from ..rules.game import Game
from ..show.commentary import describe_square, plain_name
from ..show.text import IN_ENGLISH
from ..storage import json_file
from ..storage.formats import GAMES
from . import arguments


def add_flags(parser: arguments.Parser) -> None:
    arguments.add_state_dir(parser)
    arguments.add_json(parser)


def main(flags: Namespace) -> int:
    """Print the saved game. It takes no lock, so it works beside a running daemon."""
    folder = flags.state_dir or places.daemon_state()
    if os.path.isdir(folder) and not os.access(folder, os.R_OK | os.X_OK):
        how = "with sudo" if sys.platform == "linux" else "as the user who played"
        raise MachineError(f"no permission to read {folder}. Run this {how}.")
    reading = json_file.read(folder, GAMES)
    if reading.newer:
        raise MachineError(
            f"{reading.newer} is from a newer ladderlight. Upgrade ladderlight to read it."
        )
    for path in reading.given_up().damaged:
        log(f"{path} is damaged or unreadable, so it is skipped.")
    game = reading.value.game
    if flags.json:
        print(json.dumps(game and _as_json(game)))
    else:
        print(_in_words(game) if game else "No game is saved.")
    return 0


def _as_json(game: Game) -> dict[str, object]:
    return {
        "board": game.board.name,
        "pawns": [player.pawn for player in game.players],
        "positions": game.positions,
        "turn": game.turn,
        "winner": game.winner,
        "spins": game.spins,
        "places": game.places,
    }


def _in_words(game: Game) -> str:
    lines = [f"{printable(game.board.name)}, after {game.spins} spin{'s' * (game.spins != 1)}"]
    for seat, (player, square) in enumerate(zip(game.players, game.positions, strict=True)):
        where = "left" if square is None else IN_ENGLISH(describe_square(square))
        remark = "to spin" if seat == game.turn else ""
        if seat in game.places:
            remark = "winner" if seat == game.winner else f"place {game.places.index(seat) + 1}"
        lines.append(f"  {IN_ENGLISH(plain_name(player)):14}{where:>5}  {remark}".rstrip())
    return "\n".join(lines)
