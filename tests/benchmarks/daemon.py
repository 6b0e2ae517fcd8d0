"""The installed daemon beside the textbook baseline, measured on the virtual Pi's wires."""

import compileall
import signal
import sys
import tempfile
import time
from collections import defaultdict
from itertools import chain, pairwise
from pathlib import Path
from random import Random
from statistics import mean, median

import ladderlight

from ..daemon import BUTTON, Daemon
from ..virtual_pi import VirtualPi
from . import stalls
from .measures import cpu_per_cent, megabytes, verdict

SPINS = [1, 1, 6, 4, 6, 6, 1, 1, 4, 2, 6, 5, 3]  # a whole game, with ladders, a chute and a win
STARTS = 21
# The driver is the one that every kit and card chooses.
SETTINGS = 'game.sleep_after = 4\nsound.output = "speaker"\nleds.driver = "spidev"\n'
QUIET_BUS = 0.025  # seconds without a byte, after which the OLED's picture is complete

BUSIEST = 1.9  # seconds from the press; the baseline's spin is over soon after

GOALS = {  # the most that ladderlight's figure may be, over the baseline's
    "press to light, ms": (median, 0.12),
    "longest gap in a spin, ms": (max, None),
    "  less the host's stalls, ms": (max, 0.17),
    "start to first light, ms": (median, 0.42),
    f"CPU in a spin's first {BUSIEST} s, %": (mean, 0.8),
    "CPU in a whole turn, %": (mean, None),
    "CPU asleep, %": (mean, 0.15),
    "peak memory, MB": (max, 1.5),
    "OLED bytes a changed screen": (mean, 0.5),
}
ANSWER, GAP, OWN_GAP, FIRST_LIGHT, SPIN, TURN, ASLEEP, MEMORY, OLED = GOALS
IDLE_BYTES, RATE = "OLED bytes while it waits", "frames a second in a spin"


class Textbook:
    spin_seconds = 2

    def __init__(self, pi):
        self.pi = pi

    def start(self):
        self.pi.start([sys.executable, Path(__file__).with_name("textbook.py")])

    def is_ready(self):
        return self.pi.listening(BUTTON) and self.pi.frames and self._is_still()

    is_asleep = is_ready

    def _is_still(self):
        return time.monotonic() - self.pi.frames[-1].time > 0.15  # longer than its own stalls


class Ladderlight:
    spin_seconds = 3

    def __init__(self, pi):
        self.pi, self.daemon = pi, Daemon(pi)
        (pi.root / "home/.asoundrc").write_text("pcm.!default { type null }\n")

    def start(self):
        flags = ["--players", 2, "--spins", ",".join(map(str, SPINS))]
        self.daemon.start(*flags, settings=SETTINGS, env={"HOME": str(self.pi.root / "home")})

    def is_ready(self):
        return self.daemon.lamp

    def is_asleep(self):
        return not self.daemon.lit


class OledWatch:
    """Updates that follow each other closely count as one, which can only raise the mean."""

    def __init__(self, pi):
        self.pi, self.sizes = pi, []
        self._counted = self._seen = pi.i2c_bytes
        self._picture, self._quiet_since = pi.screen.tobytes(), time.monotonic()

    def look(self):
        self.pi.levels(0)  # reads the wire
        if self.pi.i2c_bytes != self._seen:
            self._seen, self._quiet_since = self.pi.i2c_bytes, time.monotonic()
        elif self._seen != self._counted and time.monotonic() - self._quiet_since > QUIET_BUS:
            self._count(self.pi.screen.tobytes())

    def look_for(self, seconds):
        end = time.monotonic() + seconds
        self.pi.wait_for(lambda: self.look() or time.monotonic() > end)

    def _count(self, picture):
        if picture != self._picture:
            self.sizes.append(self._seen - self._counted)
            self._picture, self._counted = picture, self._seen


def first_light(program):
    pi = program.pi
    pi.frames.clear()
    began = time.monotonic()
    program.start()
    time.sleep(0.6)  # without competing for the CPU
    lit = pi.wait_for(lambda: next((frame for frame in pi.frames if frame.lit), None))
    pi.stop(signal.SIGKILL)
    return (lit.time - began) * 1000


