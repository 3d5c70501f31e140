"""The exact algorithms against brute force, on small random graphs."""

import math
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.grounding.sites import NURSERY, SKILLS

from whichone import World
from whichone.grounding.grounder import Grounder
from whichone.grounding.inference.graph import Variable, entropy, marginals, send
from whichone.grounding.inference.model import Model, TracingModel
from whichone.grounding.inference.scores import NEVER, gradient, plain
from whichone.meaning.forms import Thing


def random_tree(rng, count):
    """Each variable but the first is a landmark of an earlier one. A factor is a table plus a floor."""
    sizes = rng.integers(1, 4, count)
    own = [rng.normal(size=size) for size in sizes]
    parents = [None] + [int(rng.integers(child)) for child in range(1, count)]
    tables = {c: rng.normal(size=(sizes[parents[c]], sizes[c])) for c in range(1, count)}
    return own, parents, tables, rng.normal(-2, 1, count)


def summed(own, parents, tables, floors):
    variables = [Variable(Thing(), np.arange(len(scores)), scores, NEVER) for scores in own]
    for child in reversed(range(1, len(own))):
        landmark, figure = variables[child], variables[parents[child]]
        rest = floors[child] + np.logaddexp.reduce(landmark.score)
        message, link = send(landmark, landmark.rows[None], tables[child] + landmark.score, rest)
        figure.multiply("relation", message)
        figure.links.append(link)
    found = dict(marginals(variables[0], variables[0].posterior()))
    return [found[variable] for variable in variables]


def enumerated(own, parents, tables, floors):
    totals = [np.zeros(len(scores)) for scores in own]
    for values in product(*(range(len(scores)) for scores in own)):
        weight = math.prod(math.exp(scores[value]) for scores, value in zip(own, values, strict=True))
        for child, table in tables.items():
            weight *= math.exp(table[values[parents[child]], values[child]]) + math.exp(floors[child])
        for total, value in zip(totals, values, strict=True):
            total[value] += weight
    return [total / total.sum() for total in totals]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.integers(0, 10**6), st.integers(1, 5))
def test_marginals_and_entropies_equal_those_of_enumeration(seed, count):
    tree = random_tree(np.random.default_rng(seed), count)
    for fast, slow in zip(summed(*tree), enumerated(*tree), strict=True):
        assert fast == pytest.approx(slow, abs=1e-9)
        assert entropy(fast) == pytest.approx(-sum(p * math.log2(p) for p in slow), abs=1e-7)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.floats(0.05, 1), min_size=2, max_size=4), st.lists(st.floats(0.05, 1), min_size=2, max_size=3))
def test_the_table_of_plans_is_the_product_of_its_roles(loads, goals):
    entities = [{"id": f"l{n}", "tags": {"crate": p}} for n, p in enumerate(loads)]
    entities += [{"id": f"g{n}", "kind": "place", "tags": {"dock": p}} for n, p in enumerate(goals)]
    grounder = Grounder(World.from_dict({"entities": entities}), SKILLS, Model())
    belief = grounder.believe(grounder.hear("move the crate to the dock"))
    table = {}
    for row, probability in zip(belief.hypotheses, belief.probabilities, strict=True):
        key = tuple(value for step in row.steps for _, value in step.roles)
        table[key] = table.get(key, 0) + probability
    shares = {(f"l{i}", f"g{j}"): p * q for i, p in enumerate(loads) for j, q in enumerate(goals)}
    mass, total = sum(table[key] for key in shares), sum(shares.values())
    assert {key: table[key] / mass for key in shares} == pytest.approx(
        {k: v / total for k, v in shares.items()}, abs=0.01
    )


@pytest.mark.parametrize(
    "text", ["lift the pot to the left of the big one", "put the hose next to the tray on the bench"]
)
def test_the_gradient_equals_finite_differences(text):
    world = World.from_dict(NURSERY)

    def best_score(model):
        grounder = Grounder(world, SKILLS, model)
        return grounder.believe(grounder.hear(text)).hypotheses[0].score

    traced = best_score(TracingModel())
    slopes = {name: slope for name, slope in gradient([(traced, 1.0)]).items() if ":" not in name and "@" not in name}
    assert plain(traced) == pytest.approx(best_score(Model()), abs=0.01)
    for name in sorted(slopes, key=lambda name: -abs(slopes[name]))[:6]:
        nudged = best_score(Model({name: Model().values[name] + 1e-4}))
        assert (nudged - best_score(Model())) / 1e-4 == pytest.approx(slopes[name], abs=0.05), name


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("text", "tags", "pattern"),
    [
        ("inspect the pump, then move the crate to the dock", ("pump", "crate", "dock"), (0, 1, 2)),
        ("inspect the crate, then move it to the dock", ("crate", "dock"), (0, 0, 1)),
        ("inspect the pump, then drive to the dock, then pick up the crate", ("pump", "dock", "crate"), (0, 1, 2)),
    ],
)
def test_the_belief_in_plans_of_several_steps_is_that_of_trying_all_values(text, tags, pattern, seed):
    """`pattern` says which phrase fills each role, so a pronoun is counted once and agrees with its noun."""
    rng = np.random.default_rng(seed)
    chances = [{f"{tag}{n}": float(rng.uniform(0.2, 1)) for n in range(rng.integers(2, 4))} for tag in tags]
    entities = [
        {"id": entity, "kind": "place" if tag == "dock" else "object", "tags": {tag: chance}}
        for tag, candidates in zip(tags, chances, strict=True)
        for entity, chance in candidates.items()
    ]
    grounder = Grounder(World.from_dict({"entities": entities}), SKILLS, Model())
    belief = grounder.believe(grounder.hear(text))
    weights = {
        tuple(values[phrase] for phrase in pattern): math.prod(map(dict.get, chances, values))
        for values in product(*chances)
    }
    table = dict.fromkeys(weights, 0.0)
    for row, probability in zip(belief.hypotheses, belief.probabilities, strict=True):
        if (key := tuple(value for step in row.steps for _, value in step.roles)) in table:
            table[key] += probability
    mass, total = sum(table.values()), sum(weights.values())
    assert mass > 0.5
    assert {key: p / mass for key, p in table.items()} == pytest.approx(
        {key: weight / total for key, weight in weights.items()}, abs=0.01
    )
