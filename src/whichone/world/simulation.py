"""A simple simulator: what a step does to a world, going by its skill's `effect`. It plans no paths."""

import math
from collections.abc import Mapping
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from whichone.errors import WorldError
from whichone.world.entities import OBJECT, PERSON, PLACE, Point, Pose
from whichone.world.shapes.geometry import Floats
from whichone.world.skills import Skills
from whichone.world.validation import Name, Record, validate
from whichone.world.world import World

_WHEREABOUTS = "in"
"""The attribute that says where a thing is, if it has no position."""
_MOST_SPOTS_A_SIDE = 15
_MOST_NEIGHBOURS = 50
_TOUCH = 1e-6
_GAP = 1.05
"""How much further apart than touching two things are set down."""


class _Spot(Record):
    position: Point | None = None
    relation: Name = "at"
    landmarks: Annotated[tuple[Name, ...], Field(max_length=64)] = ()


def effect_of(step: Mapping[str, Any], world: World, skills: Skills) -> dict[str, Any]:
    """The arguments of `World.patch` that carry out the step. They are empty if its skill has no effect."""
    action = step.get("action")
    if not isinstance(action, str) or action not in skills:
        raise WorldError(f"step: action: there is no skill called {action!r:.60}")
    effect = skills[action].effect
    actor = _row(world, step, "robot") if "robot" in step and "robot" not in skills[action].roles else None
    robot = _Robot(world, any(skill.effect.goes for skill in skills.values()), actor)
    if effect.goes and effect.goes in step:
        robot.go(_target(world, step, effect.goes))
    if effect.holds and effect.holds in step:
        robot.take(_row(world, step, effect.holds))
    if effect.moves and effect.moves in step:
        thing = _row(world, step, effect.moves)
        robot.put(thing, _target(world, step, effect.to) if effect.to and effect.to in step else _Spot())
    for role in effect.sets.keys() & step.keys():
        for entity in step[role] if isinstance(step[role], list) else [step[role]]:
            robot.set(_row(world, {role: entity}, role), effect.sets[role])
    return robot.patch()


def effect_of_sliding(world: World, mover: str | Pose, to: tuple[float, float]) -> dict[str, Any]:
    """The arguments of `World.patch` that put an entity, or the world's `robot` or `speaker`, at a point.

    A thing comes to rest on what is there. Whatever is on it, is held by it or stands for it goes along.
    """
    robot = _Robot(world, True, None)
    if isinstance(mover, str):
        robot.slide(_row(world, {"thing": mover}, "thing"), to)
    elif mover is world.robot:
        robot.stand(to)
    else:
        robot.seat_speaker(to)
    return robot.patch()


def _row(world: World, step: Mapping[str, Any], role: str) -> int:
    if not isinstance(step[role], str) or step[role] not in world.row:
        raise WorldError(f"step: {role}: no entity has the id {step[role]!r:.60}")
    return world.row[step[role]]


def _target(world: World, step: Mapping[str, Any], role: str) -> int | _Spot:
    if isinstance(step[role], Mapping):
        return validate(_Spot, step[role], WorldError, f"step: {role}")
    return _row(world, step, role)


