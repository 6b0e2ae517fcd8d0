"""A family's files on this laptop: the same settings and boards that the commands read."""

import os
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

import platformdirs

from ladderlight.cli.drafts import replace_files
from ladderlight.config import places
from ladderlight.config.board_file import built_in_names, load_board, parse_board
from ladderlight.config.board_writer import board_text
from ladderlight.config.builds import BUILD
from ladderlight.config.settings import Key, Settings
from ladderlight.config.settings_draft import SettingsDraft
from ladderlight.config.system_language import system_language
from ladderlight.config.toml_file import FORMAT_VERSION, read_text
from ladderlight.errors import BadFile, MachineError
from ladderlight.rules.board import Board
from ladderlight.rules.moves import Rules
from ladderlight.rules.players import PAWNS
from ladderlight.show.machine.inputs import NewPreferences
from ladderlight.show.preferences import KEYS
from ladderlight.show.scene import Scene

_NEW_FILE = (
    f"# ladderlight's settings. The window's pages write here.\nversion = {FORMAT_VERSION}\n"
)
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows lets no file have such a name


class Family:
    """Reads the files afresh each time, so that an edit by hand is never written over."""

    def __init__(self, settings: Settings, state_dir: Path) -> None:
        self.settings_path = (settings.path or places.own_settings()).absolute()
        self.boards_folder = self.settings_path.parent / "boards"
        self.state_dir = state_dir

    def draft(self) -> SettingsDraft:
        path = self.settings_path
        return SettingsDraft.read(path) if os.path.exists(path) else SettingsDraft(path, _NEW_FILE)

    def as_played(self, scene: Scene) -> SettingsDraft:
        """Return the settings with all that the menu has chosen, for a kit or a card."""
        chosen = {key: getattr(scene.preferences, key) for key in scene.overrides if key in KEYS}
        chosen |= {"language": scene.preferences.language, "board": scene.next_board.source}
        for key in ("volume", "brightness"):  # those suit this laptop
            chosen.pop(key, None)
        return self.draft().changed(self._as_typed(chosen))

    def prefer(self, board: Board | None = None, **values: object) -> NewPreferences:
        """Write preferences to the settings file, and return the input that tells the game."""
        values |= {"board": board.source} if board else {}
        draft = self.draft().changed(self._as_typed(values))
        written = draft.settings.preferences
        self.save(self.settings_path, draft.text.encode())
        return NewPreferences({key: getattr(written, key) for key in values}, board)

    def save(self, path: Path, content: bytes) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_files({path: content})
        except OSError as error:
            fix = "Check that the disk has room, and that you may write there."
            raise MachineError(f"cannot write {path}: {error.strerror}. {fix}") from None

    def own_boards(self, rules: Rules) -> tuple[list[Board], list[BadFile]]:
        """Return the boards of "My boards", and what is wrong with any other file there."""
        boards, mistakes = [], []
        for path in sorted(self.boards_folder.glob("[!.]*.toml")):
            try:
                boards.append(load_board(str(path), rules))
            except BadFile as mistake:
                mistakes.append(mistake)
        return boards, mistakes

    def board_names(self) -> set[str]:
        """Return the names that the boards of "My boards" have."""
        names = set()
        for path in self.boards_folder.glob("[!.]*.toml"):
            with suppress(BadFile):
                names.add(parse_board(path, read_text(path)).name)
        return names

    def save_board(self, board: Board, original: Board | None) -> Board:
        """Save a board into "My boards", and return it with its file as its source.

        It keeps the comments of the `original` that it was made from, and takes its place if that
        is in the folder. A file that no longer holds the original is left alone.
        """
        path, old_text = self._free_board_file(board.name), None
        if original:
            with suppress(BadFile):
                old_path = Path(original.source)
                if parse_board(old_path, text := read_text(old_path)) == original:
                    path, old_text = old_path if old_path.parent == path.parent else path, text
        saved = replace(board, source=str(path))
        self.save(path, board_text(saved, old_text).encode())
        return saved

    def _free_board_file(self, name: str) -> Path:
        """Return an unused file's path, with a name that suits any disk and an SD card."""
        plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
        stem = "-".join(re.findall("[a-z0-9]+", plain))[:40].rstrip("-") or "board"
        stem += "-board" if _DEVICES.fullmatch(stem) else ""
        taken = {path.name.lower() for path in self.boards_folder.glob("*")}
        names = (f"{stem}-{number}.toml" if number > 1 else f"{stem}.toml" for number in count(1))
        return self.boards_folder / next(each for each in names if each not in taken)

    def voice_folder(self, language: str) -> Path:
        """Return where the recordings in a language go: never among those of another."""
        draft = self.draft()
        own, stated = draft.settings.preferences, ("game", "language") in draft.stated
        if own.recordings and language == (own.language if stated else system_language()):
            return own.recordings
        return self.settings_path.parent / f"voice-{language}"

    def named_build(self) -> str | None:
        """Return the build that the settings file names, if it names one."""
        draft = self.draft()
        return draft.settings.kit.build if BUILD in draft.stated else None

    @staticmethod
    def kit_folder(build: str) -> Path:
        return platformdirs.user_documents_path() / "ladderlight" / f"{build}-kit"

    def _as_typed(self, values: Mapping[str, object]) -> dict[Key, object]:
        return {(KEYS[key].table, key): self._typed(key, value) for key, value in values.items()}

    def _typed(self, key: str, value: object) -> object:
        if isinstance(value, frozenset):
            return [str(pawn) for pawn in PAWNS if pawn in value]
        if isinstance(value, Path) or (key == "board" and value not in built_in_names()):
            path = Path(str(value))
            with suppress(ValueError):  # within the folder, so that the two can move together
                return f"./{path.relative_to(self.settings_path.parent).as_posix()}"
            return path.as_posix()
        return str(value) if isinstance(value, str) else value
