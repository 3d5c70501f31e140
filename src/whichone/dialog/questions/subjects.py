"""The belief as questions see it: the parts of a plan that can be asked about, over one table of rows."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from whichone.grounding.actions.frames import Frame, Role
from whichone.grounding.actions.plans import Slot, Value, same
from whichone.grounding.actions.tasks import Filler
from whichone.grounding.inference.belief import Belief, Hypothesis
from whichone.grounding.inference.scores import Floats, Rows
from whichone.meaning.forms import Span, Thing

UNKNOWN, ABSENT = -1, -2
"""The codes of a row whose value is none of those listed, and of one for which a question would make no sense."""
KNOWN = 0.7
"""A value this likely is said back in questions about other roles."""

_FLATTENING = 0.35
"""Half the chance of a misunderstanding is spread over the rows, by their probabilities to this power."""
_LEAST_DOUBT = 0.3
_DOUBTED_RISK = 8.0
_ACTION_RISK, _DETAIL_RISK, _OTHER_RISK = 0.3, 0.2, 0.08
"""The shares of a misunderstanding that lie in a verb, an optional role and the plan's shape. A role has 1."""


class Action(NamedTuple):
    """The skill of the plan's last task, or of the one so many before it."""

    before: int = 0


Part = Slot | Action


@dataclass(frozen=True, eq=False)
class Subject:
    """A part of the plan, or a landmark of the command, and what it may be."""

    about: Part | int
    """For a landmark, the `at` of its phrase."""
    values: Sequence[Value]
    """Likeliest first. For an action they are skills' names."""
    shares: Sequence[float]
    """The probability of each value, with the chance of a misunderstanding allowed for."""
    believed: Sequence[float]
    """The probability of each value among the belief's own rows."""
    codes: Rows | None = None
    """(R,) each row's value, as an index or UNKNOWN or ABSENT. A landmark is summed out of the rows, and has none."""
    span: Span | None = None
    task: int | None = None
    role: Role | None = None
    filler: Filler | None = None
    unknown: float = 0.0
    """The probability, among the belief's own rows, of its being none of the values."""

    @property
    def thing(self) -> Thing | None:
        """The noun phrase that was said for it."""
        return self.filler.thing if self.filler else None

    def belief_in(self, value: Value) -> float:
        """The probability of one value among the belief's own rows."""
        return sum(share for each, share in zip(self.values, self.believed, strict=True) if same(each, value))

    def share_of(self, value: Value) -> float:
        """The probability of one value, with the chance of a misunderstanding allowed for."""
        return sum(share for each, share in zip(self.values, self.shares, strict=True) if same(each, value))


