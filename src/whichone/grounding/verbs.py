"""From a clause's event to tasks: which skill its verb means, and which role each argument fills."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from whichone.grounding.frames import DIRECTION_WORDS, Frame, Role, Wording
from whichone.grounding.model import Weights
from whichone.grounding.naming import head_of
from whichone.grounding.scores import Score, larger, plain
from whichone.grounding.tasks import Filler, Task, restricted
from whichone.grounding.views import DIRECTIONS
from whichone.language import english
from whichone.language.forms import Event, Relation, Thing
from whichone.language.grammar import grammar
from whichone.language.senses import Senses
from whichone.language.similarity import LabelMatcher, verb_similarity

UNKNOWN_VERB = -4.5
"""A verb that fits its skill worse than this is one that the robot has no skill for."""
_MOST_ARGUMENTS = 5
_MOST_WAYS = 24
_FILLS = {
    "direct": ("theme", "goal", "place"),
    "indirect": ("goal", "theme"),
    "to": ("goal", "theme", "amount", "place"),
    "from": ("source", "theme", "place"),
    "at": ("goal", "place", "source", "theme"),
    "spot": ("goal", "place", "source", "theme"),
    "shift": ("goal", "amount"),
    "via": ("path", "goal"),
    "for": ("goal", "theme"),
    "with": ("theme", "other"),
    "about": ("theme",),
}
"""For each kind of argument, the functions that it can have without its very preposition being in a `says` line."""
_SHARED = frozenset({"goal", "amount", "path"})
"""Roles that several arguments can fill together: "on the floor between the cones"."""
_IMPLIED_SOURCE = Role("", "source", frozenset({"object", "place"}), frozenset({"from"}), optional=True)


class Way(NamedTuple):
    """A task that has been scored, and is made only if it is wanted."""

    score: Score
    features: tuple[str, ...]
    make: Callable[[], Task]


class Matcher:
    """Matches events to frames, with one set of weights and of learned words."""

    def __init__(self, weights: Weights, senses: Senses, own_verbs: frozenset[str]) -> None:
        self._own_verbs = own_verbs
        self._weights, self._senses = weights, senses
        self._fits: dict[tuple[object, ...], Score] = {}

    def ways(self, event: Event, frame: Frame, least: float) -> list[Way]:
        """The ways in which the event can be a use of the frame, if its verb fits at least `least`."""
        event, nouns = _without_fixed_nouns(event, frame)
        direction = _direction(event)
        key = event.verb, event.particles, frame, nouns, direction
        if (fit := self._fits.get(key)) is None:
            fit = self._fits[key] = self._verb_fit(event, frame, nouns, direction)
        if plain(fit) < least:
            return []
        arguments = _arguments(event, frame)
        signature = tuple([(kind, "amount" if relation.amount else relation.said) for kind, relation in arguments])
        weight = self._weights.__getitem__
        return [
            Way(sum(map(weight, features), fit), features, partial(_task, frame, event, plain(fit), arguments, roles))
            for roles, features in _assignments(frame, signature, bool(event.text))
        ]

    def knows(self, event: Event, frames: Iterable[Frame]) -> bool:
        """Whether the event's verb is one for any of the frames."""
        return any(self.ways(event, frame, UNKNOWN_VERB) for frame in frames)

    def _verb_fit(self, event: Event, frame: Frame, nouns: frozenset[str], direction: str) -> Score:
        weights = self._weights
        if not event.verb:
            return 0.0 if frame.is_bare else weights["verb.none"]
        phrasal = [f"{event.verb} {particle}" for particle in event.particles]
        known = [verb for verb in phrasal if verb in grammar().verbs or any(verb == w.verb for w in frame.wordings)]
        verb = known[0] if known else event.verb
        fit: Score = weights["verb.unknown"]
        for wording in frame.wordings or (Wording("", "", frozenset(), ""),):
            said = self._likeness(verb, wording, frame) if verb != wording.lead else 0.0
            if verb != wording.lead and wording.nouns and not wording.nouns & nouns:
                is_own = verb == wording.verb and not grammar().verbs.get(verb, {}).keys() & {
                    "go",
                    "take",
                    "carry",
                    "turn",
                }
                said = (
                    said
                    + weights[
                        "verb.own_without_noun"
                        if is_own or frame.senses.keys() - {"go", "take", "carry"}
                        else "verb.without_noun"
                    ]
                )
                named = max(verb_similarity(verb, noun) if verb != noun else 1.0 for noun in wording.nouns)
                said = larger(said, weights["verb.similar"] + weights["verb.likeness"] * math.log(named + 1e-3))
            elif wording.nouns & nouns:
                said = larger(said, weights["verb.by_noun"])
            if wording.direction and verb != wording.lead and direction != wording.direction:
                said = said + weights["verb.wrong_way" if direction else "verb.no_way"]
            fit = larger(fit, said)
        for sense in self._senses.get(verb) or self._senses.get(phrasal[0] if phrasal else "", ()):
            if sense.kind == "skill" and sense.value == frame.skill.name:
                odds = math.log(max(sense.belief, 1e-4) / max(1 - sense.belief, 1e-4))
                fit = larger(fit, min(0.0, plain(weights["verb.missing"]) + odds))
        if verb in self._own_verbs and plain(fit) <= plain(weights["verb.unknown"]):
            fit = fit + weights["verb.rivalled"]
        if not known and not {"off", "on", "away", "out"}.isdisjoint(event.particles):
            fit = fit + weights["verb.particle"]
        return fit

    def _likeness(self, verb: str, wording: Wording, frame: Frame) -> Score:
        weights = self._weights
        if verb == wording.verb:
            return 0.0
        fit: Score = weights["verb.unknown"]
        senses = grammar().verbs.get(verb, {})
        for sense in senses.keys() & frame.senses.keys():
            claim = weights["verb.claim"] * math.log(senses[sense] * frame.senses[sense])
            claim = claim + weights["verb.rivalled"] * (verb in self._own_verbs and senses[sense] < 1)
            fit = larger(fit, weights["verb.sense"] + claim + weights.get(f"verb:{verb}:{sense}", 0.0))
        if (
            wording.verb
            and not (senses and wording.verb in grammar().verbs)
            and (alike := verb_similarity(verb, wording.verb))
        ):
            fit = larger(fit, weights["verb.similar"] + weights["verb.likeness"] * math.log(alike))
        return -larger(-fit, 0.2)


