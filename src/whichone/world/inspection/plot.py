"""Draws a world from above. Needs matplotlib."""

import math
from os import PathLike

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.transforms import Affine2D, Bbox

from whichone.errors import WorldError
from whichone.world.entities import DEFAULT_FRAME, PLACE, Pose
from whichone.world.inspection.review import title
from whichone.world.shapes.geometry import Floats, Rows
from whichone.world.shapes.occupancy import Grid
from whichone.world.world import World

_COLOUR_OF_KIND = np.array(["#3b6ea5", "#4c9a5f", "#c8553d", "#8a5fb0"])
_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
_MOST_FRAMES = 9
_MOST_TITLES = 150


def save_plot(world: World, path: str | PathLike[str]) -> None:
    """Writes a picture with one panel for each frame, in the format of the path's suffix (.png, .svg or .pdf)."""
    placed = world.boxes.placed
    if not (placed.any() or world.occupancy):
        raise WorldError(f"{world.title}: no entity has a position, so there is nothing to draw")
    frames = world.frame_names[:_MOST_FRAMES]
    across = math.ceil(math.sqrt(len(frames)))
    figure = Figure(figsize=(12, 9), layout="constrained")
    for number, frame in enumerate(frames):
        axes = figure.add_subplot(math.ceil(len(frames) / across), across, number + 1)
        axes.set_title(f"{world.title}, frame {frame}", parse_math=False)
        axes.set(aspect="equal", adjustable="datalim", xlabel="x (m)", ylabel="y (m)")
        if world.occupancy and frame == DEFAULT_FRAME:
            _draw_grid(axes, world.occupancy)
        if number == 0:
            _draw_pose(axes, world.robot, "robot")
            _draw_pose(axes, world.speaker, "speaker")
        _draw_entities(axes, world, np.flatnonzero(placed & (world.frames == number)))
    _hide_overlapping_titles(figure)
    try:
        figure.savefig(path, dpi=130)
    except (OSError, ValueError) as cause:
        raise WorldError(f"{path}: cannot be written: {getattr(cause, 'strerror', None) or cause}") from None


def _hide_overlapping_titles(figure: Figure) -> None:
    """Of two titles that overlap, keeps the earlier."""
    figure.draw_without_rendering()
    shown: list[Bbox] = []
    for text in (text for axes in figure.axes for text in axes.texts):
        extent = text.get_window_extent()
        if extent.count_overlaps(shown):
            text.set_visible(False)
        else:
            shown.append(extent)


def _outline(world: World, row: int) -> Floats:
    if footprint := world.entities[row].footprint:
        return np.array(footprint)
    boxes = world.boxes
    cos, sin = math.cos(boxes.yaw[row]), math.sin(boxes.yaw[row])
    outline: Floats = boxes.centre[row, :2] + (_SQUARE * boxes.half[row, :2]) @ np.array([(cos, sin), (-sin, cos)])
    return outline


def _draw_grid(axes: Axes, grid: Grid) -> None:
    (width, height), turn = grid.size, Affine2D().rotate(grid.yaw).translate(*grid.origin[:2, 3])
    axes.imshow(grid.shades(), "gray", vmin=0, vmax=255, extent=(0, width, 0, height), transform=turn + axes.transData)
    axes.ignore_existing_data_limits = True  # They are those of the picture before it was moved.
    axes.update_datalim(np.reshape(grid.bounds, (2, 2)))
    axes.autoscale()


def _draw_entities(axes: Axes, world: World, rows: Rows) -> None:
    for is_place, alpha in ((True, 0.2), (False, 0.55)):
        layer = rows[(world.kinds[rows] == PLACE) == is_place]
        colours = _COLOUR_OF_KIND[world.kinds[layer]].tolist()
        axes.add_collection(PolyCollection([_outline(world, row) for row in layer], color=colours, alpha=alpha))
        axes.scatter(world.boxes.centre[layer, 0], world.boxes.centre[layer, 1], s=8, c=colours)
    for row in sorted(rows, key=lambda row: not world.entities[row].names)[:_MOST_TITLES]:
        below = world.kinds[row] == PLACE
        style = {"color": _COLOUR_OF_KIND[world.kinds[row]], "va": "top" if below else "bottom"}
        x, y, _ = world.boxes.centre[row]
        _write(axes, title(world.entities[row])[:40], x, y, -3 if below else 3, **style)


def _draw_pose(axes: Axes, pose: Pose | None, name: str) -> None:
    if pose and pose.position:
        x, y, _ = pose.position
        axes.plot(x, y, "ko")
        if pose.yaw is not None:
            axes.quiver(x, y, math.cos(pose.yaw), math.sin(pose.yaw), scale=30, width=0.003)
        _write(axes, name, x, y, -6, va="top")


def _write(axes: Axes, text: str, x: float, y: float, points_up: float, **style: str) -> None:
    note = axes.annotate(text, (x, y), (0, points_up), textcoords="offset points", fontsize=7, ha="center")
    note.set(parse_math=False, **style)
