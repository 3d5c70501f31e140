"""Which question to ask: every type is scored by what it is expected to tell about the outcome, for its cost."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from whichone.dialog.questions.subjects import ABSENT, UNKNOWN, Action, Part, Subject, Table
from whichone.dialog.settings import Settings
from whichone.grounding.actions.plans import Slot, Step, Value, same
from whichone.grounding.inference.graph import entropy
from whichone.grounding.inference.scores import Floats

MOST_OPTIONS = 4
COSTS = {"yes_no": 1.0, "confirm": 1.0, "choice": 1.0, "targeted": 1.25, "reset": 1.6}
"""The effort of answering, where a yes or a no is 1."""
_COST_OF_OPTION = 0.02
_COST_OF_MISS = 0.25
"""That of hearing a list that lacks what one meant."""
_COST_OF_GOAL = 0.1
"""It is easier to say where a thing goes once it is settled which thing."""
_SUCCESS = {"targeted": 0.55, "reset": 0.35}
"""The chance that the answer to an open question is understood and settles it."""
_AFTER_ANSWERS = 0.6
"""Asking for the whole command again is worth less once parts of it are settled."""
_SLIP = 0.02
"""The chance of choosing a wrong option."""
_HIDDEN_BITS = 3.0
"""A value that is not known stands for many, and an open answer tells which."""
_TRIED_VALUES = 6
_LEAST_OFFERED = 0.003
"""An option must have this share of the first one's probability."""


@dataclass(frozen=True)
class Question:
    """A question, before it is put into words."""

    type: str
    subject: Subject | None = None
    options: tuple[Value, ...] = ()
    plan: tuple[Step, ...] = ()
    """For "confirm", the outcome that is proposed."""
    gain: float = 0.0
    """What the metric makes of it. For the entropies, bits."""
    burden: float | None = None
    """What the length and likeness of its options' words add to its cost, once they have been worked out."""

    @property
    def about(self) -> Part | int | None:
        """What its subject is about, if it has one."""
        return self.subject.about if self.subject else None

    @cached_property
    def cost(self) -> float:
        """The effort of hearing and answering it."""
        cost, subject = COSTS[self.type] + _COST_OF_OPTION * max(len(self.options) - 2, 0), self.subject
        if subject and self.type == "choice":
            offered = sum(map(subject.share_of, self.options)) / (sum(subject.shares) + subject.unknown)
            cost += _COST_OF_MISS * (1 - offered)
        return cost + (self.burden or 0.0) + _COST_OF_GOAL * (self.about == Slot("goal"))

    @property
    def key(self) -> tuple[object, ...]:
        """Equal for questions that a person would hear as the same."""
        return self.type, self.about, self.options if self.type == "yes_no" else (), self.plan


def candidates(
    table: Table, subjects: Sequence[Subject], settings: Settings, refused: Sequence[tuple[Part | int, Value]]
) -> Iterator[Question]:
    """Every question of the allowed types that could be asked about these subjects or the whole order."""
    allowed = settings.questions
    for subject in subjects:
        spurned = [value for about, value in refused if about == subject.about]
        values = tuple(value for value in subject.values if not any(same(value, each) for each in spurned))
        if "yes_no" in allowed:
            yield from (Question("yes_no", subject, (value,)) for value in values[:_TRIED_VALUES])
        if "choice" in allowed:
            shares = [subject.belief_in(value) for value in values[:MOST_OPTIONS]]
            plausible = sum(share >= _LEAST_OFFERED * shares[0] for share in shares)
            most = len(shares) if isinstance(subject.about, Action) else min(len(shares), max(plausible, 2))
            least = max(most, 2) if isinstance(subject.about, Action) and len(values) <= 3 else 2
            yield from (Question("choice", subject, values[:count]) for count in range(least, most + 1))
        if "targeted" in allowed:
            yield Question("targeted", subject)
    if "confirm" in allowed and (guess := table.belief.guess):
        yield Question("confirm", plan=guess.outcome)
    if "reset" in allowed:
        yield Question("reset")


def scored(
    questions: Sequence[Question],
    table: Table,
    settings: Settings,
    worn: Mapping[tuple[object, ...], float],
    chance: random.Random,
) -> list[Question]:
    """The questions with their gains, best for their cost first. `worn` scales down those that were asked before."""
    if not questions:
        return []
    if settings.metric == "event_entropy":
        gains = information(questions, table, settings).tolist()
    elif settings.metric == "random":
        gains = [chance.random() * question.cost for question in questions]
    else:
        gains = list(map(_own_entropy if settings.metric == "entropy" else _lack_of_confidence, questions))
    left = (worn.get(question.key, 1.0) * worn.get((question.about,), 1.0) for question in questions)
    return by_worth([replace(q, gain=gain * share) for q, gain, share in zip(questions, gains, left, strict=True)])


