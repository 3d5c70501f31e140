"""The console and the study's page, in Chromium. WHICHONE_TEST_BROWSER is the path of its program."""

import json
import os
import re

import pytest
from playwright.sync_api import expect, sync_playwright
from tests.dialog.clinic import SKILLS, WITH_FLEET
from tests.http.support import CLEAR, TOKEN, VAGUE, command, serving

from whichone.interfaces.http.study.design import EXAMPLE, Materials
from whichone.interfaces.http.study.study import Study
from whichone.learning.memory import Memory

CHROMIUM = os.environ.get("WHICHONE_TEST_BROWSER")
FLAGS = ("gpu", "quic", "background-networking", "component-update", "sync")
PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}
MARKUP = '<img src="x" onerror="document.title=1">'
PIXEL_OF = """async ([picture, point]) => {
  const { Camera } = await import("./static/map/camera.js"), { Scene } = await import("./static/map/scene.js");
  const { left, top, width, height } = document.getElementById("map").getBoundingClientRect();
  const [camera, scene] = [Object.assign(new Camera(), { width, height }), new Scene()];
  scene.replace(picture);
  camera.fit(scene.bounds());
  const [x, y] = camera.toScreen(point);
  return [left + x, top + y];
}"""

pytestmark = [pytest.mark.browser, pytest.mark.skipif(not CHROMIUM, reason="run by .ci/checks/browser.sh")]


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=[f"--disable-{flag}" for flag in FLAGS])


@pytest.fixture
def visit(browser):
    """Opens a page. No page may throw, break its content policy, or ask anything of another address."""
    contexts, faults = [], []

    def visit(client, **device):
        contexts.append(browser.new_context(**{"viewport": {"width": 1400, "height": 850}} | device))
        page, home = contexts[-1].new_page(), str(client.base_url)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(home) or faults.append(request.url))
        return Console(page, client)

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


class Console:
    def __init__(self, page, client):
        self.page, self.client = page, client
        self.reply = page.locator(".robot").last

    def open(self, world=None):
        with self.page.expect_response("**/picture") as picture:
            self.page.select_option("#worlds", world) if world else self.page.goto(str(self.client.base_url))
        self.path, self.picture = picture.value.url.removesuffix("/picture"), picture.value.json()
        expect(self.page.locator("#world-state")).to_contain_text(f"{len(self.picture['things']):,} thing")
        return self

    def say(self, text, kind):
        count = self.page.locator(".robot").count()
        self.page.fill("#text", text)
        self.page.press("#text", "Enter")
        expect(self.page.locator(".robot").nth(count)).to_have_attribute("data-kind", kind)

    def pixel(self, *point):
        return self.page.evaluate(PIXEL_OF, [self.picture, point])

    def position(self, thing):
        expect(self.page.locator("#world-state")).to_contain_text("your own copy")
        return next(e["position"] for e in self.client.get(f"{self.path}/world").json()["entities"] if e["id"] == thing)

    def image(self):
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        return self.page.evaluate("document.getElementById('map').toDataURL()")


def test_a_question_is_explained_answered_by_a_click_and_played(client, visit):
    console = visit(client).open()
    page, calm = console.page, console.image()
    console.say(VAGUE, "ask")
    expect(page.locator("#command mark")).to_have_text(["the tire pallet", "the truck"])
    assert console.image() != calm
    expect(page.locator("#grounding .graph circle")).to_have_count(3)
    expect(page.locator("#grounding .phrase").first).to_contain_text(re.compile(r"pallet[13]\d\d%"))
    page.get_by_role("tab", name="Parse").click()
    expect(page.locator("#parse .form")).to_contain_text("pallet")
    page.get_by_role("tab", name="Questions").click()
    expect(page.locator("#questions .chosen")).to_contain_text("gain")
    page.mouse.click(*console.pixel(7, 4.5))
    expect(console.reply).to_contain_text("put(pallet1, truck)")
    assert console.position("pallet1")[:2] == [17, 4]
    console.say("pick up the pallet that is on the truck", "act")
    expect(console.reply).to_contain_text("pick_up(pallet1)")


