"""Feeds damaged copies of small files to every reader of worlds and skills.

A reader must either raise one of whichone's errors, naming the file, or give a world that is finite, consistent and
survives being written out and read again. Usage: python benchmarks/fuzz_readers.py [INPUTS] [SEED]
"""

import json
import random
import re
import sys
import tempfile
import time
import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from whichone.errors import Error
from whichone.world import Skills, World
from whichone.world.inspection.review import warnings as review

MAPS = Path(__file__).parents[1] / "tests" / "world" / "maps"
SAMPLES = sorted(MAPS.iterdir())

ODD_VALUES = [
    None,
    True,
    0,
    -1,
    2,
    1e-300,
    1e8,
    1e308,
    10**400,
    float("nan"),
    "",
    " ",
    "_",
    "c",
    "{",
    "\ud800",
    "x" * 300,
]
ODD_VALUES += [[], {}, [[]], [0, 0], [0, 0, 0], [None] * 3, {"id": "c"}, {"": []}, [[0, 0], [1, 1], [1, 0], [0, 1]]]
ODD_NUMBERS = [0, -0.0, 1, -1, 2, 3, 0.5, 1e-320, 1e-12, 1e-7, 1e8, -1e8, 2**63]
ODD_TEXT = [*"[]{}<>,;:\"'&*!#|?-\n\r\t\0 ", "", "0", "-0", "nan", ".inf", "1e999", "1e-320", "9" * 30, "1,5", "é", "²"]
ODD_TEXT += [
    "&a ",
    "*a",
    "<<: ",
    "!!set ",
    "---\n",
    "<model>",
    "</model>",
    "<link/>",
    "&x;",
    "\\ud800",
    "null",
    "world",
]
TOKEN = re.compile(rb"<[^<>]*>|[\w.]+|\s+|.", re.DOTALL)
WORD = re.compile(rb"[\w.]+|[^\w.]")


def damaged_text(content: bytes, rng: random.Random) -> bytes:
    tokens = rng.choice([TOKEN, WORD]).findall(content)
    for _ in range(rng.choice([1, 1, 2, 4])):
        at = rng.randrange(len(tokens) + 1)
        new = rng.choice([rng.choice(ODD_TEXT).encode()] * 4 + [rng.choice(tokens or [b""]), rng.randbytes(1)])
        tokens[at : at + rng.choice([0, 1, 1, 1, 1, 9])] = [new]
    return b"".join(tokens)


def slots(data: Any) -> Iterator[tuple[Any, Any]]:
    """Every container in the data, with each of its keys."""
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from slots(data[key])


def damaged_data(as_json: str, rng: random.Random) -> bytes:
    """Well-formed JSON in which values were dropped, swapped for odd ones, or copied from elsewhere."""
    data = json.loads(as_json)
    places = list(slots(data))
    donor, donor_key = rng.choice(places)
    copied = json.loads(json.dumps(donor[donor_key]))
    for container, key in rng.sample(places, rng.choice([1, 1, 2, 3])):
        if isinstance(container, dict) and rng.random() < 0.2:
            del container[key]
        elif isinstance(container[key], int | float) and rng.random() < 0.7:
            container[key] = rng.choice(ODD_NUMBERS)
        else:
            container[key] = copied if rng.random() < 0.25 else rng.choice(ODD_VALUES)
    return json.dumps(data).encode()


def check(path: Path) -> None:
    if path.stem == "skills":
        skills = Skills.load(path).to_dict()
        assert Skills.from_dict(skills).to_dict() == skills
        return
    world = World.load(MAPS / "flat_dsg.json", labels=path) if path.stem == "labels" else World.load(path)
    boxes = world.boxes
    assert np.isfinite(boxes.centre[boxes.placed]).all() and np.isfinite(boxes.yaw).all() and (boxes.half >= 0).all()
    assert all(targets.max() < len(world) for targets in world.links.values())
    review(world)
    data = json.loads(json.dumps(world.to_dict(), allow_nan=False))
    try:
        assert World.from_dict(data).to_dict() == data
    except Error as error:
        raise AssertionError("what was read cannot be read again") from error


def fuzz(sample: Path, inputs: int, seed: int, folder: Path) -> Counter[str]:
    """How many damaged copies of the sample were read and refused. Anything else raises, and leaves the copy behind."""
    rng, content, outcomes = random.Random(f"{seed} {sample.name}"), sample.read_bytes(), Counter[str]()
    as_json = "" if sample.suffix in (".csv", ".sdf") else json.dumps(yaml.safe_load(content))
    for _ in range(inputs):
        by_structure = as_json and rng.random() < 0.6
        path = folder / (sample.with_suffix(".json") if by_structure else sample).name
        path.unlink(missing_ok=True)
        path.write_bytes(damaged_data(as_json, rng) if by_structure else damaged_text(content, rng))
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("error", RuntimeWarning)
                check(path)
            outcomes["read"] += 1
        except Error as error:
            assert path.name in str(error), error
            outcomes["refused"] += 1
    return outcomes


def main(inputs: int = 500_000, seed: int = 0) -> None:
    folder = Path(tempfile.mkdtemp(prefix="fuzz-"))
    print(f"An input that fails is left in {folder}")
    for sample in SAMPLES:
        start = time.process_time()
        outcomes = fuzz(sample, -(-inputs // len(SAMPLES)), seed, folder)
        print(f"{sample.name:22} {dict(outcomes)} in {time.process_time() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
