"""Pawns and effects on the panels, with one to four LEDs along a square's side."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from math import dist

import pytest

from ladderlight.rules.board import Board
from ladderlight.show.lights.compose import frame_of
from ladderlight.show.staging import places_at
from ladderlight.show.states import State

from .bench import Bench

COLUMNS = {1: 13, 2: 10, 3: 8, 4: 6}  # for so many LEDs a side


def on_panels(moment):
    return frame_of(moment._replace(scene=_with_panels(moment.scene)))


@lru_cache(maxsize=1)
def _with_panels(scene):
    return replace(scene, config=replace(scene.config, has_panels=True))


def all_on_square_2(players, per_side):
    board = Board(name="plain", columns=COLUMNS[per_side], rows=3)
    bench = Bench(board=board, players=players, spins=(2,) * players)
    for _ in range(players):
        bench.play_turn()
    bench.until(State.WAIT)
    return bench


@pytest.mark.parametrize(
    ("per_side", "players", "leds_each"),
    [(1, 1, 1), (2, 2, 2), (2, 3, 1), (2, 4, 1), (3, 1, 9), (3, 2, 3), (3, 4, 1), (4, 4, 4)],
)
def test_pawns_share_a_square_evenly(per_side, players, leds_each):
    frame = on_panels(all_on_square_2(players, per_side).moment)
    assert frame.lit.keys() <= set(frame.grid.under((1, 0)))
    assert list(Counter(frame.lit.values()).values()) == [leds_each] * players


@pytest.mark.parametrize(("per_side", "players"), [(1, 2), (2, 5), (4, 6)])
def test_too_many_pawns_take_turns(per_side, players):
    moment = all_on_square_2(players, per_side).moment
    first, second = (set(on_panels(moment._replace(clock=at)).lit.values()) for at in (0.1, 0.8))
    assert len(first) + len(second) == len(first | second) == players


@pytest.mark.parametrize("per_side", COLUMNS)
def test_a_pawn_glides_with_her_light_centred_on_her_place(per_side):
    board = Board(name="plain", columns=COLUMNS[per_side], rows=3)
    bench = Bench(board=board, players=1, spins=(2,))
    bench.press()
    bench.until(lambda: bench.state is State.STEP and bench.scene.square_reached == 2)
    for _ in range(4):
        bench.wait(0.05)
        frame, (place,) = on_panels(bench.moment), places_at(bench.moment).values()
        reds = [(frame.grid.point(led)[0], red) for led, (red, _, _) in frame.lit.items()]
        centre = sum(x * red for x, red in reds) / sum(red for _, red in reds)
        assert 0 < place.point[0] < 1
        assert centre == pytest.approx(place.point[0], abs=0.06)


def test_a_pawn_climbs_the_printed_ladder_and_the_other_stays_as_bright():
    bench = Bench(players=2, spins=(1,))
    bench.until(State.WAIT)
    whale = on_panels(bench.moment).lit[2, -1]
    bench.press()
    bench.until(State.JUMP)
    for progress in (0.4, 0.5, 0.6, 0.7):
        frame = on_panels(moment := bench.moment._replace(progress=progress))
        head, place = max(frame.lit, key=frame.lit.get), next(iter(places_at(moment).values()))
        assert dist(frame.grid.point(head), place.point) < 0.4
        assert frame.lit[2, -1] == whale


def test_the_spin_runs_round_the_outside_of_the_board():
    bench = Bench(players=2, spins=(1,))
    bench.until(State.WAIT)
    pawns = on_panels(bench.moment).lit.keys()
    bench.press()
    frames = [on_panels(bench.moment._replace(progress=n / 50)) for n in range(50)]
    columns, rows = zip(*(led for frame in frames for led in frame.lit.keys() - pawns), strict=True)
    assert (min(columns), max(columns), min(rows), max(rows)) == (-1, 20, -3, 20)
    assert not any(frame.squares for frame in frames)
