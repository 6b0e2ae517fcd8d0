"""What is to be built: the board, the settings, the paper and the size of a square."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ladderlight.config.builds import KEYS_OF_A_BUILD, missing_values, names_hardware
from ladderlight.config.ledmap import LedMap, led_map, refuse_oversized_board
from ladderlight.config.pins import chosen_pins, reserved_pins
from ladderlight.config.settings import PANEL, LedSettings, Settings
from ladderlight.rules.board import Board

from .artwork.layout import ArtworkLayout, led_cells
from .geometry import Rect

REFERENCE_PITCH = 1000 / 30
SMALLEST_PITCH, LARGEST_PITCH = 6, 100


class PaperSize(NamedTuple):
    """A size of paper, in millimetres."""

    name: str
    width: float
    height: float


PAPER_SIZES = {"a4": PaperSize("A4", 210, 297), "letter": PaperSize("Letter", 215.9, 279.4)}


@dataclass(frozen=True, kw_only=True)
class Plan:
    """All that a kit is made from."""

    board: Board
    settings: Settings
    paper: PaperSize
    pitch: float  # a square's side, in millimetres
    grid_enlarged: bool  # beyond what the settings say, to hold the board

    @cached_property
    def leds(self) -> LedMap:
        return led_map(self.settings.leds)

    @property
    def home_pads(self) -> bool:
        return self.settings.leds.home_pads

    @property
    def layout(self) -> ArtworkLayout:
        theme, on_panels = self.settings.preferences.theme, self.settings.kit.build == PANEL
        return ArtworkLayout(self.board, self.home_pads, theme=theme, on_panels=on_panels)

    @property
    def grid(self) -> Rect:
        """The area that has LEDs under it, in squares. A small board covers only part of it."""
        if self.layout.on_panels:
            return self.layout.whole
        return led_cells(self.leds.columns, self.leds.rows, home_pads=self.home_pads)

    @property
    def has_oled(self) -> bool:
        return self.settings.oled.driver != "none"

    @property
    def has_piezo(self) -> bool:
        return self.settings.sound.output == "piezo"

    @property
    def wants_speaker(self) -> bool:
        return self.settings.sound.output in ("auto", "speaker")

    @property
    def has_speaker(self) -> bool:
        """Whether a speaker can be wired. With `auto`, the button may have the amplifier's pin."""
        speaking = self.settings.with_values({("sound", "output"): "speaker"})
        taken = {pin.gpio for pin in chosen_pins(self.settings)}
        return self.wants_speaker and taken.isdisjoint(reserved_pins(speaking))


def plan_build(
    board: Board, settings: Settings, paper: PaperSize, pitch: float, kind: str = "strip"
) -> Plan:
    """Fit the settings to the build and the LED grid to the board, or refuse the board."""
    stated, leds = settings.stated, settings.leds
    if names_hardware(settings) and settings.kit.build != kind:
        stated -= {("leds", key) for key in KEYS_OF_A_BUILD}
        leds = leds._replace(**{key: getattr(LedSettings(), key) for key in KEYS_OF_A_BUILD})
    settings = settings._replace(stated=stated, leds=leds, kit=settings.kit._replace(build=kind))
    fitted = settings if kind == PANEL else _with_room_for(board, settings)
    refuse_oversized_board(board, fitted)
    enlarged = fitted != settings
    fitted = fitted._replace(leds=fitted.leds._replace(**missing_values(fitted)))
    return Plan(board=board, settings=fitted, paper=paper, pitch=pitch, grid_enlarged=enlarged)


def _with_room_for(board: Board, settings: Settings) -> Settings:
    """Enlarge the default grid to hold the board. Any other grid may be built already."""
    leds, default = settings.leds, LedSettings()
    listed = leds.map is not None or not isinstance(leds.skip_at_turns, int)
    if listed or (leds.columns, leds.rows) != (default.columns, default.rows):
        return settings
    columns, rows = max(board.columns, leds.columns), max(board.rows, leds.rows)
    return settings._replace(leds=leds._replace(columns=columns, rows=rows))
