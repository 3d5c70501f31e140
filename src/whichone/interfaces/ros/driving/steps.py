"""What a step's values are to a robot that moves: where it drives, what it comes to, and what it names."""

from collections.abc import Iterator, Mapping
from typing import Any

from whichone.world import KINDS, Skill

Step = Mapping[str, Any]
_LOCATED = frozenset({*KINDS, "position", "path"})


def actor_of(step: Step, skill: Skill) -> str | None:
    """The robot of a fleet that is to take the step, if it has one."""
    return None if "robot" in skill.roles else step.get("robot")


def drive_targets(step: Step, skill: Skill) -> list[Any]:
    """The waypoints and the destination of a step that is only a drive.

    None if it asks for more than a goal can say, such as a speed, things to avoid or a robot of a fleet.
    """
    goal = skill.effect.goes or ""
    paths = [role for role in skill.roles if role != goal and role in step and "path" in skill.roles[role]]
    only_goes = skill.effect.to_dict().keys() == {"goes"} and step.keys() - {"action", *paths} == {goal}
    return [value for role in (*paths, goal) for value in _members(step[role])] if only_goes else []


def visits(step: Step, skill: Skill) -> Iterator[Any]:
    """The step's values in the order in which the robot comes to them: the thing, the way, and then the goal."""
    goal = skill.effect.to or skill.effect.goes
    for role in sorted(_located(step, skill), key=lambda role: (role == goal, "path" in skill.roles[role])):
        if role != "avoid":
            yield from _members(step[role])


def named(step: Step, skill: Skill) -> list[str]:
    """The ids that are the step's robot, its values, or members of them."""
    values = [actor_of(step, skill), *(value for role in _located(step, skill) for value in _members(step[role]))]
    return [value for value in values if isinstance(value, str)]


def _located(step: Step, skill: Skill) -> list[str]:
    """The step's roles that hold things or positions. A choice or a text is no id, even if it is spelled like one."""
    return [role for role, kinds in skill.roles.items() if role in step and kinds & _LOCATED and "text" not in kinds]


def _members(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
