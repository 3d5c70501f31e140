"""Replies that name a thing or a number, and yet do not choose it. The site is model-written."""

import pytest

from whichone import Agent, Skills, World

SKILLS = Skills.from_dict(
    {
        "haul": {
            "says": ["take {load} to {goal}"],
            "roles": {"load": ["object"], "goal": ["place", "person"]},
            "effect": {"moves": "load", "to": "goal"},
        },
        "sweep": {"says": ["sweep {area}"], "roles": {"area": ["place"]}},
        "dry": {"says": ["dry {load} for {time}"], "roles": {"load": ["object"], "time": ["duration"]}},
        "heat": {"says": ["set {area} to {celsius} degrees"], "roles": {"area": ["place"], "celsius": ["number"]}},
        "tell": {"says": ["tell {person} {words}"], "roles": {"person": ["person"], "words": ["text"]}},
    }
)
WORLD = World.from_dict(
    {
        "entities": [
            *({"id": colour, "tags": ["sail"], "attributes": {"color": colour}} for colour in ("red", "white")),
            *({"id": f"loft{n}", "kind": "place", "tags": ["loft"], "names": [f"loft {n}"]} for n in (1, 2)),
            {"id": "yard", "kind": "place", "tags": ["yard"]},
            {"id": "una", "kind": "person", "names": ["Una"]},
        ]
    }
)


def last_reply(*turns):
    dialog = Agent(SKILLS).dialog(WORLD)
    return [dialog.say(each) for each in turns][-1]


@pytest.mark.parametrize(
    "turns",
    [
        ("sweep the loft", "loft 2 is flooded"),
        ("sweep the loft", "there's a class in loft 1"),
        ("take the sail to the yard", "the red one won't go through the gate"),
        ("take the sail to the yard", "the white one can wait"),
        ("dry the red sail", "not twenty minutes"),
        ("dry the red sail", "ten minutes at 60 degrees"),
        ("sweep the yard quietly", "all right, I'll sweep it myself"),
        ("sweep the yard", "and loft 1, but not now"),
        ("take the red sail to Una", "and bring the white one back"),
        ("set loft 1 to 18 degrees", "make it three degrees warmer"),
        ("dry the red sail for ten minutes", "same for the white one but a bit shorter"),
        ("dry the red sail for ten minutes", "and the white one for two minutes less"),
        ("tell Una the van is waiting at gate four", "sorry, gate five"),
    ],
)
def test_nothing_is_done_on_it(turns):
    assert last_reply(*turns).kind != "act"


@pytest.mark.parametrize(
    "turns",
    [
        ("sweep the loft", "loft 2 please"),
        ("take the sail to the yard", "the red one will do"),
        ("take the sail to the yard", "the red one, not the white one"),
        ("sweep the yard quietly", "yes"),
        ("dry the red sail for ten minutes", "better make that five"),
    ],
)
def test_a_true_answer_is_acted_on(turns):
    assert last_reply(*turns).kind == "act"


def test_an_order_that_is_joined_to_an_answer_does_not_silently_replace_the_first():
    reply = last_reply("take the sail to the yard", "the red one, and then sweep loft 1")
    assert reply.kind == "ask"
    assert "to the yard" in reply.text
