"""The simulator leaves each thing where a person would say that the step put it."""

import math
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whichone import Error, World, examples
from whichone.world.simulation import effect_of, effect_of_sliding

PALLETS = ["pallet1", "pallet2", "pallet3", "pallet4"]


def after(example, *steps, world=None):
    start, skills = examples.load(example)
    world = world or start
    for action, *values in steps:
        step = {"action": action, **dict(zip(skills[action].roles, values, strict=False))}
        world = world.patch(**effect_of(step, world, skills))
    return world


def centre(world, thing):
    return world.boxes.centre[world.row[thing]].tolist()


def test_things_put_on_a_truck_rest_on_it_side_by_side():
    world = after("yard", ("put", "pallet1", "truck"), ("put", "pallet3", "truck"))
    one, other = centre(world, "pallet1"), centre(world, "pallet3")
    assert one[2] == other[2] == pytest.approx(1.3 + 0.45)
    assert world.contains(world.row["truck"], [one[:2], other[:2]]).all()
    assert math.dist(one, other) >= 1.2
    assert not world.contains(world.row["truck"], world.robot.position[:2])


def test_nothing_is_stacked_while_there_is_room():
    world = after("yard", *(("put", pallet, "truck") for pallet in PALLETS))
    assert [centre(world, pallet)[2] for pallet in PALLETS] == pytest.approx([1.75, 1.8, 1.75, 1.9])


def test_what_is_slid_takes_its_load_along_and_rests_on_what_is_there():
    world = after("yard", ("put", "pallet1", "truck"), ("put", "cone", "pallet1"))
    world = world.patch(**effect_of_sliding(world, "truck", (30, 5)))
    assert [centre(world, thing) for thing in ("truck", "pallet1", "cone")] == [[30, 5, z] for z in (0.65, 1.75, 2.55)]
    for to, floor in (((17, -3), 1), ((0, 5), 0)):
        world = world.patch(**effect_of_sliding(world, "pallet1", to))
        assert centre(world, "cone") == pytest.approx([*to, floor + 1.25])
    assert centre(world, "truck") == [30, 5, 0.65]


def test_a_slid_robot_keeps_what_it_holds_until_that_is_slid_away():
    world = after("yard", ("pick_up", "drum"))
    world = world.patch(**effect_of_sliding(world, world.robot, (1, 2)))
    assert (world.robot.position, world.robot.holding, centre(world, "drum")) == ((1, 2, 0), "drum", [1, 2, 0.45])
    world = world.patch(**effect_of_sliding(world, "drum", (3, 3)))
    assert (world.robot.holding, centre(world, "drum")) == (None, [3, 3, 0.45])


def test_the_speaker_and_the_person_who_stands_for_them_move_as_one():
    person = {"id": "me", "kind": "person", "tags": ["speaker"], "position": [0, 0, 1]}
    start = World.from_dict({"speaker": {"position": [0, 0, 0]}, "entities": [person]})
    for mover in ("me", start.speaker):
        world = start.patch(**effect_of_sliding(start, mover, (2, 3)))
        assert (world.speaker.position, centre(world, "me")) == ((2, 3, 0), [2, 3, 1])


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from(PALLETS), st.sampled_from(["truck", "trailer", "bay1", "dock"])), max_size=8))
def test_each_thing_ends_within_its_last_destination_and_clear_of_the_others(moves):
    world = after("yard", *(("put", *move) for move in moves))
    for thing, destination in dict(moves).items():
        assert world.contains(world.row[destination], centre(world, thing)[:2])
    for one, other in combinations(PALLETS, 2):
        rows = [world.row[one], world.row[other]]
        gaps = abs(world.boxes.centre[rows[0]] - world.boxes.centre[rows[1]]) - world.boxes.half[rows].sum(0)
        assert gaps.max() > -1e-5


def test_what_is_held_goes_along_until_it_is_put_down():
    world = after("yard", ("pick_up", "drum"), ("go", "bay3"))
    assert (world.robot.holding, centre(world, "drum")) == ("drum", pytest.approx([12, -10, 0.45]))
    world = after("yard", ("put", "drum", {"position": [1, 2, 0]}), world=world)
    assert (world.robot.holding, centre(world, "drum")) == (None, [1, 2, 0.45])


def test_an_arm_stays_put_and_stacks_blocks():
    world = after("tabletop", ("put", "yellow", "blue1"), ("put", "green", "board"))
    assert centre(world, "yellow") == pytest.approx([0.45, 0.15, 0.25])
    assert [value % 0.1 for value in centre(world, "green")] == pytest.approx([0.05] * 3)
    assert world.robot.position == (-0.2, 0.3, 0)


def test_without_geometry_relations_say_where_things_are():
    rooms = [{"id": name, "kind": "place"} for name in ("hall", "lab")]
    start = World.from_dict({"entities": [*rooms, {"id": "pat", "kind": "person"}, {"id": "cup"}]})
    start = start.patch([{"id": "cup", "attributes": {"room": "hall", "owner": "pat"}}])
    moved = after("office", ("put", "cup", "lab"), world=start)
    assert moved.entities[3].attributes == {"room": "lab", "owner": "pat"}
    assert after("office", ("bring", "cup", "pat"), world=moved).entities[3].attributes == {"owner": "pat", "in": "pat"}


@pytest.mark.parametrize("step", [{}, {"action": "fly"}, {"action": "go", "destination": "moon"}])
def test_a_step_that_fits_no_skill_or_entity_is_refused(step):
    with pytest.raises(Error, match=r"^step: "):
        effect_of(step, *examples.load("yard"))
