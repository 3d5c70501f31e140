"""Holds the figures on the shared scenarios, the faults and the corpora's dev splits between their bounds."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

BOUNDS = {
    "play.py scenarios/safety.yaml scenarios/answers.yaml scenarios/reference.yaml scenarios/learning.yaml": {
        "share": (0.99, 1),
        "wrong_acts": (0, 0),
    },
    "play.py sites/faults.yaml": {"share": (0.95, 1), "wrong_acts": (0, 0)},
    "play.py sites/warehouse.yaml sites/hospital.yaml": {
        "share": (0.93, 1),
        "at_once": (0.8, 1),
        "wrong_acts": (0, 0.01),
    },
    "score.py first corpora/blocks": {"plans": (0.97, 1)},
    "score.py first corpora/huric": {"plans": (0.94, 1)},
    "score.py first corpora/gpsr": {"plans": (0.72, 1)},
    "score.py first corpora/scout": {"plans": (0.96, 1)},
    "score.py dialog corpora/scout": {"right_at_once": (0.85, 1), "wrong_at_once": (0, 0.01)},
    "score.py idle corpora/scout": {"acts": (0, 0), "ask_share": (0, 0.15)},
    "play.py sites/tours.yaml": {"share": (0.85, 1), "wrong_acts": (0, 0.01)},
    "score.py first corpora/household --limit 200": {"plans": (0.85, 1)},
    "score.py idle corpora/chatter": {"acts": (0, 0), "ask_share": (0, 0.06)},
    "score.py consent corpora/chatter": {"yes_acts": (0.9, 1), "cancel_ends": (0.9, 1), "other_acts": (0, 0)},
}


def faults(shared: Path, command: str) -> list[str]:
    """Each figure of one command's last line that is out of bounds."""
    script, *arguments = command.split()
    run = subprocess.run(
        [sys.executable, f"yardstick/{script}", *arguments], cwd=shared, capture_output=True, text=True
    )
    *before, last = run.stdout.splitlines() or [run.stderr]
    print(f"{command}: {last}", flush=True)
    figures = json.loads(last)
    out = [name for name, (least, most) in BOUNDS[command].items() if not least <= figures[name] <= most]
    return [*before, *(f"{command}: {name} should be within {BOUNDS[command][name]}" for name in out)] if out else []


def main() -> None:
    with ThreadPoolExecutor(2) as pool:
        found = [line for lines in pool.map(lambda each: faults(Path(sys.argv[1]), each), BOUNDS) for line in lines]
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
