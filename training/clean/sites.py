"""Generates small, exact sites, and for each a command whose meaning is known by construction."""

import math
import random
from collections.abc import Callable
from typing import Any, NamedTuple

Json = dict[str, Any]

COLOURS = ("red", "blue", "green", "yellow", "white", "black")
ORDINALS = ("first", "second", "third", "fourth")
PEOPLE = ("Ada Brennan", "Tomas Weller", "Imogen Park", "Ravi Sandhu", "Lena Fischer", "Omar Castillo")


class Trade(NamedTuple):
    """The words and the scale of one kind of site."""

    things: tuple[str, ...]
    furniture: tuple[str, ...]
    places: tuple[str, ...]
    metres: float
    """The width of a thing."""


TRADES = (
    Trade(("pallet", "barrel", "cone", "ladder", "tyre"), ("trailer", "rack", "scale"), ("depot", "ramp"), 1.0),
    Trade(("carton", "bucket", "helmet", "broom", "rope"), ("cart", "shelf", "bench"), ("garage", "office"), 0.4),
    Trade(("cup", "bottle", "spoon", "banana", "sponge"), ("table", "counter", "chair"), ("pantry", "hall"), 0.15),
    Trade(("wrench", "battery", "glove", "cable", "valve"), ("desk", "trolley", "stool"), ("lab", "lobby"), 0.2),
    Trade(("pillow", "vase", "shoe", "hat", "newspaper"), ("bed", "couch", "dresser"), ("porch", "attic"), 0.3),
)


class Site:
    """A site being built. It is laid out in widths of a thing, `ahead` of a viewer and to their `left`.

    `setting` is "posed" (boxes and a robot), "room" (boxes alone), "points" (positions alone) or "plain" (no geometry).
    """

    def __init__(self, chance: random.Random, setting: str) -> None:
        self.chance, self.setting = chance, setting
        trade = chance.choice(TRADES)
        self.things, self.furniture, self.places = (chance.sample(words, len(words)) for words in trade[:3])
        self.colours, self.people = chance.sample(COLOURS, len(COLOURS)), chance.sample(PEOPLE, len(PEOPLE))
        self.entities: list[Json] = []
        self.is_ambiguous = False
        self.speaker: tuple[float, float, float] | None = chance.choice([None, (-1.0, chance.uniform(-2, 2), 0.0)])
        """Ahead, left and heading."""
        self._metres, self._yaw = trade.metres, chance.uniform(-math.pi, math.pi)
        self._free = [(ahead, left) for ahead in (-14, -4, 20, 28) for left in (-24, -14, 14, 24)]
        chance.shuffle(self._free)

    def by_lot(self, ids: list[str]) -> str:
        """The one that is meant, of those that the words fit equally well."""
        self.is_ambiguous |= len(ids) > 1
        return self.chance.choice(ids)

    def row(self, count: int) -> list[tuple[float, float]]:
        """Places in a row across the view, from left to right."""
        ahead, gap, shift = self.chance.uniform(6, 11), self.chance.uniform(2.5, 5), self.chance.uniform(-0.6, 0.6)
        return [(ahead + self.chance.uniform(-0.3, 0.3), shift + gap * ((count - 1) / 2 - i)) for i in range(count)]

    def elsewhere(self) -> tuple[float, float]:
        """A place clear of the row and of everything else."""
        ahead, left = self._free.pop()
        return ahead + self.chance.uniform(-1, 1), left + self.chance.uniform(-1, 1)

    def add(
        self,
        tag: str,
        at: tuple[float, float] | None = None,
        size: tuple[float, float, float] = (1, 1, 1),
        base: float = 0.0,
        kind: str = "object",
        name: str = "",
        **attributes: str,
    ) -> str:
        """Adds an entity whose bottom is at the height `base`, and gives its id."""
        entity: Json = {"id": f"e{len(self.entities)}", "kind": kind, "tags": [tag] if tag else []}
        entity |= {"names": [name] if name else [], "attributes": attributes}
        if self.setting != "plain":
            entity["position"] = self._position(*(at or self.elsewhere()), base + size[2] / 2)
        if self.setting in ("posed", "room"):
            entity |= {"size": [round(side * self._metres, 3) for side in size], "yaw": round(self._yaw, 3)}
        self.entities.append(entity)
        return str(entity["id"])

    def add_furniture(self, tag: str, at: tuple[float, float] | None = None) -> str:
        """Adds something with room on top, at the height 2."""
        return self.add(tag, at, (4, 5, 2))

    def add_place(self, tag: str, at: tuple[float, float] | None = None, name: str = "", **attributes: str) -> str:
        """Adds a region of the floor."""
        return self.add(tag, at, (6, 7, 0), 0.0, "place", name, **attributes)

    def add_person(self, name: str, tag: str = "") -> str:
        """Adds someone with a name."""
        return self.add(tag, None, (1.5, 1.5, 4), 0.0, "person", name)

    def scene(self, name: str) -> Json:
        """The site as a world."""
        poses = {"robot": (0.0, 0.0, 0.0), "speaker": self.speaker} if self.setting == "posed" else {}
        viewers = {
            who: {"position": self._position(pose[0], pose[1], 0), "yaw": round(self._yaw + pose[2], 3)}
            for who, pose in poses.items()
            if pose
        }
        return {"id": name, **viewers, "entities": self.chance.sample(self.entities, len(self.entities))}

    def _position(self, ahead: float, left: float, up: float) -> list[float]:
        cos, sin = math.cos(self._yaw), math.sin(self._yaw)
        return [round(self._metres * v, 3) for v in (ahead * cos - left * sin, ahead * sin + left * cos, up)]


