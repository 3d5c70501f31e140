"""Which phrases and senses may be learned. Every way into the memory passes through `admitted`."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar, get_args

from whichone.errors import StoreError
from whichone.language.lexicon.classes import classes
from whichone.language.text.tokens import Token, tokenize
from whichone.learning.memory import limits
from whichone.learning.memory.evidence import Entry, Observation, Source
from whichone.meaning.senses import LONGEST_PHRASE, SenseKind

_RESERVED = re.compile(rf"(?<!\S)({'|'.join(sorted(classes()['unlearnable'], key=len, reverse=True))})(?!\S)")
_NOT_STORABLE = re.compile("[\0\ud800-\udfff]")

_Item = TypeVar("_Item", Observation, Entry)


def normalise(phrase: str) -> str:
    """The phrase as the memory keys it: its tokens' words joined by single spaces, less punctuation at either end."""
    return " ".join(token.word for token in _tokens(phrase))


def learnable(phrase: str) -> bool:
    """Whether the memory would take `phrase`."""
    return not _objection(phrase)


def admitted(site: str, item: _Item) -> _Item:
    """The item with its phrase normalised, or `StoreError` with the reason why it cannot be learned."""
    objection = _objection(item.phrase) or _fault_of_sense(site, item)
    if objection:
        raise StoreError(f"{item.phrase[:60]!r} cannot be learned: {objection}")
    return replace(item, phrase=normalise(item.phrase), meaning=item.meaning[: limits.TEXT_CHARACTERS])


def storable(text: str) -> bool:
    """Whether every database can hold `text` as a key."""
    return len(text) <= limits.TEXT_CHARACTERS and not _NOT_STORABLE.search(text)


def _tokens(phrase: str) -> Sequence[Token]:
    tokens = tokenize(phrase)
    places = [place for place, token in enumerate(tokens) if _is_word(token)]
    return tokens[places[0] : places[-1] + 1] if places else []


def _is_word(token: Token) -> bool:
    return any(map(str.isalnum, token.word))


def _objection(phrase: str) -> str:
    if len(phrase) > limits.PHRASE_CHARACTERS or not storable(phrase):
        return f"a phrase is plain text of at most {limits.PHRASE_CHARACTERS} characters"
    tokens = _tokens(phrase)
    if not 1 <= len(tokens) <= LONGEST_PHRASE:
        return f"a phrase has 1 to {LONGEST_PHRASE} words"
    key = normalise(phrase)
    if len(key) > limits.PHRASE_CHARACTERS or normalise(key) != key:
        return f"written out as {key[:60]!r}, it would not read back as the same words"
    words = " ".join(token.word for token in tokens if _is_word(token) and token.number is None)
    if not _RESERVED.sub("", words).strip():
        return "words for stop, yes, no and cancel, negations, numbers and grammar words keep their meaning"
    return ""


def _fault_of_sense(site: str, item: Observation | Entry) -> str:
    if item.kind not in get_args(SenseKind):
        return f"its kind should be one of {', '.join(get_args(SenseKind))}"
    if not item.value:
        return "its value is empty"
    if not all(map(storable, (site, item.value, item.frame, item.meaning[: limits.TEXT_CHARACTERS]))):
        return f"a site, value, frame or meaning is plain text of at most {limits.TEXT_CHARACTERS} characters"
    if item.frame and item.kind != "skill":
        return "only a skill has a frame"
    if isinstance(item, Observation) and item.source not in get_args(Source):
        return f"its source should be one of {', '.join(get_args(Source))}"
    if isinstance(item, Observation) and not 0 < abs(item.weight) <= limits.WEIGHT:
        return f"its weight should be a number other than 0, within ±{limits.WEIGHT:,.0f}"
    return ""
