"""The artwork, measured on the rendered full-size page."""

import re
from dataclasses import replace
from functools import cache
from math import cos, dist, sin

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

from ladderlight.art.paths import jump_paths, resample
from ladderlight.art.shapes import Role
from ladderlight.art.themes import Theme
from ladderlight.config.board_file import load_board
from ladderlight.config.settings import Settings
from ladderlight.rules.moves import Rules, move_from
from ladderlight.rules.players import PAWNS
from ladderlight.show.preferences import Preferences
from ladderlight_kit.artwork import board as artwork
from ladderlight_kit.artwork.picture import board_picture, picture_size
from ladderlight_kit.inks import NAVY, coat
from ladderlight_kit.pages.board import board_to_colour, full_size_board
from ladderlight_kit.plan import PAPER_SIZES, PaperSize, plan_build

from .boards import CLASSIC, random_board
from .pages import FRAME, PITCH, POINTS, render, trim_box

PIXELS = 3
SQUARE = PITCH * PIXELS
BOARDS = [
    CLASSIC,
    load_board("short", Rules()),
    random_board(3, 3, 8),
    random_board(10, 1, 4),
    random_board(7, 7, 10),
    random_board(7, 7, 40),
    random_board(12, 11, 30),
]
each_board = pytest.mark.parametrize("board", BOARDS, ids=lambda board: board.name)
each_theme = pytest.mark.parametrize("theme", Theme)


class Print:
    def __init__(self, board, theme=Theme.CHUTES):
        settings = Settings(preferences=Preferences(theme=theme))
        pdf = full_size_board(plan_build(board, settings, PAPER_SIZES["a4"], PITCH))
        self.page = pypdfium2.PdfDocument(pdf)[0]
        self.image, self.text = render(self.page, PIXELS), self.page.get_textpage()
        self.left, self.top, self.right, self.bottom = trim_box(self.image, PIXELS)

    def pixel(self, point):
        above_the_edge = FRAME + 0.8 + 1.5  # the frame, the meadow, the pads and half a square
        x, y = point[0] + FRAME + 0.5, point[1] + above_the_edge
        return self.left + x * SQUARE, self.bottom - y * SQUARE

    def hidden(self, centre):
        """The share of light that ink takes from a window 20 mm across."""
        x, y = (round(along) - 10 * PIXELS for along in self.pixel(centre))
        window = self.image.crop((x, y, x + 20 * PIXELS, y + 20 * PIXELS)).convert("L")
        mask = Image.new("1", window.size)
        ImageDraw.Draw(mask).ellipse((0, 0, window.width - 1, window.height - 1), 1)
        return 1 - ImageStat.Stat(window, mask).mean[0] / 255

    def number_box(self, square, cell):
        """In pixels. The number must be there, as text, inside its square."""
        text, height = self.text, self.page.get_height() * PIXELS / POINTS
        x, y = self.pixel(cell)
        for found in re.finditer(rf"(?=({square}))", text.get_text_range()):
            digits = [text.get_charbox(n) for n in range(*found.span(1))]
            lefts, bottoms, rights, tops = (
                [v * PIXELS / POINTS for v in side] for side in zip(*digits, strict=True)
            )
            box = min(lefts), height - max(tops), max(rights), height - min(bottoms)
            if max(x - box[0], y - box[1], box[2] - x, box[3] - y) < SQUARE / 2:
                return tuple(map(round, box))
        raise AssertionError(f"square {square} has no number")


_printed = cache(Print)


def printed(board, theme=Theme.CHUTES):
    return _printed(board, theme)


@cache
def without_jumps(board):
    """Only for `jump_ink`, which leaves out what would cover them."""
    return Print(replace(board, jumps=())).image


@cache
def jump_ink(board, theme):
    """White wherever the ladders and chutes changed the page."""
    boxes = artwork.number_boxes(board)  # the same on both pages
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(artwork, "number_boxes", lambda _: boxes)
        for covering in ("_draw_numbers", "_draw_goal", "draw_veils"):
            patch.setattr(artwork, covering, lambda *_: None)
        change = ImageChops.difference(Print(board, theme).image, without_jumps(board))
    return change.point(lambda level: 255 * (level > 6)).convert("L").point(lambda v: 255 * (v > 0))


@each_theme
@each_board
def test_ink_hides_at_most_a_quarter_of_each_window(board, theme):
    windows = [*map(board.cell, board.squares), *((pawn.pad, -1) for pawn in PAWNS)]
    assert 0.1 < max(map(printed(board, theme).hidden, windows)) <= 0.25


@each_theme
@each_board
def test_every_number_is_clear_of_ladders_and_chutes(board, theme):
    boxes = {n: printed(board, theme).number_box(n, board.cell(n)) for n in board.squares}
    assert [n for n, box in boxes.items() if jump_ink(board, theme).crop(box).getbbox()] == []


@each_theme
@each_board
def test_each_jump_is_drawn_from_end_to_end_along_the_comets_path(board, theme):
    for start in board.jump_ends:
        move = move_from(start - 1, 1, board, Rules())
        path = jump_paths(board)[move.jump]
        assert tuple(map(round, path[0])) == board.cell(move.landed)
        assert tuple(map(round, path[-1])) == board.cell(move.end)
        for x, y in map(printed(board, theme).pixel, path):
            reach = 0.2 * SQUARE  # a number may interrupt it
            assert (
                jump_ink(board, theme).crop((x - reach, y - reach, x + reach, y + reach)).getbbox()
            )


@each_theme
@each_board
def test_no_jump_is_drawn_anywhere_else(board, theme):
    rest = jump_ink(board, theme).copy()
    for path in jump_paths(board).values():
        for x, y in map(printed(board, theme).pixel, resample(path, 150)):
            reach = 0.27 * SQUARE
            ImageDraw.Draw(rest).ellipse((x - reach, y - reach, x + reach, y + reach), 0)
    assert rest.getbbox() is None


