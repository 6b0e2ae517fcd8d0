"""Installs from the card, on the Pi, and then restarts the Pi.

It keeps no record of its progress. Each step can be repeated, so after a power cut it starts over.
"""

import contextlib
import json
import os
import re
import shutil
import subprocess
import tempfile
import time
import tomllib
import zipfile
import zlib
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import Any

from ..boot.files import CONFIG, read_config, read_text, write_in_place, write_text
from ..config import places
from ..config.settings import ButtonSettings
from ..devices import system
from ..devices.models import model_named
from ..errors import MachineError, printable
from . import layout
from .kernel_line import without_start
from .lamp import Lamp, Pattern

_GAME = "ladderlight.service"
_RETRY_SECONDS = 60
_LONGEST_BOOT = 300  # seconds
_TRIES_OF_AN_UPGRADE = 3  # in one boot: each try writes to the card while the children play
_LINES_OF_CAUSE = 20
_LONGEST_LOG = 200_000  # bytes

# What apt's and pip's words mean to a builder. The first match counts.
_CAUSES = {
    r"No space left|enough free space": "The card is full. Use one of 8 GB or more.",
    r"Wheel .* is invalid|BadZipFile|Bad CRC": (
        "A file on the card is damaged. Run `ladderlight card` again, and eject the card before "
        "you take it out."
    ),
    r"not valid yet|not yet valid|Not live until": (
        "The Pi does not know the date yet. It learns it from the internet, which some guest "
        "networks prevent."
    ),
    r"resolving|name resolution|Could not (resolve|connect)|Failed to fetch|unreachable"
    r"|Connection (refused|broken)|timed out": (
        "Something is missing from the card, and the Pi cannot reach the internet to fetch it. "
        "Write the newest 64-bit Raspberry Pi OS Lite to the card if it has no game to keep, and "
        "run `ladderlight card` again."
    ),
}


