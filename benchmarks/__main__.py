"""Measures whichone against its targets, and prints a Markdown table.

A unit is the time of one template look-up by hassil, taken in the same run. Commands, interfaces, the server and the
memory store are timed by the wall clock, so use an idle machine. All else computes in one thread, and is timed by the
processor. The exit status is 1 if a row misses its limit.
"""

import argparse
import os
import platform
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np

from benchmarks import agenda, commands, dialogs, footprint, interfaces, long_speech, memory, serving, training, worlds
from benchmarks.rows import HEADING, Row, Run
from benchmarks.unit import unit_ms

SECTIONS: dict[str, Callable[[Run], Iterable[Row]]] = {
    "commands": commands.rows,
    "dialogs": dialogs.rows,
    "updates": worlds.update_rows,
    "footprint": footprint.rows,
    "noise": long_speech.rows,
    "training": training.rows,
    "maps": worlds.reading_rows,
    "memory": memory.rows,
    "agenda": agenda.rows,
    "interfaces": interfaces.rows,
    "serving": serving.rows,
}


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"of {', '.join(SECTIONS)}; by default all")
    parser.add_argument("--corpora", type=Path, metavar="DIR", help="also time dialogs on each DIR/*/dev/cases.jsonl")
    parser.add_argument("--postgres", metavar="URL", help="also time this empty database; it is left filled")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.sections if name not in SECTIONS]:
        parser.error(f"there is no section called {unknown[0]!r}; choose from {', '.join(SECTIONS)}")
    if arguments.corpora and not dialogs.splits_in(arguments.corpora):
        parser.error(f"{arguments.corpora}: has no */dev/cases.jsonl")
    return arguments


def main() -> None:
    """Prints each row as soon as it is measured."""
    arguments = _arguments()
    run = Run(unit_ms(), arguments.corpora, arguments.postgres)
    machine = f"{os.cpu_count()} {platform.machine()} cores at a load of {os.getloadavg()[0]:.1f}"
    print(f"Python {platform.python_version()}, NumPy {np.__version__}, {machine}. One unit is {run.unit_ms:.3f} ms.")
    print(f"\n{HEADING}")
    has_missed = False
    for name in arguments.sections or SECTIONS:
        for row in SECTIONS[name](run):
            print(row.markdown(run.unit_ms), flush=True)
            has_missed |= row.is_ok is False
    sys.exit(has_missed)


if __name__ == "__main__":
    main()
