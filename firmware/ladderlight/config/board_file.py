"""Reads board files, both the built-in ones and a family's own."""

import os
from collections.abc import Collection
from dataclasses import replace
from functools import cache
from pathlib import Path

from ..errors import BadFile
from ..rules.board import LARGEST_SPINNER, LONGEST_SIDE, SMALLEST_SPINNER, Board, Jump
from ..rules.moves import Rules
from ..rules.reachability import can_be_won, traps
from ..values import Reader, accepts, expecting, folded, text, whole_number, yes_or_no
from .advice import Examples, suggest
from .toml_file import Table, parse_toml, read_text

_BUILT_IN = Path(__file__).parents[1] / "rules" / "boards"
LONGEST_NAME = 100
_JUMP_TABLES = ("ladders", "chutes", "snakes")
_HOUSE_RULES = ("rules", *Rules._fields)

# Their squares are on even the smallest board.
_LADDERS, _CHUTES = dict.fromkeys("2345", "8"), dict.fromkeys("7654", "3")
_EXAMPLES: Examples = {
    "": {
        "name": '"Our garden"',
        "columns": "10",
        "rows": "10",
        "start": "0",
        "spinner": "6",
        "winding": "false",
        "ladders": "{2 = 8, 4 = 6}",
        **dict.fromkeys(("chutes", "snakes"), "{7 = 3, 5 = 1}"),
    },
    "ladders": _LADDERS,
    "chutes": _CHUTES,
    "snakes": _CHUTES,
}


def _name(value: object) -> str:
    if len(name := " ".join(text(value).split())) > LONGEST_NAME:
        raise ValueError(f"at most {LONGEST_NAME} characters")
    return name


def _side(fewest: int) -> Reader[int]:
    def read(value: object) -> int:
        try:
            return whole_number(fewest, LONGEST_SIDE)(value)
        except ValueError as expected:
            raise ValueError(f"{expected} ({LONGEST_SIDE**2:,} squares at most)") from None

    return read


_KEYS: dict[str, Reader[object]] = {
    "name": _name,
    "columns": _side(3),
    "rows": _side(1),
    "start": whole_number(0, 1),
    "spinner": whole_number(SMALLEST_SPINNER, LARGEST_SPINNER),
    "winding": yes_or_no,
}


@cache
def built_in_names() -> tuple[str, ...]:
    """Return the names of the built-in boards, in alphabetical order."""
    return tuple(sorted(path.stem for path in _BUILT_IN.glob("*.toml")))


def board_source(name_or_path: str, folder: Path) -> str:
    """Return a built-in board's name, or else the full path of a file relative to `folder`."""
    if (name := folded(name_or_path)) in built_in_names():
        return name
    return os.path.abspath(folder / os.path.expanduser(name_or_path))


def load_board(source: str, rules: Rules) -> Board:
    """Read the board that `board_source` named, and refuse it if `rules` leave a pawn stuck."""
    if source in built_in_names():  # these can be won under any rules, as a test holds
        return _built_in(source)
    if not os.path.exists(path := Path(source)):
        raise BadFile(str(path), f"there is no such board. {_suggest_board(path)}")
    board = replace(parse_board(path, read_text(path)), source=source)
    if not can_be_won(board, rules):
        raise BadFile(str(path), _describe_trap(board, rules))
    return board


@cache
def _built_in(name: str) -> Board:
    path = _BUILT_IN / f"{name}.toml"
    return replace(parse_board(path, path.read_text(encoding="utf-8")), source=name)


def _suggest_board(missing: Path) -> str:
    for suffix in (".toml", ".txt", ".toml.txt"):  # Windows hides them, and Notepad adds one
        if os.path.isfile(f"{missing}{suffix}"):
            return f"Did you mean {missing.as_posix()}{suffix}?"
    return (
        f"Name a board file or a built-in board. {suggest(missing.name.lower(), built_in_names())}"
    )


