"""Checks the speaker, and a family's own recordings."""

import shutil
from collections.abc import Callable, Iterator

from ..audio.checking import check_recordings
from ..audio.clips import unspoken_phrases, voice_of
from ..boot.files import CONFIG
from ..config.settings import Settings
from ..devices.alsa import DEFAULT
from ..devices.speaker import try_cards
from .findings import Finding, advice, fault, ok


def check_sound(settings: Settings) -> Iterator[Finding]:
    """Check the speaker and the recordings. No speaker is a fault only if one is asked for."""
    sound = settings.sound
    if sound.output in ("none", "piezo"):
        yield ok("Sound", f"{sound.output}, as the settings say")
        return
    fault_or_advice = fault if sound.output == "speaker" else advice
    if not shutil.which("aplay"):
        yield fault_or_advice(
            "Sound",
            "aplay is missing, and the speaker needs that program.",
            "run `sudo apt-get install alsa-utils`.",
        )
    else:
        yield from _check_cards(fault_or_advice)
    voice = voice_of(settings.preferences)
    for problem in check_recordings(voice.recordings, voice) if voice.recordings else ():
        yield advice("Sound", problem)
    if unspoken := unspoken_phrases(voice):
        problem = f'in "{voice.language}", the voice lacks {len(unspoken)} of its phrases.'
        yield advice("Sound", problem, "run `ladderlight voice check`.")


def _check_cards(when_silent: Callable[[str, str, str], Finding]) -> Iterator[Finding]:
    used, failures = try_cards()
    if used:
        yield ok("Sound", used.name)
    elif all(card == DEFAULT or card.config_file for card in failures):
        fix = (
            "plug in a USB speaker or, for a MAX98357A amplifier, add dtoverlay=max98357a to "
            f"{CONFIG}."
        )
        yield when_silent("Sound", "there is no speaker, so the game is silent.", fix)
    # A default that plays through `plug` is sound, and ALSA's own fails where there is no card.
    named = {DEFAULT.name} | ({used.name} if used and used.config_file else set())
    for card, error in failures.items():
        if card.name not in named:
            named.add(card.name)
            fix = f"correct {card.config_file}, or delete it." if card.config_file else ""
            report = advice if used else when_silent
            yield report("Sound", f"no sound from {card.name}: {error}", fix)
