"""The board editor, worked with a mouse."""

import random
import threading
import webbrowser
from dataclasses import replace
from pathlib import Path

import pytest

from ladderlight.card import layout
from ladderlight.config.board_file import load_board
from ladderlight.config.settings import Settings
from ladderlight.config.settings_file import load_settings
from ladderlight.rules.board import Board, Jump
from ladderlight.rules.moves import Rules
from ladderlight.rules.reachability import can_be_won
from ladderlight.show.machine.inputs import Key
from ladderlight_sim.family import Family
from ladderlight_sim.window.game.page import Call
from ladderlight_sim.window.pages import editor_time
from ladderlight_sim.window.pages.editor_draft import Draft, redrawn, resized

from ..card.images import write_image
from ..kit.pages import pages, text_of
from ..polling import until
from .test_pages import click, menu, type_text

DINOS = "# For Mia\nname = 'Dinos'\ncolumns = 5\nrows = 4\n\n[ladders]\n2 = 9  # the long neck\n"


def editor(**options):
    table = menu(**options)
    click(table, "Make a board")
    return table


def editor_of_dinos(**options):
    table = menu(**options)
    table.family.save(table.family.boards_folder / "d.toml", DINOS.encode())
    click(table, "Next board", "My boards", "Dinos", "Edit")
    return table


def drafted(table):
    return table.game_view.own_page._draft.board


def drag(table, start, end):
    table.labels()
    page = table.game_view.own_page
    begins, ends = (page._sheet.place(square).center for square in (start, end))
    table.game_view.hover((-1, -1))
    table.click(begins)
    table.act((Call(page.drag, ends),))
    table.labels()
    table.act((Call(page.let_go),))


def step(table, caption, more):
    """Click the plus or the minus under a caption."""
    box = table.labels()[caption]
    for _ in range(abs(more)):
        table.game_view.hover((-1, -1))
        table.click((box.right - 12 if more > 0 else box.left + 12, box.bottom + 12))


def shown(table, beginning):
    return until(lambda: [words for words in table.labels() if str(words).startswith(beginning)])[0]


def test_a_board_is_drawn_saved_played_printed_and_put_on_a_card(own_home, monkeypatch):
    opened, card = [], write_image(own_home / "bootfs", "cloud-init")
    monkeypatch.setattr(webbrowser, "open", opened.append)
    table = editor(players=2)
    step(table, "Rows", -7)
    step(table, "Spinner", -2)
    click(table, "Chart", "My board")
    type_text(table, "\b" * 8 + "Class 1/b ")
    click(table, "Done")
    drag(table, 3, 17)
    drag(table, 28, 12)
    click(table, "Save")
    wanted = Board("Class 1/b", 10, 3, 0, 4, (Jump(3, 17), Jump(28, 12)), winding=False)
    assert load_board(str(table.family.boards_folder / "class-1-b.toml"), Rules()) == wanted

    click(table, "Play")
    table.until(lambda: table.lamp)
    assert table.scene.current_game.board == wanted
    while not table.scene.current_game.places:
        table.press()
        table.until(lambda: table.lamp or table.scene.current_game.places)

    table.send(Key.MENU)
    click(table, "Make a board", "Print", "Make the PDF")
    kit = table.game_view.own_page._written
    assert until(lambda: opened) == [kit.as_uri()]
    assert any("Class 1/b" in text_of(page) for page in pages(kit))

    click(table, "Back", "Prepare a card", "Choose a folder", "bootfs", "String of lights")
    click(table, "Next", "Write the card")
    assert load_board(load_settings(card / layout.SETTINGS).preferences.board, Rules()) == wanted
    assert len(list(table.family.boards_folder.iterdir())) == 1


def test_ends_are_moved_and_removed_and_each_change_is_undone():
    table = editor_of_dinos()
    history = []
    for start, end, jumps in [
        (9, 14, [(2, 14)]),
        (2, 18, [(18, 14)]),
        (4, 14, [(4, 14), (18, 14)]),
    ]:
        history.append(drafted(table))
        drag(table, start, end)
        assert list(drafted(table).jumps) == jumps
    history.append(drafted(table))
    drag(table, 18, 18)
    click(table, "Remove")
    assert drafted(table).jumps == ((4, 14),)
    for board in reversed(history):
        click(table, "Undo")
        assert drafted(table) == board


@pytest.mark.parametrize(("start", "end", "why"), [(20, 3, "Nothing can"), (5, 2, "Only one")])
def test_a_jump_that_cannot_be_is_refused_with_the_reason(start, end, why):
    table = editor_of_dinos()
    drag(table, 5, 11)
    drag(table, start, end)
    assert shown(table, why) and drafted(table).jumps == ((2, 9), (5, 11))


def test_a_board_that_cannot_be_won_is_explained_and_not_saved():
    table = editor_of_dinos()
    step(table, "Spinner", -4)
    drag(table, 15, 3)
    drag(table, 16, 4)
    assert shown(table, "A pawn on 14 can never win")
    for button in ("Save", "Play", "Print"):
        click(table, button)
        assert shown(table, "It is not saved. A pawn on 14")
    assert (table.family.boards_folder / "d.toml").read_text() == DINOS


