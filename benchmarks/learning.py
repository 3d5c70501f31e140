"""Measures what learning adds to a dialog, as the world and the vocabulary grow.

python benchmarks/learning.py

The world is patched before every command, as a running robot's is. Each row compares an agent that learns with one
that does not, on a plain command and on a dialog that teaches a word.
"""

import statistics
import time
from collections.abc import Sequence

from whichone import Agent, Skills, World
from whichone.learning.memory import Observation

ROUNDS = 30
SKILLS = Skills.from_dict({"scan": {"says": ["scan {object}"], "roles": {"object": ["object"]}}})


def yard(size: int) -> World:
    """One ladder among many crates."""
    crates = [{"id": f"c{n}", "tags": ["crate"], "position": [n % 100, n // 100, 0]} for n in range(size - 1)]
    return World.from_dict(
        {"id": "yard", "entities": [*crates, {"id": "l", "tags": ["ladder"], "position": [0, -2, 0]}]}
    )


def coined(number: int) -> str:
    """A different non-word for each number."""
    return "zv" + "".join(chr(ord("a") + int(digit)) for digit in str(number)) + "k"


def median_ms(world: World, words: int, learn: bool, lines: Sequence[str]) -> float:
    """The median time of the dialog's last turn."""
    seconds = []
    with Agent(SKILLS, learn=learn) as agent:
        agent.memory.record("yard", [Observation(coined(n), "tag", "crate") for n in range(ROUNDS, ROUNDS + words)])
        for turn in range(ROUNDS):
            world = world.patch([{"id": "c0", "position": [turn / 100, 0, 0]}])
            dialog = agent.dialog(world)
            for line in lines:
                start = time.perf_counter()
                reply = dialog.say(line.format(coined(turn)))
            seconds.append(time.perf_counter() - start)
            if reply.kind != "act" or bool(reply.learned) != (learn and len(lines) > 1):
                raise SystemExit(f"the dialog went wrong: {dialog.history}")
    return 1000 * statistics.median(seconds)


def main() -> None:
    """Prints milliseconds for the turn that acts."""
    print("entities   words  plain: off     on  teaching: off     on")
    for size, words in ((100, 0), (100, 10_000), (1000, 0), (10_000, 0), (10_000, 10_000)):
        dialogs = (["scan the ladder"], ["scan the {}", "the ladder"])
        times = [median_ms(yard(size), words, learn, lines) for lines in dialogs for learn in (False, True)]
        print(f"{size:8} {words:7} {times[0]:11.1f} {times[1]:6.1f} {times[2]:14.1f} {times[3]:6.1f}")


if __name__ == "__main__":
    main()
