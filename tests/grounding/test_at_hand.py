"""A robot at a worktop, descriptions in several statements, and gestures."""

import pytest

from whichone import Agent, Skills, World, examples

SKILLS = Skills.from_dict(
    {
        "pick_up": {"says": ["pick up {object}"], "roles": {"object": ["object"]}, "effect": {"holds": "object"}},
        "put": {
            "says": ["put {object} on {destination}", "put {object} in {destination}"],
            "roles": {"object": ["object"], "destination": ["object", "position"]},
            "effect": {"moves": "object", "to": "destination"},
        },
        "open": {"says": ["open {object}"], "roles": {"object": ["object"]}},
        "close": {"says": ["close {object}"], "roles": {"object": ["object"]}},
    }
)


def box(name, tag, x, y, z=0.4, size=(0.8, 0.8, 0.8), **more):
    return {"id": name, "tags": [tag], "position": [x, y, z], "size": list(size), **more}


def small(name, tag, x, y, on):
    return {"id": name, "tags": [tag], "position": [x, y, 0.82], "attributes": {"on": on}}


def workshop(holding=None):
    entities = [
        box("near", "bench", 0.9, 0),
        box("far", "bench", -4, 3),
        box("locker", "locker", 0.9, 0.9),
        small("file1", "chisel", 0.8, 0.1, "near"),
        small("file2", "chisel", -4, 3, "far"),
        small("clamp", "clamp", 0.9, -0.1, "near"),
        small("mallet1", "mallet", 0.2, 0, "near"),
        small("mallet2", "mallet", -4, 3.1, "far"),
    ]
    return World.from_dict({"entities": entities, "robot": {"position": [0, 0, 0], "yaw": 0, "holding": holding}})


def guess(text, holding=None):
    return Agent(SKILLS).dialog(workshop(holding)).say(text).guess


def test_what_is_within_reach_or_held_is_meant():
    assert guess("pick up the chisel")["steps"] == [{"action": "pick_up", "object": "file1"}]
    put = guess("put the mallet on the bench", "mallet1")
    assert put["steps"] == [{"action": "put", "object": "mallet1", "destination": "near"}]
    assert put["probability"] > 0.9


def test_a_spot_beside_a_small_thing_is_on_its_support():
    x, y, z = guess("put the mallet to the left of the clamp", "mallet1")["steps"][0]["destination"]["position"]
    assert 0.5 < x < 1.3 and -0.1 < y < 0.4 and z > 0.8


def test_what_is_opened_is_filled_and_shut():
    steps = guess("open the locker, put the mallet in it and close the door", "mallet1")["steps"]
    assert [(step["action"], step.get("destination", step["object"])) for step in steps] == [
        (action, "locker") for action in ("open", "put", "close")
    ]


def test_a_spot_on_a_bench_serves_whoever_means_the_bench():
    put = guess("put the mallet on the bench to the left of the clamp", "mallet1")
    assert put["steps"][0]["destination"]["landmarks"] == ["clamp"] and put["probability"] > 0.85


def test_a_part_that_is_not_listed_stands_for_its_whole():
    assert guess("put the mallet on the top tier of the locker", "mallet1")["steps"][0]["destination"] == "locker"


def test_a_thing_goes_with_what_holds_it():
    world = workshop().patch([small("tin", "tin", 0.7, 0, "near"), small("nail", "nail", 0.7, 0, "tin")])
    reply = Agent(SKILLS).dialog(world).say("pick up the tin and the nail")
    assert reply.guess["steps"] == [{"action": "pick_up", "object": "tin"}]


@pytest.mark.parametrize("words", ["the chalk", "a piece of the chalk", "the bar of chalk"])
def test_a_portion_goes_by_what_it_is_of(words):
    world = workshop().patch([small("chalk", "chalk bar", 0.7, 0, "near")])
    assert Agent(SKILLS).dialog(world).say(f"pick up {words}").steps == [{"action": "pick_up", "object": "chalk"}]


def test_a_noun_that_fits_nothing_is_guessed_to_be_its_kin_and_not_acted_on():
    things = [{"id": tag, "tags": [tag]} for tag in ("hammer", "radish", "towel", "radio")]
    reply = Agent(SKILLS).dialog(World.from_dict({"entities": things})).say("pick up the artichoke")
    assert reply.kind == "ask" and reply.guess["steps"][0]["object"] == "radish"


ROOM = World.from_dict(
    {
        "entities": [
            box("desk1", "desk", 0, 0),
            box("desk2", "desk", 3, 0),
            box("lamp", "lamp", 3, 0, 1.0, (0.2, 0.2, 0.4)),
            box("bin", "bin", -0.7, 0, 0.2, (0.3, 0.3, 0.4)),
            box("door", "door", 1.5, -4, 1, (0.9, 0.1, 2)),
        ]
    }
)
FIND = Skills.from_dict({"find": {"says": ["{object}", "find {object}"], "roles": {"object": ["object"]}}})


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("a lamp is on top of this desk", "desk2"),
        ("this is a desk. there is a bin next to it.", "desk1"),
        ("this is a desk. a lamp stands on it.", "desk2"),
    ],
)
def test_the_thing_meant_need_not_be_the_subject(text, meant):
    assert Agent(FIND).dialog(ROOM).say(text).guess["steps"] == [{"action": "find", "object": meant}]


