"""Goals that name a state. The site and the sentences are model-written."""

import pytest

from whichone import Agent, Skills, World


def skill(says, key, value):
    return {"says": [says], "roles": {"thing": ["object"]}, "effect": {"sets": {"thing": {key: value}}}}


SKILLS = Skills.from_dict(
    {
        "buff": skill("buff {thing}", "finish", "shiny"),
        "tag": skill("tag {thing}", "priced", True),
        "carry": {
            "says": ["take {thing} to {goal}"],
            "roles": {"thing": ["object"], "goal": ["person"]},
            "effect": {"moves": "thing", "to": "goal"},
        },
    }
)
VASES = {"v1": ("dull", True, "Ines"), "v2": ("shiny", False, "Omar"), "v3": ("dull", False, "Omar")}
WORLD = World.from_dict(
    {
        "id": "pottery",
        "entities": [
            *(
                {"id": key, "tags": ["vase"], "attributes": dict(zip(("finish", "priced", "owner"), own, strict=True))}
                for key, own in VASES.items()
            ),
            *({"id": name, "kind": "person", "names": [name]} for name in ("Ines", "Omar")),
        ],
    }
)


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("make sure there are no dull vases", [("buff", "v1"), ("buff", "v3")]),
        ("make sure no vase is left unpriced", [("tag", "v2"), ("tag", "v3")]),
        ("all three vases need to be shiny", [("buff", "v1"), ("buff", "v3")]),
        ("take each vase to its owner", [("carry", "v1", "Ines"), ("carry", "v2", "Omar"), ("carry", "v3", "Omar")]),
    ],
)
def test_the_effects_say_what_to_do_and_the_plan_is_confirmed(text, steps):
    talk = Agent(SKILLS).dialog(WORLD)
    assert talk.say(text).question["type"] == "confirm"
    assert sorted(tuple(step.values()) for step in talk.say("yes").steps) == steps
