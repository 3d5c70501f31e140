"""From sketches to the table of hypotheses.

What couples the roles is enumerated: the reading, the thing that is moved, and the world that earlier steps leave. Each
role's own tree of noun phrases is summed exactly. The mass of whatever is cut from the table is kept.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from whichone.grounding import shapes
from whichone.grounding.belief import Hypothesis
from whichone.grounding.evidence import ActionPick, Description, Evidence, Pick, PlanPick, revised
from whichone.grounding.frames import Role
from whichone.grounding.options import Option, Options
from whichone.grounding.plans import Group, Slot, Spot, Step, Value, same
from whichone.grounding.roles import Roles
from whichone.grounding.scene import Scene
from whichone.grounding.scores import Score, plain
from whichone.grounding.sketches import Sketch
from whichone.grounding.tasks import Filler, Task
from whichone.world import OBJECT, PLACE

_MOST_ROWS = 48
_OWN_WORLDS = 3
"""How many of the likeliest beginnings of a plan get a world of their own for its later steps."""
_OWN_GOALS = 4
"""How many of the likeliest themes get a destination grounded for them."""


class _Partial(NamedTuple):
    score: Score
    choices: dict[Slot, Option]
    misfit: float
    roles: Roles


class Enumerator:
    """`reach` is how far below the best a row may score and stay in the table."""

    def __init__(
        self, roles: Roles, in_scene: Callable[[Scene], Roles], evidence: Sequence[Evidence], reach: float
    ) -> None:
        self._roles, self._in_scene, self._evidence, self._reach = roles, in_scene, evidence, reach
        self._best = -1e9
        self.pruned = -1e9
        """The summed score of the rows that were cut."""

    def hypotheses(self, sketch: Sketch) -> Iterator[Hypothesis]:
        """The sketch's rows. Give it the likeliest sketch first."""
        slots = sketch.slots()
        partials = [_Partial(sketch.score + self._sketch_evidence(sketch, slots), {}, 0.0, self._roles)]
        for index, task in enumerate(sketch.tasks):
            for role in task.frame.in_order:
                partials = self._with_role(partials, sketch, index, role, slots)
            if index + 1 < len(sketch.tasks):
                partials = self._after(partials, task, {name: slot for (i, name), slot in slots.items() if i == index})
        for partial in partials:
            row = self._hypothesis(sketch, slots, partial)
            self._best = max(self._best, plain(row.score))
            yield row

    def _sketch_evidence(self, sketch: Sketch, slots: dict[tuple[int, str], Slot]) -> float:
        total = 0.0
        for answer in self._evidence:
            if isinstance(answer, ActionPick):
                name = sketch.tasks[-1 - answer.before].frame.skill.name if len(sketch.tasks) > answer.before else ""
                total += math.log(answer.likelihoods.get(name, answer.otherwise))
            elif (
                isinstance(answer, Pick | Description)
                and isinstance(answer.about, Slot)
                and answer.about not in slots.values()
            ):
                total += math.log(answer.absent)
        return total

    def _with_role(
        self, partials: list[_Partial], sketch: Sketch, index: int, role: Role, slots: dict[tuple[int, str], Slot]
    ) -> list[_Partial]:
        task, slot = sketch.tasks[index], slots[index, role.name]
        filler = self._filler(task, role, slot)
        picks = [answer for answer in self._evidence if isinstance(answer, Pick) and answer.about == slot]
        if filler is None and role.optional and not picks:
            return partials
        if filler and filler.same_as:
            return [self._shared(partial, slot, slots[filler.same_as], role, picks) for partial in partials]
        host = role.host or (
            task.frame.by_function["theme"].name
            if role.function == "goal" and "theme" in task.frame.by_function
            else ""
        )
        grown: list[tuple[float, _Partial, Option, Options]] = []
        hosts: list[int | None] = []
        for partial in partials:
            host_value = (
                partial.choices[slots[index, host]].value if host and slots[index, host] in partial.choices else None
            )
            other = partial.roles.scene.world.row.get(host_value) if isinstance(host_value, str) else None
            if (
                other not in hosts
                and len(hosts) < _OWN_GOALS
                and (other is not None or not hosts)
                and plain(partial.score) > plain(partials[0].score) - 4
            ):
                hosts.append(other)
            options = partial.roles.options(
                task.frame, role, filler or Filler(), other if other in hosts else hosts[0], picks
            )
            base = plain(partial.score) - (options.mass if filler and filler.implied else 0.0)
            taken = host_value.members if isinstance(host_value, Group) else (host_value,)
            grown += [
                (base + plain(o.score), partial, o, options)
                for o in options.options
                if o.value is None or o.value not in taken
            ]
        grown.sort(key=lambda each: -round(each[0], 9))
        least = max(grown[0][0], min(self._best, grown[0][0] + self._reach - 3)) - self._reach if grown else 0.0
        kept = [each for each in grown[:_MOST_ROWS] if each[0] > least]
        kept += (
            [each for each in grown[len(kept) :] if each[2].value is not None][:1]
            if all(each[2].value is None for each in kept)
            else []
        )
        self.pruned = float(np.logaddexp.reduce([each[0] for each in grown[len(kept) :]], initial=self.pruned))
        implied = bool(filler and filler.implied)
        return [
            _Partial(
                partial.score + option.score - options.mass * implied,
                partial.choices | {slot: option},
                partial.misfit + options.misfit * (not implied),
                partial.roles,
            )
            for _, partial, option, options in kept
        ]

    def _filler(self, task: Task, role: Role, slot: Slot) -> Filler | None:
        """The role's words, with those of the answers about it."""
        filler = dict(task.fillers).get(role.name)
        for answer in self._evidence:
            if isinstance(answer, Description) and answer.about == slot:
                filler = revised(filler, answer, role)
        return filler

    def _shared(self, partial: _Partial, slot: Slot, earlier: Slot, role: Role, picks: Sequence[Pick]) -> _Partial:
        option, scene = partial.choices[earlier], partial.roles.scene
        kinds = {scene.world.entities[scene.world.row[entity]].kind for entity in _entities(option.value)}
        fits = kinds <= role.kinds and not isinstance(option.value, Spot)
        score = partial.score + sum(math.log(pick.of(option.value)) for pick in picks) - 5.0 * (not fits)
        return partial._replace(score=score, choices=partial.choices | {slot: option if fits else Option(None, 0.0)})

    def _after(self, partials: list[_Partial], task: Task, slots: dict[str, Slot]) -> list[_Partial]:
        """Gives each beginning the world that it leaves."""
        effect = task.frame.skill.effect
        worlds: dict[tuple[object, ...], Roles] = {}
        found = []
        for partial in partials:
            moved, goal = (
                partial.choices[slots[name]].value if name and slots[name] in partial.choices else None
                for name in (effect.moves or effect.holds, effect.to or effect.goes)
            )
            key = partial.roles, moved, goal
            if (
                key not in worlds
                and len(worlds) < _OWN_WORLDS
                and (not worlds or plain(partial.score) > plain(partials[0].score) - 3)
            ):
                scene = _changed(partial.roles.scene, task, moved, goal)
                worlds[key] = partial.roles if scene is partial.roles.scene else self._in_scene(scene)
            found.append(partial._replace(roles=worlds.get(key) or next(iter(worlds.values()))))
        return found

    def _hypothesis(self, sketch: Sketch, slots: dict[tuple[int, str], Slot], partial: _Partial) -> Hypothesis:
        scene = self._roles.scene
        steps: list[Step] = []
        tasks: list[int] = []
        outcome: list[Step] = []
        unknown: list[Slot] = []
        blocked, cleared = None, {scene.held}
        for index, task in enumerate(sketch.tasks):
            fillers, values = dict(task.fillers), {}
            for role in task.frame.roles:
                if option := partial.choices.get(slots[index, role.name]):
                    if option.value is not None:
                        values[role.name] = option.value
                    elif not (role.name in fillers and fillers[role.name].implied):
                        unknown.append(slots[index, role.name])
                        values[role.name] = None
            moot = {
                r.name
                for r in task.frame.roles
                if r.host
                and (r.optional or r.name not in fillers)
                and values.get(r.name)
                and _is_located(scene, values.get(r.host))
            }
            for each in product(
                *(value.members if isinstance(value, Group) else (value,) for value in values.values())
            ):
                roles = tuple(zip(values, each, strict=True))
                steps.append(Step(task.frame.skill.name, roles))
                outcome.append(
                    Step(task.frame.skill.name, tuple(pair for pair in roles if pair[0] not in moot))
                    if moot
                    else steps[-1]
                )
                tasks.append(index)
                if isinstance(needed := dict(roles).get(task.frame.skill.needs_clear or ""), str):
                    cleared.add(row := scene.world.row[needed])
                    if scene.load[row] >= 0 and scene.load[row] not in cleared:
                        blocked = needed, str(scene.id_of(int(scene.load[row])))
        score = partial.score
        for answer in self._evidence:
            if isinstance(answer, PlanPick):
                score = score + math.log(answer.likelihood if same_plan(answer.steps, outcome) else answer.otherwise)
        return Hypothesis(
            sketch,
            partial.choices,
            tuple(steps),
            tuple(tasks),
            tuple(outcome),
            tuple(unknown),
            blocked,
            score,
            partial.misfit,
        )


