"""Questions that a listener can answer, and things as people describe them in a scanned room."""

import re

import pytest
from tests.grounding.sites import SKILLS, box

from whichone import Agent, Skills, World

FIND = Skills.from_dict({"find": {"says": ["{object}", "find {object}"], "roles": {"object": ["object"]}}})
CHAIR, TABLE, BED, BIN = (0.5, 0.5, 0.9), (0.7, 1.1, 0.72), (1.4, 2, 0.6), (0.3, 0.3, 0.4)
# Seven metres by six, with no robot, speaker or names. The way in is at the south.
SCAN = World.from_dict(
    {
        "entities": [
            box("floor", "floor", 3.5, 3, -0.03, (7, 6, 0.06)),
            *(box(f"wall{y}", "wall", 3.5, y, size=(7, 0.1, 2.6)) for y in (-0.05, 6.05)),
            *(box(f"wall{x}x", "wall", x, 3, size=(0.1, 6, 2.6)) for x in (-0.05, 7.05)),
            box("frame", "doorframe", 3.5, 0, size=(1, 0.15, 2.1)),
            box("window", "window", 7, 3.2, 1.55, (0.1, 1.5, 1.2)),
            box("board", "whiteboard", 0.03, 2.4, 1.5, (0.05, 1.2, 0.8)),
            box("west bed", "bed", 1.9, 4.95, size=BED, rgb="#e4e2dc"),
            box("east bed", "bed", 4.6, 4.95, size=BED, rgb="#e0e0d8"),
            *(box(f"stand{n}", "nightstand", x, 5.7, size=(0.5, 0.45, 0.55)) for n, x in enumerate((0.8, 3.25, 5.7))),
            box("lamp", "lamp", 3.25, 5.7, 0.8, (0.25, 0.25, 0.5)),
            box("phone", "telephone", 5.7, 5.7, 0.6, (0.2, 0.2, 0.1)),
            box("east table", "table", 6.6, 3.2, size=TABLE, rgb="#7a5535"),
            box("west table", "table", 0.4, 2.4, size=TABLE, rgb="#785433"),
            box("east chair", "chair", 5.95, 3.2, size=CHAIR),
            box("west chair", "chair", 1.05, 2.4, size=CHAIR),
            box("corner chair", "chair", 6.65, 0.35, size=CHAIR),
            box("lone chair", "chair", 3.5, 2.7, size=CHAIR),
            box("south bin", "trash can", 4.35, 0.2, size=BIN),
            box("east bin", "trash can", 6.75, 2.3, size=BIN),
            *(
                box(f"{row} {side}", "picture", x, 0.03, z, (0.5, 0.04, 0.4))
                for row, z in (("top", 1.8), ("bottom", 1.2))
                for side, x in (("left", 2), ("middle", 1.3), ("right", 0.6))
            ),
        ]
    }
)
ROOMS = ["lab", "gym", "lobby", "pharmacy", "laundry", "canteen", "chapel", "kitchen", "library", "garage", "attic"]
WARD = World.from_dict(
    {
        "entities": [
            *({"id": who, "kind": "person", "names": [who]} for who in ("Alice", "Bob")),
            {"id": "o1", "kind": "place", "tags": ["office"], "attributes": {"owner": "Alice"}},
            {"id": "o2", "kind": "place", "tags": ["office"], "attributes": {"owner": "Bob"}},
            {"id": "b3", "kind": "place", "tags": ["bed"], "names": ["bed 3"]},
            *({"id": room, "kind": "place", "tags": [room]} for room in ROOMS),
            *({"id": f"{room} cart", "tags": ["cart"], "attributes": {"room": room}} for room in ROOMS),
            *({"id": f"laptop {room}", "tags": ["laptop"], "attributes": {"room": room}} for room in ("o1", "o2")),
            {"id": "ecg", "tags": ["ECG machine"]},
            {"id": "can", "tags": ["soda can"]},
            {"id": "bin", "tags": ["recycling bin"]},
        ]
    }
)


def in_the_scan():
    return Agent(FIND).dialog(SCAN)


def in_the_yard(*entities, **poses):
    world = World.from_dict({"robot": {"position": [0, 0, 0], "yaw": 0}, "entities": list(entities), **poses})
    return Agent(SKILLS).dialog(world)


