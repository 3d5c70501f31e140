"""The front door of grounding: read an utterance in a world, and find the belief that it and the answers give."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from whichone.grounding.actions.addressing import SELF
from whichone.grounding.actions.discourse import Discourse
from whichone.grounding.actions.frames import repertoire
from whichone.grounding.actions.roles import Roles
from whichone.grounding.actions.tasks import Sketch
from whichone.grounding.inference.belief import Belief, Hypothesis
from whichone.grounding.inference.enumeration import Enumerator
from whichone.grounding.inference.evidence import ActionPick, Description, Evidence, Pick
from whichone.grounding.inference.graph import Variable
from whichone.grounding.inference.lazy import lazy
from whichone.grounding.inference.model import Model
from whichone.grounding.inference.outcomes import on_exact_spots
from whichone.grounding.inference.scores import Score, log_add, plain
from whichone.grounding.reference.anaphora import Context
from whichone.grounding.reference.index import label_words
from whichone.grounding.reference.learned import is_given_name, listings_of
from whichone.grounding.reference.mentions import views_of
from whichone.grounding.reference.naming import Naming
from whichone.grounding.reference.referents import Referents
from whichone.grounding.space.scene import Scene
from whichone.language.ccg.parser import Passage
from whichone.language.lexicon import english
from whichone.language.lexicon.vocabulary import Vocabulary
from whichone.language.reader.interpreter import Interpreter
from whichone.language.reader.signatures import catalogue
from whichone.language.text.mending import tokens_at
from whichone.meaning.forms import Span
from whichone.meaning.interpretation import Caveat, Interpretation
from whichone.meaning.senses import Sense, Senses
from whichone.world import ROBOT, Skills, World

_MARGIN, _WIDE_MARGIN = 5.5, 11.0
_REACH, _WIDE_REACH = 7.5, 12.0
_LEAST_SURVIVING = math.log(0.1)
"""Answers that leave less of the mass than this go against the likelier readings."""
_MOST_ROBOTS = 200


class Heard(NamedTuple):
    """What an order is grounded from."""

    orders: tuple[Interpretation, ...] = ()
    """Its interpretations, and those of a recogniser's alternatives. Their scores are the logs of shares of 1."""
    doubt: float = -30.0
    """The log odds that it is none of them, and no order at all."""
    start: Sketch = Sketch()
    """The settled tasks that they go on from."""
    text: str = ""
    honoured: tuple[Span, ...] = ()
    """The words that a schedule or a condition has taken care of, so that they give no caveat."""
    is_as_said: bool = True
    """False if its text, read again, would not give just these: for a routine, or one branch of an "if"."""

    @staticmethod
    def of(interpretations: Sequence[Interpretation]) -> "Heard":
        """The orders among an utterance's interpretations, which need not sum to 1."""
        orders = [each for each in interpretations if each.act == "order"]
        own, rest = (
            float(
                np.logaddexp.reduce(
                    [each.score for each in interpretations if (each.act == "order") == flag], initial=-30.0
                )
            )
            for flag in (True, False)
        )
        kept = tuple(each._replace(score=each.score - own) for each in orders if each.score > own - _MARGIN)
        risk = sum(each.risk * math.exp(each.score) for each in kept)
        return Heard(
            kept, float(np.logaddexp(rest - own, math.log(risk + 1e-9))), text=(orders or interpretations)[0].text
        )

    def unhonoured(self, caveats: Sequence[Caveat]) -> tuple[Caveat, ...]:
        """The caveats that are about other words than the `honoured`."""
        return tuple(c for c in caveats if not any(a <= c.span[0] < c.span[1] <= b for a, b in self.honoured))


class _Setup(NamedTuple):
    scene: Scene
    heard: Heard
    context: Context
    about_phrases: tuple[Evidence, ...]


