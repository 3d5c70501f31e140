"""The front door of grounding: parse an utterance in a world, and find the belief that it and the answers give."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from whichone.grounding.belief import Belief, Hypothesis
from whichone.grounding.discourse import Discourse, views_of
from whichone.grounding.evidence import Description, Evidence, Pick
from whichone.grounding.frames import repertoire
from whichone.grounding.graph import Variable
from whichone.grounding.inference import Enumerator
from whichone.grounding.model import Model
from whichone.grounding.naming import Naming
from whichone.grounding.pronouns import Context
from whichone.grounding.referents import Referents
from whichone.grounding.roles import Roles
from whichone.grounding.scene import Scene
from whichone.grounding.scores import Score, log_add, plain
from whichone.grounding.sketches import Sketch
from whichone.language.parser import Utterance, parse
from whichone.language.senses import Senses
from whichone.language.vocabulary import Vocabulary
from whichone.world import Skills, World

_MARGIN, _WIDE_MARGIN = 5.5, 11.0
_REACH, _WIDE_REACH = 7.5, 12.0
_LEAST_SURVIVING = math.log(0.1)
"""Answers that leave less of the mass than this go against the likelier readings."""
_WELL_HEARD = 0.5
"""If a recogniser's confidences sum to less, the words may be none of its alternatives. Zero means "not given"."""


class _Setup(NamedTuple):
    scene: Scene
    heard: tuple[tuple[Utterance, float], ...]
    context: Context
    about_phrases: tuple[Evidence, ...]


@dataclass
class _Workings:
    setup: _Setup
    referents: list[Referents]
    """For each of the recogniser's alternatives."""
    sketches: list[tuple[Sketch, Roles]]
    is_wide: bool
    mass: float = 0.0
    """The belief's, before any answer."""

    def loose(self, sketch: Sketch) -> list[Variable]:
        """The variables of the sketch's noun phrases that fill no role. A pronoun among them is the last theme."""
        referents = next(roles.referents for each, roles in self.sketches if each is sketch)
        unused = [thing for task in sketch.tasks for relation in task.unused for thing in relation.landmarks]
        themes = [filler.thing for task in sketch.tasks if (filler := task.filler("theme")) and filler.thing]
        things = [
            themes[-1]._replace(at=thing.at, span=thing.span) if themes and thing.pronoun in ("it", "them") else thing
            for thing in (*sketch.mentions, *unused)
        ]
        return [referents.ground(thing) for thing in things]


