"""Puts the dialog's events in order, and lets a stop overtake all that wait."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from whichone.dialog import is_stop
from whichone.dialog.dialog import Dialog
from whichone.dialog.reply import Reply
from whichone.interfaces.ros.worker import Job, Worker
from whichone.interfaces.turns import Alternatives, Turns, is_slow_in, may_have_stop_word, would_stop_a_plan

Turn = Callable[[], Reply | None]


class Robot(Protocol):
    """What `SpeechIntake` needs of the node."""

    def halt(self) -> None:
        """On the executor's thread."""

    def soon(self, job: Job) -> None:
        """Runs a job on the executor's thread."""

    def take_turn(self, number: int, turn: Turn) -> None:
        """On the worker's thread."""

    def stopped(self, reply: Reply, is_final: bool) -> None:
        """On the reader's thread, once the dialog has stopped."""


class SpeechIntake:
    """Call it from the executor's thread, which looks only for stop words.

    The reader runs on a thread of its own. Beside a busy turn each run waits long for the interpreter, so that a few
    dozen on the executor's thread would hold up a stop for seconds. All events pass that thread, to keep their order.
    """

    def __init__(self, dialog: Dialog, robot: Robot, worker: Worker, reader: Worker) -> None:
        self._dialog, self._robot, self._worker, self._reader = dialog, robot, worker, reader
        self.turns = Turns(dialog)
        self.answered = self._asked = 0
        """The numbers of the latest event that has had its turn, and of the latest speech or click to be queued."""
        self._cut_in: set[str] = set()
        """The topics whose unfinished sentence has been taken as a stop."""

    def hear(self, speech: Alternatives, topic: str = "") -> None:
        """A whole utterance."""
        number = self.turns.number()
        if may_have_stop_word(speech) and self._dialog.is_stop(speech):
            self._halt_now(number)
            self._reader.submit(partial(self._stop, speech, topic))
        else:
            self._reader.submit(partial(self._read, number, speech, topic))

    def overhear(self, text: str, topic: str) -> None:
        """The start of one. A stop does not wait for the recogniser to finish the sentence."""
        number, speech = self.turns.number(), [(text, 1.0)]
        if may_have_stop_word(speech) and self._dialog.is_stop(speech):
            self._halt_now(number)
            self._reader.submit(partial(self._cut_short, topic))
        elif text.strip() and not self._reader.has_backlog:
            self._reader.submit(partial(self._read_start, number, speech, topic))

    def submit(self, turn: Turn) -> None:
        """A turn that cannot be a stop."""
        self._reader.submit(partial(self._queue, self.turns.number(), turn))

    def poll(self) -> None:
        """Polls the dialog, unless other events wait."""
        if not (self._reader.has_backlog or self._worker.has_backlog):
            job = partial(self._robot.take_turn, self.turns.number(), self._dialog.poll)
            self._reader.submit(partial(self._worker.submit, job))

    def _overtake(self, number: int) -> None:
        self.turns.overtake(number)
        self._worker.clear()

    def _halt_now(self, number: int) -> None:
        self._overtake(number)
        self._reader.clear()
        self._robot.halt()

    def _halt_soon(self, number: int) -> None:
        self._overtake(number)
        self._robot.soon(self._robot.halt)

    def _queue(self, number: int, turn: Turn) -> None:
        self._asked = number
        self._worker.submit(partial(self._robot.take_turn, number, turn))

    def _read(self, number: int, speech: Alternatives, topic: str) -> None:
        """With nothing to overtake, what is a stop only in this state takes its turn: "cancel" may be for an order."""
        is_busy = self._asked > self.answered and not self.turns.is_overtaken(self._asked)
        if topic in self._cut_in:  # The dialog has stopped, and no longer knows that the robot was moving.
            is_halt = would_stop_a_plan(speech)
        else:
            is_halt = self._dialog.is_stop(speech) and (
                is_busy or is_slow_in(self._dialog.world) or is_stop(speech[0][0])
            )
        if is_halt:
            self._halt_soon(number)
            self._stop(speech, topic)
        else:
            self._cut_in.discard(topic)
            self._queue(number, partial(self._dialog.say, speech))

    def _read_start(self, number: int, speech: Alternatives, topic: str) -> None:
        if self._dialog.is_stop(speech):
            self._halt_soon(number)
            self._cut_short(topic)

    def _stop(self, speech: Alternatives, topic: str) -> None:
        self._cut_in.discard(topic)
        self._robot.stopped(self._dialog.stop(speech[0][0]), is_final=True)

    def _cut_short(self, topic: str) -> None:
        self._cut_in.add(topic)
        self._robot.stopped(self._dialog.stop(), is_final=False)
