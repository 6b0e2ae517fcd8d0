import codecs
from itertools import product

import pytest

from ladderlight.config.board_file import board_source, built_in_names, load_board
from ladderlight.config.toml_file import LARGEST_FILE
from ladderlight.errors import BadFile
from ladderlight.rules.moves import Finish, Rules
from ladderlight.rules.reachability import can_be_won

from ..rules.samples import GARDEN, board_of

TEXT = """name = "Zoë’s"
columns = 5
rows = 4
start = 1
spinner = 4
[ladders]
3 = 12
[chutes]
17 = 6
"""
BOARD = board_of(5, 4, {3: 12, 17: 6}, name="Zoë’s", start=1, spinner=4)
SIZE = "columns = 5\nrows = 4\n"


@pytest.fixture
def load(tmp_path):
    def load(content):
        (tmp_path / "ours.toml").write_bytes(content.encode() if type(content) is str else content)
        return load_board(board_source("ours.toml", tmp_path), Rules())

    return load


SAVED = {
    "plain": TEXT,
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big end first": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "UTF-32": TEXT.encode("utf-32"),
    "Windows-1252": TEXT.encode("cp1252"),
    "Windows line ends": TEXT.replace("\n", "\r\n"),
    "old Mac line ends": TEXT.replace("\n", "\r"),
    "capitals": TEXT.replace("columns", "Columns").replace("ladders", "LADDERS"),
    "numbers in quotes": TEXT.replace("= 5", '= "5"').replace("3 = 12", "'3' = ' 12 '"),
    "leading zeros": TEXT.replace("17 = 6", '"017" = 06').replace("3 = 12", "03 = 12"),
    "decimal points": TEXT.replace("= 12", "= 12.0"),
    "curly quotes": TEXT.replace("= 5", "= “5”"),
    "no-break spaces": TEXT.replace(" = ", "\u00a0=\u00a0"),
    "copied with its fence": f"```toml\n{TEXT}```\n",
    "snakes": TEXT.replace("chutes", "snakes"),
    "tables on one line": TEXT.split("[")[0] + "ladders = {3 = 12}\nchutes.17 = 6",
    "a version": "version = 1\n" + TEXT,
    "just under the limit": TEXT + "#" * (LARGEST_FILE - len(TEXT.encode())),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_board_means_the_same_however_it_was_saved(form, load):
    assert load(SAVED[form]) == BOARD


def test_a_name_is_one_line_with_plain_spaces(load):
    assert load(SIZE + 'name = " Our\u00a0own\\nboard"').name == "Our own board"


def test_only_the_size_is_needed(load):
    assert load(SIZE) == board_of(5, 4, name="ours", start=0, spinner=6)


@pytest.mark.parametrize(("columns", "rows"), [(3, 3), (10, 1), (32, 32)])
def test_the_smallest_and_the_largest(columns, rows, load):
    assert load(f"columns = {columns}\nrows = {rows}").last == columns * rows


def test_a_jump_may_end_where_another_starts(load):
    assert load(SIZE + "[ladders]\n3 = 12\n[chutes]\n12 = 3").jump_ends == {3: 12, 12: 3}


TRAP = SIZE + "[ladders]\n1 = 15\n[chutes]\n" + "".join(f"{n} = 2\n" for n in range(9, 15))
WRONG = [
    (SIZE + "[ladders]\n12 = 3", 4, "the ladder from 12 goes down to 3"),
    (SIZE + "[snakes]\n3 = 12", 4, "the chute from 3 goes up to 12"),
    (SIZE + "[ladders]\n3 = 3", 4, "chute from 3 ends where it starts"),
    (SIZE + "[ladders]\n3 = 21", 4, "[ladders] 3 must be a whole number from 4 to 20, not 21"),
    (SIZE + "[chutes]\n3 = 0", 4, "[chutes] 3 must be a whole number from 1 to 2, not 0"),
    (SIZE + "[chutes]\n21 = 3", 4, "[chutes] 21 is not a square"),
    (SIZE + "[chutes]\n-5 = 3", 4, "[chutes] -5 is not a square"),
    (SIZE + "[chutes]\n20 = 3", 4, "chute starts on 20, the last square"),
    (SIZE + "chutes = {20 = 3}", 3, "chute starts on 20, the last square"),
    (SIZE + "[ladders]\n7 = 9\n[chutes]\n7 = 2", 6, "two ladders or chutes start on square 7"),
    (SIZE + "[chutes]\n7 = 3\n[snakes]\n7 = 2", 6, "two ladders or chutes start on square 7"),
    (SIZE + "[chutes]\n7 = 3\n07 = 2", 5, "two ladders or chutes start on square 7"),
    (SIZE + "[chutes]\n7 = 3\n7 = 2", 5, "7 is given twice"),
    (SIZE + "Rows = 4", 2, "rows is given twice"),
    (SIZE + "[laders]\n3 = 12", 3, "[laders] is unknown. Did you mean ladders?"),
    (SIZE + "[shutes]\n12 = 3", 3, "[shutes] is unknown. Did you mean chutes?"),
    (SIZE + "# spiner = 4\nspiner = 4", 4, "Did you mean spinner?"),
    (SIZE + "[ladders]\n3 = 12\nspinner = 4", 5, "Move it to the top"),
    (SIZE + 'finish = "bounce"', 3, "It belongs in the settings file"),
    (SIZE + "[ladders]\nsix_again = true", 4, "It belongs in the settings file"),
    (SIZE + "ladders = [[3, 12]]", 3, "Put [ladders] on a line of its own"),
    (SIZE + "spinner = 1", 3, "spinner must be a whole number from 2 to 20"),
    (SIZE + "spinner = 21", 3, "spinner must be a whole number from 2 to 20"),
    (SIZE + "spinner = 4.5", 3, "spinner must be a whole number"),
    (SIZE + "start = true", 3, "start must be a whole number from 0 to 1"),
    (SIZE + "version = 2", 3, "Upgrade ladderlight"),
    ("columns = 33\nrows = 32", 1, "1,024 squares at most"),
    ("columns = 1000000000\nrows = 1000000000", 1, "1,024 squares at most"),
    ("columns = 9\nrows = 1", 2, "9 squares are too few"),
    ("columns = 5", None, "rows is missing"),
    ("", None, "columns is missing"),
    (TRAP, None, "squares 2, 3, 4, 5, 6, 7, 8 can never win"),
    (TEXT + "\x1a\0\0", None, "in UTF-8"),
    (codecs.BOM_UTF8 + TEXT.encode("cp1252"), None, "in UTF-8"),
    ("{\\rtf1\\ansi columns = 5}", None, "Save it as plain text"),
    (b"PK\3\4\x14\0\6\0", None, "Save it as plain text"),
    (SIZE + "#" * LARGEST_FILE, None, "over the limit of 1 MiB"),
    (SIZE + "name = " + "[" * 5000, 3, "nested past the limit of 16"),
]


@pytest.mark.parametrize(("content", "line", "told"), WRONG, ids=[told for *_, told in WRONG])
def test_a_wrong_board_is_refused_with_its_file_and_line(content, line, told, load, tmp_path):
    with pytest.raises(BadFile) as refusal:
        load(content)
    assert told in refusal.value.problem
    assert (refusal.value.file, refusal.value.line) == (str(tmp_path / "ours.toml"), line)


BAD_LINES = [
    "name = Our board", 'name = "Our board', "spinner: 4", "3 -> 12", "3 to 12", "3-12", "3 = 12,",
    "3 = 12, 4 = 15", "[ladders", "ladders:", "// ours", "Our best board yet!",
]  # fmt: skip


@pytest.mark.parametrize("line", BAD_LINES)
def test_a_bad_line_is_shown_beside_a_good_one(line, load, tmp_path):
    with pytest.raises(BadFile) as refusal:
        load(f"{SIZE}{line}\nstart = 1")
    _, shown, _, example, _ = refusal.value.problem.split("`")
    assert (refusal.value.file, refusal.value.line, shown) == (str(tmp_path / "ours.toml"), 3, line)
    assert load(SIZE + example).last == 20


def test_a_name_that_lacks_its_hidden_suffix_is_completed(tmp_path):
    (tmp_path / "ours.toml.txt").write_text(SIZE)
    with pytest.raises(BadFile, match=r"no such board. Did you mean .*/ours\.toml\.txt"):
        load_board(board_source("ours.toml", tmp_path), Rules())


def test_a_folder_is_no_board(tmp_path):
    with pytest.raises(BadFile, match="cannot be read"):
        load_board(str(tmp_path), Rules())


@pytest.mark.parametrize("name", [*built_in_names(), "Classic", str(GARDEN)])
def test_our_own_boards_can_be_won_by_any_rules_and_lie_on_the_reference_build(name, tmp_path):
    board = load_board(board_source(name, tmp_path), Rules())
    switches = [(False, True)] * (len(Rules._fields) - 1)
    assert all(can_be_won(board, Rules(*rules)) for rules in product(Finish, *switches))
    assert 6 <= board.columns <= 10 and board.rows <= 10