def parse_board(path: Path, toml: str) -> Board:
    """Return the board in a file's text, whether or not it can be won."""
    top = parse_toml(path, toml, _EXAMPLES)
    strays = {
        key: f"under [{'ladders' if _goes_up(key, end) else 'chutes'}]"
        for key, end in top.entries.items()
        if _goes_up(key, end) or _goes_up(end, key)
    }
    tables = {name: _jump_table(name) for name in _JUMP_TABLES}
    slides = {key: "under [chutes]" for key in top if key.startswith("slid")}
    rules = dict.fromkeys(_HOUSE_RULES, "in the settings file")
    top.refuse_unknown(_KEYS | tables, strays | slides | rules)
    _refuse_misplaced_keys(top)
    for key in ("columns", "rows"):
        if key not in top.entries:
            raise top.error(key, f"{key} is missing. Add a line such as `{key} = 10` at the top.")
    values = top.read_all(_KEYS)
    values.setdefault("name", top.path.stem)
    last = values["columns"] * values["rows"]
    if last < (10 if values["rows"] == 1 else 9):
        raise top.error("rows", f"{last} squares are too few. Use at least 3×3, or a row of 10.")
    return Board(**values, jumps=_read_jumps(top, last))


def _goes_up(start: object, end: object) -> bool:
    square = whole_number(1, LONGEST_SIDE**2)
    return accepts(square, start) and accepts(square, end) and square(start) < square(end)


def _jump_table(name: str) -> Reader[object]:
    """Return a reader that tells whether a table with an unknown name could take this one."""

    def read(value: object) -> object:
        is_ladders = name == "ladders"
        if isinstance(value, dict) and all(
            _goes_up(start, end) if is_ladders else _goes_up(end, start)
            for start, end in value.items()
        ):
            return value
        raise ValueError(f"a table of lines that go {'up' if is_ladders else 'down'}")

    return read


def _refuse_misplaced_keys(top: Table) -> None:
    for table in map(top.table, _JUMP_TABLES):
        for key in table:
            if key in _KEYS:
                raise table.error(
                    key,
                    f"{key} is under [{table.name}]. Move it to the top, above every line in "
                    "[brackets].",
                )
            if key in _HOUSE_RULES:
                raise table.error(key, f"{key} is a house rule. It belongs in the settings file.")


def _read_jumps(top: Table, last: int) -> tuple[Jump, ...]:
    jumps: dict[int, Jump] = {}
    tables, square = list(map(top.table, _JUMP_TABLES)), whole_number(1, last)
    starts = {square(key) for table in tables for key in table if accepts(square, key)}
    for table in tables:
        for key in table:
            jump = _read_jump(table, key, last)
            if mistake := _jump_mistake(jump, table.name, last, starts):
                raise table.error(key, mistake)
            if jumps.setdefault(jump.start, jump) is not jump:
                raise table.error(
                    key, f"two ladders or chutes start on square {jump.start}. Remove one."
                )
    return tuple(sorted(jumps.values()))


def _read_jump(table: Table, key: str, last: int) -> Jump:
    square, is_ladder = whole_number(1, last), table.name == "ladders"
    if not accepts(square, key):
        problem = f"{table.label(key[:40])} is not a square. This board has {last}."
        raise table.error(key, f"{problem} Correct the line, or remove it.")
    start = square(key)
    lowest, highest = (start + 1, last) if is_ladder else (1, start - 1)
    if lowest > highest or start == last:  # no end would do
        return Jump(start, table.read(key, expecting("a square", square)))
    expected = f"a whole number from {lowest} to {highest}"
    return Jump(start, table.read(key, expecting(expected, square)))


def _jump_mistake(jump: Jump, table: str, last: int, starts: Collection[int]) -> str | None:
    start, end = jump
    if start == last:
        return (
            f"a ladder or chute starts on {last}, the last square, where the game is won. Remove "
            "it."
        )
    if start == end:
        return (
            f"the ladder or chute from {start} ends where it starts. Change its end, or remove it."
        )
    move = "Move it" if end == last or end in starts else "Swap them, or move it"
    if table == "ladders" and not jump.is_ladder:
        return f"the ladder from {start} goes down to {end}. {move} to [chutes]."
    if table != "ladders" and jump.is_ladder:
        return f"the chute from {start} goes up to {end}. {move} to [ladders]."
    return None


def _describe_trap(board: Board, rules: Rules) -> str:
    stuck = traps(board, rules)
    squares = ", ".join(map(str, stuck if len(stuck) <= 12 else [*stuck[:3], "...", *stuck[-3:]]))
    if rules.six_to_start and can_be_won(board, rules._replace(six_to_start=False)):
        fix = "Set six_to_start = false in the settings."
        return f"a pawn that must start with a {board.spinner} can never win. {fix}"
    where = f"square {squares}" if len(stuck) == 1 else f"any of the squares {squares}"
    return (
        f'a pawn on {where} can never win with finish = "{rules.finish}". '
        f"Remove one of the chutes just past square {stuck[-1]}."
    )