def test_an_edit_keeps_the_comments_and_spoils_no_game():
    table = editor_of_dinos(players=2)
    table.send(Key.MENU)
    table.play_turn()
    game = table.scene.saved.unfinished
    table.send(Key.MENU)
    click(table, "Make a board")
    step(table, "Rows", -2)
    drag(table, 9, 7)
    click(table, "Save", "Close")
    text = (table.family.boards_folder / "d.toml").read_text()
    assert "# For Mia" in text and "2 = 7  # the long neck" in text
    assert (table.scene.saved.unfinished, game.board.last) == (game, 20)
    table.play_turn()
    assert (table.scene.board, table.scene.next_board.last) == (game.board, 10)


def test_a_file_that_was_changed_by_hand_meanwhile_is_left_alone():
    table = editor_of_dinos()
    (path := table.family.boards_folder / "d.toml").write_text(DINOS + "3 = 12\n")
    drag(table, 18, 4)
    click(table, "Save")
    assert path.read_text() == DINOS + "3 = 12\n"
    assert load_board(str(path.with_name("dinos.toml")), Rules()).jumps == ((2, 9), (18, 4))


def test_closing_the_window_or_beginning_anew_loses_no_work():
    table = editor()
    drag(table, 3, 47)
    click(table, "New board")
    drag(table, 90, 8)
    table = editor()
    assert drafted(table).jumps == ((90, 8),)
    click(table, "Undo", "Undo")
    assert drafted(table).jumps == ((3, 47),)


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b'{"version": 2, "works": []}'])
def test_a_draft_that_cannot_be_read_is_put_aside(content):
    table = menu()
    table.family.save(table.family.state_dir / "editor-draft.json", content)
    click(table, "Make a board")
    assert Path(shown(table, "The board you were").split("kept as ")[1]).read_bytes() == content


def test_the_time_follows_the_board_and_is_that_of_the_picker():
    table = menu(players=2)
    click(table, "Next board", "Classic", "Edit")
    assert shown(table, "About") == "About 12 min for 2 players"
    step(table, "Spinner", -3)
    assert int(shown(table, "About").split()[1]) > 12


def test_slow_odds_hold_nothing_up_and_the_latest_change_wins(monkeypatch):
    may_answer, asked = threading.Event(), []

    def minutes(table, board):
        asked.append(board.rows)
        assert may_answer.wait(30)
        return board.rows

    monkeypatch.setattr(editor_time.Table, "minutes", minutes)
    table = editor()
    until(lambda: table.labels() and asked)
    for _ in range(3):
        step(table, "Rows", 1)
    assert "…" in table.labels()
    may_answer.set()
    assert (shown(table, "About"), asked) == ("About 13 min for 2 players", [10, 13])


def test_a_surprise_keeps_the_size_and_can_be_undone():
    table = editor_of_dinos()
    before = drafted(table)
    click(table, "Surprise me")
    assert drafted(table) != before == replace(drafted(table), jumps=before.jumps)
    assert shown(table, "About")
    click(table, "Undo")
    assert drafted(table) == before


def any_change(board, rng):
    names = [
        "CON",
        "../up",
        "a/b\\c:*?",
        '"""',
        "小明",
        "Zoë 🦖",
        "classic",
        ".",
        "x" * 40,
        "1 # 2",
    ]
    jump, old = Jump(*rng.choices(board.squares, k=2)), rng.choice([None, None, *board.jumps])
    return rng.choice(
        [
            *[redrawn(board, None, jump)] * 3,
            redrawn(board, old, rng.choice([jump, None])),
            resized(board, rng.randint(0, 33), board.rows),
            resized(board, board.columns, rng.randint(0, 6)),
            replace(board, spinner=rng.randint(1, 21), winding=rng.random() < 0.5),
            replace(board, name=rng.choice(names)),
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_saved_loads_as_the_same_board_and_harms_no_other(seed, tmp_path):
    rng, family = random.Random(seed), Family(Settings(), tmp_path)
    draft, files = Draft(Board("First", 6, 4)), {}
    for _ in range(25):
        if rng.random() < 0.3:
            draft.begin(draft.board)
        for _ in range(6):
            draft.change(any_change(draft.board, rng))
        if rng.random() < 0.3:
            draft.undo()
        before, draft = draft.board, Draft.restored(draft.stored())
        assert draft.board == before
        if can_be_won(before, Rules()):
            saved = family.save_board(before, draft.on_file)
            assert saved.source not in files or saved.source == draft.on_file.source
            draft.note_saved(saved)
            files[saved.source] = before
            assert load_board(saved.source, Rules()) == before
    boards, mistakes = family.own_boards(Rules())
    assert ({board.source: board for board in boards}, mistakes) == (files, [])
    assert len(files) > 3
