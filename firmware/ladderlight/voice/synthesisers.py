"""The two speech programs: espeak-ng, which is small, and Piper, which sounds like a person."""

import io
import os
import re
import subprocess
import sys
import wave
from pathlib import Path
from typing import Protocol

import numpy as np

from ..errors import BadInput, MachineError
from .takes import Take

_WORDS_A_MINUTE, _FOR_A_NUMBER = 145, 165
_HURRIED, _UNHURRIED, _DRAWN_OUT = 0.75, 1.08, 1.3  # of the voice's usual length
_BRISK_NUMBER = 0.88  # seconds; the pawn waits for each
_EASILY_MISSED = 0.7  # seconds; a word as short as this is said again, more slowly
_PIPER_VOICES = "rhasspy/piper-voices"
_PIPER_NAME = re.compile(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)")
_INSTALL_ESPEAK = {
    "linux": "as with `sudo apt-get install espeak-ng`",
    "darwin": "as with `brew install espeak-ng`",
}


class Synthesiser(Protocol):
    """A speech program."""

    def speak(self, sentence: str) -> Take:
        """Return a finished take: slow, for a small child, but brisk if it is a number."""


class Espeak:
    """The program espeak-ng. It gets the text on its input, where nothing is an option."""

    def __init__(self, language: str) -> None:
        self._language = language

    def speak(self, sentence: str) -> Take:
        speed = str(_FOR_A_NUMBER if sentence.isdigit() else _WORDS_A_MINUTE)
        command = ["espeak-ng", "-v", self._language, "-s", speed, "-b", "1", "--stdin", "--stdout"]
        try:
            done = subprocess.run(command, input=f"{sentence}\n".encode(), capture_output=True)
        except OSError as error:
            how = _INSTALL_ESPEAK.get(sys.platform, "from its makers' page")
            fix = f"Install it, {how}, or use --piper."
            raise MachineError(f"cannot run espeak-ng ({error.strerror}). {fix}") from None
        if done.returncode or not done.stdout:
            cause = " ".join(done.stderr.decode(errors="replace").split())
            raise MachineError(f'espeak-ng cannot speak "{self._language}" ({cause}). Use --piper.')
        with wave.open(io.BytesIO(done.stdout)) as file:
            take = Take.from_16_bits(file.readframes(len(done.stdout)), file.getframerate())
        return take.finished()


class Piper:
    """A Piper voice, by its name on the model hub, its `.onnx` file or the folder of that."""

    def __init__(self, model: str, language: str) -> None:
        try:
            import piper
        except ImportError:
            fix = (
                'In the folder that holds pyproject.toml, run `pip install ".[piper]"`, using '
                "the pip that installed ladderlight."
            )
            raise MachineError(
                f"--piper needs the piper extra, which is not installed. {fix}"
            ) from None
        model = os.path.expanduser(model)
        path = _model_at(Path(model)) if os.path.exists(model) else _download(model)
        try:
            self._voice, self._config = piper.PiperVoice.load(path), piper.SynthesisConfig
        except Exception as error:  # onnxruntime's errors share no other base
            fix = f"It needs a whole {path.name}, with {path.name}.json beside it."
            raise BadInput(f"--piper cannot load {path} ({error}). {fix}") from None
        if (spoken := self._voice.config.espeak_voice.partition("-")[0]) != language:
            raise BadInput(
                f'{model} speaks "{spoken}", and the game "{language}". '
                "Choose another voice, or set `language` under [game]."
            )

    def speak(self, sentence: str) -> Take:
        is_number = sentence.isdigit()
        text = f"{sentence}!" if is_number else sentence  # left open, a number trails off
        take = self._take(text, _UNHURRIED)
        if is_number and (excess := take.seconds / _BRISK_NUMBER) > 1:
            return self._take(text, max(_UNHURRIED / excess**1.5, _HURRIED))
        return self._take(text, _DRAWN_OUT) if take.seconds < _EASILY_MISSED else take

    def _take(self, text: str, slowness: float) -> Take:
        config = self._config(length_scale=slowness, noise_scale=0.55, noise_w_scale=0.7)
        parts = [part.audio_float_array for part in self._voice.synthesize(text, config)]
        return Take(
            np.concatenate([np.zeros(0), *parts]), self._voice.config.sample_rate
        ).finished()


def _model_at(path: Path) -> Path:
    models = sorted(path.glob("*.onnx")) if path.is_dir() else [path]
    if len(models) != 1:
        raise BadInput(f"--piper: {path} holds {len(models)} .onnx files. Name the voice's file.")
    return models[0]


def _download(name: str) -> Path:
    if not (parts := _PIPER_NAME.fullmatch(name)):
        raise BadInput(
            f"--piper: {name} is neither a file nor a voice's name, such as en_US-ljspeech-medium."
        )
    from huggingface_hub import hf_hub_download

    region, language, speaker, quality = parts.groups()
    file = f"{language}/{region}/{speaker}/{quality}/{name}.onnx"
    try:
        hf_hub_download(_PIPER_VOICES, f"{file}.json")
        return Path(hf_hub_download(_PIPER_VOICES, file))
    except Exception as error:  # the hub's errors differ from version to version
        raise MachineError(
            f"cannot fetch {name} from {_PIPER_VOICES} ({type(error).__name__}). "
            "Check the name and the network, or give the path of its .onnx file."
        ) from None
