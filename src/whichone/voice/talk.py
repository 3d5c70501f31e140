"""Listening and speaking at once.

Four threads hand work on: one cuts the microphone's sound into utterances, one recognises them, one takes the turns,
and one speaks. A stop leaves the line after the second, so it waits for no turn and for no speech.
"""

import math
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial, reduce
from queue import Queue
from typing import Protocol

import numpy as np
from jellyfish import soundex

from whichone.dialog.dialog import Dialog
from whichone.dialog.stopping import is_plain_stop
from whichone.language.wording.templates import say
from whichone.voice.aloud import aloud
from whichone.voice.detection import PAUSE, Event, Segmenter, speech_in
from whichone.voice.devices import Audio
from whichone.voice.echo import without_echo
from whichone.voice.recognition.hints import open_question
from whichone.voice.recognition.recogniser import Recogniser, screened
from whichone.voice.recognition.transcripts import Transcript
from whichone.voice.recognition.vocabulary import words_of
from whichone.voice.sound import LONGEST_SECONDS, Sound
from whichone.voice.synthesiser import Synthesiser

_ECHO, _LONGEST_ECHO = 6, 16
"""Frames after the robot's voice has ended: in which it may yet set the detector off, and for which it may ring on."""
_GLIMPSE, _OVER_ITSELF, _OVER_A_PERSON = 64, 10, 32
"""Frames: of the sound that is searched for a stop while speech goes on, and between such searches."""
_YIELDS_SECONDS = 5
"""How long a reply waits for a person to finish."""
_TOO_LONG = f"That was over {LONGEST_SECONDS} seconds long, so I have done nothing."

_Jobs = Queue[Callable[[], None] | None]


class TurnTaker(Protocol):
    """Whoever takes the turns."""

    def hints(self) -> list[str]:
        """The words to expect just now."""

    def take(self, transcript: Transcript, is_overtaken: Callable[[], bool]) -> None:
        """One utterance at a time. It may block."""

    def halt(self, transcript: Transcript) -> None:
        """A stop, which may come while `take` runs."""

    def remark(self, text: str) -> None:
        """Why speech was not taken."""


@dataclass
class _Stretch:
    """Speech between two silences."""

    began: int
    own: set[str] = field(default_factory=set)
    """The words that the robot said during it."""
    played: tuple[Sound, ...] = ()
    """The sound of the last replies that were spoken during it."""
    is_too_long: bool = False
    has_stopped: bool = False
    transcript: Transcript = field(default_factory=Transcript)

    @property
    def is_mixed(self) -> bool:
        """Whether it may hold the robot's voice."""
        return bool(self.played)


