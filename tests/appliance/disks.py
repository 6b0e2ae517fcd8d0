"""Builds the VM's disks: a system like Raspberry Pi OS Lite before its first start."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from . import packages
from .packages import PROJECT, run

CHECKOUT = "/srv/ladderlight"  # the project, in the VM
PYTHONS = {"bookworm": "3.11", "trixie": "3.13"}

# From debootstrap's base, pi-gen's stages 0 to 2, and what those packages depend on.
_OF_LITE = """systemd-sysv udev dbus kmod procps e2fsprogs cron logrotate whiptail zstd sudo gcc
    libc6-dev dosfstools man-db systemd-timesyncd python3-venv python3-gpiozero python3-spidev
    python3-smbus2 polkitd alsa-utils"""
_OF_ONE_LITE = {"bookworm": "fake-hwclock dphys-swapfile", "trixie": "cloud-init"}
_KERNEL = "linux-image-cloud-amd64"
# Not installed. An install from a checkout, by this version or by 1.0, finds them on a shelf.
_SHELVED = "espeak-ng overlayroot busybox"

_BEFORE_PACKAGES = {
    **packages.QUICK_DPKG,
    "etc/initramfs-tools/conf.d/small": "MODULES=list\nCOMPRESS=zstd\nRESUME=none\n",
    "usr/share/initramfs-tools/modules.d/disks": "virtio_pci\nvirtio_blk\next4\n",
}
_ON_THE_VIRTUAL_PI = """\
[Unit]
After=bench.service
[Service]
Environment=VIRTUAL_PI=/run/pi LD_PRELOAD=/run/pi/shim.so
ReadWritePaths=/run/pi
"""
_FILES = {
    "etc/hostname": "raspberrypi\n",
    "etc/hosts": "127.0.0.1 localhost\n127.0.1.1 raspberrypi\n",
    "etc/fstab": f"""\
/dev/nvme0n1 / ext4 defaults,noatime 0 1
LABEL=bootfs /boot/firmware vfat defaults 0 2
/dev/vda {CHECKOUT} ext4 ro 0 0
""",
    "etc/dphys-swapfile": "CONF_SWAPSIZE=16\n",
    "etc/wpa_supplicant/wpa_supplicant.conf": "",
    "etc/sudoers.d/parent": "parent ALL=(ALL) NOPASSWD: ALL\n",
    "etc/sudoers.d/quiet": "Defaults !pam_session\n",
    # The seed is where Raspberry Pi OS has it. There is no interface to set up.
    "etc/cloud/cloud.cfg.d/99_card.cfg": """\
datasource_list: [NoCloud, None]
datasource: {NoCloud: {seedfrom: "file:///boot/firmware"}}
network: {config: disabled}
ssh_genkeytypes: []
""",
    # As userconf-pi behaves: it takes a user from a file, or asks for ever with debconf locked.
    "usr/lib/userconf-pi/userconf-service": """\
if [ -f /boot/firmware/userconf.txt ]; then
    usermod --login "$(cut -d: -f1 /boot/firmware/userconf.txt)" pi
    rm /boot/firmware/userconf.txt
    systemctl --quiet disable userconfig
else
    flock /var/cache/debconf/config.dat sleep infinity
fi
""",
    "usr/lib/systemd/system/userconfig.service": """\
[Unit]
After=systemd-user-sessions.service
[Service]
Type=oneshot
ExecStart=sh -e /usr/lib/userconf-pi/userconf-service
Restart=on-failure
[Install]
WantedBy=multi-user.target
""",
    "etc/systemd/system/bench.service": f"""\
