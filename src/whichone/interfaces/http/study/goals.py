"""A goal's steps: whether the robot could ever reach them, and whether a plan does."""

import re
from collections.abc import Sequence

from whichone.dialog.reply import Json
from whichone.errors import StudyError
from whichone.interfaces.http.schemas import Position
from whichone.learning.training import Judge, Leniency
from whichone.world import KINDS, Skills, World
from whichone.world.roles import Takes
from whichone.world.validation import suggestion, validate

_ACTOR = Takes(kinds=frozenset({"robot"}))
_SPOTS = frozenset({"position", "path"})
_AMOUNTS = frozenset({"number", "distance", "angle", "duration"})


def check_step(step: Json, world: World, skills: Skills, place: str) -> None:
    """Raises `StudyError` unless the step has all that its skill needs, and each value is one that its role takes."""
    if (skill := skills.get(str(step.get("action")))) is None:
        raise StudyError(f"{place}: there is no skill called {step.get('action')!r}")
    roles = {"robot": _ACTOR} | skill.takes
    for role in sorted(step.keys() - {"action"}):
        if role not in roles:
            raise StudyError(f"{place}: the skill {skill.name!r} has no role {role!r}{suggestion(role, skill.roles)}")
        for value in step[role] if isinstance(step[role], list) and step[role] else [step[role]]:
            _check_value(value, roles[role], world, f"{place}: {role}")
    if missing := sorted(skill.roles.keys() - skill.optional - step.keys()):
        raise StudyError(f"{place}: the skill {skill.name!r} needs the role {missing[0]!r}")


def _check_value(value: object, takes: Takes, world: World, place: str) -> None:
    kinds, choices = takes.all_kinds, [choice for choice, _ in takes.one_of]
    wanted = " or ".join(map(str, choices or sorted(kinds)))
    if isinstance(value, dict) and kinds & _SPOTS:
        spot = validate(Position, value, StudyError, place)
        if not (spot.position or spot.landmarks):
            raise StudyError(f"{place}: a position value needs a position or landmarks")
        for landmark in spot.landmarks or ():
            _kind_of(landmark, world, place)
    elif isinstance(value, str) and "text" not in kinds and kinds & {*KINDS, *_SPOTS}:
        if (kind := _kind_of(value, world, place)) not in kinds and not kinds & _SPOTS:
            raise StudyError(f"{place}: takes {wanted}, but {value!r} is of the kind {kind}")
    elif not (
        value in choices
        or (isinstance(value, str) and "text" in kinds)
        or (type(value) in (int, float) and kinds & _AMOUNTS)
    ):
        raise StudyError(f"{place}: takes {wanted}, not {value!r:.60}")


def _kind_of(entity: str, world: World, place: str) -> str:
    if entity not in world.row:
        raise StudyError(f"{place}: no entity has the id {entity!r}")
    return world.entities[world.row[entity]].kind


def is_reached(steps: Sequence[Json], gold: Sequence[Json], world: World, skills: Skills) -> bool:
    """As `eval` would judge the plan, but that capitals and punctuation make no difference to a text role."""

    def plain(step: Json) -> Json:
        texts = (role for role, kinds in skills[step["action"]].roles.items() if kinds == {"text"} and role in step)
        return step | {role: _plain(step[role]) for role in texts}

    return Judge(world, skills, Leniency()).same_plan(list(map(plain, steps)), list(map(plain, gold)))


def _plain(text: str | list[str]) -> object:
    return list(map(_plain, text)) if isinstance(text, list) else " ".join(re.findall(r"\w+", text.casefold()))
