"""The effect that each state of a turn lays under the pawns."""

from collections.abc import Callable
from functools import lru_cache

from ...art.colours import WHITE, Colour, dim
from ...rules.board import HOME
from ..easing import ramp, swell
from ..pace import SPINNER_TICKS, ticks_at
from ..scene import Moment, Scene
from ..staging import ARRIVES, SETS_OFF, Place, places_at
from ..states import State
from . import effects
from .frame import Led, LedGrid, Lit

_HINT = 0.3  # the level of the squares that are still to be counted
_SWEEP_TAIL = 3  # squares
_TRAIL = 0.6  # the level of the light behind a pawn who glides along a jump
_WIN_RINGS = 3


def _halo(grid: LedGrid, moment: Moment) -> Lit:
    """Close a ring on a pawn, to lead the eye to her."""
    player = moment.scene.player_in_focus
    centre = places_at(moment)[player].point
    closing = ramp(moment.progress, 0, 0.8)
    level = 0.6 * swell(closing)
    return effects.ring(grid, centre, 3.5 - 3 * closing, colour_in_play(moment.scene), level)


def _circling(grid: LedGrid, moment: Moment) -> Lit:
    """Run a comet round the rim."""
    track = _lap(grid, moment.scene)
    laps = ticks_at(moment.progress, moment.scene.preferences.pace) / SPINNER_TICKS
    colour = dim(effects.rainbow(0.5 + laps), 1 - 0.4 * ramp(moment.progress, 0.05, 0.3))
    return effects.comet(grid, track, laps * len(track), colour)


@lru_cache(maxsize=1)
def _lap(grid: LedGrid, scene: Scene) -> tuple[Led, ...]:
    """Return the rim from its first free square, so that a spin's first frame shows."""
    rim, taken = effects.rim(grid), {max(at, 1) for at in scene.current_game.squares.values()}
    first = next(place for place, led in enumerate(rim) if grid.square_over(led) not in taken)
    return rim[first:] + rim[:first]


def _way_ahead(grid: LedGrid, moment: Moment) -> Lit:
    """Hint at the squares that are still to be counted."""
    scene = moment.scene
    ahead = scene.current_move.steps[scene.hops :]
    if scene.state is State.REVEAL and scene.asks_a_sum:
        return {}  # it would give the answer away
    if scene.state in (State.REVEAL, State.ANSWER):
        ahead = ahead[: int(ramp(moment.progress, 0, 0.6) * len(ahead))]
    lit = dict.fromkeys(ahead, dim(colour_in_play(scene), _HINT))
    place = places_at(moment)[scene.player_in_focus]
    if grid.on_panels:  # she glides, so nothing need show where she came from
        return grid.filled(lit)
    if place.returns:
        return grid.filled(lit) | _way_back(grid, place, colour_in_play(scene))
    left = place.hops_from
    if scene.state is State.STEP and left != HOME:
        lit.setdefault(left, dim(colour_in_play(scene), 1 - ramp(moment.progress, 0, 0.6)))
    return grid.filled(lit)


def _way_back(grid: LedGrid, place: Place, colour: Colour) -> Lit:
    """Sweep a light back along the row that she leaves, and let it fade as she lands."""
    if place.hop == 1:
        return {}
    (start, row), (x, _) = grid.board.cell(place.hops_from), place.point
    fading = 1 - ramp(place.hop, 0.8, 1)
    lit: Lit = {}
    for column in range(grid.board.columns):
        behind = abs(x - start) - abs(column - start)
        level = 1 - (behind / _SWEEP_TAIL if behind > 0 else -behind)
        if level > 0:
            lit |= dict.fromkeys(grid.under((column, row)), dim(colour, level * fading))
    return lit


def _rebound(grid: LedGrid, moment: Moment) -> Lit:
    board = moment.scene.board
    radius, level = 3 * swell(moment.progress), 0.7 * swell(moment.progress)
    return effects.ring(grid, board.cell(board.last), radius, WHITE, level) | _way_ahead(
        grid, moment
    )


def _jump(grid: LedGrid, moment: Moment) -> Lit:
    scene, colour = moment.scene, colour_in_play(moment.scene)
    place = places_at(moment)[scene.player_in_focus]
    assert place.jump
    track = effects.track_of(grid, place.jump)
    head = place.way * (len(track) - 1)
    tail = dim(colour, 1 - ramp(moment.progress, ARRIVES, 1))
    if grid.on_panels:  # she is drawn on top, as its head
        goal = dim(colour, _HINT * ramp(moment.progress, 0, SETS_OFF / 2))
        trail = effects.comet(grid, track, head, dim(tail, _TRAIL))
        return trail | grid.filled({place.jump.end: goal})
    goal = dim(colour, max(0.6 * ramp(moment.progress, 0, SETS_OFF / 2), 2 + head - len(track)))
    return effects.comet(grid, track, head, tail) | grid.filled({place.jump.end: goal})


def _squares_needed(grid: LedGrid, moment: Moment) -> Lit:
    scene = moment.scene
    needed = range(scene.current_move.start + 1, scene.board.last + 1)
    colour = dim(colour_in_play(scene), 0.65 * swell(moment.progress * 2 % 1))
    return grid.filled(dict.fromkeys(needed, colour))


def _rainbow_burst(grid: LedGrid, moment: Moment) -> Lit:
    scene, game = moment.scene, moment.scene.current_game
    square = scene.current_move.end if scene.move else game.squares[game.turn]
    reach = scene.board.columns if scene.state is State.PAST_FINISH else 3
    colour, level = effects.rainbow(moment.progress), swell(moment.progress)
    centre = scene.board.cell(max(square, 1))
    return effects.ring(grid, centre, reach * moment.progress, colour, level)


def _celebration(grid: LedGrid, moment: Moment) -> Lit:
    board, level = moment.scene.board, 1 - ramp(moment.progress, 0.85, 1)
    centre = board.cell(board.last)
    if grid.on_panels:  # one thin ring at a time, since ripples would take all the current
        colour, spread = colour_in_play(moment.scene), moment.progress * _WIN_RINGS % 1
        radius, fading = spread * max(board.columns, board.rows), level * 0.6 * (1 - spread**3)
        ring = effects.ring(grid, centre, radius, colour, fading)
        return ring | effects.garland(grid, moment.elapsed, dim(colour, level * 0.8))
    return effects.ripples(grid, centre, moment.elapsed, colour_in_play(moment.scene), level)


def colour_in_play(scene: Scene) -> Colour:
    return scene.preferences.pawn_colours[scene.player_in_focus.pawn]


EFFECTS: dict[State, Callable[[LedGrid, Moment], Lit]] = {
    State.ROLL_CALL: _halo,
    State.HAND_OVER: _halo,
    State.SPIN: _circling,
    State.REVEAL: _way_ahead,
    State.ANSWER: _way_ahead,
    State.NEEDS_SIX: _halo,
    State.COUNT: _way_ahead,
    State.STEP: _way_ahead,
    State.BOUNCE: _rebound,
    State.JUMP: _jump,
    State.TOO_FAR: _squares_needed,
    State.PAST_FINISH: _rainbow_burst,
    State.AGAIN: _rainbow_burst,
    State.WIN: _celebration,
}
