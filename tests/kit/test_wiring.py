"""The wires, against the parts' own pin-outs, and the picture against the wires."""

import re
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladderlight.config.settings import ButtonSettings, Settings, SoundSettings
from ladderlight_kit.pages.book import Book
from ladderlight_kit.plan import PAPER_SIZES, plan_build
from ladderlight_kit.strip import wires
from ladderlight_kit.strip.wiring import draw_wiring

from .boards import CLASSIC
from .pages import PITCH, PIXELS, chapter, make_kit, render, text_of

pytestmark = pytest.mark.usefixtures("no_pictures")

GROUNDS, FIVE_VOLTS = {6, 9, 14, 20, 25, 30, 34, 39}, {2, 4}
FREE_GPIOS = [4, 5, 6, *range(12, 28)]


def build_with(**tables):
    return plan_build(CLASSIC, Settings(**tables), PAPER_SIZES["a4"], PITCH)


def joined_to(build, end):
    """All that is wired to a terminal, by any number of wires."""
    net, pairs = {end}, [{str(w.start), str(w.end)} for w in wires.numbered_wires(build)]
    for _ in pairs:
        net = net.union(*(pair for pair in pairs if pair & net))
    return net


def header_pin(build, end):
    (pin,) = re.findall(r"Pi pin (\d+)", " ".join(joined_to(build, end)))
    return int(pin)


@pytest.mark.parametrize(
    ("end", "pins"),
    [
        ("74AHCT125, pin 2", {19}),
        ("OLED, VCC", {1, 17}),
        ("OLED, SDA", {3}),
        ("OLED, SCL", {5}),
        ("OLED, GND", GROUNDS),
        ("Button, NO", {11}),
        ("Button, COM", GROUNDS),
        ("10 kΩ, one leg", {1, 17}),
        ("10 kΩ, other leg", {11}),
        ("Button's 100 nF, one leg", {11}),
        ("Button's 100 nF, other leg", GROUNDS),
        ("Chip's 100 nF, other leg", GROUNDS),
        ("Button, lamp +", FIVE_VOLTS),
        ("1 kΩ, one leg", {13}),
        ("Transistor, E", GROUNDS),
        ("Amplifier, VIN", FIVE_VOLTS),
        ("Amplifier, GND", GROUNDS),
        ("Amplifier, BCLK", {12}),
        ("Amplifier, LRC", {35}),
        ("Amplifier, DIN", {40}),
        ("Strip's start, GND", GROUNDS),
    ],
)
def test_each_terminal_reaches_the_right_header_pin(end, pins):
    assert header_pin(build_with(), end) in pins


def test_the_leds_take_their_current_through_the_fuse_and_not_the_pi():
    assert joined_to(build_with(), "LEDs' fuse, out") == {
        "LEDs' fuse, out", "5 V rail", "Capacitor, +", "74AHCT125, pin 14", "Strip's start, 5V",
        "Strip's end, 5V", "Home pads' start, 5V", "Chip's 100 nF, one leg",
    }  # fmt: skip


def test_the_level_shifter_is_enabled_and_no_input_floats():
    grounded = [end for end in joined_to(build_with(), "Power socket, −") if "74AHCT125" in end]
    pins = {int(pin) for end in grounded for pin in re.findall(r" (\d+)", end)}
    assert pins == {7} | {1, 4, 10, 13} | {5, 9, 12}  # ground, enables and spare inputs


@settings(max_examples=30)
@given(st.permutations(FREE_GPIOS), st.sampled_from(["auto", "piezo", "none"]))
def test_whichever_pins_are_chosen_no_two_wires_share_a_pin_or_a_line(gpios, output):
    button = ButtonSettings(pin=gpios[0], lamp_pin=gpios[1])
    build = build_with(button=button, sound=SoundSettings(output=output, piezo_pin=gpios[2]))
    paths = draw_wiring(Book(PAPER_SIZES["a4"], "").pen, build)
    starts = [wire.start for wire in paths if wire.start.part == wires.PI]
    assert len(starts) == len(set(starts))
    stretches = [(wire, *ends) for wire, path in paths.items() for ends in pairwise(path)]
    for axis in (0, 1):
        level = [
            (a[axis], *sorted((a[1 - axis], b[1 - axis])), w)
            for w, a, b in stretches
            if a[axis] == b[axis]
        ]
        for one, other in combinations(level, 2):
            overlap = min(one[2], other[2]) - max(one[1], other[1])
            assert abs(one[0] - other[0]) > 1.5 or overlap <= 0, (one, other)


def ringed_pins(kit):
    """The header pins that the picture lights up."""
    image = render(chapter(kit, "Wiring")[0])

    def colour(pin):
        x, y = 10 + 24 + 8 * (1 - pin % 2), 297 - 24 - 220 + 8 * ((pin - 1) // 2)
        return image.getpixel((x * PIXELS, (y - 1.6) * PIXELS))

    return {pin for pin in range(1, 41) if colour(pin) != (255, 255, 255)}


def test_changing_a_pin_changes_the_picture_and_the_list(kits, tmp_path):
    usual, changed = kits["a4"], make_kit(tmp_path, settings="[button]\npin = 26\nlamp_pin = 23")
    assert ringed_pins(usual) - ringed_pins(changed) == {11, 13}
    assert ringed_pins(changed) - ringed_pins(usual) == {37, 16}
    assert "Pi pin 11 (GPIO 17) Button, NO" in text_of(chapter(usual, "Wire list")[-1])
    assert "Pi pin 37 (GPIO 26) Button, NO" in text_of(chapter(changed, "Wire list")[-1])


def test_changing_the_led_map_changes_the_picture(tmp_path):
    kit = make_kit(tmp_path, settings="[leds]\nskip_at_turns = 2")
    assert "Squares: LEDs 0 to 117" in text_of(chapter(kit, "Wiring")[0])
    assert "In the button: 124" in text_of(chapter(kit, "Wiring")[0])


def test_parts_that_are_switched_off_are_not_wired_or_bought(tmp_path):
    fewer = '[leds]\nhome_pads = false\n[oled]\ndriver = "none"\n[sound]\noutput = "piezo"'
    kit = make_kit(tmp_path, settings=fewer)
    for title in ("Parts", "Wiring", "Wire list"):
        text = " ".join(map(text_of, chapter(kit, title)))
        assert "Piezo" in text
        assert not re.search("OLED|Home pads|Speaker|MAX98357A", text)
    assert "Pi pin 33 (GPIO 13) 220 Ω" in text


def test_a_button_on_the_amplifiers_pin_leaves_the_speaker_out(tmp_path, capsys):
    kit = make_kit(tmp_path, settings="[button]\npin = 18")
    assert "the speaker is left out" in capsys.readouterr().out
    assert "Amplifier" not in text_of(chapter(kit, "Wire list")[-1])
