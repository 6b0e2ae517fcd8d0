"""The life of one board, from an install by hand to the uninstall, in a VM with real systemd.

`make test-appliance` runs this; its name keeps it from a plain `pytest`. Each test goes on from
where the last one stopped. So does the next run after a failure, with `ARGS=--stepwise` and a
folder for the disks in APPLIANCE_DISKS.
"""

import json
import re
import statistics
import time

import pytest

from ladderlight.config.board_file import load_board
from ladderlight.rules.moves import Rules, move_from
from ladderlight.rules.players import MOST_PLAYERS
from ladderlight.show.pace import Pace, paced_seconds
from ladderlight.show.states import State

from . import disks, imager
from .card_vm import INITRAMFS, new_vm

SCRIPT = f"{disks.CHECKOUT}/systemd/install.sh"
INSTALL = f"sudo VIRTUAL_PI=$VIRTUAL_PI LD_PRELOAD=$LD_PRELOAD {SCRIPT}"
SETTINGS = "/etc/ladderlight/ladderlight.toml"
BOOT_FILES = "/boot/firmware/config.txt /boot/firmware/cmdline.txt"
SOUND_TO_A_FILE = 'pcm.!default { type file; slave.pcm null; file "/run/pi/sound" }'


@pytest.fixture(scope="module", params=disks.PYTHONS)
def vm(request, tmp_path_factory):
    with new_vm(request.param, "by-hand", tmp_path_factory.mktemp("vm")) as vm:
        if not vm.card.image.exists():
            vm.card.format(imager.WITH_NO_OPTIONS[vm.suite] | {"userconf.txt": "builder:x"})
            vm.plug_in()
            vm.run(f"{disks.OPEN_THE_SHELF}; systemctl is-system-running --wait; sync")
        yield vm


def status(vm):
    return json.loads(vm.run("ladderlight status --json"))


def service(vm, key):
    return vm.run(f"systemctl show --value --property {key} ladderlight")


