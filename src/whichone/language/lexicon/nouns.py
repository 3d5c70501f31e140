"""How well one noun phrase can stand for another, by meaning."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from whichone.language.lexicon.classes import is_a
from whichone.language.lexicon.concepts import everyday, everyday_relation, meaning, vector
from whichone.language.lexicon.english import is_container, is_person, is_physical
from whichone.language.lexicon.estimate import Profile, chance, evidence
from whichone.language.lexicon.tables import tables

Fit = tuple[float, str]
"""A chance, and the relation that explains it."""

_NO_FIT = (0.0, "related")
_EVERYDAY_FITS = {
    "synonym": (0.95, "synonym"),
    "broader": (0.9, "broader"),
    "close": (0.75, "related"),
    "narrower": (0.55, "narrower"),
    "related": (0.45, "related"),
    "opposite": _NO_FIT,
}
_HIGHEST_ESTIMATES = {"synonym": 0.95, "broader": 0.9, "narrower": 0.6, "related": 0.4}
_KEPT_APART = 0.35
"""What is kept of an estimate for two everyday words between which the file lists no relation."""
_UNLISTED_KIND = 0.65
"""The same where WordNet is sure that the one is a kind of the other, as lists of kinds are never whole."""
_UNSAID_MODIFIER = {"synonym": 0.92, "broader": 0.92, "related": 0.6, "narrower": 0.08}
"""What is kept of a fit to a label's head: "chair", "seat", "stool" and "recliner" for an office chair."""
_UNMET_MODIFIER = 0.65
"""And of the fit of a phrase's head: "office chair" for a chair."""
_OTHER_MODIFIER = 0.08
"""And where the two say different things: "kitchen chair" for an office chair."""
_CONTENTS = 0.5
"""And between a package and what it holds: "beer can" for beer."""
_PACKAGES = frozenset({"bottle", "can", "tin", "carton", "pack", "packet", "jar", "box", "bag", "sack"})


class Split(NamedTuple):
    """One way to read a phrase as a head and its modifiers."""

    modifiers: str
    head: str
    literal: float
    """How far the phrase names what the head does. It is low for "hot dog"."""


class Noun(NamedTuple):
    """A phrase, ready to be compared."""

    word: Profile
    """The phrase in the spacing under which it is known: "teaspoon" for "tea spoon"."""
    splits: tuple[Split, ...]
    filed_under: frozenset[int | str]
    sought_under: frozenset[int | str]
    """As a phrase, it is worth comparing with the labels that are filed under one of these."""


@cache
def _everyday_spacings() -> dict[str, str]:
    return {phrase.replace(" ", ""): phrase for phrase in everyday("noun").groups}


def _whole(phrase: str) -> Profile:
    joined = phrase.replace(" ", "")
    text = _everyday_spacings().get(joined, phrase)
    if " " in text and not meaning(text, "noun").senses and meaning(joined, "noun").senses:
        text = joined
    return Profile(text, meaning(text, "noun"), vector(text))


def _splits(phrase: str, whole: Profile) -> Iterator[Split]:
    """The head is last, or stands before "of" or "with". A bag of chips is also chips."""
    holder, of, contents = phrase.partition(" of ")
    if of:
        yield Split(contents, holder, 1.0)
        if is_a(holder.rpartition(" ")[2], "portions") or is_container(holder) > 0.5:
            yield Split("", contents, 1.0)
            yield from _splits(contents, _whole(contents))
        return
    described, _, extra = phrase.partition(" with ")
    words = described.split()
    for cut in range(max(0 if extra else 1, len(words) - 2), len(words)):
        head = " ".join(words[cut:])
        yield Split(" ".join([*words[:cut], *extra.split()]), head, _literalness(whole, head))
    if len(words) > 1 and words[-1] in _PACKAGES:
        yield Split("", " ".join(words[:-1]), _CONTENTS)
    if len(words) > 1 and is_a(words[-1], "portions"):
        yield Split("", " ".join(words[:-1]), 1.0)


def _literalness(compound: Profile, head: str) -> float:
    """1, unless WordNet has the compound as a thing that is no kind of its head."""
    concepts, of_head = compound.meaning.concepts.keys(), meaning(head, "noun")
    kind_of_head = sum(share for sense, share in of_head.senses.items() if sense in concepts)
    if not concepts or compound.meaning.groups or kind_of_head > 0.15:
        return 1.0
    if is_physical(compound.text) < 0.5:
        return 1.0  # WordNet's only kitchen cabinet is a group of advisers.
    akin = any(share > 0.15 for concept, (share, _) in of_head.concepts.items() if concept in concepts)
    return 0.8 if akin else 0.3


