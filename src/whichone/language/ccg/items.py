"""Lexical look-up: every category and meaning that each stretch of tokens may have."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Any

from whichone.language.ccg.categories import Rule
from whichone.language.ccg.grammar import Lexeme, grammar
from whichone.language.ccg.noun_items import is_pronoun, learned_items, noun, noun_items
from whichone.language.ccg.number_items import label_items, number_items
from whichone.language.ccg.sentence import Leaf, Sentence, closed_words, colour_phrases
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.lexicon.vocabulary import Words
from whichone.meaning.forms import Span, Thing


def items(sentence: Sentence) -> list[Leaf]:
    """All the items, in order of their start."""
    kinds, start = (_closed_items, noun_items, label_items, number_items), _name_start(sentence)
    starts = range(len(sentence.words) if start is None else start)
    found = [item for each in starts for kind in kinds for item in kind(sentence, each)]
    if start is None:
        return found
    words = tuple("1" if word == "one" else word for word in sentence.typed[start:])
    name = noun(sentence, start, len(sentence.typed), words, 0.0, modifier=False)
    return [*(item for item in found if item.end <= start and item.rule.category not in ("N", "N/N")), *name]


def _name_start(sentence: Sentence) -> int | None:
    """Where a name starts that is all the words, less "to the". It wins over any other reading of its own words.

    One word of the grammar does not after "the": a place called "left" is not "the left".
    """
    words = tuple(sentence.typed)
    for start, word in enumerate(words[:4]):
        is_grammar = words[start - 1 : start] == ("the",) and start == len(words) - 1 and word in closed_words()
        if sentence.site.is_name(words[start:]) and not (is_grammar or is_pronoun(sentence, start)):
            return start
        if word != "the" and (start > 1 or not (is_a(word, "prepositions") or is_a(word, "particles"))):
            break
    return None


def _closed_items(sentence: Sentence, start: int) -> Iterator[Leaf]:
    prefixes = grammar().prefixes
    for end in range(start + 1, len(sentence.words) + 1):
        phrase = tuple(sentence.words[start:end])
        for entry in grammar().entries.get(phrase, ()):
            if (score := _score_here(sentence, entry, start, end)) is not None:
                meaning = partial(_meaning, entry, phrase, sentence.span(start, end))
                yield Leaf(start, end, Rule(entry.category, meaning, entry.source, entry.feature, score))
        if phrase not in prefixes:
            break
    if _is_redundant(sentence, start):
        yield Leaf(start, start + 1, Rule("SKIP", str, "none"))
    is_calling = is_a(word := sentence.words[start], "endearments") or (not start and is_a(word, "greetings"))
    if is_calling and not sentence.is_site_word(word):
        yield Leaf(start, start + 1, Rule("SKIP", str, "none", "", -1.5))
    yield from learned_items(sentence, start)


def _score_here(sentence: Sentence, entry: Lexeme, start: int, end: int) -> float | None:
    """Longer phrases score more and respelt ones less. None where the next words rule the entry out."""
    following = sentence.words[end] if end < len(sentence.words) else ""
    if sentence.words[start:end] == ["a"] and following and sentence.tokens[start].end == sentence.tokens[end].start:
        return None  # The letter of a code: "A2".
    if following == "of" and entry.category in ("PP", "PP[from]", "PP[dir]"):
        return None
    if sentence.words[end - 1] == "'s" and entry.category.startswith(("(F", "F")) and _is_owned(sentence, start, end):
        return None
    if sentence.words[start:] in (["'s", "in"], ["'s", "on"], ["'s", "at"]) and entry.category == "NP\\NP":
        return None
    is_open = end > start + 1 and not english.is_function_word(last := sentence.words[end - 1]) and last.isalpha()
    if entry.category == "NP/N" and is_open and last != "one" and sentence.is_site_word(last):
        return None
    if sentence.words[start:end] == ["both"] and (entry.category == "NP/NP") != _is_pair(sentence.words[end:]):
        return None
    if entry.category == "SKIP" and sentence.words[start - 1 : end] in (["the", "1st"], ["the", "next"]) and following:
        return entry.score - 4.0
    if sentence.words[start:end] == [","]:
        if entry.category == "(NP\\NP)/NP" and {"and", "or"}.isdisjoint(sentence.words[end + 1 :]):
            return None
        if entry.category == "SKIP" and following in _asides():
            return entry.score - 2.0
    return entry.score + 0.2 * (end - start - 1) - (sentence.words[start:end] != sentence.typed[start:end])


def _is_owned(sentence: Sentence, start: int, end: int) -> bool:
    """Whether a lone "'s" stands between two nouns, where it is no "is"."""
    before, after = "".join(sentence.words[start - 1 : start]), "".join(sentence.words[end : end + 1])
    is_noun = english.parts_of_speech(english.singular(after)).get("noun", not english.is_word(after)) > 0.6
    is_noun |= "object" in sentence.site.listings(after) and "property" not in sentence.site.listings(after)
    is_bare = after == "one" or (is_noun and after not in closed_words() and after not in colour_phrases())
    return end == start + 1 and is_bare and not english.is_function_word(before)


def _is_pair(words: Sequence[str]) -> bool:
    """Whether the words after "both" are two things joined by "and", and no plural."""
    return "and" in words and all(english.singular(word) == word for word in words[: words.index("and")])


def _is_redundant(sentence: Sentence, start: int) -> bool:
    """A doubled word, "number" before one, or the "and" of "red and green tower"."""
    word, before = sentence.words[start], sentence.words[start - 1 : start]
    after = sentence.tokens[start + 1 : start + 2]
    if not after:
        return False
    if word in ("and", ","):
        return (
            bool(before)
            and not (start + 2 == len(sentence.words) and "is" not in sentence.words)
            and before[0] in colour_phrases()
            and (after[0].word in colour_phrases() or after[0].word == "and")
        )
    if word in ("number", "no", "nr") and before and after[0].number is not None and after[0].word != "one":
        return before[0] not in closed_words() or word == "number"
    return word == after[0].word and word in closed_words()


@cache
def _asides() -> frozenset[str]:
    """The words that start a phrase which a comma sets off."""
    starts = (p[0] for p, entries in grammar().entries.items() if any(e.category in ("PP/NP", "PP") for e in entries))
    return frozenset(starts) - {"the", "that", "which", "to", "and", "all", "left", "right"} | {"not"}


def _meaning(entry: Lexeme, phrase: Words, span: Span) -> Any:
    meaning = entry.term({"WORD": entry.captured, "SAID": " ".join(phrase)})
    return meaning._replace(at=span[0], span=span) if isinstance(meaning, Thing) else meaning
