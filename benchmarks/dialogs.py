"""The turns of whole dialogs with a simulated user. Each dialog's first turn includes reading its world."""

import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, cast

import numpy as np

from benchmarks.rooms import furnished_rooms
from benchmarks.rows import Row, Run
from benchmarks.timing import timed
from whichone import Agent, Dialog, Reply, World
from whichone.evaluation import bundled_corpus
from whichone.evaluation.users import SimulatedUser
from whichone.learning.training.cases import Case, Corpus, read_corpus

_MOST_CASES = 150


class _TimedDialog:
    """Times the robot's part of each turn, and not the user's."""

    def __init__(self, agent: Agent, scene: dict[str, Any]) -> None:
        self.reading_ms, self._dialog = timed(lambda: agent.dialog(World.from_dict(scene)))
        self.turns_ms: list[float] = []

    def say(self, text: str) -> Reply:
        return self._noted(*timed(partial(self._dialog.say, text)))

    def point(self, value: Any) -> Reply:
        return self._noted(*timed(partial(self._dialog.point, value)))

    def _noted(self, ms: float, reply: Reply) -> Reply:
        self.turns_ms.append(ms if self.turns_ms else self.reading_ms + ms)
        return reply


def splits_in(corpora: Path) -> list[Path]:
    """The folders of cases to play."""
    return sorted(path.parent for path in corpora.glob("*/dev/cases.jsonl"))


def rows(run: Run) -> Iterator[Row]:
    """The median and the 99th percentile, for each corpus."""
    with furnished_rooms() as rooms:
        corpora = {"bundled office": bundled_corpus(), "generated rooms": read_corpus(rooms)}
    corpora |= {split.parent.name: read_corpus(split) for split in (splits_in(run.corpora) if run.corpora else ())}
    for name, corpus in corpora.items():
        times = turn_times(corpus)
        yield Row(f"dialog turn, {name}: median of {len(times)}", float(np.median(times)), run.units(50))
        yield Row(f"dialog turn, {name}: p99", float(np.percentile(times, 99)), run.units(300))


def turn_times(corpus: Corpus) -> list[float]:
    """Milliseconds, for cases drawn by lot. The first dialog, which loads the language's tables, does not count."""
    agent = Agent(corpus.skills, learn=False)
    cases = random.Random(0).sample(corpus.cases, min(_MOST_CASES, len(corpus.cases)))
    played = [_play(agent, corpus, case) for case in cases]
    return [ms for turns in played[1:] for ms in turns]


def _play(agent: Agent, corpus: Corpus, case: Case) -> list[float]:
    user, dialog = SimulatedUser(corpus, case), _TimedDialog(agent, corpus.worlds[case.scene].to_dict())
    reply = dialog.say(case.text)
    while reply.kind == "ask" and len(dialog.turns_ms) <= agent.settings.max_questions:
        reply = user.answer(cast(Dialog, dialog), reply)
    return dialog.turns_ms
