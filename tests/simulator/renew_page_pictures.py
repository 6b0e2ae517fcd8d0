"""Makes the manual's pictures of the window, by the clicks that the manual describes."""

import os
import tempfile
from pathlib import Path
from unittest.mock import patch

import pygame
from PIL import Image

from ladderlight.config import places
from ladderlight.rules.players import Pawn
from ladderlight.show.machine.inputs import Key, Pick
from ladderlight_sim.window.pages import card_page
from ladderlight_sim.window.pages.catalogue import all_pages

from ..polling import until
from .game_table import Table
from .test_pages import click

IMAGES = Path(__file__).parents[2] / "docs/images"
SIZE = 960, 600
CARD = Path("/Volumes/bootfs")
PAGES = {
    "voice": ["Your voice"],
    "print": ["Print"],
    "card": ["Prepare a card"],
    "editor": ["Next board", "Short", "Edit"],
}


def save(table, name):
    table.wait(2)
    table.labels()
    picture = Image.frombytes("RGB", SIZE, pygame.image.tobytes(table.canvas, "RGB"))
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(IMAGES / f"{name}.png", optimize=True)


def renew():
    table = Table(SIZE, all_pages)
    table.until(lambda: table.lamp)
    for pawn in Pawn.FROG, Pawn.PIG:
        table.send(Pick(pawn))
        table.wait(2)
    save(table, "animals")
    table.send(Key.MENU)
    save(table, "menu")
    for name, clicks in PAGES.items():
        click(table, *clicks)
        until(lambda: "…" not in table.labels())  # the editor works out the playing time
        save(table, name)
        table.send(Key.BACK)


with (
    tempfile.TemporaryDirectory() as home,
    patch.multiple(
        places,
        own_settings=lambda: Path(home, "ladderlight.toml"),
        simulator_state=lambda: Path(home),
    ),
    patch.multiple(card_page, drives=lambda: [CARD], is_card=CARD.__eq__),
    patch("ladderlight.card.prepare.is_installed", return_value=False),
    patch.dict(os.environ, LANGUAGE="en"),
):
    renew()
