import os
from contextlib import suppress

import pytest

from ladderlight_kit import files
from ladderlight_kit.pages import board, card
from ladderlight_kit.strip import prototype_board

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


# These spare a test the drawing of what it does not read. The reference kits stay whole, since
# pytest sets up the session's fixtures first.


@pytest.fixture
def one_pdf(monkeypatch):
    """Of a kit's PDFs, only kit.pdf is drawn."""
    monkeypatch.setattr(files, "full_size_board", lambda *_: b"not drawn")
    monkeypatch.setattr(files, "board_to_colour", lambda *_: b"not drawn")


@pytest.fixture
def no_pdf(one_pdf, monkeypatch):
    monkeypatch.setattr(files, "_kit_pdf", lambda *_: b"not drawn")


@pytest.fixture
def no_pictures(one_pdf, monkeypatch):
    """kit.pdf has all its pages, but not the artwork, the animals or the bare prototype board."""
    monkeypatch.setattr(board, "draw_board", lambda *_: None)
    monkeypatch.setattr(card, "draw_animal", lambda *_: None)
    monkeypatch.setattr(prototype_board, "_draw_board", lambda _: None)
