"""Where a mobile robot should stand for a destination: on free floor, facing it."""

import cmath
import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from whichone.errors import Error
from whichone.interfaces.ros.sensing.frames import placed_in, yaw_of
from whichone.interfaces.ros.settings import NodeSettings
from whichone.world import PLACE, Grid, World
from whichone.world.entities import DEFAULT_FRAME
from whichone.world.shapes.geometry import Floats, Rows

_RINGS = 12
"""Of candidate points round a destination, each half the robot's radius farther out."""
_POINTS_PER_RING = 96
_FLAT = 0.02
"""Metres up to which a floor or a mat can be driven over."""
_UNTIED = "That is on another map, and I don't know where that one lies on mine."
_SQUARE = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])

__all__ = ["GoalFinder", "Grid", "NavigationGoal", "NoGoal", "converted", "outlines"]


class NoGoal(Error):
    """A destination cannot be driven to. The message can be said aloud."""


class NavigationGoal(NamedTuple):
    """A pose on the floor, in the fixed frame."""

    x: float
    y: float
    yaw: float


class GoalFinder:
    """Finds goals in one world. Without a live `grid`, in the fixed frame, the world's own serves."""

    def __init__(self, world: World, settings: NodeSettings, grid: Grid | None = None) -> None:
        self._world, self._settings = world, settings
        self._grid = grid or (world.occupancy if settings.frame == DEFAULT_FRAME else None)
        self._placed = placed_in(world, settings.frame)
        robot = world.robot if world.robot and world.robot.frame == settings.frame else None
        self._floor = robot.position[2] if robot and robot.position else 0.0
        self.robot = NavigationGoal(*robot.position[:2], robot.yaw or 0.0) if robot and robot.position else None

    def goal(self, value: str | Mapping[str, Any], start: NavigationGoal | None) -> NavigationGoal:
        """The goal for an entity's id or a position value, coming from `start`. Raises `NoGoal`."""
        if not isinstance(value, str):
            if "position" not in value:
                raise NoGoal("I don't know where that spot is.")
            if any(self._is_elsewhere(landmark) for landmark in value.get("landmarks", ())):
                raise NoGoal(_UNTIED)
            spot = shapely.Point(value["position"][:2])
            return self._facing(self._free_point(spot, start), self._landmark(value), start)
        row = self._world.row.get(value)
        if row is None or not self._world.boxes.placed[row]:
            raise NoGoal("I don't know where that is on my map.")
        if not self._placed[row]:
            raise NoGoal(_UNTIED)
        if approach := self._world.entities[row].approach:
            return self._approached(row, approach, start)
        outline = outlines(self._world, np.array([row]))[0]
        if self._world.kinds[row] != PLACE:
            gap = self._settings.robot_radius + self._settings.standoff
            return self._facing(self._free_point(outline, start, gap), outline.centroid, start)
        return self._in_place(row, outline, start)

    def _is_elsewhere(self, entity_id: str) -> bool:
        """Whether its coordinates are in a frame that no transform has tied to the robot's."""
        row = self._world.row.get(entity_id)
        return row is not None and bool(self._world.boxes.placed[row] and not self._placed[row])

    def _approached(self, row: int, approach: Sequence[float], start: NavigationGoal | None) -> NavigationGoal:
        """The pose that the map gives for going to it, such as a dock's staging pose, or the nearest free one."""
        (x, y, _), yaw = self._world.boxes.centre[row].tolist(), float(self._world.boxes.yaw[row])
        stand = complex(x, y) + complex(*approach[:2]) * cmath.rect(1, yaw)
        point = self._free_point(shapely.Point(stand.real, stand.imag), start)
        if len(approach) == 2:
            return self._facing(point, shapely.Point(x, y), start)
        return NavigationGoal(point.x, point.y, math.remainder(yaw + approach[2], math.tau))

    def _in_place(self, row: int, outline: Any, start: NavigationGoal | None) -> NavigationGoal:
        """Near the middle of an area. A waypoint also gives its own heading."""
        middle = outline.centroid if outline.covers(outline.centroid) else outline.point_on_surface()
        point = self._free_point(middle, start, within=outline if outline.area else None)
        entity = self._world.entities[row]
        heading = entity.attributes.get("facing", None if outline.area else entity.yaw)
        return self._facing(point, middle, start) if heading is None else NavigationGoal(point.x, point.y, heading)

    def _landmark(self, spot: Mapping[str, Any]) -> Any:
        """The centre of the one thing that a spot is defined by, if there is one."""
        rows = [self._world.row[id_] for id_ in spot.get("landmarks", ()) if id_ in self._world.row]
        is_thing = len(rows) == 1 and self._placed[rows[0]] and self._world.kinds[rows[0]] != PLACE
        return shapely.Point(self._world.boxes.centre[rows[0], :2]) if is_thing else None

    def _facing(self, point: Any, target: Any, start: NavigationGoal | None) -> NavigationGoal:
        """With nothing to face, the robot keeps the direction in which it came."""
        if target is not None and point.distance(target) > 1e-6:
            return NavigationGoal(point.x, point.y, math.atan2(target.y - point.y, target.x - point.x))
        if start and math.dist(start[:2], (point.x, point.y)) > self._settings.robot_radius:
            return NavigationGoal(point.x, point.y, math.atan2(point.y - start.y, point.x - start.x))
        return NavigationGoal(point.x, point.y, start.yaw if start else 0.0)

    def _free_point(self, target: Any, start: NavigationGoal | None, gap: float = 0.0, within: Any = None) -> Any:
        """The free point at least `gap` from `target` that has it in view, is nearest to it, and then to `start`."""
        radius = self._settings.robot_radius
        gaps = gap + np.arange(_RINGS) * radius / 2
        if within is not None:  # A large room is searched to its corners.
            gaps = np.linspace(0, max(gaps[-1], shapely.hausdorff_distance(target, within)), 2 * _RINGS)
        points, ring = _rings(target, gaps, start)
        obstacles = self._obstacles(target, gaps[-1] + radius)
        free = self._is_free(points, obstacles) & (True if within is None else shapely.covers(within, points))
        if not free.any():
            raise NoGoal("I can't find a free spot to stand there.")
        points, ring = points[free], ring[free]
        drive = shapely.distance(points, shapely.Point(start[:2])) if start else np.zeros(len(points))
        return points[np.lexsort((drive, ring, self._is_hidden(points, target, obstacles)))[0]]

    def _obstacles(self, target: Any, reach: float) -> NDArray[np.object_]:
        """The outlines of the things near `target` that the robot could run into."""
        world, boxes = self._world, self._world.boxes
        bottom, top = (boxes.centre[:, 2] + sign * boxes.half[:, 2] - self._floor for sign in (-1, 1))
        is_point = ~boxes.half.any(1)
        solid = self._placed & (world.kinds != PLACE) & (bottom < self._settings.robot_height)
        solid &= (top > _FLAT) | (is_point & (top > -self._settings.robot_height))
        solid[[row for row in (world.row.get("robot"), world.holding) if row is not None]] = False
        low, high = np.reshape(target.bounds, (2, 2))
        margin = reach + np.hypot(*boxes.half[:, :2].T)[:, None]
        near = ((boxes.centre[:, :2] >= low - margin) & (boxes.centre[:, :2] <= high + margin)).all(1)
        return outlines(world, np.flatnonzero(solid & near))

    def _is_free(self, points: NDArray[np.object_], obstacles: NDArray[np.object_]) -> NDArray[np.bool_]:
        radius = self._settings.robot_radius
        free = np.ones(len(points), np.bool_)
        free[shapely.STRtree(obstacles).query(points, "dwithin", radius)[0]] = False
        if self._grid:
            free &= self._grid.is_free(shapely.get_coordinates(points)[:, None] + self._grid.disc(radius)).all(1)
        return free

    def _is_hidden(self, points: NDArray[np.object_], target: Any, obstacles: NDArray[np.object_]) -> NDArray[np.bool_]:
        """Whether something stands between each point and the target. What the target rests on does not count."""
        sights = shapely.shortest_line(points, target)
        hidden = np.zeros(len(points), np.bool_)
        others = obstacles[~shapely.intersects(obstacles, target.centroid)]
        hidden[shapely.STRtree(others).query(sights, "intersects")[0]] = True
        if self._grid:
            ends = shapely.get_coordinates(sights).reshape(-1, 2, 1, 2)
            along = ends[:, 0] + np.linspace(0, 0.9, 48)[:, None] * (ends[:, 1] - ends[:, 0])
            free = self._grid.is_free(along)
            if not target.area and not self._grid.is_free(shapely.get_coordinates(target.centroid)).all():
                free |= ~np.logical_or.accumulate(free[:, ::-1], 1)[:, ::-1]  # A point's own bulk does not hide it.
            hidden |= ~free.all(1)
        return hidden


