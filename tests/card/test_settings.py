"""What `ladderlight card` makes of the build, the settings, the board and the clips."""

import os
import shutil

import pytest

from ladderlight.audio.clips import VOICE, Clips, Voice
from ladderlight.card import layout
from ladderlight.config import places
from ladderlight.config.board_file import load_board
from ladderlight.config.settings_file import load_settings

from ..audio.recordings import decoded, labelled, phone_file, strength
from ..command_line import output_of, refusal_of, run
from .images import BOARD, mark_installed, snapshot

NAMES = '[names]\nduck = "Mia"'
PAPER = '[kit]\nbuild = "paper"\n' + NAMES
HARDWARE = {
    "strip": ("spidev", "GRB", "bottom-left", 1500),
    "string": ("spidev", "RGB", "top-left", 800),
}
each_build = pytest.mark.parametrize("build", HARDWARE)


def settings_of(card):
    return load_settings(card / layout.SETTINGS)


def hardware_of(settings):
    leds = settings.leds
    return leds.driver, leds.order, leds.first_corner, leds.max_milliamps


@pytest.mark.parametrize("text", [None, NAMES, '[leds]\norder = "RGB"', PAPER])
def test_a_fresh_card_of_unknown_build_is_refused(card, config, text):
    before = snapshot(card)
    flags = ["--config", config(text)] if text else []
    assert "--build string" in refusal_of("card", card, *flags)
    assert snapshot(card) == before


def test_a_card_that_was_prepared_but_never_installed_must_know_its_build_too(card):
    output_of("card", card, "--build", "strip")
    (card / layout.SETTINGS).unlink()
    assert "which build" in refusal_of("card", card)


@each_build
@pytest.mark.parametrize("way", ["flag", "settings"])
def test_it_writes_the_builds_settings_and_ends_by_naming_them(card, config, build, way):
    flags = ["--build", build] if way == "flag" else ["--config", config(f'kit.build = "{build}"')]
    said = output_of("card", card, *flags)
    assert hardware_of(settings_of(card)) == HARDWARE[build]
    assert said.endswith(
        f"Build: {build}\nBoard: classic\nCurrent limit: {HARDWARE[build][3]} mA\n"
    )


def test_paper_is_no_build_for_a_card(card):
    assert "strip, string" in refusal_of("card", card, "--build", "paper")


@each_build
@pytest.mark.parametrize("is_prepared", [False, True])
def test_a_paper_games_settings_leave_the_hardware_to_the_build(card, config, build, is_prepared):
    flags = ["--build", build]
    if is_prepared:
        output_of("card", card, *flags)
    output_of("card", card, "--config", config(PAPER), *([] if is_prepared else flags))
    settings = settings_of(card)
    assert (settings.kit.build, hardware_of(settings)) == (build, HARDWARE[build])
    assert settings.preferences.duck == "Mia"


def test_a_pi_whose_card_says_paper_keeps_its_installed_build(tmp_path, monkeypatch):
    for place, text in {"CARD_SETTINGS": PAPER, "SERVICE_SETTINGS": 'kit.build = "string"'}.items():
        monkeypatch.setattr(places, place, tmp_path / place)
        (tmp_path / place).write_text(text)
    settings = load_settings(places.CARD_SETTINGS)
    assert (settings.kit.build, settings.leds.max_milliamps) == ("string", 800)


def test_a_limit_of_its_own_is_a_build_of_its_own(card, config):
    said = output_of("card", card, "--config", config("leds.max_milliamps = 1000"))
    assert said.endswith("Build: your own\nBoard: classic\nCurrent limit: 1000 mA\n")


def test_a_familys_choices_are_added_and_the_hardware_stays(card, config):
    output_of("card", card, "--build", "string", "--config", config('game.board = "short" # quick'))
    said = output_of("card", card, "--config", config(NAMES))
    settings = settings_of(card)
    assert hardware_of(settings) == HARDWARE["string"]
    assert (settings.preferences.duck, settings.preferences.board) == ("Mia", "short")
    assert "# quick" in settings.path.read_text() and "Board: short" in said


@pytest.mark.parametrize(("first", "second"), [("strip", "string"), ("string", "strip")])
@pytest.mark.parametrize("from_file", [False, True])
def test_another_build_brings_its_own_hardware(card, config, first, second, from_file):
    output_of("card", card, "--build", first, "--config", config(NAMES))
    again = ["--config", config((card / layout.SETTINGS).read_text())] * from_file
    output_of("card", card, "--build", second, *again)
    assert hardware_of(settings_of(card)) == HARDWARE[second]
    assert settings_of(card).preferences.duck == "Mia"


@pytest.mark.parametrize("flags", [[], ["--build", "string"]])
def test_no_file_takes_a_string_past_its_fuse(card, config, flags):
    output_of("card", card, "--build", "string")
    said = output_of("card", card, *flags, "--config", config("leds.max_milliamps = 1500"))
    assert "lowered to 800" in said and settings_of(card).leds.max_milliamps == 800


def test_a_string_keeps_within_its_fuse_with_no_limit_stated(config):
    assert load_settings(config('kit.build = "string"')).leds.max_milliamps == 800


