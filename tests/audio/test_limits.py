"""Clips are judged within 4 s of CPU and 512 MB, however large or many they are."""

import os

import pytest

from ladderlight.audio.checking import MOST_STRAYS
from ladderlight.audio.clips import LARGEST_CLIP, Clips, Voice, own_phrases
from ladderlight.show.preferences import Preferences

from ..config.limited import run_limited
from .recordings import sine, wav


def streamed(**form):
    """A header with no size, so that the sound runs to the end of the file."""
    return wav([], **form)


def voice_check(folder):
    (folder / "ours.toml").write_text('sound.recordings = "."')
    status, output, _ = run_limited("voice", "check", "--config", folder / "ours.toml")
    assert status == 1
    return output


@pytest.mark.parametrize(
    ("start", "size", "told"),
    [
        (streamed(), 700 * 10**6, "the limit is 10 s. Trim it"),
        (wav(sine()), 700 * 10**6, "over the limit of 32 MiB"),
        (b"", 700 * 10**6, "not a WAV file"),
        (b"RIFF\0\0\0\0WAVE", 700 * 10**6, "no sound in it"),
        (streamed(rate=384_000, channels=8), LARGEST_CLIP + 1, "over the limit of 32 MiB"),
    ],
    ids=["long", "padded", "zeros", "empty chunks", "dense"],
)
def test_a_clip_past_its_limits_is_unfit(start, size, told, tmp_path):
    (tmp_path / "ladder.wav").write_bytes(start)
    os.truncate(tmp_path / "ladder.wav", size)
    (line,) = (line for line in voice_check(tmp_path).split("\n") if "ladder.wav:" in line)
    assert told in line
    assert Clips(Voice(tmp_path), lambda problem: None).seconds("ladder") == Clips().seconds(
        "ladder"
    )
    (tmp_path / "Chute.WAV").write_bytes(wav(sine()))
    assert own_phrases(tmp_path, Preferences()) == {"chute"}


def test_the_largest_clip_is_read_to_its_end(tmp_path):
    (tmp_path / "ladder.wav").write_bytes(streamed(rate=384_000, channels=3, bits=24))
    os.truncate(tmp_path / "ladder.wav", LARGEST_CLIP)
    assert "ladder.wav: it is silent" in voice_check(tmp_path)


@pytest.mark.parametrize(
    ("count", "told", "times"),
    [(MOST_STRAYS, "The nearest is", MOST_STRAYS), (3000, "3,000 sound files are not named", 1)],
)
def test_a_folder_of_other_sounds(count, told, times, tmp_path):
    for number in range(count):
        (tmp_path / f"{'the whole afternoon ' * 9}{number}.wav").touch()
    (tmp_path / "chute.wav").write_bytes(wav([0] * 99))
    output = voice_check(tmp_path)
    assert output.count(told) == times and "chute.wav: it is silent" in output
