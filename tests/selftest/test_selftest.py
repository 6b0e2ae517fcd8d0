import errno
import signal
import sys
from itertools import groupby, permutations
from unittest.mock import Mock

import pytest

from ladderlight.art.colours import true_order
from ladderlight.cli.main import main
from ladderlight.config.settings import Settings, SoundSettings
from ladderlight.selftest.steps import play_sound
from ladderlight.show.panels import Panel
from ladderlight.show.preferences import Preferences
from ladderlight.show.screen.draw import draw
from ladderlight.show.screen.screens import Message, View
from ladderlight.storage import json_file
from ladderlight.storage.formats import CHOICES

SMALL = "[leds]\ncolumns = 6\nrows = 2\nskip_at_turns = 2\n"
LAUNCHER = """
import sys
from ladderlight.cli.main import main
from ladderlight.show.preferences import Preferences
from ladderlight.selftest import steps
for name in dir(steps):
    if name.endswith("_SECONDS") and not name.startswith("_"):
        setattr(steps, name, {seconds!r}.get(name, 0.01))
sys.exit(main())
"""


@pytest.fixture
def start(pi, tmp_path):
    """Starts the self-test with every pause cut short, but for those that are named."""

    def start(settings=SMALL, *flags, **seconds):
        (tmp_path / "s.toml").write_text(settings)
        launcher = LAUNCHER.format(seconds=seconds)
        flags += ("--config", tmp_path / "s.toml")
        pi.start([sys.executable, "-c", launcher, "selftest", *flags])

    return start


def lamp(pi):
    return bool(pi.levels(27) and pi.levels(27)[-1][1])


def assert_dark(pi):
    assert not pi.frames[-1].lit and not lamp(pi) and not pi.screen.getbbox()


@pytest.mark.parametrize("pi", ["pi4", "pi5"], indirect=True)
def test_it_shows_the_colours_walks_the_map_and_ends_by_itself(pi, start):
    start()
    assert pi.process.wait(60) == 0
    shown = [lit for lit, _ in groupby(frame.lit for frame in pi.frames) if lit]
    for channel, lit in enumerate(shown[:3]):
        assert len(lit) == 21
        assert all(
            [bool(v) for v in rgb] == [n == channel for n in range(3)] for rgb in lit.values()
        )
    assert [list(lit) for lit in shown[3:]] == [[led] for led in [*range(6), *range(8, 21)]]
    assert "6 7 8 9 10 11 12 Duck's pad" in " ".join(pi.log.split())
    assert "No press was seen" in pi.log and "GPIO 17 (header pin 11)" in pi.log
    assert_dark(pi)


def test_the_oled_gets_a_border_and_a_signal_leaves_it_dark(pi, start):
    start(BORDER_SECONDS=600)
    corners = [(0, 0), (127, 0), (0, 63), (127, 63)]
    pi.wait_for(lambda: all(map(pi.screen.getpixel, corners)), timeout=60)
    assert pi.stop(signal.SIGINT, timeout=60) == 130
    assert_dark(pi)


def test_the_oled_names_the_square_that_is_lit(pi, start):
    start(SMALL + "skip_first = 3", SQUARE_SECONDS=600)
    named = [draw(View(Message(str(n)))).tobytes() for n in range(1, 13)]

    def agree():
        lit, screen = list(pi.frames[-1].lit) if pi.frames else [], pi.screen.tobytes()
        return screen in named[:6] and lit == [named.index(screen) + 3]

    pi.wait_for(agree, timeout=60)
    pi.stop(signal.SIGHUP, timeout=60)
    assert_dark(pi)


def test_the_button_is_echoed_once_however_it_bounces(pi, start):
    start(PRESS_SECONDS=600)
    pi.wait_for(lambda: lamp(pi), timeout=60)
    pi.push(17, bounces=3)
    pi.wait_for(lambda: not lamp(pi) and list(pi.frames[-1].lit) == [20], timeout=60)
    pi.release(17)
    assert pi.process.wait(60) == 0
    assert "  pressed\n  released\n" in pi.log and "No press" not in pi.log


def test_a_light_can_be_held_on_until_it_is_stopped(pi, start):
    start(SMALL, "--hold", "7")
    pi.wait_for(lambda: len(pi.frames) > 6, timeout=60)
    assert [list(frame.lit) for frame in pi.frames[-5:]] == [[8]] * 5
    assert pi.stop(signal.SIGTERM, timeout=60) == 0
    assert_dark(pi)


