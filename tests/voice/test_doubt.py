"""What a dialog makes of a beam's scores, and what the recogniser is told to expect."""

import math

import pytest

from whichone import Skills, World
from whichone.voice import SpokenDialog
from whichone.voice.recognition.hints import hints
from whichone.voice.recognition.recogniser import screened
from whichone.voice.recognition.repairs import SoundAlikes
from whichone.voice.recognition.transcripts import calibrated
from whichone.voice.recognition.vocabulary import SiteWords
from whichone.voice.recognition.whisper import Candidate, Decoded

SITE = SiteWords(["bay 1", "truck", "trailer", "blue drum", "Tom", "ok"])


def candidates_of(beam):
    return [Candidate(text, math.log(chance), len(text.split()) + 2) for text, chance in beam.items()]


def reply_to(yard, beam, no_speech=0.0):
    transcript = screened(calibrated(Decoded(candidates_of(beam), no_speech), SITE), yard[1])
    return SpokenDialog(*yard, None).answer(transcript).reply


def test_a_beam_that_differs_only_in_spelling_acts(yard):
    reply = reply_to(yard, {"Go to bay 2.": 0.2, "go to bay two": 0.15, "Go to Bay 2!": 0.1})
    assert reply.steps == [{"action": "go", "destination": "bay2"}]


@pytest.mark.parametrize(
    "beam",
    [
        {"Go to bay 2.": 0.7, "Go to bay 3.": 0.2},
        {"Go to bay 2.": 0.7, "Go to bay 22.": 0.2},
        {"Go to bay 9.": 0.6, "Go to bay 1.": 0.3},
        {"Go to bay 9.": 0.9, "Go to bay 1.": 0.06},
        {"Go to the trunk.": 0.6, "Go to the truck.": 0.3},
        {"Go to the truck.": 0.8, "Go to the trailer.": 0.1},
        {"Go to bay 2.": 0.005},
        {"Put the blue drum on the truck.": 0.03},
        {"Go to the truck.": 0.5, "Go to the trunk.": 0.3},
        {"Go to day 2.": 0.6, "Go to bay 2.": 0.3},
    ],
    ids=str,
)
def test_a_doubtful_number_or_name_is_asked_about_even_if_only_one_fits(yard, beam):
    assert reply_to(yard, beam).kind == "ask"


@pytest.mark.parametrize(
    ("beam", "no_speech"),
    [({"Yes.": 0.9}, 0.8), ({"Yes.": 0.01}, 0), ({"Yes.": 0.5, "Less.": 0.3}, 0), ({"...": 0.9}, 0), ({}, 0)],
    ids=str,
)
def test_an_invented_or_doubtful_yes_is_no_consent_and_leaves_the_question_open(yard, beam, no_speech):
    assert reply_to(yard, {"Go to bay 2.": 0.005}).question["type"] == "confirm"
    assert reply_to(yard, beam, no_speech).kind == "inform"
    assert reply_to(yard, {"Yes.": 0.9}).steps == [{"action": "go", "destination": "bay2"}]


@pytest.mark.parametrize("rival", ["Go two bay 2.", "Go to bake 2.", "Go too bay 2."])
def test_a_rival_that_is_a_homophone_or_nonsense_raises_no_question(yard, rival):
    assert reply_to(yard, {"Go to bay 2.": 0.5, rival: 0.2}).steps == [{"action": "go", "destination": "bay2"}]


@pytest.mark.parametrize(
    ("heard", "repair", "chance", "text", "is_sure"),
    [
        ("Follow Tim.", "Follow Tom.", 0.6, "Follow Tom.", False),
        ("Go to the trunk.", "Go to the truck.", 0.6, "Go to the truck.", False),
        ("Go to the trunk.", "Go to the truck.", 0.0001, "Go to the trunk.", True),
        ("Go to the truk.", "Go to the truck.", 0.3, "Go to the truck.", True),
        (
            "Go to the truck that is full.",
            "Go to the truck that isn't full.",
            0.03,
            "Go to the truck that is full.",
            False,
        ),
    ],
)
def test_a_repair_is_sure_only_in_place_of_nonsense(heard, repair, chance, text, is_sure):
    transcript = calibrated(Decoded(candidates_of({heard: 0.6}), 0.0), SITE, candidates_of({repair: chance}))
    assert (transcript.text, transcript.is_sure) == (text, is_sure)


def test_repairs_bring_the_sites_phrases_and_lost_words_but_touch_no_number_and_make_no_yes():
    def repairs(text):
        return [each.of(text) for each in SoundAlikes(SITE).repairs(text)]

    assert {"Take the blue drum to pay 7.", "Take the blue drump to bay 7."} <= set(
        repairs("Take the blue drump to pay 7.")
    )
    assert "Go to bay 2." in repairs("Go to bay too.")
    assert "The one that isn't red." in repairs("The one that is red.")
    assert repairs("Go to bay 7.") == repairs("Oak.") == repairs("42") == []


def test_a_doubtful_answer_picks_nothing(yard):
    yard[1].say("put the tire pallet on the truck")
    assert reply_to(yard, {"The one on the left.": 0.001}).kind == "inform"
    assert reply_to(yard, {"The one on the left.": 0.9}).kind == "act"


def test_a_doubtful_correction_stops_the_plan(yard):
    assert yard[1].say("go to bay 1").kind == "act"
    assert reply_to(yard, {"No, I meant bay 2.": 0.6, "No, I meant bay 22.": 0.3}).kind == "stop"


def test_a_stop_counts_though_it_is_not_the_likeliest(yard):
    assert reply_to(yard, {"Step.": 0.8, "Stop.": 0.06}).kind == "stop"
    assert reply_to(yard, {"Start.": 0.01, "Stop.": 0.004}, no_speech=0.7).kind == "stop"


def test_in_a_large_world_options_and_learned_words_come_first_and_near_things_before_far_ones():
    bins = [{"id": f"b{n}", "tags": ["bin"], "names": [f"bin {n}"], "position": [900 - n, 0, 0]} for n in range(900)]
    world = World.from_dict({"robot": {"position": [0, 0, 0]}, "entities": [*bins, {"id": "p", "names": ["Zbigniew"]}]})
    history = [{"reply": {"kind": "ask", "guess": None, "question": {"options": ["b500", "b600"]}}}]
    skills = Skills.from_dict({"empty": {"says": ["empty {thing}"]}})
    found = hints(world, skills, history, [{"phrase": "wheelie", "belief": 0.9}])
    assert found[2:7] == ["Empty bin 899.", "bin", "bin 500", "bin 600", "wheelie"]
    assert {"Zbigniew", "bin 899"} <= set(found)
    assert "bin 300" not in found
