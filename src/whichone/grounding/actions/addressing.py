"""Whom words are for: this robot, one of a fleet, or someone else."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import numpy as np

from whichone.grounding.inference.scores import plain
from whichone.grounding.reference.mentions import Mentions
from whichone.grounding.reference.phrases import head_of, is_plural
from whichone.grounding.reference.referents import Referents
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.meaning.forms import Thing
from whichone.meaning.interpretation import Caveat, Interpretation, Phrase
from whichone.world import PERSON, ROBOT

SELF = "robot"
"""The value of the sense that makes a word the robot's own name."""
_WELL = -2.5
_NO_NICKNAME = 12
"""An adjective that is rarer than this, such as "rusty", may be what someone is called."""


class Addressee(NamedTuple):
    who: Literal["self", "fleet", "speaker", "other", "unknown"]
    thing: Thing | None = None
    """For the fleet, the description of one or more of its robots."""


def addressee(phrase: Phrase, referents: Referents) -> Addressee:
    """A name that nobody has is someone else's if the robot has one of its own."""
    scene, naming = referents.scene, referents.naming
    words = [word for word in phrase.words if word[-1].isalnum() and not is_a(word, "articles")]
    if all(is_a(word, "endearments") or (is_a(word, "any robot") and word == words[-1] == words[0]) for word in words):
        return Addressee("self")
    if all(word.isdigit() or word == "one" for word in words) and not scene.has_fleet:
        return Addressee("self")
    if any(sense.value == SELF and sense.belief > 0.5 for sense in naming.senses.get(" ".join(words), ())):
        return Addressee("self")
    fleet = scene.kinds == ROBOT
    ways = Mentions(referents).described((phrase,), False)[:4]
    ways = [each for each in ways if any(relation.is_exception for relation in each.thing.relations)] or ways
    if fleet.any() and len(ways) > 1:
        ways.sort(key=lambda each: -plain(each.score + referents.ground(each.thing).misfit()))
    things = [each.thing for each in ways]
    called = (each.landmarks[0] for thing in things[:1] for each in thing.relations if each.way == "to")
    things = [*called, *things]  # "Ann to Pip".
    for thing in things[:3]:
        named = plain(referents.named(thing))
        if thing.determiner == "any" and not (thing.relations or thing.parts) and len(thing.words) < 2:
            return Addressee("self")
        if fleet.any() and is_a(head_of(thing), "any person") and any(r.is_exception for r in thing.relations):
            return Addressee("fleet", thing._replace(words=("robot",)))  # "Anyone but Pip".
        is_other = any(relation.name == "other" for relation in thing.relations)
        if named[fleet].max(initial=-99.0) > _WELL or (fleet.any() and not thing.words and not thing.parts):
            return Addressee("fleet", thing)
        if named[scene.robot] > _WELL and thing.words:
            return Addressee("other" if is_other else "self")
        if named[scene.speaker] > _WELL and thing.words and named.argmax() == scene.speaker:
            return Addressee("speaker")
    if not things or not things[0].words:
        marked = {r.name for thing in things[:1] for r in thing.relations if r.landmarks and r.landmarks[0].words}
        return Addressee("other" if "of" in marked else "unknown" if marked else "self")
    head = head_of(things[0])
    parts = english.parts_of_speech(head)
    is_quality = parts.get("adj", 0.0) + parts.get("adv", 0.0) > 0.7 and english.frequency(head) > _NO_NICKNAME
    if is_quality and len(words) == 1 and naming.best(things[0], None) < _WELL:
        return Addressee("self")
    if fleet.any() and is_a(head, "any robot"):
        return Addressee("fleet", things[0])
    is_person = np.any(plain(naming.score(things[0]))[scene.kinds == PERSON] > _WELL) or is_plural(things[0])
    names = scene.world.entities[scene.robot].names if scene.robot < scene.count else ()
    if len(head) > 2 and not is_person and any(name.lower().startswith(head) for name in names):
        return Addressee("self")
    has_name = (fleet.any() or bool(names)) and (phrase.span[0] == 0 or phrase.text[0].isupper())
    is_title = english.is_word(head) and english.is_person(head) > 0.5 and things[0].determiner
    return Addressee(
        "other" if (is_person or has_name or is_title) and len(words) <= len(things[0].words) else "unknown"
    )


def unclear_calls(calls: Sequence[tuple[Phrase, Addressee]], order: Interpretation) -> Iterator[Caveat]:
    """For two robots that are called in one clause; or, where none is, for each stranger who is."""
    robots = [phrase for phrase, who in calls if who.thing]
    for start, end in (clause.phrase.span for clause in order.clauses):
        inside = [phrase for phrase in robots if start <= phrase.span[0] < end]
        if len({phrase.text.lower() for phrase in inside}) > 1:
            yield Caveat("unused", inside[0].text, inside[0].span)
    for phrase, (who, _) in () if robots else calls:
        if who in ("other", "unknown") or (who == "speaker" and len(calls) == 1):
            yield Caveat("addressee", phrase.text, phrase.span, who)
