"""Shapes of light, painted by each LED's position. Each is too slow to flash."""

import math
from colorsys import hsv_to_rgb
from functools import lru_cache
from itertools import product

from ...art.colours import Colour, dim
from ...art.paths import jump_paths
from ...art.shapes import Point
from ...rules.board import Jump
from ...rules.players import PAWNS
from .budget import share_of
from .frame import Led, LedGrid, Lit

_TAIL = 3.0  # squares
_RIPPLE_LENGTH, _RIPPLES_A_SECOND = 5.0, 0.8
_GARLAND_GAP, _GARLAND_SPEED = 12, 10  # in LEDs, and LEDs a second


def rainbow(hue: float) -> Colour:
    red, green, blue = hsv_to_rgb(hue % 1, 1, 255)
    return int(red), int(green), int(blue)


def sweep(grid: LedGrid, progress: float) -> Lit:
    """Light a rainbow that crosses the board from square 1. Its very first frame is lit."""
    span = math.hypot(grid.board.columns, grid.board.rows)
    width = _TAIL
    if grid.on_panels:  # to their far corner, and narrow
        span, width = max(distance for distance, _ in _by_distance(grid, (0, 0))), 2 / grid.per_side
    front = progress * (span + width)
    return {
        led: dim(rainbow(distance / span), 1 - abs(distance - front) / width)
        for distance, leds in _by_distance(grid, (0, 0))
        if abs(distance - front) < width
        for led in leds
    }


def ring(grid: LedGrid, centre: Point, radius: float, colour: Colour, level: float) -> Lit:
    """Light the LEDs at one distance from a centre."""
    lit: Lit = {}
    for distance, leds in _by_distance(grid, centre):
        if (leds_off := abs(distance - radius) * grid.per_side) < 1:
            lit |= dict.fromkeys(leds, dim(colour, level * (1 - leds_off)))
    return lit


def ripples(grid: LedGrid, centre: Point, seconds: float, colour: Colour, level: float) -> Lit:
    """Light rings that spread from a centre."""
    lit: Lit = {}
    for distance, leds in _by_distance(grid, centre):
        waves = seconds * _RIPPLES_A_SECOND - distance / _RIPPLE_LENGTH
        if waves > 0:
            lit |= dict.fromkeys(leds, dim(colour, level * math.sin(math.pi * waves) ** 2))
    return lit


def garland(grid: LedGrid, seconds: float, colour: Colour) -> Lit:
    """Light a few evenly spaced lights that walk round the rim."""
    track, lit = rim(grid), Lit()
    lights = max(len(track) // _GARLAND_GAP, 1)
    for light in range(lights):
        place, onward = divmod(seconds * _GARLAND_SPEED + light * len(track) / lights, 1)
        lit[track[int(place) % len(track)]] = share_of(colour, 1 - onward)
        lit[track[int(place + 1) % len(track)]] = share_of(colour, onward)
    return lit


def medallion(grid: LedGrid, colours: list[Colour], level: float) -> Lit:
    """Light a disc in the middle of the board, with a slice for each colour.

    On the panels only its edge is lit, which takes less current.
    """
    x, y = (grid.board.columns - 1) / 2, (grid.board.rows - 1) / 2
    radius = max(min(grid.board.columns, grid.board.rows) * 0.3, 1.6)
    hole = radius - 1 / grid.per_side if grid.on_panels else 0
    lit: Lit = {}
    for distance, leds in _by_distance(grid, (x, y)):
        for led in leds if hole <= distance < radius else ():
            column, row = grid.point(led)
            turn = math.atan2(x - column, y - row) / math.tau % 1
            lit[led] = dim(colours[int(turn * len(colours)) % len(colours)], level)
    return lit


def comet(grid: LedGrid, track: tuple[Led, ...], head: float, colour: Colour) -> Lit:
    """Light a head and its tail. `head` counts LEDs along the track, and may lie between."""
    lit: Lit = {}
    tail = _TAIL * grid.per_side
    for place in range(max(math.ceil(head - tail), 0), math.ceil(head) + 1):
        level = 1 - (place - head if place > head else (head - place) / tail)
        lit[track[place % len(track)]] = dim(colour, level)
    return lit


@lru_cache(maxsize=2)
def rim(grid: LedGrid) -> tuple[Led, ...]:
    """Return the outermost LEDs, clockwise from square 1.

    On the panels they are those just outside the board and its pads, wherever there is room.
    """
    left = bottom = 0
    right, top = grid.board.columns * grid.per_side - 1, grid.board.rows * grid.per_side - 1
    if grid.on_panels:
        columns, rows = grid.extent()
        left, bottom = max(-1, columns[0]), max(-grid.per_side - 1, rows[0])
        right = min(max(right + 1, len(PAWNS) * grid.per_side), columns[-1])
        top = min(top + 1, rows[-1])
    leds = [(left, row) for row in range(top)] + [(column, top) for column in range(left, right)]
    leds += [(right, row) for row in range(top, bottom, -1)]
    leds += [(column, bottom) for column in range(right, left - 1, -1)]
    leds += [(left, row) for row in range(bottom, 0)]
    return tuple(dict.fromkeys(leds))


@lru_cache(maxsize=2)
def track_of(grid: LedGrid, jump: Jump) -> tuple[Led, ...]:
    """Return the LEDs under the printed ladder or chute, in order."""
    *leds, last = map(grid.nearest, jump_paths(grid.board)[jump])
    return (*(led for led in dict.fromkeys(leds) if led != last), last)


@lru_cache(maxsize=4)
def _by_distance(grid: LedGrid, centre: Point) -> list[tuple[float, list[Led]]]:
    """Group the LEDs by distance, so that each ring's colour is worked out once."""
    groups: dict[float, list[Led]] = {}
    for led in product(*grid.extent()) if grid.on_panels else grid.leds():
        groups.setdefault(round(math.dist(grid.point(led), centre) * 4) / 4, []).append(led)
    return list(groups.items())
