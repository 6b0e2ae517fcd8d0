"""Finds the patches of one colour on a canvas, many times faster than pygame's masks alone."""

from typing import NamedTuple

import numpy as np
import pygame


class Patch(NamedTuple):
    size: int
    middle: tuple[int, int]


def near(canvas, ink, reach):
    """By row and column, whether each of a pixel's colours is less than `reach` from the ink's."""
    least = np.uint8([*(max(level - reach + 1, 0) for level in ink[::-1]), 0])
    most = np.uint8([*(min(level + reach - 1, 255) for level in ink[::-1]), 255])
    rows = pygame.surfarray.pixels2d(canvas).T.view(np.uint8)  # blue, green, red and a spare byte
    fits = rows - np.tile(least, canvas.width) <= np.tile(most - least, canvas.width)  # it wraps
    return fits.view(np.uint32) == 0x01010101


def patches(found):
    """The groups of four or more pixels that touch."""
    rows, columns = _in_use(found.any(1)), _in_use(found.any(0))
    if not rows:
        return []
    area = found[rows][:, columns]
    surface = pygame.image.frombytes(area.tobytes(), area.shape[::-1], "P")
    surface.set_colorkey(0)
    parts = pygame.mask.from_surface(surface).connected_components(4)
    middles = ((columns[x], rows[y]) for x, y in map(pygame.Mask.centroid, parts))
    return list(map(Patch, map(pygame.Mask.count, parts), middles))


def _in_use(lines):
    """The rows or columns that have a pixel, and one of each gap, to keep the patches apart."""
    return np.flatnonzero(lines | np.roll(lines, 1)).tolist()
