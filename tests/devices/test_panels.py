"""The panel build, from its settings to the wire."""

import json
import subprocess
from pathlib import Path

import pytest

from ladderlight.app.launch_args import load_board_to_play
from ladderlight.art.colours import DARK, WHITE
from ladderlight.card.settings import merged_settings
from ladderlight.config.ledmap import refuse_oversized_board
from ladderlight.config.settings_draft import SettingsDraft
from ladderlight.config.settings_file import parse_settings
from ladderlight.devices.pixels import Pixels
from ladderlight.errors import BadFile
from ladderlight.rules.board import Board
from ladderlight.selftest.layout import layout_of
from ladderlight.show.lights.frame import Frame, LedGrid
from ladderlight.show.panels import Panel, fit, led_at
from ladderlight.storage import json_file
from ladderlight.storage.formats import CHOICES

from ..daemon import COMMAND, Daemon
from ..show.bench import Bench
from ..virtual_pi import VirtualPi

PATH, PANEL = Path("ladderlight.toml"), 'kit.build = "panel"\n'
SETTINGS = parse_settings(PATH, PANEL)
TURNED = Panel(2, from_top=True), Panel(0, from_right=True), Panel(1, zigzag=False)
BOARD = Board("", 10, 10)
GRID = LedGrid(BOARD, *fit(BOARD))
SQUARE_1 = {led_at(TURNED, (column, row)) for column in (2, 3) for row in (7, 8)}


def test_a_frame_follows_the_wiring_and_drops_what_is_off_the_panels():
    frame = Frame(GRID, GRID.filled({1: WHITE}) | {(-3, 0): WHITE}, WHITE, 100, wiring=TURNED)
    data = Pixels(SETTINGS.leds, on_panels=True).of_frame(frame)
    assert len(data) == 768 * 3
    assert {at // 3 for at, value in enumerate(data) if value} == SQUARE_1


def test_the_limit_counts_the_dark_leds():
    frame = Frame(GRID, dict.fromkeys(GRID.leds(), WHITE), DARK, 100)
    data = Pixels(SETTINGS.leds, on_panels=True).of_frame(frame)
    assert 1000 < 768 + sum(data) * 20 / 255 <= 1200


def test_the_self_test_follows_the_wiring():
    layout = layout_of(SETTINGS, TURNED)
    assert set(layout.squares[1]) == SQUARE_1
    assert (len(layout.squares), len(layout.pads), layout.button) == (100, 6, ())


@pytest.mark.parametrize(
    ("line", "advice"), [("skip_first = 1", "Remove it"), ("max_milliamps = 800", "828 or more")]
)
def test_settings_of_another_build_are_refused(line, advice):
    with pytest.raises(BadFile, match=advice):
        parse_settings(PATH, f"{PANEL}leds.{line}\n")


def test_a_board_too_large_is_refused_with_the_sizes_that_fit():
    refuse_oversized_board(Board("", 24, 31), SETTINGS)
    with pytest.raises(BadFile, match="24 columns and 31 rows"):
        refuse_oversized_board(Board("", 25, 10), SETTINGS)


def test_a_laptop_still_plays_it(tmp_path):
    (wide := tmp_path / "wide.toml").write_text("columns = 25\nrows = 4\n")
    settings = SETTINGS.with_values({("game", "board"): str(wide)})
    with pytest.raises(BadFile, match="too large for the panels"):
        load_board_to_play(settings, tmp_path, on_leds=True)
    board, _ = load_board_to_play(settings, tmp_path, on_leds=False)
    bench = Bench(board=board, settings=settings, players=2, spins=(3,))
    bench.play_turn()
    assert 3 in bench.frame().squares


def test_a_strings_card_becomes_a_panels():
    string = merged_settings(PATH, None, None, "string")
    leds = merged_settings(PATH, SettingsDraft(PATH, string.text), None, "panel").settings.leds
    assert (leds.max_milliamps, leds.driver, leds.order) == (1200, "spidev", "GRB")


def test_the_wiring_is_stored():
    stored = json.loads(json.dumps(CHOICES.encode({"panels": TURNED})))
    assert CHOICES.decode(stored) == {"panels": TURNED}
    stored["panels"][0][0] = 0
    with pytest.raises(ValueError, match="place of its own"):
        CHOICES.decode(stored)


@pytest.mark.linux
@pytest.mark.parametrize(("order", "needed"), [("GRB", 18912), ("GRBW", 25056)])
def test_the_doctor_names_a_buffer_that_is_too_small(tmp_path, order, needed):
    (tmp_path / PATH).write_text(f'{PANEL}leds.driver = "spidev"\nleds.order = "{order}"')
    with VirtualPi(tmp_path / "pi", "zero2") as pi:
        pi.start([COMMAND, "doctor", "--config", tmp_path / PATH, "--state-dir", tmp_path])
        assert pi.process.wait(60)
        assert f"768 LEDs of [leds] need {needed} bytes" in " ".join(pi.log.split())


@pytest.mark.linux
def test_a_whole_game_is_sent_in_whole_frames_within_the_limit(tmp_path):
    kit = tmp_path / "kit"
    subprocess.run([COMMAND.with_name("ladderlight-kit"), kit, "--build", "panel"], check=True)
    settings = SettingsDraft.read(kit / PATH).changed({("game", "sleep_after"): 100000}).text
    with VirtualPi(tmp_path / "pi", "zero2") as pi:
        (pi.root / "sys/module/spidev/parameters/bufsiz").write_text("18912\n")
        flags = "--players", 2, "--speed", 20, "--spins", "1,1,6,4,6,6,1,1,4,2,6,5,3"
        (daemon := Daemon(pi)).state.mkdir()
        json_file.write(daemon.state, CHOICES, {"panels": TURNED})
        daemon.start(*flags, settings=settings)
        for spins in range(1, 14):
            daemon.press()
            daemon.until(lambda spins=spins: daemon.game and daemon.game.spins == spins)
        assert daemon.game.is_over
        pi.stop()
        sent = {frame.sent: frame for frame in pi.frames}
    assert set(next(iter(sent.values())).lit) == SQUARE_1
    assert {len(transfer) for transfer in sent} == {18912}
    assert 768 < max(frame.milliamps for frame in sent.values()) <= 1200
