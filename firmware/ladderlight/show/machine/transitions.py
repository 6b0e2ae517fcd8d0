"""The whole state machine on one page: in each state, what each event leads to.

An event that a state does not list is ignored there, and never queued. The button's lamp can
be on only in the states that list ARMED_PRESS.
"""

from enum import StrEnum, auto
from functools import partial

from ..states import State
from . import calibration, check, gate, lobby, menu, turns
from .inputs import Chance
from .options import Transition


class Event(StrEnum):
    DONE = auto()  # the state has lasted its time
    IDLE = auto()  # nobody has pressed for `sleep_after`
    SAVED = auto()  # the disk has the spin
    ARMED_PRESS = auto()  # the button went down while its lamp was on
    DOWN = auto()  # it went down while its lamp was off
    TAP = auto()  # it came up again before a hold
    HOLD = auto()  # it has been down for two seconds
    MENU_REQUEST = auto()  # it came up while the screen said to let go


Row = dict[Event, Transition]
DONE, IDLE, SAVED, ARMED_PRESS, DOWN, TAP, HOLD, MENU_REQUEST = Event

# fmt: off
_FOR_PARENTS: dict[State, Row] = {
    State.CONFIRM:     {DONE: gate.leave,        DOWN: gate.leave},
    State.BEFORE_GATE: {DONE: gate.ask,          DOWN: gate.leave},
    State.GATE:        {DONE: gate.check_answer, DOWN: gate.count_tap,  HOLD: gate.leave},
    State.MENU:        {DONE: gate.leave,        TAP: menu.next_entry,  HOLD: menu.open_entry},
    State.OPTION:      {DONE: gate.leave,        TAP: menu.next_option, HOLD: menu.take_option},
    State.PAUSED:      {},
    State.LIGHT_TEST:  {DONE: menu.next_test_colour},
    State.GOODBYE:     {DONE: menu.power_off},
    State.OFF:         {DONE: calibration.wake},  # only if the power stays on

    State.FIND_MARK: {DONE: calibration.next_candidate, ARMED_PRESS: calibration.take_candidate},
    State.CONFIRM_MARKS: {DONE: calibration.start_again, ARMED_PRESS: calibration.keep},

    State.CHECK_QUESTION: {DONE: gate.leave, TAP: check.next_answer, HOLD: check.take_answer},
    State.CHECK_WALK:     {DONE: check.next_square,  TAP: check.try_button},
    State.CHECK_BUTTON:   {DONE: check.await_doctor, ARMED_PRESS: check.await_doctor},
    State.CHECK_DOCTOR:   {DONE: check.give_up_on_doctor},  # or on, when `Reports` come
    State.CHECK_REPORT:   {DONE: gate.leave,         TAP: check.next_page},
}


def transition_table(chance: Chance) -> dict[State, Row]:
    """Return the row of each state. From every state of play, a parent can ask for the menu."""
    spin = partial(turns.spin, chance.draw_spin)
    at_play: dict[State, Row] = {
        State.START:       {DONE: calibration.wake},
        State.LOBBY:       {DONE: lobby.next_offer, ARMED_PRESS: lobby.pick, IDLE: turns.sleep},
        State.PICKED:      {DONE: lobby.after_pick},
        State.WELCOME:     {DONE: turns.call_first},
        State.ROLL_CALL:   {DONE: turns.call_next},
        State.HAND_OVER:   {DONE: turns.await_press},
        State.WAIT:        {DONE: turns.remind,     ARMED_PRESS: spin,       IDLE: turns.sleep},
        State.ROBOT:       {DONE: spin},
        State.SPIN:        {DONE: turns.await_disk},
        State.SAVING:      {DONE: turns.reveal,     SAVED: turns.reveal},
        State.REVEAL:      {DONE: turns.after_reveal},
        State.SUM:         {DONE: turns.answer,     ARMED_PRESS: turns.answer},
        State.ANSWER:      {DONE: turns.after_answer},
        State.COUNT:       {DONE: turns.step,       ARMED_PRESS: turns.step},
        State.STEP:        {DONE: turns.after_step},
        State.BOUNCE:      {DONE: turns.step},
        State.JUMP:        {DONE: turns.end_turn},
        State.TOO_FAR:     {DONE: turns.end_turn},
        State.NEEDS_SIX:   {DONE: turns.end_turn},
        State.PAST_FINISH: {DONE: turns.end_turn},
        State.AGAIN:       {DONE: turns.await_press},
        State.WIN:         {DONE: turns.after_win},
        State.DEMO_OVER:   {DOWN: turns.wake},
        State.SLEEP:       {DOWN: calibration.wake},
    }
    request_menu: Row = {MENU_REQUEST: partial(gate.request_menu, chance.draw_tap_count)}
    return _FOR_PARENTS | {state: row | request_menu for state, row in at_play.items()}
# fmt: on
