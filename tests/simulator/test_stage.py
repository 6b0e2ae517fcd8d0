"""What is drawn on the board, read back from its pixels."""

import math
from dataclasses import replace
from functools import cache
from itertools import groupby, pairwise

import numpy as np
import pygame
import pytest

from ladderlight.art.paths import jump_paths
from ladderlight.art.shapes import Role
from ladderlight.rules.board import HOME, Jump
from ladderlight.rules.game import Game
from ladderlight.rules.moves import Finish, Rules
from ladderlight.rules.players import EVERYONE, NOBODY, PAWNS, Pawn, Player, first_players
from ladderlight.show.lights.compose import frame_of
from ladderlight.show.machine.inputs import Key, Pick, Start
from ladderlight.show.pace import Pace
from ladderlight.show.scene import Moment, RunConfig, Scene
from ladderlight.show.staging import places_at
from ladderlight.show.states import State
from ladderlight_kit.artwork.board import number_boxes
from ladderlight_kit.artwork.layout import ArtworkLayout
from ladderlight_kit.artwork.picture import board_picture
from ladderlight_kit.inks import GOLD, coat
from ladderlight_sim.window.stage.shape import board_shape
from ladderlight_sim.window.stage.stage import Stage
from ladderlight_sim.window.stage.stamps import animal_sprite
from tests.kit.boards import CLASSIC
from tests.rules.samples import board_of, large, scattered
from tests.show.bench import Bench
from tests.simulator.patches import near, patches

TINY, LINE = board_of(3, 3, {2: 6, 7: 3}), board_of(10, 1, {2: 5, 8: 4})
LARGEST = large("largest", scattered(30) | {3: 700, 5: 1000})
FRAME = 1 / 60
SPINNING = (State.SPIN, State.REVEAL)
LINEAR, LUMINANCE = np.float32(np.arange(256) / 255) ** 2.2, np.float32((0.2126, 0.7152, 0.0722))
MARGIN, MARGIN_INK = 7, (1, 2, 3)


class Screen:
    """A stage with a margin round it, and the eyes to read it."""

    def __init__(self, board=CLASSIC, side=60, home_pads=True):
        width, height = (int(side * each) + 1 for each in board_shape(board, home_pads))
        self.board, self.side, self.home_pads = self.print = board, side, home_pads
        self.rect = pygame.Rect(MARGIN, MARGIN, width, height)
        self.canvas = pygame.Surface(self.rect.inflate(2 * MARGIN, 2 * MARGIN).size, depth=32)
        self.canvas.fill(MARGIN_INK)
        self.stage, self.whole = Stage(self.rect), ArtworkLayout(board, home_pads).whole

    def show(self, moment, afresh=False):
        return self.stage.draw(self.canvas, moment, afresh=afresh)

    @property
    def pixels(self):
        return pygame.surfarray.array3d(self.canvas)

    def pixel(self, column, row):
        across, down = column - self.whole.left, self.whole.top - row
        return round(MARGIN + across * self.side), round(MARGIN + down * self.side)

    def patch(self, left, top, right, bottom):
        (x0, y0), (x1, y1) = self.pixel(left, top), self.pixel(right, bottom)
        return pygame.surfarray.pixels3d(self.canvas)[x0:x1, y0:y1].astype(int)

    def coat_of(self, pawn):
        """The size and middle of each patch in an animal's colour, but for those of the print."""
        ink = coat(pawn)[Role.BODY]
        # Scaling darkens a sprite by up to four levels.
        found = near(self.canvas, [max(n - 2, 0) for n in ink], 5)
        return patches(found & not_printed_in(ink, self.canvas.size, *self.print))

    def find(self, pawn):
        """The column and row of the middle of an animal's coat."""
        parts = self.coat_of(pawn)
        assert parts, f"the {pawn} is not to be seen"
        x, y = max(parts, key=lambda part: part.size).middle
        return self.whole.left + (x - MARGIN) / self.side, self.whole.top - (y - MARGIN) / self.side

    def square_of(self, pawn):
        column, row = map(round, self.find(pawn))
        if row < 0:
            assert column == pawn.pad or not self.home_pads
            return HOME
        return self.board.square_at(column, row)

    def has_gold(self, square):
        return math.dist(self.canvas.get_at(self.pixel(*self.board.cell(square)))[:3], GOLD) < 8


@cache
def bare_print(board, side, home_pads):
    art = board_picture(board, pixels_per_square=side, home_pads=home_pads, with_animals=False)
    return pygame.image.frombytes(art.image.tobytes(), art.image.size, "RGB")


