"""The steps of the self-test. Each works one part, and prints what to suspect if it looks wrong."""

from collections.abc import Iterable, Iterator
from itertools import permutations
from typing import NoReturn

from ..art.colours import PRIMARIES, WHITE, dim, true_order
from ..audio.clips import voice_of
from ..config.pins import I2S_CLOCK, I2S_DATA, I2S_FRAME, LED_DATA, OLED_SCL, OLED_SDA, describe_pin
from ..devices.speaker import find_speaker
from ..rules.players import PAWNS
from ..show.machine.button import Button
from ..show.machine.inputs import Contact
from ..show.screen.screens import Message
from ..show.sound import tunes
from .layout import Leds
from .rig import Rig

COLOUR_SECONDS = 2.0
SQUARE_SECONDS, LONGEST_WALK = 0.15, 20.0
LINGER_SECONDS = 0.5  # at the end of a row and on each pad: long enough to read the name
_LEVEL = 0.35  # every LED is lit at once, perhaps through wiring that is not finished

_COLOUR_SUSPECTS = (
    (
        "nothing lit",
        f"check the LEDs' fuse, 5 V and ground; the wire from {describe_pin(LED_DATA)} through "
        "the level shifter to DIN, where the strip's arrows start.",
    ),
    (
        "they flickered or turned white",
        "check the ground wire from the Pi to the LEDs, and run `ladderlight doctor`.",
    ),
    ("only the first LED stayed green", 'set [leds] driver = "spidev".'),
    ("the far end looked dim or brown", "feed 5 V and ground to that end too."),
)
_WALK_SUSPECTS = (
    (
        "the light stopped for good",
        "check the joints after the last LED that lit, or the next LED.",
    ),
    ("it began in another corner", "set [leds] first_corner to the corner where it began."),
    (
        "it was late from the start",
        "set [leds] skip_first to the number of LEDs before the first square.",
    ),
    (
        "it fell further behind at each turn",
        "set [leds] skip_at_turns to the number of LEDs between rows.",
    ),
    (
        "it covered only half the board",
        "set [leds] skip_between = 1, for a strip of 60 LEDs a metre.",
    ),
    ("every second row ran backwards", "switch [leds] serpentine between true and false."),
)
_PANEL_SUSPECTS = (
    (
        "a whole panel stayed dark",
        "check its plug, which goes from DOUT of the panel before to its DIN.",
    ),
    ("the light was split, or on other squares", 'choose "Check the board" in the parents\' menu.'),
)

BORDER_SECONDS = 3.0
PRESS_SECONDS, AFTER_PRESS_SECONDS = 10.0, 2.0
SOUND_SECONDS = 2.5
_POLL_SECONDS = 0.05


def show_colours(rig: Rig) -> None:
    """Light the whole strip in each primary colour, to test its colour order."""
    _announce("Colours", f"all the lights show {', then '.join(PRIMARIES)}.")
    for name, colour in PRIMARIES.items():
        print(f"  {name}", flush=True)
        lit = dict.fromkeys(range(rig.led_count), dim(colour, _LEVEL))
        rig.show(Message(name.title()), lit, COLOUR_SECONDS)
    order = rig.settings.leds.order
    print("  If you saw other colours, find them here, and put that line under [leds]:")
    for seen in list(permutations(PRIMARIES))[1:]:
        print(f'      {", ".join(seen)}: order = "{true_order(order, seen)}"')
    other = order[:3] if order.endswith("W") else f"{order}W"
    mixed = f'the strip has {len(other)} channels: set [leds] order = "{other}", and test again.'
    _list_suspects([("a pattern of colours repeated along the strip", mixed), *_COLOUR_SUSPECTS])


def walk_squares(rig: Rig) -> None:
    """Move one light over the squares and the pads, to test the LED map."""
    _announce("Squares", "one light walks the board, on the square that is named.")
    for row in _rows(rig):
        for name, leds, seconds in row:
            print(f"  {name:>3}", end="", flush=True)
            rig.show(Message(name), dict.fromkeys(leds, WHITE), seconds)
        print()
    _list_suspects(_PANEL_SUSPECTS if rig.settings.kit.has_panels else _WALK_SUSPECTS)


def hold_light(rig: Rig, square: int) -> NoReturn:
    """Keep one square lit until the program is stopped, for trying papers over it."""
    _announce("Paper", f"square {square} stays lit. Ctrl-C ends it.")
    lit = dict.fromkeys(rig.layout.squares[square], WHITE)
    while True:
        rig.show(Message(str(square)), lit, 1)


