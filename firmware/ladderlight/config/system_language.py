"""The language of a laptop's programs where the settings state none. The Pi's game has no part."""

import os
import re
import sys
from contextlib import suppress

from ..show.text import ENGLISH
from . import places
from .languages import read_language
from .settings import Settings
from .settings_file import load_settings

LANGUAGE = ("game", "language")


def with_system_language(settings: Settings) -> Settings:
    """Return the settings in the system's language, unless they state one or are the Pi's."""
    is_the_pis = settings.path in (places.CARD_SETTINGS, places.SERVICE_SETTINGS)
    if is_the_pis or LANGUAGE in settings.stated:
        return settings
    return settings.with_values({LANGUAGE: system_language()})


def laptop_language() -> str:
    """Return the language that this user plays in: that of their own file, else the system's."""
    own = places.own_settings()
    settings = load_settings(own) if os.path.exists(own) else Settings()
    return with_system_language(settings).preferences.language


def system_language() -> str:
    """Return the first of the user's languages that the game has, else English."""
    for name in re.findall(r"[\w.-]+", os.environ.get("LANGUAGE") or _interface_languages()):
        with suppress(ValueError):
            return read_language(name)
    return ENGLISH


def _interface_languages() -> str:
    """Ask Windows and macOS themselves, since a double click gives a program no locale."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        import subprocess

        command = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]  # ("de-AT", en)
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout
    return next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
