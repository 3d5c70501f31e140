"""A participant's page, in Chromium."""

import re

import pytest
from playwright.sync_api import expect
from tests.http.pages import IN_BROWSER, PHONE, enter, example_study
from tests.http.support import TOKEN, serving
from tests.http.test_study import rows_of, study_of

pytestmark = IN_BROWSER


@pytest.fixture
def take_part(visit):
    def take_part(client, **device):
        page = visit(client, **device).page
        page.goto(f"{client.base_url}/study")
        page.click("#join")
        expect(page.locator("#text")).to_be_focused()
        return page

    return take_part


def finish(page):
    for index in range(2):
        page.get_by_role("group").nth(index).get_by_label("Strongly agree").check()
    page.get_by_role("button", name="Finish").click()
    expect(page.locator("#code")).not_to_be_empty()


def test_a_participant_does_the_study_and_leaves_nothing_for_the_next(take_part, tmp_path):
    with example_study(tmp_path) as study, serving(token=TOKEN, study=study) as client:
        page = take_part(client)
        expect(page.locator("#directory")).to_contain_text("Director")
        expect(page.locator("#items img").last).not_to_have_js_property("naturalWidth", 0)
        enter(page, "go to room 101")
        page.get_by_role("button", name="Next task").click()
        expect(page.locator("#goal")).to_contain_text("slot 1")
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)
        page.reload()
        page.fill("#text", "something private")
        page.get_by_role("button", name="Give up").click()
        finish(page)
        assert re.search(r'"success",1,4,4.*"gave_up",0,4,4', study.results.as_csv(), re.DOTALL)
        page.click("#again")
        page.click("#join")
        expect(page.locator(".message")).to_have_text(["How can I help?"])
        expect(page.locator("#text")).to_have_value("")


def test_a_failed_load_is_explained_and_lost_replies_count_once(visit, tmp_path):
    def lose_reply(route):
        route.fetch()
        route.fulfill(status=500)

    with study_of(tmp_path) as study, serving(study=study) as client:
        page = visit(client).page
        for path in ("briefing", "participants"):
            page.route(f"**/{path}", lose_reply, times=1)
        page.route("**/say", lose_reply, times=1)
        page.goto(f"{client.base_url}/study")
        expect(page.locator("#sign")).to_contain_text("did not work")
        page.click("#retry")
        for act in (lambda: page.click("#join"), lambda: enter(page, "hello")):
            act()
            expect(page.locator("#sign")).to_be_visible()
            act()
            expect(page.locator("#sign")).to_be_hidden()
        page.route("**/say", lose_reply, times=1)
        enter(page, "bring the coffee to Bob")
        expect(page.locator("#sign")).to_be_visible()
        enter(page, "bring Bob the coffee")
        expect(page.locator("#survey")).to_be_visible()
        assert [(row["turns"], row["outcome"]) for row in rows_of(study.results.as_csv())] == [("2", "success")]


def test_a_small_phone_fits_long_names_a_keyboard_and_the_survey_and_the_end_is_explained(take_part, tmp_path):
    directory = [{"name": "Maximiliana Featherstonehaugh-Smyth", "note": "Director, room 101"}]
    with study_of(tmp_path, max_turns=2, directory=directory) as study, serving(study=study) as client:
        page = take_part(client, **PHONE | {"viewport": {"width": 320, "height": 330}})
        assert page.locator("#directory dd").bounding_box()["width"] > 100
        enter(page, "what can you do")
        expect(page.locator("#status")).to_have_text("Messages left for this task: 1")
        expect(page.locator("#text")).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".robot").last).to_be_in_viewport()
        enter(page, "hello")
        expect(page.locator("#status")).to_contain_text("used all the messages")
        assert page.evaluate(
            "[...document.querySelectorAll('html, fieldset')].every((e) => e.scrollWidth <= e.clientWidth)"
        )
        finish(page)
