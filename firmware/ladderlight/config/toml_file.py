"""Reads a TOML file as people save and type it. Each error names the file, the line and the key."""

import math
import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

from ..errors import BadFile
from ..values import Reader, expecting, whole_number
from .advice import Examples, example_line, key_advice

T = TypeVar("T")
FORMAT_VERSION = 1  # of settings and board files; one that states none is version 1
LARGEST_FILE = 2**20  # bytes
MOST_CHARACTERS = 40_000  # without comments and blanks; a jump on each of 1,024 squares is 14,000
LONGEST_TEXT = 4096  # characters of one key or value, as many as a path can have
DEEPEST = 16  # open brackets, and dots in the key

# With more code pages, short Western names are misread.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_SAVE_AS_UTF_8 = "this is not a plain text file. Save it as plain text, in UTF-8."


class Table:
    """A TOML table, with its keys in lower case. The whole file is the table with no name."""

    def __init__(self, path: Path, lines: list[str], name: str, typed: dict[str, object]) -> None:
        self.path, self.lines, self.name = path, lines, name
        self.entries: dict[str, object] = {}
        for spelling, value in typed.items():
            if (key := normal_key(spelling)) in self.entries:
                raise self.error(key, f"{self.label(key)} is given twice. Remove one of the two.")
            self.entries[key] = value

    def __iter__(self) -> Iterator[str]:
        return iter(self.entries)

    def table(self, name: str) -> "Table":
        """Return the table of this name, which is empty if the file has none."""
        entries = self.entries.get(name, {})
        if not isinstance(entries, dict):
            raise self.error(name, f"{name} must be a table. Put [{name}] on a line of its own.")
        return Table(self.path, self.lines, name, entries)

    def read(self, key: str, reader: Reader[T]) -> T:
        """Return a key's value, or raise `BadFile` with what `reader` expected."""
        try:
            return reader(self.entries[key])
        except ValueError as expected:
            found = _describe_value(self.entries[key])
            raise self.error(key, f"{self.label(key)} must be {expected}, not {found}.") from None

    def read_all(self, readers: Mapping[str, Reader[object]]) -> dict[str, Any]:
        """Return the value of each key that is present and has a reader."""
        return {key: self.read(key, readers[key]) for key in self if key in readers}

    def refuse_unknown(
        self, readers: Mapping[str, Reader[object]], elsewhere: Mapping[str, str]
    ) -> None:
        """Raise `BadFile` for a key with no reader. `elsewhere` says where other keys go."""
        for key in self:
            if key not in readers:
                name = f"[{key}]" if isinstance(self.entries[key], dict) else self.label(key)
                advice = key_advice(key, self.entries, readers, elsewhere)
                raise self.error(key, f"{name[:60]} is unknown. {advice}")

    def label(self, key: str) -> str:
        """Return a key as messages write it, such as `[leds] order`."""
        return f"[{self.name}] {key[:60]}" if self.name else key[:60]

    def error(self, key: str, problem: str) -> BadFile:
        """Return an error that points to the key's line."""
        return BadFile(str(self.path), problem, self._line_of(key))

    def _line_of(self, key: str) -> int | None:
        for number, table, name in _keys_by_line(self.lines):
            if self._is_defined_by(key, f"{table}.{name}".lstrip(".")) and (
                table or name != self.name or "=" in self.lines[number - 1]
            ):
                return number
        return None

    def _is_defined_by(self, key: str, dotted: str) -> bool:
        """Say whether the line of `dotted` sets `key`, also inline or as a dotted key's start."""
        wanted = f"{self.name}.{key}".lstrip(".")
        return dotted == self.name or f"{dotted}.".startswith(f"{wanted}.")


