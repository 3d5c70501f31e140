"""Turns a furnished room into a world as a noisy 3D scan would report it."""

import math
import random
from dataclasses import replace
from typing import Any

from layout import QUARTER, TABLES, Room, Thing
from shapely import affinity

FRONTED = {"chair", "office chair", "armchair", "couch", "bed", "monitor", "tv", "toilet"}


def numbered(room: Room, seed: int) -> dict[str, Thing]:
    """Every box of the room by a shuffled id; some walls are only partly scanned."""
    rng = random.Random(f"ids {seed}")
    things = [room.floor, *room.things]
    for wall in room.walls:
        seen = rng.uniform(0.6, 0.9) if rng.random() < 0.25 else 1.0
        part = replace(wall, width=wall.width * seen, height=rng.uniform(1.9, 2.7))
        things.append(part.at(wall, -0.04, rng.choice([-1, 1]) * (wall.width - part.width) / 2))
    rng.shuffle(things)
    return {f"e{number}": thing for number, thing in enumerate(things, 1)}


def measured_color(color: str, light: float, rng: random.Random) -> str:
    """The colour mixed with its surroundings, under the room's light and local shade."""
    mix, shade = rng.uniform(0.05, 0.35), light * rng.uniform(0.82, 1.12)
    channels = zip(bytes.fromhex(TABLES["colors"][color][1:]), (125, 112, 98), strict=True)
    values = [(own * (1 - mix) + near * mix) * shade + rng.gauss(0, 3) for own, near in channels]
    return "#" + bytes(min(255, max(0, round(value))) for value in values).hex()


def scan(seed: int) -> dict[str, Any]:
    """The world of one seed: axis-aligned boxes in an arbitrarily turned and shifted frame."""
    rng = random.Random(f"scan {seed}")
    turn = rng.randrange(4) * QUARTER + rng.uniform(-1, 1) * rng.choice([0.01, 0.01, 0.03, 0.12])
    dx, dy, light = rng.uniform(-5, 3), rng.uniform(-5, 3), rng.uniform(0.75, 1.1)
    entities = []
    for name, thing in numbered(Room(seed), seed).items():
        outline = affinity.rotate(thing.outline, turn, origin=(0, 0), use_radians=True)
        x0, y0, x1, y1 = affinity.translate(outline, dx, dy).bounds
        legs_missed = thing.label in FRONTED and thing.z == 0 and rng.random() < 0.2
        bottom = thing.height * 0.3 if legs_missed else thing.z
        spans = [(x0, x1), (y0, y1), (bottom, thing.top)]
        spans = [blurred(low, high, rng) for low, high in spans]
        attributes: dict[str, Any] = {"rgb": measured_color(thing.color, light, rng)}
        if thing.label in FRONTED and rng.random() < 0.2:
            attributes["facing"] = round(math.remainder(thing.yaw + turn, math.tau), 2)
        entities.append(
            {
                "id": name,
                "tags": [thing.label],
                "position": [round((low + high) / 2, 3) for low, high in spans],
                "size": [round(high - low, 3) for low, high in spans],
                "attributes": attributes,
            }
        )
    return {"id": f"room-{seed}", "entities": entities}


def blurred(low: float, high: float, rng: random.Random) -> tuple[float, float]:
    """A box's extent on one axis, with each end a little off, mostly outwards."""
    error = min(0.06, 0.2 * (high - low))
    return low - error * rng.uniform(-0.5, 1), high + error * rng.uniform(-0.5, 1)
