"""Where each pawn is at a moment. The LEDs and the window only draw this, so they cannot differ.

Points are in squares, rightwards and upwards from the centre of square 1.
"""

from functools import lru_cache
from typing import NamedTuple

from ..art.paths import partway, point_along, resample
from ..art.shapes import Point
from ..rules.board import HOME, Board, Jump
from ..rules.players import Pawn, Player, pad_centre
from .easing import ease, ramp
from .scene import Moment, Scene
from .states import State

HOP_SECONDS = 0.3  # a child who counts by pressing may press three times in a second
RETURN_SECONDS = 0.6  # for the long hop from a row's end to the next row's start
SETS_OFF, ARRIVES = 0.3, 0.85  # as shares of a jump's time
_SLIDE = 1.6  # the power of the time by which a slide speeds up
_RETURN_STEPS = 60


class Place(NamedTuple):
    """Where one pawn is."""

    point: Point
    square: int  # that she is on or is hopping to; on a jump, its start
    hops_from: int  # her own square, unless she has just hopped
    hop: float = 1  # how much of that hop is made
    jump: Jump | None = None
    way: float = 0  # how much of the jump is behind her
    returns: bool = False  # the hop leads back across the board, between two rows


def places_at(moment: Moment) -> dict[Player, Place]:
    """Return the place of each player who is in the game, in the order of their seats."""
    scene = moment.scene
    moving = {scene.current_game.player: _on_the_move(moment)} if scene.move else {}
    return _before_the_move(scene) | moving


@lru_cache(maxsize=1)
def _before_the_move(scene: Scene) -> dict[Player, Place]:
    game = scene.current_game
    return {
        game.players[seat]: Place(centre(scene, square, game.players[seat].pawn), square, square)
        for seat, square in game.squares.items()
    }


def centre(scene: Scene, square: int, pawn: Pawn) -> Point:
    """Return the middle of a square, or of the pawn's home. With no pads, square 1 stands in."""
    if square == HOME and scene.config.home_pads:
        return pad_centre(pawn)
    return scene.board.cell(max(square, 1))


def way_at(jump: Jump, progress: float) -> float:
    """Return how much of a jump is behind, at a share of its time."""
    share = ramp(progress, SETS_OFF, ARRIVES)
    return share if jump.is_ladder else float(share**_SLIDE)


def _on_the_move(moment: Moment) -> Place:
    scene, move = moment.scene, moment.scene.current_move
    square, pawn = scene.square_reached, scene.current_game.player.pawn
    if scene.state is State.JUMP and move.jump:
        way = way_at(move.jump, moment.progress)
        return Place(point_along(scene.board, move.jump, way), square, square, 1, move.jump, way)
    if scene.state not in (State.STEP, State.COUNT) or not scene.hops:
        return Place(centre(scene, square, pawn), square, square)
    left = move.square_after(scene.hops - 1)
    seconds = max(moment.elapsed, moment.real_seconds)
    if _is_return(scene.board, left, square):
        hop = ramp(seconds, 0, RETURN_SECONDS)
        if scene.state is State.STEP:  # she lands in time, however short the step is
            hop = max(hop, moment.progress)
        point = _along_wall(scene.board.cell(left), scene.board.cell(square), ease(hop))
        return Place(point, square, left, hop, returns=True)
    hop = ramp(seconds, 0, HOP_SECONDS)
    point = partway(centre(scene, left, pawn), centre(scene, square, pawn), ease(hop))
    return Place(point, square, left, hop)


def _is_return(board: Board, left: int, reached: int) -> bool:
    if HOME in (left, reached):
        return False
    start, end = board.cell(left), board.cell(reached)
    return start.row != end.row and start.column != end.column


def _along_wall(start: Point, end: Point, share: float) -> Point:
    """Return a point of the way that follows the wall between two rows, as the print does."""
    wall = (start[1] + end[1]) / 2
    way = resample((start, (start[0], wall), (end[0], wall), end), _RETURN_STEPS)
    step = min(int(share * _RETURN_STEPS), _RETURN_STEPS - 1)
    return partway(way[step], way[step + 1], share * _RETURN_STEPS - step)
