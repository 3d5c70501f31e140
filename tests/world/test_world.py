import math
import re

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from whichone.errors import WorldError
from whichone.world import OBJECT, PERSON, PLACE, Label, World, nearest

L_SHAPE = [[0, 0], [4, 0], [4, 1], [1, 1], [1, 2], [0, 2]]


def world_of(*entities, **rest):
    return World.from_dict({"entities": list(entities), **rest})


def test_entities_become_rows_of_arrays():
    measured = {"rgb": "#ff0033", "facing": 1.5}
    world = world_of(
        {"id": "a", "position": [1, 2, 3], "size": [2, 4, 6], "yaw": 0.3, "attributes": measured},
        {"id": "b", "kind": "place", "footprint": [[0, 0], [4, 0], [4, 3], [0, 3]], "attributes": {"cell_size": 0.5}},
        {"id": "c", "kind": "person"},
        robot={"holding": "a"},
    )
    assert world.kinds.tolist() == [OBJECT, PLACE, PERSON]
    assert world.boxes.centre[:2].tolist() == [[1, 2, 3], [2, 1.5, 0]]
    assert world.boxes.half.tolist() == [[1, 2, 3], [2, 1.5, 0], [0, 0, 0]]
    assert world.boxes.placed.tolist() == [True, True, False]
    assert world.rgb[0].tolist() == [1, 0, 0.2]
    assert (world.facing[0], world.cell_size[1], world.holding) == (1.5, 0.5, 0)
    assert not world.labels
    assert not world.boxes.centre.flags.writeable


def test_words_are_indexed_and_relations_are_linked():
    words = {"owner": "ZOË MARSH", "room": "den", "aisle": 3.0, "fragile": True, "wet": False, "holds": ["nuts"]}
    world = world_of(
        {"id": "mug", "tags": {"mug": 0.7}, "attributes": words | {"color": "Brown", "zone": "bay"}},
        {"id": "zoe", "names": ["Zoe\u0308 Marsh", "Brown"], "attributes": {"mug": "mug"}},
        {"id": "r", "kind": "place", "tags": ["den", "bay"], "attributes": {"room": "den"}},
        {"id": "s", "kind": "place", "tags": ["bay"]},
    )
    assert {key: rows.tolist() for key, rows in world.links.items()} == {
        "owner": [1, -1, -1, -1],
        "room": [2, -1, -1, -1],
        "mug": [-1, 0, -1, -1],
    }
    assert {label.text for label in world.labels.of_row(0)} == {"mug", "3", "fragile", "nuts", "Brown", "bay"}
    assert [part.tolist() for part in world.labels[Label("mug", "tag")]] == [[0], [0.7]]
    assert world.labels[Label("bay", "tag")][0].tolist() == [2, 3]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"postion": [0, 0, 0]}, "entities[0] (id 'a').postion: unknown key; did you mean 'position'?"),
        ({"position": [0, math.nan, 0]}, "position[1]: should be a finite number"),
        ({"position": [0, 0]}, "position[2]: is missing"),
        ({"size": [1, -1, 1]}, "size[1]: should be greater than or equal to 0"),
        ({"kind": "room"}, "kind: should be 'object', 'place', 'person' or 'robot', not 'room'"),
        ({"tags": {"box": 80}}, "tags.box: should be less than or equal to 1"),
        ({"tags": [["box"]]}, "should be a list of labels"),
        ({"footprint": [[0, 0], [1, 1], [0, 0]]}, "at least 3 different corners"),
        ({"footprint": [[0, 0], [1, 1], [2, 2]]}, "has no area"),
        ({"footprint": [[0, 0], [1, 1], [1, 0], [0, 1]]}, "crosses or touches itself"),
        ({"footprint": [[0, 0]] * 10_001}, "at most 10000 items"),
        ({"z": [2, 1]}, "2 is above 1"),
        ({"attributes": {"rgb": "red"}}, "rgb should be a colour"),
        ({"attributes": {"weight": math.inf}}, "'weight' should be text"),
        ({"trajectory": [{"time": 1, "position": [0, 0, 0]}] * 2}, "times should rise"),
    ],
)
def test_a_bad_entity_is_refused_with_its_place_and_cause(fields, message):
    with pytest.raises(WorldError, match=re.escape(message)):
        world_of({"id": "a", **fields})


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"entities": [{"id": 1}, {"id": "1"}]}, "entities[1]: duplicate id '1'"),
        ({"robot": {"holding": "ghost"}}, "robot.holding: no entity has the id 'ghost'"),
        ({"robot": {"yaw": 0}, "speaker": {"yaw": 0, "frame": "odom"}}, "different frames"),
        ({"entities": [{"id": "a"}] * 250_001}, "at most 250000 items"),
        ([], "should be a mapping"),
    ],
)
def test_a_bad_world_is_refused(data, message):
    with pytest.raises(WorldError, match=re.escape(message)):
        World.from_dict(data)


