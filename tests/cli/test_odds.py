import json
import re
import subprocess
import sys

import pypdfium2
import pytest
from PIL import Image

from ladderlight.cli import odds
from ladderlight.config.board_file import built_in_names

from ..command_line import output_of, refusal_of
from ..rules.samples import BEYOND_FLOATS, GARDEN, LARGE_BOARDS, as_toml, board_of

MANUAL = (GARDEN.parents[1] / "boards.md").read_text(encoding="utf-8")
FOR_EVER = board_of(9, 3, dict.fromkeys(range(2, 27, 2), 1), start=1, spinner=2)


def figures_of(*words):
    return json.loads(output_of("odds", "--json", *words), parse_constant=pytest.fail)


def minutes_of(*words):
    found = re.findall(r"(\d) players +(\d+) minutes", output_of("odds", *words))
    return {int(players): int(minutes) for players, minutes in found}


def words_in(pdf):
    return pypdfium2.PdfDocument(pdf.read_bytes())[0].get_textpage().get_text_bounded()


@pytest.fixture
def saved(tmp_path):
    def save(text, name="board.toml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save


def test_the_json_has_exactly_the_public_keys():
    mean = pytest.approx(36.930098, abs=5e-7)
    assert figures_of() == {"mean": mean, "median": 31, "mode": 22, "shortest": 7, "wins": [1.0]}


def test_all_players_turns_count():
    figures = figures_of("--board", "classic-95", "--players", 2)
    assert (round(figures["mean"], 4), figures["shortest"]) == (52.5188, 13)
    assert figures["wins"] == pytest.approx([0.507803, 0.492197], abs=5e-7)


def test_house_rules_come_from_the_settings(saved):
    figures = figures_of("--config", saved("[rules]\nsix_again = true", "settings.toml"))
    assert (round(figures["mean"], 6), figures["shortest"]) == (30.871421, 1)


def test_the_words_give_the_figures_and_spins_that_win():
    words = output_of("odds", "--board", "older-95")
    assert all(figure in words for figure in ("39.225122", "50.7912%", "49.2088%"))
    spins = re.search(r"shortest +7, with the spins (.*)", words)[1].split()
    assert len(spins) == 7
    assert output_of("replay", "--board", "older-95", *spins).endswith("and wins!\n")


def test_minutes_grow_with_the_players_and_shrink_with_the_pace(saved):
    story, brisk = minutes_of(), minutes_of("--config", saved('game.pace = "brisk"'))
    assert list(story) == [2, 3, 4, 5, 6]
    assert list(story.values()) == sorted(set(story.values()))
    assert all(brisk[players] < story[players] for players in story)


def test_the_short_board_takes_two_players_about_five_minutes():
    assert 4 <= minutes_of("--board", "short")[2] <= 6


def test_a_board_that_would_take_for_ever_says_so_and_has_its_figures(saved):
    board = saved(as_toml(FOR_EVER))
    assert "It can be won, but it would take for ever" in output_of("odds", "--board", board)
    assert figures_of("--board", board)["mean"] == pytest.approx(2**14 - 2, rel=1e-9)


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_board_beyond_all_figures_is_refused(saved, flags):
    told = refusal_of("odds", "--board", saved(as_toml(BEYOND_FLOATS)), *flags)
    assert "can be won, but it would take for ever" in told


def test_the_largest_board(saved):
    figures = figures_of("--board", saved(as_toml(LARGE_BOARDS[0])))
    assert (figures["shortest"], round(figures["mean"], 3)) == (512, 683.556)


def test_a_png_plot_comes_with_the_json(tmp_path):
    assert figures_of("--board", GARDEN, "--plot", tmp_path / "odds.PNG")["shortest"] == 6
    with Image.open(tmp_path / "odds.PNG") as picture:
        assert (picture.format, picture.size) == ("PNG", (1920, 1080))
        assert len(picture.getcolors(10**6)) > 100


def test_a_pdf_plot_marks_the_figures_and_the_most_visited_squares(tmp_path):
    figures_of("--plot", tmp_path / "odds.pdf")
    words = words_in(tmp_path / "odds.pdf")
    assert all(part in words for part in ("mode 22", "median 31", "mean 36.9", "44, 26, 84"))


@pytest.mark.parametrize(
    "board",
    [FOR_EVER, board_of(10, 1, spinner=2), board_of(3, 3, {1: 9, 2: 9}, spinner=2)],
    ids=["for ever", "one row", "won at once"],
)
def test_odd_boards_are_plotted(board, saved, tmp_path):
    figures_of("--board", saved(as_toml(board)), "--players", 6, "--plot", tmp_path / "odds.pdf")
    assert f"{board.columns}×{board.rows}" in words_in(tmp_path / "odds.pdf")


def test_a_name_stays_text(saved, tmp_path):
    board = saved('name = "Zoë (Сад) 庭 <b>\\u001b[2J\\n"\ncolumns = 3\nrows = 3')
    words = output_of("odds", "--board", board, "--plot", tmp_path / "odds.pdf")
    assert words.startswith("Zoë (Сад) 庭 <b>\\x1b[2J: 3×3")
    assert "Zoë (Сад) ? <b>?[2J" in words_in(tmp_path / "odds.pdf")


def test_a_name_is_no_formula_and_the_plot_is_drawn_in_silence(saved, tmp_path):
    board = saved("name = '$x^2$ 庭 $\\oops$'\ncolumns = 3\nrows = 3")
    saved("text.usetex: True", "matplotlibrc")
    program = "import sys; from ladderlight.cli.main import main; sys.exit(main())"
    command = [sys.executable, "-c", program, "odds", "--board", board, "--plot", "odds.pdf"]
    plot = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (plot.returncode, plot.stderr) == (0, "")
    assert "$x^2$ ? $\\oops$" in words_in(tmp_path / "odds.pdf")


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("odds.docx", "End its name in .png or .pdf."),
        ("odds", "End its name in .png or .pdf."),
        ("nowhere/odds.png", "there is no folder"),
        ("folder.png", "Choose another name or folder."),
    ],
)
def test_a_plot_that_cannot_be_written_is_refused_first(name, told, tmp_path, monkeypatch):
    (tmp_path / "folder.png").mkdir()
    monkeypatch.setattr(odds, "Solo", lambda chain: pytest.fail("the odds were worked out"))
    assert told in refusal_of("odds", "--plot", tmp_path / name)