def test_a_fleets_steps_and_stops_are_shown_with_their_robots(tmp_path, visit):
    for name, data in (("world", WITH_FLEET), ("skills", SKILLS)):
        (tmp_path / f"{name}.json").write_text(json.dumps(data))
    with command("--world", tmp_path / "world.json", "--skills", tmp_path / "skills.json") as client:
        console = visit(client).open()
        console.say("Birch, go to the kitchen slowly", "act")
        expect(console.reply).to_contain_text("r1: go(kitchen, slow)")
        assert console.position("r1")[0] > 8
        console.say("scan the towel and the jug", "act")
        expect(console.reply).to_contain_text("scan([towel, jug])")
        console.say("Cedar, stop", "stop")
        expect(console.reply).to_contain_text("For Cedar")
        console.say("fill", "ask")
        count = console.page.locator(".robot").count()
        console.page.mouse.click(*console.pixel(10, 2))
        expect(console.page.locator(".robot")).to_have_count(count + 1)


def test_a_spot_on_the_floor_answers_where(client, visit):
    console = visit(client).open()
    console.say("move the generator pallet", "ask")
    console.page.mouse.click(*console.pixel(12, 0))
    expect(console.page.locator(".robot")).to_have_count(2)
    [step] = client.get(f"{console.path}/history").json()[-1]["reply"]["guess"]["steps"]
    assert step["destination"]["position"][:2] == pytest.approx([12, 0], abs=0.1)


def test_stop_halts_a_playing_plan_and_another_command_waits_for_it(client, visit):
    console = visit(client).open()
    before = client.get(f"{console.path}/world").json()
    console.say(CLEAR, "act")
    console.say("stop", "stop")
    console.say(CLEAR, "act")
    console.page.keyboard.press("Escape")
    expect(console.reply).to_have_attribute("data-kind", "stop")
    assert client.get(f"{console.path}/world").json() == before
    console.say(CLEAR, "act")
    console.say("pick up the pallet that is on the truck", "act")
    expect(console.reply).to_contain_text("pick_up(pallet4)")


def test_a_dragged_thing_rests_where_it_is_dropped_and_the_map_pans_and_zooms(client, visit):
    console = visit(client).open()
    mouse, images = console.page.mouse, set()
    for start, end in (((7, 6), (18, -3)), ((12, 0), (14, 2))):
        mouse.move(*console.pixel(*start))
        mouse.down()
        mouse.move(*console.pixel(*end), steps=3)
        mouse.up()
        assert console.position("drum") == pytest.approx([18, -3, 1.45], abs=0.1)
        images.add(console.image())
    mouse.wheel(0, -300)
    assert len({*images, console.image()}) == 3


def test_the_keyboard_alone_moves_a_thing_and_answers(client, visit):
    console = visit(client).open()
    page = console.page
    console.say(VAGUE, "ask")
    for key in ("Tab", "Tab", "n"):
        page.keyboard.press(key)
    expect(page.locator("#map")).to_be_focused()
    chosen = page.locator("#selection code").inner_text()
    page.keyboard.press("Shift+ArrowRight")
    assert console.position(chosen)[0] > 7.2
    page.keyboard.press("Enter")
    expect(console.reply).to_contain_text(f"put({chosen}, truck)")


def test_on_a_phone_a_tap_answers_a_pinch_zooms_and_nothing_overflows(client, visit):
    console = visit(client, **PHONE).open()
    page = console.page
    console.say(VAGUE, "ask")
    for control in ("#map", "#text", "#stop", ".answers"):
        expect(page.locator(control)).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.touchscreen.tap(*console.pixel(7, -1.5))
    expect(console.reply).to_contain_text("put(pallet3, truck)")
    assert console.position("pallet3")[:2] == [17, 4]
    before, touches = console.image(), page.context.new_cdp_session(page)
    for kind, lefts in (("touchStart", (40, 80)), ("touchMove", (40, 160)), ("touchEnd", ())):
        touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": 150} for x in lefts]})
    assert console.image() != before
    page.get_by_role("tab", name="Grounding").tap()
    expect(page.locator(".graph")).to_be_visible()