class Table:
    """R rows: the belief's hypotheses, and then one for each way in which the command may be misunderstood.

    `settled` are the parts that an answer has vouched for, and `skills` all the robot's. With `is_closed`, only listed
    values can be asked about, so the table supposes that what is meant is among them.
    """

    def __init__(self, belief: Belief, settled: Collection[Part], skills: Sequence[str], is_closed: bool) -> None:
        self.belief, self.focus, self._skills = belief, (is_closed and belief.guess) or focus_of(belief), skills
        self.settled, self._is_closed = settled, is_closed
        self.risks = {part: risk for part, risk in self._risks() if part not in settled}
        """The parts in which a misunderstanding may still lie, each with its weight. None is the plan's shape."""
        own, doubt = belief.probabilities, belief.misunderstood
        if is_closed:
            own = own * [1.0 if row.steps and not row.unknown else 1e-6 for row in belief.hypotheses]
            doubt = min(max(doubt, _LEAST_DOUBT), 0.5)
            own = own / own.sum() * (1 - doubt)
        flat = own**_FLATTENING
        risks = np.array(list(self.risks.values()))
        spread = doubt * (0.9 if is_closed else 0.5) * (1 - self.risks[None] / risks.sum())
        rest = max(1 - own.sum() - spread, 0.0)
        self.probabilities: Floats = np.concatenate([own + spread * flat / flat.sum(), rest * risks / risks.sum()])
        """(R,)"""
        self.outcomes = np.concatenate([belief.outcomes, len(belief.outcome_probabilities) + np.arange(len(risks))])
        """(R,) the number of each row's outcome."""
        self.subjects = {part: self._subject(part) for part, _ in self._risks() if part is not None}

    def relief(self, parts: Collection[Part | int], trust: float = 1.0) -> float:
        """What vouching for these parts multiplies the odds of a misunderstanding by. A landmark counts for nothing."""
        return 1 - trust * sum(risk for part, risk in self.risks.items() if part in parts) / sum(self.risks.values())

    def restated(self, asked: Subject) -> list[Subject]:
        """The parts that a question about a role says back: its skill, and the skill's other likely roles."""
        return [
            other
            for other in (self.subjects.values() if asked.role else ())
            if other.task == asked.task and other.about != asked.about and other.values
            if not (other.role and other.role.optional) and (other.believed[0] > KNOWN or not other.role)
        ]

    def phrases(self) -> Iterator[Subject]:
        """The command's landmarks, each once."""
        trust = 1 - min(max(self.belief.misunderstood, _LEAST_DOUBT), 0.5)
        seen: set[int] = set()
        for phrase in self.belief.phrases(self.focus):
            role = self.subjects.get(phrase.slot) if phrase.slot else None
            is_role = role is not None and all(isinstance(value, str) for value in role.values[:1])
            if phrase.entities and phrase.at not in seen and not is_role:
                seen.add(phrase.at)
                shares = list(phrase.entities.values())
                shares = [share / sum(shares) for share in shares] if self._is_closed else shares
                flat = [share**_FLATTENING for share in shares]
                allowed = [
                    trust * share + (1 - trust) * each / sum(flat) for share, each in zip(shares, flat, strict=True)
                ]
                yield Subject(phrase.at, list(phrase.entities), allowed, shares, span=phrase.span)

    def _risks(self) -> Iterator[tuple[Part | None, float]]:
        tasks, slots = self.focus.sketch.tasks, self.focus.sketch.slots()
        for index, task in enumerate(tasks):
            for role in task.frame.roles:
                if slots[index, role.name] in self.focus.choices:
                    yield slots[index, role.name], _DETAIL_RISK if role.optional else 1.0
        causes = {caveat.cause for caveat in self.focus.sketch.caveats}
        if len(self._skills) > 1 or not tasks or "skill" in causes:
            risk = _DOUBTED_RISK if "skill" in causes else _ACTION_RISK
            yield from ((Action(before), risk) for before in range(len(tasks) or 1))
        yield None, _DOUBTED_RISK / 4 if causes - {"skill"} else _OTHER_RISK * (len(tasks) or 1)

    def _subject(self, part: Part) -> Subject:
        values: dict[Value, int] = {}
        found = [self._code(part, row, values) for row in self.belief.hypotheses]
        if isinstance(part, Action):
            values |= {name: index for index, name in enumerate(dict.fromkeys([*values, *self._skills]))}
        codes = np.array(found + [UNKNOWN if at == part else self._code(part, self.focus, values) for at in self.risks])
        shares = np.bincount(codes + 2, self.probabilities, len(values) + 2)[2:]
        believed = np.bincount(codes[: len(found)] + 2, self.belief.probabilities, len(values) + 2)
        believed = believed / (believed[1:].sum() + 1e-300)
        distinct = {index: value for value, index in reversed(values.items())}
        order = sorted(distinct, key=lambda index: (-round(float(shares[index]), 9), self._tie_break(distinct[index])))
        renumbered = np.concatenate([np.zeros(len(values), np.intp), [ABSENT, UNKNOWN]])
        renumbered[order] = np.arange(len(order))
        return Subject(
            part,
            [distinct[index] for index in order],
            shares[order].tolist(),
            believed[2:][order].tolist(),
            renumbered[codes],
            *self._words_for(part),
            unknown=float(believed[1]),
        )

    def _tie_break(self, value: Value) -> tuple[float, list[str]]:
        """Nearest first, and then by labels, so that neither ids nor the order of entities decide."""
        scene = self.belief.scene
        if not isinstance(value, str) or (row := scene.world.row.get(value)) is None:
            return 0.0, []
        rows = [row, *(int(targets[row]) for targets in scene.links.values() if targets[row] >= 0)]
        origin = scene.robot if scene.is_placed(scene.robot) else scene.room
        distance = math.dist(scene.table[:2, row], scene.table[:2, origin]) if scene.is_placed(row) else 0.0
        return round(distance, 6), [label.text for each in rows for label in scene.world.labels.of_row(each)]

    def _words_for(self, part: Part) -> tuple[Span | None, int | None, Role | None, Filler | None]:
        tasks = self.focus.sketch.tasks
        if isinstance(part, Action):
            return None, len(tasks) - 1 - part.before if tasks else None, None, None
        index, role = role_of(self.focus, part)
        filler = dict(tasks[index].fillers).get(role.name)
        span = filler.thing.span if filler and filler.thing and not filler.implied else None
        return span if span and span[1] else None, index, role, filler

    def _code(self, part: Part, row: Hypothesis, values: dict[Value, int]) -> int:
        """A row's code. It adds to `values`, where nearby spots share an index."""
        value: Value
        if isinstance(part, Action):
            tasks = row.sketch.tasks
            value = tasks[-1 - part.before].frame.skill.name if len(tasks) > part.before else None
        elif part not in row.choices or not self._is_alike(part, row):
            return ABSENT
        else:
            value = row.choices[part].value
        if value is None:
            return UNKNOWN
        if value not in values:
            twins = () if isinstance(value, str) else (index for each, index in values.items() if same(each, value))
            values[value] = next(iter(twins), len(values))
        return values[value]

    def _is_alike(self, slot: Slot, row: Hypothesis) -> bool:
        """ "Where should I go?" makes no sense to someone who wants a thing brought."""
        if slot.function == "theme" or row.sketch is self.focus.sketch:
            return True
        return ("theme" in frame_at(row, slot).by_function) == ("theme" in frame_at(self.focus, slot).by_function)


def focus_of(belief: Belief) -> Hypothesis:
    """The row that questions start from: of the likeliest skills, the likeliest outcome, complete or not."""
    if belief.leading.steps and belief.probability(belief.leading) > 0.5:
        return belief.leading
    rows: dict[tuple[Frame, ...], list[int]] = {}
    for index, row in enumerate(belief.hypotheses):
        if row.steps:
            rows.setdefault(tuple(task.frame for task in row.sketch.tasks), []).append(index)
    if not rows:
        return belief.leading
    best = max(rows.values(), key=lambda indices: round(float(belief.probabilities[indices].sum()), 9))
    return belief.hypotheses[best[int(belief.outcome_probabilities[belief.outcomes[best]].round(9).argmax())]]


def role_of(row: Hypothesis, slot: Slot) -> tuple[int, Role]:
    """The index of the task that has one of a row's slots, and the slot's role."""
    later = slot.before
    for index in reversed(range(len(row.sketch.tasks))):
        for role in row.sketch.tasks[index].frame.roles:
            if role.function == slot.function and (later := later - 1) < 0:
                return index, role
    raise KeyError(slot)


def frame_at(row: Hypothesis, slot: Slot) -> Frame:
    """The frame of the task that has one of a row's slots."""
    return row.sketch.tasks[role_of(row, slot)[0]].frame
