"""Your own skills, and an executor that carries out their steps."""

from whichone import Agent, Skills, World

SKILLS = Skills.from_dict(
    {
        "water": {"says": ["water {plant}"], "roles": {"plant": ["object"]}},
        "carry": {
            "says": ["carry {object} to {destination}"],
            "roles": {"object": ["object"], "destination": ["place"]},
            "effect": {"moves": "object", "to": "destination"},
        },
    }
)
WORLD = World.from_dict(
    {
        "id": "greenhouse",
        "entities": [
            {"id": "p1", "tags": ["rose"], "attributes": {"color": "red"}},
            {"id": "p2", "tags": ["rose"], "attributes": {"color": "white"}},
            {"id": "p3", "tags": ["cactus"]},
            {"id": "shed", "kind": "place", "tags": ["shed"]},
        ],
    }
)


class Gardener:
    """A method for each skill, with an argument for each role."""

    def water(self, plant: str) -> None:
        print(f"  watering {plant}")

    def carry(self, object: str, destination: str) -> None:
        print(f"  carrying {object} to {destination}")

    def halt(self) -> None:
        print("  halting")


def main() -> None:
    robot = Gardener()
    with Agent(SKILLS) as agent:
        dialog = agent.dialog(WORLD)
        for words in ("water the rose", "the white one", "carry the cactus to the shed", "stop"):
            reply = dialog.say(words)
            print(f"> {words}\n{reply.text}")
            if reply.kind == "stop":
                robot.halt()
            for step in reply.steps:  # There are none unless the kind is "act".
                roles = {role: value for role, value in step.items() if role != "action"}
                getattr(robot, step["action"])(**roles)


if __name__ == "__main__":
    main()
