"""The console in Chromium: talking, pointing, dragging and teaching."""

import json
import math
import re

import pytest
from playwright.sync_api import expect
from tests.dialog.clinic import SKILLS, WITH_FLEET
from tests.http.pages import IN_BROWSER, PHONE, enter
from tests.http.support import CLEAR, VAGUE, command, put

MARKUP = '<img src="x" onerror="document.title=1">'

pytestmark = IN_BROWSER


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
    expect(page.locator("#parse .legend")).to_contain_text("noun phrase")
    expect(console.reply).to_contain_text(re.compile("acts at 95%.*click the map. Left and right are"))
    page.get_by_role("tab", name="Questions").click()
    expect(page.locator("#questions .chosen")).to_contain_text("gain")
    page.mouse.click(*console.pixel(7, 4.5))
    expect(console.reply).to_contain_text("put(pallet1, truck)")
    expect(page.locator("#questions .chosen")).to_contain_text("÷ cost")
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


def test_a_stop_for_one_robot_of_a_fleet_lets_anothers_plan_finish(client, visit):
    client.put("/api/worlds/clinic", json=WITH_FLEET)
    client.put("/api/worlds/clinic/skills", json=SKILLS)
    console = visit(client).open().open("clinic")
    console.say("Birch, go to the kitchen", "act")
    console.say("Cedar, stop", "stop")
    assert console.position("r1")[0] > 8


def test_a_spot_on_the_floor_answers_where(client, visit):
    console = visit(client).open()
    console.say("move the generator pallet", "ask")
    console.page.mouse.click(*console.pixel(12, 0))
    expect(console.page.locator(".robot")).to_have_count(2)
    [step] = client.get(f"{console.path}/history").json()[-1]["reply"]["guess"]["steps"]
    assert step["destination"]["position"][:2] == pytest.approx([12, 0], abs=0.1)


def halfway(console):
    """Plays the plan of CLEAR until the pallet is on its way, and stops the page's clock there."""
    page = console.page
    page.clock.install(time=0)
    console.open()
    page.clock.pause_at(600)
    console.say(CLEAR, "act")
    with page.expect_response("**/simulate") as simulated:
        page.clock.run_for(900)
    simulated.value.finished()
    while dict(page.evaluate("window.labels"))["robot"][0] < console.pixel(9, 0)[0]:
        page.clock.run_for(100)
    return console


@pytest.mark.parametrize(("words", "kind"), [("never mind", "stop"), ("no, the box pallet", "act"), ("Escape", "stop")])
def test_a_stop_or_a_correction_leaves_things_where_they_are(client, visit, words, kind):
    console = halfway(visit(client))
    page = console.page
    console.answered(
        lambda: (page.keyboard.press(words) if words == "Escape" else enter(page, words), page.clock.resume()), kind
    )
    x, _, z = console.position("pallet4")
    assert (7.5 < x < 15, z) == (True, 0.6)
    if kind == "act":
        with page.expect_response(lambda response: response.request.method == "PATCH"):
            expect(console.reply).to_contain_text("put(pallet2, truck)")
        assert (console.position("pallet2")[:2], console.position("pallet4")[0]) == ([17, 4], x)


def test_a_plan_goes_on_after_a_remark(client, visit):
    console = halfway(visit(client))
    console.say("thanks", "inform")
    console.page.clock.resume()
    assert console.position("pallet4")[:2] == [17, 4]


def test_options_carry_what_tells_them_apart_even_after_a_drag(client, visit):
    console = visit(client).open()
    page, options = console.page, console.page.locator(".answers .option")
    console.say("put the drum behind the truck", "ask")
    texts = [text[1:].strip() for text in options.all_inner_texts()]
    assert len(set(texts)) == len(texts) > 1
    assert all(re.search("(behind|in front of|side of) the", text) for text in texts)
    console.say("stop", "stop")
    console.say(VAGUE, "ask")
    expect(options).to_have_text([re.compile("^A.*right"), re.compile("^B.*left")])
    console.drag((7, 4.5), (7, -6.5))
    expect(options).to_have_text([re.compile("^A.*left"), re.compile("^B.*right")])
    expect(page.locator(".answers")).to_contain_text("Things have moved")
    console.say("B", "act")
    expect(console.reply).to_contain_text("put(pallet1, truck)")


def test_a_label_a_badge_or_a_near_miss_picks_the_thing_and_bare_floor_replaces_nothing(client, visit):
    console = visit(client).open()
    page, (x, y) = console.page, console.pixel(7, 4.5)

    def nearest(pattern):
        found = [pixel for text, pixel in console.labels() if re.fullmatch(pattern, text)]
        return min(found, key=lambda pixel: math.dist(pixel, (x, y)))

    for aim in (lambda: nearest("tire pallet"), lambda: nearest(r"\d+%"), lambda: (x - 30, y)):
        console.say(VAGUE, "ask")
        for floor in ((12, 0), (12, 11)):
            page.mouse.click(*console.pixel(*floor))
        expect(page.locator("#toast")).to_contain_text("nothing there")
        console.click(aim(), "act")
        assert console.last_turn()["reply"]["steps"] == put("pallet1")
        page.click("#reset")
        expect(page.locator(".robot")).to_have_count(0)
        console.open()


