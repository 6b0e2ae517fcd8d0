"""Shows on the OLED what stopped the start, since under systemd nobody sees an exit status."""

import contextlib
import os
import time
from pathlib import Path

from ..config.settings import OledSettings
from ..devices.oled import PiDisplay
from ..errors import BadFile, Failure
from ..notices import Notices, log
from ..show.screen.screens import Message, View
from .systemd import Systemd

_LOOK_EVERY = 0.25
_RETRY_SECONDS = 600  # for a fix that changes neither file


def show_error(failure: Failure, settings_file: Path | None, systemd: Systemd) -> int:
    """Show the failure until a file changes. Then return, for systemd to start the daemon again."""
    log(str(failure))
    files = [settings_file, failure.file if isinstance(failure, BadFile) else None]
    before, give_up_at = _versions(files), time.monotonic() + _RETRY_SECONDS
    # The settings cannot be trusted; this driver is legible on all three kinds of panel.
    with contextlib.closing(PiDisplay(OledSettings(), Notices())) as display:
        while _versions(files) == before and time.monotonic() < give_up_at:
            if not systemd.keep_running():
                return 0
            display.show_view(View(_message_for(failure)))
            time.sleep(_LOOK_EVERY)
    return failure.exit_status


def _message_for(failure: Failure) -> Message:
    if not isinstance(failure, BadFile):
        return Message("Cannot start", "Run ladderlight doctor")
    place = f"line {failure.line}" if failure.line else "run ladderlight doctor"
    return Message("Please fix", f"{Path(failure.file).name} {place}")


def _versions(files: list[Path | str | None]) -> list[int]:
    return [_modified(file) for file in files if file]


def _modified(file: Path | str) -> int:
    try:
        return os.stat(file).st_mtime_ns
    except OSError:
        return 0
