"""Fits the game to a player who needs more time, cannot hold the button, or is colour-blind."""

from pygame import Rect

from ladderlight.show.preferences import USUAL_MENU_SECONDS
from ladderlight.show.text import Sayable, _

from ..game import symbols
from ..game.layout import Layout, part, tiles
from ..game.own_page import OwnPage, Parts
from ..game.page import Action, Call
from .buttons import choice, heading

_SECONDS = 1.5, USUAL_MENU_SECONDS, 5.0, 10.0
_GATE = {True: _("Hold and tap"), False: _("Presses only")}
_LIGHTS = {False: _("Usual"), True: _("Colour-blind")}


class AccessPage(OwnPage):
    title, icon = _("Access"), symbols.HAND

    def parts(self, layout: Layout, room: Rect) -> Parts:
        preferences = self.scene.preferences
        seconds = sorted({*_SECONDS, preferences.menu_seconds})
        rows: tuple[tuple[str, Sayable, list[tuple[object, Sayable]]], ...] = (
            (
                "menu_seconds",
                _("Seconds to choose with the button"),
                [(n, f"{n:g}") for n in seconds],
            ),
            ("gate", _("Using the button in the parents' menu"), list(_GATE.items())),
            ("colour_blind", _("The pawns' lights"), list(_LIGHTS.items())),
        )
        parts: Parts = []
        boxes = tiles(room, len(rows), 99, layout.gap, layout.unit * 18)
        for row, (key, title, labels) in zip(boxes, rows, strict=True):
            parts.append(heading(layout, part(row, 0, 0.05, 1, 0.4), title))
            width = 1 / len(labels)
            for place, (value, words) in enumerate(labels):
                box = part(row, place * width, 0.42, (place + 1) * width, 1).inflate(-layout.gap, 0)
                call, is_chosen = Call(self._choose, key, value), value == getattr(preferences, key)
                parts.append(choice(layout, box, words, call, is_chosen=is_chosen))
        return parts

    def advice(self) -> Sayable:
        if self.scene.preferences.gate:
            return _("To use these on the real board too, choose “Prepare a card”.")
        return _(
            "To open the menu, spin and then press three more times. Press again when you see "
            "your choice."
        )

    def _choose(self, key: str, value: object) -> Action:
        return (self.family.prefer(None, **{key: value}),)
