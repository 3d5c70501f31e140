"""The ways in which another transcript of the same speech may mean something else."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Literal

from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.text.spelling import number_sounded, sound_keys
from whichone.voice.recognition.vocabulary import SiteWords, is_content, is_yes_or_no, stems, words_of

StandIn = Literal["name", "thing", "part"]
"""What a rival has another word for: a name, a noun, or one word of a phrase whose other words it has too."""
_A_THING, _A_NOUN = 0.3, 0.2


def exact_words(text: str, by_ear: bool = False) -> list[str]:
    """Its numbers, yeses and noes, in order. By ear, "to" is a number too."""
    words = ("1" if word == "one" else str((by_ear and number_sounded(word)) or word) for word in words_of(text))
    return [word for word in words if word[-1].isdigit() or is_yes_or_no(word)]


def denies(rival: str, best: str) -> bool:
    """Whether it has a "not" that the best lacks."""
    return words_of(rival).count("not") > words_of(best).count("not")


def differs(rival: str, best: str, vocabulary: SiteWords) -> bool:
    """Whether it has other numbers, yeses or noes, or a word of the site that the best lacks."""
    is_same = any(exact_words(rival, by_ear) == exact_words(best, by_ear) for by_ear in (False, True))
    return not (is_same and vocabulary.words_in(rival) <= vocabulary.words_in(best))


def stand_ins(rival: str, best: str, vocabulary: SiteWords) -> Iterator[StandIn]:
    """Where it has, for a word of the site, what may be a person or a thing that is not here."""
    ours, paired = stems(best), {word for pair in vocabulary.pairs_in(best) for word in pair}
    for at, other in _replaced(ours, stems(rival)):
        word, is_verb = ours[at], at == 0 and any(is_a(after, "determiners") for after in ours[1:2])
        if word not in vocabulary.words or _are_homophones(word, other):
            continue
        if word in vocabulary.names:
            yield "name"
        elif english.is_word(other) and is_content(other) and not is_verb:
            if word in paired:
                yield "part"
            elif english.is_physical(other) > _A_THING and english.parts_of_speech(other).get("noun", 0) > _A_NOUN:
                yield "thing"


def _replaced(ours: tuple[str, ...], theirs: tuple[str, ...]) -> Iterator[tuple[int, str]]:
    """Their words that stand one for one in place of ours, each with the index of ours."""
    for kind, start, end, first, last in SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes():
        if kind == "replace" and end - start == last - first:
            yield from enumerate(theirs[first:last], start)


def _are_homophones(one: str, other: str) -> bool:
    """By the dictionary, or by differing only in double letters."""
    is_listed = any(key.startswith("#") for key in sound_keys(one) & sound_keys(other))
    return is_listed or re.sub(r"(.)\1", r"\1", one) == re.sub(r"(.)\1", r"\1", other)