@pytest.mark.parametrize(("name", "moved"), [("classic", [56]), ("short", [])])
def test_numbers_keep_to_the_top_left_unless_a_chutes_mouth_is_there(name, moved):
    board = load_board(name, Rules())

    def is_top_left(square):
        _, _, right, bottom = printed(board).number_box(square, board.cell(square))
        x, y = printed(board).pixel(board.cell(square))
        return right < x and bottom < y

    assert [square for square in board.squares if not is_top_left(square)] == moved


@pytest.mark.parametrize("pawn", PAWNS)
def test_each_animal_and_its_balloon_show_on_white(pawn):
    page = printed(CLASSIC)
    rim = page.image.getpixel(page.pixel((pawn.pad + 0.35, -1)))
    assert min(rim) < 200
    assert min(coat(pawn)[Role.BODY]) < 235


def test_a_chute_has_its_round_mouth_at_the_top():
    def is_ringed(point):
        ring = [(point[0] + 0.18 * cos(n / 3), point[1] + 0.18 * sin(n / 3)) for n in range(19)]
        return all(
            min(printed(CLASSIC).image.getpixel(printed(CLASSIC).pixel(p))) < 200 for p in ring
        )

    paths = [jump_paths(CLASSIC)[chute] for chute in CLASSIC.chutes]
    assert [(is_ringed(path[0]), is_ringed(path[-1])) for path in paths] == [(True, False)] * 9


@pytest.mark.parametrize("name", ["classic", "short"])
def test_a_snake_has_its_eyes_on_the_upper_square(name):
    board = load_board(name, Rules())
    picture = board_picture(board, pixels_per_square=100, home_pads=True, theme=Theme.SNAKES)

    def has_pupils(square):
        x, y = picture.square_centre(square)
        middle = picture.image.crop((x - 12, y - 32, x + 12, y + 12))
        return any(dist(colour, NAVY) < 50 for _, colour in middle.getcolors(10_000))

    assert {(has_pupils(top), has_pupils(foot)) for top, foot in board.chutes} == {(True, False)}


@pytest.mark.parametrize(
    "board", [random_board(3, 3, 5), random_board(32, 32, 40)], ids=["3", "32"]
)
def test_snakes_to_colour_are_in_outline(board):
    def outline(theme):
        settings = Settings(preferences=Preferences(theme=theme))
        build = plan_build(board, settings, PaperSize("large", 300, 330), 250 / (board.rows + 4))
        return render(pypdfium2.PdfDocument(board_to_colour(build))[0], 2).crop((0, 40, 600, 600))

    snakes = outline(Theme.SNAKES)
    assert snakes != outline(Theme.CHUTES)
    assert all(blue + 3 >= max(red, green) for _, (red, green, blue) in snakes.getcolors(100_000))


@each_theme
def test_the_window_shows_what_is_printed(theme):
    page = printed(CLASSIC, theme)
    picture = board_picture(CLASSIC, pixels_per_square=50, home_pads=True, theme=theme)
    trimmed = page.image.resize(
        picture.image.size, box=(page.left, page.top, page.right, page.bottom)
    )
    assert max(ImageStat.Stat(ImageChops.difference(trimmed, picture.image)).mean) < 8


@pytest.mark.parametrize("home_pads", [True, False])
def test_the_picture_says_where_its_lights_are(home_pads):
    board = replace(CLASSIC, columns=4, rows=3, jumps=())
    picture = board_picture(board, pixels_per_square=40, home_pads=home_pads)
    size = [40 * side for side in picture_size(board, home_pads=home_pads)]
    assert picture.image.size == pytest.approx(size, abs=1)
    assert {picture.image.getpixel(picture.square_centre(n)) for n in range(1, 12)} == {(255,) * 3}
    (x, y), (right, _), (_, above) = map(picture.square_centre, (1, 2, 8))
    assert (right - x, y - above) == pytest.approx((40, 40), abs=0.3)
    assert picture.pad_centre(PAWNS[1]) == pytest.approx((right, y + 40), abs=0.3)


def test_the_picture_can_leave_out_the_animals_and_nothing_else():
    full, bare = (
        board_picture(CLASSIC, pixels_per_square=40, home_pads=True, with_animals=shown)
        for shown in (True, False)
    )
    left, top, right, _ = ImageChops.difference(full.image, bare.image).getbbox()
    (first, balloons), (last, _) = full.pad_centre(PAWNS[0]), full.pad_centre(PAWNS[-1])
    assert (left, right) == pytest.approx((first - 14, last + 14), abs=3)
    assert top > balloons + 16


@pytest.mark.parametrize("name", ["race-10", "race-20"])
def test_a_race_has_large_numbers_that_let_the_light_through(name):
    board = load_board(name, Rules())
    page = printed(board)
    for square in board.squares:
        _, top, _, bottom = page.number_box(square, board.cell(square))
        assert bottom - top > SQUARE / 3
        assert page.hidden(board.cell(square)) <= 0.25


@pytest.mark.parametrize("winding", [True, False])
def test_only_a_chart_has_a_white_line_from_each_rows_end_to_the_next_rows_start(winding):
    page = printed(replace(CLASSIC, rows=3, jumps=(), winding=winding))
    way = [(9.72, 0.25), (7, 0.5), (2, 0.5), (-0.72, 0.75), (9.72, 1.25), (5, 1.5), (-0.72, 1.75)]
    is_white = {min(page.image.getpixel(page.pixel(point))) > 250 for point in way}
    assert is_white == {not winding}
