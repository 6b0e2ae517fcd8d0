"""The board, the screen and the latest moves as lines of coloured text."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product, zip_longest
from textwrap import wrap

from ladderlight.art.colours import DARK, Colour
from ladderlight.art.themes import Theme
from ladderlight.errors import printable
from ladderlight.rules.board import Board
from ladderlight.rules.players import PAWNS, Pawn, Player
from ladderlight.show.commentary import plain_name
from ladderlight.show.lights.frame import Frame
from ladderlight.show.screen.draw import draw
from ladderlight.show.screen.screens import View, caption
from ladderlight.show.text import Translator, _
from ladderlight_kit.inks import mix

from ..glow import glow_of
from ..keys import legend
from ..outputs import Outputs
from ..places import places_of

_RESET, _BOLD = "\x1b[0m", "\x1b[1m"
_BLACK, _WHITE, _GREY, _GREEN, _ORANGE = 16, 231, 247, 120, 215  # of the 256 colours
_UNLIT = (234, 236)
_NARROWEST_SIDE, _OLED_COLUMNS, _OLED_LINES = 28, 64, 16
_NARROWEST_BOARD, _ADVICE_WIDTH = 36, 16
_WAYS_DOWN = {Theme.CHUTES: "↓", Theme.SNAKES: "~"}
_RAISED_HANDS = "  ✋ ✋ ✋"  # "stop", for a child who cannot read
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_BRAILLE_DOTS = ((0, 1, 2, 6), (3, 4, 5, 7))  # the bit of each dot, by column and row


def page(outputs: Outputs, news: Sequence[str], width: int, height: int) -> list[str]:
    """Lay out one terminal page: the board, a sidebar with the screen and `news`, and the keys."""
    say, uses = outputs.say, legend(muted=outputs.muted)
    keys = _packed((f"{_BOLD}{say(key)}{_RESET} {say(use)}" for key, use in uses), width, "  ")
    room = height - len(keys) - 1
    board, board_width = _board(outputs, width - _NARROWEST_SIDE - 2, room)
    side = _sidebar(outputs, news, max(width - board_width - 3, 10), room)
    rows = [
        f"{left}{' ' * (board_width - _width(left))}  {right}"
        for left, right in zip_longest(board, side, fillvalue="")
    ][:room]
    return [*rows, *[""] * (room + 1 - len(rows)), *keys]


def _width(line: str) -> int:
    return len(_COLOUR_CODE.sub("", line))


def _packed(pieces: Iterable[str], width: int, gap: str) -> list[str]:
    """Put coloured pieces side by side, on as few lines as they fit."""
    lines: list[str] = []
    for piece in pieces:
        if lines and _width(longer := f"{lines[-1]}{gap}{piece}") <= width:
            lines[-1] = longer
        else:
            lines.append(piece)
    return lines


def _wrapped(texts: Iterable[str], width: int, indent: str = "") -> list[str]:
    """Return texts as lines that fit, and that a terminal cannot take for commands."""
    paragraphs = (printable(each) for text in texts for each in text.split("\n"))
    wrapped = (wrap(each, width, subsequent_indent=indent) or [""] for each in paragraphs)
    return [line for lines in wrapped for line in lines]


def _board(outputs: Outputs, width: int, height: int) -> tuple[list[str], int]:
    """Return the board and its home pads as lines, and their width in columns."""
    frame, board, theme = (
        outputs.frame,
        outputs.frame.grid.board,
        outputs.moment.scene.preferences.theme,
    )
    cell = min(width // board.columns, 6)
    board_width = max(cell * board.columns, _NARROWEST_BOARD)
    pads = _packed((_pad(pawn, frame, outputs.say) for pawn in PAWNS), board_width, "")
    if cell < len(str(board.last)) or board.rows + len(pads) > height:
        advice = outputs.say(_("Make the terminal larger to see this board."))
        return wrap(advice, _ADVICE_WIDTH), _ADVICE_WIDTH
    row_height = 2 if 2 * board.rows + len(pads) <= height else 1
    lines = _squares(board, tuple(frame.squares.items()), theme, cell, row_height)
    return [*lines, *pads], board_width


@lru_cache(maxsize=1)  # the lights stand still for most draws
def _squares(
    board: Board, lights: tuple[tuple[int, Colour], ...], theme: Theme, width: int, height: int
) -> list[str]:
    lit, columns = dict(lights), range(board.columns)
    return [
        "".join(_square(board, lit, theme, (column, row), line, width) for column in columns)
        for row in reversed(range(board.rows))
        for line in range(height)
    ]


def _pad(pawn: Pawn, frame: Frame, say: Translator) -> str:
    """Return a home pad with its animal, and the name of the child whose animal it is."""
    name, animal = (each(plain_name(Player(pawn))) for each in (say, say._replace(names=())))
    label = animal if name == animal else f"{animal} {printable(name)}"
    return _coloured(f" {label} ", frame.pads.get(pawn, DARK), _GREY, _UNLIT[pawn.pad % 2])


def _square(
    board: Board, lit: dict[int, Colour], theme: Theme, cell: tuple[int, int], line: int, width: int
) -> str:
    square, down = board.square_at(*cell) or 0, _WAYS_DOWN[theme]
    end = board.jump_ends.get(square)
    ink, arrow = (_GREY, "") if not end else (_GREEN, "↑") if end > square else (_ORANGE, down)
    text = (f"{arrow}{end or ''}" if line else str(square)).ljust(width)
    return _coloured(text[:width], lit.get(square, DARK), ink, _UNLIT[sum(cell) % 2])


@lru_cache(maxsize=4096)
def _coloured(text: str, led: Colour, ink: int, paper: int) -> str:
    """Colour text as ink on paper, or in the LED's glow if that is bright enough to see."""
    glow = glow_of(led, 100)
    if glow.strength > 0.15:
        red, green, blue = (round(value / 51) for value in mix(DARK, glow.hue, glow.strength))
        paper, ink = 16 + 36 * red + 6 * green + blue, _BLACK if red + 2 * green > 6 else _WHITE
    return f"\x1b[38;5;{ink};48;5;{paper}m{text}{_RESET}"


