"""Each way in which skills and worlds describe a site, in plain wordings."""

import math

import pytest
from tests.dialog.clinic import ALONE, WITH_FLEET, dialog, step, thing

from whichone import Agent, Skills, World


def carried_out(talk, text):
    """The steps, at once or after a yes."""
    reply = talk.say(text)
    return (talk.say("yes") if reply.question and reply.question["type"] == "confirm" else reply).steps


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("fill the blue one", [step("fill", vessel="jug")]),
        ("close the drawer", [step("close", door="drawer_open")]),
        ("open the drawer", [step("open", door="drawer_shut")]),
        ("open the fridge and then close it", [step("open", door="fridge"), step("close", door="fridge")]),
        ("switch to night mode", [step("mode", mode="night")]),
        ("switch to quiet mode", [step("mode", mode="night")]),
        ("scan the towel", [step("scan", items=["towel"])]),
        ("scan the towel and the jug", [step("scan", items=["towel", "jug"])]),
        ("go to the kitchen", [step("go", goal="kitchen")]),
        ("go to the kitchen slowly", [step("go", goal="kitchen", speed="slow")]),
        ("go to the kitchen and keep away from the plant", [step("go", goal="kitchen", avoid=["plant"])]),
        ("carry the towel to the ward, it's urgent", [step("carry", load="towel", goal="ward", priority="urgent")]),
        ("follow Maria", [step("follow", leader="nurse")]),
        ("announce lunch is ready", [step("announce", words="lunch is ready")]),
    ],
)
def test_roles_take_what_they_declare(text, steps):
    assert dialog().say(text).steps == steps


@pytest.mark.parametrize(
    ("text", "role", "value"),
    [
        ("wait for two minutes", "time", 120),
        ("wait for half an hour", "time", 1800),
        ("beep for two minutes", "n", 120),
        ("beep for a dozen seconds", "n", 12),
        ("dim the lamp to 40 percent", "level", 40),
        ("dim the lamp to 40%", "level", 40),
        ("move forward five feet", "far", 1.524),
        ("move forward a metre and a half", "far", 1.5),
        ("move forward metre and a half", "far", 1.5),
        ("wait for minute and a half", "time", 90),
        ("turn left 90 degrees", "by", math.pi / 2),
        ("turn right 45 degrees", "by", -math.pi / 4),
    ],
)
def test_a_number_is_converted_to_its_roles_unit(text, role, value):
    assert [each[role] for each in dialog().say(text).steps] == [pytest.approx(value, abs=1e-3)]


@pytest.mark.parametrize(("text", "word"), [("fill the towel", "towel"), ("close the fridge", "closed")])
def test_an_unfit_thing_is_declined_with_the_reason(text, word):
    reply = dialog().say(text)
    assert reply.kind == "decline"
    assert word in reply.text


def test_a_skill_may_always_ask_first():
    talk = dialog()
    assert talk.say("unplug the lamp").kind == "ask"
    assert talk.say("yes").steps == [step("unplug", device="lamp")]


@pytest.mark.parametrize(
    ("phrase", "entity"),
    [
        ("the cart in the ward", "cart_up"),
        ("the cart in the laundry", "cart_down"),
        ("the cart on floor 2", "cart_up"),
        ("the cart on the first floor", "cart_down"),
        ("the pillow in the ward", "pillow"),
        ("the storeroom in the attic", "store_up"),
        ("the storeroom on floor 1", "store_down"),
        ("aisle 2 rack A level 1", "slot2A1"),
        ("aisle one rack bravo level two", "slot1B2"),
        ("the heaviest box", "heavy"),
        ("the lightest box", "light"),
        ("the box under 5 kg", "light"),
        ("the box that weighs more than 20 kilos", "heavy"),
    ],
)
def test_floors_addresses_and_numbers_pick_things_out(phrase, entity):
    assert carried_out(dialog(), f"go to {phrase}") == [step("go", goal=entity)]


def test_an_address_may_be_the_places_that_hold_a_place():
    aisles = [thing(f"aisle{n}", "aisle", kind="place", names=[f"aisle {n}"]) for n in (1, 2)]
    racks = [
        thing(f"rack{n}{rack}", "rack", kind="place", names=[f"rack {rack}"], **{"in": f"aisle{n}"})
        for n in (1, 2)
        for rack in "AB"
    ]
    assert dialog({"entities": aisles + racks}).say("go to aisle 2 rack B").steps == [step("go", goal="rack2B")]


@pytest.mark.parametrize("text", ["Pip, go to the kitchen", "pip go to the kitchen"])
def test_the_robot_answers_to_its_name(text):
    assert dialog(ALONE).say(text).steps == [step("go", goal="kitchen")]


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("go to the ward", [step("go", goal="ward")]),
        ("Cedar, go to the ward", [step("go", goal="ward", robot="r2")]),
        ("send the idle robot to the ward", [step("go", goal="ward", robot="r1")]),
        ("send the robot with under 20 percent battery to the ward", [step("go", goal="ward", robot="r3")]),
        ("Birch, follow Cedar", [step("follow", leader="r2", robot="r1")]),
        (
            "Birch, fill the jug and then open the fridge",
            [step("fill", vessel="jug", robot="r1"), step("open", door="fridge", robot="r1")],
        ),
    ],
)
def test_steps_have_a_robot_only_if_one_is_named_or_described(text, steps):
    assert carried_out(dialog(WITH_FLEET), text) == steps


@pytest.mark.parametrize(
    ("text", "robots"),
    [("Cedar, stop", ["r2"]), ("Birch and Maple, stop", ["r1", "r3"]), ("stop", None), ("everyone stop", None)],
)
def test_a_stop_has_the_robots_that_it_names(text, robots):
    reply = dialog(WITH_FLEET).say(text).to_dict()
    assert (reply["kind"], reply.get("robots")) == ("stop", robots)


@pytest.mark.parametrize(
    ("text", "said", "unsaid"),
    [
        ("what is in the fridge?", ["milk", "cheese"], ["jug"]),
        ("where is the towel?", ["laundry"], ["ward"]),
        ("where is the lamp?", ["ward"], ["laundry"]),
        ("who is in the kitchen?", ["maria"], ["jug", "fridge"]),
        ("which robots are idle?", ["birch"], ["cedar", "maple"]),
        ("is the lamp on?", ["yes"], []),
        ("is the fridge open?", ["no"], ["yes"]),
        ("how many boxes are in the pharmacy?", ["3"], []),
        ("what is Maple's battery?", ["12"], ["90"]),
        ("is the jug full?", ["know"], ["yes"]),
    ],
)
def test_a_question_of_fact_is_answered_with_the_things_themselves(text, said, unsaid):
    reply = dialog(WITH_FLEET).say(text)
    assert reply.kind == "inform"
    assert [word for word in said + unsaid if word in reply.text.lower()] == said, reply.text


def test_a_short_word_and_one_do_not_spell_a_code():
    pallets = [
        {"id": f"p{n}", "tags": ["pallet"], "names": [f"pallet {n}"], "attributes": {"color": colour}}
        for n, colour in ((1, "blue"), (2, "red"))
    ]
    skills = Skills.from_dict({"go": {"says": ["go to {goal}"]}})
    dialog = Agent(skills).dialog(World.from_dict({"entities": pallets}))
    assert dialog.say("go to the pallet").kind == "ask"
    assert dialog.say("the red one").steps == [{"action": "go", "goal": "p2"}]
