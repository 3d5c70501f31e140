import re
from pathlib import Path

import pytest

from whichone.errors import SkillsError
from whichone.world import Effect, Skills


def test_a_file_gives_every_part_of_a_skill():
    skills = Skills.load(Path(__file__).parent / "maps" / "skills.yaml")
    put = skills["put"]
    assert put.roles == {"object": {"object"}, "goal": {"place", "position"}}
    assert (put.optional, put.needs_clear, put.act_at) == ({"goal"}, "object", 0.99)
    assert put.effect == Effect(moves="object", to="goal")
    copy = Skills.from_dict(skills.to_dict())
    assert copy.to_dict() == skills.to_dict()
    assert len({skills, copy}) == 2


def test_roles_may_be_left_to_the_wordings():
    skills = Skills.from_dict(
        {"find": {"says": ["{object}", "find {object} within {distance}"]}, "wave": {"says": "wave"}}
    )
    assert skills["find"].roles == {"object": {"object", "place", "person"}, "distance": {"distance"}}
    assert (skills["wave"].says, skills["wave"].roles, skills["wave"].effect.goes) == (("wave",), {}, None)


@pytest.mark.parametrize(
    ("skill", "message"),
    [
        ({"say": ["go"]}, "go: say: unknown key; did you mean 'says'?"),
        ({"says": []}, "at least 1 item"),
        ({"says": ["go {gaol}"], "roles": {"goal": ["place"]}}, "'gaol' is not one of the skill's roles; did you"),
        ({"says": ["go {goal"]}, "braces"),
        ({"says": ["go {a} {a}"]}, "uses a role twice"),
        ({"says": ["do {action}"]}, "'action' is the key"),
        ({"says": ["go {goal}"], "roles": {"goal": ["room"]}}, "roles.goal.kinds[0]: should be 'object', 'place'"),
        ({"says": ["go {goal}"], "effect": {"goes": "there"}}, "effect.goes: 'there' is not one"),
        ({"says": ["go {goal}"], "effect": {"to": "goal"}}, "'to' needs 'moves'"),
        ({"says": ["go"], "act_at": 95}, "act_at: should be less than or equal to 1"),
    ],
)
def test_a_bad_skill_is_refused_with_its_place_and_cause(skill, message):
    with pytest.raises(SkillsError, match=re.escape(message)):
        Skills.from_dict({"go": skill})


def test_a_blank_act_at_is_refused(write):
    with pytest.raises(SkillsError, match="wave: act_at: is blank"):
        Skills.load(write("skills.yaml", "wave:\n  says: wave\n  act_at:\n"))
