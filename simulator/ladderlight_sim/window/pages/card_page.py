"""Prepares the Pi's card, as `ladderlight card` does. It says what it will write, and asks."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect

from ladderlight.card import layout as on_card
from ladderlight.config.builds import LIMIT, is_hardware, names_hardware
from ladderlight.config.settings import PANEL, PAPER
from ladderlight.config.settings_draft import SettingsDraft
from ladderlight.show.text import Sayable, _
from ladderlight_kit.board_names import board_name

from ..game import symbols, words
from ..game.layout import Layout, part, tiles
from ..game.own_page import OwnPage, Parts
from ..game.page import Call
from ..game.widgets import Label
from .buttons import choice, choices, heading, main_button
from .drives import drives, folders_in, is_card

if TYPE_CHECKING:
    from ladderlight.card.prepare import CardPlan

_ON_A_SHEET = 14


class CardPage(OwnPage):
    title, icon = _("Prepare a card"), symbols.SD_CARD
    _card: Path | None = None
    _build: str | None = None
    _clicked_build: str | None = None
    _browsing: Path | None = None
    _first = 0  # of the folders on show
    _plan: "CardPlan | None" = None
    _is_written = False

    def open(self) -> None:
        if self.progress is None:
            self._plan = self._browsing = None
            self._is_written = False
            self._look()

    def parts(self, layout: Layout, room: Rect) -> Parts:
        if self._browsing:
            return self._folders(layout, room, self._browsing)
        if self._plan:
            return self._question(layout, room, self._plan)
        where = (
            _("The SD card: {folder}", folder=str(self._card))
            if self._card
            else _("No SD card found")
        )
        ways = {self._look: _("Look again"), self._browse_home: _("Choose a folder")}
        parts: Parts = [
            heading(layout, part(room, 0, 0, 1, 0.12), where),
            *choices(layout, part(room, 0.1, 0.14, 0.9, 0.3), ways, None, _call),
        ]
        if self._card:
            parts += [
                heading(
                    layout,
                    part(room, 0, 0.37, 1, 0.47),
                    _("Which lights did you build your board with?"),
                ),
                *choices(
                    layout, part(room, 0, 0.49, 1, 0.73), words.BUILDS, self._build, self._choose
                ),
            ]
        if self._card and self._build:
            call = Call(self.in_background, self._make_plan)
            parts.append(
                main_button(layout, part(room, 0, 0.79, 1, 1), symbols.PLAY, _("Next"), call)
            )
        return parts

    def advice(self) -> Sayable:
        if self.progress is not None:
            return _("Writing the card…") if self._plan else _("Downloading what the Pi needs…")
        if self._plan and self._plan.warnings:
            return self._plan.warnings[0]
        if self._plan:
            return "" if self._is_written else _("Games that are saved on the card are kept.")
        if self._card and not self._browsing:
            return _("This puts the game on the Pi's SD card, with your names, language and board.")
        if self._browsing:
            return _("Find the drive or folder called bootfs. That is the SD card.")
        return _(
            "First use Raspberry Pi Imager to put Raspberry Pi OS Lite (64-bit) on the Pi's SD "
            "card. Then take the card out and put it in again."
        )

    def take_dropped(self, path: Path) -> None:
        if self.progress is None and not self._plan:
            self._browse(path if path.is_dir() else path.parent)

    def _question(self, layout: Layout, room: Rect, plan: "CardPlan") -> Parts:
        facts = _(
            "Lights: {build}\nBoard: {board}\nThe lights may draw up to {milliamps} mA",
            build=words.BUILDS[self._build or ""],
            board=board_name(self.scene.next_board),
            milliamps=plan.milliamps,
        )
        parts: Parts = [Label(part(room, 0, 0.17, 1, 0.55), facts, largest=layout.unit * 3.6)]
        # The answer lies clear of "Next", so that a double click on that cannot give it.
        top, foot = part(room, 0, 0, 1, 0.16), part(room, 0, 0.57, 1, 0.78)
        if self._is_written:
            ready = _("The card is ready. Eject it, put it in the Pi, and plug the Pi in.")
            return [*parts, heading(layout, top, ready)]
        parts.append(heading(layout, top, _("Write this to {folder}?", folder=str(self._card))))
        if self.progress is None:
            write = Call(self.in_background, self._write)
            yes = main_button(
                layout, part(foot, 0.36, 0, 1, 1), self.icon, _("Write the card"), write
            )
            no = Rect(foot.left, yes.box.top, foot.width * 0.32, yes.box.height)
            parts += [choice(layout, no, _("No"), Call(self.open)), yes]
        return parts

    def _folders(self, layout: Layout, room: Rect, folder: Path) -> Parts:
        inside = folders_in(folder)
        buttons: list[tuple[Sayable, Call]] = [
            (_("One folder up"), Call(self._browse, folder.parent))
        ]
        for each in inside[self._first :][:_ON_A_SHEET]:
            buttons.append(((each.name or str(each))[:40], Call(self._browse, each)))
        if len(inside) > _ON_A_SHEET:
            following = self._first + _ON_A_SHEET
            buttons.append(
                (_("More"), Call(self._browse, folder, following * (following < len(inside))))
            )
        boxes = tiles(part(room, 0, 0.14, 1, 1), _ON_A_SHEET + 2, 3.5, layout.gap * 0.7)
        return [
            heading(layout, part(room, 0, 0, 1, 0.12), str(folder)),
            *(choice(layout, box, *button) for box, button in zip(boxes, buttons, strict=False)),
        ]

    def _look(self) -> None:
        """Keep the card that was picked while it is there, else find one."""
        found = filter(is_card, [*filter(None, [self._card]), *drives()])
        self._take(next(found, None))

    def _browse_home(self) -> None:
        self._browse(Path.home())

    def _browse(self, folder: Path, first: int = 0) -> None:
        self._browsing, self._first = folder, first
        if is_card(folder):
            self._take(folder)

    def _take(self, card: Path | None) -> None:
        self._card, self._browsing, self._build = card, None, None
        if card:
            self._build = self._build_to_offer(card)

    def _build_to_offer(self, card: Path) -> str | None:
        """Return the build to tick. It sets the current limit, so the question names it again.

        A card in use that names none gets no tick: its Pi may have any lights.
        """
        from ladderlight.card.prepare import is_installed  # only a card pays for this import

        if os.path.exists(card / on_card.SETTINGS):
            draft = SettingsDraft.read(card / on_card.SETTINGS)
            if names_hardware(draft.settings):
                return draft.settings.kit.build
            if LIMIT in draft.stated:
                return None
        if is_installed(card):
            return None
        named = self._clicked_build or self.family.named_build()
        return PANEL if named in (None, PAPER) else named

    def _choose(self, build: str) -> None:
        self._build = self._clicked_build = build

    def _make_plan(self) -> None:
        from ladderlight.card.prepare import plan_card

        card, build = self._card, self._build
        assert card and build
        given = self.family.as_played(self.scene)
        kit = self.family.kit_folder(build) / on_card.SETTINGS.name
        if os.path.exists(kit) and not os.path.exists(card / on_card.SETTINGS):
            printed = SettingsDraft.read(kit).stated.items()  # its grid may have grown for a board
            given = given.changed({key: value for key, value in printed if is_hardware(key)})
        plan = plan_card(card, given, build, lambda done, total: self.report_progress(done / total))
        self._card, self._build, self._browsing, self._plan = card, build, None, plan

    def _write(self) -> None:
        from ladderlight.card.writing import write_all

        assert self._card and self._plan
        self.report_progress(0.5)
        write_all(self._card, self._plan.changes)
        self._is_written = True


def _call(method: Callable[[], None]) -> None:
    method()
