"""A conversation with one person, which runs on across commands."""

import math
import threading
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from whichone.dialog.answering.picks import gesture
from whichone.dialog.explanation import explanation
from whichone.dialog.learner import Learner
from whichone.dialog.lookup import thing_in
from whichone.dialog.planning import Orders, Planner
from whichone.dialog.reply import Json, Reply
from whichone.dialog.responses import Turn, halted
from whichone.dialog.settings import Settings
from whichone.dialog.state import State
from whichone.dialog.stopping import Terms, has_stop_word, is_plain_stop, sounds_like_stop, stopped_robots, terms_of
from whichone.dialog.update import Hearing, Pointing, update
from whichone.errors import SettingsError
from whichone.grounding.actions.plans import to_json
from whichone.grounding.grounder import Grounder
from whichone.grounding.inference.model import Model
from whichone.grounding.reference.describe import Describer
from whichone.grounding.space.scene import Scene
from whichone.language.reader.interpreter import LONGEST_UTTERANCE
from whichone.language.wording.templates import say
from whichone.world import Skills, World
from whichone.world.collector import collector_paused

LONGEST_HISTORY = 200
_MOST_REFERENTS = 8
_MOST_IDLE_UPDATES = 16
"""How many newer worlds may come without a turn before a dialog lets go of the world of its last."""
_QUICK_TO_INDEX = 500
"""Entities."""