CLASSROOM = World.from_dict(
    {
        "entities": [
            *(box(f"desk{x}{y}", "desk", 2 * x, 2 * y + 0.1 * x) for x in range(3) for y in range(2)),
            box("board", "blackboard", 2, -3, 1.5, (3, 0.1, 1)),
            box("door", "door", 6, 2.2, 1, (0.1, 0.9, 2)),
            *(box(f"vase{n}", "vase", x, 0, 0.9, (0.1, 0.1, 0.2)) for n, x in enumerate((-0.2, 0.2, 2))),
        ]
    }
)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the desk with two vases on it", "desk00"),
        ("in the row closest to the blackboard, the desk nearest the door", "desk20"),
        ("standing at the door, the desk closest to you", "desk21"),
    ],
)
def test_counts_rows_and_standpoints_single_a_thing_out(text, meant):
    assert Agent(FIND).dialog(CLASSROOM).say(text).guess["steps"] == [{"action": "find", "object": meant}]


def test_once_answers_tell_nothing_it_proposes_the_things_in_turn():
    dialog = Agent(FIND).dialog(ROOM)
    replies = [dialog.say("the desk") for _ in range(3)]
    assert replies[-1].question["type"] == "confirm"
    assert dialog.say("no").guess["steps"] != replies[-1].guess["steps"]


def test_left_with_no_viewpoint_is_asked_about_in_other_words():
    reply = Agent(FIND).dialog(ROOM).say("the desk on the left")
    assert reply.kind == "ask" and "left" not in reply.text and "right" not in reply.text


def test_many_alike_things_are_asked_about_by_what_differs():
    colours = ["red", "blue", "green", "white", "black", "yellow", "grey", "pink"] * 2
    world = World.from_dict(
        {"entities": [{"id": f"m{n}", "tags": ["mug"], "attributes": {"color": c}} for n, c in enumerate(colours[:-1])]}
    )
    dialog = Agent(SKILLS).dialog(world)
    assert dialog.say("pick up the mug").text.endswith("What colour is it?")
    assert dialog.say("pink").steps == [{"action": "pick_up", "object": "m7"}]


def test_what_a_thing_is_next_to_is_an_answer():
    marks = ["lathe", "drill", "furnace", "sink", "safe", "ladder", "anvil"]
    entities = [box(tag, tag, 4 * n, 1) for n, tag in enumerate(marks)]
    entities += [box(f"by {tag}", "crate", 4 * n, 0) for n, tag in enumerate(marks)]
    dialog = Agent(SKILLS, questions=["targeted", "confirm"]).dialog(World.from_dict({"entities": entities}))
    assert dialog.say("pick up the crate").text.endswith("What is it next to?")
    assert dialog.say("the furnace").guess["steps"] == [{"action": "pick_up", "object": "by furnace"}]


def test_here_is_where_the_person_has_just_pointed():
    world, skills = examples.load("yard")
    dialog = Agent(skills).dialog(world)
    dialog.point({"position": [3, 10, 0]})
    assert dialog.say("put the drum here").guess["steps"][0]["destination"]["position"][:2] == [3, 10]
    assert "[3.0, 10.0" not in str(dialog.say("put the drum here").guess["steps"])
    dialog = Agent(skills).dialog(world)
    assert dialog.say("put the drum here").kind == "ask"
    assert dialog.point({"position": [3, 10, 0]}).steps[0]["destination"]["position"][:2] == [3, 10]
    dialog.say("move the drum")
    assert dialog.point({"position": [3, 10, 0]}).guess["steps"][0]["destination"]["position"][:2] == [3, 10]


def cupboards(holding=None):
    entities = [
        box("bench", "bench", 0.9, 0),
        box("low", "drawer", 0.9, -0.7, z=0.2, size=(0.4, 0.4, 0.2)),
        box("high", "drawer", 0.9, -0.7, z=0.6, size=(0.4, 0.4, 0.2)),
        box("left", "cupboard", 0.9, 0.3, z=1.6, size=(0.4, 0.5, 0.6)),
        box("right", "cupboard", 0.9, -0.3, z=1.6, size=(0.4, 0.5, 0.6)),
        {"id": "glue", "tags": ["glue"], "position": [0.9, -0.3, 1.4], "attributes": {"in": "right"}},
        small("clamp", "clamp", 0.9, -0.1, "bench"),
        small("rag", "rag", 0.2, 0, "bench"),
    ]
    world = World.from_dict({"entities": entities, "robot": {"position": [0, 0, 0], "yaw": 0, "holding": holding}})
    return Agent(SKILLS).dialog(world)


def test_the_cupboard_to_open_is_the_one_that_has_the_thing():
    guess = cupboards().say("open the cupboard and take out the glue").guess
    assert guess["steps"][0] == {"action": "open", "object": "right"} and guess["probability"] > 0.65


