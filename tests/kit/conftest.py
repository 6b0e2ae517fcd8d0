import os
from contextlib import suppress

import pytest

from ladderlight_kit.pages import board, card

from .pages import make_kit


def reference_kits(tmp_path_factory, name, *flags):
    """A kit on each paper, which the first worker that needs it makes for all."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    kits = {paper: shared / f"reference-{name}-{paper}" for paper in ("a4", "letter")}
    for paper, kit in kits.items():
        if not kit.exists():
            made = make_kit(tmp_path_factory.mktemp(paper), *flags, "--paper", paper)
            with suppress(OSError):  # another worker was quicker
                made.rename(kit)
    return kits


@pytest.fixture(scope="session")
def kits(tmp_path_factory):
    """The reference kit, on each paper."""
    return reference_kits(tmp_path_factory, "strip")


@pytest.fixture(params=["a4", "letter"])
def kit(request, kits):
    return kits[request.param]


@pytest.fixture(scope="session")
def string_kits(tmp_path_factory):
    """The string's reference kit, on each paper."""
    return reference_kits(tmp_path_factory, "string", "--build", "string")


@pytest.fixture
def no_pictures(monkeypatch):
    """Kits have all their pages, but not the board's artwork or the animals, which are slow.

    The reference kits keep theirs, since pytest sets up the session's fixtures first.
    """
    monkeypatch.setattr(board, "draw_board", lambda *_: None)
    monkeypatch.setattr(card, "draw_animal", lambda *_: None)
