"""A few model-written cases for the bundled office, for trying `eval` and `train` out."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from whichone import examples
from whichone.learning.training.cases import Corpus, read_cases
from whichone.world import Skills


def bundled_corpus(skills: Skills | None = None, labels: Collection[str] = ()) -> Corpus:
    """The cases that have all the `subset` labels."""
    world, own_skills = examples.load("office")
    corpus = read_cases(
        Path(__file__).parent / "data" / "office.jsonl", skills or own_skills, {world.id: world}, labels
    )
    return replace(corpus, name="the bundled office cases")
