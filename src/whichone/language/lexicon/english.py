"""The forms of English words, their parts of speech, and what sort of thing a noun names."""

import math
import re
from functools import cache, lru_cache

from whichone.language.lexicon.concepts import everyday, meaning
from whichone.language.lexicon.tables import PARTS, data_lines, tables

_ENDINGS = {
    "noun": (("s", ""), ("ies", "y"), ("es", ""), ("men", "man"), ("ves", "f"), ("ves", "fe")),
    "verb": (("s", ""), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")),
    "adj": (("er", "e"), ("er", ""), ("est", "e"), ("est", "")),
    "adv": (),
}
_SIBILANT = ("s", "x", "z", "ch", "sh")
_SHORT_STEM = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_INFLECTED_SHARE = 0.3
"""How often a word is used in one inflected form, as a share of all its uses."""


@cache
def _listed(heading: str) -> frozenset[str]:
    """The words under one heading of forms.txt."""
    lines = (line.partition(":") for line in data_lines("forms.txt"))
    return frozenset(word for name, _, words in lines if name == heading for word in words.split())


@cache
def _plurals() -> dict[str, str]:
    return dict(pair.split("/") for pair in sorted(_listed("irregular plurals")))


@cache
def _singulars() -> dict[str, str]:
    return {many: one for one, many in _plurals().items()}


def _uses(word: str, part: str) -> float:
    """How often a base form is used as one part of speech; 0 if never."""
    uses = float(tables().counts[tables().row(word), PARTS.index(part)])
    if part in ("noun", "verb") and word in everyday(part).groups:
        return uses + 1
    return uses


def _base(word: str, part: str) -> str | None:
    """The commonest other word of which this one is an inflected form."""
    irregular = tables().irregular.get(part, {}).get(word)
    if irregular == word or word.endswith("ss"):
        return None
    bases = [irregular] if irregular else []
    for ending, replacement in _ENDINGS[part]:
        if word.endswith(ending) and _takes(base := word.removesuffix(ending) + replacement, ending):
            bases.append(base)
    return max((b for b in bases if _uses(b, part)), key=lambda b: _uses(b, part), default=None)


def _takes(base: str, ending: str) -> bool:
    """Whether spelling allows an ending: "panes" is not from "pan", nor "taped" from "tap"."""
    if ending == "es":
        return base.endswith((*_SIBILANT, "o"))
    return len(base) > 1 and not (ending[0] in "ei" and ending != "ies" and _SHORT_STEM.fullmatch(base))


@lru_cache(maxsize=16384)
def singular(word: str) -> str:
    """The singular of a noun, known or not. Any other word is returned as it is."""
    if word in _singulars():
        return _singulars()[word]
    if word.isdigit() or word in _listed("function words") or word in _listed("unchanging"):
        return word
    if base := _base(word, "noun"):
        return base if word in _listed("plain plurals") or _uses(base, "noun") >= _own_uses(word) else word
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us", "is")) or _own_uses(word):
        return word
    if word.endswith(("sses", "xes", "ches", "shes", "zzes")):
        return word[:-2]
    is_name = tables().row(word) and (word.endswith("es") or not tables().row(word[:-1]))  # Frances, Thomas
    return word if is_name else word[:-1]


def _own_uses(word: str) -> float:
    """The uses of a form as a word in its own right, with those as a noun discounted ("shoes", "stairs")."""
    return 0.1 * _uses(word, "noun") + _uses(word, "adj") + _uses(word, "adv")


def plural(word: str) -> str:
    """The plural of a noun, or of a phrase whose head is last or stands before "of"."""
    phrase, of, rest = word.partition(" of ")
    modifiers, space, head = phrase.rpartition(" ")
    return modifiers + space + _plural_word(head) + of + rest


def _plural_word(word: str) -> str:
    if word in _plurals():
        return _plurals()[word]
    if not word or word in _listed("unchanging") or singular(word) != word:
        return word
    if word.endswith(("shelf", "knife")):
        return word.removesuffix("e")[:-1] + "ves"
    if word.endswith("man") and word != "human" and is_person(word) > 0.5:
        return word[:-2] + "en"
    if word.endswith(_SIBILANT):
        return word + "es"
    return word[:-1] + "ies" if re.search("[^aeiou]y$", word) else word + "s"


@lru_cache(maxsize=16384)
def verb_base(word: str) -> tuple[str, str] | None:
    """A verb's base and its form ("base", "s", "ing" or "past"), or None for a word that is no verb."""
    base = _base(word, "verb")
    own = _uses(word, "verb")
    if own and (base is None or word in _listed("base verbs") or own >= _uses(base, "verb")):
        return word, "base"
    if base is None:
        return None
    if word in ("am", "are"):
        return base, "base"
    if word.endswith("ing"):
        return base, "ing"
    return base, "s" if word.endswith("s") and word != "was" else "past"


@lru_cache(maxsize=16384)
def forms_of(word: str) -> frozenset[str]:
    """A word, with its singular and its base as a verb."""
    return frozenset({word, singular(word), (verb_base(word) or (word,))[0]})


@lru_cache(maxsize=16384)
def _uses_by_part(word: str) -> tuple[float, ...]:
    if word.isdigit():
        return (0.0,) * len(PARTS)
    bases = (_singulars().get(word) if part == "noun" else None for part in PARTS)
    return tuple(
        _uses(word, part) + _INFLECTED_SHARE * _uses(base or _base(word, part) or "", part)
        for part, base in zip(PARTS, bases, strict=True)
    )


def parts_of_speech(word: str) -> dict[str, float]:
    """The shares of a word's uses as "noun", "verb", "adj" and "adv". Empty if it is none of them."""
    uses = _uses_by_part(word)
    total = sum(uses)
    return {part: count / total for part, count in zip(PARTS, uses, strict=True) if count}


def is_comparative(word: str) -> bool:
    """Whether it is like "warmer" or "lower", and not like "counter"."""
    return word.endswith("er") and bool(_base(word, "adj")) and parts_of_speech(word).get("noun", 0.0) < 0.3


def is_function_word(word: str) -> bool:
    """Whether it is an article, a pronoun, a preposition or the like."""
    return word in _listed("function words")


def frequency(word: str) -> float:
    """About how often a word occurs in WordNet's tagged text. An unseen word has 1 or so, a non-word 0."""
    return math.inf if word in _listed("function words") else sum(_uses_by_part(word))


def is_word(word: str) -> bool:
    """Whether this is a form of an English word, rather than a name or a misspelling."""
    return frequency(word) > 0


def _known_noun(phrase: str) -> str:
    """A phrase in the singular, or its last word alone if the whole is unknown."""
    modifiers, space, head = phrase.rpartition(" ")
    whole = modifiers + space + singular(head)
    return whole if _uses(whole, "noun") else singular(head)


@lru_cache(maxsize=16384)
def is_physical(word: str) -> float:
    """The chance that a noun names a thing, place or person. It is 0.5 for an unknown word."""
    noun = _known_noun(word)
    if not _uses(noun, "noun"):
        return 0.0 if is_word(noun) else 0.5
    share = int(tables().physical[tables().row(noun)]) / 100
    return max(share, 0.9) if noun in everyday("noun").groups else share


def is_thing(word: str) -> bool:
    """Whether it is mostly a noun for something physical."""
    return is_physical(word) * parts_of_speech(word).get("noun", 0.0) > 0.5


def _is_a(word: str, kind: str) -> float:
    concepts = meaning(_known_noun(word), "noun").concepts
    senses = meaning(kind, "noun").senses
    return max((concepts[s][0] for s, chance in senses.items() if chance > 0.5 and s in concepts), default=0.0)


@lru_cache(maxsize=16384)
def is_person(word: str) -> float:
    """The chance that a noun names a person."""
    return _is_a(word, "person")


@lru_cache(maxsize=16384)
def is_kind_of(word: str, kinds: tuple[str, ...]) -> float:
    """The chance that a noun names one of some kinds of thing."""
    return max(_is_a(word, kind) for kind in kinds)


def is_named_kind(phrase: str) -> bool:
    """Whether a compound is the dictionary's name for a kind of utensil or vessel, as "coffee mug" is."""
    forms = (form for form in (phrase, phrase.replace(" ", "")) if meaning(form, "noun").senses)
    return " " in phrase and any(is_kind_of(form, ("container", "utensil")) > 0.5 for form in forms)


@lru_cache(maxsize=16384)
def is_container(word: str) -> float:
    """The chance that a noun names something that things are put in."""
    return max(_is_a(word, "container"), 0.5 * _is_a(word, "vehicle"))
