"""Gives a VM that is off the system that release 1.0 left on a card.

Its own `card`, installer and last step are run, but on the host: emulated, they take very long.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from ..virtual_pi import VirtualPi
from . import disks
from .card_vm import CardVm
from .packages import PROJECT, run

COMMIT = "f651e1e"
_ONLY_IT_NEEDS = ["font-roboto"]  # the VM's shelf has what today's version needs
_FINISH = (
    "from ladderlight.card import install, layout; card = install.CONFIG.parent;"
    " install._withdraw_request(card); install.Log(card / layout.LOG).say(layout.DONE)"
)
_INSTALL = f"""\
{disks.OPEN_THE_SHELF.replace("sudo ", "")}
cp "$VIRTUAL_PI"/only-1.0/* /srv/wheels
python3 -m zipfile --extract /boot/firmware/ladderlight/install/project.zip /tmp/project
bash /tmp/project/systemd/install.sh
PYTHONPATH=/tmp/project/firmware python3 -c '{_FINISH}'
rm -r /tmp/project /srv/wheels /srv/packages /etc/pip.conf
"""
# In a namespace of its own, so that the mounts end with it.
_ENTER = """\
mount --mkdir -o loop "$1/root.img" "$1/root"
mount -t proc proc "$1/root/proc"
mount --bind "$2" "$1/pi/boot/firmware"
mount --mkdir --rbind "$1/pi" "$1/root$1/pi"
chroot "$1/root" env -i PATH=/usr/sbin:/usr/bin LC_ALL=C.UTF-8 SYSTEMD_OFFLINE=1 \
    VIRTUAL_PI="$1/pi" LD_PRELOAD="$1/pi/shim.so" bash -ec "$3" >"$1/log" 2>&1 || ! tail "$1/log"
"""


def install(vm: CardVm, settings: str) -> None:
    """The settings may name the folder `voice`, which holds one clip."""
    with tempfile.TemporaryDirectory() as name, vm.card.in_a_laptop() as card:
        scratch = Path(name)
        run("git", "-C", PROJECT, "archive", "--output", scratch / "old.tar", COMMIT)
        run("tar", "--extract", "--file", scratch / "old.tar", "--directory", scratch)
        (scratch / "voice").mkdir()
        shutil.copy(scratch / "firmware/ladderlight/audio/voice/duck-turn.wav", scratch / "voice")
        (scratch / "settings.toml").write_text(settings)
        path = ":".join(str(scratch / folder) for folder in ("firmware", "simulator", "hw"))
        run("env", f"PYTHONPATH={path}", Path(sys.executable).with_name("ladderlight"), "card",
            card, "--config", scratch / "settings.toml")  # fmt: skip
        run("qemu-img", "convert", "-O", "raw", vm.root_disk, scratch / "root.img")
        (scratch / "pi").mkdir()
        run(sys.executable, "-m", "pip", "download", "--quiet", "--no-deps",
            "--dest", scratch / "pi/only-1.0", *_ONLY_IT_NEEDS)  # fmt: skip
        with VirtualPi(scratch / "pi", "zero2"):
            run("unshare", "--mount", "sh", "-ec", _ENTER, "sh", scratch, card, _INSTALL)
        run("qemu-img", "convert", "-O", "qcow2", scratch / "root.img", vm.root_disk)
