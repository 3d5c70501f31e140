"""Hand-written locations, and the places that are named on an occupancy map."""

import io
import math
import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from whichone.errors import WorldError
from whichone.world import World
from whichone.world.places import named_place, save_locations

POSITION, TURN = "position: {x: 1.5, y: -2, z: 0}", "orientation: {x: 0, y: 0, z: 0.7071, w: 0.7071}"
_FEATURE = "{properties: {id: %s}, geometry: {type: Point, coordinates: [-0.1276, %s]}}"


@pytest.mark.parametrize(
    "text",
    [
        "wash_bay: [1.5, -2, 1.5708]",
        "wash_bay: [1.5, -2, 90]",
        "wash_bay: '(1.5, -2, 1.5708)'",
        "wash_bay: [1.5, -2, 0.7071, 0.7071]",
        "wash_bay: [1.5, -2, 0, 1.5708]",
        "wash_bay: [1.5, -2, 0, 0, 0, 1.5708]",
        "wash_bay: [1.5, -2, 0, 0, 0, 0.7071, 0.7071]",
        "wash_bay: [1.5, -2, 0, 0.7071, 0, 0, 0.7071]",
        "wash_bay: [[1.5, -2, 0], [0, 0, 0.7071, 0.7071]]",
        "wash_bay: {x: 1.5, y: -2, z: 0.7071, w: 0.7071}",
        "wash_bay: {X: '1.5', Y: '-2', Theta: 1.5708, description: by the gate}",
        "wash_bay: {x_mm: 1500, y_mm: -2000, heading_deg: 90}",
        "wash_bay: {px: 1.5, py: -2, pz: 0, ox: 0, oy: 0, oz: 0.7071, ow: 0.7071}",
        "wash_bay: {position_x: 1.5, position_y: -2, orientation_z: 0.7071, orientation_w: 0.7071}",
        "wash_bay: {position: [1.5, -2, 0], orientation: [0, 0, 0.7071, 0.7071]}",
        "wash_bay: {position: [1.5, -2], orientation: 1.5708}",
        "wash_bay: {translation: {x: 1.5, y: -2}, rotation: {roll: 0, pitch: 0, yaw: 1.5708}}",
        "wash_bay: {position: {x: 1.5, y: -2}, quaternion: {r1: 0, r2: 0, r3: 0.7071, r4: 0.7071}}",
        "wash_bay: {pose: [1.5, -2, 1.5708]}",
        f"wash_bay: {{header: {{frame_id: /map}}, pose: {{{POSITION}, {TURN}}}}}",
        f"locations:\n- {{name: wash_bay, {POSITION}, {TURN}}}",
        f"- {{id: wash_bay, {POSITION}, {TURN}}}",
        "[{name: wash_bay, x: 1.5, y: -2, yaw: 1.5708}]",
        "waypoints: {names: [wash_bay], x: [1.5], y: [-2], yaw: [1.5708]}",
        "mover: {ros__parameters: {rate: 5, topic: a, wash_bay: {x: 1.5, y: -2, yaw: 1.5708}}}",
        "wash_bay: [1.5, -2, 1.5708]\npatrol: [[0, 0], [1, 0], [1, 1]]",
        "waypoints:\n- wash_bay: [1.5, -2, 1.5708]",
        "waypoints:\n- [wash_bay, 1.5, -2, 1.5708]",
        "id: plant\nunits: cm\nframe_id: map\nplaces: {wash_bay: [150, -200, 1.5708]}",
        "nodes:\n- {meta: {map: a}, node: {name: wash_bay, pose: {x: 1.5, y: -2, yaw: 1.5708}}}",
        "mover: {ros__parameters: {use_sim_time: true, waypoints: [wash_bay], wash_bay: [1.5, -2, 1.5708]}}",
        "/**: {ros__parameters: {rate: 5, max_speed: [1, 1], waypoint_coords: {wash_bay: [1.5, -2, 1.5708]}}}",
        "mover: {ros__parameters: {rate: 5, topic: a, locations.wash_bay: [1.5, -2, 1.5708]}}",
        "mover: {ros__parameters: {goal_names: [wash_bay], goal_x: [1.5], goal_y: [-2], goal_yaw: [1.5708]}}",
        "points: [{instanceName: wash_bay, pos: {x: 1.5, y: -2}, theta: 1.5708}]",
        "landmarks: [{child_frame_id: wash_bay, translation: [1.5, -2, 0], rotation: [0, 0, 0.7071, 0.7071]}]",
        "map_bounds: {x_min: 0, x_max: 9, y_min: 0, y_max: 9}\nlocations: {wash_bay: [1.5, -2, 1.5708]}",
        "mover: {ros__parameters: {wash_bay.x: 1.5, wash_bay.y: -2, wash_bay.yaw: 1.5708}}",
        "mover: {ros__parameters: {wash_bay_x: 1.5, wash_bay_y: -2, wash_bay_yaw: 1.5708}}",
    ],
)
def test_a_location_reads_the_same_however_it_is_written(write, text):
    [bay] = World.load(write("places.yaml", text)).entities
    assert (bay.id, bay.kind, bay.names, bay.frame) == ("wash_bay", "place", ("wash bay",), "map")
    assert (*bay.position, bay.yaw) == pytest.approx((1.5, -2, 0, math.pi / 2), abs=1e-4)


