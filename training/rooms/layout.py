"""Furnishes a room from the tables in furniture.yaml, in the room's own frame."""

import math
import random
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml
from shapely import LineString, Polygon, affinity, box

TABLES = yaml.safe_load(Path(__file__).with_name("furniture.yaml").read_text("utf-8"))
ATTEMPTS = 60
QUARTER = math.pi / 2
LINES = {"row": (0.02, 0.08), "spaced": (0.6, 0.9), "grid": (0.5, 0.7)}  # gaps in metres
NESTED = {"cushion", "inset", "under", "front", "around"}  # may overlap the parent's box


@dataclass(frozen=True)
class Thing:
    """A box as it truly stands: `z` is its underside and `yaw` the way its front faces."""

    label: str
    color: str
    width: float
    depth: float
    height: float
    z: float = 0.0
    x: float = 0.0
    y: float = 0.0
    yaw: float = 0.0

    @property
    def top(self) -> float:
        return self.z + self.height

    @property
    def outline(self) -> Polygon:
        shape = box(-self.depth / 2, -self.width / 2, self.depth / 2, self.width / 2)
        return affinity.translate(affinity.rotate(shape, math.degrees(self.yaw)), self.x, self.y)

    def at(self, base: "Thing", ahead: float, aside: float, turn: float = 0.0) -> "Thing":
        """This thing, moved to a spot given in the frame of `base`."""
        cos, sin = math.cos(base.yaw), math.sin(base.yaw)
        x, y = base.x + ahead * cos - aside * sin, base.y + ahead * sin + aside * cos
        return replace(self, x=x, y=y, yaw=base.yaw + turn)

    def hits(self, other: "Thing") -> bool:
        level = min(self.top, other.top) - max(self.z, other.z) > 0.02
        return level and self.outline.intersection(other.outline).area > 0.001


