"""Plays cases as dialogs between an agent and a simulated user."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from whichone.agent import Agent
from whichone.dialog.reply import Json, Reply
from whichone.evaluation.users import TRUTHFUL, OpenAnswer, SimulatedUser, Slips, covering
from whichone.grounding.inference.model import Model
from whichone.learning.memory import Memory
from whichone.learning.training.cases import Case, Corpus


class Mark(NamedTuple):
    """How right a guess is."""

    plan: bool
    objects: list[bool]
    """For each gold phrase that is not the robot."""


class Played(NamedTuple):
    """One dialog."""

    case: Case
    replies: list[Reply]
    said: list[OpenAnswer | None]
    """For each question that was answered."""
    first_plans: list[Json]
    """The likeliest plans from the command alone, each with its `steps` and `probability`."""
    succeeded: bool
    """Whether the robot did what was meant, which may be nothing."""

    @property
    def questions(self) -> int:
        """How many the robot asked."""
        return len(self.replies) - 1


@dataclass(frozen=True)
class Trial:
    """What an experiment is run on, and with whom."""

    corpus: Corpus
    model: Model | None = None
    memory: Memory | None = None
    slips: Slips = TRUTHFUL
    seed: int = 0
    on_dialog: Callable[[], object] = lambda: None
    """Is called after each dialog, for showing progress."""

    def agent(self, **settings: Any) -> Agent:
        """An agent with the trial's model and words, which learns nothing unless the settings say so."""
        defaults: dict[str, Any] = {"memory": self.memory, "learn": False, "model": self.model, "seed": self.seed}
        return Agent(self.corpus.skills, **(defaults | settings))

    def play(self, agent: Agent) -> Iterator[Played]:
        """Each case's dialog, to its end."""
        for case in self.corpus.cases:
            user = SimulatedUser(self.corpus, case, self.slips, self.seed)
            dialog = agent.dialog(self.corpus.worlds[case.scene])
            replies = [dialog.say(case.text)]
            plans = [] if mark(self.corpus, case, replies[0].guess).plan else dialog.explain()["plans"]
            # A rewording can begin a new command, with its own count of questions; a person gives up sooner.
            while replies[-1].kind == "ask" and len(replies) <= 2 * agent.settings.max_questions:
                reply = user.answer(dialog, replies[-1])
                is_reworded = any(user.said) and dialog.explain()["command"] != case.text
                replies.append(_without_spans(reply) if is_reworded else reply)
            succeeded = self.corpus.judge(case).same_plan(replies[-1].steps, case.steps)
            self.on_dialog()
            yield Played(case, replies, user.said, plans, succeeded)


def _without_spans(reply: Reply) -> Reply:
    """Offsets into another wording mean nothing in the case's text."""
    guess, question = reply.guess and reply.guess | {"phrases": []}, reply.question and reply.question | {"span": None}
    return replace(reply, guess=guess, question=question)


def mark(corpus: Corpus, case: Case, guess: Json | None) -> Mark:
    """Marks a guess whose spans are in the case's text."""
    steps, phrases = (guess["steps"], guess["phrases"]) if guess else ([], [])
    grounded = [(phrase["span"], phrase["entity"]) for phrase in phrases]
    objects = [covering(gold.span, grounded) == gold.entity for gold in case.phrases if gold.entity != "robot"]
    return Mark(corpus.judge(case).same_plan(steps, case.steps), objects)
