"""A page that only the window has. The state machine knows no more than that it is paused."""

import builtins
import threading
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ClassVar, TypeVar

from pygame import Rect

from ladderlight.art.icons import Icon
from ladderlight.art.shapes import Figure
from ladderlight.errors import Failure
from ladderlight.show.machine.inputs import Key
from ladderlight.show.scene import Scene
from ladderlight.show.text import Sayable, Text, _
from ladderlight_kit import inks

from ...family import Family
from ...outputs import Outputs
from . import symbols, words
from .layout import Layout, inset, part
from .page import Action, Call, Control, Page
from .widgets import DEEP, FAINT, PAPER, SKY_BOTTOM, Label, Plate, Widget, icon_and_words

Parts = list[Widget | Control]
P = TypeVar("P", bound="OwnPage")
TROUBLE = inks.pale(inks.ORANGE, 0.35)


class OwnPage(ABC):
    """Opens from the parents' menu. Its controls call its methods, or send inputs to the game."""

    title: ClassVar[Text]
    icon: ClassVar[Figure]
    stands_for: ClassVar[tuple[Icon, ...]] = ()  # entries of the menu that lead here

    def __init__(self, outputs: Outputs, family: Family) -> None:
        self.outputs, self.family = outputs, family
        self.error: Sayable = ""
        self.progress: float | None = None  # from 0 to 1, while it works
        self.is_typing = False  # then the keyboard's letters go to `type`
        self.changes = 0  # counted up by whatever changes the page from another thread
        self.doors: Sequence[tuple[OwnPage, Call]] = ()  # each page, and the way to open it

    @property
    def scene(self) -> Scene:
        return self.outputs.moment.scene

    @property
    def is_dragging(self) -> bool:
        """Whether something small follows the mouse, and so is drawn at every move."""
        return False

    @abstractmethod
    def parts(self, layout: Layout, room: Rect) -> Parts:
        """Return what fills the room under the title. It is asked again after each action."""

    @abstractmethod
    def advice(self) -> Sayable:
        """Return the line at the foot of the page."""

    def door_to(self, kind: builtins.type[P]) -> tuple[P, Call]:
        """Return another page, and the call that opens it in this one's place."""
        return next((page, call) for page, call in self.doors if isinstance(page, kind))

    def open(self) -> None:
        """Get ready to be shown."""
        self.stop_typing()

    def close(self) -> None:
        """Stop whatever must not outlast the page."""
        self.stop_typing()

    def press(self) -> Action | None:
        """Take a press of Space."""
        return None

    def point(self, at: tuple[int, int]) -> Action | None:
        """Take the start of a click that is on no control."""
        return None

    def drag(self, at: tuple[int, int]) -> Action | None:
        """Take a move of the mouse with its left button down."""
        return None

    def let_go(self) -> Action | None:
        """Take the end of a click, a touch or a key's press."""
        return None

    def stop_typing(self) -> None:
        self.is_typing = False

    def type(self, text: str) -> Action | None:
        """Take typed text. A backspace is "\\b"."""
        return None

    def take_dropped(self, path: Path) -> Action | None:
        """Take a file or folder that was dropped on the window."""
        return None

    def attempt(self, call: Call) -> Action | None:
        """Make a call, and keep any failure to show on the page."""
        if call.function not in (self.drag, self.let_go):  # they must not wipe out a click's error
            self.error = ""
        try:
            return call.function(*call.arguments)
        except Failure as failure:
            self.error = _("That did not work: {cause}", cause=str(failure))
        except OSError as error:
            self.error = _(
                "That did not work. Is the card or disk still plugged in? ({cause})",
                cause=": ".join(map(str, filter(None, (error.filename, error.strerror or error)))),
            )
        return None

    def in_background(self, work: Callable[[], None]) -> None:
        """Do long work on a thread, unless some is under way. Closing the window waits for it."""

        def run() -> None:
            try:
                self.attempt(Call(work))
            except Exception as error:  # on a thread, nobody else would show it
                self.error = _("That did not work: {cause}", cause=repr(error))
                traceback.print_exc()
            finally:
                self.report_progress(None)

        if self.progress is None:
            self.progress = 0
            threading.Thread(target=run, name=type(self).__name__).start()

    def report_progress(self, share: float | None) -> None:
        self.progress = share
        self.changes += 1


def framed(layout: Layout, own: OwnPage) -> Page:
    """Put a page on a sheet, between its title and its advice, with the way back to the menu."""
    inside, footer, unit = inset(layout.sheet, layout.gap * 1.5), layout.footer, layout.unit
    title = Rect(inside.topleft, (inside.width, unit * 5.5))
    foot = Rect(0, 0, inside.width, unit * 7.5).move_to(bottomleft=inside.bottomleft)
    top = title.bottom + layout.gap // 2
    parts = own.parts(layout, Rect(inside.left, top, inside.width, foot.top - layout.gap - top))
    back = Rect(footer.topleft, (min(footer.height * 5, footer.width), footer.height))
    face = icon_and_words(back, symbols.BACK, words.BACK, inks.WHITE)
    widgets: list[Widget] = [
        Plate(layout.window, SKY_BOTTOM, 0),
        Plate(layout.sheet, PAPER, layout.gap * 2.4),
        Label(title, own.title, largest=unit * 3.8),
        *(each for each in parts if isinstance(each, Widget)),
    ]
    if own.error:
        widgets += [
            Plate(foot, TROUBLE, unit),
            Label(inset(foot, 4), own.error, largest=unit * 2.3),
        ]
    elif own.progress is None:
        widgets.append(Label(foot, own.advice(), FAINT, unit * 2.4))
    else:
        widgets += [
            Label(part(foot, 0, 0, 1, 0.6), own.advice(), FAINT, unit * 2.4),
            Plate(part(foot, 0.2, 0.7, 0.8, 0.95), inks.pale(FAINT, 0.3)),
            Plate(part(foot, 0.2, 0.7, 0.25 + 0.55 * own.progress, 0.95), inks.BLUE),
        ]
    controls = [each for each in parts if isinstance(each, Control)]
    controls.append(Control(back, (Key.BACK,), DEEP, face))
    return Page(own.title.message, widgets, controls, covers_board=True, closing_action=(Key.MENU,))
