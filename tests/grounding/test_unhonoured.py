"""Words that restrict an order, or put it in doubt."""

import pytest
from tests.grounding.packhouse import SKILLS, reply_to
from tests.grounding.sites import area

from whichone import Agent, World


@pytest.mark.parametrize(
    "text",
    [
        "seal all the crates except the ladder",
        "seal the crates, crate B1 stays open",
        "pack six kilos of plums",
        "close up of the plum film for ten seconds",
        "count out a handful and a half plums",
        "seal [inaudible] crate B1",
        "(garbled) seal crate B1",
        "seal crate B1 mañana",
        "mop the men's washroom over and over",
        "mop the men's washroom round and round",
        "seal crate B1, Ines. The robot has enough to do.",
        "seal crate B1. that's for the trainee, not the robot",
        "you in the green apron seal crate B1",
        "i very nearly asked you to mop the men's washroom",
        "Seal crate A2 and crate B1. Crate B1 first.",
        "seal crate A2 and crate B1, crate B1 first",
        "seal crate B1, Ines. It's your turn.",
        "count out four plums. that's for the cleaner, not the robot",
        "Mop. The thing best seal crate B1",
    ],
)
def test_what_the_plan_would_not_honour_holds_it_back(text):
    assert reply_to(text).kind != "act"


@pytest.mark.parametrize("rider", ["but stay off the step ladder", "but don't go near the step ladder"])
def test_a_thing_to_avoid_is_no_part_of_the_place(rider):
    assert reply_to(f"mop the men's washroom, {rider}").steps == [{"action": "mop", "area": "men", "avoid": ["ladder"]}]


def test_before_that_puts_a_task_earlier():
    steps = reply_to("seal crate A2 and before that mop the men's washroom").to_dict()["guess"]["steps"]
    assert [step["action"] for step in steps] == ["mop", "seal"]


def test_a_spoken_letter_after_a_number_is_part_of_the_name():
    world = World.from_dict({"id": "inn", "entities": [area("room", "room", 0, 0, "room 12")]})
    reply = Agent(SKILLS).dialog(world).say("mop room twelve a")
    assert reply.kind == "ask" and "twelve a" in reply.text
