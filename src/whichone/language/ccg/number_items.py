"""The lexical items of numbers: amounts, ordinals, ranges, and codes that are part of a label."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from whichone.language.ccg.categories import Rule
from whichone.language.ccg.meanings import measured, modify, rel
from whichone.language.ccg.noun_items import noun
from whichone.language.ccg.sentence import Leaf, Sentence, closed_words, colour_phrases, constant
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.lexicon.vocabulary import Vocabulary
from whichone.language.text.quantities import quantity_at
from whichone.language.text.spelling import letter_sounded, number_sounded
from whichone.language.text.tokens import Token, ordinal_word
from whichone.meaning.forms import Amount, Relation, Thing

_LONGEST_CODE, _LONGEST_RANGE = 10, 200
_THROUGH = (("through",), ("thru",), ("through", "to"), ("to",), ("up", "to"), ("till",))


def number_items(sentence: Sentence, start: int) -> Iterator[Leaf]:
    """The number that starts here: as an amount, an ordinal or part of a label."""
    token, before = sentence.tokens[start], sentence.words[start - 1] if start else ","
    follows_noun = before.isalnum() and (sentence.is_site_word(before) or before not in closed_words())
    digits = "1" if token.word == "one" else token.word
    is_first = all(is_a(word, "prepositions") or is_a(word, "particles") for word in sentence.words[:start])
    known, is_label = digits in sentence.site.words, f"{english.singular(before)} {digits}" in sentence.site.words
    if not token.ordinal and (quantity := quantity_at(sentence.tokens, start)):
        is_name = is_label or sentence.words[start : start + 2] == ["one", ","]
        meaning, name = constant(quantity.amount()), f"amount({quantity.value:g})"
        yield Leaf(start, quantity.end, Rule("AMT", meaning, name, "", 1.0 if quantity.units else -2.0 - is_name))
        if quantity.units and not is_name:
            exactly = measured("exactly", amount=quantity.amount())
            yield Leaf(start, quantity.end, Rule("N/N", constant(partial(_having, exactly)), name, "", -1.5))
        if token.number is not None or not quantity.units:
            bare = quantity if not quantity.units else quantity._replace(value=token.number or 0.0, end=start + 1)
            yield Leaf(start, bare.end, Rule("NUM", constant(Amount(bare.value)), name, "", -3.0 * is_name))
    if english.singular(token.word) in sentence.site.measures:
        yield Leaf(start, start + 1, Rule("KEY", constant((token.word,)), f"key({token.word})"))
    if token.number is None:
        sounded = number_sounded(token.word) if follows_noun else None
        if sounded and f"{english.singular(before)} {sounded}" in sentence.site.words:
            yield from noun(sentence, start, start + 1, (str(sounded),), -2.0 * (start + 1 < len(sentence.words)))
    elif token.ordinal:
        ordinal = Relation("nth", rank=int(token.number), said=f"{token.number:g}")
        yield Leaf(start, start + 1, Rule("ORD", constant(ordinal), f"rel(nth, rank={ordinal.rank})"))
    elif token.word != "one":
        score = 2.0 * is_label if follows_noun else -0.7 if known else -2.5
        yield from noun(sentence, start, start + 1, (digits,), score, modifier=known or follows_noun)
    elif (follows_noun and before not in colour_phrases()) or (start + 1 == len(sentence.words) and is_first):
        is_pronoun = follows_noun and sentence.words[max(start - 2, 0)] == "the"
        score = 6.0 if is_label else 1.5 * (known - 1)
        yield from noun(sentence, start, start + 1, (digits,), score - (3 + 2 * is_label) * is_pronoun)


def _having(measure: Relation, thing: Thing) -> Thing:
    return modify(thing, measure)


def label_items(sentence: Sentence, start: int) -> Iterator[Leaf]:
    """The site's labels that start here in other words than their own."""
    yield from _codes(sentence, start)
    yield from _storeys(sentence, start)
    yield from _ranges(sentence, start)
    yield from _bounds(sentence, start)


