"""The game's view: what it shows, and what clicks and arrows do."""

from dataclasses import replace
from itertools import combinations, product

import numpy as np
import pygame
import pytest

from ladderlight.config.board_file import load_board
from ladderlight.rules.moves import Rules
from ladderlight.rules.players import Pawn, Player
from ladderlight.show.machine import menu
from ladderlight.show.machine.inputs import Key, NewGame
from ladderlight.show.machine.options import Option
from ladderlight.show.states import PARENTS_STATES, State
from ladderlight_kit import inks
from ladderlight_sim.window.game.layout import Layout
from ladderlight_sim.window.game.page import WindowAction
from ladderlight_sim.window.game.spinner import Arrow, Wheel
from ladderlight_sim.window.game.view import GameView

from .game_table import Table

SIZES = [(800, 600), (1280, 720), (600, 1000)]
LINEAR = (np.arange(256) / 255) ** 2.2
GAME = {"players": 2, "spins": (2, 3, 5)}


def under_way(table):
    table.play_turn()
    table.until(lambda: table.lamp)
    return table


@pytest.fixture
def table():
    return under_way(Table(**GAME))


def painted(table, kind):
    table.draw()
    return next(each for each in table.game_view._painted if isinstance(each, kind))


def pixels(table):
    return pygame.image.tobytes(table.canvas, "RGB")


def controls(table):
    table.labels()
    return table.game_view._controls


