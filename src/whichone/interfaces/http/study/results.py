"""A study's folder of results: a log that is only added to, and the table and the cases that are made from it."""

import csv
import io
import json
import os
import threading
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from whichone.errors import StudyError
from whichone.interfaces.http.refusals import Refusal
from whichone.interfaces.http.study.attempts import Attempt
from whichone.interfaces.http.study.design import Materials

_COLUMNS = ("participant", "phase", "condition", "task", "goal", "started", "seconds", "outcome")
_FORMULA_STARTS = ("=", "+", "-", "@")


class Results:
    """The latest state of every attempt, of all phases. It serves many threads."""

    def __init__(self, folder: Path, materials: Materials) -> None:
        self._folder, self._materials, self._log = folder, materials, folder / "attempts.jsonl"
        self._lock = threading.RLock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._log.touch()
            self._attempts = {(attempt.participant, attempt.goal): attempt for attempt in self._logged()}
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
