"""The kit's ladderlight.toml: what it holds, and when it is replaced."""

from pathlib import Path

import pytest

from ladderlight.config.settings_file import load_settings
from ladderlight_kit.cli import main
from ladderlight_kit.kit_settings import build_in, settings_file

from .pages import make_kit, pages, text_of

OWN = """
game = {board = "Zoë's \\"own\\".toml", pace = "brisk", sleep_after = 0.5}
rules = {finish = "bounce", six_again = true}
leds = {order = "GRB", max_milliamps = 600, skip_at_turns = [1, 2, 3, 4, 5, 6, 7, 8, 9]}
oled = {address = 0x3D}
sound = {recordings = "voice"}
"""


def renew(folder, config, most=800):
    """Do as the command does, without drawing a kit."""
    toml = settings_file(load_settings(config), most, folder)
    if toml.content:
        folder.mkdir(exist_ok=True)
        (folder / toml.name).write_bytes(toml.content)
    return toml


@pytest.fixture
def config(tmp_path):
    (tmp_path / "own.toml").write_text(OWN, encoding="utf-8")
    return tmp_path / "own.toml"


@pytest.mark.parametrize("folder", [".", "kit"])
def test_it_keeps_every_setting_with_paths_that_work(tmp_path, config, folder):
    renew(tmp_path / folder, config)
    written = load_settings(tmp_path / folder / "ladderlight.toml")
    assert written.values == load_settings(config).values


@pytest.mark.parametrize("pawns", ["true", "false", '["frog", "duck"]'])
@pytest.mark.parametrize(
    "name", ["Zoë", "Даша 小明 🦆", 'a"b\\n', "{name} %s $HOME", "# Checksum 0", "[kit] x = 1", ""]
)
def test_it_keeps_the_familys_language_names_and_rules(tmp_path, config, name, pawns):
    game = f'language = "de_DE", theme = "snakes", counting = {pawns}, sums = ["pig"]'
    rules = "six_to_start = true, play_on = true"
    text = f"game = {{{game}}}\nrules = {{{rules}}}\nnames.fox = '{name}'\nleds.max_milliamps = 600"
    config.write_text(text, encoding="utf-8")
    first, file = renew(tmp_path, config), tmp_path / "ladderlight.toml"
    assert load_settings(file).values == load_settings(config).values
    assert load_settings(file).preferences.fox == (name or None)
    assert renew(tmp_path, file) == first


def test_a_file_called_like_a_built_in_board_stays_a_file(tmp_path, config):
    config.write_text('game.board = "./classic"')
    renew(tmp_path, config)
    assert load_settings(tmp_path / "ladderlight.toml").preferences.board == str(
        tmp_path / "classic"
    )


def test_an_unedited_file_is_renewed_even_from_itself_and_with_other_line_ends(tmp_path, config):
    first, file = renew(tmp_path, config), tmp_path / "ladderlight.toml"
    assert renew(tmp_path, file) == first
    file.write_bytes(first.content.replace(b"\n", b"\r\n"))
    assert renew(tmp_path, file, most=500).name == file.name
    assert load_settings(file).leds.max_milliamps == 500


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.replace(b"brisk", b"story"),
        lambda text: text.replace(b"brisk", b"quick"),
        lambda text: text + b"volume = 3\n",
        lambda text: b"",
        lambda text: b"\0\xff\0\0",
    ],
)
def test_an_edited_file_is_kept_and_the_new_values_go_beside_it(tmp_path, config, edit):
    first, file = renew(tmp_path, config), tmp_path / "ladderlight.toml"
    file.write_bytes(edit(first.content))
    for _ in range(2):
        assert str(tmp_path / "ladderlight-new.toml") in renew(tmp_path, config).remark
    assert file.read_bytes() == edit(first.content)
    assert (tmp_path / "ladderlight-new.toml").read_bytes() == first.content
    (tmp_path / "ladderlight-new.toml").write_text("# mine too")
    assert renew(tmp_path, config).name == "ladderlight-new-2.toml"


