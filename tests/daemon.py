"""The installed `ladderlight run` on the virtual Pi, as a person at the table sees it."""

import sys
import time
from functools import cache
from pathlib import Path

from ladderlight.show.screen.draw import draw
from ladderlight.show.screen.screens import Standing, Turn, View
from ladderlight.storage import json_file
from ladderlight.storage.formats import GAMES

COMMAND = Path(sys.executable).with_name("ladderlight")
BUTTON, LAMP = 17, 27
PATIENCE = 40  # seconds; only a failing test waits this long


@cache
def pixels_of(view):
    return draw(view).tobytes()


class Daemon:
    def __init__(self, pi, command=COMMAND):
        self.pi, self.command, self.state = pi, command, pi.root / "state"
        self._started = 0

    def start(self, *flags, settings=None, env=None):
        if settings is not None:
            (self.pi.root / "ladderlight.toml").write_text(settings)
            flags += ("--config", self.pi.root / "ladderlight.toml")
        self._started = time.monotonic()
        self.pi.start([self.command, "run", "--state-dir", self.state, *map(str, flags)], env)
        return self

    def start_game(self, *flags, speed=20, **options):
        """Two players, and no falling asleep on a slow machine."""
        settings = "game.sleep_after = 100000\n" + options.pop("settings", "")
        return self.start("--players", 2, "--speed", speed, *flags, settings=settings, **options)

    def exit_status(self):
        return self.pi.process.wait(PATIENCE)

    def until(self, condition):
        return self.pi.wait_for(condition, PATIENCE)

    @property
    def lamp(self):
        return (
            bool(levels := self.pi.levels(LAMP)) and levels[-1][0] > self._started and levels[-1][1]
        )

    @property
    def game(self):
        return json_file.read(self.state, GAMES).value.game

    @property
    def lit(self):
        return self.pi.frames[-1].lit if self.pi.frames else {}

    @property
    def lit_squares(self):
        return {led + 1 for led in self.lit if led < 100}

    def press(self):
        """Wait for the lamp, and push until it goes out."""
        self.until(lambda: self.lamp)
        pushed = self.pi.push(BUTTON, bounces=2)
        self.until(lambda: self.pi.levels(LAMP)[-1][0] > pushed)
        self.pi.release(BUTTON, bounces=2)
        return pushed

    def play_turn(self):
        """Press, and wait for the next turn's lamp and the frame that follows it."""
        self.press()
        self.until(lambda: self.lamp)
        lit_at = self.pi.levels(LAMP)[-1][0]
        self.until(lambda: self.pi.bench.spi_errno or self.pi.frames[-1].time > lit_at)

    def shows(self, screen, note=""):
        return self.pi.screen.tobytes() == pixels_of(View(screen, note))

    def shows_turn(self, note="", game=None):
        game = game or self.game
        standings = tuple(Standing(game.players[seat], at) for seat, at in game.squares.items())
        return self.shows(Turn(game.player, standings, ready=True), note)
