"""A model-written packhouse, whose things have codes and owners."""

from whichone import Agent, Skills, World

SKILLS = Skills.from_dict(
    {
        "seal": {"says": ["seal {box}"], "roles": {"box": ["object"]}},
        "mop": {
            "says": ["mop {area}"],
            "roles": {"area": ["place"], "avoid": {"kinds": ["object"], "many": True}},
            "optional": ["avoid"],
        },
        "chill": {"says": ["set {room} to {celsius} degrees"], "roles": {"room": ["place"], "celsius": ["number"]}},
        "film": {"says": ["film for {time}"], "roles": {"time": ["duration"]}},
        "count": {"says": ["count out {count} {fruit}"], "roles": {"count": ["number"], "fruit": ["object"]}},
        "stow": {
            "says": ["put {load} in {spot}"],
            "roles": {"load": ["object"], "spot": ["object"]},
            "effect": {"moves": "load", "to": "spot"},
        },
        "pack": {"says": ["pack {count} trays of {fruit}"], "roles": {"count": ["number"], "fruit": ["object"]}},
    }
)
CRATES = {"a2": "Ines", "c2": "Ines", "b1": "Tariq", "b2": "Ines"}
WORLD = World.from_dict(
    {
        "id": "packhouse",
        "entities": [
            *(
                {"id": code, "tags": ["crate"], "names": [f"crate {code.upper()}"], "attributes": {"owner": owner}}
                for code, owner in CRATES.items()
            ),
            *({"id": name, "kind": "person", "names": [name]} for name in ("Ines", "Tariq")),
            *({"id": who, "kind": "place", "names": [f"{who}'s washroom"]} for who in ("men", "women")),
            {"id": "plums", "tags": ["plum"]},
            {"id": "ladder", "tags": ["step ladder"]},
        ],
    }
)


def reply_to(text):
    return Agent(SKILLS).dialog(WORLD).say(text)
