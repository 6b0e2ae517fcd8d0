"""Takes the advice out of real messages, follows it, and sees the result accepted."""

import re

import pytest

from ladderlight.audio.checking import check_recordings
from ladderlight.cli.main import main
from ladderlight.config.board_file import board_source, load_board
from ladderlight.config.ledmap import refuse_oversized_board
from ladderlight.config.settings import Settings
from ladderlight.config.settings_file import load_settings
from ladderlight.errors import BadFile, BadInput
from ladderlight.rules.moves import Rules

from ..audio.recordings import sine, wav
from ..rules.samples import board_of

TEN, TINY = "columns = 10\nrows = 10\n", "columns = 3\nrows = 3\n"
KEYS = list(Settings().values)


@pytest.fixture
def settings(tmp_path):
    def read(text):
        (tmp_path / "settings.toml").write_text(text, encoding="utf-8")
        return load_settings(tmp_path / "settings.toml")

    return read


@pytest.fixture
def board(tmp_path):
    def read(text):
        (tmp_path / "board.toml").write_text(text, encoding="utf-8")
        return load_board(str(tmp_path / "board.toml"), Rules())

    return read


def refusal(read, *arguments):
    with pytest.raises(BadInput) as caught:
        read(*arguments)
    return caught.value


def values_in(message):
    """Every value that a message offers: each word of a list, and both ends of a range."""
    message, number = message.split(", not ")[0], r"\d[\w.+,]*\b"
    patterns = [
        rf"(?:from|Use) ({number}) to ({number})",
        rf"(?:such as|Make it|up to|is GPIO|must be) ({number})",
        r"usually (\w+) or (\w+)",
        r"(true) or (false)",
    ]
    values = [v for p in patterns for found in re.finditer(p, message) for v in found.groups()]
    for listed in re.findall(r"(?:be one of|Use one of:|choose from) ([^.)]+)", message):
        values += [word.strip("'") for word in listed.split(", ")]
    return values + re.findall(r"Did you mean (\S+?)[?,]", message)


def mended(text, error: BadFile):
    """Yield the text as each piece of the error's advice leaves it."""
    lines, problem = text.split("\n"), error.problem
    at = (error.line or 1) - 1
    key, _, value = (part.strip() for part in lines[at].partition("="))

    def with_line(new, first=at):
        return "\n".join([*lines[:first], new, *lines[at + 1 :]])

    def moved(table, line):
        rest, header = with_line(""), f"[{table}]\n"
        return (
            rest.replace(header, f"{header}{line}\n")
            if header in rest
            else f"{rest}\n{header}{line}"
        )

    if found := re.search(r"(?:starts on line (\d+))?\. A line looks like `(.*)`", problem):
        yield with_line(found[2], int(found[1]) - 1 if found[1] else at)
    elif found := re.search(r"Add a line such as `(.*)`", problem):
        yield f"{found[1]}\n{text}"
    elif found := re.search(r"Did you mean (\w+), under \[(\w+)\]", problem):
        yield moved(found[2], f"{found[1]} = {value}")
    elif found := re.search(r"Did you mean (\w+)\? That (.*)", problem):
        yield from (with_line(f'{found[1]} = "{new}"') for new in values_in(found[2]))
    elif found := re.search(r"(?:belongs? under|ove it to|its lines under) \[(\w+)\]", problem):
        header = f"[{found[1]}]"
        yield moved(found[1], lines[at]) if value else with_line("" if header in text else header)
    elif "is unknown" in problem:
        for name in values_in(problem):
            yield with_line(f"{name} = {value}" if value else f"[{name}]")
    elif found := re.search(r"Put (\S+) on a line", problem):
        yield with_line(found[1])
    elif found := re.search(r"at least (\d+)×(\d+), or a row of (\d+)", problem):
        yield f"columns = {found[1]}\nrows = {found[2]}"
        yield f"columns = {found[3]}\nrows = 1"
    else:
        form = '{} = ["{}"]' if "a list in which" in problem else '{} = "{}"'
        yield from (with_line(form.format(key, new)) for new in values_in(problem))
    if "Swap them" in problem:
        yield with_line(f"{value} = {key}")
    if "Move it to the top" in problem:
        yield f"{lines[at]}\n{with_line('')}"
    if re.search("[Rr]emove (it|one)", problem):
        yield with_line("")


def follow(read, text):
    """Follow each piece of advice, and return what was read."""
    results = [read(better) for better in mended(text, refusal(read, text))]
    assert results, "the message offers nothing"
    return results


BOARD_MISTAKES = [
    "snakes = {30: 12, 77: 41}", "ladders = [(3, 21), (40, 66)]", "ladders = [\n(3, 21)]",
    "[ladders]\n3 to 21, 40 to 66", "[chutes]\n30 -> 12", "[snakes]\n7 = 2\n30: 12",
    "[ladders]\n2 = 5\n3-21", 'name = "Ours"\nOur best board!', "name = Ours", "spinner: 4",
    "[ladders\n3 = 8", "chutes:\n8 = 3", "[slides]\n8 = 2", "[chutes]\n7 = 1\n[slides]\n8 = 2",
    "[sliders]\n8 = 2", "[stairs]\n2 = 8", "[laders]\n2 = 8", "[ladders]\n3 = 5\n[ladder]\n2 = 8",
    "spiner = 4", "spiner = 40", "row = 4", "colour = 'red'", "size = 100", "3 = 8", "8 = 3",
    "ladders = [[3, 8]]", "[ladders]\nspinner = 4", "[ladders]\n8 = 3", "[chutes]\n3 = 8",
    "[chutes]\n3 = 9", "[ladders]\n3 = 5\n8 = 3", "[ladders]\n3 = 3", "[ladders]\n3 = 200",
    "[chutes]\n8 = 0", "[chutes]\n200 = 3", "[chutes]\n7 = 3\n7 = 2", "spinner = 1", "start = 2",
    "version = 0",
]  # fmt: skip