def _direction(event: Event) -> str:
    said = [r.name for r in event.relations if r.name in DIRECTIONS and not r.landmarks]
    said += [DIRECTION_WORDS[word] for word in (*event.verb.split()[1:], *event.particles) if word == "back"]
    said += ["back"] * (event.verb in ("reverse", "back up", "back")) + ["front"] * (event.verb == "advance")
    return said[0] if said else ""


@lru_cache(maxsize=4096)
def _fixed_noun(word: str, frame: Frame) -> str | None:
    nouns = frozenset().union(*(wording.nouns for wording in frame.wordings))
    word = english.singular(word)
    if word in nouns or not nouns:
        return word if nouns else None
    return next((match.label for match in LabelMatcher(nouns).match(word) if match.fit > 0.5), None)


def _without_fixed_nouns(event: Event, frame: Frame) -> tuple[Event, frozenset[str]]:
    """In "take a picture of the valve" the picture is part of the verb, and what is said of it is said of the event."""
    if not any(wording.nouns for wording in frame.wordings):
        return event, frozenset()
    nouns, objects, relations = set(), [], []
    lone = [relation for relation in event.relations if len(relation.landmarks) != 1]
    marked = [(r.landmarks[0], r) for r in event.relations if len(r.landmarks) == 1]
    for thing, relation in [*((thing, None) for thing in event.objects), *marked]:
        if noun := _fixed_noun(head_of(thing), frame):
            nouns.add(noun)
            rest = tuple(word for word in thing.words if not _fixed_noun(word, frame) and word != "next")
            named = thing.contents or (
                rest
                if (rest and "noun" in english.parts_of_speech(rest[-1])) or (rest and not english.is_word(rest[-1]))
                else ()
            )
            objects += [thing._replace(words=named, contents=(), relations=())] if named else []
            objects += [r.landmarks[0] for r in thing.relations if r.name == "of"]
            relations += [r for r in thing.relations if r.name != "of" and r.landmarks]
        elif relation:
            relations.append(relation)
        else:
            objects.append(thing)
    return event._replace(objects=tuple(objects[-2:]), relations=(*relations, *lone)), frozenset(nouns)


