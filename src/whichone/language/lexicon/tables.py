"""The shipped tables of English words, as `scripts/build_english.py` writes them."""

import json
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

DATA = Path(__file__).parent / "data"
PARTS = ("noun", "verb", "adj", "adv")

Link = tuple[int, int, int]
"""A concept, the percentage of a word's uses that fall under it, and the steps up to it (0 for a sense)."""


def data_lines(name: str, folder: Path = DATA) -> Iterator[str]:
    """The lines of a plain data file, without blanks and comments."""
    lines = (folder / name).read_text(encoding="utf-8").splitlines()
    return (line for line in lines if line and not line.startswith("#"))


class Taxonomy:
    """WordNet's senses and hypernyms for one part of speech."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]], part: str) -> None:
        self._ends = np.cumsum(arrays[f"{part}_lengths"], dtype=np.int32).data
        self._columns = [arrays[f"{part}_{name}"].data for name in ("synsets", "percents", "steps")]

    def links(self, row: int) -> Iterator[Link]:
        """The concepts that the word in a row names or is a kind of."""
        span = slice(self._ends[row - 1], self._ends[row]) if row else slice(0)
        synsets, percents, steps = self._columns
        return zip(synsets[span], percents[span], steps[span], strict=True)


class Tables:
    """What is known of W words and phrases, one a row in alphabetical order. Row 0 is the unknown word."""

    def __init__(self) -> None:
        with np.load(DATA / "english.npz") as arrays:
            self.words: tuple[str, ...] = tuple(arrays["words"].tobytes().decode("ascii").split("\n"))
            """A tuple, which unlike a list the garbage collector need not walk."""
            self.counts: NDArray[np.float16] = arrays["counts"]
            """(W, 4) smoothed uses as each of `PARTS` in WordNet's tagged text."""
            self.physical: NDArray[np.uint8] = arrays["physical"]
            """(W,) percentage of a noun's uses that name something physical."""
            self.sounds: NDArray[np.int32] = arrays["sounds"]
            """(W, 2) pronunciations: 0 for none, 1 for a unique one, else a number that homophones share."""
            self.taxonomy = {part: Taxonomy(arrays, part) for part in ("noun", "verb")}
            facts = json.loads(arrays["facts"].tobytes())
            embedded = arrays["embedded"]
        self.irregular: dict[str, dict[str, str]] = facts["irregular"]
        """For "noun", "verb" and "adj", the base of each irregular form."""
        self.opposites = {word: tuple(others) for word, others in facts["opposites"].items()}
        self._vector_rows = np.where(embedded, np.cumsum(embedded) - 1, -1).data
        self._vectors: NDArray[np.int8] = np.load(DATA / "vectors.npy")
        self.dimensions: int = self._vectors.shape[1]

    def row(self, word: str) -> int:
        """The row of a word or phrase, or 0."""
        row = bisect_left(self.words, word)
        return row if row < len(self.words) and self.words[row] == word else 0

    def vector(self, word: str) -> NDArray[np.float32] | None:
        """(dimensions,) the meaning of a word or phrase, of unit length up to rounding."""
        place = self._vector_rows[self.row(word)]
        return None if place < 0 else np.divide(self._vectors[place], 255, dtype=np.float32)


@cache
def tables() -> Tables:
    """The tables, read on first use."""
    return Tables()
