"""Checks what the game runs on: the disk for its saves, the power supply and its service."""

import contextlib
import os
import shlex
import shutil
import stat
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from ..config import places
from ..config.settings import Settings
from ..devices.system import model, read_or_empty
from ..storage import json_file
from ..storage.formats import CHOICES, GAMES
from .findings import INSTALL, Finding, advice, fault, ok

_MIN_FREE_BYTES = 1_000_000
_MANUAL = 'See "Read-only root" in docs/system.md.'

_GROUPS = ("spi", "i2c", "gpio", "audio")
_HIDDEN = ("/home", "/root", "/run/user", "/tmp", "/var/tmp")  # by the unit

SENSORS = Path("/sys/class/hwmon")

_UNDER_VOLTAGE = 1 << 0 | 1 << 16  # now, and since boot


def check_saves(folder: Path) -> Iterator[Finding]:
    """Check that the state folder can keep saves, and that those in it are whole."""
    if os.path.isdir(folder) and not os.access(folder, os.R_OK | os.X_OK):
        fix = _allow_reading(folder, "755")
        yield advice("Saves", f"no permission to read {folder}, so it was not checked.", fix)
        return
    findings = [*_check_folder(folder), *_check_save_files(folder)]
    yield from findings or [ok("Saves", str(folder))]


def _allow_reading(path: Path | str, mode: str) -> str:
    if sys.platform == "linux":
        return f"run `sudo chmod {mode} {shlex.quote(str(path))}`."
    return "close any program that has it open, and give this user permission to read it."


def _check_folder(folder: Path) -> Iterator[Finding]:
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not os.path.isdir(nearest):
        cause = f"{folder} cannot be made, because {nearest} is not a folder."
        yield fault("Saves", cause, "move that away, or give another --state-dir.")
    elif sys.platform != "win32" and os.statvfs(nearest).f_flag & os.ST_RDONLY:
        yield fault("Saves", f"{folder} is on a read-only disk.", f"mount it writable. {_MANUAL}")
    elif folder != places.SERVICE_STATE and not os.access(nearest, os.W_OK):
        fix = "use --state-dir to name a folder of your own."
        yield fault("Saves", f"this user may not write in {nearest}.", fix)
    elif shutil.disk_usage(nearest).free < _MIN_FREE_BYTES:
        fix = "free some space, as with `sudo apt-get clean`." if model() else "free some space."
        yield fault("Saves", f"the disk that holds {folder} is full.", fix)
    elif _is_under_overlay(nearest):
        cause = f"the system is set to read-only, so {folder} is lost at each power-off."
        fix = f"give it a disk of its own, and use overlayroot=tmpfs:recurse=0. {_MANUAL}"
        yield fault("Saves", cause, fix)


def _check_save_files(folder: Path) -> Iterator[Finding]:
    for reading, unsaved in (
        (json_file.read(folder, GAMES), "the game is"),
        (json_file.read(folder, CHOICES), "the menu's choices are"),
    ):
        for path in reading.damaged:
            fix = "restart the game: it sets the file aside, and goes on from the last good save."
            yield fault("Saves", f"{path} is damaged.", fix)
        if error := reading.error:
            cause = (
                f"{error.filename} cannot be read ({error.strerror}), though it may be undamaged."
            )
            machine = "the Pi" if model() else "the computer"
            fix = f"restart {machine}. If that does not help, copy the folder and replace its disk."
            if isinstance(error, PermissionError):
                fix = _allow_reading(error.filename, "a+r")
            yield fault("Saves", cause, fix)
        if reading.newer:
            cause = f"{reading.newer} is from a newer ladderlight, so {unsaved} not being saved."
            upgrade = f"upgrade with {INSTALL}" if model() else "upgrade ladderlight"
            yield fault("Saves", cause, f"{upgrade}, or move the file away.")
    if os.path.isdir(folder) and (set_aside := sorted(folder.glob("*.damaged-*"))):
        cause = f"damaged saves were set aside earlier: {', '.join(p.name for p in set_aside[:3])}."
        yield advice("Saves", cause, "delete them. If more come, replace the SD card.")


def check_overlay() -> Iterator[Finding]:
    """Check that a read-only overlay that was asked for has engaged, and has no swap under it."""
    if _is_under_overlay(Path("/")):
        if read_or_empty("/proc/swaps").splitlines()[1:]:
            cause = "swap is on while the system is read-only, which wastes memory."
            yield advice("Overlay", cause, f"turn it off. {_MANUAL}")
    elif "overlayroot=tmpfs" in read_or_empty("/proc/cmdline"):
        cause = (
            "the system was set to read-only but is still writable, so pulling the plug can harm "
            "it."
        )
        fix = (
            # Bookworm's overlayroot needs busybox's grep, but does not ask for it.
            "run `sudo apt-get install overlayroot busybox && sudo update-initramfs -u -k all`, "
            "see that config.txt has auto_initramfs=1, and reboot."
        )
        yield fault("Overlay", cause, fix)