def test_the_robots_frame_comes_first():
    entities = [{"id": frame, "position": [0, 0, 0], "frame": frame} for frame in ("annex", "map", "odom")]
    world = world_of(*entities, {"id": "nowhere"})
    assert world.frames.tolist() == [1, 0, 2, 0]
    assert world.patch(robot={"yaw": 0, "frame": "odom"}).frames.tolist() == [2, 1, 0, 0]


def test_contains_follows_the_true_outline_and_broadcasts():
    turned = {"id": "b", "position": [0, 0, 0], "size": [8, 0.2, 1], "yaw": math.atan2(1.5, 3)}
    world = world_of({"id": "l", "footprint": L_SHAPE}, turned, {"id": "nowhere"})
    assert world.irregular.tolist() == [True, False, False]
    inside = world.contains(np.arange(3)[:, None], [[0.5, 1.5], [3, 1.5], [4, 1]])
    assert inside.tolist() == [[True, False, True], [False, True, False], [False, False, False]]
    assert world.contains(0, [0.5, 0.5])


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.floats(1, 9), min_size=3, max_size=9), st.floats(-4, 4), st.sampled_from([0, 5e6]))
def test_a_footprints_box_is_its_smallest_enclosing_rectangle(radii, turn, offset):
    angles = turn + np.arange(len(radii)) * math.tau / len(radii)
    corners = np.column_stack([np.cos(angles), np.sin(angles)]) * np.array(radii)[:, None]
    boxes = world_of({"id": "a", "footprint": (corners + offset).tolist()}).boxes
    cos, sin = math.cos(boxes.yaw[0]), math.sin(boxes.yaw[0])
    local = (corners + offset - boxes.centre[0, :2]) @ [[cos, -sin], [sin, cos]]
    assert np.abs(local).max(axis=0) == pytest.approx(boxes.half[0, :2], abs=1e-6)
    least = shapely.Polygon(corners).oriented_envelope.area
    assert 4 * boxes.half[0, :2].prod() == pytest.approx(least, rel=0.01)


def test_nearest_orders_by_distance_and_puts_the_unplaced_last():
    assert nearest([[0, 0], [9, 0]], [[math.nan, 0], [5, 0], [1, 0]], 5).tolist() == [[2, 1, 0], [1, 2, 0]]
    assert nearest([[0, 0]], [[1, 0]], 1).tolist() == [[0]]
    assert nearest([[0, 0]], np.empty((0, 2)), 2).shape == (1, 0)


def test_a_trajectory_is_interpolated_the_short_way_round():
    path = [{"time": 0, "position": [0, 0, 1], "yaw": 3}, {"time": 4, "position": [8, 0, 1], "yaw": -3}]
    world = world_of({"id": "cart", "size": [2, 1, 2], "trajectory": path})
    centres = [moment.boxes.centre[0, 0] for moment in (world, world.at(-1), world.at(1), world.at(math.inf))]
    assert centres == [8, 0, 2, 8]
    assert math.cos(world.at(2).boxes.yaw[0]) == pytest.approx(-1)


def test_a_footprint_and_a_front_turn_with_their_trajectory():
    path = [{"time": 0, "position": [10, 0, 1], "yaw": math.pi / 2}, {"time": 1, "position": [2, 1, 1], "yaw": 0}]
    world = world_of({"id": "l", "footprint": L_SHAPE, "z": [0, 2], "trajectory": path, "attributes": {"facing": 0}})
    earlier = world.at(0)
    assert np.allclose(earlier.entities[0].footprint[:2], [[11, -2], [11, 2]])
    assert earlier.facing[0] == pytest.approx(math.pi / 2)
