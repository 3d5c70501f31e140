"""Which noun phrases are about the same thing: a pairwise log-linear classifier."""

from whichone.grounding.model import Weights
from whichone.grounding.naming import Naming
from whichone.grounding.phrases import head_of, is_a, is_plural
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
    is_general = not theirs or later.pronoun == "one" or is_a(head_of(later), "any object")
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
