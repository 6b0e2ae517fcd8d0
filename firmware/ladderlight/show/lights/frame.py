"""One moment of light: a colour for each LED, by its position under the board."""

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from ...art.colours import Colour
from ...art.shapes import Point
from ...rules.board import Board
from ...rules.players import PAWNS, Pawn, pad_centre
from ..panels import HEIGHT, USUAL_WIRING, WIDTH, Spot, Wiring
from ..saved import LedType

Led = tuple[int, int]  # its column and row, counted from the bottom left one of square 1
Lit = dict[Led, Colour]


class LedGrid(NamedTuple):
    """The LEDs under a board, with `per_side` of them along each side of a square."""

    board: Board
    per_side: int = 1
    origin: Spot | None = None  # on the panels, of the first LED of square 1; None on a strip

    @property
    def on_panels(self) -> bool:
        return self.origin is not None

    def extent(self) -> tuple[range, range]:
        """Return the columns and rows that an effect may light: on the panels, all of them."""
        if self.origin is None:
            return range(self.board.columns * self.per_side), range(self.board.rows * self.per_side)
        left, bottom = self.origin
        return range(-left, WIDTH - left), range(-bottom, HEIGHT - bottom)

    def has(self, led: Led) -> bool:
        columns, rows = self.extent()
        return led[0] in columns and led[1] in rows

    def leds(self) -> list[Led]:
        return [led for square in self.board.squares for led in self.under(self.board.cell(square))]

    def under(self, cell: tuple[int, int]) -> list[Led]:
        """Return the LEDs under a square or a home pad."""
        n, (column, row) = self.per_side, cell
        return list(product(range(column * n, column * n + n), range(row * n, row * n + n)))

    def point(self, led: Led) -> Point:
        """Return where an LED lies, in squares from the centre of square 1."""
        n = self.per_side
        return (led[0] - (n - 1) / 2) / n, (led[1] - (n - 1) / 2) / n

    def nearest(self, point: Point) -> Led:
        n = self.per_side
        return round(point[0] * n + (n - 1) / 2), round(point[1] * n + (n - 1) / 2)

    def square_over(self, led: Led) -> int | None:
        return self.board.square_at(led[0] // self.per_side, led[1] // self.per_side)

    def filled(self, squares: Mapping[int, Colour]) -> Lit:
        """Return the light that fills each of these squares with its colour."""
        cell = self.board.cell
        return {led: colour for at, colour in squares.items() for led in self.under(cell(at))}

    def on_pads(self, pads: Mapping[Pawn, Colour]) -> Lit:
        return {
            led: colour for pawn, colour in pads.items() for led in self.under(pad_centre(pawn))
        }


class Frame(NamedTuple):
    """The colour of each light at one moment. Whatever is left out is dark."""

    grid: LedGrid
    lit: Lit
    button: Colour
    brightness: int  # per cent
    led_type: LedType | None = None
    wiring: Wiring = USUAL_WIRING  # of the panels, if the grid lies on them

    @property
    def squares(self) -> dict[int, Colour]:
        """The brightest colour on each lit square, for what cannot show single LEDs."""
        by_brightness = sorted(self.lit.items(), key=lambda item: sum(item[1]))
        return {at: colour for led, colour in by_brightness if (at := self.grid.square_over(led))}

    @property
    def pads(self) -> dict[Pawn, Colour]:
        leds = {pawn: self.grid.under(pad_centre(pawn))[0] for pawn in PAWNS}
        return {pawn: self.lit[led] for pawn, led in leds.items() if led in self.lit}