@pytest.mark.parametrize(
    "name", ["goal", "position", "origin", "point", "x", "map", "entities_room", "a", "robot", "port"]
)
def test_a_place_may_have_the_name_of_a_key(write, name):
    for text in ("locations: {{home: [0, 0], {}: [1, 2]}}", "home: {{x: 0, y: 0}}\n{}: {{x: 1, y: 2}}\nlab: [3, 4]"):
        world = World.load(write("places.yaml", text.format(name)))
        assert [entity.position for entity in world.entities][:2] == [(0, 0, 0), (1, 2, 0)]


@pytest.mark.parametrize(
    "text",
    [
        "lab: {x_min: 1, x_max: 4, y_min: 2, y_max: 3}",
        "rooms: {lab: {min_x: 1, max_x: 4, min_y: 2, max_y: 3}}",
        "zones: {lab: {min: [1, 2], max: [4, 3]}}",
        "places: {lab: {top_left: {x: 1, y: 3}, bottom_right: {x: 4, y: 2}}}",
        "lab: {upperLeft: [1, 3], upperRight: [4, 3], lowerLeft: [1, 2], lowerRight: [4, 2]}",
        "rooms: [{name: lab, bounds: {xmin: 1, xmax: 4, ymin: 2, ymax: 3}}]",
        "zones: [{name: lab, points: [[1, 2], [4, 2], [4, 3], [1, 3]]}]",
    ],
)
def test_an_area_is_one_place_however_it_is_written(write, text):
    [lab] = World.load(write("places.yaml", text)).entities
    assert (lab.id, sorted(lab.footprint)) == ("lab", [(1, 2), (1, 3), (4, 2), (4, 3)])


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.yaml", "a: {x: 1, y: 2, z: 1.57}\nb: {x: 3, y: 2, z: 0}", "z is read as a height"),
        ("a.yaml", "a: {x: 1, y: 2, dir: 1.57}", "no heading is read from dir"),
        ("a.csv", "name,px,py,bearing\na,1,2,90", "no heading is read from 'bearing'"),
        ("a.yaml", "a: {x: 1, y: 2, width: 4, height: 3}", "read as a point"),
        ("a.yaml", "waypoints: [{caption: a, x: 1, y: 2}]", "called by their numbers"),
    ],
)
def test_what_may_have_been_meant_otherwise_is_said(write, name, text, words):
    world = World.load(write(name, text))
    assert ([words in note for note in world.notes], world.entities[0].position[:2]) == ([True], (1, 2))


def test_the_waypoints_that_rviz_saves_have_w_first(write):
    text = "waypoints:\n  waypoint0: {pose: [1, 2, 0], orientation: [0, 0, 0, 1]}"
    [first] = World.load(write("route.yaml", text)).entities
    assert (first.names, first.position, first.yaw) == (("waypoint 0",), (1, 2, 0), pytest.approx(math.pi))


