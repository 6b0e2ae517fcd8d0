"""`ladderlight card` on folders."""

import errno
import json
import os
import shutil
import subprocess
import sys
import zipfile
from types import SimpleNamespace

import pytest

from ladderlight.card import layout, project, writing
from ladderlight.config import places
from ladderlight.config.settings_file import load_settings

from ..command_line import output_of, refusal_of, run
from . import tiny
from .images import BOARD, FORMS, PASSWORD, mark_installed, snapshot, write_image

OWN = "leds.max_milliamps = 1000"
STRIP = "--build", "strip"
each_form = pytest.mark.parametrize("form", FORMS)


@each_form
def test_it_keeps_all_that_imager_wrote(tmp_path, form):
    before = snapshot(card := write_image(tmp_path / "bootfs", form))
    assert "The card is ready" in output_of("card", card, *STRIP)
    after = snapshot(card)
    assert [name for name in before if after[name] != before[name]] == ["cmdline.txt"]
    assert after["cmdline.txt.before-ladderlight"] == before["cmdline.txt"]
    old_words = before["cmdline.txt"].split()
    assert [word for word in after["cmdline.txt"].split() if word in old_words] == old_words
    assert not [name for name in after.keys() - before if PASSWORD.encode() in (after[name] or b"")]


@each_form
def test_a_second_run_changes_nothing(tmp_path, form, config):
    command = "card", write_image(tmp_path / "bootfs", form), "--config", config(OWN)
    first = output_of(*command), snapshot(tmp_path)
    assert (output_of(*command), snapshot(tmp_path)) == first


@each_form
def test_a_card_with_no_wifi_gets_no_warning(tmp_path, form):
    assert "ready" in output_of("card", write_image(tmp_path / "bootfs", form, wifi=False), *STRIP)


def test_it_packs_a_checkout_with_unix_line_ends(card, tmp_path, monkeypatch):
    copy = tmp_path / "copy"
    shutil.copytree(project._CHECKOUT / "systemd", copy / "systemd")
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(project._CHECKOUT / name, copy)
    clean = tiny.real_program().digest
    for path in [*copy.glob("systemd/*"), copy / "pyproject.toml"]:
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    (copy / "systemd/._install.sh").write_bytes(b"\0\5")
    monkeypatch.setattr(project, "_CHECKOUT", copy)
    assert project.pack_program().digest == clean
    output_of("card", card, *STRIP)
    assert b"\r" not in (card / layout.START).read_bytes()
    with zipfile.ZipFile(card / layout.PROJECT) as archive:
        names = archive.namelist()
    assert "systemd/install.sh" in names and not [name for name in names if name.endswith(".wav")]


def test_it_needs_no_posix_module_and_none_of_the_pis(card):
    absent = ["fcntl", "pwd", "grp", "termios", "socket", "pip", "gpiozero", "luma"]
    script = (
        f"import os, sys; sys.modules.update(dict.fromkeys({absent})); vars(os).pop('sync', 0)\n"
        "from ladderlight.card import project; project.read_pins = list\n"
        "from ladderlight.cli.main import main; sys.exit(main())"
    )
    subprocess.run([sys.executable, "-c", script, "card", card, *STRIP], check=True)
    assert (card / layout.REQUEST).exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_settings_go_as_they_are_with_what_they_name(card, config, encoding):
    text = OWN + '\r\n[game]\r\nboard = "ours.toml"\r\n[sound]\r\nrecordings = "voice"\r\n'
    output_of("card", card, "--config", path := config(text, encoding))
    assert (card / layout.SETTINGS).read_bytes() == path.read_bytes()
    assert (card / "ladderlight/ours.toml").read_text() == BOARD
    assert os.listdir(card / "ladderlight/voice") == ["duck-turn.wav"]


@pytest.mark.parametrize(
    "text",
    [
        "[game]\nboard = '{kit}/ours.toml' # ours\n[sound]\nrecordings = '{kit}/voice'",
        '[game]\nBoard="../kit/ours.toml" # ours\n[sound]\nrecordings = "Zoë\'s $(voice)"',
        '# ours\n[game]\nboard = """\n../kit/ours.toml"""\n[sound]\nrecordings = "../kit/voice"',
        'game.board = “../kit/ours.toml” # ours\nsound = {{volume=9, recordings="install"}}',
    ],
)
def test_a_path_that_the_pi_cannot_follow_is_pointed_at_the_card(card, config, tmp_path, text):
    output_of("card", card, *STRIP, "--config", config(text.format(kit=tmp_path / "kit")))
    settings = load_settings(card / layout.SETTINGS)
    assert settings.preferences.board == str(card / "ladderlight/boards/ours.toml")
    assert (card / "ladderlight/boards/ours.toml").read_text() == BOARD
    assert settings.preferences.recordings == card / "ladderlight/recordings"
    assert os.listdir(settings.preferences.recordings) == ["duck-turn.wav"]
    assert "# ours" in settings.path.read_text()


