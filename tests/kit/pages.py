"""Makes kits, and reads their pages as a builder with a ruler and scissors would."""

import re
from functools import lru_cache
from itertools import groupby

import pypdfium2
from PIL import Image, ImageChops

from ladderlight_kit import cli

POINTS = 72 / 25.4  # in a millimetre
PIXELS = 6  # in a millimetre
PITCH = 1000 / 30
FRAME = 0.32  # of a square


def make_kit(folder, *flags, settings="", board=None):
    folder.mkdir(exist_ok=True)
    (folder / "settings.toml").write_text(settings, encoding="utf-8")
    if board:
        (folder / "board.toml").write_text(board, encoding="utf-8")
        flags = (*flags, "--board", str(folder / "board.toml"))
    assert cli.main([str(folder / "kit"), "--config", str(folder / "settings.toml"), *flags]) == 0
    return folder / "kit"


def pages(path):
    return list(pypdfium2.PdfDocument(path.read_bytes()))


def text_in(page, left, top, right, bottom):
    """Millimetres from the top left, as in a picture."""
    height = page.get_height()
    box = left * POINTS, height - bottom * POINTS, right * POINTS, height - top * POINTS
    return " ".join(page.get_textpage().get_text_bounded(*box).split())


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def chapter(kit, title, file="kit.pdf"):
    pdf = (kit / file).read_bytes()
    document = pypdfium2.PdfDocument(pdf)
    return [document[n] for n, text in enumerate(_texts(pdf)) if text.startswith(title)]


@lru_cache(maxsize=8)
def _texts(pdf):
    return list(map(text_of, pypdfium2.PdfDocument(pdf)))


def render(page, pixels=PIXELS):
    return page.render(scale=pixels / POINTS).to_pil()


def inked_box(image):
    return ImageChops.invert(image).getbbox()


def trim_box(image, pixels=PIXELS):
    """Where the crop marks say to cut, in pixels."""
    top = 20 * pixels
    body = image.convert("L").crop((0, top, image.width, image.height - 24 * pixels))
    x0, y0, _, _ = inked_box(body)
    left, right = _marks([body.getpixel((x, y0 + pixels)) for x in range(body.width)])
    upper, lower = _marks([body.getpixel((x0 + pixels, y)) for y in range(body.height)])
    return left, top + upper, right, top + lower


def _marks(line):
    runs = (list(run) for dark, run in groupby(enumerate(line), lambda p: p[1] < 255) if dark)
    return [
        sum((n + 0.5) * (255 - v) for n, v in run) / sum(255 - v for _, v in run) for run in runs
    ]


def joined(sheets):
    """The sheets, trimmed and butted together by their names."""
    tiles = {}
    for sheet in sheets:
        column, row = re.search(r"Sheet ([A-Z])(\d+)", text_of(sheet)).groups()
        image = render(sheet)
        tiles[ord(column) - ord("A"), int(row) - 1] = image, trim_box(image)
    widths = [box[2] - box[0] for (_, row), (_, box) in sorted(tiles.items()) if row == 0]
    heights = [box[3] - box[1] for (column, _), (_, box) in sorted(tiles.items()) if column == 0]
    whole = Image.new("RGB", (round(sum(widths)), round(sum(heights))))
    for (column, row), (image, box) in tiles.items():
        xs, ys = (
            [round(sum(sizes[:n])) for n in (at, at + 1)]
            for sizes, at in ((widths, column), (heights, row))
        )
        whole.paste(
            image.resize((xs[1] - xs[0], ys[1] - ys[0]), Image.BILINEAR, box), (xs[0], ys[0])
        )
    return whole
