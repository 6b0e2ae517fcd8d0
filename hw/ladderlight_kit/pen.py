"""Shapes and text on a reportlab canvas, each in one call."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle
from pathlib import Path
from typing import Any, BinaryIO

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from ladderlight.art.shapes import Point

from . import fonts
from .geometry import Rect
from .inks import NAVY, WHITE, Ink

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_ROUND = 1
_CAPITALS = 0.68  # their height, as a share of a font's size


def new_canvas(file: BinaryIO, size: Point) -> Any:
    """Start a PDF. It holds no date, so that the same drawing gives the same bytes."""
    rl_config.useA85 = False  # spelling the PDF in ASCII is slow, and makes it larger
    font = fonts.registered(fonts.ROUNDED)  # reportlab's default would not be embedded
    return Canvas(file, pagesize=size, invariant=True, initialFontName=font)


@dataclass(frozen=True)
class Pen:
    """Draws on a canvas. A shape takes a fill, an edge, and the width of that edge."""

    canvas: Any
    colouring: bool = False  # dark lines and white insides, for crayons
    backlit: bool = True  # or else no LED has to shine through the print

    def rect(
        self,
        box: Rect,
        fill: Ink | None = None,
        edge: Ink | None = None,
        width: float = 0,
        radius: float = 0,
    ) -> None:
        paint = self._paint(fill, edge, width)
        if radius:
            self.canvas.drawPath(self._rounded(box, radius), **paint)
        else:
            self.canvas.rect(box.left, box.bottom, box.width, box.height, **paint)

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: Ink | None = None,
        edge: Ink | None = None,
        width: float = 0,
    ) -> None:
        self.rect(Rect.around(centre, 2 * radius, 2 * radius), fill, edge, width, radius)

    def polygon(
        self, points: Sequence[Point], fill: Ink | None, edge: Ink | None = None, width: float = 0
    ) -> None:
        self.polygons([points], fill, edge, width)

    def polygons(
        self, shapes: Sequence[Sequence[Point]], fill: Ink | None, edge: Ink | None, width: float
    ) -> None:
        self.canvas.drawPath(self._path(shapes, closed=True), **self._paint(fill, edge, width))

    def line(self, points: Sequence[Point], ink: Ink, width: float) -> None:
        self.lines([points], ink, width)

    def lines(self, lines: Iterable[Sequence[Point]], ink: Ink, width: float) -> None:
        self._stroke(lines, NAVY if self.colouring else ink, width)

    def bands(self, lines: Iterable[Sequence[Point]], ink: Ink, width: float) -> None:
        """Stroke lines so wide that they count as a fill, and stay white for colouring in."""
        self._stroke(lines, WHITE if self.colouring else ink, width)

    def dashes(self, points: Sequence[Point], ink: Ink, width: float) -> None:
        with self.transformed():
            self.canvas.setDash(5 * width, 5 * width)
            self.line(points, ink, width)

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        ink: Ink = NAVY,
        font: Path = fonts.PLAIN,
        align: float = LEFT,
    ) -> None:
        """Write one line, with the middle of its capitals level with `at`."""
        font = fonts.font_for(text, font)
        self.canvas.setFillColorRGB(*_shares(NAVY if self.colouring else ink))
        self.canvas.setFont(fonts.registered(font), size)
        self.canvas.drawString(*_origin(at, text, size, font, align), text)

    def multicolour_text(
        self, at: Point, text: str, size: float, inks: Sequence[Ink], font: Path, align: float
    ) -> None:
        """Write like `text`, with the letters taking the inks in turn."""
        letters = self.canvas.beginText(*_origin(at, text, size, font, align))
        letters.setFont(fonts.registered(font), size)
        for letter, ink in zip(text, cycle(inks)):
            letters.setFillColorRGB(*_shares(NAVY if self.colouring else ink))
            letters.textOut(letter)
        self.canvas.drawText(letters)

    def veil(self, centre: Point, radius: float, opacity: float) -> None:
        """Lay a translucent white disc over what is drawn, for an LED to shine through."""
        if not self.backlit:
            return
        with self.transformed():
            self.canvas.setFillColorRGB(*_shares(WHITE), alpha=round(opacity, 2))
            self.canvas.circle(*centre, radius, stroke=0, fill=1)

    @contextmanager
    def transformed(
        self, origin: Point = (0, 0), scale: float = 1, rotation: float = 0
    ) -> Iterator[None]:
        """Draw with another origin, scale and rotation (in degrees) inside the block."""
        self.canvas.saveState()
        self.canvas.translate(*origin)
        self.canvas.scale(scale, scale)
        self.canvas.rotate(rotation)
        yield
        self.canvas.restoreState()

    @contextmanager
    def fitted(self, box: Rect, room: Rect, share: float = 1) -> Iterator[float]:
        """Draw `box` in the middle of `room`, filling this share of it. Yields the scale."""
        scale = min(room.width / box.width, room.height / box.height) * share
        (x, y), (dx, dy) = room.centre, box.scaled(scale).centre
        with self.transformed((x - dx, y - dy), scale):
            yield scale

    @contextmanager
    def clipped(self, box: Rect, radius: float = 0) -> Iterator[None]:
        """Draw only inside the rectangle, inside the block."""
        with self.transformed():
            self.canvas.clipPath(self._rounded(box, radius), stroke=0)
            yield

    def _stroke(self, lines: Iterable[Sequence[Point]], ink: Ink, width: float) -> None:
        self._outline(ink, width)
        self.canvas.drawPath(self._path(lines, closed=False), stroke=1, fill=0)

    def _paint(self, fill: Ink | None, edge: Ink | None, width: float) -> dict[str, bool]:
        if fill:
            self.canvas.setFillColorRGB(*_shares(WHITE if self.colouring else fill))
        if edge:
            self._outline(NAVY if self.colouring else edge, width)
        return {"fill": bool(fill), "stroke": bool(edge)}

    def _outline(self, ink: Ink, width: float) -> None:
        self.canvas.setStrokeColorRGB(*_shares(ink))
        self.canvas.setLineWidth(width)
        self.canvas.setLineCap(_ROUND)
        self.canvas.setLineJoin(_ROUND)

    def _path(self, lines: Iterable[Sequence[Point]], *, closed: bool) -> Any:
        path = self.canvas.beginPath()
        for first, *rest in lines:
            path.moveTo(*first)
            for point in rest:
                path.lineTo(*point)
            if closed:
                path.close()
        return path

    def _rounded(self, box: Rect, radius: float) -> Any:
        path = self.canvas.beginPath()
        path.roundRect(box.left, box.bottom, box.width, box.height, radius)
        return path


def _origin(at: Point, text: str, size: float, font: Path, align: float) -> Point:
    return at[0] - align * fonts.text_width(text, font, size), at[1] - size * _CAPITALS / 2


@lru_cache(maxsize=256)
def _shares(ink: Ink) -> tuple[float, ...]:
    return tuple(round(part / 255, 3) for part in ink)