def _arguments(event: Event, frame: Frame) -> list[tuple[str, Relation]]:
    kinds = ("indirect", "direct")[-len(event.objects) :]
    found = [(kind, Relation("at", (thing,))) for kind, thing in zip(kinds, event.objects, strict=False)]
    own = {wording.direction for wording in frame.wordings}
    for relation in event.relations:
        if relation.name in own and not relation.landmarks:
            found += [("shift", Relation("amount", amount=relation.amount))] if relation.amount else []
        else:
            found.append((_kind(relation), relation))
    if "amount" in frame.by_function and ("around" in event.particles or event.verb.endswith(" around")):
        found.append(("shift", Relation("around")))
    return found[:_MOST_ARGUMENTS] + [("excess", relation) for _, relation in found[_MOST_ARGUMENTS:]]


def _kind(relation: Relation) -> str:
    if relation.negated:
        return "excess"
    if relation.way and relation.landmarks:
        return relation.way
    if not relation.landmarks:
        return "shift" if relation.name in DIRECTIONS | {"amount"} and relation.way != "from" else "excess"
    return {"on": "at", "in": "at", "at": "at", "for": "for", "with": "with", "about": "about", "as": "about"}.get(
        relation.name, "with" if relation.said == "with" else "spot"
    )


@lru_cache(maxsize=8192)
def _assignments(
    frame: Frame, arguments: tuple[tuple[str, str], ...], has_text: bool
) -> list[tuple[tuple[Role | None, ...], tuple[str, ...]]]:
    """Each way to give the arguments, (kind, preposition), to roles or to none, with the names of its weights."""
    roles = (*frame.roles, *[_IMPLIED_SOURCE] * ("theme" in frame.by_function and "source" not in frame.by_function))
    choices = [
        [*_choices(kind, said, roles), (None, f"unused.{said if said == 'amount' else kind}")]
        for kind, said in arguments
    ]
    found = []
    for way in product(*choices):
        way_roles = tuple(role for role, _ in way)
        chosen = [role for role in way_roles if role]
        doubled = {role.function for role in chosen if chosen.count(role) > 1}
        if doubled <= _SHARED:
            lacking = [
                r for r in frame.roles if not r.optional and r not in chosen and (r.function != "text" or not has_text)
            ]
            features = [feature for _, feature in way] + [f"lacks.{role.function}" for role in lacking]
            goals = [
                kind for (kind, _), role in zip(arguments, way_roles, strict=True) if role and role.function == "goal"
            ]
            features += ["role.doubled"] * (len(goals) - 1)
            features += ["role.doubled_entity"] * (sum(kind not in ("spot", "shift") for kind in goals) - 1)
            features += ["unused.direct"] * (has_text and "text" not in frame.by_function)
            found.append((way_roles, tuple(features)))
    return sorted(found, key=lambda way: way[0].count(None))[:_MOST_WAYS]


def _choices(kind: str, said: str, roles: Sequence[Role]) -> Iterator[tuple[Role, str]]:
    for role in roles:
        if role.function == "text" or kind == "excess":
            continue
        is_object = kind == "direct" and "" in role.markers and role.function != "amount"
        if is_object or (kind not in ("direct", "indirect", "shift") and said and said in role.markers):
            yield role, "role.as_written"
        elif role.function in _FILLS[kind] and not (
            kind == "shift" and role.function == "goal" and "position" not in role.kinds
        ):
            passes_theme = kind == "direct" and role.function == "goal" and any(r.function == "theme" for r in roles)
            yield role, f"role.{kind}.{role.function}" + "_not_theme" * passes_theme


def _task(
    frame: Frame, event: Event, fit: float, arguments: Sequence[tuple[str, Relation]], roles: Sequence[Role | None]
) -> Task:
    relations = [relation for _, relation in arguments]
    fillers: dict[str, Filler] = {}
    for relation, role in zip(relations, roles, strict=True):
        if role:
            relation = Relation("at", relation.landmarks[:1]) if role.function in ("theme", "other") else relation
            fillers[role.name] = Filler((*fillers.get(role.name, Filler()).relations, relation))
    if event.text and (text_role := frame.by_function.get("text")):
        fillers[text_role.name] = Filler(text=event.text)
    if implied := fillers.pop("", None):
        name = frame.by_function["theme"].name
        fillers[name] = restricted(fillers.get(name) or Filler.of(Thing(pronoun="one")), *implied.relations)
    unused = tuple(relation for relation, role in zip(relations, roles, strict=True) if not role)
    return Task(frame, tuple(fillers.items()), event, fit, unused)
