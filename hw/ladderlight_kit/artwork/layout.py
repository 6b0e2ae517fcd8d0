"""Where the parts of the artwork lie."""

from dataclasses import dataclass
from functools import cached_property

from ladderlight.art.themes import Theme
from ladderlight.rules.board import Board
from ladderlight.rules.players import PAWNS
from ladderlight.show.panels import HEIGHT, WIDTH, fit

from ..geometry import Rect

BORDER = 0.32
LIT_RADIUS = 0.3  # the radius that an LED lights best: 10 mm on the reference build
LED_PITCH = 10  # between a panel's LEDs, in millimetres
PANELS_AREA = Rect(0, 0, WIDTH * LED_PITCH, HEIGHT * LED_PITCH)
_BANNER = 1.0
_MEADOW = 0.8  # below the home pads, where the animals stand
_TITLE_COLUMNS = 3


def led_cells(columns: int, rows: int, *, home_pads: bool) -> Rect:
    """Return the area of the squares and the home pads. Six pads make a narrow board wider."""
    if not home_pads:
        return Rect(-0.5, -0.5, columns - 0.5, rows - 0.5)
    return Rect(-0.5, -1.5, max(columns, len(PAWNS)) - 0.5, rows - 0.5)


def panel_pitch(board: Board) -> int:
    """Return a square's side on the panels, in millimetres."""
    return fit(board).per_side * LED_PITCH


def has_large_numbers(board: Board) -> bool:
    """Say whether each number fills the foot of its square, as on a beginner's board."""
    return board.rows <= 2


def has_returns(board: Board) -> bool:
    """Say whether the way leads back across the board from each row's end."""
    return not board.winding and board.rows > 1 and board.columns > 1


@dataclass(frozen=True)
class ArtworkLayout:
    """The areas of one board's artwork."""

    board: Board
    home_pads: bool
    with_animals: bool = True  # waiting by the home pads
    theme: Theme = Theme.CHUTES
    on_panels: bool = False  # with LEDs all over each square, and all round the board

    @property
    def cells(self) -> Rect:
        """The area that has LEDs under it."""
        return led_cells(self.board.columns, self.board.rows, home_pads=self.home_pads)

    @property
    def title(self) -> Rect:
        """The title's area: beside the home pads if there is room, else a banner at the top."""
        cells, columns = self.cells, self.board.columns
        if self.home_pads and columns >= len(PAWNS) + _TITLE_COLUMNS:
            return Rect(len(PAWNS) - 0.45, cells.bottom - 0.2, cells.right - 0.05, -0.6)
        return Rect(cells.left, cells.top, cells.right, cells.top + _BANNER)

    @cached_property
    def inside(self) -> Rect:
        """All but the border."""
        cells = self.cells
        bottom = cells.bottom - _MEADOW * self.home_pads
        return Rect(cells.left, bottom, cells.right, max(cells.top, self.title.top))

    @cached_property
    def whole(self) -> Rect:
        """All of the artwork, with its border. On the panels, it is just as large as they are."""
        if not self.on_panels:
            return self.inside.grown(BORDER)
        per_side, (left, bottom) = fit(self.board)
        x, y = left + per_side / 2, bottom + per_side / 2
        return Rect(-x, -y, WIDTH - x, HEIGHT - y).scaled(1 / per_side)

    @property
    def inked(self) -> Rect:
        """All that has ink on it. The panels' corner marks lie outside the artwork."""
        return self.whole.grown(1 if self.on_panels else 0.02)
