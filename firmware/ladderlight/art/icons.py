"""The icons of the parents' menu, and the props beside the animals: a flag, a cup, arrows.

Each is a `shapes.Figure` of two roles: BODY is the thing itself, and INK is cut out of it.
"""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import cache

from .shapes import Figure, Role, Shape, arc, line, oval, pair, part, patch, path, polar, symmetric

BODY, INK = Role.BODY, Role.INK


class Icon(StrEnum):
    """A picture for an entry of the parents' menu."""

    BACK = auto()
    UNDO = auto()
    NEW_GAME = auto()
    BRING_BACK = auto()
    TAKE_OUT = auto()
    JOIN = auto()
    VOLUME = auto()
    PACE = auto()
    BRIGHTNESS = auto()
    COUNTING = auto()
    SUMS = auto()
    BOARD = auto()
    SIX = auto()
    PLAY_ON = auto()
    THEME = auto()
    LANGUAGE = auto()
    LIGHT_TEST = auto()
    CHECK = auto()
    POWER = auto()

    def figure(self) -> Figure:
        return _figure(self)


@cache
def _figure(icon: Icon) -> Figure:
    return _FIGURES[icon]()


def star() -> Figure:
    return (patch(BODY, tuple(polar(tip / 10, 23 if tip % 2 else 52) for tip in range(10))),)


def heart() -> Figure:
    """A heart, for an animal that has been picked."""
    return (patch(BODY, symmetric(path("50,27 ~40,0 ~2,4 2,36 ~2,60 ~30,78 50,95"))),)


def moon() -> Figure:
    """A crescent moon, for switching off."""
    return patch(BODY, oval(50, 50, 48)), patch(INK, oval(72, 34, 38))


def flag() -> Figure:
    """A chequered flag, for the last square."""
    checks = ((x, y) for x in range(4) for y in range(3) if (x + y) % 2)
    corners = (0, 0), (1, 0), (1, 1), (0, 1)
    squares = (
        tuple((100 / 6 * (1.2 + x + dx), 100 / 6 * (0.4 + y + dy)) for dx, dy in corners)
        for x, y in checks
    )
    return (
        _solid("7,3.4 90,3.4 90,59.9 16.6,59.9 16.6,99.9 7,99.9"),
        *(patch(INK, square) for square in squares),
    )


def cup() -> Figure:
    bowl = "22,4 22,28 ~22,56 44,62 44,74 ~44,82 32,84"
    return (
        *pair(_stroke("22,15 6,15 ~6,42 30,46", 7)),
        patch(BODY, symmetric(path(bowl))),
        part(BODY, symmetric(path("25,87 25,99"))),
        patch(INK, tuple((32 + 36 * x, 12 + 36 * y) for x, y in star()[0].points)),
    )


def play() -> Figure:
    """The triangle that means "play"."""
    triangle = "20,12 86,50 20,88 20,12"
    return _solid(triangle), _stroke(triangle, 16)


def again() -> Figure:
    """An arrow that runs clockwise round a circle."""
    return line(arc(0.24, 1.0, 35), 13, BODY), _solid("50,-3 80,17 50,37")


def house() -> Figure:
    """A house, for a pawn that is still at home."""
    walls = patch(BODY, symmetric(path("50,0 2,53 16,53 16,92")))
    return walls, _solid("39,62 61,62 61,99 39,99", INK)


def raised_hand() -> Figure:
    """An open palm, held up as a grown-up does to say "stop"."""
    fingers = "34,17 36,58", "51,8 51,58", "68,13 66,58", "84,28 80,62", "10,52 32,80"
    palm = _solid("30,52 86,54 86,68 ~85,99 58,99 ~38,99 28,83")
    return palm, *(_stroke(finger, 12) for finger in fingers)


def turn_back() -> Figure:
    """An arrow that turns back to the left."""
    return _stroke("30,32 62,32 ~96,32 ~96,86 62,86 22,86", 15), _solid("0,32 36,4 36,60")


def onwards() -> Figure:
    return (_solid("0,35 48,35 48,8 99,50 48,92 48,65 0,65"),)


def upwards() -> Figure:
    return (patch(BODY, tuple((100 * y, 100 - 100 * x) for x, y in onwards()[0].points)),)


def ladder() -> Figure:
    """An upright ladder, in the left half of the square."""
    rungs = (line(((8, y), (42, y)), 4.6, BODY) for y in (10.15, 28.9, 47.65, 66.4, 85.15))
    return _stroke("7.8,3 7.8,97", 6.2), _stroke("42.2,3 42.2,97", 6.2), *rungs


def chute() -> Figure:
    """A playground slide, from the top left to the bottom right."""
    legs = _stroke("5.4,36 5.4,98", 4.6), _stroke("33.6,52 33.6,98", 4.6)
    braces = _stroke("6,54 33,76 6,97", 2.4)
    return *legs, braces, _stroke("4,36 14,36 ~44,36 ~42,94 80,94 95,93", 9)


