"""What is heard as each scene begins."""

from collections.abc import Callable
from typing import assert_never

from ...art.themes import Theme
from ...rules.moves import Outcome
from ..offers import OfferPlayer, OfferRematch, OfferStart, current_offer, round_of_offers
from ..pace import Pace
from ..scene import Scene
from ..states import State
from . import tunes
from .phrases import PHRASES, name_of
from .tunes import Cue, Tone

PhraseSeconds = Callable[[str], float]  # how long a phrase takes to say; 0 where it cannot be said

_SPOKEN_ROUNDS = 2  # of the lobby's offers; then it falls silent


def cue_for(scene: Scene, phrase_seconds: PhraseSeconds) -> Cue:
    """Return the scene's sounds, at the show's speed.

    It has all its words or none, since half a sentence is worse than none.
    """
    speed, score = scene.config.speed, _score(scene)
    words = [sound for sound in score if isinstance(sound, str)]
    has_voice = speed == 1 and scene.preferences.volume > 0
    if has_voice and all(word in PHRASES and phrase_seconds(word) for word in words):
        return score
    return tuple(Tone(each.hertz, each.seconds / speed) for each in score if isinstance(each, Tone))


def _score(scene: Scene) -> Cue:
    match scene.state:
        case State.LOBBY if scene.item < _SPOKEN_ROUNDS * len(round_of_offers(scene)):
            return _offer(scene)
        case State.PICKED:
            return *tunes.CHOSEN, name_of(scene.picked[-1])
        case State.WELCOME | State.CHECK_BUTTON:
            return *tunes.HELLO, "welcome-back"
        case State.MENU | State.OPTION | State.GATE | State.CHECK_QUESTION:
            return tunes.CLICK
        case State.FIND_MARK if not scene.item:
            return tunes.footstep(len(scene.check.found) + 1)
        case State.CONFIRM_MARKS:
            return tunes.CHOSEN
        case State.GOODBYE:
            return *tunes.GOOD_NIGHT, "goodbye"
        case _:
            if scene.move:
                return _move(scene)
            return _turn(scene) if scene.game else ()


def _offer(scene: Scene) -> Cue:
    match current_offer(scene):
        case OfferRematch():
            return *tunes.NUDGE, "play-again"
        case OfferStart(picked):
            return *tunes.CHOSEN, "everyone" if len(picked) > 1 else "alone"
        case OfferPlayer(player) if player.robot:
            return *tunes.BOING, "with-robot"
        case OfferPlayer(player, picked):
            first_animal = 1 if scene.saved.line_up and not picked else 0
            question = ("pick-next" if picked else "pick-first",) * (scene.item == first_animal)
            return *question, *tunes.signature(player.pawn.pad), name_of(player)
        case other:
            assert_never(other)


def _turn(scene: Scene) -> Cue:
    game, player = scene.current_game, scene.player_in_focus
    match scene.state:
        case State.ROLL_CALL:
            return *tunes.signature(player.pawn.pad), name_of(player)
        case State.HAND_OVER:
            return *tunes.signature(player.pawn.pad), f"{name_of(player)}-turn"
        case State.WAIT if scene.item:
            return *tunes.NUDGE, f"{name_of(player)}-turn", "press"
        case State.AGAIN:
            return *tunes.AGAIN, "spin-again"
        case State.WIN if len(game.places) > 1:
            ending: Cue = ("all-finished", *tunes.FANFARE) if game.is_over else ()
            return *tunes.FANFARE, f"{name_of(player)}-finished", *ending
        case State.WIN if not game.is_over:
            return *tunes.FANFARE, f"{name_of(player)}-first", "play-on"
        case State.WIN:
            return *tunes.FANFARE, f"{name_of(player)}-wins", *tunes.FANFARE
        case _:
            return ()


def _move(scene: Scene) -> Cue:
    move, is_brisk = scene.current_move, scene.preferences.pace is Pace.BRISK
    match scene.state:
        case State.SPIN:
            return tunes.ticks(scene.preferences.pace)
        case State.REVEAL:
            return (
                *tunes.RESULT,
                *("you-spun",) * (scene.preferences.pace is Pace.STORY),
                str(move.spin),
            )
        case State.SUM if scene.item:
            return tunes.CLICK
        case State.SUM:
            return *tunes.NUDGE, str(move.start), "plus", str(move.spin), "makes-what"
        case State.ANSWER if scene.is_counting_together:
            counted = move.spin - scene.item
            return *(tunes.footstep(counted) if counted else tunes.CLICK), str(scene.square_counted)
        case State.ANSWER:
            return *(tunes.CHOSEN if scene.has_guessed_right else tunes.RESULT), str(move.landed)
        case State.NEEDS_SIX:
            return *tunes.TOO_FAR, "not-yet", "you-need", str(scene.board.spinner)
        case State.COUNT if not scene.hops:
            return ("tap-to-count",)
        case State.BOUNCE | State.COUNT if scene.is_turning_round:
            return *tunes.BOING, "bounce"
        case State.STEP | State.COUNT if is_brisk:
            return tunes.footstep(scene.hops)
        case State.STEP | State.COUNT:
            return *tunes.footstep(scene.hops), str(scene.square_reached)
        case State.JUMP if Outcome.CLIMBED in move.outcomes:
            return "ladder", *tunes.CLIMB
        case State.JUMP:
            return "snake" if scene.preferences.theme is Theme.SNAKES else "chute", *tunes.SLIDE
        case State.TOO_FAR:
            return *tunes.TOO_FAR, "too-far", "you-need", str(scene.board.last - move.start)
        case State.PAST_FINISH:
            return *tunes.OVER_THE_LINE, "past-finish"
        case _:
            return ()
