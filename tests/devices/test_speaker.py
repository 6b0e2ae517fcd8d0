"""The speaker, with the real aplay and ALSA, whose file plug-in stands in for the card."""

import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import pytest

from ladderlight.audio.clips import Clips
from ladderlight.audio.samples import RATE, render
from ladderlight.config.settings import SoundSettings
from ladderlight.devices import alsa, speaker
from ladderlight.devices.speaker import open_speaker
from ladderlight.notices import Notices
from ladderlight.show.sound.tunes import Tone

from ..audio.recordings import decoded, largest_step
from ..polling import until
from .sound_cards import JACK, USB, hide_real_cards, plug_in

pytestmark = pytest.mark.needs("aplay")

CUE = Tone(660, 0.1), "2"
DRONE = (Tone(220, 0.2),) * 300
ARGUMENTS = "@args [ CARD DEV ] @args.CARD.type string @args.DEV.type integer"


class Room:
    """A machine with no sound at all, until `connect`."""

    def __init__(self, home, stack):
        self.home, self._stack, self.file = home, stack, home / "sound.raw"
        self.logged = []
        self.notices = Notices(self.logged.append)
        self.disconnect()

    def connect(self, pcm="default", arguments=""):
        body = f'{arguments} type file slave.pcm {{ type null }} file "{self.file}" format raw'
        (self.home / "alsa.conf").write_text(f"pcm.{pcm} {{ {body} }}")

    def disconnect(self):
        (self.home / "alsa.conf").write_text("")

    def open(self, **sound):
        opened = open_speaker(SoundSettings(**sound), self.notices, pin_factory=None)
        return self._stack.enter_context(closing(opened))

    def open_working(self, **sound):
        self.connect()
        opened = self.open(**sound)
        until(lambda: opened.seconds("2"))
        return opened

    @property
    def heard(self):
        return self.file.read_bytes() if self.file.is_file() else b""

    @property
    def players(self):
        """The living aplay processes that were started in this room."""
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                is_aplay = (process / "comm").read_text() == "aplay\n"
                if (
                    is_aplay
                    and bytes(self.home / "alsa.conf") in (process / "environ").read_bytes()
                ):
                    found.append(int(process.name))
        return found


@pytest.fixture
def room(own_home, monkeypatch):
    hide_real_cards(monkeypatch, own_home)
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(own_home / "alsa.conf"))
    monkeypatch.setattr(speaker, "SCAN_EVERY", 0.1)
    with ExitStack() as stack:
        yield Room(own_home, stack)


def rendered(cue, volume):
    return b"".join(render(cue, Clips(), volume))


def play_on(opened):
    return lambda: opened.play(CUE, 60)


def play_for_a_while(opened):
    for _ in range(20):
        opened.play(CUE, 60)
        time.sleep(0.02)


