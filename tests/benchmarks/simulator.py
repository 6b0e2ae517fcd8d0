"""The simulator's first picture, frame rate at 1080p, and CPU when still. Needs Xvfb."""

import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import median

from PIL.Image import Image

from ladderlight.show.states import State
from ladderlight_sim import cli
from ladderlight_sim.window.window import Window

from ..bundle.machines import BUNDLE
from ..polling import running, until
from ..simulator.desktop import SIMULATOR, desktop
from .measures import cpu_per_cent, verdict

FULL_HD = (1920, 1080)
MOST_TIMES_BARE, MOST_STILL_CPU, MOST_LOBBY_CPU = 2, 2, 10
MOST_TIMES_INSTALLED = 1.5
LEAST_FRAMES = 58  # of the 60 that the loop asks for
LOOK_AGAIN = 0.001  # seconds; a bare window takes 0.1, so a longer pause would blur the ratio
BARE_WINDOW = """
import pygame
pygame.display.init()
pygame.display.set_mode((1160, 800)).fill("white")
pygame.display.flip()
while pygame.event.wait().type != pygame.QUIT:  # which SDL makes of SIGTERM
    pass
"""
MOVING = (State.SPIN, State.STEP, State.JUMP, State.WIN)
SHORT_GAME = "--board short --players 2 --spins 3,3,4,1,4 --speed 3 --demo"  # climb, slide, win


def first_picture(x, command, *later):
    """Return the seconds until a window shows anything, and until each later test of it passes."""
    until(lambda: not x.picture().getbbox())
    began, seconds = time.monotonic(), []
    with running(command, env=x.environment, stdout=subprocess.DEVNULL):
        for is_there in (Image.getbbox, *later):
            until(lambda is_there=is_there: is_there(x.picture()), pause=LOOK_AGAIN)
            seconds.append(time.monotonic() - began)
    return seconds


def shows_board(picture):
    """The window's left half is all sky until the board comes, which has white in it."""
    _, reddest = picture.crop((0, 0, picture.width // 2, picture.height)).getextrema()[0]
    return reddest == 255


def first_pictures(state):
    """Return the medians for the opening, the board and a bare window, on a small screen."""
    ours = [sys.executable, "-m", "ladderlight_sim", "--state-dir", state]
    bare = [sys.executable, "-c", BARE_WINDOW]
    with desktop(1366, 768) as x:
        x.environment["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # for both, as the simulator has it
        rounds = [first_picture(x, ours, shows_board) + first_picture(x, bare) for _ in range(21)]
    return map(median, zip(*rounds, strict=True))


def bundled_and_installed(state, starts=11):
    """Return the medians for the first picture of the app and of the command, started by turns."""
    commands = [[program, "--state-dir", state] for program in (BUNDLE / "ladderlight", SIMULATOR)]
    with desktop(1366, 768) as x:
        x.environment["XDG_STATE_HOME"] = state  # for the app's log
        rounds = [[first_picture(x, command)[0] for command in commands] for _ in range(starts)]
    return map(median, zip(*rounds, strict=True))


def waiting(x, state, *flags, after):
    """Return the per cent of a core that the window takes, from `after` seconds on."""
    with x.simulator("--state-dir", state, *flags, stdout=subprocess.DEVNULL) as simulator:
        time.sleep(after)
        return cpu_per_cent(simulator.pid, lambda: time.sleep(7))


def frame_times(x, log):
    """Return the seconds that each frame took in each moving state, in a window of 1080p."""
    command = [sys.executable, "-m", __spec__.name, log]
    with running(command, env=x.environment, stdout=subprocess.DEVNULL) as game:
        window, _ = x.window()
        x.xdotool("windowmove", window, 0, 0, "windowsize", window, *FULL_HD)
        assert game.wait(60) == 0
    frames = [line.split() for line in log.read_text().splitlines()]
    gaps = [(state, float(end) - float(start)) for (_, start), (state, end) in pairwise(frames)]
    return {state: [gap for name, gap in gaps if name == state.name] for state in MOVING}


def play_and_log_frames(log):
    draw, frames = Window.draw, []

    def logged_draw(window):
        draw(window)
        if window.renderer.canvas.size == FULL_HD:
            frames.append(f"{window.outputs.moment.scene.state.name} {time.monotonic()}\n")

    Window.draw = logged_draw
    status = cli.main(SHORT_GAME.split())
    Path(log).write_text("".join(frames))
    return status


def main():
    with tempfile.TemporaryDirectory() as state:
        ours, board, bare = first_pictures(state)
        app, installed = bundled_and_installed(state)
        with desktop(*FULL_HD) as x:
            lobby = waiting(x, state, after=4)
            still = waiting(x, state, "--players", 2, after=10)  # once the pointer is at rest
            frames = frame_times(x, Path(state, "frames.log"))
    at_most = [
        (
            f"first picture over a bare one, {ours:.2f} s / {bare:.2f} s",
            ours / bare,
            MOST_TIMES_BARE,
        ),
        (
            f"the app over the command, {app:.2f} s / {installed:.2f} s",
            app / installed,
            MOST_TIMES_INSTALLED,
        ),
        ("CPU in the lobby, %", lobby, MOST_LOBBY_CPU),
        ("CPU of a still window that awaits a spin, %", still, MOST_STILL_CPU),
    ]
    rows = [(name, figure, goal, figure <= goal) for name, figure, goal in at_most]
    for moving, seconds in frames.items():
        rate, longest = len(seconds) / sum(seconds), max(seconds) * 1000
        name = f"frames a second at 1080p: {moving.name.lower()} (longest {longest:.0f} ms)"
        rows.append((name, rate, LEAST_FRAMES, rate >= LEAST_FRAMES))
    print(f"{'The simulator':60}{'goal':>9}")
    for name, figure, goal, is_met in rows:
        print(f"{name:52}{figure:8.2f}{goal:9.2f}  {verdict(is_met)}")
    name = f"the board over a bare window, {board:.2f} s / {bare:.2f} s"
    print(f"{name:52}{board / bare:8.2f}")
    return int(not all(is_met for *_, is_met in rows))


if __name__ == "__main__":
    sys.exit(play_and_log_frames(sys.argv[1]) if sys.argv[1:] else main())
