"""Fit the weights with which WordNet and the word vectors judge two nouns, and report on held-out pairs.

python scripts/fit_nouns.py
"""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from whichone.language.nouns import features, noun
from whichone.language.similarity import LabelMatcher
from whichone.language.tables import DATA

TARGETS = (1.0, 0.5, 0.0)
UNRELATED_EACH = 12
"""A scene holds many things that have nothing to do with a phrase, so labels of other lines join as refusals."""

Pair = tuple[str, str, float]


def pairs(lines: list[str]) -> Iterator[Pair]:
    """What is said, a label, and how acceptable it is."""
    for line in lines:
        said, *columns = (column.strip() for column in line.split("|"))
        for labels, target in zip(columns, TARGETS, strict=True):
            yield from ((said, label, target) for label in labels.split(", ") if label)


def unrelated(written: list[Pair]) -> Iterator[Pair]:
    """Pairs drawn at random, nearly all of which are refusals."""
    random = np.random.default_rng(0)
    labels = sorted({label for _, label, _ in written})
    listed = {(said, label) for said, label, _ in written}
    for said in sorted({said for said, _, _ in written}):
        drawn = map(str, random.choice(labels, UNRELATED_EACH))
        yield from ((said, label, 0.0) for label in drawn if label != said and (said, label) not in listed)


def fit(examples: list[Pair]) -> dict[str, float]:
    """Lightly regularised logistic regression, on the pairs that are not judged by their heads."""
    examples = [pair for pair in examples if all(noun(text).meaning.senses for text in pair[:2])]
    rows = [features(noun(said), noun(label)) for said, label, _ in examples]
    x, y = np.array([list(row.values()) for row in rows]), np.array([target for _, _, target in examples])
    best = minimize(lambda w: np.sum(np.logaddexp(0, x @ w) - y * (x @ w)) + 0.02 * w @ w, np.zeros(x.shape[1]))
    return dict(zip(rows[0], np.round(best.x, 3).tolist(), strict=True))


def report(name: str, fits: list[float], examples: list[Pair]) -> None:
    """Print how many pairs of each kind fit well."""
    found, targets = np.array(fits), np.array([target for _, _, target in examples])
    for target, kind in zip(TARGETS, ("accepted", "doubtful", "refused"), strict=True):
        some = found[targets == target]
        shares = f"{np.mean(some >= 0.5):.3f} at 0.5 or more, {np.mean(some >= 0.15):.3f} at 0.15 or more"
        print(f"{name}, {len(some)} {kind}: mean fit {some.mean():.3f}, {shares}")


def main() -> None:
    """Write noun_weights.json."""
    lines = [line for line in Path(__file__).with_name("noun_pairs.txt").read_text().splitlines() if line[:1].isalpha()]
    held_out = list(pairs(lines[::3]))
    training = list(pairs([line for place, line in enumerate(lines) if place % 3]))
    weights = fit([*training, *unrelated(training)])
    (DATA / "noun_weights.json").write_text(json.dumps(weights, indent=2) + "\n")
    values = [features(noun(said), noun(label)) for said, label, _ in held_out]
    report("the weights alone", [expit(sum(weights[k] * v for k, v in row.items())) for row in values], held_out)
    matches = [LabelMatcher([label]).match(said) for said, label, _ in held_out]
    report("the matcher", [found[0].fit if found else 0.0 for found in matches], held_out)


if __name__ == "__main__":
    main()
