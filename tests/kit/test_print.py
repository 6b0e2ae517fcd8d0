"""The sheets: their scale, their margins, and how they join."""

from math import hypot

import pytest
from PIL import Image, ImageChops, ImageFilter

from ladderlight.rules.board import cell_of

from .pages import (
    FRAME,
    PITCH,
    PIXELS,
    POINTS,
    chapter,
    inked_box,
    joined,
    make_kit,
    pages,
    render,
    text_in,
    text_of,
    trim_box,
)

PLAIN = "columns = 10\nrows = 10"


def cross_near(template, x, y, pitch):
    """The middle of an LED's black cross."""
    reach = 0.3 * pitch * PIXELS
    left, top = round(x - reach), round(y - reach * 0.6)
    around = template.crop((left, top, round(x + reach), round(y + reach * 0.6)))
    box = around.getchannel("B").point(lambda blue: 255 * (blue < 110)).getbbox()
    return left + (box[0] + box[2]) / 2, top + (box[1] + box[3]) / 2


def off_centre(board, x, y, pitch):
    """How far, in millimetres, the middle of a square's white circle is from a point."""
    outside = 0.36 * pitch * PIXELS
    colour = board.getpixel((x + outside * 0.7, y + outside * 0.7))

    def to_edge(dx, dy):
        steps = range(round(outside * 0.6), round(outside * 1.2))
        return next(n for n in steps if board.getpixel((x + n * dx, y + n * dy)) == colour)

    across = (to_edge(1, 0) - to_edge(-1, 0)) / 2
    slanting = (to_edge(0.6, -0.8) - to_edge(-0.6, 0.8)) / 2
    return hypot(across, (slanting - 0.6 * across) / 0.8) / PIXELS


@pytest.mark.parametrize(("paper", "pitch"), [("a4", PITCH), ("letter", PITCH), ("a4", 1000 / 60)])
@pytest.mark.usefixtures("one_pdf")
def test_each_square_lies_within_half_a_millimetre_of_its_led(tmp_path, paper, pitch):
    kit = make_kit(tmp_path, "--paper", paper, "--pitch", str(pitch), board=PLAIN)
    template, board = joined(chapter(kit, "LED template")), joined(chapter(kit, "Board"))
    for square in range(1, 101):
        column, row = cell_of(square, 10)
        on_the_strip = [(FRAME + 0.5 + n) * pitch * PIXELS for n in (column, 9 - row)]
        led = cross_near(template, *on_the_strip, pitch)
        assert led == pytest.approx(on_the_strip, abs=0.35 * PIXELS)
        assert off_centre(board, *led, pitch) <= 0.5, square


