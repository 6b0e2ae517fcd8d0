"""Sound from the installed daemon, on the virtual Pi."""

from functools import cache

import pytest

from ladderlight.audio.clips import Clips, Voice
from ladderlight.audio.samples import RATE, SAMPLE_BYTES, render
from ladderlight.show.sound import tunes

from ..audio.recordings import sine, wav
from ..daemon import BUTTON, COMMAND, LAMP
from ..devices.test_piezo import PIEZO, cycles_at


def start(pi, sound, *flags):
    settings = pi.root / "ladderlight.toml"
    settings.write_text(f'[game]\npace = "normal"\n[sound]\n{sound}')
    game = "--config", settings, "--state-dir", pi.root / "state", "--players", "2", "--spins", "2"
    pi.start([COMMAND, "run", *game, *flags], env={"ALSA_CONFIG_PATH": str(pi.root / "alsa.conf")})


def spin(pi):
    pi.wait_for(lambda: pi.levels(LAMP) and pi.levels(LAMP)[-1][1], timeout=30)
    pi.tap(BUTTON)


@pytest.mark.needs("aplay")
def test_alsa_gets_the_tones_and_the_voice_and_a_step_waits_for_its_word(pi):
    heard, voice = pi.root / "sound.raw", pi.root / "voice"
    heard.touch()
    (pi.root / "alsa.conf").write_text(
        f'pcm.default {{ type file slave.pcm {{ type null }} file "{heard}" format raw }}'
    )
    voice.mkdir()
    (voice / "1.WAV").write_bytes(wav(sine(seconds=2, rate=48_000), rate=48_000, channels=2))
    start(pi, 'recordings = "voice"\nvolume = 90\nmax_volume = 50')
    spin(pi)

    @cache
    def sound_of(cue):
        return b"".join(render(cue, Clips(Voice(voice)), 50))

    def was_heard(*cue, seconds):
        """Its start alone: a loaded machine may fall behind, and lose the very end."""
        return sound_of(cue)[: round(seconds * RATE) * SAMPLE_BYTES] in heard.read_bytes()

    pi.wait_for(lambda: was_heard(*tunes.footstep(1), "1", seconds=1.2), timeout=30)
    assert was_heard(*tunes.RESULT, "2", seconds=0.4)
    assert pi.stop() == 0
    assert "sound" not in pi.log


@pytest.mark.slow
@pytest.mark.needs("aplay")
@pytest.mark.parametrize("language", ["de", "es", "fr", "en"])
def test_a_whole_game_speaks_in_each_language_from_wav_files_alone(pi, language):
    (heard := pi.root / "sound.raw").touch()
    (pi.root / "alsa.conf").write_text(
        f'pcm.default {{ type file slave.pcm {{ type null }} file "{heard}" format raw }}'
    )
    (pi.root / "tiny.toml").write_text("columns = 3\nrows = 3\nspinner = 9\n")
    (pi.root / "ladder.m4a").write_bytes(b"for a laptop")
    settings = pi.root / "ladderlight.toml"
    settings.write_text(
        f'game = {{pace = "brisk", language = "{language}", board = "tiny.toml"}}\n'
        'sound.recordings = "."'
    )
    game = "--config", settings, "--state-dir", pi.root / "state", "--players", "2", "--spins", "9"
    pi.start([COMMAND, "run", *game], env={"ALSA_CONFIG_PATH": str(pi.root / "alsa.conf")})
    spin(pi)

    @cache
    def sound_of(phrase):
        return b"".join(render((phrase,), Clips(Voice(language=language)), 60))

    def was_said(phrase):
        return sound_of(phrase)[: RATE // 5 * SAMPLE_BYTES] in heard.read_bytes()

    pi.wait_for(lambda: was_said("duck-wins"), timeout=30)
    assert was_said("9")
    assert pi.stop() == 0
    assert "ladder.m4a: the Pi plays only WAV files" in pi.log


def test_the_piezo_plays_the_tunes_and_is_left_low(pi):
    start(pi, 'output = "piezo"')
    spin(pi)
    pi.wait_for(lambda: cycles_at(pi, tunes.RESULT[0].hertz) > 20, timeout=30)
    assert pi.stop() == 0
    assert pi.levels(PIEZO)[-1][1] == 0


@pytest.mark.parametrize(("output", "cause"), [("speaker", "no sound"), ("piezo", "GPIO 13")])
def test_the_game_goes_on_without_the_sound_that_was_asked_for(pi, output, cause):
    (pi.root / "alsa.conf").touch()
    pi.occupy(PIEZO)
    start(pi, f'output = "{output}"', "--speed", "10")
    spin(pi)
    pi.wait_for(lambda: cause in pi.log and 1 in pi.frames[-1].lit, timeout=30)
    assert pi.stop() == 0
    assert pi.log.count(cause) == 1