def _rows(rig: Rig) -> Iterator[list[tuple[str, Leds, float]]]:
    """Yield the walk row by row: each stop's name, LEDs and seconds."""
    layout = rig.layout
    stride = min(SQUARE_SECONDS, LONGEST_WALK / len(layout.squares))
    for first in range(1, len(layout.squares) + 1, layout.columns):
        row = {n: layout.squares[n] for n in range(first, first + layout.columns)}
        yield [(str(n), row[n], LINGER_SECONDS if n == max(row) else stride) for n in row]
    if layout.pads:
        yield [(f"{pawn.title()}'s pad", layout.pads[pawn.pad], LINGER_SECONDS) for pawn in PAWNS]
    if layout.button:
        yield [("Button", layout.button, LINGER_SECONDS)]


def draw_border(rig: Rig) -> None:
    """Draw a border round the OLED, to test its wires and its driver."""
    if rig.settings.oled.driver == "none":
        _announce("Screen", "none, as the settings say.")
        return
    _announce("Screen", "a thin border runs round all four edges.")
    rig.show(Message("Border", "on all four edges?", border=True), {}, BORDER_SECONDS)
    sda, scl = describe_pin(OLED_SDA), describe_pin(OLED_SCL)
    wires = f"check its 3.3 V and ground, SDA on {sda}, and SCL on {scl}."
    _list_suspects([
        ("it stayed dark", wires),
        ("it showed noise, or an edge was missing", 'set [oled] driver to "sh1106" or "ssd1306".'),
    ])  # fmt: skip


def echo_button(rig: Rig) -> None:
    """Wait for presses and show each one, to test the button and its lamp."""
    _announce("Button", "press it now. Its lamp is lit, and goes dark while it is held.")
    pins, button = rig.settings.button, Button()
    presses = _echo_presses(rig, button)
    rig.controls.light_lamp(False)
    wire = f"the wire from {describe_pin(pins.pin)}"
    if not presses and rig.controls.is_down:
        stuck = f"the button never came up. Wire its COM and NO terminals, and check {wire}."
        rig.notices.report("button", "Button is stuck", stuck)
    elif not presses:
        print("  No press was seen.")
        _list_suspects([("you pressed", f"check {wire}, the one to ground, and [button] pin.")])
    lamp = (
        "check which way round the lamp is, its transistor, and the wire from "
        f"{describe_pin(pins.lamp_pin)}."
    )
    _list_suspects([("the lamp stayed dark", lamp)])


def _echo_presses(rig: Rig, button: Button) -> int:
    controls, presses = rig.controls, 0
    deadline = last_chance = controls.now() + PRESS_SECONDS
    _show_button(rig, is_down=False)
    while controls.now() < (deadline if button.down_at is None else last_chance):
        controls.light_lamp(button.down_at is None)
        for contact in controls.wait(controls.now() + _POLL_SECONDS):
            if isinstance(contact, Contact) and not contact.closed:
                button.open(contact.time)
            elif isinstance(contact, Contact) and button.close(contact.time):
                print("  pressed", flush=True)
                _show_button(rig, is_down=True)
        if (now := controls.now()) >= button.comes_up_at:
            button.come_up()
            print("  released", flush=True)
            _show_button(rig, is_down=False)
            presses, deadline = presses + 1, min(now + AFTER_PRESS_SECONDS, last_chance)
    return presses


def _show_button(rig: Rig, *, is_down: bool) -> None:
    lit = dict.fromkeys(rig.layout.echo, WHITE)
    rig.show(Message("Pressed" if is_down else "Press the button"), lit if is_down else {})


def play_sound(rig: Rig) -> None:
    """Play a tune and a phrase, to test the speaker or the piezo."""
    sound = rig.settings.sound
    if sound.output == "none":
        _announce("Sound", "none, as the settings say.")
        return
    output: str | None
    if sound.output == "piezo":
        output, wires = (
            "the piezo buzzer",
            f"the wire from {describe_pin(sound.piezo_pin)}, and ground",
        )
    else:
        i2s = f"BCLK on {describe_pin(I2S_CLOCK)}, LRC on {describe_pin(I2S_FRAME)}"
        output, wires = (
            find_speaker(),
            f"for a MAX98357A amplifier, {i2s}, DIN on {describe_pin(I2S_DATA)}",
        )
    if not output:
        _announce("Sound", "there is no speaker. `ladderlight doctor` says how to add one.")
        return
    _announce("Sound", f"a rising tune plays on {output}.")
    rig.speaker.set_voice(voice_of(rig.settings.preferences))
    rig.speaker.play(
        (*tunes.HELLO, "welcome-back"), min(rig.settings.preferences.volume, sound.max_volume)
    )
    rig.show(Message("Listen"), {}, SOUND_SECONDS)
    _list_suspects([("you heard nothing", f"check [sound] volume; {wires}.")])


def _announce(title: str, expectation: str) -> None:
    print(f"\n{title}: {expectation}", flush=True)


def _list_suspects(suspects: Iterable[tuple[str, str]]) -> None:
    for symptom, suspect in suspects:
        print(f"  If {symptom}:\n      {suspect}", flush=True)


STEPS = draw_border, show_colours, walk_squares, echo_button, play_sound
