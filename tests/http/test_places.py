"""Naming places over HTTP, and the file that keeps them."""

import io

import pytest
from PIL import Image
from tests.http.support import Talk, serving, write_map

from whichone import World
from whichone.errors import WorldError

PLACES = "/api/worlds/room/places"
KITCHEN = {"name": "kitchen", "at": [1, 2], "yaw": 1.5}
STORE = {"name": "Zoë's store", "outline": [[0, 0], [2, 0], [2, 1], [0, 1]]}


@pytest.fixture
def room(tmp_path):
    return World.load(write_map(tmp_path))


def names(client):
    return [place["name"] for place in client.get(PLACES).json()["places"]]


def test_places_are_spoken_to_at_once_and_outlast_the_server(room, tmp_path):
    with serving(world=room, file=(file := tmp_path / "places.yaml")) as client:
        assert len(World.load(file)) == 0
        live, rehearsal = Talk(client), Talk(client)
        client.patch(f"{rehearsal.path}/world", json={"robot": {"position": [0, 0, 0]}}).raise_for_status()
        assert client.post(PLACES, json=KITCHEN).json()["is_free"] is True
        assert client.post(PLACES, json={"name": "pillar", "at": [6, 3]}).json()["is_free"] is False
        client.post(PLACES, json=STORE).raise_for_status()
        client.put(PLACES, params={"place": "kitchen"}, json={"name": "galley", "at": [3, 2]}).raise_for_status()
        client.delete(PLACES, params={"place": "pillar"}).raise_for_status()
        for talk in (live, rehearsal):
            assert talk.say("go to the galley")["steps"] == [{"action": "go", "destination": "galley"}]
            assert {each["id"] for each in talk.get("world")["entities"]} == {"galley", STORE["name"]}
        assert client.get(f"{PLACES}.yaml").content == file.read_bytes()
        assert Image.open(io.BytesIO(client.get("/api/worlds/room/occupancy.png").content)).size == (100, 60)
    with serving(world=World.load(tmp_path / "room.yaml", file), file=file) as client:
        assert names(client) == ["galley", STORE["name"]]
        client.put("/api/worlds/room", json={"entities": [{"id": "box"}]}).raise_for_status()
        assert Talk(client).get("world")["entities"][1]["position"] == [3, 2, 0]


def test_what_is_refused_changes_nothing(room, tmp_path):
    world = room.patch([{"id": "p1", "kind": "place", "names": ["Wash Bay"]}])
    with serving(world=world, file=(file := tmp_path / "places.yaml"), places=2) as client:
        client.post(PLACES, json=KITCHEN).raise_for_status()
        saved = file.read_text()
        for status, change in [
            (409, {"name": " Kitchen"}),
            (409, {"name": "wash_bay"}),
            (422, {"name": " "}),
            (422, {"name": "a\x1bb"}),
            (422, {"name": "hall", "at": None}),
            (422, {"name": "hall", "at": None, "yaw": None, "outline": [[0, 0], [1, 1], [2, 2]]}),
            (422, {"name": "hall", "file": "other.yaml"}),
        ]:
            assert client.post(PLACES, json=KITCHEN | change).status_code == status, change
        assert client.delete(PLACES, params={"place": "p1"}).status_code == 404
        assert file.read_text() == saved
        file.write_text(edited := saved.replace("x: 1.0", "x: 1.25"))
        refusal = client.post(PLACES, json=STORE).json()["detail"]
        assert refusal.startswith("not saved: places.yaml: has changed")
        assert (file.read_text(), len(Talk(client).get("world")["entities"])) == (edited, 2)
        file.unlink()
        client.post(PLACES, json=STORE).raise_for_status()
        assert len(World.load(file)) == 2
        assert client.post(PLACES, json=KITCHEN | {"name": "hall"}).status_code == 413


def test_with_no_file_the_download_has_the_places_that_were_loaded_from_one(tmp_path):
    (mine := tmp_path / "mine.yaml").write_text("lab: [1, 2]\nhall: {x: 0, y: 0, aliases: [lobby]}\n")
    with serving(world=World.load(write_map(tmp_path), mine)) as client:
        client.post(PLACES, json=KITCHEN).raise_for_status()
        (download := tmp_path / "download.yaml").write_bytes(client.get(f"{PLACES}.yaml").content)
        assert list(World.load(download).row) == names(client) == ["lab", "kitchen"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("room.yaml", "not saved by whichone"), ("room.pgm", "end in .yaml"), ("none/a.yaml", "cannot be written")],
)
def test_the_server_does_not_start_with_a_file_that_it_cannot_keep(room, tmp_path, name, cause):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(WorldError, match=cause), serving(world=room, file=tmp_path / name):
        pass
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
