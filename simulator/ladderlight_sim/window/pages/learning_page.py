"""Says what each child does in her turn: spin, count the squares, or work out the sum."""

from pygame import Rect

from ladderlight.art.icons import Icon
from ladderlight.rules.players import PAWNS, Pawn, Player
from ladderlight.show.commentary import short_name
from ladderlight.show.text import Sayable, _, in_context

from ..game.layout import Layout, part, tiles
from ..game.own_page import OwnPage, Parts
from ..game.page import Action, Call
from ..game.widgets import Animal, Label
from .buttons import choice

# By the preference that lists those who do it.
_TASKS = {
    None: in_context("a child's task", "Spins"),
    "counting": in_context("a child's task", "Counts"),
    "sums": in_context("a child's task", "Does sums"),
}


class LearningPage(OwnPage):
    title, icon = _("Counting and sums"), Icon.COUNTING.figure()
    stands_for = Icon.COUNTING, Icon.SUMS

    def parts(self, layout: Layout, room: Rect) -> Parts:
        parts: Parts = []
        for row, pawn in zip(tiles(room, len(PAWNS), 99, layout.gap * 0.7), PAWNS, strict=True):
            row = row.clip(row.inflate(0, min(layout.unit * 11 - row.height, 0)))
            name, tasks = short_name(Player(pawn)), self._tasks_of(pawn)
            parts += [
                Animal(part(row, 0, 0, 0.1, 1), Player(pawn)),
                Label(part(row, 0.11, 0, 0.31, 1), name, largest=layout.unit * 3, is_left=True),
            ]
            for number, (task, words) in enumerate(_TASKS.items()):
                box = part(row, 0.32 + 0.23 * number, 0, 0.54 + 0.23 * number, 1)
                call = Call(self._choose, pawn, task)
                parts.append(choice(layout, box, words, call, is_chosen=task in tasks))
        return parts

    def advice(self) -> Sayable:
        return _(
            "A child who counts presses once for each square. With sums, she first works out "
            "where she will land."
        )

    def _tasks_of(self, pawn: Pawn) -> list[str | None]:
        preferences = self.scene.preferences
        return [task for task in _TASKS if task and pawn in getattr(preferences, task)] or [None]

    def _choose(self, pawn: Pawn, chosen: str | None) -> Action:
        others = {task: getattr(self.scene.preferences, task) - {pawn} for task in _TASKS if task}
        lists = {
            task: pawns | {pawn} if task == chosen else pawns for task, pawns in others.items()
        }
        return (self.family.prefer(None, **lists),)
