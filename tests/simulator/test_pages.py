"""The grown-ups' pages, worked with a mouse. They write what the commands read."""

import webbrowser
from itertools import combinations

import pytest

from ladderlight.card import layout
from ladderlight.config import places
from ladderlight.config.languages import languages
from ladderlight.config.settings import KITS, PAPER
from ladderlight.config.settings_file import load_settings
from ladderlight.rules.players import Pawn
from ladderlight.show.machine.inputs import Key, NewGame, Pick
from ladderlight.show.states import State
from ladderlight.show.text import IN_ENGLISH
from ladderlight_sim.window.game.page import Call
from ladderlight_sim.window.game.widgets import Label
from ladderlight_sim.window.game.words import BUILDS
from ladderlight_sim.window.pages.catalogue import all_pages

from ..card.images import snapshot, write_image
from ..command_line import output_of
from ..kit.pages import pages, text_of
from ..polling import until
from .game_table import Table
from .test_languages import assert_whole

OURS = '# Our settings\n[game]\nboard = "short"  # for now\n'


def menu(size=(800, 600), text=OURS, **options):
    if text is not None:
        places.own_settings().parent.mkdir(parents=True, exist_ok=True)
        places.own_settings().write_text(text, encoding="utf-8")
    settings = load_settings(None)
    table = Table(size, all_pages, settings=settings, board=settings.preferences.board, **options)
    table.until(lambda: table.lamp)
    table.send(Key.MENU)
    return table


def click(table, *labels):
    for words in labels:
        table.click_on(words)
        until(lambda: all(page.progress is None for page in table.pages))


def type_text(table, text):
    for letter in text:
        table.act((Call(table.game_view.own_page.type, letter),))


def saved():
    return load_settings(None).preferences


def test_names_are_typed_or_touched_and_the_familys_comments_stay():
    table = menu()
    click(table, "Names", "Duck")
    type_text(table, "Zoo\bë")
    click(table, "Whale", "L", "é", "o", "Close")
    assert saved().names == ((Pawn.DUCK, "Zoë"), (Pawn.WHALE, "Léo"))
    assert {"Zoë", "Léo"} <= table.labels().keys()
    assert places.own_settings().read_text(encoding="utf-8").startswith(OURS)


def test_the_settings_folder_is_made_and_an_erased_name_goes():
    table = menu(text=None)
    click(table, "Names", "Pig")
    type_text(table, "A" * 30)
    assert saved().pig == "A" * 20
    type_text(table, "\b" * 20)
    assert saved().names == ()


def test_a_name_that_cannot_be_drawn_is_named():
    table = menu()
    click(table, "Names", "Fox")
    type_text(table, "小明")
    assert saved().fox == "小明"
    assert any(words.startswith("Fox: some letters") for words in table.labels())


def test_a_mistake_in_the_file_shows_on_the_page_and_nothing_is_written():
    table = menu()
    places.own_settings().write_text("[game\n")
    click(table, "Language", "Deutsch")
    assert any("line 1" in words for words in table.labels())
    assert places.own_settings().read_text() == "[game\n"


def test_the_language_ends_an_older_choice_of_the_menu():
    table = menu(overrides={"language": "es"})
    click(table, "Idioma", "Deutsch")
    assert (saved().language, table.scene.overrides) == ("de", {})
    assert "Sprache" in table.labels()


def test_each_child_gets_her_task():
    table = menu(text="game.counting = true")
    click(table, "Sums", "Does sums")  # the last row is the frog's
    assert (saved().sums, Pawn.FROG in saved().counting) == ({Pawn.FROG}, False)
    assert table.scene.preferences.counting == saved().counting == set(Pawn) - {Pawn.FROG}


def test_a_board_is_chosen_by_its_picture_with_the_time_that_odds_gives():
    table = menu(players=2)
    click(table, "Next board", "Classic")
    assert "2 players  12 minutes" in output_of("odds") and "about 12 min" in table.labels()
    assert (table.scene.board.last, table.state) == (100, State.PAUSED)


