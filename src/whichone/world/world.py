"""A world: what there is, and where, at one moment."""

import copy
import logging
import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from whichone.errors import WorldError
from whichone.world import limits
from whichone.world.collector import collector_paused
from whichone.world.entities import DEFAULT_FRAME, Contents, Entity, Pose
from whichone.world.labels import Labels, labels_of
from whichone.world.layers import edited
from whichone.world.patches import Patch
from whichone.world.relations import Directory, edited_links
from whichone.world.shapes.geometry import Boxes, Columns, Floats, Rows
from whichone.world.shapes.motion import at_time
from whichone.world.shapes.occupancy import Grid
from whichone.world.validation import validate

_NO_COLUMNS = Columns.of(())
_log = logging.getLogger(__name__)


class World:
    """An immutable set of entities, each at a row of the arrays. Make one with `load` or `from_dict`."""

    def __init__(self, scene: Contents, source: str = "world") -> None:
        self._id = scene.id
        self.derived: dict[type, Any] = {}
        """What other layers have worked out from this world, by its type. A patched world starts with none.

        The older world drops its own too. That refers back to it, and would keep it until a full garbage collection.
        """
        self.occupancy: Grid | None = None
        """The free space in the frame `map`, if a map_server map was among the files."""
        self.notes: tuple[str, ...] = ()
        """What was left out of its files, or assumed about them."""
        self.former_id: str | None = None
        """If its files state no id, the first one's bare name, under which a memory of version 0.1 keeps its words."""
        self.former_ids: Mapping[str, str] = {}
        """For things whose name repeats in a file, the present id of each that version 0.1 gave by their order."""
        self._entities: tuple[Entity, ...] = ()
        self._row: Mapping[str, int] = {}
        self._columns = _NO_COLUMNS
        self._directory = Directory()
        self._labels = Labels()
        self._links: dict[str, Rows] = {}
        self._set_rows(dict(enumerate(scene.entities)), len(scene.entities))
        if len(self._row) < len(self):
            row, entity = next((row, e) for row, e in enumerate(scene.entities) if self._row[e.id] != row)
            twin = self._row[entity.id]
            raise WorldError(f"{source}: entities[{twin}]: duplicate id {entity.id!r}, which entities[{row}] has too")
        self._set_poses(scene.robot, scene.speaker, source)

    @classmethod
    def load(
        cls,
        path: str | PathLike[str],
        *more: str | PathLike[str],
        labels: str | PathLike[str] | None = None,
        uploaded: bool = False,
    ) -> "World":
        """Reads a world or a map file, or merges several. `labels` is the label table of a Spark-DSG scene graph.

        Files that were `uploaded` can refer only to one another, and their content tells the site in place of a path.
        """
        from whichone.world.readers import read_scene

        paths = (path, *more)
        with collector_paused():
            found = read_scene(paths, labels, uploaded)
            world = cls(found.contents, source=", ".join(map(str, paths)))
        world.occupancy, world.notes = found.occupancy, found.notes
        world.former_id, world.former_ids = found.former_id, found.former_ids
        for note in world.notes:
            _log.warning("%s", note)
        return world

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "World":
        """Checks and indexes a world given as plain data."""
        with collector_paused():
            return cls(validate(Contents, data, WorldError, "world"))

    def to_dict(self) -> dict[str, Any]:
        """The plain JSON data that `from_dict` reads."""
        poses = {key: pose.to_dict() for key, pose in (("robot", self._robot), ("speaker", self._speaker)) if pose}
        return {"id": self._id, **poses, "entities": [entity.to_dict() for entity in self._entities]}

    def patch(
        self,
        upsert: Iterable[Mapping[str, Any] | Entity] = (),
        remove: Iterable[str] = (),
        robot: Mapping[str, Any] | Pose | None = None,
        speaker: Mapping[str, Any] | Pose | None = None,
    ) -> "World":
        """A newer world, at a cost that follows the size of the change.

        A mapping is merged key by key into the entity or pose that it updates; an `Entity` or a `Pose` replaces it.
        New entities are appended. A removed entity's row goes to the last one, and all other rows stay.
        """
        change = Patch(self._entities, self._row, upsert, remove)
        world = copy.copy(self)
        world.derived, self.derived = {}, {}
        world.__dict__.pop("frame_names", None)
        world.__dict__.pop("frames", None)
        if change.rows or change.length != len(self):
            world._set_rows(change.rows, change.length)
        robot, speaker = change.pose("robot", self._robot, robot), change.pose("speaker", self._speaker, speaker)
        world._set_poses(robot, speaker, "patch")
        return world

    def at(self, time: float) -> "World":
        """The world as it was at `time`, interpolated along the entities' trajectories, which it no longer has."""
        if math.isnan(time):
            raise WorldError("the time should be a number, not NaN")
        return self.patch(dict(entity) | at_time(entity, time) for entity in self._entities if entity.trajectory)

    def _set_rows(self, rows: dict[int, Entity], length: int) -> None:
        """While the world is being made: cuts or grows it to `length`, with new entities at `rows`, which rise."""
        if length > limits.ENTITIES:
            raise WorldError(f"patch: a world has at most {limits.ENTITIES:,} entities")
        old = {row: self._entities[row] for row in (*rows, *range(length, len(self))) if row < len(self)}
        entities = list(self._entities)
        entities[length:] = (entity for row, entity in rows.items() if row >= len(self))
        for row in old.keys() & rows.keys():
            entities[row] = rows[row]
        self._entities = tuple(entities)
        self._columns = self._columns.with_rows(np.array(list(rows), dtype=np.intp), list(rows.values()), length)
        same_words = {row for row in old.keys() & rows.keys() if _words(old[row]) == _words(rows[row])}
        old, rows = ({row: e for row, e in side.items() if row not in same_words} for side in (old, rows))
        if old or rows:
            self._index_words(old, rows)

    def _index_words(self, old: dict[int, Entity], new: dict[int, Entity]) -> None:
        """Brings ids, relations and labels up to date with the rows that held `old` and now hold `new`."""
        left, arrived = ({entity.id: row for row, entity in side.items()} for side in (old, new))
        if left != arrived:
            self._row = edited(self._row, dict.fromkeys(left) | arrived)
        self._directory, affected = self._directory.edited(old, new)
        relations = {
            row: self._directory.relations(self._entities[row], self._row) for row in sorted({*affected, *new})
        }
        self._links = edited_links(self._links, relations, len(self))
        words = {row: labels_of(self._entities[row], keys) for row, keys in relations.items()}
        labels = self._labels.with_rows(words, len(self))
        if labels.changed or left != arrived:
            self._labels = labels

    def _set_poses(self, robot: Pose | None, speaker: Pose | None, source: str) -> None:
        for key, pose in (("robot", robot), ("speaker", speaker)):
            if pose and pose.holding is not None and pose.holding not in self._row:
                raise WorldError(f"{source}: {key}.holding: no entity has the id {pose.holding!r}")
        self._robot, self._speaker = robot, speaker
        if len(frames := self._frames_of_poses()) > 1:
            raise WorldError(f"{source}: speaker.frame: the robot and the speaker are in different frames, {frames}")

    def _frames_of_poses(self) -> list[str]:
        poses = (self._robot, self._speaker)
        return sorted({pose.frame for pose in poses if pose and (pose.position or pose.yaw is not None)})

    def __len__(self) -> int:
        return len(self._entities)

    def __bool__(self) -> bool:
        """An empty world is still a world."""
        return True

    def __repr__(self) -> str:
        return f"<World {self._id!r} of {len(self)} entities>"

    @property
    def id(self) -> str:
        """The site's name, which scopes the names that are learned there."""
        return self._id

    @property
    def title(self) -> str:
        """What to call the site in a message: its id, or its file's name if it states none."""
        return self.former_id or self._id

    @property
    def entities(self) -> Sequence[Entity]:
        return self._entities

    @property
    def row(self) -> Mapping[str, int]:
        """The row of each id."""
        return self._row

    @property
    def robot(self) -> Pose | None:
        return self._robot

    @property
    def speaker(self) -> Pose | None:
        return self._speaker

    @property
    def holding(self) -> int | None:
        """The row of what the robot carries."""
        return self._row[self._robot.holding] if self._robot and self._robot.holding else None

    @property
    def labels(self) -> Labels:
        """The rows of each tag, name and attribute word. A patch that changes no label and no row keeps this object."""
        return self._labels

    @property
    def links(self) -> Mapping[str, Rows]:
        """For each attribute that is a relation, (N,) the row that it points at, or -1."""
        return self._links

    @property
    def kinds(self) -> NDArray[np.int8]:
        """(N,) OBJECT, PLACE, PERSON or ROBOT."""
        return self._columns.kinds

    @property
    def boxes(self) -> Boxes:
        """Each entity's box; for a footprint, its smallest enclosing one."""
        return Boxes(self._columns.centre, self._columns.half, self._columns.yaw)

    @property
    def facing(self) -> Floats:
        """(N,) the yaw of each thing's front, or NaN."""
        return self._columns.facing

    @property
    def rgb(self) -> Floats:
        """(N, 3) measured colours from 0 to 1, or NaN."""
        return self._columns.rgb

    @property
    def cell_size(self) -> Floats:
        """(N,) the pitch of each grid, or NaN."""
        return self._columns.cell_size

    @property
    def irregular(self) -> NDArray[np.bool_]:
        """(N,) which footprints are not their rectangle."""
        return self._columns.irregular

    @cached_property
    def frame_names(self) -> tuple[str, ...]:
        """The frames in use. The first is the robot's, or else the speaker's, or else "map" if that is in use."""
        own = self._frames_of_poses()
        used = {*own, *self._columns.frames.tolist()} - {None} or {DEFAULT_FRAME}
        return tuple(sorted(used, key=lambda name: (name not in own, name != DEFAULT_FRAME, name)))

    @cached_property
    def frames(self) -> Rows:
        """(N,) indices into `frame_names`, 0 where there is no geometry. Positions compare only within one frame."""
        if len(self.frame_names) == 1:
            return np.zeros(len(self), dtype=np.intp)
        index = {name: number for number, name in enumerate(self.frame_names)}
        return np.array([index.get(name, 0) for name in self._columns.frames.tolist()], dtype=np.intp)

    def contains(self, rows: ArrayLike, points: ArrayLike) -> NDArray[np.bool_]:
        """Whether xy `points` (..., 2) lie in or on the true outlines of `rows` (...), broadcast together."""
        return self._columns.contains(rows, points)


def _words(entity: Entity) -> tuple[object, ...]:
    """All that ids, labels and relations depend on. Attributes go by their text, since True equals 1."""
    return entity.id, entity.kind, entity.tags, entity.names, repr(entity.attributes)