def test_the_drawer_that_was_filled_is_the_one_to_shut():
    guess = cupboards("rag").say("put the rag in the bottom drawer and shut the drawer").guess
    assert guess["steps"][1] == {"action": "close", "object": "low"}
    assert guess["probability"] > 0.975 * cupboards("rag").say("put the rag in the bottom drawer").guess["probability"]


def test_a_pronoun_that_fills_no_role_is_grounded_too():
    text = "grab the clamp and stick it in the locker"
    phrases = {text[slice(*each["span"])]: each["entity"] for each in guess(text)["phrases"]}
    assert phrases == {"the clamp": "clamp", "it": "clamp", "the locker": "locker"}


def test_a_source_is_not_told_by_what_is_taken_from_it():
    skills = {"lift": {"says": ["take {load} from {source}"], "roles": {"load": ["object"], "source": ["object"]}}}
    skills["lift"] |= {"optional": ["source"], "effect": {"holds": "load"}}
    reply = Agent(Skills.from_dict(skills), act_at=1.0).dialog(workshop()).say("take the clamp from the bench")
    assert reply.text == "Should I take the clamp from the bench?"


def test_a_thing_is_said_to_go_on_a_container_if_that_was_asked():
    dialog = Agent(SKILLS, act_at=1.0).dialog(workshop("clamp"))
    assert dialog.say("put the clamp on the locker").text == "Should I put the clamp on the locker?"


def test_a_word_that_no_label_has_is_not_for_a_thing_of_another_familiar_kind():
    entities = [box("bench", "bench", 0.9, 0), small("plain", "can", 0.8, 0.1, "bench")]
    entities.append(small("beer", "beer can", 0.8, 0, "bench"))
    world = World.from_dict({"entities": entities, "robot": {"position": [0, 0, 0], "yaw": 0}})
    reply = Agent(SKILLS).dialog(world).say("pick up the sardine can")
    assert reply.kind == "ask" and reply.guess["steps"][0]["object"] == "plain" and reply.guess["probability"] > 0.85


def shed(holding=None):
    entities = [
        box("bench", "bench", 0.9, 0),
        box("trolley", "trolley", -4, 0.5),
        box("crate", "crate", -1, -4),
        *(box(f"drawer{n}", "drawer", 0.9, 0.7, 0.15 + 0.25 * n, (0.4, 0.4, 0.2)) for n in range(3)),
        box("vice", "vice", 0.9, -0.28, 0.9, (0.2, 0.2, 0.2)),
        box("ruler", "ruler", 0.7, 0.2, 0.81, (0.3, 0.03, 0.02)),
        small("near", "chisel", 0.8, 0.1, "bench"),
        small("far", "chisel", -4, 0.5, "trolley"),
        small("saw", "saw", -4, 0.6, "trolley"),
        small("rag", "rag", 0.6, 0, "bench"),
    ]
    world = World.from_dict({"entities": entities, "robot": {"position": [0, 0, 0], "yaw": 0, "holding": holding}})
    return Agent(SKILLS).dialog(world)


@pytest.mark.parametrize(
    ("text", "holding", "meant"),
    [
        ("pick up the chisel on the trolley", None, ["far"]),
        ("get the chisel from the trolley", None, ["far"]),
        ("pick up the chisel behind you", None, ["far"]),
        ("pick up the farthest chisel", None, ["far"]),
        ("pick up the chisel next to the saw", None, ["far"]),
        ("pick up the chisel that is not on the bench", None, ["far"]),
        ("pick up the saw", None, ["saw"]),
        ("put the rag in the crate", "rag", ["rag", "crate"]),
        ("put the chisel from the trolley in the crate", "near", ["far", "crate"]),
    ],
)
def test_what_is_at_hand_does_not_override_what_was_said(text, holding, meant):
    assert list(shed(holding).say(text).guess["steps"][-1].values())[1:] == meant


@pytest.mark.parametrize("which", ["middle drawer", "second drawer from the top", "second drawer from the bottom"])
def test_the_middle_of_a_column_can_be_named(which):
    assert shed().say(f"open the {which}").guess["steps"] == [{"action": "open", "object": "drawer1"}]


def test_nothing_is_put_in_a_small_solid_thing_unasked():
    assert shed("rag").say("put the rag in the ruler").kind != "act"


def test_a_spot_beside_a_thing_at_the_edge_stays_on_the_furniture():
    x, y, z = shed("rag").say("put the rag to the right of the vice").guess["steps"][0]["destination"]["position"]
    assert 0.5 < x < 1.3 and -0.4 < y < -0.28 and 0.8 <= z < 0.9


def test_the_only_one_of_its_kind_is_confirmed_if_it_is_not_where_it_is_said_to_be():
    reply = Agent(SKILLS, act_at=0.9).dialog(workshop()).say("pick up the clamp on the locker")
    assert reply.kind == "ask" and "I don't see" in reply.text


def test_a_preposition_that_the_plan_honours_is_not_said_to_be_left_out():
    world, skills = examples.load("yard")
    assert "leave out" not in Agent(skills).dialog(world).say("go between the pallets").text
