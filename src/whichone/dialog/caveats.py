"""What stands between a plan and acting on it unasked."""

import re
from collections.abc import Iterator
from itertools import takewhile

from whichone.dialog.questions.subjects import Action
from whichone.dialog.state import Order
from whichone.grounding.actions.plans import Slot, Spot, entities_of
from whichone.grounding.actions.restrictions import is_absurd_theme
from whichone.grounding.actions.tasks import Filler, Task
from whichone.grounding.inference.belief import Hypothesis
from whichone.grounding.inference.evidence import Description, Pick
from whichone.grounding.inference.scores import plain
from whichone.grounding.reference.index import label_words
from whichone.grounding.reference.mentions import views_of
from whichone.grounding.reference.phrases import REGIONS, head_of
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.meaning.forms import Thing
from whichone.meaning.interpretation import Caveat
from whichone.world import PERSON

_NEARLY = 3.0
"""In log score. A reading within this of the best has a share that matters."""
_ABSENT = -4.5
"""Words that fit nothing better than this name nothing in the world."""
_NO_THINGS = ("spot", "group", "ground", "whole scene", "face", "stack", *REGIONS)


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
            slot.function == "goal" and to_person and task.frame.motion == "carry" and [r.name for r in said] == ["on"]
        )
        if is_on_someone or is_absurd_theme(scene, task.frame, task.frame.by_name[name], rows[0], to_person):
            yield Caveat("absurd", "", task.span, str(scene.id_of(rows[0])))
        if slot not in vouched and option.variable and (side := _unviewed(order, option.variable.thing)):
            yield Caveat("viewless", side, option.variable.thing.span)
        if slot not in vouched and option.variable and not task.frame.is_bare:
            yield from _differences(order, option.variable.thing, rows[0])
            yield from _cut_names(order, option.variable.thing, rows[0]) if len(rows) == 1 else ()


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


def _cut_names(order: Order, thing: Thing, row: int) -> Iterator[Caveat]:
    """A reading may fit only by leaving out part of a name: the "A" of "614A", a first name, or "free"."""
    text, (start, end), scene = order.heard.text, thing.span, order.grounder.scene
    if not (thing.words and end) or order.is_reworded or not order.heard.is_as_said or order.inquiry.exchanges:
        return
    own = {word for label in scene.world.labels.of_row(row) for word in label_words(label.text)}
    before, after = re.search(r"(\w+) $", text[:start]), re.match(r"( ?)(\w+)", text[end:])
    has_suffix = bool(after and not after[1] and text[end - 1].isdigit() and len(after[2]) == 1)
    lacked = re.search(r"\b(\w+)[- ]free \w", text[start:end], re.IGNORECASE)
    is_without = bool(lacked and lacked[1].lower() in thing.words and "free" not in own)
    is_named = scene.kinds[row] == PERSON and not own.isdisjoint(thing.words) and not thing.determiner
    beside = [before[1]] * bool(before and before.start()) if before else []
    beside = (beside + ([after[2]] if after and after[1] else [])) * bool(is_named)
    if has_suffix or is_without or any(_is_a_name(order, word) for word in beside):
        first, last = (before.start() if before and _is_a_name(order, before[1]) else start), end
        last += after.end() if after and (has_suffix or _is_a_name(order, after[2])) else 0
        yield Caveat("differs", text[first:last], (first, last), str(scene.id_of(row)))


def _is_a_name(order: Order, written: str) -> bool:
    """Whether a word looks like a name, and is none that the site has."""
    word = written.lower()
    is_known = order.grounder.scene.listings(word) or word in order.grounder.senses or english.is_function_word(word)
    is_harmless = any(is_a(word, kind) for kind in ("titles", "endearments", "edges", "urgent values"))
    is_like_one = written.istitle() or not english.is_word(word) or english.is_person(word) > 0.8
    return word.isalpha() and len(word) > 3 and is_like_one and not (is_known or is_harmless)


def _differences(order: Order, thing: Thing, row: int) -> Iterator[Caveat]:
    naming = order.grounder.naming
    answers = [r.landmarks[0] for r in thing.relations if r.said == "answer" and r.landmarks[0].words]
    thing = answers[-1] if answers else thing
    if thing.words and naming.unvouched(thing, row):
        yield Caveat("differs", " ".join(thing.words), thing.span, str(order.grounder.scene.id_of(row)))
    for relation in thing.relations:
        mark = relation.landmarks[0] if relation.landmarks else Thing()
        is_binding = relation.name in ("in", "on", "at", "of", "for", "is") and relation.said not in (
            "implied",
            "answer",
        )
        is_thing = mark.words and not any(is_a(head_of(mark), kind) for kind in _NO_THINGS)
        if (
            is_binding
            and is_thing
            and naming.best(mark, None) < _ABSENT
            and naming.fits(head_of(mark), False).max() < -2
        ):
            yield Caveat("unsure", " ".join(mark.words), mark.span)
        elif is_binding and len(mark.words) == 1 and not mark.relations and _is_half_a_name(order, mark, row):
            yield Caveat("unsure", mark.words[0], mark.span)
        elif not relation.landmarks and not relation.negated and _is_other_side(order, relation.name, row):
            yield Caveat("differs", " ".join(thing.words), thing.span, str(order.grounder.scene.id_of(row)))
        elif relation.amount and relation.name == "amount":
            yield Caveat("unsure", f"{relation.amount.value:g}")


def _is_other_side(order: Order, side: str, row: int) -> bool:
    """Whether the thing is called the opposite, as the "front shutter" is of "the rear shutter"."""
    pairs = (each.split("/") for each in classes()["opposite sides"])
    others = {pair[pair[0] == side] for pair in pairs if side in pair}
    labels = order.grounder.scene.world.labels.of_row(row) if others else ()
    own = {word for label in labels for word in label_words(label.text)}
    return side not in own and not others.isdisjoint(own)


def _is_half_a_name(order: Order, mark: Thing, row: int) -> bool:
    """Whether it is a bare "room" where rooms have numbers, or a bare number that is not the thing's or its place's."""
    scene, word = order.grounder.scene, mark.words[0]
    if word.isdigit():
        return bool(order.grounder.naming.fits(word, False)[[row, *scene.holders(row)]].max() < _ABSENT)
    return word in scene.index.keys and not mark.determiner and len(scene.index.tagged(word)) != 1
