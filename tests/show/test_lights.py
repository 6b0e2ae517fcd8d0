import math
from collections import defaultdict, deque
from functools import cache
from itertools import product

import numpy as np
import pytest

from ladderlight.art.colours import PAWN_COLOURS
from ladderlight.art.paths import jump_paths
from ladderlight.config.settings import LedSettings, Settings
from ladderlight.devices.pixels import Pixels
from ladderlight.rules.board import Board, Jump
from ladderlight.rules.moves import Finish, Rules
from ladderlight.rules.players import Pawn
from ladderlight.show.lights.budget import light_in
from ladderlight.show.pace import Pace
from ladderlight.show.panels import COUNT, USUAL_WIRING, led_at
from ladderlight.show.preferences import Preferences
from ladderlight.show.states import State

from .bench import Bench
from .test_panel_lights import on_panels

FRAME = 1 / 60
DUCK, WHALE = PAWN_COLOURS[Pawn.DUCK], PAWN_COLOURS[Pawn.WHALE]
TINY = Board(name="tiny", columns=3, rows=3, jumps=(Jump(4, 7), Jump(8, 2)))
LINE = Board(name="line", columns=10, rows=1)
ACCESS = Settings(preferences=Preferences(colour_blind=True, menu_seconds=1))


def film(bench, seconds):
    for _ in range(round(seconds / FRAME)):
        yield bench.frame()
        bench.wait(FRAME)


def waiting_after(*spins, **options):
    bench = Bench(players=2, spins=spins, **options)
    for _ in spins:
        bench.play_turn()
    bench.until(State.WAIT)
    return bench


def test_at_rest_only_pawns_are_lit_and_the_one_in_play_breathes():
    frames = list(film(waiting_after(2, 3), 4))
    assert all(frame.squares.keys() == {2, 3} and not frame.pads for frame in frames)
    assert {frame.squares[3] for frame in frames} == {WHALE}
    reds = [frame.squares[2][0] for frame in frames]
    assert 40 < min(reds) < 100 < max(reds) == 255
    assert {frame.button for frame in frames} == {DUCK}


def test_pawns_on_one_square_take_turns_and_never_blend():
    is_whale = [frame.squares[3] == WHALE for frame in film(waiting_after(3, 3), 7)]
    assert sum(a != b for a, b in zip(is_whale, is_whale[1:], strict=False)) in (9, 10)  # noqa: RUF007
    assert all(f.squares[3] == WHALE or not f.squares[3][2] for f in film(waiting_after(3, 3), 2))


def test_without_home_pads_the_pawn_in_play_waits_on_square_one():
    frame = waiting_after(5, settings=Settings(leds=LedSettings(home_pads=False))).frame()
    assert (frame.squares, frame.pads) == ({1: WHALE, 5: DUCK}, {})


def test_a_fault_shows_on_the_free_pads_and_the_button_but_on_no_square():
    bench = waiting_after(5)
    well, faulty = bench.frame(), bench.frame(notices=("Screen is missing",))
    assert faulty.squares == well.squares
    assert faulty.pads[Pawn.WHALE] == WHALE
    assert faulty.pads[Pawn.FROG] == faulty.button != well.button
    assert bench.view(notices=("Saving is slow",)).note == "Saving is slow"


@pytest.mark.parametrize("spins", [(), (2,), (2, 3)])
@pytest.mark.parametrize("board", ["classic", LINE])
def test_the_very_next_frame_answers_a_press(spins, board):
    bench, pixels = (
        waiting_after(*spins, board=board, overrides={"brightness": 25}),
        Pixels(LedSettings()),
    )
    before = pixels.of_frame(bench.frame())
    bench.contact(True)
    after = pixels.of_frame(bench.frame())
    assert max(b - a for a, b in zip(before, after, strict=True)) >= 64


def test_the_comet_follows_the_printed_ladder():
    bench = Bench(players=2, spins=(1,))
    bench.press()
    bench.until(State.JUMP)
    board, lit = bench.scene.board, {}
    while bench.state is State.JUMP:
        lit |= {square: None for square, colour in bench.frame().squares.items() if colour[0] > 200}
        bench.wait(FRAME)
    path = jump_paths(board)[Jump(1, 38)]
    assert [board.cell(square).row for square in lit] == sorted(board.cell(s).row for s in lit)
    assert {board.cell(square).row for square in lit} == {0, 1, 2, 3}
    assert all(min(math.dist(board.cell(s), point) for point in path) < 0.71 for s in lit)


