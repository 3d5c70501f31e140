"""From the words in which a meaning is given ("a pallet", "room 7", "pick up") to a sense."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from whichone.grounding.grounder import Grounder
from whichone.grounding.reference.anaphora import Context
from whichone.grounding.reference.learned import senses_of, term_of
from whichone.language.ccg.grammar import grammar
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.lexicon.colours import colour_name
from whichone.learning.words.proposals import CERTAIN, WELL, sense_of
from whichone.learning.words.stretches import is_general
from whichone.meaning.forms import Relation, Thing, things_in
from whichone.meaning.senses import Sense
from whichone.world import OBJECT, PERSON, PLACE, Label

_ARTICLES = classes()["plain articles"]
_KIND_OF = re.compile(f"^(an? )?({'|'.join(classes()['kind of'])}) ")
_SURE, _LIKELY = 0.9, 0.7
_NEAR = 3.0
"""How near to a place with no outline the speaker must be for it to be "here", in sizes of an ordinary thing."""


class Term(NamedTuple):
    """A phrase as it was said, parted from its article."""

    article: str
    words: str
    may_be_a_name: bool = False
    """Whether the sentence is one in which a bare word is a name: "call the cart Bertha"."""

    @staticmethod
    def of(text: str, may_be_a_name: bool = False) -> "Term":
        first, _, rest = text.partition(" ")
        first = "the" if first == "our" else first
        return Term(first, rest) if rest and first in (*_ARTICLES, "to") else Term("", text, may_be_a_name)

    @property
    def is_indefinite(self) -> bool:
        return is_a(self.article, "indefinite")

    @property
    def is_generic(self) -> bool:
        """Whether it speaks of a kind: "a pallet", "pallets"."""
        head = self.words.rpartition(" ")[2]
        return self.is_indefinite or (not self.article and english.singular(head) != head)


def without_placeholders(words: str) -> str:
    """ "Pick up" for "pick something up"."""
    return " ".join(word for word in words.split() if not is_a(word, "placeholders"))


class Unclear(Exception):
    """A meaning cannot be resolved. The argument names the reply that says why."""


class Resolver:
    """Resolves meanings in one world."""

    def __init__(self, grounder: Grounder, context: Context) -> None:
        self._grounder, self._context = grounder, context
        self._scene, self._world = grounder.scene, grounder.scene.world

    def resolve(self, text: str, word: Term) -> Sense:
        """The sense that `word` has if it means `text`. Raises `Unclear`."""
        if is_a(text, "this thing") and (text != "this" or word.article != "the") and self._at_hand():
            return self._this(word)
        if is_a(text, "this place"):
            return self._here(text, word)
        text = "me" if text == "my" else _KIND_OF.sub("a ", text)
        meaning = Term.of(text)
        if " " in text and is_a(text.partition(" ")[0], "negations"):
            raise Unclear("unclear")
        found = self._learned(meaning) or self._skill(meaning) or self._relation(text) or self._label(meaning, word)
        return found or self._like_a_skill(meaning) or self._described(text, meaning, word)

    def _learned(self, meaning: Term) -> Sense | None:
        senses = self._grounder.senses.get(meaning.words) or senses_of(meaning.words, self._grounder.senses)
        return Sense(senses[0].kind, senses[0].value, CERTAIN) if senses and senses[0].belief > 0.8 else None

    def _skill(self, meaning: Term) -> Sense | None:
        """The skill that has these words."""
        verb = without_placeholders(meaning.words)
        if meaning.article in _ARTICLES or (not meaning.article and len(self._scene.index.tagged(term_of(verb)))):
            return None
        said = {verb, verb.removesuffix(" to").removesuffix(" at")}
        own = [name for name, frame in self._grounder.repertoire.by_name.items() if said & frame.verbs]
        if len(own) > 1:
            raise Unclear("ambiguous")
        return Sense("skill", own[0], CERTAIN) if own else None

    def _like_a_skill(self, meaning: Term) -> Sense | None:
        """The skill that the reader takes a verb to ask for. It is less sure of a bare verb, so that gets an object."""
        first, _, rest = meaning.words.partition(" ")
        if (
            meaning.article in _ARTICLES
            or english.parts_of_speech(first).get("verb", 0.0) < 0.3
            or self._scene.index.exact(first)
        ):
            return None
        orders = self._grounder.hear(meaning.words if rest else f"{first} it").orders
        if not orders or len(orders[0].clauses) != 1:
            return None
        use = orders[0].clauses[0].uses[0]
        has_words = any(without_placeholders(" ".join(each.phrase.words[-1:])) for each in use.arguments)
        is_likely = use.fit > math.log(_LIKELY) and not use.remarks  # A verb's sense has no room for "slowly".
        return Sense("skill", use.skill, CERTAIN) if use.skill and is_likely and not has_words else None

    def _relation(self, text: str) -> Sense | None:
        """A preposition, or an adjective that ranks: "next to", "leftmost"."""
        for entry in () if self._scene.index.exact(text) else grammar().entries.get(tuple(text.split()), ()):
            if entry.category in ("PP/NP", "ADJ"):
                meaning = entry.term({"WORD": entry.captured, "SAID": text})
                relation: Relation = meaning(Thing()) if entry.category == "PP/NP" else meaning
                if not relation.negated:
                    return Sense("relation", relation.name, CERTAIN)
        return None

    def _label(self, meaning: Term, word: Term) -> Sense | None:
        """A tag or an attribute's value, unless the words pick out one thing to be given a name."""
        labels = [label for label in self._labels(term_of(meaning.words)) if label.source != "name"]
        if not labels:
            is_colour = colour_name(meaning.words) and not meaning.article
            return Sense("attribute", meaning.words, CERTAIN) if is_colour else None
        rows = self._world.labels[labels[0]][0]
        is_kind = self._world.kinds[rows[0]] == OBJECT and not (word.may_be_a_name or word.words[-1].isdigit())
        is_definite = meaning.article == "the" and not word.is_generic
        return None if is_definite and not is_kind else sense_of(labels[0])

    def _labels(self, term: str) -> Iterator[Label]:
        """The labels that are this term; or else the tags that it is the head or a plain synonym of."""
        index = self._scene.index
        filed = index.terms.get(term, {})
        if whole := [label for label, part in filed.items() if part == "whole"]:
            yield from sorted(whole, key=lambda label: label.source != "tag")
        elif len(heads := [label for label, part in filed.items() if part == "head"]) == 1:
            yield from heads
        elif not filed:
            for hit in index.alike(term):
                if hit.how in ("synonym", "typo") and hit.part == "whole" and hit.log_fit.max() > -0.5:
                    own = self._world.labels.of_row(int(hit.rows[0]))
                    yield from (label for label in own if np.array_equal(self._world.labels[label][0], hit.rows))

    def _described(self, text: str, meaning: Term, word: Term) -> Sense:
        """The one entity that the words describe; or a kind of thing that is not here just now."""
        thing = self._thing(text)
        if meaning.is_generic and thing and self._is_absent_kind(thing, meaning):
            return Sense("tag", term_of(meaning.words), CERTAIN)
        if thing is None or not self._is_understood(thing):
            raise Unclear("unclear")
        variable = self._grounder.referents(self._context).ground(thing)
        posterior = variable.posterior()
        entity = self._scene.id_of(int(variable.rows[posterior.argmax()]))
        if entity is None or posterior.sum() < _SURE:
            raise Unclear("unclear")
        if posterior.max() < _SURE or (meaning.is_indefinite and word.is_generic):
            raise Unclear("ambiguous")
        return Sense("entity", entity, CERTAIN)

    def _is_understood(self, thing: Thing) -> bool:
        """Whether the phrase has a noun or a relation, and each of its words fits something."""
        words = [word for part in things_in(thing) for word in part.words if not colour_name(word)]
        is_empty = not (thing.words or thing.relations or thing.pronoun == "me")
        return not is_empty and all(self._grounder.naming.fits(word).max() > 3 * WELL for word in words)

    def _thing(self, text: str) -> Thing | None:
        whole = (r.forms[0] for r in self._grounder.passage(text).readings[:3] if len(r.forms) == 1 and not r.skipped)
        return next((form for form in whole if isinstance(form, Thing)), None)

    def _is_absent_kind(self, thing: Thing, meaning: Term) -> bool:
        is_plain = " ".join(thing.words) == meaning.words and not any(map(colour_name, thing.words))
        head = meaning.words.rpartition(" ")[2]
        is_thing = english.is_word(head) and english.is_physical(head) > 0.7 and not is_general(head)
        return is_plain and is_thing and not self._scene.index.exact(term_of(head))

    def _at_hand(self) -> list[int]:
        """The one thing that was last pointed at or acted on, or else what the robot holds."""
        rows = [self._world.row[entity] for entity in self._context.themes if entity in self._world.row]
        return rows if len(rows) == 1 else [] if self._scene.held is None else [self._scene.held]

    def _this(self, word: Term) -> Sense:
        entity = self._world.entities[self._at_hand()[0]]
        tag = max(reversed(entity.tags), key=entity.tags.__getitem__, default="")
        return Sense("tag", tag, CERTAIN) if tag and word.is_generic else Sense("entity", entity.id, CERTAIN)

    def _here(self, text: str, word: Term) -> Sense:
        rows: Sequence[int] = (self._scene.speaker, self._scene.robot)[:: -1 if "you" in text else 1]
        place = next((found for row in rows if (found := self._place_at(row)) is not None), None)
        if place is None or (word.is_generic and word.article):
            raise Unclear("nowhere")
        return Sense("entity", self._world.entities[place].id, CERTAIN)

    def _place_at(self, row: int) -> int | None:
        """The smallest place that someone is in, or else a place without an outline that they stand by."""
        scene, world = self._scene, self._world
        if not scene.is_placed(row):
            named = (int(to[row]) for key, to in scene.links.items() if scene.kinds[row] == PERSON and to[row] >= 0)
            return next((place for place in named if scene.kinds[place] == PLACE), None)
        shapes = scene.shapes
        places = np.flatnonzero((scene.kinds == PLACE) & (shapes.frame == shapes.frame[row]))
        inside = places[world.contains(places, scene.table[:2, row]) & (shapes.area[places] > 0)]
        if len(inside):
            return int(inside[shapes.area[inside].argmin()])
        points = places[shapes.area[places] == 0]
        distances = np.hypot(shapes.x[points] - shapes.x[row], shapes.y[points] - shapes.y[row])
        return int(points[distances.argmin()]) if (distances < _NEAR * scene.unit).any() else None