def test_spots_belong_to_their_rooms_and_floors_keep_their_own_frames(write):
    square = "[[0, 0], [4, 0], [4, 4], [0, 4]]"
    text = f"kitchen: {{safe_place: [1, 1], polygon: {square}}}\nhall: {{safe_place: [9, 9], door: [8, 8]}}"
    world = World.load(write("areas.yaml", text))
    assert list(world.row) == ["kitchen", "kitchen/safe_place", "hall/safe_place", "hall/door"]
    assert (world.entities[1].names, world.links["in"][1]) == (("kitchen safe place", "safe place"), 0)
    assert world.contains(0, (1, 1))
    world = World.load(write("floors.yaml", "floor_1: {lab: [1, 1]}\nfloor_2: {lab: [1, 1]}"))
    assert [(each.frame, each.attributes) for each in world.entities] == [(f"floor_{n}", {"floor": n}) for n in (1, 2)]


def test_the_keys_above_and_beside_a_pose_say_what_it_is(write):
    text = "rooms: {lab: [1, 1]}\nobjects:\n- {name: mug, x: 1, y: 1, color: red, aliases: [cup]}\nroute: 5"
    lab, mug = World.load(write("site.yaml", text)).entities
    assert (lab.kind, list(lab.tags)) == ("place", ["lab", "room"])
    assert (mug.kind, mug.names, mug.attributes) == ("object", ("mug", "cup"), {"color": "red"})


def test_what_is_assumed_or_left_out_is_said(write, caplog):
    world = World.load(write("a.yaml", "places: {a: [1, 2, 180], b: {x: 1, y: 1, z: 3, w: 3}, c: soon}"))
    for note, words in zip(world.notes, ("read as degrees", "no poses: places.c", "length 1: places.b"), strict=True):
        assert words in note and note in caplog.text
    assert world.entities[1].yaw is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: [1, 2]\nb: [1, east]", "b: should be 2, 3, 4, 6 or 7 numbers"),
        ("a: [1, 2]\nb: {x: 1}", "b: should have both x and y"),
        ("a: {x: 1, y: .nan}", "a: y: should be a finite number"),
        ("a: [1,5, 2,5]", "four numbers should be"),
        ("a: [[1, 2], [5, 6]]", "list all its corners"),
        ("waypoints: [1, 2, 0, 0.3, 0.4, 0]", "the kinds that can be read"),
        ("a: [1, 2, 8]", "may be in degrees or radians"),
        ("waypoints: [{latitude: 38.1, longitude: -122.4, yaw: 0}]", "latitude and longitude are not read"),
        ("a: {x: 1, y: 0, z: 5, qy: 0.7, qw: 0.7}\nb: {x: 3, y: 0, z: -2, qy: 0, qw: 1}", "y seems to be up"),
        ("imageWidth: 384\nshapes: [{label: lab, points: [[10, 10], [200, 10], [200, 150]]}]", "in pixels"),
        (f"features: [{_FEATURE % (1, 51.5072)}, {_FEATURE % (2, 51.5075)}]", "longitudes and latitudes"),
        ("home: [0, -0.8, 0, -2.4, 0, 1.6, 0.8]", "no quaternion"),
        ("amcl: {ros__parameters: {alpha1: 0.2, initial_pose: {x: 0, y: 0, yaw: 0}}}", "the kinds that can be read"),
        ("smoother: {ros__parameters: {max_velocity: [1, 0, 1], max_accel: [2, 0, 3]}}", "the kinds that can be read"),
        ("camera_matrix: {rows: 1, cols: 3, data: [1, 0, 1]}\nimage_width: 640", "the kinds that can be read"),
        ("services: {web: {image: nginx, ports: [80, 443]}}", "the kinds that can be read"),
    ],
)
def test_a_doubtful_pose_or_another_kind_of_file_is_refused(write, text, message):
    with pytest.raises(WorldError, match=re.escape(message)):
        World.load(write("a.yaml", text))


