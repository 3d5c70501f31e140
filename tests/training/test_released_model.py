"""A model file that an earlier release wrote, with weights whose names have since changed or gone."""

import json

import pytest

from whichone import Agent, Model, examples

WEIGHTS = {
    "above.gap": 3.0148,
    "above.gap@grid": 0.0472,
    "above.gap@room": 0.0332,
    "again.missing@plain": -0.0255,
    "again.missing@points": -0.0095,
    "ahead.angle": 1.9779,
    "ahead.angle@posed": -0.1179,
    "coref.indefinite@posed": -0.0135,
    "pair:gizmo:generator": 5.7761,
    "verb:(S/NP)/NP": 0.0295,
    "verb:accompany:follow": -0.0915,
}


@pytest.fixture
def path(tmp_path):
    (tmp_path / "model.json").write_text(json.dumps({"format": 1, "sources": ["forklift"], "weights": WEIGHTS}))
    return tmp_path / "model.json"


def test_its_weights_for_settings_become_those_for_traits(path):
    values = Model.load(path).values
    assert (values["above.gap@scanned"], values["ahead.angle@viewer"]) == (0.0332, -0.1179)


def test_an_agent_acts_and_asks_with_it(path):
    world, skills = examples.load("yard")
    dialog = Agent(skills, model=path).dialog(world)
    assert dialog.say("go to bay 2").steps == [{"action": "go", "destination": "bay2"}]
    assert sorted(dialog.say("pick up the tire pallet").question["options"]) == ["pallet1", "pallet3"]


def test_its_word_pairs_still_count(path):
    world, skills = examples.load("yard")
    best = Agent(skills, model=path).dialog(world).refer("the gizmo")[0]["entity"]
    assert "generator" in world.entities[world.row[best]].tags
