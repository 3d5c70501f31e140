"""From sound to what a dialog may be told."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from os import PathLike

from whichone.dialog.dialog import Dialog
from whichone.dialog.reply import Json
from whichone.dialog.stopping import is_plain_stop
from whichone.errors import SettingsError
from whichone.language.reader.interpreter import chances_of_acts
from whichone.meaning.interpretation import QUESTIONS
from whichone.voice.recognition.hints import open_question
from whichone.voice.recognition.repairs import SoundAlikes
from whichone.voice.recognition.rescoring import repaired
from whichone.voice.recognition.transcripts import Transcript, calibrated
from whichone.voice.recognition.vocabulary import SiteWords, words_of
from whichone.voice.recognition.whisper import Whisper
from whichone.voice.sound import Sound

DEFAULT_MODEL = "base.en"
_MOST_HYPOTHESES = 5


class Recogniser:
    """Whisper, with its scores calibrated. One serves many dialogs, from any thread.

    `model` is a size such as "tiny.en", a repository on the Hugging Face hub, or a folder.
    """

    def __init__(self, model: str | PathLike[str] = DEFAULT_MODEL, threads: int = 1) -> None:
        if not (type(threads) is int and threads > 0):
            raise SettingsError(f"threads: should be a whole number from 1 up, not {threads!r:.60}")
        self._whisper = Whisper(model, threads)

    def transcribe(self, speech: Sound, hints: Sequence[str] = (), hypotheses: int = _MOST_HYPOTHESES) -> Transcript:
        """`speech` has passed the detector. The hints come with the most relevant first."""
        if not len(speech):
            return Transcript()
        alikes, encoded = _indexed(tuple(hints)), self._whisper.encode(speech)
        decoded = self._whisper.decode(encoded, hints, hypotheses)
        is_stop = any(is_plain_stop(each.text) for each in decoded.candidates[:1])
        repairs = repaired(self._whisper, encoded, decoded, alikes) if hints and not is_stop else []
        heard = calibrated(decoded, alikes.vocabulary, repairs)
        is_in_prompt = words_of(heard.text) in (words_of(hint) for hint in hints if hint.endswith("."))
        if is_in_prompt and heard.is_sure and not is_plain_stop(heard.text):
            # Whisper may copy an order from its prompt, so that one must also be heard with no such orders.
            return self.transcribe(speech, [hint for hint in hints if not hint.endswith(".")], hypotheses)
        return heard


@lru_cache(maxsize=16)
def _indexed(hints: tuple[str, ...]) -> SoundAlikes:
    return SoundAlikes(SiteWords(hints))


def screened(transcript: Transcript, dialog: Dialog) -> Transcript:
    """Holds back the doubtful speech that a dialog would not confirm: an answer, a consent, a correction or a lesson.

    A doubtful correction of a plan becomes a stop.
    """
    if transcript.is_sure or not transcript.alternatives or dialog.is_stop(transcript.alternatives):
        return transcript
    history, chances = dialog.history, chances_of_acts(transcript.text)
    if _has_acted(history) and chances["fix"] > 0.5:
        return transcript._replace(alternatives=[("stop", 1.0)])
    is_whole = chances["order"] > 0.5 or (not history and chances["order"] + chances["answer"] + chances["none"] > 0.5)
    is_harmless = sum(chances[act] for act in (*QUESTIONS, "help", "status", "pardon", "cancel")) > 0.9
    return (
        transcript if is_harmless or (is_whole and not open_question(history)) else transcript._replace(alternatives=())
    )


def _has_acted(history: Iterable[Json]) -> bool:
    return [turn["reply"]["kind"] for turn in history if turn["reply"]["kind"] != "inform"][-1:] == ["act"]
