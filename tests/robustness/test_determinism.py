"""Whole dialogs do not depend on the process, or on the entities' ids, order and place in the frame."""

import cmath
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from tests.grounding.test_invariance import flattened, mapped
from tests.robustness.transcripts import everything, scripts, talk

from whichone import Agent, World, examples


@pytest.mark.parametrize("hash_seed", ["0", "4242"])
def test_dialogs_explanations_and_learned_words_are_byte_identical_in_another_process(hash_seed):
    script = "from tests.robustness.transcripts import everything; print(everything(), end='')"
    run = subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
        check=True,
    )
    assert run.stdout.split("}, {") == everything().split("}, {")


def with_facing_turned(site, turn):
    for entity in site["entities"]:
        if "facing" in entity.get("attributes", {}):
            entity["attributes"]["facing"] += turn
    return site


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", examples.NAMES)
def test_a_shuffled_renamed_moved_and_turned_world_gives_the_same_dialog(name, seed):
    rng, (world, skills) = random.Random(seed), examples.load(name)
    turn, shift = rng.uniform(-3, 3), complex(rng.uniform(-500, 500), rng.uniform(-500, 500))

    def move(point):
        moved = complex(*point[:2]) * cmath.exp(1j * turn) + shift
        return [moved.real, moved.imag, *point[2:]]

    rename = {entity.id: f"x{rng.getrandbits(40)}" for entity in world.entities}
    site = with_facing_turned(mapped(world.to_dict(), rename, move, turn), turn)
    rng.shuffle(site["entities"])
    agent, other = Agent(skills, learn=False), World.from_dict(site)
    for lines in scripts(name):
        for before, after in zip(talk(agent.dialog(world), lines), talk(agent.dialog(other), lines), strict=True):
            assert after["kind"] == before["kind"], lines
            expected = flattened(mapped(before["steps"], rename, move, turn))
            assert flattened(after["steps"]) == pytest.approx(expected, abs=0.01), (lines, before["text"])