class _Robot:
    """Gathers the changes that one step makes. `actor` is the row of the fleet's robot that takes it."""

    def __init__(self, world: World, is_mobile: bool, actor: int | None) -> None:
        self._world, self._boxes, self._is_mobile, self._actor = world, world.boxes, is_mobile, actor
        self._position = (world.robot or Pose()).position if actor is None else world.entities[actor].position
        self._held = world.holding
        self._pose: dict[str, Any] = {}
        self._speaker: dict[str, Any] = {}
        self._changes: dict[int, dict[str, Any]] = {}

    def patch(self) -> dict[str, Any]:
        upsert = [{"id": self._world.entities[row].id, **change} for row, change in self._changes.items()]
        parts = {"upsert": upsert, "robot": self._pose, "speaker": self._speaker}
        return {key: value for key, value in parts.items() if value}

    def set(self, row: int, attributes: Mapping[str, Any]) -> None:
        self._changes.setdefault(row, {}).setdefault("attributes", {}).update(attributes)

    def go(self, target: int | _Spot) -> None:
        if isinstance(target, _Spot):
            self._approach(target.position, 0.0)
        elif self._is_here(target) and self._world.kinds[target] == PLACE:
            self._approach(_free_spot(self._world, target, None), 0.0)
        elif self._is_here(target):
            self._approach(self._boxes.centre[target], self._standoff(target))

    def take(self, thing: int) -> None:
        if self._held == thing:
            return
        self._release(self._held)
        self.go(thing)
        self._held, self._pose["holding"] = thing, self._world.entities[thing].id
        self._relocate(thing, None)
        self._carry()

    def put(self, thing: int, target: int | _Spot) -> None:
        self._release(thing)
        end: Point | Floats | None
        if isinstance(target, _Spot):
            end = target.position and (*target.position[:2], target.position[2] or self._boxes.half[thing, 2])
        else:
            end = _free_spot(self._world, target, thing) if self._boxes.placed[target] else None
            self._relocate(thing, target)
        if end is None:
            return
        self._move(thing, end)
        if not isinstance(target, _Spot):
            self._changes[thing]["frame"] = self._world.entities[target].frame
        if isinstance(target, _Spot) or self._world.kinds[target] == PLACE:
            self._approach(end, 2.5 * self._boxes.half[thing, :2].max())
        else:
            self.go(target)

    def slide(self, row: int, to: tuple[float, float]) -> None:
        entity = self._world.entities[row]
        if not self._boxes.placed[row]:
            raise WorldError(f"thing: {entity.id!r} has no position")
        self._release(row)
        self._move(row, (*to, _resting_height(self._world, row, to)))
        if entity.id == "robot":
            self.stand(to)
        elif row in _speakers(self._world):
            self.seat_speaker(to)

    def stand(self, to: tuple[float, float]) -> None:
        self._position = (*to, self._position[2] if self._position else 0.0)
        self._pose["position"] = list(self._position)
        if "robot" in self._world.row:
            self._bring_along(self._world.row["robot"])
        self._carry()

    def seat_speaker(self, to: tuple[float, float]) -> None:
        if (pose := self._world.speaker) and pose.position:
            self._speaker["position"] = [*to, pose.position[2]]
        for row in filter(self._is_here, _speakers(self._world)):
            self._move(row, (*to, self._boxes.centre[row, 2]))

    def _is_here(self, row: int) -> bool:
        """Whether it has a position that compares with the robot's."""
        return bool(self._boxes.placed[row] and self._world.frames[row] == 0)

    def _standoff(self, row: int) -> float:
        half_x, half_y, _ = self._boxes.half[row]
        return float(math.hypot(half_x, half_y) + min(half_x, half_y, 1.0))

    def _approach(self, goal: Point | Floats | None, standoff: float) -> None:
        """Drives straight at the goal, and stops short of it."""
        if goal is None or self._position is None or not self._is_mobile:
            return
        x, y, z = self._position
        if distance := math.hypot(goal[0] - x, goal[1] - y):
            yaw, travel = math.atan2(goal[1] - y, goal[0] - x), max(distance - standoff, 0.0)
            self._position = (x + travel * math.cos(yaw), y + travel * math.sin(yaw), z)
            if self._actor is not None:
                return self._move(self._actor, self._position)
            self._pose["yaw"] = yaw
            self.stand(self._position[:2])

    def _carry(self) -> None:
        if self._held is not None:
            self._bring_along(self._held)

    def _bring_along(self, row: int) -> None:
        if self._position and self._is_here(row):
            self._move(row, (*self._position[:2], self._position[2] + self._boxes.half[row, 2]))

    def _release(self, thing: int | None) -> None:
        if thing is not None and thing == self._held:
            self._held = self._pose["holding"] = None

    def _move(self, row: int, position: Any) -> None:
        """Its load goes along."""
        load = _load_of(self._world, row)
        ends = self._boxes.centre[load] - self._boxes.centre[row] + position
        for each, end in zip([row, *load], [position, *ends], strict=True):
            self._changes.setdefault(each, {})["position"] = [round(float(value), 6) for value in end]

    def _relocate(self, thing: int, target: int | None) -> None:
        """Brings the relations that say where the thing is up to date."""
        world = self._world
        keys = [
            key
            for key, rows in world.links.items()
            if rows[thing] >= 0 and (key == _WHEREABOUTS or world.kinds[rows[thing]] == PLACE)
        ]
        attributes: dict[str, str | None] = dict.fromkeys(keys)
        if target is not None and keys and world.kinds[target] == PLACE:
            attributes[keys[0]] = world.entities[target].id
        elif target is not None and not self._boxes.placed[target]:
            attributes[_WHEREABOUTS] = world.entities[target].id
            self._changes.setdefault(thing, {}).update(position=None, footprint=None, trajectory=[])
        if attributes:
            self._changes.setdefault(thing, {})["attributes"] = attributes


def _speakers(world: World) -> list[int]:
    return [row for row in np.flatnonzero(world.kinds == PERSON).tolist() if "speaker" in world.entities[row].tags]


def _loose(world: World, row: int) -> list[int]:
    """The other objects that have a position in its frame, and that the robot does not hold."""
    is_loose = (world.kinds == OBJECT) & world.boxes.placed & (world.frames == world.frames[row])
    is_loose[[each for each in (row, world.holding) if each is not None]] = False
    rows: list[int] = np.flatnonzero(is_loose).tolist()
    return rows


def _load_of(world: World, row: int) -> list[int]:
    """The objects that rest on or in an object, and those that rest on these."""
    if world.kinds[row] != OBJECT or not world.boxes.half[row].all():
        return []
    centre, half = world.boxes.centre, world.boxes.half
    stack, others = [row], np.array(_loose(world, row), int)
    for below in stack:
        lift = centre[others, 2] - half[others, 2] - (centre[below, 2] - half[below, 2])
        is_level = (lift > 0.1 * half[below, 2]) & (lift < 2.2 * half[below, 2])
        is_on = is_level & world.contains(below, centre[others, :2])
        stack += others[is_on].tolist()
        others = others[~is_on]
    return stack[1:]


