"""The game on paper, as it comes out of the printer."""

import re
from dataclasses import replace

import pypdfium2
import pytest

from ladderlight.config.board_file import load_board
from ladderlight.config.languages import languages, translator_for
from ladderlight.config.settings import Settings
from ladderlight.config.settings_file import load_settings
from ladderlight.rules.moves import Rules
from ladderlight.show.text import _
from ladderlight_kit import cli
from ladderlight_kit.paper.game import paper_game
from ladderlight_kit.plan import PAPER_SIZES

from .boards import random_board
from .pages import POINTS, inked_box, make_kit, pages, render, text_of

ELECTRONICS = re.compile(
    r"button|press|light|\bleds?\b|screen|\bpi\b|wire|knopf|drück|licht|leucht"
    r"|botón|pulsa|\bluz|luces|bouton|appuie|lumi|allum",
    re.IGNORECASE,
)
EVERY_RULE = """
[game]
language = "{language}"
theme = "snakes"
counting = true
sums = ["fox"]
[rules]
finish = "bounce"
six_again = true
six_to_start = true
play_on = true
[names]
duck = "Mia"
whale = "Leo"
pig = "Ann"
fox = "Zoë"
"""
PAPER = "--build", "paper"


def numbers_on(sheet):
    return sorted(map(int, re.findall(r"\d+", text_of(sheet))))


def printed(board, paper="a4"):
    return list(pypdfium2.PdfDocument(paper_game(board, Settings(), PAPER_SIZES[paper]).pdf))


@pytest.mark.parametrize(
    ("paper", "columns", "rows", "spinner"),
    [("a4", 3, 3, 2), ("letter", 10, 3, 20), ("a4", 10, 1, 2), ("letter", 3, 32, 7)],
)
def test_three_pages_hold_every_number_within_a_printers_margins(paper, columns, rows, spinner):
    board = replace(random_board(columns, rows, 2), spinner=spinner, name="Ours")
    sheets, size = printed(board, paper), PAPER_SIZES[paper]
    assert len(sheets) == 3
    for sheet in sheets:
        assert sorted(side / POINTS for side in sheet.get_size()) == pytest.approx(size[1:])
        image = render(sheet, 1)
        left, top, right, bottom = inked_box(image)
        assert min(left, top, image.width - right, image.height - bottom) >= 9
    assert (sheets[0].get_width() > sheets[0].get_height()) == (columns > rows)
    assert numbers_on(sheets[0]) == list(board.squares)
    assert numbers_on(sheets[2]) == list(board.spins)


def test_a_built_in_board_has_its_own_title_and_one_row_spans_the_page():
    sheet = printed(load_board("race-10", Rules()))[0]
    assert "Raceto10" in text_of(sheet).replace(" ", "")
    left, _top, right, _bottom = inked_box(render(sheet, 1))
    assert right - left > 265


@pytest.mark.parametrize("language", languages())
def test_it_speaks_the_familys_language_and_never_of_electronics(tmp_path, language):
    settings = EVERY_RULE.format(language=language)
    kit = make_kit(tmp_path, *PAPER, "--board", "short", "--paper", "letter", settings=settings)
    say = translator_for(load_settings(kit / "ladderlight.toml").preferences)
    board, rules, pieces = map(text_of, pages(kit / "kit.pdf"))
    assert say.language == language
    assert say(_("Short")) in board.replace(" ", "")
    for rule in (
        _("Snakes take you down"),
        _("Work out the sum"),
        _("The others play on until everyone has reached the star."),
    ):
        assert " ".join(say(rule).split()) in rules
    assert "Zoë" in pieces
    assert not ELECTRONICS.findall(board + rules + pieces)


def test_the_largest_board_prints_whatever_the_led_grid_with_a_warning(tmp_path, capsys):
    settings = '[kit]\nbuild = "paper"\n[leds]\ncolumns = 4\nrows = 4'
    kit = make_kit(tmp_path, settings=settings, board="columns = 32\nrows = 32")
    assert len(pages(kit / "kit.pdf")) == 3
    said = capsys.readouterr().out
    assert "Enlarge" in said
    assert "ladderlight card" not in said


def test_its_folder_keeps_the_build_and_no_current_limit(tmp_path):
    flags, string = ("--board", "race-10"), 'kit.build = "string"\nleds.max_milliamps = 700'
    kit = make_kit(tmp_path, *PAPER, *flags, settings=string)
    assert ("leds", "max_milliamps") not in load_settings(kit / "ladderlight.toml").stated
    make_kit(tmp_path, *flags)
    assert {path.name for path in kit.iterdir()} == {"kit.pdf", "ladderlight.toml"}
    assert len(pages(kit / "kit.pdf")) == 3


def test_a_pitch_is_refused(tmp_path, capsys):
    assert cli.main([str(tmp_path / "kit"), *PAPER, "--pitch", "30"]) == 2
    assert "--pitch" in capsys.readouterr().err
    assert not (tmp_path / "kit").exists()
