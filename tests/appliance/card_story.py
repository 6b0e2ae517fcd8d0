"""Four cards, each from Imager through `ladderlight card` to a game, with no network.

`make test-card` runs this, as story.py is run. Until the game runs, the bench only watches.
"""

import json
import random
import subprocess
import sys
import time
from itertools import groupby, pairwise
from pathlib import Path

import pytest

from ladderlight.card import layout
from ladderlight.rules.players import MOST_PLAYERS

from . import disks, imager, release_1_0
from .card_vm import new_vm
from .story import assert_one_spin_later, play_a_turn, resumed_game, service, status, wait_for

INSTALL_SECONDS = 3000
BRISK = '[game]\npace = "brisk"\n'
SAVES = "/var/lib/ladderlight"
# The steps of the install, and how many seconds into each the power is cut.
STEPS = {
    "Waiting for the Pi's own setup": 0,
    "Checking the system's packages": 0,
    "Adding the service's user": 0.03,
    "Making room for settings and saves": 0,
    "Making it safe to pull the plug": 0.1,
    "Installing the programs": 8,
    "Switching on the links to the LEDs (SPI) and the screen (I2C)": 0.1,
    "Starting the service": 0.2,
}


@pytest.fixture(scope="class", params=disks.PYTHONS)
def vm(request, tmp_path_factory):
    with new_vm(request.param, request.cls.__name__, tmp_path_factory.mktemp("vm")) as vm:
        yield vm


def prepare(vm, *flags):
    """Runs `ladderlight card`, and swaps the wheels for ARM for the same versions for the VM."""
    with vm.card.in_a_laptop() as folder:
        command = [Path(sys.executable).with_name("ladderlight"), "card", folder, *flags]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        python, wheels = disks.PYTHONS[vm.suite], folder / layout.WHEELS
        for_arm = list(wheels.glob(f"*-cp{python.replace('.', '')}-*aarch64.whl"))
        if pins := ["==".join(wheel.name.split("-")[:2]) for wheel in for_arm]:
            disks.pip_for(python, "download", "--no-deps", "--dest", wheels, *pins)
        for wheel in for_arm:
            wheel.unlink()


def log(vm):
    return vm.card.read(str(layout.LOG))


def follow_install(vm, earlier_installs=0):
    def has_ended():
        assert "FAILED" not in log(vm).rpartition("Switched on")[2]
        return log(vm).count(layout.DONE) > earlier_installs

    wait_for(has_ended, INSTALL_SECONDS)
    vm.follow_reboot()


def start_a_game(vm):
    for _ in range(MOST_PLAYERS + 1):
        vm.ask("press")
    return play_a_turn(vm)


def flashes(vm):
    """How many seconds each of the lamp's last three flashes lasted."""
    edges = [next(same) for _, same in groupby(vm.ask("lamp_levels"), lambda write: write[1])]
    return [end - start for (start, level), (end, _) in pairwise(edges) if level][-3:]


def damage_a_wheel(vm):
    with vm.card.in_a_laptop() as folder:
        wheel = next((folder / layout.WHEELS).glob("luma_oled-*.whl"))
        wheel.write_bytes(wheel.read_bytes()[:1000])


def sectors_written(vm):
    """The kernel's counts for the system, the boot partition and the stick."""
    counts = vm.run("sync; awk '{print $7}' /sys/block/{nvme0n1,vdc,vdb}/stat")
    return [int(count) for count in counts.split()]


class TestNoOptions:
    def test_it_installs_and_plays(self, vm, tmp_path):
        (tmp_path / "settings.toml").write_text(BRISK)
        vm.card.format(imager.WITH_NO_OPTIONS[vm.suite])
        prepare(vm, "--build", "strip", "--config", tmp_path / "settings.toml")
        program = json.loads(vm.card.read(str(layout.REQUEST)))["program"]
        vm.plug_in()
        assert vm.run("ls /sys/class/net") == "lo"
        wait_for(lambda: [seconds > 0.8 for seconds in flashes(vm)] == [True] * 3)
        follow_install(vm)
        start_a_game(vm)
        assert service(vm, "NRestarts") == "0"
        assert vm.card.read(str(layout.INSTALLED)) == program

    def test_the_boot_is_an_ordinary_one_and_ends(self, vm):
        line = vm.run("cat /proc/cmdline")
        assert "spidev.bufsiz=" in line and "systemd.run" not in line
        assert "dtparam=spi=on" in vm.card.read("config.txt")
        assert vm.run(f"find /etc/systemd -name {layout.UNIT.name}") == ""
        wait_for(lambda: vm.run("systemctl list-jobs --no-legend") == "")
        vm.run("systemctl is-active systemd-timesyncd")

    def test_100_spins_write_only_to_the_saves(self, vm):
        """The saves lie on the stick meanwhile, so any other write shows in the card's count."""
        assert vm.run("tail -n +2 /proc/swaps") == ""
        assert ".timer" not in vm.run("systemctl list-units --type timer --state active")
        assert vm.run("run-parts --test /etc/cron.hourly") == ""
        assert vm.run("findmnt -no OPTIONS /boot/firmware").count("noatime") == 1
        vm.run(
            f"sudo sh -ec 'systemctl stop ladderlight; mkfs.ext4 -qF /dev/vdb; mount /dev/vdb /mnt;"
            f" cp -a {SAVES}/. /mnt; mount --bind /mnt {SAVES}; systemctl start ladderlight'"
        )
        spins, game = 0, resumed_game(vm)
        before = sectors_written(vm)
        while spins < 100:
            vm.ask("press")
            vm.ask("wait_for_lamp")
            earlier, game = game, status(vm)
            spins += game.get("spins") == earlier.get("spins", 0) + 1
        system, boot, saves = (a - b for a, b in zip(sectors_written(vm), before, strict=True))
        print(f"sectors written: system {system}, boot partition {boot}, saves {saves}")
        assert (system, boot) == (0, 0) and saves > 0


