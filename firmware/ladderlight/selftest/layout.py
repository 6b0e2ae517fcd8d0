"""Which LEDs the self-test lights for each square, for each home pad and for the button."""

from typing import NamedTuple

from ..config.board_file import load_board
from ..config.ledmap import led_map, refuse_oversized_board
from ..config.settings import Settings
from ..devices.pixels import panel_leds
from ..rules.board import Board
from ..rules.players import PAWNS, pad_centre
from ..show.lights.frame import LedGrid
from ..show.panels import Wiring, fit

Leds = tuple[int, ...]  # places in the chain


class Layout(NamedTuple):
    """The LEDs of each part of the board."""

    columns: int
    squares: dict[int, Leds]
    pads: list[Leds]  # in the pawns' order; none if not fitted
    button: Leds  # none if it has no LED
    echo: Leds  # lit while the button is held


def layout_of(settings: Settings, wiring: Wiring) -> Layout:
    """Lay out a strip's whole grid, or the family's board on the panels."""
    board = load_board(settings.preferences.board, settings.preferences.rules)
    if settings.kit.has_panels:
        refuse_oversized_board(board, settings)
        return _on_panels(board, wiring, home_pads=settings.leds.home_pads)
    leds = led_map(settings.leds)
    # Its rows run as they do on the family's print.
    squares = leds.under(Board("", *settings.leds.grid, winding=board.winding))
    button = () if leds.button is None else (leds.button,)
    return Layout(
        leds.columns,
        {square: (led,) for square, led in squares.items()},
        [(led,) for led in leds.pads],
        button if settings.kit.hardware == "strip" else (),
        button or (min(squares.values()),),
    )


def _on_panels(board: Board, wiring: Wiring, *, home_pads: bool) -> Layout:
    per_side, origin = fit(board)
    grid, at = LedGrid(board, per_side, origin), panel_leds(wiring, origin)

    def under(cell: tuple[int, int]) -> Leds:
        return tuple(at[led] for led in grid.under(cell))

    squares = {square: under(board.cell(square)) for square in board.squares}
    pads = [under(pad_centre(pawn)) for pawn in PAWNS if home_pads]
    return Layout(board.columns, squares, pads, (), squares[1])
