"""Opens a SQLite file or a PostgreSQL database, and tells a memory that is unusable from one that is unavailable."""

import re
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, inspect, make_url, select

from whichone.errors import StoreError
from whichone.learning.memory import schema

_SERVER_TIMEOUTS = {"connect_timeout": "3", "keepalives_idle": "5", "tcp_user_timeout": "10000"}
_BEGIN_WRITING = {
    "sqlite": ["BEGIN IMMEDIATE"],
    "postgresql": [
        # A robot that drops off the network while it writes must not hold up the fleet.
        "SET LOCAL idle_in_transaction_session_timeout = '20s'; SET LOCAL lock_timeout = '30s'",
        f"SELECT pg_advisory_xact_lock({int.from_bytes(b'whichone', 'big')})",
    ],
}
_SQLITE_DAMAGE = re.compile("no such (table|column)|has no column|unsupported file format|Could not decode")
_REFUSED_LOGIN = re.compile(r'authentication failed|no password supplied|pg_hba|(role|database) ".*" does not exist')
_alembic_lock = threading.Lock()
"""Alembic keeps the running migration in module globals."""


class UnavailableError(StoreError):
    """The database is out of reach, busy, full or read-only. Trying again later may work."""


class Database:
    """Transactions on one database, with its errors as `StoreError`s that never show a password."""

    def __init__(self, location: str | Path, *, create: bool) -> None:
        url = _parse(location)
        self.is_file = url.get_backend_name() == "sqlite"
        self.name = str(url.database) if self.is_file else url.set(query={}).render_as_string(hide_password=True)
        if self.is_file and not Path(self.name).exists():
            if not create:
                raise StoreError(f"{self.name}: no such file")
            with suppress(OSError):  # SQLite then names the cause.
                Path(self.name).touch(0o600)
        self._engine = _file_engine(url) if self.is_file else _server_engine(url, self.name)

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[Connection]:
        """Commits durably on leaving. Writers take turns."""
        try:
            with self._engine.begin() as connection:
                for statement in _BEGIN_WRITING[connection.dialect.name] if writing else ():
                    connection.exec_driver_sql(statement)
                yield connection
        except (exc.SQLAlchemyError, UnicodeDecodeError) as error:
            cause = getattr(error, "orig", error)
            words = " ".join(str(cause).partition("\n")[0].split())
            if type(cause) in (sqlite3.DatabaseError, UnicodeDecodeError) or _SQLITE_DAMAGE.search(words):
                raise self.damaged(words) from None
            if _REFUSED_LOGIN.search(words):
                raise StoreError(f"{self.name}: the server refuses the login: {words}") from None
            raise UnavailableError(f"{self.name}: {words}") from None

    def damaged(self, cause: str) -> StoreError:
        """The error that refuses this database."""
        return StoreError(f"{self.name}: damaged, or not a whichone memory ({cause}); it was left untouched")

    def prepare(self) -> None:
        """Checks the database before anything is written to it, and creates its tables if it is empty."""
        with self.transaction() as connection:
            if self.is_file and (report := connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()) != "ok":
                raise self.damaged(str(report).splitlines()[-1])
            if self._stored_version(connection) is not None:
                self.require_known(connection)
                return
        with self.transaction(writing=True) as connection:
            if self._stored_version(connection) is None:
                if self.is_file and _has_content(connection, Path(self.name)):
                    raise self.damaged("it holds something else")
                _upgrade(connection)

    def require_known(self, connection: Connection) -> str:
        """The schema's version. One of an older release can be read as it is, and one of a newer is refused."""
        if (version := connection.scalar(select(schema.version))) not in schema.VERSIONS:
            raise StoreError(
                f"{self.name}: its schema has version {version}, from a newer whichone than this one, which reads up "
                f"to {schema.VERSIONS[-1]}; it was left untouched. Upgrade whichone to use it"
            )
        return str(version)

    def make_current(self, connection: Connection) -> None:
        """Upgrades an older schema, within a transaction that is about to write."""
        if self.require_known(connection) != schema.VERSIONS[-1]:
            _upgrade(connection)

    def disconnect(self) -> None:
        """Closes the idle connections. The next transaction opens a new one."""
        self._engine.dispose()

    def _stored_version(self, connection: Connection) -> str | None:
        tables = set(inspect(connection).get_table_names())
        if schema.version.name not in tables:
            return None
        version = str(connection.scalar(select(schema.version)))
        needed = schema.metadata.tables.keys() - ({schema.orders.name} if version == "1" else set())
        if version in schema.VERSIONS and (missing := needed - tables):
            raise self.damaged(f"the table {min(missing)} is missing")
        return version


def _upgrade(connection: Connection) -> None:
    from whichone.learning.memory import migrations

    with _alembic_lock:
        migrations.upgrade(connection)


def _has_content(connection: Connection, path: Path) -> bool:
    """SQLite takes a file of one byte for an empty database, so its size is asked too."""
    return bool(inspect(connection).get_table_names() or path.stat().st_size)


def _parse(location: str | Path) -> URL:
    text = str(location)
    if not re.search(r"^[\w+]{2,}:/|^postgres\w*:|://|\bpassword\s*=", text):
        return _file_url(text)
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        raise StoreError("memory: not a valid URL; write postgresql://USER:PASSWORD@HOST:PORT/DATABASE") from None
    if url.get_backend_name() == "sqlite":
        return _file_url(url.database or "")
    if re.search("[@?].*@", text, re.DOTALL):
        # Part of the password would be taken for the host, and shown.
        raise StoreError("memory: in the URL's user name and password, write @ as %40 and ? as %3F")
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise StoreError(f"memory: {url.get_backend_name()} is not supported; give a file or a postgresql:// URL")
    return url.set(drivername="postgresql")


def _file_url(name: str) -> URL:
    if name in ("", ":memory:"):
        raise StoreError("memory: give a file's name, or no memory at all to keep words in the process")
    try:
        path = Path(name).expanduser().resolve()
        if not path.parent.is_dir():
            raise StoreError(f"{name}: the folder {path.parent} does not exist")
        if path.exists() and not path.is_file():
            raise StoreError(f"{name}: not a file")
    except (OSError, ValueError, RuntimeError) as error:
        raise StoreError(f"{name!r}: cannot be opened: {error}") from None
    return URL.create("sqlite", database=str(path))


def _file_engine(url: URL) -> Engine:
    """Keeps SQLite's rollback journal, so that a memory at rest is one file and reading it changes no byte."""
    engine = create_engine(url, connect_args={"isolation_level": None, "timeout": 10})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("PRAGMA secure_delete = ON")

    return engine


def _server_engine(url: URL, name: str) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query={**_SERVER_TIMEOUTS, **url.query})
    try:
        return create_engine(url, isolation_level="READ COMMITTED", connect_args={"prepare_threshold": None})
    except ImportError:
        raise StoreError(f'{name}: this needs the "postgres" extra: pip install ".[postgres]" in a clone') from None
    except exc.ArgumentError:
        raise StoreError(f"{name}: the URL's hosts or ports are not valid") from None
