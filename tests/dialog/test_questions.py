import json
import math
from collections import defaultdict

import pytest
from tests.dialog import play
from tests.grounding.sites import SKILLS, area, box

from whichone import Agent, Error, Model, World
from whichone.dialog.questions.ranking import candidates, information, likelihoods
from whichone.dialog.settings import METRICS, QUESTION_TYPES, Settings
from whichone.dialog.state import Order
from whichone.grounding.grounder import Grounder
from whichone.grounding.reference.anaphora import Context


def bits(weights):
    total = sum(weights)
    return -sum(weight / total * math.log2(weight / total) for weight in weights if weight > 0)


def by_outcome(table, chances):
    found = defaultdict(float)
    for outcome, probability, chance in zip(table.outcomes, table.probabilities, chances, strict=True):
        found[outcome] += probability * chance
    return list(found.values())


@pytest.mark.parametrize("text", ["carry the fern to the bucket", "water the fern", "put the sack next to the rake"])
def test_the_gains_of_closed_questions_are_those_of_enumerating_the_answers(text):
    grounder, settings = (
        Grounder(*play.site("nursery"), Model.shipped()),
        Settings(questions=["yes_no", "choice", "confirm"]),
    )
    table = Order.of(grounder, settings, Context(), grounder.hear(text)).table
    questions = list(candidates(table, list(table.subjects.values()), settings, []))
    before = bits(by_outcome(table, [1.0] * len(table.outcomes)))
    assert table.probabilities.sum() == pytest.approx(1)
    for question, gain in zip(questions, information(questions, table, settings), strict=True):
        answers = likelihoods(question, table, settings)
        assert answers.sum(0) == pytest.approx(1)
        joints = [by_outcome(table, chances) for chances in answers]
        assert gain == pytest.approx(before - sum(sum(joint) * bits(joint) for joint in joints), abs=1e-6)


@pytest.mark.parametrize("metric", METRICS)
def test_truthful_yes_no_answers_lead_to_what_was_meant(metric):
    talk = play.dialog("nursery", questions=["yes_no"], act_at=1.0, metric=metric, max_questions=30)
    reply, meant = talk.say("water the fern"), {"action": "water", "plant": "fern3"}
    while reply.kind == "ask":
        assert reply.question["type"] == "yes_no"
        reply = talk.say("yes" if reply.question["options"] == [meant[reply.question["role"]]] else "no")
    assert reply.guess["steps"] == [meant]


def test_the_entropy_metric_asks_about_a_landmark_that_the_outcome_does_not_turn_on():
    world, skills = play.site("nursery")
    cones = [{"id": f"cone{n}", "tags": ["cone"], "position": [-3, -3 + n, 0.2], "size": [0.3] * 3} for n in (-1, 1)]
    world, text = world.patch(cones), "lift the rake next to the cone"
    asked = {
        metric: Agent(skills, questions=["yes_no"], act_at=1.0, metric=metric).dialog(world).say(text).question
        for metric in ("entropy", "event_entropy")
    }
    assert (asked["entropy"]["role"], text[slice(*asked["entropy"]["span"])]) == (None, "the cone")
    assert asked["event_entropy"]["role"] is not None
    assert Agent(skills).dialog(world).say(text).kind == "act"


def test_the_belief_survives_a_wrong_answer():
    talk = play.dialog("ward", questions=["yes_no", "targeted", "confirm"], false_yes=0.31, act_at=0.99)
    assert talk.say("scan the blanket").kind == "ask"
    talk.say("no")
    talk.say("no")
    play.check(talk, talk.say("the green one"), "scan blanket1")


def test_a_careless_yes_counts_for_less():
    def after_yes(rate):
        talk = play.dialog("nursery", questions=["yes_no"], act_at=1.0, false_yes=rate)
        talk.say("water the fern")
        return talk.say("yes").guess["probability"]

    assert after_yes(0.31) < after_yes(0.02) - 0.1


@pytest.mark.parametrize("kind", QUESTION_TYPES)
def test_only_the_allowed_type_is_asked(kind):
    reply = play.dialog("ward", questions=[kind]).say("scan the blanket")
    assert reply.question["type"] == kind
    assert len(reply.question["options"]) == {"yes_no": 1, "choice": 2}.get(kind, 0)


