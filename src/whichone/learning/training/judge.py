"""Whether a plan achieves what a case's gold steps do."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from whichone.errors import SettingsError
from whichone.world import OBJECT, Effect, Skills, World

Step = Mapping[str, Any]
_ROBOT_REACH = 0.5
"""Metres, for a position where no thing of known size is moved."""


@dataclass(frozen=True)
class Leniency:
    """How far a plan may differ from the gold one and still count."""

    distance: float | None = None
    """Metres between two positions, in the plane. None is half the length of the thing that is moved."""
    height: float | None = None
    """Metres between two positions, upright. None is the thing's own height, less a little."""
    ignore_travel: bool = False
    """Whether going somewhere is left out of a plan that also does something else."""
    preparatory: tuple[str, ...] = ()
    """Skills, such as going and finding, that count as part of the step that they lead up to."""
    need_optional: bool = False
    """Whether an optional role that the gold fills must be filled. It may never be filled wrongly."""

    def __post_init__(self) -> None:
        for name, metres in (("distance", self.distance), ("height", self.height)):
            if metres is not None and not metres >= 0:
                raise SettingsError(f"{name}: should be a number of metres from 0 up, not {metres!r}")


class _Achieved(NamedTuple):
    step: Step
    on_the_way: tuple[Any, ...] = ()
    """The values of the preparatory steps that were folded into it."""


