import re

import pytest
from benchmarks.fuzz_readers import SAMPLES, fuzz

from whichone.errors import WorldError
from whichone.world import World, limits

ALIAS_BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


def test_yaml_keeps_words_as_typed_and_reads_anchors(tmp_path):
    path = tmp_path / "site.yaml"
    path.write_text(
        "entities:\n- &a {id: 007, names: [No, 1:30, 2024-05-01, 3E4], position: [1e3, 1e-2, 0]}\n- {<<: *a, id: 8}",
        encoding="utf-16",
    )
    world = World.load(path)
    assert (world.title, list(world.row)) == ("site", ["007", "8"])
    assert world.entities[1].names == ("No", "1:30", "2024-05-01", "3E4")
    assert world.entities[1].position == (1000, 0.01, 0)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.json", '{"entities": [\n}', "line 2, column 1: not valid JSON"),
        ("a.json", '{"id": "a", "id": "b"}', "'id' comes twice"),
        ("a.json", "[" * 200_000, "nested too deeply"),
        ("a.json", '{"things": []}', "has no `entities`"),
        ("a.yaml", "", "is empty"),
        ("a.yaml", "id: a\nid: b", "line 2: the key 'id' comes twice"),
        ("a.yaml", "- " * 200_000, "limit of 64 levels"),
        ("a.yaml", ALIAS_BOMB, "limit of 1,000,000 values"),
        ("a.yaml", "&a [*a]", "before its anchor is complete"),
        ("a.yaml", "id: !!python/name:int", "type tags"),
        ("a.sdf", '<!DOCTYPE sdf [<!ENTITY a "b">]><sdf>&a;</sdf>', "entities are not read"),
        ("a.sdf", "<sdf>" + "<model>" * 100, "limit of 64 levels"),
        ("a.sdf", "<sdf>\n<world></sdf>", "line 2: not valid XML"),
        ("a.sdf", '<sdf><model name="a"><pose>1 2</pose></model></sdf>', "model 'a': <pose> should be 6"),
        ("a.sdf", '<sdf><model name="a"><pose relative_to="a"/></model></sdf>', "form a loop"),
        ("a.yaml", "levels: {L1: {vertices: [[1, 2, 0, gate]]}}", "levels.L1: pixels cannot become metres"),
        ("a.csv", "gate,1,2", "no header"),
        ("a.csv", "name,x,y\ngate,1,", "line 2: give both x and y"),
        ("a.csv", "name,x,y\ngate,1,5,2,5", "line 2: there are 5 cells under 3 columns"),
        ("a.csv", "name;x;y\ngate;1,250;2", "line 2: x: the comma in '1,250' may mark decimals or thousands"),
        ("a.csv", "name;x;y\ngate;1,5;1.250", "line 2: y: '1.250' has a point"),
        ("a.csv", "name,x (px),y (px)\ngate,1,2", "line 1: the unit of the column 'x (px)' is unknown"),
        ("a.csv", "name,x,pos_x,y\ngate,1,2,3", "'x' and 'pos_x' mean the same"),
        ("a.csv", 'name,x,y\n"gate,1,2\ndoor,3,4', "check the quotation marks"),
        ("a.csv", "id,name\n1,gate\n1,door", "line 3: duplicate id '1'"),
        ("a.csv", "name;x (mm);y (mm)\ngate;1.500;750", "line 2: x (mm): the point in '1.500' may mark decimals or"),
        ("a.csv", "name;x;y\ngate;1.500;2.250", "may mark decimals or thousands"),
        ("a.csv", "name,x,y,yaw\ngate,1,2,1.5\ndoor,1,2,7.9", "line 3: yaw: a heading of 7.9 may be in degrees or"),
        ("a.csv", "name,x (m),y\ngate,1 cm,2", "line 2: x (m): should be a plain number"),
        ("a.xlsx", "name,x,y", "cannot be read as an Excel workbook"),
        ("a.xls", "", "save it as .xlsx"),
        ("a.pgm", "P5", "give the map_server YAML"),
        ("a.urdf", "<robot name='a'>\n<link name='b: c: d'/>\n</robot>", "the kinds that can be read"),
        ("a.xml", "<launch/>", "not <launch>; the kinds that can be read"),
        ("a.world", "<sdf><xacro:if/></sdf>", "run `xacro`"),
        ("a.sdf", "<sdf><model name='a'><include><uri>a.sdf</uri></include></model></sdf>", "in a loop"),
        ("a.yaml", "{image: gone.pgm, resolution: 1, origin: [0, 0, 0]}", "gone.pgm: cannot be read"),
        ("a.yaml", "{image: a.yaml, resolution: 1, origin: [0, 0, 0]}", "is no PGM"),
        ("a.yaml", "docking_server: {ros__parameters: {dock_database: b.yaml}}", "b.yaml: cannot be read"),
        ("a.yaml", "rmf_fleet: {}\nreference_coordinates: {L1: {}}", "together with its building"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, name, text, message):
    (tmp_path / name).write_text(text, encoding="cp1252")
    with pytest.raises(WorldError, match=f"{name}: .*{re.escape(message)}"):
        World.load(tmp_path / name)


def test_a_missing_or_oversized_file_is_refused(tmp_path):
    path = tmp_path / "big.json"
    with pytest.raises(WorldError, match="cannot be read: No such file"):
        World.load(path)
    with path.open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    with pytest.raises(WorldError, match="limit of 64 MiB"):
        World.load(path)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_damaged_files_are_read_or_refused_but_never_crash(sample, tmp_path):
    assert set(fuzz(sample, 400, 0, tmp_path)) == {"read", "refused"}
