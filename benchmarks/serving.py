"""The HTTP server with 100 dialogs at once, and the console's frames if Chromium is installed."""

import json
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles
from typing import Any, NamedTuple

from benchmarks.rows import Row, Run
from benchmarks.timing import WALL, WHICHONE, timed
from benchmarks.warehouse import SKILLS, orders, warehouse

DIALOGS, IDLE = 100, 200
FRAMES = """async (factor) => {
  const map = document.getElementById("map"), times = [];
  for (let frame = 0; frame < 150; frame++) {
    const deltaY = (frame % 100 < 50 ? -1 : 1) * factor, { left, top } = map.getBoundingClientRect();
    map.dispatchEvent(new WheelEvent("wheel", { deltaY, clientX: left + 300, clientY: top + 400 }));
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, index) => time - times[index]);
}"""


class Server(NamedTuple):
    port: int
    pid: int


@contextmanager
def server(*options: str) -> Iterator[Server]:
    """A server in a process of its own, whose rate limit is out of the way."""
    command = [*WHICHONE, "serve", "--port", "0", "--rate", "100000", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield Server(int(re.findall(r":(\d+)/", process.stdout.readline())[0]), process.pid)
        finally:
            process.terminate()


def call(connection: HTTPConnection, method: str, path: str, body: object = None) -> Any:
    headers = {"Content-Type": "application/json", "Idempotency-Key": str(time.perf_counter_ns())}
    connection.request(method, f"/api/{path}", json.dumps(body).encode(), headers)
    response = connection.getresponse()
    reply = json.loads(response.read() or "null")
    if response.status >= 300:
        raise RuntimeError(f"{path}: {response.status}: {reply}")
    return reply


def at_once(port: int) -> Row:
    """Each dialog is asked which pallet, and must get the one that it chose and a history of its own turns alone."""

    def is_right(number: int) -> bool:
        connection, pallet = HTTPConnection("127.0.0.1", port), ("pallet1", "pallet3")[number % 2]
        path = f"dialogs/{call(connection, 'POST', 'dialogs', {})['id']}"
        asked = call(connection, "POST", f"{path}/say", {"text": "put the tire pallet on the truck"})
        acted = call(connection, "POST", f"{path}/point", {"value": pallet})
        history = [turn["reply"] for turn in call(connection, "GET", f"{path}/history")]
        return history == [asked, acted] and [step["object"] for step in acted["steps"]] == [pallet]

    began = time.perf_counter()
    with ThreadPoolExecutor(DIALOGS) as pool:
        right = sum(pool.map(is_right, range(DIALOGS)))
    return Row(f"{DIALOGS} HTTP dialogs at once", 1000 * (time.perf_counter() - began), right=right / DIALOGS)


def idle_dialogs() -> Iterator[Row]:
    """Each is started after a patch of its own. Half are left with a question open."""
    site = warehouse(10_000)
    with server() as (port, pid):
        api = partial(call, HTTPConnection("127.0.0.1", port))
        api("PUT", "worlds/warehouse", site)
        api("PUT", "worlds/warehouse/skills", SKILLS.to_dict())
        times = []
        for number, order in enumerate(orders(site, IDLE + 1)):
            patch = {"upsert": [{"id": order.load["id"], "yaw": number / 1000}]}
            times.append(timed(partial(api, "PATCH", "worlds/warehouse", patch), WALL)[0])
            path = f"dialogs/{api('POST', 'dialogs', {'world': 'warehouse'})['id']}/say"
            api("POST", path, {"text": order.vague() if number % 2 else order.named()})
            if number in (0, IDLE):
                resident = re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]
                yield Row(f"a server of 10,000 entities, {number + 1} idle dialogs", int(resident) / 1024, measure="MB")
    yield Row("a patch over HTTP beside them", median(times))


def frames(port: int, chromium: str) -> Iterator[Row]:
    """The time between frames while zooming in and out of 10,000 entities, without a GPU."""
    from playwright.sync_api import sync_playwright

    kinds = [{"tags": ["tote"], "size": [1.2, 1, 0.8], "attributes": {"color": c}} for c in ("red", "green", "blue")]
    totes = [{"id": f"t{n}", "position": [2 * (n % 100), 2 * (n // 100), 0.4], **kinds[n % 3]} for n in range(10_000)]
    call(HTTPConnection("127.0.0.1", port), "PUT", "worlds/depot", {"entities": totes})
    with sync_playwright() as playwright:
        flags = [f"--disable-{flag}" for flag in ("gpu", "quic", "background-networking", "component-update", "sync")]
        page = playwright.chromium.launch(executable_path=chromium, args=flags).new_page()
        page.set_viewport_size({"width": 1440, "height": 860})
        page.goto(f"http://127.0.0.1:{port}")
        page.select_option("#worlds", "depot")
        page.get_by_text("10,000 things").wait_for()
        gaps = page.evaluate(FRAMES, 30)
    yield Row("a frame of the console, 10,000 entities: median", median(gaps))
    yield Row("a frame of the console, 10,000 entities: p95", quantiles(gaps, n=20)[-1])


def rows(_: Run) -> Iterator[Row]:
    """The first two share a server."""
    with server() as (port, _pid):
        yield at_once(port)
        if chromium := shutil.which("chromium"):
            yield from frames(port, chromium)
    if sys.platform == "linux":
        yield from idle_dialogs()
