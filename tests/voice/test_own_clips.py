"""A family's own clips: their labels, and files from a phone."""

import os
import shutil
import struct
from contextlib import closing

import pytest

from ladderlight.audio.checking import check_recordings
from ladderlight.audio.clips import VOICE, Clips, Voice, own_phrases, voice_of
from ladderlight.audio.samples import RATE
from ladderlight.cli.main import main
from ladderlight.config.settings import SoundSettings
from ladderlight.errors import BadFile
from ladderlight.notices import Notices
from ladderlight.show.preferences import Preferences
from ladderlight.voice.importing import converted, read_take
from ladderlight_sim.speakers import MixerSpeaker

from ..audio.recordings import decoded, labelled, phone_file, sine, strength, wav


@pytest.mark.parametrize(
    ("now", "played"),
    [
        ({"duck": "MIA 🦄"}, {"duck-turn", "ladder"}),
        ({"duck": "Leo"}, {"ladder"}),
        ({"pig": "Mia"}, {"ladder"}),
        ({"duck": "Mia", "language": "de"}, set()),
    ],
)
def test_a_clip_plays_only_for_its_child_and_language(now, played, tmp_path):
    for phrase in (made := {"duck-turn", "ladder"}):
        (tmp_path / f"{phrase}.wav").write_bytes(labelled(phrase, duck="Mia"))
    preferences = Preferences(recordings=tmp_path, **now)
    clips = Clips(voice_of(preferences), print)
    assert {phrase for phrase in made if clips.seconds(phrase) == 3} == played
    assert all(map(clips.seconds, made))
    assert own_phrases(tmp_path, preferences) == played


@pytest.mark.parametrize(
    ("settings", "status", "told"),
    [
        ('names.duck = "Mia"', 0, "have a usable clip"),
        ('names.duck = "Leo"', 1, "duck.wav: it says the name Mia, but this player is now Leo"),
        ('names.duck = "Mia"\ngame.language = "de"', 1, 'duck.wav: it is in "en"'),
    ],
)
def test_the_check_names_the_clips_of_another(settings, status, told, tmp_path, capsys):
    for clip in VOICE.glob("*.wav"):
        shutil.copy(clip, tmp_path)
    (tmp_path / "duck.wav").write_bytes(labelled("duck", duck="Mia"))
    (tmp_path / "ladder.wav").unlink()
    phone_file(tmp_path / "ladder.m4a")
    (tmp_path / "ours.toml").write_text(f'sound.recordings = "."\n{settings}')
    assert main(["voice", "check", "--config", str(tmp_path / "ours.toml")]) == status
    assert told in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "rate", "gains"),
    [
        ("ladder.m4a", 44_100, (1,)),
        ("Ladder.M4A", 48_000, (1, -1)),
        ("ladder.m4a", 48_000, (1,) * 6),
        ("LADDER.MP3", 8_000, (1, 1)),
        ("ladder.Opus", 16_000, (1, -1)),
    ],
)
def test_a_phones_file_is_played_trimmed_and_levelled(name, rate, gains, tmp_path, monkeypatch):
    path = phone_file(tmp_path / name, rate, gains)
    clip = decoded(Clips(Voice(tmp_path), convert=converted).samples("ladder", RATE, 1))
    assert 0.5 < len(clip) / RATE < 0.8 and strength(clip, 440) > 0.1
    assert read_take(path).seconds == pytest.approx(len(clip) / RATE, abs=0.02)
    assert own_phrases(tmp_path, Preferences()) == {"ladder"}
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    with closing(MixerSpeaker(SoundSettings(), Notices(print))) as speaker:
        speaker.set_voice(Voice(tmp_path))
        assert speaker.seconds("ladder") == pytest.approx(len(clip) / RATE, abs=0.001)


def test_a_tag_that_is_not_utf_8_does_not_change_the_sound(tmp_path):
    clean, tagged = phone_file(tmp_path / "clean.m4a"), tmp_path / "tagged.m4a"
    assert b"Lavf" in clean.read_bytes()  # in the tag that names the encoder
    tagged.write_bytes(clean.read_bytes().replace(b"Lavf", "Zoë!".encode("latin-1")))
    assert converted(tagged, 10) == converted(clean, 10)


@pytest.mark.parametrize(
    ("make", "told"),
    [
        (lambda path: phone_file(path, 8_000, seconds=11), "limit"),
        (lambda path: phone_file(path, gains=(0,)), "silent"),
        (lambda path: os.truncate(phone_file(path), 700 * 10**6), "32 MiB"),
        (lambda path: os.truncate(phone_file(path), 500), "no sound"),
        (lambda path: path.touch(), "no sound"),
        (lambda path: path.mkdir(), "not a file"),
    ],
)
def test_an_unfit_phone_file_is_named(make, told, tmp_path):
    make(path := tmp_path / "ladder.m4a")
    (problem,) = check_recordings(tmp_path, convert=converted)
    assert "ladder.m4a: " in problem and told in problem
    with pytest.raises(BadFile, match=told):
        read_take(path)


def test_a_wav_in_opposite_phase_is_heard(tmp_path):
    data = b"".join(struct.pack("<2h", n := round(each * 2**15), -n) for each in sine())
    (tmp_path / "1.wav").write_bytes(wav([], channels=2) + data)
    clip = decoded(Clips(Voice(tmp_path)).samples("1", RATE, 1))
    assert strength(clip, 440) == pytest.approx(0.5, abs=0.02)
    assert check_recordings(tmp_path) == []
