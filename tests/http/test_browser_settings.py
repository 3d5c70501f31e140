"""The pages in other settings: Firefox, behind a proxy with TLS, on PostgreSQL, and before an accessibility checker."""

import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait
from tests.http.pages import IN_BROWSER, PHONE, PIXEL_OF, PROXY_HOST, enter, example_study
from tests.http.support import BEARER, TOKEN, VAGUE, command, serving
from tests.memory.conftest import SOCKETS, new_location
from tests.memory.relay import Relay

from whichone.learning.memory import Memory

NGINX = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
  access_log off;
  client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
  server {{
    listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
    location /robot/ {{
      proxy_pass {upstream}/;
      proxy_set_header Host $http_host;
      proxy_set_header X-Forwarded-For $remote_addr;
    }}
  }}
}}
"""

pytestmark = IN_BROWSER


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    for argument in ("--headless", "--width=1400", "--height=900"):
        options.add_argument(argument)
    with webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"))) as driver:
        yield driver


def test_firefox_runs_the_console_and_the_study(firefox, tmp_path):
    def shown(selector, text=""):
        script = """const [selector, text] = arguments;
            return [...document.querySelectorAll(selector)].filter(e => e.offsetParent && e.innerText.includes(text))"""
        return WebDriverWait(firefox, 30, 0.1).until(lambda _: firefox.execute_script(script, selector, text))[0]

    def pointer_at(*point):
        x, y = firefox.execute_script(f"return ({PIXEL_OF})(arguments[0])", [picture, point])
        return pointer.pointer_action.move_to_location(round(x), round(y))

    with example_study(tmp_path) as study, serving(token=TOKEN, study=study) as client:
        client.headers.update(BEARER)
        firefox.get(f"{client.base_url}/#token={TOKEN}")
        shown("#world-state", "12 things")
        path = "/api/dialogs/" + firefox.execute_script("return JSON.parse(sessionStorage.dialog).id")
        picture, pointer = client.get(f"{path}/picture").json(), webdriver.ActionChains(firefox).w3c_actions
        shown("#text").send_keys(VAGUE, webdriver.Keys.ENTER)
        shown(".option", "left")
        firefox.refresh()
        shown(".option", "left")
        pointer_at(7, 4.5).click()
        pointer.perform()
        shown(".steps", "put(pallet1, truck)")
        shown("#world-state", "your own copy")
        pointer_at(15, 4).pointer_down()
        pointer_at(15, 8).pointer_up()
        pointer.perform()
        WebDriverWait(firefox, 30, 0.1).until(
            lambda _: client.get(f"{path}/world").json()["entities"][0]["position"][1] > 7.5
        )
        firefox.get(f"{client.base_url}/study")
        shown("#join").click()
        shown("#text").send_keys("go to room 101", webdriver.Keys.ENTER)
        shown("#next")
        assert '"success"' in study.results.as_csv()


@contextmanager
def tls_proxy(upstream, folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    certify = f"openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN={PROXY_HOST}"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    (folder / "nginx.conf").write_text(NGINX.format(port=port, upstream=upstream))
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            while nginx.poll() is None:
                with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            yield f"https://{PROXY_HOST}:{port}/robot/"
        finally:
            nginx.terminate()


def test_both_pages_work_under_a_path_of_a_proxy_with_tls(visit, tmp_path):
    with ExitStack() as server:
        study = server.enter_context(example_study(tmp_path))
        client = server.enter_context(serving(token=TOKEN, names=(PROXY_HOST,), study=study))
        with tls_proxy(client.base_url, tmp_path) as home:
            console = visit(client, home, ignore_https_errors=True)
            page = console.page
            page.goto(f"{home}study")
            page.click("#join")
            enter(page, "go to room 101")
            expect(page.locator("#next")).to_be_visible()
            page.goto(f"{home}#token={TOKEN}")
            console.say(VAGUE, "ask")
            console.answered(page.locator(".option").first.click, "act")
            expect(page.locator("#world-state")).to_contain_text("your own copy")
            server.close()
            expect(page.locator("#sign")).to_contain_text("not answering")


@pytest.mark.database
@pytest.mark.skipif(not SOCKETS, reason="run by .ci/checks/postgres.sh")
def test_words_reach_postgresql_and_the_form_says_when_they_do_not(visit, tmp_path):
    url = new_location("postgresql", tmp_path)
    with (
        TemporaryDirectory() as sockets,
        closing(Relay(Path(sockets), Path(SOCKETS), url)) as relay,
        command("--memory", relay.url) as client,
    ):
        console = visit(client).open()
        page = console.page
        console.say("a zorb is a drum", "inform")
        with Memory(url) as memory:
            assert [entry.phrase for entry in memory.entries()] == ["zorb"]
        relay.state = "cut"
        page.get_by_role("tab", name="Words").click()
        page.fill("[name=phrase]", "blick")
        page.fill("[name=meaning]", "a cone")
        page.keyboard.press("Enter")
        expect(page.locator("#taught.problem")).to_contain_text("Not saved")
        relay.state = "open"
        page.get_by_role("button", name="Teach").click()
        expect(page.locator("#taught")).to_contain_text("Learned")
    with Memory(url) as memory:
        assert [entry.phrase for entry in memory.entries()] == ["blick", "zorb"]


@pytest.mark.parametrize(
    "device", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}], ids=["desk", "phone"]
)
def test_axe_finds_nothing_on_either_page(visit, tmp_path, device):
    found = set()

    def check(selector):
        expect(page.locator(selector).first).to_be_visible()
        violations = Axe().run(page).response["violations"]
        found.update((each["id"], *node["target"]) for each in violations for node in each["nodes"])

    with example_study(tmp_path) as study, serving(study=study) as client:
        console = visit(client, **device).open()
        page = console.page
        console.say("a zorb is a drum", "inform")
        console.say(VAGUE, "ask")
        check(".answers")
        for tab in ("Grounding", "Parse", "Questions", "Words", "Agenda", "Places"):
            page.get_by_role("tab", name=tab).click()
            check(f"#{tab.lower()} h2")
        for button, part in (("#show-cards", ".card"), ("#open", "#files")):
            page.click(button)
            check(part)
        page.goto(f"{client.base_url}/study")
        for button in ("#join", "#give-up", "#next", "#give-up"):
            check(button)
            page.click(button)
        check("#survey")
    assert found == set()
