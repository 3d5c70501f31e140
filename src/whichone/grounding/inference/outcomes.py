"""From the values chosen for a sketch's roles to its steps, and to what they achieve."""

from collections.abc import Sequence
from itertools import islice, product

from whichone.grounding.actions.frames import Role
from whichone.grounding.actions.plans import Group, Slot, Spot, Step, Value, entities_of, same
from whichone.grounding.actions.tasks import Filler, Sketch, Slots, Task
from whichone.grounding.inference.belief import Hypothesis, Obstacle, Outcome
from whichone.grounding.inference.options import Option
from whichone.grounding.inference.scores import Score, plain
from whichone.grounding.space.goals import ON_ENTITY
from whichone.grounding.space.scene import Scene
from whichone.world import OBJECT, PLACE

MOST_STEPS = 1000
_LIKELY = 2.5


def hypothesis(
    scene: Scene,
    sketch: Sketch,
    slots: Slots,
    choices: dict[Slot, Option],
    score: Score,
    misfit: float,
    unfit: Obstacle | None,
) -> Hypothesis:
    """The row for one choice of values. A group gives a step for each of its members."""
    steps: list[Step] = []
    tasks: list[int] = []
    outcome: list[Step] = []
    unknown: list[Slot] = []
    for index, task in enumerate(sketch.tasks):
        values: dict[str, Value] = {}
        for role in task.frame.roles:
            option = choices.get(slots[index, role.name])
            if option and (option.value is not None or not (role.host and task.implies(role.name))):
                values[role.name] = option.value
        moot = [role.name for role in task.frame.roles if role.host and _is_moot(scene, role, values)]
        values = {n: value for n, value in values.items() if n not in moot or (value and not _only_describes(task, n))}
        unknown += [slots[index, name] for name, value in values.items() if value is None]
        members = [value.members if type(value) is Group else (value,) for value in values.values()]
        for each in list(islice(product(*members), MOST_STEPS + 1)) * task.times:
            step = Step(task.frame.skill.name, tuple(zip(values, each, strict=True)))
            steps.append(step)
            tasks.append(index)
            outcome.append(step._replace(roles=tuple(p for p in step.roles if p[0] not in moot)) if moot else step)
    unknown += list(choices)[: len(steps) > MOST_STEPS]
    blocked = unfit or _blocked(scene, sketch, steps, tasks)
    return Hypothesis(
        sketch, choices, tuple(steps), tuple(tasks), tuple(outcome), tuple(unknown), blocked, score, misfit
    )


def on_exact_spots(rows: Sequence[Hypothesis]) -> list[Hypothesis]:
    """Whoever means "on the table" accepts a spot on it, so a likely plan with such a spot stands for that."""
    exact: dict[Outcome, Hypothesis] = {}
    for row in sorted(rows, key=lambda row: plain(row.score)):
        if any(type(option.value) is Spot and option.value.support for option in row.choices.values()):
            exact[tuple(step._replace(roles=tuple(map(_on_support, step.roles))) for step in row.outcome)] = row
    spots = (exact.get(row.outcome, row) if exact else row for row in rows)
    return [
        spot._replace(score=row.score) if spot is not row and plain(spot.score) > plain(row.score) - _LIKELY else row
        for row, spot in zip(rows, spots, strict=True)
    ]


def _on_support(role: tuple[str, Value]) -> tuple[str, Value]:
    return (role[0], role[1].support) if type(role[1]) is Spot and role[1].support else role


def same_plan(one: Sequence[Step], other: Sequence[Step]) -> bool:
    """Whether two outcomes are the same, nearby spots counting as one."""
    return len(one) == len(other) and all(map(_same_step, one, other))


def _same_step(one: Step, other: Step) -> bool:
    if one.action != other.action or len(one.roles) != len(other.roles):
        return False
    return all(same(ours, theirs) for (_, ours), (_, theirs) in zip(one.roles, other.roles, strict=True))


def _is_moot(scene: Scene, role: Role, values: dict[str, Value]) -> bool:
    """Whether an optional role only says where something is that the world has located anyway."""
    rows = [scene.world.row[entity] for entity in entities_of(values.get(role.host))]
    is_located = (
        scene.is_placed(row) or any(scene.kinds[targets[row]] in (PLACE, OBJECT) for targets in scene.links.values())
        for row in rows
    )
    is_given = values.get(role.name) is not None or (role.name in values and bool(rows) and role.function == "source")
    return role.optional and is_given and all(is_located)


def _only_describes(task: Task, role: str) -> bool:
    """ "The mug on the desk" says which mug, where "from the desk" gives the source."""
    filler = dict(task.fillers).get(role, Filler())
    is_source = task.frame.by_name[role].function == "source" and bool(filler.relations)
    return is_source and all(
        (relation.way != "from" and relation.said) or relation.name not in ON_ENTITY for relation in filler.relations
    )


def _blocked(scene: Scene, sketch: Sketch, steps: list[Step], tasks: list[int]) -> Obstacle | None:
    """The first thing that must be clear and is not, by the time of its step, with what rests on it."""
    cleared = {scene.held}
    for step, index in zip(steps, tasks, strict=True):
        skill = sketch.tasks[index].frame.skill
        for role, value in step.roles:
            if role in (skill.needs_clear, skill.effect.moves, skill.effect.holds) and isinstance(value, str):
                cleared.add(row := scene.world.row[value])
                if role == skill.needs_clear and (load := int(scene.load[row])) >= 0 and load not in cleared:
                    return Obstacle(value, str(scene.id_of(load)))
    return None