class FlashMeter:
    """Counts rises and falls of a tenth of full white, for each LED, in any one second."""

    def __init__(self, leds=107):
        self.worst, self._last = 0, bytes(leds * 3)
        self._extreme, self._rising = defaultdict(float), defaultdict(bool)
        self._swings = defaultdict(deque)

    def see(self, now, data):
        if data != self._last:
            differs = np.frombuffer(data, np.uint8) != np.frombuffer(self._last, np.uint8)
            for led in set((differs.nonzero()[0] // 3).tolist()):
                green, red, blue = data[led * 3 : led * 3 + 3]
                self._follow(led, now, 0.2126 * red + 0.7152 * green + 0.0722 * blue)
        self._last = data

    def _follow(self, led, now, light):
        change = (light - self._extreme[led]) * (1 if self._rising[led] else -1)
        if change > 0:
            self._extreme[led] = light
        elif change <= -25.5:
            self._extreme[led], self._rising[led] = light, not self._rising[led]
            swings = self._swings[led]
            swings.append(now)
            while swings[0] <= now - 1:
                swings.popleft()
            self.worst = max(self.worst, len(swings) / 2)


def test_the_flash_meter_counts_a_strobe():
    meter = FlashMeter()
    for frame in range(120):
        meter.see(frame * FRAME + 1e-6 * frame, bytes([40 * (frame // 6 % 2)]) * 321)
    assert meter.worst == 5


@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize(
    ("options", "milliamps"),
    [
        ({"players": 2, "spins": (1, 1, 6, 4, 6, 6, 1, 1, 4, 2, 6, 5, 6, 6, 3)}, 1500),
        ({"board": TINY, "rules": Rules(finish=Finish.BOUNCE, six_again=True)}, 200),
        ({"board": LINE, "rules": Rules(finish=Finish.OVERSHOOT), "players": 6}, 1500),
        ({"board": TINY, "settings": ACCESS}, 200),
        ({"board": LINE, "settings": ACCESS, "players": 6}, 200),
        ({"board": "race-20", "rules": Rules(finish=Finish.BOUNCE), "players": 2}, 1500),
    ],
    ids=[
        "classic",
        "tiny, from the lobby",
        "line",
        "colour-blind, from the lobby",
        "colour-blind, six",
        "chart",
    ],
)
def test_a_whole_game_neither_flashes_nor_passes_the_current_limit(pace, options, milliamps):
    bench = Bench(overrides={"pace": pace}, voice=lambda _: 0, **options)
    pixels, meter, most = Pixels(LedSettings(max_milliamps=milliamps)), FlashMeter(), 0
    has_won, shown = False, None
    while not has_won or bench.state is State.WIN:
        has_won |= bench.state is State.WIN
        bench.contact(bench.lamp)
        if (frame := bench.frame()) != shown:
            shown, data = frame, pixels.of_frame(frame)
            meter.see(bench.now, data)
            most = max(most, sum(data) * 20 / 255 + 107)
        bench.wait(FRAME)
    assert 0 < meter.worst <= 3
    assert 107 < most <= milliamps


@pytest.mark.parametrize("pace", Pace)
def test_a_pawn_that_is_kept_waiting_does_not_flash(pace):
    bench = waiting_after(2, 3, overrides={"pace": pace})
    pixels, meter = Pixels(LedSettings()), FlashMeter()
    for frame in film(bench, 10):
        meter.see(bench.now, pixels.of_frame(frame))
    assert bench.state is State.WAIT
    assert 0 < meter.worst <= 3


@cache
def places_in_chain(grid):
    """Of each LED that the panels have."""
    left, bottom = grid.origin
    leds = product(*grid.extent())
    return {(x, y): led_at(USUAL_WIRING, (left + x, bottom + y)) for x, y in leds}


@pytest.mark.parametrize(
    "options",
    [
        {"players": 2, "spins": (1, 1, 6, 4, 6, 6, 1, 1, 4, 2, 6, 5, 6, 6, 3)},
        {"board": TINY, "rules": Rules(finish=Finish.BOUNCE, six_again=True)},
        {"board": LINE, "settings": ACCESS, "players": 6},
        {"board": "race-20", "rules": Rules(finish=Finish.BOUNCE), "players": 2},
    ],
    ids=["classic", "tiny, from the lobby", "colour-blind, six", "chart"],
)
def test_a_whole_game_on_the_panels_neither_flashes_nor_needs_the_limiter(options):
    bench = Bench(overrides={"pace": Pace.BRISK}, voice=lambda _: 0, **options)
    meter, has_won, shown = FlashMeter(COUNT), False, None
    while not has_won or bench.state is State.WIN:
        has_won |= bench.state is State.WIN
        bench.contact(bench.lamp)
        if (frame := on_panels(bench.moment)) != shown:
            shown, data, places = frame, bytearray(COUNT * 3), places_in_chain(frame.grid)
            assert frame.lit.keys() <= places.keys()
            for led, (red, green, blue) in frame.lit.items():
                at = places[led] * 3
                data[at : at + 3] = green, red, blue
            meter.see(bench.now, data)
            assert meter.worst <= 3, bench.state
            assert light_in(frame.lit) * 20 / 255 + COUNT <= 1200, bench.state
        bench.wait(FRAME)
    assert meter.worst > 0