@cache
def not_printed_in(ink, size, *picture):
    canvas = pygame.Surface(size, depth=32)
    canvas.blit(bare_print(*picture), (MARGIN, MARGIN))
    return ~near(canvas, ink, 10)


def scene_of(*positions, board=CLASSIC, turn=0, spin=None, rules=Rules()):  # noqa: B008
    players = first_players(len(positions))
    game = Game(board=board, rules=rules, players=players, positions=positions, turn=turn)
    return Scene(config=RunConfig(), next_board=board, game=game, move=spin and game.move_for(spin))


def at(scene, state, step=0, elapsed=10.0, progress=0.0):
    return Moment(scene.to(state, hops=step), elapsed, progress, 0, state is State.WAIT)


def film(bench, until, frame=FRAME):
    """Press whenever the lamp is lit, and give each frame's moment."""
    while not until():
        bench.contact(bench.lamp and round(bench.now / frame) % round(1 / 3 / frame) == 0)
        yield bench.moment
        bench.wait(frame)


@pytest.mark.parametrize(
    ("board", "side", "home_pads", "players", "seed"),
    [
        (CLASSIC, 70, True, 6, 1),
        (CLASSIC, 44, False, 3, 2),
        (TINY, 80, True, 6, 3),
        (TINY, 120, False, 6, 4),
        (LINE, 70, True, 6, 5),
        (LARGEST, 40, True, 4, 6),
    ],
    ids=["classic", "classic with no pads", "3x3", "3x3 with no pads", "10x1", "32x32"],
)
def test_after_each_turn_every_animal_is_on_its_saved_square(board, side, home_pads, players, seed):
    bench, screen = Bench(board=board, players=players, seed=seed), Screen(board, side, home_pads)
    for _ in range(25 if board is LARGEST else 60):
        bench.play_turn()
        game = bench.scene.saved.game
        if not game.is_over:
            bench.until(State.WAIT)
        setup = replace(bench.scene.config, home_pads=home_pads)
        screen.show(bench.moment._replace(scene=replace(bench.scene, config=setup)))
        assert tuple(screen.square_of(each.pawn) for each in game.players) == game.positions
        if game.is_over:
            break
    assert game.spins >= 2


@pytest.mark.parametrize("count", range(1, 7))
@pytest.mark.parametrize("square", [45, 56], ids=["number above", "number below"])
def test_all_who_share_a_square_are_seen_and_so_is_its_number(square, count):
    screen, box = Screen(side=80), number_boxes(CLASSIC)[square]
    edges = box.left, box.top, box.right, box.bottom
    screen.show(at(scene_of(1, 1), State.WAIT))
    digits = screen.patch(*edges).sum(axis=2) < 250
    positions = (*[square] * count, 1)[:6]
    for turn in (0, len(positions) - 1):  # in play is one of them, and then another if there is one
        screen.show(at(scene_of(*positions, turn=turn), State.WAIT))
        for pawn in PAWNS[:count]:
            assert screen.square_of(pawn) == square
            assert sum(part.size for part in screen.coat_of(pawn)) > 60
        assert ((screen.patch(*edges).sum(axis=2) < 250) == digits).mean() > 0.93


def test_no_animal_is_printed_under_those_who_have_left_home():
    screen = Screen()
    screen.show(at(scene_of(41, 42, 43, 44, 45, 46), State.WAIT))
    bare = pygame.surfarray.array3d(bare_print(CLASSIC, screen.side, True))
    (left, top), (right, bottom) = screen.pixel(-0.5, -1.5), screen.pixel(5.5, -2.3)
    meadow = bare[left - MARGIN :, top - MARGIN :]
    assert (screen.pixels[left:right, top:bottom] == meadow[: right - left, : bottom - top]).all()


@pytest.mark.parametrize("counting", [NOBODY, EVERYONE], ids=["nobody", "everyone"])
def test_a_count_visits_each_square_and_nobody_jumps_as_groups_form_and_part(counting):
    choices = {"pace": Pace.BRISK, "counting": counting}
    bench = Bench(board=board_of(10, 3), players=3, spins=(2, 2, 3, 1), overrides=choices)
    list(film(bench, lambda: bench.state is State.WAIT and bench.scene.game.spins == 2))
    screen, paths = Screen(bench.scene.board, 60), {pawn: {} for pawn in PAWNS[:3]}
    moments = film(bench, lambda: bench.scene.game.spins == 3 and bench.state is State.WAIT)
    for frame, moment in enumerate(m for m in moments if m.scene.state not in SPINNING):
        screen.show(moment)
        for pawn, path in paths.items():
            if any(part.size > 30 for part in screen.coat_of(pawn)):  # else behind another
                path[frame] = screen.find(pawn)
    pigs = paths.pop(Pawn.PIG).values()
    assert [column for column, _ in groupby(round(x) for x, _ in pigs)][-3:] == [0, 1, 2]
    assert max(y for _, y in pigs) > 0.3
    for path in paths.values():
        assert math.dist(min(path.values()), max(path.values())) > 0.3
        # The middle of what is seen of her also shifts as she comes out from behind another.
        assert max(math.dist(path[a], path[b]) / (b - a) for a, b in pairwise(path)) < 0.33


