"""Finds each phrase's clip: a family's own recording, else the game's voice in that language."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..errors import BadFile
from ..notices import log
from ..show.preferences import Preferences
from ..show.sound.phrases import PHRASES
from ..show.text import ENGLISH, Names
from .labels import name_in
from .phone import decode
from .wav import Wav, read_header, read_samples

VOICE = Path(__file__).with_name("voice")
LONGEST_CLIP = 10  # seconds; the game waits for every word
LARGEST_CLIP = 32 * 2**20  # bytes; ten seconds of 32-bit stereo at 384 kHz fit

_SUFFIXES = {
    ".wav", ".3gp", ".aac", ".aif", ".aiff", ".amr", ".caf", ".flac", ".m4a", ".mp3", ".mp4",
    ".oga", ".ogg", ".opus", ".webm", ".wma",
}  # fmt: skip

# Makes a WAV file of a phone's file of at most so many seconds. The Pi has none.
Converter = Callable[[Path, float], bytes]


class Voice(NamedTuple):
    """All that decides which clips are played."""

    recordings: Path | None = None
    language: str = ENGLISH
    names: Names = ()
    plays_unlabelled: bool = True  # a clip with no label is taken to be in the settings' language


BUILT_IN = Voice()


def voice_of(preferences: Preferences, *, plays_unlabelled: bool = True) -> Voice:
    return Voice(preferences.recordings, preferences.language, preferences.names, plays_unlabelled)


def voice_folder(language: str) -> Path:
    """Return the folder of the game's own voice in a language."""
    return VOICE if language == ENGLISH else VOICE / language


class _InAnotherLanguage(BadFile):
    """A clip is not in the game's language."""


class Clips:
    """The clip of each phrase. It reads the disk only when asked, and keeps no WAV in memory."""

    def __init__(
        self,
        voice: Voice = BUILT_IN,
        log: Callable[[str], None] = log,
        convert: Converter | None = None,
    ) -> None:
        self._voice, self._log = voice, log
        self._convert = cache(convert) if convert else None
        self._recorded: dict[str, Path] | None = None
        self._seconds: dict[str, float] = {}
        self._logged: set[str] = set()

    def seconds(self, phrase: str) -> float:
        """Return how long a phrase lasts, or 0 if its clip cannot be read."""
        if phrase not in self._seconds:
            self._find(phrase)
        return self._seconds[phrase]

    def samples(self, phrase: str, rate: int, gain: float) -> Iterator[bytes]:
        """Yield a phrase as signed 16-bit mono. The header is read each time, as it may be new."""
        if wav := self._find(phrase):
            try:
                yield from read_samples(wav, rate, gain)
            except OSError as error:
                self._log_once(describe_unreadable(wav.path, error))

    def _find(self, phrase: str) -> Wav | None:
        recorded, language = self._recorded_clips().get(phrase), self._voice.language
        wav = self._read(recorded, self._voice) if recorded else None
        wav = wav or self._read(voice_folder(language) / f"{phrase}.wav", Voice(None, language))
        self._seconds[phrase] = wav.seconds if wav else 0
        return wav

    def _read(self, path: Path, voice: Voice) -> Wav | None:
        try:
            return read_clip(path, voice, self._convert)
        except _InAnotherLanguage:
            return None  # no fault, since the menu can choose any
        except BadFile as error:
            self._log_once(str(error))
            return None

    def _recorded_clips(self) -> dict[str, Path]:
        if self._recorded is None:
            try:
                folder = self._voice.recordings
                self._recorded = clips_in(folder) if folder else {}
            except BadFile as error:
                self._log_once(str(error))
                self._recorded = {}
        return self._recorded

    def _log_once(self, message: str) -> None:
        if message not in self._logged:
            self._logged.add(message)
            self._log(message)


def clips_in(folder: Path) -> dict[str, Path]:
    """Return a folder's clips by their phrase, or raise `BadFile` if it cannot be read."""
    return {name: path for name, path in by_phrase(sounds_in(folder)).items() if name in PHRASES}


