"""The node's frames, live world, goals and clicks, none of which needs ROS."""

import math
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from whichone import World
from whichone.interfaces.ros.driving.goals import GoalFinder, Grid, NoGoal, outlines
from whichone.interfaces.ros.sensing.detections import Detection
from whichone.interfaces.ros.sensing.frames import FrameLink, Frames, yaw_of
from whichone.interfaces.ros.sensing.live_world import LiveWorld
from whichone.interfaces.ros.sensing.pointing import pointed_at
from whichone.interfaces.ros.settings import NodeSettings

MAPS = Path(__file__).parents[1] / "world" / "maps"
ROBOT = {"position": [0, 0, 0], "yaw": 0}


def link(parent, x, y, z=0.0, yaw=0.0, time=100.0):
    return FrameLink(time, parent, (x, y, z), (0, 0, math.sin(yaw / 2), math.cos(yaw / 2)))


def box(id_, x, y, length=1.0, width=1.0, height=1.0, **more):
    return {"id": id_, "position": [x, y, height / 2], "size": [length, width, height], **more}


def world_of(*entities, robot=ROBOT):
    return World.from_dict({"robot": robot, "entities": entities})


def planar(pose):
    return pytest.approx((*pose[:2, 3], yaw_of(pose)), abs=1e-6)


def test_a_lookup_chains_and_interpolates_transforms():
    frames = Frames(tolerance=1)
    frames.add("camera", link("/base", 1, 0), static=True)
    frames.add("dock", link("map", 0, 5), static=True)
    frames.add("base", link("map", 4, 0, yaw=math.radians(-170), time=102))
    frames.add("base", link("map", 2, 0, yaw=math.radians(-10), time=100))
    assert planar(frames.lookup("map", "camera", 101)) == (3, -1, -math.pi / 2)
    assert planar(frames.lookup("dock", "camera", 101)) == (3, -6, -math.pi / 2)
    assert frames.lookup("map", "camera", 103.5) is None
    assert planar(frames.lookup("base", "camera", 500)) == (1, 0, 0)
    assert frames.lookup("map", "elsewhere", 101) is None


def test_bad_transforms_loops_and_a_restarted_clock_do_no_harm():
    frames = Frames(tolerance=1)
    assert not frames.add("a", link("map", math.nan, 0))
    assert not frames.add("a", FrameLink(100, "map", (0, 0, 0), (0, 0, 0, 0)))
    assert frames.add("a", link("b", 1, 0)) and frames.add("b", link("a", 1, 0))
    assert frames.lookup("map", "a", 100) is None
    frames.add("a", link("map", 7, 0, time=2))
    assert planar(frames.lookup("map", "a", 2.5)) == (7, 0, 0)


class Site:
    def __init__(self, *entities, **parameters):
        self.frames, self.warnings = Frames(1), []
        self.live = LiveWorld(world_of(*entities), self.frames, NodeSettings(**parameters), self.warnings.append)

    def see(self, *sights, time=100.0, frame="map"):
        """Each sight is a track, a label, x and y. Gives the x and y of every entity afterwards."""
        self.live.see(
            [Detection(t, [(label, 0.9)], link(frame, x, y, 0.5, time=time), (1, 1, 1)) for t, label, x, y in sights],
            time,
        )
        return {entity.id: entity.position[:2] for entity in self.live.refresh(time).entities}


def test_untracked_sights_keep_their_ids_until_they_expire():
    site = Site()
    assert site.see(("", "cup", 1, 0), ("", "cup", 3, 0)) == {"seen#1": (1, 0), "seen#2": (3, 0)}
    assert site.see(("", "cup", 3.2, 0), time=103) == {"seen#1": (1, 0), "seen#2": (3.2, 0)}
    assert site.see(time=106) == {"seen#2": (3.2, 0)}
    assert site.see(("", "cup", 3, 0), ("", "cup", 3.3, 0), time=107).keys() == {"seen#2", "seen#3"}