@pytest.mark.parametrize("jump", [Jump(28, 84), Jump(87, 24)], ids=["climb", "slide"])
def test_a_jump_follows_the_drawn_curve(jump):
    screen, scene = Screen(), scene_of(HOME, jump.start - 1, turn=1, spin=1)
    curve, places = jump_paths(CLASSIC)[jump], []
    for frame in range(61):
        screen.show(at(scene, State.JUMP, 1, frame / 15, frame / 60))
        places.append(screen.find(Pawn.WHALE))
    assert all(min(math.dist(place, point) for point in curve) < 0.4 for place in places)
    assert all(min(math.dist(place, point) for place in places) < 0.45 for point in curve)
    assert screen.square_of(Pawn.WHALE) == jump.end


@pytest.mark.parametrize("jump", [Jump(28, 84), Jump(87, 24)], ids=["climb", "slide"])
def test_the_animal_and_the_light_set_off_together_and_are_where_the_staging_says(jump):
    screen, scene = Screen(), scene_of(HOME, jump.start - 1, turn=1, spin=1)
    for progress in (0.3, 0.4, 0.5, 0.6, 0.7):
        screen.show(moment := at(scene, State.JUMP, 1, 5 * progress, progress))
        staged, frame = places_at(moment)[scene.game.player].point, frame_of(moment)
        lights = {led: colour for led, colour in frame.lit.items() if led != CLASSIC.cell(jump.end)}
        head = max((led for led in lights if led[1] >= 0), key=lambda led: sum(lights[led]))
        assert math.dist(screen.find(Pawn.WHALE), staged) < 0.3
        assert math.dist(head, staged) < 1


def test_the_squares_still_to_count_are_hinted_but_not_while_the_spinner_turns():
    screen, scene = Screen(), scene_of(HOME, 50, turn=1, spin=4)
    for state, step, hinted in [
        (State.SPIN, 0, []),
        (State.SAVING, 0, []),
        (State.REVEAL, 0, [51, 52, 53, 54]),
        (State.COUNT, 2, [53, 54]),
    ]:
        screen.show(at(scene, state, step))
        assert [square for square in range(51, 60) if screen.has_gold(square)] == hinted


def test_too_far_is_a_shake_on_the_spot():
    screen, scene, columns = Screen(), scene_of(HOME, 97, turn=1, spin=6), []
    for frame in range(50):
        screen.show(at(scene, State.TOO_FAR, elapsed=frame / 20))
        columns.append(screen.find(Pawn.WHALE)[0])
        assert screen.square_of(Pawn.WHALE) == 97
    assert min(columns) + 0.05 < columns[0] == columns[-1] < max(columns) - 0.05


def test_a_pawn_stays_put_while_the_menu_interrupts_its_move():
    bench, screen = Bench(players=2, spins=(5,)), Screen()
    bench.press()
    bench.until(lambda: bench.state is State.STEP and bench.scene.hops == 3)
    bench.send(Key.MENU)
    screen.show(bench.moment)
    assert (bench.state, screen.square_of(Pawn.DUCK)) == (State.MENU, 3)
    bench.wait(0.2)
    assert screen.show(bench.moment) == []


def test_a_waiting_board_comes_to_rest():
    screen, scene = Screen(), scene_of(5, 9)
    changes = [screen.show(at(scene, State.WAIT, elapsed=frame / 10)) for frame in range(100)]
    assert any(changes[1:40])
    assert all(area.width < 2 * screen.side for areas in changes[1:] for area in areas)
    assert not any(changes[40:])


def test_a_click_finds_the_animal_that_is_drawn_there():
    bench, screen = Bench(), Screen()
    assert screen.stage.pawn_at((20, 20)) is None
    bench.until(State.LOBBY)
    bench.send(Pick(Pawn.FROG))
    screen.show(bench.moment)
    assert tuple(screen.stage.pawn_at(screen.pixel(*screen.find(pawn))) for pawn in PAWNS) == PAWNS
    assert screen.stage.pawn_at(screen.pixel(4, 4)) is None


