"""The front door of grounding: parse an utterance in a world, and find the belief that it and the answers give."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from whichone.grounding.belief import Belief, Hypothesis
from whichone.grounding.discourse import Discourse, views_of
from whichone.grounding.evidence import Evidence
from whichone.grounding.frames import repertoire
from whichone.grounding.inference import Enumerator
from whichone.grounding.model import Model
from whichone.grounding.naming import Naming
from whichone.grounding.referents import Context, Referents
from whichone.grounding.roles import Roles
from whichone.grounding.scene import Scene
from whichone.grounding.scores import Score, log_add, plain
from whichone.language.parser import Utterance, parse
from whichone.language.senses import Senses
from whichone.language.vocabulary import Vocabulary
from whichone.world import Skills, World

_MARGIN, _WIDE_MARGIN = 5.5, 11.0
_REACH, _WIDE_REACH = 9.0, 14.0


class Grounder:
    """Understands speech for one robot in one state of the world. It is cheap to make, and not for sharing by threads."""

    def __init__(self, world: World, skills: Skills, model: Model, senses: Senses | None = None) -> None:
        self.scene, self.repertoire, self.senses = _scene_of(world), repertoire(skills), senses or {}
        self.weights = model.weights(self.scene.setting)
        self._parser_weights = model.values
        self.naming = Naming(self.scene, model, self.weights, self.senses)

    def parse(self, text: str) -> Utterance:
        """The text's readings, given the site's words."""
        index, frames = self.scene.index, self.repertoire
        vocabulary = Vocabulary(index.terms, index.phrases, frames.verbs, frames.text_verbs, self.senses)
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
    ) -> Belief:
        """The belief given an utterance, or a recogniser's alternatives with their confidences, and the answers.

        Once there are answers, or with `wide`, less likely readings are kept too.
        """
        wide = wide or bool(evidence)
        rows: list[Hypothesis] = []
        pruned = -1e9
        heard = [(utterances, 1.0)] if isinstance(utterances, Utterance) else utterances
        for utterance, confidence in heard:
            referents = replace(self.referents(context), evidence=evidence) if evidence else self.referents(context)
            views = views_of(utterance, self.repertoire.frames)
            if anchors := [anchor for view in views for anchor in referents.anchor(view)]:
                referents = replace(referents, anchors=anchors)
            roles = Roles(referents, wide)
            table = Enumerator(roles, _mover(referents, wide), evidence, _WIDE_REACH if wide else _REACH)
            start = (
                math.log(max(confidence, 1e-6))
                - sum(clause.readings[0].score for clause in utterance.clauses) * (len(heard) > 1) * 0.5
            )
            for sketch in Discourse(
                utterance, roles, self.repertoire, self.senses, _WIDE_MARGIN if wide else _MARGIN
            ).sketches():
                rows += table.hypotheses(sketch._replace(score=sketch.score + start))
            pruned = log_add(pruned, table.pruned)
        best = max(rows, key=lambda row: plain(row.score))
        return Belief(self.scene, rows, pruned, self._doubt(best, heard[0][0], evidence))

    def _doubt(self, best: Hypothesis, utterance: Utterance, evidence: Sequence[Evidence]) -> Score:
        """The log odds that what is meant is in no row of the table."""
        weights, sketch = self.weights, best.sketch
        features = {
            "doubt.bias": 1.0,
            "doubt.length": math.log(max(len(utterance.tokens), 10) / 10),
            "doubt.left_out": min(sketch.left_out, 3.0),
            "doubt.misfit": min(max(-best.misfit - 1.0, 0.0), 4.0),
            "doubt.spot": float(any(getattr(option.value, "position", None) for option in best.choices.values())),
            "doubt.doubts": float(bool(sketch.doubts)),
        }
        odds: Score = sum(weights[name] * value for name, value in features.items())
        for task in sketch.tasks:
            odds = log_add(odds, weights["verb.missing"] - max(task.verb_fit, -5.5))
        return odds + sum(math.log(answer.relief) for answer in evidence)


def _mover(referents: Referents, wide: bool) -> Callable[[Scene], Roles]:
    return lambda scene: Roles(replace(referents, scene=scene), wide)


def _scene_of(world: World) -> Scene:
    """A world keeps its scene, which refers back to it, so the two are collected together."""
    if (scene := world.derived.get(Scene)) is None:
        scene = world.derived[Scene] = Scene(world)
    return scene
