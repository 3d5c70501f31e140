"""Real servers on loopback, in a thread or in a process of their own."""

import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial

import httpx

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
def serving(token=None, names=(), study=None, agent_for=None, **limits):
    """A client of a server of the yard example."""
    access = Access(token=token, names=names)
    agent_for = agent_for or partial(Agent, memory=Memory())
    app = make_app(
        agent_for, *examples.load("yard"), example="yard", access=access, limits=Limits(**limits), study=study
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
