import re
from itertools import permutations
from pathlib import Path

import pytest

from ladderlight.config import places
from ladderlight.config.ledmap import led_map
from ladderlight.config.settings import Settings
from ladderlight.config.settings_file import load_settings
from ladderlight.errors import BadFile

DOCS = (Path(__file__).parents[2] / "docs" / "settings.md").read_text(encoding="utf-8")
TABLES = list(dict.fromkeys(table for table, _ in Settings().values))
SMALL = "[leds]\ncolumns = 3\nrows = 3\n"


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "ours.toml").write_bytes(text.encode(encoding))
        return load_settings(tmp_path / "ours.toml")._replace(path=None, stated=frozenset())

    return load


@pytest.fixture
def value_of(load):
    def value_of(table, key, typed):
        return load(f"[{table}]\n{key} = {typed}").values[table, key]

    return value_of


def test_no_file_and_an_empty_one_give_the_defaults(load):
    assert load_settings(None) == load("") == Settings()


def test_the_flag_beats_the_users_file_which_beats_the_services(own_home, tmp_path):
    own = own_home / "config" / "ladderlight" / "ladderlight.toml"
    for volume, path in enumerate([places.SERVICE_SETTINGS, own]):
        path.parent.mkdir(parents=True)
        path.write_text(f"sound.volume = {volume}")
        assert load_settings(None).preferences.volume == volume
    assert load_settings(places.SERVICE_SETTINGS).preferences.volume == 0


def test_paths_are_relative_to_the_file(value_of, tmp_path, own_home):
    assert value_of("game", "board", '"boards/ours.toml"') == str(tmp_path / "boards" / "ours.toml")
    assert value_of("game", "board", '"~/ours.toml"') == str(own_home / "ours.toml")
    assert value_of("sound", "recordings", '"voice"') == tmp_path / "voice"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_as_windows_saves_them(encoding, load):
    typed = '# Zoë’s\r\n[Rules]\r\nSix-Again = True\r\n[LEDS]\r\nBrightness = "40"\r\n'
    assert load(typed, encoding) == load("rules.six_again = true\nleds.brightness = 40")


@pytest.mark.parametrize(
    ("table", "key", "typed", "meant"),
    [
        ("game", "board", '"Short"', "short"),
        ("game", "board", '"ｓｈｏｒｔ"', "short"),
        ("game", "pace", "“Brisk”", "brisk"),
        ("game", "sleep_after", '"0.5"', 0.5),
        ("rules", "six_again", '"yes"', True),
        ("rules", "six_again", '"false"', False),
        ("rules", "six_again", "FALSE # not yet", False),
        ("rules", "six_again", "1", True),
        ("leds", "driver", '"rpi-ws281x"', "rpi_ws281x"),
        ("leds", "first_corner", '"Top Right"', "top-right"),
        ("leds", "skip_at_turns", '["2", 3, 2, 2, 2, 2, 2, 2, 2]', (2, 3, 2, 2, 2, 2, 2, 2, 2)),
        *[("oled", "address", typed, 0x3C) for typed in ("0x3C", '"3c"', "60", "0x78", "78")],
        *[("oled", "address", typed, 0x3D) for typed in ('"0x3D"', "0x7A", '"7A"')],
        ("button", "pin", "05", 5),
        ("button", "pin", "13", 13),  # the piezo's, while there is no piezo
    ],
)
def test_a_value_as_people_type_it(table, key, typed, meant, value_of):
    assert value_of(table, key, typed) == meant


@pytest.mark.parametrize("white", ["", "w"])
@pytest.mark.parametrize("order", ["".join(order) for order in permutations("rgb")])
def test_every_colour_order(order, white, value_of):
    assert value_of("leds", "order", f'"{order}{white}"') == (order + white).upper()


