"""The editor's picture of a board. The printed artwork is too slow to follow a mouse."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import pi, sin

import pygame
from pygame import Rect, Vector2

from ladderlight.rules.board import Board, Jump
from ladderlight_kit import inks

from ..game import sprites
from ..game.layout import inset, part
from ..game.widgets import MIST, Picture, Plate, Widget

Pixel = tuple[int, int]
_Draw = Callable[[pygame.Surface, Vector2, Vector2, int], None]

_OVERSAMPLING = 2
_MOST_STRETCH = 1.5  # of a square, so that small ones are easier to hit
_SMALLEST_NUMBERED = 24, 16  # a square's width and height


class Sheet:
    """A board laid out in a room: where its squares are, and the widgets that show it."""

    def __init__(self, board: Board, room: Rect) -> None:
        width, height = room.width // board.columns, room.height // board.rows
        self._size = (
            max(min(width, int(height * _MOST_STRETCH)), 1),
            max(min(height, int(width * _MOST_STRETCH)), 1),
        )
        self._board = board
        self.box = Rect(0, 0, self._size[0] * board.columns, self._size[1] * board.rows)
        self.box.center = room.center

    def square_at(self, at: Pixel) -> int | None:
        across, up = at[0] - self.box.left, self.box.bottom - 1 - at[1]
        return self._board.square_at(across // self._size[0], up // self._size[1])

    def place(self, square: int) -> Rect:
        (column, row), (width, height) = self._board.cell(square), self._size
        return Rect(
            self.box.left + column * width, self.box.bottom - (row + 1) * height, *self._size
        )

    def widgets(self, jumps: tuple[Jump, ...], marked: tuple[int, ...]) -> list[Widget]:
        """Return the squares, with some marked, these jumps, and on top the numbers."""
        bare = Board("", self._board.columns, self._board.rows, winding=self._board.winding)
        widgets: list[Widget] = [
            Plate(self.box.inflate(6, 6), inks.NAVY, 3),
            _Squares(self.box, bare),
            *(Plate(self.place(square), inks.GOLD, 2) for square in marked),
        ]
        for jump in jumps:
            start, end = map(self.place, jump)
            box = start.union(end)
            first, second = (_tip(each.move(-box.left, -box.top)) for each in (start, end))
            widgets.append(_Jump(box, first, second, min(self._size), jump.is_ladder))
        return [*widgets, _Numbers(self.box, bare)]


def _tip(square: Rect) -> Pixel:
    """Return where a jump meets a square: clear of its number."""
    return part(square, 0.2, 0.3, 1, 1).center


@dataclass(frozen=True)
class _Squares(Picture):
    board: Board

    def sprite(self) -> pygame.Surface:
        return _squares(self.board, self.box.size)


@dataclass(frozen=True)
class _Numbers(Picture):
    board: Board

    def sprite(self) -> pygame.Surface:
        return _numbers(self.board, self.box.size)


@dataclass(frozen=True)
class _Jump(Picture):
    start: Pixel
    end: Pixel
    side: int  # of a square
    is_ladder: bool

    def sprite(self) -> pygame.Surface:
        draw = _ladder if self.is_ladder else _chute
        return _smoothed(draw, self.box.size, self.start, self.end, self.side)


@lru_cache(maxsize=2)
def _squares(board: Board, size: Pixel) -> pygame.Surface:
    surface, sheet = pygame.Surface(size), Sheet(board, Rect((0, 0), size))
    for square in board.squares:
        surface.fill(inks.WHITE if sum(board.cell(square)) % 2 else MIST, sheet.place(square))
    surface.fill(inks.pale(inks.GREEN, 0.6), sheet.place(board.last))
    return surface


@lru_cache(maxsize=2)
def _numbers(board: Board, size: Pixel) -> pygame.Surface:
    surface, sheet = pygame.Surface(size, pygame.SRCALPHA), Sheet(board, Rect((0, 0), size))
    first = sheet.place(1)
    if first.width >= _SMALLEST_NUMBERED[0] and first.height >= _SMALLEST_NUMBERED[1]:
        largest = max(min(first.size) // 3, 10)
        for square in board.squares:
            place = inset(sheet.place(square), first.width * 0.05)
            surface.blit(sprites.text(str(square), place.size, largest, inks.NAVY), place)
    return surface


@lru_cache(maxsize=256)
def _smoothed(draw: _Draw, size: Pixel, start: Pixel, end: Pixel, side: int) -> pygame.Surface:
    surface = pygame.Surface(Vector2(size) * _OVERSAMPLING, pygame.SRCALPHA)
    surface.fill((*inks.GREY, 0))
    draw(
        surface, Vector2(start) * _OVERSAMPLING, Vector2(end) * _OVERSAMPLING, side * _OVERSAMPLING
    )
    return pygame.transform.smoothscale(surface, size)


def _ladder(surface: pygame.Surface, start: Vector2, end: Vector2, side: int) -> None:
    aside, rungs = (end - start).rotate(90).normalize() * side * 0.17, start.distance_to(end) / side
    count = max(round(rungs * 3), 3)
    for rung in range(count):
        middle = start.lerp(end, (rung + 0.5) / count)
        _stroke(surface, inks.BROWN, [middle - aside, middle + aside], side * 0.06)
    for rail in (aside, -aside):
        _stroke(surface, inks.BROWN, [start + rail, end + rail], side * 0.08)
    _handles(surface, inks.BROWN, start, end, side)


def _chute(surface: pygame.Surface, start: Vector2, end: Vector2, side: int) -> None:
    aside = (end - start).rotate(90).normalize() * side * 0.16
    points = [start.lerp(end, n / 24) + aside * sin(n / 12 * pi) for n in range(25)]
    _stroke(surface, inks.dark(inks.RED), points, side * 0.3)
    _stroke(surface, inks.RED, points, side * 0.2)
    _handles(surface, inks.dark(inks.RED), start, end, side)


def _handles(
    surface: pygame.Surface, ink: inks.Ink, start: Vector2, end: Vector2, side: int
) -> None:
    """Draw what there is to take hold of: a dot at the start, and a ring at the end."""
    for tip in (start, end):
        pygame.draw.circle(surface, ink, tip, side * 0.19)
    pygame.draw.circle(surface, inks.WHITE, end, side * 0.11)


def _stroke(surface: pygame.Surface, ink: inks.Ink, points: list[Vector2], width: float) -> None:
    radius = max(width / 2, 1)
    for one, other in pairwise(points):
        aside = (other - one).rotate(90).normalize() * radius
        pygame.draw.polygon(surface, ink, [one + aside, other + aside, other - aside, one - aside])
    for point in points:
        pygame.draw.circle(surface, ink, point, radius)
