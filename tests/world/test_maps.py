import json
import math
from pathlib import Path

import pytest

from whichone.errors import WorldError
from whichone.world import World

MAPS = Path(__file__).parent / "maps"


def by_id(world):
    return {entity.id: entity for entity in world.entities}


def test_a_table_gives_names_tags_boxes_and_relations():
    world = World.load(MAPS / "stock.csv")
    pallet, bay, person = world.entities
    assert (pallet.names, pallet.position, pallet.size) == (("pallet 7",), (2.5, 1.25, 0.1), (1.2, 1, 0.2))
    assert (bay.kind, bay.names, person.kind, person.tags) == ("place", ("Wash Bay",), "person", {})
    assert world.links["owner"].tolist() == [2, -1, -1]


@pytest.mark.parametrize(
    "text",
    [
        "name,x,y,yaw\ndock_1,1.25,-2.5,3.141592654\n",
        "\ufeffSite plan;;\r\n\r\nName;X;Y;Yaw (deg);\r\n dock_1 ;1,250;−2,5;180;\r\n;;;\r\nTotal;1,25;-2,5\r\n",
        "Pos_Y [mm]\tpos_x_cm\tNAME\ttheta\r-2500\t125\tdock_1\t3.141592654",
        '# name, x, y, yaw\n"dock_1", 1.25, -2.5, 3.141592654\n',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(write, text):
    [dock] = World.load(write("site.csv", text)).entities
    assert (dock.names, dock.tags, dock.position, dock.yaw) == (("dock 1",), {"dock": 1}, (1.25, -2.5, 0), 3.141592654)


def test_a_tables_words_stay_words_and_its_numbers_are_no_relations(write):
    world = World.load(write("site.csv", "id,tags,aisle,code,cold\n1,orange juice;M8 bolt,2,007,yes\n2,TrashCanRed"))
    first, second = world.entities
    assert (list(first.tags), first.attributes) == (
        ["orange juice", "M8 bolt"],
        {"aisle": 2, "code": "007", "cold": True},
    )
    assert (list(second.tags), second.attributes, world.links) == (["trash can"], {"color": "red"}, {})


def test_open_rmf_pixels_become_metres_and_each_level_is_a_frame():
    found = by_id(World.load(MAPS / "tower.building.yaml"))
    charger, chair = found["bot1_charger"], found["OfficeChairBlue"]
    assert (charger.position, charger.names, charger.frame) == ((1, -4, 0), ("bot 1 charger",), "L1")
    assert "parking spot" in charger.tags
    assert (chair.position, chair.frame) == ((2, 0, 4), "L2")
    assert (list(chair.tags), chair.attributes["color"], chair.names) == (["office chair"], "blue", ())
    assert (found["main_door"].size[0], found["Lift1"].position) == (2, (3, -1, 0))


@pytest.mark.parametrize(("system", "north"), [("cartesian_meters", 0.001), ("wgs84", 111.32)])
def test_open_rmf_has_other_coordinate_systems(write, system, north):
    text = f"coordinate_system: {system}\nlevels: {{L1: {{vertices: [[8, 50, 0, gate], [8, 50.001, 0, gate]]}}}}"
    first, second = World.load(write("a.yaml", text)).entities
    assert second.position[1] - first.position[1] == pytest.approx(north)


def test_sdf_composes_poses_sizes_primitives_and_prefers_the_saved_state():
    trash, drum, shelf = World.load(MAPS / "shop.sdf").entities
    assert (trash.position, trash.names, next(iter(trash.tags))) == ((10, 1, 0), ("bin 4",), "trash bin")
    assert (drum.position, drum.size, drum.attributes) == ((2, 3, 0.3), (0.6, 0.9, 0.6), {"color": "red"})
    assert (shelf.position, list(shelf.tags), shelf.names) == ((4, 5, 0), ["shelf"], ())


def test_sdf_opens_groups_drops_package_prefixes_and_places_no_unsized_wall(write):
    parts = "".join(
        f"<include><uri>model://acme_sim_ward_{name}_01</uri></include>" for name in ("bed", "cart", "wall")
    )
    text = f'<sdf><world><model name="ward"><pose>1 2 0 0 0 0</pose>{parts}</model><actor name="actor"/></world></sdf>'
    world = World.load(write("a.world", text))
    found = [(*entity.tags, entity.position) for entity in world.entities]
    assert found == [("bed", (1, 2, 0)), ("cart", (1, 2, 0)), ("wall", None), ("person", (0, 0, 0))]
    assert world.entities[3].kind == "person"


def test_spark_dsg_gives_objects_in_rooms_and_a_label_table_wins():
    world = World.load(MAPS / "flat_dsg.json")
    room, chair = world.entities
    assert (list(room.tags), room.position, room.size) == (["kitchen", "room"], (0, 0, 1), None)
    assert (chair.id, list(chair.tags), chair.size, world.links["room"][1]) == ("O(3)", ["chair"], (2, 1, 0.8), 0)
    assert chair.yaw == pytest.approx(math.pi / 2)
    assert list(World.load(MAPS / "flat_dsg.json", labels=MAPS / "labels.yaml").entities[1].tags) == ["bar stool"]


def test_spark_dsg_reads_the_older_boxes(write):
    box = {"type": "AABB", "min": [0, 0, 0], "max": [2, 4, 1], "world_P_center": [1, 2, 0.5]}
    node = {"id": 1, "layer": 2, "attributes": {"position": [0, 0, 0], "semantic_label": 9, "bounding_box": box}}
    path = write("a.json", json.dumps({"nodes": [node]}))
    [thing] = World.load(path, labels=write("labels.yaml", "9: sofa")).entities
    assert (thing.position, thing.size, list(thing.tags)) == ((1, 2, 0.5), (2, 4, 1), ["sofa"])


def test_nav2_docks_and_routes_keep_their_frames():
    world = World.load(MAPS / "docks.yaml", MAPS / "routes.geojson")
    dock, _, node, region = world.entities
    assert (dock.names, dock.position, dock.yaw) == (("dock 1",), (1, 2, 0), 0.5)
    assert (node.names, list(region.tags)) == (("goods in", "node 0"), ["store room"])
    assert (world.frame_names, world.frames.tolist()) == (("map", "annex"), [1, 0, 0, 0])
    assert world.contains(3, node.position[:2])


def test_nav2_docks_are_read_from_the_servers_parameters(write):
    path = write("a.yaml", "docking_server: {ros__parameters: {docks: [home], home: {pose: [1, 2, 0]}, rate: 5}}")
    assert by_id(World.load(path))["home"].position == (1, 2, 0)


def test_concept_graphs_gives_tagged_boxes():
    [juice] = World.load(MAPS / "objects.json").entities
    assert (list(juice.tags), juice.position, juice.size) == (["orange juice"], (1, 2, 0.9), (0.1, 0.1, 0.3))


def test_two_tools_maps_are_never_put_in_one_frame():
    assert World.load(MAPS / "shop.sdf").frame_names == ("map",)
    world = World.load(MAPS / "shop.sdf", MAPS / "objects.json", MAPS / "objects.json")
    assert world.frame_names == ("objects.json", "objects.json#2", "shop.sdf")
    assert len(world) == 5


def test_a_written_file_amends_a_map_but_not_another_written_file(write):
    extra = write("extra.yaml", "id: depot\nrobot: {yaw: 1}\nentities: [{id: RedDrum, names: [the oil]}]")
    world = World.load(MAPS / "shop.sdf", extra)
    drum = by_id(world)["RedDrum"]
    assert (world.id, world.robot.yaw, len(world)) == ("depot", 1, 3)
    assert (drum.names, list(drum.tags), drum.position) == (("the oil",), ["drum"], (2, 3, 0.3))
    with pytest.raises(WorldError, match="duplicate id 'RedDrum'"):
        World.load(extra, extra)


def test_an_open_rmf_levels_turn_is_added_and_a_lift_is_on_each_level_that_it_serves(write):
    text = (MAPS / "tower.building.yaml").read_text().replace("depth: 1,", "depth: 1, level_doors: {L1: [], L2: []},")
    found = by_id(World.load(write("a.yaml", text)))
    assert found["OfficeChairBlue"].yaw == pytest.approx(math.pi / 2)
    assert [(found[key].frame, found[key].position) for key in ("Lift1", "Lift1@L2")] == [
        ("L1", (3, -1, 0)),
        ("L2", (3, -1, 4)),
    ]


def test_a_nav_graph_agrees_with_its_building():
    graph, building = (by_id(World.load(MAPS / name)) for name in ("graph.yaml", "tower.building.yaml"))
    for key in ("main_door", "Lift1", "L2"):
        assert graph[key] == building[key]
    assert graph["bot1_charger"].position == building["bot1_charger"].position
    assert (graph["L2_ward"].names, graph["Lift1@L2"].frame) == (("l2 ward", "ward"), "L2")


def test_a_building_is_in_the_robots_map_only_once_it_is_tied_to_it(write):
    building = write("a.yaml", "building_name: a\nlevels: {L1: {vertices: [[10, -5, {name: lab}]]}}")
    assert World.load(building).frame_names == ("L1",)
    assert World.load(building, write("robot.yaml", "robot: {position: [1, 1, 0]}")).frame_names == ("L1",)
    ties = "reference_coordinates: {L1: {rmf: [[10, 0], [12, 0], [10, 2]], robot: %s}}"
    [lab] = World.load(write("b.yaml", ties % "[[0, 0], [0, 2], [-2, 0]]"), building).entities
    assert (lab.frame, lab.position) == ("map", (5, 0, 0))
    for robot, cause in (
        ("[[0, 0], [40, 0], [0, 40]]", "not metres"),
        ("[[0, 0], [2, 0], [0, -2]]", "not metres|agree"),
    ):
        with pytest.raises(WorldError, match=cause):
            World.load(building, write("b.yaml", ties % robot))


def test_several_tied_levels_are_not_all_the_robots_map(write):
    pairs = "{rmf: [[0, 0], [1, 0]], robot: [[1, 0], [2, 0]]}"
    world = World.load(MAPS / "graph.yaml", write("b.yaml", f"reference_coordinates: {{L1: {pairs}, L2: {pairs}}}"))
    assert (world.frame_names, by_id(world)["L2_ward"].position) == (("L1", "L2"), (8, -2, 0))


@pytest.mark.parametrize("box", [{"type": None}, {"type": "AABB"}])
def test_a_spark_dsg_box_that_was_never_measured_leaves_the_position(write, box):
    attributes = {"position": [4, 5, 6], "bounding_box": box | {"world_P_center": [0, 0, 0]}}
    path = write("a.json", json.dumps({"nodes": [{"id": 1, "layer": 2, "attributes": attributes}]}))
    assert World.load(path).entities[0].position == (4, 5, 6)


def test_a_docking_server_names_its_database_and_its_plugins_staging_poses(write):
    write("db.yaml", "docks: {home: {type: nova, pose: [1, 2, 0]}}")
    parameters = (
        "{dock_database: db.yaml, dock_plugins: [nova], nova: {staging_x_offset: -1}, nova.staging_yaw_offset: 3}"
    )
    path = write("a.yaml", f"amcl: {{}}\nrobot1: {{docking_server: {{ros__parameters: {parameters}}}}}")
    assert World.load(path).entities[0].approach == (-1, 0, 3)


def test_lif_gives_nodes_and_stations_and_keeps_maps_apart(write):
    node, station = World.load(MAPS / "plant.lif.json").entities
    assert (node.names, node.position, node.yaw, node.frame) == (("Goods in", "n1"), (1, 2, 0), 1.5, "map")
    assert (station.names[0], station.position) == ("Press", (1, 4, 0))
    data = json.loads((MAPS / "plant.lif.json").read_text())
    data["layouts"].append({"layoutId": "loft", "nodes": [{"nodeId": "N2", "nodePosition": {"x": 1, "y": 2}}]})
    assert World.load(write("a.lif", json.dumps(data))).frame_names == ("loft", "m")