def found(reply):
    assert reply.kind in ("act", "ask"), reply.text
    (step,) = reply.guess["steps"]
    return step["object"]


@pytest.mark.parametrize("thing", ["table", "trash can"])
def test_options_are_short_and_go_by_landmarks_that_there_is_one_of(thing):
    reply = in_the_scan().say(f"the {thing}")
    options = reply.text.partition(": ")[2].rstrip("?").split(", or ")
    assert not re.search("floor|wall|chair|bed|picture|another|left|right", reply.text)
    assert len(reply.text.split()) <= 20
    assert [found(in_the_scan().say(words.replace("one", thing))) for words in options] == reply.question["options"]


@pytest.mark.parametrize(("scale", "is_said"), [(1.05, False), (2, True)])
def test_a_size_is_said_only_if_the_difference_is_plain(scale, is_said):
    dialog = in_the_yard(box("a", "crate", 6, 2), box("b", "crate", 6, -2, size=[0.6 * scale] * 3))
    assert bool(re.search("big|large|small|tall|short", dialog.say("inspect the crate").text)) == is_said


@pytest.mark.parametrize(
    ("other", "speaker", "is_said"),
    [
        ((6, -2), {"position": [0, 1, 0], "yaw": 0}, True),
        ((6, -2), {"position": [12, 0, 0], "yaw": 3.14}, False),
        ((14, 1.5), {"position": [0, 1, 0], "yaw": 0}, False),
    ],
)
def test_left_and_right_are_said_only_of_a_row_that_both_see_alike(other, speaker, is_said):
    dialog = in_the_yard(box("a", "crate", 6, 2), box("b", "crate", *other), speaker=speaker)
    assert ("on the left" in dialog.say("inspect the crate").text) == is_said


def test_things_in_many_rooms_are_asked_about_by_where_they_are():
    dialog = Agent(FIND).dialog(WARD)
    assert dialog.say("find the cart").text.endswith("Where is it?")
    assert found(dialog.say("the chapel")) == "chapel cart"


def test_a_longer_question_costs_more():
    def cost(*rooms):
        entities = [{"id": room, "kind": "place", "names": [room]} for room in rooms]
        entities += [{"id": f"{room} cart", "tags": ["cart"], "attributes": {"room": room}} for room in rooms]
        dialog = Agent(FIND).dialog(World.from_dict({"entities": entities}))
        dialog.say("find the cart")
        return min(each["cost"] for each in dialog.explain()["questions"] if each["type"] == "choice")

    assert cost("Oslo", "Lima") < cost("Queen Mary Memorial Lecture Hall", "North Campus Visitor Welcome Centre")


@pytest.mark.parametrize("answer", ["Alice's office", "alices office", "the one from Alice's room"])
def test_an_owned_room_is_an_answer(answer):
    dialog = Agent(SKILLS).dialog(WARD)
    dialog.say("inspect the laptop")
    assert dialog.say(answer).steps == [{"action": "check", "thing": "laptop o1"}]


@pytest.mark.parametrize(("answer", "place"), [("a", 0), ("B", 1), ("option b", 1), ("A please", 0), ("the 2nd", 1)])
def test_an_option_can_be_chosen_by_its_letter(answer, place):
    dialog = in_the_scan()
    options = dialog.say("the table").question["options"]
    assert dialog.say(answer).steps == [{"action": "find", "object": options[place]}]


@pytest.mark.parametrize(("answer", "place"), [("2", 1), ("two", 1), ("number one", 0), ("the letter B", 1)])
def test_an_option_can_be_chosen_by_its_number(answer, place):
    dialog = in_the_scan()
    options = dialog.say("the table").question["options"]
    assert dialog.say(answer).steps == [{"action": "find", "object": options[place]}]


def test_a_number_that_the_things_have_is_no_place_in_the_question():
    crates = (("red", 2), ("blue", 1))
    entities = [{"id": colour, "tags": ["crate"], "attributes": {"color": colour, "size": n}} for colour, n in crates]
    for number, meant in (("2", "red"), ("number 1", "blue")):
        dialog = Agent(FIND).dialog(World.from_dict({"entities": entities}))
        dialog.say("find the crate")
        assert dialog.say(number).steps in ([], [{"action": "find", "object": meant}])


