"""Runs the transitions: turns inputs and the passing of time into events."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, assert_never

from ..offers import round_of_offers
from ..saved import Saved
from ..scene import Moment, Scene
from ..sound.cues import PhraseSeconds
from ..states import PARENTS_STATES, State
from . import check
from .button import HOLD_TIME, Button, is_menu_request
from .inputs import (
    Chance,
    Contact,
    Digit,
    Guess,
    Input,
    Key,
    LateSave,
    MenuChoice,
    NewGame,
    NewPreferences,
    Pick,
    Reports,
    Start,
    Stored,
)
from .plain_presses import MenuCall, is_scanning, row_for
from .run_on import RunOn
from .shortcuts import take_shortcut
from .timing import duration, menu_time_out
from .transitions import (
    ARMED_PRESS,
    DONE,
    DOWN,
    HOLD,
    IDLE,
    MENU_REQUEST,
    SAVED,
    TAP,
    Event,
    transition_table,
)

# A slow CPU drops frames, but states keep their length. After a longer stall than this the show
# goes on from where it was, for nobody has seen what it would skip.
_LONGEST_CATCH_UP = 0.5
_MOST_EVENTS_AT_ONCE = 200  # at absurd speeds
_LEAST_WAIT = 0.5  # real seconds with the lamp on, or such a speed would leave no time to press


class Tick(NamedTuple):
    """What one tick came to."""

    moment: Moment
    entered: list[Scene]  # the scenes that have begun since the tick before
    next_change: float  # when to tick again, if no input comes first


class StateMachine:
    """The show's one piece of changing state. `tick` is the only way in."""

    def __init__(
        self, scene: Scene, now: float, chance: Chance, phrase_seconds: PhraseSeconds
    ) -> None:
        self._rows, self._phrase_seconds = transition_table(chance), phrase_seconds
        self._scene, self._button, self._run_on = scene, Button(), RunOn()
        self._now = self._state_since = self._pressed_at = self._stored_at = now
        self._menu_call = MenuCall()
        self._stored: Saved | None = None
        self._pressed_in = scene.state
        self._lit_at = math.inf  # when a tick first said to light the lamp
        self._entered: list[Scene] = []
        self._when_due: Callable[[], None]
        self._enter(scene)
        self._set_timer()

    def tick(self, now: float, inputs: Iterable[Input] = ()) -> Tick:
        """Take the inputs in their order, and let time pass until `now`."""
        for received in inputs:
            self._take(received, now)
        self._advance(now)
        moment, entered, self._entered = self._moment(), self._entered, []
        if not moment.armed:
            self._lit_at = math.inf
            return Tick(moment, entered, min(self._due, self._arms_at))
        self._lit_at = min(self._lit_at, now)
        return Tick(moment, entered, self._due)

    def _moment(self) -> Moment:
        now, speed = self._now, self._scene.config.speed
        elapsed = now - self._scene_since
        progress = elapsed / self._duration if elapsed < self._duration else 1
        is_held = self._button.down_at is not None and self._press_belongs_here
        held = self._button.held_for(now) if is_held else 0
        armed, waits = now >= self._arms_at, now < self._run_on_ends_at
        return Moment(self._scene, elapsed * speed, progress, now * speed, armed, held, waits)

    def _take(self, received: Input, now: float) -> None:
        match received:
            case Contact():
                self._take_contact(received)
            case Stored(saved) if saved is self._stored:
                return
            case Stored(saved):
                self._stored, self._stored_at = saved, now
            case Reports(reports):
                if self._scene.state is State.CHECK_DOCTOR:
                    self._advance(now)
                    self._enter(check.show_reports(reports, self._scene))
            case LateSave():
                saved, overrides = received.merged_into(self._scene.saved, self._scene.overrides)
                self._scene = replace(self._scene, saved=saved, overrides=overrides)
                if self._scene.state is State.OPTION:  # its options may have changed
                    self._enter(self._scene.to(State.MENU))
            case (
                NewGame()
                | Key()
                | Pick()
                | Start()
                | MenuChoice()
                | NewPreferences()
                | Guess()
                | Digit()
            ):
                self._advance(now)
                if (scene := take_shortcut(received, self._scene)) is not self._scene:
                    self._enter(scene)
                    if is_scanning(scene):  # a key or the mouse keeps the menu open too
                        self._pressed_at = self._now
                        if isinstance(received, MenuChoice):  # nothing may move under the mouse
                            self._duration = math.inf
            case _:
                assert_never(received)
        self._set_timer()

    def _take_contact(self, contact: Contact) -> None:
        """Count a press if the lamp was lit at its edge, and for the scene that was on show."""
        is_lit = contact.closed and contact.time >= self._lit_at
        if is_lit and self._button.down_at is None:
            self._now = max(self._now, contact.time)  # no timer that is overdue may overtake it
        else:
            self._advance(contact.time)
        if not contact.closed:
            self._button.open(contact.time)
        elif self._button.close(contact.time):
            self._pressed_at, self._pressed_in = self._now, self._scene.state
            is_count = self._scene.state is State.COUNT
            self._run_on.note_press(self._now, is_count=is_count, is_lit=is_lit)
            if self._menu_call.is_made_by_press(self._scene, is_lit=is_lit):
                self._fire(MENU_REQUEST)
            else:
                self._fire(ARMED_PRESS if is_lit else DOWN)

    def _advance(self, now: float) -> None:
        events = 0
        while (due := self._due) <= now and events < _MOST_EVENTS_AT_ONCE:
            self._now = max(self._now, due if now - due < _LONGEST_CATCH_UP else now)
            self._when_due()
            self._set_timer()
            events += 1
        if now > self._now:
            self._now = now

    def _set_timer(self) -> None:
        """Work out when the lamp lights and what is due first. Of two at once, the later here."""
        self._time_lamp()
        self._due, self._when_due = self._scene_since + self._duration, self._end_scene
        if IDLE in self._row and (due := self._idle_at()) <= self._due:
            self._due, self._when_due = due, partial(self._fire, IDLE)
        if SAVED in self._row and (due := self._saved_at()) <= self._due:
            self._due, self._when_due = due, partial(self._fire, SAVED)
        if self._button.down_at is not None:
            if (due := self._button.holds_at) <= self._due:
                self._due, self._when_due = due, self._hold
            if (due := self._button.comes_up_at) <= self._due:
                self._due, self._when_due = due, self._come_up

    def _time_lamp(self) -> None:
        since, self._run_on_ends_at = self._state_since, -math.inf
        if ARMED_PRESS not in self._row:
            self._arms_at = math.inf
        elif self._scene.state is State.COUNT:  # it needs no rest: the child sets the pace
            self._arms_at = since
        else:
            if self._scene.state is State.WAIT:
                self._run_on_ends_at = self._run_on.ends_at(since)
            self._arms_at = max(self._button.arms_at(since), self._run_on_ends_at)

    def _end_scene(self) -> None:
        self._fire(DONE)

    def _hold(self) -> None:
        self._button.hold()
        if self._press_belongs_here:
            self._fire(HOLD)

    def _come_up(self) -> None:
        held = self._button.come_up()
        if self._press_belongs_here and held < HOLD_TIME:
            self._fire(TAP)
        elif self._press_belongs_here and is_menu_request(held) and self._scene.config.has_screen:
            self._fire(MENU_REQUEST)

    def _fire(self, event: Event) -> None:
        if transition := self._row.get(event):
            self._enter(transition(self._scene))

    def _enter(self, scene: Scene) -> None:
        if scene.state is not self._scene.state:
            self._state_since = self._now
        if scene.state is State.SPIN or scene.state in PARENTS_STATES:
            self._run_on.forget_count()
        self._scene, self._scene_since = scene, self._now
        self._menu_call.note_scene(scene)
        self._row = row_for(scene, self._rows[scene.state])
        self._duration = duration(scene, self._phrase_seconds)
        self._entered.append(scene)

    @property
    def _press_belongs_here(self) -> bool:
        """A press that began in the menu means nothing in the game, and the other way round."""
        return (TAP in self._rows[self._pressed_in]) == (TAP in self._row)

    def _saved_at(self) -> float:
        is_saved = self._stored is self._scene.saved
        return max(self._stored_at, self._scene_since) if is_saved else math.inf

    def _idle_at(self) -> float:
        if _is_first_round_of_offers(self._scene):
            return math.inf
        since, config = max(self._state_since, self._pressed_at), self._scene.config
        if is_scanning(self._scene):
            return since + menu_time_out(self._scene)
        return max(
            since + config.preferences.sleep_after / config.speed,
            max(since, self._arms_at) + _LEAST_WAIT,
        )


def _is_first_round_of_offers(scene: Scene) -> bool:
    return scene.state is State.LOBBY and scene.item < len(round_of_offers(scene))
