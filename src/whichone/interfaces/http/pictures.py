"""A world as the console draws it: each entity's label and box, worked out here so that the page need not."""

import math
from collections.abc import Iterable

from whichone.dialog.reply import Json
from whichone.world import Entity, Pose, World


def picture_of(world: World, ids: Iterable[str] | None = None) -> Json:
    """The poses, and the entities with these ids, or else all."""
    rows = list(range(len(world))) if ids is None else [world.row[each] for each in ids]
    boxes = world.boxes
    measures = zip(rows, boxes.centre[rows].tolist(), boxes.half[rows].tolist(), boxes.yaw[rows].tolist(), strict=True)
    things = [_thing(world.entities[row], centre, half, yaw) for row, centre, half, yaw in measures]
    return {"frames": world.frame_names, "robot": _pose(world.robot), "speaker": _pose(world.speaker), "things": things}


def _thing(entity: Entity, centre: list[float], half: list[float], yaw: float) -> Json:
    thing: Json = {
        "id": entity.id,
        "kind": entity.kind,
        "label": _label(entity),
        "tags": list(entity.tags),
        "attributes": entity.attributes,
    }
    if not math.isnan(centre[0]):
        thing |= {"centre": centre, "half": half, "yaw": yaw, "frame": entity.frame, "footprint": entity.footprint}
    return thing


def _label(entity: Entity) -> str:
    if entity.names or not entity.tags:
        return (*entity.names, entity.id)[0]
    colour = entity.attributes.get("color")
    return " ".join([colour, *entity.tags] if isinstance(colour, str) and colour not in entity.tags else entity.tags)


def _pose(pose: Pose | None) -> Json:
    return pose.to_dict() if pose else {}
