"""One participant's way through their goals and the survey."""

import secrets
import threading
import time
from collections.abc import Mapping, Sequence
from datetime import datetime, timezone

from whichone.dialog.reply import Json
from whichone.interfaces.http.dialogs.retries import Retries
from whichone.interfaces.http.refusals import Refusal
from whichone.interfaces.http.study.attempts import Attempt, StudyTurn
from whichone.interfaces.http.study.design import Goal, Materials
from whichone.interfaces.http.study.goals import is_reached
from whichone.interfaces.http.study.results import Results
from whichone.interfaces.http.study.tutor import Tutor

_ENDINGS = {"unfinished": None, "success": "acted", "wrong_act": "acted"}
"""What a participant is told of an outcome, where that is not the outcome itself."""


class Participant:
    """They see the robot's words and nothing else: no ids, no guesses, and not whether the robot got it right."""

    def __init__(self, goals: Sequence[Goal], phase: int, tutor: Tutor, materials: Materials, results: Results) -> None:
        self._goals, self._phase, self._tutor, self._materials, self._results = goals, phase, tutor, materials, results
        self._id = f"p{secrets.token_hex(4)}"
        self._attempts: list[Attempt] = []
        self._has_rated = False
        self._lock, self._retries = threading.RLock(), Retries(materials.design.max_turns)
        self._begin()

    def progress(self) -> Json:
        """All that their page shows."""
        with self._lock:
            attempt, number = self._attempts[-1], len(self._attempts)
            return {
                "stage": self._stage(),
                "goal": self._goals[number - 1].text,
                "number": number,
                "goals": len(self._goals),
                "turns": [turn.model_dump(include={"said", "kind", "reply"}) for turn in attempt.turns],
                "turns_left": self._materials.design.max_turns - len(attempt.turns),
                "ending": _ENDINGS.get(attempt.outcome, attempt.outcome),
                "code": self._id if self._has_rated else None,
            }

    def say(self, text: str, key: str | None) -> Json:
        """Takes a turn, unless it is a retry. An act ends the attempt, and so does the last turn allowed."""
        with self._lock:
            self._retries.once(key, text, lambda: self._take_turn(text))
            return self.progress()

    def give_up(self) -> None:
        with self._lock:
            if self._stage() == "chat":
                self._attempts[-1].outcome = "gave_up"
                self._record()

    def next_goal(self) -> None:
        with self._lock:
            if self._stage() == "between":
                self._begin()

    def rate(self, ratings: Mapping[str, int], comment: str) -> None:
        """Records the survey with each attempt. It cannot be changed afterwards."""
        with self._lock:
            if self._has_rated:
                return
            self._expect("survey")
            if ratings.keys() != self._materials.design.survey.keys():
                raise Refusal(422, f"ratings: should be for just these: {', '.join(self._materials.design.survey)}")
            for attempt in self._attempts:
                attempt.ratings, attempt.comment = dict(ratings), comment
                self._results.record(attempt)
            self._results.export(self._phase)
            self._has_rated = True

    def _stage(self) -> str:
        if self._attempts[-1].outcome == "unfinished":
            return "chat"
        if len(self._attempts) < len(self._goals):
            return "between"
        return "done" if self._has_rated else "survey"

    def _expect(self, stage: str) -> None:
        if self._stage() != stage:
            raise Refusal(409, f"this belongs to the stage {stage!r}, but the participant is at {self._stage()!r}")

    def _begin(self) -> None:
        goal = self._goals[len(self._attempts)]
        self._dialog, self._began = self._tutor.dialog(goal.condition), time.monotonic()
        attempt = Attempt(
            participant=self._id,
            phase=self._phase,
            condition=goal.condition,
            task=goal.task,
            goal=goal.id,
            gold=list(goal.steps),
            started=datetime.now(timezone.utc).isoformat(timespec="seconds"),
        )
        self._attempts.append(attempt)
        self._record()

    def _take_turn(self, text: str) -> Json:
        self._expect("chat")
        attempt, reply = self._attempts[-1], self._dialog.say(text)
        is_preamble = all(turn.is_preamble for turn in attempt.turns) and not self._dialog.explain()["command"]
        turn = StudyTurn(said=text, kind=reply.kind, reply=reply.text, question=reply.question, is_preamble=is_preamble)
        attempt.turns.append(turn)
        if reply.kind == "act":
            attempt.steps = reply.steps
            is_right = is_reached(reply.steps, attempt.gold, self._materials.world, self._materials.skills)
            attempt.outcome = "success" if is_right else "wrong_act"
        elif len(attempt.turns) >= self._materials.design.max_turns:
            attempt.outcome = "out_of_turns"
        self._record()
        self._tutor.learn_from(attempt)
        return reply.to_dict()

    def _record(self) -> None:
        self._attempts[-1].seconds = round(time.monotonic() - self._began, 1)
        self._results.record(self._attempts[-1])
