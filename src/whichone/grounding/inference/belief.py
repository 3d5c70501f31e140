"""The belief: a table of the likeliest plans, and the chance that none of them is meant."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from whichone.grounding.actions.plans import Slot, Step, Value
from whichone.grounding.actions.tasks import Sketch
from whichone.grounding.inference.graph import Variable, marginals
from whichone.grounding.inference.lazy import lazy
from whichone.grounding.inference.options import Option
from whichone.grounding.inference.scores import Floats, Rows, Score, best_first, plain
from whichone.grounding.space.scene import Scene
from whichone.meaning.forms import Span, Thing

_LEAST_SHARE = 0.02
_MOST_ENTITIES = 16
Outcome = tuple[Step, ...]
"""What a plan achieves: its steps, less the roles that only say where a known thing is."""


class Obstacle(NamedTuple):
    """Why a step cannot be taken on a thing: something rests on it, or its role does not take it."""

    entity: str
    load: str = ""
    """What rests on it."""
    key: str = ""
    """The attribute that is not as the role needs it; or "" if it lacks the role's tags."""
    found: object = None
    wanted: tuple[object, ...] = ()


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
    blocked: Obstacle | None
    score: Score
    misfit: float
    """How badly the best values fit the words, at most 0."""


class Grounded(NamedTuple):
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

    def __init__(
        self,
        scene: Scene,
        hypotheses: Sequence[Hypothesis],
        pruned: float,
        doubt: Score,
        loose: Callable[[Sketch], Iterable[Variable]],
    ) -> None:
        """`pruned` is the log score of all the rows that were cut, and `doubt` the log odds of misunderstanding.

        `loose` grounds the noun phrases of a sketch that fill no role.
        """
        self.scene, self.doubt, self._loose = scene, doubt, loose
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

    def assurance(self, hypothesis: Hypothesis) -> float:
        """The probability of a hypothesis's outcome by the readings that have no caveat."""
        outcome = self.outcomes[next(index for index, row in enumerate(self.hypotheses) if row is hypothesis)]
        is_clean = np.array([not row.sketch.caveats for row in self.hypotheses])
        return float(self.probabilities[is_clean & (self.outcomes == outcome)].sum())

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

    def phrases(self, hypothesis: Hypothesis) -> list[Grounded]:
        """The noun phrases of a hypothesis's reading, in text order, grounded over all rows that have them."""
        found: dict[Span, Grounded] = {}
        roots = [(slot, option.variable) for slot, option in hypothesis.choices.items() if option.variable]
        for slot, root in [*roots, *((None, variable) for variable in self._loose(hypothesis.sketch))]:
            for variable, own in self._marginals.get(root) or marginals(root, root.posterior()):
                at = variable.thing.at
                for thing in _names(variable.thing):
                    if thing.span[1] and thing.span not in found:
                        entities = self._by_phrase.get(at) or self._likeliest(variable.rows, own)
                        found[thing.span] = Grounded(
                            thing.span, at, entities, slot if variable is root else None, variable
                        )
        return sorted(found.values(), key=lambda phrase: (phrase.span[0], -phrase.span[1]))

    @lazy
    def _roots(self) -> dict[Variable, tuple[float, Floats]]:
        """For each role's variable that has a fair share of the table, that share, and its candidates' shares."""
        masses: dict[Variable, float] = defaultdict(float)
        shares: dict[Variable, Floats] = {}
        for row, probability in zip(self.hypotheses, self.probabilities.tolist(), strict=True):
            for value, _, variable, candidate in row.choices.values():
                if variable is None:
                    continue
                masses[variable] += probability
                if variable not in shares:
                    shares[variable] = np.zeros(len(variable.rows))
                if candidate >= 0:
                    shares[variable][candidate] += probability
                elif value is not None:
                    shares[variable] += probability * variable.posterior()
        least = _LEAST_SHARE * max(masses.values(), default=0.0)
        return {variable: (mass, shares[variable] / mass) for variable, mass in masses.items() if mass > least}

    @lazy
    def _marginals(self) -> dict[Variable, list[tuple[Variable, Floats]]]:
        return {root: list(marginals(root, shares)) for root, (_, shares) in self._roots.items()}

    @lazy
    def _by_phrase(self) -> dict[int, dict[str, float]]:
        """The entities of each phrase, by its `at`, summed over the readings."""
        masses: dict[int, float] = defaultdict(float)
        sums: dict[int, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        for root, (mass, _) in self._roots.items():
            for variable, shares in self._marginals[root]:
                entities = self._likeliest(variable.rows, shares)
                for at in {thing.at for thing in _names(variable.thing) if thing.span[1]}:
                    masses[at] += mass
                    for entity, share in entities.items():
                        sums[at][entity] += mass * share
        ranked = {at: sorted(total.items(), key=lambda item: -round(item[1], 9)) for at, total in sums.items()}
        return {
            at: {entity: mass / masses[at] for entity, mass in each[:_MOST_ENTITIES]} for at, each in ranked.items()
        }

    def _likeliest(self, rows: Rows, shares: Floats) -> dict[str, float]:
        possible = np.flatnonzero((shares > 1e-6) & (rows >= 0) & (rows < self.scene.count))
        best = possible[best_first(shares[possible])[:_MOST_ENTITIES]]
        return {
            str(self.scene.id_of(row)): share
            for row, share in zip(rows[best].tolist(), shares[best].tolist(), strict=True)
        }


def _names(thing: Thing) -> Iterator[Thing]:
    """The phrase, and the others that were merged with it."""
    yield thing
    for relation in thing.relations:
        if relation.name == "is" and not relation.negated:
            yield from _names(relation.landmarks[0])