Reference = tuple[str, str | None]
"""A noun phrase, and the entity that it means. With None, nothing in the site fits it."""
Puzzle = Callable[[Site], Reference]


def _either(site: Site, *wordings: str) -> str:
    return site.chance.choice(wordings)


def only_one(site: Site) -> Reference:
    """The only thing of its kind, wherever it is."""
    at = site.chance.choice([site.row(1)[0], site.elsewhere()])
    return f"the {site.things[0]}", site.add(site.things[0], at)


def absent(site: Site) -> Reference:
    """A kind of thing that is not there."""
    return f"the {site.things[0]}", None


def look_alikes(site: Site) -> Reference:
    """Several fit, and the one that is meant is drawn by lot."""
    count = site.chance.randint(2, 3)
    places = site.chance.choice([site.row(count), [site.elsewhere() for _ in range(count)]])
    ids = [site.add(site.things[0], at, color=colour) for at, colour in zip(places, site.colours, strict=False)]
    return f"the {site.things[0]}", site.by_lot(ids)


def by_colour(site: Site) -> Reference:
    """One of several colours, or now and then a colour that none has."""
    noun, count = site.things[0], site.chance.randint(2, 4)
    ids = [site.add(noun, at, color=colour) for at, colour in zip(site.row(count), site.colours, strict=False)]
    index = site.chance.randrange(count + 1)
    colour = site.colours[index]
    text = _either(site, f"the {colour} {noun}", f"the {colour} {noun}", f"the {noun} that is {colour}")
    return text, [*ids, None][index]


def by_exclusion(site: Site) -> Reference:
    """The one that is not of a colour."""
    noun = site.things[0]
    ids = [site.add(noun, at, color=colour) for at, colour in zip(site.row(2), site.colours, strict=False)]
    return f"the {noun} that is not {site.colours[0]}", ids[1]


def by_number(site: Site) -> Reference:
    """A numbered thing, or now and then a number that none has."""
    noun, numbers = site.things[0], site.chance.sample(range(2, 40), 4)
    ids = [site.add(noun, at, name=f"{noun} {number}") for at, number in zip(site.row(3), numbers, strict=False)]
    index = site.chance.randrange(4)
    return f"{noun} {numbers[index]}", [*ids, None][index]


def by_owner(site: Site) -> Reference:
    """Somebody's."""
    noun, names = site.things[0], site.people[:2]
    ids = [site.add(noun, at, owner=site.add_person(name)) for at, name in zip(site.row(2), names, strict=True)]
    index = site.chance.randrange(2)
    return f"{names[index].split()[0]}'s {noun}", ids[index]


def by_room(site: Site) -> Reference:
    """The one in a place, or none if the other place has the only one."""
    noun, found = site.things[0], []
    is_there = site.chance.random() < 0.8
    for index, tag in enumerate(site.places):
        at = site.elsewhere()
        place = site.add_place(tag, at)
        link = {"room": place} if site.setting == "plain" else {}
        found.append(site.add(noun, (at[0] + 1, at[1] - 1), **link) if index or is_there else None)
    return f"the {noun} {_either(site, 'in', 'that is in')} the {site.places[0]}", found[0]


def by_support(site: Site) -> Reference:
    """The one on a piece of furniture, or none if that is bare."""
    noun, found = site.things[0], []
    is_there = site.chance.random() < 0.8
    for index, tag in enumerate(site.furniture[:2]):
        site.add_furniture(tag, at := site.elsewhere())
        shifted = at[0] + site.chance.uniform(-1, 1), at[1] + site.chance.uniform(-1.5, 1.5)
        found.append(site.add(noun, shifted, base=2) if index or is_there else None)
    return f"the {noun} {_either(site, 'on', 'on top of', 'that is on')} the {site.furniture[0]}", found[0]


