"""Amounts, choices and plurals that are nearly, but not quite, what a role takes. The site is model-written."""

import pytest

from whichone import Agent, Skills, World

SKILLS = Skills.from_dict(
    {
        "dim": {"says": "dim {lamp} to {level} percent", "roles": {"lamp": {"tags": ["lamp"]}, "level": ["number"]}},
        "water": {
            "says": ["water {bed}", "give {bed} {litres} litres"],
            "roles": {"bed": {"tags": ["bed"]}, "litres": ["number"]},
            "optional": ["litres"],
        },
        "spray": {
            "says": "spray {bed} with {mix}",
            "roles": {"bed": {"tags": ["bed"]}, "mix": {"one_of": ["copper", "soap", "sulphur"]}},
        },
        "pick": {"says": "pick {count} {item}", "roles": {"count": ["number"], "item": ["object"]}},
        "weigh": {"says": "weigh {item}", "roles": {"item": ["object"]}},
    }
)
WORLD = World.from_dict(
    {
        "entities": [
            *({"id": f"bed{n}", "tags": ["bed"], "names": [f"bed {n}"]} for n in range(1, 5)),
            *({"id": f"sack{n}", "tags": ["sack"], "attributes": {"weight_kg": n}} for n in (10, 20, 30)),
            {"id": "lamp", "tags": ["lamp"]},
            {"id": "bulbs", "tags": ["onion"]},
            {"id": "feed", "tags": ["potassium sulphate"]},
        ]
    }
)


def reply_to(text):
    return Agent(SKILLS).dialog(WORLD).say(text)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("dim the lamp by 10 percent", "by"),
        ("give bed 1 2 gallons", "gallons"),
        ("pick 3 kilos of onions", "kilos"),
        ("water every other bed", "every other"),
        ("spray bed 2 with scented soap", "scented"),
        ("weigh the potassium sulphide", "sulphide"),
        ("weigh the old lamp", "old"),
        ("spray bed 2 with copper at thirty grams a square metre", "thirty"),
    ],
)
def test_what_a_role_would_take_for_something_else_is_named_first(text, named):
    reply = reply_to(text)
    assert reply.kind == "ask" and named in reply.text


def test_a_value_that_is_ruled_out_is_not_chosen():
    assert reply_to("spray bed 2 with anything but copper").kind == "ask"


@pytest.mark.parametrize(
    ("text", "role", "value"),
    [("give bed 3 about point five litres", "litres", 0.5), ("dim the lamp to three quarters", "level", 75)],
)
def test_a_fraction_is_read(text, role, value):
    assert reply_to(text).guess["steps"][0][role] == value


@pytest.mark.parametrize(("bound", "count"), [("at least", 2), ("more than", 1), ("at most", 2), ("less than", 1)])
def test_a_bound_may_take_in_its_own_value(bound, count):
    assert len(reply_to(f"weigh all the sacks weighing {bound} 20 kilos").guess["steps"]) == count


def test_a_count_takes_up_the_plural_and_an_article_is_a_count():
    assert len(reply_to("pick two sacks").guess["steps"]) == 1
    assert reply_to("pick an onion").guess["steps"] == [{"action": "pick", "count": 1, "item": "bulbs"}]


def test_text_that_was_garbled_in_decoding_is_not_acted_on():
    assert reply_to("\N{REPLACEMENT CHARACTER}\N{REPLACEMENT CHARACTER} weigh the lamp").kind == "decline"
