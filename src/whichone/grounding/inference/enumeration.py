"""From sketches to the table of hypotheses.

What couples the roles is enumerated: the reading, the thing that is moved, and the world that earlier steps leave. Each
role's own tree of noun phrases is summed exactly. The mass of whatever is cut from the table is kept.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from whichone.grounding.actions.frames import Role
from whichone.grounding.actions.plans import Slot, Spot, Value, entities_of
from whichone.grounding.actions.restrictions import admitted, lacking
from whichone.grounding.actions.roles import Roles
from whichone.grounding.actions.tasks import Filler, Sketch, Slots, Task
from whichone.grounding.inference.belief import Hypothesis, Obstacle
from whichone.grounding.inference.evidence import ActionPick, Description, Evidence, Pick, PlanPick, revised
from whichone.grounding.inference.options import Option, Options
from whichone.grounding.inference.outcomes import hypothesis, same_plan
from whichone.grounding.inference.scores import Score, best_first, plain

_MOST_ROWS = 48
"""For one sketch."""
_OWN_WORLDS = 3
"""How many of the likeliest beginnings of a plan get a world of their own for its later steps."""
_OWN_GOALS = 3
"""How many of the likeliest themes get a destination grounded for them. The others share the likeliest's."""
_WRONG_KIND = -5.0


class _Partial(NamedTuple):
    score: Score
    choices: dict[Slot, Option]
    misfit: float
    roles: Roles
    obstacle: Obstacle | None = None

    def value(self, slot: Slot | None) -> Value:
        option = self.choices.get(slot) if slot else None
        return option.value if option else None


class Enumerator:
    """`reach` is how far below the best a row may score and stay in the table."""

    def __init__(self, evidence: Sequence[Evidence], reach: float) -> None:
        self._evidence, self._reach = evidence, reach
        self._best = -1e9
        self._cut = -1e9
        self.pruned = -1e9
        """The summed score of the rows that were cut. One cut early is taken to fare as the others of its sketch do."""

    def hypotheses(self, sketch: Sketch, roles: Roles) -> Iterator[Hypothesis]:
        """The sketch's rows. Give it the likeliest sketch first."""
        slots, self._cut = sketch.slots(), -1e9
        partials = [_Partial(sketch.score + self._sketch_evidence(sketch, slots), {}, 0.0, roles)]
        for index, task in enumerate(sketch.tasks):
            own = {name: slot for (number, name), slot in slots.items() if number == index}
            for role in task.frame.in_order:
                filler = self._filler(task, role, own[role.name])
                picks = [each for each in self._evidence if isinstance(each, Pick) and each.about == own[role.name]]
                if filler and filler.same_as:
                    before = _mass(partials)
                    partials = [
                        _shared(each, own[role.name], slots[filler.same_as], task, role, picks) for each in partials
                    ]
                    self._cut += _mass(partials) - before
                elif filler or picks or not role.optional:
                    partials = self._with_role(partials, task, role, own, filler or Filler(), picks)
            if any(takes.tags or takes.where for takes in task.frame.skill.takes.values()):
                partials = [each._replace(obstacle=each.obstacle or _unfit(each, task, own)) for each in partials]
            if index + 1 < len(sketch.tasks):
                partials = _in_next_scenes(partials, task, own)
        self.pruned = float(np.logaddexp(self.pruned, self._cut))
        for score, choices, misfit, _, obstacle in partials:
            row = hypothesis(roles.scene, sketch, slots, choices, score, misfit, obstacle)
            for answer in self._evidence:
                if isinstance(answer, PlanPick):
                    likelihood = answer.likelihood if same_plan(answer.steps, row.outcome) else answer.otherwise
                    row = row._replace(score=row.score + math.log(likelihood))
            self._best = max(self._best, plain(row.score))
            yield row

    def _sketch_evidence(self, sketch: Sketch, slots: Slots) -> float:
        total = 0.0
        for answer in self._evidence:
            if isinstance(answer, ActionPick):
                name = sketch.tasks[-1 - answer.before].frame.skill.name if len(sketch.tasks) > answer.before else ""
                total += math.log(answer.likelihoods.get(name, answer.otherwise))
            elif isinstance(answer, Pick | Description) and isinstance(answer.about, Slot):
                total += 0.0 if answer.about in slots.values() else math.log(answer.absent)
        return total

    def _filler(self, task: Task, role: Role, slot: Slot) -> Filler | None:
        """The role's words, with those of the answers about it."""
        filler = dict(task.fillers).get(role.name)
        for answer in self._evidence:
            if isinstance(answer, Description) and answer.about == slot:
                filler = revised(filler, answer, role)
        return filler

    def _with_role(
        self,
        partials: list[_Partial],
        task: Task,
        role: Role,
        slots: dict[str, Slot],
        filler: Filler,
        picks: list[Pick],
    ) -> list[_Partial]:
        theme = task.frame.by_function.get("theme")
        host = slots.get(role.host or (theme.name if theme and role.function == "goal" else ""))
        grown: list[tuple[float, _Partial, Option, Options]] = []
        hosts: list[int | None] = []
        for partial in partials:
            value, base = partial.value(host), plain(partial.score)
            other = partial.roles.scene.world.row[value] if isinstance(value, str) else None
            deserves = other is not None and len(hosts) < _OWN_GOALS and base > plain(partials[0].score) - 3
            hosts += [other] if other not in hosts and (deserves or not hosts) else []
            options = partial.roles.options(task.frame, role, filler, other if other in hosts else hosts[0], picks)
            base, taken = base - options.mass * filler.implied, entities_of(value)
            free = [each for each in options.options if each.value not in taken] or [Option(None, _WRONG_KIND)]
            grown += [(base + plain(each.score), partial, each, options) for each in free]
        if self._cut > -1e8:
            self._cut += float(np.logaddexp.reduce([each[0] for each in grown], initial=-1e9)) - _mass(partials)
        return [
            _Partial(
                partial.score + (plain(option.score) - options.mass if filler.implied else option.score),
                partial.choices | {slots[role.name]: option},
                partial.misfit + options.misfit * (not filler.implied),
                partial.roles,
                partial.obstacle,
            )
            for _, partial, option, options in self._pruned(grown)
        ]

    def _pruned(
        self, grown: list[tuple[float, _Partial, Option, Options]]
    ) -> list[tuple[float, _Partial, Option, Options]]:
        """Those within reach of the best. The best with a known value stays too, so that there is a guess."""
        grown = [grown[index] for index in best_first([each[0] for each in grown])]
        top = grown[0][0] if grown else 0.0
        least = min(max(top, self._best) - self._reach, top - 1.0)
        kept = [each for each in grown[:_MOST_ROWS] if each[0] > least]
        cut = grown[len(kept) :]
        if all(option.value is None for _, _, option, _ in kept):
            kept += [each for each in cut if each[2].value is not None][:1]
        if cut:
            self._cut = float(np.logaddexp.reduce([each[0] for each in cut], initial=self._cut))
        return kept


