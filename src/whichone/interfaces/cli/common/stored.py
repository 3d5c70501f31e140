"""What the commands that edit a memory share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from whichone.errors import SettingsError, StoreError
from whichone.learning.memory import Memory
from whichone.world import World

_PATIENCE = 60.0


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
