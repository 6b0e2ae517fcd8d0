"""How the string runs from hole to hole, uncut, and whether its wire reaches."""

from dataclasses import replace
from itertools import pairwise
from math import ceil, dist

from ladderlight.config.settings import LedSettings
from ladderlight.errors import BadFile
from ladderlight.rules.board import cell_of
from ladderlight.rules.players import PAWNS, pad_centre

from ..electrics.leds import lit_leds
from ..plan import Plan

# Lengths are in millimetres.
_SPACINGS, _LOOP = (50, 100, 150), 15
_LEAST_SLACK = 5  # a taut wire would pull a pixel off its hole


def spacing(plan: Plan) -> int:
    """Return the millimetres from pixel to pixel: the least sold that leaves a loop of slack."""
    return next(sold for sold in _SPACINGS if sold >= plan.pitch + _LOOP)


def with_pads_in_reach(plan: Plan) -> Plan:
    """Hide pixels on the way to the home pads, if they are too far from the last square.

    Only `[leds] map` can say that, so it takes the place of the keys that wound the string.
    """
    leds, cells = plan.settings.leds, plan.leds.cells
    if not plan.home_pads or len(leds.map or ()) > len(cells):
        return plan
    last = max(cells, key=cells.__getitem__)
    first = cells[last] + 1 + _spare_pixels(dist(last, pad_centre(PAWNS[0])), plan)
    pads = tuple(first + pawn.pad * (leds.skip_between + 1) for pawn in PAWNS)
    if pads == plan.leds.pads:
        return plan
    squares = (cells[cell_of(n, leds.columns)] for n in range(1, len(cells) + 1))
    listed = leds._replace(
        first_corner=LedSettings().first_corner,
        serpentine=True,
        skip_first=0,
        skip_between=0,
        skip_at_turns=0,
        map=(*squares, *pads, pads[-1] + 1),
    )
    return replace(plan, settings=plan.settings._replace(leds=listed))


def refuse_out_of_reach(plan: Plan, as_wound: LedSettings) -> None:
    """Raise `BadFile` if two holes are farther apart than the wire between their pixels."""
    for start, end in pairwise(lit_leds(plan.leds)):
        apart = dist(start.at, end.at)
        if (needed := _spare_pixels(apart, plan)) < end.number - start.number:
            continue
        fix = f"Set [leds] skip_at_turns = {needed}, or serpentine = true."
        if as_wound.map is not None:
            fix = f"In [leds] map, leave {needed} LEDs unused between them."
        raise BadFile(
            plan.settings.file,
            f"the holes of LEDs {start.number} and {end.number} are {apart * plan.pitch:.0f} mm "
            f"apart, too far for a string with pixels every {spacing(plan)} mm. {fix}",
        )


def _spare_pixels(squares: float, plan: Plan) -> int:
    """Count the pixels that must hang free between two holes this far apart."""
    return ceil((squares * plan.pitch + _LEAST_SLACK) / spacing(plan)) - 1
