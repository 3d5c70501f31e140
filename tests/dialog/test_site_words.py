"""Descriptions, values and questions in the forms that people at a site use. The site is model-written."""

import pytest
from tests.dialog.clinic import ALONE, FLEET, SKILLS, WITH_FLEET, dialog, step, thing

from whichone import Agent, Skills, World

MORE = [
    thing("cup_hers", "cup", [9, 1, 0.25], owner="nurse"),
    thing("cup_spare", "cup", [1, 1, 0.25]),
    thing("hall", "courtroom", kind="place"),
    *(thing(f"bay{n}", "bay", kind="place", names=[f"bay {n}"]) for n in range(1, 6)),
    thing("parcel_a", "parcel", [3, 3, 0.25], sender="Acme"),
    thing("parcel_z", "parcel", [3.6, 3, 0.25], sender="Zenith"),
    thing("cold", "tub", names=["ice cream"]),
    thing("stored", "crate", **{"in": "slot1A1"}),
]
SITE = {**ALONE, "entities": [*ALONE["entities"], *MORE]}


def proposed(text, world=SITE):
    reply = dialog(world).say(text)
    assert reply.kind == "act" or reply.question["type"] == "confirm", reply.text
    return reply.guess["steps"]


def scans(*ids):
    return [step("scan", items=list(ids))]


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("fill marias cup", [step("fill", vessel="cup_hers")]),
        ("go to the court room", [step("go", goal="hall")]),
        ("carry the towel to the, um, to the ward", [step("carry", load="towel", goal="ward")]),
        ("go to the room Maria's in", [step("go", goal="kitchen")]),
        ("go to the room that the towel is in", [step("go", goal="laundry")]),
        ("go to aisle 2, rack B, level 1", [step("go", goal="slot2B1")]),
        ("go to aisle two rack alpha level two", [step("go", goal="slot2A2")]),
        ("visit bays 2 to 5 except 4", [step("go", goal=f"bay{n}") for n in (2, 3, 5)]),
        ("scan the second heaviest box", scans("middling")),
        ("scan the box between 5 and 10 kg", scans("middling")),
        ("scan the box that is heavier than the 9 kilo box", scans("heavy")),
        ("scan the 30 kilo box", scans("heavy")),
        ("scan the parcel from Zenith", scans("parcel_z")),
        ("scan the ice cream tub", scans("cold")),
        ("scan the cup outside the kitchen", scans("cup_spare")),
        ("carry all the parcels to the ward except the Acme one", [step("carry", load="parcel_z", goal="ward")]),
        ("move forward one metre twenty", [step("ahead", far=1.2)]),
        ("beep for a dozen and a half seconds", [step("beep", n=18)]),
    ],
)
def test_a_description_or_a_value_is_taken_whole(text, steps):
    assert proposed(text) == steps


def test_a_counter_that_is_a_place_has_things_on_it():
    counter = {"id": "counter", "kind": "place", "tags": ["counter"], "position": [0, 0, 0.45], "size": [2, 1, 0.9]}
    world = {"entities": [counter, thing("on", "jug", [0, 0, 1.15]), thing("off", "jug", [5, 0, 0.25])]}
    assert dialog(world).say("fill the jug on the counter").steps == [step("fill", vessel="on")]


@pytest.mark.parametrize("word", ["free", "available", "idle"])
def test_a_robot_is_free_by_its_status(word):
    assert proposed(f"send the {word} robot to the ward", WITH_FLEET) == [step("go", goal="ward", robot="r1")]


@pytest.mark.parametrize(
    ("text", "robots"),
    [
        ("tell Cedar to stop", ["r2"]),
        ("whoa Cedar stop", ["r2"]),
        ("Cedar, stop where you are", ["r2"]),
        ("stop Cedar you'll hit the wall", ["r2"]),
        ("stop, Cedar is in the way", []),
        ("stop cedar's behind you", []),
        ("stop for Cedar", []),
        ("stop following Cedar", []),
        ("stop Cedar, nobody move", []),
        ("Cedar stop! Everything stop!", []),
        ("Cedar is in the way, stop", []),
    ],
)
def test_a_stop_is_for_one_robot_only_if_that_is_plain(text, robots):
    reply = dialog({"entities": [*ALONE["entities"][:-1], *FLEET]}).say(text)
    assert (reply.kind, reply.robots) == ("stop", robots)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("is there anything in the fridge?", "milk"),
        ("is anyone in the kitchen?", "Maria"),
        ("is the fridge empty?", "No"),
        ("is aisle 1 rack A level 1 free?", "No"),
        ("is the fridge on?", "no way to know"),
        ("is the lamp off?", "No"),
        ("how many boxes weigh 9 kg or more?", "I see 2"),
        ("is the 2 kilo box the heaviest?", "No"),
    ],
)
def test_a_question_is_answered_by_what_the_world_records(text, said):
    reply = dialog(SITE).say(text)
    assert reply.kind == "inform" and said in reply.text


OTHERS = {
    "print": {"says": "print {count} labels", "roles": {"count": ["number"]}},
    "heat": {"says": "set the oven to {heat} degrees", "roles": {"heat": ["number"]}},
    "water": {
        "says": ["water {plant}", "give {plant} {n} litres"],
        "roles": {"plant": {"tags": ["plant"]}, "n": ["number"]},
        "optional": ["n"],
    },
    "stock": {"says": "stock {room} with {n} packs of {goods}", "roles": {"room": ["place"], "n": ["number"]}},
    "brew": {"says": "make {drink}", "roles": {"drink": {"one_of": ["tea", "coffee"]}}},
    "lift": {"says": "pick up {it}", "roles": {"it": ["object", "place"]}},
}
OTHERS["stock"]["roles"]["goods"] = {"one_of": ["gloves", "masks"]}


@pytest.mark.parametrize(
    "text",
    [
        "print labels for bay 4",
        "set the oven to gas mark 6",
        "give the plant a few litres",
        "stock the ward with 200 masks",
        "make tea with honey",
        "pick up the kitchen",
        "pick up the jug cap",
        "lob the towel at Maria",
        "pick up the fourth heaviest box",
        "pick up the towel from upstairs",
        "carry the towel outside the ward",
        "carry the cart from downstairs to upstairs",
        "carry the towel to the kitchen, ward I mean",
        "Rusty, pick up the towel",
    ],
)
def test_it_does_not_act_unasked_on_less_or_other_than_was_said(text):
    skills = Skills.from_dict({"carry": SKILLS["carry"], **OTHERS})
    assert Agent(skills).dialog(World.from_dict(SITE)).say(text).kind != "act"


@pytest.mark.parametrize("speed", ["low", "reduced", "half"])
def test_a_speed_that_is_not_high_is_never_fast(speed):
    assert all(each.get("speed") == "slow" for each in dialog().say(f"go to the ward at {speed} speed").steps)
