import math
import struct
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladderlight.audio.checking import check_recordings
from ladderlight.audio.clips import LONGEST_CLIP, Clips, Voice
from ladderlight.audio.samples import RATE

from .recordings import as_rf64, chunk, decoded, sine, strength, wav

GOOD = wav(sine())


def heard(folder, phrase="1", gain=1):
    return decoded(Clips(Voice(folder)).samples(phrase, RATE, gain))


def patched(data, at, layout, value):
    return data[:at] + struct.pack(layout, value) + data[at + struct.calcsize(layout) :]


@pytest.mark.parametrize(
    "form",
    [
        {"rate": 22_050},
        {"rate": 8_000, "bits": 8},
        {"rate": 11_025, "bits": 8, "channels": 2},
        {"rate": 44_100, "channels": 2},
        {"rate": 48_000, "bits": 24},
        {"rate": 96_000, "bits": 24, "channels": 2, "extensible": True},
        {"rate": 16_000, "bits": 32, "channels": 6, "extensible": True},
        {"rate": 44_100, "bits": 32, "is_float": True},
        {"rate": 48_000, "bits": 32, "is_float": True, "channels": 2, "extensible": True},
        {"rate": 32_000, "bits": 64, "is_float": True},
        {"rate": 22_050, "before": chunk(b"JUNK", b"odd"), "after": chunk(b"LIST", b"title" * 99)},
    ],
    ids=lambda form: "-".join(f"{key}{value!s:.6}" for key, value in form.items()),
)
def test_every_common_form_plays_as_it_was_recorded(tmp_path, form):
    (tmp_path / "1.wav").write_bytes(wav(sine(440, 0.24, form["rate"]), **form))
    assert Clips(Voice(tmp_path)).seconds("1") == pytest.approx(0.24)
    assert check_recordings(tmp_path) == []
    early = (RATE / form["rate"] - 1) / 2  # a sample stands for the middle of its moment
    expected = [
        math.sin(math.tau * 440 * (at - early) / RATE) / 2 for at in range(RATE * 24 // 100)
    ]
    assert heard(tmp_path)[20:-20] == pytest.approx(expected[20:-20], abs=0.01)


@pytest.mark.parametrize("form", [b"RF64", b"BW64"])
def test_the_long_forms_play_like_the_usual_one(tmp_path, form):
    (tmp_path / "1.wav").write_bytes(as_rf64(GOOD, form))
    (tmp_path / "2.wav").write_bytes(GOOD)
    assert check_recordings(tmp_path) == []
    assert heard(tmp_path, "1") == heard(tmp_path, "2")


@pytest.mark.parametrize(
    "content",
    [
        wav([0] * 5000),
        wav([0] * 5000, bits=8),
        wav([0] * 5000, bits=32, is_float=True),
        wav([0.1] * 5000),
        wav(sine(peak=0.001)),
    ],
    ids=["zeros", "8 bits", "floats", "an offset", "a faint hum"],
)
def test_silence_is_pointed_out_and_still_stands_for_its_phrase(tmp_path, content):
    (tmp_path / "1.wav").write_bytes(content)
    (problem,) = check_recordings(tmp_path)
    assert "1.wav: it is silent" in problem
    assert strength(heard(tmp_path), 440) < 0.002 and Clips(Voice(tmp_path)).seconds("1") < 0.26


def test_a_quiet_word_after_a_pause_is_not_silence(tmp_path):
    (tmp_path / "1.wav").write_bytes(wav([0] * 30_000 + sine(peak=0.01)))
    assert check_recordings(tmp_path) == []


def test_a_voice_on_one_side_of_a_stereo_file_is_heard(tmp_path):
    one_sided = wav([sample for right in sine() for sample in (0, right)])
    (tmp_path / "1.wav").write_bytes(patched(one_sided, 22, "<H", 2))
    assert strength(heard(tmp_path), 440) == pytest.approx(0.25, abs=0.01)


def test_what_is_too_high_to_play_does_not_come_out_as_a_whistle(tmp_path):
    (tmp_path / "1.wav").write_bytes(wav(sine(40_000, rate=96_000), rate=96_000))
    assert max(heard(tmp_path)[20:-20]) < 0.02


def test_floats_beyond_full_scale_are_clipped_and_do_not_wrap(tmp_path):
    (tmp_path / "1.wav").write_bytes(wav([3.0] * 99 + [-3.0] * 99, bits=32, is_float=True))
    samples = heard(tmp_path)
    assert (samples[50], samples[-50]) == pytest.approx((1, -1), abs=0.001)


@pytest.mark.parametrize("size", [0, 0xFFFFFFFF, 0x7FFFF000])
def test_a_streamed_file_without_its_size_plays_to_its_end(tmp_path, size):
    (tmp_path / "1.wav").write_bytes(patched(GOOD, 40, "<I", size))
    assert Clips(Voice(tmp_path)).seconds("1") == pytest.approx(0.25, abs=0.001)


@pytest.mark.parametrize("name", ["duck-turn.wav", "duck-turn.WAV", "Duck-Turn.Wav"])
def test_a_recording_replaces_its_own_phrase_alone(tmp_path, name):
    (tmp_path / name).write_bytes(GOOD)
    assert strength(heard(tmp_path, "duck-turn"), 440) == pytest.approx(0.5, abs=0.01)
    assert heard(tmp_path, "pig-turn") == heard(None, "pig-turn") != []


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"", "cut short"),
        (GOOD[:30], "cut short"),
        (GOOD[:44], "no sound in it"),
        (b"ID3\x04" + bytes(999), "not a WAV file"),
        (b"RIFF\0\0\0\0WAVE" + bytes(9999), "no sound in it"),
        (patched(GOOD, 20, "<H", 0x11), "compressed"),
        (patched(GOOD, 22, "<H", 0), "0 channels"),
        (patched(GOOD, 24, "<I", 0), "at 0 Hz"),
        (wav([0] * 84_000, rate=8_000, bits=8), "lasts 10.5 s, and the limit is 10 s"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_recording_gives_way_to_the_built_in_one(tmp_path, content, problem):
    (tmp_path / "1.wav").write_bytes(content)
    logged = []
    clips = Clips(Voice(tmp_path), logged.append)
    assert clips.seconds("1") == Clips().seconds("1") > 0
    assert decoded(clips.samples("1", RATE, 1)) == heard(None)
    assert logged == check_recordings(tmp_path)
    (message,) = logged
    assert "1.wav" in message and problem in message


def test_a_folder_named_like_a_clip_is_a_bad_recording(tmp_path):
    (tmp_path / "1.wav").mkdir()
    assert heard(tmp_path) == heard(None)
    assert "not a file" in check_recordings(tmp_path)[0]


@settings(max_examples=150)
@given(st.dictionaries(st.integers(0, 80), st.integers(0, 255), max_size=4), st.integers(0, 400))
def test_no_damage_to_a_file_raises_or_puts_the_timing_out(tmp_path, damage, cut):
    data = bytearray(wav(sine(seconds=0.004), bits=32, is_float=True, extensible=True))
    for at, byte in damage.items():
        data[at] = byte
    (tmp_path / "1.wav").write_bytes(data[: len(data) - cut])
    clips = Clips(Voice(tmp_path), lambda message: None)
    assert round(clips.seconds("1") * RATE) == len(b"".join(clips.samples("1", RATE, 1))) // 2


def test_a_clip_may_be_recorded_again_or_removed_during_a_game(tmp_path):
    (tmp_path / "1.wav").write_bytes(GOOD)
    clips = Clips(Voice(tmp_path), lambda message: None)
    assert clips.seconds("1") == pytest.approx(0.25, abs=0.001)
    (tmp_path / "1.wav").write_bytes(wav(sine(seconds=0.1, rate=8_000), rate=8_000, bits=24))
    assert len(decoded(clips.samples("1", RATE, 1))) / RATE == clips.seconds("1") == 0.1
    (tmp_path / "1.wav").unlink()
    assert decoded(clips.samples("1", RATE, 1)) == heard(None)


def test_a_phrase_without_any_clip_takes_no_time():
    assert (Clips().seconds("101"), heard(None, "101")) == (0, [])


def test_a_long_clip_is_never_held_whole(tmp_path):
    (tmp_path / "1.wav").write_bytes(wav([0] * 8_000 * LONGEST_CLIP, rate=8_000))
    heard(None)  # imports Pillow
    tracemalloc.start()
    size = sum(len(piece) for piece in Clips(Voice(tmp_path)).samples("1", RATE, 1))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < size / 4 and size == LONGEST_CLIP * RATE * 2


def test_a_missing_folder_is_logged_once_and_the_built_in_voice_speaks(tmp_path):
    logged = []
    clips = Clips(Voice(tmp_path / "gone"), logged.append)
    assert clips.seconds("1") and clips.seconds("2")
    assert logged == check_recordings(tmp_path / "gone")
    assert "Check `recordings`" in logged[0]


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("duck_turn.wav", "nearest is duck-turn.wav"),
        ("Seven.wav", "nearest is 7.wav"),
        ("07.wav", "nearest is 7.wav"),
        ("ladder.wav.wav", "nearest is ladder.wav"),
        ("chute.mp3", "export it as chute.wav"),
        ("chute.M4A", "export it as chute.wav"),
        ("notes.txt", "no clips in it"),
    ],
)
def test_a_file_that_would_not_be_played_is_pointed_out(tmp_path, name, advice):
    (tmp_path / name).write_bytes(GOOD)
    (problem,) = check_recordings(tmp_path)
    assert advice in problem


def test_harmless_clutter_is_let_be(tmp_path):
    (tmp_path / "1.wav").write_bytes(GOOD)
    for name in ("._1.wav", ".DS_Store", "1.m4a", "notes.txt"):
        (tmp_path / name).write_bytes(b"clutter")
    assert check_recordings(tmp_path) == []
