"""Words and numbers as pictures, as large as their place allows.

Letters are spaced by their ink, since the font's own spacing lets them touch in one bit.
"""

import re
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from PIL import Image

from ..text import Sayable
from .canvas import Box, Canvas
from .font import SMALL, Size, letter, spelled

CAPITAL = 7  # the height of the smallest capitals
LINE = 12  # the height of a line of them, with accents above and tails below

_SIZES = (
    *map(Size, (52, 41, 33, 28, 24, 21, 18, 16, 14)),
    Size(12, "Regular"), Size(10, "Regular"), SMALL,
)  # fmt: skip
_ELLIPSIS = "…"
_SPACES = re.compile(r"[^\S\xa0]+")  # but for the one that must not break
_BREAKS = re.compile(r" |(?<=[/-])")


class Block(NamedTuple):
    """Text as a picture, and what it suffered to fit."""

    picture: Image.Image
    is_split: bool = False  # a word runs over two lines
    is_shortened: bool = False


def write(canvas: Canvas, text: Sayable, box: Box) -> None:
    """Paint text in the middle of the box, as large as fits."""
    canvas.put(words(canvas, text, box.width, box.height), box)


def words(canvas: Canvas, text: Sayable, width: int, height: int) -> Image.Image:
    """Draw text as large as fits, and tell the canvas if it does not."""
    said = canvas.say(text)
    return _noted(canvas, said, block(said, width, height))


def small_line(canvas: Canvas, text: Sayable, width: int) -> Image.Image:
    """Draw one line in the smallest letters. It is LINE high, so that baselines agree."""
    said = canvas.say(text)
    whole = _SPACES.sub(" ", spelled(said)).strip()
    line = whole if _width(whole, SMALL) <= width else _with_ellipsis(whole, width)
    strip = Canvas(_width(line, SMALL), LINE)
    _set(strip, line, SMALL, LINE - 2)
    return _noted(canvas, said, Block(strip.image, is_shortened=line != whole))


def fits(text: str, width: int, height: int) -> bool:
    """Say whether text has room, with every word whole."""
    drawn = block(text, width, height)
    return not (drawn.is_split or drawn.is_shortened)


@lru_cache(maxsize=24)
def block(text: str, width: int, height: int) -> Block:
    """Draw text as large as fits, wrapped and centred. Text that cannot fit loses its middle."""
    paragraphs = [_SPACES.sub(" ", line).strip() for line in spelled(text).splitlines()]
    unbreakable = [word for paragraph in paragraphs for word in _BREAKS.split(paragraph)]
    for size in _SIZES:
        if size.em * 2 // 3 <= height and all(_width(word, size) <= width for word in unbreakable):
            lines = _wrapped(paragraphs, size, width)
            if _height(lines, size) <= height:
                return Block(_picture(lines, size))
    lines = _wrapped(paragraphs, SMALL, width)
    kept = _shortened(lines, width, height)
    picture = _picture(kept, SMALL)
    if picture.height > height:
        return Block(picture.crop((0, 0, picture.width, height)), is_shortened=True)
    return Block(picture, is_split=kept == lines, is_shortened=kept != lines)


def _noted(canvas: Canvas, text: str, drawn: Block) -> Image.Image:
    """Record text that did not fit. A child's long name may run over two lines."""
    has_name = any(name in text for _, name in canvas.say.names)
    if drawn.is_shortened or (drawn.is_split and not has_name):
        canvas.overflowing.append(text)
    return drawn.picture


def _wrapped(paragraphs: list[str], size: Size, width: int) -> list[str]:
    lines: list[str] = []
    for rest in paragraphs:
        while rest:
            lines.append(_first_line(rest, size, width))
            rest = rest.removeprefix(lines[-1]).lstrip(" ")
    return lines


def _first_line(text: str, size: Size, width: int) -> str:
    line = _start(text, size, width)
    if line == text or text[len(line)] == " ":
        return line
    return line[: max(map(line.rfind, " /-")) + 1].rstrip(" ") or line


def _start(text: str, size: Size, width: int) -> str:
    """Return as much of the text as fits the width."""
    for count, character in enumerate(text):
        width -= _advance(character, size)
        if count and width < -_gap(size):
            return text[:count]
    return text


def _shortened(lines: list[str], width: int, height: int) -> list[str]:
    """Drop lines from the middle. The end is kept, for a file's name and line stand there."""
    kept = lines
    for room in range(min(len(lines) - 1, height // CAPITAL + 1), 0, -1):
        if _height(kept, SMALL) <= height:
            break
        tail = room // 2
        *head, last = lines[: room - tail]
        kept = [*head, _with_ellipsis(last, width), *lines[len(lines) - tail :]]
    return kept


def _with_ellipsis(line: str, width: int) -> str:
    return _start(line, SMALL, width - _advance(_ELLIPSIS, SMALL)) + _ELLIPSIS


def _picture(lines: list[str], size: Size) -> Image.Image:
    canvas = Canvas(max((_width(line, size) for line in lines), default=0), _height(lines, size))
    for line, baseline in zip(lines, _baselines(lines, size), strict=True):
        _set(canvas, line, size, baseline)
    return canvas.image


def _set(canvas: Canvas, line: str, size: Size, baseline: int) -> None:
    x = (canvas.image.width - _width(line, size)) // 2
    for character in line:
        picture, ascent = letter(character, size)
        if picture.height:
            canvas.image.paste(picture, (x, baseline - ascent))
        x += _advance(character, size)


def _baselines(lines: list[str], size: Size) -> list[int]:
    """Space the lines evenly, and wider only where an accent would meet a tail."""
    pitch = _ascent("H", size) + _descent("g", size) + 1
    steps = (max(pitch, _descent(a, size) + _ascent(b, size)) for a, b in pairwise(lines))
    return list(accumulate(steps, initial=_ascent(lines[0], size))) if lines else []


def _height(lines: list[str], size: Size) -> int:
    return _baselines(lines, size)[-1] + _descent(lines[-1], size) if lines else 0


def _ascent(line: str, size: Size) -> int:
    return max(letter(character, size).ascent for character in line)


def _descent(line: str, size: Size) -> int:
    return max(0, *(letter(character, size).descent for character in line))


def _width(line: str, size: Size) -> int:
    return max(0, sum(_advance(character, size) for character in line) - _gap(size))


@lru_cache(maxsize=1024)  # fitting a text tries many sizes, whose letters need not all be kept
def _advance(character: str, size: Size) -> int:
    return letter(character, size).picture.width + _gap(size)


def _gap(size: Size) -> int:
    return 1 + size.em // 24
