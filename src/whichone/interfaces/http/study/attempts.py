"""One participant's try at one goal, as it is recorded."""

from itertools import pairwise
from typing import Any

from pydantic import BaseModel

from whichone.dialog.reply import Json
from whichone.interfaces.http.study.design import Condition


class StudyTurn(BaseModel):
    """What was said, and the reply."""

    said: str
    kind: str
    reply: str
    question: Json | None = None
    is_preamble: bool = False
    """Whether no command had come yet, as with a greeting."""


class Attempt(BaseModel):
    """It is recorded anew whenever it changes, so that one that is abandoned is kept too."""

    participant: str
    phase: int
    condition: Condition
    task: str
    goal: str
    gold: list[Json]
    started: str
    seconds: float = 0.0
    outcome: str = "unfinished"
    """Or else "success", "wrong_act", "gave_up" or "out_of_turns"."""
    steps: list[Json] = []
    turns: list[StudyTurn] = []
    ratings: dict[str, int] = {}
    comment: str = ""

    def as_case(self, scene: str) -> Json | None:
        """The first command, if any came, with the goal as its gold plan and the open answers that followed.

        After a wrong act there is no telling whether the words meant the goal, so they are not for training.
        """
        turns = [turn for turn in self.turns if turn.kind in ("ask", "act", "decline") and not turn.is_preamble]
        if not turns or (self.condition, self.outcome) == ("train", "wrong_act"):
            return None
        answers = [_answer(before, turn.said) for before, turn in pairwise(turns)]
        return {
            "id": f"{self.participant}-{self.goal}",
            "scene": scene,
            "text": turns[0].said,
            "steps": self.gold,
            "answers": [answer for answer in answers if answer],
            "subset": [self.task, self.condition, f"phase-{self.phase}"],
        }


def _answer(before: StudyTurn, text: str) -> Json | None:
    """What follows a decline is a rewording. Answers to closed questions mean nothing once the question is gone."""
    question: dict[str, Any] = before.question or {"type": "reset"}
    if question["type"] == "targeted" and question["role"]:
        return {"kind": "targeted", "role": question["role"], "text": text}
    return {"kind": "reset", "text": text} if question["type"] == "reset" else None
