"""Checks for the extra `desktop`, which the window, the kit and the plot need."""

import os
from importlib.util import find_spec

from ..errors import MachineError

_MODULES = ("pygame", "reportlab", "pypdfium2", "font_fredoka_one", "font_source_sans_pro")
# The window and the kit work without these.
_ALSO_NEEDED = {"--plot": ("matplotlib",), "Speaking a name": ("anyascii",)}


def has_desktop(*also: str) -> bool:
    """Say whether the extra is installed, without the cost of importing it."""
    return all(map(find_spec, (*_MODULES, *also)))


def missing_desktop_message(what: str) -> str:
    """Return the message that says how to install the extra."""
    python, programs = ("py", ".venv\\Scripts\\") if os.name == "nt" else ("python3", ".venv/bin/")
    return (
        f"{what} needs the desktop extra, a set of libraries that is not installed. In the folder "
        f"that holds pyproject.toml, run `{python} -m venv .venv` and `{programs}pip install "
        f'".[desktop]"`, and use the commands in {programs}'
    )


def require_desktop(what: str) -> None:
    """Raise `MachineError` unless the part of the extra that `what` needs is installed."""
    if not has_desktop(*_ALSO_NEEDED.get(what, ())):
        raise MachineError(missing_desktop_message(what))
