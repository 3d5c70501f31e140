"""The scene that a step leaves, in which later steps are grounded."""

from whichone.grounding.actions.plans import Spot, Value, entities_of
from whichone.grounding.space.scene import Scene
from whichone.world import OBJECT, PLACE, Effect


def scene_after(scene: Scene, effect: Effect, moved: Value, goal: Value, changed: tuple[Value, ...]) -> Scene:
    """`moved` is what the effect moves or holds, and `goal` where that, or the robot, goes. It sets `changed`."""
    for value, attributes in zip(changed, effect.sets.values(), strict=True):
        scene = scene.with_attributes([scene.world.row[entity] for entity in entities_of(value)], attributes)
    into = scene.world.row[goal] if isinstance(goal, str) else None
    for row in [scene.robot] * bool(effect.goes) + [scene.world.row[entity] for entity in entities_of(moved)]:
        place = goal.position if isinstance(goal, Spot) else None
        if into is not None and scene.is_placed(into):
            place = _arrival(scene, row, into)
        held = row if effect.holds else None if effect.moves else scene.held
        scene = scene.after(row, place, None if row == scene.robot else into, held)
    return scene


def _arrival(scene: Scene, row: int, goal: int) -> tuple[float, float, float]:
    """A thing ends on top of an object or on the floor of a place. The robot stops short of an object."""
    things = scene.shapes
    point = complex(things.x[goal], things.y[goal])
    if row == scene.robot and scene.kinds[goal] != PLACE and scene.is_placed(row):
        back = complex(things.x[row], things.y[row]) - point
        point += back * min(1.0, (things.size[goal] + scene.unit) / (abs(back) + 1e-9))
        return point.real, point.imag, float(things.z[row])
    level = things.z[goal] + things.half_z[goal] * (1 if scene.kinds[goal] == OBJECT else -1)
    return point.real, point.imag, float(level + things.half_z[row])
