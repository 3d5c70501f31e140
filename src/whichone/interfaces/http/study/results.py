"""A study's folder of results: a log that is only added to, and the table and the cases that are made from it."""

import csv
import io
import json
import os
import sqlite3
import threading
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from pydantic import ValidationError

from whichone.errors import StudyError
from whichone.interfaces.http.refusals import Refusal
from whichone.interfaces.http.study.attempts import Attempt
from whichone.interfaces.http.study.design import Materials

_COLUMNS = ("participant", "phase", "condition", "task", "goal", "started", "seconds", "outcome")
_FORMULA_STARTS = ("=", "+", "-", "@")


class Results:
    """The latest state of every attempt, of all phases. It serves many threads.

    Until it is closed, the folder is its alone. One that is in use, or that holds another study, raises `StudyError`.
    """

    def __init__(self, folder: Path, materials: Materials, phase: int) -> None:
        self._folder, self._materials, self._log = folder, materials, folder / "attempts.jsonl"
        self._lock = threading.RLock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._log.touch()
            with ExitStack() as stack:
                stack.enter_context(_claimed(folder))
                self._attempts = {(attempt.participant, attempt.goal): attempt for attempt in self._logged()}
                self._check_goals(phase)
                self._sign()
                self.close = stack.pop_all().close
        except OSError as error:
            raise StudyError(f"{folder}: cannot hold the results: {error.strerror}") from None

    def record(self, attempt: Attempt) -> None:
        """Returns once the attempt is on disk."""
        with self._writing():
            self._attempts[attempt.participant, attempt.goal] = attempt.model_copy(deep=True)
            with self._log.open("a", encoding="utf-8") as log:
                # The break comes first, so that a line that a crash cut short spoils no other.
                log.write("\n" + attempt.model_dump_json())
                log.flush()
                os.fsync(log.fileno())

    def participants(self, phase: int) -> Counter[str]:
        """How many each condition has had."""
        with self._lock:
            conditions = {a.participant: a.condition for a in self._attempts.values() if a.phase == phase}
        return Counter(conditions.values())

    def as_csv(self) -> str:
        """A row for each attempt."""
        with self._lock:
            attempts = list(self._attempts.values())
        rated = dict.fromkeys([*self._materials.design.survey, *(name for a in attempts for name in a.ratings)])
        rows: list[Iterable[object]] = [(*_COLUMNS, "turns", *rated, "comment", "transcript")]
        for attempt in attempts:
            transcript = "\n".join(f"user: {turn.said}\nrobot: {turn.reply}" for turn in attempt.turns)
            facts = [getattr(attempt, column) for column in _COLUMNS]
            rows.append((*facts, len(attempt.turns), *map(attempt.ratings.get, rated), attempt.comment, transcript))
        table = io.StringIO()
        csv.writer(table, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
        return table.getvalue()

    def export(self, phase: int) -> None:
        """Writes `results.csv`, and a folder of cases for each of the phase's conditions."""
        world, skills = self._materials.world, self._materials.skills
        with self._writing():
            _replace(self._folder / "results.csv", self.as_csv().encode("utf-8-sig"))
            for condition in self.participants(phase):
                attempts = [a for a in self._attempts.values() if (a.phase, a.condition) == (phase, condition)]
                cases = filter(None, (attempt.as_case(world.id) for attempt in attempts))
                folder = self._folder / f"phase-{phase}" / condition
                _replace(folder / "scenes.jsonl", _as_lines([world.to_dict()]))
                _replace(folder / "cases.jsonl", _as_lines(cases))
                _replace(folder / "skills.yaml", _as_lines([skills.to_dict()]))

    def _check_goals(self, phase: int) -> None:
        """A phase may be taken up again with more goals, but not with others."""
        goals = {goal.id: list(goal.steps) for goal in self._materials.design.goals}
        for attempt in self._attempts.values():
            if attempt.phase == phase and goals.get(attempt.goal) != attempt.gold:
                raise StudyError(
                    f"{self._folder}: phase {phase} has results for the goal {attempt.goal!r}, which this study lacks"
                    " or has changed; choose another --phase or --results"
                )

    def _sign(self) -> None:
        """Once it has results, the folder belongs to the study of one title in one world."""
        path, own = self._folder / "study.txt", f"{self._materials.design.title}, in {self._materials.world.title}"
        if self._attempts and path.exists() and (other := path.read_bytes().decode(errors="replace")) != own:
            raise StudyError(f"{self._folder}: holds the results of another study, {other!r}; choose another --results")
        _replace(path, own.encode())

    def _logged(self) -> Iterator[Attempt]:
        for number, line in enumerate(self._log.read_bytes().split(b"\n"), 1):
            try:
                yield Attempt.model_validate_json(line)
            except ValidationError as invalid:
                if not invalid.errors()[0]["msg"].startswith("Invalid JSON: EOF"):
                    raise StudyError(f"{self._log}: line {number}: this is not the record of an attempt") from None

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except OSError as error:
            raise Refusal(507, f"the study's results cannot be saved: {error.strerror}") from None


@contextmanager
def _claimed(folder: Path) -> Iterator[None]:
    """SQLite's lock works on every system, and ends with the process, however that ends."""
    with closing(sqlite3.connect(folder / ".lock", timeout=0, check_same_thread=False)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise StudyError(f"{folder}: another server is writing results there; stop it first") from None
        yield


def _as_text(cell: object) -> object:
    """Keeps a spreadsheet from running a cell as a formula."""
    if not isinstance(cell, str):
        return cell
    cell = cell.replace("\0", "\N{REPLACEMENT CHARACTER}")
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell


def _as_lines(records: Iterable[object]) -> bytes:
    return "".join(json.dumps(record) + "\n" for record in records).encode()


def _replace(path: Path, content: bytes) -> None:
    """Leaves the file whole, old or new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(content)
    draft.replace(path)