def test_the_tiles_join_into_the_full_size_page(kit):
    (page,) = pages(kit / "board-full-size.pdf")
    tiles, image = joined(chapter(kit, "Board")), render(page)
    left, top, right, bottom = trim_box(image)
    assert tiles.size == pytest.approx((right - left, bottom - top), abs=0.3 * PIXELS)
    whole = image.resize(tiles.size, Image.BILINEAR, (left, top, right, bottom))
    soft = [picture.convert("L").filter(ImageFilter.BoxBlur(3)) for picture in (tiles, whole)]
    slipped = ImageChops.offset(soft[0], PIXELS // 2, 0)  # half a millimetre would be seen
    errors = [
        ImageChops.difference(picture, soft[1]).getextrema()[1] for picture in (soft[0], slipped)
    ]
    assert errors[0] < 40 < errors[1]


def test_the_seams_lie_on_the_baffles_walls(kit):
    sheets = chapter(kit, "Board")
    left, top, right, bottom = (side / PIXELS / PITCH for side in trim_box(render(sheets[0])))
    assert len(sheets) == 4
    assert (right - left - FRAME, bottom - top - FRAME) == pytest.approx((5, 6), abs=0.005)


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_every_sheet_keeps_its_margins_and_has_a_true_ruler(kits, paper, size):
    width, height = size
    for page in pages(kits[paper] / "kit.pdf") + pages(kits[paper] / "board-to-colour.pdf"):
        assert [side / POINTS for side in page.get_size()] == pytest.approx(size, abs=0.01)
        image = render(page, 4)
        left, top, right, bottom = (side / 4 for side in inked_box(image))
        assert min(left, top, width - right) >= 9.4
        assert height - bottom >= 12.5
        start, _, end, _ = inked_box(image.crop((0, bottom * 4 - 2, image.width, bottom * 4)))
        assert (end - start) / 4 == pytest.approx(100.2, abs=0.5)  # with its line's width


def test_the_cover_gives_each_chapters_page(kit):
    cover, *rest = pages(kit / "kit.pdf")
    for title in (
        "Parts",
        "Wiring",
        "Light test",
        "Baffle slats",
        "Console lid",
        "Console box",
        "Rules and pawns",
    ):
        number = 2 + next(n for n, page in enumerate(rest) if text_of(page).startswith(title))
        assert f"{title} page {number}" in text_of(cover)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.usefixtures("no_pictures")
def test_sixty_leds_a_metre_make_a_board_of_one_sheet(tmp_path, paper):
    kit = make_kit(tmp_path, "--pitch", "16.67", "--paper", paper)
    assert len(chapter(kit, "Board")) == len(chapter(kit, "LED template")) == 1


def test_the_board_to_colour_has_no_colour(kits):
    picture = joined(pages(kits["a4"] / "board-to-colour.pdf"))
    red, green, blue = picture.split()
    assert ImageChops.subtract(red, blue).getbbox() is None  # only navy, grey and white
    assert ImageChops.subtract(green, red).getextrema()[1] < 15
    assert picture.convert("L").histogram()[255] > 0.7 * picture.width * picture.height


@pytest.mark.parametrize(
    ("settings", "labels"),
    [
        ("", {(0, 0): "0 square 1 data in", (0, 9): "wire to LED 100 99 square 100"}),
        ("skip_at_turns = 2", {(9, 0): "9 square 10 then 2 hidden", (9, 1): "12 square 11"}),
        ('first_corner = "top-right"', {(9, 9): "0 square 91 data in", (0, 0): "90 square 1"}),
        (
            "serpentine = false",
            {(0, 1): "10 square 20 from LED 9", (0, -1): "100 duck from LED 99"},
        ),
        (f"map = {list(range(100, 0, -1))}", {(0, 9): "1 square 100 data in, after 1 hidden"}),
        (
            f"map = {[*range(1, 107), 0]}",
            {(0, 0): "1 square 1 from the button", (5, -1): "106 frog end"},
        ),
    ],
)
@pytest.mark.usefixtures("no_pictures")
def test_the_template_follows_the_led_map(tmp_path, settings, labels):
    kit = make_kit(tmp_path, "--pitch", "16", settings=f"[leds]\n{settings}")
    (sheet,) = chapter(kit, "LED template")
    left, top, _, _ = (side / PIXELS for side in trim_box(render(sheet)))
    for (column, row), label in labels.items():
        x, y = left + (FRAME + column) * 16, top + (FRAME + 9 - row) * 16
        assert sorted(text_in(sheet, x, y, x + 16, y + 16).split()) == sorted(label.split())


@pytest.mark.parametrize(("corner", "rightwards"), [("bottom-left", True), ("bottom-right", False)])
@pytest.mark.usefixtures("no_pictures")
def test_the_arrows_point_the_way_that_data_goes(tmp_path, corner, rightwards):
    kit = make_kit(tmp_path, "--pitch", "16", settings=f'[leds]\nfirst_corner = "{corner}"')
    template = joined(chapter(kit, "LED template"))
    x, y = ((FRAME + n) * 16 * PIXELS for n in (5, 9.5))
    blue = [template.getpixel((x + dx * 16 * PIXELS, y + 4))[0] < 120 for dx in (-0.04, 0.04)]
    assert blue == [rightwards, not rightwards]  # an arrowhead is wide at its back
