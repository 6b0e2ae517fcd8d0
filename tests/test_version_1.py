"""Files of version 1 open whole, and the commands print for them what the first release printed.

That release wrote the saves and the answers in files/version-1, so never renew them. These tests
use only the installed commands, and hold however the modules are arranged.
"""

import json
import os
import re
import select
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

FILES = Path(__file__).parent / "files" / "version-1"
COMMANDS = Path(sys.executable).parent
PATIENCE = 40  # seconds; only a failing test waits this long
GARDEN = "Zoë's Gärtchen"

on_linux = pytest.mark.linux  # its terminal or its devices


def run(command, *arguments):
    """What a command prints, with no display and no terminal."""
    displays = ("DISPLAY", "WAYLAND_DISPLAY")
    env = {name: value for name, value in os.environ.items() if name not in displays}
    done = subprocess.run(
        [COMMANDS / command, *arguments],
        cwd=FILES,
        env=env | {"SDL_VIDEODRIVER": "" if sys.platform == "linux" else "none"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def status(folder, *keys):
    game = json.loads(run("ladderlight", "status", "--json", "--state-dir", folder))
    return tuple(game[key] for key in keys)


def released(name):
    """What the release printed, by the arguments that it was given."""
    return json.loads((FILES / "printed" / f"{name}.json").read_text())


def for_each(cases, function):
    """Each case's result. They run side by side, since most of their time is waiting."""
    with ThreadPoolExecutor(4) as pool:
        return dict(zip(cases, pool.map(function, cases), strict=True))


def printed(command):
    def ask(arguments):
        return json.loads(run("ladderlight", command, "--json", *arguments.split()))

    return for_each(released(command), ask)


def copy_save(name, folder):
    folder.mkdir()
    for file in (FILES / name).glob("*.json"):
        shutil.copy(file, folder)
    return folder


class Terminal:
    """The simulator's screen and keyboard."""

    def __init__(self, descriptor):
        self._descriptor, self._output = descriptor, b""  # from the start of the last row on
        self._rows = {}

    @property
    def screen(self):
        _, *parts = re.split(rb"\x1b\[(\d+)H", self._output)
        self._rows |= zip(map(int, parts[::2]), parts[1::2], strict=True)
        if parts:
            self._output = b"\x1b[%bH%b" % tuple(parts[-2:])
        text = b"\n".join(self._rows[row] for row in sorted(self._rows))
        return re.sub(r"\x1b\[[\d;?]*\w", "", text.decode(errors="replace"))

    def watch(self, seconds):
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            if select.select([self._descriptor], [], [], left)[0]:
                self._output += os.read(self._descriptor, 65536)

    def wait_for(self, condition):
        end = time.monotonic() + PATIENCE
        while not condition(self.screen):
            assert time.monotonic() < end, self.screen
            self.watch(0.05)

    def type(self, key):
        os.write(self._descriptor, key.encode())

    def wait_for_spin(self):
        self.wait_for(lambda screen: re.search(r"spins \d", screen))

    def spin(self):
        self.wait_for(lambda screen: "PRESS SPACE" in screen)
        self.type(" ")
        self.wait_for_spin()

    def open_menu(self):
        self.wait_for(lambda screen: "PRESS SPACE" in screen)
        self.type("p")
        self.wait_for(lambda screen: "Back to the game" in screen)

    def tap(self):
        self.watch(0.05)
        before = self.screen
        self.type(" ")
        self.wait_for(lambda screen: words(screen) != words(before))

    def go_to(self, entry):
        for _ in range(20):
            self.watch(0.02)
            if entry in self.screen:
                return
            self.tap()
        pytest.fail(f"the menu has no {entry}")

    def choose(self, entry, option):
        """Open an entry, and take the option that is so many taps after "No"."""
        self.go_to(entry)
        self._hold(lambda screen: "> No" in screen)
        for _ in range(option):
            self.tap()
        self._hold(lambda screen: "> " not in screen)

    def _hold(self, until):
        self.type("h")
        self.wait_for(until)
        self.watch(0.3)  # the key outlasts the hold


def words(screen):
    return re.findall(r"\w+", screen)


@contextmanager
def simulator(folder, *flags):
    """Resume the folder's game in a terminal, and quit at the end."""
    ours, theirs = os.openpty()
    command = [COMMANDS / "ladderlight-sim", "--terminal", "--speed", "10", "--state-dir", folder]
    env = os.environ | {"COLUMNS": "110", "LINES": "24", "SDL_AUDIODRIVER": "dummy"}
    process = subprocess.Popen([*command, *flags], stdin=theirs, stdout=theirs, env=env)
    try:
        yield (terminal := Terminal(ours))
        terminal.type("q")
        terminal.wait_for(lambda _: process.poll() is not None)
        assert process.returncode == 0
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


def always(spin):
    return "--spins", ",".join([str(spin)] * 40)


@pytest.mark.parametrize("command", ["replay", "status"])
def test_json_is_as_released(command):
    now = printed(command)
    if command == "status":  # a release may add keys, and version 1's saves get their values
        for game in filter(None, now.values()):
            assert game.pop("places") == [game["winner"]] * (game["winner"] is not None)
    assert now == released(command)


@pytest.mark.slow
def test_odds_keep_eight_digits():
    assert printed("odds") == {
        arguments: {key: pytest.approx(value, rel=1e-8) for key, value in odds.items()}
        for arguments, odds in released("odds").items()
    }


def test_a_seed_plays_the_same_game():
    def moves(arguments):
        """Each move's pawn, spin and squares, whatever the words between them."""
        lines = run("ladderlight-sim", "--demo", *arguments.split()).splitlines()
        return [
            [pawn[0], *map(int, re.findall(r"\d+", line))]
            for line in lines
            if (pawn := re.match(r"duck|whale|pig", line))
        ]

    assert for_each(released("demo"), moves) == released("demo")


@on_linux
@pytest.mark.slow
def test_the_next_spin_goes_on_from_the_save(tmp_path):
    expected = {
        (".", 3): ([38, 14, 31], 0, 4),  # up a ladder
        ("saves/mid-game", 4): ([38, 28, 46], 2, 32),  # its own rules: a bounce, and again
        ("saves/player-left", 2): ([18, None, 16, 21], 2, 8),  # the empty seat is passed over
        ("saves/robot", 5): ([18, 17], 0, 8),  # with no press
    }

    def play(case):
        name, spin = case
        folder = copy_save(name, tmp_path / str(spin))
        with simulator(folder, *always(spin)) as terminal:
            if name == "saves/robot":
                terminal.wait_for_spin()
            else:
                terminal.spin()
        return status(folder, "positions", "turn", "spins")

    assert for_each(expected, play) == expected


@on_linux
@pytest.mark.slow
def test_undone_and_shelved_games_come_back(tmp_path):
    six = ["duck", "whale", "pig", "bunny", "fox", "frog"]
    expected = {  # by place on the shelf, after one more spin of 4
        1: (GARDEN, ["fox", "frog"], [23, 28], 1, 10),
        2: ("older-95", six, [10, 32, 48, 7, 40, 15], 3, 15),
        3: ("short", ["pig", "duck", "bunny"], [24, 22, 24], 1, 7),
        "two undone": (GARDEN, ["frog", "pig", "whale"], [36, 25, 48], 0, 29),
    }

    def play(case):
        is_undo = case == "two undone"
        save = "saves/mid-game" if is_undo else "saves/full-shelf"
        folder = copy_save(save, tmp_path / str(case))
        with simulator(folder, *always(4)) as terminal:
            terminal.open_menu()
            if is_undo:
                terminal.choose("Undo last spin", 1)
                terminal.choose("Undo last spin", 1)
            else:
                terminal.choose("Bring game back", case)
                terminal.spin()
        return status(folder, "board", "pawns", "positions", "turn", "spins")

    assert for_each(expected, play) == expected


@on_linux
@pytest.mark.slow
def test_the_menu_keeps_its_choices(tmp_path):
    entries = ("Volume", "Pace", "Brightness", "Counting mode", "Next board")
    expected = {
        ".": ["Off", "Brisk", "50%", "On", "short"],
        "saves/menu-choices": ["40%", "Normal", "75%", "On", "older-95"],
    }

    def read_menu(name):
        values = []
        with simulator(copy_save(name, tmp_path / f"state-{Path(name).name}")) as terminal:
            terminal.open_menu()
            for entry in entries:
                terminal.go_to(entry)
                terminal.watch(0.3)  # a page can arrive in pieces
                line_below = terminal.screen.partition(entry)[2].splitlines()[1]
                values.append(line_below.split()[-1])
        return values

    assert for_each(expected, read_menu) == expected


@on_linux
def test_a_finished_game_offers_its_players_another(tmp_path):
    with simulator(copy_save("saves/finished", tmp_path / "state")) as terminal:
        terminal.wait_for(lambda screen: "frog, bunny" in screen)


def start_daemon(pi, settings, folder, *flags):
    flags = ("--config", FILES / "settings" / settings, "--state-dir", folder, *flags)
    pi.start([COMMANDS / "ladderlight", "run", "--speed", "10", *flags])


def wait_for_leds(pi, leds):
    pi.wait_for(lambda: pi.frames and leds <= set(pi.frames[-1].lit), PATIENCE)


def press(pi, button, lamp):
    """Wait for the lamp, and push until it goes out."""
    pi.wait_for(lambda: pi.levels(lamp) and pi.levels(lamp)[-1][1], PATIENCE)
    pushed = pi.push(button)
    pi.wait_for(lambda: pi.levels(lamp)[-1][0] > pushed, PATIENCE)
    pi.release(button)


@on_linux
@pytest.mark.needs("cc")
def test_the_pi_resumes_on_the_wiring_that_the_settings_give(pi, tmp_path):
    folder = copy_save("saves/mid-game", tmp_path / "state")
    pi.bench.i2c_address = 0x3D
    start_daemon(pi, "every-key.toml", folder, *always(4))
    wait_for_leds(pi, {20, 59, 4})  # squares 38, 28 and 48
    press(pi, button=23, lamp=24)
    wait_for_leds(pi, {20, 59, 8})
    assert pi.wait_for(lambda: pi.screen.getbbox(), PATIENCE)
    assert pi.wait_for(lambda: pi.levels(12), PATIENCE)  # the piezo
    assert pi.stop() == 0
    assert status(folder, "positions", "turn", "spins") == ([38, 28, 46], 2, 32)


@on_linux
@pytest.mark.needs("cc")
def test_the_pi_follows_the_led_map(pi, tmp_path):
    start_daemon(pi, "map.toml", tmp_path / "state", "--players", "2", *always(4))
    press(pi, button=17, lamp=27)
    pi.wait_for(lambda: {led for led in pi.frames[-1].lit if led < 12} == {11}, PATIENCE)
    assert pi.stop() == 0
    assert status(tmp_path / "state", "board", "positions") == ("bare", [4, 0])
