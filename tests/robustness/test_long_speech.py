"""Speech up to the limit of length takes bounded work, and speech past it takes next to none."""

import cProfile
import os
import pstats
import subprocess
import sys
from pathlib import Path

import pytest

from whichone import Agent, examples

LIMIT = 2000
CAPPED = """
import resource
resource.setrlimit(resource.RLIMIT_DATA, (400 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (120,) * 2)
from benchmarks.fuzz_speech import check_reply
from benchmarks.long_speech import NESTED
from whichone import Agent, examples
world, skills = examples.load("yard")
for text in NESTED:
    check_reply(Agent(skills).dialog(world).say(text).to_dict(), world, skills)
"""


@pytest.fixture
def dialog():
    world, skills = examples.load("yard")
    return Agent(skills).dialog(world)


def calls_to_say(dialog, text):
    profile = cProfile.Profile()
    profile.runcall(dialog.say, text)
    return pstats.Stats(profile).total_calls


def test_the_limit_is_exact(dialog):
    assert dialog.say("go to the truck".ljust(LIMIT)).kind == "act"
    assert dialog.say("go to the truck".ljust(LIMIT + 1)).kind == "decline"


def test_refusing_takes_no_more_calls_for_a_thousand_times_the_text(dialog):
    text = "go to the truck " * 200
    dialog.say(text)
    dialog.say(text * 3)
    assert calls_to_say(dialog, text * 1000) <= calls_to_say(dialog, text * 2)
    assert len(dialog.history[-1]["said"]) <= LIMIT


@pytest.mark.parametrize("before", [[], ["go to the bay"], ["go to the truck"]])
@pytest.mark.parametrize("filler", ["go to the truck, ", "x", "🙂 "])
def test_too_long_speech_that_starts_with_a_stop_stops_in_every_state(dialog, before, filler):
    for text in before:
        dialog.say(text)
    assert dialog.say("stop " + filler * 100_000).kind == "stop"


def test_a_stop_in_a_recognisers_too_long_second_choice_still_stops(dialog):
    assert dialog.say([("go to the truck", 0.6), ("stop " + "la " * LIMIT, 0.4)]).kind == "stop"


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
def test_nesting_up_to_the_limit_is_answered_under_caps_on_memory_and_processor_time():
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    subprocess.run([sys.executable, "-c", CAPPED], cwd=Path(__file__).parents[2], env=one_thread, check=True)
