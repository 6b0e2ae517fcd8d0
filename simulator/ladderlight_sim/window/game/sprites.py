"""Small pictures with smooth edges, each made once for its size: discs, figures and text."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from PIL import Image, ImageDraw, ImageFont

from ladderlight.art.shapes import EDGE_WIDTH, Figure, Role
from ladderlight.art.themes import Theme
from ladderlight.rules.board import Board
from ladderlight_kit import fonts
from ladderlight_kit.inks import Ink

from ..stage.stamps import Paint, paint, shrunk, surface_of

Size = tuple[int, int]
Coat = tuple[tuple[Role, Ink], ...]  # a role that has no ink is cut out

_OVERSAMPLING = 3
_SMALLEST_TYPE, _LINE_HEIGHT = 7, 1.2
_SPLITS_WORDS_AT = 9  # a type size below which a long word is better broken than shrunk
_WORD = re.compile(r" *[^ -]+-*| *-+")  # with the space before it; an unbreakable one is inside it


@lru_cache(maxsize=96)
def disc(side: int, ink: Ink) -> pygame.Surface:
    surface = pygame.Surface((side, side), pygame.SRCALPHA)
    surface.fill(ink)
    surface.blit(_white_disc(side), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@lru_cache(maxsize=48)
def _white_disc(side: int) -> pygame.Surface:
    mask = Image.new("L", (side * _OVERSAMPLING,) * 2)
    ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), fill=255)
    return _inked(mask.reduce(_OVERSAMPLING), (255, 255, 255))


@lru_cache(maxsize=96)
def figure(shapes: Figure, side: int, coat: Coat) -> pygame.Surface:
    inks, drawing = dict(coat), []
    for role, points, edged, width in shapes:
        drawing.append(Paint(inks.get(role, (0, 0, 0, 0)), points, width))
        if edged and Role.INK in inks:
            drawing.append(Paint(inks[Role.INK], (*points, points[0]), EDGE_WIDTH))
    return paint(shrunk(drawing, 0.94), side)


@lru_cache(maxsize=16)
def board(shown: Board, theme: Theme, room: Size) -> pygame.Surface:
    """Return the printed board, as large as fits the room."""
    from ladderlight_kit.artwork.picture import board_picture, picture_size  # after the opening

    width, height = picture_size(shown, home_pads=False)
    side = min(room[0] / width, room[1] / height)
    image = board_picture(
        shown, pixels_per_square=int(side * 2) + 1, home_pads=False, theme=theme
    ).image
    image.thumbnail(room, Image.Resampling.LANCZOS)
    return surface_of(image)


class Typeset(NamedTuple):
    """Lines of text in one font."""

    font: ImageFont.FreeTypeFont
    lines: list[str]

    @property
    def step(self) -> int:
        return round(self.font.size * _LINE_HEIGHT)

    @property
    def size(self) -> Size:
        width = max(_length(line, self.font) for line in self.lines)
        return int(width) + 1, self.step * len(self.lines)

    def fits(self, room: Size) -> bool:
        return all(needed <= there for needed, there in zip(self.size, room, strict=True))


def typeset(words: str, room: Size, largest: float) -> Typeset:
    """Set text in the largest type that fits the room, on as many lines as that takes."""
    paragraphs = [_WORD.findall(line) for line in words.split("\n")]
    paragraphs = [[fonts.drawable(re.sub(r"\s", " ", word)) for word in p] for p in paragraphs]
    face = fonts.title_font("".join(map("".join, paragraphs)))
    size = max(int(min(largest, room[1] / _LINE_HEIGHT)), _SMALLEST_TYPE)
    while True:
        font = _font(face, size)
        block = Typeset(font, [line for p in paragraphs for line in _wrapped(p, font, room[0])])
        if block.fits(room) or size <= _SMALLEST_TYPE:
            return block
        size = int(size * 0.93)


@lru_cache(maxsize=256)
def text(words: str, room: Size, largest: int, ink: Ink, is_left: bool = False) -> pygame.Surface:
    block = typeset(words, room, largest)
    mask = Image.new("L", (min(block.size[0], room[0]), min(block.size[1], room[1])))
    x, anchor = (0, "ls") if is_left else (mask.width / 2, "ms")
    for number, line in enumerate(block.lines):
        baseline = block.step * number + block.font.size * 0.95
        ImageDraw.Draw(mask).text((x, baseline), line, 255, block.font, anchor)
    return _inked(mask, ink)


def _wrapped(words: list[str], font: ImageFont.FreeTypeFont, width: int) -> list[str]:
    lines = [""]
    for word in words:
        is_split = font.size <= _SPLITS_WORDS_AT and _length(word.lstrip(), font) >= width
        for piece in word if is_split else [word]:
            if not lines[-1] or _length(lines[-1] + piece, font) < width:
                lines[-1] += piece
            else:
                lines.append(piece.lstrip())
    return lines


@lru_cache(maxsize=1024)  # a line is measured to wrap it, to fit it and to paint it
def _length(line: str, font: ImageFont.FreeTypeFont) -> float:
    return font.getlength(line)


@lru_cache(maxsize=64)
def _font(face: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face, size, layout_engine=ImageFont.Layout.BASIC)


def _inked(mask: Image.Image, ink: Ink) -> pygame.Surface:
    image = Image.new("RGBA", mask.size, ink)
    image.putalpha(mask)
    return surface_of(image)
