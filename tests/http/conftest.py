import pytest
from playwright.sync_api import expect, sync_playwright
from tests.http.pages import CHROMIUM, PROXY_HOST, Console
from tests.http.support import serving

_DISABLED = ("gpu", "quic", "background-networking", "component-update", "sync")


@pytest.fixture
def client():
    with serving() as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        flags = [*(f"--disable-{flag}" for flag in _DISABLED), f"--host-resolver-rules=MAP {PROXY_HOST} 127.0.0.1"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=[*flags, "--no-proxy-server"])


@pytest.fixture
def visit(browser):
    """Opens a page. No page may throw, break its content policy, or ask anything of another address."""
    contexts, faults = [], []

    def visit(client, home=None, **device):
        contexts.append(browser.new_context(**{"viewport": {"width": 1400, "height": 850}} | device))
        page, home = contexts[-1].new_page(), home or str(client.base_url)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(home) or faults.append(request.url))
        return Console(page, client)

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
