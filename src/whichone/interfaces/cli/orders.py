"""`whichone orders`: lists, moves and cancels the orders for later that a memory holds."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer
from dateutil.parser import isoparse
from sqlalchemy import select

from whichone.agenda.agenda import Agenda
from whichone.dialog.reply import Json
from whichone.errors import SettingsError, StoreError
from whichone.interfaces.cli.common import options
from whichone.interfaces.cli.common.stored import as_table, list_by_default, opened_memory, site_named
from whichone.interfaces.clocks import real_clock, still_to_come
from whichone.learning.memory import schema
from whichone.learning.memory.database import Database
from whichone.world import World

app = typer.Typer(add_completion=False)

_Id = Annotated[str, typer.Argument(metavar="ID", help="As `whichone orders` lists it.")]
_Time = Annotated[str, typer.Argument(metavar="TIME", help="17:30 for today, or 2027-03-01T17:30, with any offset.")]
_Agendas = dict[tuple[str, str], Agenda]
"""By site and robot."""


@app.command("list")
def list_orders(
    memory: options.Memory = None,
    site: options.Site = None,
    world: options.WorldFiles = None,
    robot: options.Robot = None,
    as_json: options.AsJson = False,
) -> None:
    """List those of every site and robot, or of the ones that are named."""
    with _agendas(memory, site, world, robot) as agendas:
        _print([_owned(owner, order) for owner, agenda in agendas.items() for order in agenda.list()], as_json)


list_by_default(app, list_orders, "List, move and cancel orders for later and standing rules.")


@app.command()
def change(
    id: _Id,
    time: _Time,
    zone: options.Zone = None,
    memory: options.Memory = None,
    site: options.Site = None,
    world: options.WorldFiles = None,
    robot: options.Robot = None,
    as_json: options.AsJson = False,
) -> None:
    """Move an order's next run. One that waited for an event no longer does."""
    due = _moment(time, real_clock(zone)())
    with _agendas(memory, site, world, robot) as agendas:
        owner = _owner_of(id, agendas)
        _print([_owned(owner, agendas[owner].change(id, due))], as_json)


@app.command()
def cancel(
    id: _Id,
    memory: options.Memory = None,
    site: options.Site = None,
    world: options.WorldFiles = None,
    robot: options.Robot = None,
    as_json: options.AsJson = False,
) -> None:
    """Drop an order, or lift a rule."""
    with _agendas(memory, site, world, robot) as agendas:
        owner = _owner_of(id, agendas)
        agendas[owner].cancel(id)
    with _agendas(memory, owner[0], None, owner[1]) as stored:  # An agenda saves in the background, until it is closed.
        if owner in stored and id in stored[owner].book.entries():
            raise StoreError(f"order {id}: it still stands, since the database cannot be written")
    typer.echo(json.dumps({"cancelled": id}) if as_json else f"Cancelled {id}.")


@contextmanager
def _agendas(
    location: str | None, site: str | None, files: Sequence[Path] | None, robot: str | None
) -> Iterator[_Agendas]:
    site = site_named(site, World.load(*files) if files else None)
    with opened_memory(location) as memory:
        owners = [each for each in _owners(location or "") if site in (None, each[0]) and robot in (None, each[1])]
        yield {owner: Agenda(memory.book(*owner)) for owner in owners}


def _owners(location: str) -> list[tuple[str, str]]:
    database = Database(location, create=False)
    try:
        with database.transaction() as connection:
            if database.require_known(connection) == "1":  # That schema has no orders.
                return []
            rows = connection.execute(select(schema.orders.c.site, schema.orders.c.robot).distinct())
            return sorted((site, robot) for site, robot in rows)
    finally:
        database.disconnect()


def _owner_of(id: str, agendas: _Agendas) -> tuple[str, str]:
    for owner, agenda in agendas.items():
        if id in agenda.book.entries():
            return owner
    raise SettingsError(f"no order or rule has the id {id!r:.60}")


def _moment(text: str, now: datetime) -> datetime:
    is_clock_time = ":" in text[:3]
    try:
        moment = isoparse(f"{now.date()}T{'0' * (text[1] == ':')}{text}" if is_clock_time else text)
    except (ValueError, IndexError, OverflowError):
        moment = None
    if moment is None or ":" not in text:
        raise SettingsError(f"the time should be like 17:30 or 2027-03-01T17:30, not {text!r:.60}")
    return still_to_come(moment, now)


def _owned(owner: tuple[str, str], order: Json) -> Json:
    return {"site": owner[0], "robot": owner[1], **order}


def _print(orders: list[Json], as_json: bool) -> None:
    columns = ["id", "site", "robot", "kind", "when", "held", "text"]
    rows = [[(order | {"held": "held" * order["held"]})[column] for column in columns] for order in orders]
    table = as_table([columns, *rows]) if rows else "There are no orders for later."
    typer.echo(json.dumps(orders, indent=2) if as_json else table)