def test_a_sight_of_a_mapped_thing_is_that_thing_and_takes_it_along():
    site = Site(box("p1", 5, 0, tags=["pallet"], names=["returns pallet"]), box("7", 9, 9, tags=["shelf"]))
    assert site.see(("t1", "pallet", 5.2, 0), ("7", "cup", 1, 1)) == {"p1": (5, 0), "7": (9, 9), "seen#1": (1, 1)}
    assert site.see(("t1", "pallet", 8, 0), time=101)["p1"] == (8, 0)
    assert site.see(time=200) == {"p1": (8, 0), "7": (9, 9)}
    assert site.see(("p1", "pallet", 8.1, 0), time=201)["p1"] == (8.1, 0)
    assert site.live.world.entities[0].names == ("returns pallet",)


def test_track_ids_that_are_reused_drag_nothing_along():
    site = Site(box("p1", 5, 0, tags=["pallet"]))
    site.see(("0", "pallet", 5, 0))
    assert site.see(("0", "cup", 1, 1)) == {"p1": (5, 0), "0": (1, 1)}
    site.live.see([Detection("0", [("cup", 1)], link("map", 7, 7), (1, 1, 1))], 100, topic="second camera")
    assert site.see() == {"p1": (5, 0), "0": (1, 1), "seen#1": (7, 7)}


def test_classes_become_tags_with_confidences():
    site = Site(detection_classes=["person", "coffee_cup"])
    sights = [Detection("a", [("1", 0.7), ("bowl", 0.2)], link("map", 0, 0), (0, 0, 0))]
    site.live.see([*sights, Detection("b", [("0", 0.0)], link("map", 5, 0), (1, 1, 2))], 100)
    cup, person = site.live.world.entities
    assert (cup.tags, cup.size) == ({"coffee cup": 0.7, "bowl": 0.2}, None)
    assert (person.kind, person.tags) == ("person", {"person": 1})


def test_a_detection_is_placed_by_the_pose_at_its_stamp():
    site = Site()
    for time, x in ((100, 0), (101, 2)):
        site.frames.add("camera", link("map", x, 0, time=time))
    site.live.see([Detection("a", [("cup", 1)], link("camera", 1, 0, time=100.5), (1, 1, 1))], now=101)
    assert site.live.world.entities[0].position == (2, 0, 0)


def test_unusable_detections_are_reported_and_the_rest_are_kept():
    site = Site()
    assert site.see(("a", "cup", 1, 0), frame="camera") == {}
    assert site.see(("a", "cup", math.inf, 0), ("b", "x" * 999, 0, 0), ("c", "cup", 1, 0)).keys() == {"c"}
    site.live.see([Detection("d", [("cup", 1)], link("map", 0, 0, time=3), (1, 1, 1))], now=100)
    assert len(site.live.world) == 1
    for warning, words in zip(site.warnings, ("no transform", "not finite", "'b'", "use_sim_time"), strict=True):
        assert words in warning


def test_a_hypothesiss_pose_wins_over_a_box_in_pixels_and_the_implausible_is_reported():
    site = Site()
    site.frames.add("camera", link("map", 1, 0), static=True)
    in_pixels, unset = link("camera", 200, 150), link("camera", 0, 0)
    sights = [
        Detection("pixels", [("bottle", 1)], in_pixels, (40, 90, 0.01), link("camera", 0, 0, 1.5)),
        Detection("both", [("crate", 1)], link("camera", 3, 0), (1, 1, 1), link("camera", 3.1, 0)),
        Detection("box", [("crate", 1)], link("camera", 6, 0), (1, 1, 1), unset),
        Detection("no depth", [("cup", 1)], link("camera", 20, 30), (12, 16, 0.01), unset),
        Detection("millimetres", [("cup", 1)], unset, (0, 0, 0), link("camera", 0, 0, 1500)),
    ]
    site.live.see(sights, 100)
    found = [(entity.position, entity.size) for entity in site.live.world.entities]
    assert found == [((1, 0, 1.5), None), ((4.1, 0, 0), (1, 1, 1)), ((7, 0, 0), (1, 1, 1))]
    assert "pixels" in site.warnings[0] and "detection_range" in site.warnings[1]