class Room:
    """A furnished room; the seed picks its kind, shape and contents."""

    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)
        self.kind = list(TABLES["rooms"])[seed % len(TABLES["rooms"])]
        size, *entries = TABLES["rooms"][self.kind]
        self.width, self.depth = (side * self.rng.uniform(0.92, 1.15) for side in size)
        corners = self.corners()
        self.area = Polygon(corners).buffer(0.03)
        paint = self.pick("paint")
        sides = zip(corners, corners[1:] + corners[:1], strict=True)
        self.walls = [wall_between(start, end, paint) for start, end in sides]
        self.floor = Thing("floor", self.pick("ground"), self.depth, self.width, 0.06, -0.04)
        self.floor = replace(self.floor, x=self.width / 2, y=self.depth / 2)
        self.things: list[Thing] = []
        self.kept_clear: list[Thing] = []
        self.models: dict[str, Thing] = {}
        for entry in entries + self.rng.sample(TABLES["clutter"], 3):
            self.furnish(entry, self.floor)

    def pick(self, palette: str) -> str:
        return str(self.rng.choice(TABLES["palettes"][palette]))

    def corners(self) -> list[tuple[float, float]]:
        """Anticlockwise; one room in four is L-shaped."""
        w, d = self.width, self.depth
        if self.rng.random() > 0.25:
            return [(0, 0), (w, 0), (w, d), (0, d)]
        x, y = w * self.rng.uniform(0.65, 0.8), d * self.rng.uniform(0.65, 0.8)
        return [(0, 0), (w, 0), (w, y), (x, y), (x, d), (0, d)]

    def make(self, name: str, matching: float) -> Thing:
        """An unplaced thing that, with chance `matching`, is a twin of the first of its name."""
        label, _, stretch = name.partition("*")
        width, depth, height, z, palette = TABLES["things"][label]
        scale = self.rng.uniform(0.82, 1.18)
        if label == "door" or 0.7 < height < 0.92:  # sizes that the human body sets
            height /= scale
        elif label in ("picture", "box", "trash can", "pillow", "plant"):
            scale *= self.rng.uniform(0.75, 1.3)
        width *= float(stretch or 1) * scale * self.rng.uniform(0.9, 1.1)
        thing = Thing(label, self.pick(palette), width, depth * scale**0.5, height * scale, z)
        model = self.models.setdefault(name, thing)
        return model if self.rng.random() < matching else thing

    def furnish(self, entry: list[Any], parent: Thing) -> None:
        """Place one entry of a room's table and its dependants; what finds no room is left out."""
        name, how, fewest, most, *children = entry
        count = self.rng.randint(fewest, most)
        matching = 0.8 if how in (*LINES, "around", "side", "front") else 0.35
        things = [self.make(name, matching) for _ in range(count)]
        groups = [things] if how in LINES and things else [[thing] for thing in things]
        for group in groups:
            for placed in self.place(group, how, parent):
                for child in children:
                    self.furnish(child, placed)

    def place(self, group: list[Thing], how: str, parent: Thing) -> list[Thing]:
        for _ in range(ATTEMPTS):
            if how == "grid":
                placed = self.in_grid(group)
            elif how in (*LINES, "wall", "corner"):
                placed = self.along_wall(group, how)
            elif how in ("free", "centre"):
                placed = [self.in_open(group[0], how)]
            else:
                placed = [self.by_parent(group[0], how, parent)]
            if placed and all(self.fits(thing, how, parent) for thing in placed):
                self.things += placed
                if how in ("wall", "row", "spaced"):
                    self.kept_clear += [access_to(t) for t in placed if t.height > 0.9]
                return placed
        return []

    def fits(self, thing: Thing, how: str, parent: Thing) -> bool:
        others = [t for t in self.things if not (t is parent and how in NESTED)]
        if parent is self.floor or how == "side":
            others += self.kept_clear
        if how == "free":
            thing = replace(thing, width=thing.width * 1.7, depth=thing.depth * 2.2)
        return self.area.contains(thing.outline) and not any(map(thing.hits, others))

    def along_wall(self, group: list[Thing], how: str) -> list[Thing]:
        wall = self.rng.choices(self.walls, [w.width for w in self.walls])[0]
        gap = self.rng.uniform(*LINES.get(how, (0, 0)))
        length = sum(thing.width + gap for thing in group) - gap
        slack = (wall.width - length) / 2 - 0.04
        shift = self.rng.choice([-1, 1]) if how == "corner" else self.rng.uniform(-1, 1)
        aside, placed = shift * slack - length / 2, []
        for thing in group:
            placed.append(thing.at(wall, thing.depth / 2, aside + thing.width / 2))
            aside += thing.width + gap
        return placed if length <= wall.width else []

    def in_grid(self, group: list[Thing]) -> list[Thing]:
        """Two ranks in the middle of the room, all facing one way."""
        first = self.in_open(group[0], "centre")
        files = math.ceil(len(group) / 2)
        pitch = max(thing.width for thing in group) + self.rng.uniform(*LINES["grid"]) / 2
        return [
            thing.at(first, 1.8 * (i // files) - 1.1, pitch * (i % files - (files - 1) / 2))
            for i, thing in enumerate(group)
        ]

    def in_open(self, thing: Thing, how: str) -> Thing:
        reach = 0.08 if how == "centre" else 0.4
        ahead, aside = (self.rng.uniform(-reach, reach) * s for s in (self.width, self.depth))
        turns = self.rng.choice([1, 3] if how == "centre" else range(4))
        return thing.at(self.floor, ahead, aside, turns * QUARTER)

    def by_parent(self, thing: Thing, how: str, parent: Thing) -> Thing:
        uniform = self.rng.uniform
        flush = (thing.depth - parent.depth) / 2
        along = uniform(-1, 1) * max(parent.width - thing.width, 0) / 2
        if how == "around":
            return self.seat(thing, parent)
        if how == "side":
            aside = (parent.width + thing.width) / 2 + uniform(0.02, 0.15)
            return thing.at(parent, flush, self.rng.choice([-1, 1]) * aside)
        ahead, z, turn = {
            "top": (uniform(-1, 1) * flush, parent.top, 0),
            "back": (flush + 0.03, parent.top, 0),
            "inset": (0, parent.top - thing.height * 0.7, 0),
            "cushion": (flush + 0.15, parent.top - thing.height * 0.9, 0),
            "under": (flush, 0, 0),
            "above": (flush, max(thing.z + uniform(-0.1, 0.2), parent.top + 0.1), 0),
            "front": (parent.depth / 2 + uniform(0, 0.45), 0, math.pi + uniform(-0.5, 0.5)),
            "before": ((parent.depth + thing.depth) / 2 + uniform(0.25, 0.5), 0, 0),
        }[how]
        return replace(thing.at(parent, ahead, along, turn), z=z)

    def seat(self, chair: Thing, table: Thing) -> Thing:
        """A chair at one side of a table, tucked in or pulled out."""
        side = self.rng.choice([0, 0, 1, 2, 2, 3])
        across, length = (table.width, table.depth) if side % 2 else (table.depth, table.width)
        out = self.rng.uniform(0.0, 0.4) + (0.65 if table.height < 0.55 else 0.05)
        along = self.rng.uniform(-1, 1) * max(length - chair.width, 0) / 2
        edge = table.at(table, 0, 0, side * QUARTER)
        return chair.at(edge, across / 2 + out, along, math.pi + self.rng.uniform(-0.3, 0.3))


def wall_between(start: tuple[float, float], end: tuple[float, float], color: str) -> Thing:
    line = LineString([start, end])
    inward = math.atan2(end[1] - start[1], end[0] - start[0]) + QUARTER
    return Thing("wall", color, line.length, 0.1, 2.5, 0, line.centroid.x, line.centroid.y, inward)


def access_to(thing: Thing) -> Thing:
    """The space in front of a door, window or tall thing, which nothing may block."""
    return replace(thing, depth=0.6).at(thing, thing.depth / 2 + 0.3, 0)
