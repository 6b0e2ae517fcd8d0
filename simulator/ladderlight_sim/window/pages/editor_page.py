"""Makes a board: drag from square to square, and see how long a game on it takes."""

import random
import threading
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from ladderlight.config.board_file import built_in_names
from ladderlight.errors import BadInput
from ladderlight.rules.board import Board, Jump
from ladderlight.show.machine.inputs import NewGame
from ladderlight.show.text import Sayable, _
from ladderlight_kit import inks

from ...family import Family
from ...outputs import Outputs
from ..game import symbols
from ..game.layout import Layout, fitted, inset, part
from ..game.own_page import TROUBLE, OwnPage, Parts
from ..game.page import Action, Call, Control
from ..game.widgets import FAINT, GO, MIST, Label, Plate, Symbol, icon_and_words
from .buttons import choice, stepper
from .editor_draft import Draft, flaw, redrawn, resized
from .editor_sheet import Pixel, Sheet
from .editor_time import Table, Timekeeper, Verdict, why_unwinnable
from .letters import letter_keys, with_typed
from .print_page import PrintPage

_LONGEST_NAME = 40  # that can be typed here
_MINUTES = 2, 3, 5, 8, 10, 15, 20, 30, 45, 60
_NUMBERINGS = {True: _("Winding"), False: _("Chart")}


class _Drag(NamedTuple):
    """One end of a jump stays on a square, while the mouse has the other."""

    old: Jump | None
    fixed: int
    held: int | None  # None while it is off the board
    holds_start: bool = False

    @property
    def jump(self) -> Jump | None:
        if self.held is None or self.held == self.fixed:
            return None
        return Jump(self.held, self.fixed) if self.holds_start else Jump(self.fixed, self.held)


