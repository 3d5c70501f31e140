"""Tests that take `location` run on SQLite, or on PostgreSQL where WHICHONE_TEST_POSTGRES names its socket's folder."""

import os
import tempfile
import uuid
from pathlib import Path

import pytest
from tests.memory.relay import Relay
from tests.memory.support import run_sql, server_url

from whichone.learning.memory import Memory

SOCKETS = os.environ.get("WHICHONE_TEST_POSTGRES")
SMALL_DISK = os.environ.get("WHICHONE_TEST_SMALL_DISK")
BACKENDS = ["sqlite", "postgresql"] if SOCKETS else ["sqlite"]


def backends(*more):
    return [*more, *(pytest.param(backend, marks=pytest.mark.database) for backend in BACKENDS)]


def new_location(backend, folder, options=""):
    if backend == "sqlite":
        return str(folder / f"{uuid.uuid4().hex}.db")
    name = f"test_{uuid.uuid4().hex}"
    run_sql(server_url(SOCKETS, "postgres"), f"CREATE DATABASE {name} {options}")
    return server_url(SOCKETS, name)


@pytest.fixture(params=backends())
def location(request, tmp_path):
    return new_location(request.param, tmp_path)


@pytest.fixture(params=backends("process"))
def memory(request, tmp_path):
    with Memory(None if request.param == "process" else new_location(request.param, tmp_path)) as memory:
        yield memory


@pytest.fixture(params=backends())
def small_disk(request):
    """A location, and a file on the same small disk with which to fill it."""
    if not SMALL_DISK:
        pytest.skip("needs the small disk that .ci/checks/postgres.sh mounts")
    filler = Path(SMALL_DISK, "filler")
    yield new_location(request.param, Path(SMALL_DISK), "TABLESPACE small"), filler
    filler.unlink(missing_ok=True)


@pytest.fixture(params=[pytest.param("postgresql", marks=pytest.mark.database)])
def relay():
    if not SOCKETS:
        pytest.skip("needs the server that .ci/checks/postgres.sh starts")
    direct = new_location("postgresql", None)
    with tempfile.TemporaryDirectory() as folder:
        relay = Relay(Path(folder), Path(SOCKETS), direct)
        yield relay
        relay.close()
