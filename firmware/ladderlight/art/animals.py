"""The six animals and the robot, for the OLED, the window and the printer alike.

`animal(pawn)` and `robot()` give shapes in a unit square, y downwards, to paint in order:
see `shapes.Shape`. In colour, `PALETTES[pawn][shape.role]` is each shape's paint.
"""

from functools import cache

from ..rules.players import Pawn
from .shapes import Figure, Role, line, oval, pair, part, patch, path, symmetric

BODY, ACCENT, LIGHT, INK, BLUSH = Role


def _coat(body: str, accent: str, light: str = "#ffffff", *, blush: str) -> dict[Role, str]:
    return {BODY: body, ACCENT: accent, LIGHT: light, INK: "#33283c", BLUSH: blush}


PALETTES = {
    Pawn.DUCK: _coat("#ffd92e", "#ff8a1e", blush="#ffab66"),
    Pawn.WHALE: _coat("#3d8bf2", "#9fdcff", "#eef8ff", blush="#f5a3c7"),
    Pawn.PIG: _coat("#ffa6c9", "#f8739f", blush="#ff86ae"),
    Pawn.BUNNY: _coat("#e6e2f2", "#ff9dba", blush="#ffb8cb"),  # pearl, to show on white
    Pawn.FOX: _coat("#ee4b2e", "#7c2a22", "#fff7ea", blush="#ffb9a6"),
    Pawn.FROG: _coat("#54c04e", "#f2607a", blush="#f7b0a0"),
}


@cache
def animal(pawn: Pawn) -> Figure:
    return (_duck, _whale, _pig, _bunny, _fox, _frog)[pawn.pad]()


def robot() -> Figure:
    return (
        part(ACCENT, path("47,12 53,12 53,28 47,28")),
        part(ACCENT, oval(50, 10, 7.5)),
        *pair(part(ACCENT, path("14,46 7,46 ~2,46 2,51 2,67 ~2,72 7,72 14,72"))),
        part(BODY, symmetric(path("24,25 ~12,25 12,37 12,83 ~12,95 24,95"))),
        *pair(part(LIGHT, oval(33, 50, 12)), *_eye(33.5, 50, 7.6)),
        part(LIGHT, symmetric(path("50,73 ~38,73 28,69 ~31,86 50,86"))),
        *pair(line(path("43,73 43,85"), 2.2)),
    )


def _eye(x: float, y: float, size: float = 5.6) -> Figure:
    glint = oval(x + size * 0.2, y - size * 0.34, size * 0.32)
    return patch(INK, oval(x, y, size, size * 1.16)), patch(LIGHT, glint)


def _duck() -> Figure:
    body = (
        "42,52 ~28,60 ~16,56 7,45 ~2,42 2,52 ~2,80 ~18,96 48,96 ~76,96 ~88,86 88,72 ~88,60 75,53"
        " ~83,46 83,33 ~83,18 ~72,8 58,8 ~44,8 ~33,18 33,33 ~33,45 42,52"
    )
    return (
        part(BODY, path("54,11 ~46,9 45,2 ~52,1 56,6 ~57,1 62,1 ~64,6 62,11")),
        part(BODY, path(body)),
        part(ACCENT, path("73,39 ~84,40 94,42 ~92,50 ~78,50 73,39")),
        part(ACCENT, path("72,39 ~74,30 ~80,28 85,31 ~91,34 97,31 ~101,38 ~90,46 72,39")),
        patch(BLUSH, oval(57, 42, 6, 4.5)),
        *_eye(64, 27),
        line(path("27,67 ~29,86 ~58,88 61,68")),
    )


