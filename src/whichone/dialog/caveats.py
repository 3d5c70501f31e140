"""What stands between a plan and acting on it unasked."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from whichone.dialog.near_misses import elsewhere, near_misses
from whichone.dialog.questions.subjects import Action
from whichone.dialog.state import Order
from whichone.grounding.actions.plans import Slot, Spot, entities_of
from whichone.grounding.actions.restrictions import is_absurd_theme
from whichone.grounding.actions.tasks import Filler, Task
from whichone.grounding.inference.belief import Hypothesis
from whichone.grounding.inference.evidence import Description, Pick
from whichone.grounding.inference.scores import plain
from whichone.grounding.reference.mentions import views_of
from whichone.language.lexicon.classes import classes
from whichone.meaning.forms import Thing
from whichone.meaning.interpretation import Caveat
from whichone.world import PERSON

_AT_A_THING = (["on"], ["at"])
"""The prepositions by which nothing is handed to a person."""
_NEARLY = 3.0
"""In log score. A reading within this of the best has a share that matters."""


def caveats(order: Order, row: Hypothesis) -> list[Caveat]:
    """What a plan would not honour, less what answers have lifted."""
    own = [caveat for caveat in row.sketch.caveats if not _is_lifted(order, caveat, row)]
    return list(dict.fromkeys([*order.caveats, *(own or _of_rivals(order, row)), *_of_values(order, row)]))


def _of_rivals(order: Order, row: Hypothesis) -> list[Caveat]:
    """A reading that is nearly as likely may have found a reason not to act that this one has missed."""
    belief = order.belief
    if belief.assurance(row) >= min(order.settings.act_at, 0.95) * belief.probability(row):
        return []
    for rival in takewhile(lambda each: plain(each.score) > plain(row.score) - _NEARLY, belief.hypotheses):
        if rival.outcome == row.outcome and (
            found := [c for c in rival.sketch.caveats if not _is_lifted(order, c, row)]
        ):
            return found
    return []


def _is_lifted(order: Order, caveat: Caveat, row: Hypothesis) -> bool:
    """Naming the skill lifts a caveat about the verb, and singling out a thing those about its description."""
    tasks = row.sketch.tasks
    if caveat.cause == "skill":
        return any(
            Action(before) in order.settled and task.span == caveat.span for before, task in enumerate(tasks[::-1])
        )
    chosen = {each.about for each in order.evidence if isinstance(each, Pick | Description) and _takes_the_place(each)}
    said = (
        dict(tasks[index].fillers).get(name) for (index, name), slot in row.sketch.slots().items() if slot in chosen
    )
    spans = (filler.thing.span for filler in said if filler and filler.thing)
    return caveat.cause == "unused" and any(start <= caveat.span[0] and caveat.span[1] <= end for start, end in spans)


def _takes_the_place(evidence: object) -> bool:
    return (isinstance(evidence, Pick) and evidence.otherwise < 0.01) or (
        isinstance(evidence, Description) and evidence.replaces
    )


def _of_values(order: Order, row: Hypothesis) -> Iterator[Caveat]:
    """Things that are only nearly what was asked for, and things that common sense says the skill is not for."""
    scene, slots = order.grounder.scene, row.sketch.slots()
    vouched = {each.about for each in order.evidence if isinstance(each, Pick) and each.chosen and each.otherwise < 0.2}
    goal = row.choices.get(Slot("goal"))
    tasks = [row.sketch.tasks[index] for index in row.tasks]
    for (one, task), (other, next_task) in pairwise(zip(row.steps, tasks, strict=True)):
        if one == other and task is not next_task and task.frame.motion == "carry":
            yield Caveat("repeat", order.heard.text[slice(*next_task.span)], next_task.span)
    to_person = any(scene.kinds[scene.world.row[each]] == PERSON for each in entities_of(goal.value if goal else None))
    for (index, name), slot in slots.items():
        option, task = row.choices.get(slot), row.sketch.tasks[index]
        rows = [scene.world.row[entity] for entity in entities_of(option.value)] if option else []
        if option and isinstance(option.value, Spot) and slot not in vouched and _awaits_gesture(order, task, name):
            yield Caveat("unpointed", "here", task.span)
        if not option or not rows or task.implies(name):
            continue
        said = dict(task.fillers).get(name, Filler()).relations
        is_on_someone = (
            slot.function == "goal"
            and to_person
            and task.frame.motion == "carry"
            and [r.said for r in said] in _AT_A_THING
        )
        if is_on_someone or is_absurd_theme(scene, task.frame, task.frame.by_name[name], rows[0], to_person, task.verb):
            yield Caveat("absurd", "", task.span, str(scene.id_of(rows[0])))
        if slot not in vouched and option.variable and (side := _unviewed(order, option.variable.thing)):
            yield Caveat("viewless", side, option.variable.thing.span)
        if slot not in vouched and option.variable and not task.frame.is_bare:
            yield from near_misses(order, option.variable.thing, rows)
            yield from elsewhere(order, option.variable, rows[0])
        whole = dict(task.fillers).get(name, Filler()).thing
        if slot not in vouched and not option.variable and whole and len(whole.parts) == len(rows):
            for part, own in zip(whole.parts, rows, strict=True):
                yield from near_misses(order, part, [own])


def _awaits_gesture(order: Order, task: Task, role: str) -> bool:
    """ "Put it here" goes with a gesture, where "bring it here" is to the speaker."""
    thing = dict(task.fillers).get(role, Filler()).thing
    is_here = thing is not None and thing.pronoun == "here" and order.context.pointed is None
    return is_here and task.verb in classes()["placing"]


def _unviewed(order: Order, thing: Thing) -> str:
    """A "left" or "right" that is all there is to go by, where nobody's viewpoint is known or has been set up."""
    scene = order.grounder.scene
    if scene.has("viewer") or scene.grid is not None or not scene.is_placed(scene.room):
        return ""
    is_bare = bool(thing.relations) and all(r.name in ("left", "right") and not r.landmarks for r in thing.relations)
    is_label = is_bare and bool(scene.index.exact(thing.relations[0].name))
    is_set_up = is_bare and any(views_of(order.heard.orders[0]) if order.heard.orders else ())
    return thing.relations[0].name if is_bare and not is_label and not is_set_up else ""
