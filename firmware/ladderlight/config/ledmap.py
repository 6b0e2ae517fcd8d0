"""The LED map: which LED of the strip lies under which square. Daemon and kit both read it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import accumulate

from ..errors import BadFile
from ..rules.board import Board, Cell, Grid, cell_of
from ..rules.players import PAWNS, pad_centre
from ..show import panels
from .settings import LedSettings, Settings

CORNERS = ("bottom-left", "bottom-right", "top-left", "top-right")
MILLIAMPS_PER_CHANNEL, MILLIAMPS_AT_REST = 20, 1  # for each LED, at worst


class BadMap(ValueError):
    """A `[leds]` key whose value lays out no strip."""

    def __init__(self, key: str, problem: str) -> None:
        super().__init__(f"[leds] {key} {problem}")
        self.key = key


class LedMap:
    """The LED of each cell of the grid, of each home pad and of the button."""

    def __init__(
        self, grid: Grid, cells: Mapping[Cell, int], pads: tuple[int, ...], button: int | None
    ) -> None:
        self.columns, self.rows = grid
        self.cells, self.button = cells, button
        self.pads = pads  # in the pawns' order, below the first six columns; none if not fitted
        self.count = max(*cells.values(), *pads, button or 0) + 1  # with the hidden LEDs
        self.by_position = dict[tuple[int, int], int](cells.items())
        self.by_position.update(zip(map(pad_centre, PAWNS), pads, strict=False))

    @property
    def least_milliamps(self) -> int:
        """The current that the strip needs to light one LED at full white."""
        return least_milliamps(self.count)

    def under(self, board: Board) -> dict[int, int]:
        """Return the LED of each square. A smaller board lies on the bottom left of the grid."""
        return {square: self.cells[board.cell(square)] for square in board.squares}


@lru_cache(maxsize=1)  # the daemon asks five times before its first light
def led_map(leds: LedSettings) -> LedMap:
    """Work out the LED map from the settings, or raise `BadMap`."""
    cells, rest = (_wound_cells(leds), ()) if leds.map is None else _split_map(leds, leds.map)
    if not leds.home_pads:
        return LedMap(leds.grid, cells, (), None)
    *pads, button = rest or _pads_and_button(max(cells.values()) + 1, leds.skip_between)
    return LedMap(leds.grid, cells, tuple(pads), button)


def led_count(settings: Settings) -> int:
    """Return how many LEDs a frame is sent to, lit or not."""
    return panels.COUNT if settings.kit.has_panels else led_map(settings.leds).count


def least_milliamps(count: int) -> int:
    """Return the current that so many LEDs need to light one of them at full white."""
    return count * MILLIAMPS_AT_REST + 3 * MILLIAMPS_PER_CHANNEL


def refuse_oversized_board(board: Board, settings: Settings) -> None:
    """Raise `BadFile` if the board is larger than the grid of LEDs."""
    leds = settings.leds
    if settings.kit.has_panels:
        if not board.fits(most := panels.LARGEST_BOARD):
            raise BadFile(
                settings.file,
                f"the board {board.name} is {board.columns}×{board.rows}, which is too large for "
                f"the panels. Choose a board of up to {most.columns} columns and {most.rows} rows.",
            )
    elif not board.fits(leds.grid):
        raise BadFile(
            settings.file,
            f"the board {board.name} is {board.columns}×{board.rows}, but the LED grid is only "
            f"{leds.columns}×{leds.rows}. Choose a smaller board or, if your grid is that large, "
            f"set [leds] {_settings_to_fit(board, leds)}.",
        )


def _settings_to_fit(board: Board, leds: LedSettings) -> str:
    """Name every key that must change for the grid to hold the board."""
    grown = leds._replace(columns=max(board.columns, leds.columns), rows=max(board.rows, leds.rows))
    size = f"columns = {grown.columns} and rows = {grown.rows}"
    try:
        least = led_map(grown).least_milliamps
    except BadMap as error:
        return f"{size}, and lengthen {error.key} to match"
    return f"{size} and max_milliamps = {least} or more" if least > leds.max_milliamps else size


def _wound_cells(leds: LedSettings) -> dict[Cell, int]:
    stride = leds.skip_between + 1
    row_length = (leds.columns - 1) * stride + 1
    firsts = accumulate(
        (row_length + skip for skip in _skips_at_turns(leds)), initial=leds.skip_first
    )
    rows = zip(firsts, _rows_in_strip_order(leds), strict=True)
    return {cell: first + n * stride for first, row in rows for n, cell in enumerate(row)}


def _skips_at_turns(leds: LedSettings) -> tuple[int, ...]:
    skips, turns = leds.skip_at_turns, leds.rows - 1
    if isinstance(skips, int):
        return (skips,) * turns
    if len(skips) != turns:
        problem = f"lists {len(skips)} turns, but {leds.rows} rows have {turns}. List each turn."
        raise BadMap("skip_at_turns", problem)
    return skips


def _rows_in_strip_order(leds: LedSettings) -> Iterator[list[Cell]]:
    from_top, from_right = "top" in leds.first_corner, "right" in leds.first_corner
    for n, row in enumerate(range(leds.rows)[:: -1 if from_top else 1]):
        leftwards = from_right != (leds.serpentine and n % 2 == 1)
        yield [Cell(column, row) for column in range(leds.columns)[:: -1 if leftwards else 1]]


def _split_map(
    leds: LedSettings, listed: tuple[int, ...]
) -> tuple[dict[Cell, int], tuple[int, ...]]:
    """Split `[leds] map` into the cells' LEDs and, if it lists them, the pads' and button's."""
    squares = leds.columns * leds.rows
    if len(listed) not in (squares, squares + len(PAWNS) + 1):
        raise BadMap(
            "map",
            f"lists {len(listed)} LEDs. List one for each of the {squares} squares, and after "
            "them, if you wish, the six home pads (where the pawns wait to start) and the button.",
        )
    led, times = Counter(listed).most_common(1)[0]
    if times > 1:
        raise BadMap("map", f"has LED {led} more than once. Give each square an LED of its own.")
    cells = {cell_of(n, leds.columns): led for n, led in enumerate(listed[:squares], 1)}
    return cells, listed[squares:]


def _pads_and_button(first: int, skip_between: int) -> tuple[int, ...]:
    pads = [first + pawn.pad * (skip_between + 1) for pawn in PAWNS]
    return (*pads, pads[-1] + 1)
