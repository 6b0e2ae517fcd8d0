"""`make test-install`: installs the project as users do, outside the checkout, and plays.

From a wheel and from a git URL (so, what is committed), with the `desktop` extra and without, on
each Python that is named. Without it, `pi` is added for a game on the virtual Pi. First it
checks that Windows and Macs would get wheels.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

from ladderlight.card import layout, pins
from ladderlight.config.languages import languages, translator_for
from ladderlight.show.preferences import Preferences
from ladderlight.show.text import _

from .card.images import write_image
from .daemon import Daemon
from .simulator.desktop import HEADLESS
from .virtual_pi import VirtualPi
from .wheels import main as check_wheels

PROJECT = Path(__file__).parents[1]
ENVIRONMENT = os.environ | HEADLESS | {"PYPI": "1"}  # as in the Makefile, for lgpio


def run(*command, cwd):
    return subprocess.run(
        list(map(str, command)), cwd=cwd, env=ENVIRONMENT, check=True, text=True,
        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
    ).stdout  # fmt: skip


def install_and_play(python, url, extra, folder):
    run(python, "-m", "venv", "env", cwd=folder)
    run("env/bin/pip", "install", "--quiet", f"ladderlight{extra} @ {url}", cwd=folder)
    has_window = extra == "[desktop]"
    for language in languages():
        play_in(language, folder, has_window)
    prepare_a_card(folder)
    if has_window:
        run("env/bin/ladderlight-kit", "kit", cwd=folder)
        assert (folder / "kit/kit.pdf").exists()
    else:
        run("env/bin/pip", "install", "--quiet", f"ladderlight[pi] @ {url}", cwd=folder)
        win_on_the_virtual_pi(folder)


def play_in(language, folder, has_window):
    """The game is told in that language, and has every clip of its voice."""
    (folder / "ours.toml").write_text(f'game.language = "{language}"')
    flags = ["--screenshot", f"{language}.png"] if has_window else []
    game = run("env/bin/ladderlight-sim", "--seed", 1, "--config", "ours.toml", *flags, cwd=folder)
    moves, say = game.splitlines(), translator_for(Preferences(language=language))
    assert moves[-1].endswith(say(_("and wins!"))), moves[-1]
    assert ("desktop" in moves[0]) != has_window, moves[0]
    assert (folder / f"{language}.png").exists() == has_window
    run("env/bin/ladderlight", "voice", "check", "--config", "ours.toml", cwd=folder)


def prepare_a_card(folder):
    """What goes to the Pi is a checkout and all its wheels, whatever the commands came from."""
    card = write_image(folder / "bootfs", "cloud-init")
    run("env/bin/ladderlight", "card", card, "--build", "strip", cwd=folder)
    shutil.unpack_archive(card / layout.PROJECT, folder / "on-pi")
    run("bash", "on-pi/systemd/install.sh", "--dry-run", cwd=folder)
    for python in pins.PYTHONS:
        flags = ["--no-index", "--find-links", card / layout.WHEELS, *pins.wheel_flags(python)]
        run("env/bin/pip", "download", "--quiet", *flags, "ladderlight", cwd=folder)


def win_on_the_virtual_pi(folder):
    (folder / "pi").mkdir()
    with VirtualPi(folder / "pi", "pi4") as pi:
        daemon = Daemon(pi, folder / "env/bin/ladderlight")
        daemon.start_game("--board", "short", "--seed", 1, speed=40)
        while not (daemon.game and daemon.game.is_over):
            daemon.play_turn()
        daemon.until(lambda: "and wins!" in pi.log)


def main(pythons):
    check_wheels()
    with tempfile.TemporaryDirectory() as wheels:
        run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", PROJECT, cwd=wheels)
        urls = {
            "wheel": next(Path(wheels).glob("*.whl")).as_uri(),
            "git": f"git+file://localhost{PROJECT}",
        }
        for python, source, extra in product(pythons, urls, ("", "[desktop]")):
            with tempfile.TemporaryDirectory() as folder:
                install_and_play(python, urls[source], extra, Path(folder))
            print(f"{python}, from {source}{extra}: played to the win in each language", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or [sys.executable])
