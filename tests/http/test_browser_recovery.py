"""The console in Chromium, when the page, the network, the server or a file fails."""

import json

import pytest
from playwright.sync_api import expect
from tests.http.pages import IN_BROWSER, enter
from tests.http.support import CLEAR, TOKEN, VAGUE, command, serving

MUGS = {"entities": [{"id": f"mug{n}", "tags": ["mug"], "position": [n, n, 0]} for n in range(2)]}

pytestmark = IN_BROWSER


@pytest.fixture
def desk(tmp_path):
    (tmp_path / "desk.json").write_text(json.dumps(MUGS))
    return tmp_path / "desk.json"


def names(client):
    return [world["name"] for world in client.get("/api/worlds").json()]


def test_a_reload_keeps_the_world_the_moves_the_chat_the_question_and_the_draft(client, visit):
    client.put("/api/worlds/copy", json=client.get("/api/worlds/yard").json())
    console = visit(client).open().open("copy")
    page = console.page
    expect(page.locator("#world-state")).to_contain_text("live")
    console.drag((7, 6), (12, 0))
    console.say(VAGUE, "ask")
    console.say("thanks", "inform")
    page.fill("#text", "the le")
    page.reload()
    expect(page.locator(".user")).to_have_text([VAGUE, "thanks"])
    expect(page.locator("#worlds")).to_have_value("copy")
    expect(page.locator("#text")).to_have_value("the le")
    assert console.position("drum")[:2] == pytest.approx([12, 0], abs=0.1)
    console.answered(page.locator(".option", has_text="left").click, "act")


def test_a_lost_reply_is_fetched_again_and_counts_once(client, visit):
    console = visit(client).open()
    console.page.route("**/say", lambda route: (route.fetch(), route.abort()), times=1)
    console.say(VAGUE, "ask")
    assert len(client.get(f"{console.path}/history").json()) == 1


def test_a_restart_is_shown_and_loses_no_typed_text(visit, desk):
    with command() as client:
        console = visit(client).open().load(desk)
    page = console.page
    enter(page, CLEAR)
    expect(page.locator("#sign")).to_contain_text("not answering")
    expect(page.locator(".unsent")).to_have_text(CLEAR)
    expect(page.locator("#world-source")).to_be_hidden()
    with command("--port", client.base_url.port):
        expect(page.locator(".notice")).to_contain_text("no longer has the world “desk”")
        expect(page.locator("#worlds")).to_have_value("yard")
        expect(page.locator("#sign")).to_be_hidden()
        expect(page.locator("#text")).to_have_value(CLEAR)
        console.answered(lambda: page.press("#text", "Enter"), "act")


def test_a_hung_server_is_shown_and_a_failed_switch_leaves_the_menu_true(client, visit):
    console = visit(client).open()
    page, held = console.page, []
    client.delete("/api/worlds/office")
    page.select_option("#worlds", "office")
    expect(page.locator("#toast")).to_contain_text("no world called")
    expect(page.locator("#worlds")).to_have_value("yard")
    page.route("**/api/**", lambda route: held.append(route))
    enter(page, VAGUE)
    expect(page.locator("#sign")).to_contain_text("not answering")
    expect(page.locator(".pending")).to_have_text(VAGUE)
    console.answered(page.unroute_all, "ask")
    expect(page.locator("#sign")).to_be_hidden()


def test_the_token_is_asked_for_again_after_escape_or_a_change(visit):
    with serving(token=TOKEN) as client:
        console = visit(client)
        page, field = console.page, console.page.get_by_label("Token", exact=True)
        page.goto(str(client.base_url))
        field.press("Escape")
        page.get_by_role("button", name="Enter it").click()
        for given in ("not-the-token", TOKEN):
            field.fill(given)
            field.press("Enter")
            expect(page.locator("#token .problem")).to_contain_text("does not take")
        console.say(VAGUE, "ask")
        page.evaluate("sessionStorage.setItem('token', 'one-that-was-withdrawn')")
        expect(field).to_be_visible()
        field.press("Enter")
        expect(field).to_be_hidden()
        console.say("A", "act")


def test_a_corrected_file_loads_with_its_warnings_gets_a_robot_and_is_removed(client, visit, desk):
    console = visit(client).open()
    page = console.page
    desk.write_text("{")
    page.click("#open")
    console.choose(desk)
    expect(page.locator("#files .problem")).to_contain_text("desk.json: line 1")
    expect(page.locator("[name=maps]")).to_have_value("")
    desk.write_text(json.dumps(MUGS))
    page.click("#cancel")
    console.load(desk)
    expect(page.locator(".notice")).to_contain_text('2 of "mug" have the same words')
    page.click("#place-robot")
    expect(page.locator("#place-robot")).to_be_hidden()
    x, y = dict(console.labels())["robot"]
    with page.expect_response(lambda response: response.request.method == "PATCH"):
        page.mouse.click(x, y - 25)
    assert client.get(f"{console.path}/world").json()["robot"]["yaw"] == pytest.approx(0.785, abs=0.001)
    page.on("dialog", lambda question: question.accept())
    page.click("#open")
    page.get_by_text("Remove a world").click()
    page.get_by_role("button", name="Remove desk").click()
    expect(page.locator("#worlds option", has_text="desk")).to_have_count(0)
    expect(page.locator("#worlds")).to_have_value("yard")
    assert "desk" not in names(client)


def test_a_load_shows_that_it_is_busy_and_can_be_cancelled(client, visit, desk):
    console = visit(client).open()
    page, held = console.page, []
    page.route("**/api/worlds", lambda route: held.append(route), times=1)
    page.click("#open")
    with page.expect_request("**/api/worlds"):
        console.choose(desk)
    expect(page.get_by_role("button", name="Loading…")).to_be_disabled()
    page.click("#cancel")
    expect(page.locator("#load")).to_be_enabled()
    with page.expect_response("**/worlds/desk"):
        held[0].continue_()
    expect(page.locator("#worlds")).to_have_value("yard")
    assert "desk" not in names(client)
