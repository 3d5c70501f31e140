"""A simulated user, who knows what a case means and answers the robot's questions about it."""

import random
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from whichone.dialog.dialog import Dialog
from whichone.dialog.reply import Json, Reply
from whichone.learning.training.cases import Answer, Case, Corpus

UNSURE = "I don't know"
T = TypeVar("T")


class Slips(NamedTuple):
    """How often a user errs."""

    false_yes: float = 0.0
    false_no: float = 0.0
    """It is also the chance of choosing an option by lot."""


TRUTHFUL, CARELESS = Slips(), Slips(0.31, 0.04)
"""The careless rates are those of the crowd workers who confirmed commands for Thomason et al. 2019."""


class OpenAnswer(NamedTuple):
    """What was said to an open question, and the entity that it was about, if that is known."""

    answer: Answer
    entity: str | None = None


def covering(span: Sequence[int], spanned: Iterable[tuple[Sequence[int], T]]) -> T | None:
    """What belongs to the span that is most nearly this one. Of two that overlap it, one that starts with it wins."""

    def likeness(other: Sequence[int]) -> float:
        shared = min(span[1], other[1]) - max(span[0], other[0])
        return shared / (max(span[1], other[1]) - min(span[0], other[0])) + (span[0] == other[0]) if shared > 0 else 0.0

    scored = [(likeness(other), item) for other, item in spanned]
    return max((pair for pair in scored if pair[0]), key=lambda pair: pair[0], default=(0.0, None))[1]


class SimulatedUser:
    """Answers open questions in real people's words while the case has any, and then with the thing's plain label."""

    def __init__(self, corpus: Corpus, case: Case, slips: Slips = TRUTHFUL, seed: int = 0) -> None:
        self._case, self._judge, self._slips = case, corpus.judge(case), slips
        self._chance = random.Random(f"{seed} {case.id}")
        self._unused = [*case.answers, *case.stand_in_answers]
        self.said: list[OpenAnswer | None] = []
        """For each question so far, the words of an open answer."""

    def answer(self, dialog: Dialog, asked: Reply) -> Reply:
        """Answers the question in a reply, and gives the next reply."""
        question, steps = asked.question or {}, (asked.guess or {}).get("steps", [])
        self.said.append(None)
        if question["type"] == "confirm":
            return dialog.say(self._yes_or_no(self._judge.same_plan(steps, self._case.steps)))
        meant = self._meant(question, steps)
        if question["type"] in ("targeted", "reset"):
            said = self.said[-1] = self._in_words(question, meant)
            return dialog.say(said.answer.text if said else UNSURE)
        if not meant and self._case.steps:
            return dialog.say(UNSURE)
        options = question["options"]
        right = [option for value, step in meant for option in options if self._judge.same_value(option, value, step)]
        if question["type"] == "yes_no":
            return dialog.say(self._yes_or_no(bool(right)))
        if self._chance.random() < self._slips.false_no:
            right = [self._chance.choice(options)]
        if not right:
            return dialog.say("none of them")
        is_said = question["role"] == "action" or isinstance(right[0], int | float)
        return dialog.say(_spoken(right[0])) if is_said else dialog.point(right[0])

    def _yes_or_no(self, truth: bool) -> str:
        slips = self._chance.random() < (self._slips.false_no if truth else self._slips.false_yes)
        return "yes" if truth != slips else "no"

    def _meant(self, question: Json, steps: Sequence[Json]) -> list[tuple[Any, Json]]:
        """The gold values of what the question is about, each with its step. Empty if the case does not say."""
        gold, role = [dict(step) for step in self._judge.outcome(self._case.steps)], question["role"]
        asked = list(steps[question["step"] :][:1]) if question["step"] is not None else []
        if role == "action":
            rest = [step for step in steps if step not in asked]
            is_harmless = bool(rest) and self._judge.same_plan(rest, steps)
            return [(step["action"], step) for step in gold + asked * is_harmless]
        alike = [step for step in gold if not asked or step["action"] == asked[0]["action"]]
        found = [(step[role], step) for step in alike if role in step]
        if not found and asked:
            found = [(step[twin], step) for step in gold if (twin := self._counterpart(asked[0], role, step)) in step]
        if found or not question["span"] or not gold:
            return found
        phrase = covering(question["span"], ((each.span, each) for each in self._case.phrases))
        is_landmark_within = phrase and len(self._case.text[phrase.span[0] : question["span"][0]].split()) > 1
        return [(phrase.entity, (asked or gold)[0])] if phrase and not is_landmark_within else []

    def _counterpart(self, step: Json, role: str | None, other: Json) -> str:
        """The role of another skill's step that has the same part in its effect."""
        ours, theirs = (self._judge.skills[each["action"]].effect for each in (step, other))
        if role and role in (ours.moves, ours.holds):
            return theirs.moves or theirs.holds or ""
        return (theirs.to or "") if role and role == ours.to else ""

    def _in_words(self, question: Json, meant: list[tuple[Any, Json]]) -> OpenAnswer | None:
        value = meant[0][0] if meant else None
        value = value[0] if isinstance(value, list) else value
        entity = value if isinstance(value, str) and value in self._judge.world.row else None
        if recorded := self._recorded(question, value):
            self._unused.remove(recorded)
            return OpenAnswer(recorded, entity if recorded.kind == "targeted" else None)
        if question["type"] == "reset" or not isinstance(value, str | int | float):
            return None
        if entity and question["role"] != "action":
            return OpenAnswer(Answer(text=label), entity) if (label := self._label(entity)) else None
        return OpenAnswer(Answer(text=_spoken(value)))

    def _recorded(self, question: Json, meant: Any) -> Answer | None:
        """One that was given about this role or this phrase, or else a rewording of the whole command."""
        about = [answer for answer in self._unused if answer.kind == question["type"] == "targeted"]
        by_role = next((answer for answer in about if answer.role and answer.role == question["role"]), None)
        # Asked for the place "left of the table", other words for the table are no answer.
        astray = {phrase.span for phrase in self._case.phrases if meant is not None and phrase.entity != meant}
        spanned = ((answer.span, answer) for answer in about if answer.span and answer.span not in astray)
        by_span = covering(question["span"] or (0, 0), spanned)
        return by_role or by_span or next((answer for answer in self._unused if answer.kind == "reset"), None)

    def _label(self, entity_id: str) -> str:
        world = self._judge.world
        entity = world.entities[world.row[entity_id]]
        if entity.names or not entity.tags:
            return entity.names[0] if entity.names else ""
        colour = entity.attributes.get("color")
        return " ".join(["the", *([str(colour)] if colour else []), *list(entity.tags)[:3]])


def _spoken(value: str | float) -> str:
    return value.replace("_", " ") if isinstance(value, str) else f"{value:g}"
