"""How long each part of a turn takes at each pace, and how the spinner slows down."""

import math
from enum import StrEnum
from functools import cache

from .states import State


class Pace(StrEnum):
    STORY = "story"
    NORMAL = "normal"
    BRISK = "brisk"


_SECONDS = {  #         story normal brisk
    State.HAND_OVER:   (2.0,  1.5,  1.2),
    State.ROBOT:       (1.0,  0.8,  0.5),
    State.SPIN:        (3.0,  2.0,  1.2),
    State.REVEAL:      (1.5,  1.2,  0.9),
    State.STEP:        (0.9,  0.7,  0.5),
    State.BOUNCE:      (2.5,  2.0,  1.5),
    State.JUMP:        (4.0,  3.5,  3.0),
    State.TOO_FAR:     (4.0,  3.5,  2.5),
    State.NEEDS_SIX:   (2.5,  2.0,  1.5),
    State.ANSWER:      (2.5,  2.0,  1.5),
    State.PAST_FINISH: (2.5,  2.0,  1.5),
    State.AGAIN:       (2.5,  2.0,  1.5),
}  # fmt: skip


@cache
def paced_seconds(state: State, pace: Pace) -> float:
    return _SECONDS[state][list(Pace).index(pace)]


SPINNER_TICKS = 12  # to one full turn of the spinner
_TICKS_A_SECOND = 5  # on average; twice that at first


@cache
def tick_count(pace: Pace) -> int:
    """Return how many times the spinner ticks. Its picture, sound and light all follow this."""
    return round(paced_seconds(State.SPIN, pace) * _TICKS_A_SECOND)


def ticks_at(progress: float, pace: Pace) -> float:
    """Return the ticks so far, at a progress from 0 to 1."""
    return tick_count(pace) * (1 - (1 - progress) ** 2)


def tick_times(pace: Pace) -> list[float]:
    """Return the seconds from the press to each tick, and last to the end of the spin."""
    count, seconds = tick_count(pace), paced_seconds(State.SPIN, pace)
    return [seconds * (1 - math.sqrt(1 - tick / count)) for tick in range(count + 1)]
