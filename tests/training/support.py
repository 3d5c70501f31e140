import json

from whichone.interfaces.cli.main import main

SKILLS = {
    "go": {"says": "go to {goal}", "roles": {"goal": ["object", "place", "position"]}, "effect": {"goes": "goal"}},
    "take": {"says": "pick up {thing}", "roles": {"thing": "object"}, "effect": {"holds": "thing"}},
    "put": {
        "says": ["put {thing} on {goal}", "move {thing} from {source} to {goal}"],
        "roles": {"thing": "object", "goal": ["object", "place", "position"], "source": ["object", "place"]},
        "optional": ["source"],
        "effect": {"moves": "thing", "to": "goal"},
    },
}


def scene(name="site"):
    def box(entity, tag, x, y, **attributes):
        return {"id": entity, "tags": [tag], "position": [x, y, 0.5], "size": [1, 1, 1], "attributes": attributes}

    bay = {"id": "bay", "kind": "place", "tags": ["bay"], "footprint": [[10, 0], [14, 0], [14, 4], [10, 4]]}
    boxes = [box("red", "crate", 5, 2, color="red"), box("blue", "crate", 5, -2, color="blue")]
    boxes += [box("drum", "drum", 8, 6), box("pump", "pump", 8, -6)]
    return {"id": name, "robot": {"position": [0, 0, 0], "yaw": 0}, "entities": [*boxes, bay]}


def take(thing):
    return {"action": "take", "thing": thing}


def put(thing, goal, **more):
    return {"action": "put", "thing": thing, "goal": goal, **more}


def go(goal):
    return {"action": "go", "goal": goal}


def write_folder(folder, cases, scenes=None):
    """Each case is (text, steps) or (text, steps, more keys)."""
    folder.mkdir(exist_ok=True)
    rows = [
        {"id": f"c{number}", "scene": "site", "text": text, "steps": steps} | dict(*more)
        for number, (text, steps, *more) in enumerate(cases)
    ]
    (folder / "skills.yaml").write_text(json.dumps(SKILLS))
    for name, lines in (("scenes", scenes or [scene()]), ("cases", rows)):
        (folder / f"{name}.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    return folder


def run(capsys, *args):
    try:
        main([str(arg) for arg in args])
    except SystemExit as stop:
        return stop.code, *capsys.readouterr()
