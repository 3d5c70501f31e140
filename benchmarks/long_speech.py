"""Noise against sense of the same length, and the slowest speech that is known, in the bundled yard."""

import random
import string
from collections.abc import Callable, Iterator

from benchmarks.rows import Limit, Row, Run
from benchmarks.timing import median_over
from whichone import Agent, examples
from whichone.language.reader.clauses import MOST_CLAUSES
from whichone.language.reader.interpreter import LONGEST_UTTERANCE

_REPEATS = (
    ("pick up the pallet", " on the pallet"),
    ("pick up the pallet", " that is next to the drum"),
    ("pick up the drum", "'s pallet"),
    ("pick up the drum", " and the cone"),
    ("pick up the drum", ", no the cone"),
    ("pick up the", " big red"),
    ("put it", " between the pallet and the pallet"),
    ("put the drum on the truck", " and the cone on the truck"),
    ("go to the", " left of the"),
    ("go to", " 1"),
    ("go", " and"),
    ("", "put the pallet on the truck. "),
    ("", "("),
)
_CLAUSES = ("put the pallet on the truck. ", "move all the pallets to the bay. ", "move it there. ")
NESTED = [start + part * ((LONGEST_UTTERANCE - len(start)) // len(part)) for start, part in _REPEATS]
"""Utterances for the yard that nest or repeat one construction right up to a limit."""
NESTED += [clause * MOST_CLAUSES for clause in _CLAUSES]
_SAMPLES_OF_LENGTH = {50: 41, 300: 11, 600: 5, LONGEST_UTTERANCE: 3}


def _sense(rng: random.Random) -> str:
    return f"{rng.choice(examples.commands('yard'))}, then"


def _shuffled_words(rng: random.Random) -> str:
    return rng.choice(_sense(rng).split())


def _made_up_words(rng: random.Random) -> str:
    return "".join(rng.choices(string.ascii_lowercase, k=rng.randint(2, 8)))


def _random_characters(rng: random.Random) -> str:
    return "".join(rng.choices(string.printable + "éß中🙂", k=20))


_NOISES = {"shuffled words": _shuffled_words, "made-up words": _made_up_words, "random characters": _random_characters}


def _utterance(piece: Callable[[random.Random], str], length: int, seed: int) -> str:
    rng, text = random.Random(f"{length} {seed}"), ""
    while len(text) < length:
        text += f"{piece(rng)} "
    return text[:length].rpartition(" ")[0].removesuffix(", then").ljust(length)


def rows(_: Run) -> Iterator[Row]:
    """Sense is a chain of the yard's commands. Noise should take no longer, unless the chain is refused as too long."""
    world, skills = examples.load("yard")
    agent = Agent(skills, learn=False)

    def turn_ms(*texts: str) -> float:
        return median_over(lambda text: agent.dialog(world).say(text), texts)[0]

    for length, samples in _SAMPLES_OF_LENGTH.items():
        chains = [_utterance(_sense, length, seed) for seed in range(samples)]
        is_refused = all(chain.count(", then") >= MOST_CLAUSES for chain in chains)
        sense_ms = turn_ms(*chains)
        yield Row(f"{length:,} characters of sense{', refused for its many clauses' * is_refused}", sense_ms)
        limit = None if is_refused else Limit(sense_ms, "sense")
        for name, piece in _NOISES.items():
            noise_ms = turn_ms(*(_utterance(piece, length, seed) for seed in range(samples)))
            yield Row(f"{length:,} characters of {name}", noise_ms, limit)
    yield Row(f"slowest of {len(NESTED)} utterances that nest or repeat up to a limit", max(map(turn_ms, NESTED)))
    flood = "go to the truck " * 62_500
    yield Row(f"refusing {len(flood):,} characters", turn_ms(*[flood] * 9))
