"""Saves the games and menu choices as they change, off the main thread. No fault stops play.

Nothing is written over a file that this run has not read. A save can turn up late: on a disk
that is mounted after the start, or when a read error has passed. Its games go on the shelf.
"""

import errno
import os
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from ..notices import Notices
from ..rules.game import Game
from ..show.machine.inputs import LateSave
from ..show.preferences import MenuOverrides
from ..show.saved import DISK_PATIENCE, Saved
from ..worker import Worker
from . import json_file
from .formats import CHOICES, GAMES
from .lock import lock

T = TypeVar("T")

_RETRY_SECONDS = 5
_MOST_FAILED_READS = 12  # a minute's retries; then the file is set aside, so that saving goes on
_SLOW_SECONDS = DISK_PATIENCE * 0.9  # so that the notice is up when the reveal stops waiting
_NOTICES_AND_FIXES = {
    errno.ENOSPC: ("Not saved: disk full", "Free some space."),
    errno.EROFS: ("Not saved: read-only", "Keep the saved games on a disk that is not read-only."),
    errno.EIO: ("Not saved: disk error", "If it lasts, replace the SD card or the stick."),
}
_OTHER_NOTICE_AND_FIX = (
    "Game is not being saved",
    "Check the folder's permissions, or name another with --state-dir.",
)


class _Job(NamedTuple):
    saved: Saved
    overrides: MenuOverrides
    late_saves_in_it: int


class _SaveFile(Generic[T]):
    """One file of the state folder, and what it is known to hold."""

    def __init__(
        self, folder: Path, form: json_file.Format[T], notices: Notices, part: str
    ) -> None:
        self._folder, self._form, self._notices, self._part = folder, form, notices, part
        self._reading = json_file.Reading(form.empty)
        self._stamp: object = None
        self._failed_reads = 0

    def read_if_changed(self) -> T | None:
        """Return the file's value, if that is not the one that was last read or written."""
        stamp = json_file.stamp(self._folder, self._form)
        if stamp == self._stamp and not self._reading.error:
            return None
        known, reading = self._reading.value, json_file.read(self._folder, self._form)
        self._failed_reads = self._failed_reads + 1 if reading.error else 0
        self._reading = reading.given_up() if self._failed_reads > _MOST_FAILED_READS else reading
        self._stamp = stamp
        self._report_unusable()
        return None if reading.value == known else reading.value

    def save(self, value: T) -> bool:
        """Write a value unless the file has it or is of a newer version. Say whether it wrote."""
        reading = self._reading
        if reading.error:
            raise reading.error
        json_file.set_aside(reading.damaged)
        self._reading = json_file.Reading(reading.value, newer=reading.newer)
        if value == reading.value or reading.newer:
            return False
        self._folder.mkdir(parents=True, exist_ok=True)
        try:
            json_file.write(self._folder, self._form, value)
        except OSError:
            if json_file.read(self._folder, self._form).value == value:  # only the last sync failed
                self._reading = json_file.Reading(value)
            raise
        self._reading = json_file.Reading(value)
        self._stamp = json_file.stamp(self._folder, self._form)
        return True

    def _report_unusable(self) -> None:
        if damaged := ", ".join(map(str, self._reading.damaged)):
            message = f"damaged, and set aside: {damaged}. Going on from the last good save."
            self._notices.mention("A save was damaged", message)
        if newer := self._reading.newer:
            cause = (
                f"{newer} is from a newer ladderlight, so nothing is saved in it. Upgrade "
                "ladderlight."
            )
            self._notices.report(self._part, f"Newer save: {self._part} unsaved", cause)
        else:
            self._notices.clear(self._part)


class Autosave:
    """Locks and reads a state folder, then saves to it. It raises if another daemon has it."""

    def __init__(self, folder: Path, notices: Notices) -> None:
        self._folder, self._notices = folder, notices
        self._lock: int | None = None
        self._locked_folder: os.stat_result | None = None
        try:
            self._lock_folder()
        except OSError as error:
            self._report(error)
        self._games = _SaveFile(folder, GAMES, notices, "play")
        self._overrides = _SaveFile(folder, CHOICES, notices, "menu")
        self.saved = self._games.read_if_changed() or Saved()
        self.overrides = self._overrides.read_if_changed() or {}
        self.last_attempted = self.saved  # the latest that the disk took or refused
        self._late_saves: list[LateSave] = []  # only the worker adds to it
        self._late_saves_taken = 0
        self._worker: Worker[_Job] = Worker(
            "saves", self._write, when_failed=self._report, repeat_after=_RETRY_SECONDS
        )
        self._worker.submit(_Job(self.saved, self.overrides, 0))

    def take_late_saves(self) -> list[LateSave]:
        """Return what has turned up. All that is saved from now on must have taken it in."""
        late = self._late_saves[self._late_saves_taken :]
        self._late_saves_taken += len(late)
        return late

    def save(self, saved: Saved, overrides: MenuOverrides) -> None:
        """Start to save whatever has changed, without waiting, and report a slow disk."""
        if saved is not self.saved or overrides is not self.overrides:
            self.saved, self.overrides = saved, overrides
            self._worker.submit(_Job(saved, overrides, self._late_saves_taken))
        if self._worker.busy_for > _SLOW_SECONDS:
            slow = f"saving in {self._folder} is very slow. The SD card may be worn: replace it."
            self._notices.report("saves", "Saving is slow", slow)

    def close(self) -> None:
        """Finish the last save and release the folder."""
        if self._worker.close() and self._lock is not None:
            os.close(self._lock)

    def _write(self, job: _Job) -> None:
        saved, overrides = job.saved, job.overrides
        try:
            is_new_folder = self._lock_folder()
            is_reread = self._look_for_late_save(saved.game)
            for late in self._late_saves[job.late_saves_in_it :]:
                saved, overrides = late.merged_into(saved, overrides)
            wrote = self._games.save(saved) | self._overrides.save(overrides)
            if (wrote or is_new_folder or is_reread) and self._worker.busy_for < _SLOW_SECONDS:
                self._notices.clear("saves")
        finally:
            self.last_attempted = job.saved

    def _lock_folder(self) -> bool:
        """Lock the folder, again if another was mounted in its place. Say whether it is new."""
        self._folder.mkdir(parents=True, exist_ok=True)
        folder = self._folder.stat()
        if self._locked_folder and os.path.samestat(folder, self._locked_folder):
            return False
        earlier, self._lock, self._locked_folder = self._lock, lock(self._folder), folder
        if earlier is not None:
            os.close(earlier)
        return True

    def _look_for_late_save(self, in_play: Game | None) -> bool:
        saved, overrides = self._games.read_if_changed(), self._overrides.read_if_changed()
        own = (in_play._replace(history=()), *in_play.history) if in_play else ()
        found = saved.unfinished_games if saved else ()
        games = tuple(game for game in found if game._replace(history=()) not in own)
        if games:
            message = f"a saved game has turned up in {self._folder}. The menu can bring it back."
            self._notices.mention("Old game is in the menu", message)
        if games or overrides:
            self._late_saves.append(LateSave(games, overrides or {}))
        return bool(saved or overrides)

    def _report(self, error: Exception) -> None:
        notice, fix = _NOTICES_AND_FIXES.get(getattr(error, "errno", 0), _OTHER_NOTICE_AND_FIX)
        cause = getattr(error, "strerror", None) or error
        self._notices.report("saves", notice, f"cannot save in {self._folder}: {cause}. {fix}")
