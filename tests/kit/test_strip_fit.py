"""The strip build's parts fit together: strip, slats, battens and console, measured on paper."""

import re
from itertools import combinations, groupby
from math import dist
from xml.etree import ElementTree

import pytest
from pypdfium2.raw import FPDF_PAGEOBJ_PATH

from ladderlight.config.settings import Settings
from ladderlight_kit.plan import PAPER_SIZES, plan_build
from ladderlight_kit.strip.baffle import base, battens
from ladderlight_kit.strip.console_pages import console_place

from .boards import CLASSIC
from .pages import FRAME, PITCH, PIXELS, POINTS, chapter, joined, make_kit, text_of

pytestmark = pytest.mark.usefixtures("no_pictures")

BUILD = plan_build(CLASSIC, Settings(), PAPER_SIZES["a4"], PITCH)
BLUR = 0.15  # pdfium bounds a curve only to within half its line's width


def shapes(page, width, height=None):
    """The centres of the outlines of this size, in millimetres from the page's bottom left."""
    found = []
    for path in page.get_objects([FPDF_PAGEOBJ_PATH]):
        left, bottom, right, top = (side / POINTS for side in path.get_bounds())
        size = right - left - 0.25, top - bottom - 0.25  # less the line's width
        if size == pytest.approx((width, height or width), abs=0.3):
            found.append(((left + right) / 2, (bottom + top) / 2))
    return sorted(found)


def notches(kit, prefix):
    """The width and height of each notch in the foot of the first slat of a pattern."""
    svg = ElementTree.parse(kit / "baffle.svg").getroot()
    slat = next(shape for shape in svg if shape.get("id").startswith(f"{prefix}-"))
    points = [tuple(map(float, pair.split(","))) for pair in slat.get("points").split()]
    foot = max(y for _, y in points)
    return [
        (round(c[0] - b[0], 1), round(foot - b[1], 1))
        for a, b, c, d in zip(points, points[1:], points[2:], points[3:], strict=False)
        if a[1] == d[1] == foot > b[1]
    ]


def test_the_templates_rows_are_as_long_as_the_cut_strip(kit):
    template = joined(chapter(kit, "LED template"))
    for row, leds in [(0, 10), (5, 10), (9, 10), (10, 6)]:
        y = ((FRAME + 0.5 + row) * PITCH + 4) * PIXELS  # near the strip's edge
        line = (template.getpixel((x, y)) for x in range(template.width))
        warm = [x for x, (red, _, blue) in enumerate(line) if red - blue > 40]
        ends = warm[0] / PIXELS - FRAME * PITCH, warm[-1] / PIXELS - FRAME * PITCH
        assert ends == pytest.approx((0, leds * PITCH), abs=0.5)


@pytest.mark.parametrize("thickness", [3, 5])
def test_each_wall_over_a_joint_has_tall_notches(tmp_path, thickness):
    kit = make_kit(tmp_path, settings=f"[kit]\nthickness = {thickness}\nkerf = 0")
    assert (notches(kit, "A"), notches(kit, "AT")) == ([(12, 3)] * 11, [(16, 6)] * 11)
    text = " ".join(map(text_of, chapter(kit, "Baffle slats")))
    assert re.findall(r"Slat (\w+): cut (\d+)", text) == [("A", "8"), ("AT", "3"), ("B", "12")]
    assert f"foam board {thickness} mm thick" in text_of(chapter(kit, "Build kit")[0])


def test_the_template_names_the_walls_at_the_ends_of_the_rows_and_of_the_pads(tmp_path):
    (sheet,) = chapter(make_kit(tmp_path, "--pitch", "16.67"), "LED template")
    text = sheet.get_textpage()
    tall = re.finditer(r"\bAT\b", text.get_text_range())
    xs = sorted(text.get_charbox(name.start())[0] / POINTS for name in tall)
    assert [(x - xs[0]) / 16.67 for x in xs] == pytest.approx([0, 6, 10], abs=0.02)


def test_a_strip_up_the_columns_has_its_joints_under_b_slats(tmp_path):
    by_columns = "[leds]\ncolumns = 4\nrows = 3\nmap = [0, 5, 6, 11, 10, 7, 4, 1, 2, 3, 8, 9]"
    kit = make_kit(tmp_path, settings=by_columns, board="columns = 4\nrows = 3")
    assert "Slat BT: cut 2" in " ".join(map(text_of, chapter(kit, "Baffle slats")))


