"""Decodes the sound files that phones and messengers save, with PyAV. The Pi has only WAV."""

import io
import wave
from pathlib import Path
from typing import Any

from ..errors import BadFile

_RATE = 22_050  # as the built-in voices
# No playlists: they would make FFmpeg open other files.
_CONTAINERS = "aac,aiff,amr,asf,caf,flac,matroska,mov,mp3,ogg,wav"


def decode(path: Path, longest: float) -> bytes:
    """Return a file's sound as a WAV file. One of over `longest` seconds is a `BadFile`."""
    try:
        import av
    except ImportError:
        problem = (
            "reading it needs the desktop extra, a set of libraries that is not installed. "
            f"Install that, or export the sound as {path.stem}.wav."
        )
        raise BadFile(str(path), problem) from None
    data, channels = bytearray(), 1
    resampler, options = av.AudioResampler("s16", rate=_RATE), {"format_whitelist": _CONTAINERS}
    # Python 3.11 has no PyAV 19, which accepts tags that are not UTF-8 and dropped this option.
    is_strict = int(av.__version__.partition(".")[0]) < 19
    any_tags: dict[str, Any] = {"metadata_errors": "ignore"} if is_strict else {}
    try:
        with (
            path.open("rb") as file,
            av.open(file, "r", container_options=options, **any_tags) as container,
        ):
            for frame in container.decode(audio=0):
                for part in resampler.resample(frame):
                    channels = part.layout.nb_channels
                    data += bytes(part.planes[0])[: 2 * channels * part.samples]
                if len(data) > 2 * channels * _RATE * longest:
                    raise BadFile(str(path), f"it lasts over the limit of {longest} s. Trim it.")
    except PermissionError as error:
        problem = f"cannot be read ({error.strerror}). Check its permissions."
        raise BadFile(str(path), problem) from None
    except (av.FFmpegError, OSError, ValueError, IndexError):
        problem = "no sound can be read from it. Copy it from the phone again."
        raise BadFile(str(path), problem) from None
    with wave.open(content := io.BytesIO(), "wb") as output:
        output.setparams((channels, 2, _RATE, 0, "NONE", ""))
        output.writeframes(data)
    return content.getvalue()
