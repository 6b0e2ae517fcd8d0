"""Works out the card's settings, from those that it has, those that are given, and the build."""

import os
from pathlib import Path

from ..config.builds import (
    BUILD,
    KEYS_OF_A_BUILD,
    LIMIT,
    MOST_MILLIAMPS,
    knows_build,
    missing_values,
)
from ..config.settings import BUILDS, PAPER
from ..config.settings_draft import SettingsDraft
from ..config.system_language import LANGUAGE, laptop_language
from ..config.toml_file import FORMAT_VERSION
from ..errors import BadFile, BadInput

BOARD, RECORDINGS = ("game", "board"), ("sound", "recordings")
_NEW_FILE = (
    "# ladderlight's settings. Any laptop can edit them; docs/settings.md has all the keys.\n"
    "# Never raise max_milliamps, which fits the build's fuse and supply.\n"
    f"version = {FORMAT_VERSION}\n"
)


def without_paper(draft: SettingsDraft) -> SettingsDraft:
    """Take out `build = "paper"`, which says nothing of the hardware that a card is for."""
    return draft.changed({BUILD: None}) if draft.settings.kit.build == PAPER else draft


def present_settings(path: Path, given: SettingsDraft | None) -> SettingsDraft | None:
    """Return the card's settings, if it has any. Broken ones give way to a build's whole file."""
    try:
        return without_paper(SettingsDraft.read(path)) if os.path.exists(path) else None
    except BadFile:
        if given and knows_build(given.settings):
            return None
        raise


def merged_settings(
    path: Path, old: SettingsDraft | None, given: SettingsDraft | None, build: str | None
) -> SettingsDraft:
    """Return the card's next settings. A file that names its build replaces the old one.

    Any other is added to it, so that a file of children's names cannot lose the current limit.
    """
    added = given.stated if given else {}
    base = old if old and BUILD not in added else given
    new = SettingsDraft(path, base.text if base else _NEW_FILE)
    if build not in (None, new.settings.kit.build) and (base is old or BUILD in added):
        new = new.changed(dict.fromkeys(("leds", key) for key in KEYS_OF_A_BUILD))
    if old and base is old:
        new = new.changed(added)
        if (
            new.settings.preferences.language != old.settings.preferences.language
            and RECORDINGS not in added
        ):
            new = new.changed({RECORDINGS: None})  # they speak the old language
    if build:
        new = new.changed({BUILD: build})
    if build or BUILD in added:
        missing = missing_values(new.settings)
        new = new.changed({("leds", key): value for key, value in missing.items()})
    return new


def in_the_laptops_language(draft: SettingsDraft, given: SettingsDraft | None) -> SettingsDraft:
    """Give settings that state no language the laptop's, unless the card's own clips have one."""
    keeps_clips = RECORDINGS in draft.stated and not (given and RECORDINGS in given.stated)
    if LANGUAGE in draft.stated or keeps_clips:
        return draft
    language = laptop_language()
    is_default = language == draft.settings.preferences.language
    return draft if is_default else draft.changed({LANGUAGE: language})


def within_the_fuse(draft: SettingsDraft) -> tuple[SettingsDraft, list[str]]:
    """Lower a current limit that is too high for the stated build, with a note that says so."""
    build = draft.settings.kit.build
    most = MOST_MILLIAMPS[build]
    if BUILD not in draft.stated or draft.settings.leds.max_milliamps <= most:
        return draft, []
    note = (
        f"[leds] max_milliamps was lowered to {most}, the most that the {build} build's wiring "
        "can take."
    )
    return draft.changed({LIMIT: most}), [note]


def refuse_unknown_build(draft: SettingsDraft) -> None:
    """Raise `BadInput` unless the settings say what the LEDs' fuse can take."""
    if not knows_build(draft.settings):
        flags = " or ".join(f"--build {build}" for build in BUILDS)
        raise BadInput(
            "which build is this card for? Each kind of lights has its own safe current limit. "
            f"Add {flags}, or use --config with the ladderlight.toml that came with your kit.pdf. "
            "Nothing was changed."
        )
