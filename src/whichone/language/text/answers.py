"""What an answer's words say about the question itself: an option's place, or the cue that they open with."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from whichone.language.lexicon.classes import classes
from whichone.language.text.tokens import tokenize

_LONGEST = 2000
_TURNED = {"you": "me", "your": "my"}
_PLACE = re.compile(
    r"(?P<negated>not )?(?:i (?:mean|meant|want) |it (?:'s|is) |take |use )?"
    r"(?:(?P<ordinal>[1-4])(?:st|nd|rd|th)|(?P<former>former)|(?P<last>last|latter)"
    r"|(?P<named>(?:option|choice) )?(?:number |letter )?(?P<mark>[1-4a-d]))"
    r"(?: option| choice)?(?: you (?:said|mentioned))?"
)


class OptionPlace(NamedTuple):
    """An option's place in a question."""

    number: int
    """From 0. It may be past the last option."""
    is_ruled_out: bool


def gist(text: str) -> list[str]:
    """The words, less those that an option can be said back without."""
    words = [token.word for token in tokenize(text[:_LONGEST]) if token.word[-1].isalnum()]
    words = [
        "1" if pair in (("option", "one"), ("number", "one")) else pair[1]
        for pair in zip(["", *words], words, strict=False)
    ]
    return [word for word in words if word not in classes()["fillers"]]


def place_in(text: str, count: int, offered: Collection[str]) -> OptionPlace | None:
    """Which of `count` options the words are for, if they are "the second", "not the last one", "B" or the like.

    A bare letter or number is a place only if it cannot be a name: the words `offered` lack it, and have no number.
    """
    if not (found := _PLACE.fullmatch(" ".join(gist(text)))):
        return None
    mark = found["mark"] or found["ordinal"] or "1"
    if found["mark"] and not found["named"] and (mark in offered or (mark.isdigit() and _has_number(offered))):
        return None
    number = count - 1 if found["last"] else int(mark) - 1 if mark.isdigit() else "abcd".index(mark)
    return OptionPlace(number, bool(found["negated"]))


def _has_number(words: Collection[str]) -> bool:
    return any(map(str.isdigit, "".join(words)))


def is_said_back(words: Sequence[str], option: str) -> bool:
    """Whether the words are an option's own. The robot's "you" is their "me", and its "on your left" their "left"."""
    own = gist(option)
    turned = [_TURNED.get(word, word) for word in own]
    if "your" in own:
        return words[-1:] == own[-1:] and set(words) <= {*own, *turned}
    return list(words) in (own, turned)


def is_turnable(text: str) -> bool:
    """Whether it has a "your", which may be the robot's own word said back, or the robot's."""
    return "your" in gist(text)


def opens_with(text: str, kind: str, then: Collection[str] = ()) -> bool:
    """Whether the first word or two are in one of the classes; and, if `then` is given, are followed by one of it."""
    words = [*gist(text), ""]
    is_first = words[0] in classes()[kind] or " ".join(words[:2]) in classes()[kind]
    return is_first and (not then or "".join(words[1:2]) in then)


def is_greeting(text: str) -> bool:
    """Whether it opens with a greeting, or is one word that is a slip for one."""
    words = gist(text)
    is_slip = len(words) == 1 and process.extractOne(
        words[0], classes()["greetings"], scorer=OSA.distance, score_cutoff=1
    )
    return bool(is_slip) or opens_with(text, "greetings")