def check_power() -> Finding:
    """Check that the supply has held its voltage."""
    match _has_had_under_voltage():
        case None:
            return advice("Power", "cannot tell whether the Pi has been short of power.")
        case False:
            return ok("Power", "the Pi has had enough power")
        case True:
            fix = (
                "use a 5 V 4 A supply with short, thick wires, and feed the LEDs from it, not "
                "through the Pi; or lower [leds] max_milliamps. A reboot clears this warning."
            )
            return fault(
                "Power",
                "the Pi has been short of power (under-voltage), which can corrupt the SD card.",
                fix,
            )


def check_service(settings: Settings) -> Iterator[Finding]:
    """Check that the systemd service is installed and running, and can reach what it needs."""
    service = service_properties()
    if service.get("LoadState") != "loaded":
        cause = "it is not installed, so the game does not start when the Pi is switched on."
        yield advice("Service", cause, f"run {INSTALL}.")
        return
    yield _check_service_state(service)
    yield from _check_service_user(service["User"] or "root", settings)
    if settings.path not in (None, places.service_settings()):
        yield advice("Service", f"it reads {places.service_settings()}, not {settings.path}.")


def _check_service_state(service: dict[str, str]) -> Finding:
    if service["ActiveState"] == "failed" or service["SubState"] == "auto-restart":
        fix = "fix the faults above. `journalctl -b -u ladderlight` shows why it stopped."
        return fault("Service", "the game has crashed.", fix)
    if service["UnitFileState"] != "enabled":
        fix = "run `sudo systemctl enable --now ladderlight`."
        return advice("Service", "the game does not start when the Pi is switched on.", fix)
    if service["ActiveState"] == "inactive":
        return advice("Service", "the game is stopped.", "run `sudo systemctl start ladderlight`.")
    return ok("Service", "the game is running, and starts when the Pi is switched on")


def _check_service_user(name: str, settings: Settings) -> Iterator[Finding]:
    import grp  # Windows lacks these two
    import pwd

    try:
        user = pwd.getpwnam(name)
    except KeyError:
        yield fault("Service", f"its user, {name}, is missing.", f"run {INSTALL} again.")
        return
    gids = os.getgrouplist(name, user.pw_gid)
    groups = {group.gr_name for group in grp.getgrall() if group.gr_gid in gids}
    if missing := ",".join(group for group in _GROUPS if group not in groups):
        fix = f"run `sudo usermod -aG {missing} {name}`, and restart the service."
        yield fault("Service", f"its user is not in the groups {missing}.", fix)
    saves = places.SERVICE_STATE
    if not os.path.isdir(saves) or saves.stat().st_uid != user.pw_uid:
        fix = f"run `sudo mkdir -p {saves} && sudo chown -R {name}: {saves}`, and restart it."
        yield fault("Service", f"it cannot save in {saves}.", fix)
    for path in _files_of(settings):
        if not _is_readable(path, user.pw_uid, gids):
            home = places.service_settings().parent
            fix = f"keep it in {home}, and run `sudo chmod -R a+rX {home}`."
            yield fault("Service", f"it cannot read {path}.", fix)


def _files_of(settings: Settings) -> list[Path]:
    if settings.path != places.service_settings():
        return []
    paths = (settings.path, Path(settings.preferences.board), settings.preferences.recordings)
    return [
        path.resolve() for path in paths if path and path.is_absolute() and os.path.exists(path)
    ]


def _is_readable(path: Path, uid: int, gids: list[int]) -> bool:
    def allows(place: Path, right: int) -> bool:
        about = place.stat()
        shift = 6 if about.st_uid == uid else 3 if about.st_gid in gids else 0
        return bool(about.st_mode >> shift & right)

    can_reach = all(allows(folder, stat.S_IXOTH) for folder in path.parents)
    return can_reach and allows(path, stat.S_IROTH) and not any(map(path.is_relative_to, _HIDDEN))


def _has_had_under_voltage() -> bool | None:
    """Whether the voltage has dipped, or None if nothing tells.

    The kernel's sensor is the second choice, since it forgets in seconds.
    """
    with contextlib.suppress(ValueError):
        return bool(
            int(_stdout_of("vcgencmd", "get_throttled").partition("=")[2], 16) & _UNDER_VOLTAGE
        )
    for name in SENSORS.glob("*/name"):
        with contextlib.suppress(OSError):
            if name.read_text().strip() == "rpi_volt":
                return name.with_name("in0_lcrit_alarm").read_text().strip() == "1"
    return None


def service_properties() -> dict[str, str]:
    """Return what systemd says of the service, or nothing if it does not answer."""
    keys = "--property=LoadState,ActiveState,SubState,UnitFileState,User"
    lines = _stdout_of("systemctl", "show", keys, "ladderlight.service").splitlines()
    return {key: value for key, _, value in (line.partition("=") for line in lines)}


def _is_under_overlay(path: Path) -> bool:
    """Whether the read-only overlay keeps what is written there in memory alone."""
    source = _stdout_of(
        "findmnt", "--noheadings", "--output=SOURCE,FSTYPE", "--target", os.fspath(path)
    )
    name, _, kind = source.strip().rpartition("\n")[2].partition(" ")
    return kind.strip() == "overlay" and name.startswith(("overlayroot", "/media/root-ro"))


def _stdout_of(*command: str) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True, timeout=20).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""
