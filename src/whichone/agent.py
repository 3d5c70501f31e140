"""The public `Agent`, which wires skills, a model and a memory into dialogs."""

from collections.abc import Collection
from dataclasses import asdict
from functools import partial
from os import PathLike
from pathlib import Path

from whichone.agenda.agenda import Agenda
from whichone.agenda.book import Book, ProcessBook
from whichone.agenda.planner import AgendaPlanner, Clock
from whichone.dialog.dialog import Dialog
from whichone.dialog.reply import Json
from whichone.dialog.settings import FALSE_NO, FALSE_YES, QUESTION_TYPES, Settings
from whichone.errors import SettingsError
from whichone.grounding.actions.frames import repertoire
from whichone.grounding.inference.model import Model
from whichone.learning.memory import Memory
from whichone.learning.words.learner import Learn, WordLearner
from whichone.learning.words.relearning import Relearned, relearn
from whichone.world import Skills, World


class Agent:
    """One robot's understanding. It serves many dialogs, from any thread."""

    def __init__(
        self,
        skills: Skills,
        memory: str | Path | Memory | None = None,
        learn: Learn = True,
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
        if not (isinstance(learn, bool) or learn == "batch"):
            raise SettingsError(f'learn: should be True, False or "batch", not {learn!r:.60}')
        if not (memory is None or isinstance(memory, str | Path | Memory)):
            raise SettingsError(f"memory: should be a path, a database URL or a Memory, not {memory!r:.60}")
        questions = QUESTION_TYPES if questions is None else questions
        self.skills, self.learn = skills, learn
        self.settings = Settings(act_at, max_questions, questions, metric, seed, false_yes, false_no)
        self.model = Model.shipped() if model is None else model if isinstance(model, Model) else Model.load(model)
        self.memory = memory if isinstance(memory, Memory) else Memory(memory)
        self._owns_memory = self.memory is not memory
        self._learner = WordLearner(self.memory, skills, self.model, learn)

    def __enter__(self) -> "Agent":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def dialog(self, world: World, clock: Clock | None = None, robot: str | None = "") -> Dialog:
        """Starts a conversation in a world. Whoever gives a clock promises to poll and to report.

        With a database, its orders for later are those of the world's site and of this `robot`, which is any name.
        With None they stay in the dialog, as a simulation's must.
        """
        book_of = partial(self.memory.book, robot=robot) if clock and robot is not None else _unkept
        planner = AgendaPlanner(book_of, repertoire(self.skills), clock)
        dialog = Dialog(world, self.skills, self.model, self.settings, self._learner, planner)
        self.memory.adopt(world)
        planner.agenda(world.id)  # It is read now, so that a stop does not wait for it.
        return dialog

    def agenda(self, site: str, robot: str = "") -> Agenda:
        """The orders for later and the standing rules that the database has for one robot at one site."""
        return Agenda(self.memory.book(site, robot))

    def teach(self, world: World, phrase: str, meaning: str) -> list[Json]:
        """Defines a phrase at the world's site in known words, such as "a pallet", "room 7" or "pick up".

        Returns what `reply.learned` would hold. Raises `SettingsError` if the phrase cannot have another meaning, or
        the meaning is not clear.
        """
        self.memory.adopt(world)
        return self._learner.teach(world, phrase, meaning)

    def forget(self, site: str, phrase: str, value: str | None = None) -> list[Json]:
        """Removes a phrase's senses, or only the one with this value, and returns them."""
        return self._learner.forget(site, phrase, value)

    def words(self, site: str | None = None) -> list[Json]:
        """The learned senses of one site or of all, each with its belief and its evidence."""
        return [asdict(entry) for entry in self.memory.entries(site)]

    def relearn(self, site: str | None = None) -> Relearned:
        """Induces words in batch from the stored dialogs."""
        if not self.learn:
            raise SettingsError("learn: is False, so this agent changes no words")
        return relearn(self.memory, self.skills, self.model, site)

    def close(self) -> None:
        """Releases the memory, unless it was passed in open."""
        if self._owns_memory:
            self.memory.close()


def _unkept(site: str) -> Book:
    return ProcessBook()
