"""The states that the show can be in. `machine.transitions` says which leads to which."""

from enum import StrEnum, auto


class State(StrEnum):
    START = auto()
    LOBBY = auto()
    PICKED = auto()
    WELCOME = auto()
    ROLL_CALL = auto()
    HAND_OVER = auto()
    WAIT = auto()
    ROBOT = auto()  # about to press for itself
    SPIN = auto()
    SAVING = auto()
    REVEAL = auto()
    SUM = auto()  # asks where the move will end
    ANSWER = auto()  # after a miss it counts on to the answer, and its item is the hops left
    COUNT = auto()  # counting mode: on a square, and waiting for the press that leaves it
    STEP = auto()
    BOUNCE = auto()
    JUMP = auto()
    TOO_FAR = auto()
    NEEDS_SIX = auto()
    PAST_FINISH = auto()
    AGAIN = auto()
    WIN = auto()
    DEMO_OVER = auto()
    SLEEP = auto()
    # From here on, the game is paused for a parent.
    CONFIRM = auto()  # asks before a key starts a new game
    BEFORE_GATE = auto()  # a pause, which a child who goes on pressing never gets past
    GATE = auto()
    MENU = auto()
    OPTION = auto()
    PAUSED = auto()  # for as long as a window shows a page of its own
    LIGHT_TEST = auto()
    FIND_MARK = auto()  # tries each way that a panel could lie
    CONFIRM_MARKS = auto()
    CHECK_QUESTION = auto()
    CHECK_WALK = auto()
    CHECK_BUTTON = auto()
    CHECK_DOCTOR = auto()
    CHECK_REPORT = auto()
    GOODBYE = auto()
    OFF = auto()


DARK_STATES = (State.SLEEP, State.OFF)
CALIBRATION_STATES = (State.FIND_MARK, State.CONFIRM_MARKS)
PARENTS_STATES = frozenset(list(State)[list(State).index(State.CONFIRM) :])
