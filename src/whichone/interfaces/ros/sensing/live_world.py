"""The static map, kept up to date with detections and transforms."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from typing import Any

import numpy as np

from whichone.errors import WorldError
from whichone.interfaces.ros.sensing.detections import Detection, as_entity, offsets_from, same_thing
from whichone.interfaces.ros.sensing.frames import Frames, yaw_of
from whichone.interfaces.ros.settings import NodeSettings
from whichone.world import Entity, Pose, World
from whichone.world.shapes.geometry import Floats, box_of
from whichone.world.shapes.motion import moved

MOST_DETECTED = 10_000


class LiveWorld:
    """One thread changes it. `world` is immutable, so any thread may read that."""

    def __init__(self, static: World, frames: Frames, settings: NodeSettings, warn: Callable[[str], None]) -> None:
        self.world = static
        self.holding = static.robot.holding if static.robot else None
        """The id of what the robot carries, from the next `refresh` on."""
        self._static, self._frames, self._settings, self._warn = static, frames, settings, warn
        self._last_seen: dict[str, float] = {}
        """By entity id, for mapped things too."""
        self._tracks: defaultdict[str, dict[str, str]] = defaultdict(dict)
        """By topic and entity id: the latest track that was taken to be that entity."""
        self._serials = count(1)
        self._located: set[str] = set()
        """The keys, "robot" and "speaker", whose poses transforms have given at some time."""
        self._applied: dict[str, Floats] = {}
        """The transform with which each of the map's other frames was last converted."""
        self._by_frame: defaultdict[str, dict[str, Entity]] = defaultdict(dict)
        """The mapped entities that are written in another frame, and follow it."""
        for entity, placed in zip(static.entities, static.boxes.placed, strict=True):
            if placed and entity.frame != settings.frame:
                self._by_frame[entity.frame][entity.id] = entity
        speaker = next((e.id for e in static.entities if "speaker" in e.tags and e.kind == "person"), None)
        self._bodies = {"robot": "robot" if "robot" in static.row else None, "speaker": speaker}

    def see(self, detections: Iterable[Detection], now: float, topic: str = "") -> None:
        """Merges one message's detections. Those that cannot be used are reported and left out."""
        changes: dict[str, Entity | dict[str, Any]] = {}
        sights = list(self._sights(detections, now))
        entity_of = self._followed(sights, topic)
        taken = set(entity_of.values())
        for detection, seen in sights:
            entity_id = entity_of.get(detection.track) or self._identify(detection.track, seen, taken)
            if entity_id not in self._last_seen and len(self._last_seen) >= MOST_DETECTED:
                self._warn(f"more than {MOST_DETECTED:,} things are being detected; the newest are left out")
                continue
            taken.add(entity_id)
            self._last_seen[entity_id] = min(detection.centre.time, now)
            if detection.track:
                self._tracks[topic][entity_id] = detection.track
            changes[entity_id] = self._change(entity_id, seen)
        if changes:
            self.world = self.world.patch(changes.values())

    def refresh(self, now: float) -> World:
        """Drops what has not been seen for too long, and brings poses and frames up to date."""
        stale, converted = self._expire(now), list(self._converted(now))
        world = self.world.patch(converted, stale) if stale or converted else self.world
        holding = self.holding if self.holding in world.row else None
        robot = self._pose("robot", self._static.robot, self._settings.robot_frame, now, holding)
        speaker = self._pose("speaker", self._static.speaker, self._settings.speaker_frame, now, None)
        if (robot, speaker) != (world.robot, world.speaker):
            bodies = [*self._body_moves("robot", robot, world), *self._body_moves("speaker", speaker, world)]
            world = world.patch(bodies, robot=robot, speaker=speaker)
        self.world = world
        return world

    def _sights(self, detections: Iterable[Detection], now: float) -> Iterator[tuple[Detection, Entity]]:
        """Each usable detection, with the entity that it makes in the fixed frame."""
        settings = self._settings
        sensors: dict[tuple[str, float], Floats | None] = {}
        for detection in detections:
            frame, time = key = detection.centre.parent, detection.centre.time
            if key not in sensors:
                sensors[key] = self._frames.lookup(settings.frame, frame, time)
            if abs(now - time) > settings.detection_lifetime:
                self._warn("detections are stamped far from the node's time; check use_sim_time and the clocks")
            elif (sensor := sensors[key]) is None:
                self._warn(f"no transform leads from the detections' frame {frame[:80]!r} to {settings.frame!r}")
            else:
                try:
                    seen = as_entity(detection, sensor, settings.frame, settings.detection_classes)
                    self._check_range(seen, frame, sensor)
                    yield detection, seen
                except WorldError as error:
                    self._warn(str(error))

    def _check_range(self, seen: Entity, frame: str, sensor: Floats) -> None:
        """Detections in the fixed frame may come from a sensor anywhere, and a frame such as odom is no sensor's."""
        robot = self.world.robot.position if self.world.robot else None
        distance = min(math.dist(box_of(seen).centre, origin) for origin in (sensor[:3, 3].tolist(), robot) if origin)
        if frame.lstrip("/") != self._settings.frame and distance > self._settings.detection_range:
            raise WorldError(
                f"detection {seen.id[:40]!r}: {distance:.0f} m away is beyond detection_range; is it in metres?"
            )

    def _followed(self, sights: Iterable[tuple[Detection, Entity]], topic: str) -> dict[str, str]:
        """The entity of each track that goes on. One that turns into another kind of thing lets a mapped one go."""
        known = {track: entity_id for entity_id, track in self._tracks[topic].items()}
        pairs = ((detection.track, seen) for detection, seen in sights if detection.track in known)
        return {track: known[track] for track, seen in pairs if self._may_be(known[track], seen)}

    def _may_be(self, entity_id: str, seen: Entity) -> bool:
        tags = self._static.entities[self._static.row[entity_id]].tags if entity_id in self._static.row else {}
        return not (tags and seen.tags) or not tags.keys().isdisjoint(seen.tags)

    def _identify(self, track: str, seen: Entity, taken: set[str]) -> str:
        """The entity that a new track or an untracked sight belongs to, which may be a new one."""
        if track in self._static.row and track not in taken and self._may_be(track, seen):
            return track
        if known := same_thing(seen, self.world, taken):
            return known
        entity_id = track
        while not entity_id or entity_id in self.world.row or entity_id in taken:
            entity_id = f"seen#{next(self._serials)}"
        return entity_id

    def _change(self, entity_id: str, seen: Entity) -> Entity | dict[str, Any]:
        """A mapped thing keeps its words and size. As a partial view is off centre, it moves only if it plainly has."""
        if entity_id not in self._static.row:
            return seen.model_copy(update={"id": entity_id})
        row = self.world.row[entity_id]
        mapped = self.world.entities[row]
        if seen.id != entity_id and mapped.frame == seen.frame and offsets_from(seen, self.world, [row])[0] <= 1:
            return mapped
        for entities in self._by_frame.values():
            entities.pop(entity_id, None)
        shape = {} if mapped.size or mapped.footprint else {"size": seen.size}
        return {"id": entity_id, "frame": seen.frame, "position": seen.position, "yaw": seen.yaw, **shape}

    def _expire(self, now: float) -> list[str]:
        """Forgets the stale sights, and lists the entities that go with them. Mapped and carried things stay."""
        if self.holding in self._last_seen:
            self._last_seen[self.holding] = now
        stale = {id_ for id_, time in self._last_seen.items() if abs(now - time) > self._settings.detection_lifetime}
        for entity_id in stale:
            del self._last_seen[entity_id]
            for tracks in self._tracks.values():
                tracks.pop(entity_id, None)
        return sorted(id_ for id_ in stale if id_ in self.world.row and id_ not in self._static.row)

    def _converted(self, now: float) -> Iterator[dict[str, Any]]:
        """Moves the map's entities from each other frame whose transform is new or has changed.

        They go back to their own frame when its transform stops, as it does when the robot leaves a floor.
        """
        for frame, entities in self._by_frame.items():
            pose = self._frames.lookup(self._settings.frame, frame, now)
            if pose is None and self._applied.pop(frame, None) is not None:
                yield from map(dict, entities.values())
            if pose is None or (frame in self._applied and np.allclose(pose, self._applied[frame], 0, 1e-6)):
                continue
            self._applied[frame] = pose
            for entity in entities.values():
                x, y, z, _ = (pose @ (*box_of(entity).centre, 1.0)).tolist()
                fields = dict(entity) | moved(entity, (x, y, z), yaw_of(pose)) | {"frame": self._settings.frame}
                is_turned = entity.yaw is not None or entity.size or entity.approach or entity.trajectory
                yield fields if is_turned else fields | {"yaw": None}

    def _pose(self, key: str, written: Pose | None, frame: str | None, now: float, holding: str | None) -> Pose:
        """The map's own pose serves until a transform comes. When transforms stop, the pose is unknown."""
        fixed = self._settings.frame
        pose = self._frames.lookup(fixed, frame, now) if frame else None
        if pose is not None:
            self._located.add(key)
            return Pose(position=tuple(pose[:3, 3].tolist()), yaw=yaw_of(pose), frame=fixed, holding=holding)
        if key in self._located:
            self._warn(f"the {key}'s pose is unknown: the transform from {frame!r} to {fixed!r} is stale")
        elif written and written.frame == fixed:
            return written.model_copy(update={"holding": holding})
        return Pose(frame=fixed, holding=holding)

    def _body_moves(self, key: str, pose: Pose, world: World) -> Iterator[dict[str, Any]]:
        """The robot's body, and the person tagged `speaker`, follow their frames and keep their heights."""
        if (entity_id := self._bodies[key]) and key in self._located and pose.position:
            height = world.boxes.centre[world.row[entity_id], 2]
            position = (*pose.position[:2], pose.position[2] if np.isnan(height) else float(height))
            yield {"id": entity_id, "position": position, "yaw": pose.yaw, "frame": pose.frame}
