"""What pronouns and "the other one" refer to, and which noun phrases are about the same thing."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whichone.grounding.actions.plans import Value
from whichone.grounding.inference.model import Weights
from whichone.grounding.inference.scores import Rows, Score, raised
from whichone.grounding.reference.naming import Naming
from whichone.grounding.reference.phrases import head_of, is_plural, like
from whichone.grounding.space.scene import Scene
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.lexicon.colours import colour_name
from whichone.meaning.forms import Relation, Thing, things_in
from whichone.world import OBJECT, PERSON, PLACE

PRONOUNS = ("it", "them", "person")
_MOST_REMEMBERED = 8
_KINDS = {"person": (PERSON,), "there": (PLACE, OBJECT)}


@dataclass(frozen=True)
class Context:
    """What earlier commands leave for pronouns to reach back to. All are entities' ids, the latest first."""

    themes: tuple[str, ...] = ()
    """What the last command acted on."""
    others: tuple[str, ...] = ()
    """What else it, and the commands before it, involved."""
    pointed: Value = None
    """What has been pointed at since the last words, which "here" then stands for."""

    def latest(self, scene: Scene) -> Rows:
        """The rows of what the last command was about."""
        return _rows(scene, self.themes or self.others[:1])

    def mentioning(self, themes: Sequence[str], others: Sequence[str] = ()) -> "Context":
        """The context in which these are what "it" and "there" reach back to."""
        earlier = dict.fromkeys((*others, *self.themes, *self.others))
        return Context(tuple(themes), tuple(each for each in earlier if each not in themes)[:_MOST_REMEMBERED])

    def kind(self, scene: Scene) -> Thing | None:
        """The kind of thing that the last command was about."""
        tags = [tag for row in self.latest(scene)[:1] for tag in scene.world.entities[row].tags]
        return (
            Thing(tuple(max(reversed(tags), key=lambda tag: len(scene.index.tagged(tag))).lower().split()))
            if tags
            else None
        )


def pronoun_fit(
    pronoun: str, base: Score, scene: Scene, context: Context, weights: Weights, moved: int | None
) -> Score:
    """`base` (count + 3,), raised for what the pronoun can stand for. It cannot stand for `moved`."""
    if pronoun in ("me", "you", "here"):
        return raised(base, np.array([scene.robot if pronoun == "you" else scene.speaker]), 0.0)
    kinds = _KINDS.get(pronoun, (OBJECT, PLACE, PERSON))
    themes, others = (_rows(scene, ids, kinds, moved) for ids in (context.themes, context.others))
    if pronoun == "person" and not len(themes) and not len(others):
        themes = _rows(scene, context.themes, (OBJECT,), moved)  # A boat or a machine may be "her".
    if not len(themes) or (pronoun == "there" and len(others)):
        themes, others = others[:1], others[1:]
    if pronoun in ("it", "them") and scene.held not in (None, moved):
        base = raised(base, np.array([scene.held]), weights["pronoun.held"])
    return raised(raised(base, others, weights["pronoun.earlier"]), themes, weights["pronoun.latest"])


def _rows(
    scene: Scene, ids: Sequence[str], kinds: Sequence[int] = (OBJECT, PLACE, PERSON), but: int | None = None
) -> Rows:
    rows = (scene.world.row.get(entity) for entity in dict.fromkeys(ids))
    return np.array([row for row in rows if row not in (None, but) and scene.kinds[row] in kinds], np.intp)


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
    differs |= earlier.determiner == "all" and later.determiner == "the" and not is_plural(later)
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


class Anaphora:
    """Resolves within one utterance. `earlier` are antecedents, the latest first; a `kind` lends its noun."""

    def __init__(self, naming: Naming) -> None:
        self._naming = naming
        self._is_open: dict[Thing, bool] = {}

    def needs_resolving(self, thing: Thing) -> bool:
        """Whether it or one of its landmarks is a pronoun, or lacks a noun."""
        if (found := self._is_open.get(thing)) is None:
            parts = (part for part in things_in(thing) if part.pronoun not in ("me", "you"))
            found = self._is_open[thing] = any(not part.words or self._lacks_noun(part) for part in parts)
        return found

    def thing(self, thing: Thing, earlier: Sequence[Thing], kind: Thing | None) -> Thing:
        """The phrase with its pronouns resolved."""
        is_pronoun = thing.pronoun in (*PRONOUNS, "there") and not thing.words
        if is_pronoun and (old := next((old for old in earlier if self._fits(old, thing.pronoun)), None)):
            return old._replace(at=thing.at, span=thing.span, relations=old.relations + thing.relations)
        has_noun = bool(thing.words) and not self._lacks_noun(thing)
        relations = tuple(self.relation(r, earlier, thing if has_noun else kind) for r in thing.relations)
        if kind and kind.words and not thing.parts and self._lacks_noun(thing):
            relations += (like(kind),)
        shared = next((part for part in thing.parts if part.words and not self._lacks_noun(part)), kind)
        return thing._replace(relations=relations, parts=tuple(self.thing(p, earlier, shared) for p in thing.parts))

    def relation(self, relation: Relation, earlier: Sequence[Thing], kind: Thing | None) -> Relation:
        """The relation with its landmarks resolved."""
        if not relation.landmarks or relation.name == "like":
            return relation
        if relation.name == "is" and not relation.negated:
            earlier, kind = (), None
        return relation._replace(landmarks=tuple(self.thing(mark, earlier, kind) for mark in relation.landmarks))

    def _lacks_noun(self, thing: Thing) -> bool:
        """Whether it is like "the other one", "the tall one" or "the blue", and has not been given a kind yet."""
        if any(relation.name == "like" for relation in thing.relations):
            return False
        if thing.pronoun in ("one", "ones"):
            return not any(self._naming.fits(word).max() > -0.5 and not colour_name(word) for word in thing.words)
        return bool(thing.words) and all(self._naming.is_colour(word, head_of(thing)) for word in thing.words)

    def _fits(self, old: Thing, pronoun: str) -> bool:
        if not old.words and not old.parts:
            return False
        return pronoun == "them" or self._naming.is_person(old) == (pronoun == "person")
