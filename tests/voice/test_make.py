"""`voice make` and `voice check`, with the real espeak-ng."""

import os
import shutil
import subprocess

import pytest

from ladderlight.audio.clips import VOICE, Clips, Voice
from ladderlight.cli.main import main
from ladderlight.config.languages import languages
from ladderlight.show.preferences import Preferences
from ladderlight.show.sound.phrases import PHRASES
from ladderlight.voice.making import make_clip, speakable
from ladderlight.voice.synthesisers import Espeak

from ..audio.recordings import sine, wav

pytestmark = pytest.mark.needs("espeak-ng")


@pytest.fixture
def voice(tmp_path, capsys):
    """Runs the command with `tmp_path/voice` as the recordings, and returns status and output."""

    def run(*words, language="en"):
        config = tmp_path / "ladderlight.toml"
        config.write_text(f'[game]\nlanguage = "{language}"\n[sound]\nrecordings = "voice"\n')
        status = main(["voice", *map(str, words), "--config", str(config)])
        return status, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize("language", languages())
@pytest.mark.slow
def test_a_made_voice_passes_the_check(voice, tmp_path, language):
    status, said = voice("make", tmp_path / "voice", language=language)
    assert status == 0 and f"20 of {len(PHRASES)}" in said
    status, said = voice("check", language=language)
    assert status == 0 and f"All {len(PHRASES)} phrases" in said
    seventeen = make_clip("17", Preferences(language=language), Espeak(language))
    assert (tmp_path / "voice/17.wav").read_bytes() == seventeen
    made = Clips(Voice(tmp_path / "voice", language))
    assert all(0.2 < made.seconds(str(number)) < 1.4 for number in range(101))


def english_clips(tmp_path):
    return shutil.copytree(VOICE, tmp_path / "voice", ignore=shutil.ignore_patterns(*languages()))


def test_making_fills_the_gaps_and_overwrites_nothing(voice, tmp_path):
    folder = english_clips(tmp_path)
    (folder / "7.wav").unlink()
    (folder / "duck.wav").rename(folder / "Duck.WAV")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert voice("make", folder)[0] == 0
    assert set(folder.iterdir()) - set(before) == {folder / "7.wav"}
    assert all(path.read_bytes() == content for path, content in before.items())


def test_the_check_prints_french_with_its_unbreakable_spaces(voice, tmp_path):
    (tmp_path / "voice").mkdir()
    status, said = voice("check", language="fr")
    assert status == 1 and "\u00a0!" in said and "\\" not in said


def test_the_check_names_what_is_missing_or_unfit(voice, tmp_path):
    folder = english_clips(tmp_path)
    (folder / "ladder.wav").unlink()
    status, said = voice("check")
    assert status == 1 and "ladder.wav is missing: Up the ladder" in said and "own voice" in said
    (folder / "ladder.wav").write_bytes(wav(sine(peak=0)))
    status, said = voice("check")
    assert status == 1 and "ladder.wav: it is silent" in said and "0 missing, 1 unusable" in said


def test_without_settings_the_built_in_voice_is_checked():
    assert main(["voice", "check"]) == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["check"], "the folder cannot be read"),
        (["check", "x"], "takes no folder"),
        (["make"], "name a folder"),
        (["make", __file__], "Name another folder"),
        (["record", "x", "--piper", "y"], "only for"),
    ],
)
def test_bad_input_is_refused(voice, words, cause):
    status, said = voice(*words)
    assert status == 2 and cause in said


def test_a_missing_espeak_is_a_fault_with_its_fix(voice, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    status, said = voice("make", tmp_path / "voice")
    assert status == 1 and "install espeak-ng" in said


def clip_for(name, phrase="duck"):
    return make_clip(phrase, Preferences(duck=name), Espeak("en"))


def test_a_name_is_spoken_in_her_own_phrases_alone():
    assert clip_for("Zoë", "duck-turn") != clip_for("", "duck-turn")
    assert clip_for("Zoë", "pig-turn") == clip_for("", "pig-turn")


@pytest.mark.parametrize(
    ("name", "spoken"),
    [("--version", "version"), ("[[Anna]]", "Anna"), ("<b>{Al}", "b Al"), ("?!", ""), ("-", "")],
)
def test_a_name_is_only_ever_text(name, spoken):
    assert len(clip_for(name)) == pytest.approx(len(clip_for(spoken)), rel=0.02)


@pytest.mark.parametrize(
    ("name", "language", "spoken"),
    [
        ("Олена", "de", "Olena"), ("Маша", "de", "Masha"), ("Ελένη", "de", "Eleni"),
        ("Thảo", "de", "Thao"), ("JÖRG", "de", "Jörg"), ("Ɛfia", "fr", "Efia"),
        ("Iñaki", "es", "Iñaki"), ("Mia 🦄", "en", "Mia"), ("Łucja", "en", "Lucja"),
    ],
)  # fmt: skip
def test_a_name_is_said_as_one_word_and_never_spelled(name, language, spoken):
    assert speakable(name, language) == spoken
    command = ["espeak-ng", "-q", "-x", "-v", language, spoken]
    (word,) = subprocess.check_output(command, text=True).split()
    assert word.count("'") == 1 and "(" not in word


def test_the_animal_stands_in_for_a_name_with_no_vowels():
    assert len(clip_for("שרה")) == pytest.approx(len(clip_for("")), rel=0.02)


def test_the_advice_names_no_device_as_a_settings_file(tmp_path, capsys):
    folder = english_clips(tmp_path)
    assert main(["voice", "make", str(folder), "--config", os.devnull]) == 0
    assert "put this in a settings file" in capsys.readouterr().out