@pytest.mark.parametrize(
    ("pitch", "thickness", "warnings"),
    [("33.3", 5, []), ("16.67", 3, []), ("16.67", 5, ["notches of 9.7"]), ("27", 3, ["no strip"])],
)
def test_a_kit_that_no_usual_strip_fits_says_so(tmp_path, capsys, pitch, thickness, warnings):
    make_kit(tmp_path, "--pitch", pitch, settings=f"[kit]\nthickness = {thickness}")
    assert re.findall(r"notches of [\d.]+|no strip", capsys.readouterr().out) == warnings


def test_the_battens_go_round_the_base_but_for_the_wires_gap(kit):
    text = text_of(chapter(kit, "Assembly")[0])
    assert "387 × 446 mm" in text
    assert f"front 387, back 387, left {446 - 2 * 15}, right {446 - 2 * 15 - 24} mm" in text


def test_the_console_hides_none_of_the_print_from_the_front():
    console, box = console_place(BUILD), base(BUILD)
    assert console.left == box.right > BUILD.layout.whole.scaled(PITCH).right


def test_the_wires_meet_the_battens_gap_and_the_screws_meet_its_wood(kit):
    walls, front = chapter(kit, "Console box")[1], base(BUILD).bottom
    ((middle, centre),), (wires,) = shapes(walls, 184, 67), shapes(walls, 10)
    screws = [hole for hole in shapes(walls, 3) if hole[1] == pytest.approx(wires[1])]
    gap, *wood = (front + middle + 100 - x for x, _ in (wires, *screws))
    right = battens(BUILD)["right"]
    assert battens(BUILD)["front"].top < gap - 5 < gap + 5 < right.bottom
    assert [right.bottom + 10 < y < right.top - 10 for y in wood] == [True, True]
    assert wires[1] - (centre - 67 / 2) == pytest.approx(6 + 20 / 2, abs=BLUR)


def test_the_switch_is_behind_holes_that_admit_no_finger(kit):
    walls = chapter(kit, "Console box")[1]
    ((wall, _),), (switch,) = shapes(walls, 104, 67), shapes(walls, 19, 13)
    assert switch[0] > wall + 104 / 2  # it is cut in the plate, and not in the wall
    left, right = shapes(walls, 4)
    assert dist(left, right) < 19 - 4
    screws = [x for x, y in shapes(walls, 3) if y == pytest.approx(switch[1], abs=BLUR)]
    centres = [(left[0] + right[0]) / 2] * 2 + [switch[0]] * 2
    offsets = [x - centre for x, centre in zip(screws, centres, strict=True)]
    assert offsets[:2] == pytest.approx(offsets[2:], abs=BLUR)


def test_the_floor_has_the_holes_of_each_pi(kit):
    holes = shapes(chapter(kit, "Console box")[0], 3)
    left, top = holes[0][0], max(y for _, y in holes)
    found = sorted((round(x - left, 1), round(top - y, 1)) for x, y in holes)
    assert [hole for hole, _ in groupby(found)] == [(x, y) for x in (0, 58) for y in (0, 23, 49)]


@pytest.mark.parametrize(("oled", "window"), [("ssd1306", (24, 13)), ("ssd1309", (57, 30))])
def test_the_buttons_led_has_a_window_clear_of_the_lids_other_parts(tmp_path, oled, window):
    (lid,) = chapter(make_kit(tmp_path, settings=f'[oled]\ndriver = "{oled}"'), "Console lid")
    parts = [(*shapes(lid, *size), size[-1]) for size in [(62,), (16,), window, (40,)]]
    for (a, a_height), (b, b_height) in combinations(parts, 2):
        assert abs(a[1] - b[1]) >= (a_height + b_height) / 2 + 4


def test_without_home_pads_the_lid_has_no_led_window(tmp_path):
    (lid,) = chapter(make_kit(tmp_path, settings="[leds]\nhome_pads = false"), "Console lid")
    assert (len(shapes(lid, 24)), shapes(lid, 16)) == (1, [])


def test_the_light_test_says_how_to_keep_an_led_lit(kit):
    text = text_of(chapter(kit, "Light test")[0])
    assert re.search("Check the board.*selftest --hold 1", text)
