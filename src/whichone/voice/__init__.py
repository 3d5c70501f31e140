"""Speech in and out, offline. It needs the `voice` extra."""

from whichone.voice.devices import Devices
from whichone.voice.recognition.recogniser import Recogniser
from whichone.voice.recognition.transcripts import Transcript
from whichone.voice.spoken_dialog import SpokenDialog, SpokenTurn
from whichone.voice.synthesiser import Synthesiser

__all__ = ["Devices", "Recogniser", "SpokenDialog", "SpokenTurn", "Synthesiser", "Transcript"]
