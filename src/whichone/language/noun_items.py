"""The lexical items of open-class words that name things: nouns, labels, numbers and learned phrases."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial

from whichone.language import english
from whichone.language.categories import Rule
from whichone.language.forms import Amount, Relation, Thing
from whichone.language.grammar import Phrase, grammar
from whichone.language.meanings import prefix, rel
from whichone.language.senses import LONGEST_PHRASE, Sense
from whichone.language.sentence import Item, Sentence, closed_words, colour_phrases, constant
from whichone.language.spelling import number_sounded

_REGIONS = frozenset({"middle", "center", "centre", "corner"})


def noun_items(sentence: Sentence, start: int) -> Iterator[Item]:
    """The nouns, labels and colours that start here."""
    word, typed = sentence.words[start], sentence.typed[start]
    for phrase in sentence.site.phrases.get(typed, ()):
        said = tuple(sentence.typed[start : start + len(phrase)])
        if phrase in (said, (*said[:-1], english.singular(said[-1]))):
            yield from _noun(sentence, start, start + len(phrase), said, 2.2 * len(phrase))
    if (
        typed in closed_words()
        and sentence.is_site_word(joined := "".join(sentence.typed[start : start + 2]))
        and joined != typed
    ):
        yield from _noun(sentence, start, start + 2, (joined,), 1.0)
    for phrase in colour_phrases().get(typed, ()):
        if len(phrase) > 1 and tuple(sentence.typed[start : start + len(phrase)]) == phrase:
            yield from _noun(sentence, start, start + len(phrase), (" ".join(phrase),), 1.0)
    if typed in colour_phrases() and (typed,) in colour_phrases()[typed]:
        yield from _noun(sentence, start, start + 1, (typed,), 0.0, head=0.0 if sentence.is_site_word(typed) else -0.7)
    elif not typed[0].isalnum() or sentence.tokens[start].number is not None:
        return
    elif typed not in closed_words():
        unusual = 0.0 if sentence.is_site_word(typed) else _noun_score(typed) - 1.5 * sentence.is_verb(word)
        unusual -= 3.0 * (
            start > 0
            and sentence.tokens[start - 1].number is not None
            and typed in _units()
            and not sentence.is_site_word(typed)
        )
        unusual += _log_not_a_relation(sentence.site.senses.get(typed, ()))
        is_region = typed in _REGIONS and not sentence.is_site_word(typed)
        yield from _noun(sentence, start, start + 1, (typed,), unusual, modifier=not is_region)
    elif sentence.is_site_word(typed):
        yield from _noun(sentence, start, start + 1, (typed,), -0.5, modifier=(typed,) not in _adjectives())


def number_items(sentence: Sentence, start: int) -> Iterator[Item]:
    """The number that starts here: as an amount, an ordinal or part of a label."""
    token, before = sentence.tokens[start], sentence.words[start - 1] if start else ","
    follows_noun = before.isalnum() and (
        sentence.is_site_word(before) or (before not in closed_words() and not sentence.is_verb(before))
    )
    if token.number is None:
        sounded = number_sounded(token.word) if follows_noun else None
        if sounded and f"{english.singular(before)} {sounded}" in sentence.site.words:
            yield from _noun(
                sentence, start, start + 1, (str(sounded),), -2.0 + 2.0 * (start + 1 == len(sentence.words))
            )
    elif token.ordinal:
        named = (*sentence.words[start + 1 : start + 2], f"{token.number:g}")
        if " ".join(named) in sentence.site.senses:
            yield from _noun(sentence, start, start + 2, named, 2.0)  # "The fifth item" is what "item 5" is.
        ordinal = Relation("nth", rank=int(token.number), said=f"{token.number:g}")
        yield Item(start, start + 1, Rule("ORD", constant(ordinal), f"rel(nth, rank={ordinal.rank})"))
    else:
        yield from _spelt_out(sentence, start)
        digits = "1" if token.word == "one" else token.word
        known, is_label = digits in sentence.site.words, f"{english.singular(before)} {digits}" in sentence.site.words
        yield Item(
            start,
            start + 1,
            Rule(
                "NUM",
                constant(Amount(token.number)),
                f"amount({digits})",
                "",
                -3.0 * (is_label or sentence.words[start : start + 2] == ["one", ","]),
            ),
        )
        if token.word != "one":
            yield from _noun(
                sentence,
                start,
                start + 1,
                (digits,),
                2.0 * is_label if follows_noun else -0.7 if known else -2.5,
                modifier=known or follows_noun,
            )
        elif follows_noun and before not in colour_phrases():
            yield from _noun(sentence, start, start + 1, (digits,), 1.0 if is_label else 0.0 if known else -1.5)


def learned_items(sentence: Sentence, start: int) -> Iterator[Item]:
    """The learned phrases that start here."""
    for end, phrase in sentence.phrases(start, LONGEST_PHRASE if sentence.site.senses else 0):
        senses, words = sentence.site.senses.get(phrase, ()), tuple(sentence.typed[start:end])
        if names := [sense for sense in senses if sense.kind not in ("relation", "skill")]:
            sureness = min(-math.log(1.001 - names[0].belief), 2.2 * len(words) - 1.2 * (len(words) == 1))
            if len(words) > 1 or phrase in closed_words():
                yield from _noun(sentence, start, end, words, sureness)
            if start and words[-1].isdigit() and sentence.words[start - 1] in ("in", "from", "at"):
                # What is kept in slot 5 goes by that name: "the item in slot 5".
                also = constant(rel("is", Thing(words, determiner="the")))
                is_vague = start > 1 and sentence.words[start - 2] in grammar().classes["any object"]
                bonus = sureness + (4.5 if is_vague else 2.5)
                yield Item(start - 1, end, Rule("PP[rel]", also, f"rel(is, {phrase})", "", bonus))
        yield from _learned_relations(start, end, phrase, senses)


def _noun(
    sentence: Sentence, start: int, end: int, words: Phrase, score: float, head: float = 0.0, modifier: bool = True
) -> Iterator[Item]:
    following = sentence.tokens[end] if end < len(sentence.tokens) else None
    if following and modifier and following.number is None and following.word not in closed_words():
        head -= 2.0 * sentence.is_site_word(following.word)
    thing = Thing(words, at=sentence.tokens[start].start, span=sentence.span(start, end))
    said = " ".join(words)
    yield Item(start, end, Rule("N", constant(thing), f"thing({said})", "", score + head))
    if modifier and not (following and following.word == "," and _is_only_a_noun(words[-1])):
        yield Item(start, end, Rule("N/N", constant(partial(prefix, words)), f"\\x. {said}(x)", "", score + 0.3))


def _is_only_a_noun(word: str) -> bool:
    """A comma may part adjectives, as in "the big, red box", but no noun from the noun that it describes."""
    return word not in colour_phrases() and english.parts_of_speech(word).get("noun", 0.0) > 0.9


def _spelt_out(sentence: Sentence, start: int) -> Iterator[Item]:
    """ "Three oh five" and "twelve fifteen" are one number, if the site has it."""
    digits = ""
    for end, token in enumerate(sentence.tokens[start : start + 6], start + 1):
        if token.ordinal or (token.number is None and token.word not in ("oh", "o")):
            return
        digits += f"{token.number or 0:g}"
        if end > start + 1 and digits in sentence.site.words:
            yield from _noun(sentence, start, end, (digits,), 3.0)


def _learned_relations(start: int, end: int, phrase: str, senses: Sequence[Sense]) -> Iterator[Item]:
    """Each as a preposition and as an adjective. What their beliefs leave over goes to its meaning nothing known."""
    beliefs = {sense.value: sense.belief for sense in senses if sense.kind == "relation"}
    if beliefs:
        beliefs[""] = max(1 - sum(sense.belief for sense in senses), 1e-4)
    for name, belief in beliefs.items():
        relation = partial(rel, name, said=phrase) if name else constant(Relation("", said=phrase))
        yield Item(start, end, Rule("PP/NP", constant(relation), f"\\y. rel({name}, y)", "", math.log(belief)))
        yield Item(start, end, Rule("ADJ", constant(relation()), f"rel({name})", "", math.log(belief)))


def _log_not_a_relation(senses: Sequence[Sense]) -> float:
    return math.log(max(1 - sum(sense.belief for sense in senses if sense.kind == "relation"), 1e-4))


@cache
def _units() -> frozenset[str]:
    return frozenset(p[0] for p, entries in grammar().entries.items() if any(e.category == "AMT\\NUM" for e in entries))


@cache
def _adjectives() -> frozenset[Phrase]:
    return frozenset(p for p, entries in grammar().entries.items() if any(e.category == "ADJ" for e in entries))


@lru_cache(maxsize=4096)
def _noun_score(word: str) -> float:
    """How well an open-class word does as a noun or an adjective."""
    shares = english.parts_of_speech(word)
    return -2.0 * (1 - shares.get("noun", 0) - shares.get("adj", 0)) ** 3 if shares else -0.2
