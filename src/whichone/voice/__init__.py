"""Speech in and out, offline. It needs the `voice` extra."""

from whichone.voice.devices import Devices
from whichone.voice.recogniser import Recogniser
from whichone.voice.spoken_dialog import SpokenDialog, SpokenTurn
from whichone.voice.synthesiser import Synthesiser
from whichone.voice.transcripts import Transcript

__all__ = ["Devices", "Recogniser", "SpokenDialog", "SpokenTurn", "Synthesiser", "Transcript"]