@dataclass
class _Workings:
    setup: _Setup
    referents: Referents
    sketches: list[Sketch]
    roles: Roles
    mass: float = 0.0
    """The belief's, before any answer."""

    def loose(self, sketch: Sketch) -> list[Variable]:
        """The variables of the sketch's noun phrases that fill no role. A pronoun among them is the last theme."""
        themes = [filler.thing for task in sketch.tasks if (filler := task.filler("theme")) and filler.thing]
        things = [
            themes[-1]._replace(at=thing.at, span=thing.span) if themes and thing.pronoun in ("it", "them") else thing
            for thing in sketch.mentions
        ]
        return [self.referents.ground(thing) for thing in things]


class Grounder:
    """Understands speech for one robot in one state of the world. It is cheap to make. Threads must not share it."""

    def __init__(self, world: World, skills: Skills, model: Model, senses: Senses | None = None) -> None:
        self.scene, self.repertoire, self.senses = _scene_of(world), repertoire(skills), senses or {}
        self.weights = model.weights(self.scene.traits)
        self._parser_weights = model.values
        self.naming = Naming(self.scene, model, self.weights, self.senses)

    @lazy
    def _vocabulary(self) -> Vocabulary:
        scene = self.scene
        robots = [
            *np.flatnonzero(scene.kinds == ROBOT)[:_MOST_ROBOTS].tolist(),
            *[scene.robot] * (scene.robot < scene.count),
        ]
        names = [label_words(name) for row in robots for name in scene.world.entities[row].names]
        measures = {english.singular(word) for key in scene.index.numeric for word in label_words(key)}
        own = {*(words[0] for words in names if len(words) == 1), *_digest(self.senses).own_names}
        listings = partial(listings_of, scene, self.senses)
        return Vocabulary(
            scene.index.terms,
            scene.index.phrases,
            self.senses,
            own,
            measures,
            scene.index.keys,
            listings,
            _digest(self.senses).routines,
            lambda words: bool(len(scene.called(words))),
            partial(is_given_name, scene, self.senses),
            scene.index.is_plural_label,
        )

    @lazy
    def _interpreter(self) -> Interpreter:
        return Interpreter(
            catalogue(self.repertoire.learned(_digest(self.senses).wordings)), self._vocabulary, self._parser_weights
        )

    def read(self, text: str, about: Sequence[str] = ()) -> list[Interpretation]:
        """The text's interpretations, given the site's words: see `Interpreter.read`."""
        return self._interpreter.read(text, about)

    def hear(self, text: str) -> Heard:
        """The text as an order, with no dialog around it."""
        return Heard.of(
            [each for each in self.read(text) if each.act not in ("answer", "fix", "also")] or self.read(text)
        )

    def passage(self, text: str) -> Passage:
        """The text as a description."""
        return Passage(text, tokens_at(text, self._vocabulary), self._vocabulary, self._parser_weights)

    def referents(self, context: Context | None = None) -> Referents:
        """Grounds noun phrases on their own."""
        return Referents(self.scene, self.weights, self.naming, context or Context())

    def believe(
        self,
        heard: Heard,
        evidence: Sequence[Evidence] = (),
        context: Context | None = None,
        wide: bool = False,
        previous: Belief | None = None,
    ) -> Belief:
        """The belief given an order and the answers.

        With `wide`, or once the answers go against the likelier readings, less likely ones are kept too. `previous`
        is the last belief about the same order; with it, only what the new answers change is worked out again.
        """
        about_phrases = tuple(e for e in evidence if isinstance(e, Pick | Description) and isinstance(e.about, int))
        setup = _Setup(self.scene, heard, context or Context(), about_phrases)
        known = previous.workings if previous and isinstance(previous.workings, _Workings) else None
        known = known if known and known.setup == setup else None
        if known and not known.roles.wide and not wide:
            belief = self._tabled(known, evidence)
            if belief.mass > known.mass + _LEAST_SURVIVING and belief.leading.steps:
                return belief
        wide = wide or bool(evidence)
        if not known or known.roles.wide != wide:
            roles = Roles(known.referents if known else self._referents(setup), wide)
            known = _Workings(setup, roles.referents, list(self._sketches(heard, roles)), roles)
        belief = self._tabled(known, evidence)
        known.mass = belief.mass if not evidence else known.mass
        return belief

    def _referents(self, setup: _Setup) -> Referents:
        referents = Referents(self.scene, self.weights, self.naming, setup.context, setup.about_phrases)
        views = (view for order in setup.heard.orders[:1] for view in views_of(order))
        anchors = [anchor for view in views for anchor in referents.anchor(view)]
        stood = [anchor.point for anchor in anchors if anchor.stance in ("standing", "back_to")]
        scene = self.scene.seen_from(stood[0]) if stood and not self.scene.is_placed(self.scene.robot) else self.scene
        return replace(referents, scene=scene, anchors=anchors) if anchors else referents

    def _sketches(self, heard: Heard, roles: Roles) -> Iterator[Sketch]:
        discourse = Discourse(roles, self.repertoire, _WIDE_MARGIN if roles.wide else _MARGIN, heard.orders)
        for order in heard.orders:
            for sketch in discourse.sketches(order, heard.start):
                yield sketch._replace(caveats=heard.unhonoured(sketch.caveats)) if heard.honoured else sketch
        yield from [heard.start] * (not heard.orders)

    def _tabled(self, workings: _Workings, evidence: Sequence[Evidence]) -> Belief:
        table = Enumerator(evidence, _WIDE_REACH if workings.roles.wide else _REACH)
        rows = on_exact_spots([row for sketch in workings.sketches for row in table.hypotheses(sketch, workings.roles)])
        best = max(rows, key=lambda row: plain(row.score))
        belief = Belief(
            self.scene, rows, table.pruned, self._doubt(best, workings.setup.heard, evidence), workings.loose
        )
        belief.workings = workings
        return belief

    def _doubt(self, best: Hypothesis, heard: Heard, evidence: Sequence[Evidence]) -> Score:
        """The log odds that what is meant is in no row of the table."""
        weights, sketch = self.weights, best.sketch
        features = {
            "doubt.bias": 1.0,
            "doubt.length": math.log(max(len(heard.text.split()), 10) / 10),
            "doubt.left_out": min(sketch.left_out, 3.0),
            "doubt.misfit": min(max(-best.misfit - 1.0, 0.0), 4.0),
            "doubt.strain": min(max(-plain(sketch.score) - 3.0 - len(sketch.tasks), 0.0), 4.0) * (not evidence),
            "doubt.spot": float(any(getattr(option.value, "position", None) for option in best.choices.values())),
            "doubt.described": float(any(o.variable and o.variable.thing.relations for o in best.choices.values())),
            "doubt.doubts": float(bool(sketch.caveats)),
        }
        odds: Score = sum(weights[name] * value for name, value in features.items())
        is_chosen = any(isinstance(answer, ActionPick) and answer.otherwise < 0.01 for answer in evidence)
        if not is_chosen and not any(isinstance(answer, Pick | Description) for answer in evidence):
            odds = log_add(odds, weights["doubt.act"] + min(heard.doubt, 1.0))
        return odds + sum(math.log(answer.relief) for answer in evidence)


class _Digest(NamedTuple):
    senses: Senses
    wordings: list[Sense]
    own_names: list[str]
    routines: dict[str, str]


_DIGESTS: deque[_Digest] = deque(maxlen=8)


def _digest(senses: Senses) -> _Digest:
    """What the reader needs of a site's words. They are gone through once for each state, however many they are."""
    if (found := next((each for each in tuple(_DIGESTS) if each.senses is senses), None)) is None:
        wordings = [sense for each in senses.values() for sense in each if sense.frame and sense.belief > 0.3]
        names = [word for word, each in senses.items() if (each[0].kind, each[0].value) == ("entity", SELF)]
        routines = {name: each[0].value for name, each in senses.items() if each[0].kind == "routine"}
        found = _Digest(senses, wordings, names, routines)
        _DIGESTS.extend([found] * bool(senses))
    return found


def _scene_of(world: World) -> Scene:
    """A world keeps its scene, which refers back to it, so the two are collected together."""
    if (scene := world.derived.get(Scene)) is None:
        scene = world.derived[Scene] = Scene(world)
    return scene
