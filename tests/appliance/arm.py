"""A card's installer, its wheels and a game, with Debian's own ARM programs under qemu-user.

`make test-arm` runs this; its name keeps it from a plain `pytest`. No systemd runs here: the
service is enabled, and the test starts the daemon in its place.
"""

import json
import os
import pickle
import shlex
import shutil
import subprocess
from functools import cache, partial
from pathlib import Path

import pytest

from ladderlight.audio.clips import VOICE
from ladderlight.card import layout

from .. import daemon as table
from ..card.images import write_image
from ..virtual_pi import VirtualPi
from .arm_root import BINFMT, EMULATORS, ArmRoot, fresh_root
from .packages import PROJECT, run

PYTHON = "/opt/ladderlight/current/bin/python"
SYSTEMS = ("bookworm-arm64", "trixie-arm64", "trixie-armhf")
LGPIO = "\nPackage: python3-lgpio\nStatus: install ok installed\nVersion: 0.2\nArchitecture: all\n"


class ArmPi(VirtualPi):
    """Its wires are read by the host, and its programs run in the root, as the service's user."""

    def __init__(self, arm, folder, model):
        self._arm = arm
        folder.mkdir()
        compiler = folder.with_suffix(".cc")
        compiler.write_text(f'#!/bin/sh\nexec {shlex.join(arm.command())} cc "$@"\n')
        compiler.chmod(0o755)
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("CC", str(compiler))
            super().__init__(folder, model)
        (folder / "boot/firmware/cmdline.txt").write_text("console=tty1 rootwait\n")
        run("chmod", "-R", "a+rwX", folder)

    @property
    def variables(self):
        return [f"{name}={value}" for name, value in self.environment.items()]

    def start(self, command, env=None):
        # The host's own programs, on the way in, cannot load an ARM library.
        inside = [*self._arm.command("ladderlight"), *self.variables, *command]
        super().start(inside, {**(env or {}), "LD_PRELOAD": ""})


@pytest.fixture(scope="module", params=SYSTEMS)
def arm(request, tmp_path_factory):
    """A root in which a card's installer has run."""
    release, architecture = request.param.split("-")
    if os.geteuid() or not (BINFMT / f"{EMULATORS[architecture]}.conf").exists():
        pytest.exit("This needs root, and Debian's qemu-user-static.", 1)
    roots = Path(os.environ.get("APPLIANCE_CACHE", PROJECT / "build/appliance"))
    root, shared = tmp_path_factory.mktemp("root"), tmp_path_factory.mktemp("shared")
    run("cp", "--archive", "--no-target-directory", fresh_root(roots, release, architecture), root)
    with (root / "var/lib/dpkg/status").open("a") as status:
        status.write(LGPIO)  # the root has it compiled, in place of Raspberry Pi OS's package
    shared.chmod(0o755)
    with ArmRoot(root, architecture, shared) as arm:
        install_from_a_card(arm)
        yield arm
    shutil.rmtree(root)


def install_from_a_card(arm):
    """Only a 32-bit system has a network, for the card has no wheels for it."""
    is_64_bit = arm.architecture == "arm64"
    card = write_image(arm.shared / "bootfs", "cloud-init", wifi=False)
    if not is_64_bit:
        (card / "kernel7.img").touch()
    run(table.COMMAND, "card", card, "--build", "strip")
    shutil.unpack_archive(card / layout.PROJECT, project := arm.shared / "project")
    installer = ["bash", project / "systemd/install.sh", f"--wheels={card / layout.WHEELS}"]
    network = ["unshare", "--net"] if is_64_bit else []
    with ArmPi(arm, arm.shared / "installer", "zero2") as pi:
        run(*network, *arm.command(), *pi.variables, "SYSTEMD_OFFLINE=1", *installer)


@pytest.fixture
def pi(request, arm, monkeypatch):
    monkeypatch.setattr(table, "PATIENCE", 180)
    with ArmPi(
        arm, arm.shared / f"{request.function.__name__}-{request.param}", request.param
    ) as pi:
        yield pi
        print(pi.log[-600:])


def output(arm, *words):
    return subprocess.check_output([*arm.command("ladderlight"), *words], text=True).strip()


@cache
def drawn_in(arm, view):
    """Debian's Pillow has another FreeType than the host's, and sets some letters differently."""
    script = """import pickle, sys
from ladderlight.show.screen.draw import draw
sys.stdout.buffer.write(draw(pickle.load(sys.stdin.buffer)).tobytes())"""
    command = [*arm.command("ladderlight"), PYTHON, "-c", script]
    return subprocess.check_output(command, input=pickle.dumps(view))


def test_the_programs_are_for_arm(arm):
    machine = output(arm, PYTHON, "-c", "import sys; print(sys.implementation._multiarch)")
    assert (
        machine == {"arm64": "aarch64-linux-gnu", "armhf": "arm-linux-gnueabihf"}[arm.architecture]
    )


def test_it_has_all_its_libraries_and_its_voice(arm):
    arm.run(PYTHON, "-m", "pip", "install", "--dry-run", "--no-index", "ladderlight")
    script = "from ladderlight.audio.clips import VOICE; print(len([*VOICE.rglob('*.wav')]))"
    assert int(output(arm, PYTHON, "-c", script)) == len([*VOICE.rglob("*.wav")]) > 0


def test_the_installer_sets_up_the_service_and_the_boot_files(arm):
    assert (
        arm.root / "etc/systemd/system/multi-user.target.wants/ladderlight.service"
    ).is_symlink()
    assert "core_freq_min=250" in (arm.shared / "installer/boot/firmware/config.txt").read_text()
    assert "spidev.bufsiz" in (arm.shared / "installer/boot/firmware/cmdline.txt").read_text()
    groups = set(output(arm, "id", "--groups", "--name", "ladderlight").split())
    assert groups == {"ladderlight", "spi", "i2c", "gpio", "audio"}


def test_the_odds_are_the_hosts(arm):
    """numpy's integers are narrower on a 32-bit processor."""
    words = ["odds", "--board", "short", "--json"]
    hosts = subprocess.check_output([table.COMMAND, *words], text=True)
    theirs = json.loads(output(arm, "ladderlight", *words))
    assert theirs == json.loads(hosts, parse_float=lambda text: pytest.approx(float(text)))


@pytest.mark.parametrize(
    ("pi", "driver"), [("zero2", "rpi_ws281x"), ("pi5", "spidev")], indirect=["pi"]
)
def test_a_game_is_played_to_the_win(arm, pi, driver, monkeypatch):
    monkeypatch.setattr(table, "pixels_of", partial(drawn_in, arm))
    daemon = table.Daemon(pi, "ladderlight")
    daemon.start_game("--board", "short", "--seed", 1, settings=f'leds.driver = "{driver}"')
    daemon.play_turn()
    daemon.until(daemon.shows_turn)
    while not daemon.game.is_over:
        daemon.until(lambda: daemon.lit_squares)
        daemon.play_turn()
    daemon.until(lambda: "and wins!" in pi.log)
    assert pi.stop(timeout=table.PATIENCE) == 0
    assert not daemon.lit
    assert driver != "spidev" or not any(frame.marginal_pulses for frame in pi.frames[::50])
    assert "Traceback" not in pi.log
