"""The parents' menu: its entries, and moving among them. A tap moves on, and a hold chooses."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeVar

from ...art.colours import PRIMARIES
from ...art.icons import Icon
from ...art.themes import Theme
from ...rules.board import Board
from ...rules.game import Game
from ...rules.moves import Rules
from ...rules.players import (
    EVERYONE,
    FEWEST_TO_RACE,
    MOST_PLAYERS,
    NOBODY,
    PAWNS,
    Pawns,
    Player,
    first_players,
    free_pawns,
)
from ...rules.reachability import can_be_won
from ..commentary import describe_square, short_name
from ..pace import Pace
from ..scene import Scene
from ..states import State
from ..text import Listed, Sayable, Text, _, counted
from . import calibration
from .gate import leave
from .lobby import new_game, start_game
from .options import Option, Transition, no_first

T = TypeVar("T")

_VOLUMES = range(0, 101, 20)
_BRIGHTNESSES = range(25, 101, 25)
_OFF, _ON = _("Off"), _("On")
_PACES = {Pace.STORY: _("Story"), Pace.NORMAL: _("Normal"), Pace.BRISK: _("Brisk")}
_THEMES = {Theme.CHUTES: _("Chutes"), Theme.SNAKES: _("Snakes")}


class Entry(NamedTuple):
    """One page of the menu. While it has no options, it is left out."""

    icon: Icon
    title: Text
    options: Callable[[Scene], list[Option]]  # the first changes nothing, unless it is alone
    is_setting: bool = False  # then the first option is its value, and each can be previewed


@lru_cache(maxsize=1)  # each of a page's pictures asks
def entries_on_offer(scene: Scene) -> list[int]:
    return [index for index, entry in enumerate(ENTRIES) if entry.options(scene)]


def current_options(scene: Scene) -> list[Option]:
    return ENTRIES[scene.entry].options(scene)


def previewed(scene: Scene) -> Scene:
    """Return the scene with the setting on offer applied, so that it can be heard or seen."""
    if scene.state is State.OPTION and ENTRIES[scene.entry].is_setting:
        return replace(scene, overrides=current_options(scene)[scene.item].take(scene).overrides)
    return scene


def next_entry(scene: Scene) -> Scene:
    following = [*_starting_at(scene.entry, entries_on_offer(scene)), 0][1]
    return replace(scene, entry=following, news="")


def open_entry(scene: Scene) -> Scene:
    """Show the entry's options, or take the only one."""
    return take_option(scene) if len(current_options(scene)) == 1 else scene.to(State.OPTION)


def next_option(scene: Scene) -> Scene:
    return scene.to(State.OPTION, (scene.item + 1) % len(current_options(scene)))


def take_option(scene: Scene) -> Scene:
    scene = current_options(scene)[scene.item].take(scene.to(State.MENU))
    return scene if current_options(scene) else replace(scene, entry=0)


def next_test_colour(scene: Scene) -> Scene:
    is_last = scene.item + 1 == len(PRIMARIES)
    return scene.to(State.MENU) if is_last else scene.to(State.LIGHT_TEST, scene.item + 1)


def power_off(scene: Scene) -> Scene:
    return replace(scene, paused=None).to(State.OFF)


def _undo(scene: Scene) -> list[Option]:
    if not (game := scene.game) or not game.history:
        return []
    earlier = game.undone()
    if taken_out := set(earlier.present) - set(game.present):
        label = _("{name} back in", name=short_name(taken_out.pop()))
    elif joined := set(game.present) - set(earlier.present):
        label = _("{name} out again", name=short_name(joined.pop()))
    else:
        name, square = short_name(earlier.player), describe_square(earlier.square)
        label = _("{name} back to {square}", name=name, square=square)
    return no_first(_changing(label, earlier, label))


def _bring_back(scene: Scene) -> list[Option]:
    games = [game for game in scene.saved.shelf if game.board.fits(scene.config.grid)]
    return no_first(*(Option(_describe(game), partial(_unshelve, game)) for game in games))


