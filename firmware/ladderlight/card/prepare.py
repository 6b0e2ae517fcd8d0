"""Prepares the boot partition on a laptop, so that the Pi installs the game by itself."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ..audio.checking import check_recordings
from ..audio.clips import voice_of
from ..boot.files import CONFIG, backup_of, first_line, has_block, read_text
from ..config import toml_file
from ..config.board_file import built_in_names, load_board
from ..config.builds import BUILD, LIMIT, knows_build
from ..config.ledmap import refuse_oversized_board
from ..config.settings import Settings
from ..config.settings_draft import SettingsDraft
from ..config.unused import name_warnings, notepad_warnings
from ..errors import BadFile, BadInput
from ..voice.importing import converted
from . import image, layout
from .downloads import Progress, fetch
from .family_files import abandoned_clips, with_family_files
from .kernel_line import LONGEST_LINE, original_of, with_start
from .project import Program, pack_program, systemd_file
from .settings import (
    BOARD,
    in_the_laptops_language,
    merged_settings,
    present_settings,
    refuse_unknown_build,
    within_the_fuse,
    without_paper,
)
from .writing import Changes, contents

_32_BIT = (
    "this card has a 32-bit system, so the Pi needs the internet to install the game. To install "
    "with no internet, write the card with Raspberry Pi OS Lite (64-bit). That erases it, and "
    "does not run on a Pi 1, a Pi 2 or the first Pi Zero."
)


class CardPlan(NamedTuple):
    """What preparing a card will do, and what to tell the user of it. Nothing is written yet."""

    changes: Changes
    installs: bool  # else the Pi has this program, and only the settings change
    build: str | None  # None for a build of the family's own
    board: str
    milliamps: int
    notes: list[str]
    warnings: list[str]


def plan_card(
    card: Path, given: SettingsDraft | None, build: str | None, progress: Progress
) -> CardPlan:
    """Work out all that the Pi needs, or raise `BadInput` if it could not play safely.

    The file of the `given` settings need not exist.
    What the cache lacks is downloaded, once nothing is left to refuse.
    """
    line_file = image.command_line_file(card)
    image.refuse_old_system(card)
    program = pack_program()
    installs = not ((given or build) and _has_program(card, program))
    line_changes = _line_changes(line_file) if installs else {}
    given = without_paper(given) if given else None
    old = present_settings(card / layout.SETTINGS, given)
    new = merged = merged_settings(card / layout.SETTINGS, old, given, build)
    if not (is_upgrade := is_installed(card)):
        refuse_unknown_build(new)
    if given or not is_upgrade:  # an upgrade leaves the language alone
        new = in_the_laptops_language(new, given)
    board = _board_name(new.settings, given)
    changes, notes = Changes(), list[str]()
    if given or build or new != merged:
        new, notes = within_the_fuse(new)
        new, changes = with_family_files(new, given) if given else (new, changes)
        changes[new.path] = _bytes_of(new, given.path if given else None)
        changes = (abandoned_clips(old, new) if old else {}) | _backups(changes, notes) | changes
        notes.append(f"The settings are in {new.path}, where you can edit them.")
    if not knows_build(new.settings):
        notes.append("The Pi keeps its hardware settings. Unless you changed them there, they are:")
    warnings = list(_warnings(given.settings if given else None, new.settings))
    warnings += name_warnings(new.settings) + notepad_warnings(new.path)
    if installs:
        changes |= _install_files(card, new, program, progress)
        changes |= line_changes  # last: it sets the rest going
        warnings += [_32_BIT] if image.is_32_bit(card) else []
    kind = None if LIMIT in new.stated and BUILD not in new.stated else new.settings.kit.build
    milliamps = new.settings.leds.max_milliamps
    return CardPlan(changes, installs, kind, board, milliamps, notes, warnings)


def _install_files(
    card: Path, draft: SettingsDraft, program: Program, progress: Progress
) -> Changes:
    knows_lamp = knows_build(draft.settings) or ("button", "lamp_pin") in draft.stated
    lamp_pin = draft.settings.button.lamp_pin if knows_lamp else None
    folder = card / layout.WHEELS
    wheels: Changes = {folder / name: data for name, data in program.wheels.items()}
    wheels |= {folder / path.name: path for path in fetch(program.pins, progress)}
    # macOS makes a hidden file beside each of ours, and removes it with that.
    old = (path for path in folder.glob("[!.]*") if path.is_file() and path not in wheels)
    request = {"lamp_pin": lamp_pin, "program": program.digest}
    return {
        **dict.fromkeys(old),
        **wheels,
        card / layout.PROJECT: program.checkout,
        card / layout.START: systemd_file("card-start.sh"),
        card / layout.UNIT: systemd_file(layout.UNIT.name),
        card / layout.REQUEST: json.dumps(request).encode(),
    }


def _has_program(card: Path, program: Program) -> bool:
    return (contents(card / layout.INSTALLED) or b"").strip() == program.digest.encode()


def is_installed(card: Path) -> bool:
    """Whether a Pi has finished an install on this card, from a laptop or from a terminal."""
    is_logged = layout.DONE.encode() in (contents(card / layout.LOG) or b"")
    has_note = bool(contents(card / layout.INSTALLED))
    return has_block(read_text(card / CONFIG.name)) or is_logged or has_note


def _board_name(settings: Settings, given: SettingsDraft | None) -> str:
    """Return the name of the board, or raise `BadFile` if the game could not start with it."""
    is_given = given and BOARD in given.stated
    source = (given.settings if given and is_given else settings).preferences.board
    if not is_given and source not in built_in_names() and not os.path.exists(source):
        return Path(source).stem  # it may lie where only the Pi sees it
    refuse_oversized_board(board := load_board(source, settings.preferences.rules), settings)
    return board.name


def _bytes_of(new: SettingsDraft, given: Path | None) -> bytes:
    """Return the settings' bytes: those of a file that says the same, else plain UTF-8."""
    for path in (given, new.path):
        with suppress(BadFile):
            if path and toml_file.read_text(path) == new.text:
                return path.read_bytes()
    return new.text.encode()