def read_text(path: Path) -> str:
    """Return the text of a user's file, with plain line ends and no byte-order mark."""
    from charset_normalizer import from_bytes  # slow to import, and built-in boards need none

    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        problem = f"cannot be read ({error.strerror}). Check its name and its permissions."
        raise BadFile(str(path), problem) from None
    if len(data) > LARGEST_FILE:
        raise BadFile(str(path), "the file is over the limit of 1 MiB. Is it the right one?")
    # TOML is not prose, so the library gets no sample to judge: a mark decides, else valid UTF-8.
    match = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise BadFile(str(path), _SAVE_AS_UTF_8)
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


def parse_toml(path: Path, text: str, examples: Examples) -> Table:
    """Return the top table of a file's text. One of `examples` is shown beside a bad line."""
    top = Table(path, text.split("\n"), "", _parse(path, text, examples))
    version = expecting(str(FORMAT_VERSION), whole_number(1, 10**6))
    if "version" in top.entries and top.read("version", version) > FORMAT_VERSION:
        raise top.error("version", "this version is for a newer ladderlight. Upgrade ladderlight.")
    top.entries.pop("version", None)
    return top


def valid_toml(text: str) -> str:
    """Return text that `parse_toml` has accepted, tidied if a strict parser would refuse it."""
    return text if _is_valid(text) else _tidied(text.rstrip()) + "\n"


def _keys_by_line(lines: list[str]) -> Iterator[tuple[int, str, str]]:
    """Yield each line's number, table and key. A table's header is a key of the top table."""
    table = ""
    for number, line in enumerate(lines, 1):
        if line.lstrip(" \t")[:1] in "#":  # blank, or only a comment
            continue
        if header := re.match(r"\s*+\[++([^\]]*+)\]", line):
            table = normal_key(header[1])
            yield number, "", table
        else:
            yield number, table, normal_key(line.partition("=")[0])


def normal_key(key: str) -> str:
    """Return a key's usual spelling: Six-Again is six_again, but -5 keeps its sign."""
    return re.sub(r"(?<=[a-z])[\s-]+(?=[a-z])", "_", re.sub("[\"']", "", key).strip().lower())


def _describe_value(value: object) -> str:
    if isinstance(value, int) and abs(value) > 10**18:
        return "a number that long"
    if isinstance(value, list | dict):
        return "this list" if isinstance(value, list) else "a table"
    return f'"{value[:40]}"' if isinstance(value, str) else str(value).lower()


# What word processors and web pages put in place of plain characters.
_PLAIN = str.maketrans("“”„‘’\u00a0\u202f\u2009", '"""\'\'   ', "\u200b\ufeff")
# What nobody types, so that a better line would not help. Rich text is TextEdit's default.
_NOT_TYPED = re.compile(r"[\x00\x1a]|^(\{\\rtf|ï»¿)")
# True, FALSE and 07 can each mean only one thing, and the readers take them in quotes.
_BARE_VALUE = re.compile(r"(?i)^([^=#]++=[ \t]*+)(true|false|0\d++)(?=[ \t]*+(#|$))")


def _parse(path: Path, text: str, examples: Examples) -> dict[str, Any]:
    """Parse the text, and tidy it only if that fails, so that valid TOML means what it says."""
    try:
        try:
            return _loads(text)
        except tomllib.TOMLDecodeError:
            if (tidied := _tidied(text.rstrip())) == text:
                raise
            return _loads(tidied)
    except tomllib.TOMLDecodeError as error:
        if _NOT_TYPED.search(text):
            raise BadFile(str(path), _SAVE_AS_UTF_8) from None
        lines = text.rstrip().split("\n")
        raise _syntax_error(path, lines, tidied.split("\n"), str(error), examples) from None
    except _PastLimit as error:
        raise BadFile(str(path), *error.args) from None


class _PastLimit(ValueError):
    """Text that the parser must not see. Its arguments are the problem and the line."""