def _unfit(partial: _Partial, task: Task, slots: dict[str, Slot]) -> Obstacle | None:
    """The first value that its role does not take, in the scene that earlier steps leave."""
    scene = partial.roles.scene
    for name, takes in task.frame.skill.takes.items():
        for entity in entities_of(partial.value(slots[name])) if takes.tags or takes.where else ():
            if why := lacking(scene, takes, scene.world.row[entity]):
                return Obstacle(entity, key=why[0], found=why[1], wanted=takes.where.get(why[0], takes.tags))
    return None


def _mass(partials: list[_Partial]) -> float:
    return float(np.logaddexp.reduce([plain(partial.score) for partial in partials], initial=-1e9))


def _shared(partial: _Partial, slot: Slot, earlier: Slot, task: Task, role: Role, picks: Sequence[Pick]) -> _Partial:
    """The role has the value of an earlier one, if it takes that kind."""
    option, world = partial.choices[earlier], partial.roles.scene.world
    kinds = {world.entities[world.row[entity]].kind for entity in entities_of(option.value)}
    fits = kinds <= role.kinds and not isinstance(option.value, Spot)
    score = partial.score + sum(math.log(pick.of(option.value)) for pick in picks) + _WRONG_KIND * (not fits)
    takes, rows = task.frame.takes(role), [world.row[entity] for entity in entities_of(option.value)]
    if takes and takes.tags and not admitted(partial.roles.scene, takes)[0][rows].all():
        score = score + partial.roles.referents.weights["role.unfit.tags"]
    return partial._replace(score=score, choices=partial.choices | {slot: option if fits else Option(None, 0.0)})


def _in_next_scenes(partials: list[_Partial], task: Task, slots: dict[str, Slot]) -> list[_Partial]:
    """Gives each beginning of a plan the scene that it leaves."""
    effect = task.frame.skill.effect
    moved, goal = slots.get(effect.moves or effect.holds or ""), slots.get(effect.to or effect.goes or "")
    changed = [slots.get(name) for name in effect.sets]
    scenes: dict[tuple[Roles, Value, Value, tuple[Value, ...]], Roles] = {}
    found = []
    for partial in partials:
        key = partial.roles, partial.value(moved), partial.value(goal), tuple(map(partial.value, changed))
        deserves = len(scenes) < _OWN_WORLDS and plain(partial.score) > plain(partials[0].score) - 3
        if key not in scenes and deserves:
            scenes[key] = partial.roles.after(effect, *key[1:])
        found.append(partial._replace(roles=scenes.get(key) or next(iter(scenes.values()))))
    return found
