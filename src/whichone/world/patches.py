"""Turns a request to add, change and remove entities into the rows that change."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any

from whichone.errors import WorldError
from whichone.world.entities import Entities, Entity, Point, Pose
from whichone.world.shapes.motion import moved
from whichone.world.validation import Listed, Name, Record, validate


class _Upserts(Record):
    upsert: Entities


class _Removals(Record):
    remove: Annotated[frozenset[Name], Listed]


class _Move(Record):
    position: Point


def merged(old: Entity, change: Mapping[str, Any]) -> dict[str, Any]:
    """The entity's fields with `change` laid over them. Attributes merge by key; a position takes a footprint along."""
    fields = {**vars(old), **change}
    overrides_position = old.footprint or old.z or old.trajectory
    if overrides_position and change.get("position") is not None and "footprint" not in change:
        move = validate(_Move, {"position": change["position"]}, WorldError, f"patch: upsert (id {old.id!r})")
        fields |= {key: value for key, value in moved(old, move.position).items() if key not in change}
    if isinstance(change.get("attributes"), Mapping):
        fields["attributes"] = {**old.attributes, **change["attributes"]}
    return fields


class Patch:
    """A checked change to some entities."""

    def __init__(
        self,
        entities: Sequence[Entity],
        row_of: Mapping[str, int],
        upsert: Iterable[Mapping[str, Any] | Entity],
        remove: Iterable[str],
    ) -> None:
        self._entities, self._row_of = entities, row_of
        self._removed = validate(_Removals, {"remove": remove}, WorldError, "patch").remove
        if unknown := [entity_id for entity_id in self._removed if entity_id not in row_of]:
            raise WorldError(f"patch: remove: no entity has the id {min(unknown)!r}")
        if isinstance(upsert, Mapping | Entity) or not isinstance(upsert, Iterable):
            raise WorldError("patch: upsert: should be a list of entities")
        changed = validate(_Upserts, {"upsert": [self._merged(item) for item in upsert]}, WorldError, "patch").upsert
        rows, self.length = self._arranged(changed)
        self.rows = dict(sorted(rows.items()))
        """The entity that each changed row holds afterwards, by rising row."""

    def pose(self, key: str, old: Pose | None, change: Mapping[str, Any] | Pose | None) -> Pose | None:
        """The robot's or the speaker's pose afterwards. What is removed is no longer held."""
        if old and old.holding in self._removed:
            old = old.model_copy(update={"holding": None})
        if change is None:
            return old
        fields = {**vars(old), **change} if old and isinstance(change, Mapping) else change
        return validate(Pose, fields, WorldError, f"patch: {key}")

    def _merged(self, change: Mapping[str, Any] | Entity) -> Mapping[str, Any] | Entity:
        if not isinstance(change, Mapping) or str(change.get("id")) not in self._row_of:
            return change
        return merged(self._entities[self._row_of[str(change["id"])]], change)

    def _arranged(self, changed: Sequence[Entity]) -> tuple[dict[int, Entity], int]:
        """Appends the new entities, then fills the rows of the removed ones from the end."""
        rows, length, seen = {}, len(self._entities), set(self._removed)
        for entity in changed:
            if entity.id in seen:
                raise WorldError(f"patch: upsert: the id {entity.id!r} comes twice in one patch")
            seen.add(entity.id)
            rows[self._row_of.get(entity.id, length)] = entity
            length += entity.id not in self._row_of
        for hole in sorted((self._row_of[entity_id] for entity_id in self._removed), reverse=True):
            length -= 1
            last = rows.pop(length, None) or self._entities[length]
            if hole < length:
                rows[hole] = last
        return rows, length
