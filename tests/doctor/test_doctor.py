"""The doctor names each fault that the bench can make."""

import errno
import os
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest

from ladderlight.cli.main import main
from ladderlight.config import places
from ladderlight.config.settings import Settings
from ladderlight.doctor import host
from ladderlight.doctor.findings import Verdict
from ladderlight.show.preferences import Preferences
from ladderlight.storage import json_file
from ladderlight.storage.formats import CHOICES, GAMES

from ..virtual_pi.pi import MODELS

LADDERLIGHT = [
    sys.executable,
    "-c",
    "from ladderlight.cli.main import main; raise SystemExit(main())",
]
BUSES = "dtparam=spi=on\ndtparam=i2c_arm=on\n"


class Patient:
    """A virtual Pi, with files of its own and no programs but those that a test gives it."""

    def __init__(self, pi, folder):
        self.pi, self.bench = pi, pi.bench
        self.settings, self.state, self.programs = (folder / n for n in ("s.toml", "state", "bin"))
        self.flags = ["--config", self.settings, "--state-dir", self.state]
        self.settings.touch()
        self.state.mkdir()
        self.programs.mkdir()

    def set(self, text):
        self.settings.write_text(text)

    def write(self, path, text):
        (self.pi.root / path).write_text(text)

    def boot_with(self, text):
        self.write("boot/firmware/config.txt", text)

    def remove(self, path):
        (self.pi.root / path).unlink()

    def install(self, name, script):
        (self.programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.programs / name).chmod(0o755)

    def examine(self):
        """The exit status, and the findings by their verdict."""
        env = os.environ | self.pi.environment | {"PATH": str(self.programs)}
        command = [*LADDERLIGHT, "doctor", *self.flags]
        done = subprocess.run(command, env=env, cwd=self.pi.root / "home", capture_output=True)
        assert b"Traceback" not in done.stderr
        found = {"ok": [], "advice": [], "FAULT": []}
        for verdict, text in re.findall(
            r"^(ok|advice|FAULT) +(.*(?:\n .*)?)", done.stdout.decode(), re.M
        ):
            found[verdict].append(text)
        return done.returncode, found


@pytest.fixture
def patient(pi, tmp_path):
    return Patient(pi, tmp_path)


def mentions(findings, *words):
    return any(all(word in text for word in words) for text in findings)


@pytest.mark.parametrize("pi", MODELS, indirect=True)
def test_a_sound_pi_gets_advice_at_most_and_is_left_as_it_was(patient):
    status, found = patient.examine()
    assert (status, found["FAULT"]) == (0, [])
    for words in ("dtparam=i2c_arm_baudrate=400000", "speaker", "install.sh", "short of power"):
        assert mentions(found["advice"], words)
    assert not any(frame.lit for frame in patient.pi.frames)
    assert not [*patient.state.iterdir(), *(patient.pi.root / "home").iterdir()]


def bench(field, value):
    return lambda patient: setattr(patient.bench, field, value)


def oled_elsewhere(patient):
    patient.set("[oled]\naddress = 0x3C")
    patient.bench.i2c_address = 0x3D


def state_is_a_file(patient):
    patient.state.rmdir()
    patient.state.touch()


def newer_save(patient):
    json_file.write(patient.state, GAMES._replace(version=GAMES.version + 1), GAMES.empty)


def damaged_save(patient):
    (patient.state / f"{GAMES.name}.json").write_text("{")


FAULTS = {  # how to make it, and what the one finding must say
    "no SPI node": (lambda p: p.remove("dev/spidev0.0"), "/dev/spidev0.0", "dtparam=spi=on"),
    "no I2C node": (lambda p: p.remove("dev/i2c-1"), "/dev/i2c-1", "i2c_arm=on", "i2c-dev"),
    "no GPIO chip": (lambda p: p.remove("dev/gpiochip0"), "GPIO chip"),
    "another GPIO chip": (bench("chip_label", b"expander"), "GPIO chip"),
    "failing SPI": (bench("spi_errno", errno.EIO), "fails on", "Input/output error"),
    "failing I2C": (bench("i2c_errno", errno.EPROTO), "screen, fails", "header pin 3"),
    "I2C that times out": (bench("i2c_errno", errno.ETIMEDOUT), "stuck"),
    "I2C that is held up": (bench("i2c_stall_ms", 150), "stuck"),
    "I2C that hangs": (bench("i2c_stall_ms", 600_000), "stuck"),
    "a loose OLED": (lambda p: p.pi.unplug_oled(), "0x3C or 0x3D", "four wires"),
    "an OLED elsewhere": (oled_elsewhere, "[oled] address = 0x3D"),
    "the button's pin": (lambda p: p.pi.occupy(17), "GPIO 17", "[button] pin"),
    "the lamp's pin": (lambda p: p.pi.occupy(27), "GPIO 27", "[button] lamp_pin"),
    "the LEDs' pin": (lambda p: p.pi.occupy(10), "GPIO 10", "SPI"),
    "a stuck button": (lambda p: p.pi.push(17), "stuck down", "NO"),
    "a small buffer": (
        lambda p: p.write("sys/module/spidev/parameters/bufsiz", "512"), "spidev.bufsiz=65536",
    ),
    "a long strip": (
        lambda p: p.set('[leds]\ndriver = "spidev"\nrows = 20'), "207 LEDs", "spidev.bufsiz=65536",
    ),
    "a moving clock": (lambda p: p.boot_with(BUSES), "core_freq=500 and core_freq_min=500"),
    "SPI off": (
        lambda p: p.boot_with(f"core_freq_fixed=1\n{BUSES}[pi4]\ndtparam=spi=off"), "spi=on",
    ),
    "I2C off": (lambda p: p.boot_with("core_freq_fixed=1\ndtparam=spi=on"), "i2c_arm=on"),
    "a misspelt key": (lambda p: p.set("[leds]\nbrightnes = 5"), "s.toml, line 2", "brightness"),
    "a missing board": (lambda p: p.set('[game]\nboard = "gone.toml"'), "gone.toml"),
    "a small grid": (lambda p: p.set("[leds]\nrows = 5"), "rows = 10"),
    "no speaker, though set": (lambda p: p.set('[sound]\noutput = "speaker"'), "alsa-utils"),
    "a damaged save": (damaged_save, ".json is damaged"),
    "a newer save": (newer_save, "newer ladderlight"),
    "no state folder": (state_is_a_file, "cannot be made"),
    "under-voltage": (lambda p: p.install("vcgencmd", "echo throttled=0x50000"), "under-voltage"),
}  # fmt: skip


