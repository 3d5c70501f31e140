"""One agent, many threads: each dialog goes as it would have gone alone."""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from tests.robustness.transcripts import LESSONS, scripts, talk

from whichone import Agent, Skills, World, examples

THREADS = 8


@pytest.fixture(autouse=True)
def frequent_switches():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(usual)


def together(work, jobs):
    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(work, jobs))


@pytest.mark.parametrize("name", examples.NAMES)
def test_dialogs_share_a_world_that_none_has_used_before(name):
    def run(each):
        world, skills = examples.load(name)
        agent = Agent(skills, learn=False)
        return list(each(lambda lines: talk(agent.dialog(world), lines), scripts(name) * 3))

    assert run(together) == run(map)


def test_a_role_refuses_an_unfit_thing_in_every_thread():
    roles = {"door": {"kinds": ["object"], "tags": ["door"], "where": {"locked": False}}}
    agent = Agent(Skills.from_dict({"open": {"says": ["open {door}"], "roles": roles}}), learn=False)
    vault = {"id": "vault", "tags": ["door"], "names": ["vault door"], "attributes": {"locked": True}}
    world = World.from_dict(
        {"id": "bank", "entities": [vault, *({"id": f"c{n}", "tags": ["coin"]} for n in range(20000))]}
    )
    # Other skills index the world first, so that the threads share one scene in which this role is new.
    Agent(examples.load("yard")[1]).dialog(world).say("go to the vault door")

    assert set(together(lambda text: agent.dialog(world).say(text).kind, ["open the vault door"] * THREADS)) == {
        "decline"
    }


@pytest.mark.parametrize("has_file", [False, True])
def test_sites_learn_at_the_same_time_in_one_memory(has_file, tmp_path):
    yard, skills = examples.load("yard")

    def learn_at(agent, site):
        """Each site has words of its own, since what a tag is called may be shared among sites."""
        dialog = agent.dialog(World.from_dict(yard.to_dict() | {"id": site}))
        return talk(dialog, [line.replace("zorb", f"zorb{site}").replace("blick", f"blick{site}") for line in LESSONS])

    def run(each, file):
        with Agent(skills, memory=tmp_path / file if has_file else None) as agent:
            replies = list(each(partial(learn_at, agent), [letter * 4 for letter in "acfkmpux"]))
            return replies, sorted((word["phrase"], word["value"], word["belief"]) for word in agent.words())

    replies, words = run(together, "together.db")
    assert (replies, words) == run(map, "alone.db")
    assert len(words) >= 2 * len(replies)


def test_threads_patch_one_world_while_others_talk_in_it():
    def run(each):
        world, skills = examples.load("yard")
        agent = Agent(skills, learn=False)

        def patch_and_talk(number):
            dialog, tote = agent.dialog(world), {"id": f"t{number}", "tags": ["tote"], "position": [2, number, 0]}
            replies = talk(dialog, ["put the tire pallet on the truck"])
            dialog.update(world.patch([tote, {"id": "drum", "position": [7, (6, -2.7)[number % 2], 0.45]}], ["cone"]))
            return replies + talk(dialog, ["the one nearest the drum", "pick up the tote"])

        return list(each(patch_and_talk, range(3 * THREADS)))

    dialogs = run(together)
    assert dialogs == run(map)
    assert [replies[-1]["steps"][0]["object"] for replies in dialogs] == [f"t{n}" for n in range(3 * THREADS)]
    assert [replies[1]["guess"]["steps"][0]["object"] for replies in dialogs[:2]] == ["pallet1", "pallet3"]


def test_one_dialog_takes_the_turns_of_many_threads_one_at_a_time():
    world, skills = examples.load("yard")
    dialog, goals = Agent(skills).dialog(world), ["truck", "trailer", "drum", "cone"] * THREADS
    replies = together(lambda goal: dialog.say(f"go to the {goal}"), goals)
    assert [reply.steps for reply in replies] == [[{"action": "go", "destination": goal}] for goal in goals]
    assert len(dialog.history) == len(goals)
