"""How well a verb fits a skill: as one of its own, through a shared sense, by likeness, or as it was learned."""

import math
from functools import lru_cache

from whichone.grounding.frames import DIRECTION_WORDS, MOTIONS, Frame, Repertoire, Wording, own_way
from whichone.grounding.model import Weights
from whichone.grounding.phrases import head_of
from whichone.grounding.scores import Score, larger, plain
from whichone.grounding.views import DIRECTIONS
from whichone.language import english
from whichone.language.forms import Amount, Event, Relation, Thing
from whichone.language.grammar import grammar
from whichone.language.senses import Senses
from whichone.language.similarity import LabelMatcher, verb_similarity

_NO_WORDING = Wording("", "", frozenset(), "")
_TELLING_PARTICLES = frozenset({"off", "on", "away", "out"})


class VerbFit:
    """Log fits, each worked out once."""

    def __init__(self, weights: Weights, senses: Senses, repertoire: Repertoire) -> None:
        self._weights, self._senses, self._owners = weights, senses, repertoire.owners
        self._known: dict[tuple[object, ...], Score] = {}

    def of(self, event: Event, frame: Frame, nouns: frozenset[str]) -> Score:
        """`nouns` are those of the frame's fixed nouns that were said."""
        direction = _direction(event) if frame.has_direction else ""
        key = event.verb, event.particles, frame, nouns, direction
        if (fit := self._known.get(key)) is None:
            fit = self._known[key] = self._fit(event, frame, nouns, direction)
        return fit

    def _fit(self, event: Event, frame: Frame, nouns: frozenset[str], direction: str) -> Score:
        weights = self._weights
        if not event.verb:
            is_its_way = any(direction == wording.direction != "" and not wording.nouns for wording in frame.wordings)
            return 0.0 if frame.is_bare or is_its_way else weights["verb.none"]
        phrasal = [f"{event.verb} {particle}" for particle in event.particles]
        verb = next((verb for verb in phrasal if verb in grammar().verbs or verb in self._owners), event.verb)
        fit: Score = weights["verb.unknown"] + weights["verb.rivalled"] * (verb in self._owners)
        for wording in frame.wordings or (_NO_WORDING,):
            fit = larger(fit, self._wording_fit(verb, wording, frame, nouns, direction))
        for sense in self._senses.get(verb) or self._senses.get(phrasal[0] if phrasal else "", ()):
            if sense.kind == "skill" and sense.value == frame.skill.name:
                odds = math.log(max(sense.belief, 1e-4) / max(1 - sense.belief, 1e-4))
                fit = larger(fit, min(0.0, plain(weights["verb.missing"]) + 0.7 + odds))
        return fit + weights["verb.particle"] * (
            verb == event.verb and not _TELLING_PARTICLES.isdisjoint(event.particles)
        )

    def _wording_fit(self, verb: str, wording: Wording, frame: Frame, nouns: frozenset[str], direction: str) -> Score:
        if verb == wording.lead:
            return 0.0
        weights, fit = self._weights, self._likeness(verb, wording, frame)
        if wording.nouns & nouns:
            fit = larger(fit, weights["verb.by_noun"]) if verb in grammar().classes["light"] else fit
        elif wording.nouns:
            is_light = verb in grammar().classes["light"] or any(
                grammar().verbs.get(verb, {}).get(sense) == 1 for sense in (*MOTIONS, "turn")
            )
            fit = fit + weights["verb.without_noun" if is_light or verb != wording.verb else "verb.own_without_noun"]
            alike = max(1.0 if verb == noun else verb_similarity(verb, noun) for noun in wording.nouns)
            fit = larger(fit, weights["verb.similar"] + weights["verb.likeness"] * math.log(alike + 1e-3))
        if wording.direction and direction != wording.direction:
            fit = fit + weights["verb.wrong_way" if direction else "verb.no_way"]
        return fit

    def _likeness(self, verb: str, wording: Wording, frame: Frame) -> Score:
        if verb == wording.verb:
            return 0.0
        weights, senses = self._weights, grammar().verbs.get(verb, {})
        fit: Score = weights["verb.unknown"] + weights["verb.rivalled"]
        for sense in senses.keys() & frame.senses.keys():
            claims = senses[sense] * frame.senses[sense]
            claim = weights["verb.claim"] * math.log(claims) + weights["verb.both_loose"] * (
                claims < min(senses[sense], frame.senses[sense])
            )
            fit = larger(
                fit,
                weights["verb.sense"]
                + claim
                + weights.get(f"verb:{verb}:{sense}", 0.0)
                + self._rivalry(verb, frame, senses[sense] < 1),
            )
        both_known = senses and wording.verb in grammar().verbs
        if wording.verb and not both_known and (alike := verb_similarity(verb, wording.verb)):
            similar = weights["verb.similar"] + weights["verb.likeness"] * math.log(alike)
            fit = larger(fit, similar + self._rivalry(verb, frame, is_loose=True))
        return -larger(-fit, 0.2)

    def _rivalry(self, verb: str, frame: Frame, is_loose: bool) -> Score:
        """What it costs that the verb is another skill's own: nothing if that one does another job with it."""
        overlaps = [_overlap(frame, owner) for owner in self._owners.get(verb, ()) if owner is not frame]
        if "all" in overlaps:
            return self._weights["verb.taken"]
        return self._weights["verb.rivalled"] * ("some" in overlaps or (is_loose and bool(overlaps)))