def test_the_squares_are_numbered_as_on_a_chart_if_the_board_is_one(pi, start):
    start(SMALL + '[game]\nboard = "race-20"', "--hold", "7")
    pi.wait_for(lambda: pi.frames and pi.frames[-1].lit, timeout=60)
    assert list(pi.frames[-1].lit) == [13]  # above square 1, at the far end of the second run


def test_a_square_off_the_grid_cannot_be_held(capsys):
    assert main(["selftest", "--hold", "101"]) == 2
    assert "1 to 100" in capsys.readouterr().err


def test_it_honours_the_order_and_the_driver_that_the_menu_kept(pi, start, tmp_path):
    json_file.write(tmp_path, CHOICES, {"order": "GRB", "driver": "spidev"})
    start(SMALL + 'order = "BGR"', "--state-dir", tmp_path)
    assert pi.process.wait(60) == 0
    first = next(frame for frame in pi.frames if frame.lit)
    assert ([bool(value) for value in first.lit[0]], first.hz) == ([True, False, False], 6_000_000)
    assert "Check the board" in pi.log


def test_the_piezo_plays(pi, start):
    start(SMALL + '[sound]\noutput = "piezo"', SOUND_SECONDS=600)
    pi.wait_for(lambda: len(pi.levels(13)) > 20, timeout=60)
    pi.stop(timeout=60)
    assert pi.levels(13)[-1][1] == 0


@pytest.mark.parametrize(
    ("damage", "part", "words"),
    [
        (lambda pi: pi.unplug_oled(), "screen", "four wires"),
        (lambda pi: setattr(pi.bench, "spi_errno", errno.EIO), "LEDs", "Input/output error"),
        (lambda pi: (pi.root / "dev/gpiochip0").unlink(), "button", "GPIO chip"),
    ],
)
def test_a_part_that_fails_is_named_and_the_rest_are_still_tried(pi, start, damage, part, words):
    damage(pi)
    start()
    assert pi.process.wait(60) == 1
    assert words in pi.log and f"trouble with: {part}." in pi.log and "Sound:" in pi.log


def test_a_stuck_button(pi, start):
    pi.push(17)
    start(PRESS_SECONDS=1)
    assert pi.process.wait(60) == 1
    assert "never came up" in pi.log


def test_it_keeps_off_the_lights_while_the_pins_are_held(pi, start):
    pi.occupy(17)
    start()
    assert pi.process.wait(60) == 1
    assert "sudo systemctl stop ladderlight" in pi.log and not pi.frames


def test_another_computer(capsys):
    assert main(["selftest"]) == 1
    assert "not a Raspberry Pi" in capsys.readouterr().err


@pytest.mark.parametrize("white", ["", "W"])
def test_the_table_of_colours_leads_to_the_strips_order(white):
    names = {"R": "red", "G": "green", "B": "blue"}
    orders = ["".join(order) + white for order in permutations("RGB")]
    for setting in orders:
        for strip in orders:
            seen = tuple(names[strip[setting.index(channel)]] for channel in "RGB")
            assert true_order(setting, seen) == strip


@pytest.mark.parametrize(("volume", "played"), [(100, 70), (40, 40)])
def test_the_tune_is_no_louder_than_the_cap(volume, played):
    sound = SoundSettings(output="piezo", max_volume=70)
    rig = Mock(settings=Settings(preferences=Preferences(volume=volume), sound=sound))
    play_sound(rig)
    assert rig.speaker.play.call_args.args[1] == played


def test_on_panels_it_follows_the_stored_wiring(pi, start, tmp_path):
    (pi.root / "sys/module/spidev/parameters/bufsiz").write_text("65536\n")
    json_file.write(tmp_path, CHOICES, {"panels": (Panel(2), Panel(1), Panel(0))})
    start('kit.build = "panel"\nleds.driver = "spidev"', "--state-dir", tmp_path, "--hold", "1")
    lit = pi.wait_for(lambda: pi.frames and pi.frames[-1].lit, timeout=60)
    assert set(lit) == {572, 573, 578, 579}  # lines 7 and 8 of the last panel
