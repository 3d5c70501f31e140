"""Cuts an utterance into stretches that are parsed one at a time."""

from collections.abc import Iterator, Sequence

from whichone.language import english
from whichone.language.grammar import grammar
from whichone.language.sentence import Sentence, closed_words
from whichone.language.tokens import Token
from whichone.language.verb_items import is_doing

LONGEST_CLAUSE = 32
"""Tokens. The chart's cost grows with the cube of this."""

_STOPS = frozenset(".;!?")
_JOINS = frozenset({"and", "then", ",", "but", ":"})
_BETWEEN = _JOINS | {"please", "now", "also", "just", "next", "finally", "slowly", "carefully", "quickly", "gently"}
CORRECTING = frozenset({"sorry", "actually", "no", "mean", "meant", "rather", "make", "correction", "oops", "scratch"})
_CORRECTIONS = (
    *(("no", follower) for follower in (",", "wait", "sorry", "no")),
    *(("wait", "no"), ("wait", ",", "no"), ("i", "mean"), ("i", "meant"), ("or", "rather"), ("make", "that")),
    *(("scratch", "that"), ("sorry",), ("actually",), ("correction",), ("oops",)),
)
_CORRECTION_STARTS = frozenset(phrase[0] for phrase in _CORRECTIONS)
_FRONTED = frozenset({"to", "from", "at", "into", "onto"})
_OPENERS = frozenset({"do", "never", "dont", "it", "there", "its"})
_SUBJECTS = frozenset({"i", "we", "he", "she", "they"})
REASONS = frozenset({"because", "since", "cos", "cause"})
"""Words that join a reason to an order."""
_OBJECT_STARTS = frozenset({"it", "them", "the", "a", "an", "him", "her", "me", "my", "your", "all", "this", "that"})
_ABBREVIATIONS = frozenset({"dr", "mr", "mrs", "ms", "prof", "no", "nr"})
_SUBORDINATORS = frozenset({"after", "before"})


def clause_ranges(tokens: Sequence[Token], sentence: Sentence) -> Iterator[tuple[int, int]]:
    """The start and end of each clause, less the words that join it to the one before."""
    words = sentence.words
    start, quoted, verbatim = 0, False, False
    for index, word in enumerate(words):
        if index < start:
            continue
        quoted ^= word == '"'
        verbatim |= sentence.takes_text(index)
        stops = word in _STOPS and not (quoted and verbatim) and not _is_abbreviation(words, tokens, index)
        following = index + 1 if stops else _next_clause(sentence, index)
        is_fronted = word == "," and words[start] in _FRONTED and not any(map(sentence.is_verb, words[start:index]))
        following = None if following == start or (is_fronted and following == index + 1) else following
        following = None if word == "and" and _ends_filler(words, start, index + 1) else following
        if verbatim and not stops and (quoted or "then" not in words[index : following or index]):
            following = None
        if following is None and index - start >= LONGEST_CLAUSE and not verbatim:
            following = index
        if following is not None:
            if index > start:
                yield start, index
            start, verbatim = following, following == index and sentence.takes_text(index)
    if start < len(words):
        yield start, len(words)


def _ends_filler(words: Sequence[str], start: int, end: int) -> bool:
    """Whether the last words up to `end` are like "go ahead and"."""
    entries = (grammar().entries.get(tuple(words[first:end]), ()) for first in range(max(start, end - 6), end - 1))
    return any(entry.category == "SKIP" for found in entries for entry in found)


def _is_abbreviation(words: Sequence[str], tokens: Sequence[Token], index: int) -> bool:
    if words[index] != "." or not index or words[index - 1] not in _ABBREVIATIONS or index + 1 == len(words):
        return False
    return words[index - 1] not in ("no", "nr") or tokens[index + 1].number is not None


def _correction(words: Sequence[str], index: int) -> int:
    """The length of the phrase such as "no wait" that starts here, or 0."""
    if words[index] not in _CORRECTION_STARTS:
        return 0
    if words[index] == "no" and index and words[index + 1 : index + 2] in (["the"], ["to"]):
        return 1
    return next((len(phrase) for phrase in _CORRECTIONS if tuple(words[index : index + len(phrase)]) == phrase), 0)


def _next_clause(sentence: Sentence, index: int) -> int | None:
    """Where the next clause starts, if the words from `index` on join one to this."""
    words = sentence.words
    if words[index] in _SUBORDINATORS and any(
        word == "you" or (word.endswith("ing") and english.verb_base(word) and not sentence.is_site_word(word))
        for word in words[index + 1 : index + 2]
    ):
        return index
    if words[index] in REASONS:
        return index + 1
    if words[index] in (",", "so") and (so := index + (words[index] == ",")) and words[so : so + 1] == ["so"]:
        ahead = (word for word in words[so + 1 : so + 4] if word not in _BETWEEN)
        if (word := next(ahead, "")) and (sentence.is_verb(word) or word in ("can", "could", "would")):
            return so + 1
    if words[index] not in _JOINS and not _correction(words, index):
        return None
    after, corrects = index, False
    while after < len(words) and ((length := _correction(words, after)) or words[after] in _BETWEEN):
        after, corrects = after + (length or 1), corrects or bool(length)
    if words[after : after + 2] == ["after", "that"]:
        return after + 2
    if corrects or after == len(words) or "then" in words[index:after]:
        return after
    word, following = words[after], words[after + 1] if after + 1 < len(words) else ""
    if (word, following) in (("get", "ready"), ("be", "ready"), ("prepare", "to")):
        return after
    if is_doing(word):
        return after
    if word in _SUBJECTS and words[index] == ",":
        return after
    if word in _OPENERS:
        return after if word not in ("it", "there") or following in ("is", "'s", "has", "are") else None
    if sentence.is_verb(word) or sentence.is_verb(f"{word} {following}"):
        is_noun = sentence.is_site_word(word) or word == "back"
        return after if not is_noun or following in _OBJECT_STARTS or following in ("up", "away") else None
    could_be_verb = "verb" in english.parts_of_speech(word) or not english.is_word(word)
    return after if could_be_verb and word not in closed_words() and following in _OBJECT_STARTS else None