def converted(goal: NavigationGoal, pose: Floats) -> NavigationGoal:
    """The goal in another frame, in which its own has the (4, 4) `pose`."""
    x, y, _, _ = (pose @ (goal.x, goal.y, 0.0, 1.0)).tolist()
    return NavigationGoal(x, y, math.remainder(goal.yaw + yaw_of(pose), math.tau))


def outlines(world: World, rows: Rows) -> NDArray[np.object_]:
    """(K,) the shapely outline, from above, of each of `rows` (K,): a polygon, or a line or a point if it is flat."""
    centre, half, yaw = world.boxes.centre[rows], world.boxes.half[rows], world.boxes.yaw[rows]
    offsets = (_SQUARE.real * half[:, :1] + 1j * _SQUARE.imag * half[:, 1:2]) * np.exp(1j * yaw)[:, None]
    corners = centre[:, None, :2] + np.stack([offsets.real, offsets.imag], -1)
    shapes: NDArray[np.object_] = shapely.convex_hull(shapely.polygons(corners))
    for index in np.flatnonzero(world.irregular[rows]):
        shapes[index] = shapely.Polygon(world.entities[rows[index]].footprint)
    return shapes


def _rings(target: Any, gaps: Floats, start: NavigationGoal | None) -> tuple[NDArray[np.object_], Rows]:
    """Points (P,) at each of `gaps` from `target`, those nearest to `start` among them, and the ring (P,) of each."""
    rings = shapely.get_exterior_ring(shapely.buffer(target, np.maximum(gaps, 1e-7)))
    nearest = shapely.line_locate_point(rings, shapely.Point(start[:2] if start else (0, 0)), normalized=True)
    shares = (nearest[:, None] + np.arange(_POINTS_PER_RING) / _POINTS_PER_RING) % 1
    points = shapely.line_interpolate_point(rings[:, None], shares, normalized=True)
    points[gaps == 0] = target.centroid
    return points.ravel(), np.repeat(np.arange(len(gaps)), _POINTS_PER_RING)