class Talk:
    """Runs from `start` until the microphone's sound ends, something fails or `close` is called."""

    def __init__(
        self, dialog: Dialog, addressee: TurnTaker, recogniser: Recogniser, audio: Audio, voice: Synthesiser | None
    ) -> None:
        self._dialog, self._addressee, self._recogniser = dialog, addressee, recogniser
        self._audio, self._voice = audio, voice
        self._ear, self._mind, self._mouth = _Jobs(), _Jobs(), _Jobs()
        self._now = self._stops = 0
        """The frames and the stops so far."""
        self._own: tuple[set[str], Sound] = set(), np.zeros(0, np.float32)
        """The words and the sound of its latest reply."""
        self._silent_from: float = -_ECHO
        """The frame at which the robot last finished speaking. While it speaks, that is never."""
        self._hush, self._is_quiet, self._has_ended = threading.Event(), threading.Event(), threading.Event()
        self._is_closing = False
        self._error: Exception | None = None

    def start(self) -> None:
        threading.Thread(target=self._run, name="whichone-microphone", daemon=True).start()

    def wait(self, seconds: float | None = None) -> bool:
        """Whether it has ended within that time."""
        return self._has_ended.wait(seconds)

    def check(self) -> None:
        """Raises the error that ended it, if one did."""
        if self._error:
            raise self._error

    def close(self) -> None:
        """Drops what is unanswered or unsaid, and lets go of the devices."""
        self._is_closing = True
        self._hush.set()
        self.wait()

    def say(self, text: str) -> None:
        """Speaks after what it has yet to say."""
        self._mouth.put(partial(self._speak, text, self._hush))

    def hush(self) -> None:
        """Breaks off, and drops what it has yet to say."""
        hush, self._hush = self._hush, threading.Event()
        hush.set()

    def _run(self) -> None:
        line = (self._ear, self._mind, self._mouth)
        workers = [threading.Thread(target=self._work, args=(jobs,), daemon=True) for jobs in line]
        for worker in workers:
            worker.start()
        self._attempt(self._listen)
        self._is_quiet.set()
        for jobs, worker in zip(line, workers, strict=True):
            jobs.put(None)
            worker.join()
        self._has_ended.set()

    def _work(self, jobs: _Jobs) -> None:
        while job := jobs.get():
            if not self._is_closing:
                self._attempt(job)
            jobs.task_done()

    def _attempt(self, job: Callable[[], None]) -> None:
        try:
            job()
        except Exception as error:  # A robot that has gone deaf must not seem to listen.
            self._error, self._is_closing = self._error or error, True
            self._hush.set()

    def _listen(self) -> None:
        segmenter, stretch = Segmenter(), _Stretch(0)
        for frame in self._audio.frames():
            if self._is_closing:
                return
            self._now += 1
            event, is_talking = segmenter.feed(frame), self._now < self._silent_from + _ECHO
            stretch = _Stretch(self._now) if event == "start" else stretch
            stretch.is_too_long |= segmenter.is_too_long
            if is_talking and segmenter.length and not segmenter.quiet:
                self._mix(stretch)
            self._follow(segmenter, stretch, event)
            if stretch.is_mixed and not is_talking and segmenter.length and segmenter.quiet >= PAUSE:
                segmenter.length = 0  # An answer may follow the robot's last word at once.
                if self._now - segmenter.quiet > self._silent_from + _LONGEST_ECHO:
                    self._ear.put(partial(self._miss, stretch))
            (self._is_quiet.clear if segmenter.length else self._is_quiet.set)()

    def _mix(self, stretch: _Stretch) -> None:
        words, sound = self._own
        if not any(each is sound for each in stretch.played):
            stretch.own, stretch.played = stretch.own | words, (*stretch.played[-1:], sound)

    def _follow(self, segmenter: Segmenter, stretch: _Stretch, event: Event | None) -> None:
        is_whole = not (stretch.is_mixed or stretch.is_too_long)
        is_due = segmenter.length and not segmenter.length % (_OVER_ITSELF if stretch.is_mixed else _OVER_A_PERSON)
        if event == "pause" and is_whole:
            self._ear.put(partial(self._recognise, stretch, segmenter.sound()))
        elif event == "pause" or (is_due and segmenter.quiet < PAUSE and not self._ear.unfinished_tasks):
            self._ear.put(partial(self._glimpse, stretch, segmenter.sound(_GLIMPSE), segmenter.length < _GLIMPSE))
        elif event == "end" and not stretch.is_mixed:
            self._ear.put(partial(self._finish, stretch))

    def _recognise(self, stretch: _Stretch, sound: Sound) -> None:
        """At a pause, so that the words are ready if it proves to be the end."""
        if not stretch.has_stopped:
            heard = stretch.transcript = self._recogniser.transcribe(sound, self._addressee.hints())
            if any(is_plain_stop(text) for text, _ in heard.alternatives) and self._dialog.is_stop(heard.alternatives):
                self._stop(stretch, heard)

    def _glimpse(self, stretch: _Stretch, sound: Sound, has_start: bool) -> None:
        """Looks only for stop words. Over the robot's voice, any that is not its own will do."""
        if stretch.has_stopped and not stretch.is_mixed:
            return
        if stretch.is_mixed:
            sound = speech_in(reduce(without_echo, stretch.played, sound))
        heard = self._recogniser.transcribe(sound, hypotheses=1)
        if stretch.is_mixed or stretch.is_too_long:
            others = [word for word in words_of(heard.text) if not _is_among(word, stretch.own)]
            if text := next(filter(is_plain_stop, (*others, " ".join(others))), ""):
                stretch.own = stretch.own | set(others)  # The next glimpse has the same sound in it.
                self._stop(stretch, Transcript(text, [(text, 1.0)]))
        elif has_start and is_plain_stop(" ".join(words_of(heard.text)[:-1])) and self._dialog.is_stop(heard.text):
            self._stop(stretch, heard)

    def _finish(self, stretch: _Stretch) -> None:
        heard = stretch.transcript
        if stretch.has_stopped:
            return
        if stretch.is_too_long:
            self._addressee.remark(_TOO_LONG)
        elif heard.alternatives and self._mind.unfinished_tasks and self._dialog.is_stop(heard.alternatives):
            self._stop(stretch, heard)
        elif heard.text:
            stops = self._stops
            self._mind.put(partial(self._take, stretch, lambda: stops != self._stops))

    def _miss(self, stretch: _Stretch) -> None:
        """A person began over the robot's voice, and went on after it. A late echo must not make this repeat."""
        if not (stretch.has_stopped or stretch.own >= set(words_of(say("silence")))):
            self._addressee.remark(say("silence"))

    def _take(self, stretch: _Stretch, is_overtaken: Callable[[], bool]) -> None:
        """What was said before a question had been put is no answer to it."""
        heard = screened(stretch.transcript, self._dialog)
        is_early = bool(self._mouth.unfinished_tasks) or stretch.began < self._silent_from
        if is_early and open_question(self._dialog.history) and not self._dialog.is_stop(heard.text):
            heard = heard._replace(alternatives=())
        if not is_overtaken():
            self._addressee.take(heard, is_overtaken)

    def _stop(self, stretch: _Stretch, heard: Transcript) -> None:
        stretch.has_stopped, self._stops = True, self._stops + 1
        self.hush()
        self._addressee.halt(heard)

    def _speak(self, text: str, hush: threading.Event) -> None:
        if self._voice is None or hush.is_set() or not text:
            return
        sound = self._voice.speak(aloud(text, self._dialog.world))
        self._is_quiet.wait(_YIELDS_SECONDS)
        self._own, self._silent_from = (set(words_of(text)), sound), math.inf
        try:
            self._audio.play(sound, hush)
        finally:
            self._silent_from = self._now


def _is_among(word: str, own: set[str]) -> bool:
    """Whether it is one of the robot's words, or one cut short, or a stop word of its own misheard as another."""
    return any(each.startswith(word) or (is_plain_stop(each) and soundex(each) == soundex(word)) for each in own)