def snake() -> Figure:
    """A smiling, spotted snake, with its head at the top left and its tail at the bottom right."""
    body = _stroke("17,30 ~0,72 22,74 ~33,75 39,64 ~56,40 59,68 ~60,92 76,92", 14)
    tail = _solid("75,85 ~92,87 99,76 ~100,99 75,99")
    spots = ((11, 52), (14, 70), (32, 71), (46, 57), (59, 70), (66, 89))
    eyes = (
        shape
        for x in (9, 25)
        for shape in (patch(BODY, oval(x, 11, 7.5)), patch(INK, oval(x + 0.5, 11.5, 3.4)))
    )
    return (
        body,
        tail,
        *(patch(INK, oval(x, y, 2.6)) for x, y in spots),
        patch(BODY, oval(17, 25, 17, 14)),
        *eyes,
        _stroke("7,25 ~17,37 27,25", 3, INK),
    )


def dial() -> Figure:
    """The spinner's rim, in light and dark bands as on a toy."""
    bands = (arc(n / 6 - 1 / 24, n / 6 + 1 / 24, 47) for n in range(6))
    wedges = (patch(INK, ((50, 50), *band)) for band in bands)
    return patch(BODY, oval(50, 50, 50)), *wedges, *_ring(50, 50, 39, 2.6)


def _back() -> Figure:
    return (_stroke("92,50 10,50", 15), _stroke("42,16 8,50 42,84", 15))


def _bring_back() -> Figure:
    return *again(), patch(BODY, oval(50, 52, 11))


def _take_out() -> Figure:
    body = _solid("2,96 ~2,56 32,56 ~62,56 62,96")
    return patch(BODY, oval(32, 28, 20)), body, _stroke("70,48 93,48", 14)


def _join() -> Figure:
    return *_take_out(), _stroke("81.5,36 81.5,60", 14)


def _sums() -> Figure:
    return _stroke("12,50 88,50", 18), _stroke("50,12 50,88", 18)


def _six() -> Figure:
    pips = (patch(INK, oval(x, y, 10)) for x in (30, 70) for y in (23, 50, 77))
    return _solid("2,2 98,2 98,98 2,98"), *pips


def _theme() -> Figure:
    body = _stroke("62,18 ~8,10 ~8,50 50,52 ~96,54 ~90,94 14,88", 14)
    return body, patch(BODY, oval(72, 19, 20, 15)), patch(INK, oval(75, 15, 5))


def _language() -> Figure:
    dots = (patch(INK, oval(x, 40, 7.5)) for x in (27, 50, 73))
    return patch(BODY, oval(50, 40, 48, 36)), _solid("18,60 48,70 10,98"), *dots


def _volume() -> Figure:
    waves = (
        line(arc(0.25 - turn, 0.25 + turn, far), 8, BODY) for far, turn in ((21, 0.12), (43, 0.13))
    )
    return _solid("2,34 22,34 50,10 50,90 22,66 2,66"), *waves


def _pace() -> Figure:
    return _solid("3,14 50,50 3,86"), _solid("50,14 98,50 50,86")


def _brightness() -> Figure:
    return patch(BODY, oval(50, 50, 22)), *_rays(8, 35, 46, 8)


def _counting() -> Figure:
    hops = _stroke("14,56 ~32,0 50,56 ~68,0 86,56", 7)
    return hops, patch(BODY, oval(14, 78, 14)), patch(BODY, oval(50, 78, 14)), *_ring(86, 78, 14, 5)


def _board() -> Figure:
    corners = (7, 36), (36, 7), (36, 65), (65, 36)
    holes = (((x, y), (x + 28, y), (x + 28, y + 28), (x, y + 28)) for x, y in corners)
    return _solid("0,0 99.9,0 99.9,99.9 0,99.9"), *(patch(INK, hole) for hole in holes)


def _light_test() -> Figure:
    glass = patch(BODY, symmetric(path("50,2 ~30,2 ~18,16 18,34 ~18,52 ~34,56 34,70")))
    return (
        glass,
        _stroke("37,80 63,80", 8),
        _stroke("43,93 57,93", 8),
        _stroke("32,34 ~32,18 48,16", 6, INK),
    )


def _check() -> Figure:
    return (_stroke("10,54 38,82 90,18", 17),)


def _power() -> Figure:
    return line(arc(0.12, 0.88, 40), 13, BODY), _stroke("50,7 50,46", 14)


_FIGURES: dict[Icon, Callable[[], Figure]] = {
    Icon.BACK: _back,
    Icon.UNDO: turn_back,
    Icon.NEW_GAME: star,
    Icon.BRING_BACK: _bring_back,
    Icon.TAKE_OUT: _take_out,
    Icon.JOIN: _join,
    Icon.SUMS: _sums,
    Icon.SIX: _six,
    Icon.PLAY_ON: flag,
    Icon.THEME: _theme,
    Icon.LANGUAGE: _language,
    Icon.VOLUME: _volume,
    Icon.PACE: _pace,
    Icon.BRIGHTNESS: _brightness,
    Icon.COUNTING: _counting,
    Icon.BOARD: _board,
    Icon.LIGHT_TEST: _light_test,
    Icon.CHECK: _check,
    Icon.POWER: _power,
}


def _solid(text: str, role: Role = BODY) -> Shape:
    return patch(role, path(text))


def _stroke(text: str, width: float, role: Role = BODY) -> Shape:
    return line(path(text), width, role)


def _ring(x: float, y: float, radius: float, width: float) -> Figure:
    return patch(BODY, oval(x, y, radius)), patch(INK, oval(x, y, radius - width))


def _rays(count: int, start: float, end: float, width: float) -> Figure:
    turns = (ray / count for ray in range(count))
    return tuple(line((polar(turn, start), polar(turn, end)), width, BODY) for turn in turns)
