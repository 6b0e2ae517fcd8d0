"""Reads a WAV file in whatever form a recorder saved it.

The standard `wave` module refuses floats and, before Python 3.12, the extensible header.
"""

import io
import math
import os
import struct
from array import array
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple, cast

from ..errors import BadFile
from .labels import LARGEST_LIST, Label, read_label

if TYPE_CHECKING:
    from PIL.Image import Image

_RATES = range(4_000, 384_001)
_CHANNELS = range(1, 9)
_EXPORT_AGAIN = "Export it again as a 16-bit WAV."

_INTEGER, _FLOAT, _EXTENSIBLE = 1, 3, 0xFFFE
_MOST_CHUNKS = 100  # a header is read while the game runs, so it must end soon
_FORMS = (b"RIFF", b"RF64", b"BW64")  # the last two keep their sizes in a chunk, ds64
_FAINTEST = 2**16 // 300  # from trough to crest: 50 dB below full scale
_BLOCK = 0.08  # seconds; shorter blocks cost more CPU, and longer ones more memory


class _Encoding(NamedTuple):
    pillow_name: str
    full_scale: float
    zero: float = 0


_ENCODINGS = {  # by kind and bytes
    (_INTEGER, 1): _Encoding("F;8", 2**7, zero=2**7),
    (_INTEGER, 2): _Encoding("F;16S", 2**15),
    (_INTEGER, 3): _Encoding("F;32S", 2**31),  # once widened
    (_INTEGER, 4): _Encoding("F;32S", 2**31),
    (_FLOAT, 4): _Encoding("F;32F", 1),
    (_FLOAT, 8): _Encoding("F;64F", 1),
}


class Wav(NamedTuple):
    """A WAV file's header: where its samples start, and how they are encoded."""

    path: Path
    start: int
    frames: int
    rate: int
    channels: int
    kind: int
    width: int
    file_size: int
    label: Label | None = None
    content: bytes | None = None  # where `path` is a phone's file, and this is its WAV

    @property
    def seconds(self) -> float:
        """How long the sound lasts."""
        return self.frames / self.rate


def read_header(path: Path, content: bytes | None = None) -> Wav:
    """Read the header of a WAV file, or of `content` in its place, or raise `BadFile`."""
    try:
        with _open(path, content) as file:
            return _parse(path, file)._replace(content=content)
    except OSError as error:
        problem = f"cannot be read ({error.strerror}). Check its permissions."
    except ValueError as error:
        problem = f"{error}. {_EXPORT_AGAIN}"
    except struct.error:
        problem = f"the file is cut short. {_EXPORT_AGAIN}"
    raise BadFile(str(path), problem)


def _open(path: Path, content: bytes | None) -> BinaryIO:
    return path.open("rb") if content is None else io.BytesIO(content)


def _parse(path: Path, file: BinaryIO) -> Wav:
    form, content = struct.unpack("4s4x4s", file.read(12))
    if form not in _FORMS or content != b"WAVE":
        raise ValueError("this is not a WAV file, although its name says so")
    fmt_chunk, long_size, label = b"", 0, None
    for _ in range(_MOST_CHUNKS):
        name, size = struct.unpack("<4sI", file.read(8))
        start = file.tell()
        if name == b"ds64":
            (long_size,) = struct.unpack("<8xQ", file.read(16))
        if name == b"data":
            size = long_size or size
            # A recorder that streams cannot go back to fill in the size.
            end = file.seek(0, os.SEEK_END)
            wav = _parse_format(path, fmt_chunk, start, min(size or end, end - start), end)
            return wav._replace(label=label)
        if name == b"LIST":
            label = label or read_label(file.read(min(size, LARGEST_LIST)))
        if name == b"fmt ":
            fmt_chunk = file.read(min(size, 40))
        file.seek(start + size + size % 2)
    raise ValueError("there is no sound in it")