def _describe(game: Game) -> Text:
    count, spin = len(game.squares), game.spins
    return counted("{count} player, spin {spin}", "{count} players, spin {spin}", count, spin=spin)


def _unshelve(game: Game, scene: Scene) -> Scene:
    shelf = tuple(other for other in scene.saved.shelf if other is not game)
    scene = replace(scene, saved=scene.saved._replace(shelf=shelf).shelved())
    return _with_game(game, scene).to(State.WELCOME)


def _take_out(scene: Scene) -> list[Option]:
    if not (game := scene.game) or game.is_over:
        return []
    people = {seat for seat in game.squares if not game.players[seat].robot}
    seats = [seat for seat in game.racing if people - {seat} and len(game.racing) > 1]
    names = {seat: short_name(game.players[seat]) for seat in seats}
    return no_first(
        *(_changing(n, game.without(s), _("{name} is out", name=n)) for s, n in names.items())
    )


def _late_comer(scene: Scene) -> list[Option]:
    if not (game := scene.game) or game.is_over:
        return []
    games = map(game.joined_by, free_pawns(game.present))
    names = {each: short_name(each.players[-1]) for each in games}
    return no_first(*(_changing(n, g, _("{name} joins!", name=n)) for g, n in names.items()))


def _changing(label: Sayable, game: Game, news: Sayable) -> Option:
    """Return an option that changes the game, and then says so."""
    return Option(label, lambda scene: replace(_with_game(game, scene), news=news))


def _with_game(game: Game, scene: Scene) -> Scene:
    line_up = game.present if len(game.present) >= FEWEST_TO_RACE else game.players
    saved = scene.saved._replace(game=game, line_up=line_up, owes_celebration=False)
    return replace(scene, game=game, saved=saved, picked=(), paused=None)


def _volume(scene: Scene) -> list[Option]:
    capped = (min(level, scene.config.max_volume) for level in _VOLUMES)
    return _per_cent("volume", capped, scene)


def _brightness(scene: Scene) -> list[Option]:
    return _per_cent("brightness", _BRIGHTNESSES, scene) if scene.config.shows_lights else []


def _light_test(scene: Scene) -> list[Option]:
    return [Option("", _go_to(State.LIGHT_TEST))] if scene.config.shows_lights else []


def _per_cent(key: str, usual: Iterable[int], scene: Scene) -> list[Option]:
    own = {getattr(each, key) for each in (scene.preferences, scene.config.preferences)}
    return _choices(key, {n: f"{n}%" if n else _OFF for n in sorted({*own, *usual})}, scene)


def _pawn_choices(key: str, scene: Scene) -> list[Option]:
    """Offer a mode for nobody, for everyone, and with each child added to it or taken from it."""
    present: Pawns = getattr(scene.preferences, key)
    players = (
        scene.game.present if scene.game else scene.saved.line_up or first_players(MOST_PLAYERS)
    )
    some = NOBODY if present == EVERYONE else present
    changed = (some ^ {player.pawn} for player in players if not player.robot)
    sets = {NOBODY, EVERYONE, present, getattr(scene.config.preferences, key), *changed}
    in_order = sorted(
        sets, key=lambda pawns: (len(pawns) % MOST_PLAYERS, sorted(p.pad for p in pawns))
    )
    return _choices(key, {pawns: _describe_pawns(pawns) for pawns in in_order}, scene)


def _describe_pawns(pawns: Pawns) -> Text:
    names = Listed(tuple(short_name(Player(pawn)) for pawn in PAWNS if pawn in pawns))
    return {NOBODY: _OFF, EVERYONE: _ON}.get(pawns, _("Only {names}", names=names))


def _language(scene: Scene) -> list[Option]:
    return _choices("language", dict(scene.config.languages), scene)


