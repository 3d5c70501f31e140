"""A slip mended in the same breath: "the red crate, sorry, the white crate"."""

from collections.abc import Iterator

from whichone.grounding.model import Weights
from whichone.grounding.naming import Naming
from whichone.grounding.phrases import head_of, like
from whichone.grounding.sketches import Doubt, Sketch
from whichone.grounding.tasks import Filler
from whichone.language.colours import colour_name
from whichone.language.forms import Fact, Relation, Thing, things_in


def corrected(sketch: Sketch, form: Thing | Relation | Fact, naming: Naming, weights: Weights) -> Iterator[Sketch]:
    """The sketch with the new words in place of each phrase of its last task, the most alike scoring best."""
    task = sketch.tasks[-1]
    form = form.thing if isinstance(form, Fact) else form
    spoken = sorted((pair for pair in task.fillers if pair[1].relations), key=lambda p: -(p[1].thing or Thing()).at)
    for rank, (name, old) in enumerate(spoken):
        if isinstance(form, Relation):
            new, likeness = _by_relation(old, form, is_theme=old is task.filler("theme"))
        else:
            new, likeness = _by_thing(old, form, naming)
        if new:
            cost = (weights["correction.unlike"] - rank) * (1 - likeness) - 0.2 * rank
            yield sketch._replace(tasks=(*sketch.tasks[:-1], task.filled(name, new)), score=sketch.score + cost + 3.0)
    span = next((thing.span for thing in things_in(form)), (0, 0))
    yield sketch._replace(
        doubts=(*sketch.doubts, Doubt("negation", span)), score=sketch.score + weights["clause.ignored"]
    )


def _by_relation(old: Filler, relation: Relation, is_theme: bool) -> tuple[Filler | None, float]:
    first = old.relations[0]
    if relation.name == "amount":
        return Filler((first._replace(amount=relation.amount),)) if first.amount else None, 1.0
    if is_theme:
        return None, 0.0
    if not relation.landmarks and not relation.amount:
        return Filler((relation, *(r._replace(name="amount") for r in old.relations if r.amount))), float(not old.thing)
    return Filler((relation,)), float(first.way == relation.way or bool(relation.amount and first.amount))


def _by_thing(old: Filler, thing: Thing, naming: Naming) -> tuple[Filler | None, float]:
    if not old.thing:
        return None, 0.0
    kind = Thing((head_of(old.thing),)) if old.thing.words else None
    has_noun = thing.pronoun != "one" and not all(word[0].isdigit() or colour_name(word) for word in thing.words)
    if kind and not has_noun:
        thing = thing._replace(relations=(*thing.relations, like(kind)))
    likeness = naming.agreement(kind, thing) if kind and thing.words else 0.5
    return Filler((old.relations[0]._replace(landmarks=(thing,)),)), likeness
