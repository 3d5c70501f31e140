"""What must not change a plan: the entities' order and ids, where the world stands, and the process."""

import cmath
import json
import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from benchmarks.fuzz_speech import fuzz
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.grounding.sites import NURSERY, SKILLS, reply_to

from whichone import Agent, World

COMMANDS = [
    "move the pot on your left to bed 3",
    "put the tray that is under the bench next to the gate",
    "take all the pots to the shed",
    "inspect the sack nearest the hose",
    "put the hose to the left of the bench",
    "pick up a pot",
]


def mapped(value, rename, move, turn):
    """A world or a plan with other ids, positions and yaws."""
    if isinstance(value, dict):
        found = {key: mapped(item, rename, move, turn) for key, item in value.items()}
        found |= {key: value[key] for key in ("tags", "names") if key in value}
        found |= {"position": move(value["position"])} if "position" in value else {}
        found |= {"footprint": [move(corner) for corner in value["footprint"]]} if "footprint" in value else {}
        return found | ({"yaw": value.get("yaw", 0) + turn} if "size" in value or "yaw" in value else {})
    if isinstance(value, list):
        return [mapped(item, rename, move, turn) for item in value]
    return rename.get(value, value) if isinstance(value, str) else value


def flattened(steps):
    values = [value for step in steps for value in step.values()]
    return [
        part for v in values for part in ([*v["position"], *sorted(v["landmarks"])] if isinstance(v, dict) else [v])
    ]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.sampled_from(COMMANDS), st.integers(0, 999), st.floats(-3.1, 3.1), st.complex_numbers(max_magnitude=500))
def test_shuffling_renaming_moving_and_turning_the_world_changes_no_plan(text, seed, turn, shift):
    def move(point):
        moved = complex(*point[:2]) * cmath.exp(1j * turn) + shift
        return [moved.real, moved.imag, *point[2:]]

    rng = random.Random(seed)
    rename = {entity["id"]: f"x{rng.getrandbits(40)}" for entity in NURSERY["entities"]}
    other = mapped(NURSERY, rename, move, turn)
    rng.shuffle(other["entities"])
    before, after = reply_to(text), reply_to(text, other)
    assert after["kind"] == before["kind"]
    expected = flattened(mapped(before["guess"]["steps"], rename, move, turn))
    assert flattened(after["guess"]["steps"]) == pytest.approx(expected, abs=0.01)


def test_every_process_gives_the_same_replies():
    script = f"import json; from tests.grounding.sites import *; print(json.dumps([reply_to(t) for t in {COMMANDS}]))"
    for seed in ("1", "2"):
        run = subprocess.run(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True, check=True
        )
        assert json.loads(run.stdout) == [reply_to(text) for text in COMMANDS]


def test_one_agent_serves_many_threads():
    agent, world = Agent(SKILLS, learn=False), World.from_dict(NURSERY)
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda text: agent.dialog(world).say(text).to_dict(), COMMANDS * 10))
    assert replies == [reply_to(text) for text in COMMANDS] * 10


def test_random_speech_never_breaks_the_contract():
    assert list(fuzz(900, seed=7)) == []
