"""whichone's own format, from JSON or YAML."""

from whichone.world.entities import Contents
from whichone.world.readers.sheet import Sheet


def read(data: object, sheet: Sheet) -> None:
    scene = sheet.parse(Contents, data)
    sheet.site = scene.id if "id" in scene.model_fields_set else None
    sheet.poses = {key: pose for key, pose in (("robot", scene.robot), ("speaker", scene.speaker)) if pose}
    for number, entity in enumerate(scene.entities):
        sheet.add_written(f"entities[{number}]", entity)
