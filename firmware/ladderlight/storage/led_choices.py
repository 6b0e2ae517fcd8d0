"""Applies what the menu's "Check the board" found out about the LEDs to the settings."""

from pathlib import Path

from ..config.settings import Settings
from ..show.panels import USUAL_WIRING, Wiring
from ..show.saved import LedType
from . import json_file
from .formats import CHOICES


def with_led_choices(settings: Settings, state_dir: Path) -> Settings:
    """Return the settings with the menu's colour order and driver in place of the file's."""
    in_file = LedType(settings.leds.order, settings.leds.driver)
    order, driver = in_file.overridden(json_file.read(state_dir, CHOICES).value)
    return settings._replace(leds=settings.leds._replace(order=order, driver=driver))


def stored_wiring(state_dir: Path) -> Wiring:
    """Return how the panels lie, as far as the board has found out."""
    wiring: Wiring = json_file.read(state_dir, CHOICES).value.get("panels", USUAL_WIRING)
    return wiring


def describe_led_choices(settings: Settings) -> str:
    return (
        f'the order "{settings.leds.order}" and the driver "{settings.leds.driver}" were chosen '
        'in the menu\'s "Check the board", which overrides the settings file'
    )
