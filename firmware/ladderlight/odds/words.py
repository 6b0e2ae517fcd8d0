"""The odds in words, for the terminal and the plot."""

from collections.abc import Iterator, Mapping

from ..errors import printable
from ..rules.players import FEWEST_TO_RACE
from ..show.pace import Pace
from .chain import Chain
from .race import Race, fewest_turns

_SEATS = ("first", "second", "third", "fourth", "fifth", "sixth")
_DAY = 24 * 60
_MINUTES_IN = {"year": 365.25 * _DAY, "day": _DAY, "hour": 60}


def describe_odds(race: Race, pace: Pace, minutes: Mapping[int, float]) -> str:
    chain = race.solo.chain
    title = [f"{printable(chain.board.name)}: {describe_board(chain)}"]
    if minutes[FEWEST_TO_RACE] > _DAY:
        title.append("It can be won, but it would take for ever. Remove some chutes.")
    parts = title, _lengths(race), _chances(race), _times(pace, minutes)
    return "\n\n".join("\n".join(lines) for lines in parts)


def describe_board(chain: Chain) -> str:
    board, rules = chain.board, chain.rules
    return ", ".join([
        f"{board.columns}×{board.rows}",
        _counted(len(board.ladders), "ladder"),
        _counted(len(board.chutes), "chute"),
        f"spinner to {board.spinner}",
        f"{rules.finish} finish",
        *[f"{board.spinner} spins again"] * rules.six_again,
        *[f"{board.spinner} to start"] * rules.six_to_start,
    ])  # fmt: skip


def whose_turns(players: int) -> str:
    return "Turns for one pawn" if players == 1 else f"Turns of {players} players together"


def format_number(number: float, decimals: int = 0) -> str:
    return f"{number:,.{decimals}f}"


def _counted(number: float, thing: str) -> str:
    return f"{(shown := format_number(number))} {thing}{'s' * (shown != '1')}"


def _time_span(minutes: float) -> str:
    unit = next((unit for unit, size in _MINUTES_IN.items() if minutes >= 3 * size), "minute")
    return _counted(max(minutes / _MINUTES_IN.get(unit, 1), 1), unit)


def _lengths(race: Race) -> Iterator[str]:
    chain = race.solo.chain
    spins = " ".join(str(move.spin) for move in chain.shortest_game)
    who = "with the spins" if race.players == 1 else "if the first player spins"
    yield f"{whose_turns(race.players)}, up to the {'first ' * chain.rules.play_on}win"
    yield f"  mean       {format_number(race.mean, 6 if race.mean < 1000 else 0)}"
    yield f"  median     {format_number(race.median)}"
    yield f"  mode       {format_number(race.mode)}"
    yield f"  shortest   {format_number(fewest_turns(chain, race.players))}, {who} {spins}"


def _chances(race: Race) -> Iterator[str]:
    """List each seat's chance. One pawn always wins, so it gets the seats of two."""
    race = race if race.players > 1 else Race(race.solo, FEWEST_TO_RACE)
    yield f"Each seat's chance of winning, with {race.players} players"
    for seat, chance in zip(_SEATS, race.wins, strict=False):
        yield f"  {seat:10} {chance:.4%}"


def _times(pace: Pace, minutes: Mapping[int, float]) -> Iterator[str]:
    yield f"A typical game at the table, at the {pace} pace"
    for players, span in minutes.items():
        yield f"  {players} players  {_time_span(span)}"
