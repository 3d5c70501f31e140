"""A choice's options for a listener: their words, and what it costs to hear them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from whichone.dialog.questions.plan_words import PlanWords
from whichone.dialog.questions.subjects import Subject
from whichone.dialog.state import Order
from whichone.grounding.actions.plans import Group, Slot, Value, entities_of
from whichone.grounding.inference.graph import entropy
from whichone.language.lexicon.colours import colour_name
from whichone.language.wording.templates import say

_EASY_WORDS, _COST_OF_WORD = 9, 0.03
COST_OF_CONFUSION = 3.0
"""For options that no words tell apart. Such a choice is left for when no other question is allowed."""
_TELLING = 0.8
"""In bits. A dimension along which the values differ less is not worth asking about."""
_MOST_VALUES = 8
_AS_LIKELY, _NEGLIGIBLE = 0.9, 0.05

Dimension = tuple[str, str]
"""Its kind, and for an attribute its key."""


def option_words(order: Order, subject: Subject, values: Sequence[Value]) -> list[str | None]:
    """Each value in words that fit none of the others; None for a thing that has no such words."""
    scene, words = order.grounder.scene, PlanWords(order.describer, True)
    rows = {value: scene.world.row[value] for value in values if isinstance(value, str)}
    theme = order.table.focus.choices.get(Slot("theme"))
    return [
        order.describer.among(rows[value], list(rows.values()))
        if isinstance(value, str) and rows[value] != scene.speaker
        else words.value(value, subject.role, theme.value if theme else None)
        for value in values
    ]


def burden(options: Sequence[str | None]) -> float:
    """What hearing the options adds to a question's cost."""
    if None in options or len(set(options)) < len(options):
        return COST_OF_CONFUSION
    return _COST_OF_WORD * max(sum(len(str(option).split()) for option in options) - _EASY_WORDS, 0)


def is_partial(subject: Subject, options: Sequence[Value]) -> bool:
    """Whether a choice leaves out a thing that is as likely as one that it offers."""
    left = (share for value, share in zip(subject.values, subject.believed, strict=True) if value not in options)
    least = min(map(subject.belief_in, options))
    return least > _NEGLIGIBLE and max(left, default=0.0) > _AS_LIKELY * least


def overlap(options: Sequence[Value]) -> bool:
    """Whether a thing is in two options, as in "both A and B, or A"."""
    things = [entity for option in options for entity in entities_of(option)]
    return any(isinstance(option, Group) for option in options) and len(set(things)) < len(things)


def telling_dimension(order: Order, subject: Subject) -> tuple[str, str]:
    """The one thing in which the likely values differ most, such as colour, and the question for it. They are blank
    if the values are alike in all that has not been asked yet."""
    shares: dict[Dimension, dict[object, float]] = defaultdict(lambda: defaultdict(float))
    values, world = subject.values[:_MOST_VALUES], order.grounder.scene.world
    total = sum(subject.believed[:_MOST_VALUES]) + 1e-12
    for value, share in zip(values, subject.believed, strict=False):
        for question, answer in _dimensions(order, world.row[value]) if isinstance(value, str) else ():
            shares[question][answer] += share / total
    asked = " ".join(
        each.question for each in order.inquiry.exchanges if each.role == (subject.role and subject.role.name)
    )
    bits = {
        (kind, hint): entropy(np.array(list(answers.values())))
        for (kind, key), answers in shares.items()
        if (hint := say(f"dimension.{kind}", key=key)) not in asked
    }
    least = max(_TELLING, 0.75 * max(bits.values(), default=0.0))
    return next((question for question, each in bits.items() if each > least), ("", ""))


def _dimensions(order: Order, row: int) -> Iterator[tuple[Dimension, object]]:
    """Questions about a thing, the easiest first, each with its answer."""
    scene, describer = order.grounder.scene, order.describer
    if (colour := describer.colour(row)) is not None:
        yield ("colour", ""), colour
    if (place := describer.place_of(row)) is not None:
        yield ("place", ""), place
    if owners := describer.owners(row):
        yield ("owner", ""), owners[0]
    for key, value in scene.world.entities[row].attributes.items():
        if isinstance(value, str) and key not in scene.links and not colour_name(value) and value.isalpha():
            yield ("attribute", key.replace("_", " ")), value
    if scene.is_placed(row):
        yield ("landmark", ""), describer.nearest_landmark(row)