def play(program, figures):
    pi, chance = program.pi, Random(1)
    program.start()
    pi.wait_for(program.is_ready)
    time.sleep(0.3)
    oled = OledWatch(pi)
    gaps = []
    with stalls.watching() as stalled:
        for _ in SPINS:
            oled.look_for(0.5 + chance.random() / 10)  # to press at any phase of a frame
            gaps += _turn(program, oled, figures)
    oled.look_for(0.5)
    figures[GAP] = [(end - start) * 1000 for start, end in gaps]
    figures[OWN_GAP] = [(b - a - stalls.lost_between(a, b, stalled)) * 1000 for a, b in gaps]
    figures[OLED] = oled.sizes
    before = pi.i2c_bytes
    time.sleep(2)
    pi.levels(0)
    figures[IDLE_BYTES] = pi.i2c_bytes - before
    pi.wait_for(program.is_asleep)
    time.sleep(1)
    figures[ASLEEP] = [cpu_per_cent(pi.process.pid, lambda: time.sleep(10))]
    figures[MEMORY] = [megabytes(pi.process.pid)]
    pi.stop()


def _turn(program, oled, figures):
    """Play a turn, and return the start and end of each gap between the frames of its spin."""
    pi = program.pi
    del pi.frames[:-1]
    pushed = None

    def spin():
        nonlocal pushed
        pushed = pi.tap(BUTTON, bounces=3)
        oled.look_for(pushed + BUSIEST - time.monotonic())

    def turn():
        figures[SPIN].append(cpu_per_cent(pi.process.pid, spin))
        pi.wait_for(lambda: oled.look() or program.is_ready(), 60)

    figures[TURN].append(cpu_per_cent(pi.process.pid, turn))
    before = [frame for frame in pi.frames if frame.time <= pushed][-1]
    frames = [frame for frame in pi.frames if 0 < frame.time - pushed < program.spin_seconds]
    answer = next(frame for frame in frames if _plainly_differs(before, frame))
    figures[ANSWER].append((answer.time - pushed) * 1000)
    figures[RATE].append((len(frames) - 1) / (frames[-1].time - frames[0].time))
    return [(a.time, b.time) for a, b in pairwise(frames) if b is not answer]


def _plainly_differs(before, after):
    channels = zip(chain(*before.colours), chain(*after.colours), strict=True)
    return any(abs(a - b) >= 64 for a, b in channels)


def measure(model):
    with (
        tempfile.TemporaryDirectory() as one,
        tempfile.TemporaryDirectory() as other,
        VirtualPi(Path(one), model) as first,
        VirtualPi(Path(other), model) as second,
    ):
        results = {Textbook(first): defaultdict(list), Ladderlight(second): defaultdict(list)}
        for _ in range(STARTS):
            for program, figures in results.items():
                figures[FIRST_LIGHT].append(first_light(program))
        for program, figures in results.items():
            play(program, figures)
    return results.values()


def main():
    compileall.compile_dir(ladderlight.__path__[0], quiet=1)  # as any install does
    theirs, ours = measure("zero2")
    print(
        f"{'On the virtual Zero 2 W':32}{'baseline':>10}{'ladderlight':>13}{'ratio':>7}{'goal':>7}"
    )
    met = []
    for name, (summary, goal) in GOALS.items():
        baseline, figure = summary(theirs[name]), summary(ours[name])
        row = f"{name:32}{baseline:10.1f}{figure:13.1f}{figure / baseline:7.3f}"
        if goal:
            met.append(figure / baseline <= goal)
            row += f"{goal:7.2f}  {verdict(met[-1])}"
        print(row)
    rate, idle = min(ours[RATE]), ours[IDLE_BYTES]
    print(f"{RATE:32}{min(theirs[RATE]):10.1f}{rate:13.1f}{'60':>14}  {verdict(rate >= 59)}")
    print(f"{IDLE_BYTES:32}{theirs[IDLE_BYTES]:10}{idle:13}{'0':>14}  {verdict(not idle)}")
    return int(not all(met) or rate < 59 or idle > 0)


if __name__ == "__main__":
    sys.exit(main())