def same_plan(one: Sequence[Step], other: Sequence[Step]) -> bool:
    """Whether two outcomes are the same, nearby spots counting as one."""
    return len(one) == len(other) and all(
        a.action == b.action
        and len(a.roles) == len(b.roles)
        and all(same(x[1], y[1]) for x, y in zip(a.roles, b.roles, strict=True))
        for a, b in zip(one, other, strict=True)
    )


def _entities(value: Value) -> tuple[str, ...]:
    return value.members if isinstance(value, Group) else (value,) if isinstance(value, str) else ()


def _is_located(scene: Scene, value: Value) -> bool:
    """Whether the world says where the things are."""
    rows = [scene.world.row[entity] for entity in _entities(value)]
    return all(
        scene.is_placed(row) or any(scene.kinds[t[row]] in (PLACE, OBJECT) for t in scene.links.values())
        for row in rows
    )


def _changed(scene: Scene, task: Task, moved: Value, goal: Value) -> Scene:
    """The scene after one task."""
    effect = task.frame.skill.effect
    into = scene.world.row[goal] if isinstance(goal, str) else None
    for row in [scene.robot] * bool(effect.goes) + [scene.world.row[entity] for entity in _entities(moved)]:
        place = goal.position if isinstance(goal, Spot) else None
        if into is not None and scene.is_placed(into):
            x, y, z = scene.table[: shapes.HALF_X, into].tolist()
            lift = (
                scene.table[shapes.HALF_Z, into] * (1 if scene.kinds[into] == OBJECT else -1)
                + scene.table[shapes.HALF_Z, row]
            )
            place = x, y, z + lift
            if row == scene.robot and scene.kinds[into] != PLACE and scene.is_placed(row):
                back = complex(*scene.table[: shapes.Z, row]) - complex(x, y)
                stop = complex(x, y) + back * min(
                    1.0, (scene.table[shapes.SIZE, into] + scene.unit) / (abs(back) + 1e-9)
                )
                place = stop.real, stop.imag, float(scene.table[shapes.Z, row])
        held = row if effect.holds else None if effect.moves else scene.held
        scene = scene.after(row, place, into if row != scene.robot else None, held)
    return scene
