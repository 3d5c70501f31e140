"""Worlds, dialogs and words over HTTP."""

import base64
import gc
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from tests.http.support import CLEAR, SERVE, VAGUE, Talk, command, put, serving

from whichone import Agent, World, examples


def upload(name, text):
    return {"name": name, "content": base64.b64encode(text.encode()).decode()}


def test_a_dialog_gives_the_replies_that_python_does(client):
    world, skills = examples.load("yard")
    dialog, talk = Agent(skills).dialog(world), Talk(client)
    replies = [talk.say(VAGUE), talk.post("point", {"value": "pallet3"}).json()]
    assert replies == [dialog.say(VAGUE).to_dict(), dialog.point("pallet3").to_dict()]
    assert [(reply["kind"], reply["steps"]) for reply in replies] == [("ask", []), ("act", put("pallet3"))]
    assert talk.get("history") == [{"said": VAGUE, "reply": replies[0]}, {"pointed": "pallet3", "reply": replies[1]}]
    assert talk.get("explanation")["command"] == VAGUE


def test_a_recognisers_alternatives_are_speech(client):
    assert Talk(client).say([[CLEAR, 0.9], [CLEAR + " please", 0.1]])["steps"] == put("pallet4")


def test_text_that_is_not_well_formed_is_still_speech(client):
    path, body = Talk(client).path, rb'{"text": "go to \ud800 \u0000"}'
    assert client.post(f"{path}/say", content=body, headers={"Content-Type": "application/json"}).json()["steps"] == []
    assert len(client.get(f"{path}/history").json()) == 1


def test_an_open_dialog_sees_a_patch_of_its_world(client):
    talk = Talk(client)
    assert client.patch("/api/worlds/yard", json={"remove": ["pallet1"]}).json()["entities"] == 11
    assert talk.say(VAGUE)["steps"] == put("pallet3")


def test_a_world_is_put_with_its_own_skills_and_deleted(client):
    world = {"entities": [{"id": "b", "kind": "object", "tags": ["bell"]}]}
    assert client.put("/api/worlds/tower", json=world).json()["id"] == "tower"
    assert client.put("/api/worlds/tower/skills", json={"ring": {"says": ["ring {object}"]}}).status_code == 204
    assert client.get("/api/worlds/tower").json() == {"id": "tower", **world}
    assert Talk(client, "tower").say("ring the bell")["steps"] == [{"action": "ring", "object": "b"}]
    assert [client.delete(f"/api/worlds/{name}").status_code for name in ("tower", "tower", "yard")] == [204, 404, 409]


def test_a_bundled_example_gives_way_to_a_clients_world_of_its_name_but_not_to_an_edit(client):
    own, talk = client.get("/api/worlds/office/skills").json(), Talk(client, "office")
    edited = client.get("/api/worlds/office").json()
    edited["entities"].pop()
    client.put("/api/worlds/office", json=edited).raise_for_status()
    assert client.get("/api/worlds/office/skills").json() == own
    assert client.put("/api/worlds/office", json={"entities": [{"id": "bell"}]}).json()["commands"] == []
    assert client.get("/api/worlds/office/skills").json() == client.get("/api/worlds/yard/skills").json() != own
    assert talk.post("say", {"text": "hello"}).status_code == 404


def test_a_dialog_ends_with_its_world_and_never_acts_in_one_made_again(client):
    yard = client.get("/api/worlds/yard").json()
    client.put("/api/worlds/annex", json=yard)
    talk = Talk(client, "annex")
    assert talk.say(CLEAR, key="one")["kind"] == "act"
    client.delete("/api/worlds/annex")
    client.put("/api/worlds/annex", json={})
    assert [talk.post("say", {"text": CLEAR}, key).status_code for key in ("one", "two")] == [404, 404]
    assert talk.say("stop")["kind"] == "stop"


def test_idle_dialogs_share_a_few_worlds_and_keep_their_questions(client):
    talks = []
    for number in range(40):
        client.patch("/api/worlds/yard", json={"upsert": [{"id": "cone", "names": ["tracer"], "yaw": number / 100}]})
        talks.append(Talk(client))
        assert talks[-1].say(VAGUE if number % 2 else CLEAR)["kind"] == ("ask" if number % 2 else "act")

    def worlds():
        gc.collect()
        found = (each for each in gc.get_objects() if isinstance(each, World) and "cone" in each.row)
        return sum("tracer" in each.entities[each.row["cone"]].names for each in found)

    assert any(worlds() <= 12 or time.sleep(0.1) for _ in range(50))
    assert talks[1].post("point", {"value": "pallet3"}).json()["steps"] == put("pallet3")


def test_a_faulty_patch_names_its_fault_and_changes_nothing(client):
    before = client.get("/api/worlds/yard").json()
    refused = client.patch("/api/worlds/yard", json={"remove": ["cone"], "upsert": [{"id": "x", "postion": [0, 0, 0]}]})
    assert refused.status_code == 422
    assert "did you mean 'position'" in refused.json()["detail"]
    assert client.get("/api/worlds/yard").json() == before


def test_uploaded_files_become_a_world_under_a_free_name(client):
    files = {
        "maps": [upload("yard.csv", "name,x,y\nbell,1,2\n")],
        "skills": upload("s.yaml", "ring: {says: 'ring {it}'}"),
    }
    assert client.post("/api/worlds", json=files).json()["name"] == "yard-2"
    assert Talk(client, "yard-2").say("ring the bell")["steps"][0]["action"] == "ring"
    refused = client.post("/api/worlds", json={"maps": [upload("bad.json", "{")]})
    assert refused.json()["detail"].startswith("bad.json: line 1")
    for name in ("../up.json", "..", "."):
        assert client.post("/api/worlds", json={"maps": [upload(name, "{}")]}).status_code == 422


