"""Makes a kit, as `ladderlight-kit` does, and opens its PDF."""

import threading
import webbrowser
from pathlib import Path

from pygame import Rect

from ladderlight.config.settings import PANEL, PAPER
from ladderlight.show.text import Sayable, _
from ladderlight_kit.board_names import board_name

from ..game import symbols, words
from ..game.layout import Layout, part
from ..game.own_page import OwnPage, Parts
from ..game.page import Call
from .buttons import choices, heading, main_button

_PAPERS = {"a4": "A4", "letter": "Letter"}


class PrintPage(OwnPage):
    title, icon = _("Print"), symbols.PRINTER
    _build, _paper = PANEL, "a4"
    _is_build_chosen = False
    _written: Path | None = None

    def open(self) -> None:
        if self.progress is None and not self._is_build_chosen:
            self._build = self.family.named_build() or PANEL

    def parts(self, layout: Layout, room: Rect) -> Parts:
        builds = words.BUILDS | {PAPER: _("Game on paper")}
        what = _(
            "What will you build? The board is “{board}”.", board=board_name(self.scene.next_board)
        )
        call = Call(self.in_background, self._make)
        return [
            heading(layout, part(room, 0, 0, 1, 0.11), what),
            *choices(layout, part(room, 0, 0.13, 1, 0.39), builds, self._build, self._choose_build),
            heading(layout, part(room, 0, 0.43, 1, 0.53), _("Your printer's paper")),
            *choices(
                layout, part(room, 0.15, 0.55, 0.85, 0.72), _PAPERS, self._paper, self._choose_paper
            ),
            main_button(layout, part(room, 0, 0.79, 1, 1), self.icon, _("Make the PDF"), call),
        ]

    def advice(self) -> Sayable:
        if self.progress is not None:
            return _("Drawing the pages…")
        if self._written:
            return _(
                "Print it at 100%, not “fit to page”. It is saved as\n{file}",
                file=str(self._written),
            )
        return _("The PDF has the pages to print, with your children's names, language and rules.")

    def _choose_build(self, build: str) -> None:
        self._build, self._is_build_chosen, self._written = build, True, None

    def _choose_paper(self, paper: str) -> None:
        self._paper, self._written = paper, None

    def _make(self) -> None:
        from ladderlight_kit.make import make_kit  # only a print pays for these imports
        from ladderlight_kit.plan import PAPER_SIZES

        scene, folder = self.scene, self.family.kit_folder(self._build)
        settings = self.family.as_played(scene).settings
        self.report_progress(0.3)
        make_kit(settings, scene.next_board, self._build, PAPER_SIZES[self._paper], None, folder)
        self._written = folder / "kit.pdf"
        self.report_progress(1)
        # A viewer may not return until it is closed.
        threading.Thread(target=webbrowser.open, args=[self._written.as_uri()], daemon=True).start()
