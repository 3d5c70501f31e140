import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whichone import Agent, Error

TRAY, TOMAS, ROOM = ("tag", "tray"), ("entity", "tomas"), ("entity", "r14")


def senses(agent):
    return {(word["phrase"], word["kind"], word["value"]) for word in agent.words() if word["belief"]}


@pytest.mark.parametrize(
    ("said", "phrase", "sense"),
    [
        ("A wub is a tray.", "wub", TRAY),
        ("wubs are trays", "wub", TRAY),
        ("the wub is the tray", "wub", TRAY),
        ("a wub's just a tray", "wub", TRAY),
        ("a wub is a kind of tray", "wub", TRAY),
        ('"wub" means "tray"', "wub", TRAY),
        ("the word wub means a tray", "wub", TRAY),
        ("when I say wub, I mean the tray", "wub", TRAY),
        ("by wub I mean a tray", "wub", TRAY),
        ("wub is our word for tray", "wub", TRAY),
        ("another name for a tray is a wub", "wub", TRAY),
        ("around here we call trays wubs", "wub", TRAY),
        ("we call a tray a wub", "wub", TRAY),
        ("we say wub for tray", "wub", TRAY),
        ("a tray is also called a wub", "wub", TRAY),
        ("Remember that a wub is a tray, okay", "wub", TRAY),
        ("a wub isn't a blanket, it's a tray", "wub", TRAY),
        ("a wub is a stethoscope", "wub", ("tag", "stethoscope")),
        ("Zuzu is Tomas", "zuzu", TOMAS),
        ("Zuzu is short for Tomas", "zuzu", TOMAS),
        ("Tomas goes by Zuzu", "zuzu", TOMAS),
        ("Tomas is also known as Zuzu", "zuzu", TOMAS),
        ("Tomas's nickname is Zuzu", "zuzu", TOMAS),
        ("everyone calls Tomas Zuzu", "zuzu", TOMAS),
        ("Tomas is the foreman", "foreman", TOMAS),
        ("the foreman is the porter", "foreman", TOMAS),
        ("room 14 is the bunker", "bunker", ROOM),
        ("the bunker is Wanda's office", "bunker", ROOM),
        ("from now on, let's call room 14 the quiet room", "quiet room", ROOM),
        ("please refer to room 14 as the bunker", "bunker", ROOM),
        ("the corner office is room 14", "corner office", ROOM),
        ("Tomas is our foreman", "foreman", TOMAS),
        ("slot 3 is the tray", "slot 3", ("entity", "tray")),
        ("blip means scan", "blip", ("skill", "scan")),
        ("to blip something is to scan it", "blip", ("skill", "scan")),
        ("to yoink means to grab", "yoink", ("skill", "lift")),
        ("when I say scoot I mean go to", "scoot", ("skill", "go")),
        ("ashen means grey", "ashen", ("attribute", "grey")),
    ],
)
def test_a_definition_is_learned_and_reported(agent, worlds, talk, said, phrase, sense):
    reply = talk(agent, worlds["ward"], said)
    assert senses(agent) == {(phrase, *sense)}
    assert (reply.kind, [entry["phrase"] for entry in reply.learned]) == ("inform", [phrase])
    assert reply.learned[0]["meaning"] in reply.text