def test_an_installed_card_upgrades_with_no_word_of_its_build(card):
    mark_installed(card)
    assert "keeps its hardware settings" in output_of("card", card)
    assert not (card / layout.SETTINGS).exists()


def test_names_on_a_card_do_not_hide_the_hardware_that_was_set_on_the_pi(card, config, monkeypatch):
    mark_installed(card)
    output_of("card", card, "--config", config(NAMES + "\n[leds]\nbrightness = 50"))
    monkeypatch.setattr(places, "CARD_SETTINGS", card / layout.SETTINGS)
    places.SERVICE_SETTINGS.parent.mkdir()
    places.SERVICE_SETTINGS.write_text(
        'leds = {driver="spidev", order="RGB", first_corner="top-left", max_milliamps=800}'
    )
    settings = load_settings(None)
    assert hardware_of(settings) == HARDWARE["string"]
    assert (settings.preferences.duck, settings.preferences.brightness) == ("Mia", 50)
    output_of("card", card, "--build", "strip")
    assert hardware_of(load_settings(None)) == HARDWARE["strip"]


def test_broken_settings_on_the_card_give_way_only_to_a_builds_whole_file(card, config):
    output_of("card", card, "--build", "string")
    (card / layout.SETTINGS).write_text("[leds\n")
    assert "line 1" in refusal_of("card", card, "--config", config(NAMES))
    assert "backup-1" in output_of("card", card, "--config", config('kit.build = "string"'))


@pytest.mark.parametrize(
    "name", ["Dinosaurs", "Zoë's Saurier", pytest.param("con", marks=pytest.mark.linux)]
)  # Windows has no such file
def test_a_board_keeps_its_name(card, config, tmp_path, name):
    (tmp_path / f"{name}.toml").write_text(BOARD)
    settings = config(f'game.board = "../{name}.toml"')
    assert f"Board: {name}\n" in output_of("card", card, "--build", "strip", "--config", settings)
    settings = settings_of(card)
    assert settings.preferences.board.startswith(str(card))
    assert load_board(settings.preferences.board, settings.preferences.rules).name == name


def clips_on(card):
    return sorted(path.relative_to(card / layout.HOME).as_posix() for path in card.rglob("*.wav*"))


def test_phone_files_are_converted_and_another_childs_clip_is_left_behind(card, config):
    settings = config('sound.recordings = "voice"\nnames.duck = "Leo"')
    phone_file(settings.parent / "voice/Ladder.M4A")
    (settings.parent / "voice/duck.wav").write_bytes(labelled("duck", duck="Mia"))
    assert "duck.wav: it says the name Mia" in "".join(
        map(str, run("card", card, "--build", "strip", "--config", settings))
    )
    assert clips_on(card) == ["voice/duck-turn.wav", "voice/ladder.wav"]
    clip = decoded(Clips(Voice(card / "ladderlight/voice")).samples("ladder", 44_100, 1))
    assert strength(clip, 440) > 0.1


def test_clips_that_are_gone_from_the_laptop_go_from_the_card(card, config):
    settings = config('sound.recordings = "voice"')
    shutil.copy(VOICE / "ladder.wav", extra := settings.parent / "voice/Ladder.WAV")
    output_of("card", card, "--build", "strip", "--config", settings)
    assert clips_on(card) == ["voice/duck-turn.wav", "voice/ladder.wav"]
    extra.unlink()
    shutil.copy(VOICE / "1.wav", settings.parent / "voice/duck-turn.wav")
    output_of("card", card, "--config", settings)
    assert clips_on(card) == ["voice/duck-turn.wav"]
    assert (card / "ladderlight/voice/duck-turn.wav").read_bytes() == (VOICE / "1.wav").read_bytes()


@pytest.mark.parametrize(
    ("later", "left"),
    [
        ('game.language = "de"', []),
        ('game.language = "de"\nsound.recordings = "install"', ["recordings/duck-turn.wav"]),
        ('kit.build = "strip"', []),
        (NAMES, ["voice/duck-turn.wav"]),
    ],
)
def test_old_clips_go_with_their_language_or_their_settings(card, config, later, left):
    output_of("card", card, "--build", "strip", "--config", config('sound.recordings = "voice"'))
    output_of("card", card, "--config", config(later))
    assert clips_on(card) == left
    assert bool(settings_of(card).preferences.recordings) == bool(left)


@pytest.mark.parametrize("name", ["whole afternoon.wav", "ladder.wav"])
def test_only_playable_phrases_are_copied(card, config, name):
    settings = config('sound.recordings = "voice"')
    shutil.copy(VOICE / "ladder.wav", huge := settings.parent / "voice" / name)
    os.truncate(huge, 700_000_000)
    status, _, errors = run("card", card, "--build", "strip", "--config", settings)
    assert (status, clips_on(card), name in errors) == (0, ["voice/duck-turn.wav"], True)


def test_a_file_too_long_to_change_is_refused(card, config):
    assert "5,000 lines" in refusal_of(
        "card", card, "--build", "strip", "--config", config("\n" * 9999)
    )


def test_the_cards_own_file_can_be_given(card, config):
    output_of("card", card, "--build", "strip", "--config", config('sound.recordings = "voice"'))
    before = snapshot(card)
    output_of("card", card, "--config", card / layout.SETTINGS)
    assert snapshot(card) == before
