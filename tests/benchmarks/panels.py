"""The panel build on the virtual Zero 2 W: frames a second in a move, and a frame's CPU time."""

import sys
import tempfile
from itertools import pairwise
from pathlib import Path
from statistics import median

from ladderlight.show.panels import USUAL_WIRING
from ladderlight.storage import json_file
from ladderlight.storage.formats import CHOICES

from ..daemon import Daemon
from ..virtual_pi import VirtualPi
from .measures import cpu_seconds, verdict

SETTINGS = 'kit.build = "panel"\nleds.driver = "spidev"\nsound.output = "none"\n'
SPINS = 4, 6  # a ladder, then plain hops
LEAST_RATE = 33
STILL = 0.07  # a longer gap is a picture that stands still, and so is not sent
# By 7-Zip's benchmark, a Zero 2 W's core is 5 times slower than the one in docs/performance.md.
# An interpreter may suffer more, so this is twice that.
SLOWER_ON_A_ZERO_2 = 10
MOST_OF_A_CORE = 50  # per cent
WIRE = 0.025  # seconds a frame, in which the processor is free


def main():
    with tempfile.TemporaryDirectory() as root, VirtualPi(Path(root), "zero2") as pi:
        (pi.root / "sys/module/spidev/parameters/bufsiz").write_text("65536\n")
        spins = ",".join(map(str, SPINS))
        (daemon := Daemon(pi)).state.mkdir()
        json_file.write(daemon.state, CHOICES, {"panels": USUAL_WIRING})
        daemon.start_game("--spins", spins, speed=1, settings=SETTINGS)
        daemon.until(lambda: daemon.lamp)
        first, used = len(pi.frames), cpu_seconds(pi.process.pid)
        for _ in SPINS:
            daemon.play_turn()
        used, frames = cpu_seconds(pi.process.pid) - used, pi.frames[first:]
    gaps = [b.time - a.time for a, b in pairwise(frames) if b.time - a.time < STILL]
    rate, cost = 1 / median(gaps), used / len(frames)
    scaled = cost * SLOWER_ON_A_ZERO_2
    share = 100 * scaled / (scaled + WIRE)  # with one frame straight after another
    is_light = share < MOST_OF_A_CORE
    print(f"The panel build on the virtual Zero 2 W, over {len(frames)} frames of two turns")
    print(f"frames a second, median {rate:8.1f}  goal {LEAST_RATE}  {verdict(rate >= LEAST_RATE)}")
    print(f"frames a second, mean   {len(gaps) / sum(gaps):8.1f}  with the slower fades")
    print(f"CPU for a frame, ms     {cost * 1000:8.2f}  of the whole daemon")
    print(f"On a real one, if it is {SLOWER_ON_A_ZERO_2} times slower")
    print(f"frames a second         {1 / (scaled + WIRE):8.1f}")
    print(f"% of a core in a move   {share:8.1f}  goal {MOST_OF_A_CORE}  {verdict(is_light)}")
    return int(rate < LEAST_RATE or not is_light)


if __name__ == "__main__":
    sys.exit(main())