def fit_clips(folder: Path, voice: Voice, convert: Converter) -> dict[str, Wav]:
    """Return those of a folder's clips that a laptop would play in this voice."""
    fit = {}
    for phrase, path in clips_in(folder).items():
        with suppress(BadFile):
            fit[phrase] = read_clip(path, voice, convert)
    return fit


def own_phrases(folder: Path, preferences: Preferences) -> set[str]:
    """Return the phrases that a family's folder can say, in this language and with these names."""
    try:
        return set(fit_clips(folder, voice_of(preferences), decode))
    except BadFile:
        return set()


def unspoken_phrases(voice: Voice) -> list[str]:
    """Return the phrases that neither the recordings nor the game's own voice can say."""
    clips = Clips(voice, lambda problem: None)
    return [phrase for phrase in PHRASES if not clips.seconds(phrase)]


def read_clip(path: Path, voice: Voice, convert: Converter | None) -> Wav:
    """Return a clip, or raise `BadFile` if it is unfit, or of another language or child."""
    wav, fix = read_sound(path, convert, LONGEST_CLIP), "Record it again, or remove it."
    if not (label := wav.label):
        if voice.plays_unlabelled:
            return wav
        raise _InAnotherLanguage(
            str(path),
            "it counts as being in the settings file's language, and the game is in another. "
            f"{fix}",
        )
    if label.language != voice.language:
        problem = f'it is in "{label.language}", and the game in "{voice.language}". {fix}'
        raise _InAnotherLanguage(str(path), problem)
    if not label.suits(name := name_in(phrase_of(path), voice.names)):
        now = f"is now {name}" if name else "has no name under [names]"
        raise BadFile(str(path), f"it says the name {label.name}, but this player {now}. {fix}")
    return wav


def read_sound(path: Path, convert: Converter | None, longest: float) -> Wav:
    """Return a WAV or phone file's sound, or raise `BadFile` if it is too long or too large."""
    if not os.path.isfile(path):  # opening a pipe would wait for ever
        raise BadFile(str(path), "this is not a file. Put a WAV file in its place.")
    if is_wav(path):
        if (wav := read_header(path)).seconds > longest:
            problem = f"it lasts {wav.seconds:.1f} s, and the limit is {longest} s. Trim it."
            raise BadFile(str(path), problem)
        _refuse_large(path, wav.file_size)
        return wav
    if not convert:
        fix = f"`ladderlight card` converts it, or export it as {phrase_of(path)}.wav."
        raise BadFile(str(path), f"the Pi plays only WAV files. {fix}")
    with suppress(OSError):  # the converter says what is wrong
        _refuse_large(path, path.stat().st_size)
    return read_header(path, convert(path, longest))


def _refuse_large(path: Path, size: int) -> None:
    if size > LARGEST_CLIP:
        fix = "Export it as a 16-bit mono WAV."
        raise BadFile(str(path), f"it is over the limit of {LARGEST_CLIP // 2**20} MiB. {fix}")


def describe_unreadable(path: Path, error: OSError) -> str:
    return f"{path}: cannot be read ({error.strerror}). Copy it again."


def sounds_in(folder: Path) -> list[Path]:
    """List a folder's sound files, but no hidden one, such as the `._1.wav` that a Mac leaves."""
    try:
        shown = (path for path in folder.iterdir() if not path.name.startswith("."))
        return sorted(path for path in shown if path.suffix.lower() in _SUFFIXES)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        problem = (
            f"the folder cannot be read ({cause}). Check `recordings` under [sound] in the "
            "settings."
        )
        raise BadFile(str(folder), problem) from None


def by_phrase(sounds: list[Path]) -> dict[str, Path]:
    """Return the file that is played for each name. A WAV file comes before a phone's."""
    return {phrase_of(path): path for path in sorted(sounds, key=is_wav)}


def is_wav(path: Path) -> bool:
    return path.suffix.lower() == ".wav"


def phrase_of(path: Path) -> str:
    return path.stem.lower()
