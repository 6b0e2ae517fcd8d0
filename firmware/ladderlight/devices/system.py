"""What the kernel says about this machine, and how to switch it off.

The installer imports this before anything is installed, so it needs the standard library alone.
"""

from pathlib import Path

from ..errors import MachineError

SPI_BUFFER = 65536  # the bytes that the installer asks the kernel for
_POWER_OFF_SECONDS = 10


def model() -> str | None:
    """Return a name such as "Raspberry Pi 4 Model B Rev 1.4", or None on any other machine."""
    name = read_or_empty("/proc/device-tree/model").strip().rstrip("\0")
    return name if name.startswith("Raspberry Pi") else None


def require_pi() -> str:
    """Return the model's name, or raise `MachineError` if this is no Pi."""
    if not (name := model()):
        raise MachineError(
            "this machine is not a Raspberry Pi. To play here, run `ladderlight-sim`."
        )
    return name


def spi_buffer_size() -> int | None:
    """Return the most bytes of one SPI transfer, or None until the spidev module has loaded."""
    size = read_or_empty("/sys/module/spidev/parameters/bufsiz").strip()
    return int(size) if size.isdecimal() else None


def missing_library(name: str | None) -> MachineError:
    """Return the error for a hardware library that is not installed."""
    return MachineError(
        f"the library {name} is not installed. In the folder that holds pyproject.toml, run `sudo "
        "bash systemd/install.sh`."
    )


def power_off() -> None:
    """Ask systemd to shut the machine down. Raise `MachineError` if it refuses."""
    import subprocess  # slow to load, and the first light does not need it

    command = ["systemctl", "poweroff"]
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=_POWER_OFF_SECONDS)
        refusal = (done.stderr.strip() or "systemctl failed") if done.returncode else None
    except (OSError, subprocess.TimeoutExpired) as error:
        refusal = str(error)
    if refusal:
        raise MachineError(
            f"cannot power off: {refusal}. To allow it, run `sudo bash systemd/install.sh`."
        )


def read_or_empty(path: str | Path) -> str:
    """Return the text of a system file, or "" if it cannot be read."""
    try:
        return Path(path).read_text(errors="replace")
    except OSError:
        return ""