def wait_for(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(1)


def wait_for_restart(vm, pid):
    wait_for(lambda: service(vm, "MainPID") not in ("0", pid))


def resumed_game(vm):
    """The saved game, once the board shows that very game and waits for a press."""
    lit, game = vm.ask("wait_for_lamp"), status(vm)
    assert set(lit) == set(game["positions"]) - {0}
    return game


def play_a_turn(vm):
    before = resumed_game(vm)
    vm.ask("press")
    after = resumed_game(vm)
    assert_one_spin_later(before, after)
    return after


def assert_one_spin_later(before, after):
    board, seat = load_board("classic", Rules()), before["turn"]
    ends = {move_from(before["positions"][seat], spin, board, Rules()).end for spin in board.spins}
    assert after["spins"] == before["spins"] + 1
    assert after["positions"] in [
        [*before["positions"][:seat], end, *before["positions"][seat + 1 :]] for end in ends
    ]


def test_a_dry_run_changes_nothing(vm):
    vm.run("touch /tmp/before")
    plan = vm.run(f"{INSTALL} --dry-run && {INSTALL} --dry-run --uninstall")
    assert "+ core_freq=250" in plan and "apt-get install" in plan
    assert vm.run("sudo find /etc /usr /opt /boot/ /var/lib/{apt,dpkg} -cnewer /tmp/before") == ""


def test_the_installer_refuses_an_ordinary_user_and_another_computer(vm):
    assert "sudo" in vm.run(SCRIPT, status=1)
    refusal = vm.run(f"sudo {SCRIPT}", status=1)
    assert "not a Raspberry Pi" in refusal and len(refusal.splitlines()) == 1


def test_the_installer_runs(vm):
    originals = vm.run(f"cat {BOOT_FILES}")
    print(vm.run(INSTALL)[-900:])
    assert vm.run("cat /boot/firmware/{config,cmdline}.txt.before-ladderlight") == originals
    assert "spidev.bufsiz=65536" in vm.run("cat /boot/firmware/cmdline.txt")
    assert "i2c-dev" in vm.run("cat /etc/modules-load.d/*").splitlines()
    groups = set(vm.run("id --groups --name ladderlight").split())
    assert groups == {"ladderlight", "spi", "i2c", "gpio", "audio"}
    vm.run("ladderlight-sim --help && ladderlight-kit --help")


def test_it_uses_apts_libraries_and_is_compiled(vm):
    own = vm.run("ls /opt/ladderlight/current/lib/*/site-packages").lower()
    assert not re.search("pillow|lgpio|cbor2|spidev|numpy", own)
    code = "/opt/ladderlight/current/lib/*/site-packages/ladderlight"
    count = f"find {code} -name '*.%s' | wc -l"
    assert vm.run(count % "pyc") == vm.run(count % "py") != "0"


def test_it_starts_by_itself_and_plays(vm):
    vm.run(f"echo '{SOUND_TO_A_FILE}' | sudo tee /etc/asound.conf && sync")
    vm.pull_plug()
    vm.plug_in()
    for _ in range(MOST_PLAYERS):
        vm.ask("press")
    vm.ask("press")
    assert resumed_game(vm)["spins"] == 1
    assert play_a_turn(vm)["spins"] == 2
    assert service(vm, "NRestarts") == "0"
    assert int(vm.run("sudo cat /run/pi/sound* | tr -d '\\0' | wc -c")) > 10_000


def test_doctor_and_selftest_know_the_service(vm):
    report = vm.run("ladderlight doctor")
    print(report)
    assert "in use by the game" in report and "/var/lib/ladderlight" in report
    assert "sudo systemctl stop ladderlight" in vm.run("ladderlight selftest", status=1)


def test_the_service_is_confined_but_may_reach_devices(vm):
    pid = service(vm, "MainPID")
    process = vm.run(f"cat /proc/{pid}/status")
    assert not re.search(r"^Uid:\s+0\s", process, re.M)
    assert re.search(r"^CapBnd:\s+0+$", process, re.M)
    assert len(set(vm.run(f"sudo readlink /proc/{{1,{pid}}}/ns/net").split())) == 2
    assert (service(vm, "DevicePolicy"), service(vm, "DeviceAllow")) == ("auto", "")
    vm.run(f"sudo ls /proc/{pid}/root/proc/cpuinfo /proc/{pid}/root/dev/ttyS0")
    assert not re.search("network|sysinit|basic", service(vm, "After"))


def test_animations_keep_their_length_on_a_slow_processor(vm):
    for _ in range(3):
        seconds, gaps = vm.ask("time_a_spin")
        median, longest = statistics.median(gaps) * 1000, max(gaps) * 1000
        print(f"spin: {seconds:.2f} s in {len(gaps)} frames", end="; ")
        print(f"gap: median {median:.0f} ms, longest {longest:.0f} ms")
        # Each end of the spin is seen up to a frame late.
        assert seconds == pytest.approx(paced_seconds(State.SPIN, Pace.STORY), abs=max(gaps))


def test_the_watchdog_restarts_a_frozen_daemon(vm):
    game, pid = resumed_game(vm), service(vm, "MainPID")
    vm.run(f"sudo kill -STOP {pid}")
    wait_for_restart(vm, pid)
    assert "Watchdog timeout" in vm.run("sudo journalctl --boot --unit ladderlight")
    assert resumed_game(vm) == game
    play_a_turn(vm)


def test_it_is_restarted_without_limit(vm):
    assert service(vm, "StartLimitIntervalUSec") == "0"
    for _ in range(6):  # systemd's own limit is five
        pid = service(vm, "MainPID")
        vm.run(f"sudo kill -KILL {pid}")
        wait_for_restart(vm, pid)
    resumed_game(vm)


def test_it_waits_while_the_settings_are_broken(vm):
    game = resumed_game(vm)
    vm.run(f"echo 'krf = 1' | sudo tee --append {SETTINGS} && sudo systemctl restart ladderlight")
    pid = service(vm, "MainPID")
    assert "kerf" in vm.run("ladderlight doctor", status=1)
    time.sleep(20)  # longer than the watchdog waits
    assert service(vm, "MainPID") == pid
    assert any(bytes.fromhex(vm.ask("screen")))
    vm.run(f"sudo sed -i 's/^krf = 1/kerf = 0.2/' {SETTINGS} && sync")
    assert resumed_game(vm) == game


def test_an_upgrade_that_fails_leaves_the_board_working(vm):
    game = resumed_game(vm)
    vm.run("sudo mv /srv/wheels /srv/away")
    assert '"Installing the programs" failed' in vm.run(INSTALL, status=1)
    vm.run("sudo mv /srv/away /srv/wheels && sudo systemctl restart ladderlight")
    assert resumed_game(vm) == game


def test_an_upgrade_keeps_settings_saves_and_backups(vm):
    kept = f"cat {SETTINGS} /boot/firmware/*.txt*"
    game, files, pid = resumed_game(vm), vm.run(kept), service(vm, "MainPID")
    vm.run(INSTALL)
    assert vm.run("ls /opt/ladderlight").split() == ["b", "current"]
    assert service(vm, "MainPID") != pid
    assert (resumed_game(vm), vm.run(kept)) == (game, files)


def test_the_service_may_power_off_and_no_more(vm):
    check = f"pkcheck --process {service(vm, 'MainPID')} --action-id $action &>/dev/null"
    loop = f"for action in $(pkaction); do if {check}; then echo $action; fi; done"
    allowed = vm.run(f"sudo bash -c '{loop}'")
    assert allowed.split() == [
        "org.freedesktop.login1.power-off",
        "org.freedesktop.login1.power-off-multiple-sessions",
        "org.freedesktop.login1.set-wall-message",  # systemd makes this part of powering off
    ]


def test_the_service_powers_off(vm):
    """The menu's own call, inside the unit's sandbox. This processor is too slow for the gate."""
    call = "from ladderlight.devices.system import power_off; power_off()"
    drop_in = f'[Service]\nExecReload=/opt/ladderlight/current/bin/python -c "{call}"'
    folder = "/run/systemd/system/ladderlight.service.d"
    vm.run(f"sudo mkdir {folder} && echo '{drop_in}' | sudo tee {folder}/off.conf")
    vm.run("sudo systemctl daemon-reload && sudo systemctl reload --no-block ladderlight")
    assert vm.wait_until_off() == 0


def test_saves_last_under_a_read_only_root(vm):
    """With the commands of docs/system.md, on a disk that stands in for a USB stick."""
    manual = (disks.PROJECT / "docs/system.md").read_text().partition("## Read-only root")[2]
    commands = re.search(r"```sh\n(.*?)```", manual, re.S)[1]
    vm.pull_plug()  # it is on if the run resumed here
    vm.plug_in()
    game = resumed_game(vm)
    vm.run(f"set -e\n{commands.replace('/dev/sda1', '/dev/vdb').replace('sudo reboot', 'sync')}")
    # On a Pi, a hook of raspi-firmware copies each new initramfs to the card.
    vm.run(f"sudo cp /boot/initrd.img-* /boot/firmware/{INITRAMFS} && sync")
    options = re.search(r"overlayroot=\S+", vm.run("cat /boot/firmware/cmdline.txt"))[0]
    vm.pull_plug()
    vm.boot(options)
    assert vm.run("findmnt --noheadings --output FSTYPE /") == "overlay"
    assert resumed_game(vm) == game
    assert "read-only" in vm.run(INSTALL, status=1)
    vm.run("ladderlight doctor && sudo touch /etc/forgotten && sync")
    game = play_a_turn(vm)
    vm.pull_plug()
    vm.boot(options)
    assert resumed_game(vm) == game
    vm.run("test ! -e /etc/forgotten")


def test_doctor_warns_of_an_overlay_that_forgets_the_saves(vm):
    vm.pull_plug()
    vm.boot("overlayroot=tmpfs")
    assert "recurse=0" in vm.run("ladderlight doctor", status=1)


def test_uninstalling_leaves_settings_and_saves(vm):
    vm.pull_plug()
    vm.boot()
    vm.run("sudo sed -i 's/ overlayroot=[^ ]*//' /boot/firmware/cmdline.txt")
    resumed_game(vm)
    vm.run(f"{INSTALL} --uninstall && {INSTALL} --uninstall")
    assert vm.ask("lit_squares") == []
    vm.run(f"for file in {BOOT_FILES}; do cmp $file $file.before-ladderlight || exit; done")
    left = vm.run("sudo find /etc /opt /usr/local -name '*ladderlight*' ! -name '*.d'")
    assert left.split() == ["/etc/ladderlight", SETTINGS]
    vm.run("ls /var/lib/ladderlight/*.json && ! id ladderlight")
    assert vm.run("find /etc/cron.hourly -name '[!.]*' ! -executable") == ""
    vm.run("sudo systemctl start apt-daily.timer && systemctl is-active apt-daily.timer")