def test_what_is_carried_does_not_expire():
    site = Site()
    site.see(("a", "cup", 1, 0))
    site.live.holding = "a"
    assert site.see(time=200).keys() == {"a"}
    assert site.live.world.robot.holding == "a"


def test_poses_follow_transforms_and_are_unknown_once_those_stop():
    site = Site(box("robot", 0, 0), box("me", 1, 1, kind="person", tags=["speaker"]), speaker_frame="head")
    assert site.live.refresh(100).robot.position == (0, 0, 0)
    site.frames.add("base_link", link("map", 3, 4, yaw=1))
    site.frames.add("head", link("base_link", 0, 0, 1.7))
    assert site.see() == {"robot": (3, 4), "me": (3, 4)}
    assert site.live.world.speaker.yaw == pytest.approx(1)
    assert site.live.refresh(100.5) is site.live.refresh(100.6)
    assert site.live.refresh(102).robot.position is None


def test_a_mapped_frame_is_converted_when_its_transform_is_known():
    site = Site({"id": "bay", "footprint": [[0, 0], [2, 0], [2, 1], [0, 1]], "frame": "L1"})
    assert site.live.refresh(100).entities[0].frame == "L1"
    for x in (10, 20):
        site.frames.add("L1", link("map", x, 0, yaw=math.pi / 2), static=True)
        (bay,) = site.live.refresh(100).entities
        assert bay.frame == "map"
        assert np.allclose(bay.footprint, [[x, 0], [x, 2], [x - 1, 2], [x - 1, 0]])


def test_a_floor_is_driven_on_only_while_its_transform_comes():
    site = Site({"id": "ward", "kind": "place", "position": [1, 0, 0], "frame": "L2"})
    site.frames.add("L2", link("map", 10, 0, yaw=1))
    (ward,) = site.live.refresh(100).entities
    assert (ward.frame, ward.yaw) == ("map", None)
    finder = GoalFinder(site.live.refresh(200), NodeSettings())
    for value in ("ward", {"position": [2, 0, 0], "relation": "near", "landmarks": ["ward"]}):
        with pytest.raises(NoGoal, match="another map"):
            finder.goal(value, None)


def test_a_dock_is_gone_to_at_its_staging_pose_and_a_station_at_its_node():
    for name, entity, pose in (("docks.yaml", "home_dock", (2.3, 4, 0)), ("plant.lif.json", "S1", (1, 2, 1.5))):
        assert GoalFinder(World.load(MAPS / name), NodeSettings()).goal(entity, None) == pytest.approx(pose)


def test_a_goal_keeps_to_the_free_space_of_the_worlds_own_occupancy_map(tmp_path):
    pixels = np.full((40, 40), 254, np.uint8)
    pixels[:, :20] = 0
    Image.fromarray(pixels).save(tmp_path / "map.pgm")
    (tmp_path / "map.yaml").write_text("{image: map.pgm, resolution: 0.1, origin: [0, 0, 0]}")
    (tmp_path / "places.yaml").write_text("sink: [1.9, 2]")
    world = World.load(tmp_path / "places.yaml", tmp_path / "map.yaml")
    assert 2.25 < GoalFinder(world, NodeSettings()).goal("sink", None).x < 2.6


def goal(value, *entities, grid=None):
    finder = GoalFinder(world_of(*entities), NodeSettings(), grid)
    return finder.goal(value, finder.robot)


