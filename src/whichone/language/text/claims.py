"""The statement in a condition or a trigger, parted into its subject and what is said of that."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile, pairwise
from typing import Literal

from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a, paired_with
from whichone.language.text.quantities import quantities_in
from whichone.language.text.tokens import Token, tokenize
from whichone.meaning.schedules import Claim

_LONGEST = 24
_PERFECT = ("has", "have", "had")
_ELSEWHERE = frozenset({"from", "off", "out", "outside"})
DENIAL = re.compile(
    r"\b(?:(?:non|less|hardly) \w+|(?:not|no|nothing|never|without|except|(?:anything|any|all) but|instead of"
    r"|(?:other|rather) than|apart from)(?: (?!but\b)\w+){1,4})"
)
"""A denial, and the words that it reaches."""


def _is(word: str, kind: str) -> bool:
    return word in classes()[kind] or (english.verb_base(word) or ("",))[0] in classes()[kind]


def _is_auxiliary(word: str) -> bool:
    return _is(word, "linking") and not (_is(word, "leaving") or is_a(word, "finishing"))


def _words(text: str) -> list[str]:
    return [token.word for token in tokenize(text) if token.word[-1].isalnum()]


def awaited_in(text: str) -> Literal["", "signal", "job"]:
    """Whether the words wait for the speaker's word, or for the robot to finish what it is doing."""
    words = _words(text)
    cues = (word for before, word in pairwise(("", *words)) if not (before in ("i", "we") and is_a(word, "going")))
    if any(word in ("i", "my", "we", "our", "told") for word in words) and any(_is(w, "signalling") for w in cues):
        return "signal"
    rest = [word for word in words if not (_is(word, "opening a condition") or _is(word, "linking"))]
    return "job" if all(_is(word, "finishing") or is_a(word, "own work") for word in rest) else ""


def is_recurring(text: str) -> bool:
    """Whether a trigger is for each time that it comes to hold."""
    return any(word == "whenever" or is_a(word, "each time") for word in _words(text)[:2])


def claims_in(text: str) -> Iterator[Claim]:
    """One for each place where the subject may end. "Unless" denies what follows it."""
    said = [token for token in tokenize(text) if token.word[-1].isalnum()]
    tokens = list(dropwhile(lambda token: token.word in classes()["opening a condition"], said[_the_moment(said) :]))
    is_denied = any(token.word == "unless" for token in said[: len(said) - len(tokens)])
    if is_any := [token.word for token in tokens[:1]] == ["there"]:
        opening, tokens = tokens, list(dropwhile(lambda token: _is(token.word, "linking"), tokens[1:]))
        is_denied ^= any(token.word in ("not", "no") for token in opening[: len(opening) - len(tokens)])
    for cut in range(1, len(tokens) + 1) if len(tokens) <= _LONGEST else ():
        word = tokens[cut].word if cut < len(tokens) else ""
        is_verb = is_a(tokens[cut - 1].word, "equals") or tokens[cut - 1].word in _PERFECT
        if is_verb and not any(t.word in ("that", "which", "who") for t in tokens[:cut]):
            if tokens[cut - 1].word != "'s":
                return
            continue
        if word in ("", "'s") or english.is_function_word(word) or english.verb_base(word) or cut == len(tokens) - 1:
            yield _claim(tokens[:cut], tokens[cut:], is_denied, is_any)


def _the_moment(tokens: Sequence[Token]) -> int:
    """1 if the words open with "the moment" or the like, and else 0."""
    return int(len(tokens) > 2 and tokens[0].word == "the" and tokens[1].word in classes()["opening a condition"])


def _claim(subject: Sequence[Token], rest: Sequence[Token], is_denied: bool, is_any: bool) -> Claim:
    said = [token.word for token in rest]
    is_negative = any(word in ("not", "no") for word in said) != is_a(subject[0].word, "nobody")
    is_denied, is_any = is_denied != is_negative, is_any or (is_negative and ("not", "all") not in pairwise(said))
    subject = subject[1:] if subject[0].word == "no" and len(subject) > 1 and subject[1].word != "one" else subject
    is_coming = any(_is(token.word, "arriving") for token in rest[:3])
    own = list(dropwhile(lambda token: _is_auxiliary(token.word), rest))
    words = tuple(token.word for token in own)
    claim = Claim((subject[0].start, subject[-1].end), words, is_denied, is_any=is_any)
    ways = [kind for kind in ("above", "below") if any(_is(token.word, f"going {kind}") for token in rest)]
    if (quantities := quantities_in(own)) and (ways or own[0].number is not None or quantities[0].units):
        if len(quantities) > 1 or "by" in words:
            return claim  # A range or a change is no threshold.
        return claim._replace(comparison=ways[0] if ways else "reaches", amount=quantities[-1].amount())  # type: ignore[arg-type]
    is_leaving = bool(words) and (_is(words[0], "leaving") or words[:2] == ("out", "of"))
    has_verb = bool(words) and (_is(words[0], "leaving") or _is(words[0], "arriving"))
    mark = list(dropwhile(lambda token: _is(token.word, "locating") or token.word == "back", own[has_verb:]))
    is_elsewhere = not is_leaving and not _ELSEWHERE.isdisjoint(words[: len(own) - len(mark)][-1:])
    if is_elsewhere or not (is_leaving or is_coming or len(mark) < len(own) or not own):
        return claim
    return claim._replace(
        motion="leaves" if is_leaving else "arrives",
        is_any=is_any and not is_leaving,
        landmark=(mark[0].start, mark[-1].end) if mark else None,
        is_near=is_leaving or {"in", "into", "inside", "on", "onto"}.isdisjoint(words[: len(own) - len(mark)]),
    )


def opposite_of(word: str) -> set[str]:
    """The states that a state rules out."""
    return {f"un{word}", word.removeprefix("un"), *paired_with(word, "opposites")} - {word}
