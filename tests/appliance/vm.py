"""A Debian machine under qemu, with no network. `bench.py` answers for it on a serial port.

Its one processor is emulated, never KVM's: that works anywhere, and is far slower than the host.
"""

import json
import socket
import subprocess
from pathlib import Path

from . import disks

_PATIENCE = 3600  # seconds: under emulation, the installer takes many minutes
# With addresses that stay the same, qemu translates a program once and not at each run.
_QUICKER = "quiet norandmaps mitigations=off init_on_alloc=0 audit=0 tsc=reliable cryptomgr.notests"
# On a busy host, an emulated start takes longer than systemd waits.
_PATIENT = "systemd.default_device_timeout_sec=900 systemd.default_timeout_start_sec=900"
_UNNEEDED = (
    "getty.target", "e2scrub_reap.service", "dev-hugepages.mount",
    "dev-mqueue.mount", "sys-kernel-debug.mount", "sys-kernel-tracing.mount",
    "sys-kernel-config.mount", "sys-fs-fuse-connections.mount", "systemd-pstore.service",
    "modprobe@.service", "systemd-binfmt.service", "ldconfig.service", "kmod-static-nodes.service",
    "systemd-journal-catalog-update.service", "systemd-udev-load-credentials.service",
)  # fmt: skip
_DISKS = {
    "root": ("qcow2", "nvme,serial=root"),  # the only one: several are numbered by chance
    "checkout": ("raw", "virtio-blk"),
    "stick": ("qcow2", "virtio-blk"),
}
_MOST_MEMORY = 3 * 2**30  # for qemu itself, with the guest's


class Vm:
    def __init__(self, system: Path, folder: Path) -> None:
        self._system, self._folder = system, folder
        self._qemu: subprocess.Popen[bytes] | None = None
        image = ["qemu-img", "create", "-q", "-f", "qcow2"]
        if not (folder / "root").exists():
            backing = ["-F", "raw", "-b", system / "root.img"]
            subprocess.run([*image, *backing, folder / "root"], check=True)
            subprocess.run([*image, folder / "stick", "64M"], check=True)
        (folder / "checkout").unlink(missing_ok=True)
        disks.checkout_disk(folder / "checkout")

    def boot(self, kernel_options: str = "") -> None:
        self._serial, theirs = socket.socketpair()
        self._serial.settimeout(_PATIENCE)
        with theirs:
            command = self._command(theirs.fileno(), kernel_options)
            self._qemu = subprocess.Popen(command, pass_fds=[theirs.fileno()])
        self._answers = self._serial.makefile()
        self._answer()

    def pull_plug(self) -> None:
        """All that the guest has not sent to its disk is lost."""
        if self._qemu:
            self._qemu.kill()
            self.wait_until_off()

    def wait_until_off(self) -> int:
        status = self._qemu.wait(120)
        self._answers.close()
        self._serial.close()
        self._qemu = None
        return status

    def ask(self, action: str, *arguments: object):
        """Call a method of `bench.Bench`."""
        self._serial.sendall(json.dumps([action, arguments]).encode() + b"\n")
        return self._answer()

    def run(self, command: str, *, status: int = 0) -> str:
        """The output of a shell command that the ordinary user types."""
        actual, output = self.ask("run", command)
        assert actual == status, f"`{command}` ended with {actual}:\n{output}"
        return output.strip()

    def _answer(self):
        line = self._answers.readline()
        assert line, f"the VM stopped:\n{(self._folder / 'console').read_text()[-3000:]}"
        error, value = json.loads(line)
        assert not error, error
        return value

    def _command(self, serial: int, kernel_options: str) -> list[str]:
        masks = " ".join(f"systemd.mask={unit}" for unit in _UNNEEDED)
        options = f"{_QUICKER} {_PATIENT} {masks} {kernel_options}"
        drives = []
        for name, (kind, device) in _DISKS.items():
            # "unsafe" spares the host's disk. The guest's own cache is lost in a cut all the same.
            drive = f"id={name},file={self._folder / name},format={kind},if=none,cache=unsafe"
            drives += ["-drive", drive, "-device", f"{device},drive={name}"]
        return [
            "prlimit", f"--data={_MOST_MEMORY}",
            "qemu-system-x86_64", "-nodefaults", "-no-reboot", "-display", "none", "-m", "512",
            "-accel", "tcg", "-cpu", "Nehalem",  # the oldest that runs PyPI's lgpio
            "-kernel", f"{self._system}/kernel", *drives,
            # No `ro`, as on a Pi: with it, Trixie cannot make the overlay writable.
            "-append", f"root=/dev/nvme0n1 rootwait panic=-1 console=ttyS0 {options}",
            "-serial", f"file:{self._folder}/console",
            "-chardev", f"socket,id=bench,fd={serial}", "-serial", "chardev:bench",
        ]  # fmt: skip
