"""Chooses the next game's board, by its picture and its playing time."""

from contextlib import suppress
from pathlib import Path

from pygame import Rect

from ladderlight.art.icons import Icon
from ladderlight.config.board_file import built_in_names, load_board
from ladderlight.errors import BadInput
from ladderlight.rules.board import Board
from ladderlight.show.text import Sayable, _
from ladderlight_kit import inks
from ladderlight_kit.board_names import board_name

from ..game import symbols
from ..game.layout import Layout, inset, part, tiles
from ..game.own_page import OwnPage, Parts
from ..game.page import Action, Call, Control
from ..game.widgets import FAINT, GO, MIST, Label, Plate, SmallBoard, Symbol, Widget
from .buttons import choice, choices
from .editor_page import EditorPage
from .editor_time import Table

_ON_A_SHEET = 8
_SHELVES = {False: _("Built in"), True: _("My boards")}


class BoardsPage(OwnPage):
    title, icon, stands_for = _("Choose a board"), Icon.BOARD.figure(), (Icon.BOARD,)

    def open(self) -> None:
        rules, present = self.scene.next_rules, self.scene.next_board
        own, mistakes = self.family.own_boards(rules)
        built_in = [each for each in self.scene.config.boards if each.source in built_in_names()]
        known = {board.source for board in (*own, *built_in)}
        own += [each for each in self.scene.config.boards if each.source not in known]
        self._boards = {False: sorted(built_in, key=lambda b: (b.last, b.name)), True: own}
        self._minutes: dict[Board, float] = {}
        self._show_own(present.source not in built_in_names())
        self._mistake = str(mistakes[0]) if mistakes else ""
        self.in_background(self._work_out_minutes)

    def parts(self, layout: Layout, room: Rect) -> Parts:
        bar = Rect(room.topleft, (room.width, layout.unit * 5.5))
        rest = room.clip(room.move(0, bar.height + layout.gap))
        if room.width > room.height:
            bar, tools = part(bar, 0, 0, 0.59, 1), part(bar, 0.62, 0, 1, 1)
        else:
            tools = bar.move_to(bottom=room.bottom)
            rest.height -= tools.height + layout.gap
        tabs = part(bar, 0, 0, 0.74, 1)
        parts: Parts = [*choices(layout, tabs, _SHELVES, self._shows_own, self._show_own)]
        parts += [
            choice(layout, part(tools, 0, 0, 0.485, 1), _("Edit"), Call(self._edit)),
            choice(layout, part(tools, 0.515, 0, 1, 1), _("New board"), Call(self._make, None)),
        ]
        boards = self._boards[self._shows_own]
        if len(boards) > _ON_A_SHEET:
            parts.append(choice(layout, part(bar, 0.76, 0, 1, 1), _("More"), Call(self._turn_over)))
        if shown := boards[self._first :][:_ON_A_SHEET]:
            boxes = tiles(rest, max(len(shown), 3), 0.85, layout.gap)
            parts += [self._tile(layout, *each) for each in zip(boxes, shown, strict=False)]
        return parts

    def advice(self) -> Sayable:
        if self._shows_own:
            return self._mistake or _("To add a board, drop its file on this window.")
        return _(
            "The next game uses the board you choose. Times are for {count} players.",
            count=Table.of(self.scene).players,
        )

    def take_dropped(self, path: Path) -> None:
        load_board(str(path.absolute()), self.scene.next_rules)
        target = self.family.boards_folder / f"{path.stem}.toml"
        if target.exists() and target.read_bytes() != path.read_bytes():
            raise BadInput(f"there is another {target} already. Rename one of the two.")
        self.family.save(target, path.read_bytes())
        self.open()
        self._show_own(True)

    def _show_own(self, shows_own: bool) -> None:
        self._shows_own, self._first = shows_own, 0

    def _turn_over(self) -> None:
        following = self._first + _ON_A_SHEET
        self._first = following if following < len(self._boards[self._shows_own]) else 0

    def _choose(self, source: str) -> Action:
        return (self.family.prefer(load_board(source, self.scene.next_rules)),)

    def _edit(self) -> Action:
        """Edit the chosen board, as its file now has it."""
        return self._make(load_board(self.scene.next_board.source, self.scene.next_rules))

    def _make(self, board: Board | None) -> Action:
        editor, door = self.door_to(EditorPage)
        return door, Call(editor.begin, board)

    def _work_out_minutes(self) -> None:
        table, boards = Table.of(self.scene), [*self._boards[False], *self._boards[True]]
        for done, board in enumerate(boards, 1):
            with suppress(BadInput):  # it takes too long to tell
                self._minutes[board] = table.minutes(board)
            self.report_progress(done / len(boards))

    def _tile(self, layout: Layout, box: Rect, board: Board) -> Control:
        inside, unit = inset(box, layout.gap * 0.5), layout.unit
        is_chosen = board.source == self.scene.next_board.source
        line = min(inside.height * 0.12, unit * 3.2)
        time = Rect(inside.left, inside.bottom - line, inside.width, line)
        picture = Rect(inside.topleft, (inside.width, inside.height - 2.9 * line))
        minutes = self._minutes.get(board)
        about = _("about {minutes} min", minutes=max(round(minutes), 1)) if minutes else ""
        face: list[Widget] = [
            SmallBoard(picture, board, self.scene.preferences.theme),
            Label(
                Rect(picture.bottomleft, (inside.width, 1.9 * line)),
                board_name(board),
                largest=unit * 2.5,
            ),
            Label(time, about, FAINT, unit * 2.1),
        ]
        if is_chosen:
            badge = Rect(0, 0, unit * 4, unit * 4).move_to(topright=inside.topright)
            face += [Plate(badge, GO), Symbol(inset(badge, unit * 0.8), symbols.TICK, inks.WHITE)]
        call = Call(self._choose, board.source)
        return Control(box, (call,), inks.pale(GO, 0.3) if is_chosen else MIST, face, layout.gap)