def test_files_without_geometry_are_cards_and_their_text_stays_text(client, visit, tmp_path):
    things = [f"{{id: {colour}, tags: [mug], attributes: {{color: {colour}}}}}" for colour in ("red", "blue")]
    (tmp_path / "desk.yaml").write_text(f"entities: [{', '.join(things)}, {{id: x, names: ['{MARKUP}']}}]")
    (tmp_path / "broken.json").write_text("{")
    console = visit(client).open()
    page = console.page
    page.click("#open")
    for name in ("broken.json", "desk.yaml"):
        page.set_input_files("[name=maps]", tmp_path / name)
        page.get_by_role("button", name="Load", exact=True).click()
        expect(page.locator(".problem")).to_contain_text("broken.json: line 1")
    expect(page.locator(".card").last).to_contain_text(MARKUP)
    console.say("pick up the mug", "ask")
    expect(page.locator(".card.option")).to_have_count(2)
    page.click(".card[data-id=blue]")
    expect(console.reply).to_contain_text("pick_up(blue)")
    page.fill("#text", f"pick up {MARKUP}")
    page.press("#text", "Enter")
    expect(page.locator(".robot")).to_have_count(3)
    expect(page.locator(".user").last).to_have_text(f"pick up {MARKUP}")
    assert (page.locator("main img").count(), page.title()) == (0, "whichone")


def test_a_learned_word_is_listed_and_undone(client, visit):
    console = visit(client).open().open("office")
    page = console.page
    console.say("a zorb is a stapler", "inform")
    page.get_by_role("tab", name="Words").click()
    expect(page.locator(".word")).to_contain_text("zorb")
    console.reply.get_by_role("button", name="Undo").click()
    expect(page.locator(".word")).to_have_count(0)
    page.fill("[name=phrase]", "blick")
    page.fill("[name=meaning]", "a laptop")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Undo blick").click()
    expect(page.locator(".word")).to_have_count(0)
    assert client.get("/api/worlds/office/words").json() == []


def test_ten_thousand_things_can_be_commanded_and_follow_the_live_world(client, visit):
    totes = [{"id": f"t{n}", "tags": ["tote"], "position": [n % 100, n // 100, 0]} for n in range(9999)]
    client.put("/api/worlds/depot", json={"entities": [*totes, {"id": "d", "tags": ["drum"], "position": [-3, 50, 0]}]})
    console = visit(client).open().open("depot")
    client.patch("/api/worlds/depot", json={"remove": ["t0"]})
    expect(console.page.locator("#world-state")).to_contain_text("9,999 things")
    console.say("pick up the drum", "act")
    console.page.click("#show-cards")
    expect(console.page.locator(".card").first).to_contain_text("drum")
    assert console.page.locator(".card").count() < 100


def test_a_lost_reply_is_fetched_again_and_counts_once(client, visit):
    console = visit(client).open()
    console.page.route("**/say", lambda route: (route.fetch(), route.abort()), times=1)
    console.say(VAGUE, "ask")
    assert len(client.get(f"{console.path}/history").json()) == 1


def test_a_participant_does_the_study_while_the_console_wants_the_token(visit, tmp_path):
    study = Study(Materials.load(EXAMPLE), tmp_path, 0, Memory(), None)
    with serving(token=TOKEN, study=study) as client:
        page = visit(client).page
        page.goto(f"{client.base_url}/study")
        page.get_by_role("button", name="Start").click()
        expect(page.locator("#directory")).to_contain_text("Director")
        expect(page.locator("#items img").last).not_to_have_js_property("naturalWidth", 0)
        page.fill("#text", "go to room 101")
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Next task").click()
        expect(page.locator("#goal")).to_contain_text("slot 1")
        page.reload()
        page.get_by_role("button", name="Give up").click()
        for index in range(2):
            page.get_by_role("group").nth(index).get_by_label("Strongly agree").check()
        page.get_by_role("button", name="Finish").click()
        expect(page.locator("#code")).not_to_be_empty()
        assert re.search(r'"success",1,4,4.*"gave_up",0,4,4', study.results.as_csv(), re.DOTALL)
        page.goto(str(client.base_url))
        page.get_by_label("Token", exact=True).fill(TOKEN)
        page.keyboard.press("Enter")
        expect(page.locator("#world-state")).to_contain_text("12 things")