@dataclass(frozen=True)
class Judge:
    """Compares plans in one world. Steps and values are as replies give them."""

    world: World
    skills: Skills
    leniency: Leniency

    def same_plan(self, got: Sequence[Step], gold: Sequence[Step]) -> bool:
        """Whether two plans have one outcome."""
        return not self.difference(got, gold)

    def difference(self, got: Sequence[Step], gold: Sequence[Step]) -> str:
        """Where they first differ: "steps" (in number), "action", "robot" or a role's name. Empty if they do not."""
        ours, theirs = self._achieved(got), self._achieved(gold)
        if len(ours) != len(theirs):
            return "steps"
        for index, wanted in enumerate(theirs):
            if not (fault := self._step_difference(ours[index], wanted.step)):
                continue
            # "Both crates" may be taken in either order.
            later = (other for other in range(index + 1, len(ours)) if self._are_twins(ours[index], ours[other]))
            if (twin := next((i for i in later if not self._step_difference(ours[i], wanted.step)), None)) is None:
                return fault
            ours[index], ours[twin] = ours[twin], ours[index]
        return ""

    def outcome(self, steps: Sequence[Step]) -> list[Step]:
        """The steps less those that a later one makes moot: to take a thing and then deliver it is to deliver it."""
        kept: list[Step] = []
        for step in steps:
            effect = self._effect(step)
            if effect.moves:
                kept = [earlier for earlier in kept if self._handled(earlier) != step.get(effect.moves, "")]
            elif kept and ((kept[-1] == step and effect.holds) or self._goes_on(kept[-1], step)):
                kept.pop()
            kept.append(step)
        return kept

    def same_value(self, got: Any, gold: Any, step: Step) -> bool:
        """Whether a value will do for the gold one in a gold step."""
        if isinstance(got, list) and all(isinstance(member, str) for member in got):
            members = gold if isinstance(gold, list) else [gold]
            return len(got) == len(members) and all(member in members for member in got)
        if isinstance(got, list):
            return isinstance(gold, list) and len(got) == len(gold) and all(map(self._passes, got, gold))
        if isinstance(gold, list):
            return any(self.same_value(got, each, step) for each in gold)
        if isinstance(gold, Mapping):
            return self._is_at(got, gold, step)
        if isinstance(gold, str):
            return self._stands_for(got, gold, step) if isinstance(got, Mapping) else bool(got == gold)
        return isinstance(got, int | float) and math.isclose(got, gold, rel_tol=0.01, abs_tol=1e-3)

    def _effect(self, step: Step) -> Effect:
        return self.skills[step["action"]].effect

    def _handled(self, step: Step) -> Any:
        effect = self._effect(step)
        return step.get(effect.moves or effect.holds or "")

    def _is_travel(self, step: Step) -> bool:
        """Going, and not guiding someone."""
        skill = self.skills[step["action"]]
        return bool(skill.effect.goes) and skill.roles.keys() - skill.optional <= {skill.effect.goes}

    def _goes_on(self, earlier: Step, step: Step) -> bool:
        """Whether one robot goes somewhere, and then somewhere else."""
        return self._is_travel(earlier) and self._is_travel(step) and self._actor(earlier) == self._actor(step)

    def _actor(self, step: Step) -> Any:
        return None if "robot" in self.skills[step["action"]].roles else step.get("robot")

    def _achieved(self, steps: Sequence[Step]) -> list[_Achieved]:
        kept = self.outcome(steps)
        if self.leniency.ignore_travel:
            kept = [step for step in kept if not self._is_travel(step)] or kept
        achieved: list[_Achieved] = []
        for step in kept:
            passed: tuple[Any, ...] = ()
            while achieved and self._prepares(achieved[-1].step, step):
                earlier = achieved.pop()
                passed += (*earlier.on_the_way, *(value for role, value in earlier.step.items() if role != "action"))
            achieved.append(_Achieved(step, passed))
        return achieved

    def _prepares(self, earlier: Step, step: Step) -> bool:
        if earlier["action"] not in self.leniency.preparatory or self._is_travel(step):
            return False
        if self._actor(earlier) != self._actor(step):
            return False
        optional = self.skills[earlier["action"]].optional
        main = [value for role, value in earlier.items() if role != "action" and role not in optional]
        return self._is_travel(earlier) or all(value in step.values() for value in main)

    def _are_twins(self, one: _Achieved, other: _Achieved) -> bool:
        """Whether two steps do the same to two things."""
        moved = self._effect(one.step).moves or self._effect(one.step).holds or ""
        return bool(moved) and {**one.step, moved: None} == {**other.step, moved: None}

    def _step_difference(self, got: _Achieved, gold: Step) -> str:
        if got.step["action"] != gold["action"]:
            return "action"
        if self._actor(got.step) and not self._actor(gold):
            return "robot"
        optional = self.skills[gold["action"]].optional
        for role, wanted in gold.items():
            if role in got.step:
                fits = self.same_value(got.step[role], wanted, gold)
            else:
                excused = role in optional and not self.leniency.need_optional
                fits = excused or any(self.same_value(value, wanted, gold) for value in got.on_the_way)
            if not fits:
                return role
        return ""

    def _passes(self, waypoint: Step, gold: Any) -> bool:
        marks = gold.get("landmarks", []) if isinstance(gold, Mapping) else [gold]
        return sorted(waypoint.get("landmarks", [])) == sorted(marks)

    def _stands_for(self, spot: Step, entity: str, step: Step) -> bool:
        """Whether a position will do for an entity: it is within it, or the robot stops short of it."""
        position, marks = spot.get("position"), spot.get("landmarks", [])
        if position and entity in self.world.row and self.world.contains(self.world.row[entity], position[:2]):
            return True
        return marks[:1] == [entity] and (self._is_travel(step) or (len(marks) == 1 and self.leniency.distance is None))

    def _is_at(self, got: Any, gold: Step, step: Step) -> bool:
        """Whether a position, or an entity to be put on or in, is a gold position."""
        goal = gold.get("position")
        if not goal or (isinstance(got, Mapping) and not got.get("position")):
            is_spot = isinstance(got, Mapping) and got.get("relation") == gold.get("relation", got.get("relation"))
            return is_spot and self._passes(got, gold)
        size = self._size_of_moved(step)
        distance = self.leniency.distance
        distance = (max(size[:2]) / 2 or _ROBOT_REACH) if distance is None else distance
        height = (0.9 * size[2] or math.inf) if self.leniency.height is None else self.leniency.height
        if isinstance(got, Mapping):
            point = got["position"]
        elif isinstance(got, str) and (row := self.world.row.get(got)) is not None:
            centre, half = self.world.boxes.centre[row], self.world.boxes.half[row]
            if self.world.kinds[row] != OBJECT:
                return bool(np.hypot(*half[:2]) <= 2 * distance and self.world.contains(row, goal[:2]))
            point = [centre[0], centre[1], centre[2] + half[2] + size[2] / 2]
        else:
            return False
        return math.dist(point[:2], goal[:2]) <= distance and abs(point[2] - goal[2]) <= height

    def _size_of_moved(self, step: Step) -> list[float]:
        moved = self._handled(step)
        row = self.world.row.get(moved[0] if isinstance(moved, list) else moved if isinstance(moved, str) else "")
        return [0.0, 0.0, 0.0] if row is None else [2 * float(half) for half in self.world.boxes.half[row]]