@pytest.mark.parametrize(
    ("thing", "answer", "meant"),
    [
        ("the nightstand", "there is a lamp on it", "stand1"),
        ("the nightstand", "it has a telephone on it", "stand2"),
        ("the nightstand", "a lamp is on top of it", "stand1"),
        ("the trash can", "there is a doorframe next to it", "south bin"),
        ("the table", "not the one under the window", "west table"),
    ],
)
def test_a_landmark_in_an_answer_is_not_the_thing(thing, answer, meant):
    dialog = in_the_scan()
    dialog.say(thing)
    assert found(dialog.say(answer)) == meant


def test_a_thing_of_another_kind_is_not_acted_on_as_an_answer_to_which():
    dialog = in_the_scan()
    dialog.say("the table")
    assert dialog.say("the lamp").kind == "ask"


@pytest.mark.parametrize("answer", ["Bob's", "not Alice's", "not Alice's office", "not the one in Alice's office"])
def test_an_owner_can_be_named_or_ruled_out(answer):
    dialog = Agent(SKILLS).dialog(WARD)
    dialog.say("inspect the laptop")
    assert dialog.say(answer).steps == [{"action": "check", "thing": "laptop o2"}]


@pytest.mark.parametrize("answer", ["not you", "not me", "Alice, not me"])
def test_the_speaker_can_be_ruled_out(answer):
    people = [{"id": "me", "kind": "person", "tags": ["speaker"]}, {"id": "al", "kind": "person", "names": ["Alice"]}]
    skills = Skills.from_dict({"greet": {"says": ["greet {who}"], "roles": {"who": ["person"]}}})
    dialog = Agent(skills).dialog(World.from_dict({"entities": people}))
    dialog.say("greet the person")
    assert dialog.say(answer).steps == [{"action": "greet", "who": "al"}]


@pytest.mark.parametrize(("answer", "kind"), [("left", "act"), ("the one on my left", "act"), ("on your left", "ask")])
def test_face_to_face_the_sides_are_the_speakers(answer, kind):
    pallets = box("north", "pallet", 6, 2), box("south", "pallet", 6, -2)
    dialog = in_the_yard(*pallets, speaker={"position": [12, 0, 0], "yaw": 3.14})
    assert "on your left" in dialog.say("inspect the pallet").text
    reply = dialog.say(answer)
    assert (reply.kind, reply.guess["steps"]) == (kind, [{"action": "check", "thing": "south"}])


def test_a_thing_in_the_corner_is_said_to_be_there():
    assert "in the corner" in in_the_scan().say("the chair in the corner").text


def test_a_question_has_the_speakers_own_noun():
    assert "Which trolley" in Agent(SKILLS).dialog(WARD).say("inspect the trolley").text


@pytest.mark.parametrize(("text", "count"), [("the nightstand", 3), ("the table", 2)])
def test_a_choice_offers_all_that_are_as_likely(text, count):
    assert len(in_the_scan().say(text).question["options"]) in (0, count)


def test_what_a_thing_is_next_to_is_asked_once():
    dialog = in_the_scan()
    asked = [dialog.say(text).text for text in ("the picture", "a wall", "a wall")]
    assert sum("next to" in text for text in asked) <= 1


@pytest.mark.parametrize(
    ("first", "then", "meant"),
    [
        ("inspect the port weather door", "now the other one", "starboard weather door"),
        ("inspect Alice's bag", "sorry, I meant Bob's", "Bob's bag"),
        ("inspect Alice's bag", "no, the other copy", "Bob's bag"),
    ],
)
def test_a_follow_up_is_about_a_thing_like_the_last(first, then, meant):
    doors = ("port weather door", "starboard weather door", "watertight door")
    entities = [{"id": name, "tags": ["door"], "names": [name]} for name in doors]
    for who in ("Alice", "Bob"):
        entities += [{"id": who, "kind": "person", "names": [who]}]
        entities += [{"id": f"{who}'s bag", "tags": ["bag"], "attributes": {"owner": who}}]
    dialog = Agent(SKILLS).dialog(World.from_dict({"entities": entities}))
    assert dialog.say(first).kind == "act"
    assert dialog.say(then).guess["steps"] == [{"action": "check", "thing": meant}]


