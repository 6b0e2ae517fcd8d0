"""Records the family's own voice, phrase by phrase. It goes on where it was left."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect

from ladderlight.art.icons import Icon
from ladderlight.audio.clips import LONGEST_CLIP, clips_in, own_phrases
from ladderlight.errors import MachineError
from ladderlight.show.sound.phrases import PHRASES
from ladderlight.show.text import Sayable, _
from ladderlight_kit import inks

from ..game import symbols
from ..game.layout import Layout, fitted, inset, part, tiles
from ..game.own_page import OwnPage, Parts
from ..game.page import Action, Call, Control
from ..game.widgets import FAINT, GO, MIST, Label, Plate, Symbol, icon_and_words
from .buttons import choice

if TYPE_CHECKING:  # they load numpy, so the page imports them when it needs them
    from ladderlight.voice.microphone import Microphone
    from ladderlight.voice.takes import Take

_A_CLICK = 0.4  # seconds; after a hold as short as this, the recording runs until the next click
_NO_MICROPHONE = _("No microphone was found. Connect one, and allow this app to use it.")


class VoicePage(OwnPage):
    title, icon = _("Your voice"), symbols.MICROPHONE
    _microphone: "Microphone | None" = None  # while it records
    _take: "Take | None" = None  # that is not yet kept
    _began_at, _level = 0.0, 0

    def open(self) -> None:
        preferences = self.scene.preferences
        named = [pawn for pawn, _name in preferences.names]
        self._phrases = sorted(PHRASES, key=lambda phrase: phrase.split("-")[0] not in named)
        self._recorded, self._place = set[str](), 0
        self._folder = self.family.voice_folder(preferences.language)
        if os.path.isdir(self._folder):
            self._recorded = own_phrases(self._folder, preferences)
        self._move_on()

    def close(self) -> None:
        if self._microphone:
            self._stop(is_wanted=False)

    def parts(self, layout: Layout, room: Rect) -> Parts:
        unit, card = layout.unit, part(room, 0, 0.1, 1, 0.46)
        count = _(
            "Phrase {place} of {count}. Recorded: {recorded}",
            place=self._place + 1,
            count=len(self._phrases),
            recorded=len(self._recorded),
        )
        meter = part(room, 0.15, 0.5, 0.85, 0.54)
        parts: Parts = [
            Label(part(room, 0, 0, 1, 0.09), count, FAINT, unit * 2.4),
            Plate(card, inks.WHITE, layout.gap),
            Label(inset(card, layout.gap), PHRASES[self._phrase], largest=unit * 6),
            Plate(meter, MIST),
            Plate(part(meter, 0, 0, 0.03 + 0.097 * self._level, 1), GO if self._level else MIST),
            self._record_button(layout, part(room, 0.15, 0.58, 0.85, 0.77)),
        ]
        if self._phrase in self._recorded:
            badge = Rect(0, 0, unit * 4, unit * 4).move_to(topright=inset(card, unit).topright)
            parts += [Plate(badge, GO), Symbol(fitted(badge, scale=0.6), symbols.TICK, inks.WHITE)]
        if self._microphone:
            return parts
        back, listen, keep, on = tiles(part(room, 0, 0.82, 1, 1), 4, 1.5, layout.gap)
        parts += [
            choice(layout, back, _("Previous"), Call(self._step, -1)),
            choice(layout, on, _("Skip"), Call(self._step, 1)),
        ]
        if self._take or self._phrase in self._recorded:
            parts.append(choice(layout, listen, _("Listen"), Call(self._listen)))
        if self._take:
            face = icon_and_words(keep, Icon.CHECK.figure(), _("Keep it"), inks.WHITE)
            parts.append(Control(keep, (Call(self._keep),), GO, face, layout.gap * 1.2))
        return parts

    def advice(self) -> Sayable:
        if self._take:
            return _("Keep it, or record it again.")
        return _(
            "The game's own voice says any phrase you skip. You can also drop a sound file on "
            "this window."
        )

    def press(self) -> None:
        if self._microphone:
            self._stop()
            return
        from ladderlight.voice.microphone import Microphone

        try:
            microphone = Microphone(self._show_level)
            microphone.start()
        except MachineError:
            self.error = _NO_MICROPHONE
        else:
            self._microphone, self._take, self._began_at = microphone, None, self._now

    def let_go(self) -> None:
        if self._microphone and self._now - self._began_at > _A_CLICK:
            self._stop()

    def take_dropped(self, path: Path) -> Action | None:
        """Keep a file that is named for a phrase. Any other is a take of the phrase on show."""
        from ladderlight.voice.importing import read_take

        self.close()
        self._take = read_take(path)
        if (phrase := path.stem.lower()) not in PHRASES:
            self._listen()
            return None
        self._place = self._phrases.index(phrase)
        return self._keep()

    @property
    def _phrase(self) -> str:
        return self._phrases[self._place]

    @property
    def _now(self) -> float:
        return self.outputs.moment.clock / self.scene.config.speed

    def _record_button(self, layout: Layout, box: Rect) -> Control:
        words = _("Hold to record, or hold Space")
        if self._microphone:
            words = _("Say it now")
        ink = inks.RED if self._microphone else inks.BLUE
        face = icon_and_words(box, self.icon, words, inks.WHITE)
        return Control(box, (Call(self.press),), ink, face, layout.gap * 2)

    def _show_level(self, peak: float) -> None:
        if (level := round(10 * peak**0.5)) != self._level:
            self._level = level
            self.changes += 1

    def _stop(self, *, is_wanted: bool = True) -> None:
        assert self._microphone
        microphone, self._microphone = self._microphone, None
        take, self._level = microphone.stop().finished(is_noisy=True), 0
        if not is_wanted:
            return
        if take.is_fit:
            self._take = take
            self._listen()
        elif take.is_silent:
            self.error = _("Nothing was heard. Is the microphone on, and may this app use it?")
        else:
            self.error = _("That was over {seconds} seconds. Try again.", seconds=LONGEST_CLIP)

    def _listen(self) -> None:
        from ladderlight.voice.importing import read_take
        from ladderlight.voice.microphone import start_playing

        start_playing(self._take or read_take(self._kept_file()))

    def _kept_file(self) -> Path:
        present = clips_in(self._folder) if os.path.isdir(self._folder) else {}
        return present.get(self._phrase, self._folder / f"{self._phrase}.wav")

    def _keep(self) -> Action:
        from ladderlight.voice.labelled import clip_bytes

        assert self._take
        preferences, file = self.scene.preferences, self._kept_file()
        file = file if file.suffix.lower() == ".wav" else self._folder / f"{self._phrase}.wav"
        self.family.save(file, clip_bytes(self._take, self._phrase, preferences))
        told = self.family.prefer(language=preferences.language, recordings=self._folder)
        self._recorded.add(self._phrase)
        self._move_on()
        return (told,)

    def _move_on(self) -> None:
        """Go to the next phrase that has no clip."""
        ring = [*range(self._place, len(self._phrases)), *range(self._place)]
        missing = (place for place in ring if self._phrases[place] not in self._recorded)
        self._place, self._take = next(missing, self._place), None

    def _step(self, step: int) -> None:
        self._place, self._take = (self._place + step) % len(self._phrases), None
