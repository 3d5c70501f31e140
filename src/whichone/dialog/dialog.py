"""A conversation with one person, which runs on across commands."""

import math
import threading
from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from whichone.dialog import facts
from whichone.dialog.explanation import explanation
from whichone.dialog.learner import Learner
from whichone.dialog.picks import gesture
from whichone.dialog.reply import Json, Reply
from whichone.dialog.responses import Turn
from whichone.dialog.settings import Settings
from whichone.dialog.state import State
from whichone.dialog.update import Hearing, Pointing, update
from whichone.errors import SettingsError
from whichone.grounding.actions.plans import to_json
from whichone.grounding.grounder import Grounder
from whichone.grounding.inference.model import Model
from whichone.grounding.reference.describe import Describer
from whichone.language.reader.interpreter import LONGEST_UTTERANCE
from whichone.world import Skills, World
from whichone.world.collector import collector_paused

LONGEST_HISTORY = 200
_MOST_REFERENTS = 8


class Dialog:
    """Make one with `Agent.dialog`. Its turns are taken one at a time, whichever threads call it."""

    def __init__(self, world: World, skills: Skills, model: Model, settings: Settings, learner: Learner) -> None:
        self._world, self._skills, self._model = _checked(world), skills, model
        self._settings, self._learner, self._state = settings, learner, State()
        self._history: deque[Json] = deque(maxlen=LONGEST_HISTORY)
        self._lock = threading.Lock()

    @property
    def world(self) -> World:
        """The latest world."""
        return self._world

    @property
    def history(self) -> list[Json]:
        """The latest turns, oldest first: each has `said` or `pointed`, and `reply`."""
        with self._lock:
            return list(self._history)

    def update(self, world: World) -> None:
        """Swaps in a newer world. An open command is read again in it before anything is done."""
        self._world = _checked(world)

    def say(self, text: str | Sequence[tuple[str, float]]) -> Reply:
        """Replies to any text, or to a recogniser's alternatives with their confidences."""
        alternatives = [(text, 1.0)] if isinstance(text, str) else _alternatives(text)
        alternatives = [(words.encode(errors="replace").decode(), confidence) for words, confidence in alternatives]
        with self._lock, collector_paused():
            reply = self._take(Hearing(alternatives))
            self._history.append({"said": alternatives[0][0][:LONGEST_UTTERANCE], "reply": reply.to_dict()})
        return reply

    def point(self, value: str | Mapping[str, Any] | Sequence[str]) -> Reply:
        """Replies to a click or a gesture at an entity's id, or at a position value such as {"position": [x, y, z]}."""
        target = gesture(value)
        with self._lock, collector_paused():
            reply = self._take(Pointing(target))
            self._history.append({"pointed": to_json(target), "reply": reply.to_dict()})
        return reply

    def refer(self, description: str) -> list[Json]:
        """What a description may mean, likeliest first: each `entity`, its `probability` and a `description` of it."""
        grounder, context = self._grounder(), self._state.context
        if len(description) > LONGEST_UTTERANCE:
            raise SettingsError(f"description: should be at most {LONGEST_UTTERANCE:,} characters")
        if (thing := facts.thing_in(grounder, context, grounder.passage(description).sentences())) is None:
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
        with self._lock:
            return explanation(self._state.order or self._state.last)

    def _grounder(self) -> Grounder:
        world = self._world
        return Grounder(world, self._skills, self._model, self._learner.senses(world.id))

    def _take(self, event: Hearing | Pointing) -> Reply:
        turn = Turn(self._state, self._grounder(), self._settings, self._learner)
        self._state, reply = update(turn, event, self._grounder)
        return reply


def _checked(world: World) -> World:
    if not isinstance(world, World):
        raise SettingsError(f"world: should be made by World.load or World.from_dict, not {world!r:.60}")
    return world


def _alternatives(heard: Sequence[tuple[str, float]]) -> list[tuple[str, float]]:
    """A recogniser's list, checked, with the most confident first."""
    try:
        pairs = [(text, float(confidence)) for text, confidence in heard]
    except (TypeError, ValueError):
        pairs = [("", math.nan)]
    if not all(isinstance(text, str) and 0 <= confidence < math.inf for text, confidence in pairs):
        raise SettingsError(f"say: should be text, or a list of (text, confidence of 0 or more), not {heard!r:.80}")
    return sorted(pairs, key=lambda pair: -pair[1]) or [("", 1.0)]
