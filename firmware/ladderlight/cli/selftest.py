"""`ladderlight selftest`: try each wired part on the workbench."""

import contextlib
import signal
from argparse import Namespace
from pathlib import Path

from ..config import places
from ..config.pins import chosen_pins, describe_pin
from ..config.settings import Settings
from ..config.settings_file import load_settings
from ..devices import system
from ..devices.gpio import read_claims
from ..devices.strip import require_spi_buffer
from ..errors import BadInput, MachineError
from ..rules.board import LONGEST_SIDE
from ..selftest.layout import layout_of
from ..selftest.rig import Rig
from ..selftest.steps import STEPS, hold_light
from ..storage.led_choices import describe_led_choices, stored_wiring, with_led_choices
from ..storage.lock import is_locked
from ..values import expecting, whole_number
from . import arguments

_STOP_IT = (
    "Stop it with `sudo systemctl stop ladderlight`, and afterwards run `sudo systemctl start "
    "ladderlight`."
)


def add_flags(parser: arguments.Parser) -> None:
    arguments.add_config(parser)
    arguments.add_state_dir(parser)
    square = arguments.flag_type(
        expecting("a square's number, such as 1", whole_number(1, LONGEST_SIDE**2))
    )
    meaning = "skip the tests and keep this square lit, to see how it shines through your paper"
    parser.add_argument("--hold", type=square, metavar="SQUARE", help=meaning)


def main(flags: Namespace) -> int:
    """Run every step, and fail if any device reported a fault."""
    in_file, state_dir = load_settings(flags.config), flags.state_dir or places.daemon_state()
    settings = with_led_choices(in_file, state_dir)
    layout = layout_of(settings, stored_wiring(state_dir))
    if flags.hold and flags.hold > (last := len(layout.squares)):
        raise BadInput(f"--hold: there is no square {flags.hold}. Use 1 to {last}.")
    model = _require_idle_pi(settings, state_dir)
    print(f"Testing a {model}, with {settings.path or 'no settings file'}.")
    if settings != in_file:
        print(f"Note: {describe_led_choices(settings)}.")
    for ending in (signal.SIGTERM, signal.SIGHUP):  # LEDs stay lit unless they are told
        signal.signal(ending, signal.default_int_handler)
    with contextlib.ExitStack() as closing:
        rig = Rig(settings, layout, closing)
        if flags.hold:
            with contextlib.suppress(KeyboardInterrupt):
                hold_light(rig, flags.hold)
        for step in () if flags.hold else STEPS:
            step(rig)
    if failed := ", ".join(sorted(rig.notices.parts)):
        raise MachineError(f"trouble with: {failed}. See above, and run `ladderlight doctor`.")
    if not flags.hold:
        print("\nDone. If everything looked and sounded as described, the wiring is right.")
    return 0


def _require_idle_pi(settings: Settings, state_dir: Path) -> str:
    """Return the model's name. Raise a `Failure` if this Pi is unfit, or its pins are in use."""
    model = system.require_pi()
    require_spi_buffer(settings)
    if is_locked(state_dir):
        raise MachineError(f"the game is running, and is using the Pi's pins. {_STOP_IT}")
    try:
        held = read_claims(pin.gpio for pin in chosen_pins(settings))
    except MachineError:  # the button's step reports it, and the other parts can still be tried
        return model
    if held:
        raise MachineError(
            f"{describe_pin(min(held))} is in use, most likely by the game in the background. "
            f"{_STOP_IT}"
        )
    return model
