"""The window's own words for the players. All others come from the screens' captions."""

from ladderlight.rules.board import HOME
from ladderlight.rules.players import Player
from ladderlight.show.commentary import short_name
from ladderlight.show.text import Sayable, _

ROBOTS_TURN = _("The robot's turn")
WELL_PLAYED = _("Well played, everyone!")
OTHERS_PLAY_ON = _("The others play on.")
PRESS_TO_SPIN = _("Spin!")
PRESS_TO_STEP = _("Hop!")
PRESS_TO_ANSWER = _("Show the answer")
HOW_TO_ANSWER = _("Click the square, or type the number")
PRESS = _("Press!")
HOW_TO_PRESS = _("Click, or press Space")

WHO_IS_PLAYING = _("Who is playing?")
PICK_FIRST = _("Click your animal.")
PICK_OR_PLAY_ALONE = _("Pick more, or start by yourself!")
PICK_OR_START = _("Pick more, or start!")
ROBOT = _("Robot")
START = _("Start")
PLAY_AGAIN = _("Play again")

MENU = _("Menu")
BACK = _("Back")
CLOSE = _("Close")
HARDWARE_VIEW = _("Hardware view")
FULL_SCREEN_KEY = "F11", _("full screen")
NEW_GAME = _("Start a new game?")
GAME_IS_KEPT = _("The menu can bring this one back.")
KEEP_PLAYING = _("No, play on")
YES_NEW_GAME = _("Yes, new game")
ASLEEP = _("Fast asleep")
HOW_TO_WAKE = _("Click or press Space to wake up")

# In the order that they are offered: the recommended one first.
BUILDS = {"panel": _("LED panels"), "string": _("String of lights"), "strip": _("LED strip")}


def menu_help(*, gate: bool) -> Sayable:
    if not gate:
        return _("Click, or use the arrows, Enter and Esc.\nWith the button: press to choose.")
    return _(
        "Click, or use the arrows, Enter and Esc.\nWith the button: tap to move, hold to choose."
    )


def name(player: Player) -> Sayable:
    return ROBOT if player.robot else short_name(player)


def square(number: int) -> Sayable:
    return _("at home") if number == HOME else number