@lru_cache(maxsize=32768)
def noun(phrase: str) -> Noun:
    """Look up a phrase whose head is in the singular."""
    whole = _whole(phrase)
    senses, concepts, groups = whole.meaning
    splits = tuple(_splits(phrase, whole)) if " " in phrase else ()
    # A label is filed under all that it is, and again, marked with "=", under what it names.
    joined = phrase.replace(" ", "")
    filed: set[int | str] = {joined, *concepts, *(f"={sense}" for sense in senses)}
    near = (other for group in groups for other in everyday("noun").relations.get(group, ()))
    sought: set[int | str] = {joined, *senses, *(f"={concept}" for concept in (*concepts, *near))}
    for split in splits:
        filed |= noun(split.head).filed_under
        sought |= noun(split.head).sought_under
    return Noun(whole, splits, frozenset(filed), frozenset(sought))


def sense_fit(phrase: str, label: str) -> Fit:
    """The chance that someone who says the phrase would accept a thing with the label."""
    if phrase.replace(" ", "") == label.replace(" ", ""):
        return 1.0 if phrase == label else 0.98, "synonym"
    said, known = noun(phrase), noun(label)
    if relation := everyday_relation(said.word.meaning, known.word.meaning):
        return _EVERYDAY_FITS[relation]
    return max([_estimated_fit(said.word, known.word), *_fits_by_head(said, known)])


def resemblance(phrase: str, label: str) -> float:
    """As `sense_fit`, by the estimate alone, which also tells remote kin from strangers."""
    return chance(evidence(noun(phrase).word, noun(label).word))


def _fits_by_head(said: Noun, known: Noun) -> Iterator[Fit]:
    for theirs in known.splits:
        fit, how = _whole_fit(said.word, noun(theirs.head).word)
        yield fit * _UNSAID_MODIFIER[how] * theirs.literal, "broader" if how == "synonym" else how
    for ours in said.splits:
        head = noun(ours.head).word
        fit, how = _whole_fit(head, known.word)
        kept = _UNMET_MODIFIER if ours.modifiers else _UNSAID_MODIFIER["synonym"]
        if how == "broader" and ours.modifiers:
            kept = _OTHER_MODIFIER  # "coffee machine" does not ask for just any machine.
        yield fit * kept * ours.literal, "narrower" if how in ("synonym", "narrower") else "related"
        for theirs in known.splits:
            fit, how = _whole_fit(head, noun(theirs.head).word)
            if fit > _OTHER_MODIFIER:
                agreement, how_modified = _modifier_fit(ours.modifiers, theirs.modifiers)
                how = how if how_modified == "synonym" else how_modified
                yield fit * agreement * ours.literal * theirs.literal, how


def _whole_fit(said: Profile, known: Profile) -> Fit:
    """The fit of two phrases, neither taken apart."""
    if said.text == known.text:
        return 1.0, "synonym"
    relation = everyday_relation(said.meaning, known.meaning)
    return _EVERYDAY_FITS[relation] if relation else _estimated_fit(said, known)


def _modifier_fit(said: str, known: str) -> Fit:
    if set(said.split()) <= set(known.split()):
        return 0.97, "synonym" if said == known else "broader"
    if set(said.split()) >= set(known.split()):
        return _UNMET_MODIFIER, "narrower"
    ours, theirs = noun(said).word, noun(known).word
    if everyday_relation(ours.meaning, theirs.meaning) == "opposite" or known in tables().opposites.get(said, ()):
        return _NO_FIT
    fit, how = _whole_fit(ours, theirs)
    return (fit, how) if how != "related" or fit > 0.4 else (_OTHER_MODIFIER, "related")


def _estimated_fit(said: Profile, known: Profile) -> Fit:
    """For two phrases of which the everyday words say nothing."""
    if not said.meaning.senses or not known.meaning.senses or known.text in tables().opposites.get(said.text, ()):
        return _NO_FIT
    if known.text == "person" and is_person(said.text) > 0.5:
        return _EVERYDAY_FITS["narrower"]  # Perception seldom tells one kind of person from another.
    found = evidence(said, known)
    kinship, how = max((found.synonym, "synonym"), (found.broader, "broader"), (found.narrower, "narrower"))
    how = how if kinship > 0.25 else "related"
    fit = min(chance(found), _HIGHEST_ESTIMATES[how])
    if not said.meaning.groups or not known.meaning.groups:
        return fit, how
    return (fit * _UNLISTED_KIND, how) if how == "broader" and kinship > 0.7 else (fit * _KEPT_APART, "related")
