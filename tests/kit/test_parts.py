"""The baffle, the parts list and the card."""

import csv
import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from .pages import PITCH, chapter, make_kit, text_of

pytestmark = pytest.mark.usefixtures("no_pictures")


def slats_in(kit):
    svg = ElementTree.parse(kit / "baffle.svg").getroot()
    _, _, width, height = svg.get("viewBox").split()
    assert (svg.get("width"), svg.get("height")) == (f"{width}mm", f"{height}mm")
    points = ((shape.get("id"), shape.get("points").split()) for shape in svg)
    return {name: [tuple(map(float, pair.split(","))) for pair in pairs] for name, pairs in points}


def flats(slat, height):
    """The middles and widths of the level cuts at some height above the slat's lowest."""
    lowest = max(y for _, y in slat)
    level = [
        (a[0], b[0]) for a, b in pairwise(slat) if a[1] == b[1] == pytest.approx(lowest - height)
    ]
    return sorted(((a + b) / 2, abs(a - b)) for a, b in level)


def parts_in(kit):
    with (kit / "parts.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["Part"]: row for row in list(csv.DictReader(file))[:-1]}


@pytest.mark.parametrize(("thickness", "kerf"), [(3, 0.1), (5, 0.3), (1, 0)])
def test_the_slats_fit_each_other_once_the_kerf_is_gone(tmp_path, thickness, kerf):
    slats = slats_in(make_kit(tmp_path, settings=f"[kit]\nthickness = {thickness}\nkerf = {kerf}"))
    assert [name[0] for name in slats] == ["A"] * 11 + ["B"] * 12
    for slat, walls, cut in ((slats["A-1"], 12, 10 + kerf), (slats["B-12"], 11, 10)):
        middles, widths = zip(*flats(slat, cut), strict=True)
        heights = [y for _, y in slat]
        assert max(heights) - min(heights) - kerf == pytest.approx(20)
        assert [width + kerf for width in widths] == pytest.approx([thickness] * walls, abs=0.002)
        assert [b - a for a, b in pairwise(middles)] == pytest.approx(
            [PITCH] * (walls - 1), abs=0.002
        )


def test_the_slats_that_cross_the_strip_have_notches_for_it(kits, tmp_path):
    slats = slats_in(kits["a4"])
    assert (len(flats(slats["A-1"], 3)), len(flats(slats["B-12"], 3))) == (11, 0)
    by_columns = "[leds]\ncolumns = 4\nrows = 3\nmap = [0, 5, 6, 11, 10, 7, 4, 1, 2, 3, 8, 9]"
    slats = slats_in(make_kit(tmp_path, settings=by_columns, board="columns = 4\nrows = 3"))
    assert len(flats(slats["B-8"], 3)) == 6


def test_every_part_has_a_price_and_they_add_up(kit):
    with (kit / "parts.csv").open(encoding="utf-8-sig", newline="") as file:
        *prices, total = (float(row["Estimated price, US$"]) for row in csv.DictReader(file))
    assert min(prices) > 0
    assert sum(prices) == pytest.approx(total)


def test_the_reference_parts_are_in_the_csv_and_in_the_pdf(kit):
    parts, text = parts_in(kit), text_of(chapter(kit, "Parts")[0])
    assert parts["WS2812B strip, 5 V, 30 LEDs a metre"]["Quantity"] == "3.6"
    assert {
        "Power supply, 5 V, 6 A",
        "LEDs' fuse, 2 A, in an in-line holder",
        "Pi's fuse, 3 A, in an in-line holder",
        "Capacitor, 1000 µF",
        "Capacitor, 100 nF",
    } < set(parts)
    assert all(part in text for part in parts)
    assert "take 107 mA when dark. All white, they would take 6.5 A" in text


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ("max_milliamps = 3000", ["LEDs' fuse, 4 A", "supply, 5 V, 10 A", "18 AWG"]),
        ("max_milliamps = 50000", ["LEDs' fuse, 5 A", "4000 mA 107 LEDs"]),
        ("skip_between = 1", ["60 LEDs a metre 202 LEDs"]),
        (f"map = {list(range(0, 200, 2))}", ["60 LEDs a metre"]),
        ('order = "GRBW"', ["RGBW strip", "would take 8.7 A"]),
    ],
)
def test_the_parts_follow_the_settings(tmp_path, settings, expected):
    kit = make_kit(tmp_path, settings=f"[leds]\n{settings}")
    text = text_of(chapter(kit, "Parts")[0])
    assert [words for words in expected if words not in text] == []


def test_the_card_has_the_usual_rules_and_all_the_pawns(kit):
    (card,) = map(text_of, chapter(kit, "Rules and pawns"))
    assert re.search("beside square 1.*1 to 6.*Ladders.*Chutes.*reach square 100.*stay where", card)
    assert "another turn" not in card
    assert all(card.count(pawn) == 2 for pawn in ("duck", "whale", "pig", "bunny", "fox", "frog"))


def test_the_card_follows_the_board_and_the_house_rules(tmp_path):
    board = "columns = 5\nrows = 4\nstart = 1\nspinner = 4\n[ladders]\n2 = 9"
    kit = make_kit(tmp_path, settings='[rules]\nfinish = "bounce"\nsix_again = true', board=board)
    (card,) = map(text_of, chapter(kit, "Rules and pawns"))
    assert re.search("on square 1.*1 to 4.*stops on 4.*another turn.*square 20.*backwards", card)
    assert "Chutes" not in card
