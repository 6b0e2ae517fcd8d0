"""The string build: its route, its frame, its sheets, and a game with its own settings."""

import re
from itertools import pairwise, product
from math import dist

import pytest

from ladderlight.config.ledmap import CORNERS, led_map
from ladderlight.config.settings_file import load_settings
from ladderlight.errors import BadInput
from ladderlight.rules.board import cell_of
from ladderlight_kit.electrics.leds import lit_leds
from ladderlight_kit.electrics.parts import as_csv
from ladderlight_kit.kit_settings import settings_file
from ladderlight_kit.plan import PAPER_SIZES
from ladderlight_kit.string.build import StringBuild
from ladderlight_kit.string.frame import picture, picture_size
from ladderlight_kit.string.parts import parts
from ladderlight_kit.string.power import MOST_MILLIAMPS, pixel_count
from ladderlight_kit.string.route import spacing

from ..card.images import write_image
from ..command_line import output_of
from ..daemon import Daemon
from ..virtual_pi import VirtualPi
from .boards import CLASSIC, random_board
from .pages import (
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
from .test_print import PLAIN, off_centre

PITCH, SIDE = 27, 350
LEFT, TOP = (SIDE - 9 * PITCH) / 2, (SIDE - 12.44 * PITCH) / 2 + 0.82 * PITCH  # square 100's centre
each_paper = pytest.mark.parametrize("paper", ["a4", "letter"])


def plan(tmp_path, leds="", pitch=None, board=CLASSIC):
    (tmp_path / "own.toml").write_text(f"[leds]\n{leds}")
    return StringBuild().plan(board, load_settings(tmp_path / "own.toml"), PAPER_SIZES["a4"], pitch)


def assert_reaches(build):
    for a, b in pairwise(lit_leds(build.leds)):
        assert dist(a.at, b.at) * build.pitch <= spacing(build) * (b.number - a.number) - 5


def from_above(cell):
    """A cell's centre, in millimetres from the top left of the frame's inside."""
    return LEFT + cell[0] * PITCH, TOP + (9 - cell[1]) * PITCH


def template_labels(kit):
    """What is printed at each cell's hole, read from the sheets as they lie on the board's back."""
    labels, top = {}, 0
    sheets = chapter(kit, "LED template")
    for row in (sheets[:2], sheets[2:]):
        left = 0
        for sheet in row:
            x0, y0, x1, y1 = (side / PIXELS for side in trim_box(render(sheet)))
            for cell in product(range(10), range(-1, 10)):
                x, y = from_above(cell)
                x, y = SIDE - x - left + x0, y - top + y0
                if x0 < x < x1 and y0 < y < y1:
                    labels[cell] = text_in(sheet, x - 12, y - 12, x + 13, y).split()
            left += x1 - x0
        top += y1 - y0
    return labels


@pytest.mark.parametrize(("columns", "rows", "pixels"), [(10, 10, 106), (7, 7, 55), (3, 4, 18)])
def test_by_default_no_pixel_is_wasted(tmp_path, columns, rows, pixels):
    build = plan(tmp_path, f"columns = {columns}\nrows = {rows}", board=random_board(3, 3, 1))
    assert_reaches(build)
    assert pixel_count(build) == len(lit_leds(build.leds)) == pixels == build.leds.button


@pytest.mark.parametrize(
    "leds",
    [
        *(f'first_corner = "{corner}"' for corner in CORNERS),
        'first_corner = "bottom-left"\nskip_first = 2\nskip_between = 1',
        f"map = {list(range(100))}",
    ],
)
def test_a_stated_layout_is_kept_and_the_pads_come_within_reach(tmp_path, leds):
    build = plan(tmp_path, leds)
    assert_reaches(build)
    assert build.leds.cells == led_map(load_settings(tmp_path / "own.toml").leds).cells
    (tmp_path / "kit.toml").write_bytes(settings_file(build.settings, 800, tmp_path).content)
    written = load_settings(tmp_path / "kit.toml")
    assert vars(led_map(written.leds)) == vars(build.leds)
    assert vars(StringBuild().plan(CLASSIC, written, build.paper, None).leds) == vars(build.leds)


@pytest.mark.parametrize(("pitch", "apart"), [(16, 50), (35, 50), (36, 100), (100, 150)])
def test_the_parts_list_has_a_string_that_reaches(tmp_path, pitch, apart):
    build = plan(tmp_path, pitch=pitch)
    assert_reaches(build)
    assert spacing(build) == apart
    assert f"{apart} mm apart".encode() in as_csv(parts(build))


@pytest.mark.parametrize("pitch", [16, 27, 60])
def test_rows_that_run_the_same_way_are_refused_with_a_fix_that_works(tmp_path, pitch):
    with pytest.raises(BadInput, match="too far") as refusal:
        plan(tmp_path, "serpentine = false", pitch)
    skips = re.search(r"skip_at_turns = \d+", str(refusal.value))[0]
    assert_reaches(plan(tmp_path, f"serpentine = false\n{skips}", pitch))


def test_a_map_that_leaps_is_refused(tmp_path):
    with pytest.raises(BadInput, match=r"LEDs 99 and 100 are 270 mm apart.*leave 5 LEDs unused"):
        plan(tmp_path, f"map = {list(range(107))}")


@pytest.mark.parametrize(
    ("side", "asked", "pitch", "size"),
    [
        (10, None, 27, (350, 350)),
        (10, 18, 18, (250, 250)),
        (10, 33.33, 33.33, (500, 500)),
        (10, 45, 45, (500, 580)),
        (20, None, 21, (500, 500)),
    ],
)
def test_the_frame_is_the_smallest_that_holds_the_board(tmp_path, side, asked, pitch, size):
    build = plan(tmp_path, pitch=asked, board=random_board(side, side, 1))
    assert (build.pitch, picture_size(build)) == (pitch, size)


@pytest.mark.parametrize("leds", ["", "home_pads = false"])
def test_a_smaller_print_fits_the_same_holes(tmp_path, leds):
    small = plan(tmp_path, leds, board=random_board(6, 4, 1))
    assert picture(small) == picture(plan(tmp_path, leds))


@pytest.mark.usefixtures("no_pictures")
def test_the_template_says_where_the_string_leaps(tmp_path):
    kit = make_kit(tmp_path, "--build", "string", settings='leds.first_corner = "bottom-left"')
    text = " ".join(map(text_of, chapter(kit, "LED template")))
    assert "on to 105" in text
    assert "after 5 spare" in text


@each_paper
@pytest.mark.usefixtures("one_pdf")
def test_each_square_lies_within_half_a_millimetre_of_its_hole(tmp_path, paper):
    kit = make_kit(tmp_path, "--build", "string", "--paper", paper, board=PLAIN)
    template, board = joined(chapter(kit, "LED template")), joined(chapter(kit, "Board"))
    for sheets in (template, board):
        assert sheets.size == pytest.approx((SIDE * PIXELS,) * 2, abs=0.3 * PIXELS)
    black = template.getchannel("B").point(lambda blue: 255 * (blue < 90))
    for square in range(1, 101):
        x, y = from_above(cell_of(square, 10))
        left, top = round((SIDE - x - 4.7) * PIXELS), round((y - 4.7) * PIXELS)
        ring = black.crop((left, top, left + 9.4 * PIXELS, top + 9.4 * PIXELS)).getbbox()
        assert ring[2] - ring[0] == pytest.approx(8.2 * PIXELS, abs=0.4 * PIXELS)
        hole = template.width - left - (ring[0] + ring[2]) / 2, top + (ring[1] + ring[3]) / 2
        assert off_centre(board, *hole, PITCH) <= 0.5, square


@each_paper
def test_every_sheet_keeps_its_margins(string_kits, paper):
    _, width, height = PAPER_SIZES[paper]
    for page in pages(string_kits[paper] / "kit.pdf"):
        assert [side / POINTS for side in page.get_size()] == pytest.approx(
            (width, height), abs=0.01
        )
        left, top, right, bottom = (side / 4 for side in inked_box(render(page, 4)))
        assert min(left, top, width - right) >= 9.4, text_of(page)[:20]
        assert height - bottom >= 12.5, text_of(page)[:20]


@each_paper
def test_the_kits_settings_light_the_pixel_that_the_template_names(string_kits, paper):
    labels = template_labels(string_kits[paper])
    leds = led_map(load_settings(string_kits[paper] / "ladderlight.toml").leds)
    for square, led in leds.under(CLASSIC).items():
        assert labels[CLASSIC.cell(square)] == [str(led), "square", str(square)]
    for column, name in enumerate(["duck", "whale", "pig", "bunny", "fox", "frog"]):
        assert labels[column, -1] == [str(leds.pads[column]), name]


@pytest.mark.slow
@pytest.mark.linux
def test_a_game_stays_under_the_limit_and_lights_the_right_holes(string_kits, tmp_path):
    kit = string_kits["a4"]
    card = write_image(tmp_path / "bootfs", "cloud-init")
    output_of("card", card, "--config", kit / "ladderlight.toml")
    labels = template_labels(kit).values()
    led_of = {int(words[2]): int(words[0]) for words in labels if len(words) == 3}
    with VirtualPi(tmp_path, model="zero2", order="RGB") as pi:
        # The duck climbs from 1, 51 and 71, and wins.
        flags = "--players", 2, "--speed", 10, "--spins", "1,2,6,1,3,2,4,1,4,1,6,1,3"
        daemon = Daemon(pi).start("--config", card / "ladderlight/ladderlight.toml", *flags)
        daemon.play_turn()
        for _ in range(11):
            daemon.play_turn()
            standing = {led_of[square] for square in daemon.game.squares.values()}
            daemon.until(lambda leds=standing: leds == daemon.lit.keys() & led_of.values())
        daemon.press()
        daemon.until(lambda: daemon.game.winner is not None)
        daemon.until(lambda: len(daemon.lit) > 30)
        count = len(pi.frames)
        daemon.until(lambda: len(pi.frames) > count + 10)
        pi.stop()
        most = max(frame.milliamps for frame in pi.frames)
        assert 0.8 * MOST_MILLIAMPS < most <= MOST_MILLIAMPS  # the winner's party is held down
