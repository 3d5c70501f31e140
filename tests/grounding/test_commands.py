"""Each kind of language, from the words to the plan."""

import math

import pytest
from tests.grounding.sites import NURSERY, box, reply_to

from whichone import Skills, examples


def haul(load, goal):
    return {"action": "haul", "load": load, "goal": goal}


def without_start(steps):
    return [{role: value for role, value in step.items() if role != "start"} for step in steps]


@pytest.mark.parametrize(
    ("phrase", "entity"),
    [
        ("the red pot", "pot_l"),
        ("the grene pot", "pot_m"),
        ("the largest pot", "pot_r"),
        ("the smallest of the three pots", "pot_m"),
        ("the middle pot", "pot_m"),
        ("the pot furthest to your left", "pot_l"),
        ("the pot that is neither red nor green", "pot_r"),
        ("the pot closest to the gate", "pot_r"),
        ("the pot farthest from the bench", "pot_l"),
        ("the tray on the bench", "tray_on"),
        ("the tray underneath the bench", "tray_under"),
        ("the sack between the wheelbarrow and the hose", "sack_a"),
        ("the sack in the shed", "sack_b"),
        ("the sack that is not in the shed", "sack_a"),
        ("the sack behind you", "sack_b"),
        ("the bench with a tray on it", "bench"),
        ("Ines's hose", "hose"),
        ("my hose", "hose"),
    ],
)
def test_a_description_picks_out_its_thing(phrase, entity):
    reply = reply_to(f"inspect {phrase}")
    assert reply["guess"]["steps"] == [{"action": "check", "thing": entity}]
    assert reply["guess"]["probability"] > 0.8


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("could you carry the hose over to bed thirteen please", [haul("hose", "bed13")]),
        ("Ines needs the wheelbarrow", [haul("barrow", "ines")]),
        ("fetch me the red pot", [haul("pot_l", "ines")]),
        ("go to the hose, pick it up and put it on the bench", [haul("hose", "bench")]),
        ("Lift the hose. Back up, drive to bed 3 and set it down.", [haul("hose", "bed3")]),
        ("move the hose to bed 3, no wait, bed 13", [haul("hose", "bed13")]),
        ("snap a picture of the gate", [{"action": "photo", "thing": "gate"}]),
        ("photograph the gate", [{"action": "photo", "thing": "gate"}]),
        ("return home", [{"action": "home"}]),
        ("move forward 40 cm", [{"action": "ahead", "far": 0.4}]),
        ("rotate a quarter turn to the right", [{"action": "spin", "by": -math.pi / 2}]),
        ('say "Mind the Gate"', [{"action": "speak", "words": "Mind the Gate"}]),
        (
            "drive to the shed after you inspect the gate",
            [{"action": "check", "thing": "gate"}, {"action": "drive", "goal": "shed"}],
        ),
    ],
)
def test_a_clear_command_is_acted_on(text, steps):
    reply = reply_to(text)
    assert (reply["kind"], without_start(reply["steps"])) == ("act", steps)


def test_a_plural_gives_a_step_for_each_thing_less_the_exceptions():
    steps = reply_to("move all the pots except the green one to the shed")["steps"]
    assert sorted(step["load"] for step in steps) == ["pot_l", "pot_r"]


def test_a_later_clause_sees_the_world_that_an_earlier_one_leaves():
    steps = reply_to("move the red pot to the shed, then inspect the pot in the shed")["guess"]["steps"]
    assert steps[1] == {"action": "check", "thing": "pot_l"}


def test_a_spot_between_two_things_is_midway_and_on_the_ground():
    goal = reply_to("put the green pot between the bench and the gate")["guess"]["steps"][0]["goal"]
    assert goal["position"] == pytest.approx([6.5, -6.5, 0.15], abs=0.1)
    assert (goal["relation"], sorted(goal["landmarks"])) == ("between", ["bench", "gate"])


def test_a_path_role_gets_waypoints():
    step = reply_to("drive to bed 13 through the gate")["guess"]["steps"][0]
    assert step["goal"] == "bed13"
    assert [(*spot["position"][:2], spot["landmarks"]) for spot in step["way"]] == [(10, -6, ["gate"])]


def test_my_left_and_your_left_differ_face_to_face():
    site = NURSERY | {"entities": [box("north", "bin", 6, 2), box("south", "bin", 6, -2)]}
    chosen = [reply_to(f"inspect the bin on {whose} left", site)["steps"][0]["thing"] for whose in ("your", "my")]
    assert chosen == ["north", "south"]


def test_moves_on_a_grid_snap_to_its_cells_and_stacks_take_their_top():
    world, skills = examples.load("tabletop")
    shifted = reply_to("move the green block two squares to the right", world.to_dict(), skills)["guess"]["steps"][0]
    stacked = reply_to("put the pyramid on the red and blue tower", world.to_dict(), skills)["guess"]["steps"][0]
    assert shifted["destination"]["position"] == pytest.approx([0.45, 0.25, 0.05])
    assert stacked["destination"] == "red2"


@pytest.mark.parametrize(
    ("text", "entity"),
    [
        ("facing the beds, the left one", "west"),
        ("it is the darker bed", "east"),
        ("There are two beds. Choose the one nearer the door.", "east"),
        ("with the window behind you, the bed on the left", "east"),
    ],
)
def test_a_room_is_seen_from_its_free_space(text, entity):
    bed = (1.0, 2.0, 0.6)
    entities = [
        box("floor", "floor", 0, 0, size=(6, 5, 0.02)),
        box("west", "bed", -1.5, 1.4, size=bed, rgb="#b0a8a0"),
        box("east", "bed", 1.5, 1.4, size=bed, rgb="#403830"),
        box("window", "window", 0, 2.5, z=1.5, size=(1.5, 0.1, 1)),
        box("door", "door", 3, -1.5, size=(0.1, 0.9, 2)),
    ]
    skills = Skills.from_dict({"find": {"says": ["find {object}", "{object}"], "roles": {"object": ["object"]}}})
    assert reply_to(text, {"entities": entities}, skills)["guess"]["steps"][0]["object"] == entity


def test_an_uncertain_tag_counts_for_less():
    entities = [{"id": "sure", "tags": {"drill": 0.9}}, {"id": "unsure", "tags": {"drill": 0.2, "saw": 0.7}}]
    guess = reply_to("inspect the drill", {"entities": entities})["guess"]
    assert guess["steps"][0]["thing"] == "sure"
    assert 0.7 < guess["probability"] < 0.9


@pytest.mark.parametrize(
    "text",
    ["drive to bed 30", "inspect the purple pot", "inspect the tractor", "prune the red pot", "move forward 2 degrees"],
)
def test_what_does_not_fit_is_not_acted_on(text):
    assert reply_to(text)["kind"] != "act"


def test_phrases_are_spans_of_the_text_as_typed():
    text = "Pick up THE TRAY on the bench and put it in the shed"
    found = {text[slice(*phrase["span"])]: phrase["entity"] for phrase in reply_to(text)["guess"]["phrases"]}
    assert found.pop("it", "tray_on") == "tray_on"
    assert found == {"THE TRAY on the bench": "tray_on", "the bench": "bench", "the shed": "shed"}