def _resting_height(world: World, row: int, at: tuple[float, float]) -> float:
    """The height of a thing's centre if it is set down at a point: on what can bear it there, or else on its floor."""
    centre, half = world.boxes.centre, world.boxes.half
    if world.kinds[row] != OBJECT or not half[row, 2]:
        return float(centre[row, 2])
    others = np.setdiff1d(_loose(world, row), _load_of(world, row)).astype(int)
    bearers = others[half[others, :2].prod(1) > half[row, :2].prod() / 2]
    left, reached = (bearers[world.contains(bearers, point)] for point in (centre[row, :2], at))
    floor = (centre[[row, *left], 2] - half[[row, *left], 2]).min()
    return float((centre[reached, 2] + half[reached, 2]).max(initial=floor) + half[row, 2])


def _free_spot(world: World, target: int, thing: int | None) -> Floats:
    """(3,) where the thing's centre ends: beside a person, or as low and as central as can be on or in the target."""
    boxes, kind = world.boxes, world.kinds[target]
    centre, half = boxes.centre[target], boxes.half[target]
    own = np.zeros(3) if thing is None else boxes.half[thing]
    if kind == PERSON:
        return np.array([centre[0] + math.hypot(*half[:2]) + math.hypot(*own[:2]), centre[1], centre[2]])
    surface = centre[2] + (half[2] if kind == OBJECT else -half[2])
    cos, sin = np.abs(np.cos(boxes.yaw)), np.abs(np.sin(boxes.yaw))
    reach = boxes.half[:, :2] * cos[:, None] + boxes.half[:, 1::-1] * sin[:, None]
    is_near = (np.abs(boxes.centre[:, :2] - centre[:2]) <= reach + reach[target]).all(1)
    is_obstacle = is_near & (world.kinds != PLACE) & (world.frames == world.frames[target])
    is_obstacle[[row for row in (target, thing, world.holding) if row is not None]] = False
    is_obstacle[[] if thing is None else _load_of(world, thing)] = False
    centres, clearance = boxes.centre[is_obstacle], reach[is_obstacle] + own[:2].max() - _TOUCH
    sides = np.array([[1, 0], [-1, 0], [0, 1], [0, -1]]) * _GAP * clearance[:_MOST_NEIGHBOURS, None]
    spots = _spots_within(world, target, own[:2].max(), (centres[:_MOST_NEIGHBOURS, None, :2] + sides).reshape(-1, 2))
    spans = centres[:, 2:] + boxes.half[is_obstacle, 2:] * [-1, 1]
    heights = [_landing(surface, 2 * own[2], spans[(np.abs(at - centres[:, :2]) < clearance).all(1)]) for at in spots]
    best = int(np.round(heights, 6).argmin())
    return np.array([*spots[best], heights[best] + own[2]])


def _landing(surface: float, height: float, spans: Floats) -> float:
    """The lowest level from `surface` up at which a thing of this height clears obstacles (N, 2), bottom and top."""
    for bottom, top in sorted(spans.tolist()):
        if bottom < surface + height + _TOUCH:
            surface = max(surface, top)
    return surface


def _spots_within(world: World, target: int, radius: float, snug: Floats) -> Floats:
    """(N, 2) points of the target at which a thing of this radius fits, from the middle outwards.

    `snug` (M, 2) are next to what is already there, and are tried too, so that no room is wasted.
    """
    centre, half, cell = world.boxes.centre[target, :2], world.boxes.half[target, :2], world.cell_size[target]
    turn, rooms = np.exp(1j * world.boxes.yaw[target]), np.maximum(half - 1.2 * radius, 0)
    beside = (snug - centre) @ np.array([1, 1j]) / turn
    fits = (np.abs(beside.real) <= rooms[0] + _TOUCH) & (np.abs(beside.imag) <= rooms[1] + _TOUCH) & ~(cell > 0)
    if cell > 0:
        counts = np.clip(np.round(2 * half / cell), 1, None)
        firsts = np.maximum(counts - _MOST_SPOTS_A_SIDE, 0) // 2
        sides = [
            (first + np.arange(min(count, _MOST_SPOTS_A_SIDE)) + 0.5 - count / 2) * cell
            for first, count in zip(firsts, counts, strict=True)
        ]
    else:
        sides = [np.linspace(-room, room, _MOST_SPOTS_A_SIDE) for room in rooms]
    offsets = np.append(sides[0][:, None] + 1j * sides[1], beside[fits])
    offsets = offsets[np.argsort(np.abs(offsets), kind="stable")] * turn
    spots: Floats = centre + np.column_stack([offsets.real, offsets.imag])
    inside = world.contains(target, spots)
    return spots[inside] if inside.any() else spots
