"""What the builder must know about this build, for both the cover and the terminal."""

from collections.abc import Iterator

from ..electrics.leds import lit_leds
from ..plan import Plan
from .frame import USUAL_PITCH
from .power import MOST_MILLIAMPS, pixel_count


def notes(plan: Plan) -> Iterator[str]:
    """Yield the warnings that apply to this build."""
    leds = plan.leds
    if plan.grid_enlarged or plan.board.last < len(leds.cells):
        yield (
            f"The holes are for a grid of {leds.columns}×{leds.rows}, and the board lies on its "
            "bottom left. For another grid, set [leds] columns and rows."
        )
    if hidden := pixel_count(plan) - len(lit_leds(plan.leds)):
        yield f"Pixels that get no hole: {hidden}. The template says where to pass them by."
    if plan.pitch < USUAL_PITCH - 5:
        yield "In squares this small, some of a pixel's light shows in its neighbours."
    asked = plan.settings.leds.max_milliamps
    if asked > MOST_MILLIAMPS and ("leds", "max_milliamps") in plan.settings.stated:
        yield f"The kit's settings lower max_milliamps to {MOST_MILLIAMPS}, to fit this wiring."