def test_words_are_taught_listed_and_forgotten(client):
    words = "/api/worlds/yard/words"
    assert client.post(words, json={"phrase": "zorb", "meaning": "the drum"}).json()[0]["phrase"] == "zorb"
    assert [word["phrase"] for word in client.get(words).json()] == ["zorb"]
    assert client.get("/api/worlds/office/words").json() == []
    assert Talk(client).say("put the zorb on the truck")["steps"] == put("drum")
    assert [client.delete(words, params={"phrase": "zorb"}).status_code for _ in range(2)] == [204, 404]
    assert Talk(client).say("put the zorb on the truck")["kind"] != "act"


def test_retries_count_once_even_when_they_overlap(client):
    talk = Talk(client)
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: talk.say(VAGUE, key="one"), range(8)))
    assert replies == [replies[0]] * 8
    assert len(talk.get("history")) == 1
    assert talk.post("say", {"text": CLEAR}, key="one").status_code == 409
    talk.say(VAGUE, key="two")
    assert len(talk.get("history")) == 2


def test_a_retry_that_comes_after_a_stop_does_not_act(client):
    talk = Talk(client)
    assert talk.say(CLEAR, key="command")["kind"] == "act"
    talk.say("stop")
    assert talk.say(CLEAR, key="command")["kind"] == "stop"


def test_a_retry_gets_its_act_again_only_while_that_stands(client):
    talk = Talk(client)
    first = talk.say(CLEAR, key="command")
    assert talk.say("thank you")["kind"] == "inform"
    assert talk.say(CLEAR, key="command") == first
    assert talk.say("put the drum on the truck instead", key="fix")["kind"] in ("act", "ask")
    assert talk.say(CLEAR, key="command")["steps"] == []
    assert talk.say("go to bay 2", key="next")["kind"] == "act"
    talk.post("report", {"status": "done"}).raise_for_status()
    assert talk.say("go to bay 2", key="next")["steps"] == []


def test_idle_dialogs_expire_and_make_room():
    with serving(dialogs=2, idle_seconds=1.0) as client:
        first, _ = Talk(client), Talk(client)
        assert client.post("/api/dialogs").status_code == 429
        time.sleep(1.1)
        assert Talk(client).say("stop")["kind"] == "stop"
        assert "expires after 1 idle seconds" in first.post("say", {"text": CLEAR}).json()["detail"]


def test_a_hundred_dialogs_at_once_keep_apart(client):
    def finish(number):
        talk, pallet = talks[number], ("pallet1", "pallet3")[number % 2]
        return talk.say(VAGUE)["kind"], talk.post("point", {"value": pallet}).json()["steps"] == put(pallet)

    talks = [Talk(client) for _ in range(100)]
    with ThreadPoolExecutor(100) as pool:
        assert list(pool.map(finish, range(100))) == [("ask", True)] * 100


def test_a_simulated_step_changes_only_the_dialog_that_applies_it(client):
    talk, other = Talk(client), Talk(client)
    before = talk.get("world")
    patch = talk.post("simulate", put("pallet1")[0]).json()["patch"]
    assert talk.get("world") == before
    client.patch(f"{talk.path}/world", json=patch).raise_for_status()
    assert talk.say("pick up the pallet that is on the truck")["steps"] == [{"action": "pick_up", "object": "pallet1"}]
    assert other.get("world") == client.get("/api/worlds/yard").json() == before
    client.delete(f"{talk.path}/world")
    assert talk.get("world") == before


def test_the_command_takes_the_agents_settings():
    with command("--act-at", 1, "--no-learn") as client:
        assert Talk(client).say(CLEAR)["kind"] == "ask"
        assert Talk(client).say("a zorb is a drum")["learned"] == []


def test_the_command_serves_the_examples_and_keeps_its_words(tmp_path):
    with command("--example", "office", "--memory", tmp_path / "site.db") as client:
        assert client.base_url.host == "127.0.0.1"
        assert [world["name"] for world in client.get("/api/worlds").json()] == ["office", "yard", "tabletop", "depot"]
        assert "<canvas" in client.get("/").text
        client.post("/api/worlds/yard/words", json={"phrase": "zorb", "meaning": "a drum"}).raise_for_status()
        taken = subprocess.run([*SERVE, "--port", str(client.base_url.port)], capture_output=True, text=True)
        assert (taken.returncode, "cannot listen" in taken.stderr) == (2, True)
    with Agent(examples.load()[1], memory=tmp_path / "site.db") as agent:
        assert [word["phrase"] for word in agent.words("yard")] == ["zorb"]


MALFORMED = [b"{", b"[" * 100_000, b'{"text": NaN}', b'{"txet": "go"}', b"\xff", b'{"text": []}']


@pytest.mark.parametrize("body", MALFORMED, ids=range(len(MALFORMED)))
def test_a_malformed_body_gets_one_line_of_explanation(client, body):
    refused = client.post(f"{Talk(client).path}/say", content=body, headers={"Content-Type": "application/json"})
    assert refused.status_code in (400, 422)
    assert isinstance(refused.json()["detail"], str)
