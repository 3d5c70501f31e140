"""Real servers on loopback, in a thread or in a process of their own."""

import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial

import httpx
import numpy as np
from PIL import Image

from whichone import Agent, examples
from whichone.interfaces.http.access import Access
from whichone.interfaces.http.app import make_app
from whichone.interfaces.http.limits import Limits
from whichone.interfaces.http.server import address_of, listen, make_server
from whichone.learning.memory import Memory

TOKEN = "a-token-for-the-tests"
BEARER = {"Authorization": f"Bearer {TOKEN}"}
CLEAR, VAGUE = "put the generator pallet on the truck", "put the tire pallet on the truck"
SERVE = (sys.executable, "-m", "whichone", "serve")


def put(thing, destination="truck"):
    return [{"action": "put", "object": thing, "destination": destination}]


@contextmanager
def serving(token=None, names=(), study=None, agent_for=None, recogniser=None, world=None, file=None, **limits):
    """A client of a server of the yard example, or of another world with its skills. `file` keeps the places."""
    access = Access(token=token, names=names)
    agent_for = agent_for or partial(Agent, memory=Memory())
    yard, skills = examples.load("yard")
    app = make_app(
        agent_for,
        world or yard,
        skills,
        example=None if world else "yard",
        places=file,
        access=access,
        limits=Limits(**limits),
        study=study,
        recogniser=recogniser,
    )
    server = make_server(app, access)
    with listen(access.host, 0) as listener, client_of(address_of(listener)) as client:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield client
        finally:
            server.should_exit = server.force_exit = True
            thread.join()


@contextmanager
def command(*args):
    """A client of `whichone serve`, with any token that it printed. The process must end cleanly when told to."""
    with subprocess.Popen([*SERVE, "--port", "0", *map(str, args)], stdout=subprocess.PIPE, text=True) as process:
        try:
            address, token = re.search(r"(http://\S+)/(?:#token=(\S+))?", process.stdout.readline()).groups()
            with client_of(address) as client:
                client.headers.update({"Authorization": f"Bearer {token}"} if token else {})
                yield client
        finally:
            process.terminate()
    assert process.returncode == 0


def client_of(address):
    return httpx.Client(base_url=address, timeout=60, trust_env=False)


class Talk:
    """One dialog."""

    def __init__(self, client, world=None, **more):
        self.client = client
        self.id = client.post("/api/dialogs", json={"world": world, **more}).raise_for_status().json()["id"]
        self.path = f"/api/dialogs/{self.id}"

    def say(self, text, key=None):
        return self.post("say", {"text": text}, key).raise_for_status().json()

    def agreed(self, text):
        """The reply, after one yes if it is a confirmation."""
        reply = self.say(text)
        return self.say("yes") if (reply["question"] or {}).get("type") == "confirm" else reply

    def post(self, verb, body, key=None):
        return self.client.post(f"{self.path}/{verb}", json=body, headers={"Idempotency-Key": key} if key else {})

    def get(self, what):
        return self.client.get(f"{self.path}/{what}").raise_for_status().json()


def write_map(folder, yaw=0.0):
    """A map_server map of a room, 10 m by 6, whose origin is at (-2, -1). A block fills x 5 to 7 and y 2 to 4."""
    shades = np.full((60, 100), 254, np.uint8)
    shades[[0, -1]] = shades[:, [0, -1]] = shades[10:30, 70:90] = 0
    Image.fromarray(shades).save(folder / "room.pgm")
    (folder / "room.yaml").write_text(f"image: room.pgm\nresolution: 0.1\norigin: [-2, -1, {yaw}]\n")
    return folder / "room.yaml"
