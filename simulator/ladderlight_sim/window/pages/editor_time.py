"""Works out the playing time of the editor's board, without holding up the window."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from ladderlight.audio.clips import Clips, Voice
from ladderlight.errors import BadInput
from ladderlight.rules.board import Board
from ladderlight.rules.moves import Rules
from ladderlight.rules.players import FEWEST_TO_RACE
from ladderlight.rules.reachability import can_be_won, traps
from ladderlight.show.pace import Pace
from ladderlight.show.scene import Scene
from ladderlight.show.sound.cues import PhraseSeconds
from ladderlight.show.text import Sayable, _


class Table(NamedTuple):
    """All but the board that a game's length depends on."""

    rules: Rules
    pace: Pace
    language: str
    players: int

    @classmethod
    def of(cls, scene: Scene) -> "Table":
        players = max(len(scene.saved.line_up), FEWEST_TO_RACE)
        return cls(scene.next_rules, scene.preferences.pace, scene.preferences.language, players)

    def minutes(self, board: Board) -> float:
        return _minutes(board, self)


@lru_cache(maxsize=256)  # the page of boards asks for them all each time that it opens
def _minutes(board: Board, table: Table) -> float:
    from ladderlight.odds.playing_time import minutes_on  # numpy would slow the window's start

    return minutes_on(board, table.rules, table.pace, _seconds(table.language), table.players)


@lru_cache(maxsize=1)
def _seconds(language: str) -> PhraseSeconds:
    return Clips(Voice(language=language)).seconds


class Verdict(NamedTuple):
    words: Sayable
    is_trouble: bool = False


def why_unwinnable(board: Board, rules: Rules) -> Sayable:
    """Return what keeps a pawn from winning and what to do about it, or "" if nothing does."""
    if can_be_won(board, rules):
        return ""
    if rules.six_to_start and can_be_won(board, rules._replace(six_to_start=False)):
        return _("Nobody can win this board with “Six to start”. Turn that off in the menu.")
    return _(
        "A pawn on {square} can never win. Move or remove a chute just past it.",
        square=traps(board, rules)[-1],
    )


class Timekeeper:
    """Judges one board at a time, on a thread. A board that was overtaken is never begun."""

    def __init__(self, on_verdict: Callable[[], None]) -> None:
        self._on_verdict = on_verdict
        self._thread = ThreadPoolExecutor(1, "Timekeeper")
        self._asked: tuple[Board, Table] | None = None
        self._answer: Future[Verdict] = Future()

    def verdict(self, board: Board, table: Table) -> Verdict | None:
        """Return the verdict if it is known. Otherwise `on_verdict` is called once it is."""
        if (asked := (replace(board, name=""), table)) != self._asked:
            self._answer.cancel()
            self._asked, self._answer = asked, self._thread.submit(_judge, *asked)
            self._answer.add_done_callback(lambda answer: self._on_verdict())
        return self._answer.result() if self._answer.done() else None


def _judge(board: Board, table: Table) -> Verdict:
    if problem := why_unwinnable(board, table.rules):
        return Verdict(problem, is_trouble=True)
    try:
        minutes = max(round(table.minutes(board)), 1)
    except BadInput:  # it takes too long to tell
        return Verdict(_("This game would take for ever. Remove some chutes."), is_trouble=True)
    return Verdict(
        _("About {minutes} min for {count} players", minutes=minutes, count=table.players)
    )