def _whale() -> Figure:
    body = (
        "60,33 ~42,33 ~37,48 32,58 ~28,65 ~22,62 22,51 ~33,47 34,33 ~23,32 18,40 ~13,31 2,32"
        " ~1,46 11,51 ~8,80 ~28,96 58,96 ~84,96 ~98,86 98,67 ~98,46 ~82,33 60,33"
    )
    return (
        part(ACCENT, path("62,29 ~58,20 ~54,20 48,21 ~38,21 ~40,7 49,8 ~58,9 62,29")),
        part(ACCENT, path("65,29 ~69,20 ~73,20 79,21 ~89,21 ~87,7 78,8 ~69,9 65,29")),
        part(ACCENT, path("63.5,19 ~53,2 ~61,2 63.5,2 ~66,2 ~74,2 63.5,19")),
        part(BODY, path(body)),
        part(LIGHT, path("92,71 ~76,78 60,72 ~64,91 ~88,90 92,71")),
        patch(BLUSH, oval(54, 64, 6, 4.2)),
        *_eye(68, 57),
        line(path("30,74 ~29,88 ~42,86 46,76")),
    )


def _pig() -> Figure:
    return (
        *pair(
            part(BODY, path("13,42 ~0,28 ~2,12 7,9 ~14,5 ~32,9 39,22")),
            patch(ACCENT, path("15,32 ~9,24 11,15 ~22,13 29,22")),
        ),
        part(BODY, oval(50, 57, 45, 39)),
        *pair(patch(BLUSH, oval(18, 64, 7, 5.5)), *_eye(28, 44)),
        part(ACCENT, oval(50, 63, 18, 13)),
        *pair(patch(INK, oval(43, 63, 3.2, 5))),
        line(path("40,83 ~50,90 60,83")),
    )


def _bunny() -> Figure:
    return (
        *pair(
            part(BODY, path("30,50 ~14,26 ~17,2 29,2 ~42,2 ~49,26 46,48")),
            patch(ACCENT, path("35,43 ~24,26 ~25,10 30,10 ~36,10 ~41,26 40,42")),
        ),
        part(BODY, symmetric(path("50,40 ~26,40 ~14,58 14,74 ~14,91 ~32,98 50,98"))),
        *pair(patch(BLUSH, oval(25, 78, 6, 4.5)), *_eye(35, 65, 5.2)),
        part(LIGHT, path("45,83 50,80 55,83 55,91 45,91")),
        patch(INK, symmetric(path("50,70.5 ~41,70 ~46,76 50,77"))),
        *pair(line(path("50,76 ~50,85 ~41,85 38,80"), 2.3)),
    )


def _fox() -> Figure:
    return (
        *pair(
            part(BODY, path("11,46 ~5,22 11,3 ~30,9 42,28")),
            patch(ACCENT, path("17,37 ~14,25 16,14 ~26,19 32,29")),
        ),
        part(BODY, symmetric(path("50,24 ~24,24 ~12,34 9,50 ~7,57 2,62 ~12,80 ~30,92 50,95"))),
        part(LIGHT, symmetric(path("50,76 44,76 ~38,60 ~18,56 2,62 ~12,80 ~30,92 50,95"))),
        *pair(patch(BLUSH, oval(24, 71, 5.5, 4)), *_eye(32, 50)),
        patch(INK, oval(50, 75, 7.5, 5.5)),
        *pair(line(path("50,80 ~46,87 39,82"), 2)),
    )


def _frog() -> Figure:
    head = "50,27 ~47,27 45,28 ~43,4 ~7,4 8,32 ~8,38 12,44 ~2,52 2,63 ~2,84 ~26,93 50,93"
    return (
        part(BODY, symmetric(path(head))),
        *pair(part(LIGHT, oval(26.5, 30, 12)), *_eye(27.5, 30, 7.4)),
        *pair(patch(BLUSH, oval(13, 65, 6, 5)), patch(INK, oval(45, 49, 1.7))),
        part(INK, symmetric(path("50,62 ~34,62 22,58 ~26,76 ~38,82 50,82"))),
        patch(ACCENT, symmetric(path("50,72 ~41,72 38,78 ~43,81 50,81"))),
    )
