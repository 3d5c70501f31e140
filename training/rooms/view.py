"""Shows rooms to a writer of descriptions: prints a table and draws each from above."""

import argparse
import math
from collections import defaultdict
from pathlib import Path

from layout import TABLES, Room, Thing
from matplotlib.figure import Figure
from scan import numbered


def table(things: dict[str, Thing]) -> str:
    """A line for each label: id, colour, (x, y), width x height and, if raised, the underside."""
    cells = defaultdict(list)
    for name, t in things.items():
        raised = f" z{t.z:.1f}" if t.z > 0.1 else ""
        where = f"({t.x:.1f},{t.y:.1f})"
        cells[t.label].append(f"{name[1:]} {t.color} {where} {t.width:.2f}x{t.height:.2f}{raised}")
    return "\n".join(f"{label}: {'; '.join(row)}" for label, row in sorted(cells.items()))


def draw(room: Room, things: dict[str, Thing], path: Path) -> None:
    """A plan with x to the right and y up; a red tick marks the front of each large thing."""
    figure = Figure(figsize=(8.5, 7), layout="tight")
    axes = figure.subplots()
    axes.set_aspect("equal")
    axes.plot(*room.area.exterior.xy, color="black")
    for name, t in sorted(things.items(), key=lambda item: item[1].z):
        axes.fill(*t.outline.exterior.xy, fc=TABLES["colors"][t.color], ec="black", alpha=0.45)
        axes.text(t.x, t.y, f"{name[1:]} {t.label}", ha="center", va="center", fontsize=8)
        if t.depth > 0.4 and t.z == 0:
            reach = (t.depth / 2 - 0.08, t.depth / 2 + 0.08)
            xs = [t.x + r * math.cos(t.yaw) for r in reach]
            axes.plot(xs, [t.y + r * math.sin(t.yaw) for r in reach], color="red")
    axes.set_title(path.stem + " " + room.kind)
    figure.savefig(path, dpi=90)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write SEED.png")
    parser.add_argument("seeds", type=int, nargs="+")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    for seed in args.seeds:
        room = Room(seed)
        boxes = numbered(room, seed)
        things = {name: t for name, t in boxes.items() if t.label not in ("wall", "floor")}
        print(f"== {seed} {room.kind}, {len(boxes)} boxes\n{table(things)}")
        draw(room, things, args.folder / f"{seed}.png")


if __name__ == "__main__":
    main()
