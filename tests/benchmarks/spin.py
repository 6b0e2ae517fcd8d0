"""Where the daemon's CPU time goes in the busiest part of a spin."""

import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from pkgutil import resolve_name

from ..daemon import BUTTON
from ..virtual_pi import VirtualPi
from .daemon import BUSIEST, SETTINGS, Ladderlight
from .measures import cpu_seconds

SPINS = 2, 2, 1, 1, 2  # short turns; the first only fills the caches
PARTS = {
    "wake for each frame": "ladderlight.devices.button:PiControls wait",
    "spidev sends it": "ladderlight.devices.strip:Spidev write",
    "luma sends the OLED's bytes": "ladderlight.devices.oled:Panel _send",
    "feed the speaker": "ladderlight.devices.speaker:AlsaSpeaker _write",
    "step the game": "ladderlight.show.machine.state_machine:StateMachine tick",
    "paint the frame": "ladderlight.app.loop frame_of",
    "turn it into bytes": "ladderlight.devices.pixels:Pixels of_frame",
    "draw the OLED's picture": "ladderlight.show.screen.draw draw",
}


def run_timed():
    """Be the daemon, and at the end list when each part ran, and for how long."""
    from ladderlight.cli.main import main

    calls = []

    def timed(part, function):
        def call(*arguments):
            began = time.thread_time()
            result = function(*arguments)
            calls.append((part, time.monotonic(), time.thread_time() - began))
            return result

        return call

    for part, path in PARTS.items():
        owner, name = resolve_name(path.split()[0]), path.split()[1]
        setattr(owner, name, timed(part, getattr(owner, name)))
    main()
    Path("calls").write_text("".join(f"{part},{end},{used}\n" for part, end, used in calls))


def main():
    with tempfile.TemporaryDirectory() as root, VirtualPi(Path(root), "zero2") as pi:
        daemon, home = Ladderlight(pi).daemon, pi.root / "home"
        (home / "settings.toml").write_text(SETTINGS)
        flags = f"run --config settings.toml --players 2 --spins {','.join(map(str, SPINS))}"
        environment = {"HOME": str(home), "PYTHONPATH": str(Path.cwd())}
        pi.start(
            [sys.executable, "-m", __spec__.name, *flags.split(), "--state-dir=."], environment
        )
        spins = {}
        for _ in SPINS:
            daemon.until(lambda: daemon.lamp)
            before, pushed = cpu_seconds(pi.process.pid), pi.tap(BUTTON)
            time.sleep(pushed + BUSIEST - time.monotonic())
            spins[pushed] = cpu_seconds(pi.process.pid) - before
        pi.stop()
        calls = [line.split(",") for line in (home / "calls").read_text().splitlines()]
    del spins[min(spins)]
    used = Counter(dict.fromkeys(PARTS, 0))
    for part, end, seconds in calls:
        used[part] += float(seconds) * any(0 < float(end) - pushed < BUSIEST for pushed in spins)
    used["all else, with this timing"] = sum(spins.values()) - used.total()
    print(f"{f'CPU in the first {BUSIEST} s of a spin':32}{'ms':>10}{'%':>7}")
    for part, seconds in used.items():
        print(f"{part:32}{seconds / len(spins) * 1000:10.1f}{seconds / used.total() * 100:7.0f}")


if __name__ == "__main__":
    sys.exit(run_timed() if sys.argv[1:] else main())
