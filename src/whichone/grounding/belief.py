"""The belief: a table of the likeliest plans, and the chance that none of them is meant."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from whichone.grounding.graph import Variable, marginals
from whichone.grounding.lazy import lazy
from whichone.grounding.options import Option
from whichone.grounding.plans import Slot, Step, Value
from whichone.grounding.scene import Scene
from whichone.grounding.scores import Floats, Score, best_first, plain
from whichone.grounding.sketches import Sketch
from whichone.language.forms import Span, Thing

Outcome = tuple[Step, ...]
"""What a plan achieves: its steps, less the roles that only say where a known thing is."""


class Hypothesis(NamedTuple):
    """One row of the table: a sketch with a value for each role."""

    sketch: Sketch
    choices: dict[Slot, Option]
    steps: tuple[Step, ...]
    tasks: tuple[int, ...]
    """For each step, the index of the sketch's task that it comes from."""
    outcome: Outcome
    unknown: tuple[Slot, ...]
    """The slots whose value is not known. With any, the plan cannot be carried out."""
    blocked: tuple[str, str] | None
    """A thing that must be clear, and what rests on it."""
    score: Score
    misfit: float
    """How badly the best values fit the words, at most 0."""


class Phrase(NamedTuple):
    """A noun phrase of the command, and the probability of each entity's being what it refers to."""

    span: Span
    at: int
    entities: dict[str, float]
    """Likeliest first. What they leave over is the chance that it is none of them."""
    slot: Slot | None
    """The slot that it fills, or None for a landmark."""
    variable: Variable


class Belief:
    """`probabilities[i]` is that of `hypotheses[i]`, likeliest first. With `misunderstood` they sum to at most 1."""

    def __init__(self, scene: Scene, hypotheses: Sequence[Hypothesis], pruned: float, doubt: Score) -> None:
        """`pruned` is the log score of all the rows that were cut, and `doubt` the log odds of misunderstanding."""
        self.scene, self.doubt = scene, doubt
        scores = np.array([plain(row.score) for row in hypotheses])
        order = best_first(scores)
        self.hypotheses: list[Hypothesis] = [hypotheses[index] for index in order.tolist()]
        scores = scores[order]
        self.workings: object = None
        """What the grounder can use again for the same command."""
        self.misunderstood = 1 / (1 + math.exp(-max(-30.0, float(plain(doubt)))))
        self.mass = float(np.logaddexp.reduce(scores, initial=pruned))
        """The log of the summed scores."""
        self.probabilities: Floats = np.exp(scores - self.mass) * (1 - self.misunderstood)
        numbers: dict[Outcome, int] = {}
        self.outcomes = np.array([numbers.setdefault(row.outcome, len(numbers)) for row in self.hypotheses], np.intp)
        """For each hypothesis, the number of its outcome."""
        self.outcome_probabilities: Floats = np.bincount(self.outcomes, self.probabilities).astype(np.float64)

    @lazy
    def leading(self) -> Hypothesis:
        """The best hypothesis of the likeliest outcome, complete or not."""
        return self.hypotheses[int(np.argmax(self.outcomes == self.outcome_probabilities.round(9).argmax()))]

    @lazy
    def guess(self) -> Hypothesis | None:
        """The best hypothesis of the likeliest outcome that is complete."""
        for outcome in best_first(self.outcome_probabilities):
            row = self.hypotheses[int(np.argmax(self.outcomes == outcome))]
            if row.steps and not row.unknown:
                return row
        return None

    def probability(self, hypothesis: Hypothesis) -> float:
        """The probability of a hypothesis's outcome."""
        index = next(index for index, row in enumerate(self.hypotheses) if row is hypothesis)
        return float(self.outcome_probabilities[self.outcomes[index]])

    def values(self, slot: Slot) -> dict[Value, float]:
        """The probability of each value of a slot, likeliest first, over the hypotheses that have the slot."""
        found: dict[Value, float] = defaultdict(float)
        for row, probability in zip(self.hypotheses, self.probabilities.tolist(), strict=True):
            if slot in row.choices:
                found[row.choices[slot].value] += probability
        return dict(sorted(found.items(), key=lambda item: -round(item[1], 9)))

    def actions(self, before: int = 0) -> dict[str, float]:
        """The probability of each skill for the last task, or for the one so many before it."""
        found: dict[str, float] = defaultdict(float)
        for row, probability in zip(self.hypotheses, self.probabilities.tolist(), strict=True):
            if len(row.sketch.tasks) > before:
                found[row.sketch.tasks[-1 - before].frame.skill.name] += probability
        return dict(sorted(found.items(), key=lambda item: -round(item[1], 9)))

    def phrases(self, hypothesis: Hypothesis) -> list[Phrase]:
        """The noun phrases of a hypothesis's reading, in the order of the text, grounded over all rows of that reading."""
        rows = [
            (row, p)
            for row, p in zip(self.hypotheses, self.probabilities.tolist(), strict=True)
            if row.sketch is hypothesis.sketch
        ]
        total = sum(p for _, p in rows) or 1.0
        found: dict[Span, Phrase] = {}
        for slot, option in hypothesis.choices.items():
            if (root := option.variable) is None:
                continue
            posterior = np.zeros(len(root.rows))
            for row, probability in rows:
                chosen = row.choices.get(slot)
                if chosen and chosen.variable is not None and chosen.candidate >= 0:
                    same = chosen.variable is root or (
                        root.rows[0] >= 0 and np.array_equal(chosen.variable.rows, root.rows)
                    )
                    posterior[chosen.candidate if same else 0] += probability / total * same
            for variable, shares in marginals(
                root, posterior if option.candidate >= 0 or option.value is None else root.posterior()
            ):
                for thing in _names(variable.thing):
                    if thing.span[1] and thing.span not in found:
                        found[thing.span] = Phrase(
                            thing.span,
                            variable.thing.at,
                            self._entities(variable, shares),
                            slot if variable is root else None,
                            variable,
                        )
        return sorted(found.values(), key=lambda phrase: (phrase.span[0], -phrase.span[1]))

    def _entities(self, variable: Variable, shares: Floats) -> dict[str, float]:
        likeliest = best_first(shares)[:16] if len(shares) < 200 else np.sort(np.argpartition(-shares, 16)[:16])
        pairs = sorted(
            ((int(variable.rows[i]), float(shares[i])) for i in likeliest), key=lambda pair: -round(pair[1], 9)
        )
        return {
            entity: share for row, share in pairs if share > 1e-6 and row >= 0 and (entity := self.scene.id_of(row))
        }


def _names(thing: Thing) -> Iterator[Thing]:
    """The phrase, and the others that were merged with it."""
    yield thing
    for relation in thing.relations:
        if relation.name == "is" and not relation.negated:
            yield from _names(relation.landmarks[0])
