"""The panels as a `Build`."""

from collections.abc import Sequence

from ladderlight.config.builds import MOST_MILLIAMPS
from ladderlight.config.ledmap import MILLIAMPS_AT_REST, least_milliamps
from ladderlight.config.settings import PANEL, Settings
from ladderlight.errors import BadFile, BadInput
from ladderlight.rules.board import Board
from ladderlight.show.panels import COUNT, HEIGHT, PANEL_WIDTH, PANELS, fit

from ..artwork.layout import LED_PITCH, panel_pitch
from ..geometry import Rect
from ..pages.book import Book
from ..plan import PaperSize, Plan, plan_build
from .electrics import add_wiring_pages, electrics
from .mounting_pages import FRAME, add_layout, add_spacer


class PanelBuild:
    """Three plug-in LED panels behind the print, in a deep frame."""

    advice: Sequence[str] = (
        "Print on one side, at 100% (actual size), never “fit to page”, and measure the ruler on "
        "each sheet. Trim the sheets of the board from crop mark to crop mark, and butt them "
        "together. Keep the white margin: it fills the frame, which lines the print up.",
        "This kit's ladderlight.toml has the Pi's settings, for “ladderlight card --config”.",
    )
    electrics = staticmethod(electrics)

    def plan(self, board: Board, settings: Settings, paper: PaperSize, pitch: float | None) -> Plan:
        if pitch is not None:
            raise BadInput(
                f"a panel's LEDs are {LED_PITCH} mm apart, which sets the size of a square. Leave "
                "out --pitch."
            )
        plan = plan_build(board, settings, paper, panel_pitch(board), PANEL)
        if (limit := plan.settings.leds.max_milliamps) < least_milliamps(COUNT):
            raise BadFile(
                settings.file,
                f"the panels take {COUNT * MILLIAMPS_AT_REST} mA when dark, but the settings "
                f"allow only {limit}. Set [leds] max_milliamps = {MOST_MILLIAMPS[PANEL]}.",
            )
        return plan

    def summary(self, plan: Plan) -> str:
        return (
            f"It takes {PANELS} panels of {PANEL_WIDTH} × {HEIGHT} LEDs, and a deep frame for a "
            f"picture of {FRAME.width / 10:g} × {FRAME.height / 10:g} cm."
        )

    def notes(self, plan: Plan) -> list[str]:
        small = "Each square has only one LED, and small print. A smaller board gets four or more."
        return [small] if fit(plan.board).per_side == 1 else []

    def print_area(self, plan: Plan) -> Rect:
        centre = plan.layout.whole.centre
        return Rect.around(centre, FRAME.width / plan.pitch, FRAME.height / plan.pitch)

    def add_pages(self, book: Book, plan: Plan) -> None:
        add_wiring_pages(book, plan)
        add_layout(book)
        add_spacer(book)

    def extra_files(self, plan: Plan) -> dict[str, bytes]:
        return {}
