"""Draws what surrounds the squares on the panels, whose whole area the print must cover."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle, product

from ladderlight.art.shapes import Point
from ladderlight.rules.board import Board
from ladderlight.rules.players import PAWNS, pad_centre
from ladderlight.show.panels import MARKS, Spot, fit

from .. import fonts
from ..geometry import Rect
from ..inks import BLACK, BLUE, GREEN, NAVY, PAWN_INKS, SKY, WHITE, dark, pale
from ..pen import CENTRE, Pen
from .layout import LED_PITCH, PANELS_AREA, ArtworkLayout, led_cells, panel_pitch
from .scenery import PETALS, draw_animal, draw_cloud, draw_flower, draw_title, hills, title_of

# In millimetres.
_MARKS_TOP = LED_PITCH * (1 + max(row for mark in MARKS for _, row in mark))
_SMALLEST, _TALLEST_TITLE, _CLOUD = 12, 28, 30
_CORNER_MARK = 7


def light_area(board: Board, centre: Point) -> Rect:
    """Return the pale part of a square or a home pad, which takes in all of its LEDs."""
    outermost = 0.5 - 0.5 / fit(board).per_side  # from the centre to the last LED
    half = max(min(outermost + 0.15, 0.425), 0.3)
    return Rect.around(centre, 2 * half, 2 * half)


def draw_panel_scenery(pen: Pen, layout: ArtworkLayout) -> None:
    """Draw the sky, the meadow, the title and the home pads, all pale enough to light through."""
    board, whole = layout.board, layout.whole
    squares = led_cells(board.columns, board.rows, home_pads=False)
    pen.rect(whole, pale(SKY, 0.3))
    with pen.clipped(whole):
        _draw_meadow(pen, layout)
        _draw_sky(pen, layout)
    pen.rect(whole, edge=BLUE, width=0.8 / panel_pitch(board))
    pen.rect(squares.grown(0.04), NAVY, NAVY, 0.015, radius=0.28)
    if layout.home_pads:
        _draw_pads(pen, layout)


def draw_marks(pen: Pen, layout: ArtworkLayout) -> None:
    """Draw the panels' numbered marks, and the marks that go over their outer corners."""
    is_clear = _room_below(layout) >= 0  # or else white would hide part of the board
    with _in_millimetres(pen, layout):
        for number, mark in enumerate(MARKS, 1):
            draw_mark(pen, mark, number, filled=is_clear)
        draw_corner_marks(pen)


def led_area(spot: Spot) -> Rect:
    """Return the square around an LED, in millimetres from the panels' bottom left."""
    return Rect(*spot, spot[0] + 1, spot[1] + 1).scaled(LED_PITCH)


def draw_mark(pen: Pen, mark: Sequence[Spot], number: int, *, filled: bool = True) -> None:
    """Draw a ring over each of a mark's LEDs, in millimetres, and its number in the gap."""
    for spot in mark:
        pen.disc(led_area(spot).centre, 4.2, WHITE if filled else None, NAVY, 0.5)
    box = Rect.enclosing(map(led_area, mark))
    x, y = box.right - LED_PITCH / 2, box.top - LED_PITCH / 2
    pen.text((x, y), str(number), 8, NAVY, fonts.ROUNDED, CENTRE)


def draw_corner_marks(pen: Pen) -> None:
    """Draw two lines that point at each outer corner of the panels, in millimetres."""
    area = PANELS_AREA
    for (x, dx), (y, dy) in product(
        ((area.left, -1), (area.right, 1)), ((area.bottom, -1), (area.top, 1))
    ):
        across = [(x + dx, y), (x + dx * _CORNER_MARK, y)]
        pen.lines([across, [(x, y + dy), (x, y + dy * _CORNER_MARK)]], BLACK, 0.25)


@contextmanager
def _in_millimetres(pen: Pen, layout: ArtworkLayout) -> Iterator[None]:
    with pen.transformed((layout.whole.left, layout.whole.bottom), 1 / panel_pitch(layout.board)):
        yield


def _room_below(layout: ArtworkLayout) -> float:
    """Return the millimetres between the marks and the lowest row of the board."""
    return (layout.cells.bottom - layout.whole.bottom) * panel_pitch(layout.board) - _MARKS_TOP


def _draw_meadow(pen: Pen, layout: ArtworkLayout) -> None:
    whole, pitch = layout.whole, panel_pitch(layout.board)
    high = layout.cells.bottom - whole.bottom
    pen.polygon(hills(whole, high + 0.1, 0.13, 3.7), pale(GREEN, 0.3), pale(GREEN, 0.7), 0.015)
    low = max(high - 0.6, 0.2)
    pen.polygon(hills(whole, low, 0.07, 2.3), pale(GREEN, 0.45), pale(GREEN, 0.7), 0.015)
    rows = range(_MARKS_TOP + 8, round((low - 0.3) * pitch) - 6, 22)
    with _in_millimetres(pen, layout):
        spots: list[tuple[float, float]] = [
            (x + 20 * (n % 2), y) for n, y in enumerate(rows) for x in range(10, 240, 40)
        ]
        spots += [(led_area(mark[0]).left + x, 10) for mark in MARKS for x in (45, 65)]
        for spot, petals in zip(spots if _room_below(layout) >= 0 else (), cycle(PETALS)):
            with pen.transformed(spot, 32):
                draw_flower(pen, 0, 0, petals)


def _draw_sky(pen: Pen, layout: ArtworkLayout) -> None:
    """Draw clouds, and the title if there is room above the board."""
    cells, whole, pitch = layout.cells, layout.whole, panel_pitch(layout.board)
    spare = (whole.top - cells.top) * pitch
    with _in_millimetres(pen, layout):
        top = PANELS_AREA.top
        heights = range(round(top - 25), round(top - spare + _CLOUD / 2), -18)
        for x, y in zip(cycle((26, 212, 75, 160, 40, 195, 115)), heights):
            draw_cloud(pen, (x, y), _CLOUD)
    if spare >= _SMALLEST:
        height = min(spare * 0.7, _TALLEST_TITLE)
        middle = whole.centre[0], whole.top - min(spare / 2, _TALLEST_TITLE) / pitch
        room = Rect.around(middle, whole.width * 0.62, height / pitch)
        draw_title(pen, title_of(layout.board), room)


def _draw_pads(pen: Pen, layout: ArtworkLayout) -> None:
    """Draw each pad, and its animal: below it if there is room, or else on it."""
    below = _room_below(layout)
    for pawn in PAWNS:
        (x, y), ink = pad_centre(pawn), PAWN_INKS[pawn]
        pen.rect(Rect.around((x, y - 0.015), 0.93, 0.9), ink, dark(ink), 0.016, 0.17)
        if not pen.colouring:
            pen.rect(light_area(layout.board, (x, y - 0.015)), pale(ink, 0.15), radius=0.11)
        if not layout.with_animals:
            continue
        if below >= _SMALLEST:
            size = min(0.85, (below - 2) / panel_pitch(layout.board))
            draw_animal(pen, pawn, (x, y - 0.52 - size), size)
        else:
            draw_animal(pen, pawn, (x, y - 0.27), 0.5)
