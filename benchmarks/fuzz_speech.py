"""Says random things to an agent and checks every reply: `python benchmarks/fuzz_speech.py [COUNT] [SEED]`.

A fault is an exception, a reply that is not plain finite JSON, an id that the world lacks, or steps without `act`.
"""

import json
import random
import sys
import time
from collections.abc import Iterator
from typing import Any

from whichone import Agent, World, examples
from whichone.language.grammar import grammar

_NOISE = [
    "🙂",
    "\x00",
    "%s",
    "{object}",
    "\\",
    "''",
    "-",
    "1e999",
    "9" * 30,
    "0",
    "-3",
    "2.5",
    "...",
    "\u202e",
    "ß",
    '"',
]


def utterances(world: World, commands: list[str], rng: random.Random) -> Iterator[str]:
    """Mangled commands, and strings of the grammar's and the world's words with noise among them."""
    phrases = [" ".join(phrase) for phrase in grammar().entries if len(phrase) < 3]
    labels = sorted(label.text for label in world.labels)
    pools = [phrases, phrases, labels, labels, sorted(grammar().verbs), ["the", "it", "and", ",", "to", "one"], _NOISE]
    while True:
        words = rng.choice(commands).split() if rng.random() < 0.6 else []
        for _ in range(rng.randint(0 if words else 1, 4 if words else 12)):
            at = rng.randint(0, len(words))
            words[at : at + rng.randint(0, 1)] = [rng.choice(rng.choice(pools))] * (rng.random() < 0.9)
        yield rng.choice(["yes", "no", "the second", "neither"]) if rng.random() < 0.1 else " ".join(words)


def check(reply: dict[str, Any], world: World, roles_of_text: set[str]) -> None:
    """Raises if the reply breaks the contract."""
    json.dumps(reply, allow_nan=False)
    guess = reply["guess"] or {"steps": [], "phrases": [], "probability": 0}
    named = [phrase["entity"] for phrase in guess["phrases"] if phrase["entity"]]
    for step in reply["steps"] + guess["steps"]:
        for role, value in step.items():
            if role != "action" and role not in roles_of_text:
                named += [value] if isinstance(value, str) else value["landmarks"] if isinstance(value, dict) else []
    if (
        bool(reply["steps"]) != (reply["kind"] == "act")
        or not 0 <= guess["probability"] <= 1
        or set(named) - set(world.row)
    ):
        raise AssertionError(reply)


def fuzz(count: int, seed: int) -> Iterator[tuple[str, Exception]]:
    """The utterances that gave a fault, out of `count`."""
    rng = random.Random(seed)
    for name in examples.NAMES:
        world, skills = examples.load(name)
        texts = {role for skill in skills.values() for role, kinds in skill.roles.items() if "text" in kinds}
        speech = utterances(world, list(examples.commands(name)), rng)
        with Agent(skills) as agent:
            dialog = agent.dialog(world)
            for _ in range(count // len(examples.NAMES)):
                dialog = agent.dialog(world) if rng.random() < 0.4 else dialog
                text = next(speech)
                try:
                    check(dialog.say(text).to_dict(), world, texts)
                except Exception as error:
                    yield text, error


if __name__ == "__main__":
    count, seed = map(int, [*sys.argv[1:], *["30000", "0"][len(sys.argv) - 1 :]])
    start = time.process_time()
    faults = list(fuzz(count, seed))
    for text, error in faults[:20]:
        print(f"{text!r}: {error!r}")
    print(f"{count} utterances, {len(faults)} faults, {time.process_time() - start:.0f} s")
    sys.exit(bool(faults))
