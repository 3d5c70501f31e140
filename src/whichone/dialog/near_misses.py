"""The ways in which a thing can be only nearly what the words asked for."""

import re
from collections.abc import Iterator, Sequence
from itertools import filterfalse

import numpy as np

from whichone.dialog.lookup import matching
from whichone.dialog.state import Order
from whichone.grounding.inference.graph import Variable
from whichone.grounding.inference.scores import plain
from whichone.grounding.reference.index import label_words
from whichone.grounding.reference.phrases import REGIONS, head_of, is_plural
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a, paired_with
from whichone.meaning.forms import Relation, Thing, things_in
from whichone.meaning.interpretation import Caveat
from whichone.world import PERSON, PLACE

_ABSENT = -4.5
"""Words that fit nothing better than this name nothing in the world."""
_NAMED, _UNTRUE = -0.5, -2.7
_ABSTRACT = 0.1
"""With a lower chance of naming anything physical, a landmark is a restriction that was misread: "under an hour"."""
_BINDING = ("in", "on", "at", "of", "for", "is")
"""The relations that say more than which of some rivals is meant. For a plural, all do."""
_STOREYS = (["upstairs"], ["downstairs"])
_NO_THINGS = ("spot", "group", "ground", "whole scene", "face", "stack", *REGIONS)


def near_misses(order: Order, thing: Thing, rows: Sequence[int]) -> Iterator[Caveat]:
    """What the words say, and the world does not, of the entities that were chosen for them."""
    yield from _differences(order, thing, rows[0])
    yield from _cut_names(order, thing, rows[0]) if len(rows) == 1 else _idle_exceptions(order, thing, rows)
    has_gap = thing.determiner != "any" and any(order.grounder.naming.best(p, None) < _ABSENT for p in thing.parts)
    is_astray = (
        not (thing.words or thing.determiner) and [r.name for r in thing.relations if r.name != "like"] in _STOREYS
    )
    if _is_alternating(thing) or has_gap or (is_astray and order.grounder.scene.kinds[rows[0]] != PLACE):
        yield Caveat("unsure", order.heard.text[slice(*thing.span)], thing.span)


def elsewhere(order: Order, variable: Variable, row: int) -> Iterator[Caveat]:
    """For a thing that is plainly not on or in what is named, though that is here."""
    thing, scene = variable.thing, order.grounder.scene
    fits = (each.scores for each in variable.factors if each.name.startswith(("on ", "in ")))
    is_untrue = any((np.broadcast_to(each, variable.rows.shape)[variable.rows == row] < _UNTRUE).any() for each in fits)
    if is_untrue and not order.inquiry.exchanges and all(plain(x.landmark.misfit()) > _NAMED for x in variable.links):
        yield Caveat("differs", " ".join(thing.words), thing.span, str(scene.id_of(row)))


def _is_alternating(thing: Thing) -> bool:
    """Whether it is like "every other bench" or "every third tray", which count along a row."""
    is_each = thing.determiner == "all" and bool(thing.words) and english.singular(head_of(thing)) == head_of(thing)
    return is_each and any(r.name == "other" or (r.name == "nth" and r.rank > 1) for r in thing.relations)


def _idle_exceptions(order: Order, thing: Thing, rows: Sequence[int]) -> Iterator[Caveat]:
    """An exception that leaves nothing out has been misunderstood, or misspoken."""
    marks = [r.landmarks[0] for each in things_in(thing) for r in each.relations if _excepts(r)]
    if marks and {*matching(order.grounder, order.context, _without_exceptions(thing))} <= {*rows}:
        yield Caveat("unsure", order.heard.text[slice(*marks[0].span)], marks[0].span)


def _excepts(relation: Relation) -> bool:
    return relation.is_exception and bool(relation.landmarks)


def _without_exceptions(thing: Thing) -> Thing:
    kept = (r._replace(landmarks=tuple(map(_without_exceptions, r.landmarks))) for r in thing.relations)
    return thing._replace(relations=tuple(filterfalse(_excepts, kept)))