WRONG = [
    ("[leds]\nbrigtness = 5", 2, "[leds] brigtness is unknown. Did you mean brightness?"),
    ('[leds]\ncolor_order = "RGB"', 2, "Did you mean order?"),
    ("[led]\nbrightness = 5", 1, "[led] is unknown. Did you mean leds?"),
    ("[game]\nvolume = 5", 2, "It belongs under [sound]."),
    ("volume = 5", 1, "It belongs under [sound]."),
    ("[game]\nsixagain = true", 2, "Did you mean six_again, under [rules]?"),
    ("[kit]\nglue = 5", 2, "Known here: build, thickness, kerf."),
    ("leds.brigtness = 5", 1, "Did you mean brightness?"),
    ("[kit]\n[game]\n[kit]", 3, "[kit] is given twice"),
    ('[game]\npace = "fast"', 2, '[game] pace must be one of story, normal, brisk, not "fast"'),
    ("[game]\nsleep_after = 0", 2, "a number above 0"),
    ("[game]\nsleep_after = inf", 2, "a number above 0"),
    ("[game]\nsleep_after = nan", 2, "a number above 0"),
    ('[game]\nboard = "boards\\new.toml"', 2, "/ in place of each backslash"),
    ('[rules]\nsix_again = "maybe"', 2, "true or false"),
    ("[rules]\nsix_again = 2", 2, "true or false"),
    ('[leds]\norder = "RGG"', 2, "[leds] order must be one of RGB,"),
    ("[leds]\nbrightness = true", 2, "from 1 to 100, not true"),
    ("[leds]\nmax_milliamps = 100", 2, "too low to light 107 LEDs. Make it 167 or more."),
    ("[button]\npin = 33", 2, "GPIO (BCM) number of a free pin"),
    ("[button]\npin = 27", 2, "[button] pin = 27 clashes with [button] lamp_pin"),
    ("[button]\nlamp_pin = 17", 2, "[button] lamp_pin = 17 clashes with [button] pin"),
    ("[button]\npin = 3", 2, "clashes with I2C"),
    ("[button]\nlamp_pin = 10", 2, "clashes with SPI"),
    ("[button]\npin = 11", 2, "Header pin 11 is GPIO 17."),
    ('[sound]\noutput = "piezo"\n[button]\npin = 13', 4, "clashes with [sound] piezo_pin"),
    ('[sound]\noutput = "speaker"\n[button]\npin = 20', 4, "clashes with I2S"),
    ("[leds]\nskip_at_turns = [2, 3]", 2, "lists 2 turns, but 10 rows have 9"),
    (SMALL + "map = [0, 1, 2]", 4, "List one for each of the 9 squares"),
    (SMALL + "map = [0, 1, 2, 3, 4, 5, 6, 7, 4]", 4, "has LED 4 more than once"),
    (SMALL + "map = [0, 1, 2, 3, 4, 5, 6, 7, -1]", 4, "a whole number from 0 to"),
    (SMALL + "map = [0, 1, 2, 3, 4, 5, 6, 7, 9999]", 4, "a whole number from 0 to"),
    (SMALL + "map = [0, 1, 2, 3, 4, 5, 6, 7, 8]\nskip_first = 1", 5, "Remove one."),
]


@pytest.mark.parametrize(("text", "line", "told"), WRONG, ids=[text for text, *_ in WRONG])
def test_a_wrong_setting_is_refused_with_its_file_and_line(text, line, told, load, tmp_path):
    with pytest.raises(BadFile) as refusal:
        load(text)
    assert told in refusal.value.problem
    assert (refusal.value.file, refusal.value.line) == (str(tmp_path / "ours.toml"), line)


BAD_LINES = [
    "pace = brisk", 'board = "C:\\Users\\ours.toml"', "brightness = 50%", "max_milliamps = 1,500",
    "kerf = 0,15", "thickness = 3 mm", "skip_at_turns = 2, 3, 2", "skip_at_turns = [2 3]",
]  # fmt: skip


@pytest.mark.parametrize("line", BAD_LINES)
def test_a_bad_line_is_shown_beside_a_good_one(line, load, tmp_path):
    with pytest.raises(BadFile) as refusal:
        load(f"[game]\n{line}")
    _, shown, _, example, _ = refusal.value.problem.split("`")
    assert (refusal.value.file, refusal.value.line, shown) == (str(tmp_path / "ours.toml"), 2, line)
    assert load(f"[game]\n{example}") == Settings()
    assert ("in place of each backslash" in refusal.value.problem) == ("\\" in line)


