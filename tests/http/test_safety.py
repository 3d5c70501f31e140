"""Who may reach the server, and how much of it they may use."""

import pytest
from tests.http.support import BEARER, CLEAR, TOKEN, Talk, serving

from whichone import Error
from whichone.interfaces.http.access import Access


@pytest.mark.parametrize("settings", [{"host": "0.0.0.0"}, {"host": "::"}, {"host": ""}, {"names": ("robot.test",)}])
def test_any_address_but_loopback_needs_a_token(settings):
    with pytest.raises(Error, match="needs a token"):
        Access(**settings)
    with pytest.raises(Error, match="at least 16"):
        Access(**settings, token="short")
    assert Access(**settings, token=TOKEN).token == TOKEN


def test_the_token_guards_all_but_the_pages():
    with serving(token=TOKEN) as client:
        for path in ("/api/worlds", "/openapi.json", "/api/study/results.csv"):
            assert client.get(path).status_code == 401
            assert client.get(path, headers={"Authorization": f"Bearer {TOKEN}x"}).status_code == 401
        assert client.get("/api/worlds", headers=BEARER).status_code == 200
        assert client.get("/openapi.json", headers=BEARER).json()["security"] == [{"token": []}]
        assert [client.get(path).status_code for path in ("/", "/static/api.js")] == [200, 200]
        assert client.get("/static/%2e%2e/app.py").status_code == 404


def test_other_web_pages_cannot_command_the_robot(client):
    talk, port = Talk(client), client.base_url.port
    for headers in (
        {"Host": f"other.test:{port}"},
        {"Host": f"other.test:{port}", "Origin": f"http://other.test:{port}"},
        {"Host": "localhost.other.test"},
        {"Origin": "http://other.test"},
        {"Origin": f"http://127.0.0.1:{port + 1}"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert client.post(f"{talk.path}/say", json={"text": CLEAR}, headers=headers).status_code == 403, headers
    as_a_form = client.post(f"{talk.path}/say", content='{"text": "go"}', headers={"Content-Type": "text/plain"})
    assert as_a_form.status_code == 415
    assert talk.get("history") == []
    own = {"Host": f"localhost:{port}", "Origin": f"http://localhost:{port}"}
    assert client.post(f"{talk.path}/say", json={"text": CLEAR}, headers=own).status_code == 200
    assert "frame-ancestors 'none'" in client.get("/").headers["Content-Security-Policy"]


def test_a_proxys_name_is_answered_once_it_is_allowed():
    with serving(token=TOKEN, names=("robot.test",)) as client:
        headers = BEARER | {"Host": "robot.test", "Origin": "https://robot.test"}
        assert client.get("/api/worlds", headers=headers).status_code == 200


def test_sizes_are_limited():
    with serving(body_bytes=1000, world_bytes=20_000, entities=120, worlds=5) as client:
        talk, world = Talk(client), {"entities": [{"id": f"e{n}"} for n in range(120)]}
        assert talk.post("say", {"text": "go " * 400}).json() == {
            "detail": "the request's body is over the limit of 1,000 bytes"
        }
        assert client.put("/api/worlds/new", content=iter([b" " * 5000] * 5)).status_code == 413
        assert "limit of 120 entities" in client.put("/api/worlds/new", json=world).json()["detail"]
        assert client.patch(f"{talk.path}/world", json={"upsert": world["entities"]}).status_code == 413
        assert [client.put(f"/api/worlds/{name}", json={}).status_code for name in "ab"] == [200, 429]


def test_past_the_rate_only_a_stop_gets_through():
    with serving(rate=0.001, burst_seconds=3000) as client:
        talk = Talk(client)
        replies = [talk.post("say", {"text": "hello"}) for _ in range(3)]
        assert [reply.status_code for reply in replies] == [200, 200, 429]
        assert int(replies[-1].headers["Retry-After"]) > 0
        assert talk.say("stop")["kind"] == "stop"
