"""A model-written clinic on two floors, with containers, addresses and a fleet."""

from whichone import Agent, Skills, World

SKILLS = {
    "go": {
        "says": "go to {goal}",
        "roles": {
            "goal": ["object", "place", "person"],
            "speed": {"one_of": ["slow", "fast"]},
            "avoid": {"kinds": ["place", "object"], "many": True},
        },
        "optional": ["speed", "avoid"],
        "effect": {"goes": "goal"},
    },
    "carry": {
        "says": ["carry {load} to {goal}", "move {load} from {source} to {goal}"],
        "roles": {
            "load": ["object"],
            "goal": ["object", "place", "person"],
            "source": ["object", "place"],
            "priority": {"one_of": ["normal", "urgent"]},
        },
        "optional": ["source", "priority"],
        "effect": {"moves": "load", "to": "goal"},
    },
    "fill": {"says": "fill {vessel}", "roles": {"vessel": {"kinds": ["object"], "tags": ["cup", "jug"]}}},
    "open": {
        "says": "open {door}",
        "roles": {"door": {"kinds": ["object"], "where": {"state": ["closed", "ajar"]}}},
        "effect": {"sets": {"door": {"state": "open"}}},
    },
    "close": {
        "says": "close {door}",
        "roles": {"door": {"kinds": ["object"], "where": {"state": "open"}}},
        "effect": {"sets": {"door": {"state": "closed"}}},
    },
    "scan": {"says": "scan {items}", "roles": {"items": {"kinds": ["object"], "many": True}}},
    "mode": {
        "says": "switch to {mode} mode",
        "roles": {"mode": {"one_of": {"night": ["quiet", "silent"], "day": ["normal"]}}},
    },
    "wait": {"says": "wait for {time}", "roles": {"time": ["duration"]}},
    "beep": {"says": "beep for {n} seconds", "roles": {"n": ["number"]}},
    "dim": {"says": "dim {lamp} to {level} percent", "roles": {"lamp": {"tags": ["lamp"]}, "level": ["number"]}},
    "ahead": {"says": "move forward {far}", "roles": {"far": ["distance"]}},
    "turn": {"says": "turn {by}", "roles": {"by": ["angle"]}},
    "announce": {"says": "announce {words}", "roles": {"words": ["text"]}},
    "follow": {"says": "follow {leader}", "roles": {"leader": ["person", "robot"]}},
    "unplug": {"says": "unplug {device}", "roles": {"device": {"tags": ["lamp"]}}, "act_at": 1.0},
}


def room(name, x, floor):
    corners, z = [[x, 0], [x + 8, 0], [x + 8, 8], [x, 8]], [3 * floor - 3, 3 * floor]
    return {"id": name, "kind": "place", "tags": [name], "footprint": corners, "z": z, "attributes": {"floor": floor}}


def thing(name, tag, position=None, kind="object", names=(), **attributes):
    body = {"position": position, "size": [0.5] * 3} if position else {}
    return {"id": name, "kind": kind, "tags": [tag], "names": list(names), "attributes": attributes, **body}


ENTITIES = [
    *(room("laundry", 0, 1), room("kitchen", 8, 1), room("ward", 0, 2), room("pharmacy", 8, 2)),
    thing("cart_down", "cart", [2, 2, 0.25]),
    thing("cart_up", "cart", [2, 2, 3.25]),
    thing("fridge", "fridge", [15, 7, 0.25], state="closed"),
    thing("drawer_open", "drawer", [10, 7, 3.25], state="open"),
    thing("drawer_shut", "drawer", [12, 7, 3.25], state="closed"),
    thing("lamp", "lamp", [6, 6, 3.25], power="on"),
    thing("plant", "plant", [7, 1, 0.25]),
    thing("jug", "jug", [10, 2, 0.25], color="blue"),
    thing("towel", "towel", [4, 6, 0.25], color="blue"),
    thing("milk", "milk", **{"in": "fridge"}),
    thing("cheese", "cheese", **{"in": "fridge"}),
    thing("pillow", "pillow", room="ward"),
    thing("attic", "attic", kind="place"),
    thing("store_up", "storeroom", kind="place", level="attic"),
    thing("store_down", "storeroom", kind="place", floor=1),
    *(
        thing(f"slot{aisle}{rack}{level}", "slot", kind="place", aisle=aisle, rack=rack, level=level)
        for aisle in (1, 2)
        for rack in "AB"
        for level in (1, 2)
    ),
    thing("light", "box", [13, 2, 3.25], weight_kg=2),
    thing("middling", "box", [14, 2, 3.25], weight_kg=9),
    thing("heavy", "box", [15, 2, 3.25], weight_kg=30),
    thing("nurse", "nurse", [12, 4, 0.9], "person", ["Maria Okafor"]),
]
FLEET = [
    thing("r1", "robot", [1, 6, 0.25], "robot", ["Birch"], status="idle", battery_percent=90),
    thing("r2", "robot", [14, 6, 0.25], "robot", ["Cedar"], status="busy", battery_percent=60),
    thing("r3", "robot", [14, 5, 3.25], "robot", ["Maple"], status="charging", battery_percent=12),
]
ALONE = {
    "id": "clinic",
    "robot": {"position": [5, 4, 0], "yaw": 0},
    "entities": [*ENTITIES, {"id": "robot", "names": ["Pip"]}],
}
WITH_FLEET = {"id": "clinic", "entities": ENTITIES + FLEET}


def dialog(world=ALONE):
    return Agent(Skills.from_dict(SKILLS)).dialog(World.from_dict(world))


def step(action, **roles):
    return {"action": action, **roles}