def documented():
    """The table, key, default and allowed values of each row in the manual."""
    for table, text in re.findall(r"(?s)### `\[(\w+)\]`(.*?)(?=\n##|\Z)", DOCS):
        for row in re.findall(r"(?m)^\| `(\w+)` \| (.*?) \| (.*?) \|", text):
            yield table, *row


def test_the_manual_lists_every_key():
    keys = list(Settings().values)
    assert sorted((table, key) for table, key, *_ in documented()) == sorted(keys)


@pytest.mark.parametrize(("table", "key", "default", "allowed"), list(documented()))
def test_the_manual_has_each_default_and_range(table, key, default, allowed, value_of):
    def is_in_range(typed):
        try:
            value_of(table, key, typed)
        except BadFile as refusal:
            return " must be " not in refusal.problem
        return True

    stated = None if default == "none" else value_of(table, key, default.strip("`"))
    assert stated == Settings().values[table, key]
    words = re.findall(r'`("[\w-]+")`', allowed)
    assert all(map(is_in_range, words))
    if ends := re.match(r"([\d.]+) to ([\d.]+)", allowed):
        low, high = map(float, ends.groups())
        step = 0.01 if table == "kit" else 1
        tried = [is_in_range(number) for number in (low - step, low, high, high + step)]
        assert tried == [False, True, True, False]
    elif words and key not in ("board", "order"):
        with pytest.raises(BadFile, match="one of " + ", ".join(words).replace('"', "") + ", not"):
            value_of(table, key, '"other"')


@pytest.mark.parametrize("example", re.findall(r"(?s)```toml\n(.*?)```", DOCS))
def test_the_manuals_examples_load_and_match_their_pictures(example, load):
    settings = load(example)
    assert settings != Settings()
    picture = [list(map(int, row.split())) for row in re.findall(r"(?m)^#((?: +\d+)+)$", example)]
    cells = led_map(settings.leds).cells
    for row, leds in enumerate(reversed(picture)):
        assert leds == [cells[column, row] for column in range(settings.leds.columns)]


@pytest.mark.parametrize(
    ("line", "table", "key", "value"),
    [
        ('game.language = "de_DE"', "game", "language", "de"),
        ('game.language = "DE"', "game", "language", "de"),
        ('game.language = "fr-CA.UTF-8"', "game", "language", "fr"),
        ('game.theme = "Snakes"', "game", "theme", "snakes"),
        ('game.counting = ["Duck", "pig"]', "game", "counting", {"duck", "pig"}),
        ('game.sums = "fox"', "game", "sums", {"fox"}),
        ("game.sums = []", "game", "sums", set()),
        ("game.counting = false", "game", "counting", set()),
        ('names.Duck = " Zoe\\u0308  Ann "', "names", "duck", "Zoë Ann"),
        ('names.duck = ""', "names", "duck", None),
    ],
)
def test_the_familys_settings(tmp_path, line, table, key, value):
    (tmp_path / "s.toml").write_text(line)
    assert load_settings(tmp_path / "s.toml").values[table, key] == value


@pytest.mark.parametrize(
    ("line", "choices"),
    [
        ('game.language = "it"', "en, de, es, fr"),
        ('game.theme = "dragons"', "chutes, snakes"),
        ('game.counting = ["cat"]', "duck, whale, pig, bunny, fox, frog"),
        ('names.tiger = "Zoë"', "duck, whale, pig, bunny, fox, frog"),
        (f'names.duck = "{"a" * 21}"', "up to 20 characters"),
        ('names.duck = "\\u001b[2J"', "a name in quotes"),
    ],
)
def test_an_unknown_language_pawn_or_theme_or_a_long_name_is_refused(tmp_path, line, choices):
    (tmp_path / "s.toml").write_text(line, encoding="utf-8")
    with pytest.raises(BadFile, match=choices):
        load_settings(tmp_path / "s.toml")
