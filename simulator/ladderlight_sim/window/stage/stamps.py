"""Turns drawings into smooth sprites, and sprites into stamps of any size and tilt."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from math import dist, hypot
from typing import NamedTuple

import pygame
from PIL import Image, ImageDraw

from ladderlight.art.animals import animal, robot
from ladderlight.art.shapes import EDGE_WIDTH, Point, Points, Role
from ladderlight.rules.players import Player
from ladderlight_kit.inks import NAVY, WHITE, Ink, coat

_UNSEEN_BEND = 0.35  # in the pixels of the large painting
_RIM = 0.045  # like a sticker's, so that an animal stands out from a ladder or another animal


class Paint(NamedTuple):
    """A polygon in the unit square; or, given a width, a line. Its ink may have an alpha."""

    ink: Ink | tuple[int, int, int, int]
    points: Points
    width: float = 0


Drawing = tuple[Paint, ...]  # to be painted in order


class Stamp(NamedTuple):
    """A sprite, and the pixel of its top left corner."""

    sprite: pygame.Surface
    corner: tuple[int, int]

    @classmethod
    def around(cls, sprite: pygame.Surface, centre: Point) -> "Stamp":
        """Place a sprite as it is, by its centre."""
        x, y = centre
        return cls(sprite, (round(x - sprite.width / 2), round(y - sprite.height / 2)))

    @property
    def rect(self) -> pygame.Rect:
        return pygame.Rect(self.corner, self.sprite.size)


@lru_cache(maxsize=64)
def animal_sprite(player: Player, size: int, rim: Ink = WHITE) -> pygame.Surface:
    """Return a player's animal, or the robot in that animal's colours, `size` pixels square."""
    return paint(_animal_drawing(player, rim), size)


def outlined(points: Points, fill: Ink, edge: Ink, width: float) -> Drawing:
    """Return a polygon with a line round it."""
    return Paint(fill, points), Paint(edge, (*points, points[0]), width)


def shrunk(drawing: Iterable[Paint], scale: float) -> Drawing:
    """Scale a drawing about the middle of the unit square."""
    margin = (1 - scale) / 2
    return tuple(
        Paint(
            ink, tuple((margin + x * scale, margin + y * scale) for x, y in points), width * scale
        )
        for ink, points, width in drawing
    )


def paint(drawing: Iterable[Paint], size: int) -> pygame.Surface:
    """Paint a drawing large and reduce it, since Pillow's own edges are jagged."""
    times = 4 if size < 100 else 3 if size < 250 else 2
    large = max(size, 1) * times
    image = Image.new("RGBa", (large, large))  # premultiplied, or `reduce` would convert it all
    pen = ImageDraw.Draw(image)
    for plain_ink, points, width in drawing:
        ink, pixels = _premultiplied(*plain_ink), _pixels(points, large)
        if not width:
            pen.polygon(pixels, ink)
            continue
        reach = max(width * large, times) / 2
        for (x, y), (to_x, to_y) in pairwise(pixels):  # Pillow's own wide lines waver by a pixel
            if gap := hypot(to_x - x, to_y - y):
                dx, dy = reach * (to_y - y) / gap, reach * (x - to_x) / gap
                ahead = to_x + dx, to_y + dy, to_x - dx, to_y - dy
                pen.polygon((x + dx, y + dy, *ahead, x - dx, y - dy), ink)
        radius = reach - 0.5
        for x, y in pixels:
            pen.ellipse((x - radius, y - radius, x + radius, y + radius), ink)
    return surface_of(image.reduce(times))


def surface_of(image: Image.Image) -> pygame.Surface:
    """Convert to the canvas's own order of bytes, which blits many times faster than others."""
    pixels = image.convert("RGBA").tobytes("raw", "BGRA")
    return pygame.image.frombytes(pixels, image.size, "BGRA")


def _premultiplied(red: int, green: int, blue: int, alpha: int = 255) -> tuple[int, ...]:
    return *(round(level * alpha / 255) for level in (red, green, blue)), alpha


@lru_cache(maxsize=32)  # an outline is painted four times
def _pixels(points: Points, side: int) -> list[Point]:
    """Scale a line to pixels, less the points that bend it too little to be seen."""
    pixels = [(x * side, y * side) for x, y in points]
    kept = pixels[:1]
    for point, following in pairwise(pixels[1:]):
        chord = dist(kept[-1], following)
        detour = dist(kept[-1], point) + dist(point, following) - chord
        if detour * (chord + detour) / 2 > _UNSEEN_BEND**2:  # about the square of its height
            kept.append(point)
    return kept + pixels[1:][-1:]


def stamp(
    sprite: pygame.Surface, centre: Point, size: Point, tilt: float = 0, *, mirrored: bool = False
) -> Stamp:
    """Place a sprite. All is in pixels, but `tilt`, which is in degrees anticlockwise."""
    width, height = max(round(size[0]), 1), max(round(size[1]), 1)
    return Stamp.around(_transformed(sprite, (width, height), round(tilt), mirrored), centre)


@lru_cache(maxsize=64)  # a stamp that has not changed keeps its sprite, and is not drawn again
def _transformed(
    sprite: pygame.Surface, size: tuple[int, int], tilt: int, mirrored: bool
) -> pygame.Surface:
    if tilt:  # turned at twice the size, which keeps it sharp
        doubled = pygame.transform.smoothscale(sprite, (2 * size[0], 2 * size[1]))
        return pygame.transform.rotozoom(pygame.transform.flip(doubled, mirrored, False), tilt, 0.5)
    if size != sprite.size:
        sprite = pygame.transform.smoothscale(sprite, size)
    return pygame.transform.flip(sprite, True, False) if mirrored else sprite


@cache
def _animal_drawing(player: Player, rim: Ink) -> Drawing:
    figure, inks = robot() if player.robot else animal(player.pawn), coat(player.pawn)
    outlines = [(*shape.points, shape.points[0]) for shape in figure if shape.edged]
    edges = (NAVY, 2 * _RIM + 2 * EDGE_WIDTH), (rim, 2 * _RIM + EDGE_WIDTH)
    drawing = [Paint(ink, outline, width) for ink, width in edges for outline in outlines]
    for role, points, edged, width in figure:
        if edged:
            drawing += outlined(points, inks[role], inks[Role.INK], 1.25 * EDGE_WIDTH)
        else:
            drawing.append(Paint(inks[role], points, width))
    return shrunk(drawing, 1 / (1 + 2 * _RIM + EDGE_WIDTH))
