"""Draws what surrounds the squares: the sky, the title, the home pads and the border."""

from itertools import cycle, pairwise
from math import pi, sin
from textwrap import wrap

from ladderlight.art.animals import animal
from ladderlight.art.shapes import EDGE_WIDTH, Point, Role
from ladderlight.config.board_file import built_in_names
from ladderlight.rules.board import Board
from ladderlight.rules.players import PAWNS, Pawn, pad_centre

from .. import fonts, inks
from ..geometry import Rect, offset, spaced, star
from ..inks import BLUE, GOLD, GREEN, NAVY, PAWN_INKS, SKY, WHITE, Ink, coat, dark, mix, pale
from ..pen import CENTRE, Pen
from .layout import BORDER, ArtworkLayout, has_returns, led_cells

_BULBS = (GOLD, inks.PINK, WHITE, inks.GREEN, inks.ORANGE, SKY)
_LETTERS = (inks.RED, inks.ORANGE, inks.GREEN, inks.TEAL, BLUE, inks.PURPLE, inks.PINK)
_PUFFS = ((-0.42, 0, 0.2), (-0.14, 0.13, 0.3), (0.2, 0.07, 0.25), (0.46, -0.02, 0.18))
_BALLOON = 0.385
_ANIMAL = 0.72
PETALS = (WHITE, inks.PINK, WHITE, inks.ORANGE, inks.PURPLE)


def title_of(board: Board) -> str:
    """Return the title to print: the game's name, or that of a family's own board."""
    return "ladderlight" if board.source in built_in_names() else fonts.drawable(board.name)


def draw_scenery(pen: Pen, layout: ArtworkLayout) -> None:
    """Draw all that lies behind and around the squares."""
    board, inside = layout.board, layout.inside.grown(0.04)
    pen.rect(layout.whole, BLUE, BLUE, 0.02)
    with pen.clipped(inside, radius=0.28):
        pen.rect(inside, pale(SKY, 0.42))
        _draw_clouds(pen, layout)
        if layout.home_pads:
            _draw_home(pen, layout)
    pen.rect(inside, edge=NAVY, width=0.03, radius=0.28)
    squares = led_cells(board.columns, board.rows, home_pads=False)
    pen.rect(squares.grown(0.04), NAVY, NAVY, 0.015, radius=0.28)
    draw_title(pen, title_of(board), layout.title.grown(-0.12))
    _draw_fairy_lights(pen, layout.whole.grown(0.02 - BORDER / 2), sides=not has_returns(board))


def draw_title(pen: Pen, title: str, room: Rect) -> None:
    """Draw the title on a white sign, in as many lines as make the letters largest."""
    font, width, height = fonts.title_font(title), room.width - room.height / 2, room.height * 0.74

    def widest(lines: list[str]) -> float:
        return max(1, *(fonts.text_width(line, font, 1) for line in lines))

    def size_of(lines: list[str]) -> float:
        return min(width / widest(lines), height / len(lines))

    lines = max((wrap(title, letters) or [" "] for letters in range(12, 101, 4)), key=size_of)
    size, (x, y) = size_of(lines), room.centre
    sign = Rect.around((x, y), min(widest(lines) * size + room.height, room.width), room.height)
    pen.rect(sign, WHITE, NAVY, room.height / 35, radius=room.height * 0.42)
    for n, line in enumerate(lines):
        middle = y + ((len(lines) - 1) / 2 - n) * size
        pen.multicolour_text((x, middle), line, size, _LETTERS, font, CENTRE)


def _draw_clouds(pen: Pen, layout: ArtworkLayout) -> None:
    """Fill the sky beside a board that is narrower than the home pads."""
    left, spare = layout.board.columns - 0.5, layout.inside.right - layout.board.columns + 0.5
    for row in range(layout.board.rows if spare else 0):
        share = (0.68, 0.32, 0.55)[row % 3] if spare > 1 else 0.5
        draw_cloud(pen, (left + spare * share, row), min(spare * 0.6, 1))


def draw_cloud(pen: Pen, centre: Point, size: float) -> None:
    with pen.transformed(centre, size):
        for edge in (pale(SKY, 0.7), None):  # the second pass leaves only the outermost edge
            for x, y, radius in _PUFFS:
                pen.disc((x, y), radius, WHITE, edge, 0.035)