def occupancy(write, pixels, image="map.pgm", **stated):
    stated = {"image": image, "resolution": 0.5, "origin": [10, 20, 0]} | stated
    path = write("map.yaml", "".join(f"{key}: {value}\n" for key, value in stated.items()))
    Image.fromarray(pixels).save(path.with_name(image))
    return World.load(path.with_name(image), path, write("places.yaml", "lab: [1, 2]"))


def test_an_occupancy_maps_top_row_is_north_and_it_turns_about_its_origin(write):
    pixels = np.array([[0, 205, 254], [254, 254, 254]], np.uint8)
    world = occupancy(write, pixels)
    assert (world.occupancy.cells.tolist(), world.occupancy.bounds) == ([[0, 0, 0], [100, -1, 0]], (10, 20, 11.5, 21))
    assert np.array(Image.open(io.BytesIO(world.occupancy.png()))).tolist() == [[0, 205, 255], [255, 255, 255]]
    assert world.patch(remove=["lab"]).occupancy is world.occupancy
    turned = occupancy(write, pixels, origin=[0, 0, math.pi / 2]).occupancy
    assert turned.is_free(np.array([(-0.2, 0.2), (-0.7, 0.2), (0.2, 0.2)])).tolist() == [True, False, False]


@pytest.mark.parametrize(
    ("pixels", "stated", "cells"),
    [
        (np.array([[0, 128, 254]], np.uint8), {"negate": 1}, [0, -1, 100]),
        (
            np.array([[0, 128, 254]], np.uint8),
            {"mode": "scale", "free_thresh": 0.25, "occupied_thresh": 0.75},
            [100, 50, 0],
        ),
        (np.array([[0, 70, 254]], np.uint8), {"mode": "raw"}, [0, 70, -1]),
        (np.array([[0, 30000, 65535]], np.uint16), {"image": "a.png"}, [100, -1, 0]),
        (np.array([[(255, 255, 255, 255), (255, 255, 255, 0)]], np.uint8), {"image": "a.png"}, [0, -1]),
    ],
)
def test_an_occupancy_maps_shades_follow_its_mode(write, pixels, stated, cells):
    assert occupancy(write, pixels, **stated).occupancy.cells.tolist() == [cells]


def test_a_threshold_by_which_unknown_floor_is_free_is_said(write):
    pixels = np.array([[0, 205, 254]], np.uint8)
    assert occupancy(write, pixels).notes == ()
    world = occupancy(write, pixels, free_thresh=0.25)
    assert (world.occupancy.cells.tolist(), "counts as free" in world.notes[0]) == ([[100, 0, 0]], True)


_NAMES = st.sampled_from(["no", "12", "1, 2", "x", "Zoë's desk", "a: [b] #c", "1.5e3", "dock_1", "goal", "null", "3E4"])
_METRES = st.integers(-999, 999).map(lambda n: n / 10)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.dictionaries(_NAMES, st.tuples(_METRES, _METRES, st.none() | _METRES), min_size=1, max_size=4))
def test_saved_places_read_back_the_same(tmp_path_factory, spots):
    places = [named_place(name, (x, y), yaw) for name, (x, y, yaw) in spots.items()]
    places.append(named_place("yard", outline=[(0, 0), (3, 0), (0, 2)]))
    save_locations(path := tmp_path_factory.getbasetemp() / "saved.yaml", places)
    assert list(World.load(path).entities) == places


def test_saving_replaces_no_file_that_someone_wrote(write):
    path = write("mine.yaml", "lab: [1, 2]  # measured")
    with pytest.raises(WorldError, match="not saved by whichone"):
        save_locations(path, [named_place("hall", (0, 0))])
    assert path.read_text() == "lab: [1, 2]  # measured"


@pytest.mark.parametrize("edit", ["}  # measured", ", aliases: [lobby]}", ", z: 2}", "}\nrobot_speed: 2"])
def test_nor_one_of_its_own_that_someone_has_added_to(tmp_path, edit):
    save_locations(path := tmp_path / "saved.yaml", [named_place("hall", (0, 0))])
    path.write_text(text := path.read_text().replace("}", edit))
    with pytest.raises(WorldError, match="edited by hand"):
        save_locations(path, [])
    assert path.read_text() == text
