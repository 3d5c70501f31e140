"""`whichone eval` and `whichone train`, each from the start of its process to its end."""

from collections.abc import Iterator

from benchmarks.rooms import furnished_rooms
from benchmarks.rows import Row, Run
from benchmarks.timing import command_ms
from whichone.learning.training import read_corpus


def rows(_: Run) -> Iterator[Row]:
    """The model that is trained is thrown away."""
    with furnished_rooms() as rooms:
        cases = f"{len(read_corpus(rooms).cases)} cases in generated rooms"
        yield Row(f"`whichone eval`, {cases}", command_ms("eval", rooms))
        options = ("--epochs", 1, "--jobs", 1, "--out", rooms / "model.json")
        yield Row(f"`whichone train`, {cases}, one pass in one process", command_ms("train", rooms, *options))
