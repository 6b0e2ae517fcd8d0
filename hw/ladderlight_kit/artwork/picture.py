"""The printed artwork as pixels, for the simulator's window."""

from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO

import pypdfium2
from PIL import Image

from ladderlight.art.shapes import Point
from ladderlight.art.themes import Theme
from ladderlight.rules.board import Board
from ladderlight.rules.players import Pawn, pad_centre

from ..pen import Pen, new_canvas
from .board import draw_board
from .layout import ArtworkLayout

_POINTS_A_SQUARE = 100


@dataclass(frozen=True)
class BoardPicture:
    """The artwork as an image, and the pixel over each LED."""

    image: Image.Image
    layout: ArtworkLayout

    def square_centre(self, square: int) -> Point:
        return self._pixel(self.layout.board.cell(square))

    def pad_centre(self, pawn: Pawn) -> Point:
        return self._pixel(pad_centre(pawn))

    def _pixel(self, point: Point) -> Point:
        whole = self.layout.whole
        across, down = (point[0] - whole.left) / whole.width, (whole.top - point[1]) / whole.height
        return across * self.image.width, down * self.image.height


def picture_size(board: Board, *, home_pads: bool) -> tuple[float, float]:
    """Return the artwork's width and height, in squares."""
    whole = ArtworkLayout(board, home_pads).whole
    return whole.width, whole.height


def board_picture(
    board: Board,
    *,
    pixels_per_square: int,
    home_pads: bool,
    with_animals: bool = True,
    theme: Theme = Theme.CHUTES,
) -> BoardPicture:
    """Render the artwork through a PDF, so that it is just what the kit prints."""
    layout = ArtworkLayout(board, home_pads, with_animals, theme)
    with closing(pypdfium2.PdfDocument(_pdf(layout))) as document:
        scale = pixels_per_square / _POINTS_A_SQUARE
        return BoardPicture(document[0].render(scale=scale, rev_byteorder=True).to_pil(), layout)


@lru_cache(maxsize=12)  # a window that is resized draws its board, or a page of them, again
def _pdf(layout: ArtworkLayout) -> bytes:
    file, whole = BytesIO(), layout.whole
    pen = Pen(new_canvas(file, (whole.width * _POINTS_A_SQUARE, whole.height * _POINTS_A_SQUARE)))
    pen.canvas.setPageCompression(0)  # it is read back at once
    with pen.transformed(scale=_POINTS_A_SQUARE), pen.transformed((-whole.left, -whole.bottom)):
        draw_board(pen, layout)
    pen.canvas.save()
    return file.getvalue()