def _house_rule(key: str, scene: Scene) -> list[Option]:
    """Offer to switch a rule, unless the next board could then not be won."""
    present: bool = getattr(scene.next_rules, key)
    switched: dict[str, Any] = {key: not present}
    if not can_be_won(scene.next_board, scene.next_rules._replace(**switched)):
        return []
    options = _choices(key, {False: _OFF, True: _ON}, scene)
    return [each._replace(take=partial(from_next_game, each.take)) for each in options]


def from_next_game(choose: Transition, scene: Scene) -> Scene:
    """Choose something for the next game. One that has had no spin takes it up at once."""
    scene = choose(scene)
    if (game := scene.game) and not game.spins:
        return start_game(scene, game.present).to(State.MENU)
    return scene


def _choices(key: str, labels: Mapping[T, Sayable], scene: Scene) -> list[Option]:
    """Return an option for each value of a preference, the present value first."""
    places = {value: place for place, value in enumerate(labels)}
    present = getattr(scene.next_rules if key in Rules._fields else scene.preferences, key)
    return [
        Option(labels[each], partial(_choose, key, each), places[each])
        for each in _starting_at(present, labels)
    ]


def _choose(key: str, value: object, scene: Scene) -> Scene:
    return scene.overriding(**{key: value})


def _board(scene: Scene) -> list[Option]:
    boards = _starting_at(scene.next_board, scene.config.boards)
    place = scene.config.boards.index
    return [
        Option(each.name, partial(from_next_game, partial(_with_board, each)), place(each), each)
        for each in boards
    ]


def _with_board(board: Board, scene: Scene) -> Scene:
    return replace(scene.overriding(board=board.source), next_board=board)


def _check(scene: Scene) -> list[Option]:
    return [Option("", calibration.begin_check)] if scene.led_type else []


def _starting_at(present: T, values: Iterable[T]) -> list[T]:
    ring = list(values)
    return ring[ring.index(present) :] + ring[: ring.index(present)]


def _go_to(state: State) -> Transition:
    return lambda scene: scene.to(state)


def _setting(
    icon: Icon, title: Text, options: Callable[..., list[Option]], *first: object
) -> Entry:
    """Return the entry of a setting. `options` is called with `first`, and then the scene."""
    return Entry(icon, title, partial(options, *first), is_setting=True)


ENTRIES = (
    Entry(Icon.BACK, _("Back to the game"), lambda scene: [Option("", leave)]),
    Entry(Icon.UNDO, _("Undo last spin"), _undo),
    Entry(Icon.NEW_GAME, _("New game"), lambda scene: no_first(Option(_("Yes"), new_game))),
    Entry(Icon.BRING_BACK, _("Bring game back"), _bring_back),
    Entry(Icon.TAKE_OUT, _("Take player out"), _take_out),
    Entry(Icon.JOIN, _("Add a player"), _late_comer),
    _setting(Icon.VOLUME, _("Volume"), _volume),
    _setting(Icon.PACE, _("Pace"), _choices, "pace", _PACES),
    _setting(Icon.BRIGHTNESS, _("Brightness"), _brightness),
    _setting(Icon.COUNTING, _("Counting mode"), _pawn_choices, "counting"),
    _setting(Icon.SUMS, _("Sums"), _pawn_choices, "sums"),
    _setting(Icon.BOARD, _("Next board"), _board),
    _setting(Icon.SIX, _("Six to start"), _house_rule, "six_to_start"),
    _setting(Icon.PLAY_ON, _("Play on"), _house_rule, "play_on"),
    _setting(Icon.THEME, _("Theme"), _choices, "theme", _THEMES),
    _setting(Icon.LANGUAGE, _("Language"), _language),
    Entry(Icon.LIGHT_TEST, _("Light test"), _light_test),
    Entry(Icon.CHECK, _("Check the board"), _check),
    Entry(
        Icon.POWER, _("Power off"), lambda scene: no_first(Option(_("Yes"), _go_to(State.GOODBYE)))
    ),
)
