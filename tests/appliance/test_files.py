"""What can be known of the installer's files without a VM."""

import re
import shutil
import subprocess
import tomllib

import pytest

from ladderlight.config.settings import Settings
from ladderlight.config.settings_file import load_settings

from .disks import PROJECT

SYSTEMD = PROJECT / "systemd"
UNIT = SYSTEMD / "ladderlight.service"
SETTINGS = SYSTEMD / "ladderlight.toml"


def run(*command):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return done.returncode, done.stdout


@pytest.mark.linux
def test_shellcheck_finds_nothing():
    assert run("shellcheck", *SYSTEMD.glob("*.sh")) == (0, "")


@pytest.mark.linux
@pytest.mark.parametrize("unit", sorted(SYSTEMD.glob("*.service")), ids=lambda unit: unit.name)
def test_systemd_finds_nothing_wrong_with_a_unit(tmp_path, unit):
    program = tmp_path / re.search(r"^ExecStart=-?/(\S+)", unit.read_text(), re.M)[1]
    program.parent.mkdir(parents=True)
    program.touch(0o755)
    (tmp_path / "etc/systemd/system").mkdir(parents=True)
    shutil.copy(unit, tmp_path / "etc/systemd/system")
    (tmp_path / "etc/systemd/system/sysinit.target").write_text("[Unit]\n")
    # A misspelt key is only a warning, so the output counts as well as the status.
    assert run("systemd-analyze", "verify", f"--root={tmp_path}", unit.name) == (0, "")


@pytest.mark.linux
def test_the_units_exposure_is_low():
    _, report = run("systemd-analyze", "security", "--offline=true", UNIT)
    assert float(re.search(r"Overall exposure level .*: (\d+\.\d)", report)[1]) < 2.5


@pytest.mark.parametrize("key", ["PrivateDevices", "ProcSubset", "ProtectClock", "Device\\w+"])
def test_the_unit_does_not_hide_the_hardware(key):
    """The virtual Pi would not show it."""
    assert not re.search(rf"^{key}=", UNIT.read_text(), re.M)


def test_the_settings_file_changes_nothing():
    assert load_settings(SETTINGS) == Settings(path=SETTINGS)


def test_the_settings_file_shows_each_default(tmp_path):
    path = tmp_path / "ladderlight.toml"
    path.write_text(re.sub(r"^# (\w+ = )", r"\1", SETTINGS.read_text(), flags=re.M))
    assert load_settings(path).values == Settings().values


def test_the_settings_file_has_every_key():
    shown = tomllib.loads(re.sub(r"^#+ (\w+) = .*", r"\1 = 0", SETTINGS.read_text(), flags=re.M))
    assert shown.pop("version") == 1
    assert {(name, key) for name, keys in shown.items() for key in keys} == set(Settings().values)


@pytest.mark.linux
def test_a_copy_made_on_windows_plans_the_same_install(tmp_path):
    shutil.copytree(SYSTEMD, tmp_path / "systemd")
    (tmp_path / "firmware").symlink_to(PROJECT / "firmware")
    dry_run = ("timeout", "60", "bash", tmp_path / "systemd/install.sh", "--dry-run")
    _, plan = run(*dry_run)
    for file in (tmp_path / "systemd").iterdir():
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
        file.chmod(0o644)
    assert run(*dry_run) == (0, plan)
