"""Questions about a noun phrase's form, and rewritings of it that need no grounding."""

from collections.abc import Sequence

from whichone.grounding.reference.index import LabelIndex, is_designator, label_words
from whichone.grounding.space.ranks import RANKING, ROW
from whichone.language.ccg.meanings import containing, rel
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.meaning.forms import Relation, Thing

REGIONS = ("middle", "corner", "edge", "end")
_EXTREMES = dict.fromkeys(("most", "high", "big", "long"), "most") | dict.fromkeys(
    ("least", "low", "small", "short"), "least"
)


def head_of(thing: Thing) -> str:
    """The noun that says what kind of thing it is: "dock" in "the north dock 4", "bin" in "the dock 4 bin"."""
    for word in reversed(thing.words):
        if not is_designator(word):
            return word
    return "".join(thing.words[-1:])


def is_plural(thing: Thing) -> bool:
    """Whether the words are for more than one thing."""
    if thing.number > 1 or thing.determiner == "all" or thing.pronoun in ("them", "ones"):
        return True
    return thing.determiner != "any" if thing.parts else english.singular(head_of(thing)) != head_of(thing)


def like(thing: Thing) -> Relation:
    """Being of the same kind as the thing: what "one" means in "the other one"."""
    return Relation("like", (Thing((english.singular(head_of(thing)),), thing.contents),))


def is_free_choice(thing: Thing) -> bool:
    """Any "a mug" will do, but a bare "something" has yet to be named."""
    is_general = english.singular(head_of(thing)) in classes()["blank"]
    is_blank = is_general and len(thing.words) == 1 and not (thing.relations or thing.contents)
    is_one_of = thing.pronoun == "one" and not thing.determiner and [r.name for r in thing.relations] == ["of"]
    return is_one_of or (thing.determiner in ("a", "any") and not is_blank)


def members_of(thing: Thing) -> tuple[Thing, ...]:
    """The parts of a list. What follows it is said of the last, but an exception is to each plural."""
    *first, last = thing.parts
    last = last._replace(relations=last.relations + thing.relations)
    exceptions = tuple(each for each in last.relations if each.is_exception)
    return (*(each._replace(relations=each.relations + exceptions * is_plural(each)) for each in first), last)


def is_list(thing: Thing) -> bool:
    """Whether its parts are taken one by one. If more is said of them all, as it may be of a range, it is a plural."""
    is_range = len({each.at for each in thing.parts}) == 1
    is_excepted = any(each.is_exception for each in thing.relations) and not any(map(is_plural, thing.parts))
    is_narrowed = is_range and bool(thing.words or thing.relations or thing.number or thing.determiner == "a")
    return bool(thing.parts) and thing.determiner != "any" and not (is_excepted or is_narrowed)


def as_address(thing: Thing) -> Thing | None:
    """ "Aisle 2, rack B" as one place, if its parts are numbered nouns of different kinds."""
    is_numbered = all(
        len(part.words) > 1 and is_designator(part.words[-1]) and not part.relations for part in thing.parts
    )
    if not thing.parts or not is_numbered or len({part.words[0] for part in thing.parts}) < len(thing.parts):
        return None
    return thing._replace(words=tuple(word for part in thing.parts for word in part.words), parts=())


def as_member(thing: Thing, index: LabelIndex) -> Thing:
    """ "The middle" is the middle one, "the taller of the two bins" a bin, and an unlisted "lid of the pot" the pot."""
    if len(thing.words) == 1 and is_a(thing.words[0], "middle") and not _has_region("middle", index):
        middle = Relation("in", (Thing(thing.words),), said="middle")
        thing = thing._replace(words=(), pronoun="one", relations=(*thing.relations, middle))
    if thing.determiner == "any" and not (thing.parts or thing.number) and is_plural(thing):
        thing = thing._replace(determiner="the")  # "Any empty bins" is all that there are.
    if thing.determiner == "any" and not thing.span[0] and any(r.name in ("more", "less") for r in thing.relations):
        thing = thing._replace(determiner="all")  # As a subject it states a rule: "any bin over 20 kg goes out".
    wholes = [relation.landmarks[0] for relation in thing.relations if relation.name == "of"]
    if wholes and is_a(head_of(thing), "closures") and not index.exact(english.singular(head_of(thing))):
        return wholes[0]._replace(at=thing.at, span=thing.span)
    if wholes and is_a(head_of(thing), "portions") and wholes[0].words and not is_plural(wholes[0]):
        rest = thing._replace(relations=tuple(relation for relation in thing.relations if relation.name != "of"))
        return containing(rest, wholes[0])
    for relation in thing.relations:
        if relation.name == "of" and is_plural(whole := relation.landmarks[0]):
            is_alike = english.singular(head_of(thing)) == english.singular(head_of(whole))
            if thing.pronoun == "one" or not whole.words or is_alike:
                member = Relation("is", (whole._replace(number=0, pronoun="", span=(0, 0)),))
                return thing._replace(relations=tuple(member if r is relation else r for r in thing.relations))
    return thing


