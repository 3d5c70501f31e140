"""A dialog that takes sound."""

import threading
from collections.abc import Callable
from typing import NamedTuple

from whichone.agent import Agent
from whichone.dialog.dialog import Dialog
from whichone.dialog.reply import Json, Reply
from whichone.language.wording.templates import say
from whichone.voice import sound
from whichone.voice.detection import speech_in
from whichone.voice.devices import Audio, Devices
from whichone.voice.recognition.hints import hints
from whichone.voice.recognition.recogniser import Recogniser, screened
from whichone.voice.recognition.transcripts import Transcript
from whichone.voice.sound import Recording
from whichone.voice.synthesiser import Synthesiser
from whichone.voice.talk import Talk

_POLL_SECONDS = 0.1


class SpokenTurn(NamedTuple):
    """The words that were heard, and the reply. `heard` is None if the robot spoke unprompted."""

    heard: str | None
    reply: Reply

    def to_dict(self) -> Json:
        return self.reply.to_dict() | ({"polled": True} if self.heard is None else {"heard": self.heard})


class SpokenDialog:
    """Gives one of an agent's dialogs ears. The dialog still takes text, gestures and reports."""

    def __init__(self, agent: Agent, dialog: Dialog, recogniser: Recogniser) -> None:
        self.agent, self.dialog, self.recogniser = agent, dialog, recogniser

    def hints(self) -> list[str]:
        """The words that the recogniser is told to expect just now, most relevant first."""
        world = self.dialog.world
        return hints(world, self.agent.skills, self.dialog.history, self.agent.words(world.id))

    def transcribe(self, recording: Recording) -> Transcript:
        """What a sound file says. It takes no turn."""
        return screened(self.recogniser.transcribe(speech_in(sound.read(recording)), self.hints()), self.dialog)

    def hear(self, recording: Recording) -> SpokenTurn:
        """Takes a sound file, by its path or its contents, as the next utterance."""
        return self.answer(self.transcribe(recording))

    def answer(self, transcript: Transcript) -> SpokenTurn:
        """Speech that was not caught leaves the dialog as it was."""
        alternatives = transcript.alternatives
        return SpokenTurn(transcript.text, self.dialog.say(alternatives) if alternatives else _aside(say("silence")))

    def converse(
        self, on_reply: Callable[[SpokenTurn], None], voice: Synthesiser | None = None, audio: Audio | None = None
    ) -> None:
        """Listens to the microphone, polls the dialog, and speaks each reply, until it is interrupted.

        `on_reply` is called for one reply at a time, from several threads. A stop waits for it, so it should not block.
        """
        _Conversing(self, on_reply, voice, audio or Devices(speaks=voice is not None)).run()


def _aside(text: str) -> Reply:
    return Reply("inform", text)


class _Conversing:
    """The `TurnTaker` of `converse`."""

    def __init__(
        self, spoken: SpokenDialog, on_reply: Callable[[SpokenTurn], None], voice: Synthesiser | None, audio: Audio
    ) -> None:
        self._spoken, self._dialog, self._on_reply = spoken, spoken.dialog, on_reply
        self._talk = Talk(spoken.dialog, self, spoken.recogniser, audio, voice)
        self._turn, self._telling = threading.Lock(), threading.RLock()
        self._stops = 0

    def run(self) -> None:
        self._talk.start()
        try:
            while not self._talk.wait(_POLL_SECONDS):
                self._poll()
        finally:
            self._talk.close()
        self._talk.check()

    def hints(self) -> list[str]:
        return self._spoken.hints()

    def take(self, transcript: Transcript, is_overtaken: Callable[[], bool]) -> None:
        with self._turn:
            exchange = self._spoken.answer(transcript)
            with self._telling:
                if not is_overtaken():
                    self._tell(exchange)
                elif exchange.reply.kind in ("act", "ask"):  # It reached the dialog only after the stop.
                    self._dialog.stop()

    def halt(self, transcript: Transcript) -> None:
        with self._telling:
            self._stops += 1
            self._tell(SpokenTurn(transcript.text, self._dialog.stop(transcript.text)))

    def remark(self, text: str) -> None:
        self._tell(SpokenTurn("", _aside(text)))

    def _poll(self) -> None:
        with self._turn:
            stops, reply = self._stops, self._dialog.poll()
            with self._telling:
                if reply and stops == self._stops:
                    self._tell(SpokenTurn(None, reply))

    def _tell(self, exchange: SpokenTurn) -> None:
        with self._telling:
            self._on_reply(exchange)
            self._talk.say(exchange.reply.text)