def test_a_dropped_board_is_one_of_mine_and_spoils_no_game(tmp_path):
    (tmp_path / "Dinos.toml").write_text("columns = 4\nrows = 3")
    table = menu(players=2)
    table.send(Key.MENU)
    table.play_turn()
    table.send(Key.MENU)
    click(table, "Next board")
    table.act((Call(table.game_view.own_page.take_dropped, tmp_path / "Dinos.toml"),))
    click(table, "Dinos", "Close")
    assert (table.scene.board.name, table.scene.next_board.name) == ("short", "Dinos")
    assert output_of("odds").startswith("Dinos")


@pytest.mark.usefixtures("one_pdf")
def test_a_kit_is_printed_as_the_laptop_plays_and_opens(monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    table = menu(text=OURS + '[names]\nduck = "Mia"', overrides={"theme": "snakes"})
    click(table, "Print", "Letter", "Make the PDF")
    kit = table.family.kit_folder("panel")
    assert until(lambda: opened) == [(kit / "kit.pdf").as_uri()]
    assert "Mia" in text_of(pages(kit / "kit.pdf")[-1])
    assert load_settings(kit / "ladderlight.toml").preferences.theme == "snakes"


@pytest.mark.parametrize("build", KITS)
@pytest.mark.usefixtures("no_pictures")
def test_a_new_laptop_with_no_settings_file_prints_each_kit(monkeypatch, build):
    monkeypatch.setattr(webbrowser, "open", lambda address: None)
    table = menu(text=None)
    click(table, "Print", "Game on paper" if build == PAPER else IN_ENGLISH(BUILDS[build]))
    click(table, "Make the PDF")
    assert load_settings(table.family.kit_folder(build) / "ladderlight.toml").kit.build == build
    assert not places.own_settings().exists()


def test_the_paper_game_is_printed_but_is_no_build_for_a_card(monkeypatch, own_home):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    card = write_image(own_home / "bootfs", "cloud-init")
    (card / "ladderlight.toml").write_text('kit.build = "paper"')
    table = menu(text=OURS)
    click(table, "Print", "Game on paper", "Make the PDF")
    pdf = table.family.kit_folder("paper") / "kit.pdf"
    assert until(lambda: opened) == [pdf.as_uri()]
    assert len(pages(pdf)) == 3
    click(table, "Back", "Prepare a card", "Choose a folder", "bootfs")
    assert "String of lights" in table.labels()
    assert "Game on paper" not in table.labels()


@pytest.mark.parametrize(
    ("ours", "on_card", "lights"),
    [
        ("", "", "LED panels"),
        ('kit.build = "paper"', "", "LED panels"),
        ('kit.build = "string"', "", "String of lights"),
        ('kit.build = "string"', 'kit.build = "strip"', "LED strip"),
    ],
)
def test_the_ticked_build_is_named_before_a_card_is_written(own_home, ours, on_card, lights):
    card = write_image(own_home / "bootfs", "cloud-init")
    (card / layout.SETTINGS).parent.mkdir()
    (card / layout.SETTINGS).write_text(on_card)
    table = menu(text=ours)
    click(table, "Prepare a card", "Choose a folder", "bootfs", "Next")
    assert any(words.startswith(f"Lights: {lights}\n") for words in table.labels())


@pytest.mark.parametrize(
    ("file", "text"), [(layout.SETTINGS, "leds.max_milliamps = 500"), (layout.INSTALLED, "0")]
)
def test_no_build_is_ticked_for_a_card_in_use_that_names_none(own_home, file, text):
    path = write_image(own_home / "bootfs", "cloud-init") / file
    path.parent.mkdir(parents=True)
    path.write_text(text)
    table = menu()
    click(table, "Prepare a card", "Choose a folder", "bootfs")
    assert "LED panels" in table.labels() and "Next" not in table.labels()


def test_the_print_page_starts_on_the_build_that_the_settings_name(monkeypatch):
    monkeypatch.setattr(webbrowser, "open", lambda address: None)
    table = menu(text=OURS + '[kit]\nbuild = "paper"')
    click(table, "Print", "Make the PDF")
    assert (table.family.kit_folder("paper") / "kit.pdf").exists()


def test_a_card_is_picked_described_and_written_only_after_a_yes(own_home):
    card = write_image(own_home / "bootfs", "cloud-init")
    table, before = menu(text=OURS + '[names]\nduck = "Mia"'), snapshot(card)
    click(table, "Prepare a card", "Choose a folder", "bootfs")
    click(table, "String of lights", "Next", "No")  # the tick stays where she put it
    place = table.labels()["Next"].center
    click(table, "Next")
    table.click(place)  # the second half of a double click
    facts = "Lights: String of lights\nBoard: Short\nThe lights may draw up to 800 mA"
    assert facts in table.labels()
    assert snapshot(card) == before
    click(table, "Write the card")
    written = load_settings(card / layout.SETTINGS)
    assert (written.leds.max_milliamps, written.preferences.duck) == (800, "Mia")
    assert (card / layout.REQUEST).exists()


def test_a_card_that_is_pulled_out_is_asked_about_in_plain_words(own_home):
    card = write_image(own_home / "bootfs", "cloud-init")
    table = menu()
    click(table, "Prepare a card", "Choose a folder")
    page = table.game_view.own_page
    page.attempt(Call((card / "gone.txt").read_text))
    assert any("still plugged in?" in words and "Errno" not in words for words in table.labels())


def test_a_child_who_clicks_on_and_on_changes_nothing_and_gets_out():
    table = menu(players=2)
    for words in ("Names", "Language", "Sums", "Next board", "Print"):
        place = table.labels()[words].center
        table.game_view.hover((-1, -1))
        for _ in range(5):
            table.click(place)
        assert table.state not in (State.PAUSED, State.MENU)
        assert places.own_settings().read_text() == OURS
        table.send(Key.MENU)


def test_the_arrows_and_enter_reach_a_page_and_work_it():
    table = menu()
    table.draw()
    for arrow in ((1, 0), None, (0, 1), None):
        table.act(table.game_view.arrow(*arrow) or () if arrow else table.game_view.enter())
    assert table.game_view.own_page.is_typing


def test_the_window_offers_nothing_that_only_lights_could_show():
    assert not {"Light test", "Brightness"} & menu().labels().keys()


def test_picked_animals_show_their_order_of_play():
    table = Table(board="short")
    table.until(State.LOBBY)
    table.send(Pick(Pawn.FROG), Pick(Pawn.DUCK))
    labels = table.labels()
    assert labels["Frog"].left <= labels["1"].left and labels["2"].top < labels["Duck"].top


@pytest.mark.parametrize(
    ("clicks", "news"),
    [
        (("Add a player", "Frog"), "Frog joins!"),
        (("Take player out", "Whale"), "Whale is out"),
        (("Undo last spin", "Duck back to home"), "Duck back to home"),
    ],
)
def test_a_change_to_the_game_shows_that_it_was_made(clicks, news):
    table = Table(board="short", players=3)
    table.play_turn()
    click(table, "Menu", *clicks)
    assert table.view().note == news and news in table.labels()


def test_a_digit_at_a_sum_offers_no_new_game():
    table = Table(board="short", players=2, overrides={"sums": frozenset(Pawn)})
    table.press()
    table.until(State.SUM)
    table.send(NewGame(3))
    assert table.state is State.SUM


def tour(table, card):
    """Open each page in each of its looks, and yield a name for it."""
    view = table.game_view
    yield "menu"
    for page in table.pages:
        table.act((Call(view._open, page),))
        until(lambda page=page: page.progress is None)
        name = type(page).__name__
        yield name
        steps = {
            "NamesPage": lambda page=page: [Call(page._begin, Pawn.FOX)],
            "EditorPage": lambda page=page: [Call(page._start_typing)],
            "CardPage": lambda page=page: [
                Call(page._browse_home),
                Call(page.take_dropped, card),
                Call(page._choose, "string"),
                Call(page.in_background, page._make_plan),
                Call(page.in_background, page._write),
            ],
        }.get(name, list)()
        for number, step in enumerate(steps):
            table.act((step,))
            until(lambda page=page: page.progress is None)
            yield f"{name}-{number}"
        table.send(Key.BACK)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080), (600, 1024)])
def test_no_text_is_cut_and_no_controls_overlap(own_home, size):
    card = write_image(own_home / "bootfs", "cloud-init")
    table = menu(size, OURS + f'[names]\nwhale = "{"Wm" * 10}"')
    for _ in tour(table, card):
        for language in languages():
            table.machine._enter(table.scene.overriding(language=language))
            table.send()
            table.game_view._turn_page()
            assert_whole(w for w in table.game_view._widgets() if isinstance(w, Label) and w.words)
            boxes = [control.box for control in table.game_view._controls]
            assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))