def test_each_differing_file_is_backed_up_with_a_word(card, config):
    versions = [f"{OWN}\n[sound]\nvolume = {volume}" for volume in (1, 2, 3)]
    outputs = [output_of("card", card, "--config", config(text)) for text in versions]
    assert "backup" not in outputs[0] and "ladderlight.toml.backup-2" in outputs[2]
    kept = [card / f"{layout.SETTINGS}{end}" for end in (".backup-1", ".backup-2", "")]
    assert [path.read_text() for path in kept] == versions


def test_an_upgrade_keeps_the_cards_settings_and_their_lamp(card, config):
    output_of("card", card, *STRIP)
    mark_installed(card)
    (card / layout.SETTINGS).write_text("[button]\nlamp_pin = 22")
    output_of("card", card)
    assert (card / layout.SETTINGS).read_text() == "[button]\nlamp_pin = 22"
    assert json.loads((card / layout.REQUEST).read_text())["lamp_pin"] == 22


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[sound]\nvolume = 900", "line 2"),
        ('[game]\nboard = "gone.toml"', "no such board"),
        ('[sound]\nrecordings = "gone"', "no such folder"),
        ("[leds]\ncolumns = 5", "columns"),
    ],
)
def test_bad_settings_are_refused(card, config, text, cause):
    before = snapshot(card)
    assert cause in refusal_of("card", card, *STRIP, "--config", config(text))
    assert snapshot(card) == before


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("config.txt", None, "not a Raspberry Pi's boot partition"),
        ("kernel8.img", None, "not a Raspberry Pi's boot partition"),
        ("cmdline.txt", None, "not a Raspberry Pi's boot partition"),
        ("cmdline.txt", "DO NOT EDIT THIS FILE\nroot=x", "not a Raspberry Pi's boot partition"),
        ("cmdline.txt", "root=x overlayroot=tmpfs:recurse=0", "read-only"),
        ("cmdline.txt", "root=" + "x" * 600, "too long"),
        pytest.param("cmdline.txt", "root=x\n" + "x" * 100_000, "limit of 100 kB", id="large"),
        pytest.param("config.txt", "include config.txt\n" * 999, "5,000 lines", id="includes"),
    ],
)
def test_an_unfit_folder_is_refused(card, name, text, cause):
    (card / name).write_text(text) if text else (card / name).unlink()
    before = snapshot(card)
    assert cause in refusal_of("card", card)
    assert snapshot(card) == before


def test_a_missing_folder_is_refused(tmp_path):
    assert "no folder" in refusal_of("card", tmp_path / "E")


def test_a_full_card_is_refused(card, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=1_200_000))
    before = snapshot(card)
    status, _, errors = run("card", card, *STRIP)
    assert (status, "too full" in errors, snapshot(card)) == (1, True, before)


def test_a_read_only_card_is_refused(card, monkeypatch):
    def refuse(path, *_):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS), path)

    before = snapshot(card)
    monkeypatch.setattr(os, "mkdir", refuse)
    status, _, errors = run("card", card, *STRIP)
    assert (status, "lock switch" in errors, snapshot(card)) == (1, True, before)


@pytest.mark.parametrize("failing", range(12))
def test_a_write_that_fails_halfway_is_undone(card, config, monkeypatch, failing):
    (card / layout.HOME).mkdir()
    (card / layout.SETTINGS).write_text("# edited on the card")
    before, calls, write = snapshot(card), iter(range(99)), writing.write_in_place

    def write_or_fail(path, data):
        if next(calls) == failing:
            write(path, data[: len(data) // 2])
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        write(path, data)

    monkeypatch.setattr(writing, "write_in_place", write_or_fail)
    status, _, errors = run("card", card, "--config", config(OWN))
    assert (status, "Nothing was changed" in errors, snapshot(card)) == (1, True, before)


def test_the_cards_settings_hide_those_under_etc_and_doctor_says_so():
    for volume, path in enumerate([places.SERVICE_SETTINGS, places.CARD_SETTINGS]):
        assert "hides" not in run("doctor")[1]
        path.parent.mkdir()
        path.write_text(f"[sound]\nvolume = {volume}")
        assert load_settings(None).preferences.volume == volume
    assert f"{places.SERVICE_SETTINGS} is not read, because {path} is used" in run("doctor")[1]