# A text's closing quotes are optional, so that no character is looked at twice.
_PIECE = re.compile(
    r"""
    (?P<comments> (?: \# .*+ [ \t\n]*+ )++ )
    | "{3} (?: [^"\\]++ | \\[\s\S] | "(?!"") )*+ "{0,5}
    | '{3} (?: [^']++ | '(?!'') )*+ '{0,5}
    | " (?: [^"\\\n]++ | \\. )*+ "?
    | ' [^'\n]*+ '?
    | [^][{}=,.\#"' \t\n]++
    | (?P<line_ends> \n [ \t\n]*+ )
    | [^ \t]
    """,
    re.VERBOSE,
)


def _loads(text: str) -> dict[str, Any]:
    """Parse text that is within the limits. A dotted key costs tomllib the square of its depth."""
    size = brackets = dots = 0
    for found in _PIECE.finditer(text):
        piece = "\n" if found.lastgroup else found[0]
        size += len(piece) * (piece != "\n")
        brackets += (piece in "[{") - (piece in "]}")
        dots = 0 if piece in "=,\n" else dots + (piece == ".")
        if len(piece.strip("\"'")) > LONGEST_TEXT:
            problem = (
                f"a name or value is over the limit of {LONGEST_TEXT:,} characters. Shorten it."
            )
        elif brackets + dots > DEEPEST:
            problem = f"this is nested past the limit of {DEEPEST} brackets and dots. Remove it."
        elif size > MOST_CHARACTERS:
            problem = (
                f"the keys and values are over the limit of {MOST_CHARACTERS:,} characters. "
                "Remove those that you do not need."
            )
        else:
            continue
        raise _PastLimit(problem, text.count("\n", 0, found.start()) + 1)
    return tomllib.loads(text)


def _tidied(text: str) -> str:
    """Tidy each line that is neither blank nor only a comment."""
    return re.sub(r"(?m)^[ \t]*+[^#\n].*", lambda line: _tidied_line(line[0]), text)


def _tidied_line(line: str) -> str:
    if line.startswith("```"):  # copied along with an example
        return ""
    tidied = _BARE_VALUE.sub(r'\1"\2"', line.translate(_PLAIN))
    if tidied == line or _is_valid(line):
        return line
    key, equals, value = line.partition("=")
    value_as_typed = key.translate(_PLAIN) + equals + value.strip()  # a name keeps its apostrophe
    return value_as_typed if _is_valid(value_as_typed) else tidied


def _is_valid(line: str) -> bool:
    try:
        _loads(line)
    except ValueError:
        return False
    return True


def _syntax_error(
    path: Path, lines: list[str], tidied: list[str], message: str, examples: Examples
) -> BadFile:
    place = re.search(r"\(at line (\d+)", message)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = lines[number - 1].strip()[:80]
    if "overwrite" in message or "twice" in message:
        fix = "Join the two." if line.startswith("[") else "Remove one of the two."
        return BadFile(str(path), f"{line.partition('=')[0].strip()} is given twice. {fix}", number)
    first = _start_of_value(tidied, number)
    keys = list(_keys_by_line(lines))
    headers = [key for at, _, key in keys if at < first and lines[at - 1].lstrip().startswith("[")]
    used = {(table, key) for at, table, key in keys if at != first}
    example = example_line(lines[first - 1][:80], headers[-1] if headers else "", used, examples)
    within = f", in the value that starts on line {first}" if first < number else ""
    slashes = " Write / in place of each backslash." if "\\" in line else ""
    problem = f"cannot read `{line}`{within}. A line looks like `{example}`.{slashes}"
    return BadFile(str(path), problem, number)


def _start_of_value(lines: list[str], number: int) -> int:
    """Return the line that opens the list or long text in which a line stands, else that line."""
    if _is_valid("\n".join(lines[: number - 1])):
        return number
    opens = re.compile(r"""[^=#]*+=\s*+(\[|"{3}|'{3})""").match
    return next((at for at in range(number - 1, 0, -1) if opens(lines[at - 1])), number)
