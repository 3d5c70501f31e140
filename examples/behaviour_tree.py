"""A py_trees tree in which speech gives the plan, and "stop" interrupts it. Needs `pip install py_trees`."""

from collections import deque

from py_trees.behaviour import Behaviour
from py_trees.blackboard import Client
from py_trees.common import Access, Status
from py_trees.composites import Sequence

from whichone import Agent, Dialog, examples


def plan_board(behaviour: Behaviour) -> Client:
    """Access to `steps`: what is left of the plan."""
    board = behaviour.attach_blackboard_client()
    board.register_key("steps", Access.WRITE)
    return board


class HaveCommand(Behaviour):
    """Answers what was heard. It succeeds while there is a plan, but fails on the tick that ends or replaces one."""

    def __init__(self, dialog: Dialog, heard: deque[str]) -> None:
        super().__init__("have a command")
        self.dialog, self.heard, self.board = dialog, heard, plan_board(self)
        self.board.steps = []

    def update(self) -> Status:
        status = Status.SUCCESS if self.board.steps else Status.FAILURE
        while self.heard:
            reply = self.dialog.say(self.heard.popleft())
            print(f"  says: {reply.text}")
            if reply.kind in ("act", "stop"):
                self.board.steps, status = list(reply.steps), Status.FAILURE
        return status


class DoStep(Behaviour):
    """Stands in for the robot's controller: the plan's first step takes three ticks."""

    def __init__(self) -> None:
        super().__init__("do a step")
        self.board, self.ticks = plan_board(self), 0

    def initialise(self) -> None:
        self.ticks = 0
        print(f"  starts {self.board.steps[0]}")

    def update(self) -> Status:
        self.ticks += 1
        if self.ticks < 3:
            return Status.RUNNING
        print(f"  finishes {self.board.steps.pop(0)}")
        return Status.SUCCESS

    def terminate(self, new_status: Status) -> None:
        if new_status == Status.INVALID and self.status == Status.RUNNING:
            print("  halts")


def main() -> None:
    speech = {0: "go to the bay", 1: "bay 2", 6: "go to the truck", 8: "stop"}
    heard: deque[str] = deque()
    world, skills = examples.load("yard")
    with Agent(skills) as agent:
        # With no memory, the sequence listens again on every tick, also while a step is running.
        root = Sequence("obey", memory=False, children=[HaveCommand(agent.dialog(world), heard), DoStep()])
        for tick in range(12):
            if tick in speech:
                print(f"> {speech[tick]}")
                heard.append(speech[tick])
            root.tick_once()


if __name__ == "__main__":
    main()
