"""Works out what a mistaken name or line was meant to be. It offers only what would be accepted."""

import re
from collections.abc import Collection, Mapping

from ..values import Reader, accepts

Examples = Mapping[str, Mapping[str, str]]  # a good value for each key, by table; "" is the top

_SLIP, _GUESS = 0.8, 0.55  # how alike two names are


def suggest(word: str, known: Collection[str]) -> str:
    """Return a sentence that offers the nearest known word, or else all of them."""
    nearest = _nearest(word, known, _GUESS)
    return f"Did you mean {nearest}?" if nearest else f"Use one of: {', '.join(known)}."


def key_advice(
    key: str,
    entries: Mapping[str, object],
    readers: Mapping[str, Reader[object]],
    elsewhere: Mapping[str, str],
) -> str:
    """Say what to do with an unknown key. A mere guess must be unused, and must suit the value."""
    value = entries[key]
    is_table = isinstance(value, dict)
    if key in elsewhere:
        return f"{'Its lines belong' if is_table else 'It belongs'} {elsewhere[key]}."
    meant = _nearest(key, [*readers, *elsewhere], _SLIP)
    if meant is None:
        fitting = [
            name for name in readers if name not in entries and accepts(readers[name], value)
        ]
        if fitting and (is_table or _nearest(key, fitting, _GUESS)):
            return suggest(key, fitting)
        return f"Remove it. Known here: {', '.join(readers)}."
    if meant not in readers:
        return f"Did you mean {meant}, {elsewhere[meant]}?"
    if meant in entries:
        fix = f"Move its lines under [{meant}]." if is_table else "Remove it."
        return f"{fix} The file has {meant} already."
    try:
        readers[meant](value)
    except ValueError as expected:
        return f"Did you mean {meant}? That must be {expected}."
    return f"Did you mean {meant}?"


def example_line(
    line: str, table: str, used: Collection[tuple[str, str]], examples: Examples
) -> str:
    """Return a good line to stand in place of a bad one.

    `used` holds the table and key of every other line, since nothing may be given twice.
    """
    word = re.split(r"[^\w-]", line.lower().lstrip("[\"' "))[0].replace("-", "_")
    tables = [name for name in examples if name and ("", name) not in used]
    if "=" not in line and (header := _nearest(word, tables, _SLIP)):
        return f"[{header}]"
    # A square starts one jump in the whole file; other keys are each table's own.
    taken = {key for home, key in used if home == table or key.isdigit()}
    free = {key: value for key, value in examples.get(table, {}).items() if key not in taken}
    key = _nearest(word, free, _SLIP) or next(iter(free), None)
    return f"{key} = {free[key]}" if key else "# a remark"


def _nearest(word: str, known: Collection[str], likeness: float) -> str | None:
    from difflib import get_close_matches  # only a mistake pays for the import

    near = get_close_matches(word[:60], known, cutoff=likeness)
    return next(iter([name for name in near if name.startswith(word)] or near), None)