def test_a_second_description_is_merged_with_the_first():
    descriptions = ["the chair next to a table", "this is a chair. it is near a trash can."]
    dialog = in_the_scan()
    merged = [dialog.say(words) for words in descriptions][-1]
    assert found(merged) == "east chair"
    assert all(merged.guess["probability"] > in_the_scan().say(words).guess["probability"] for words in descriptions)


@pytest.mark.parametrize("text", ["inspect the kayak", "move the kayak to the lab", "move the soda can to the kayak"])
def test_what_is_missing_is_named(text):
    reply = Agent(SKILLS).dialog(WARD).say(text)
    assert reply.kind != "act" and re.search("see .*kayak", reply.text)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("bed 3 needs the ECG machine", "bring the ECG machine to bed 3"),
        ("bring bed 3 the ECG machine", "bring the ECG machine to bed 3"),
        ("toss the soda can into the bin", "put the soda can in the recycling bin"),
    ],
)
def test_a_plan_is_said_in_good_english(text, said):
    bring = {"says": ["bring {item} to {target}", "bring {target} {item}"]}
    bring["roles"] = {"item": ["object"], "target": ["person", "place"]}
    put = {"says": ["put {item} on {goal}"], "roles": {"item": ["object"], "goal": ["object"]}}
    put["effect"] = {"moves": "item", "to": "goal"}
    assert said in Agent(Skills.from_dict({"bring": bring, "put": put})).dialog(WARD).say(text).text


@pytest.mark.parametrize("text", ["put the drum between the trailers", "set the drum down between the two trailers"])
def test_two_landmarks_of_a_kind_are_not_said_alike(text):
    trailers = [box(f"trailer{y}", "trailer", 16, y, size=(6, 2.4, 1.2)) for y in (-5, 5)]
    said = in_the_yard(*trailers, box("drum", "drum", -4, 6)).say(text).text
    assert "between the trailer" in said and "the trailer and the trailer" not in said


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("this is a nightstand. it is between the two beds. it has a lamp on it.", "stand1"),
        ("there is a trash can. it is next to a table and below the window.", "east bin"),
    ],
)
def test_a_description_may_have_several_landmarks(text, meant):
    assert found(in_the_scan().say(text)) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the table not under a window", "west table"),
        ("this is a brown table. it is not under the window.", "west table"),
        ("it is not the trash can near the door", "east bin"),
        ("not the table by the window, the other one", "west table"),
    ],
)
def test_a_negated_description_is_no_refusal(text, meant):
    assert found(in_the_scan().say(text)) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("when you walk in the door, it is the table on your right", "east table"),
        ("with your back to the beds, the table on your right", "west table"),
        ("the top left picture", "top left"),
        ("facing the pictures, the one on the bottom right", "bottom right"),
        ("there are six pictures on the wall. it is the middle one in the top row.", "top middle"),
        ("this is a chair. it sits in the corner of the room.", "corner chair"),
        ("the chair in the middle of the room", "lone chair"),
        ("the trash can is against the same wall as the door", "south bin"),
        ("the table against the wall across from the window", "west table"),
    ],
)
def test_viewpoints_grids_corners_and_walls_single_a_thing_out(text, meant):
    assert found(in_the_scan().say(text)) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the trash can next to the door", "south bin"),
        ("the bin near the entrance", "south bin"),
        ("the table under the dry erase board", "west table"),
        ("the table is under the chalkboard", "west table"),
    ],
)
def test_a_landmark_may_have_another_label(text, meant):
    reply = in_the_scan().say(text)
    assert found(reply) == meant and reply.guess["probability"] > 0.85


@pytest.mark.parametrize("detail", ["it has two drawers.", "it has silver handles.", "an alarm clock is next to it."])
def test_a_detail_that_the_world_lacks_costs_little(detail):
    plain, detailed = (in_the_scan().say(f"the nightstand with the lamp. {more}") for more in ("", detail))
    assert found(detailed) == "stand1"
    assert detailed.guess["probability"] > plain.guess["probability"] - 0.1