def _codes(sentence: Sentence, start: int) -> Iterator[Leaf]:
    """ "Three oh five", "k b seven seven" and "kilo bravo double seven" are one code, if the site has it."""
    code, times, before = "", 1, english.singular(sentence.typed[start - 1]) if start else ""
    for end, token in enumerate(sentence.tokens[start : start + _LONGEST_CODE], start + 1):
        word = "1" if token.word == "one" else "0" if token.word == "oh" else letter_sounded(token.word) or token.word
        word = "0" * (word != "0" and sentence.text[token.start : token.end].lower().startswith("zero ")) + word
        is_parted = end > start + 1 and sentence.text[sentence.tokens[end - 2].end : token.start] in ("-", "/")
        is_letters = word.isalpha() and (len(word) == 1 or (len(word) <= 3 and not english.is_word(word)))
        if word in ("double", "triple"):
            times = 2 + (word == "triple")
        elif not (word == "ray" and code.endswith("x")):
            if not (word.isdigit() or is_letters) or (is_parted and code[-1:].isdigit()):
                return
            code, times = code + word * times, 1
        for spelt in dict.fromkeys((code, re.sub(r"(?<=\d)o", "0", code))):
            words = tuple(re.findall(r"\d+|\D+", spelt))
            is_known = all(part in sentence.site.words for part in words) and times == 1
            is_long = len(spelt) > 1 and (not spelt.isalpha() or end - start == len(spelt) or word != token.word)
            is_other = words != tuple(sentence.typed[start:end]) or token.word in closed_words()
            if is_other and is_known and ((is_long and end > start + 1) or f"{before} {spelt}" in sentence.site.words):
                yield from noun(sentence, start, end, words, 1.5 * (end - start))


def _storeys(sentence: Sentence, start: int) -> Iterator[Leaf]:
    """ "The third floor" is what the site calls "level 3" or "floor 3", and "the fifth item" is "item 5"."""
    if start + 1 == len(sentence.tokens):
        return
    first, second = sentence.tokens[start : start + 2]
    if f"{first.word} {second.word}" in sentence.site.words:
        if first.ordinal:
            yield from noun(sentence, start, start + 2, (first.word, second.word), 3.0)
        return
    if first.ordinal or (first.word == "ground" and is_a(second.word, "storey")):
        kind, number = second.word, int(first.number or 0)
    elif is_a(first.word, "storey") and second.number is not None and not second.ordinal:
        kind, number = first.word, int(second.number)
    else:
        return
    is_storey = is_a(kind, "storey")
    for name in sorted(classes()["storey"]) if is_storey else (kind,):
        label = f"{name} {number}"
        if label in sentence.site.senses or (label in sentence.site.words and is_storey):
            yield from noun(sentence, start, start + 2, (name, str(number)), 2.0 + (name == kind))
        elif is_storey and f"{(nth := ordinal_word(number))} {name}" in sentence.site.words:
            yield from noun(sentence, start, start + 2, (nth, name), 2.0 + (name == kind))


class Numbered(NamedTuple):
    """The numbers of a range, and the token after its last."""

    numbers: range
    end: int


def range_at(tokens: Sequence[Token], start: int, site: Vocabulary) -> Numbered | None:
    """ "Bays 1 through 3", "bays 1-3" or "every bay from 1 to 3", where it starts at the noun."""
    noun, kind = tokens[start].word, english.singular(tokens[start].word)
    first = start + 1 + any(token.word == "from" for token in tokens[start + 1 : start + 2])
    if kind not in site.words or len(tokens) < first + 2 or tokens[first].number is None:
        return None
    words = tuple(english.singular(token.word) for token in tokens[first + 1 : first + 6])
    joint = max((len(each) for each in _THROUGH if words[: len(each)] == each), default=0)
    is_dashed = tokens[first + 1].is_hyphened and kind != noun
    last = first + 1 + joint + (words[joint : joint + 1] == (kind,))
    if not (joint or is_dashed) or last >= len(tokens):
        return None
    low, high = int(tokens[first].number or 0), int(tokens[last].number or 0)
    return Numbered(range(low, high + 1), last + 1) if 0 < high - low < _LONGEST_RANGE else None


def _ranges(sentence: Sentence, start: int) -> Iterator[Leaf]:
    """A range is each of its members."""
    if found := range_at(sentence.tokens, start, sentence.site):
        at, kind = sentence.tokens[start].start, english.singular(sentence.typed[start])
        parts = tuple(Thing((kind, str(n)), at=at) for n in found.numbers)
        whole = Thing(parts=parts, at=at, span=sentence.span(start, found.end))
        yield Leaf(start, found.end, Rule("N", constant(whole), f"each({kind})", "", 10.0))


def _bounds(sentence: Sentence, start: int) -> Iterator[Leaf]:
    """ "Between 10 and 20 kg" is at least the one and at most the other."""
    words, tokens = sentence.words, sentence.tokens
    low = quantity_at(tokens, start + 1) if words[start] == "between" else None
    high = quantity_at(tokens, low.end + 1) if low and words[low.end : low.end + 1] == ["and"] else None
    if low and high and high.units:
        least = low._replace(units=low.units or high.units).amount()
        both = measured("more", "", least, "at least"), measured("less", "", high.amount(), "at most")
        yield Leaf(start, high.end, Rule("PP", constant(rel("is", Thing(relations=both))), "between", "", 4.0))
