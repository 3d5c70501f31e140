"""The microphone and the loudspeaker, through PortAudio."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Protocol

import numpy as np

from whichone.errors import VoiceError
from whichone.voice.detection import FRAME
from whichone.voice.sound import RATE, Sound


class Audio(Protocol):
    """Where sound comes from and goes to."""

    def frames(self) -> Iterator[Sound]:
        """What the microphone hears, `FRAME` samples at a time, as they come."""

    def play(self, sound: Sound, hush: threading.Event) -> None:
        """Returns when the sound has been played, or soon after `hush` is set."""


class Devices:
    """Each is a part of a device's name or its number, or None for the system's default."""

    def __init__(self, microphone: str | None = None, loudspeaker: str | None = None, speaks: bool = True) -> None:
        try:
            import sounddevice
        except OSError:
            raise VoiceError("the PortAudio library is missing; on Debian or Ubuntu, install libportaudio2") from None
        self._library = sounddevice
        self._input, self._output = (
            {"device": int(name) if name and name.isdecimal() else name, "samplerate": RATE, "channels": 1}
            for name in (microphone, loudspeaker)
        )
        with self._using("microphone"):
            sounddevice.check_input_settings(**self._input)
        if speaks:
            with self._using("loudspeaker"):
                sounddevice.check_output_settings(**self._output)

    def frames(self) -> Iterator[Sound]:
        """See `Audio`."""
        with self._using("microphone"), self._library.InputStream(**self._input, dtype="float32") as stream:
            while True:
                yield stream.read(FRAME)[0][:, 0]

    def play(self, sound: Sound, hush: threading.Event) -> None:
        """See `Audio`."""
        with self._using("loudspeaker"), self._library.OutputStream(**self._output, dtype="float32") as stream:
            for start in range(0, len(sound), FRAME):
                if hush.is_set():
                    stream.abort()
                    break
                stream.write(np.clip(sound[start : start + FRAME], -1, 1))

    @contextmanager
    def _using(self, what: str) -> Iterator[Any]:
        try:
            yield
        except (self._library.PortAudioError, ValueError) as error:
            raise VoiceError(
                f"there is no {what} that works at 16 kHz ({error}); `python -m sounddevice` lists the devices"
            ) from None
