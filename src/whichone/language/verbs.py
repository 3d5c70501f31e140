"""How well one verb can stand for another."""

import math
from functools import lru_cache

from whichone.language.concepts import everyday, everyday_relation, meaning, wordnet_kinship
from whichone.language.tables import tables

_EVERYDAY_FITS = {"synonym": 0.9, "narrower": 0.65, "broader": 0.5, "related": 0.45, "opposite": 0.0}
_SECOND_SENSE = 0.9
"""What is kept of a fit for each verb whose main sense is another: "take" for "bring"."""
_OPPOSITE_PARTICLES = ({"on", "off"}, {"up", "down"}, {"in", "out"}, {"left", "right"}, {"forward", "back"})
_REVERSING_PREFIXES = ("un", "dis", "de", "off")
_WEAK_PARTICLES = frozenset({"up", "over", "at", "for", "to", "around", "along"})


@lru_cache(maxsize=16384)
def verb_similarity(said: str, known: str) -> float:
    """From 0 to 1, how well a base verb, with any particle, asks for the known one. Opposites give 0."""
    if said == known:
        return 1.0
    if _reverses(said, known) or _reverses(known, said):
        return 0.0
    ours, theirs = meaning(said, "verb"), meaning(known, "verb")
    if relation := everyday_relation(ours, theirs, "verb"):
        return _everyday_fit(said, known, relation)
    fits = [_estimated_fit(said, known)]
    if " " in said:
        fits.append(_kept_without_particle(said) * verb_similarity(said.partition(" ")[0], known))
    if " " in known:
        fits.append(_kept_without_particle(known) * verb_similarity(said, known.partition(" ")[0]))
    return max(fits)


def _reverses(one: str, other: str) -> bool:
    (verb, _, particle), (other_verb, _, other_particle) = one.partition(" "), other.partition(" ")
    if verb == other_verb:
        return {particle, other_particle} in _OPPOSITE_PARTICLES
    undone = {verb.removeprefix(prefix) for prefix in _REVERSING_PREFIXES if verb.startswith(prefix)}
    alike = (everyday_relation(meaning(stem, "verb"), meaning(other, "verb"), "verb") for stem in undone)
    return other_verb in undone or "synonym" in alike or other in tables().opposites.get(one, ())


def _everyday_fit(said: str, known: str, relation: str) -> float:
    if relation != "synonym":
        return _EVERYDAY_FITS[relation]
    ours, theirs = everyday("verb").groups[said], everyday("verb").groups[known]
    return _EVERYDAY_FITS[relation] * _SECOND_SENSE ** ((ours[0] not in theirs) + (theirs[0] not in ours))


def _kept_without_particle(phrase: str) -> float:
    """Little where the particle makes another verb ("turn off"), most where it adds nothing ("polish up")."""
    if phrase in everyday("verb").groups:
        return 0.1
    return 0.85 if phrase.partition(" ")[2] in _WEAK_PARTICLES else 0.5


def _estimated_fit(said: str, known: str) -> float:
    """A score from WordNet and the vectors, which is high only where they agree."""
    ours, theirs = (tables().vector(tables().row(verb)) for verb in (said, known))
    if ours is None or theirs is None:
        return 0.0
    kinship = wordnet_kinship(meaning(said, "verb"), meaning(known, "verb"))
    score = -5.5 + 4.5 * float(ours @ theirs)
    score += 6 * math.sqrt(kinship.same) + 4 * math.sqrt(kinship.narrower) + 2 * math.sqrt(kinship.broader)
    fit = 0.85 / (1 + math.exp(-score))
    # The everyday file lists the synonyms of its own verbs, so any two that it keeps apart are distinct acts.
    listed = everyday("verb").groups
    return fit * (0.3 if said in listed and known in listed else 1.0)
