"""One phase of a study, while it runs."""

import threading
from pathlib import Path

from whichone.agent import Agent
from whichone.dialog.reply import Json
from whichone.grounding.inference.model import Model
from whichone.interfaces.http.expiring import Expiring
from whichone.interfaces.http.limits import Limits
from whichone.interfaces.http.refusals import Refusal
from whichone.interfaces.http.study.design import SCALE, Materials
from whichone.interfaces.http.study.participants import Participant
from whichone.interfaces.http.study.results import Results
from whichone.learning.memory import Memory


class Study:
    """Train participants teach `memory`. Test participants teach nothing, and meet the words of the phase's start."""

    def __init__(self, materials: Materials, folder: Path, phase: int, memory: Memory, model: Model | None) -> None:
        self.materials, self.results, self._phase = materials, Results(folder, materials), phase
        self.participants: Expiring[Participant] = Expiring("participant", Limits.dialogs, Limits.idle_seconds)
        words = folder / f"phase-{phase}-words.yaml"
        if not words.exists():
            memory.export_words(words, materials.world.id)
        frozen = Memory()
        frozen.import_words(words)
        self._agents = {
            "train": Agent(materials.skills, memory=memory, model=model),
            "test": Agent(materials.skills, memory=frozen, model=model, learn=False),
        }
        self._lock = threading.Lock()

    def __enter__(self) -> "Study":
        return self

    def __exit__(self, *_: object) -> None:
        self.results.export(self._phase)

    def briefing(self) -> Json:
        """What every participant is shown."""
        design = self.materials.design
        shown = design.model_dump(include={"title", "instructions", "directory", "survey"})
        return shown | {"items": [{"label": item.label, "alt": item.alt} for item in design.items], "scale": SCALE}

    def join(self) -> str:
        """Takes on a participant, and returns their secret key."""
        with self._lock:
            earlier = self.results.participants(self._phase)
            if earlier.total() >= self.materials.design.max_participants:
                raise Refusal(409, "this phase of the study is full")
            condition, goals = self.materials.design.assignment(earlier)
            agent = self._agents[condition]
            return self.participants.add(Participant(goals, self._phase, agent, self.materials, self.results))