def test_without_the_desktop_extra_only_the_plot_is_missing(tmp_path):
    program = (
        "import sys; sys.modules.update(reportlab=None, pypdfium2=None, matplotlib=None);"
        "from ladderlight.cli.main import main; sys.exit(main())"
    )
    command = [sys.executable, "-c", program, "odds"]
    assert b"36.930098" in subprocess.check_output(command)
    plot = subprocess.run([*command, "--plot", tmp_path / "a.png"], capture_output=True, text=True)
    assert (plot.returncode, plot.stdout) == (1, "")
    assert 'pip install ".[desktop]"' in plot.stderr


def test_the_manual_shows_the_example_and_its_odds():
    *figures, _ = output_of("odds", "--board", GARDEN, "--players", 2).split("\n\n")
    assert GARDEN.read_text() in MANUAL
    assert all(part in (GARDEN.parents[1] / "odds.md").read_text("utf-8") for part in figures)


def test_the_manual_has_each_built_in_board_and_its_mean():
    means = dict(re.findall(r"(?m)^\| `([\w-]+)` \| \d+ \| ([\d.]+) ", MANUAL))
    assert means == {
        name: f"{figures_of('--board', name)['mean']:.6f}" for name in built_in_names()
    }


def test_the_manuals_minutes_are_what_odds_prints(saved):
    guide = (GARDEN.parents[1] / "playing.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| `(\w+)`, (\w+) \|(.*)\|", guide)
    assert len(rows) == 4
    for board, pace, stated in rows:
        found = minutes_of("--board", board, "--config", saved(f'game.pace = "{pace}"'))
        assert list(found.values()) == list(map(int, stated.split("|")))
