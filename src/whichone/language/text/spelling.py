"""Slips of the finger and of the ear."""

import math
from collections.abc import Collection

from jellyfish import metaphone
from rapidfuzz import process
from rapidfuzz.distance import OSA

from whichone.language.lexicon.english import frequency, is_word
from whichone.language.lexicon.tables import tables

LEAST_FIT = 0.03
_LONGEST_WORD = 40
_KEYS = {
    letter: (column + 0.4 * row, row)
    for row, letters in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm"))
    for column, letter in enumerate(letters)
}
_ALIKE = ("aeiouy", "ck", "cs", "sz", "gj", "mn", "kq")
_NUMBERS_SOUNDED = {
    **{"won": 1, "to": 2, "too": 2, "tree": 3, "free": 3, "for": 4, "fore": 4},
    **{"sicks": 6, "ate": 8, "nein": 9},
}
_RADIO = (
    "alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike november oscar papa"
)
_RADIO += " quebec romeo sierra tango uniform victor whiskey whisky xray yankee zulu"
_LETTERS_SOUNDED = {word: word[0] for word in _RADIO.split()} | {"bee": "b", "dee": "d", "zed": "z", "niner": "9"}


def letter_sounded(word: str) -> str | None:
    """The letter that a word of the radio alphabet stands for."""
    return _LETTERS_SOUNDED.get(word)


def number_sounded(word: str) -> int | None:
    """The number that a speech recogniser may have written as this word."""
    return _NUMBERS_SOUNDED.get(word)


def corrections(word: str, known: Collection[str]) -> list[tuple[str, float]]:
    """The other known words or phrases that may have been meant, each with a fit up to 1, best first."""
    if len(word) > _LONGEST_WORD:
        return []
    fits = [(meant, typo_fit(word, meant)) for meant in spelled_like(word, known)]
    return sorted((fit for fit in fits if fit[1] >= LEAST_FIT), key=lambda fit: (-fit[1], fit[0]))


def spelled_like(word: str, known: Collection[str]) -> list[str]:
    """The known words that are few enough edits away to be worth `typo_fit`."""
    edits = 1 if len(word) < 5 or is_word(word) else 2
    found = process.extract(word, known, scorer=OSA.distance, score_cutoff=edits, limit=None)
    return [meant for meant, _, _ in found]


def typo_fit(typed: str, meant: str) -> float:
    """From 0 to 1, how well a slip in typing explains a word. Digits are never slips."""
    edits = OSA.distance(typed, meant, score_cutoff=2)
    if not 0 < edits <= 2 or len(typed) < 2 or not (typed + meant).replace(" ", "").isalpha():
        return 0.0
    if typed.replace(" ", "") == meant.replace(" ", ""):
        return 0.3 if is_word(typed) and " " not in typed else 0.95
    length = max(len(typed), len(meant))
    if edits == 1:
        fit = _slip(typed, meant) ** (3 if length < 4 else 2 if length < 5 else 1 if length < 7 else 0.5)
    else:
        fit = 0.0 if length < 6 else 0.15 if length < 7 else 0.4 if length < 9 else 0.7
    if typed[0] != meant[0] and sorted(typed) != sorted(meant):
        fit *= 0.6
    if all(map(is_word, typed.split())):
        return fit * _doubt(typed, meant) if edits == 1 else 0.0
    # A word with a listed pronunciation is most likely a name: Mary is not a slip for Mark.
    is_name = tables().row(typed) and not all(map(is_word, meant.split()))
    return 0.3 * fit if is_name else fit


def is_lookalike(word: str, known: Collection[str]) -> bool:
    """Whether it is a long word, two edits from the nearest known one, as "chlorate" is from "chloride". It may be a
    slip, or a word for something else."""
    edits = (OSA.distance(word, each, score_cutoff=2) for each in known)
    return len(word) > 6 and min(edits, default=0) == 2


def _doubt(typed: str, meant: str) -> float:
    """How readily a real word is taken for a slip: the rarer it is, the more ("brig", but hardly "lift")."""
    uses = max(map(frequency, set(typed.split()) - set(meant.split())), default=math.inf)
    return 0.8 if uses < 0.5 else 0.4 if uses < 3 else 0.2 if uses < 20 else 0.08


def _slip(typed: str, meant: str) -> float:
    """How common the one edit between two words is."""
    place = next((i for i, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b), None)
    place = min(len(typed), len(meant)) if place is None else place
    if len(typed) < len(meant):
        return 0.9
    if len(typed) > len(meant):
        beside = typed[max(0, place - 1) : place] + typed[place + 1 : place + 2]
        return 0.9 if any(_confusable(typed[place], letter) for letter in beside) else 0.7
    if sorted(typed) == sorted(meant):
        return 0.92
    return 0.8 if _confusable(typed[place], meant[place]) else 0.45


def _confusable(one: str, other: str) -> bool:
    """Whether two letters sound alike or are neighbours on the keyboard."""
    if one not in _KEYS or other not in _KEYS:
        return False
    (x, y), (other_x, other_y) = _KEYS[one], _KEYS[other]
    beside = abs(x - other_x) < 1.1 and abs(y - other_y) <= 1
    return beside or any(one in letters and other in letters for letters in _ALIKE)


def sound_keys(phrase: str) -> frozenset[str]:
    """Keys of which phrases that sound alike share at least one: "#" and a homophone's number, or a Metaphone."""
    listed = (f"#{sound}" for sound in tables().sounds[tables().row(phrase)].tolist() if sound > 1)
    code = metaphone("".join(filter(str.isalpha, phrase)))
    return frozenset((*listed, code) if code else listed)


def sound_fit(heard: str, meant: str) -> float:
    """From 0 to 1, how well mishearing or spelling by ear explains a phrase."""
    shared = sound_keys(heard) & sound_keys(meant)
    if not shared:
        return 0.0
    if any(key.startswith("#") for key in shared):
        return 0.6 if is_word(heard) else 0.85
    likeness = OSA.normalized_similarity(heard, meant)
    if all(map(is_word, heard.split())) or likeness < 0.55 or len(heard) < 4:
        return 0.0
    # Metaphone drops vowels, so it also joins names that are listed as sounding different (Jane, John).
    both_listed = all(tables().sounds[tables().row(word), 0] for word in (heard, meant))
    return math.sqrt(likeness) * (0.25 if both_listed else 0.9)
