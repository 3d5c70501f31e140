"""Goals that name a state of many things. The skills' effects say which skill is meant, whatever the verb."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from whichone.agenda.means import is_for, needs_only
from whichone.agenda.timing import Unkept
from whichone.dialog.facts import past_prepositions
from whichone.dialog.lookup import matching, thing_in
from whichone.dialog.state import Order
from whichone.grounding.actions.frames import Frame
from whichone.grounding.actions.restrictions import folded
from whichone.grounding.actions.tasks import Task, task_of
from whichone.grounding.reference.groups import MOST_MEMBERS
from whichone.grounding.reference.phrases import is_plural
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.text.claims import opposite_of
from whichone.language.wording.templates import say
from whichone.meaning.interpretation import Clause


class _Effect(NamedTuple):
    frame: Frame
    role: str
    key: str
    value: object


def for_state(order: Order, clause: Clause) -> list[Task]:
    """A step for each thing that is in the state that is denied, or not in the one that is wanted. Raises `Unkept`."""
    scene, words = order.grounder.scene, clause.phrase.words
    is_denied = any(is_a(word, "negations") or word == "nothing" for word in words)
    said = {
        form
        for word, after in zip(words, (*words[1:], ""), strict=True)
        if not (is_a(word, "prepositions") and is_a(after, "determiners"))
        for form in english.forms_of(word)
    }
    rows, effects = _concerned(order, clause, is_denied), list(_effects(order, clause))
    tasks: dict[int, Task] = {}
    for frame, role, key, value in effects:
        to = _word(key, value)
        for row in (row for row in rows if row not in tasks and is_for(scene, frame, role, row)):
            now = _word(key, scene.attribute(row, key))
            is_asked = to in said or frame.skill.name == clause.uses[0].skill
            is_ended = to not in said and not said.isdisjoint({now, *opposite_of(to)})
            if now != to and (is_ended if is_denied else is_asked and now not in said):
                tasks[row] = task_of(frame, {role: scene.id_of(row)})
    named = [each for each in effects if _word(each.key, each.value) in said] if is_denied and rows else []
    if named and not tasks:
        is_left = any(folded(scene.attribute(row, each.key)) == folded(each.value) for each in named for row in rows)
        raise Unkept(say("goal.unknown" if is_left else "goal.met"))
    return list(tasks.values()) * (len(tasks) <= MOST_MEMBERS)


def _word(key: str, value: object) -> str:
    """The word for a state: "wrapped" or "unwrapped" for an attribute that is true or false."""
    return "un" * (not value) + key if isinstance(value, bool) else str(folded(value))


def _effects(order: Order, clause: Clause) -> Iterator[_Effect]:
    """Of the skills that need only the thing, those that the reader favours first."""
    by_name = order.grounder.repertoire.by_name
    for frame in map(by_name.__getitem__, dict.fromkeys([*(use.skill for use in clause.uses if use.skill), *by_name])):
        for role, attributes in frame.skill.effect.sets.items():
            yield from (_Effect(frame, role, *each) for each in attributes.items() if needs_only(frame, {role}))


def _concerned(order: Order, clause: Clause, is_denied: bool) -> list[int]:
    """The things that the goal is about, if it is about all that fit its words. A second phrase is their place."""
    grounder, scene = order.grounder, order.grounder.scene
    arguments = next(use for use in clause.uses if use.skill).arguments
    if not arguments:
        return list(range(scene.count)) * ("nothing" in clause.phrase.words)
    thing, *places = (thing_in(grounder, order.context, [past_prepositions(each.phrase)]) for each in arguments)
    if not thing or len(places) > 1 or None in places:
        return []
    is_all = is_plural(thing) and (is_denied or thing.determiner in ("all", "the") or not thing.determiner)
    if not (is_all or (is_denied and thing.determiner != "the")) or thing.parts:
        return []
    rows = matching(grounder, order.context, thing)
    for place in filter(None, places):
        hosts = matching(grounder, order.context, place)[:MOST_MEMBERS]
        inside = np.logical_or.reduce([scene.within(host) | (scene.support == host) for host in hosts])
        rows = [row for row in rows if hosts and inside[row]]
    return sorted(row for row in rows if row < scene.count) * (thing.number in (0, 1, len(rows)))
