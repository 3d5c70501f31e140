"""A conversation with one person."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from whichone.dialog.explanation import explanation, guess_of, place_of
from whichone.dialog.learner import Exchange, Learner, Record, Situation
from whichone.dialog.reply import Json, Reply
from whichone.dialog.settings import Settings
from whichone.grounding.evidence import Description, Evidence, Pick
from whichone.grounding.grounder import Grounder
from whichone.grounding.model import Model
from whichone.grounding.plans import to_json
from whichone.grounding.referents import Context
from whichone.language.forms import Thing
from whichone.world import Skills, World


class Dialog:
    """Make one with `Agent.dialog`."""

    def __init__(self, world: World, skills: Skills, model: Model, settings: Settings, learner: Learner) -> None:
        self.world, self._skills, self._model, self._settings, self._learner = world, skills, model, settings, learner
        self._history: deque[Json] = deque(maxlen=200)
        self._state: dict[str, object] = {}
        self._question: Any = None
        self._utterance: Any = None
        self._evidence: list[Evidence] = []
        self._exchanges: list[Exchange] = []

    @property
    def history(self) -> list[Json]:
        """The latest turns."""
        return list(self._history)

    def update(self, world: World) -> None:
        """Swaps in a newer world."""
        self.world = world

    def say(self, text: str | Sequence[tuple[str, float]]) -> Reply:
        """Replies to speech."""
        said = text if isinstance(text, str) else text[0][0]
        reply = self._hear(said[:2000])
        self._history.append({"said": said, "reply": reply.to_dict()})
        return reply

    def point(self, value: str | Mapping[str, Any]) -> Reply:
        """Replies to a gesture."""
        reply = Reply("inform", "Tell me what to do.")
        if self._question and isinstance(value, str):
            reply = self._answered("pointing", "", Pick(self._question[1], ((value, 1.0),), 1e-4, relief=0.2), value)
        self._history.append({"pointed": value, "reply": reply.to_dict()})
        return reply

    def refer(self, description: str) -> list[Json]:
        """The entities that a description may mean."""
        grounder = self._grounder()
        forms = [f for c in grounder.parse(description).clauses for f in c.readings[0].forms if isinstance(f, Thing)]
        if not forms:
            return []
        variable = grounder.referents().ground(forms[0])
        pairs = sorted(zip(variable.posterior().tolist(), variable.rows.tolist(), strict=True), reverse=True)[:8]
        found = [(grounder.scene.id_of(row), p) for p, row in pairs if p > 0.01]
        return [{"entity": e, "probability": p, "description": self._name(e)} for e, p in found if e]

    def explain(self) -> Json:
        """Why."""
        if self._utterance is None:
            return {"command": "", "clauses": [], "phrases": [], "plans": [], "misunderstood": 0.0, "questions": []}
        return explanation(self._utterance, self._belief, [])

    def _grounder(self) -> Grounder:
        return Grounder(self.world, self._skills, self._model, self._learner.senses(self.world.id))

    def _name(self, value: Any) -> str:
        if not isinstance(value, str):
            return "there"
        entity = self.world.entities[self.world.row[value]]
        words = ["the", str(entity.attributes.get("color", "")), *entity.tags]
        return entity.names[0] if entity.names else " ".join(filter(None, words))

    def _hear(self, text: str) -> Reply:
        word, grounder = text.lower().strip(" .!"), self._grounder()
        if word in ("stop", "halt"):
            self._question = None
            return Reply("stop", "Stopping.")
        pending = self._utterance if self._question else None
        if taught := self._learner.hear(text, Situation(self.world, grounder, Context(), pending, "", self._state)):
            return Reply("inform", taught.text, learned=list(taught.learned))
        utterance = grounder.parse(text)
        forms = [form for clause in utterance.clauses for form in clause.readings[0].forms]
        if self._question and word == "yes" and self._question[0] == "confirm":
            return self._act()
        if self._question and word in ("yes", "no", "none of those", "i don't know"):
            chance = {"yes": 20.0, "i don't know": 1.0}.get(word, 0.02)
            pick = Pick(self._question[1], tuple((value, chance) for value in self._question[2]), 1.0)
            return self._answered("yes" if word == "yes" else "no", text, pick)
        if self._question and forms and isinstance(forms[0], Thing):
            answer = Description(self._question[1], forms[0], replaces=self._question[0] == "targeted", relief=0.2)
            return self._answered("description", text, answer)
        self._utterance, self._evidence, self._exchanges = utterance, [], []
        return self._decide()

    def _answered(self, kind: Any, text: str, evidence: Evidence, pointed: Any = None) -> Reply:
        asked, slot, options = self._question
        self._evidence.append(evidence)
        self._exchanges.append(Exchange(asked, "", slot, None, None, options, kind, text, pointed, (evidence,)))
        return self._decide()

    def _act(self) -> Reply:
        self._question, row = None, self._belief.guess
        steps = [step.to_dict() for step in row.steps] if row else []
        grounder = self._grounder()
        record = Record(
            self.world, grounder, Context(), self._utterance, self._first, self._exchanges, "act", row, steps
        )
        reply = Reply("act", "OK.", steps, guess_of(self._belief))
        return replace(reply, learned=list(self._learner.finish(record).entries))

    def _decide(self) -> Reply:
        belief = self._belief = self._grounder().believe(self._utterance, self._evidence)
        if not self._evidence:
            self._first = belief
        row, self._question = belief.leading, None
        if row is belief.guess and not row.sketch.doubts and belief.probability(row) >= self._settings.act_at:
            return self._act()
        if not row.choices or len(self._evidence) >= self._settings.max_questions:
            return Reply("decline", "Sorry, I did not understand.", guess=guess_of(belief))
        slot = row.unknown[0] if row.unknown else min(row.choices, key=lambda s: max(belief.values(s).values()))
        options = tuple(value for value, p in belief.values(slot).items() if value is not None and p > 0.02)[:4]
        kind = "targeted" if row.unknown else "choice" if len(options) > 1 else "confirm"
        kind = "yes_no" if kind not in self._settings.questions and options else kind
        options = options[: {"choice": 4, "yes_no": 1}.get(kind, 0)]
        step, role = place_of(belief.guess or row, slot)
        self._question = kind, slot, options
        question = {"type": kind, "step": step, "role": role, "span": None, "options": list(map(to_json, options))}
        text = "Should I go ahead?" if kind == "confirm" else f"Which {role}? {', or '.join(map(self._name, options))}"
        return Reply("ask", text, guess=guess_of(belief), question=question)
