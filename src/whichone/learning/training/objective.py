"""What one case says about the weights: the gradient of the log probability of its outcome, phrases and coreference."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from whichone.grounding.grounder import Grounder, Heard
from whichone.grounding.inference.belief import Belief, Hypothesis
from whichone.grounding.inference.model import Model
from whichone.grounding.inference.scores import Mask, Score, gradient, log_add, log_sigmoid, log_sum
from whichone.grounding.reference.anaphora import log_odds, pair_features
from whichone.learning.training.cases import Case, Corpus, GoldPhrase
from whichone.meaning.forms import Thing, things_in
from whichone.meaning.interpretation import Clause

WRONG_LABEL = 0.005
"""Is added to the gold's probability, so that a label which the model finds far less likely than this hardly pulls."""
_PHRASE_WEIGHT = 0.3
_PAIR_WEIGHT = 0.1

_Seeds = Iterator[tuple[Score, float]]


class Pull(NamedTuple):
    """The direction in which the weights should move, by name, and the gold outcome's probability."""

    gradient: dict[str, float]
    probability: float


def lesson(corpus: Corpus, case: Case, model: Model) -> Pull:
    """`model` must be a `TracingModel`."""
    grounder = corpus.grounder(case, model)
    heard = grounder.hear(case.text)
    belief = grounder.believe(heard, wide=True)
    right = right_rows(belief, corpus, case)
    shares = belief.probabilities / belief.probabilities.sum()
    probability = float(shares[right].sum())
    pulls = shares * (right - probability) / (probability + WRONG_LABEL)
    seeds = [(row.score, pull) for row, pull in zip(belief.hypotheses, pulls.tolist(), strict=True) if abs(pull) > 1e-5]
    if case.phrases:
        seeds += _phrase_seeds(belief, belief.hypotheses[int(right.argmax())], case.phrases)
        seeds += _coreference_seeds(grounder, heard, case.phrases)
    return Pull(gradient(seeds), probability)


def right_rows(belief: Belief, corpus: Corpus, case: Case) -> Mask:
    """(hypotheses,) which have the gold outcome. Where nothing should be done, those that cause no act."""
    judge = corpus.judge(case)

    def is_right(row: Hypothesis) -> bool:
        if row.unknown or not row.steps or (row.sketch.caveats and not case.steps):
            return not case.steps
        return judge.same_plan([step.to_dict() for step in row.steps], case.steps)

    return np.array([is_right(row) for row in belief.hypotheses], np.bool_)


def entities_by_head(heads: Sequence[int], phrases: Sequence[GoldPhrase]) -> dict[int, str]:
    """The gold entity for each place of a head word. A gold phrase is about the first head within it."""
    found = {}
    for phrase in sorted(phrases, key=lambda phrase: phrase.span[0] - phrase.span[1]):
        if inside := [at for at in heads if phrase.span[0] <= at < phrase.span[1]]:
            found[min(inside)] = phrase.entity
    return found


def arguments(clause: Clause) -> list[Thing]:
    """The noun phrases that a clause is about, without their own landmarks."""
    forms = (form for each in clause.uses[0].arguments for form in each.phrase.readings[0].forms)
    return [thing for form in forms for thing in list(things_in(form))[:1]]


def _phrase_seeds(belief: Belief, row: Hypothesis, gold: Sequence[GoldPhrase]) -> _Seeds:
    """Each phrase's own words and landmarks should pick its gold entity out."""
    variables = {phrase.at: phrase.variable for phrase in belief.phrases(row)}
    for at, entity in entities_by_head(list(variables), gold).items():
        variable = variables[at]
        for index in np.flatnonzero(variable.rows == belief.scene.world.row.get(entity, -2))[:1]:
            share = variable.score[index] - log_add(log_sum(variable.score), variable.missing)
            yield log_add(share, np.log(WRONG_LABEL)), _PHRASE_WEIGHT


def _coreference_seeds(grounder: Grounder, heard: Heard, gold: Sequence[GoldPhrase]) -> _Seeds:
    """Arguments of two verbs corefer if they have one gold entity. Pronouns go by salience, so they are left out."""
    clauses = [clause for order in heard.orders[:1] for clause in order.clauses]
    things = [(number, thing) for number, clause in enumerate(clauses) for thing in arguments(clause) if thing.words]
    entities = entities_by_head([thing.at for _, thing in things], gold)
    for (first, earlier), (second, later) in combinations(things, 2):
        if first != second and earlier.at in entities and later.at in entities:
            odds = log_odds(pair_features(earlier, later, grounder.naming), grounder.weights)
            agreed = odds if entities[earlier.at] == entities[later.at] else -odds
            yield log_add(log_sigmoid(agreed), np.log(WRONG_LABEL)), _PAIR_WEIGHT
