"""Codes, possessives and exceptions as people type them. The site and the sentences are model-written."""

import pytest
from tests.grounding.sites import area, box

from whichone import Agent, Skills, World

SKILLS = Skills.from_dict(
    {
        "seal": {"says": ["seal {box}"], "roles": {"box": ["object"]}},
        "mop": {
            "says": ["mop {area}"],
            "roles": {"area": ["place"], "avoid": {"kinds": ["object"], "many": True}},
            "optional": ["avoid"],
        },
        "chill": {"says": ["set {room} to {celsius} degrees"], "roles": {"room": ["place"], "celsius": ["number"]}},
        "film": {"says": ["film for {time}"], "roles": {"time": ["duration"]}},
        "count": {"says": ["count out {count} {fruit}"], "roles": {"count": ["number"], "fruit": ["object"]}},
        "stow": {
            "says": ["put {load} in {spot}"],
            "roles": {"load": ["object"], "spot": ["object"]},
            "effect": {"moves": "load", "to": "spot"},
        },
        "pack": {"says": ["pack {count} trays of {fruit}"], "roles": {"count": ["number"], "fruit": ["object"]}},
    }
)
CRATES = {"a2": "Ines", "c2": "Ines", "b1": "Tariq", "b2": "Ines"}
WORLD = World.from_dict(
    {
        "id": "packhouse",
        "entities": [
            *(
                {"id": code, "tags": ["crate"], "names": [f"crate {code.upper()}"], "attributes": {"owner": owner}}
                for code, owner in CRATES.items()
            ),
            *({"id": name, "kind": "person", "names": [name]} for name in ("Ines", "Tariq")),
            *({"id": who, "kind": "place", "names": [f"{who}'s washroom"]} for who in ("men", "women")),
            {"id": "plums", "tags": ["plum"]},
            {"id": "ladder", "tags": ["step ladder"]},
        ],
    }
)


def reply_to(text):
    return Agent(SKILLS).dialog(WORLD).say(text)


@pytest.mark.parametrize("code", CRATES)
def test_a_code_alone_is_the_thing_whose_name_ends_in_it(code):
    assert reply_to(f"seal {code.upper()}").steps == [{"action": "seal", "box": code}]


def test_a_possessive_needs_no_apostrophe():
    assert reply_to("mop the mens washroom").to_dict()["guess"]["steps"] == [{"action": "mop", "area": "men"}]
    steps = reply_to("seal all the crates except tariqs").to_dict()["guess"]["steps"]
    assert {step["box"] for step in steps} == {"a2", "b2", "c2"}


@pytest.mark.parametrize(
    "text",
    [
        "seal all the crates except the ladder",
        "seal the crates, crate B1 stays open",
        "pack six kilos of plums",
        "close up of the plum film for ten seconds",
        "count out a handful and a half plums",
        "seal [inaudible] crate B1",
        "seal crate B1 mañana",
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


def test_a_thing_is_not_in_the_place_that_it_is_only_bound_for():
    crates = [box("here", "crate", 0, 0), box("there", "crate", 1, 1), box("due", "crate", 20, 0, destination="shed")]
    world = World.from_dict({"id": "yard", "entities": [*crates, area("shed", "shed", 0, 0)]})
    steps = Agent(SKILLS).dialog(world).say("seal all the crates in the shed").steps
    assert {step["box"] for step in steps} == {"here", "there"}
    assert "2" in Agent(SKILLS).dialog(world).say("how many crates are in the shed").text


def test_a_couple_is_two():
    assert len(reply_to("seal a couple of crates").to_dict()["guess"]["steps"]) == 2


def test_a_pronoun_is_no_department():
    world = World.from_dict({"id": "firm", "entities": [area("it", "office", 0, 0, "IT"), area("hall", "hall", 9, 0)]})
    assert Agent(SKILLS).dialog(world).say("mop it").kind == "ask"
    assert Agent(SKILLS).dialog(world).say("mop IT").steps == [{"action": "mop", "area": "it"}]


def test_a_verb_is_no_unit():
    steps = reply_to("turn the men's washroom down to two degrees").to_dict()["guess"]["steps"]
    assert steps == [{"action": "chill", "room": "men", "celsius": 2}]


def test_what_is_counted_is_said_in_the_plural():
    assert "count out 4 plums" in reply_to("count out four plums").text
    assert reply_to("count out plums").text.endswith("How many plums should I count out?")


def test_a_plan_is_said_with_the_speakers_preposition():
    assert "put the plum on the step ladder" in reply_to("put the plum on the step ladder").text


def test_next_to_a_thing_is_plainly_not_onto_it():
    roles, effect = {"load": ["object"], "spot": ["object", "position"]}, {"moves": "load", "to": "spot"}
    skills = Skills.from_dict({"set": {"says": ["put {load} in {spot}"], "roles": roles, "effect": effect}})
    reply = Agent(skills).dialog(WORLD).say("put the plum next to the step ladder")
    assert "next to the step ladder" in reply.text
    assert reply.guess["probability"] > 0.98


def test_before_that_puts_a_task_earlier():
    steps = reply_to("seal crate A2 and before that mop the men's washroom").to_dict()["guess"]["steps"]
    assert [step["action"] for step in steps] == ["mop", "seal"]
