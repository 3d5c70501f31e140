"""What answers add to the graph. Each is one more factor, and none is a hard 0 or 1, because people err."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from whichone.grounding.actions.frames import Role
from whichone.grounding.actions.plans import Slot, Step, Value, same
from whichone.grounding.actions.tasks import Filler
from whichone.grounding.reference.index import is_designator
from whichone.grounding.reference.phrases import like
from whichone.language.lexicon.colours import colour_name
from whichone.meaning.forms import Relation, Thing


@dataclass(frozen=True)
class Pick:
    """An answer that is likelier for some values than for the rest: a yes, a no, a choice or a gesture."""

    about: Slot | int
    """A slot of the plan, or the `at` of a noun phrase."""
    likelihoods: tuple[tuple[Value, float], ...]
    otherwise: float
    """The likelihood for every other value, and for a value that is not in the world."""
    absent: float = 0.3
    """The likelihood for a plan that has no such slot."""
    relief: float = 1.0
    """What it multiplies the odds of the whole command's being misunderstood by."""
    is_exact: bool = False
    """Whether a spot is for that very point, as after a click on the floor, and not for those near it."""

    @property
    def chosen(self) -> list[Value]:
        """The values that it speaks for."""
        return [value for value, chance in self.likelihoods if chance > self.otherwise]

    def is_for(self, picked: Value, value: Value) -> bool:
        """Whether one of its values stands for another."""
        return picked == value if self.is_exact else same(picked, value)

    def of(self, value: Value) -> float:
        """The likelihood of the answer if this value is meant."""
        return max(
            (chance for picked, chance in self.likelihoods if self.is_for(picked, value)), default=self.otherwise
        )


@dataclass(frozen=True)
class Description:
    """More words about a slot or a noun phrase, whose variable is merged with theirs."""

    about: Slot | int
    thing: Thing | None
    relations: tuple[Relation, ...] = ()
    """What a bare "to dock 4" or "next to the drum" says."""
    replaces: bool = False
    """Whether it takes back the earlier words: "no, the yellow one"."""
    absent: float = 0.3
    relief: float = 1.0
    text: str = ""
    """For a text or a choice."""


@dataclass(frozen=True)
class ActionPick:
    """An answer about the skill of the plan's last step, or of the one so many steps before it."""

    likelihoods: Mapping[str, float]
    otherwise: float
    before: int = 0
    relief: float = 1.0


@dataclass(frozen=True)
class PlanPick:
    """An answer about a whole plan."""

    steps: tuple[Step, ...]
    likelihood: float
    otherwise: float
    relief: float = 1.0


Evidence = Pick | Description | ActionPick | PlanPick


def detached(thing: Thing) -> Thing:
    """A phrase of another utterance, less the offsets that mean nothing in this one."""
    relations = tuple(detached_relation(relation) for relation in thing.relations)
    return thing._replace(at=-1, span=(0, 0), relations=relations, parts=tuple(map(detached, thing.parts)))


def detached_relation(relation: Relation) -> Relation:
    """As `detached`, for a relation's landmarks."""
    return relation._replace(landmarks=tuple(map(detached, relation.landmarks)))


def is_elliptical(thing: Thing) -> bool:
    """Whether a phrase leaves its noun to be understood: "the left one", "yellow", "4"."""
    return thing.pronoun in ("one", "ones") or all(colour_name(word) or is_designator(word) for word in thing.words)


def described(thing: Thing, description: Description) -> Thing:
    """The noun phrase with the answer merged into it."""
    answer = description.thing or Thing(pronoun="one")
    answer = detached(answer._replace(relations=answer.relations + description.relations))
    if answer.parts or description.replaces:
        is_like = is_elliptical(answer) and not answer.parts and answer.pronoun not in ("me", "here")
        kind = (like(thing),) if is_like and not is_elliptical(thing) else ()
        return answer._replace(at=thing.at, span=thing.span, relations=answer.relations + kind)
    merged = thing._replace(relations=(*thing.relations, Relation("is", (answer,), said="answer")))
    if answer.determiner in ("all", "any"):
        return merged._replace(determiner=answer.determiner, number=answer.number)
    return merged._replace(determiner="the") if thing.determiner in ("a", "any") else merged


def revised(filler: Filler | None, answer: Description, role: Role) -> Filler:
    """A role's words with the answer merged into them, or in their place."""
    relations = tuple(map(detached_relation, answer.relations))
    if role.function in ("text", "choice"):
        return Filler(text=answer.text)
    if role.function == "amount":
        return _measured(filler, answer)
    old = filler.thing if filler and not filler.implied else None
    is_placement = role.function not in ("theme", "other") and relations and not answer.thing
    if is_placement and (old is None or answer.replaces):
        return Filler(relations)
    is_pronoun = old and old.pronoun in ("it", "them", "me", "person") and not old.relations
    if not filler or old is None or answer.replaces or (is_pronoun and answer.thing and answer.thing.words):
        return Filler.of(described(old or Thing(), replace(answer, replaces=True)))
    return filler.with_thing(described(old, answer))._replace(same_as=None, value=None)


def _measured(filler: Filler | None, answer: Description) -> Filler:
    """After "turn right 90 degrees", "no, 45 degrees" is still to the right, and "no, left" is still 90."""
    new = answer.relations
    old = filler.relations if filler else ()
    ways = (Relation(r.name) for r in old if not r.landmarks and r.name != "amount")
    amounts = (r for r in old if r.amount)
    has_way = any(not r.landmarks and r.name != "amount" for r in new)
    has_amount = any(r.amount or r.landmarks for r in new)
    return Filler((*new, *(() if has_way else ways), *(() if has_amount else amounts)))