def by_neighbour(site: Site) -> Reference:
    """The one close to a landmark."""
    noun, mark, at = site.things[0], site.things[1], site.elsewhere()
    site.add(mark, at)
    for place in site.row(site.chance.randint(1, 3)):
        site.add(noun, place)
    bearing, gap = site.chance.uniform(0, math.tau), site.chance.uniform(1.5, 2.2)
    target = site.add(noun, (at[0] + gap * math.cos(bearing), at[1] + gap * math.sin(bearing)))
    return f"the {noun} {_either(site, 'next to', 'near', 'by', 'beside', 'closest to')} the {mark}", target


def by_side(site: Site) -> Reference:
    """An end or the middle of a row that robot and speaker see alike."""
    noun, count = site.things[0], site.chance.randint(2, 4)
    ids = [site.add(noun, at) for at in site.row(count)]
    if count == 3 and site.chance.random() < 0.4:
        return _either(site, f"the middle {noun}", f"the {noun} in the middle"), ids[1]
    side, index = site.chance.choice([("left", 0), ("right", -1)])
    wordings = [f"the {side}most {noun}", f"the {noun} on the far {side}"]
    wordings += [f"the {side} {noun}", f"the {noun} on the {side}"] * (2 if count < 4 else 0)
    return _either(site, *wordings), ids[index]


def by_own_side(site: Site) -> Reference:
    """The speaker faces the robot, so that "my left" and "your left" differ, and a bare "left" may be either."""
    noun, places = site.things[0], site.row(2)
    site.speaker = (2 * places[0][0], 0.0, math.pi)
    ids = [site.add(noun, at) for at in places]
    whose, (side, index) = _either(site, "my", "your", "the"), site.chance.choice([("left", 0), ("right", 1)])
    fitting = {"your": [ids[index]], "my": [ids[1 - index]], "the": ids}
    return f"the {noun} on {whose} {side}", site.by_lot(fitting[whose])


def by_count(site: Site) -> Reference:
    """So many along a row."""
    noun, side, index = site.things[0], _either(site, "left", "right"), site.chance.randrange(1, 3)
    ids = [site.add(noun, at) for at in site.row(site.chance.randint(4, 5))]
    return f"the {ORDINALS[index]} {noun} from the {side}", ids[index if side == "left" else -1 - index]


def by_direction(site: Site) -> Reference:
    """The one on a side of a landmark."""
    noun, mark, (ahead, left) = site.things[0], site.things[1], site.row(1)[0]
    site.add(mark, (ahead, left))
    sides = site.chance.choice(
        [{"to the left of": (0, 2.5), "to the right of": (0, -2.5)}, {"in front of": (-2.5, 0), "behind": (2.5, 0)}]
    )
    ids = {words: site.add(noun, (ahead + offset[0], left + offset[1])) for words, offset in sides.items()}
    words = _either(site, *ids)
    return f"the {noun} {words} the {mark}", ids[words]


def between(site: Site) -> Reference:
    """The one between two landmarks."""
    noun, one, other = site.things[:3]
    tags = site.chance.choice([[one, noun, other, noun], [noun, one, noun, other]])
    ids = [site.add(tag, at) for tag, at in zip(tags, site.row(4), strict=True)]
    return f"the {noun} between the {one} and the {other}", ids[tags.index(one) + 1]


def by_distance(site: Site) -> Reference:
    """The nearest or the farthest."""
    noun = site.things[0]
    ids = [site.add(noun, (ahead, site.chance.uniform(-2, 2))) for ahead in (4, 9, 15)]
    word, index = site.chance.choice([("nearest", 0), ("closest", 0), ("farthest", -1)])
    return f"the {word} {noun}", ids[index]


def by_size(site: Site) -> Reference:
    """The largest or the smallest."""
    noun, scales = site.things[0], site.chance.sample([0.6, 1.0, 1.6], site.chance.randint(2, 3))
    ids = {scale: site.add(noun, at, (scale,) * 3) for scale, at in zip(scales, site.row(len(scales)), strict=True)}
    word = _either(site, "big", "biggest", "large", "tallest", "small", "smallest")
    return f"the {word} {noun}", ids[min(ids) if word.startswith("small") else max(ids)]


_BY_WORDS = (only_one, only_one, absent, look_alikes, by_colour, by_colour, by_exclusion, by_number, by_owner)
_BY_GEOMETRY = (by_support, by_neighbour, by_side, by_own_side, by_count, by_direction, between, by_distance, by_size)
PUZZLES: dict[str, tuple[Puzzle, ...]] = {
    "posed": (*_BY_WORDS, look_alikes, by_room, by_support, by_neighbour, *[by_side] * 4, *_BY_GEOMETRY),
    "plain": (*_BY_WORDS, by_room, by_room),
    "room": _BY_WORDS,
    "points": _BY_WORDS,
}