def _parse_format(path: Path, fmt_chunk: bytes, start: int, size: int, file_size: int) -> Wav:
    kind, channels, rate, bits = struct.unpack_from("<HHI6xH", fmt_chunk)
    if kind == _EXTENSIBLE:
        (kind,) = struct.unpack_from("<H", fmt_chunk, 24)
    width = math.ceil(bits / 8)
    if (kind, width) not in _ENCODINGS:
        raise ValueError("its sound is compressed")
    if rate not in _RATES or channels not in _CHANNELS:
        raise ValueError(f"{channels} channels at {rate} Hz cannot be played")
    if not (frames := size // (channels * width)):
        raise ValueError("there is no sound in it")
    return Wav(path, start, frames, rate, channels, kind, width, file_size)


def read_samples(wav: Wav, rate: int, gain: float) -> Iterator[bytes]:
    """Yield the sound as signed 16-bit mono at `rate`, a little at a time.

    To Pillow a sound is a picture with a row for each moment and a column for each channel, so it
    can mix, resample and scale it, many times faster than a loop in Python.
    """
    from PIL.Image import Resampling, Transpose

    total, step, block = round(wav.seconds * rate), wav.rate / rate, round(rate * _BLOCK)
    margin = math.ceil(2 * max(step, 1)) + 1  # the filter's reach, so that blocks meet seamlessly
    with _open(wav.path, wav.content) as file:
        alone = _channel_to_play_alone(wav, file) if wav.channels > 1 else None
        for done in range(0, total, block):
            count = min(block, total - done)
            begin, end = done * step, min((done + count) * step, wav.frames)
            first, last = max(int(begin) - margin, 0), min(int(end) + margin, wav.frames)
            frames = _read_frames(wav, file, first, last)
            mono = frames.reduce((wav.channels, 1)) if alone is None else _channel(frames, alone)
            row = mono.transpose(Transpose.TRANSPOSE).resize(
                (count, 1), Resampling.BICUBIC, (begin - first, 0, end - first, 1)
            )
            yield _to_16_bits(row, _ENCODINGS[wav.kind, wav.width], gain)


def is_silent(wav: Wav) -> bool:
    """Say whether the sound, as it is played, is too faint to hear."""
    blocks = (array("h", block) for block in read_samples(wav, wav.rate, 1))
    return all(max(block) - min(block) < _FAINTEST for block in blocks)


def _channel_to_play_alone(wav: Wav, file: BinaryIO) -> int | None:
    """Return the loudest channel if the channels cancel each other, as in opposite phase.

    The first loud block decides, or else the loudest.
    """
    loudest, alone, block = 0.0, None, round(wav.rate * _BLOCK)
    for first in range(0, wav.frames, block):
        frames = _read_frames(wav, file, first, min(first + block, wav.frames))
        swing, channel = max((_swing(_channel(frames, each)), each) for each in range(wav.channels))
        if swing > loudest:
            total = _swing(frames.reduce((wav.channels, 1))) * wav.channels
            loudest, alone = swing, channel if total < swing / 2 else None
        if loudest > _ENCODINGS[wav.kind, wav.width].full_scale / 4:
            break
    return alone


def _channel(frames: "Image", number: int) -> "Image":
    return frames.crop((number, 0, number + 1, frames.height))


def _swing(channel: "Image") -> float:
    trough, crest = cast(tuple[float, float], channel.getextrema())
    return crest - trough


def _read_frames(wav: Wav, file: BinaryIO, first: int, last: int) -> "Image":
    from PIL.Image import frombytes

    frame = wav.channels * wav.width
    file.seek(wav.start + first * frame)
    data = file.read(size := (last - first) * frame).ljust(size, b"\0")
    name = _ENCODINGS[wav.kind, wav.width].pillow_name
    data = _widened(data) if wav.width == 3 else data
    return frombytes("F", (wav.channels, last - first), data, "raw", name)


def _widened(data: bytes) -> bytes:
    """Return 24-bit samples as 32-bit ones."""
    wide = bytearray(len(data) // 3 * 4)
    for byte in range(3):
        wide[byte + 1 :: 4] = data[byte::3]
    return bytes(wide)


_FLIP_SIGN = bytes(byte ^ 0x80 for byte in range(256))


def _to_16_bits(row: "Image", encoding: _Encoding, gain: float) -> bytes:
    """Scale samples to signed 16 bits, by way of unsigned ones, which Pillow clips to fit."""
    scale = gain * 2**15 / encoding.full_scale
    offset = 2**15 + 0.5 - encoding.zero * scale
    data = bytearray(row.point(lambda x: x * scale + offset).convert("I").convert("I;16").tobytes())
    data[1::2] = data[1::2].translate(_FLIP_SIGN)
    return bytes(data)
