"""All that the show knows, as plain data. Lights, screens and sounds follow from it."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

from ..rules.board import LARGEST_GRID, Board, Grid
from ..rules.game import Game
from ..rules.moves import Move, Outcome, Rules
from ..rules.players import LineUp, Player
from ..rules.reachability import can_be_won
from .panels import USUAL_WIRING, Wiring
from .preferences import MenuOverrides, Preferences
from .saved import LedType, Saved
from .states import CALIBRATION_STATES, State
from .text import Sayable


class Report(NamedTuple):
    """Something that the check of the board has found."""

    title: Sayable
    text: Sayable


class Check(NamedTuple):
    """How far the menu's "Check the board" has got."""

    on_trial: LedType = LedType()
    question: int = 0
    red_showed_as: str = ""
    reports: tuple[Report, ...] = ()
    found: Wiring = ()  # the panels whose marks come before the one that is being sought
    wiring: Wiring = USUAL_WIRING  # on trial
    is_first_start: bool = False  # then the board began it, and goes on to the game


@dataclass(frozen=True, kw_only=True, eq=False)
class RunConfig:
    """What the settings and flags fix for a whole run."""

    preferences: Preferences = Preferences()  # before the menu overrides any
    boards: tuple[Board, ...] = ()  # on offer in the menu; the first is the one that was asked for
    grid: Grid = LARGEST_GRID  # of LEDs
    languages: tuple[tuple[str, str], ...] = ()  # each code, with the language's own name
    max_volume: int = 100
    has_panels: bool = False  # in place of one LED under each square
    home_pads: bool = True
    has_screen: bool = True  # without one, nobody could read the gate or the menu
    led_type: LedType | None = None  # None on a laptop, which has no board to check
    shows_lights: bool = True  # a window shows animals in their place
    has_two_drivers: bool = False
    speed: float = 1
    line_up: LineUp = ()  # skips the lobby
    demo: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class Scene:
    """One state of the show, with the game and all else that it needs.

    A scene equals only itself, so that what all its frames share is cheap to cache.
    """

    config: RunConfig
    next_board: Board
    saved: Saved = Saved()
    overrides: MenuOverrides = field(default_factory=dict)
    state: State = State.START
    item: int = 0  # which of the state's offers, seats, reminders, options or pages is on show
    hops: int = 0  # that the moving pawn has made
    taps: int = 0  # that the gate has got
    game: Game | None = None  # as it was before `move`
    move: Move | None = None
    guess: str = ""  # the digits of her answer to the sum, so far
    picked: LineUp = ()
    picks_by_mouse: bool = False  # then they wait for Start, however long it takes
    taps_asked: tuple[int, ...] = ()  # the numbers of taps that the gate has yet to get
    gate_tries: int = 0  # since the menu last opened, or the board slept
    players_asked: int | None = None  # for the new game that is being confirmed
    entry: int = 0  # of the menu
    news: Sayable = ""  # what the menu has just done to the game
    check: Check = Check()
    paused: "Scene | None" = None  # what the gate or the menu interrupted

    def to(self, state: State, item: int = 0, *, hops: int = 0, taps: int = 0) -> Self:
        """Return this scene in another state."""
        return replace(self, state=state, item=item, hops=hops, taps=taps, news="")

    def overriding(self, **values: object) -> Self:
        """Return this scene with values from the menu. The settings' own hands a key back."""
        own = vars(self.config.preferences) | (self.config.led_type or LedType())._asdict()
        kept = {key: value for key, value in self.overrides.items() if key not in values}
        new = {key: value for key, value in values.items() if value != own[key]}
        return replace(self, overrides=kept | new)

    @cached_property
    def preferences(self) -> Preferences:
        """The preferences in force."""
        return _in_force(self.config, tuple(self.overrides.items()))

    @cached_property
    def wiring(self) -> Wiring:
        """How the panels lie, as far as the board has found out, or the way it is trying."""
        if self.state in CALIBRATION_STATES:
            return self.check.wiring
        wiring: Wiring = self.overrides.get("panels", USUAL_WIRING)
        return wiring

    @property
    def current_game(self) -> Game:
        """The game, in a state that always has one."""
        assert self.game is not None
        return self.game

    @property
    def current_move(self) -> Move:
        """The move, in a state that always has one."""
        assert self.move is not None
        return self.move

    @property
    def square_reached(self) -> int:
        """Where the moving pawn stands at this step of its count."""
        return self.current_move.square_after(self.hops)

    @property
    def is_turning_round(self) -> bool:
        """Whether the moving pawn has touched the last square, and must bounce back."""
        is_bounce = Outcome.BOUNCED in self.current_move.outcomes
        return is_bounce and self.square_reached == self.board.last

    @property
    def board(self) -> Board:
        return self.game.board if self.game else self.next_board

    @property
    def seat_in_focus(self) -> int:
        """The seat that is being called or celebrated, or else the one whose turn it is."""
        if self.state in (State.WIN, State.DEMO_OVER):
            return self.current_game.places[-1]
        return self.item if self.state is State.ROLL_CALL else self.current_game.turn

    @cached_property
    def player_in_focus(self) -> Player:
        return self.current_game.players[self.seat_in_focus]

    @property
    def next_rules(self) -> Rules:
        """The rules of the next game. Choices that would make its board unwinnable give way."""
        in_file, rules = self.config.preferences.rules, self.preferences.rules
        if rules == in_file or can_be_won(self.next_board, rules):
            return rules
        return rules._replace(six_to_start=in_file.six_to_start)

    @property
    def asks_a_sum(self) -> bool:
        """Whether the move under way waits for a child to work out where it ends."""
        player, is_plain = self.current_game.player, Outcome.STEPPED in self.current_move.outcomes
        return (
            is_plain
            and player.pawn in self.preferences.sums
            and not (player.robot or self.config.demo)
        )

    @property
    def is_counting_together(self) -> bool:
        """Whether a sum was missed, and is being counted out while the pawn waits."""
        return self.state is State.ANSWER and self.item > 0

    @property
    def square_counted(self) -> int:
        """The square that is being said: a sum's answer, or one on the way to it after a miss."""
        return self.current_move.landed - self.item

    @property
    def has_guessed_right(self) -> bool:
        return self.guess == str(self.current_move.landed)

    @cached_property
    def led_type(self) -> LedType | None:
        if not (in_file := self.config.led_type):
            return None
        if self.state is State.CHECK_QUESTION:
            return self.check.on_trial
        return in_file.overridden(self.overrides)

    @property
    def is_new_board(self) -> bool:
        """Whether this is a real board on which no game has ever begun."""
        return bool(self.config.led_type) and not self.saved.line_up


@lru_cache(maxsize=2)
def _in_force(config: RunConfig, overrides: tuple[tuple[str, object], ...]) -> Preferences:
    """Apply the menu's choices. One that this run cannot follow gives way."""
    own, chosen = config.preferences, config.preferences.overridden(dict(overrides))
    language = chosen.language if chosen.language in dict(config.languages) else own.language
    return replace(chosen, language=language, volume=min(chosen.volume, config.max_volume))


class Moment(NamedTuple):
    """A scene at one instant. `elapsed` and `clock` run at the show's speed."""

    scene: Scene
    elapsed: float  # in this state
    progress: float  # through this state, from 0 to 1
    clock: float
    armed: bool = False  # the lamp is lit, and a press would spin, step or pick
    held: float = 0  # real seconds for which the button has been down
    waits_for_presses_to_stop: bool = False  # those that run on from the last count

    @property
    def real_seconds(self) -> float:
        """The time in this state. Motion that repeats goes by it, so that no speed can flicker."""
        return self.elapsed / self.scene.config.speed