def _cut_names(order: Order, thing: Thing, row: int) -> Iterator[Caveat]:
    """A reading may fit only by leaving out part of a name: the "A" of "614A", a first name, or "free"."""
    text, (start, end), scene = order.heard.text, thing.span, order.grounder.scene
    if not (thing.words and end) or order.is_reworded or not order.heard.is_as_said or order.inquiry.exchanges:
        return
    own = {word for label in scene.world.labels.of_row(row) for word in label_words(label.text)}
    before, after = re.search(r"(\w+) $", text[:start]), re.match(r"( ?)(\w+)", text[end:])
    is_letter = bool(after and len(after[2]) == 1 and not (after[1] and re.match(r" \w|\)", text[end + after.end() :])))
    has_suffix = is_letter and thing.words[-1].isdigit()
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
    is_harmless = word in order.grounder.repertoire.verbs or any(
        is_a(word, kind) for kind in ("titles", "endearments", "edges", "urgent values")
    )
    is_like_one = written.istitle() or not english.is_word(word) or english.is_person(word) > 0.8
    return word.isalpha() and len(word) > 3 and is_like_one and not (is_known or is_harmless)


def _differences(order: Order, thing: Thing, row: int) -> Iterator[Caveat]:
    naming = order.grounder.naming
    answers = [r.landmarks[0] for r in thing.relations if r.said == "answer" and r.landmarks[0].words]
    thing = answers[-1]._replace(span=(0, 0)) if answers else thing  # An answer's span is not in the order's text.
    if thing.words and naming.unvouched(thing, row):
        yield Caveat("differs", " ".join(thing.words), thing.span, str(order.grounder.scene.id_of(row)))
    also = (r.landmarks[0] for r in thing.relations if r.name == "is" and not r.negated and r.said != "answer")
    for relation in (*thing.relations, *(relation for each in also for relation in each.relations)):
        mark = relation.landmarks[0] if relation.landmarks else Thing()
        is_result = not order.grounder.repertoire.verbs.isdisjoint(english.forms_of(head_of(mark)))  # "Into slices".
        is_no_landmark = bool(mark.words) and english.is_physical(head_of(mark)) < _ABSTRACT and not is_result
        is_binding = relation.name in _BINDING or is_plural(thing) or is_no_landmark
        is_binding &= relation.said not in ("implied", "answer") and not (is_result and relation.way == "to")
        is_thing = mark.words and not any(is_a(head_of(mark), kind) for kind in _NO_THINGS)
        if (
            is_binding
            and is_thing
            and naming.best(mark, None) < _ABSENT
            and naming.fits(head_of(mark), False).max() < -2
        ):
            yield Caveat("unsure", " ".join(mark.words), mark.span)
        elif (
            is_binding
            and len(mark.words) == 1
            and not (mark.relations or relation.negated)
            and _is_half_a_name(order, mark, row)
        ):
            yield Caveat("unsure", mark.words[0], mark.span)
        elif not relation.landmarks and not relation.negated and _is_other_side(order, relation.name, row):
            yield Caveat("differs", " ".join(thing.words), thing.span, str(order.grounder.scene.id_of(row)))
        elif relation.amount and relation.name == "amount":
            yield Caveat("unsure", f"{relation.amount.value:g}")


def _is_other_side(order: Order, side: str, row: int) -> bool:
    """Whether the thing is called the opposite, as the "front shutter" is of "the rear shutter"."""
    others = paired_with(side, "opposite sides")
    labels = order.grounder.scene.world.labels.of_row(row) if others else ()
    own = {word for label in labels for word in label_words(label.text)}
    return side not in own and not others.isdisjoint(own)


def _is_half_a_name(order: Order, mark: Thing, row: int) -> bool:
    """Whether it is a bare "room" where rooms have numbers, or a bare number that is not the thing's or its place's."""
    scene, word = order.grounder.scene, mark.words[0]
    if word.isdigit():
        return bool(order.grounder.naming.fits(word, False)[[row, *scene.holders(row)]].max() < _ABSENT)
    return word in scene.index.keys and not mark.determiner and len(scene.index.tagged(word)) != 1
