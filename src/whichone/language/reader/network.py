"""Runs the reader's two networks, which `training/reader` builds. They can be used from any thread."""

import os
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from whichone.language.reader.pieces import DATA, Card, Ids, Pieces, of_card

SHARPNESS = 14.0
"""From the cosine of a clause and a card to a logit."""

Table = NDArray[np.float32]


class Encoded(NamedTuple):
    """An utterance of W words."""

    ids: Ids
    """(W,) each word's first piece."""
    states: Table
    acts: Table
    """The log probability of each act."""
    tags: Table
    """(W, ...) the logits of no mark, of each mark, of starting a clause, and of each flag."""


class EncodedCard(NamedTuple):
    ids: Ids
    states: Table
    roles: Table
    key: Table


class Matched(NamedTuple):
    """A clause of T words beside a card of R roles."""

    logit: float
    """Against 0 for no skill."""
    places: Table
    """(T, 4) the log probability of being in no role's words, or of starting, continuing or resuming them."""
    roles: Table
    """(T, R) that of each role, given that it is in one."""


@cache
def _session(name: str) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(DATA / f"{name}.onnx", options, ["CPUExecutionProvider"])


def log_softmax(logits: Table) -> Table:
    """Along the last axis."""
    found: Table = logits - np.logaddexp.reduce(logits, -1, keepdims=True, initial=-1e9)
    return found


def _run(pieces: Pieces) -> list[Table]:
    inputs = {"ids": pieces.ids, "kinds": pieces.kinds, "positions": np.arange(len(pieces.ids), dtype=np.int64)}
    return list(_session("encoder").run(None, inputs))


def encode(pieces: Pieces) -> Encoded:
    """What the words are on their own, whatever the skills."""
    states, acts, tags = _run(pieces)
    return Encoded(pieces.ids[pieces.places], states[pieces.places], log_softmax(acts[0]), tags[pieces.places])


@lru_cache(maxsize=4096)
def encode_card(card: Card) -> EncodedCard:
    """A card, which is encoded once."""
    pieces = of_card(card)
    states = _run(pieces)[0]
    return EncodedCard(pieces.ids, states, states[pieces.places], key_of(states))


def key_of(states: Table) -> Table:
    """A vector of unit length. Those of a clause and of the card that it asks for are alike."""
    total: Table = states.sum(0)
    total /= np.sqrt(total @ total)
    return total


def match(ids: Ids, states: Table, cards: Sequence[EncodedCard]) -> list[Matched]:
    """One clause beside each card."""
    count, key = len(cards), key_of(states)
    inputs = {
        "words": np.repeat(states[None], count, 0),
        "ids": np.repeat(ids[None], count, 0),
        "cards": _padded([card.states for card in cards]),
        "card_ids": _padded([card.ids for card in cards]),
        "roles": _padded([card.roles for card in cards]),
    }
    logits, places, roles = _session("matcher").run(None, inputs)
    places = log_softmax(places)
    return [
        Matched(
            float(logits[i] + SHARPNESS / 2 * key @ card.key), places[i], log_softmax(roles[i, :, : len(card.roles)])
        )
        for i, card in enumerate(cards)
    ]


def _padded(tables: Sequence[NDArray[Any]]) -> NDArray[Any]:
    padded = np.zeros((len(tables), max(1, *map(len, tables)), *tables[0].shape[1:]), tables[0].dtype)
    for row, table in zip(padded, tables, strict=True):
        row[: len(table)] = table
    return padded
