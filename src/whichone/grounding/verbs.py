"""From a clause's event to tasks: which skill its verb means, and which role each argument fills."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from whichone.grounding.frames import Frame, Repertoire, Role
from whichone.grounding.learned import reworded
from whichone.grounding.model import Weights
from whichone.grounding.scores import Score, plain
from whichone.grounding.tasks import Filler, Task, restricted
from whichone.grounding.verb_fit import VerbFit, without_fixed_nouns
from whichone.grounding.views import DIRECTIONS
from whichone.language.forms import Event, Relation, Thing
from whichone.language.grammar import grammar
from whichone.language.senses import Senses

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
    "spot": ("goal", "place", "source", "theme", "path"),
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

    def __init__(self, weights: Weights, senses: Senses, repertoire: Repertoire) -> None:
        self._weights, self._senses, self._fit = weights, senses, VerbFit(weights, senses, repertoire)

    def ways(self, event: Event, frame: Frame, least: float) -> list[Way]:
        """The ways in which the event can be a use of the frame, if its verb fits at least `least`."""
        event, nouns = without_fixed_nouns(event, frame)
        fit = self._fit.of(event, frame, nouns)
        if plain(fit) < least:
            return []
        moves_it = event.objects and frame.motion == "go" and grammar().verbs.get(event.verb, {}).get("carry") == 1
        start = fit + self._weights["role.moved_as_goal"] if moves_it else fit
        arguments = _arguments(event, frame)
        signature = tuple([(kind, "amount" if relation.amount else relation.said) for kind, relation in arguments])
        weight, marked = self._weights.__getitem__, reworded(frame, self._senses.get(event.verb, ()))
        return [
            Way(sum(map(weight, features), start), features, partial(_task, frame, event, plain(fit), arguments, roles))
            for roles, features in _assignments(marked, signature, bool(event.text))
        ]

    def knows(self, event: Event, frames: Iterable[Frame]) -> bool:
        """Whether the event's verb is one for any of the frames."""
        return any(self.ways(event, frame, UNKNOWN_VERB) for frame in frames)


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
        is_object = {"direct": "", "indirect": "to"}.get(kind) in role.markers and role.function != "amount"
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