def by_worth(questions: Sequence[Question]) -> list[Question]:
    """The best for its cost first."""
    return sorted(questions, key=lambda question: -round(question.gain / question.cost, 9))


def information(questions: Sequence[Question], table: Table, settings: Settings) -> Floats:
    """(Q,) Metric 3: the expected fall in the entropy of the outcome (eq. 25 of Deits et al. 2013), for all at once."""
    blocks = [likelihoods(question, table, settings) for question in questions]
    order = np.argsort(table.outcomes, kind="stable")
    firsts = np.flatnonzero(np.diff(table.outcomes[order], prepend=-1))
    joint = np.add.reduceat((np.concatenate(blocks) * table.probabilities)[:, order], firsts, axis=1)
    left = -(joint * np.log2((joint + 1e-300) / (joint.sum(1, keepdims=True) + 1e-300))).sum(1)
    starts = np.cumsum([0, *map(len, blocks[:-1])])
    before = entropy(np.bincount(table.outcomes, table.probabilities).astype(np.float64))
    gains: Floats = np.maximum(before - np.add.reduceat(left, starts), 0.0)
    return gains + [_hidden_gain(question, table, before) for question in questions]


def likelihoods(question: Question, table: Table, settings: Settings) -> Floats:
    """(A, R) the chance of each of A answers, if each row is what is meant. A reset is valued without them."""
    if question.type == "confirm":
        rows = table.belief.hypotheses
        proposed = table.outcomes[next(index for index, row in enumerate(rows) if row is table.belief.guess)]
        yes = np.where(table.outcomes == proposed, 1 - settings.false_no, settings.false_yes)
        return np.array([yes, 1 - yes])
    if question.subject is None or (codes := question.subject.codes) is None:
        return np.ones((1, len(table.outcomes)))
    if question.type == "yes_no":
        is_it = codes == question.subject.values.index(question.options[0])
        yes = np.where(is_it, 1 - settings.false_no, settings.false_yes)
        answers = np.array([yes, 1 - yes])
    elif question.type == "choice":
        count = len(question.options)
        answers = (codes == np.array([*map(question.subject.values.index, question.options)])[:, None]) * 1.0
        answers = np.concatenate([answers, 1 - answers.sum(0, keepdims=True)])
        answers = answers * (1 - _SLIP) + _SLIP / (count + 1)
    else:
        answers = (codes == np.arange(UNKNOWN, len(question.subject.values))[:, None]) * _SUCCESS["targeted"]
    answers = answers * (codes != ABSENT)
    return np.concatenate([answers, np.maximum(1 - answers.sum(0, keepdims=True), 0.0)])


def _hidden_gain(question: Question, table: Table, before: float) -> float:
    """What an open answer tells beyond the table's rows."""
    if question.type == "targeted" and question.subject:
        return _SUCCESS["targeted"] * _hidden(question.subject, table)
    if question.type == "reset":
        share = _AFTER_ANSWERS if table.settled else 1.0
        hidden = sum(_hidden(subject, table) for subject in table.subjects.values())
        return share * _SUCCESS["reset"] * (before + hidden)
    return 0.0


def _hidden(subject: Subject, table: Table) -> float:
    bits = _HIDDEN_BITS / 2 if isinstance(subject.about, Action) else _HIDDEN_BITS
    return bits * float(table.probabilities[subject.codes == UNKNOWN].sum()) if subject.codes is not None else 0.0


def _own_entropy(question: Question) -> float:
    """Metric 2: the entropy of the variable itself (eq. 15), or of its being the options (eq. 22)."""
    if (subject := question.subject) is None:
        return 0.0
    shares = [subject.share_of(value) for value in question.options] or subject.shares
    return entropy(np.array(shares)) * _weight(question)


def _lack_of_confidence(question: Question) -> float:
    """Metric 1: ask about the variable whose best value is least likely."""
    if (subject := question.subject) is None or (question.options and question.options[0] != subject.values[0]):
        return 0.0
    return (1 - max(subject.shares, default=0.0)) * _weight(question)


def _weight(question: Question) -> float:
    """Metrics 1 and 2 are for the variables of noun phrases. The verb and free places come after those."""
    is_phrase = question.subject and question.subject.span and all(isinstance(o, str) for o in question.options)
    return 1.0 if is_phrase else 0.05