class EditorPage(OwnPage):
    title, icon = _("Make a board"), symbols.PENCIL

    def __init__(self, outputs: Outputs, family: Family) -> None:
        super().__init__(outputs, family)
        self._timekeeper = Timekeeper(self._count_change)
        self._draft = Draft(Board("", 10, 10))  # until it is opened
        self._is_loaded = self._has_typed = False
        self._sheet: Sheet | None = None
        self._drag: _Drag | None = None
        self._chosen: Jump | None = None
        self._minutes = 10

    def open(self) -> None:
        super().open()
        self._drag = self._chosen = None
        if self._is_loaded:
            return
        self._is_loaded, self._draft = True, Draft(self._empty_board())
        if self._draft_file.exists():
            try:
                self._draft = Draft.restored(self._draft_file.read_bytes())
            except ValueError:
                kept = self._draft_file.replace(self._draft_file.with_suffix(".unreadable"))
                self.error = _(
                    "The board you were making cannot be opened. It is kept as {file}",
                    file=str(kept),
                )

    def begin(self, board: Board | None = None) -> None:
        """Turn to a board, or to an empty one. A built-in board is copied under a new name."""
        if board is None:
            self._draft.begin(self._empty_board())
        elif board.source in built_in_names():
            self._draft.begin(replace(board, name=self._free_name(), source=""))
        elif (held := self._draft.on_file) != board or not held or held.source != board.source:
            self._draft.begin(board, on_file=board)
        self._keep()

    def parts(self, layout: Layout, room: Rect) -> Parts:
        if self.is_typing:
            self._sheet = None
            bar = Rect(0, 0, room.width, layout.unit * 8).move_to(
                center=part(room, 0, 0, 1, 0.26).center
            )
            return [
                self._name_field(layout, part(bar, 0, 0, 0.72, 1)),
                choice(layout, part(bar, 0.74, 0, 1, 1), _("Done"), Call(self.stop_typing)),
                *letter_keys(layout, part(room, 0, 0.3, 1, 1), self._draft.board.name, self.type),
            ]
        if room.width > room.height:
            picture, panel = part(room, 0, 0, 0.55, 1), part(room, 0.57, 0, 1, 1)
        else:
            picture, panel = part(room, 0, 0, 1, 0.6), part(room, 0, 0.61, 1, 1)
        return [*self._picture(layout, picture), *self._panel(layout, panel)]

    def advice(self) -> Sayable:
        board, jump = self._draft.board, self._drag.jump if self._drag else self._chosen
        if self.is_typing:
            return _("Type the board's name.")
        if self.progress is not None:
            return _("Trying out boards…")
        if jump and jump.is_ladder:
            return _("A ladder from {start} up to {end}", start=jump.start, end=jump.end)
        if jump:
            return _("A chute from {start} down to {end}", start=jump.start, end=jump.end)
        if board == self._draft.on_file:
            return _("It is saved in “My boards”.")
        return _(
            "Drag to a higher square for a ladder, or to a lower one for a chute.\nDrag an end "
            "to move it. To delete one, click its end and then “Remove”."
        )

    @property
    def is_dragging(self) -> bool:
        return self._drag is not None

    def point(self, at: Pixel) -> None:
        self._drag = self._chosen = None
        if not (square := self._sheet and self._sheet.square_at(at)):
            return
        touching = [jump for jump in self._draft.board.jumps if square in jump]
        if old := min(touching, key=lambda jump: jump.start != square, default=None):
            holds_start = old.start == square
            self._drag = _Drag(old, old.end if holds_start else old.start, square, holds_start)
        else:
            self._drag = _Drag(None, square, square)

    def drag(self, at: Pixel) -> None:
        if self._drag and self._sheet:
            self._drag = self._drag._replace(held=self._sheet.square_at(at))

    def let_go(self) -> None:
        drag, self._drag = self._drag, None
        if drag and drag.jump:
            self._change(redrawn(self._draft.board, drag.old, drag.jump))
            self._chosen = None if self.error else drag.jump

    def type(self, text: str) -> None:
        before = self._draft.board
        name = with_typed(before.name, text, max(_LONGEST_NAME, len(before.name)))
        self._draft.change(replace(before, name=name), amends=self._has_typed)
        self._has_typed |= name != before.name
        self._keep()

    @property
    def _draft_file(self) -> Path:
        return self.family.state_dir / "editor-draft.json"

    def _count_change(self) -> None:
        self.changes += 1

    def _free_name(self) -> str:
        taken, name = self.family.board_names(), self.outputs.say(_("My board"))
        names = (f"{name} {number}" if number > 1 else name for number in count(1))
        return next(each for each in names if each not in taken)

    def _empty_board(self) -> Board:
        return Board(self._free_name(), 10, 10)

    def _keep(self) -> None:
        self._drag = self._chosen = None
        self.family.save(self._draft_file, self._draft.stored())

    def _change(self, board: Board) -> None:
        self.error = self._draft.change(board)
        self._keep()

    def _undo(self) -> None:
        self._draft.undo()
        self._keep()

    def _remove(self) -> None:
        self._change(redrawn(self._draft.board, self._chosen, None))

    def _add_columns(self, more: int) -> None:
        board = self._draft.board
        self._change(resized(board, board.columns + more, board.rows))

    def _add_rows(self, more: int) -> None:
        board = self._draft.board
        self._change(resized(board, board.columns, board.rows + more))

    def _add_spins(self, more: int) -> None:
        self._change(replace(self._draft.board, spinner=self._draft.board.spinner + more))

    def _add_minutes(self, more: int) -> None:
        place = _MINUTES.index(self._minutes) + more
        self._minutes = _MINUTES[min(max(place, 0), len(_MINUTES) - 1)]

    def _wind(self, winding: bool) -> None:
        self._change(replace(self._draft.board, winding=winding))

    def _start_typing(self) -> None:
        self.is_typing, self._has_typed = True, False

    def _surprise(self) -> None:
        from ladderlight.odds.surprise import surprising_board  # numpy would slow the start

        before, table = self._draft.board, Table.of(self.scene)

        def is_wanted() -> bool:
            """A later change wins, and a closed window waits for no more trials."""
            return self._draft.board is before and threading.main_thread().is_alive()

        def minutes_of(trial: Board) -> float:
            if not is_wanted():
                raise BadInput("nobody waits for it any more")  # so the search soon ends
            self.report_progress(0.1 + 0.9 * (self.progress or 0))  # it may end at any trial
            return table.minutes(trial)

        found = surprising_board(before, self._minutes, minutes_of, random.Random())
        if is_wanted():
            self._change(replace(before, jumps=tuple(sorted(found.jumps))))

    def _save(self, then: Callable[[], Action] | None = None) -> Action | None:
        """Save the board, if it can be won. With a `then`, it becomes the next game's."""
        board = self._draft.board
        if problem := why_unwinnable(board, self.scene.next_rules):
            self.error = _("It is not saved. {reason}", reason=problem)
            return None
        named = replace(board, name=" ".join(board.name.split()) or self._free_name())
        saved = self.family.save_board(named, self._draft.on_file)
        self._draft.note_saved(saved)
        self._keep()
        if then:
            return self.family.prefer(saved), *then()
        return (self.family.prefer(saved),) if saved.source == self.scene.next_board.source else ()

    def _play(self) -> Action:
        return (NewGame(None),)

    def _print(self) -> Action:
        return (self.door_to(PrintPage)[1],)

    def _picture(self, layout: Layout, room: Rect) -> Parts:
        board, drag, unit = self._draft.board, self._drag, layout.unit
        line = Rect(0, 0, room.width, unit * 5).move_to(bottomleft=room.bottomleft)
        above = Rect(room.topleft, (room.width, room.height - line.height - 2))
        self._sheet = Sheet(board, inset(above, 3))
        jumps, marked = board.jumps, tuple(self._chosen or ())
        if drag:
            marked = drag.fixed, drag.held or drag.fixed
            if drag.jump and not flaw(drawn := redrawn(board, drag.old, drag.jump)):
                jumps = drawn.jumps
        verdict = self._timekeeper.verdict(board, Table.of(self.scene)) or Verdict("…")
        parts: Parts = [*self._sheet.widgets(jumps, marked)]
        if verdict.is_trouble:
            parts.append(Plate(line, TROUBLE, unit))
        return [*parts, Label(line, verdict.words, largest=unit * 2.8)]

    def _panel(self, layout: Layout, room: Rect) -> Parts:
        board, gap = self._draft.board, layout.gap * 0.7
        caption = room.height * 0.06
        height = (room.height - caption - 5 * gap) / 6

        def row(number: int, count: int) -> list[Rect]:
            top = room.top + number * (height + gap) + (caption if number else 0)
            width = (room.width + gap) / count
            return [Rect(room.left + n * width, top, width - gap, height) for n in range(count)]

        parts: Parts = [self._name_field(layout, row(0, 1)[0])]
        numbers = (
            (_("Columns"), board.columns, self._add_columns),
            (_("Rows"), board.rows, self._add_rows),
            (_("Spinner"), board.spinner, self._add_spins),
        )
        for box, (words, value, add) in zip(row(1, 3), numbers, strict=True):
            over = Rect(box.left, box.top - caption - gap / 2, box.width, caption + gap / 2)
            parts += [
                Label(over, words, FAINT, layout.unit * 2.1),
                *stepper(layout, box, value, add),
            ]
        for box, (winding, words) in zip(row(2, 2), _NUMBERINGS.items(), strict=True):
            is_chosen = winding == board.winding
            parts.append(choice(layout, box, words, Call(self._wind, winding), is_chosen=is_chosen))
        minutes, surprise = row(3, 2)
        parts += [
            *stepper(layout, minutes, _("{minutes} min", minutes=self._minutes), self._add_minutes),
            choice(layout, surprise, _("Surprise me"), Call(self.in_background, self._surprise)),
        ]
        tools = (
            (_("Undo"), Call(self._undo), self._draft.can_undo),
            (_("Remove"), Call(self._remove), self._chosen is not None),
            (_("New board"), Call(self.begin), True),
        )
        for box, (words, call, is_of_use) in zip(row(4, 3), tools, strict=True):
            ink, lettering = (MIST, inks.NAVY) if is_of_use else (inks.pale(MIST, 0.5), inks.SILVER)
            face = [Label(inset(box, gap / 2), words, lettering, layout.unit * 2.5)]
            parts.append(Control(box, (call,), ink, face, layout.gap * 1.2))
        ends = (
            (symbols.TICK, _("Save"), None),
            (symbols.PLAY, _("Play"), self._play),
            (symbols.PRINTER, _("Print"), self._print),
        )
        for box, (icon, words, then) in zip(row(5, 3), ends, strict=True):
            shown = icon_and_words(box, icon, words, inks.WHITE)
            parts.append(Control(box, (Call(self._save, then),), GO, shown, layout.gap * 1.2))
        return parts

    def _name_field(self, layout: Layout, box: Rect) -> Control:
        name, field = self._draft.board.name, inset(box, 3)
        words = f"{name}|" if self.is_typing else name
        face = [
            Plate(field, inks.WHITE, layout.unit),
            Symbol(fitted(part(field, 0, 0, 0.12, 1), scale=0.55), symbols.PENCIL, FAINT),
            Label(part(field, 0.12, 0, 0.98, 1), words, largest=layout.unit * 3, is_left=True),
        ]
        ink = inks.GOLD if self.is_typing else MIST
        return Control(box, (Call(self._start_typing),), ink, face, layout.unit + 3)
