"""Finds words that a sketch does not honour and that may change whether to act. The parser's guards find others."""

from collections.abc import Iterator, Sequence

from whichone.grounding.moves import Move, Use
from whichone.grounding.naming import Naming
from whichone.grounding.phrases import head_of, is_a
from whichone.grounding.sketches import Doubt, Sketch
from whichone.grounding.tasks import Task, verb_of
from whichone.grounding.verbs import UNKNOWN_VERB
from whichone.language import english
from whichone.language.forms import Event, Relation, Thing, things_in
from whichone.language.grammar import grammar
from whichone.language.parser import Clause
from whichone.language.sentence import closed_words

_ABSENT = -4.5
"""Words that fit nothing better than this name nothing in the world."""
_PURPOSES = frozenset({"for", "about", "as"})


def neglected(task: Task) -> Iterator[Relation]:
    """The arguments that fill no role. In "to Ann, not to Bob" the second only stresses the first."""
    return (r for r in task.unused if not (r.negated and r.way == "to" and task.filler("goal")))


def in_waiting(sketch: Sketch) -> Iterator[Doubt]:
    """A wait that no skill covers is a condition on the step after it: "wait for Ann, then lift the crate"."""
    return (Doubt("condition", event.span) for event in sketch.narrated if _waits(event))


def in_task(task: Task, naming: Naming) -> Iterator[Doubt]:
    """An unknown verb, a question, and arguments that the skill has no room for."""
    event = task.event
    if event.verb and task.verb_fit < UNKNOWN_VERB:
        yield Doubt("skill", event.span)
    if event.mood == "question" and task.verb_fit < -0.1:
        yield Doubt("question", event.span)
    for relation in neglected(task):
        is_measure = relation.amount and not task.frame.motion
        if relation.negated or is_measure or (relation.way in ("to", "via") and relation.landmarks):
            span = next((thing.span for thing in things_in(relation)), event.span)
            yield Doubt("negation" if relation.negated else "ignored", span)
    goal = task.filler("goal") if task.frame.motion == "carry" else None
    if goal and goal.thing and (said := goal.relations[0].said) in ("on", "at"):
        is_thrown = said == "at" and is_a(event.verb, "throwing")
        yield from [Doubt("other", event.span)] if is_thrown or _names_person(goal.thing, naming) else []


def in_clause(sketch: Sketch, clause: Clause, move: Move, naming: Naming) -> Iterator[Doubt]:
    """Narration that is more than that, a "not you", and skipped or abstract words in an order: "at lunch"."""
    uses = move.uses
    for use in uses:
        form = use.form
        if isinstance(form, Event) and use.how == "narrated" and sketch.tasks and _holds_back(form, clause):
            yield Doubt("negation", form.span)
        if isinstance(form, Event) and use.how == "narrated" and _handles_a_thing(form):
            yield Doubt("negation" if form.verb == "avoid" else "skill", form.span)
        if isinstance(form, Relation) and form.negated and [mark.pronoun for mark in form.landmarks] == ["you"]:
            yield Doubt("story", form.landmarks[0].span)
    if any(use.task and not use.task.frame.is_bare for use in uses):
        yield from (Doubt("other", thing.span) for use in uses for thing in _asides(use) if _is_abstract(thing, naming))
        yield from (Doubt("other", (word.start, word.end)) for word in move.reading.skipped if _has_content(word.word))


def in_fragment(move: Move, naming: Naming) -> Iterator[Doubt]:
    """Words beside an order that are no sentence and name nothing here may qualify it: "pending approval, ..."."""
    if all(isinstance(use.form, Thing | Relation) and not use.how for use in move.uses):
        things = (thing for use in move.uses for thing in _asides(use) if _has_content(head_of(thing)))
        yield from (Doubt("other", thing.span) for thing in things if _is_abstract(thing, naming, below=0.9))
        yield from (Doubt("other", (word.start, word.end)) for word in move.reading.skipped if _has_content(word.word))


def in_strays(strays: Sequence[Thing], naming: Naming) -> Iterator[Doubt]:
    """A person's bare name that fills no role is who the order is for: "Ann, lift the crate"."""
    bare = (thing for thing in strays if not (thing.determiner or thing.relations))
    return (
        Doubt("story", thing.span)
        for thing in bare
        if _names_person(thing, naming) or is_a(head_of(thing), "calling people")
    )


def _names_person(thing: Thing, naming: Naming) -> bool:
    return bool(thing.words) and naming.best(thing, None) > -2 and naming.is_person(thing)


def _has_content(word: str) -> bool:
    """Whether a skipped word is one that says something: no adverb, function word or name."""
    shares = english.parts_of_speech(word)
    return bool(shares) and shares.get("adv", 0.0) < 0.3 and word not in closed_words()


def _handles_a_thing(event: Event) -> bool:
    """ "Turn the crate over" is no narration, as "turn left", "tilt the forks" and "face the door" are."""
    things = (thing for thing in event.objects if thing.pronoun != "you" and not is_a(head_of(thing), "body"))
    is_handled = any(thing.pronoun in ("it", "them") or thing.words for thing in things)
    return is_handled and event.verb not in ("face", "circle") and event.mood != "postponed"


def _holds_back(event: Event, clause: Clause) -> bool:
    is_next_step = not {"and", "then"}.isdisjoint(clause.joined)
    return _waits(event) and not is_next_step and not event.relations


def _waits(event: Event) -> bool:
    return "wait" in grammar().verbs.get(verb_of(event), {})


def _asides(use: Use) -> Iterator[Thing]:
    """The phrases that are not themselves a role's value, less those that give a purpose."""
    if use.task:
        values = (thing for _, filler in use.task.fillers for r in filler.relations[:1] for thing in r.landmarks)
        others = (relation for _, filler in use.task.fillers for relation in filler.relations[1:])
        relations = [*use.task.unused, *others, *(relation for thing in values for relation in thing.relations)]
        yield from (thing for relation in relations if relation.name not in _PURPOSES for thing in things_in(relation))
    elif not (isinstance(use.form, Relation) and use.form.name in _PURPOSES):
        yield from things_in(use.form)


def _is_abstract(thing: Thing, naming: Naming, below: float = 0.25) -> bool:
    head, classes = english.singular(head_of(thing)), grammar().classes
    is_spatial = any(head in classes[name] for name in ("spot", "group", "middle", "edge", "end", "corner", "way"))
    if not head:
        return any(relation.name == "nth" and relation.rank > 9 for relation in thing.relations)  # "On the 14th".
    return not is_spatial and naming.best(thing, None) < _ABSENT and english.is_physical(head) < below
