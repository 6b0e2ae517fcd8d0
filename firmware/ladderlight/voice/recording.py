"""Walks a parent through the phrases: prompt, record, trim and play back."""

from collections.abc import Collection, Iterator
from contextlib import closing, suppress

from ..audio.clips import LONGEST_CLIP
from ..config.languages import translator_for
from ..errors import printable
from ..show.preferences import Preferences
from ..show.sound.phrases import PHRASES
from .labelled import clip_bytes
from .microphone import Microphone
from .takes import Take


class _Stopped(Exception):
    """The parent has had enough for now."""


def record_clips(preferences: Preferences, present: Collection[str]) -> Iterator[tuple[str, bytes]]:
    """Yield each phrase that she keeps, with its WAV file. `present` have a clip already."""
    say = translator_for(preferences)
    with closing(Microphone()) as microphone, suppress(_Stopped):
        print("Type q and Enter to stop at any time. Run the same command to carry on later.")
        question = (
            f"{len(present)} phrases have a clip. Press Enter to skip those, or type a to go "
            "through all"
        )
        wants_all = bool(present) and _ask(question, "a") == "a"
        for number, (phrase, words) in enumerate(PHRASES.items(), 1):
            if wants_all or phrase not in present:
                print(f"\n{number} of {len(PHRASES)}, {phrase}.wav:  {printable(say(words))}")
                if take := _record_one(microphone, is_replacing=phrase in present):
                    yield phrase, clip_bytes(take, phrase, preferences)


def _record_one(microphone: Microphone, *, is_replacing: bool) -> Take | None:
    """Return the take that she keeps, or None if she skips the phrase."""
    keep = "Enter REPLACES the old clip" if is_replacing else "Enter keeps it"
    answer = _ask("  Press Enter to record, or type s to skip", "s")
    while answer != "s":
        take = microphone.record(lambda: _ask("  Say it now, then press Enter"))
        take = take.finished(is_noisy=True)
        if take.is_fit:
            microphone.play(take)
            if not (answer := _ask(f"  {keep}, r records again, s skips", "r", "s")):
                return take
        else:
            silent = "Nothing was heard. Is the microphone on, and may this terminal use it?"
            print(f"  {silent}" if take.is_silent else f"  That is over {LONGEST_CLIP} s.")
            answer = _ask("  Enter records again, s skips", "s")
    return None


def _ask(question: str, *letters: str) -> str:
    """Return one of the letters, or nothing for Enter alone. Any other answer is asked again."""
    while True:
        try:
            answer = input(f"{question}: ").strip().lower()
        except EOFError:
            raise _Stopped from None
        if answer == "q":
            raise _Stopped
        if answer in ("", *letters):
            return answer
