"""Logical forms: what a phrase means, before any world is consulted. All are immutable and hashable."""

from collections.abc import Iterator
from typing import NamedTuple

Span = tuple[int, int]
"""Character offsets into the text as typed."""


class Amount(NamedTuple):
    """A measure: "fifty centimetres" is (0.5, "metre")."""

    value: float
    unit: str = ""
    """A base unit of `units.txt`, "cell", or "" for a bare number."""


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
    quality: tuple[str, ...] = ()
    """For "most", "least", "more", "less" and "exactly", the words for what is measured: "heavy", "battery"."""

    @property
    def is_exception(self) -> bool:
        """Whether it says what the thing is not: "except the red one"."""
        return self.negated and self.name == "is"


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


class Fact(NamedTuple):
    """A statement: "the box is in the hall", "it is the left one"."""

    thing: Thing


class View(NamedTuple):
    """A viewpoint that the words set up: "facing the window"."""

    stance: str
    """"facing", "back_to", "standing", "left_of_you" or "right_of_you"."""
    anchor: Thing


Form = Thing | Relation | Fact | View
"""What a description, or a piece of one, can mean."""


def things_in(form: Form) -> Iterator[Thing]:
    """Every noun phrase of a form, outermost first."""
    inner: tuple[Form, ...]
    if isinstance(form, Thing):
        yield form
        inner = form.parts + form.relations
    elif isinstance(form, Relation):
        inner = form.landmarks
    else:
        inner = (form.anchor if isinstance(form, View) else form.thing,)
    for part in inner:
        yield from things_in(part)