def _sidebar(outputs: Outputs, news: Sequence[str], width: int, height: int) -> list[str]:
    """Return the screen's caption, the lamp, the places and as many of the latest moves as fit."""
    view, say = outputs.view, outputs.say
    headline, *rest = caption(view) if view else [say(_("Asleep")), say(_("Press to wake."))]
    words = [f"{_BOLD}{line}{_RESET}" for line in _wrapped([headline], width)]
    words += _wrapped(rest, width)
    cue = say(_("PRESS SPACE"))
    lamp = _coloured(f"  {cue}  ", outputs.frame.button, _WHITE, _BLACK)
    sign = _RAISED_HANDS if outputs.moment.waits_for_presses_to_stop else ""
    lines = [*words, *[""] * (7 - len(words)), lamp if outputs.lamp else sign]
    lines += _wrapped([view.note if view else "", *_finishers(outputs)], width)
    if view and width >= _OLED_COLUMNS and height >= _OLED_LINES + len(lines):
        lines = [*_braille(view), *lines]
    history = _wrapped(news, width, " ")
    return lines + history[max(len(history) - (height - len(lines)), 0) :]


def _finishers(outputs: Outputs) -> list[str]:
    if not (game := outputs.moment.scene.game):
        return []
    say, places = outputs.say, places_of(game).items()
    return [f"{say(place)} {say(plain_name(game.players[seat]))}" for seat, place in places]


@lru_cache(maxsize=1)
def _braille(view: View) -> list[str]:
    """Draw the OLED's pixels in Braille characters, which have two by four dots each."""
    pixels = draw(view).convert("L").tobytes()

    def letter(x: int, y: int) -> str:
        dots = product(range(2), range(4))
        lit = [(dx, dy) for dx, dy in dots if pixels[(4 * y + dy) * 2 * _OLED_COLUMNS + 2 * x + dx]]
        return chr(0x2800 + sum(1 << _BRAILLE_DOTS[dx][dy] for dx, dy in lit))

    return ["".join(letter(x, y) for x in range(_OLED_COLUMNS)) for y in range(_OLED_LINES)]
