"""Descriptions of things in a scanned room, which has no robot, speaker or names."""

import pytest

from whichone import Agent, Skills, World

FIND = Skills.from_dict({"find": {"says": ["{object}", "find {object}"], "roles": {"object": ["object"]}}})


def box(name, tag, x, y, size, base=0.0):
    position = [x, y, base + size[2] / 2]
    return {"id": name, "tags": [tag], "position": position, "size": list(size), "attributes": {"rgb": "#806040"}}


STOOL, BENCH, LOCKER = (0.4, 0.4, 0.6), (1.2, 1.2, 0.8), (0.6, 0.6, 0.9)
SCREEN, DOOR = box("screen", "screen", 4, 9, (3, 0.1, 1.2), 1), box("door", "door", 4, 0, (0.9, 0.1, 2))
STUDIO = [
    SCREEN,
    DOOR,
    box("busy", "bench", 2, 3, BENCH),
    box("quiet", "bench", 6, 3, BENCH),
    *(
        box(f"s{n}", "stool", x, y, STOOL)
        for n, (x, y) in enumerate([(1.1, 3), (2.9, 3), (2, 3.9), (6, 2.1), (6, 3.9)])
    ),
    *(box(name, "locker", x, 7, LOCKER) for name, x in (("radio's", 1), ("fan's", 4), ("bare", 7))),
    box("radio", "radio", 1, 7, (0.3, 0.2, 0.2), 0.9),
    box("fan", "fan", 4, 7, (0.3, 0.3, 0.4), 0.9),
]
HALL = [
    SCREEN,
    DOOR,
    *(box(f"{r}{c}", "chair", 2 + 1.5 * c, 7 - 1.3 * r + 0.04 * c, STOOL) for r in range(4) for c in range(3)),
]


def say(entities, text):
    return Agent(FIND).dialog(World.from_dict({"entities": entities})).say(text)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("a bench surrounded by three stools", "busy"),
        ("the bench with 3 stools around it", "busy"),
        ("the bench with two stools around it", "quiet"),
        ("there are three stools around this bench", "busy"),
        ("this is a locker. there is nothing on it.", "bare"),
        ("a locker. there is no radio on it. there is no fan on it.", "bare"),
        ("the locker without a radio or a fan", "bare"),
        ("entering the room, the bench on the left", "busy"),
        ("when you walk into the room, it is the bench on your right", "quiet"),
    ],
)
def test_counts_lacks_and_the_way_in_single_a_thing_out(text, meant):
    assert say(STUDIO, text).guess["steps"] == [{"action": "find", "object": meant}]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("facing the screen, the leftmost chair in the front row", "00"),
        ("facing the screen, the rightmost chair in the back row", "32"),
        ("facing the screen, the leftmost chair in the third row from the screen", "20"),
    ],
)
def test_rows_are_counted_from_what_they_face(text, meant):
    assert say(HALL, text).guess["steps"] == [{"action": "find", "object": meant}]


def test_any_will_do_only_if_all_that_was_said_can_be_checked():
    assert say(STUDIO, "find a locker").kind == "act"
    assert say(STUDIO, "a locker. it is next to the canoe.").kind == "ask"
