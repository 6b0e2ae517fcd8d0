"""Tones, and the game's little tunes. All are on a five-note scale, so no two notes clash."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ..pace import Pace, tick_times


class Tone(NamedTuple):
    hertz: float  # 0 is a rest; else from 220 to 1760
    seconds: float


# Played one after the other. A string names a phrase of `phrases.PHRASES`.
Cue = tuple[Tone | str, ...]


Tune = tuple[Tone, ...]

_LOWEST = 261.63  # middle C
_SCALE = (0, 2, 4, 7, 9)  # semitones
_TICK = 0.02


def note(degree: int, seconds: float) -> Tone:
    """Return a note of the scale, counted up from middle C."""
    octave, place = divmod(degree, len(_SCALE))
    return Tone(round(_LOWEST * 2 ** (octave + _SCALE[place] / 12), 1), seconds)


def _run(degrees: tuple[int, ...] | range, each: float, last: float) -> Tune:
    return (*(note(degree, each) for degree in degrees[:-1]), note(degrees[-1], last))


@cache  # a press waits for this
def ticks(pace: Pace) -> Tune:
    """Return the ticking of the spinner as it slows down."""
    gaps = [later - earlier for earlier, later in pairwise(tick_times(pace))]
    return tuple(tone for gap in gaps for tone in (note(10, _TICK), Tone(0, gap - _TICK)))


@cache
def footstep(counted: int) -> Tune:
    """Return the note for a step, which rises with the count."""
    return (note(4 + (counted - 1) % 8, 0.09),)


@cache
def signature(pad: int) -> Tune:
    """Return a pawn's own two notes, which call her turn where there is no voice."""
    return _run((3 + pad, 5 + pad), 0.09, 0.14)


CLICK = (note(8, 0.04),)
HELLO = _run((5, 7, 8, 10), 0.12, 0.4)
CHOSEN = _run((5, 8, 10), 0.08, 0.25)
NUDGE = _run((8, 7), 0.2, 0.35)
RESULT = (note(10, 0.15),)
CLIMB = _run(range(3, 13), 0.13, 0.4)
SLIDE = _run(range(12, -1, -1), 0.09, 0.45)
TOO_FAR = _run((4, 3), 0.2, 0.3)
BOING = _run((10, 5, 8, 3), 0.08, 0.2)
OVER_THE_LINE = _run(range(7, 13), 0.05, 0.2)
AGAIN = _run((8, 10, 8, 10), 0.08, 0.2)
FANFARE = (*_run((3, 5, 7, 8), 0.15, 0.35), *_run((7, 8, 10), 0.17, 0.7))
GOOD_NIGHT = _run((10, 8, 7, 5), 0.14, 0.35)
