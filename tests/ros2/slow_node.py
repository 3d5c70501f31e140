"""`whichone ros`, except that a turn keeps the interpreter busy for as long as the file `hold` exists."""

import sys
from pathlib import Path

from whichone import Model
from whichone.interfaces.cli.main import main

weights = Model.weights


def slow_weights(model, traits):
    is_first = Path("hold").exists() and not Path("held").exists()
    if is_first:
        Path("held").touch()
    while is_first and Path("hold").exists():
        # Longer than Python's switch interval: a thread that lets go of the GIL sooner and retakes it starves the rest.
        sum(n for n in range(1_000_000))
    return weights(model, traits)


Model.weights = slow_weights
main(["ros", *sys.argv[1:]])
