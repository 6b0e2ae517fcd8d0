"""The panel build's print, and its kit."""

import tomllib
from io import BytesIO
from itertools import product

import pypdfium2
import pytest

from ladderlight.config.board_file import load_board
from ladderlight.config.settings import Settings
from ladderlight.errors import BadFile, BadInput
from ladderlight.show.panels import MARKS, WIDTH, fit
from ladderlight_kit.make import make_kit
from ladderlight_kit.panel.picture import draw_print
from ladderlight_kit.pen import Pen, new_canvas
from ladderlight_kit.plan import PAPER_SIZES

A4 = PAPER_SIZES["a4"]


def board_named(name):
    return load_board(name, Settings().preferences.rules)


def white_spots(board):
    """Return the LEDs that have white paper over them."""
    pen = Pen(new_canvas(file := BytesIO(), (240, 320)))
    draw_print(pen, board)
    pen.canvas.save()
    image = pypdfium2.PdfDocument(file.getvalue())[0].render(scale=2).to_pil()
    spots = product(range(24), range(32))
    return {(x, y) for x, y in spots if min(image.getpixel((20 * x + 10, 630 - 20 * y))) > 250}


@pytest.mark.parametrize("name", ["classic", "short", "race-10"])
def test_the_marks_lie_over_their_leds(name):
    bottom_rows = set(product(range(WIDTH), range(2)))
    assert white_spots(board_named(name)) & bottom_rows == {s for mark in MARKS for s in mark}


def test_all_four_leds_of_a_plain_square_shine_through_white():
    board = board_named("classic")
    white, (left, bottom) = white_spots(board), fit(board).origin
    for square in (3, 7, 8, 70, 95):
        column, row = board.cell(square)
        x, y = left + 2 * column, bottom + 2 * row
        assert set(product((x, x + 1), (y, y + 1))) <= white, square


@pytest.mark.parametrize(
    ("name", "paper", "pitch"), [("classic", "a4", 20), ("short", "letter", 40)]
)
def test_the_kit_has_the_panels_settings_and_four_sheets(tmp_path, name, paper, pitch):
    kit = make_kit(Settings(), board_named(name), "panel", PAPER_SIZES[paper], None, tmp_path)
    settings = tomllib.loads((tmp_path / "ladderlight.toml").read_text())
    assert (settings["kit"]["build"], settings["leds"]["max_milliamps"]) == ("panel", 1200)
    assert f"squares of {pitch} mm" in kit.notes[0]
    assert len(pypdfium2.PdfDocument(tmp_path / "board-to-colour.pdf")) == 4


def test_a_pitch_is_refused(tmp_path):
    with pytest.raises(BadInput, match="Leave out --pitch"):
        make_kit(Settings(), board_named("classic"), "panel", A4, 20, tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_limit_that_leaves_the_panels_dark_is_refused(tmp_path):
    settings = Settings().with_values({("leds", "max_milliamps"): 500})
    with pytest.raises(BadFile, match="768 mA when dark"):
        make_kit(settings, board_named("classic"), "panel", A4, None, tmp_path)
