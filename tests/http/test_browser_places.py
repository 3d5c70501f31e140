"""The console in Chromium, with an occupancy map as its backdrop: naming places by mouse and by keyboard."""

import math

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from tests.http.pages import IN_BROWSER, PHONE
from tests.http.support import BEARER, TOKEN, command, serving, write_map

from whichone import World

pytestmark = IN_BROWSER

_SHADE_AT = """([x, y]) => {
  const canvas = document.getElementById("map"), { left, top } = canvas.getBoundingClientRect();
  const pixel = [x - left, y - top].map((each) => each * devicePixelRatio);
  return canvas.getContext("2d").getImageData(...pixel, 1, 1).data[0];
}"""


def wait_for_backdrop(console, wall, floor):
    pixels = [console.pixel(*wall), console.pixel(*floor)]
    while console.image() and len({console.page.evaluate(_SHADE_AT, each) // 64 for each in pixels}) < 2:
        assert console.page.evaluate("performance.now()") < 60_000
    return [console.page.evaluate(_SHADE_AT, each) for each in pixels]


def name_it(page, name):
    expect(page.get_by_label("Name", exact=True)).to_be_focused()
    page.keyboard.type(name)
    page.keyboard.press("Enter")
    expect(page.locator("#named")).to_have_text(f"Saved “{name}”.")
    expect(page.locator("#place")).to_be_hidden()


def stroke(console, start, end):
    console.page.mouse.move(*console.pixel(*start))
    console.page.mouse.down()
    console.page.mouse.move(*console.pixel(*end), steps=3)
    console.page.mouse.up()


def near(*numbers):
    return pytest.approx(numbers, abs=0.05)


def test_places_are_drawn_named_changed_and_saved_with_the_mouse(visit, tmp_path):
    def saved():
        return {place.id: place for place in World.load(file).entities}

    with command("--world", write_map(tmp_path), "--places", file := tmp_path / "places.yaml") as client:
        console = visit(client, reduced_motion="reduce").open()
        page, news = console.page, console.page.locator("#named")
        wall, floor = wait_for_backdrop(console, wall=(6, 3), floor=(6, 1))
        assert wall < 100 < 240 < floor
        page.get_by_role("button", name="Place the robot").click()
        page.get_by_role("tab", name="Places").click()
        page.get_by_role("button", name="Point", exact=True).click()
        stroke(console, (0, 3), (0, 4))
        name_it(page, "kitchen")
        page.mouse.click(*console.pixel(6, 3))
        name_it(page, "<b>pillar</b>")
        expect(page.locator(".place").last).to_contain_text("not on free floor")
        expect(page.locator("#places b")).to_have_count(0)
        page.get_by_role("button", name="Area").click()
        stroke(console, (4, -0.5), (7, 1))
        name_it(page, "store")
        assert (*saved()["kitchen"].position, saved()["kitchen"].yaw) == near(0, 3, 0, math.pi / 2)
        assert (*saved()["store"].footprint[0], *saved()["store"].footprint[2]) == near(4, -0.5, 7, 1)

        page.get_by_role("button", name="Area").click()
        stroke(console, (0, 3), (1, 1))
        expect(news).to_have_text("Saved “kitchen”.")
        assert (*saved()["kitchen"].position, saved()["kitchen"].yaw) == near(1, 1, 0, math.pi / 2)
        page.get_by_role("button", name="Edit kitchen").click()
        page.get_by_label("Name", exact=True).fill("Store")
        page.keyboard.press("Enter")
        expect(news).to_contain_text("already called")
        assert Axe().run(page, context="#places").response["violations"] == []
        page.get_by_label("Name", exact=True).clear()
        name_it(page, "galley")
        page.get_by_role("button", name="Delete store").click()
        expect(page.locator(".place")).to_have_count(2)
        assert list(saved()) == ["galley", "<b>pillar</b>"]
        page.locator("#undo-place").click()
        expect(news).to_have_text("Saved “store”.")
        console.say("go to the store", "act")
        assert console.last_turn()["reply"]["steps"] == [{"action": "go", "destination": "store"}]
        assert {"galley", "store"} <= {text for text, _ in console.labels()}


def test_on_an_uploaded_map_the_keyboard_does_it_all_and_the_places_are_downloaded(visit, tmp_path):
    with serving(token=TOKEN) as client:
        client.headers.update(BEARER)
        console = visit(client, color_scheme="dark", **PHONE)
        page, press = console.page, console.page.keyboard.press
        page.add_init_script(f"sessionStorage.setItem('token', '{TOKEN}')")
        console.open().load([write_map(tmp_path, yaw=math.pi / 2), tmp_path / "room.pgm"])
        wall, floor = wait_for_backdrop(console, wall=(-6, 7), floor=(-4, 7))
        assert floor < 40 < 150 < wall
        page.get_by_role("tab", name="Chat").press("ArrowLeft")
        page.get_by_role("button", name="Area").press("Enter")
        for key in ("Enter", "ArrowRight", "ArrowUp", "Enter"):
            press(key)
        page.get_by_label("Width").fill("4")
        assert Axe().run(page, context="#places").response["violations"] == []
        page.get_by_label("Name", exact=True).focus()
        name_it(page, "hall")
        page.get_by_role("button", name="Point", exact=True).press("Enter")
        for name in ("dock", "spare"):
            press("Enter")
            for label, value in (("x (m)", "-3"), ("y (m)", "1"), ("Heading", "-90")):
                page.get_by_label(label).fill(value)
            page.get_by_label("Name", exact=True).focus()
            name_it(page, name)
        for key in ("n", "Delete"):
            press(key)
        expect(page.locator("#named")).to_have_text("Deleted “spare”.")
        for key in ("n", "Shift+ArrowUp"):
            press(key)
        expect(page.locator("#named")).to_have_text("Saved “dock”.")
        with page.expect_download() as download:
            page.get_by_role("button", name="Download").press("Enter")
        download.value.save_as(file := tmp_path / download.value.suggested_filename)
    hall, dock = World.load(file).entities
    assert (hall.footprint[1][0] - hall.footprint[0][0], dock.position[0], dock.yaw) == near(4, -3, -math.pi / 2)
    assert 1.1 < dock.position[1] < 3
