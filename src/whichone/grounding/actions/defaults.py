"""What a task means by the roles that its words leave out."""

from collections.abc import Iterator

from whichone.grounding.actions.tasks import Filler, Sketch, Task
from whichone.grounding.inference.model import Weights
from whichone.grounding.inference.scores import Score
from whichone.grounding.reference.phrases import head_of, is_free_choice, is_plural
from whichone.grounding.space.scene import Scene
from whichone.language.lexicon.classes import classes, is_a
from whichone.meaning.forms import Relation, Thing

_DOWN = Filler((Relation("down"),))
_LOCATIVE = frozenset({"in", "on", "at", "near"})
_IT, _ME, _BIN = map(Filler.of, (Thing(pronoun="it"), Thing(pronoun="me"), Thing(("bin",))))


def completed(sketch: Sketch, scene: Scene, weights: Weights) -> Sketch:
    """The sketch with defaults filled in, each for a part of what lacking its role had cost."""
    tasks, score = [], sketch.score
    for task in sketch.tasks:
        for function, name, filler in list(_defaults(task, scene)):
            task = task.filled(task.frame.by_function[function].name, filler)
            refund: Score = weights[f"default.{name}"] - weights[f"lacks.{function}"]
            score = score + refund
        tasks.append(_with_whereabouts(_with_exceptions(task)))
    return sketch._replace(tasks=tuple(tasks), score=score)


def _defaults(task: Task, scene: Scene) -> Iterator[tuple[str, str, Filler]]:
    """The function of a role that is lacking, the name of its default, and the default."""
    lacking = {role.function: role for role in task.frame.roles if not role.optional and not task.filler(role.function)}
    if "theme" in lacking and scene.held is not None and task.frame.motion == "carry":
        yield "theme", "held", _IT
    if not (goal := lacking.get("goal")):
        return
    verb, stem = task.verb, task.verb.partition(" ")[0]
    has_speaker = ("person" in goal.kinds and scene.speaker < scene.count) or (
        "position" in goal.kinds and (scene.speaker < scene.count or scene.is_placed(scene.speaker))
    )
    if stem in classes()["to the speaker"] and has_speaker:
        yield "goal", "speaker", _ME
    elif verb in classes()["discarding"] or stem in classes()["discarding"]:
        yield "goal", "bin", _BIN
    elif verb == "leave" and scene.held is None:
        return
    elif "position" in goal.kinds and (stem in classes()["downwards"] or verb.endswith(" down")):
        yield "goal", "down", _DOWN


def _with_exceptions(task: Task) -> Task:
    """In "put the mugs in the sink except the white one", the exception is to the mugs."""
    theme, goal = task.filler("theme"), task.filler("goal")
    if not (theme and theme.thing and goal and goal.thing and is_plural(theme.thing)) or is_free_choice(goal.thing):
        return task
    moved = [each for each in goal.thing.relations if each.is_exception]
    if not moved:
        return task
    rest = goal.thing._replace(relations=tuple(each for each in goal.thing.relations if each not in moved))
    roles, moved = (
        task.frame.by_function,
        [each._replace(landmarks=tuple(map(_of_no_kind, each.landmarks))) for each in moved],
    )
    return task.filled(roles["theme"].name, theme.restricted(*moved)).filled(roles["goal"].name, goal.with_thing(rest))


def _of_no_kind(thing: Thing) -> Thing:
    return thing._replace(relations=tuple(each for each in thing.relations if each.name != "like"))


def _with_whereabouts(task: Task) -> Task:
    """A source says which theme is meant, and "the mug that is on the stove" gives the source."""
    for role in task.frame.roles:
        host = dict(task.fillers).get(role.host) if role.host else None
        if not host or not host.thing or host.value is not None:
            continue
        if not role.optional and task.frame.verbs.isdisjoint(classes()["searching"]) and role.function != "source":
            continue
        filler = dict(task.fillers).get(role.name)
        if filler and filler.relations and role.optional and (not filler.thing or _are_several(filler, host)):
            # "From upstairs" and "from bays 1 to 3" name no one source.
            task = task._replace(fillers=tuple(each for each in task.fillers if each[0] != role.name))
            task = task.filled(role.host, host.restricted(*(each._replace(way="") for each in filler.relations)))
        elif filler:
            fresh = [
                each
                for each in filler.relations
                if each.landmarks and each.way != "to" and each not in host.thing.relations
            ]
            # In "all the crates from the bay but the red one", the exception is to the crates.
            fresh += [each for each in filler.thing.relations if each.negated] if filler.thing else []
            task = task.filled(role.host, host.restricted(*fresh))
        elif where := next(_locations(host.thing), None):
            task = task.filled(role.name, Filler((where,), implied=True))
    return task


def _are_several(*fillers: Filler) -> bool:
    """Whether each is a plural or a range, and no list."""
    things = [each.thing for each in fillers]
    return all(thing and is_plural(thing) and len({part.at for part in thing.parts}) < 2 for thing in things)


def _locations(thing: Thing) -> Iterator[Relation]:
    for relation in thing.relations:
        mark = relation.landmarks[0] if relation.landmarks else Thing()
        if relation.name == "is" and not relation.negated:
            yield from _locations(mark)
        elif relation.name in _LOCATIVE and mark.words and not relation.negated and not is_a(head_of(mark), "ground"):
            yield relation
