"""Finds the speaker among ALSA's devices, and streams to it through `aplay`."""

import contextlib
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from ..audio.samples import RATE, SAMPLE_BYTES
from ..errors import MachineError
from .system import read_or_empty

CARDS = Path("/proc/asound")
CONFIG_FILES = ("~/.asoundrc", "/etc/asound.conf")
CHUNK_SECONDS = 0.04  # written at a time: shorter chunks cost more CPU, longer ones more lag
CHUNK_BYTES = round(CHUNK_SECONDS * RATE) * SAMPLE_BYTES
STUCK_AFTER = 3.0

_PERIOD, _BUFFER = 0.02, 0.1  # ALSA's; the buffer is the most that sound lags behind the lights
_BYTES_A_SECOND = RATE * SAMPLE_BYTES
_CHECK = "Check that the speaker is plugged in, and that this user is in the group `audio`."
_INSTALL = "Run `sudo apt install alsa-utils`."
_CARD = re.compile(r"^ *(\d+) \[(\S+) *\]: (.*?) - (.*)$", re.MULTILINE)
_PLAYBACK = re.compile(r"^(\d+)-(\d+): .*: playback \d+", re.MULTILINE)
_OWNER = re.compile(r"^owner_pid *: (\d+)$", re.MULTILINE)
_ON_BOARD = re.compile(r"hdmi|bcm2835|loopback|dummy", re.IGNORECASE)
_SETS_DEFAULT = re.compile(r"^\s*(pcm\.!?default|defaults\.pcm\.!?card)\b", re.MULTILINE)
_UNREADABLE = re.compile(r"\(config_file_open\) (.*) may be old or corrupted")

# One slip in a configuration file makes ALSA refuse every device. This stands in for all its files.
BARE_CONFIG = """pcm.plughw {
    @args [ CARD DEV ] @args.CARD.type string @args.DEV.type integer
    type plug slave.pcm { type hw card $CARD device $DEV }
}
ctl.hw { @args [ CARD ] @args.CARD.type string type hw card $CARD }"""


class Busy(MachineError):
    """The device is in use, perhaps by the game itself."""


class SoundCard(NamedTuple):
    """Where sound can go: ALSA's name for the device, and a name for people."""

    device: str
    name: str
    config_file: str | None = None  # the owner's file that chose it
    is_bare: bool = False  # opened with `BARE_CONFIG`


DEFAULT = SoundCard("default", "the system's default speaker")


def cards_to_try() -> list[SoundCard]:
    """List the owner's own default, USB cards, I2S cards and ALSA's default, the best first.

    A card that can be opened in two ways is listed twice, under one name.
    """
    configs = {file: read_or_empty(os.path.expanduser(file)) for file in CONFIG_FILES}
    added = _added_cards()
    if any(configs.values()):
        added = [way for card in added for way in (card, card._replace(is_bare=True))]
    for file, text in configs.items():
        if _SETS_DEFAULT.search(text):
            own = SoundCard(DEFAULT.device, f"{DEFAULT.name}, as set in {file}", file)
            return [own, own._replace(device="plug:default"), *added]  # plug converts our mono
    return [*added, DEFAULT]


def _added_cards() -> list[SoundCard]:
    playback = {
        int(card): int(pcm) for card, pcm in _PLAYBACK.findall(read_or_empty(CARDS / "pcm"))[::-1]
    }
    cards = sorted(
        _CARD.findall(read_or_empty(CARDS / "cards")), key=lambda card: "USB" not in card[2]
    )
    return [
        SoundCard(f"plughw:CARD={key},DEV={playback[int(number)]}", name)
        for number, key, driver, name in cards
        if int(number) in playback and not _ON_BOARD.search(f"{key} {driver}")
    ]


def usb_card_in_use(card: SoundCard, player: int) -> str | None:
    """Return ALSA's key for the USB card that the process `player` plays on, if it is one.

    A default device may lead anywhere, so the kernel is asked which card that process has open.
    """
    for number, key, driver, _ in _CARD.findall(read_or_empty(CARDS / "cards")):
        streams = map(read_or_empty, CARDS.glob(f"card{number}/pcm*p/sub*/status"))
        is_open = any(str(player) in _OWNER.findall(status) for status in streams)
        if "USB" in driver and (is_open or card.device.startswith(f"plughw:CARD={key},")):
            return str(key)
    return None