@pytest.mark.usefixtures("no_pdf")
def test_the_command_follows_an_edited_file_that_is_its_config(tmp_path, capsys):
    kit = make_kit(tmp_path, "--build", "string", "--board", "short")
    file = kit / "ladderlight.toml"
    file.write_text(edited := file.read_text() + "[sound]\nvolume = 30\n")
    assert main([str(kit), "--config", str(file)]) == 0
    assert "It has everything this kit needs" in capsys.readouterr().out
    assert {path.suffix for path in kit.iterdir() if path != file} == {".pdf", ".csv"}
    file.write_text(edited := edited.replace("max_milliamps = ", "max_milliamps = 9"))
    assert main([str(kit), "--config", str(file)]) == 0
    assert "differs from it in [leds] max_milliamps." in capsys.readouterr().out
    assert file.read_text() == edited
    new = load_settings(kit / "ladderlight-new.toml")
    assert (new.preferences.board, new.preferences.volume, new.kit.build) == ("short", 30, "string")


@pytest.mark.usefixtures("no_pdf")
def test_the_strips_file_has_the_grown_grid_the_board_and_a_safe_limit(tmp_path):
    board = "columns = 12\nrows = 4"
    settings = "leds.max_milliamps = 9000"
    kit = make_kit(tmp_path, "--build", "strip", settings=settings, board=board)
    written = load_settings(kit / "ladderlight.toml")
    assert (written.leds.columns, written.leds.max_milliamps) == (12, 4000)
    assert written.kit.build == "strip"
    assert Path(written.preferences.board).read_text() == board


def hardware_of(kit):
    leds = (settings := load_settings(kit / "ladderlight.toml")).leds
    return settings.kit.build, leds.driver, leds.order, leds.first_corner, leds.max_milliamps


STRIP = "strip", "spidev", "GRB", "bottom-left", 1500
STRING = "string", "spidev", "RGB", "top-left", 800


@pytest.mark.usefixtures("no_pictures")
def test_run_again_in_its_folder_the_kit_keeps_its_build(tmp_path):
    assert main([str(tmp_path), "--build", "string", "--board", "short"]) == 0
    assert main([str(tmp_path), "--paper", "letter"]) == 0
    assert hardware_of(tmp_path) == STRING
    cover = pages(tmp_path / "kit.pdf")[0]
    assert "hw/string.md" in text_of(cover) and cover.get_size() == pytest.approx((612, 792), abs=1)


@pytest.mark.parametrize(("first", "second"), [(STRING, STRIP), (STRIP, STRING)])
@pytest.mark.usefixtures("no_pdf")
def test_another_build_brings_its_own_hardware_settings(tmp_path, first, second):
    (config := tmp_path / "own.toml").write_text('names.duck = "Mia"\nbutton.pin = 22')
    assert main([str(tmp_path / "a"), "--build", first[0], "--config", str(config)]) == 0
    config = tmp_path / "a/ladderlight.toml"
    assert main([str(tmp_path / "b"), "--build", second[0], "--config", str(config)]) == 0
    assert (hardware_of(tmp_path / "a"), hardware_of(tmp_path / "b")) == (first, second)
    kept = load_settings(tmp_path / "b/ladderlight.toml")
    assert (kept.preferences.duck, kept.button.pin) == ("Mia", 22)


@pytest.mark.usefixtures("no_pdf")
def test_the_build_in_a_folder_is_that_of_its_last_kit_also_beside_an_edited_file(tmp_path):
    assert build_in(tmp_path) is None
    (tmp_path / "ladderlight.toml").write_text('kit.build = "string"\nleds.order = "BGR"')
    assert build_in(tmp_path) == "string"
    assert main([str(tmp_path), "--build", "strip", "--board", "short"]) == 0
    assert build_in(tmp_path) == "strip"
    (tmp_path / "ladderlight.toml").write_text(
        'kit.build = "string"\n[leds]\ndriver = "spidev"\norder = "RGB"\nfirst_corner = "top-left"'
    )
    assert main([str(tmp_path), "--build", "string"]) == 0
    assert build_in(tmp_path) == "string"


def test_a_build_that_cannot_be_read_is_asked_for(tmp_path, capsys):
    (tmp_path / "ladderlight.toml").write_text("kit.build = string")
    assert main([str(tmp_path)]) == 2
    assert "--build" in capsys.readouterr().err