def test_of_options_that_overlap_the_nearest_is_taken(client, visit):
    client.patch("/api/worlds/yard", json={"upsert": [{"id": "pallet1", "position": [7, -0.4, 0.45]}]})
    for thing, y in (("pallet1", -0.7), ("pallet3", -1.2)):
        console = visit(client, **PHONE).open()
        console.say(VAGUE, "ask")
        console.click(console.pixel(7, y), "act")
        assert console.last_turn()["pointed"] == thing


def test_places_are_named_on_themselves_on_a_phone_and_in_a_crowd(client, visit):
    console = visit(client, **PHONE).open()
    labels = dict(console.labels())
    for number, x in enumerate((2, 7, 12), 1):
        assert console.pixel(x - 2, 0)[0] < labels[f"bay {number}"][0] < console.pixel(x + 2, 0)[0]
    stops = [{"id": f"stop {n}", "kind": "place", "position": [4 * n, 3, 0]} for n in range(5)]
    chairs = [{"id": f"c{n}", "tags": ["chair"], "position": [n % 20, n // 20 + 0.5, 0]} for n in range(120)]
    client.put("/api/worlds/hall", json={"entities": stops + chairs})
    assert {stop["id"] for stop in stops} <= dict(visit(client).open().open("hall").labels()).keys()


def test_a_load_and_a_held_thing_go_along_when_dragged(client, visit):
    held = {"id": "cone", "position": [0, 0, 0.35]}
    patch = {"upsert": [{"id": "drum", "position": [19, 4, 1.75]}, held], "robot": {"holding": "cone"}}
    client.patch("/api/worlds/yard", json=patch)
    console = visit(client).open()
    console.drag((15, 4), (15, 8))
    assert console.position("drum") == pytest.approx([19, 8, 1.75], abs=0.1)
    console.drag((0, 0), (2, -3))
    assert console.position("cone") == pytest.approx([2, -3, 0.35], abs=0.1)


def test_a_dragged_thing_rests_where_it_is_dropped_and_the_map_pans_and_zooms(client, visit):
    console = visit(client).open()
    console.drag((7, 6), (18, -3))
    assert console.position("drum") == pytest.approx([18, -3, 1.45], abs=0.1)
    mouse, images = console.page.mouse, {console.image()}
    mouse.move(*console.pixel(12, 0))
    mouse.down()
    mouse.move(*console.pixel(14, 2), steps=3)
    mouse.up()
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


def test_under_a_phones_keyboard_the_question_and_the_line_to_type_in_stay_in_view(client, visit):
    console = visit(client, **PHONE).open()
    console.page.set_viewport_size({"width": 390, "height": 430})
    console.say(VAGUE, "ask")
    for control in ("#text", "#stop", ".robot .text", ".answers"):
        expect(console.page.locator(control)).to_be_in_viewport(ratio=0.99)


def test_files_without_geometry_are_cards_and_their_text_stays_text(client, visit, tmp_path):
    things = [f"{{id: {colour}, tags: [mug], attributes: {{color: {colour}}}}}" for colour in ("red", "blue")]
    (tmp_path / "desk.yaml").write_text(f"entities: [{', '.join(things)}, {{id: x, names: ['{MARKUP}']}}]")
    console = visit(client).open()
    page = console.page
    page.click("#open")
    console.choose(tmp_path / "desk.yaml")
    expect(page.locator(".card").last).to_contain_text(MARKUP)
    console.say("pick up the mug", "ask")
    expect(page.locator(".card.option")).to_have_count(2)
    page.click(".card[data-id=blue]")
    expect(console.reply).to_contain_text("pick_up(blue)")
    enter(page, f"pick up {MARKUP}")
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


def test_a_double_click_undoes_one_word_and_a_refused_word_stays_in_the_form(client, visit):
    for phrase in ("blick", "zorb"):
        client.post("/api/worlds/yard/words", json={"phrase": phrase, "meaning": "a pallet"})
    page = visit(client).open().page
    page.get_by_role("tab", name="Words").click()
    page.get_by_role("button", name="Undo blick").click()
    expect(page.locator(".word")).to_have_count(1)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.fill("[name=phrase]", "wug")
    page.fill("[name=meaning]", "a frobnitz")
    page.keyboard.press("Enter")
    expect(page.locator("#taught.problem")).to_contain_text("frobnitz")
    expect(page.locator("[name=phrase]")).to_have_value("wug")
    assert [word["phrase"] for word in client.get("/api/worlds/yard/words").json()] == ["zorb"]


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