@pytest.mark.parametrize(
    "said",
    [
        "the blanket is on the tray",
        "the wub is on the tray",
        "the wub is in room 14",
        "my sister is a nurse",
        "Greta is a nurse",
        "Tomas is a nurse",
        "Tomas is a genius",
        "Tomas is the best",
        "Tomas is late",
        "the visitor is a surgeon",
        "the problem is the tray",
        "the tray is the problem",
        "the tray is dirty",
        "the wub is grey",
        "a dog is an animal",
        "this is a mess",
        "this is Tomas",
        "it is the tray",
        "that means the tray",
        "I mean the tray",
        "the one I want is the tray",
        "the next stop is room 14",
        "today is Monday",
        "is a wub a tray?",
        "a wub is a tray?",
        "a wub is not a tray",
        "where is the tray",
        "er scan wub I mean the tray",
        "go to the laundry, I mean the pharmacy",
        "scan tray means scan blanket",
        "the destination is room 14",
        "the target is the tray",
        "the nearest office is room 14",
        "we are in trouble",
        "Dr. Valcourt's office",
        "find Zuzu's tray",
        "call Tomas a taxi",
        "rain means delays",
        "stop means go",
        "no means yes",
        "5 means 6",
        "five is the tray",
        "ten minutes is the tray",
        "left means right",
        "blanket means tray",
        "lift means scan",
        "red means grey",
    ],
)
def test_other_sentences_define_nothing(agent, worlds, talk, said):
    assert not talk(agent, worlds["ward"], said).learned
    assert not agent.words()


@pytest.mark.parametrize(
    "said",
    ["forget wub", "forget what a wub is", "unlearn wub", "wub doesn't mean anything", "forget the meaning of wubs"],
)
def test_a_word_is_forgotten_in_speech(agent, worlds, talk, said):
    assert "forgotten" in talk(agent, worlds["ward"], "a wub is a tray", "thanks", said).text
    assert not agent.words()


def test_a_first_name_and_a_surname_are_no_definition(agent, worlds, talk):
    talk(agent, worlds["ward"], "name Tomas Valcourt")
    assert all("definition" not in word["sources"] for word in agent.words())


def test_dropping_a_command_keeps_its_words(agent, worlds, talk):
    talk(agent, worlds["ward"], "a wub is a tray", "carry the wub", "forget the wub")
    assert senses(agent) == {("wub", *TRAY)}


def test_the_robot_says_what_a_word_means(agent, worlds, talk):
    assert "not learned" in talk(agent, worlds["ward"], "what does wub mean?").text
    assert "a tray" in talk(agent, worlds["ward"], "a wub is a tray", "what does wub mean?").text


def test_an_unclear_meaning_is_refused_with_the_reason(agent, worlds, talk):
    assert "which one" in talk(agent, worlds["ward"], "Zuzu means the office").text
    assert "do not know" in talk(agent, worlds["ward"], "wub means flarn").text
    assert "what place" in talk(agent, worlds["ward"], "call this the bunker").text
    assert not agent.words()


def test_teach_forget_and_words(agent, worlds, talk):
    [entry] = agent.teach(worlds["ward"], "the Bunker", "room 14")
    assert (entry["phrase"], entry["meaning"], entry["saved"]) == ("bunker", "room 14", False)
    assert talk(agent, worlds["ward"], "go to the bunker").steps == [{"action": "go", "destination": "r14"}]
    assert agent.words("ward")[0]["sources"] == {"definition": 1}
    assert not agent.words("annex")
    assert [entry["value"] for entry in agent.forget("ward", "Bunker")] == ["r14"]
    assert not agent.words()


@pytest.mark.parametrize(
    ("phrase", "meaning"),
    [("stop", "a tray"), ("wub", "a flarn"), ("tray", "a blanket"), ("", "a tray"), ("wub", "x" * 999), (3, "a tray")],
)
def test_teach_refuses(agent, worlds, phrase, meaning):
    with pytest.raises(Error):
        agent.teach(worlds["ward"], phrase, meaning)
    assert not agent.words()


PIECES = "a the wub is means not tray Tomas call this forget word by I mean 's , ? 5 stop to scan left of it we room 14"


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.lists(st.sampled_from(PIECES.split()), max_size=7).map(" ".join), max_size=4))
def test_no_speech_changes_stop_or_a_plain_command(skills, worlds, lines):
    with Agent(skills) as agent:
        dialog = agent.dialog(worlds["ward"])
        for line in lines:
            dialog.say(line)
        assert dialog.say("stop").kind == "stop"
        assert dialog.say("carry the tray to room 14").steps == [
            {"action": "carry", "object": "tray", "destination": "r14"}
        ]
