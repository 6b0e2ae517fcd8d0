import gc
import os
import shutil
import signal
import sys
import tempfile
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from ladderlight.card import downloads, prepare
from ladderlight.config import places

from .card import tiny
from .daemon import Daemon
from .virtual_pi import VirtualPi

os.environ["LANGUAGE"] = "en"  # whatever the developer's is
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """More than there are cores, since tests on the virtual Pi mostly wait."""
    return os.cpu_count() + 5


def pytest_itemcollected(item):
    """Mark what uses the virtual Pi, or programs such as Xvfb, tmux and a POSIX shell."""
    if _needs_pi(item) or item.get_closest_marker("needs"):
        item.add_marker("linux")


def _needs_pi(item):
    return "pi" in item.fixturenames or item.path.parent.name == "virtual_pi"


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Begin each worker's share with slow tests, so that none of those is left for the end."""
    workers = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1))
    slow = [item for item in items if _is_slow(item)]
    quick = (item for item in items if not _is_slow(item))
    order = []
    for worker in range(workers):
        size = (len(items) - len(order)) // (workers - worker)  # as `--dist worksteal` shares out
        first = slow[worker::workers]
        order += [*first, *islice(quick, max(size - len(first), 0))]
    items[:] = [*order, *quick]


def _is_slow(item):
    return "pi" in item.fixturenames or item.get_closest_marker("slow")


def pytest_collection_finish():
    """Keep the garbage collector from walking all modules and tests again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_runtest_setup(item):
    if item.get_closest_marker("linux") and sys.platform != "linux":
        pytest.skip("needs Linux")
    if _needs_pi(item) and not shutil.which("cc"):
        pytest.skip("the virtual Pi needs a C compiler")
    for mark in item.iter_markers("needs"):
        if missing := [program for program in mark.args if not shutil.which(program)]:
            pytest.skip(f"needs {' and '.join(missing)}")


def pytest_sessionfinish(session):
    """In CI, nothing may be skipped."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def own_home(homes, monkeypatch):
    """No test reads the developer's settings or saves."""
    home = Path(tempfile.mkdtemp(dir=homes))
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("USERPROFILE", str(home))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(home / "config"))  # platformdirs'
    for kind in ("CONFIG", "STATE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(home / kind.lower()))
    monkeypatch.setattr(places, "CARD_SETTINGS", home / "boot" / "ladderlight.toml")
    monkeypatch.setattr(places, "SERVICE_SETTINGS", home / "etc" / "ladderlight.toml")
    monkeypatch.setattr(places, "SERVICE_STATE", home / "service")
    return home


@pytest.fixture(scope="session")
def tiny_cache(tmp_path_factory):
    return tiny.fill(tmp_path_factory.mktemp("tiny") / "wheels")


@pytest.fixture(autouse=True)
def tiny_program(request, tiny_cache, monkeypatch):
    """`card` downloads nothing and writes little, but for a machine that is to start from it."""
    if request.path.parent.name != "appliance":
        monkeypatch.setattr(prepare, "pack_program", tiny.program)
        monkeypatch.setattr(downloads, "cache_folder", lambda: tiny_cache)


@pytest.fixture
def pi(request, tmp_path):
    """A virtual Pi 4, or the model that an indirect parameter names."""
    (tmp_path / "pi").mkdir()
    with VirtualPi(tmp_path / "pi", getattr(request, "param", "pi4")) as pi:
        yield pi


@pytest.fixture
def daemon(pi):
    return Daemon(pi)


def pytest_configure(config):
    config.addinivalue_line("markers", "linux: tests a part of the Pi, or uses a tool of Linux's")
    # Under nohup, or as a background job, children would inherit deafness to these signals.
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        signal.signal(signal.SIGINT, signal.default_int_handler)