class Log:
    """A text file on the card. It takes only our words and the installer's, so no password."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._said: set[str] = set()
        with contextlib.suppress(OSError):
            if path.stat().st_size > _LONGEST_LOG:
                path.write_bytes(b"")

    def say(self, text: str) -> bool:
        """Add some lines, and return whether they are news in this boot.

        Only news is written: a week of failures must not fill the card.
        """
        print(text, flush=True)
        if (gist := re.sub(r"\w*\d\w*", "", text)) in self._said:
            return False
        self._said.add(gist)
        minutes, seconds = divmod(int(time.monotonic()), 60)  # since power-on: the Pi has no clock
        lines = (f"{minutes:3}:{seconds:02}  {printable(line)}\r\n" for line in text.splitlines())
        with contextlib.suppress(OSError), self._path.open("ab") as file:
            file.write("".join(lines).encode())
            file.flush()
            os.fsync(file.fileno())
        return True


def install_from(card: Path) -> None:
    """Install and restart. A game that is installed plays on meanwhile, and keeps the lamp."""
    log = Log(card / layout.LOG)
    log.say("Switched on. Installing ladderlight; times are minutes and seconds since power-on.")
    if _call("systemctl", "is-enabled", _GAME):
        log.say("The version that was installed before plays meanwhile.")
        if not _keep_trying(card, log, None, range(_TRIES_OF_AN_UPGRADE)):
            log.say("The version that was installed before stays, until the next power-on.")
            return
    else:
        with contextlib.closing(Lamp(_lamp_pin(card))) as lamp:
            _keep_trying(card, log, lamp, count())
    log.say(layout.DONE)
    _call("systemctl", "disable", layout.UNIT.name)
    _call("rm", "--force", f"/etc/systemd/system/{layout.UNIT.name}")
    _call("systemctl", "reboot")


def _keep_trying(card: Path, log: Log, lamp: Lamp | None, attempts: Iterable[int]) -> bool:
    """Return whether one of the attempts succeeded."""
    log.say("Waiting for the Pi's own setup")
    _wait_for_boot(card)
    _clear_leftovers()
    for attempt in attempts:
        if attempt:
            time.sleep(_RETRY_SECONDS)
        try:
            _run_installer(card, log, lamp)
            _withdraw_request(card)
            return True
        except (MachineError, OSError) as error:
            log.say(f"FAILED. {error}\nIt tries again in a minute, and at each power-on.")
        if lamp:
            lamp.pattern = Pattern.FAILED
    return False


def _wait_for_boot(card: Path) -> None:
    """Wait for Imager's options to be applied, but not for someone to type a user's name.

    That question would keep the boot from ending, and apt from working.
    """
    if not any((card / answer).exists() for answer in ("userconf", "userconf.txt")):
        _call("systemctl", "stop", "userconfig.service")
    _call("timeout", str(_LONGEST_BOOT), "systemctl", "is-system-running", "--wait")


def _request(card: Path) -> dict[str, Any]:
    """Return what the laptop asked for, or nothing if that cannot be read."""
    with contextlib.suppress(OSError, ValueError, TypeError):
        return dict(json.loads((card / layout.REQUEST).read_bytes()))
    return {}


def _lamp_pin(card: Path) -> int:
    """Return the pin that the laptop found, else that of the settings under /etc."""
    with contextlib.suppress(ValueError, KeyError, TypeError):
        return int(_request(card)["lamp_pin"])
    with contextlib.suppress(ValueError, KeyError, TypeError):
        settings = tomllib.loads(system.read_or_empty(places.SERVICE_SETTINGS))
        return int(settings["button"]["lamp_pin"])
    return ButtonSettings().lamp_pin


def _clear_leftovers() -> None:
    """Remove what a power cut may have left half written, and what would then block each try."""
    _call("apt-get", "clean")
    _call("find", "/var/lib/apt/lists", "-type", "f", "!", "-name", "lock", "-delete")
    accounts = ("passwd", "shadow", "group", "gshadow", "subuid", "subgid")
    _call("rm", "--force", *(f"/etc/{name}.lock" for name in accounts))


def _run_installer(card: Path, log: Log, lamp: Lamp | None) -> None:
    """Run systemd/install.sh and log its steps. If it fails, raise its last words.

    The lamp stops showing trouble when a try gets further than those before it.
    """
    with tempfile.TemporaryDirectory(dir=os.environ.get("RUNTIME_DIRECTORY")) as project:
        try:
            shutil.unpack_archive(card / layout.PROJECT, project)
        except (shutil.ReadError, zipfile.BadZipFile, zlib.error):
            raise MachineError(
                f"{layout.PROJECT} is damaged. Run `ladderlight card` again."
            ) from None
        step_lines: list[str] = []
        with subprocess.Popen(
            ["nice", "bash", f"{project}/systemd/install.sh", f"--wheels={card / layout.WHEELS}"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | {"LC_ALL": "C.UTF-8", "PYTHONPATH": ""},
            encoding="utf-8",
            errors="replace",
        ) as installer:
            for line in installer.stdout or ():
                if step := _step_in(line):
                    if log.say(step) and lamp:
                        lamp.pattern = Pattern.WORKING
                    step_lines.clear()
                elif line.strip():
                    step_lines.append(line.rstrip()[:300])
    if installer.returncode:
        words = "".join(f"\n    {line}" for line in step_lines[-_LINES_OF_CAUSE:])
        whole_step = "\n".join(step_lines)  # apt names the network long before it gives up
        causes = (cause for sign, cause in _CAUSES.items() if re.search(sign, whole_step))
        raise MachineError(
            f"{next(causes, 'The installer stopped.')} The last lines it printed:{words}"
        )


def _step_in(line: str) -> str | None:
    """Return the progress that a line of the installer's output shows, if any."""
    if line.startswith("Fetched "):  # apt's word
        return "The Pi has reached the internet"
    return line.removeprefix("== ").strip() if line.startswith("== ") else None


def _withdraw_request(card: Path) -> None:
    """Make the next boot an ordinary one, once all that was installed is on the card."""
    os.sync()
    if program := _request(card).get("program"):
        write_in_place(card / layout.INSTALLED, str(program).encode())
    path = read_config(model_named(system.model() or ""), card).command_line_file
    if (line := without_start(read_text(path))) != read_text(path):
        write_text(path, line)
    (card / layout.REQUEST).unlink(missing_ok=True)
    os.sync()


def _call(*command: str) -> bool:
    """Run a command whose failure stops nothing, and return whether it succeeded."""
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0


if __name__ == "__main__":
    install_from(CONFIG.parent)
