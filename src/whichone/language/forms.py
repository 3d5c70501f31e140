"""Logical forms: what a phrase means, before any world is consulted. All are immutable and hashable."""

from collections.abc import Iterator
from typing import NamedTuple

Span = tuple[int, int]
"""Character offsets into the text as typed."""


class Amount(NamedTuple):
    """A measure: "fifty centimetres" is (0.5, "metre")."""

    value: float
    unit: str = ""
    """"metre", "radian", "cell", another unit as it was said, or "" for a bare number."""


class Relation(NamedTuple):
    """A predicate on a thing, a place or an event: "on the truck", "leftmost", "two squares forward"."""

    name: str
    landmarks: tuple["Thing", ...] = ()
    way: str = ""
    """"to", "from" or "via" where the words say that something moves."""
    said: str = ""
    view: str = ""
    """Whose left or front: "robot", "speaker", or "" where that is not said."""
    rank: int = 0
    """1 for a superlative, 2 for "second ...", -1 for "last", 0 for a plain relation."""
    amount: Amount | None = None
    negated: bool = False
    also: tuple["Relation", ...] = ()
    """More that is said of the same region: "left" in "in the left corner"."""


class Thing(NamedTuple):
    """A noun phrase: one variable of the grounding graph, and what is said of it."""

    words: tuple[str, ...] = ()
    """The nouns, names, numbers and plain adjectives, in order."""
    contents: tuple[str, ...] = ()
    """The words after a bare "of": "tires" in "the pallet of tires"."""
    determiner: str = ""
    """"the", "this", "a", "any", "all", "no" or ""."""
    number: int = 0
    """How many, where that is said."""
    pronoun: str = ""
    """"it", "them", "person", "one", "ones", "me", "you", "here", "there" or ""."""
    relations: tuple[Relation, ...] = ()
    parts: tuple["Thing", ...] = ()
    """The things joined by "and", or by "or" if the determiner is "any"."""
    at: int = -1
    """Where the head word starts. It identifies the phrase across readings."""
    span: Span = (0, 0)


class Event(NamedTuple):
    """A clause with a verb."""

    verb: str
    objects: tuple[Thing, ...] = ()
    """The indirect object, if any, and then the direct one."""
    relations: tuple[Relation, ...] = ()
    particles: tuple[str, ...] = ()
    text: str = ""
    """Words to be passed on as they are."""
    mood: str = ""
    """"negated", "question", "postponed" ("get ready to ...") or "" for a command."""
    order: str = ""
    """"after" or "before" for a clause that one of these words introduces."""
    span: Span = (0, 0)
    """The verb's own place."""


class Fact(NamedTuple):
    """A statement: "the box is in the hall", "it is the left one"."""

    thing: Thing


class View(NamedTuple):
    """A viewpoint that the words set up: "facing the window"."""

    stance: str
    """"facing", "back_to", "standing", "left_of_you" or "right_of_you"."""
    anchor: Thing


Form = Thing | Relation | Event | Fact | View
"""What a clause, or a fragment of one, can mean."""


def things_in(form: Form) -> Iterator[Thing]:
    """Every noun phrase of a form, outermost first."""
    inner: tuple[Form, ...]
    if isinstance(form, Thing):
        yield form
        inner = form.parts + form.relations
    elif isinstance(form, Relation):
        inner = form.landmarks
    elif isinstance(form, Event):
        inner = form.objects + form.relations
    else:
        inner = (form.anchor if isinstance(form, View) else form.thing,)
    for part in inner:
        yield from things_in(part)
