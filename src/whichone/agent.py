"""The public `Agent`, which wires skills, a model and a memory into dialogs."""

from collections.abc import Collection
from os import PathLike
from pathlib import Path

from whichone.dialog.dialog import Dialog
from whichone.dialog.learner import Learner, NoLearner
from whichone.dialog.settings import FALSE_NO, FALSE_YES, QUESTION_TYPES, Settings
from whichone.errors import SettingsError
from whichone.grounding.model import Model
from whichone.learning.memory import Memory
from whichone.world import Skills, World


class Agent:
    """One robot's understanding. It serves many dialogs, from any thread."""

    def __init__(
        self,
        skills: Skills,
        memory: str | Path | None = None,
        learn: bool = True,
        act_at: float = 0.95,
        max_questions: int = 5,
        questions: Collection[str] | None = None,
        metric: str = "event_entropy",
        seed: int = 0,
        model: str | PathLike[str] | Model | None = None,
        false_yes: float = FALSE_YES,
        false_no: float = FALSE_NO,
    ) -> None:
        if not isinstance(skills, Skills):
            raise SettingsError(f"skills: should be made by Skills.load or Skills.from_dict, not {skills!r:.60}")
        questions = QUESTION_TYPES if questions is None else questions
        self.skills, self.learn = skills, learn
        self.settings = Settings(act_at, max_questions, questions, metric, seed, false_yes, false_no)
        self.model = Model.shipped() if model is None else model if isinstance(model, Model) else Model.load(model)
        self.memory = Memory(memory)
        self._learner: Learner = NoLearner()

    def __enter__(self) -> "Agent":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def dialog(self, world: World) -> Dialog:
        """Starts a conversation in a world."""
        return Dialog(world, self.skills, self.model, self.settings, self._learner)

    def close(self) -> None:
        """Releases the memory."""
        self.memory.close()
