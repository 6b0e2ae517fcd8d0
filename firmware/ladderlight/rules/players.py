"""Who is playing."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Pawn(StrEnum):
    """The six animals, in the order of their home pads."""

    DUCK = "duck"
    WHALE = "whale"
    PIG = "pig"
    BUNNY = "bunny"
    FOX = "fox"
    FROG = "frog"

    @property
    def pad(self) -> int:
        return PAWNS.index(self)


PAWNS = tuple(Pawn)
FEWEST_PLAYERS, FEWEST_TO_RACE, MOST_PLAYERS = 1, 2, len(PAWNS)


class Player(NamedTuple):
    """A pawn, and whether the robot plays it."""

    pawn: Pawn
    robot: bool = False


LineUp = tuple[Player, ...]
Pawns = frozenset[Pawn]
NOBODY, EVERYONE = Pawns(), Pawns(PAWNS)


def pad_centre(pawn: Pawn) -> tuple[int, int]:
    """Return the column and row of a pawn's home pad, just below the board."""
    return pawn.pad, -1


def first_players(count: int) -> LineUp:
    """Return a line-up of the first few pawns."""
    return tuple(Player(pawn) for pawn in PAWNS[:count])


def free_pawns(players: Iterable[Player]) -> list[Pawn]:
    taken = {player.pawn for player in players}
    return [pawn for pawn in PAWNS if pawn not in taken]