class Grounder:
    """Understands speech for one robot in one state of the world. It is cheap to make. Threads must not share it."""

    def __init__(self, world: World, skills: Skills, model: Model, senses: Senses | None = None) -> None:
        self.scene, self.repertoire, self.senses = _scene_of(world), repertoire(skills), senses or {}
        self.weights = model.weights(self.scene.setting)
        self._parser_weights = model.values
        self.naming = Naming(self.scene, model, self.weights, self.senses)

    def parse(self, text: str) -> Utterance:
        """The text's readings, given the site's words."""
        index, frames = self.scene.index, self.repertoire
        vocabulary = Vocabulary(
            index.terms, index.phrases, frames.verbs, frames.text_verbs, self.senses, frames.text_markers, frames.tails
        )
        return parse(text, vocabulary, self._parser_weights)

    def referents(self, context: Context | None = None) -> Referents:
        """Grounds noun phrases on their own."""
        return Referents(self.scene, self.weights, self.naming, context or Context())

    def believe(
        self,
        utterances: Utterance | Sequence[tuple[Utterance, float]],
        evidence: Sequence[Evidence] = (),
        context: Context | None = None,
        wide: bool = False,
        previous: Belief | None = None,
    ) -> Belief:
        """The belief given an utterance, or a recogniser's alternatives with their confidences, and the answers.

        With `wide`, or once the answers go against the likelier readings, less likely ones are kept too. `previous`
        is the last belief about the same command; with it, only what the new answers change is worked out again.
        """
        heard = ((utterances, 1.0),) if isinstance(utterances, Utterance) else tuple(utterances)
        about_phrases = tuple(e for e in evidence if isinstance(e, Pick | Description) and isinstance(e.about, int))
        setup = _Setup(self.scene, heard, context or Context(), about_phrases)
        known = previous.workings if previous and isinstance(previous.workings, _Workings) else None
        known = known if known and known.setup == setup else None
        if known and not known.is_wide and not wide:
            belief = self._tabled(known, evidence)
            if belief.mass > known.mass + _LEAST_SURVIVING and belief.leading.steps:
                return belief
        wide = wide or bool(evidence)
        if not known or known.is_wide != wide:
            referents = known.referents if known else [self._referents(setup, utterance) for utterance, _ in heard]
            sketches = (
                self._sketches(setup, *pair, Roles(each, wide)) for pair, each in zip(heard, referents, strict=True)
            )
            known = _Workings(setup, referents, list(chain.from_iterable(sketches)), wide)
        belief = self._tabled(known, evidence)
        known.mass = belief.mass if not evidence else known.mass
        return belief

    def _referents(self, setup: _Setup, utterance: Utterance) -> Referents:
        referents = Referents(self.scene, self.weights, self.naming, setup.context, setup.about_phrases)
        anchors = [anchor for view in views_of(utterance, self.repertoire.frames) for anchor in referents.anchor(view)]
        return replace(referents, anchors=anchors) if anchors else referents

    def _sketches(
        self, setup: _Setup, utterance: Utterance, confidence: float, roles: Roles
    ) -> list[tuple[Sketch, Roles]]:
        margin = _WIDE_MARGIN if roles.wide else _MARGIN
        sketches = Discourse(utterance, roles, self.repertoire, self.senses, margin).sketches()
        if len(setup.heard) == 1:
            return [(sketch, roles) for sketch in sketches]
        # Long labels and set phrases raise a parse's score, and must not make an alternative seem better heard.
        start = math.log(max(confidence, 1e-6)) - sum(max(c.readings[0].score, -1.0) for c in utterance.clauses)
        return [(sketch._replace(score=sketch.score + start), roles) for sketch in sketches]

    def _tabled(self, workings: _Workings, evidence: Sequence[Evidence]) -> Belief:
        table = Enumerator(evidence, _WIDE_REACH if workings.is_wide else _REACH)
        rows = [row for sketch, roles in workings.sketches for row in table.hypotheses(sketch, roles)]
        best = max(rows, key=lambda row: plain(row.score))
        belief = Belief(
            self.scene, rows, table.pruned, self._doubt(best, workings.setup.heard, evidence), workings.loose
        )
        belief.workings = workings
        return belief

    def _doubt(self, best: Hypothesis, heard: Sequence[tuple[Utterance, float]], evidence: Sequence[Evidence]) -> Score:
        """The log odds that what is meant is in no row of the table."""
        weights, sketch = self.weights, best.sketch
        features = {
            "doubt.bias": 1.0,
            "doubt.length": math.log(max(len(heard[0][0].tokens), 10) / 10),
            "doubt.left_out": min(sketch.left_out, 3.0),
            "doubt.misfit": min(max(-best.misfit - 1.0, 0.0), 4.0),
            "doubt.spot": float(any(getattr(option.value, "position", None) for option in best.choices.values())),
            "doubt.described": float(any(o.variable and o.variable.thing.relations for o in best.choices.values())),
            "doubt.doubts": float(bool(sketch.doubts)),
        }
        odds: Score = sum(weights[name] * value for name, value in features.items())
        for task in sketch.tasks:
            odds = log_add(odds, weights["verb.missing"] - max(task.verb_fit, -5.5))
        if 0 < (confidence := sum(each for _, each in heard)) < _WELL_HEARD:
            odds = log_add(odds, math.log(_WELL_HEARD / confidence - 1))
        return odds + sum(math.log(answer.relief) for answer in evidence)


def _scene_of(world: World) -> Scene:
    """A world keeps its scene, which refers back to it, so the two are collected together."""
    if (scene := world.derived.get(Scene)) is None:
        scene = world.derived[Scene] = Scene(world)
    return scene
