"""What is made of several clauses, and of words that no role takes. The sentences are model-written."""

import pytest
from tests.grounding.sites import NURSERY, SKILLS, box, reply_to

from whichone import Agent, Skills, World


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("put the hose in the shed, then the red pot in bed 3", [("haul", "hose", "shed"), ("haul", "pot_l", "bed3")]),
        (
            "move the red pot to the shed, then the green one to bed 3",
            [("haul", "pot_l", "shed"), ("haul", "pot_m", "bed3")],
        ),
        ("inspect and photograph the gate", [("check", "gate"), ("photo", "gate")]),
        ("take the, uh, the hose through to the shed", [("haul", "hose", "shed")]),
        ("take the hose to the shed, not to bed 3", [("haul", "hose", "shed")]),
        ("inspect the two leftmost pots", [("check", "pot_l"), ("check", "pot_m")]),
        ("inspect all the pots but skip the green", [("check", "pot_l"), ("check", "pot_r")]),
        ("Ines needs you", [("drive", "ines")]),
    ],
)
def test_clauses_share_their_words(text, steps):
    guess = reply_to(text)["guess"]
    assert sorted(tuple(step.values()) for step in guess["steps"]) == sorted(steps)


@pytest.mark.parametrize(
    "text",
    [
        "Ines, pick up the hose",
        "pick up the hose. Not you.",
        "leave the hose where it is",
        "pick up the hose, wait",
        "inspect the gate at the end of the season",
        "gardeners inspect the gate",
        "for instance, inspect the gate",
        "don't, for goodness' sake, pick up the hose",
        "drop the hose on Ines",
        "the hose has split, so it had better go to the shed",
        "inspect the other gate",
        "bring something to Ines",
        "wait for my signal and then pick up the hose",
        "drive to the gate, wait for Ines, then pick up the hose",
        "pick up the hose and turn it over",
        "inspect the gate but avoid the shed",
        "you always inspect the gate",
        "pick up the hose unless it rains",
        "pick up the hose tomorrow",
        "did you pick up the hose",
        "do not pick up the hose",
    ],
)
def test_words_that_the_plan_leaves_out_hold_it_back(text):
    assert reply_to(text)["kind"] != "act"


def test_the_last_command_can_be_asked_for_another_thing():
    dialog = Agent(SKILLS).dialog(World.from_dict(NURSERY))
    assert dialog.say("take the red pot to the shed").kind == "act"
    assert dialog.say("and the hose too").steps == [{"action": "haul", "load": "hose", "goal": "shed"}]


@pytest.mark.parametrize(("confidence", "kind"), [(0.9, "act"), (0.3, "ask")])
def test_badly_heard_speech_is_checked(confidence, kind):
    assert Agent(SKILLS).dialog(World.from_dict(NURSERY)).say([("inspect the gate", confidence)]).kind == kind


@pytest.mark.parametrize(
    "text",
    [
        "Find the stove. The stool you want is next to it.",
        "Locate the stove, then find the stool beside it",
        "Find the two stools. The correct one is closer to the stove.",
    ],
)
def test_a_description_may_set_its_scene_first(text):
    entities = [box("stove", "stove", 0, 0), box("near", "stool", 0.8, 0), box("far", "stool", 5, 1)]
    skills = Skills.from_dict({"find": {"says": ["find {object}", "{object}"], "roles": {"object": ["object"]}}})
    assert reply_to(text, {"entities": entities}, skills)["guess"]["steps"] == [{"action": "find", "object": "near"}]


def test_what_a_thing_is_with_may_be_one_of_its_own_labels():
    entities = [
        box("a", "crate", 2, 0),
        box("b", "crate", 2, 0.8) | {"tags": ["apple", "crate"]},
        box("c", "gate", 5, 5),
    ]
    assert reply_to("inspect the crate with the apples", {"entities": entities})["steps"][0]["thing"] == "b"


def test_moving_a_thing_is_no_narration():
    reply = reply_to("pick up the hose and move it a foot to the left, between its old spot and the barn")
    assert [step["action"] for step in reply["guess"]["steps"]] == ["haul"]


def _steps_for(text, skills, entities):
    return Agent(Skills.from_dict(skills)).dialog(World.from_dict({"entities": entities})).say(text).steps


def test_a_skill_that_takes_photos_is_not_taken_into_a_carrying():
    skills = {
        "snap": {"says": ["photograph {subject}", "take {shots} photos of {subject}"], "optional": ["shots"]},
        "haul": {"says": ["carry {load} to {place}"]},
    }
    skills["snap"]["roles"] = {"subject": ["object"], "shots": ["number"]}
    things = [{"id": "hose", "tags": ["hose"]}, {"id": "shed", "kind": "place", "tags": ["shed"]}]
    steps = _steps_for("photograph the hose, then carry it to the shed", skills, things)
    assert [step["action"] for step in steps] == ["snap", "haul"]


def test_weeks_are_converted_to_a_roles_days():
    skills = {"lend": {"says": ["lend {item} for {days} days"], "roles": {"item": ["object"], "days": ["number"]}}}
    assert _steps_for("lend the hose for two weeks", skills, [{"id": "hose", "tags": ["hose"]}])[0]["days"] == 14


@pytest.mark.parametrize("text", ["pick up the hose and back away", "inspect the gate, then swing round and carry on"])
def test_driving_that_leads_to_no_task_is_not_dropped(text):
    skills = Skills.from_dict({name: SKILLS.to_dict()[name] for name in ("drive", "lift", "check")})
    assert Agent(skills).dialog(World.from_dict(NURSERY)).say(text).kind != "act"


def test_a_stack_of_things_need_not_stand_on_anything():
    world = NURSERY | {"entities": [each for each in NURSERY["entities"] if each["id"] != "sack_b"]}
    reply = Agent(SKILLS).dialog(World.from_dict(world)).say("pick up the stack of sacks")
    assert reply.to_dict()["guess"]["steps"] == [{"action": "lift", "load": "sack_a"}]


def test_a_step_that_could_be_narration_is_not_dropped_in_silence():
    reply = reply_to("Lift the hose. Turn left. Lower the hose on the trestle. Reverse and go to the gate")
    assert reply["kind"] != "act" and "trestle" in reply["text"]
