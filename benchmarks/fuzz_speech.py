"""Says random things to an agent, or to the parser alone, and checks all that comes back.

    python -m benchmarks.fuzz_speech [--through agent|parser] [--count N] [--seed N]

A fault is an exception, a reply that is not plain finite JSON, an id that the world lacks, steps without `act`, or a
reading whose score is not finite or whose words are not in the text.
"""

import argparse
import json
import math
import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from whichone import Agent, Dialog, Model, Skills, World, examples
from whichone.grounding.grounder import Grounder
from whichone.language.ccg.grammar import grammar
from whichone.language.lexicon.concepts import everyday
from whichone.language.reader.clauses import TooLong

_BATCH = 3000
_ANSWERS = [
    "yes",
    "no",
    "the second",
    "neither",
    "the other one",
    "any",
    "both",
    "I don't know",
    "the left one",
    "stop",
]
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
    verbs = sorted(everyday("verb").groups)
    pools = [phrases, phrases, labels, labels, verbs, ["the", "it", "and", ",", "to", "one"], _NOISE]
    while True:
        words = rng.choice(commands).split() if rng.random() < 0.6 else []
        for _ in range(rng.randint(0 if words else 1, 4 if words else 12)):
            at = rng.randint(0, len(words))
            words[at : at + rng.randint(0, 1)] = [rng.choice(rng.choice(pools))] * (rng.random() < 0.9)
        yield rng.choice(_ANSWERS) if rng.random() < 0.1 else " ".join(words)


def check_reply(reply: dict[str, Any], world: World, skills: Skills) -> None:
    """Raises if the reply breaks the contract."""
    json.dumps(reply, allow_nan=False)
    guess = reply["guess"] or {"steps": [], "phrases": [], "probability": 0}
    values = [phrase["entity"] for phrase in guess["phrases"]]
    for step in reply["steps"] + guess["steps"]:
        roles = skills[step["action"]].roles
        values += [step[role] for role in step.keys() - {"action"} if not {"text", "choice"} & {*roles.get(role, ())}]
    if (question := reply["question"]) and question["role"] != "action":
        roles = [skill.roles.get(question["role"], ()) for skill in skills.values()]
        values += [] if any({"text", "choice"} & {*kinds} for kinds in roles) else question["options"]
    values += reply.get("robots", [])
    assert set(_ids(values)) <= set(world.row), reply
    assert bool(reply["steps"]) == (reply["kind"] == "act") and bool(question) == (reply["kind"] == "ask"), reply
    assert 0 <= guess["probability"] <= 1, reply


def _ids(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from value["landmarks"]
    elif isinstance(value, list):
        for member in value:
            yield from _ids(member)


class _Faults(list[str]):
    """Each is an input, and what it raised."""

    def attempt(self, run: Callable[..., None], *inputs: object) -> None:
        try:
            run(*inputs)
        except Exception as error:
            self.append(f"{inputs!r}: {error!r}")


def through_parser(world: World, skills: Skills, speech: Iterator[str], count: int, _: random.Random) -> list[str]:
    """The faults in reading and parsing `count` utterances."""
    grounder, faults = Grounder(world, skills, Model.shipped()), _Faults()

    def parse(text: str) -> None:
        with suppress(TooLong):
            for said in grounder.read(text):
                assert math.isfinite(said.score)
                uses = [use for clause in said.clauses for use in clause.uses[:2]]
                for phrase in (each.phrase for use in uses for each in use.arguments):
                    assert phrase.readings and all(math.isfinite(reading.score) for reading in phrase.readings)
                    assert 0 <= phrase.span[0] <= phrase.span[1] <= len(text)

    for _turn in range(count):
        faults.attempt(parse, next(speech))
    return faults


def through_agent(world: World, skills: Skills, speech: Iterator[str], count: int, rng: random.Random) -> list[str]:
    """The faults in dialogs of `count` utterances in all, with gestures and changes of the world between them."""
    faults = _Faults()
    with Agent(skills) as agent:

        def play(*moves: tuple[str, Any]) -> None:
            dialog = agent.dialog(world)
            for kind, value in moves:
                _make_move(dialog, skills, kind, value)

        while count:
            turns = min(count, rng.randint(1, 5))
            faults.attempt(play, *_moves(world, speech, turns, rng))
            count -= turns
    return faults


def _moves(world: World, speech: Iterator[str], turns: int, rng: random.Random) -> Iterator[tuple[str, Any]]:
    """One dialog's moves, of which `turns` are speech."""
    for turn in range(turns):
        text = rng.choice(_ANSWERS) if turn and rng.random() < 0.3 else next(speech)
        yield "say", [(text, rng.random()), (next(speech), rng.random())] if rng.random() < 0.05 else text
        entity, position = rng.choice(world.entities).id, [rng.randint(-20, 20), rng.randint(-20, 20), 0]
        others: list[tuple[str, Any]] = [("point", entity), ("point", {"position": position}), ("point", "nothing")]
        others += [("remove", entity), ("move", {"id": entity, "position": position}), ("pick", rng.randrange(4))]
        yield from rng.sample(others, rng.choice([0, 0, 0, 1, 2]))


def _make_move(dialog: Dialog, skills: Skills, kind: str, value: Any) -> None:
    world = dialog.world
    if kind == "move":
        dialog.update(world.patch([value]))
    elif kind == "remove":
        dialog.update(world.patch(remove={value} & world.row.keys()))
    elif kind == "pick":
        if (question := dialog.history[-1]["reply"]["question"]) and (options := question["options"]):
            check_reply(dialog.point(options[value % len(options)]).to_dict(), world, skills)
    else:
        check_reply((dialog.say if kind == "say" else dialog.point)(value).to_dict(), world, skills)


THROUGH = {"agent": through_agent, "parser": through_parser}


def fuzz(count: int, seed: int, through: str = "agent") -> Iterator[str]:
    """The faults that `count` utterances give, shared equally among the bundled examples."""
    rng = random.Random(seed)
    for place, name in enumerate(examples.NAMES):
        world, skills = examples.load(name)
        share = len(range(place, count, len(examples.NAMES)))
        faults = THROUGH[through](world, skills, utterances(world, examples.commands(name), rng), share, rng)
        yield from (f"{name}: {fault}" for fault in faults)


def main() -> None:
    """Prints the faults and a running count. Each batch has the next seed, and an agent that has learned nothing."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--through", choices=THROUGH, default="agent")
    parser.add_argument("--count", type=int, default=30_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments, faults = parser.parse_args(), 0
    for seed, done in enumerate(range(0, arguments.count, _BATCH), arguments.seed):
        size = min(_BATCH, arguments.count - done)
        for fault in fuzz(size, seed, arguments.through):
            print(f"seed {seed}, {fault}")
            faults += 1
        print(f"{done + size:,} utterances, {faults} faults, {time.process_time():.0f} s", flush=True)
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