@contextlib.contextmanager
def alsa_environment(*, is_bare: bool) -> Iterator[tuple[dict[str, str], list[int]]]:
    """Yield the environment for one of ALSA's programs, and the descriptors that it inherits."""
    environment, files = os.environ | {"LC_ALL": "C"}, []
    try:
        if is_bare and sys.platform == "linux":
            files.append(config := os.memfd_create("alsa.conf"))
            os.write(config, BARE_CONFIG.encode())
            environment["ALSA_CONFIG_PATH"] = f"/proc/self/fd/{config}"
        yield environment, files
    finally:
        for file in files:
            os.close(file)


class Stream:
    """One run of `aplay`. It ends with its input, so it cannot outlive a daemon that is killed."""

    def __init__(self, card: SoundCard) -> None:
        self._written, self._played_out_at = 0, 0.0
        reader, self._pipe = os.pipe()
        try:
            self._aplay = _start_aplay(card, reader)
        except MachineError:
            os.close(self._pipe)
            raise
        finally:
            os.close(reader)

    @property
    def pid(self) -> int:
        return self._aplay.pid

    @property
    def is_playing(self) -> bool:
        """Whether the card has taken more than its buffer could hold."""
        return self._written > 2 * _BUFFER * _BYTES_A_SECOND

    def wait_for_room(self, give_up: Callable[[], bool] = lambda: False) -> None:
        """Wait until little sound is queued, since it cannot be taken back. Raises `MachineError`.

        This goes by the clock, for a device that takes all it is given, and by the pipe, for one
        that is slower than the clock.
        """
        time.sleep(max(self._played_out_at - (_BUFFER - CHUNK_SECONDS) - time.monotonic(), 0))
        while self._unread() > CHUNK_BYTES:
            if self._aplay.poll() is not None:
                raise self._exit_fault()
            if give_up():
                return
            if time.monotonic() > self._played_out_at + STUCK_AFTER:
                raise MachineError(f"it has stopped taking sound. {_CHECK}")
            time.sleep(_PERIOD / 2)

    def write(self, samples: bytes) -> None:
        """Queue samples. Raise `MachineError` if aplay has ended."""
        try:
            os.write(self._pipe, samples)
        except BrokenPipeError:
            raise self._exit_fault() from None
        self._written += len(samples)
        starts_at = max(self._played_out_at, time.monotonic())
        self._played_out_at = starts_at + len(samples) / _BYTES_A_SECOND

    def close(self) -> None:
        os.close(self._pipe)
        self._stop_aplay()

    def _stop_aplay(self) -> bytes:
        """Let aplay finish, or else kill it. Return its standard error."""
        for _ in range(2):
            with contextlib.suppress(subprocess.TimeoutExpired):
                return self._aplay.communicate(timeout=0.5)[1]
            self._aplay.kill()
        return b""

    def _unread(self) -> int:
        import fcntl  # Windows lacks these two
        import termios

        return int.from_bytes(fcntl.ioctl(self._pipe, termios.FIONREAD, bytes(4)), sys.byteorder)

    def _exit_fault(self) -> MachineError:
        errors = self._stop_aplay().decode(errors="replace").strip()
        if unreadable := _UNREADABLE.search(errors):
            return MachineError(
                f"ALSA cannot read {unreadable[1]}. Correct that file, or delete it."
            )
        cause = re.sub(r"^aplay: \w+:\d+: ", "", errors.splitlines()[-1]) if errors else ""
        if cause.endswith("busy"):
            return Busy(f"{cause}. Stop the other program that plays sound.")
        return MachineError(f"{cause or 'aplay ended'}. {_CHECK}")


def _start_aplay(card: SoundCard, reader: int) -> "subprocess.Popen[bytes]":
    command = [
        "aplay", "--quiet", f"--device={card.device}", "--file-type=raw", "--format=S16_LE",
        "--channels=1", f"--rate={RATE}", f"--period-time={_PERIOD * 1e6:.0f}",
        f"--buffer-time={_BUFFER * 1e6:.0f}", f"--start-delay={CHUNK_SECONDS * 1e6:.0f}",
    ]  # fmt: skip
    try:
        with alsa_environment(is_bare=card.is_bare) as (environment, files):
            return subprocess.Popen(
                command,
                stdin=reader,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                env=environment,
                pass_fds=files,
                start_new_session=True,  # Ctrl-C is for the daemon, which then closes this
            )
    except OSError as error:
        raise MachineError(f"aplay cannot run ({error.strerror}). {_INSTALL}") from None
