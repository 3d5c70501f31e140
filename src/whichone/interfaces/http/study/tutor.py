"""Decides what participants teach: only an attempt that reached its goal gets through to the memory."""

import threading
from pathlib import Path
from tempfile import TemporaryDirectory

from whichone.agent import Agent
from whichone.dialog.dialog import Dialog
from whichone.grounding.inference.model import Model
from whichone.interfaces.http.study.attempts import Attempt
from whichone.interfaces.http.study.design import Condition, Materials
from whichone.interfaces.http.study.goals import is_reached
from whichone.learning.memory import Memory


class Tutor:
    """A train attempt learns in a copy of `memory`. A test attempt has the words of a file, and learns nothing."""

    def __init__(self, materials: Materials, memory: Memory, test_words: Path, model: Model | None) -> None:
        self._world, self._skills, self._memory, self._model = materials.world, materials.skills, memory, model
        self._tested = Agent(self._skills, memory=_memory_of(test_words, self._world.id), model=model, learn=False)
        self._lock = threading.Lock()

    def dialog(self, condition: Condition) -> Dialog:
        """A dialog for one attempt. It changes nothing that any other sees."""
        if condition == "test":
            return self._tested.dialog(self._world)
        with TemporaryDirectory() as scratch:
            self._memory.export_words(words := Path(scratch, "words.yaml"), self._world.id)
            return self._learning_in(_memory_of(words, self._world.id))

    def learn_from(self, attempt: Attempt) -> None:
        """Repeats a successful train attempt to the real memory, if it still succeeds with what others have taught."""
        if (attempt.condition, attempt.outcome) == ("train", "success"):
            with self._lock:
                if self._repeat(attempt, self.dialog("train")):
                    self._repeat(attempt, self._learning_in(self._memory))

    def _learning_in(self, memory: Memory) -> Dialog:
        return Agent(self._skills, memory=memory, model=self._model).dialog(self._world)

    def _repeat(self, attempt: Attempt, dialog: Dialog) -> bool:
        """Whether the first act reaches the goal. Nothing is said after it."""
        replies = (dialog.say(turn.said) for turn in attempt.turns)
        steps = next((reply.steps for reply in replies if reply.kind == "act"), [])
        return is_reached(steps, attempt.gold, self._world, self._skills)


def _memory_of(words: Path, site: str) -> Memory:
    memory = Memory()
    memory.import_words(words, site)
    return memory