@pytest.mark.parametrize(
    ("form", "unsaved"),
    [(GAMES, "the game is"), (CHOICES, "the menu's choices are")],
    ids=["game", "menu"],
)
def test_a_newer_file_stops_only_its_own_saving(tmp_path, form, unsaved):
    json_file.write(tmp_path, form._replace(version=form.version + 1), form.empty)
    (finding,) = host.check_saves(tmp_path)
    assert f"{form.name}.json is from a newer ladderlight, so {unsaved} not being" in finding.text


@pytest.mark.parametrize("form", [GAMES, CHOICES], ids=["game", "menu"])
@pytest.mark.parametrize(
    ("code", "fix"),
    [(errno.EIO, "its disk"), (errno.EACCES, "chmod" if sys.platform == "linux" else "permission")],
)
def test_a_save_that_cannot_be_read_is_not_called_damaged(tmp_path, monkeypatch, form, code, fix):
    json_file.write(tmp_path, form, form.empty)
    save, real_open = tmp_path / f"{form.name}.json", type(tmp_path).open

    def failing_open(path, *arguments, **options):
        if path == save:
            raise OSError(code, os.strerror(code))
        return real_open(path, *arguments, **options)

    monkeypatch.setattr(type(tmp_path), "open", failing_open)
    (finding,) = host.check_saves(tmp_path)
    assert finding.verdict is Verdict.FAULT and fix in finding.fix
    assert finding.text.startswith(f"{save} cannot be read ({os.strerror(code)})")


@pytest.mark.parametrize("name", FAULTS)
def test_each_fault_is_named_alone(patient, name):
    make, *words = FAULTS[name]
    make(patient)
    status, found = patient.examine()
    assert status == 1
    assert len(found["FAULT"]) == 1 and mentions(found["FAULT"], *words)


def test_missing_rights_name_each_group(patient):
    patient.bench.open_errno = errno.EACCES
    status, found = patient.examine()
    assert status == 1
    assert [re.search(r"group (\w+)", text)[1] for text in found["FAULT"]] == ["spi", "i2c", "gpio"]


@pytest.mark.parametrize("pi", ["pi5", "pi4-unlisted"], indirect=True)
def test_a_driver_that_refuses_this_pi(patient):
    patient.set('[leds]\ndriver = "rpi_ws281x"')
    status, found = patient.examine()
    assert status == 1 and mentions(found["FAULT"], "rpi_ws281x", '"spidev"')


def test_what_cannot_be_read_is_only_advice(patient):
    patient.remove("boot/firmware/config.txt")
    patient.remove("sys/module/spidev/parameters/bufsiz")
    patient.write("proc/device-tree/model", "Raspberry Pi 9 Model B\0")
    status, found = patient.examine()
    assert status == 0
    for words in ("cannot read /boot/firmware/config.txt", "SPI buffer", "Raspberry Pi 9"):
        assert mentions(found["advice"], words)


def test_a_board_with_no_oled_needs_no_i2c(patient):
    patient.set('[oled]\ndriver = "none"')
    patient.boot_with("core_freq_fixed=1\ndtparam=spi=on")
    patient.remove("dev/i2c-1")
    assert patient.examine()[0] == 0


def test_it_knows_our_own_daemon_and_does_not_disturb_it(patient):
    pi = patient.pi
    pi.start([*LADDERLIGHT, "run", *patient.flags, "--players", "2"])
    pi.wait_for(lambda: pi.levels(27) and pi.levels(27)[-1][1], timeout=60)
    status, found = patient.examine()
    assert status == 0 and mentions(found["ok"], "GPIO 17", "in use by the game")
    assert pi.listening(17) and pi.levels(27)[-1][1] and pi.log == ""


