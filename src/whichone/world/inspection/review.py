"""Tells the owner of a map what is in it, and what will make talking about it hard."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from whichone.world.entities import DEFAULT_FRAME, KINDS, Entity
from whichone.world.validation import some
from whichone.world.world import World

_MOST_CLASSES = 20
_SAME_SPOT_DECIMALS = 2


def title(entity: Entity) -> str:
    """A few words for an entity: its first name, or else its colour and tags, or else its id."""
    return entity.names[0] if entity.names else _class_of(entity) or entity.id


def _class_of(entity: Entity) -> str:
    colour = entity.attributes.get("color")
    tags = " / ".join(entity.tags)
    return f"{colour} {tags}" if colour and tags else tags


def summary(world: World) -> list[str]:
    """Lines on the world's size, extent, frames and kinds of thing."""
    kinds = Counter(entity.kind for entity in world.entities)
    counts = ", ".join(f"{kind}: {kinds[kind]}" for kind in KINDS if kinds[kind])
    lines = [f"{world.title}: {len(world)} entities" + (f" ({counts})" if counts else "")]
    for number, frame in enumerate(world.frame_names):
        centres = world.boxes.centre[(world.frames == number) & world.boxes.placed]
        if len(centres):
            (x0, y0, _), (x1, y1, _) = centres.min(axis=0), centres.max(axis=0)
            lines.append(f"frame {frame}: {len(centres)} placed, x {x0:.1f} to {x1:.1f} m, y {y0:.1f} to {y1:.1f} m")
    if grid := world.occupancy:
        left, bottom, right, top = grid.bounds
        lines.append(
            f"occupancy: {grid.resolution:g} m cells, x {left:.1f} to {right:.1f} m, y {bottom:.1f} to {top:.1f} m"
        )
    classes = Counter(_class_of(entity) or entity.kind for entity in world.entities).most_common()
    lines += [f"{count:6}  {name}" for name, count in classes[:_MOST_CLASSES]]
    if len(classes) > _MOST_CLASSES:
        lines.append(f"        and {len(classes) - _MOST_CLASSES} more kinds")
    if names := [name for entity in world.entities for name in entity.names]:
        lines.append(f"names: {some(names, _MOST_CLASSES)}")
    return lines


def warnings(world: World) -> list[str]:
    """What is valid but likely to cause needless questions or misunderstanding."""
    return [*world.notes, *_frames_apart(world), *_wordless(world), *_loose_relations(world), *_look_alikes(world)]


def _frames_apart(world: World) -> Iterator[str]:
    if len(world.frame_names) > 1:
        yield f"positions are in several frames ({some(world.frame_names)}) and are compared only within each"
    if DEFAULT_FRAME not in world.frame_names:
        yield (
            f"nothing is in the frame {DEFAULT_FRAME}: a robot drives to none of it until a transform, a fleet"
            f" adapter's reference_coordinates or --frame ties {some(world.frame_names)} to the robot's own map"
        )


def _wordless(world: World) -> Iterator[str]:
    if ids := [e.id for e in world.entities if not e.tags and not e.names and e.id != "robot"]:
        hint = "; a scene graph needs its label table" if any("class" in e.attributes for e in world.entities) else ""
        yield f"no tag or name, so no noun can refer to: {some(ids)}{hint}"


def _loose_relations(world: World) -> Iterator[str]:
    """A key that points at an entity in some rows and at nothing in others is probably misspelt in those."""
    for key, targets in world.links.items():
        loose = (world.entities[row] for row in np.flatnonzero(targets < 0).tolist())
        if found := [f"{e.id} ({e.attributes[key]})" for e in loose if key in e.attributes]:
            yield f"{key} matches no single other entity, and is read as plain words, in: {some(found)}"


def _look_alikes(world: World) -> Iterator[str]:
    groups = defaultdict(list)
    for row, entity in enumerate(world.entities):
        if entity.tags or entity.names:
            words = frozenset(label.text.casefold() for label in world.labels.of_row(row))
            links = tuple(int(targets[row]) for targets in world.links.values())
            groups[entity.kind, words, links, entity.attributes.get("rgb")].append(row)
    shapes = np.column_stack([world.frames, world.boxes.centre, world.boxes.half]).round(_SAME_SPOT_DECIMALS) + 0.0
    for rows in sorted((rows for rows in groups.values() if len(rows) > 1), key=len, reverse=True):
        spots = defaultdict(list)
        for row in rows:
            spots[shapes[row].tobytes()].append(world.entities[row].id)
        name = title(world.entities[rows[0]])
        for ids in spots.values():
            if len(ids) > 1:
                yield f'no words can tell {len(ids)} of "{name}" apart: {some(ids)}'
        if len(spots) > 1:
            ids = [world.entities[row].id for row in rows]
            yield f'{len(rows)} of "{name}" have the same words, so only place or size tells them apart: {some(ids)}'