@pytest.mark.parametrize("size", [TEN, TINY], ids=["10x10", "3x3"])
@pytest.mark.parametrize("mistake", BOARD_MISTAKES)
def test_advice_on_a_board(size, mistake, board):
    follow(board, size + mistake)


@pytest.mark.parametrize(
    "text", ["rows = 4", "columns = 4", "columns = 4\nrows = 2", "columns = 99\nrows = 10"]
)
def test_advice_on_a_boards_size(text, board):
    follow(board, text)


def test_slides_become_chutes(board):
    (mended_board,) = follow(board, TEN + "[slides]\n30 = 12")
    assert mended_board.jump_ends == {30: 12}


@pytest.mark.parametrize(("table", "key"), KEYS)
def test_advice_on_each_setting(table, key, settings):
    follow(settings, f"[{table}]\n{key} = two words")
    wrong = f"[{table}]\n{key} = {{}}"
    for better in mended(wrong, refusal(settings, wrong)):
        settings(better)


SETTINGS_MISTAKES = [
    "volume 5", "[leds\nrows = 5", "[leds]\ndriver = 'auto'\nnonsense", "[led]\nrows = 5",
    "[screen]\ndriver = 'sh1106'", "[lights]\nbrightness = 5", "[audio]\nvolume = 5",
    "[leds]\nbrigtness = 5", "[leds]\nbrigtness = 500", "[leds]\nbrightness = 5\nbrigtness = 6",
    "[leds]\ncolor_order = 'RGB'", "[leds]\ncount = 100", "[leds]\npin = 10", "[game]\nvolume = 5",
    "[game]\nsixagain = true", "[game]\ndriver = 'sh1106'", "[game]\ndriver = 'spidev'",
    "sound = 5", "[button]\npin = 10", "[button]\npin = 11", "[button]\nlamp_pin = 11",
    "[button]\npin = 27", "[button]\nlamp_pin = 22\npin = 2", "[leds]\nmax_milliamps = 100",
    "[sound]\noutput = 'piezo'\npiezo_pin = 17", "[leds]\nmax_milliamps = 0",
    "[leds]\nrows = 2\nskip_at_turns = [99]", "version = 'one'",
]  # fmt: skip


@pytest.mark.parametrize("text", SETTINGS_MISTAKES)
def test_advice_on_settings(text, settings):
    follow(settings, text)


@pytest.mark.parametrize("leds", ["", "skip_between = 4\n"])
def test_advice_on_the_size_of_the_grid(leds, settings):
    large = board_of(32, 20)
    problem = refusal(refuse_oversized_board, large, settings(f"[leds]\n{leds}")).problem
    advised = "\n".join(re.findall(r"\w+ = \d+", problem))
    refuse_oversized_board(large, settings(f"[leds]\n{leds}{advised}"))


@pytest.mark.parametrize("typed", ["clasic", "Shrot", "zzz", "boards/ours", "boards/hidden.toml"])
def test_advice_on_a_boards_name(typed, tmp_path):
    (tmp_path / "boards").mkdir()
    for name in ("ours.toml", "hidden.toml.txt"):
        (tmp_path / "boards" / name).write_text(TEN)
    names = values_in(refusal(load_board, board_source(typed, tmp_path), Rules()).problem)
    assert [load_board(board_source(name, tmp_path), Rules()) for name in names]


@pytest.mark.parametrize("name", ["duck_turn.wav", "Seven.wav", "chute.mp3"])
def test_advice_on_a_recordings_name(name, tmp_path):
    (tmp_path / name).write_bytes(wav(sine()))
    (problem,) = check_recordings(tmp_path)
    (tmp_path / name).rename(tmp_path / re.search(r"(?:nearest is|it as) (\S+)\.$", problem)[1])
    assert check_recordings(tmp_path) == []


def test_no_advice_overwrites_another_recording(tmp_path):
    for name in ("7.wav", "seven.wav"):
        (tmp_path / name).write_bytes(wav(sine()))
    (problem,) = check_recordings(tmp_path)
    assert "7.wav" not in problem


@pytest.mark.parametrize(
    ("command", "wrong"),
    [
        ("replay 1 --players {}", "9"),
        ("odds --json --board short --players {}", "0"),
        ("replay {}", "7"),
        ("replay 1 --board {}", "olderr"),
    ],
)
def test_advice_on_a_command(command, wrong, capsys):
    assert main(command.format(wrong).split()) == 2
    values = values_in(capsys.readouterr().err)
    assert {main(command.format(value).split()) for value in values} == {0}


def test_advice_on_a_plots_name(tmp_path, capsys):
    command = ["odds", "--board", "short", "--plot"]
    assert main([*command, str(tmp_path / "odds.gif")]) == 2
    for suffix in re.search(r"name in (\S+) or (\S+)\.", capsys.readouterr().err).groups():
        assert main([*command, str(tmp_path / f"odds{suffix}")]) == 0