class Dialog:
    """Make one with `Agent.dialog`. Any thread may call it. Turns come one at a time, but a stop waits for none."""

    def __init__(
        self, world: World, skills: Skills, model: Model, settings: Settings, learner: Learner, planner: Planner
    ) -> None:
        self._world, self._skills, self._model = _checked(world), skills, model
        self._settings, self._learner, self._planner, self._state = settings, learner, planner, State()
        self._history: deque[Json] = deque(maxlen=LONGEST_HISTORY)
        self._turn_lock, self._state_lock = threading.Lock(), threading.Lock()
        """The first is held for a whole turn, and the second only while the state is swapped."""
        self._stops = self._plans = self._idle_updates = 0
        self._terms: Terms | None = None
        self._explained = explanation(None)

    @property
    def world(self) -> World:
        """The latest world."""
        return self._world

    @property
    def history(self) -> list[Json]:
        """The latest turns, oldest first: each has `said`, `pointed` or `polled`, and `reply`."""
        with self._state_lock:
            return list(self._history)

    @property
    def agenda(self) -> Orders:
        """The orders for later and the standing rules: see `Agenda`."""
        return self._planner.agenda(self._world.id)

    def update(self, world: World, is_idle: bool = False) -> None:
        """Swaps in a newer world. An open command is read again in it before anything is done, or if idle, now."""
        self._idle_updates += _checked(world) is not self._world
        self._world = world
        if (is_idle or self._idle_updates >= _MOST_IDLE_UPDATES) and self._turn_lock.acquire(blocking=False):
            try:
                self._let_go()
            finally:
                self._turn_lock.release()

    def say(self, text: str | Sequence[tuple[str, float]]) -> Reply:
        """Replies to any text, or to a recogniser's alternatives with their confidences."""
        alternatives, stops = _alternatives(text), self._stops
        heard = {"said": alternatives[0][0][:LONGEST_UTTERANCE]}
        is_busy = self._turn_lock.locked()
        if self._has_stop_word(alternatives, is_busy) or (is_busy and self.is_stop(alternatives)):
            return self._stop(heard, alternatives[0][0])
        return self._take(Hearing(alternatives), heard, stops)

    def point(self, value: str | Mapping[str, Any] | Sequence[str]) -> Reply:
        """Replies to a click or a gesture at an entity's id, or at a position value such as {"position": [x, y, z]}."""
        target = gesture(value)
        return self._take(Pointing(target), {"pointed": to_json(target)}, self._stops)

    def is_stop(self, text: str | Sequence[tuple[str, float]]) -> bool:
        """Whether speech would be a stop just now. It changes nothing, and waits for nothing."""
        alternatives, state = _alternatives(text), self._as_if_acting(self._turn_lock.locked())
        return has_stop_word(state, self._terms or Terms(), alternatives) or sounds_like_stop(state, alternatives[0][0])

    def stop(self, said: str = "") -> Reply:
        """Halts, as if "stop" had been said. The words that were said, if any, may name the robots."""
        return self._stop({"said": _as_text(said[:LONGEST_UTTERANCE])}, _as_text(said))

    def report(self, status: str, step: int | None = None, reason: str = "", plan: int | None = None) -> bool:
        """Takes the executor's word that the latest plan, or one step of it, is "done" or has "failed".

        `plan` is that of the reply. If a newer one has replaced it, the report is passed over, and this returns False.
        """
        if status not in ("done", "failed"):
            raise SettingsError(f'status: should be "done" or "failed", not {status!r:.60}')
        if not isinstance(reason, str):
            raise SettingsError(f"reason: should be text, not {reason!r:.60}")
        with self._turn_lock:
            if plan is not None and not (type(plan) is int and 0 < plan <= self._plans):
                raise SettingsError(f"plan: this dialog has given {self._plans} plans, and no {plan!r:.20}")
            if plan not in (None, self._plans):
                return False
            count = len(self._state.job.tasks) if self._state.job else 0
            if step is not None and not (type(step) is int and 0 <= step < count):
                raise SettingsError(f"step: the latest plan has {count} steps, counted from 0, and no {step!r:.20}")
            state = self._planner.report(self._turn(), status == "failed", step, _as_text(reason))
            with self._state_lock:
                is_moving = state.is_moving and self._state.is_moving
                self._state = self._state._replace(job=state.job, accepted=state.accepted, is_moving=is_moving)
        return True

    def poll(self) -> Reply | None:
        """What to say or do now, unprompted: that a step has failed, or an order that is due."""
        stops = self._stops
        with self._turn_lock:
            found = self._planner.poll(self._state, self._world, self._turn)
            return self._committed(*found, {"polled": True}, stops) if found else None

    def refer(self, description: str) -> list[Json]:
        """What a description may mean, likeliest first: each `entity`, its `probability` and a `description` of it."""
        grounder, context = self._grounder(), self._state.context
        if len(description) > LONGEST_UTTERANCE:
            raise SettingsError(f"description: should be at most {LONGEST_UTTERANCE:,} characters")
        if (thing := thing_in(grounder, context, grounder.passage(description).sentences())) is None:
            return []
        variable, describer = grounder.referents(context).ground(thing), Describer(grounder)
        shares = variable.posterior() * (variable.rows < grounder.scene.count)
        likeliest = np.argsort(-shares.round(9), kind="stable")[:_MOST_REFERENTS]
        found = [(int(variable.rows[i]), float(shares[i])) for i in likeliest if shares[i] > shares.max() / 100]
        return [
            {"entity": grounder.scene.id_of(row), "probability": round(share, 6), "description": describer.best(row)}
            for row, share in (found if shares.sum() > 0.3 else ())
        ]

    def explain(self) -> Json:
        """The parse, the grounding and the questions that were weighed, for the open command or else the last."""
        with self._turn_lock:
            order = self._state.order or self._state.last
            return explanation(order) if order else self._explained

    def _grounder(self) -> Grounder:
        world = self._world
        return Grounder(world, self._skills, self._model, self._learner.senses(world.id))

    def _turn(self) -> Turn:
        grounder = self._grounder()
        self._terms, self._idle_updates = terms_of(grounder), 0
        return Turn(self._state, grounder, self._settings, self._learner, self._planner)

    def _take(self, event: Hearing | Pointing, heard: Json, stops: int) -> Reply:
        """`stops` is how many there had been when the event came."""
        with self._turn_lock, collector_paused():
            is_late = stops != self._stops
            found = (self._state, _dropped()) if is_late else update(self._turn(), event, self._grounder)
            return self._committed(*found, heard, stops)

    def _committed(self, state: State, reply: Reply, heard: Json, stops: int) -> Reply:
        """Takes on a turn's state, unless a stop has come since its event did. Then nothing comes of it."""
        reply = self._planner.ruled(self._world, reply)
        with self._state_lock:
            if stops != self._stops and reply.kind != "stop":
                if reply.kind == "act" or state.accepted is not self._state.accepted:
                    job = halted(state, self._learner, self.agenda)[0].job
                    self._state = self._state._replace(job=job) if "polled" in heard else self._state
                self._plans += reply.kind == "act" and "polled" in heard
                state, reply = self._state, _dropped()
            if reply.kind == "act":
                self._plans += 1
                reply = replace(reply, plan=self._plans)
            self._state, self._stops = state, self._stops + (reply.kind == "stop")
            self._history.append(heard | {"reply": reply.to_dict()})
        return reply

    def _as_if_acting(self, is_busy: bool) -> State:
        """A turn that is being taken may be about to act."""
        return self._state._replace(is_moving=True, order=None) if is_busy else self._state

    def _has_stop_word(self, alternatives: Sequence[tuple[str, float]], is_busy: bool) -> bool:
        """Before the first turn the site's words are not known, and only a stop word on its own is sure to be one."""
        if self._terms is None:
            return any(len(text.split()) < 2 and is_plain_stop(text) for text, _ in alternatives)
        return has_stop_word(self._as_if_acting(is_busy), self._terms, alternatives)

    def _stop(self, heard: Json, text: str) -> Reply:
        """Which robots it is for is worked out only if that can be done at once. Otherwise all stop."""
        is_quick = Scene in self._world.derived or len(self._world) <= _QUICK_TO_INDEX
        robots = stopped_robots(self._grounder(), text) if is_quick and " " in text.strip() else []
        with self._state_lock:
            self._stops += 1
            self._state, reply = halted(self._state, self._learner, self.agenda, robots)
            self._history.append(heard | {"reply": reply.to_dict()})
        return reply

    def _let_go(self) -> None:
        """Drops what keeps an old world alive. An open order is read again in the latest."""
        state, self._idle_updates = self._state, 0
        self._explained = explanation(state.last) if state.last else self._explained
        order = state.open and state.open.caught_up(self._grounder())
        self._terms = self._terms and terms_of(self._grounder())
        with self._state_lock:
            if self._state is state:
                order = order and order.but(first=(order.first[0], order.belief))
                self._state = state._replace(last=None, order=order)


def _dropped() -> Reply:
    return Reply("decline", say("overtaken"))


def _as_text(text: str) -> str:
    return text.encode(errors="replace").decode()


def _checked(world: World) -> World:
    if not isinstance(world, World):
        raise SettingsError(f"world: should be made by World.load or World.from_dict, not {world!r:.60}")
    return world


def _alternatives(heard: str | Sequence[tuple[str, float]]) -> list[tuple[str, float]]:
    """A recogniser's list, checked, with the most confident first."""
    try:
        pairs = [(heard, 1.0)] if isinstance(heard, str) else [(text, float(share)) for text, share in heard]
    except (TypeError, ValueError):
        pairs = [("", math.nan)]
    if not all(isinstance(text, str) and 0 <= confidence < math.inf for text, confidence in pairs):
        raise SettingsError(f"say: should be text, or a list of (text, confidence of 0 or more), not {heard!r:.80}")
    return sorted(((_as_text(text), share) for text, share in pairs), key=lambda pair: -pair[1]) or [("", 1.0)]
