"""Sound for the tests. People speak with Flite's voices, and the robot with espeak-ng's."""

import io
import os
from functools import cache

import numpy as np
import pytest
import soundfile

from whichone.voice import Recogniser, Synthesiser
from whichone.voice.sound import RATE

WITH_WHISPER = [
    pytest.mark.voice,
    pytest.mark.skipif(not os.environ.get("WHICHONE_TEST_VOICE"), reason="run by .ci/checks/voice.sh"),
]
MODEL = "tiny.en"
ORDER, VAGUE, ANSWER = "Put the blue drum on the truck.", "Go to the bay.", "The second one."
STEPS = [{"action": "put", "object": "drum", "destination": "truck"}]


@cache
def recogniser():
    return Recogniser(MODEL)


@cache
def said(text):
    return np.pad(Synthesiser("flite -voice rms -o /dev/stdout").speak(text), RATE // 4)


def silence(seconds):
    return np.zeros(int(seconds * RATE), np.float32)


def as_file(sound, rate=RATE, format="WAV", subtype=None):
    file = io.BytesIO()
    soundfile.write(file, sound, rate, subtype, format=format)
    return file.getvalue()
