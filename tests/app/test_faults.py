"""Each fault is made on the bench. The game must go on, say so once, and heal."""

import errno
import os
import signal
import socket
import subprocess
from random import Random

import pytest

from ladderlight.show.screen.screens import Message

from ..daemon import COMMAND, PATIENCE
from ..stress import kill_at_random_moments, start_repeatedly

WHALE_PAD, FROG_PAD = 101, 105


@pytest.fixture
def playing(daemon):
    daemon.start_game("--spins", "2,3,3,3,2,2").play_turn()
    return daemon


def test_kills_undo_no_move_that_was_shown(daemon):
    assert kill_at_random_moments(daemon, 20, Random(1)) >= 5


def test_each_start_has_a_working_button(daemon):
    assert start_repeatedly(daemon, 3) == 3


def test_an_oled_that_is_missing_at_the_start_is_found_later(pi, daemon):
    pi.unplug_oled()
    daemon.start_game().play_turn()
    daemon.play_turn()
    assert FROG_PAD in daemon.lit
    assert pi.log.count("cannot reach the screen") == 1
    pi.plug_oled()
    daemon.until(lambda: daemon.shows_turn() and FROG_PAD not in daemon.lit)


def test_an_oled_that_comes_loose_while_waiting_heals_without_a_press(pi, playing):
    playing.until(playing.shows_turn)
    pi.unplug_oled()
    playing.until(lambda: FROG_PAD in playing.lit)
    pi.plug_oled()
    playing.until(playing.shows_turn)


def test_an_unnoticed_power_dip_is_mended_by_the_next_turn(pi, daemon):
    playing = daemon.start_game(speed=4)
    playing.play_turn()
    playing.until(playing.shows_turn)
    pi.process.send_signal(signal.SIGSTOP)
    pi.unplug_oled()
    pi.plug_oled()
    pi.process.send_signal(signal.SIGCONT)
    playing.play_turn()
    playing.until(playing.shows_turn)


def test_a_stuck_oled_holds_up_neither_the_game_nor_its_stop(pi, playing):
    pi.bench.i2c_stall_ms = 600_000
    playing.play_turn()
    playing.until(lambda: FROG_PAD in playing.lit)
    playing.play_turn()
    assert (playing.lit_squares, pi.log.count("stuck")) == ({5, 3}, 1)
    assert (pi.stop(), playing.lit) == (0, {})


def test_a_slow_oled_catches_up(pi, playing):
    pi.bench.i2c_stall_ms = 3000
    playing.play_turn()
    playing.until(lambda: "stuck" in pi.log)
    pi.bench.i2c_stall_ms = 0
    playing.until(playing.shows_turn)


@pytest.mark.parametrize("pi", ["pi4", "pi5"], indirect=True)
def test_spi_errors_show_on_the_oled_and_heal(pi, playing):
    pi.bench.spi_errno = errno.EIO
    playing.play_turn()
    playing.until(lambda: playing.shows_turn(note="Lights: link error"))
    failures = pi.bench.spi_failures
    playing.until(lambda: pi.bench.spi_failures >= failures + 2)
    assert pi.log.count("cannot write to the LEDs") == 1
    assert pi.log.count("spi message") <= 1
    pi.bench.spi_errno = 0
    playing.until(lambda: playing.lit_squares == {2, 3} and playing.shows_turn())


@pytest.mark.parametrize(
    ("node", "logged"),
    [("spidev0.0", "dtparam=spi=on"), ("gpiochip0", "GPIO chip"), ("i2c-1", "screen")],
)
def test_a_node_that_arrives_late_is_waited_for(pi, daemon, node, logged):
    (pi.root / "dev" / node).unlink()
    daemon.start_game("--spins", 5).until(lambda: logged in pi.log)
    (pi.root / "dev" / node).touch()
    daemon.play_turn()
    daemon.until(lambda: daemon.lit_squares == {5} and daemon.shows_turn())


def test_rights_that_arrive_late_are_waited_for(pi, daemon):
    pi.bench.open_errno = errno.EACCES
    daemon.start_game("--spins", 5).until(lambda: "group spi" in pi.log and "group gpio" in pi.log)
    pi.bench.open_errno = 0
    daemon.play_turn()
    daemon.until(lambda: daemon.lit_squares == {5} and daemon.shows_turn())


def test_a_pin_that_is_taken_is_named(pi, daemon):
    pi.occupy(17)
    daemon.start_game().until(
        lambda: "GPIO 17 (header pin 11)" in pi.log and FROG_PAD in daemon.lit
    )
    assert pi.stop() == 0


def test_a_state_folder_that_cannot_be_made_shows_and_play_goes_on(pi, daemon):
    (pi.root / "a file").touch()
    daemon.state = pi.root / "a file/state"
    daemon.start_game("--spins", "5,3").play_turn()
    assert (daemon.lit_squares, FROG_PAD in daemon.lit, pi.log.count("cannot save")) == (
        {5},
        True,
        1,
    )
    (pi.root / "a file").unlink()
    daemon.play_turn()
    daemon.until(daemon.shows_turn)
    assert daemon.game.positions == (5, 3)


