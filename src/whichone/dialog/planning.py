"""The seam between dialogs and the agenda: what a dialog leaves to a planner."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Protocol

from whichone.dialog.reply import Json, Reply
from whichone.dialog.state import Order, State
from whichone.meaning.interpretation import Interpretation
from whichone.world import World

if TYPE_CHECKING:
    from whichone.dialog.responses import Next, Turn


class Orders(Protocol):
    """The orders for later and the standing rules of one robot at one site."""

    def list(self) -> list[Json]: ...

    def cancel(self, id: str) -> Json: ...

    def change(self, id: str, due: datetime) -> Json: ...

    def resume(self) -> int: ...

    def hold(self, robots: Sequence[str] = ()) -> bool: ...


class Planner(Protocol):
    """One dialog's. Only `agenda` is used by two threads at once."""

    def agenda(self, site: str) -> Orders:
        """The site's orders for later."""

    def now(self) -> datetime | None:
        """The time, if there is a clock."""

    def hear(self, turn: "Turn", said: Interpretation) -> "Next | None":
        """Is offered each utterance that is no stop, and claims those about the plan under way or the agenda."""

    def shaped(self, turn: "Turn", order: Order) -> Order | str:
        """The order with its times, conditions and goals worked out; or why nothing is to be done."""

    def keep(self, turn: "Turn", order: Order) -> tuple[str, ...] | str:
        """Keeps the tasks that are for later, and gives their ids; or why they cannot be kept."""

    def ruled(self, world: World, reply: Reply) -> Reply:
        """The reply with the standing rules in its steps."""

    def poll(self, state: State, world: World, turn: Callable[[], "Turn"]) -> "Next | None":
        """What is to be said or done now."""

    def report(self, turn: "Turn", has_failed: bool, step: int | None, reason: str) -> State:
        """Takes the executor's word on the plan under way."""
