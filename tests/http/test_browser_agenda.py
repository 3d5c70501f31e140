"""The console's agenda panel in Chromium: orders for later, the simulated clock, and a step that fails."""

import pytest
from playwright.sync_api import expect
from tests.http.pages import IN_BROWSER
from tests.http.support import CLEAR

pytestmark = IN_BROWSER


@pytest.fixture
def console(client, visit):
    console = visit(client, reduced_motion="reduce").open()
    console.page.get_by_role("tab", name="Agenda").click()
    return console


def test_an_order_is_played_when_the_clock_reaches_it_and_others_are_held_moved_and_cancelled(console):
    page, orders = console.page, console.page.locator(".order")
    console.say("put the drum on the truck in 20 minutes", "inform")
    console.say("go to bay 2 in 2 hours", "inform")
    expect(page.get_by_role("tab", name="Agenda 2")).to_be_visible()
    start = page.locator("#now").text_content()
    page.get_by_role("button", name="+10 min").click()
    expect(page.locator("#now")).not_to_have_text(start)
    expect(orders).to_have_count(2)
    with page.expect_response("**/report"):
        console.answered(page.get_by_role("button", name="To the next order").click, "act")
    assert console.position("drum")[0] > 13
    console.say("stop", "stop")
    page.reload()
    page.get_by_role("tab", name="Agenda").click()
    expect(orders).to_contain_text(["on hold"])
    orders.locator("input").fill("2999-01-01T08:00")
    orders.get_by_role("button", name="Move").click()
    expect(orders).to_contain_text(["2999-01-01"])
    orders.get_by_role("button", name="Cancel").click()
    expect(orders).to_have_count(0)


def test_a_step_that_is_made_to_fail_is_told_and_tried_again(console):
    page = console.page
    page.get_by_label("Fail the next step").check()
    page.get_by_label("Why it fails").fill("<b>it slipped</b>")
    console.say(CLEAR, "act")
    expect(console.reply).to_contain_text("it slipped")
    expect(console.reply.locator("b")).to_have_count(0)
    expect(page.locator("#world-state")).not_to_contain_text("your own copy")
    console.say("try again", "act")
    assert console.position("pallet4")[0] > 13
