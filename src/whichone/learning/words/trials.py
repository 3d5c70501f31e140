"""The test of a proposed lexical entry: does the wording, read with it, ground to the settled plan?"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from whichone.grounding.actions.plans import Slot, Value
from whichone.grounding.grounder import Grounder, Heard
from whichone.grounding.inference.belief import Belief, Hypothesis
from whichone.grounding.inference.scores import NEVER, plain
from whichone.learning.words.plans import Plan, Target
from whichone.meaning.interpretation import FOLLOWING, Interpretation
from whichone.meaning.senses import Sense, Senses

GrounderOf = Callable[[Senses], Grounder]
"""Makes a grounder for the dialog's world that has these senses."""

_BUDGET = 192
"""The words that one dialog's trials may read in all. A short wording counts as `_SHORT`, so there are at most 24."""
_SHORT = 8
_LEAST_GAIN = 0.5
"""How much an entry must add to the log score of the plan."""
_LEAST_SHARE = 0.1
"""Of the probability, for the plan's value and those that fit as well. An unknown verb spreads it over the skills."""
_TIED = 0.5
_SURE = 0.8


class Success(NamedTuple):
    """An entry with which a wording gives one of the plan's values."""

    target: Target
    score: float
    """The log score of the readings that give it. It compares entries for one stretch."""


class Trials:
    """Reads one dialog's wordings with proposed entries, within a budget."""

    def __init__(self, plan: Plan, senses: Senses, grounder_of: GrounderOf) -> None:
        self._plan, self._senses, self._grounder_of = plan, senses, grounder_of
        self._beliefs: dict[tuple[str, str, Sense | None], Belief] = {}
        self._roles: dict[str, str | None] = {}
        self._budget = _BUDGET

    def belief(self, text: str, phrase: str, sense: Sense | None) -> Belief | None:
        """What the text gives if the phrase has just this sense, or none. None once the trials are used up."""
        key = text, phrase if sense or phrase in self._senses else "", sense
        if key not in self._beliefs and self._budget > 0:
            self._budget -= max(len(text.split()), _SHORT)
            others = {other: senses for other, senses in self._senses.items() if other != phrase}
            grounder = self._grounder_of(others | {phrase: (sense,)} if sense else others)
            orders = self.reading(
                grounder, text, self._roles.get(text), any_skill=bool(sense and sense.kind == "skill")
            )
            self._beliefs[key] = grounder.believe(Heard(orders, text=text), wide=True)
        return self._beliefs.get(key)

    def reading(
        self, grounder: Grounder, text: str, role: str | None, any_skill: bool = False
    ) -> tuple[Interpretation, ...]:
        """The text as an order. One that is none, or is for no skill of the robot's, is read as words for the plan."""
        self._roles[text] = role
        found = grounder.read(text, [frame.skill.name for frame in self._plan.frames][-3:])
        orders = Heard.of(found).orders
        is_order = found[0].act not in FOLLOWING and bool(orders) and all(c.uses[0].skill for c in orders[0].clauses)
        if any_skill or is_order:
            return orders
        answers = (each for each in found if each.act == "answer" and each.clauses)
        return tuple(_for_role(each._replace(act="order", score=0.0), role) for each in answers)

    def success(self, text: str, phrase: str, sense: Sense, targets: Sequence[Target]) -> Success | None:
        """The target that the sense does most for, if it makes that the text's value and the rest fits the plan.

        A relation must single the target out, where the other words did not.
        """
        before, after = self.belief(text, phrase, None), self.belief(text, phrase, sense)
        if before is None or after is None or self.contradicts(after):
            return None
        gains = []
        ratio = 1 / _TIED if sense.kind == "relation" else _TIED
        for target in targets:
            score = self._score(after, target)
            gain = score - self._score(before, target)
            is_needless = sense.kind == "relation" and self._leads(before, target, ratio)
            if gain > _LEAST_GAIN and self._leads(after, target, ratio) and not is_needless:
                gains.append((gain, Success(target, score)))
        return max(gains, key=lambda pair: pair[0])[1] if gains else None

    def contradicts(self, belief: Belief) -> bool:
        """Whether the words plainly give some role a thing that the plan does not have, as after a change of mind."""
        for slot in belief.leading.choices:
            value, probability = next(iter(belief.values(slot).items()))
            is_said = slot.function in ("theme", "goal") and slot.before == 0
            is_rival = is_said and isinstance(value, str) and not self._plan.involves(value)
            if is_rival and probability > _SURE * (1 - belief.misunderstood):
                return True
        return False

    def _score(self, belief: Belief, target: Target) -> float:
        scores = [plain(row.score) for row in belief.hypotheses if self._gives(row, target)]
        return float(np.logaddexp.reduce(scores, initial=NEVER))

    def _leads(self, belief: Belief, target: Target, ratio: float) -> bool:
        """Whether the target is `ratio` times as likely as any rival, and the role has a known value often enough."""
        rivals: dict[Value, float] = defaultdict(float)
        own, best = 0.0, plain(belief.hypotheses[0].score)
        shares = [math.exp(plain(row.score) - best) for row in belief.hypotheses]
        for row, share in zip(belief.hypotheses, shares, strict=True):
            if self._gives(row, target):
                own += share
            elif self._is_for_plan(row) and (option := row.choices.get(Slot(target.function))) and option.value:
                rivals[option.value] += share
        tied = sum(share for share in rivals.values() if share > _TIED * own)
        return own >= ratio * max(rivals.values(), default=0.0) and own + tied > _LEAST_SHARE * sum(shares)

    def _is_for_plan(self, row: Hypothesis) -> bool:
        tasks = row.sketch.tasks
        return bool(tasks) and (self._plan.allows(tasks[-1].frame) or tasks[-1].doubt > 0)

    def _gives(self, row: Hypothesis, target: Target) -> bool:
        """Going to a person's room gives the person to whom something is to be brought."""
        if not self._is_for_plan(row):
            return False
        values = [option.value for slot, option in row.choices.items() if slot.function == target.function]
        if row.sketch.tasks[-1].frame in self._plan.frames:
            return any(map(target.matches, values))
        stand_ins = (v for v in values if isinstance(v, str) and self._plan.are_linked(v, target.entities[0]))
        return any(map(target.matches, values)) or any(stand_ins)


def _for_role(said: Interpretation, role: str | None) -> Interpretation:
    """An answer of one phrase is about the role that was asked for."""
    clause = said.clauses[0]
    single = [use for use in clause.uses if len(use.arguments) == 1 and role in dict(use.arguments[0].chances)]
    if not role or not single or single[0] is not clause.uses[0]:
        return said
    use = single[0]._replace(arguments=(single[0].arguments[0]._replace(role=role),), score=0.0)
    return said._replace(clauses=(clause._replace(uses=(use, *clause.uses)),))
