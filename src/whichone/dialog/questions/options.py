"""A choice's options for a listener: their words, and what it costs to hear them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from whichone.dialog.questions.plan_words import PlanWords
from whichone.dialog.questions.subjects import Subject
from whichone.dialog.state import Order
from whichone.grounding.actions.plans import Slot, Value
from whichone.grounding.inference.graph import entropy
from whichone.language.lexicon.colours import colour_name

_EASY_WORDS, _COST_OF_WORD = 9, 0.03
COST_OF_CONFUSION = 3.0
"""For options that no words tell apart. Such a choice is left for when no other question is allowed."""
_TELLING = 0.8
"""In bits. A dimension along which the values differ less is not worth asking about."""
_MOST_VALUES = 8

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


def telling_dimension(order: Order, subject: Subject) -> Dimension:
    """The one thing in which the likely values differ most, such as colour. It is blank if they are alike."""
    shares: dict[Dimension, dict[object, float]] = defaultdict(lambda: defaultdict(float))
    values, world = subject.values[:_MOST_VALUES], order.grounder.scene.world
    total = sum(subject.believed[:_MOST_VALUES]) + 1e-12
    for value, share in zip(values, subject.believed, strict=False):
        for question, answer in _dimensions(order, world.row[value]) if isinstance(value, str) else ():
            shares[question][answer] += share / total
    bits = {question: entropy(np.array(list(answers.values()))) for question, answers in shares.items()}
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
