"""Gathers the board and the clips that a settings file names, as the card holds them."""

import os
import re
from pathlib import Path, PurePosixPath

from ..audio.clips import Voice, clips_in, fit_clips, is_wav, voice_of
from ..config.board_file import LONGEST_NAME, built_in_names, load_board
from ..config.settings_draft import SettingsDraft
from ..config.toml_file import read_text
from ..config.toml_writer import edited
from ..errors import BadFile
from ..voice.importing import converted
from . import layout
from .settings import BOARD, RECORDINGS
from .writing import Changes

# A name that FAT keeps as it is, that every laptop can open, and that is not hidden.
_PORTABLE_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)\b)\w([ -~]*\w)?", re.A | re.I)
_NOT_ON_FAT = re.compile(r'[<>:"\\|?*]')
_OURS = {path.name for path in (layout.SETTINGS, layout.LOG, layout.INSTALL)}


def with_family_files(new: SettingsDraft, given: SettingsDraft) -> tuple[SettingsDraft, Changes]:
    """Return the card's settings, pointed at copies of the given board and clips, and those."""
    home, changes = new.path.parent, Changes()
    if given.settings.preferences.board not in built_in_names():
        place, board = _board(given)
        new, changes[home / place] = new.changed({BOARD: place}), board
    if recordings := given.settings.preferences.recordings:
        place = typed if _pi_can_follow(typed := str(given.stated[RECORDINGS])) else "recordings"
        new = new.changed({RECORDINGS: place})
        changes |= _clips(recordings, home / place, voice_of(new.settings.preferences))
    return new, changes


def abandoned_clips(old: SettingsDraft, new: SettingsDraft) -> Changes:
    """Return the changes that remove the card's clips, if its settings no longer name them."""
    folder = old.settings.preferences.recordings
    if not folder or folder == new.settings.preferences.recordings:
        return {}
    is_on_card = Path(os.path.realpath(folder)).is_relative_to(os.path.realpath(old.path.parent))
    return dict.fromkeys(_clips_in(folder).values()) if is_on_card else {}


def _board(given: SettingsDraft) -> tuple[str, bytes]:
    """Return the path that the card's settings give the board file, and its contents."""
    source = Path(given.settings.preferences.board)
    name = load_board(str(source), given.settings.preferences.rules).name
    for place in (str(given.stated[BOARD]), f"boards/{source.name}"):
        if _pi_can_follow(place):
            return place, source.read_bytes()
    # The board's name may come from the file's, which the card cannot keep.
    named = edited(source, read_text(source), {("", "name"): name[:LONGEST_NAME]})
    return "boards/board.toml", named.encode()


def _clips(source: Path, folder: Path, voice: Voice) -> Changes:
    """Return the changes that leave the card's `folder` with the voice's clips, as WAV files."""
    if not os.path.isdir(source):
        raise BadFile(
            str(source),
            "there is no such folder. Check `recordings` under [sound] in the settings.",
        )
    fit = fit_clips(source, voice, converted)
    if os.path.realpath(source) == os.path.realpath(folder):
        return {folder / f"{phrase}.wav": wav.content for phrase, wav in fit.items() if wav.content}
    present = _clips_in(folder)  # FAT takes Duck.WAV and duck.wav for one file
    return dict.fromkeys(present.values()) | {
        present.get(phrase, folder / f"{phrase}.wav"): wav.content or wav.path
        for phrase, wav in fit.items()
    }


def _clips_in(folder: Path) -> dict[str, Path]:
    clips = clips_in(folder) if os.path.isdir(folder) else {}
    return {phrase: path for phrase, path in clips.items() if is_wav(path)}


def _pi_can_follow(typed: str) -> bool:
    parts = PurePosixPath(typed).parts
    is_portable = all(_PORTABLE_NAME.fullmatch(part) for part in parts)
    is_ours = not _OURS.isdisjoint(map(str.lower, parts[:1]))
    return is_portable and not _NOT_ON_FAT.search(typed) and not is_ours
