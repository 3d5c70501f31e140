"""The node's own ears and voice, in place of an outside recogniser."""

from collections.abc import Callable
from functools import partial

from whichone.agent import Agent
from whichone.dialog.dialog import Dialog
from whichone.interfaces.ros.settings import NodeSettings
from whichone.interfaces.turns import Alternatives
from whichone.language.wording.templates import say
from whichone.voice import Devices, Recogniser, SpokenDialog, Transcript, synthesiser
from whichone.voice.recognition.recogniser import DEFAULT_MODEL
from whichone.voice.talk import Talk


class NodeVoice:
    """The `TurnTaker` that passes speech on to the node, which keeps its own order of turns and stops."""

    def __init__(
        self,
        settings: NodeSettings,
        agent: Agent,
        dialog: Dialog,
        soon: Callable[[Callable[[], None]], None],
        hear: Callable[[Alternatives], None],
        remark: Callable[[str], None],
    ) -> None:
        """`soon` runs `hear` and `remark` on the executor's thread."""
        voice = synthesiser.chosen(settings.speak_with if settings.speak else "")
        devices = Devices(settings.microphone, settings.loudspeaker, speaks=voice is not None)
        self._spoken = SpokenDialog(agent, dialog, Recogniser(settings.speech_model or DEFAULT_MODEL))
        self._soon, self._hear, self._remark = soon, hear, remark
        self.talk = Talk(dialog, self, self._spoken.recogniser, devices, voice)
        self.talk.start()

    def hints(self) -> list[str]:
        return self._spoken.hints()

    def take(self, transcript: Transcript, is_overtaken: Callable[[], bool]) -> None:
        if not transcript.alternatives:
            self.remark(say("silence"))
        else:
            self._soon(lambda: None if is_overtaken() else self._hear(transcript.alternatives))

    def halt(self, transcript: Transcript) -> None:
        self._soon(partial(self._hear, transcript.alternatives))

    def remark(self, text: str) -> None:
        self._soon(partial(self._remark, text))
