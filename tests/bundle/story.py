"""`make test-app`: a family's first evening with the bundled app, by mouse and keyboard alone."""

import io
import subprocess
import webbrowser
import zipfile

import pytest

from ladderlight.card import layout
from ladderlight.card.pins import read_pins
from ladderlight.card.project import pack_program
from ladderlight.config.settings_file import load_settings
from ladderlight.storage import json_file
from ladderlight.storage.formats import GAMES

from ..card.images import write_image
from ..kit.pages import pages, text_of
from ..polling import until
from ..simulator.desktop import desktop
from . import machines
from .parent import Parent, find_window, started

CARD = "0-bootfs"  # the first folder in any home, so it is in the same place for the twin


@pytest.fixture(scope="module", params=["linux", "wine"])
def computer(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    with desktop(1280, 800) as x, getattr(machines, request.param)(folder) as machine:
        machine.variables["BROWSER"] = "true"  # stands in for the PDF viewer
        yield machine, x


def test_there_is_no_python(computer):
    machine, _ = computer
    for python in "python", "python3":
        command = [*machine.launcher, python, "-V"]
        assert subprocess.run(command, env=machine.variables, cwd="/").returncode


def test_names_german_a_game_a_kit_and_a_card(computer, own_home, tmp_path, monkeypatch):
    machine, x = computer
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr(webbrowser, "open", lambda address: None)
    card = write_image(machine.home / CARD, "cloud-init")
    write_image(own_home / CARD, "cloud-init")

    def saved():
        return json_file.read(machine.state, GAMES).value

    def spins():
        return game.spins if (game := saved().game) else 0

    def spin(parent):
        before = spins()
        until(lambda: spins() > before, meanwhile=lambda: parent.press("space"), pause=1)

    with started(machine, x) as app:
        parent = Parent(x, tmp_path)
        parent.click("Menu", "Names", "Duck")
        parent.type("Mia")
        parent.click("Whale")
        parent.type("Leo")
        parent.click("Back", "Language", "Deutsch", "Close", "Mia", "Leo", "Start")
        spin(parent)
        parent.press("q")
        assert app.wait(30) == 0
    first_evening = saved()

    with started(machine, x) as app:
        parent = Parent(x, tmp_path, first_evening)
        assert parent.twin.scene.preferences.language == "de"
        parent.see("Mia")
        parent.see("Leo")
        parent.click("Menu", "Print", "Make the PDF")
        kit = machine.home / "Documents/ladderlight/panel-kit"
        until((kit / "kit.pdf").exists)
        parent.click("Back", "Prepare a card", "Choose a folder", CARD, "LED panels", "Next")
        parent.click("Write the card")
        parent.see("The card is ready. Eject it, put it in the Pi, and plug the Pi in.")
        parent.click("Close")
        spin(parent)
        parent.press("q")
        assert app.wait(30) == 0

    assert first_evening.game._replace(history=()) in saved().game.history
    assert "Mia" in text_of(pages(kit / "kit.pdf")[-1])
    for file in machine.settings, kit / "ladderlight.toml", card / layout.SETTINGS:
        chosen = load_settings(file).preferences
        assert (chosen.duck, chosen.whale, chosen.language) == ("Mia", "Leo", "de")
    on_card = {path.name: path for path in card.rglob("*")}
    assert {pin.file for pin in read_pins()} <= on_card.keys()
    for name, packed in pack_program().wheels.items():
        assert files_in(on_card[name]) == files_in(io.BytesIO(packed))
    assert "Traceback" not in machine.log.read_text("utf-8")


def test_an_error_shows_in_a_dialog_and_in_the_log(computer, tmp_path):
    machine, x = computer
    machine.settings.parent.mkdir(parents=True, exist_ok=True)
    machine.settings.write_text("[game\n")
    with started(machine, x) as app:
        find_window(x)
        x.picture().save(tmp_path / "dialog.png")
        until(lambda: app.poll() is not None, meanwhile=lambda: x.xdotool("key", "Return"), pause=1)
    assert app.returncode == 2
    assert "ladderlight.toml, line 1" in machine.log.read_text("utf-8")


def files_in(wheel):
    return set(zipfile.ZipFile(wheel).namelist())