def test_a_full_disk_shows_and_play_goes_on(pi, playing):
    on_disk = playing.game
    (playing.state / "game.draft").symlink_to("/dev/full")
    playing.play_turn()
    played = on_disk.after(on_disk.move_for(3))
    playing.until(lambda: playing.shows_turn("Not saved: disk full", played))
    assert playing.game == on_disk
    (playing.state / "game.draft").unlink()
    playing.until(lambda: playing.game == played and playing.shows_turn())


def test_a_disk_that_hangs_shows_and_play_goes_on(pi, playing):
    on_disk = playing.game
    os.mkfifo(playing.state / "game.draft")  # opening it waits for ever
    pushed = playing.press()
    played = on_disk.after(on_disk.move_for(3))
    playing.until(lambda: playing.shows_turn("Saving is slow", played))
    at_home = [frame.time for frame in pi.frames if frame.lit.get(WHALE_PAD) == (0, 0, 255)]
    assert max(at_home) - pushed >= 1.9
    assert pi.stop() == 0


def test_a_damaged_save_falls_back_with_a_notice(pi, playing):
    playing.play_turn()
    pi.stop()
    (playing.state / "game.json").write_text("{")
    playing.start_game().until(lambda: playing.shows_turn("A save was damaged"))
    assert playing.lit_squares == {2}
    assert (playing.state / "game.json.damaged-1").read_text() == "{"


def test_a_game_outlives_its_board_file(pi, daemon):
    board = pi.root / "ours.toml"
    board.write_text("columns = 10\nrows = 2\n[ladders]\n3 = 17\n")
    daemon.start_game("--board", board, "--spins", "2,3").play_turn()
    pi.stop()
    board.unlink()
    daemon.start_game("--board", board, "--spins", "2,3").play_turn()
    assert daemon.lit_squares == {2, 17}


def test_a_mistake_in_the_board_file_shows_but_does_not_end_its_game(pi, daemon):
    (board := pi.root / "ours.toml").write_text("columns = 10\nrows = 2\n")
    daemon.start_game("--board", board).play_turn()
    pi.stop()
    board.write_text("columns = 10\nrows = 2\n[ladders]\n9 = 4\n")
    daemon.start_game("--board", board).until(lambda: daemon.shows_turn("Board file has a mistake"))
    assert "ours.toml, line 4" in pi.log


def test_a_second_daemon_is_refused_and_disturbs_nothing(pi, playing):
    pi.frames.clear()
    second = subprocess.run(
        [COMMAND, "run", "--state-dir", playing.state],
        env=os.environ | pi.environment, capture_output=True, text=True, timeout=PATIENCE,
    )  # fmt: skip
    assert (second.returncode, "already using" in second.stderr) == (1, True)
    assert all(frame.lit.keys() == {1, WHALE_PAD, 106} for frame in pi.frames)
    playing.play_turn()


@pytest.mark.parametrize(
    ("pi", "flags", "settings", "status", "fix"),
    [
        ("pi4", ["--players", 7], "", 2, "from 1 to 6"),
        ("pi4", ["--spins", "1,7"], "", 2, "Use 1 to 6"),
        ("pi4", ["--speed", 0], "", 2, "a number from"),
        ("pi4", ["--plyers", 2], "", 2, "--help"),
        ("pi4", [], "leds.brightnes = 5", 2, "brightness"),
        ("pi4", [], "leds.rows = 5", 2, "rows = 10"),
        ("pi5", [], "leds.skip_between = 1", 2, "spidev.bufsiz=65536"),
        ("pi4-unlisted", [], "leds.skip_between = 1", 2, "spidev.bufsiz=65536"),
        ("pi4", [], "leds.skip_between = 3", 2, "spidev.bufsiz=65536"),
        ("pi5", [], 'leds.driver = "rpi_ws281x"', 1, '"auto" or "spidev"'),
    ],
    indirect=["pi"],
)
def test_a_refusal_touches_no_device_and_no_save(pi, daemon, flags, settings, status, fix):
    assert daemon.start(*flags, settings=settings).exit_status() == status
    assert fix in pi.log and len(pi.log.splitlines()) <= 2
    assert (pi.frames, pi.i2c_bytes, daemon.state.exists()) == ([], 0, False)


@pytest.fixture
def systemd(tmp_path):
    """Stands where systemd listens."""
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind("")  # the kernel picks an abstract name
        listener.settimeout(PATIENCE)
        yield listener, {"NOTIFY_SOCKET": "@" + listener.getsockname()[1:].decode()}


def test_systemd_hears_ready_then_the_watchdog_then_stopping(pi, daemon, systemd):
    listener, env = systemd
    daemon.start_game(env=env)
    assert [listener.recv(99) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
    assert pi.stop() == 0
    assert b"STOPPING=1" in iter(lambda: listener.recv(99), None)


def test_under_systemd_a_broken_file_shows_on_the_oled_until_it_is_mended(pi, daemon, systemd):
    daemon.start(settings="[game]\n\npace = quick\n", env=systemd[1])
    daemon.until(lambda: daemon.shows(Message("Please fix", "ladderlight.toml line 3")))
    assert systemd[0].recv(99) == b"READY=1"
    (pi.root / "ladderlight.toml").write_text("")
    assert daemon.exit_status() == 2
