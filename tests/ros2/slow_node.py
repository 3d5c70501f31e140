"""`whichone ros`, except that a turn keeps the interpreter busy for as long as the file `hold` exists."""

import sys
from pathlib import Path

from whichone import Dialog
from whichone.interfaces.cli.main import main

say = Dialog.say


def slow_say(dialog, text):
    if Path("hold").exists():
        Path("held").touch()
    while Path("hold").exists():
        # Longer than Python's switch interval: a thread that lets go of the GIL sooner and retakes it starves the rest.
        sum(n for n in range(1_000_000))
    return say(dialog, text)


Dialog.say = slow_say
main(["ros", *sys.argv[1:]])