def _draw_fairy_lights(pen: Pen, ring: Rect, *, sides: bool) -> None:
    left, bottom, right, top = ring.left, ring.bottom, ring.right, ring.top
    corners = [(left, bottom), (left, top), (right, top), (right, bottom)]
    edges = list(pairwise([*corners, corners[0]]))
    bulbs = [bulb for edge in (edges if sides else edges[1::2]) for bulb in spaced(edge, 0.5)[1:-1]]
    for bulb, ink in zip(bulbs, cycle(_BULBS)):
        _draw_bulb(pen, bulb, ink)
    for x, y in corners:
        nudged = x + (0.04 if x == left else -0.04), y + (0.04 if y == bottom else -0.04)
        pen.polygon(star(nudged, 0.14), GOLD, GOLD, 0.015)


def _draw_bulb(pen: Pen, centre: Point, ink: Ink) -> None:
    pen.disc(centre, 0.095, mix(BLUE, ink, 0.25))
    pen.disc(centre, 0.055, pale(ink, 0.8), ink, 0.012)


def _draw_home(pen: Pen, layout: ArtworkLayout) -> None:
    """Draw the home pads: each animal waits on the grass, with a balloon that its LED lights."""
    inside = layout.inside
    pen.polygon(hills(inside, 0.66, 0.13, 3.7), pale(GREEN, 0.6), pale(GREEN, 0.8), 0.015)
    pen.polygon(hills(inside, 0.4, 0.07, 2.3), GREEN, GREEN, 0.015)
    spots = range(round((inside.right - len(PAWNS) + 0.5) / 0.5) - 1)
    for n, petals in zip(spots, cycle(PETALS)):
        draw_flower(pen, len(PAWNS) + n * 0.5, inside.bottom + 0.17 + n % 2 * 0.1, petals)
    for pawn in PAWNS:
        _draw_balloon(pen, pawn)
        if layout.with_animals:
            draw_animal(pen, pawn, (pawn.pad, inside.bottom + 0.05), _ANIMAL)


def hills(inside: Rect, height: float, swell: float, span: float) -> list[tuple[float, float]]:
    xs = (inside.left - 0.1 + n * 0.1 for n in range(round(inside.width * 10) + 3))
    ridge = [(x, inside.bottom + height + swell * sin(2 * pi * x / span)) for x in xs]
    return [(inside.left - 0.1, inside.bottom - 0.1), *ridge, (ridge[-1][0], inside.bottom - 0.1)]


def draw_flower(pen: Pen, x: float, y: float, petals: inks.Ink) -> None:
    edge = NAVY if pen.colouring else None
    for n in range(5):
        pen.disc(offset((x, y), pi / 2 + n * 2 * pi / 5, 0.062), 0.042, petals, edge, 0.01)
    pen.disc((x, y), 0.036, GOLD, edge, 0.01)


def _draw_balloon(pen: Pen, pawn: Pawn) -> None:
    (x, y), ink = pad_centre(pawn), PAWN_INKS[pawn]
    knot = y - _BALLOON
    string = [(x + 0.025 * sin(n / 2), knot - n * 0.03) for n in range(20)]
    pen.line(string, NAVY, 0.012)
    tie = [(x, knot + 0.03), (x + 0.055, knot - 0.07), (x - 0.055, knot - 0.07)]
    pen.polygon(tie, ink, dark(ink), 0.014)
    pen.disc((x, y), _BALLOON, ink, dark(ink), 0.016)
    if not pen.colouring:
        pen.disc((x, y), _BALLOON - 0.07, pale(ink, 0.25))
    pen.disc((x - 0.12, y + 0.13), 0.065, WHITE, NAVY if pen.colouring else None, 0.01)


def draw_animal(pen: Pen, pawn: Pawn, feet: Point, size: float) -> None:
    """Draw a pawn's animal, `size` high, standing on the point `feet`."""
    inks, solid = coat(pawn), Pen(pen.canvas)  # eyes stay dark on the page to colour in
    with pen.transformed(feet, size):
        for shape in animal(pawn):
            points = [(x - 0.5, 1 - y) for x, y in shape.points]
            if shape.width:
                pen.line(points, inks[shape.role], shape.width)
            else:
                edge = inks[Role.INK] if shape.edged else None
                painter = solid if shape.role is Role.INK else pen
                painter.polygon(points, inks[shape.role], edge, EDGE_WIDTH)
