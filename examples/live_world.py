"""A world that changes: perception patches it, and the same words follow."""

from whichone import Agent, World, examples


def cone(id_: str, y: float) -> dict[str, object]:
    """A cone as a detector might report it."""
    return {"id": id_, "tags": {"cone": 0.98}, "position": [4, y, 0.35], "size": [0.4, 0.4, 0.7]}


CHANGES = {
    "two cones are seen": {"upsert": [cone("c1", 2), cone("c2", -12)]},
    "the robot drives off": {"robot": {"position": [0, -12, 0]}},
    "a cone is taken away": {"remove": ["c2"]},
}


def main() -> None:
    world = World.from_dict({"id": "car park", "robot": {"position": [0, 0, 0], "yaw": 0}})
    _, skills = examples.load("yard")
    with Agent(skills) as agent:
        dialog = agent.dialog(world)
        for event, change in CHANGES.items():
            world = world.patch(**change)  # A new world, at a cost that follows the size of the change.
            dialog.update(world)
            reply = dialog.say("go to the nearest cone")
            print(f"{event}: {reply.steps or reply.text}")


if __name__ == "__main__":
    main()
