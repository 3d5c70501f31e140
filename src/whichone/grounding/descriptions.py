"""Which of several phrases is the thing to find, where a skill takes a bare description.

"Find the whiteboard. The chair you want is in front of it" sets a scene first, and names its thing afterwards.
"""

from whichone.grounding.model import Weights
from whichone.grounding.naming import Naming
from whichone.grounding.phrases import head_of, is_plural
from whichone.grounding.scores import Score
from whichone.grounding.sketches import BACKGROUND, Sketch
from whichone.grounding.tasks import Task, restricted
from whichone.language import english
from whichone.language.forms import Relation, Thing, things_in


def theme_of(task: Task) -> Thing | None:
    """The noun phrase of the task's theme."""
    return filler.thing if (filler := task.filler("theme")) else None


def without_scene_setting(sketch: Sketch) -> Sketch:
    """ "Find the bed, then find the lamp beside it" is one search."""
    if len(sketch.tasks) < 2 or not all(task.frame.is_bare for task in sketch.tasks):
        return sketch
    *earlier, last = sketch.tasks
    target = theme_of(last)
    if target and all((thing := theme_of(task)) and _is_landmark(thing, target) for task in earlier):
        return sketch._replace(tasks=(last,))
    return sketch


def with_theme_as_mention(sketch: Sketch) -> Sketch | None:
    """The sketch with no task, if its one search may only have set the scene for a later phrase."""
    thing = theme_of(sketch.tasks[0]) if len(sketch.tasks) == 1 and sketch.tasks[0].frame.is_bare else None
    later = (other for other in sketch.mentions if thing and other.at > thing.at and other.determiner != BACKGROUND)
    if thing and any(_is_meant(other) or _is_landmark(thing, other) or is_plural(thing) for other in later):
        return sketch._replace(tasks=(), mentions=(thing, *sketch.mentions))
    return None


def with_stray(task: Task, stray: Thing, naming: Naming, weights: Weights) -> tuple[Task, Score]:
    """The search and its change in score, given a phrase that fills no role. That is probably near what is sought."""
    theme = task.filler("theme")
    if not theme or not theme.thing:
        return task, 0.0
    target = theme.thing
    score = weights["mention.meant"] * (_is_meant(stray) and not _is_meant(target))
    if _is_landmark(stray, target):
        return task, score - weights["mention.stray"] - weights["mention.misfit"] * naming.best(stray, None)
    if not stray.words or is_plural(stray):
        return task, score
    hinted = restricted(theme, Relation("near", (stray,), said="implied"))
    is_passed_over = stray.at < target.at and stray.determiner != "a" and not _is_meant(target)
    return task.filled(task.frame.by_function["theme"].name, hinted), score + weights[
        "mention.passed_over"
    ] * is_passed_over


def _is_meant(thing: Thing) -> bool:
    return any(
        relation.name == "meant"
        or (relation.name == "is" and not relation.negated and _is_meant(relation.landmarks[0]))
        for relation in thing.relations
    )


def _is_landmark(thing: Thing, target: Thing) -> bool:
    marks = (mark for r in target.relations if r.name not in ("is", "like") for mark in things_in(r))
    return bool(thing.words) and english.singular(head_of(thing)) in {english.singular(head_of(m)) for m in marks}
