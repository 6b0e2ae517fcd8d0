"""What the LEDs show: each state's effect, with the pawns on top of it."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from ...art.colours import AMBER, DARK, GAMMA, PRIMARIES, WHITE, Colour, dim
from ...rules.board import HOME
from ...rules.players import PAWNS, Pawn, pad_centre
from ..machine.check import current_question
from ..machine.menu import previewed
from ..offers import current_offer
from ..panels import LARGEST_BOARD, fit
from ..scene import Moment, Scene
from ..staging import places_at
from ..states import CALIBRATION_STATES, DARK_STATES, State
from . import effects
from .budget import LIGHT, light_in, scaled, share_of, share_out, within
from .calibration import calibration_lights
from .frame import Frame, LedGrid, Lit
from .panel_pawns import pawns_over
from .turn import EFFECTS, colour_in_play

_BREATH_SECONDS, _SHALLOWEST_BREATH = 2.0, 0.55
_SHARE_SECONDS = 0.7
_CHECK_LEVEL = 0.5  # every LED is lit at once, perhaps through wiring that is wrong
_BREATHING = (State.WAIT, State.ROBOT, State.SUM, State.COUNT)


def frame_of(moment: Moment, notices: Sequence[str] = ()) -> Frame:
    """Return the lights of a moment. While a fault has a notice, the free pads glow amber."""
    scene = moment.scene
    grid = _grid_of(scene)
    lit, button = _lights(grid, moment)
    if notices and scene.state not in (*DARK_STATES, *CALIBRATION_STATES, State.CHECK_QUESTION):
        button = dim(AMBER, _breath(moment.clock / scene.config.speed) * 0.7)
        amber = _pads(grid, scene, dict.fromkeys(PAWNS, button))
        if grid.on_panels:
            amber = within(amber, max(LIGHT - light_in(lit), 0))
        lit = amber | lit
    brightness = previewed(scene).preferences.brightness
    return Frame(grid, lit, button, brightness, scene.led_type, scene.wiring)


@lru_cache(maxsize=1)
def _grid_of(scene: Scene) -> LedGrid:
    on_panels = scene.config.has_panels and scene.board.fits(LARGEST_BOARD)  # a laptop plays any
    return LedGrid(scene.board, *(fit(scene.board) if on_panels else ()))


def _lights(grid: LedGrid, moment: Moment) -> tuple[Lit, Colour]:
    """Return the lit LEDs, and the colour of the button's."""
    scene = moment.scene
    if (marks := calibration_lights(grid, moment)) is not None:
        return marks, DARK
    match scene.state:
        case State.START:
            sweep = effects.sweep(grid, moment.progress)
            return within(sweep, LIGHT) if grid.on_panels else sweep, DARK
        case State.LOBBY | State.PICKED:
            return _lobby_lights(grid, moment)
        case State.LIGHT_TEST:
            return _everywhere(grid, scene, list(PRIMARIES.values())[scene.item])
        case State.CHECK_QUESTION:
            colour = dim(PRIMARIES[current_question(scene).colour], _CHECK_LEVEL)
            return _everywhere(grid, scene, colour)
        case State.CHECK_WALK:
            return grid.filled({scene.item + 1: WHITE}), DARK
        case State.CONFIRM | State.BEFORE_GATE | State.GATE if scene.paused and scene.paused.move:
            paused = replace(scene.paused, state=scene.state)
            return _with_pawns({}, grid, moment._replace(scene=paused)), DARK
        case _ if scene.state in DARK_STATES or not scene.game:
            return {}, DARK
        case _:
            under = effect(grid, moment) if (effect := EFFECTS.get(scene.state)) else {}
            return _with_pawns(under, grid, moment), colour_in_play(scene)


def _pads(grid: LedGrid, scene: Scene, colours: dict[Pawn, Colour]) -> Lit:
    return grid.on_pads(colours) if scene.config.home_pads else {}


def _everywhere(grid: LedGrid, scene: Scene, colour: Colour) -> tuple[Lit, Colour]:
    pads = _pads(grid, scene, dict.fromkeys(PAWNS, colour))
    return dict.fromkeys(grid.leds(), colour) | pads, colour


