"""A world as the console draws it: each entity's label and box, worked out here so that the page need not."""

import math
from collections.abc import Iterable, Sequence

from whichone.agent import Agent
from whichone.dialog.reply import Json
from whichone.dialog.settings import Settings
from whichone.grounding.actions.plans import Spot
from whichone.grounding.grounder import Grounder
from whichone.grounding.reference.describe import Describer
from whichone.grounding.space.spot_words import SpotWords
from whichone.interfaces.http.schemas import Position
from whichone.world import Entity, Grid, Pose, Skills, World
from whichone.world.entities import DEFAULT_FRAME


def picture_of(world: World, ids: Iterable[str] | None = None) -> Json:
    """The poses, and the entities with these ids, or else all."""
    rows = list(range(len(world))) if ids is None else [world.row[each] for each in ids]
    boxes = world.boxes
    measures = zip(rows, boxes.centre[rows].tolist(), boxes.half[rows].tolist(), boxes.yaw[rows].tolist(), strict=True)
    things = [_thing(world.entities[row], centre, half, yaw) for row, centre, half, yaw in measures]
    frames = list(dict.fromkeys([*world.frame_names, *([DEFAULT_FRAME] if world.occupancy else ())]))
    return {"frames": frames, "robot": _pose(world.robot), "speaker": _pose(world.speaker), "things": things}


def backdrop_of(grid: Grid | None) -> Json | None:
    """Where the grid's image lies, and the `bounds` of what has been mapped."""
    if grid is None:
        return None
    origin = grid.origin[:2, 3].tolist()
    return {"frame": DEFAULT_FRAME, "origin": origin, "yaw": grid.yaw, "size": grid.size, "bounds": grid.known_bounds}


def thresholds_of(skills: Skills, settings: Settings) -> dict[str, float]:
    """The probability from which each skill is carried out unasked."""
    least = settings.act_at if settings.is_strict else 0.0
    return {name: max(skill.act_at or settings.act_at, least) for name, skill in skills.items()}


def captions_of(values: Sequence[str | Position], world: World, agent: Agent) -> list[str | None]:
    """Words that tell each thing or spot from the others. What is not in the world has none."""
    describer = Describer(Grounder(world, agent.skills, agent.model, agent.memory.senses(world.id)))
    rows = [world.row[value] for value in values if isinstance(value, str) and value in world.row]

    def caption(value: str | Position) -> str | None:
        if isinstance(value, str):
            row = world.row.get(value)
            return None if row is None else describer.among(row, rows) or describer.roughly(row)
        marks = tuple(value.landmarks or ())
        is_known = value.position is not None and all(mark in world.row for mark in marks)
        return (
            SpotWords(describer).best(Spot(value.position, value.relation or "at", marks), None) if is_known else None
        )

    return list(map(caption, values))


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
        if entity.kind == "place" and entity.yaw is not None and not any(half):
            thing["heading"] = entity.yaw
    return thing


def _label(entity: Entity) -> str:
    if entity.names or not entity.tags:
        return (*entity.names, entity.id)[0]
    colour = entity.attributes.get("color")
    return " ".join([colour, *entity.tags] if isinstance(colour, str) and colour not in entity.tags else entity.tags)


def _pose(pose: Pose | None) -> Json:
    return pose.to_dict() if pose else {}
