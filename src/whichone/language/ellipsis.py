"""Gives clauses the words that they share with their neighbours."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from whichone.language.clauses import CORRECTING, clause_ranges
from whichone.language.grammar import grammar
from whichone.language.sentence import Sentence
from whichone.language.tokens import Token

_DETERMINERS = frozenset({"the", "a", "an", "my", "that", "this"})
_LEADS_ON = frozenset({"to", "up", "over", "on", "off", "out", "down", "back", "at", "for", "into"})
_OWN_STEPS = frozenset({"go", "take", "carry", "turn", "wait", "narrate"})
"""Senses of verbs that are whole without an object, or that only lead up to the next verb."""


def whole_clauses(tokens: list[Token], sentence: Sentence) -> Iterator[tuple[list[Token], tuple[str, ...]]]:
    """Each clause's tokens, and the words that join it to the one before."""
    ranges = list(clause_ranges(tokens, sentence))
    words, previous = sentence.words, 0
    lead: list[Token] = []
    for index, (start, end) in enumerate(ranges):
        joined, clause = tuple(token.word for token in tokens[previous:start]), tokens[start:end]
        if lead and "then" in joined and CORRECTING.isdisjoint(joined) and _lacks_verb(words[start:end], sentence):
            clause = (lead[:1] if words[start] in _LEADS_ON else lead) + clause
        elif end - start == 1 and index + 1 < len(ranges):
            clause = clause + tokens[slice(*_shared_object(sentence, start, *ranges[index + 1]))]
        lead = _lead(clause, sentence)
        verb = next((token for token in clause if token.word in grammar().classes["gapping"]), None)
        while verb and (cut := _gap([token.word for token in clause])) and verb in clause[:cut]:
            yield clause[:cut], joined
            clause, joined = [verb, *clause[cut + 1 :]], ("and",)
        yield clause, joined
        previous = end


def _lead(clause: list[Token], sentence: Sentence) -> list[Token]:
    """The clause's verb with the small words after it: "pick up", "go over to"."""
    start = next((index for index, token in enumerate(clause) if sentence.is_verb(token.word)), len(clause))
    return clause[start : start + 1] + list(takewhile(lambda token: token.word in _LEADS_ON, clause[start + 1 :]))


def _lacks_verb(words: Sequence[str], sentence: Sentence) -> bool:
    """Whether it is like the end of "sweep A, then B" or of "move A to B, then C to D"."""
    has_verb = any(
        word in ("is", "goes") or (sentence.is_verb(word) and not sentence.is_site_word(word)) for word in words
    )
    is_named = sentence.is_site_word(words[0]) and not sentence.is_verb(words[0])
    return (words[0] in _DETERMINERS or words[0] == "to" or is_named) and not has_verb


def _shared_object(sentence: Sentence, first: int, start: int, end: int) -> tuple[int, int]:
    """In "scan and weigh the anvil", where the first verb's object is. The range is empty if it has none."""
    words = sentence.words
    are_verbs = (
        words[first + 1 : start] == ["and"] and sentence.is_verb(words[first]) and sentence.is_verb(words[start])
    )
    if not are_verbs or not _OWN_STEPS.isdisjoint(grammar().verbs.get(words[first], ())):
        return 0, 0
    return start + 1, next((index for index in range(start, end) if words[index] in ("to", "onto", "into")), end)


def _gap(words: Sequence[str]) -> int | None:
    """In "bring A to B and C to D", the place of the "and" after which the verb is left out."""
    if "between" in words:
        return None
    for index in (index for index, word in enumerate(words) if word == "and"):
        before, after = words[:index], words[index + 2 :]
        markers = ("to",) if "to" in before else ("into", "onto", "on", "in")
        starts_phrase = not _DETERMINERS.isdisjoint(words[index + 1 : index + 2])
        if (
            starts_phrase
            and any(word in before and word in after for word in markers)
            and ("to" in before or "to" not in after)
        ):
            return index
    return None
