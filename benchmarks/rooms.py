"""The repository's generated corpus of furnished rooms."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_BUILD = Path(__file__).parents[1] / "training" / "rooms" / "build.py"


@contextmanager
def furnished_rooms() -> Iterator[Path]:
    """A temporary folder of the cases that are meant for tuning."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, str(_BUILD), folder], check=True, stdout=subprocess.DEVNULL)
        yield Path(folder, "dev")
