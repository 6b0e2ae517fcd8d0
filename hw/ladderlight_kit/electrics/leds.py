"""Where each LED lies under the board, for the templates and the way that the data takes."""

from typing import NamedTuple

from ladderlight.art.shapes import Point
from ladderlight.config.ledmap import LedMap
from ladderlight.rules.players import PAWNS, pad_centre

from ..plan import Plan


class Led(NamedTuple):
    """An LED's number, from 0, and its place under the board, in squares."""

    number: int
    at: Point


def lit_leds(leds: LedMap) -> list[Led]:
    """List the LEDs under the squares and home pads, in the order that data reaches them."""
    pads = [Led(number, pad_centre(pawn)) for number, pawn in zip(leds.pads, PAWNS, strict=False)]
    return sorted([*(Led(number, cell) for cell, number in leds.cells.items()), *pads])


def place_names(plan: Plan) -> dict[Point, str]:
    """Name each square and home pad, by its centre."""
    names: dict[Point, str] = {plan.board.cell(n): f"square {n}" for n in plan.board.squares}
    return names | {pad_centre(pawn): pawn.value for pawn in PAWNS if plan.home_pads}
