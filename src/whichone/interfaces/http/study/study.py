"""One phase of a study, while it runs."""

import threading
from contextlib import closing
from pathlib import Path

from whichone.dialog.reply import Json
from whichone.grounding.inference.model import Model
from whichone.interfaces.http.dialogs.retries import Retries
from whichone.interfaces.http.expiring import Expiring
from whichone.interfaces.http.limits import Limits
from whichone.interfaces.http.refusals import Refusal
from whichone.interfaces.http.study.design import SCALE, Materials
from whichone.interfaces.http.study.participants import Participant
from whichone.interfaces.http.study.results import Results
from whichone.interfaces.http.study.tutor import Tutor
from whichone.learning.memory import Memory


class Study:
    """Train participants teach `memory`. Test participants meet the words of the phase's start. Use it in a `with`."""

    def __init__(self, materials: Materials, folder: Path, phase: int, memory: Memory, model: Model | None) -> None:
        self.materials, self.results, self._phase = materials, Results(folder, materials, phase), phase
        self.participants: Expiring[Participant] = Expiring("participant", Limits.dialogs, Limits.idle_seconds)
        words = folder / f"phase-{phase}-words.yaml"
        memory.adopt(materials.world)
        if not (words.exists() and self.results.participants(phase)):
            memory.export_words(words, materials.world.id)
        self._tutor = Tutor(materials, memory, words, model)
        self._lock, self._joins = threading.Lock(), Retries(Limits.retries)

    def __enter__(self) -> "Study":
        return self

    def __exit__(self, *_: object) -> None:
        with closing(self.results):
            self.results.export(self._phase)

    def briefing(self) -> Json:
        """What every participant is shown."""
        design = self.materials.design
        shown = design.model_dump(include={"title", "instructions", "directory", "survey"})
        return shown | {"items": [{"label": item.label, "alt": item.alt} for item in design.items], "scale": SCALE}

    def join(self, retry_key: str | None = None) -> str:
        """Takes on a participant, unless it is a retry, and returns their secret key."""
        with self._lock:
            return str(self._joins.once(retry_key, None, self._admit)["key"])

    def _admit(self) -> Json:
        earlier = self.results.participants(self._phase)
        if earlier.total() >= self.materials.design.max_participants:
            raise Refusal(409, "this phase of the study is full")
        _, goals = self.materials.design.assignment(earlier)
        participant = Participant(goals, self._phase, self._tutor, self.materials, self.results)
        return {"key": self.participants.add(participant)}
