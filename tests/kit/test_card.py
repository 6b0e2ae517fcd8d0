"""The rules card: its layout in every language, and what it says of the family's settings."""

from itertools import combinations

import pypdfium2
import pytest

from ladderlight.art.themes import Theme
from ladderlight.config.languages import languages, shown_name, translator_for
from ladderlight.config.settings import Settings
from ladderlight.rules.moves import Finish
from ladderlight.rules.players import EVERYONE, PAWNS, Pawn
from ladderlight.show.preferences import Preferences
from ladderlight.show.screen.font import can_draw
from ladderlight.show.text import Translator
from ladderlight_kit import fonts
from ladderlight_kit.pages import card
from ladderlight_kit.pages.book import BELOW, WIDTH, Book
from ladderlight_kit.pages.card_rules import card_rules
from ladderlight_kit.plan import PAPER_SIZES, plan_build

from .boards import CLASSIC
from .pages import PITCH, POINTS, text_of

pytestmark = pytest.mark.usefixtures("no_pictures")

MOST = EVERYONE - {Pawn.FROG}
EVERYTHING = Settings(
    preferences=Preferences(
        theme=Theme.SNAKES,
        counting=MOST,
        sums=MOST,
        finish=Finish.BOUNCE,
        six_again=True,
        six_to_start=True,
        play_on=True,
        **dict.fromkeys(PAWNS, "W" * 20),
    )
)
ONE_NAME = Settings(preferences=Preferences(six_again=True, duck="Zoë"))


def build_of(settings, paper="a4"):
    return plan_build(CLASSIC, settings, PAPER_SIZES[paper], PITCH)


def card_pages(settings, paper="a4"):
    book = Book(PAPER_SIZES[paper], "classic")
    card.add_card(book, build_of(settings, paper))
    return list(pypdfium2.PdfDocument(book.finish()))


def card_text(settings, paper="a4"):
    return " ".join(map(text_of, card_pages(settings, paper)))


def text_boxes(page):
    """In millimetres, without the page's heading and foot."""
    texts = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])
    return [[side / POINTS for side in text.get_bounds()] for text in list(texts)[4:]]


def assert_legible_and_clear(pages, paper):
    margin = (PAPER_SIZES[paper].width - WIDTH) / 2
    for boxes in map(text_boxes, pages):
        assert all(b[0] > 9 and b[2] < margin + WIDTH and b[1] > BELOW for b in boxes)
        wide = [box for box in boxes if box[2] - box[0] > 14]
        for a, b in combinations(wide, 2):
            assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]
    lines = [top - bottom for left, bottom, right, top in text_boxes(pages[0]) if right > left + 99]
    assert min(lines) > 2.2


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("paper", PAPER_SIZES)
@pytest.mark.parametrize("settings", [Settings(), ONE_NAME, EVERYTHING], ids=["0", "1", "all"])
def test_every_sentence_is_there_legible_and_clear_of_the_rest(settings, paper, language):
    settings = settings.with_values({("game", "language"): language})
    say, pages = translator_for(settings.preferences), card_pages(settings, paper)
    text = "".join(map(text_of, pages)).replace(" ", "")
    for rule in card_rules(build_of(settings)):
        for sentence in (rule.heading, *rule.sentences):
            assert "".join(say(sentence).split()).replace("-", "") in text.replace("-", "")
    assert_legible_and_clear(pages, paper)


@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_the_pawns_take_a_page_of_their_own_only_when_the_rules_are_long(paper):
    assert [len(card_pages(settings, paper)) for settings in (Settings(), EVERYTHING)] == [1, 2]


@pytest.mark.parametrize("paper", PAPER_SIZES)
@pytest.mark.parametrize("settings", [Settings(), ONE_NAME, EVERYTHING], ids=["0", "1", "all"])
def test_a_language_half_as_long_again_fits(monkeypatch, settings, paper):
    class Wordy:
        def gettext(self, message):
            return message + " mehr" * (len(message) // 10)

    say = translator_for(settings.preferences)._replace(catalogue=Wordy())
    monkeypatch.setattr(card, "translator_for", lambda _: say)
    assert_legible_and_clear(card_pages(settings, paper), paper)


def test_no_word_skips_the_catalogue(monkeypatch):
    class Blanks:
        def gettext(self, message):
            return "0"

    monkeypatch.setattr(card, "translator_for", lambda _: Translator(catalogue=Blanks()))
    text = text_of(card_pages(EVERYTHING)[0]).partition("ladderlight")[2]
    assert "0 0" in text
    assert not any(map(str.isalpha, text))


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        (Settings(preferences=Preferences(six_to_start=True)), "You need a 6 to leave the start."),
        (Settings(preferences=Preferences(play_on=True)), "The others play on"),
        (Settings(preferences=Preferences(theme=Theme.SNAKES)), "head of a snake"),
        (Settings(preferences=Preferences(counting=EVERYONE)), "count out loud. Ladders"),
        (
            ONE_NAME.with_values({("game", "sums"): {Pawn.FOX, Pawn.DUCK}}),
            "only for: Zoë, fox.",
        ),
    ],
)
def test_it_tells_of_a_setting_only_if_that_is_on(settings, words):
    assert words in card_text(settings)
    assert words not in card_text(Settings())


@pytest.mark.parametrize(
    "name", ["Zoë", "Αλέξανδρος", "Даша", "Łucja", "Ӡыку", "{name} %s", "<b>(\\)&amp;"]
)
def test_a_name_is_beside_its_animal_and_on_both_faces_of_its_pawn(name):
    assert card_text(Settings(preferences=Preferences(pig=name))).count(name) == 3


def test_the_animal_stands_in_for_a_name_that_cannot_be_drawn():
    settings = Settings(preferences=Preferences(sums={Pawn.PIG}))
    assert card_text(settings.with_values({("names", "pig"): "小明"})) == card_text(settings)


def test_a_rare_letter_is_printed_in_the_rules_too():
    settings = Settings(preferences=Preferences(sums={Pawn.PIG}, pig="Ӡыку 🦄"))
    assert "only for: Ӡыку." in card_text(settings)


def test_the_print_has_every_letter_that_the_oled_has():
    letters = shown_name("".join(c for c in map(chr, range(0x180, 0x530)) if can_draw(c)))
    assert len(letters) > 300
    assert not fonts.missing_characters(letters)