def test_goals_for_things_places_and_spots():
    table, cup = box("table", 5, 0, 2, 2), {"id": "cup", "position": [4.5, 0, 1.05], "size": [0.1, 0.1, 0.1]}
    floor, lamp = box("floor", 0, 0, 30, 30, 0), {"id": "lamp", "position": [3.4, 0, 2.5], "size": [1, 1, 0.2]}
    assert goal("table", table, floor, lamp) == pytest.approx((3.4, 0, 0), abs=1e-3)
    assert goal("cup", table, cup) == pytest.approx((3.7, 0, 0), abs=0.16)
    assert goal("dock", {"id": "dock", "kind": "place", "position": [2, 2, 0], "yaw": 3}) == (2, 2, 3)
    spot = {"position": [5, 3, 0], "relation": "left", "landmarks": ["table"]}
    assert goal(spot, table) == pytest.approx((5, 3, -math.pi / 2))
    x, y, _ = goal("room", box("room", 5, 0, 6, 6, 0, kind="place"), table)
    assert 2 < x < 8 and abs(y) < 3 and max(abs(x - 5), abs(y)) > 1


def test_a_goal_is_on_the_things_own_side_of_a_wall():
    bin_, wall = box("bin", 5, 0, 0.3, 0.3), box("wall", 4.75, 0, 0.1, 20, 2)
    assert goal("bin", bin_, wall).x > 5
    cells = np.zeros((200, 200), np.int8)
    cells[:, 47] = 100
    origin = np.eye(4)
    origin[1, 3] = -10
    assert goal("bin", bin_, grid=Grid(cells, 0.1, origin)).x > 5


@pytest.mark.parametrize(
    ("value", "entities"),
    [
        ("a", [{"id": "a"}]),
        ("a", [box("a", 5, 0, frame="L2")]),
        ("a", [box("a", 5, 0, 1, 1, 0, kind="place"), box("crate", 5, 0, 2, 2)]),
        ({"relation": "near", "landmarks": ["a"]}, [{"id": "a"}]),
    ],
)
def test_there_is_no_goal_without_a_position_or_free_floor(value, entities):
    with pytest.raises(NoGoal):
        goal(value, *entities)


_metres = st.integers(-40, 40).map(lambda n: n / 10)
_extents = st.integers(0, 20).map(lambda n: n / 10)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(_metres, _metres, _extents, _extents, _metres), min_size=1, max_size=6))
def test_a_goal_is_clear_of_everything_and_faces_its_target(boxes):
    entities = [box(str(n), x, y, length, width, yaw=yaw) for n, (x, y, length, width, yaw) in enumerate(boxes)]
    x, y, yaw = goal("0", *entities)
    distances = shapely.distance(outlines(world_of(*entities), np.arange(len(boxes))), shapely.Point(x, y))
    assert distances.min() >= 0.3 and 0.59 < distances[0] < 2.3
    assert math.remainder(yaw - math.atan2(boxes[0][1] - y, boxes[0][0] - x), math.tau) == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize(
    ("point", "options", "meant"),
    [
        ([5, 0, 1.1], [], "cup"),
        ([5.6, 0.6, 1], [], "table"),
        ([5, 0, 0], ["cup"], "cup"),
        ([2, 2, 0], [], {"position": [2, 2, 0]}),
        ([2, 2, 0], ["room", {"position": [9, 9, 0]}], "room"),
    ],
)
def test_a_click_is_the_smallest_thing_there_an_option_or_a_spot(point, options, meant):
    cup = {"id": "cup", "position": [5, 0, 1.05], "size": [0.1, 0.1, 0.1]}
    room, floor = box("room", 0, 0, 20, 20, 0, kind="place"), box("floor", 0, 0, 20, 20, 0)
    world = world_of(box("table", 5, 0, 2, 2), cup, room, floor, box("upstairs", 2, 2, frame="L2"))
    assert pointed_at(point, world, "map", options) == meant


@pytest.mark.skipif(find_spec("rclpy") is not None, reason="ROS is installed")
@pytest.mark.parametrize(("argument", "message"), [("--navigate", "ROS 2 was not found"), ("--wrold", "--wrold")])
def test_the_command_explains_what_is_missing(argument, message):
    done = subprocess.run([sys.executable, "-m", "whichone", "ros", argument], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert message in done.stderr
