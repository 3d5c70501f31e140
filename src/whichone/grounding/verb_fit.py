"""How well a verb fits a skill: as one of its own, through a shared sense, by likeness, or as it was learned."""

import math
from functools import lru_cache

from whichone.grounding.frames import MOTIONS, Frame, Repertoire, Wording
from whichone.grounding.model import Weights
from whichone.grounding.phrases import head_of
from whichone.grounding.scores import Score, larger, plain
from whichone.grounding.views import DIRECTIONS
from whichone.language import english
from whichone.language.forms import Event, Relation, Thing
from whichone.language.grammar import grammar
from whichone.language.senses import Senses
from whichone.language.similarity import LabelMatcher, verb_similarity

_NO_WORDING = Wording("", "", frozenset(), "")
_TELLING_PARTICLES = frozenset({"off", "on", "away", "out"})
_OWN_WAYS = {"reverse": "back", "back up": "back", "back": "back", "advance": "front", "retreat": "back"}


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
            return 0.0 if frame.is_bare else weights["verb.none"]
        phrasal = [f"{event.verb} {particle}" for particle in event.particles]
        verb = next((verb for verb in phrasal if verb in grammar().verbs or verb in self._owners), event.verb)
        fit: Score = weights["verb.unknown"] + weights["verb.rivalled"] * (verb in self._owners)
        for wording in frame.wordings or (_NO_WORDING,):
            fit = larger(fit, self._wording_fit(verb, wording, frame, nouns, direction))
        for sense in self._senses.get(verb) or self._senses.get(phrasal[0] if phrasal else "", ()):
            if sense.kind == "skill" and sense.value == frame.skill.name:
                odds = math.log(max(sense.belief, 1e-4) / max(1 - sense.belief, 1e-4))
                fit = larger(fit, min(0.0, plain(weights["verb.missing"]) + odds))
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
            is_light = not grammar().verbs.get(wording.verb, {}).keys().isdisjoint(MOTIONS | {"turn"})
            fit = (
                fit
                + weights[
                    "verb.without_noun" if is_light or wording.verb in ("make", "do") else "verb.own_without_noun"
                ]
            )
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
                + self._rivalry(verb, sense, frame),
            )
        both_known = senses and wording.verb in grammar().verbs
        if wording.verb and not both_known and (alike := verb_similarity(verb, wording.verb)):
            similar = weights["verb.similar"] + weights["verb.likeness"] * math.log(alike)
            fit = larger(fit, similar + self._rivalry(verb, "", frame))
        return -larger(-fit, 0.2)

    def _rivalry(self, verb: str, sense: str, frame: Frame) -> Score:
        """What it costs that the verb is another skill's own: little if that one could not do the same job."""
        owners = [owner for owner in self._owners.get(verb, ()) if owner is not frame]
        if not owners or frame.helper:
            return 0.0
        if sense not in MOTIONS:
            return self._weights["verb.taken"]
        ours = _reach(frame)
        theirs = [_reach(owner) for owner in owners if owner.motion == sense]
        if any(ours <= kinds for kinds in theirs):
            return self._weights["verb.taken"]
        is_loose = grammar().verbs[verb][sense] < 1
        return self._weights["verb.rivalled"] * (is_loose or any(ours & kinds for kinds in theirs))


def _reach(frame: Frame) -> frozenset[str]:
    """The kinds of thing that the frame's last main role takes."""
    role = frame.by_function.get("goal") or frame.by_function.get("theme")
    return role.kinds if role else frozenset({""})


def _direction(event: Event) -> str:
    said = [relation.name for relation in event.relations if relation.name in DIRECTIONS and not relation.landmarks]
    said += [word for word in (*event.verb.split()[1:], *event.particles) if word == "back"]
    return said[0] if said else _OWN_WAYS.get(event.verb, "")


def without_fixed_nouns(event: Event, frame: Frame) -> tuple[Event, frozenset[str]]:
    """In "take a picture of the valve" the picture is part of the verb, and what is said of it is said of the event."""
    if not frame.nouns:
        return event, frozenset()
    nouns: set[str] = set()
    objects: list[Thing] = []
    relations: list[Relation] = []
    for argument in (*event.objects, *event.relations):
        thing = argument if isinstance(argument, Thing) else argument.landmarks[0] if argument.landmarks else Thing()
        if noun := _fixed_noun(head_of(thing), frame.nouns):
            nouns.add(noun)
            objects += _subjects(thing, frame.nouns)
            relations += [relation for relation in thing.relations if relation.name != "of"]
        elif isinstance(argument, Thing):
            objects.append(argument)
        else:
            relations.append(argument)
    return event._replace(objects=tuple(objects[-2:]), relations=tuple(relations)), frozenset(nouns)


def _subjects(thing: Thing, nouns: frozenset[str]) -> list[Thing]:
    """What a fixed noun is about: the valve in "a photo of the valve", "the valve's photo" and "a valve photo"."""
    rest = tuple(word for word in thing.words if not _fixed_noun(word, nouns))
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
