"""Model-written sites and skills for the grounding tests."""

from whichone import Agent, Skills, World

ANYWHERE = ["object", "place", "person", "position"]
SKILLS = Skills.from_dict(
    {
        "drive": {
            "says": ["drive to {goal}", "drive to {goal} through {way}"],
            "roles": {"goal": ANYWHERE, "way": ["path"]},
            "optional": ["way"],
            "effect": {"goes": "goal"},
        },
        "lift": {"says": ["pick up {load}"], "roles": {"load": ["object"]}, "effect": {"holds": "load"}},
        "haul": {
            "says": ["put {load} on {goal}", "move {load} from {start} to {goal}"],
            "roles": {"load": ["object"], "goal": ANYWHERE, "start": ["object", "place"]},
            "optional": ["start"],
            "effect": {"moves": "load", "to": "goal"},
        },
        "check": {"says": ["inspect {thing}"], "roles": {"thing": ["object"]}},
        "photo": {"says": ["take a photo of {thing}"], "roles": {"thing": ["object"]}},
        "ahead": {"says": ["move forward {far}"], "roles": {"far": ["distance"]}},
        "spin": {"says": ["turn {by}"], "roles": {"by": ["angle"]}},
        "speak": {"says": ["say {words}"], "roles": {"words": ["text"]}},
        "home": {"says": ["go home"]},
    }
)


def box(name, tag, x, y, z=None, size=(0.6, 0.6, 0.6), **attributes):
    position = [x, y, size[2] / 2 if z is None else z]
    return {"id": name, "tags": [tag], "position": position, "size": list(size), "attributes": attributes}


def area(name, tag, x, y, *names):
    corners = [[x - 2, y - 2], [x + 2, y - 2], [x + 2, y + 2], [x - 2, y + 2]]
    return {"id": name, "kind": "place", "tags": [tag], "names": list(names), "footprint": corners}


NURSERY = {
    "id": "nursery",
    "robot": {"position": [0, 0, 0], "yaw": 0},
    "speaker": {"position": [12, 0, 0], "yaw": 3.1416},
    "entities": [
        box("pot_l", "pot", 6, 3, color="red"),
        box("pot_m", "pot", 6, 1, color="green", size=(0.3, 0.3, 0.3)),
        box("pot_r", "pot", 6, -1.5, color="blue", size=(1.0, 1.0, 1.2)),
        box("bench", "bench", 3, -7, size=(2.4, 1.0, 0.8)),
        box("tray_on", "tray", 3, -7, z=0.85, size=(0.5, 0.3, 0.1)),
        box("tray_under", "tray", 3.3, -7, z=0.05, size=(0.5, 0.3, 0.1)),
        box("barrow", "wheelbarrow", 2, 8, size=(1.4, 0.7, 0.7)),
        box("hose", "hose", 8, 8, size=(0.5, 0.5, 0.2), owner="ines"),
        box("sack_a", "sack", 5, 8),
        box("sack_b", "sack", -5, 0),
        box("gate", "gate", 10, -6, size=(0.2, 2, 1.5)),
        area("shed", "shed", -5, 0),
        area("bed3", "bed", 16, 6, "bed 3"),
        area("bed13", "bed", 16, -6, "bed 13"),
        {"id": "ines", "kind": "person", "names": ["Ines Varga"], "position": [12, 0, 0.8], "tags": ["speaker"]},
    ],
}


def reply_to(text, site=NURSERY, skills=SKILLS):
    return Agent(skills).dialog(World.from_dict(site)).say(text).to_dict()
