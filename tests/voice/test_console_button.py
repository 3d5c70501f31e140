"""The server's route for sound, and the console's button in a Chromium whose microphone is a file."""

import base64

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright
from tests.http.pages import CHROMIUM, Console
from tests.http.support import serving
from tests.voice.sounds import ORDER, STEPS, WITH_WHISPER, as_file, recogniser, said, silence

from whichone.voice.sound import RATE

pytestmark = WITH_WHISPER


@pytest.fixture(scope="module")
def client():
    with serving(recogniser=recogniser()) as client:
        yield client


def test_sound_becomes_alternatives_for_say_and_bad_sound_is_refused(client):
    path = f"/api/dialogs/{client.post('/api/dialogs', json={}).json()['id']}"

    def transcribe(content):
        return client.post(f"{path}/transcribe", json={"sound": base64.b64encode(content).decode()})

    alternatives = transcribe(as_file(said(ORDER))).json()["alternatives"]
    assert client.get(f"{path}/history").json() == []
    assert client.post(f"{path}/say", json={"text": alternatives}).json()["steps"] == STEPS
    assert transcribe(as_file(silence(1))).json() == {"heard": "", "alternatives": []}
    for content, cause in ((b"no sound", "cannot be decoded"), (as_file(silence(31)), "longer than 30")):
        refusal = transcribe(content)
        assert (refusal.status_code, cause in refusal.json()["detail"]) == (422, True)


def test_holding_the_button_gives_an_order_and_sound_goes_to_the_server_alone(client, tmp_path):
    sound, requests, faults = np.concatenate([silence(1), said(ORDER), silence(1)]), [], []
    (tmp_path / "microphone.wav").write_bytes(as_file(sound))
    flags = [
        *("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream", "--no-proxy-server"),
        f"--use-file-for-fake-audio-capture={tmp_path / 'microphone.wav'}%noloop",
        *(f"--disable-{flag}" for flag in ("gpu", "quic", "background-networking", "component-update", "sync")),
    ]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=flags).new_page()
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", faults.append)
        Console(page, client).open()
        button = page.get_by_role("button", name="Hold to talk")
        button.hover()
        page.mouse.down()
        expect(button).to_have_attribute("aria-pressed", "true", timeout=15_000)
        page.wait_for_timeout(1000 * len(sound) / RATE)
        with page.expect_response("**/say") as response:
            page.mouse.up()
        assert response.value.json()["guess"]["steps"] == STEPS
        expect(page.locator(".user").last).to_contain_text("on the truck")
    assert [url for url in requests if not url.startswith(str(client.base_url))] + faults == []