def test_twins_with_no_landmark_are_told_apart_by_the_way_that_the_robot_faces():
    sacks = [box("ahead", "sack", 8, 1), box("behind", "sack", -8, 1)]
    world = World.from_dict({"id": "field", "robot": {"position": [0, 0, 0], "yaw": 0}, "entities": sacks})
    talk = Agent(SKILLS).dialog(world)
    assert "in front of me" in talk.say("inspect the sack").text
    reply = talk.say("no, the one behind you")
    assert reply.steps == [{"action": "check", "thing": "behind"}] and "behind me" in reply.text


def test_a_place_that_someone_owns_is_a_landmark():
    people = [{"id": name, "kind": "person", "names": [name]} for name in ("Ines", "Omar")]
    sheds = [area(f"shed{x}", "shed", x, 0) | {"attributes": {"owner": who}} for x, who in ((0, "Ines"), (30, "Omar"))]
    beds = [area(f"bed{x}", "bed", x, 4) for x in (0, 30)]
    agent, world = Agent(SKILLS), World.from_dict({"id": "field", "entities": [*people, *sheds, *beds]})
    text = agent.dialog(world).say("drive to the bed").text
    assert "by Ines's shed" in text and "by Omar's shed" in text
    guess = agent.dialog(world).say("drive to the bed nearest Omar's shed").to_dict()["guess"]
    assert guess["steps"] == [{"action": "drive", "goal": "bed30"}]


def test_measured_colours_that_look_alike_tell_nothing_apart():
    pots = [box("near", "pot", 2, 1, rgb="#7f3b3b"), box("far", "pot", 2, -1, rgb="#63392a")]
    world = World.from_dict({"id": "field", "robot": {"position": [0, 0, 0], "yaw": 0}, "entities": pots})
    text = Agent(SKILLS).dialog(world).say("inspect the pot").text
    assert "left" in text and "red" not in text and "brown" not in text


def test_an_option_can_be_chosen_by_its_place():
    for answer, place in (("the first", 0), ("the second one", 1), ("the last one", 2), ("option two", 1)):
        talk = play.dialog("nursery")
        options = talk.say("water the fern").question["options"]
        assert talk.say(answer).steps == [{"action": "water", "plant": options[place]}]


def test_a_declined_command_keeps_its_guess_and_can_be_completed():
    talk = play.dialog("ward", max_questions=0)
    declined = talk.say("deliver the blanket to Ines")
    assert (declined.kind, declined.guess["steps"][0]["target"]) == ("decline", "p1")
    assert talk.say("yes").kind == "inform"
    assert talk.say("the white one").steps == [{"action": "deliver", "item": "blanket2", "target": "p1"}]


def test_a_click_on_the_floor_gives_that_very_point():
    talk = play.dialog("nursery")
    talk.say("carry the rake")
    reply = talk.point({"position": [8.25, 1.5, 0]})
    reply = talk.say("yes") if reply.kind == "ask" else reply
    assert reply.steps[0]["goal"]["position"][:2] == [8.25, 1.5]


def test_an_explanation_shows_the_chosen_question_among_its_rivals():
    talk = play.dialog("ward")
    reply, explanation = talk.say("deliver the blanket to Ines"), talk.explain()
    assert [each["text"] for each in explanation["questions"] if each["chosen"]] == [reply.text]
    assert {each["type"] for each in explanation["questions"]} > {"choice"}
    assert [(each["text"], each["role"]) for each in explanation["phrases"]] == [
        ("the blanket", "item"),
        ("Ines", "target"),
    ]
    assert json.loads(json.dumps(explanation)) == explanation


@pytest.mark.parametrize(
    "settings",
    [
        {"act_at": 0},
        {"act_at": math.nan},
        {"max_questions": -1},
        {"questions": "choice"},
        {"metric": "luck"},
        {"false_no": 0},
    ],
)
def test_a_bad_setting_is_named(settings):
    with pytest.raises(Error, match=next(iter(settings))):
        play.dialog("ward", **settings)


@pytest.mark.parametrize("value", [None, {}, {"position": [1]}, {"position": [0, math.nan, 0]}, {"position": "here"}])
def test_a_malformed_gesture_is_refused(value):
    with pytest.raises(Error, match="point"):
        play.dialog("ward").point(value)


@pytest.mark.parametrize("heard", [None, [("yes",)], [("yes", -1)], [(1, 0.5)], [("yes", math.nan)]])
def test_a_malformed_list_of_alternatives_is_refused(heard):
    with pytest.raises(Error, match="say"):
        play.dialog("ward").say(heard)
