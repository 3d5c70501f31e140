import math

import pytest

from whichone.world import World


def link(name="l", pose="0 0 0 0 0 0", size="1 1 1"):
    shape = f"<collision name='c'><geometry><box><size>{size}</size></box></geometry></collision>"
    return f"<link name='{name}'><pose>{pose}</pose>{shape}</link>"


def model(name, inside=None, pose="0 0 0 0 0 0", of_pose="", of_model=""):
    return (
        f"<model name='{name}' {of_model}><pose {of_pose}>{pose}</pose>{link() if inside is None else inside}</model>"
    )


@pytest.fixture
def load(write):
    return lambda *parts: World.load(write("sim/worlds/a.world", f"<sdf><world>{''.join(parts)}</world></sdf>"))


def positions(world):
    return {entity.id: entity.position for entity in world.entities}


def test_a_building_is_a_place_of_walls_and_its_furniture_stands_free(load):
    walls = "".join(link(f"Wall_{y}", f"0 {y} 1 0 0 0", "8 0.2 2") for y in (-3, 3))
    world = load(model("house", walls + model("sofa", pose="1 1 0.5 0 0 0"), "10 0 0 0 0 0"))
    house, wall, _, sofa = world.entities
    assert (house.kind, house.size, sofa.position) == ("place", (8, 6.2, 2), (11, 1, 0.5))
    assert (list(wall.tags), wall.position, wall.size) == (["wall"], (10, -3, 1), (8, 0.2, 2))


def test_pillars_are_taken_apart_but_a_large_table_and_a_jointed_arm_are_not(load):
    legs = "".join(link(f"link_{x}{y}", f"{x} {y} 0.5 0 0 0", "0.1 0.1 1") for x in (0, 3) for y in (0, 3))
    assert [entity.kind for entity in load(model("hall", legs)).entities] == ["place", *["object"] * 4]
    assert len(load(model("table", legs + link("top", "1.5 1.5 1 0 0 0", "3 3 0.1")))) == 1
    joint = "<joint name='j'><parent>l</parent><child>hand::l</child></joint>"
    [arm] = load(model("arm", link() + model("hand", pose="0 0 1 0 0 0") + joint)).entities
    assert arm.size == (1, 1, 2)


def test_poses_follow_scoped_frames_placement_frames_and_degrees(load):
    top = link() + "<frame name='top'><pose>3 0 1 0 0 0</pose></frame>"
    world = load(
        model("table", top, "1 0 0 0 0 90", "degrees='True'"),
        model("mug", pose="1 0 0 0 0 0", of_pose="relative_to='table::top'"),
        model("bench", top, "10 0 1 0 0 0", of_model="placement_frame='top'"),
    )
    assert positions(world) == {"table": (1, 0, 0), "mug": (1, 4, 1), "bench": (7, 0, 0)}
    assert world.entities[1].yaw == pytest.approx(math.pi / 2)


@pytest.mark.parametrize("suffix", ["", "_state"])
def test_a_saved_state_moves_stretches_adds_and_deletes(load, suffix):
    pose = "<pose>2 0 0 0 0 0</pose>"
    saved = f"<link{suffix} name='l'>{pose}</link{suffix}>"
    saved = f"<model{suffix} name='stand'>{pose}<scale>4 1 1</scale>{saved}</model{suffix}>"
    state = f"<state>{saved}<deletions><name>drum</name></deletions><insertions>{model('cart')}</insertions></state>"
    world = load(model("stand", link(pose="2 0 0 0 0 0")), model("drum"), state)
    assert (positions(world), world.entities[0].size) == ({"stand": (2, 0, 0), "cart": (0, 0, 0)}, (4, 1, 1))


def test_included_models_are_opened_beside_the_file_and_on_the_resource_path(load, write, monkeypatch):
    write(
        "sim/models/desk/model.config", "<model><sdf version='1.10'>b.sdf</sdf><sdf version='1.9'>a.sdf</sdf></model>"
    )
    write("sim/models/desk/b.sdf", f"<sdf>{model('desk', link(size='2 1 1'), '0 0 9 0 0 0')}</sdf>")
    write("sim/models/torn/model.sdf", "<sdf>")
    elsewhere = write("elsewhere/bin/model.sdf", f"<sdf>{model('bin', pose='0 0 0.5 0 0 0')}</sdf>")
    monkeypatch.setenv("GZ_SIM_RESOURCE_PATH", str(elsewhere.parents[1]))
    includes = [f"<include><uri>model://{name}</uri></include>" for name in ("bin", "torn", "absent")]
    on_absent = model("cup", of_pose="relative_to='absent::top'")
    world = load("<include><uri>model://desk</uri><pose>5 0 0 0 0 0</pose></include>", *includes, on_absent)
    assert [(each.position, each.size) for each in world.entities] == [
        ((5, 0, 0), (2, 1, 1)),
        ((0, 0, 0.5), (1, 1, 1)),
        *[((0, 0, 0), None)] * 2,
        (None, None),
    ]
    assert all(words in note for words, note in zip(("not valid XML", "absent", "cup"), world.notes, strict=True))


@pytest.mark.parametrize("height", ["-7.5e8", "-400", "nan"])
def test_a_fallen_model_is_left_out_and_named(load, height):
    world = load(model("bed"), model("rack", pose=f"1 1 {height} 0 0 0"))
    assert list(world.row) == ["bed"] and "fallen or flung out of the world: rack" in world.notes[0]


def test_a_number_that_someone_would_say_is_a_name_and_a_catalogue_number_is_not(load):
    chair = model("ChairA_01_002", "<include><uri>model://acme_sim_home_ChairA_01</uri></include>")
    world = load(model("Marker3"), chair, model("stand_1_1"), model("table"))
    assert [entity.names for entity in world.entities] == [("marker 3",), (), (), ()]
