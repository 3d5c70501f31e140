"""How well one verb can stand for another."""

from functools import lru_cache

from whichone.language.concepts import everyday, everyday_relation, meaning, synonyms, vector
from whichone.language.estimate import Word, chance, evidence
from whichone.language.tables import tables

_EVERYDAY_FITS = {"synonym": 0.9, "narrower": 0.65, "broader": 0.5, "related": 0.45, "opposite": 0.0}
_HIGHEST_ESTIMATE = 0.75
_HIGHEST_FOR_A_MANNER = 0.5
"""The most for a verb that is no synonym in any sense: to sing is only one way to say."""
_KEPT_APART = 0.15
"""What is kept of an estimate for two everyday verbs between which the file lists no relation."""
_SYNONYMS_SENSES = 0.5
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
    relation = everyday_relation(meaning(said, "verb"), meaning(known, "verb"), "verb")
    if relation != "synonym" and (_reverses(said, known) or _reverses(known, said)):
        return 0.0
    if relation:
        return _everyday_fit(said, known, relation)
    fits = [_estimated_fit(said, known)]
    if " " in said:
        fits.append(_kept_without_particle(said) * verb_similarity(said.partition(" ")[0], known))
    if " " in known:
        fits.append(_kept_without_particle(known) * verb_similarity(said, known.partition(" ")[0]))
    return max(fits)


def _reverses(one: str, other: str) -> bool:
    (own_verb, _, particle), (other_verb, _, other_particle) = one.partition(" "), other.partition(" ")
    if own_verb == other_verb:
        return {particle, other_particle} in _OPPOSITE_PARTICLES
    undone = {own_verb.removeprefix(prefix) for prefix in _REVERSING_PREFIXES if own_verb.startswith(prefix)}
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


@lru_cache(maxsize=4096)
def verb(phrase: str) -> Word:
    """A verb pooled with its everyday synonyms, so that what is near "examine" is near "inspect" too."""
    members = synonyms(phrase, "verb")
    concepts: dict[int, tuple[float, int]] = {}
    for member in members:
        own = meaning(member, "verb")
        commonest = max((share for sense, share in own.senses.items() if sense >= 0), default=1.0)
        scale = (1.0 if member == phrase else _SYNONYMS_SENSES) / commonest
        for concept, (share, steps) in own.concepts.items():
            link = (min(1.0, share * scale), steps)
            concepts[concept] = min(link, concepts.get(concept, link), key=lambda link: (link[1], -link[0]))
    return Word(phrase, meaning(phrase, "verb")._replace(concepts=concepts), vector(phrase, "verb"))


def _estimated_fit(said: str, known: str) -> float:
    ours, theirs = verb(said), verb(known)
    if not ours.meaning.senses or not theirs.meaning.senses:
        return 0.0
    found = evidence(ours, theirs)
    fit = min(chance(found, "verb"), _HIGHEST_ESTIMATE if found.synonym > 0.3 else _HIGHEST_FOR_A_MANNER)
    return fit * _KEPT_APART if ours.meaning.groups and theirs.meaning.groups else fit
