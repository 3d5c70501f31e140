"""The lexical items of open-class words that name things: nouns, labels and learned phrases."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from whichone.language.ccg.categories import Rule
from whichone.language.ccg.grammar import grammar
from whichone.language.ccg.meanings import prefix, rel
from whichone.language.ccg.sentence import Leaf, Sentence, closed_words, colour_phrases, constant
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.lexicon.colours import COLOUR_PHRASES
from whichone.language.lexicon.vocabulary import Words
from whichone.language.text.quantities import units_named
from whichone.meaning.forms import Relation, Thing
from whichone.meaning.senses import LONGEST_PHRASE, Sense

_REGIONS = frozenset({"middle", "center", "centre", "corner"})


def noun_items(sentence: Sentence, start: int) -> Iterator[Leaf]:
    """The nouns, labels and colours that start here."""
    typed = sentence.typed[start]
    for phrase in sentence.site.phrases.get(typed, ()):
        said = tuple(sentence.typed[start : start + len(phrase)])
        if phrase in (said, (*said[:-1], english.singular(said[-1]))):
            yield from noun(sentence, start, start + len(phrase), said, 2.2 * len(phrase))
    joined = "".join(sentence.typed[start : start + 2])
    if typed in closed_words() and joined != typed and sentence.is_site_word(joined):
        yield from noun(sentence, start, start + 2, (joined,), 1.0)
    for phrase in colour_phrases().get(typed, ()):
        if len(phrase) > 1 and tuple(sentence.typed[start : start + len(phrase)]) == phrase:
            yield from noun(sentence, start, start + len(phrase), (" ".join(phrase),), 1.0)
    yield from _word_as_noun(sentence, start)


def _word_as_noun(sentence: Sentence, start: int) -> Iterator[Leaf]:
    """One word by itself: a colour, an open-class word, or a word of the grammar that the site has in a label."""
    typed = sentence.typed[start]
    is_site_word = sentence.is_site_word(typed)
    as_noun = partial(noun, sentence, start, start + 1, (typed,))
    if (typed,) in COLOUR_PHRASES:
        yield from as_noun(0.0, head=0.0 if is_site_word else -0.7)
    elif not typed[0].isalnum() or sentence.tokens[start].number is not None:
        return
    elif typed not in closed_words():
        is_unit = start > 0 and sentence.tokens[start - 1].number is not None and bool(units_named(typed))
        score = 0.0 if is_site_word else _noun_score(typed) - 3.0 * is_unit
        score += _log_not_a_relation(sentence.site.senses.get(typed, ()))
        yield from as_noun(score, modifier=is_site_word or typed not in _REGIONS)
    elif is_site_word and typed != "the":
        is_inner = 0 < start < len(sentence.words) - 1
        is_linking = is_inner and is_a(typed, "prepositions") and not is_a(sentence.words[start - 1], "determiners")
        score = -0.5 - 6.0 * is_linking - 3.0 * is_pronoun(sentence, start)
        yield from as_noun(score, modifier=not grammar().has(typed, "ADJ"))


def is_pronoun(sentence: Sentence, start: int) -> bool:
    """Whether the last word is a pronoun in small letters, which a department called "IT" does not make a name."""
    is_last, initial = start == len(sentence.words) - 1, sentence.text[sentence.tokens[start].start]
    return is_last and initial.islower() and grammar().has(sentence.words[start], "NP[pro]")


def learned_items(sentence: Sentence, start: int) -> Iterator[Leaf]:
    """The learned phrases that start here."""
    for end, phrase in sentence.phrases(start, LONGEST_PHRASE if sentence.site.senses else 0):
        senses, words = sentence.site.senses.get(phrase, ()), tuple(sentence.typed[start:end])
        if names := [sense for sense in senses if sense.kind not in ("relation", "skill")]:
            sureness = min(-math.log(1.001 - names[0].belief), 2.2 * len(words) - 1.2 * (len(words) == 1))
            if len(words) > 1 or phrase in closed_words():
                yield from noun(sentence, start, end, words, sureness)
            if start and words[-1].isdigit() and sentence.words[start - 1] in ("in", "from", "at"):
                # What is kept in slot 5 goes by that name: "the item in slot 5".
                also = constant(rel("is", Thing(words, determiner="the")))
                is_vague = start > 1 and is_a(sentence.words[start - 2], "any object")
                bonus = sureness + (4.5 if is_vague else 2.5)
                yield Leaf(start - 1, end, Rule("PP[rel]", also, f"rel(is, {phrase})", "", bonus))
        yield from _learned_relations(start, end, phrase, senses)


def noun(
    sentence: Sentence, start: int, end: int, words: Words, score: float, head: float = 0.0, modifier: bool = True
) -> Iterator[Leaf]:
    """Some words as a head noun, which scores `head` more, and as a modifier."""
    following = sentence.tokens[end] if end < len(sentence.tokens) else None
    if following and modifier and following.number is None and following.word not in closed_words():
        head -= 2.0 * sentence.is_site_word(following.word)
    thing = Thing(words, at=sentence.tokens[start].start, span=sentence.span(start, end))
    said = " ".join(words)
    yield Leaf(start, end, Rule("N", constant(thing), f"thing({said})", "", score + head))
    if modifier and not (following and following.word == "," and _is_only_a_noun(words[-1])):
        yield Leaf(start, end, Rule("N/N", constant(partial(prefix, words)), f"\\x. {said}(x)", "", score + 0.3))


def _is_only_a_noun(word: str) -> bool:
    """A comma may part adjectives, as in "the big, red box", but no noun from the noun that it describes."""
    return word not in colour_phrases() and english.parts_of_speech(word).get("noun", 0.0) > 0.9


def _learned_relations(start: int, end: int, phrase: str, senses: Sequence[Sense]) -> Iterator[Leaf]:
    """Each as a preposition and as an adjective. What their beliefs leave over goes to its meaning nothing known."""
    beliefs = {sense.value: sense.belief for sense in senses if sense.kind == "relation"}
    if beliefs:
        beliefs[""] = max(1 - sum(sense.belief for sense in senses), 1e-4)
    for name, belief in beliefs.items():
        relation = partial(rel, name, said=phrase) if name else constant(Relation("", said=phrase))
        yield Leaf(start, end, Rule("PP/NP", constant(relation), f"\\y. rel({name}, y)", "", math.log(belief)))
        yield Leaf(start, end, Rule("ADJ", constant(relation()), f"rel({name})", "", math.log(belief)))


def _log_not_a_relation(senses: Sequence[Sense]) -> float:
    return math.log(max(1 - sum(sense.belief for sense in senses if sense.kind == "relation"), 1e-4))


@lru_cache(maxsize=4096)
def _noun_score(word: str) -> float:
    """How well an open-class word does as a noun or an adjective."""
    shares = english.parts_of_speech(word)
    return -2.0 * (1 - shares.get("noun", 0) - shares.get("adj", 0)) ** 3 if shares else -0.2