def places(table):
    """A grid over the window, and the middle of each control on show."""
    width, height = table.canvas.size
    grid = product(range(9, width, width // 6), range(9, height, height // 6))
    return [*grid, *(control.box.center for control in controls(table))]


def click_until(table, place, goal, seconds, beat=0.7):
    end = table.now + seconds
    while not goal():
        assert table.now < end, f"stuck in {table.state} by clicks at {place}"
        table.click(place)
        table.wait(beat)


def test_clicks_pick_animals_and_the_robot_and_start():
    table = Table()
    table.until(State.LOBBY)
    for words in ("Frog", "Duck", "Pig", "Duck", "Robot", "Menu", "Close", "Start"):
        table.click_on(words)
    robot = Player(Pawn.DUCK, robot=True)
    assert table.scene.game.players == (Player(Pawn.FROG), Player(Pawn.PIG), robot)


def test_a_click_on_an_animal_on_the_board_picks_it():
    table = Table()
    table.until(State.LOBBY)
    table.labels()
    stage, everywhere = table.game_view._stage, product(range(0, 800, 8), range(0, 600, 8))
    table.click(next(place for place in everywhere if stage.pawn_at(place) is Pawn.FOX))
    assert table.scene.picked == (Player(Pawn.FOX),)


def test_the_lobby_marks_what_space_would_take():
    table = Table()
    table.until(lambda: table.lamp and table.scene.item == 2)
    tag = table.labels()["Space"]
    table.click((tag.centerx, tag.bottom + 20))
    assert table.scene.picked == (Player(Pawn.PIG),)


def test_the_cue_shows_just_while_a_press_would_count(table):
    assert {"Whale, your turn", "Spin!", "at home"} <= table.labels().keys()
    table.click_on("Spin!")
    assert table.state is State.SPIN
    assert "Spin!" not in table.labels()


def test_the_small_controls_do_what_they_show(table):
    for control in controls(table)[::-1]:
        table.click(control.box.center)
        table.wait(2)
    assert table.asked_of_window == [WindowAction.FULL_SCREEN]
    assert (table.outputs.muted, table.state) == (True, State.MENU)


def test_the_mouse_changes_a_setting_and_undoes_a_spin(table):
    for words in ("Menu", "Pace", "Brisk", "Undo last spin", "Duck back to home", "Close"):
        table.click_on(words)
    assert (table.scene.preferences.pace, table.positions, table.state) == (
        "brisk",
        (0, 0),
        State.HAND_OVER,
    )


@pytest.mark.parametrize("size", SIZES)
def test_the_arrows_and_enter_reach_every_entry_and_every_board(size):
    table = under_way(Table(size, **GAME))
    table.act(table.game_view.arrow(0, 1))
    table.act(table.game_view.enter())
    seen, waiting = set(), [table.scene]
    while waiting:
        scene = waiting.pop()
        if (place := (scene.state, scene.entry, scene.item)) not in seen:
            seen.add(place)
            for arrow in (0, 1), (0, -1), (1, 0), (-1, 0), None:
                table.machine._enter(scene)
                table.send()
                if arrow:
                    table.act(table.game_view.arrow(*arrow) or ())
                elif scene.state is State.MENU and menu.ENTRIES[scene.entry].is_setting:
                    table.act(table.game_view.enter())
                waiting.append(table.scene)
    boards = [table.say(entry.title) for entry in menu.ENTRIES].index("Next board")
    assert {(State.MENU, entry, 0) for entry in menu.entries_on_offer(table.scene)} <= seen
    assert {(State.OPTION, boards, n) for n in range(len(table.scene.config.boards))} <= seen


def test_enter_is_the_button_until_an_arrow_moves_the_focus(table):
    table.send(NewGame())
    assert table.game_view.enter() is None
    table.game_view.arrow(1, 0)
    assert table.game_view.enter() == (Key.BACK,)
    table.game_view.arrow(1, 0)
    assert table.game_view.enter() == (Key.YES,)


def test_a_parent_can_say_yes_to_a_new_game(table):
    table.send(NewGame())
    table.click_on("Yes, new game")
    assert table.scene.game.spins == 0


def test_sleep_says_how_to_wake_and_shows_a_notice(table):
    table.outputs.view = table.view(["Not saving"])
    table.draw()
    assert any(getattr(each, "words", "") == "Not saving" for each in table.game_view._painted)
    table.until(State.SLEEP)
    table.click_on("Click or press Space to wake up")
    assert table.state is State.WELCOME


def test_the_gate_takes_its_taps_from_clicks(table):
    table.hold(5.5)
    table.until(State.GATE)
    words = next(words for words in table.labels() if words.startswith("Parents: tap"))
    for _ in range(table.scene.taps_asked[0]):
        table.click_on(words)
    table.until(State.MENU, limit=3)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("key", [None, Key.MENU, NewGame()])
def test_clicks_in_one_place_change_nothing_and_soon_spin(size, key):
    """A key may bring the menu or the question under a child who is already clicking."""
    table = under_way(Table(size, **GAME))
    table.send(*filter(None, [key]))
    for place in places(table):
        table.restart(**GAME)
        table.play_turn()
        if isinstance(key, NewGame):
            table.game_view.click(place)
        table.send(*filter(None, [key]))
        click_until(table, place, lambda: table.scene.saved.game.spins > 1, 20)
        games = [scene.saved.game for _, scene in table.history if scene.saved.game]
        assert [game.spins for game in games] == sorted(game.spins for game in games)
        assert (table.positions, table.scene.saved.shelf) == ((2, 3), ())
        assert table.scene.overrides == {}
        assert table.state not in PARENTS_STATES


@pytest.mark.parametrize("size", SIZES)
def test_clicks_in_one_place_get_out_of_the_lobby(size):
    table = Table(size)
    table.until(State.LOBBY)
    for place in places(table):
        table.restart()
        table.until(State.LOBBY)
        click_until(table, place, lambda: table.scene.game, 30)


def test_clicks_on_full_screen_become_the_button_though_the_window_moves(table):
    for size in [(800, 600), (900, 700)] * 2 + [(800, 600)]:
        table.canvas = pygame.Surface(size, depth=32)
        table.click(controls(table)[-1].box.center)
    assert (len(table.asked_of_window), table.state) == (4, State.SPIN)


@pytest.mark.parametrize("beat", [0.15, 1.0])
def test_clicks_on_the_frog_play_a_whole_game_as_the_frog_and_a_rematch(beat):
    table = Table(board=replace(load_board("short", Rules()), columns=3, rows=3, jumps=()))
    table.until(State.LOBBY)
    place = table.labels()["Frog"].center
    click_until(table, place, lambda: table.state is State.WIN, 900, beat)
    players = table.scene.game.players
    click_until(table, place, lambda: table.state is State.HAND_OVER, 30, beat)
    assert table.scene.game.players == players == (Player(Pawn.FROG), Player(Pawn.DUCK, True))


@pytest.mark.parametrize("numbers", [2, 6, 20])
def test_the_arrow_rests_on_the_spin_and_does_not_give_it_away(numbers):
    board, films = replace(load_board("classic", Rules()), spinner=numbers), set()
    for spin in 1, numbers:
        table, film = Table(board=board, players=2, spins=(spin,)), []
        table.press()
        while table.state is not State.REVEAL:
            table.draw()
            film.append(hash(pixels(table)))
            table.wait(0.25)
        films.add(tuple(film))
        table.wait(0.8)
        arrow, wheel = painted(table, Arrow), painted(table, Wheel)
        assert (table.state, wheel.spun) == (State.REVEAL, spin)
        way = pygame.Vector2(0, -arrow.box.width * 0.4).rotate(360 * (spin - 1) / numbers)
        assert table.canvas.get_at(arrow.box.center + way)[:3] == inks.NAVY
    assert len(films) == 1


def most_flashes(table, each_frame, seconds):
    """The most pairs of opposing changes, by a tenth of white, at a panel's pixel in a second."""
    extreme, rising, turns = None, 0, []
    for frame in range(seconds * 60):
        each_frame(frame)
        table.wait(1 / 60)
        table.draw()
        panel = table.canvas.subsurface(table.game_view._layout.panel)
        light = LINEAR[pygame.surfarray.pixels3d(panel)[::2, ::2]] @ (0.21, 0.72, 0.07)
        extreme = light if extreme is None else extreme
        change = light - extreme
        turned = (abs(change) > 0.1) & (np.sign(change) != rising)
        rising = np.where(turned, np.sign(change), rising)
        extreme = np.where(turned | (np.sign(change) == rising), light, extreme)
        turns.append(turned)
    total = np.cumsum([turned * 0, *turns], axis=0, dtype=np.int16)
    return (total[60:] - total[:-60]).max() / 2


def test_the_spinner_does_not_flash(table):
    table.tap()
    assert 1 <= most_flashes(table, lambda _: None, 4) <= 3


@pytest.mark.parametrize("key", [Key.MENU, Key.MUTE])
def test_a_mashed_key_does_not_flash(table, key):
    assert 1 <= most_flashes(table, lambda frame: frame % 5 or table.act((key,)), 2) <= 3


def test_a_shaken_mouse_does_not_flash(table):
    table.send(Key.MENU)
    middles = [control.box.center for control in controls(table)]
    hover = table.game_view.hover
    assert most_flashes(table, lambda frame: hover(middles[frame % len(middles)]), 1) == 0


def test_redrawing_what_changed_gives_the_whole_picture():
    table = Table(spins=(2,))
    table.until(State.LOBBY)
    clicks = ("Frog", "Robot", "Menu", "Volume", "Off", "Next board", "Close", "Start")
    for words in clicks:
        table.click_on(words)
        table.labels()
        before, table.canvas = pixels(table), table.canvas.copy()
        table.draw()
        assert pixels(table) == before, words


def test_a_still_window_draws_nothing(table):
    table.wait(10)
    table.draw()
    table.wait(0.3)
    assert table.draw() == []


def test_nothing_is_a_control_before_the_first_picture(table):
    view = GameView(table.outputs)
    assert (view.click((1, 1)), view.arrow(1, 0), view.enter()) == (None, None, None)


def test_nineteen_entries_and_ten_options_fit_the_smallest_window(table, monkeypatch):
    options = [Option(f"Ζωή и Zoë {n}", lambda scene: scene, n) for n in range(10)]
    extra = menu.Entry(menu.ENTRIES[1].icon, "One more setting", lambda _: options, is_setting=True)
    more = 19 - len(menu.entries_on_offer(table.scene))
    monkeypatch.setattr(menu, "ENTRIES", (*menu.ENTRIES, *[extra] * more))
    table.send(Key.MENU)
    table.click_on("One more setting")
    boxes = [control.box for control in controls(table)]
    assert len(boxes) == 19 + 10 + 4
    assert all(table.canvas.get_rect().contains(box) and box.height >= 36 for box in boxes)
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize("size", [*SIZES, (3840, 2160), (900, 900), (3440, 1000), (1080, 1920)])
@pytest.mark.parametrize("shape", [(10.6, 12), (20, 3), (3, 20)])
def test_the_parts_fit_any_window_and_keep_apart(size, shape):
    layout = Layout(size, shape)
    names = "board", "headline", "spinner", "cue", "players", "notice", "toolbar"
    parts = [getattr(layout, name) for name in names]
    assert all(layout.window.contains(part) and min(part.size) > 15 for part in parts)
    assert not any(one.colliderect(other) for one, other in combinations(parts, 2))