def _overlap(frame: Frame, owner: Frame) -> str:
    """For how much of what the frame does the owner has the same roles and kinds: "all", "some" or ""."""
    pairs = [(frame.by_function.get(function), owner.by_function.get(function)) for function in ("theme", "goal")]
    if any(bool(ours and not ours.optional) != bool(theirs and not theirs.optional) for ours, theirs in pairs):
        return ""
    kinds = [(ours.kinds, theirs.kinds) for ours, theirs in pairs if ours and theirs]
    return "all" if all(ours <= theirs for ours, theirs in kinds) else "some" if all(a & b for a, b in kinds) else ""


def _direction(event: Event) -> str:
    said = [relation.name for relation in event.relations if relation.name in DIRECTIONS and not relation.landmarks]
    verb = " ".join((event.verb, *event.particles))
    said += [own_way(verb)] if own_way(verb) else [DIRECTION_WORDS[w] for w in verb.split()[1:] if w in DIRECTION_WORDS]
    return said[0] if said else own_way(event.verb)


def without_fixed_nouns(event: Event, frame: Frame) -> tuple[Event, frozenset[str]]:
    """In "take a picture of the valve" the picture is part of the verb, and what is said of it is said of the event."""
    if not frame.nouns:
        return event, frozenset()
    nouns = {english.singular(word) for word in event.particles} & frame.nouns
    objects: list[Thing] = []
    relations: list[Relation] = []
    arguments: tuple[Thing | Relation, ...] = (*event.objects, *event.relations)
    for argument in arguments:
        thing = argument if isinstance(argument, Thing) else argument.landmarks[0] if argument.landmarks else Thing()
        if noun := _fixed_noun(head_of(thing), frame.nouns):
            nouns.add(noun)
            objects += _subjects(thing, frame.nouns)
            relations += [_as_amount(relation) for relation in thing.relations if relation.name != "of"]
            relations += [Relation("amount", amount=Amount(float(word))) for word in thing.words if word.isdecimal()]
        elif isinstance(argument, Thing):
            objects.append(argument)
        else:
            relations.append(argument)
    return event._replace(objects=tuple(objects[-2:]), relations=tuple(relations)), frozenset(nouns)


def _as_amount(relation: Relation) -> Relation:
    """ "The third floor" is floor 3."""
    return (
        Relation("amount", amount=Amount(relation.rank)) if relation.name == "nth" and relation.rank > 0 else relation
    )


def _subjects(thing: Thing, nouns: frozenset[str]) -> list[Thing]:
    """What a fixed noun is about: the valve in "a photo of the valve", "the valve's photo" and "a valve photo"."""
    rest = tuple(word for word in thing.words if not _fixed_noun(word, nouns) and not word.isdecimal())
    shares = english.parts_of_speech(rest[-1]) if rest else {"adj": 1.0}
    named = thing.contents or (rest if shares.get("noun", not shares) > 0.5 else ())
    subjects = [r.landmarks[0] for r in thing.relations if r.name == "of" and r.landmarks[0].pronoun != "you"]
    return [thing._replace(words=named, contents=(), relations=())] if named else subjects


@lru_cache(maxsize=4096)
def _fixed_noun(word: str, nouns: frozenset[str]) -> str | None:
    word = english.singular(word)
    if word in nouns or not word:
        return word or None
    return next((match.label for match in LabelMatcher(nouns).match(word) if match.fit > 0.5), None)
