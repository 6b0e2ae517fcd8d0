"""The tones alone, on a passive piezo."""

import importlib
import os
import time
from collections.abc import Callable
from typing import Any

from ..audio.clips import Voice
from ..config.pins import describe_pin
from ..errors import MachineError
from ..notices import Notices
from ..show.sound.tunes import Cue, Tone
from ..worker import Worker

_HELD = 0.85  # of each note, so that two of one pitch are heard as two
_SHORTEST = 0.03  # lgpio takes up to 20 ms to start a wave, which would swallow a tick
_POLL_SECONDS = 0.02  # between looks for a newer cue


class Piezo:
    """A `Speaker` that plays a cue's tones on a GPIO, and leaves out its phrases."""

    def __init__(self, gpio: int, notices: Notices, pin_factory: Callable[[], Any]) -> None:
        self._gpio, self._notices, self._pin_factory = gpio, notices, pin_factory
        self._buzzer: _Buzzer | None = None
        self._worker: Worker[list[Tone]] = Worker("piezo", self._work, when_failed=self._fail)

    def set_voice(self, voice: Voice) -> None:
        pass

    def seconds(self, phrase: str) -> float:
        return 0

    def play(self, cue: Cue, volume: int) -> None:
        self._worker.submit([item for item in cue if isinstance(item, Tone) and volume])

    def close(self) -> None:
        if self._worker.close():
            self._release()

    def _work(self, tones: list[Tone]) -> None:
        if not tones:
            return
        buzzer = self._buzzer = self._buzzer or _Buzzer(self._pin_factory().chip, self._gpio)
        self._notices.clear("sound")
        start = time.monotonic()
        for tone in tones:
            if self._worker.is_overtaken:
                return
            if tone.hertz and time.monotonic() < start + tone.seconds:
                buzzer.play(tone.hertz)
                self._wait(start + max(tone.seconds * _HELD, _SHORTEST))
                buzzer.stop()
            start += tone.seconds
            self._wait(start)

    def _wait(self, until: float) -> None:
        while not self._worker.is_overtaken and (left := until - time.monotonic()) > 0:
            time.sleep(min(left, _POLL_SECONDS))

    def _fail(self, error: Exception) -> None:
        self._release()
        if not isinstance(
            error, MachineError
        ):  # pins that are not ready are the button's to report
            self._notices.report(
                "sound",
                "No sound: check piezo",
                f"the piezo buzzer cannot use {describe_pin(self._gpio)}: {error}. Free that pin, "
                "or set another `piezo_pin` under [sound].",
            )

    def _release(self) -> None:
        buzzer, self._buzzer = self._buzzer, None
        if buzzer:
            buzzer.close()


class _Buzzer:
    """A square wave on a GPIO, timed by lgpio's C thread. A Python thread would warble.

    This calls lgpio's compiled module. Its Python wrapper, which gpiozero's buzzer needs, cannot
    be imported without making a FIFO in the working folder of the whole process.
    """

    def __init__(self, chip: int, gpio: int) -> None:
        os.environ.pop("LG_WD", None)  # lgpio would change to that folder
        self._lgpio, self._gpio = importlib.import_module("_lgpio"), gpio
        self._chip = self._call("gpiochip_open", chip)
        try:
            self._call("gpio_claim_output", self._chip, 0, gpio, 0)
        except OSError:
            self.close()
            raise

    def play(self, hertz: float) -> None:
        self._call("tx_pwm", self._chip, self._gpio, hertz, 50, 0, 0)

    def stop(self) -> None:
        self._call("tx_pwm", self._chip, self._gpio, 0, 0, 0, 0)
        self._call("gpio_write", self._chip, self._gpio, 0)  # the wave may have ended high

    def close(self) -> None:
        self._lgpio._gpiochip_close(self._chip)

    def _call(self, name: str, *arguments: float) -> int:
        status: int = getattr(self._lgpio, f"_{name}")(*arguments)
        if status < 0:
            raise OSError(self._lgpio._error_text(status))
        return status
