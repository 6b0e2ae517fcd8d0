"""Says what is wrong with a folder of recordings."""

from difflib import get_close_matches
from pathlib import Path

from ..errors import BadFile
from ..show.sound.phrases import PHRASES
from ..show.text import IN_ENGLISH
from .clips import (
    BUILT_IN,
    Converter,
    Voice,
    by_phrase,
    describe_unreadable,
    is_wav,
    phrase_of,
    read_clip,
    sounds_in,
)
from .wav import is_silent

MOST_STRAYS = 100  # misnamed sound files that each get advice, which is slow to work out

_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"


def check_recordings(
    folder: Path, voice: Voice = BUILT_IN, convert: Converter | None = None
) -> list[str]:
    """Return what keeps a folder's files from being heard in this voice, each with its fix."""
    try:
        sounds = sounds_in(folder)
    except BadFile as error:
        return [str(error)]
    clips, problems = by_phrase(sounds), []
    if (strays := sum(phrase_of(path) not in PHRASES for path in sounds)) > MOST_STRAYS:
        fix = "Rename them as docs/sound.md lists, or move them to another folder."
        problems.append(f"{folder}: {strays:,} sound files are not named after any phrase. {fix}")
        sounds = [path for path in sounds if phrase_of(path) in PHRASES]
    for path in sounds:
        try:
            if _is_to_be_played(path, clips) and is_silent(read_clip(path, voice, convert)):
                raise BadFile(str(path), "it is silent. Check the microphone, and record it again.")
        except BadFile as error:
            problems.append(str(error))
        except OSError as error:
            problems.append(describe_unreadable(path, error))
    if not sounds and not problems:
        problems.append(
            f"{folder}: there are no clips in it. Put them in this folder itself, not in a folder "
            "inside it."
        )
    return problems


def _is_to_be_played(path: Path, clips: dict[str, Path]) -> bool:
    """Raise `BadFile` for a wrong name. A phone's file may lie beside the WAV made from it."""
    meant = _nearest_phrase(phrase := phrase_of(path))
    if not is_wav(path) and meant in clips and is_wav(clips[meant]):
        return False
    if phrase != meant:
        nearest = f"The nearest is {meant}{path.suffix.lower()}."
        fix = "Remove it, or rename it." if meant in clips else nearest
        raise BadFile(str(path), f"no phrase has this name. {fix}")
    if clips[phrase] != path:
        raise BadFile(str(path), f"{clips[phrase].name} is played in its place. Remove one.")
    return True


def _nearest_phrase(name: str) -> str:
    """Return the phrase whose name or words are most like `name`, as 7 is for `seven.wav`."""
    if name in PHRASES:
        return name
    names = {IN_ENGLISH(words).lower(): phrase for phrase, words in PHRASES.items()}
    names |= {word: str(number) for number, word in enumerate(_NUMBER_WORDS.split())}
    names |= {phrase: phrase for phrase in PHRASES}
    return names[get_close_matches(name.lstrip("0")[:40] or name[:1], names, n=1, cutoff=0)[0]]
