"""How a plan is said back."""

from tests.grounding.packhouse import WORLD, reply_to

from whichone import Agent, Skills


def test_what_is_counted_is_said_in_the_plural():
    assert "count out 4 plums" in reply_to("count out four plums").text
    assert reply_to("count out plums").text.endswith("How many plums should I count out?")


def test_a_plan_is_said_with_the_speakers_preposition():
    assert "put the plum on the step ladder" in reply_to("put the plum on the step ladder").text


def test_next_to_a_thing_is_plainly_not_onto_it():
    roles, effect = {"load": ["object"], "spot": ["object", "position"]}, {"moves": "load", "to": "spot"}
    skills = Skills.from_dict({"set": {"says": ["put {load} in {spot}"], "roles": roles, "effect": effect}})
    reply = Agent(skills).dialog(WORLD).say("put the plum next to the step ladder")
    assert "next to the step ladder" in reply.text
    assert reply.guess["probability"] > 0.98
