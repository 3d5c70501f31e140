import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whichone.errors import WorldError
from whichone.grounding.reference.index import LabelIndex
from whichone.world import Label, World

SQUARE = [[0, 0], [2, 0], [2, 2], [0, 2]]


@pytest.fixture
def world():
    box = {"id": "box", "tags": ["box"], "footprint": SQUARE, "z": [0, 1], "attributes": {"color": "red", "lot": 4}}
    return World.from_dict({"robot": {"yaw": 1, "holding": "box"}, "entities": [box, {"id": "b"}, {"id": "c"}]})


def test_moving_keeps_the_labels_and_leaves_the_old_world_alone(world):
    newer = world.patch([{"id": "box", "position": [5, 5, 2]}], robot={"position": [1, 1, 0]})
    assert newer.labels is world.labels
    assert newer.entities[0].footprint == ((4, 4), (6, 4), (6, 6), (4, 6))
    assert (newer.boxes.centre[0].tolist(), world.boxes.centre[0].tolist()) == ([5, 5, 2], [1, 1, 0.5])
    assert (newer.robot.position, newer.robot.yaw, newer.holding) == ((1, 1, 0), 1, 0)


def test_attributes_merge_by_key_and_the_labels_say_what_changed(world):
    newer = world.patch([{"id": "box", "attributes": {"lot": None, "wet": True}}])
    assert newer.entities[0].attributes == {"color": "red", "wet": True}
    assert newer.labels.changed == {Label("4", "lot"), Label("wet", "wet")}


def test_the_last_entity_takes_a_removed_row_and_nothing_removed_is_held(world):
    newer = world.patch(remove=["box"])
    assert (newer.row, newer.holding) == ({"c": 0, "b": 1}, None)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"remove": ["ghost"]}, "no entity has the id 'ghost'"),
        ({"upsert": [{"id": "b"}], "remove": ["b"]}, "comes twice"),
        ({"upsert": [{"id": "box", "position": "here"}]}, "position: should be a list"),
        ({"upsert": [{"tags": ["box"]}]}, "id: is missing"),
        ({"upsert": {"id": "b"}}, "should be a list of entities"),
        ({"robot": {"holding": "ghost"}}, "robot.holding"),
    ],
)
def test_a_bad_patch_is_refused(world, change, message):
    with pytest.raises(WorldError, match=message):
        world.patch(**change)


ids = st.sampled_from("abcdef")
words = st.sampled_from(["a", "B", "c", "hall", "Hall", "den"])
fields = {
    "kind": st.sampled_from(["object", "place"]),
    "tags": st.dictionaries(words, st.sampled_from([0, 0.5, 1]), max_size=2),
    "names": st.lists(words, max_size=2),
    "position": st.tuples(*[st.integers(0, 3)] * 3),
    "frame": st.sampled_from(["map", "odom"]),
    "attributes": st.dictionaries(st.sampled_from(["room", "owner"]), words | st.sampled_from([None, 1, True])),
}
changes = st.dictionaries(ids, st.none() | st.fixed_dictionaries({}, optional=fields))


def postings(world):
    return {label: (rows.tolist(), values.tolist()) for label, (rows, values) in world.labels.items()}


def indices(world):
    links = {key: rows.tolist() for key, rows in world.links.items()}
    return world.row, postings(world), links, world.kinds.tolist(), world.frames.tolist(), str(world.boxes.centre)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(changes, min_size=2, max_size=5))
def test_patching_gives_what_building_from_scratch_gives(history):
    world = World.from_dict({})
    for change in history:
        upsert = [{"id": key, **value} for key, value in change.items() if value is not None]
        remove = {key for key, value in change.items() if value is None and key in world.row}
        older, world = world, world.patch(upsert, remove)
        assert set(world.row) == (set(older.row) - remove) | {entity["id"] for entity in upsert}
        assert indices(world) == indices(World.from_dict(world.to_dict()))
        before, after = postings(older), postings(world)
        differing = {label for label in before | after if before.get(label) != after.get(label)}
        assert (world.labels is older.labels) == (not differing and world.row == older.row)
        assert world.labels is older.labels or world.labels.changed == differing


def hits(world, term):
    found = LabelIndex.of(world).exact(term)
    return {hit.part: (hit.rows.tolist(), hit.log_fit.round(9).tolist()) for hit in found}


def test_a_large_worlds_indices_are_edited_into_what_they_would_be_built_as():
    chance, terms = random.Random(0), ("tote", "bin", "red", "7", "tote 7", "bin 7")
    world = World.from_dict({"entities": [{"id": n, "tags": ["tote"], "names": [f"tote {n}"]} for n in range(2500)]})
    for step in range(60):
        picked = chance.sample(sorted(world.row), 1 if step % 20 else 1200)
        kind = chance.choice(["tote", "bin", "red bin"])
        words = [{"id": key, "tags": {kind: chance.choice([0.5, 1])}, "names": [f"{kind} {key}"]} for key in picked]
        added = [{"id": f"new {step}", "names": ["bin 7"], "attributes": {"near": picked[0]}}]
        world = world.patch(**chance.choice([{"upsert": words}, {"upsert": added}, {"remove": picked[:3]}]))
        if step % 3 == 2:
            found = [hits(world, term) for term in terms]
    fresh = World.from_dict(world.to_dict())
    assert indices(world) == indices(fresh) and found == [hits(fresh, term) for term in terms]
    assert LabelIndex.of(world).terms == LabelIndex.of(fresh).terms