def test_a_daemon_that_waits_for_its_pin_does_not_hide_the_thief(patient):
    patient.pi.occupy(17)
    patient.pi.start([*LADDERLIGHT, "run", *patient.flags])
    patient.pi.wait_for(lambda: "GPIO 17" in patient.pi.log, timeout=60)
    assert mentions(patient.examine()[1]["FAULT"], "GPIO 17", "another program")


def test_another_computer(capsys):
    assert main(["doctor"]) == 1
    assert re.search("FAULT.*not a Raspberry Pi", capsys.readouterr().out)


def test_a_mistyped_settings_path_is_bad_input(capsys):
    assert main(["doctor", "--config", "absent\x1b.toml"]) == 2
    assert "absent\\x1b.toml" in capsys.readouterr().err


@pytest.mark.parametrize(("alarm", "verdict"), [("0", Verdict.OK), ("1", Verdict.FAULT)])
def test_the_kernels_voltage_sensor(tmp_path, monkeypatch, alarm, verdict):
    (tmp_path / "hwmon1").mkdir()
    (tmp_path / "hwmon1/name").write_text("rpi_volt\n")
    (tmp_path / "hwmon1/in0_lcrit_alarm").write_text(f"{alarm}\n")
    monkeypatch.setattr(host, "SENSORS", tmp_path)
    monkeypatch.setenv("PATH", "")
    assert host.check_power().verdict is verdict


@pytest.mark.linux
@pytest.mark.parametrize(
    ("flag", "blocks", "words"),
    [(1, 999, "read-only"), (0, 0, "full")],  # 1 is ST_RDONLY
)
def test_a_disk_that_takes_no_saves(tmp_path, monkeypatch, flag, blocks, words):
    disk = SimpleNamespace(f_flag=flag, f_bavail=blocks, f_bfree=0, f_blocks=999, f_frsize=4096)
    monkeypatch.setattr(os, "statvfs", lambda _: disk)
    (finding,) = host.check_saves(tmp_path)
    assert finding.verdict is Verdict.FAULT and words in finding.text


def service_findings(monkeypatch, settings=None, **changes):
    running = {"ActiveState": "active", "SubState": "running", "UnitFileState": "enabled"}
    properties = running | {"LoadState": "loaded", "User": "nobody"} | changes
    monkeypatch.setattr(host, "service_properties", lambda: properties)
    return [str(finding) for finding in host.check_service(settings or Settings())]


@pytest.mark.linux
@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, ("ok", "running")),
        ({}, ("FAULT", "usermod -aG spi,i2c,gpio,audio nobody")),
        ({}, ("FAULT", "chown -R nobody:")),
        ({"ActiveState": "inactive"}, ("advice", "systemctl start")),
        ({"UnitFileState": "disabled"}, ("advice", "systemctl enable")),
        ({"ActiveState": "activating", "SubState": "auto-restart"}, ("FAULT", "journalctl")),
        ({"User": "gone-away"}, ("FAULT", "gone-away, is missing")),
    ],
)
def test_the_state_of_the_service(monkeypatch, changes, words):
    assert mentions(service_findings(monkeypatch, **changes), *words)


@pytest.mark.linux
def test_a_board_that_the_service_cannot_see(monkeypatch, own_home):
    (own_home / "mine.toml").touch()
    ours = Preferences(board=str(own_home / "mine.toml"))
    findings = service_findings(
        monkeypatch, Settings(path=places.SERVICE_SETTINGS, preferences=ours)
    )
    assert mentions(findings, "FAULT", "cannot read", "mine.toml")


def test_a_filter_that_cannot_be_judged_is_named_and_is_no_fault(patient):
    patient.boot_with(f"core_freq_fixed=1\n[gpio4=1]\n{BUSES}")
    _, found = patient.examine()
    assert mentions(found["advice"], "cannot tell", "[gpio4=1]")
    assert not mentions(found["FAULT"], "Boot")


@pytest.mark.parametrize(
    ("root", "line", "swaps", "verdicts"),
    [
        ("/dev/mmcblk0p2 ext4", "rootwait", "/var/swap file", []),
        ("/dev/mmcblk0p2 ext4", "overlayroot=tmpfs:recurse=0", "", [Verdict.FAULT]),
        ("overlayroot overlay", "overlayroot=tmpfs", "", []),
        ("overlayroot overlay", "overlayroot=tmpfs", "/var/swap file", [Verdict.ADVICE]),
    ],
)
def test_the_overlay_engages_and_has_no_swap(monkeypatch, root, line, swaps, verdicts):
    files = {"/proc/cmdline": line, "/proc/swaps": f"Filename Type\n{swaps}"}
    monkeypatch.setattr(host, "read_or_empty", files.get)
    monkeypatch.setattr(host, "_stdout_of", lambda *command: root)
    assert [finding.verdict for finding in host.check_overlay()] == verdicts
