"""Sound as the recogniser takes it: one channel of floats at 16 kHz."""

import io
from os import PathLike
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray
from scipy.signal import resample_poly

from whichone.errors import VoiceError

Sound = NDArray[np.float32]
Recording = str | PathLike[str] | bytes
"""The path of a sound file, or its contents."""

RATE = 16_000
LONGEST_SECONDS = 30
"""Whisper's window."""
_RATES, _MOST_CHANNELS = range(4_000, 384_001), 16


def read(recording: Recording, longest: float = LONGEST_SECONDS) -> Sound:
    """Decodes any format that libsndfile knows. No more than `longest` seconds are decoded."""
    name = "the recording" if isinstance(recording, bytes) else str(recording)
    try:
        with (
            io.BytesIO(recording) if isinstance(recording, bytes) else Path(recording).open("rb") as stream,
            soundfile.SoundFile(stream) as file,
        ):
            rate = file.samplerate
            if rate not in _RATES or file.channels > _MOST_CHANNELS:
                raise VoiceError(
                    f"{name}: has {file.channels} channels at {rate:,} Hz, and should have at most {_MOST_CHANNELS}"
                    f" at {_RATES[0]:,} to {_RATES[-1]:,} Hz"
                )
            channels = file.read(int(longest * rate) + 1, dtype="float32", always_2d=True)
    except OSError as error:
        raise VoiceError(f"{name}: {error.strerror}") from None
    except TypeError:  # soundfile takes the suffix .raw to mean samples with no header.
        raise VoiceError(f"{name}: raw samples have no rate; use WAV, FLAC, Ogg, Opus, MP3 or AIFF") from None
    except soundfile.LibsndfileError as error:
        raise VoiceError(
            f"{name}: cannot be decoded ({error.error_string.rstrip('.')}); use WAV, FLAC, Ogg, Opus, MP3 or AIFF"
        ) from None
    if len(channels) > longest * rate:
        raise VoiceError(f"{name}: is longer than {longest:g} seconds; give one utterance at a time")
    if not np.isfinite(channels).all():
        raise VoiceError(f"{name}: has samples that are not numbers")
    return resampled(channels.mean(axis=1), rate, RATE)


def resampled(sound: Sound, rate: int, new_rate: int) -> Sound:
    return np.asarray(resample_poly(sound, new_rate, rate), np.float32) if len(sound) else sound
