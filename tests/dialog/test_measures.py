"""Amounts that a role cannot take, and questions about things' numbers. The site is model-written."""

import pytest

from whichone import Agent, Skills, World

VAT = {"tags": ["vat"]}
SKILLS = Skills.from_dict(
    {
        "chill": {"says": ["set {vat} to {celsius} degrees"], "roles": {"vat": VAT, "celsius": ["number"]}},
        "press": {"says": ["pressurise {vat} to {bar} bar"], "roles": {"vat": VAT, "bar": ["number"]}},
        "salt": {"says": ["add {grams} grams of salt to {vat}"], "roles": {"vat": VAT, "grams": ["number"]}},
        "stir": {
            "says": ["stir {vat} for {time}", "stir {vat} at {rpm} rpm for {time}"],
            "roles": {"vat": VAT, "time": ["duration"], "rpm": ["number"]},
            "optional": ["rpm"],
        },
        "go": {"says": ["go to {goal}"], "roles": {"goal": ["place"]}, "effect": {"goes": "goal"}},
    }
)
WORLD = World.from_dict(
    {
        "entities": [
            *(
                {"id": f"v{n}", **VAT, "names": [f"vat {n}"], "attributes": {"temperature_c": heat, "weight_kg": mass}}
                for n, heat, mass in ((1, 4, 90), (2, 30, 40))
            ),
            *(
                {"id": name, "kind": "robot", "names": [name], "attributes": {"payload_kg": 50}}
                for name in ("Curd", "Whey")
            ),
            {"id": "cave", "kind": "place", "tags": ["cave"]},
        ]
    }
)


def reply_to(text):
    return Agent(SKILLS).dialog(WORLD).say(text)


@pytest.mark.parametrize(
    "text",
    [
        "pressurise vat 1 to 20 psi",
        "set vat 2 three degrees cooler",
        "set vat 1 to 3 below",
        "set vat 1 to minus half a degree",
        "add 9 grams per litre of salt to vat 2",
        "stir vat 1 for 20 to 30 minutes",
        "stir vat 1 for 5 minutes at 40 degrees",
    ],
)
def test_an_amount_that_is_not_the_roles_is_not_acted_on(text):
    assert reply_to(text).kind != "act"


@pytest.mark.parametrize("who", ["anyone but Curd,", "every robot but Curd", "any robot but Curd,"])
def test_a_robot_that_is_excepted_stays(who):
    assert reply_to(f"{who} go to the cave").steps == [{"action": "go", "goal": "cave", "robot": "Whey"}]


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("is vat 2 at 30 degrees", "Yes"),
        ("is vat 2 at 50 degrees", "No"),
        ("is vat 2 above 20 degrees", "Yes"),
        ("is vat 1 above 20 degrees", "No"),
        ("is vat 1 40 kg", "No"),
        ("is vat 1 heavier than vat 2", "Yes"),
        ("is vat 2 heavier than vat 1", "No"),
        ("is vat 1 over 300 litres", "I have no way to know"),
        ("are there three vats", "No"),
    ],
)
def test_a_question_about_a_number_is_answered_by_that_number(text, start):
    assert reply_to(text).text.startswith(start)


@pytest.mark.parametrize(("metal", "kind"), [("copper", "act"), ("steel", "ask")])
def test_one_metal_is_not_taken_for_another(metal, kind):
    world = World.from_dict({"entities": [{"id": "pan", "tags": ["copper pan"]}]})
    dialog = Agent(Skills.from_dict({"scrub": {"says": ["scrub {thing}"]}})).dialog(world)
    assert dialog.say(f"scrub the {metal} pan").kind == kind
