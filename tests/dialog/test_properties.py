import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.dialog import play

from whichone import Agent, World, examples

QUICK = settings(max_examples=150, derandomize=True, deadline=None, database=None)
SAID = sorted({line.partition(" => ")[0] for _, _, turns in play.scenarios() for line in turns if line[0] != "-"})
TURNS = st.lists(st.sampled_from(SAID) | st.text(max_size=12).map("~".__add__) | st.integers(0, 40), max_size=8)


@QUICK
@given(st.sampled_from(["ward", "nursery"]), st.sampled_from([None, ["yes_no"], ["targeted", "reset"]]), TURNS)
def test_any_run_of_turns_gives_well_formed_replies(site, questions, turns):
    talk = play.dialog(site, questions=questions)
    for turn in turns:
        if isinstance(turn, int):
            talk.update(talk.world.patch(remove=[talk.world.entities[turn % len(talk.world)].id]))
            continue
        reply = play.take(talk, turn)
        json.dumps([reply.to_dict(), talk.explain()], allow_nan=False)
        assert reply.text
        assert bool(reply.steps) == (reply.kind == "act")
        assert (reply.question is not None) == (reply.kind == "ask")
        ids = [
            v
            for step in reply.steps
            for role, v in step.items()
            if isinstance(v, str) and role not in ("action", "message")
        ]
        assert all(entity in talk.world.row for entity in ids)
        assert not any(
            entity.id in reply.text for entity in talk.world.entities if len(entity.id) > 2 and "@" not in turn
        )


@pytest.mark.parametrize("name", ["ward", "nursery", *examples.NAMES])
def test_a_description_said_back_finds_its_thing(name):
    world, skills = examples.load(name) if name in examples.NAMES else play.site(name)
    talk, checked = Agent(skills).dialog(world), 0
    for tag in sorted({tag for entity in world.entities for tag in entity.tags}):
        found = talk.refer(f"the {tag}")
        words = [each["description"] for each in found]
        for each in (each for each in found if words.count(each["description"]) == 1):
            assert talk.refer(each["description"])[0]["entity"] == each["entity"], each
            checked += 1
    assert checked > len(world) / 2


def test_the_order_of_entities_changes_no_act():
    def acts(world, skills, turns):
        talk = Agent(skills, learn=False).dialog(world)
        return [sorted(map(str, play.take(talk, turn).steps)) for turn in turns]

    for title, site, lines in play.scenarios():
        turns = [line.partition(" => ")[0] for line in lines if line[0] != "-"]
        if "any twin" not in title and "gone" not in title:
            world, skills = play.site(site)
            data = world.to_dict()
            random.Random(title).shuffle(data["entities"])
            assert acts(World.from_dict(data), skills, turns) == acts(world, skills, turns), title
