"""What is learned is kept by ids, so none may move to another thing or another site."""

from itertools import permutations

import pytest

from whichone import Agent, Skills, examples
from whichone.errors import WorldError
from whichone.world import World

ROWS = ("pallet,1,1,red", "pallet,2,2,blue", "pallet,3,3,blue", "drum,4,4,")


def table(write, rows):
    return write("site.csv", "name,x,y,color\n" + "\n".join(rows))


def test_sorting_a_table_changes_no_id(write):
    worlds = [World.load(table(write, rows)) for rows in permutations(ROWS)]
    ids = [{entity.position: entity.id for entity in world.entities} for world in worlds]
    assert all(each == ids[0] for each in ids) and ids[0][4, 4, 0] == "drum"
    assert worlds[0].former_ids == {old: ids[0][n, n, 0] for n, old in enumerate(["pallet", "pallet#2", "pallet#3"], 1)}
    moved = World.load(table(write, ["pallet,9,9,red", *ROWS[1:]]))
    assert moved.entities[0].id == ids[0][1, 1, 0]


def test_an_id_by_order_still_amends_its_thing_and_is_warned_of(write):
    world = World.load(table(write, ROWS), write("extra.yaml", "entities: [{id: 'pallet#2', names: [returns]}]"))
    assert (len(world), world.entities[1].names, world.entities[1].position) == (4, ("returns",), (2, 2, 0))
    assert world.entities[1].id in world.notes[0]


def test_files_of_one_name_are_different_sites_unless_they_state_an_id(write, tmp_path, monkeypatch):
    north, south = (World.load(write(f"{side}/maps/office.csv", "name\ndesk")) for side in ("north", "south"))
    assert len({north.id, south.id, examples.load("office")[0].id}) == 3
    assert (north.former_id, north.title, north.patch().former_id) == ("office",) * 3
    monkeypatch.chdir(tmp_path / "north")
    assert World.load("maps/office.csv").id == north.id
    stated = World.load("maps/office.csv", write("id.yaml", "id: plant"))
    assert (stated.id, stated.former_id) == ("plant", None)


NAMES = "L1_left_nurse_center L1_right_nurse_center robot1_charger robot2_charger lobby clean_lobby next_to_sofa A A1"


@pytest.fixture(scope="module")
def agent():
    roles = {"destination": ["object", "place", "position"]}
    return Agent(
        Skills.from_dict({"go": {"says": "go to {destination}", "roles": roles, "effect": {"goes": "destination"}}})
    )


def test_a_places_own_name_wins_over_any_other_reading_of_its_words(write, agent):
    world = World.load(write("a.yaml", "".join(f"{name}: [{n}, {n % 3}]\n" for n, name in enumerate(NAMES.split()))))
    for place in world.entities:
        assert agent.dialog(world).say(f"go to {place.names[0]}").steps == [{"action": "go", "destination": place.id}]


def test_a_name_that_is_also_the_others_kind_is_asked_about(write, agent):
    world = World.load(write("a.yaml", "dock: [0, 0]\ndock_2: [5, 0]"))
    assert agent.dialog(world).say("go to the dock").kind == "ask"


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("room 15 on L2", "L2_room15"),
        ("room 15 on level 3", "L3_room15"),
        ("lift 1 on the second floor", "Lift1"),
        ("level 3", "L3"),
    ],
)
def test_a_buildings_levels_can_be_spoken(write, agent, words, meant):
    levels = ", ".join(f"L{n}: {{elevation: {4 * n}, vertices: [[1, 1, 0, L{n}_room15]]}}" for n in (2, 3))
    lifts = "{Lift1: {x: 5, y: 5, lowest_floor: L2, highest_floor: L3}}"
    world = World.load(write("a.yaml", f"coordinate_system: cartesian_meters\nlevels: {{{levels}}}\nlifts: {lifts}"))
    assert agent.dialog(world).say(f"go to {words}").guess["steps"] == [{"action": "go", "destination": meant}]


def test_uploaded_files_are_a_site_by_their_content_and_open_nothing_but_one_another(write):
    database = write("a/docks.yaml", "docks: {home: {pose: [1, 2, 0]}}")
    text = f"docking_server: {{ros__parameters: {{dock_database: '{database}'}}}}"
    first, second = write("b/nav2.yaml", text), write("c/nav2.yaml", text)
    with pytest.raises(WorldError, match="should be uploaded with it"):
        World.load(first, uploaded=True)
    worlds = [World.load(path, database, uploaded=True) for path in (first, second)]
    assert (worlds[0].id, list(worlds[0].row)) == (worlds[1].id, ["home"])
    model = write("a/box.sdf", "<sdf><model name='box'><pose>5 0 0 0 0 0</pose></model></sdf>")
    world = write("a/a.world", f"<sdf><include><uri>{model}</uri></include></sdf>")
    assert [World.load(world, uploaded=flag).entities[0].position[0] for flag in (False, True)] == [5, 0]
