"""Nothing that restricts an order is passed over, and speech that is not for the robot starts nothing."""

import re
from importlib.resources import files

import pytest
from tests.dialog import clinic
from tests.dialog.clinic import step, thing

NAMELESS = clinic.ALONE | {"entities": clinic.ENTITIES}


def after(*turns, world=clinic.ALONE):
    talk = clinic.dialog(world)
    return [talk.say(each) for each in turns][-1]


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("bung the towel in the kitchen mate", [step("carry", load="towel", goal="kitchen")]),
        ("towel to the ward", [step("carry", load="towel", goal="ward")]),
        ("fill the jug twice", [step("fill", vessel="jug")] * 2),
        (
            "go to the ward then the kitchen then the attic then the laundry and finally the pharmacy",
            [step("go", goal=each) for each in ("ward", "kitchen", "attic", "laundry", "pharmacy")],
        ),
        ("go to the ward the kitchen the attic", [step("go", goal=each) for each in ("ward", "kitchen", "attic")]),
        ("go to the ward I mean the kitchen", [step("go", goal="kitchen")]),
        ("carry the jug to the ward, sorry, to the attic", [step("carry", load="jug", goal="attic")]),
    ],
)
def test_loose_wordings_lists_and_repairs_give_the_whole_plan(text, steps):
    assert after(text).steps == steps


def test_the_one_place_that_is_ruled_out_is_not_gone_to():
    assert step("go", goal="kitchen") not in after("go anywhere but the kitchen", "yes").steps


def test_a_thing_that_is_only_nearly_what_was_said_is_named():
    world = clinic.ALONE | {"entities": [*clinic.ALONE["entities"], thing("blood", "blood sample")]}
    reply = after("carry the urine sample to the ward", world=world)
    assert reply.kind != "act" and "urine" in reply.text


@pytest.mark.parametrize("words", ["on my signal", "not before five", "every ten minutes", "without touching it"])
def test_a_restriction_that_no_role_takes_is_named_in_a_confirmation(words):
    reply = after(f"fill the jug {words}")
    assert reply.question["type"] == "confirm" and words in reply.text


@pytest.mark.parametrize("words", ["tomorrow", "on my signal", "every hour", "gently"])
def test_a_restriction_said_in_place_of_an_answer_is_named_later(words):
    reply = after("carry the cart to the kitchen", words, "the one in the ward")
    assert reply.question["type"] == "confirm" and words in reply.text


@pytest.mark.parametrize(
    "text",
    [
        "did you watch the game last night",
        "I'm going to grab some lunch",
        'the note says "fill the jug"',
        "suppose I asked you to fill the jug",
        "Maria, fill the jug",
        "Kwame, fill the jug",
        "carry the jug to the",
    ],
)
def test_what_is_no_order_for_the_robot_gets_one_short_sentence(text):
    reply = after(text)
    assert reply.kind in ("decline", "inform") and reply.question is None
    assert re.fullmatch(r"[^.?!]{1,60}\.", reply.text)


@pytest.mark.parametrize(("answer", "kind"), [("yes", "act"), ("no", "ask")])
def test_an_unknown_name_is_the_robots_own_only_after_a_yes(answer, kind):
    talk = clinic.dialog(NAMELESS)
    assert "Kwame" in talk.say("Kwame, fill the jug").text
    talk.say(answer)
    assert talk.say("Kwame, go to the ward").kind == kind


@pytest.mark.parametrize("order", ["unplug the lamp", "go to the cart", "fill the jug"])
@pytest.mark.parametrize("heard", [str, lambda text: re.sub(r"[^\w' ]", "", text.lower())], ids=["typed", "spoken"])
def test_the_robots_own_words_are_no_answer_and_no_order(order, heard):
    talk = clinic.dialog()
    assert talk.say(heard(talk.say(order).text)).kind == "inform"


@pytest.mark.parametrize("talk", ["did you see the match last night", "Maria, do you want a coffee", "fill the jug"])
def test_a_confirmation_lapses_once_the_talk_has_moved_on(talk):
    assert after("unplug the lamp", talk, "yes").kind != "act"


@pytest.mark.parametrize(
    ("text", "part"),
    [("frobnicate the towel", "frobnicate"), ("carry the jug to the helipad", "helipad"), ("sing a song", "sing")],
)
def test_the_part_that_is_not_understood_is_named_with_no_menu_of_skills(text, part):
    reply = after(text)
    assert reply.kind != "act" and part in reply.text
    assert len(set(re.findall(r"\w+", reply.text)) & set(clinic.SKILLS)) <= 1


def test_the_reader_is_in_the_package_and_within_30_mb():
    networks = list(files("whichone").rglob("*.onnx"))
    assert networks and sum(each.stat().st_size for each in networks) <= 30e6