def test_tones_and_voice_arrive_whole_and_once(room):
    opened = room.open_working()
    opened.play(CUE, 70)
    until(lambda: rendered(CUE, 70) + bytes(RATE // 2) in room.heard)
    assert room.heard.strip(b"\0") == rendered(CUE, 70).strip(b"\0")
    assert opened.seconds("2") == Clips().seconds("2")
    assert room.logged == []


def test_little_is_queued_ahead_of_the_clock(room):
    start = time.monotonic()
    room.open_working().play(DRONE, 60)
    until(lambda: len(room.heard) > RATE)
    assert len(room.heard) / 2 / RATE < time.monotonic() - start + 0.11


@pytest.mark.parametrize("cue", [(Tone(440, 0.1),), ()])
def test_a_new_cue_replaces_the_old_without_a_click_or_a_new_stream(room, cue):
    opened = room.open_working()
    players = room.players
    opened.play(DRONE, 100)
    until(lambda: any(room.heard))
    opened.play(cue, 100)
    until(lambda: room.heard.endswith(bytes(RATE // 4)) and rendered(cue, 100) in room.heard)
    assert largest_step(decoded([room.heard])) < 0.05
    assert room.players == players != []


def test_at_volume_0_the_device_is_let_go_at_once_and_without_a_click(room):
    opened = room.open_working()
    opened.play(DRONE, 100)
    until(lambda: any(room.heard))
    opened.play(CUE, 0)
    until(lambda: not room.players)
    assert largest_step(decoded([room.heard + bytes(2)])) < 0.05


def test_the_device_is_let_go_after_a_silence_and_taken_again_for_a_cue(room, monkeypatch):
    opened = room.open_working()
    monkeypatch.setattr(speaker, "CLOSE_AFTER", 0.1)
    until(lambda: not room.players)
    last_used = room.file.stat().st_mtime_ns
    time.sleep(0.4)
    assert room.file.stat().st_mtime_ns == last_used
    assert opened.seconds("2")
    opened.play(CUE, 60)
    until(lambda: rendered(CUE, 60) in room.heard)


def test_no_speaker_is_no_fault_where_none_was_asked_for(room):
    opened = room.open()
    play_for_a_while(opened)
    assert (opened.seconds("2"), room.logged, room.notices.current) == (0, [], ())


def test_a_missing_speaker_is_reported_once_and_heals(room):
    opened = room.open(output="speaker")
    until(lambda: room.notices.current)
    play_for_a_while(opened)
    assert (opened.seconds("2"), room.notices.current) == (0, ("No sound: check speaker",))
    room.connect()
    until(lambda: len(room.logged) == 2, meanwhile=play_on(opened))
    assert "audio open error" in room.logged[0] and room.logged[1] == "sound: working again"
    assert opened.seconds("2") and not room.notices.current


def test_a_missing_aplay_is_named(room, monkeypatch):
    monkeypatch.setenv("PATH", str(room.home))
    room.open(output="speaker")
    until(lambda: room.logged)
    assert "sudo apt install alsa-utils" in room.logged[0]


def test_a_speaker_that_is_plugged_in_later_is_found_without_a_cue(room):
    plug_in(room.home, JACK)
    opened = room.open()
    time.sleep(0.2)
    room.connect("plughw", ARGUMENTS)
    plug_in(room.home, JACK, USB)
    until(lambda: opened.seconds("2"))
    opened.play(CUE, 60)
    until(lambda: rendered(CUE, 60) in room.heard)


def test_a_speaker_that_is_plugged_in_takes_over_from_the_headphone_jack(room):
    opened = room.open_working()
    room.file = room.home / "usb.raw"
    room.connect("plughw", ARGUMENTS)
    plug_in(room.home, JACK, USB)
    until(lambda: any(room.heard), meanwhile=play_on(opened))
    assert len(room.players) == 1


def test_a_card_that_cannot_play_is_logged_once_where_none_was_asked_for(room):
    plug_in(room.home, USB)
    opened = room.open()
    until(lambda: room.logged)
    play_for_a_while(opened)
    (message,) = room.logged
    assert "USB Speaker" in message and not room.notices.current


@pytest.mark.parametrize("mishap", ["SIGKILL", "SIGSTOP"], ids=["dead", "stuck"])
def test_a_player_that_dies_or_sticks_is_replaced(room, monkeypatch, mishap):
    opened = room.open_working(output="speaker")
    (player,) = room.players
    monkeypatch.setattr(alsa, "STUCK_AFTER", 0.3)
    os.kill(player, signal.Signals[mishap])
    until(lambda: room.notices.current)
    monkeypatch.setattr(alsa, "STUCK_AFTER", 10)
    assert opened.seconds("2") == 0
    until(lambda: opened.seconds("2"), meanwhile=play_on(opened))
    assert player not in room.players


def test_closing_leaves_no_player_even_a_stuck_one(room):
    opened = room.open_working()
    os.kill(*room.players, signal.SIGSTOP)
    opened.play(DRONE, 60)
    time.sleep(0.3)
    opened.close()
    assert room.players == []


def test_a_killed_daemon_leaves_no_player(room):
    room.connect()
    script = """
import time
from ladderlight.devices.alsa import DEFAULT, Stream
stream = Stream(DEFAULT)
time.sleep(60)
"""
    with subprocess.Popen([sys.executable, "-c", script]) as daemon:
        try:
            until(lambda: room.players)
        finally:
            daemon.kill()
    until(lambda: not room.players)


@pytest.mark.parametrize("sound", [{"output": "none"}, {"max_volume": 0}])
def test_sound_that_is_switched_off_opens_nothing(room, sound):
    room.connect()
    opened = room.open(**sound)
    opened.play(CUE, 60)
    time.sleep(0.3)
    assert (opened.seconds("2"), room.file.exists()) == (0, False)


def test_the_doctor_is_told_which_speaker_would_be_used(room):
    assert speaker.find_speaker() is None
    room.connect()
    assert speaker.find_speaker() == "the system's default speaker"
    plug_in(room.home, JACK, USB)
    assert speaker.find_speaker() == "the system's default speaker"
    room.connect("plughw", ARGUMENTS)
    assert speaker.find_speaker() == "USB Speaker - Mini"
    assert not any(room.heard) and room.players == []
