"""`ladderlight voice`: checks, makes or records the clips that the game speaks."""

import json
import os
import sys
from argparse import Namespace
from pathlib import Path

from ..audio.checking import check_recordings
from ..audio.clips import clips_in, is_wav, own_phrases, unspoken_phrases, voice_folder, voice_of
from ..config.languages import translator_for
from ..config.settings import Settings
from ..config.settings_file import load_settings
from ..config.system_language import with_system_language
from ..errors import BadInput, MachineError, printable
from ..show.sound.phrases import PHRASES
from ..voice.importing import converted
from ..voice.making import make_clip
from ..voice.synthesisers import Espeak, Piper
from . import arguments
from .drafts import replace_files
from .extras import require_desktop

_PROGRESS_EVERY = 20  # phrases, where the output is no terminal


def add_flags(parser: arguments.Parser) -> None:
    parser.add_argument(
        "action",
        choices=("check", "make", "record"),
        help="check: list the phrases whose clip (sound file) is missing or cannot be used; make: "
        "have a computer voice say every phrase; record: say each phrase yourself, into the "
        "microphone",
    )
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        metavar="DIR",
        help="for make and record: the folder to save the clips in",
    )
    arguments.add_config(parser)
    meaning = (
        "for make: use the speech program Piper, with a voice's name (such as "
        "en_US-ljspeech-medium), file or folder"
    )
    parser.add_argument("--piper", metavar="MODEL", help=meaning)


def main(flags: Namespace) -> int:
    if flags.piper is not None and flags.action != "make":
        raise BadInput("--piper is only for `ladderlight voice make`.")
    if flags.action == "check" and flags.folder:
        raise BadInput(
            "`voice check` takes no folder. It checks the one that `recordings` names, under "
            "[sound] in the settings."
        )
    if flags.action != "check" and not flags.folder:
        raise BadInput(f"name a folder for the clips: ladderlight voice {flags.action} DIR")
    settings = with_system_language(load_settings(flags.config))
    if flags.action == "check":
        return _check(settings)
    if flags.action == "make":
        _make(flags.folder, settings, flags.piper)
    else:
        _record(flags.folder, settings)
    _say_how_to_use(flags.folder, settings)
    return 0


def _check(settings: Settings) -> int:
    """Judge the family's recordings if there are any, else the game's own voice."""
    voice, say = voice_of(settings.preferences), translator_for(settings.preferences)
    folder = voice.recordings or voice_folder(voice.language)
    present, unfit = clips_in(folder), check_recordings(folder, voice, converted)
    missing = [phrase for phrase in PHRASES if phrase not in present]
    for phrase in missing:
        print(printable(f"{phrase}.wav is missing: {say(PHRASES[phrase])}"))
    for problem in unfit:
        print(printable(problem))
    if not missing and not unfit:
        print(printable(f"All {len(PHRASES)} phrases have a usable clip in {folder}"))
        return 0
    print(f"\n{len(missing)} missing, {len(unfit)} unusable.")
    if missing:
        is_covered = not unspoken_phrases(voice)
        print(
            "The game's own voice says the missing ones."
            if is_covered
            else "The game leaves some of them out."
        )
        print("To add them, give their folder to `ladderlight voice make` or `voice record`.")
    return MachineError.exit_status


def _make(folder: Path, settings: Settings, model: str | None) -> None:
    language = settings.preferences.language
    if settings.preferences.names:
        require_desktop("Speaking a name")
    synthesiser = Espeak(language) if model is None else Piper(model, language)
    present = _open_folder(folder)
    wanted = [phrase for phrase in PHRASES if phrase not in present]
    for done, phrase in enumerate(wanted, 1):
        _save(folder / f"{phrase}.wav", make_clip(phrase, settings.preferences, synthesiser))
        if sys.stdout.isatty() or done % _PROGRESS_EVERY == 0:
            end = "\r" if sys.stdout.isatty() else "\n"
            print(f"{done} of {len(wanted)}", end=end, flush=True)
    print(f'Clips made in "{language}": {len(wanted)}.')
    if present:
        print(f"Clips kept as they were: {len(present)}. Delete any that should be made again.")


def _record(folder: Path, settings: Settings) -> None:
    require_desktop("`voice record`")
    from ..voice.recording import record_clips

    preferences = settings.preferences
    wavs = {phrase: path for phrase, path in _open_folder(folder).items() if is_wav(path)}
    for phrase, clip in record_clips(preferences, clips_in(folder)):
        _save(wavs.get(phrase, folder / f"{phrase}.wav"), clip)
    print(f"\n{len(own_phrases(folder, preferences))} of {len(PHRASES)} phrases have a clip.")


def _open_folder(folder: Path) -> dict[str, Path]:
    """Make the folder if need be, and return the clips that it holds."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"cannot make {folder} ({error.strerror}). Name another folder.") from None
    if not os.access(folder, os.W_OK):
        raise BadInput(f"cannot write in {folder}. Name another folder.")
    return clips_in(folder)


def _save(path: Path, clip: bytes) -> None:
    try:
        replace_files({path: clip})
    except OSError as error:
        fix = "Free some space, and run this again: it carries on where it stopped."
        raise MachineError(f"cannot write {path} ({error.strerror}). {fix}") from None


def _say_how_to_use(folder: Path, settings: Settings) -> None:
    recordings, path = settings.preferences.recordings, settings.path
    if not recordings or os.path.realpath(recordings) != os.path.realpath(folder):
        where = printable(str(path)) if path and path.is_file() else "a settings file"
        quoted = json.dumps(os.path.abspath(folder), ensure_ascii=False)
        print(f"To hear them, put this in {where}, under [sound]:")
        print(printable(f"recordings = {quoted}"))
