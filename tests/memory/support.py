import subprocess
import sys
import time

from sqlalchemy import NullPool, create_engine

from whichone.learning.memory import Exchange, FinishedDialog, Observation
from whichone.world import World

PASSWORD = "s3cret-word"


def server_url(sockets, database):
    return f"postgresql://tester:{PASSWORD}@/{database}?host={sockets}"


def engine_at(location):
    is_server = str(location).startswith("postgresql:")
    url = location.replace("postgresql:", "postgresql+psycopg:") if is_server else f"sqlite:///{location}"
    return create_engine(url, isolation_level="AUTOCOMMIT", poolclass=NullPool)


def run_sql(location, statement):
    with engine_at(location).connect() as connection:
        result = connection.exec_driver_sql(statement)
        return [tuple(row) for row in result] if result.returns_rows else None


def python(script, *arguments):
    return subprocess.Popen([sys.executable, "-c", script, *map(str, arguments)], stdout=subprocess.PIPE, text=True)


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def tag(phrase, value="pallet", **more):
    return Observation(phrase, "tag", value, **more)


def beliefs(memory, phrase, site="yard"):
    return {sense.value: sense.belief for sense in memory.senses(site).get(phrase, ())}


def yard(size=2, site="yard"):
    return World.from_dict({"id": site, "entities": [{"id": f"e{n}", "tags": ["pallet"]} for n in range(size)]})


def dialog(text="lift the skid", world=None, outcome="act"):
    exchanges = (
        Exchange("targeted", "What should I lift?", "a pallet", "object", (5, 13)),
        Exchange("yes_no", "The near one?", "yes"),
    )
    return FinishedDialog(text, world or yard(), exchanges, [{"action": "lift", "object": "e1"}], outcome)