class TestImagersOptionsAndPowerCuts:
    def test_a_damaged_card_says_so_with_the_lamp_and_the_log(self, vm, tmp_path):
        (tmp_path / "settings.toml").write_text(BRISK)
        vm.card.format(imager.FILES[vm.suite])
        prepare(vm, "--build", "strip", "--config", tmp_path / "settings.toml")
        damage_a_wheel(vm)
        vm.plug_in()
        wait_for(lambda: "A file on the card is damaged" in log(vm), 900)
        wait_for(lambda: [seconds < 0.6 for seconds in flashes(vm)] == [True] * 3)

    def test_what_imager_asked_for_is_done_and_stays_secret(self, vm):
        assert vm.run("hostname") == imager.HOSTNAME
        assert imager.PASSWORD_HASH in vm.run(f"sudo getent shadow {imager.USER}")
        vm.run(f"sudo test -s {imager.SUDOERS}")  # the end of its script, or its own `runcmd`
        assert imager.COUNTRY in vm.run("cat /proc/cmdline")
        assert "firstrun" not in vm.card.read("cmdline.txt") and not vm.card.read("firstrun.sh")
        logs = log(vm) + vm.run("sudo journalctl --all --output cat")
        assert imager.WIFI_KEY not in logs and imager.PASSWORD_HASH not in logs

    def test_it_is_mended_by_preparing_it_again(self, vm):
        vm.pull_plug()
        prepare(vm)
        with vm.card.in_a_laptop() as folder:
            (folder / layout.LOG).unlink(missing_ok=True)
        vm.plug_in()
        follow_install(vm)
        start_a_game(vm)

    @pytest.mark.parametrize("cut", range(6))
    def test_the_game_resumes_after_a_power_cut(self, vm, cut):
        before, is_shown = resumed_game(vm), cut % 2
        vm.ask("press")
        if is_shown:
            vm.ask("wait_for_result")
        time.sleep(random.Random(cut).uniform(0, 1) * (cut // 2) * 0.7)
        vm.pull_plug()
        vm.plug_in()
        after = resumed_game(vm)
        if is_shown or after != before:
            assert_one_spin_later(before, after)


class TestCutsInTheInstall:
    def test_a_cut_in_each_step_is_made_good(self, vm):
        vm.card.format(imager.WITH_NO_OPTIONS[vm.suite])
        prepare(vm, "--build", "strip")
        for step, seconds in STEPS.items():
            vm.plug_in()
            vm.ask("freeze_install_at", step, seconds)
            vm.pull_plug()
            print(f"cut at: {log(vm).splitlines()[-1]}")
            assert "FAILED" not in log(vm)
        vm.plug_in()
        follow_install(vm)
        start_a_game(vm)

    def test_a_user_can_be_added_later_and_settings_need_no_install(self, vm, tmp_path):
        vm.pull_plug()
        (tmp_path / "settings.toml").write_text(BRISK)
        prepare(vm, "--config", tmp_path / "settings.toml")
        assert not vm.card.read(str(layout.REQUEST))
        with vm.card.in_a_laptop() as folder:
            (folder / "userconf.txt").write_text("builder:x")
        vm.plug_in()
        wait_for(lambda: "builder" in vm.run("getent passwd 1000"))
        play_a_turn(vm)


class TestUpgrade:
    KEPT = "cd /boot/firmware/ladderlight && cksum ladderlight.toml voice/*"

    def test_a_card_of_release_1_0_plays(self, vm):
        vm.card.format(imager.WITH_NO_OPTIONS[vm.suite])
        release_1_0.install(vm, f'{BRISK}[sound]\nrecordings = "voice"\n')
        vm.plug_in()
        vm.ask("accept_short_pulses")
        vm.run("test -d /opt/ladderlight/current/share/ladderlight/voices")  # as only 1.0 has
        start_a_game(vm)

    def test_the_game_plays_while_an_upgrade_fails(self, vm):
        game = resumed_game(vm)
        vm.pull_plug()
        prepare(vm)
        damage_a_wheel(vm)
        vm.plug_in()
        vm.ask("accept_short_pulses")
        assert resumed_game(vm) == game
        pid = service(vm, "MainPID")
        play_a_turn(vm)
        wait_for(lambda: "A file on the card is damaged" in log(vm), 900)
        play_a_turn(vm)
        assert service(vm, "MainPID") == pid

    def test_it_upgrades_and_keeps_its_game_settings_and_clips(self, vm):
        game, files = resumed_game(vm), vm.run(self.KEPT)
        old = vm.run("readlink /opt/ladderlight/current")
        vm.pull_plug()
        prepare(vm)
        starts = log(vm).count("Switched on")
        vm.plug_in()
        wait_for(lambda: log(vm).count("Switched on") > starts)
        follow_install(vm, earlier_installs=1)
        assert vm.run("readlink /opt/ladderlight/current") != old
        assert game.items() <= resumed_game(vm).items() and vm.run(self.KEPT) == files
        play_a_turn(vm)
        vm.run("/opt/ladderlight/current/bin/python -c 'import rpi_ws281x'")
