"""The VM with a FAT boot partition, started as a Pi's firmware and initramfs would start it."""

import contextlib
import os
import re
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pytest

from . import disks, imager, packages
from .packages import run
from .vm import Vm

INITRAMFS = "initramfs8"  # on the card, where a Pi's firmware looks for it


class Card:
    """The boot partition. It shows only what the guest has sent to its disk."""

    def __init__(self, image: Path) -> None:
        self.image = image

    def format(self, files: dict[str, str]) -> None:
        run("mkfs.vfat", "-F", "32", "-n", "bootfs", "-C", self.image, str(512 * 1024))
        with self.in_a_laptop() as folder:
            packages.write_files(folder, files)

    def read(self, name: str) -> str:
        """A file's text, which is empty if there is no such file."""
        command = ["mtype", "-i", self.image, f"::{name}"]
        return subprocess.run(command, capture_output=True).stdout.decode(errors="replace")

    def copy_out(self, name: str, folder: Path) -> None:
        self._mtools("mcopy", "-n", f"::{name}", folder)

    @contextlib.contextmanager
    def in_a_laptop(self) -> Iterator[Path]:
        """Its files as a folder, whose changes are written back. The VM must be off."""
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            self._mtools("mcopy", "-s", "::", folder)
            for name in [path.name for path in folder.iterdir()]:
                self._mtools("mdeltree" if (folder / name).is_dir() else "mdel", f"::{name}")
            try:
                yield folder
            finally:
                self._mtools("mcopy", "-s", *folder.iterdir(), "::")

    def _mtools(self, tool: str, *words: str | Path) -> None:
        run(tool, "-i", self.image, *words)


class _StoppedError(Exception):
    pass


class CardVm(Vm):
    """Takes its kernel's line from the card at each start, and starts again after a reboot."""

    def __init__(self, suite: str, system: Path, folder: Path) -> None:
        super().__init__(system, folder)
        self.suite, self.root_disk = suite, folder / "root"
        self.card = Card(folder / "card")
        self.restarts = 0

    def plug_in(self) -> None:
        """Returns at the first start that gets as far as the bench."""
        line = self.card.read("cmdline.txt").partition("\n")[0]
        if "systemd.run=/boot/firstrun.sh" in line:
            self._move_first_run()
        if imager.FIRST_INIT in line:  # it takes itself off the line, and reboots
            with self.card.in_a_laptop() as folder:
                _edit(folder / "cmdline.txt", f"{imager.FIRST_INIT}| quiet", "")
            return self.plug_in()
        try:
            self.boot(line)
        except _StoppedError:
            self.follow_reboot()

    def follow_reboot(self) -> None:
        """Waits until the guest has stopped, which must be for a reboot, and starts it again."""
        self.wait_until_off()
        console = (self._folder / "console").read_text(errors="replace")
        assert "reboot: Restarting system" in console, f"the VM stopped:\n{console[-3000:]}"
        self.restarts += 1
        assert self.restarts < 10, f"the VM restarts without end:\n{console[-3000:]}"
        self.plug_in()

    def _move_first_run(self) -> None:
        """What `imager_fixup`, in Bookworm's initramfs, does for the start after this one."""
        ending = (
            "rm -f /boot/firmware/firstrun.sh\n"
            "sed -i -E 's/ systemd[.][^ ]*//g' /boot/firmware/cmdline.txt\n"
            "exit 0\n"
        )
        with self.card.in_a_laptop() as folder:
            _edit(folder / "cmdline.txt", "/boot/", "/boot/firmware/")
            script = (folder / "firstrun.sh").read_text()
            kept = re.split(r"(?m)^.*rm.*firstrun\.sh$", script)[0]
            (folder / "firstrun.sh").write_text(kept + ending)

    def _answer(self):
        if not self._serial.recv(1, socket.MSG_PEEK):
            raise _StoppedError
        return super()._answer()

    def _command(self, serial: int, kernel_options: str) -> list[str]:
        drive = f"id=card,file={self.card.image},format=raw,if=none,cache=unsafe"
        card = ["-drive", drive, "-device", "virtio-blk,drive=card"]
        if "overlayroot" in kernel_options:  # without one, this kernel needs no initramfs
            self.card.copy_out(INITRAMFS, self._folder)
            card += ["-initrd", f"{self._folder}/{INITRAMFS}"]
        return [*super()._command(serial, kernel_options), *card]


@contextlib.contextmanager
def new_vm(suite: str, story: str, scratch: Path) -> Iterator[CardVm]:
    """A VM that is off and has no card yet, unless APPLIANCE_DISKS has kept this story's disks."""
    tools = ("debootstrap", "qemu-system-x86_64", "qemu-img", "mke2fs", "mkfs.vfat", "mcopy")
    if os.geteuid() or not all(map(shutil.which, tools)):
        pytest.exit(f"This needs root, and {', '.join(tools)}.", 1)
    cache = Path(os.environ.get("APPLIANCE_CACHE", disks.PROJECT / "build/appliance"))
    folder = Path(os.environ.get("APPLIANCE_DISKS", scratch)) / f"{story}-{suite}"
    folder.mkdir(parents=True, exist_ok=True)
    vm = CardVm(suite, disks.fresh_system(cache, suite), folder)
    try:
        if vm.card.image.exists():
            vm.plug_in()
        yield vm
    finally:
        vm.pull_plug()
        print(vm.card.read("ladderlight/install-log.txt"))
        shutil.rmtree(scratch)


def _edit(file: Path, pattern: str, replacement: str) -> None:
    file.write_text(re.sub(pattern, replacement, file.read_text()))