def _backups(changes: Changes, notes: list[str]) -> Changes:
    """Return a copy of each text file that would change, since it may have been edited there."""
    backups = Changes()
    for path, data in changes.items():
        if isinstance(data, bytes) and (old := contents(path)) and old != data:
            backups[backup := _free_backup(path, old)] = old
            notes.append(f"{path} was different. It is kept as {backup.name}.")
    return backups


def _line_changes(path: Path) -> Changes:
    """Return the new cmdline.txt, after a backup unless there is a whole one."""
    old, backup = read_text(path), backup_of(path)
    original, kept = original_of(old).encode("latin-1"), contents(backup) or b""
    is_cut_short = original_of(old) == old and original.startswith(kept)
    changes: Changes = {backup: original} if is_cut_short or b"root=" not in kept else {}
    if not changes and first_line(old)[2].strip() and kept != original:
        changes[_free_backup(path, original)] = original  # its further lines are about to go
    return changes | {path: _command_line(path).encode("latin-1")}


def _command_line(path: Path) -> str:
    """Return the new cmdline.txt, or raise `BadInput` if the Pi could not install with it."""
    text = with_start(read_text(path))
    line = first_line(text)[0]
    if overlays := [word for word in line.split() if word.startswith("overlayroot=tmpfs")]:
        raise BadInput(
            f"this card's system is read-only, so an install would not last. Take {overlays[0]} "
            f"out of {path}, and put it back after the install."
        )
    if len(line) > LONGEST_LINE:
        excess = len(line) - LONGEST_LINE
        raise BadInput(f"{path} would be too long for the Pi. Shorten it by {excess} characters.")
    return text


def _free_backup(path: Path, old: bytes) -> Path:
    """Return a backup's name that is unused, or that holds these bytes already."""
    names = (path.with_name(f"{path.name}.backup-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name) or contents(name) == old)


def _warnings(given: Settings | None, card: Settings) -> Iterator[str]:
    if given and (folder := given.preferences.recordings) and os.path.isdir(folder):
        yield from check_recordings(folder, voice_of(card.preferences), converted)
