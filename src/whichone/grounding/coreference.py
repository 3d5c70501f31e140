"""Which noun phrases are about the same thing: a pairwise log-linear classifier, and antecedents for pronouns."""

from collections.abc import Sequence

from whichone.grounding.model import Weights
from whichone.grounding.naming import Naming, head_of, is_a
from whichone.grounding.referents import is_plural
from whichone.grounding.scores import Score
from whichone.language import english
from whichone.language.colours import colour_name
from whichone.language.forms import Relation, Thing

PRONOUNS = ("it", "them", "person")


def pair_features(earlier: Thing, later: Thing, naming: Naming) -> dict[str, float]:
    """The features, named as their weights are, of the two phrases' being one variable."""
    if later.pronoun in PRONOUNS:
        is_person = (bool(earlier.words) and naming.is_person(earlier)) or earlier.pronoun in ("me", "person")
        clash = is_person != (later.pronoun == "person") and later.pronoun != "them"
        return {
            "coref.pronoun": 1.0,
            "coref.clash": float(clash),
            "coref.plural": later.pronoun == "it" and is_plural(earlier),
        }
    if earlier.pronoun in PRONOUNS and earlier.at > later.at >= 0:
        return {"coref.forward": 1.0}
    ours, theirs = ({english.singular(word) for word in thing.words + thing.contents} for thing in (earlier, later))
    colours = [{colour_name(word) for word in words} - {None} for words in (ours, theirs)]
    numbers = [{word for word in words if word[0].isdigit()} for words in (ours, theirs)]
    differs = any(one and other and one != other for one, other in (colours, numbers))
    is_general = not theirs or is_a(head_of(later), "any object")
    names = {relation.name for relation in later.relations}
    return {
        "coref.bias": 1.0,
        "coref.same_head": float(english.singular(head_of(earlier)) == english.singular(head_of(later)) != ""),
        "coref.no_new_word": float(bool(theirs) and theirs <= ours),
        "coref.same_entities": naming.agreement(earlier, later) if ours and theirs else 0.0,
        "coref.general": float(is_general),
        "coref.clash": float(differs or "other" in names or later.pronoun in ("me", "you", "here", "there")),
        "coref.indefinite": float(later.determiner in ("a", "any", "all")),
        "coref.restricted": float(bool(names - {"held", "of"})),
        "coref.demonstrative": float(later.determiner == "this"),
    }


def log_odds(features: dict[str, float], weights: Weights) -> Score:
    """The classifier's log odds."""
    return sum(weights[name] * value for name, value in features.items() if value)


def merged(earlier: Thing, later: Thing) -> Thing:
    """One variable for both phrases. The later one keeps its place in the text through an "is" relation."""
    if not earlier.words and later.words and not earlier.parts:
        earlier, later = later, earlier
    return earlier._replace(relations=(*earlier.relations, Relation("is", (later,))))


def resolved(thing: Thing, antecedents: Sequence[Thing], kind: Thing | None, naming: Naming) -> Thing:
    """The phrase with its landmarks' pronouns replaced by the latest antecedents that fit, and "one" given its kind."""
    if thing.pronoun in (*PRONOUNS, "there") and not thing.words:
        fitting = (old for old in antecedents if _fits(old, thing.pronoun, naming))
        if old := next(fitting, None):
            return old._replace(at=thing.at, span=thing.span, relations=old.relations + thing.relations)
    inner_kind = thing if thing.words else kind
    relations = tuple(resolved_relation(relation, antecedents, inner_kind, naming) for relation in thing.relations)
    if kind and kind.words and not (thing.parts or thing.pronoun in PRONOUNS) and _lacks_noun(thing, naming):
        relations += (Relation("like", (Thing((english.singular(head_of(kind)),), kind.contents),)),)
    parts = tuple(
        resolved(
            part, antecedents, next((p for p in thing.parts if p.words and not _lacks_noun(p, naming)), kind), naming
        )
        for part in thing.parts
    )
    return thing._replace(relations=relations, parts=parts) if relations or parts else thing


def resolved_relation(relation: Relation, antecedents: Sequence[Thing], kind: Thing | None, naming: Naming) -> Relation:
    """As `resolved`, for each of a relation's landmarks."""
    if not relation.landmarks or relation.name == "like":
        return relation
    if relation.name == "is" and not relation.negated:
        antecedents, kind = (), None
    return relation._replace(landmarks=tuple(resolved(mark, antecedents, kind, naming) for mark in relation.landmarks))


def _lacks_noun(thing: Thing, naming: Naming) -> bool:
    """Whether it is like "the other one", "the tall one" or "the blue", and has not been given a kind yet."""
    if any(relation.name == "like" for relation in thing.relations):
        return False
    if thing.pronoun in ("one", "ones"):
        return not any(naming.fits(word).max() > -0.5 and not colour_name(word) for word in thing.words)
    return bool(thing.words) and all(naming.is_colour(word, head_of(thing)) for word in thing.words)


def _fits(old: Thing, pronoun: str, naming: Naming) -> bool:
    if not old.words and not old.parts:
        return False
    return naming.is_person(old) == (pronoun == "person") or (pronoun == "them" and naming.is_person(old))