def _lobby_lights(grid: LedGrid, moment: Moment) -> tuple[Lit, Colour]:
    scene, has_picked = moment.scene, moment.scene.state is State.PICKED
    offered = scene.picked[-1:] if has_picked else current_offer(scene).players
    palette = scene.preferences.pawn_colours
    colours = [palette[player.pawn] for player in offered]
    level = 1 if has_picked else _breath(moment.elapsed)
    pads = {player.pawn: palette[player.pawn] for player in scene.picked}
    pads |= {player.pawn: dim(palette[player.pawn], level) for player in offered}
    if has_picked:
        radius, fading = moment.progress * scene.board.columns, 1 - moment.progress
        lit = effects.ring(grid, pad_centre(offered[0].pawn), radius, colours[0], fading)
    else:
        is_robot = len(offered) == 1 and offered[0].robot  # a windmill, to tell it from its animal
        lit = effects.medallion(grid, [*colours, DARK] * 2 if is_robot else colours, 0.7 * level)
    on_pads = _pads(grid, scene, pads)
    if grid.on_panels:
        share, left = share_out(grid, (palette[pawn] for pawn in pads))
        lit, on_pads = within(lit, left * level**GAMMA), scaled(on_pads, share)
    return lit | on_pads, colours[0]


def _breath(seconds: float) -> float:
    """Return a level of light that slowly falls and rises."""
    depth = (1 - math.cos(math.tau * seconds / _BREATH_SECONDS)) / 2
    return 1 - depth * (1 - _SHALLOWEST_BREATH)


def _with_pawns(under: Lit, grid: LedGrid, moment: Moment) -> Lit:
    scene, hers, turn = moment.scene, _her_colour(moment), int(moment.clock / _SHARE_SECONDS)
    if not grid.on_panels:
        has_hopped = scene.state is State.COUNT and scene.hops > 0
        is_hopping = scene.state is State.STEP or (has_hopped and moment.elapsed < _SHARE_SECONDS)
        return under | _pawns_on_strip(scene, hers, turn, is_hopping)
    game, palette = scene.current_game, scene.preferences.pawn_colours
    share, left = share_out(grid, (palette[player.pawn] for player in game.players))
    colours = {player: share_of(palette[player.pawn], share) for player in game.present}
    colours[game.player] = share_of(hers, share)
    return pawns_over(within(under, left), grid, moment, colours, turn)


def _her_colour(moment: Moment) -> Colour:
    """Return the colour of the pawn in play, which breathes while the board waits for her."""
    scene = moment.scene
    colour = scene.preferences.pawn_colours[scene.current_game.player.pawn]
    if scene.state not in _BREATHING:
        return colour
    rested = moment.elapsed - (_SHARE_SECONDS if scene.state is State.COUNT else 0)
    return dim(colour, _breath(max(rested, 0)))


@lru_cache(maxsize=1)
def _pawns_on_strip(scene: Scene, hers: Colour, turn: int, is_hopping: bool) -> Lit:
    """Light each pawn's square. Those who share one take turns, unless she is hopping onto it.

    A blend of two pawns could be the colour of a third.
    """
    game, grid, palette = scene.current_game, _grid_of(scene), scene.preferences.pawn_colours
    sharing: defaultdict[int, list[Colour]] = defaultdict(list)
    pads: dict[Pawn, Colour] = {}
    places = places_at(Moment(scene, elapsed=0, progress=0, clock=0))  # squares last for a scene
    for player, place in places.items():
        in_play = player == game.player
        colour = hers if in_play else palette[player.pawn]
        if place.jump:
            continue  # she is the comet
        if place.square == HOME and scene.config.home_pads:
            pads[player.pawn] = colour
        elif place.square != HOME or in_play:  # with no pads, square 1 stands in for her home
            sharing[max(place.square, 1)].append(colour)
    squares = {square: colours[turn % len(colours)] for square, colours in sharing.items()}
    if is_hopping:
        squares[places[game.player].square] = palette[game.player.pawn]
    return grid.filled(squares) | grid.on_pads(pads)
