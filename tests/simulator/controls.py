"""Finds where to click by asking the view, so that no test knows the layout."""

from copy import copy
from itertools import product
from math import dist

_STEP = 12


def aimed_click(view, point):
    """Ask a copy, with a mouse that comes from afar, or the search would count as mashing."""
    view = copy(view)
    view.hover((-1000, -1000))
    return view.click(point) or ()


def find_control(view, canvas, wanted):
    """Return a point well inside a control that sends `wanted`. Reprs tell tuples apart by type."""
    view.draw(canvas)
    view = copy(view)
    view._turn_page = lambda: None  # nothing happens during the search
    grid = product(range(0, canvas.width, _STEP), range(0, canvas.height, _STEP))
    hits = [point for point in grid if repr(wanted) in map(repr, aimed_click(view, point))]
    assert hits, f"no control for {wanted}"
    return max(hits, key=lambda point: sum(dist(point, hit) < 3 * _STEP for hit in hits))
