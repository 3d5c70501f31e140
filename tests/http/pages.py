"""The pages, as tests in a browser handle them. WHICHONE_TEST_BROWSER is the path of Chromium's program."""

import os

import pytest
from playwright.sync_api import expect

from whichone.interfaces.http.study.design import EXAMPLE, Materials
from whichone.interfaces.http.study.study import Study
from whichone.learning.memory import Memory

CHROMIUM = os.environ.get("WHICHONE_TEST_BROWSER")
IN_BROWSER = [pytest.mark.browser, pytest.mark.skipif(not CHROMIUM, reason="run by .ci/checks/browser.sh")]
PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}
PROXY_HOST = "robot.test"
"""The browser takes it for this machine."""
PIXEL_OF = """async ([picture, point]) => {
  const { Camera } = await import("./static/map/camera.js"), { Scene } = await import("./static/map/scene.js");
  const { left, top, width, height } = document.getElementById("map").getBoundingClientRect();
  const [camera, scene] = [Object.assign(new Camera(), { width, height }), new Scene()];
  scene.replace(picture);
  camera.fit(scene.bounds());
  const [x, y] = camera.toScreen(point);
  return [left + x, top + y];
}"""
_NOTE_LABELS = """
  const { fillText, setTransform } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.setTransform = function (...matrix) {
    window.labels = [];
    setTransform.apply(this, matrix);
  };
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const { left, top } = this.canvas.getBoundingClientRect();
    window.labels.push([text, [left + x, top + y]]);
    fillText.call(this, text, x, y);
  };
"""


def example_study(folder):
    return Study(Materials.load(EXAMPLE), folder, 0, Memory(), None)


def enter(page, text):
    page.fill("#text", text)
    page.press("#text", "Enter")


class Console:
    def __init__(self, page, client):
        self.page, self.client = page, client
        self.reply = page.locator(".robot").last
        page.add_init_script(_NOTE_LABELS)

    def open(self, world=None):
        page = self.page
        return self._shown(
            lambda: page.select_option("#worlds", world) if world else page.goto(str(self.client.base_url))
        )

    def _shown(self, act):
        with self.page.expect_response("**/picture") as picture:
            act()
        self.path, self.picture = picture.value.url.removesuffix("/picture"), picture.value.json()
        expect(self.page.locator("#world-state")).to_contain_text(f"{len(self.picture['things']):,} thing")
        return self

    def say(self, text, kind):
        self.answered(lambda: enter(self.page, text), kind)

    def answered(self, act, kind):
        count = self.page.locator(".robot").count()
        act()
        expect(self.page.locator(".robot").nth(count)).to_have_attribute("data-kind", kind)

    def pixel(self, *point):
        return self.page.evaluate(PIXEL_OF, [self.picture, point])

    def position(self, thing):
        expect(self.page.locator("#world-state")).to_contain_text("your own copy")
        return next(e["position"] for e in self.client.get(f"{self.path}/world").json()["entities"] if e["id"] == thing)

    def image(self):
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        return self.page.evaluate("document.getElementById('map').toDataURL()")

    def labels(self):
        """Each text on the map, with its pixel."""
        self.image()
        return self.page.evaluate("window.labels")

    def last_turn(self):
        return self.client.get(f"{self.path}/history").json()[-1]

    def click(self, pixel, kind):
        self.image()
        self.answered(lambda: self.page.mouse.click(*pixel), kind)

    def drag(self, start, end):
        self.image()
        mouse = self.page.mouse
        mouse.move(*self.pixel(*start))
        mouse.down()
        mouse.move(*self.pixel(*end), steps=3)
        with self.page.expect_response(lambda response: response.request.method == "PATCH"):
            mouse.up()

    def choose(self, path):
        self.page.set_input_files("[name=maps]", path)
        self.page.click("#load")

    def load(self, path):
        self.page.click("#open")
        return self._shown(lambda: self.choose(path))
