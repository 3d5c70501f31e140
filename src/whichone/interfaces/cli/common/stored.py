"""What the commands that edit a memory share."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import typer

from whichone.errors import SettingsError, StoreError
from whichone.learning.memory import Memory
from whichone.world import World

_PATIENCE = 60.0


def list_by_default(app: typer.Typer, listing: Callable[..., None], help: str) -> None:
    """With no command the app runs `listing`, whose options may also come before any other command."""

    def run(context: typer.Context, **given: Any) -> None:
        if context.invoked_subcommand is None:
            listing(**given)
        else:
            values = {name: value for name, value in given.items() if value not in (None, False, [])}
            context.default_map = {context.invoked_subcommand: values}

    context = inspect.signature(run).parameters["context"]
    vars(run)["__signature__"] = inspect.Signature([context, *inspect.signature(listing).parameters.values()])
    run.__annotations__ = {"context": typer.Context} | listing.__annotations__
    app.callback(invoke_without_command=True, help=f"{help} With no command, list them.")(run)


@contextmanager
def opened_memory(location: str | None, create: bool = False) -> Iterator[Memory]:
    """Unlike a robot, these commands have nothing to offer without the database."""
    if location is None:
        raise SettingsError("say which memory: --memory FILE, or a database URL")
    with Memory(location, patience=_PATIENCE, create=create) as memory:
        if memory.problem:
            raise StoreError(memory.problem)
        yield memory


def site_named(site: str | None, world: World | None) -> str | None:
    """By --site or by --world."""
    if world and site not in (None, world.id):
        raise SettingsError(f"--site is {site!r}, but the world's id is {world.id!r}")
    return world.id if world else site


def as_table(rows: Sequence[Sequence[str]]) -> str:
    """Control characters are spelled out, so that what a user said cannot drive the terminal."""
    rows = [[cell if cell.isprintable() else repr(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