def as_region(relation: Relation, index: LabelIndex) -> Relation:
    """ "In the corner of the room" is a relation to the room, where the world has no entity for a corner."""
    if len(relation.landmarks) != 1 or relation.name not in ("in", "at", "on", "near", "closest"):
        return relation
    part = relation.landmarks[0]
    if is_a(head_of(part), "group") and not (index.exact(head_of(part)) or is_plural(part) or part.contents):
        said = in_order(part.relations)
        ranks = [each._replace(rank=each.rank or 1, said=ROW) for each in said if each.name in RANKING]
        return ranks[0]._replace(negated=relation.negated) if len(ranks) == len(said) == 1 else relation
    region = next((name for name in REGIONS if is_a(head_of(part), name)), None)
    if region is None or _has_region(region, index) or len(index.called(part.words)):
        return relation
    wholes = [inner.landmarks[0] for inner in part.relations if inner.name == "of"]
    wholes += [Thing(part.contents)] if part.contents else []
    if region == "middle" and wholes and 2 in (wholes[0].number, len(wholes[0].parts)):
        return rel("between", wholes[0])
    rest = tuple(inner for inner in part.relations if inner.name != "of")
    if len(part.words) > 1 and index.exact(english.singular(part.words[-2])):
        rest += (Relation("closest", (Thing(part.words[:-1], determiner="the"),), rank=1),)  # "On the window side".
    return relation._replace(name=region, landmarks=tuple(wholes[:1]), rank=0, amount=None, also=rest)


def as_measure(relation: Relation, index: LabelIndex) -> Relation:
    """To have "the highest mileage" is to have the most of it, where things have such a number."""
    mark = relation.landmarks[0] if relation.name in ("with", "is") and len(relation.landmarks) == 1 else Thing()
    if len(mark.relations) != 1 or not (rank := mark.relations[0]).rank or rank.name not in _EXTREMES:
        return relation
    is_number = any(english.singular(head_of(mark)) in map(english.singular, label_words(key)) for key in index.numeric)
    return Relation(_EXTREMES[rank.name], rank=rank.rank, quality=mark.words) if is_number else relation


def as_level(relation: Relation, index: LabelIndex) -> Relation:
    """ "On top of the stack" is "topmost", where the world has no entity for a stack."""
    if relation.name not in ("on", "below") or len(relation.landmarks) != 1:
        return relation
    stack = relation.landmarks[0]
    if len(stack.words) != 1 or stack.relations or not is_a(stack.words[0], "stack") or index.exact(stack.words[0]):
        return relation
    return relation._replace(name="high" if relation.name == "on" else "low", landmarks=(), rank=1, said="")


def _has_region(region: str, index: LabelIndex) -> bool:
    return any(len(index.tagged(word)) for word in classes()[region])


def in_order(relations: Sequence[Relation]) -> Sequence[Relation]:
    """The order in which to apply them. Those that rank come late, to rank among what the others leave."""
    relations = [part for each in relations for part in _as_outside(each)]
    return sorted(_with_ordinals(relations), key=_turn) if len(relations) > 1 else relations


def _as_outside(relation: Relation) -> tuple[Relation, ...]:
    """To be outside a place is not to be in it, and probably to be near it."""
    if not relation.said.startswith("outside") or relation.negated:
        return (relation,)
    return relation._replace(said="implied"), relation._replace(name="in", said="", negated=True)


def _with_ordinals(relations: Sequence[Relation]) -> Sequence[Relation]:
    """An ordinal counts along the phrase's direction or measure: "the second pallet from the left"."""
    ordinal = next((relation for relation in relations if relation.name == "nth"), None)
    if ordinal is None:
        return relations
    orders = [r for r in relations if r.name in RANKING - {"nth"} | {"most", "least"} and (not r.landmarks or r.rank)]
    orders += [r for r in relations if r.way == "from" and r.name == "at"]
    if not orders:
        return relations
    order = next((r for r in orders if r.way == "from" or r.rank), orders[-1])
    rank = 1 if ordinal.rank == -1 and order.way != "from" else ordinal.rank
    counted = order._replace(name="closest" if order.name == "at" else order.name, rank=rank)
    return [counted if relation is order else relation for relation in relations if relation is not ordinal]


def _turn(relation: Relation) -> int:
    if relation.name == "like":
        return 0
    if relation.said == "answer":
        return 5
    if relation.rank or relation.name in ("upstairs", "downstairs"):
        return 4
    is_comparative = (not relation.landmarks and relation.name in RANKING) or relation.said in ("middle", "center")
    return 3 if is_comparative else 2 if relation.name == "is" else 1