def test_the_winner_is_shown_large_in_the_middle():
    screen = Screen()
    scene = scene_of(7, 100, turn=1)
    scene = replace(scene, game=scene.game._replace(places=(1,)))
    screen.show(at(scene, State.WIN, elapsed=5, progress=0.5))
    middle = pygame.Rect(0, 0, 200, 200)
    middle.center = screen.rect.center
    ink = coat(Pawn.WHALE)[Role.BODY]
    coat_pixels = pygame.mask.from_threshold(screen.canvas.subsurface(middle), ink, (5, 5, 5))
    assert coat_pixels.count() > 3 * screen.side**2


def test_a_robot_does_not_look_like_its_animal():
    sprites = [animal_sprite(Player(Pawn.FOX, robot), 50) for robot in (False, True)]
    assert [sprite.size for sprite in sprites] == [(50, 50)] * 2
    assert len({pygame.image.tobytes(sprite, "RGBA") for sprite in sprites}) == 2


def whole_game(frame, finish=Finish.BOUNCE, counting=NOBODY, speed=1):
    """From the lobby to the lobby: a ladder, a spin that is too large, a chute and the win."""
    spins = (2, 1, 5, 6, 6) if finish is Finish.BOUNCE else (2, 1, 5, 6, 3)
    options = {"rules": Rules(finish=finish), "spins": spins, "speed": speed}
    choices = {"pace": Pace.BRISK, "counting": counting}
    bench = Bench(board=TINY, overrides=choices, voice=lambda _: 0, **options)
    yield from film(bench, lambda: bench.scene.picked and bench.state is State.LOBBY, frame)
    bench.send(Pick(Pawn.FOX), Start())
    yield from film(bench, lambda: bench.state is State.WIN, frame)
    yield from film(bench, lambda: bench.state is not State.WIN, frame)


def test_the_changed_areas_are_all_that_changes_and_keep_inside_the_stage():
    screen, fresh, states = Screen(TINY, 30), Screen(TINY, 30), set()
    window = screen.canvas.copy()
    for moment in whole_game(1 / 12):
        for area in screen.show(moment):
            assert screen.rect.contains(area)
            window.blit(screen.canvas, area, area)
        fresh.show(moment, afresh=True)
        assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(fresh.canvas, "RGB")
        states.add(moment.scene.state)
    assert {State.LOBBY, State.JUMP, State.BOUNCE, State.WIN} <= states


def most_flashes(frames):
    """Count rises and falls of a tenth of full white, in any patch and in any one second."""
    swings, extreme, rising = [], None, None
    for light in frames:
        if extreme is None:
            extreme, rising = light, np.zeros(light.shape, bool)
        change = np.where(rising, light - extreme, extreme - light)
        turns = change <= -0.1
        extreme, rising = np.where(turns | (change > 0), light, extreme), rising ^ turns
        swings.append(turns)
    so_far, second = np.cumsum(swings, axis=0), round(1 / FRAME)
    return (so_far[second:] - so_far[:-second]).max() / 2


def light_of(canvas, patch):
    """The mean luminance of each square patch of the canvas, from every other row and column."""
    light = LINEAR[pygame.surfarray.pixels3d(canvas)[::2, ::2]].dot(LUMINANCE)
    (columns, rows), half = (length // patch for length in canvas.size), patch // 2
    return light[: columns * half, : rows * half].reshape(columns, half, rows, half).mean((1, 3))


def test_the_flash_meter_counts_a_strobe():
    canvas, frames = pygame.Surface((40, 40), depth=32), []
    for frame in range(120):
        canvas.fill("white" if frame // 6 % 2 else "grey50", (0, 0, 20, 20))
        frames.append(light_of(canvas, 20))
    assert most_flashes(frames) == 5


@pytest.mark.parametrize(
    "options",
    [{"finish": Finish.EXACT}, {"counting": EVERYONE}, {"speed": 5}],
    ids=["brisk", "counting", "five times as fast"],
)
def test_no_patch_the_size_of_a_square_flashes_more_than_three_times_a_second(options):
    screen, frames = Screen(TINY, 24), []
    for moment in whole_game(FRAME, **options):
        frames.append(light_of(screen.canvas, 24) if screen.show(moment) else frames[-1])
    assert 0 < most_flashes(frames) <= 3