[Unit]
# It copies the mounts of /boot, with their flags.
After=ladderlight-noatime.service
[Service]
Type=notify
WorkingDirectory={CHECKOUT}
ExecStart=env PYTHONPATH=/srv/bench python3 -B -m tests.appliance.bench
TimeoutStartSec=infinity
[Install]
WantedBy=multi-user.target
""",
    # All that is added to the real units.
    "etc/systemd/system/ladderlight.service.d/bench.conf": _ON_THE_VIRTUAL_PI,
    "etc/systemd/system/ladderlight-install.service.d/bench.conf": _ON_THE_VIRTUAL_PI,
}
# Stands in for a network. Until it is run, apt and pip know only the internet, which is not there.
OPEN_THE_SHELF = f"""\
echo 'deb [trusted=yes] file:/{packages.SHELF} ./' | sudo tee /etc/apt/sources.list &&
printf '[global]\\nno-index = true\\nfind-links = /srv/wheels\\n' | sudo tee /etc/pip.conf"""


def fresh_system(cache: Path, suite: str) -> Path:
    """A folder with a kernel and root.img, built once for each version of the recipe."""
    recipe = (Path(__file__), Path(packages.__file__), packages.LIST)
    digest = hashlib.sha256(repr([*map(Path.read_bytes, recipe), _requirements()]).encode())
    system = cache / f"{suite}-{digest.hexdigest()[:8]}"
    if not system.exists():
        (cache / "debs").mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            root = Path(scratch) / "root"
            run("debootstrap", "--variant=minbase", f"--cache-dir={cache}/debs", suite, root)
            _furnish(root, suite)
            _pack(root, Path(scratch) / "system")
            (Path(scratch) / "system").rename(system)
    return system


def checkout_disk(image: Path) -> None:
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(listing, cwd=PROJECT, text=True).split("\0")
    with tempfile.TemporaryDirectory() as folder:
        for name in filter(lambda name: (PROJECT / name).is_file(), names):
            (Path(folder) / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PROJECT / name, Path(folder) / name)
        _format(image, Path(folder), "256M")


def pip_for(python: str, command: str, *words: str | Path) -> None:
    """Runs the host's pip for the wheels that suit the VM."""
    platforms = [f"--platform=manylinux_2_{minor}_x86_64" for minor in (17, 27, 28, 34)]
    run(sys.executable, "-m", "pip", command, "--quiet", "--disable-pip-version-check",
        "--python-version", python, *platforms, "--platform=manylinux2014_x86_64",
        "--only-binary=:all:", *words)  # fmt: skip


def _furnish(root: Path, suite: str) -> None:
    packages.write_files(root, _BEFORE_PACKAGES)
    _apt(root, "install", *f"{_OF_LITE} {_OF_ONE_LITE[suite]} {_KERNEL}".split())
    _add_lgpio(root)
    _apt(root, "clean")
    _apt(root, "install", "--download-only", *packages.from_debian(), *_SHELVED.split())
    sources = (root / "etc/apt/sources.list").read_text()
    packages.shelve_downloads(root)
    wheels = ["--dest", root / "srv/wheels"]
    pip_for(PYTHONS[suite], "download", *wheels, *_requirements())
    pip_for(PYTHONS[suite], "install", "--target", root / "srv/bench", "pillow")
    run(sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", *wheels,
        "--no-binary=:all:", "rpi-ws281x")  # fmt: skip
    packages.write_files(root, _FILES | {"etc/apt/sources.list": sources})
    (root / "boot/firmware").mkdir()
    # A power cut is a fair test only of a dpkg that flushes.
    run("sed", "-i", "/force-unsafe-io/d", root / "etc/dpkg/dpkg.cfg.d/quick")
    # Imager renames user 1000, who cannot log in until then. The bench has a user of its own.
    run("chroot", root, "useradd", "--create-home", "--uid", "1000", "pi")
    run("chroot", root, "useradd", "--create-home", "--uid", "2000", "parent")
    run("chroot", root, "systemctl", "enable", "bench.service", "userconfig.service")
    run("chroot", root, "systemd-machine-id-setup")


def _pack(root: Path, system: Path) -> None:
    system.mkdir()
    shutil.copy(next(root.glob("boot/vmlinuz-*")), system / "kernel")
    _format(system / "root.img", root, "3G")


def _requirements() -> list[str]:
    """What pip needs for a checkout, and has a wheel of."""
    pyproject = tomllib.loads((PROJECT / "pyproject.toml").read_text())
    project = pyproject["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["pi"]]
    to_build = [*pyproject["build-system"]["requires"], "setuptools", "wheel"]
    unbuilt = ("rpi-ws281x", "lgpio", "spidev")
    return [name for name in wanted + to_build if not name.startswith(unbuilt)]


def _add_lgpio(root: Path) -> None:
    """PyPI's lgpio stands in for Raspberry Pi's. Its wheel for Python 3.11 also loads in 3.13."""
    with tempfile.TemporaryDirectory() as scratch:
        library = Path(scratch) / packages.PYTHON_FOLDER
        pip_for("3.11", "install", "--no-compile", "--target", library, "lgpio==0.2.2.0")
        next(library.glob("_lgpio.*.so")).rename(library / "_lgpio.so")
        Path(scratch).chmod(0o755)
        packages.package_lgpio(Path(scratch), "0.2.2.0", root)
    run("chroot", root, "dpkg", "--install", "/var/cache/apt/archives/python3-lgpio.deb")


def _apt(root: Path, *words: str) -> None:
    quietly = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "--no-install-recommends"]
    run("chroot", root, *quietly, *words)


def _format(image: Path, contents: Path, size: str) -> None:
    image.touch()
    at_once = "lazy_itable_init=0,lazy_journal_init=0"  # or the guest writes them as it plays
    run("mke2fs", "-q", "-t", "ext4", "-E", at_once, "-d", contents, image, size)
