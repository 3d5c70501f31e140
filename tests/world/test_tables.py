import math

import openpyxl
import pytest

from whichone.world import World


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_excels_encodings_are_read(write, encoding):
    world = World.load(write("site.txt", "name\tx\ty\r\nCafé – Süd\t1\t2\r\n", encoding))
    assert (world.entities[0].names, len(world.notes)) == (("Café – Süd",), encoding == "cp1252")


@pytest.mark.parametrize(
    "text",
    [
        "name;x (mm);y (mm);yaw\ndrum;1.500;2.250,0;90",
        "name;x (mm);y (mm);yaw\ndrum;1.500;2250,0;1,5708",
        'name,x in mm,y/mm,yaw\ndrum,"1,500","2,250.0",1.571',
        "name;x [mm];y [mm];yaw\ndrum;1\u00a0500;2'250;1,571",
        "name;x (m);y (m);yaw\ndrum;1.500;2.250;90°",
        "name,x,y,yaw\ndrum,1.500,225 cm,90",
        "name,x,y,qz,qw\ndrum,1.5,2.25,0.7071,0.7071",
        "name,x,y,z,w\ndrum,1.5,2.25,0.7071,0.7071",
        "item,x,y,yaw\ndrum,1.5,2.25,90",
    ],
)
def test_numbers_are_read_as_their_table_writes_them(write, text):
    [drum] = World.load(write("site.csv", text)).entities
    assert (*drum.position, drum.yaw) == pytest.approx((1.5, 2.25, 0, math.pi / 2), abs=1e-3)


def test_a_column_says_what_its_cells_are(write):
    text = "Name,Type,fragile,wing,weight_kg,room\nMaria,Person,,N,,2.10\nLab,room,N,,,\nVase,item,Y,N,1.50,2.1"
    maria, lab, vase = World.load(write("site.csv", text)).entities
    assert (maria.kind, maria.tags, maria.attributes) == ("person", {}, {"wing": "N", "room": "2.10"})
    assert (lab.kind, list(lab.tags), lab.attributes) == ("place", ["room"], {"fragile": False})
    assert (vase.kind, list(vase.tags)) == ("object", ["vase"])
    assert vase.attributes == {"fragile": True, "wing": "N", "weight_kg": 1.5, "room": "2.1"}


def test_totals_and_remarks_are_left_out_and_named(write):
    rows = "drum,1,2,5\nAisle 1 total,,,5\ntotal station,3,4,1\n# checked\nTotal,4,6,6\n\nPrepared by the night shift"
    world = World.load(write("site.csv", f"name,x,y,weight\n{rows}"))
    assert list(world.row) == ["drum", "total station"]
    assert all(f"line {line} " in world.notes[0] for line in (3, 5, 6, 8))


def test_a_workbooks_sheets_are_tables_and_its_numbers_are_never_in_doubt(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    for title in ("Floor 1", "Floor 2", "Old"):
        page = book.create_sheet(title)
        for row in (["Survey"], ["zone", "id", "name", "x (mm)", "y (mm)"], ["east", title[-1], "drum", 1.125, 2]):
            page.append(row)
    book["Floor 2"].append([None, 7, "cone", 0, 0])
    book["Floor 2"].merge_cells("A3:A4")
    book["Old"].sheet_state = "hidden"
    book.save(tmp_path / "site.xlsx")
    world = World.load(tmp_path / "site.xlsx")
    first, _, cone = world.entities
    assert (first.position, first.frame) == ((0.001125, 0.002, 0), "Floor 1")
    assert (cone.id, cone.frame, cone.attributes) == ("7", "Floor 2", {"zone": "east", "floor": 2})
    assert "Sheet, Old" in world.notes[0]
