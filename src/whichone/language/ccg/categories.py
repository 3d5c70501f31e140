"""CCG categories, kept as their text, and the combinators that join two of them."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

_NOUN_PHRASES = {"NP[pro]": "NP", "NP[off]": "NP"}
_NESTED_ASIDE = -2.5
"""In "the lamp on the desk, next to the door" it is seldom the desk that is next to the door."""


class Rule(NamedTuple):
    """A way to make a constituent: from words, from one constituent or from two."""

    category: str
    meaning: Callable[..., Any]
    """Gives the constituent's meaning from those of its children."""
    name: str
    """How a derivation shows it."""
    feature: str = ""
    """The weight that training may add to `score`."""
    score: float = 0.0


@cache
def parts(category: str) -> tuple[str, str, str]:
    """The result, slash and argument of a functor: `(S/NP)/NP` gives `S/NP`, `/`, `NP`. An atom has no slash."""
    depth = 0
    for index in reversed(range(len(category))):
        depth += (category[index] == ")") - (category[index] == "(")
        if category[index] in "/\\" and not depth:
            return _bare(category[:index]), category[index], _bare(category[index + 1 :])
    return category, "", ""


def _bare(category: str) -> str:
    return category[1:-1] if category.startswith("(") else category


def combinators(left: str, right: str) -> Iterator[Rule]:
    """Forward and backward application."""
    left_result, left_slash, left_argument = parts(left)
    right_result, right_slash, right_argument = parts(right)
    if left_slash == "/" and left_argument == _NOUN_PHRASES.get(right, right):
        is_nested = right == "NP[off]" and not left_result.startswith("F")
        yield Rule(left_result, lambda function, argument: function(argument), ">", "", _NESTED_ASIDE * is_nested)
    if right_slash == "\\" and right_argument == _NOUN_PHRASES.get(left, left):
        yield Rule(right_result, lambda argument, function: function(argument), "<")
