"""Codes, possessives and counts as people type them."""

import pytest
from tests.grounding.packhouse import CRATES, SKILLS, reply_to
from tests.grounding.sites import area, box

from whichone import Agent, Skills, World


@pytest.mark.parametrize("code", CRATES)
def test_a_code_alone_is_the_thing_whose_name_ends_in_it(code):
    assert reply_to(f"seal {code.upper()}").steps == [{"action": "seal", "box": code}]


def test_a_possessive_needs_no_apostrophe():
    assert reply_to("mop the mens washroom").to_dict()["guess"]["steps"] == [{"action": "mop", "area": "men"}]
    steps = reply_to("seal all the crates except tariqs").to_dict()["guess"]["steps"]
    assert {step["box"] for step in steps} == {"a2", "b2", "c2"}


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


@pytest.mark.parametrize("said", ["5°C", "5 degrees", "5 celsius", "41°F", "41 degrees fahrenheit"])
def test_a_temperature_is_on_the_scale_that_names_its_role(said):
    steps = reply_to(f"set the men's washroom to {said}").steps
    assert steps == [{"action": "chill", "room": "men", "celsius": 5}]


@pytest.mark.parametrize(
    ("said", "plan"),
    [
        ("run the fan for 20 seconds", "run the fan for 20 seconds."),
        ("run the fan at level 2", "run the fan at level 2."),
    ],
)
def test_a_number_that_is_left_out_takes_its_name_and_unit_along(said, plan):
    roles = {"machine": ["object"], "setting": ["number"], "time": ["number"]}
    run = {
        "says": ["run {machine} at level {setting} for {time} seconds"],
        "roles": roles,
        "optional": ["setting", "time"],
    }
    world = World.from_dict({"id": "shop", "entities": [box("fan", "fan", 0, 0)]})
    assert plan in Agent(Skills.from_dict({"run": run})).dialog(world).say(said).text
