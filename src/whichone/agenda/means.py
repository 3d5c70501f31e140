"""Whether a step's effect holds, and the steps that would bring one about."""

from collections.abc import Iterator, Mapping

from whichone.grounding.actions.frames import Frame, Role
from whichone.grounding.actions.plans import Spot, Value
from whichone.grounding.actions.restrictions import folded, is_absurd_theme, lacking
from whichone.grounding.actions.tasks import Task, task_of
from whichone.grounding.grounder import Grounder
from whichone.grounding.space.scene import Scene
from whichone.language.lexicon.classes import is_a
from whichone.world import KINDS


def is_so(scene: Scene, task: Task) -> bool:
    """Whether the effect of a settled step holds without it."""
    effect = task.frame.skill.effect
    rows = {name: scene.world.row[value] for name, value in task.values.items() if isinstance(value, str)}
    states = [
        name in rows and folded(scene.attribute(rows[name], key)) == folded(value)
        for name, attributes in effect.sets.items()
        for key, value in attributes.items()
    ]
    if effect.moves:
        moved, goal = rows.get(effect.moves), rows.get(effect.to or "")
        states.append(moved is not None and goal in (*hosts_of(scene, moved), *scene.holders(moved)))
    return bool(states) and all(states)


def hosts_of(scene: Scene, row: int) -> list[int]:
    """The things that a thing is in or on, and the person who has it."""
    named = (int(to[row]) for key, to in scene.links.items() if is_a(key, "whereabouts keys"))
    return [each for each in (*named, int(scene.support[row])) if each >= 0]


def whereabouts(scene: Scene, row: int) -> Iterator[Value]:
    """Where a thing is, in each way that a destination might be given, the most exact first."""
    yield from (scene.id_of(each) for each in hosts_of(scene, row))
    places = scene.holders(row)
    spot = Spot(tuple(scene.table[:3, row].tolist())) if scene.is_placed(row) else None
    yield from (*map(scene.id_of, places[:1]), *[spot] * bool(spot), *map(scene.id_of, places[1:]))


def move(grounder: Grounder, frame: Frame, row: int, goals: Iterator[Value]) -> Task | None:
    """The step that takes a thing to the first of the destinations that some skill can, by `frame` if that can."""
    scene = grounder.scene
    for goal in goals:
        target = scene.world.row.get(goal) if isinstance(goal, str) else None
        carrier = carrier_for(grounder, frame, row, target) if target is not None or isinstance(goal, Spot) else None
        if carrier and (target is not None or "position" in carrier.by_function["goal"].kinds):
            return task_of(
                carrier, {carrier.by_function["theme"].name: scene.id_of(row), carrier.by_function["goal"].name: goal}
            )
    return None


def _takes(scene: Scene, frame: Frame, role: Role, row: int) -> bool:
    takes = frame.takes(role)
    is_kind = scene.kinds[row] < len(KINDS) and KINDS[scene.kinds[row]] in role.kinds
    return (
        is_kind and not (takes and lacking(scene, takes, row)) and not is_absurd_theme(scene, frame, role, row, False)
    )


def needs_only(frame: Frame, names: set[str]) -> bool:
    """Whether all its other roles are optional."""
    return all(role.optional or role.name in names for role in frame.roles)


def carrier_for(grounder: Grounder, frame: Frame, row: int, goal: int | None) -> Frame | None:
    """A skill that can take a thing to a goal, `frame` if it can."""
    scene = grounder.scene
    for each in (each for each in (frame, *grounder.repertoire.by_name.values()) if each.motion == "carry"):
        theme, to = each.by_function["theme"], each.by_function["goal"]
        is_fit = _takes(scene, each, theme, row) and (goal is None or _takes(scene, each, to, goal))
        if is_fit and needs_only(each, {theme.name, to.name}):
            return each
    return None


def setter(grounder: Grounder, entity: str, attributes: Mapping[str, object]) -> Task | None:
    """The step that gives a thing these attributes, and needs nothing else said."""
    for frame in grounder.repertoire.by_name.values():
        for name, given in frame.skill.effect.sets.items():
            is_same = all(key in given and folded(given[key]) == folded(value) for key, value in attributes.items())
            row = grounder.scene.world.row[entity]
            if is_same and needs_only(frame, {name}) and is_for(grounder.scene, frame, name, row):
                return task_of(frame, {name: entity})
    return None


def is_for(scene: Scene, frame: Frame, role: str, row: int) -> bool:
    """Whether a role takes the thing's kind and tags, whatever its state."""
    takes = frame.skill.takes[role]
    return (lacking(scene, takes, row) or ("state",))[0] != ""
