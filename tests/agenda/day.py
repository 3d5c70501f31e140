"""A day at the model-written clinic, with a clock that the test moves."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from tests.dialog import clinic

from whichone import Agent, Skills, World

SKILLS = Skills.from_dict(clinic.SKILLS)
WORLD = World.from_dict(
    clinic.ALONE
    | {
        "entities": [
            *(each for each in clinic.ENTITIES if each["id"] != "robot"),
            {"id": "robot", "names": ["Pip"], "attributes": {"battery_percent": 80}},
        ]
    }
)
MONDAY = datetime(2027, 3, 1, 9, tzinfo=ZoneInfo("Europe/London"))
TO_WARD = [clinic.step("carry", load="jug", goal="ward")]


class Day:
    def __init__(self, memory=None, start=MONDAY, world=WORLD, robot=""):
        self.now, self.world, self._setup = start, world, (memory, robot)
        self.open()

    def open(self):
        self.agent = Agent(SKILLS, memory=self._setup[0])
        self.dialog = self.agent.dialog(self.world, clock=lambda: self.now, robot=self._setup[1])

    def restart(self):
        self.agent.close()
        self.open()

    def say(self, text):
        return self.dialog.say(text)

    def agreed(self, text):
        """The reply, after one yes if it is a confirmation."""
        reply = self.say(text)
        return self.say("yes") if reply.question and reply.question["type"] == "confirm" else reply

    def keep(self, text):
        reply = self.agreed(text)
        assert reply.kind == "inform" and self.dialog.agenda.list(), reply.text
        return reply

    def at(self, clock, days=0):
        hour, minute = map(int, clock.split(":"))
        self.now = (self.now + timedelta(days=days)).replace(hour=hour, minute=minute)
        return self.dialog.poll()

    def patch(self, entity, **fields):
        self.world = self.world.patch([{"id": entity, **fields}])
        self.dialog.update(self.world)
        return self.dialog.poll()

    def remove(self, entity):
        self.world = self.world.patch(remove=[entity])
        self.dialog.update(self.world)

    def report(self, *args, **more):
        self.dialog.report(*args, **more)
        return self.dialog.poll()
