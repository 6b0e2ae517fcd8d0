from functools import lru_cache

import pytest

from ladderlight_kit.artwork.picture import board_picture
from ladderlight_sim.window.stage import backdrop

from ..kit.conftest import no_pictures, one_pdf  # noqa: F401

_kept_picture = lru_cache(maxsize=32)(board_picture)


@pytest.fixture(autouse=True)
def shared_board_pictures(monkeypatch):
    """Each test has a new window, but the same board at the same size is rendered only once."""
    monkeypatch.setattr(backdrop, "board_picture", _kept_picture)
