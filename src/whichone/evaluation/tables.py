"""The reports as text, with tables in Markdown."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from whichone.evaluation.estimates import Estimate
from whichone.evaluation.phases import Learning
from whichone.evaluation.questions import MOST_QUESTIONS, Comparison
from whichone.evaluation.scoring import Miss, Score

SIGNIFICANT = 0.05


def score_text(score: Score, most_misses: int) -> str:
    """The figures, and so many misses of each cause."""
    error = "-" if score.calibration_error is None else f"{score.calibration_error:.2f}"
    rows = [
        ("plans right at first", _shown(score.plans)),
        ("objects right at first", _shown(score.objects)),
        ("calibration error", error),
        ("right acts", _shown(score.right_acts)),
        ("wrong acts", _shown(score.wrong_acts)),
        ("questions a dialog", _shown(score.questions)),
    ]
    causes = ("\n".join(_cause(cause, list(misses), most_misses)) for cause, misses in groupby(score.misses, _cause_of))
    return "\n\n".join([_table((f"{score.cases} cases", "figure (95% interval)"), rows), *causes])


def comparison_text(comparison: Comparison) -> str:
    """A table for plans, and one for objects if the cases have gold phrases."""
    counts = [f"{asked} question{'s' * (asked != 1)}" for asked in range(MOST_QUESTIONS + 1)]
    parts = []
    for measure in ("plans", "objects"):
        rows = [
            (row.type, row.coreference or "", row.metric or "", *map(_shown, getattr(row, measure)))
            for row in comparison.conditions
            if any(getattr(row, measure))
        ]
        if rows:
            title = f"{measure.capitalize()} right, of {comparison.cases} cases (95% interval)"
            parts += [title, _table(("type", "coreference", "metric", *counts), rows)]
    return "\n\n".join(parts)


def learning_text(learning: Learning) -> str:
    """Length and success by task and batch."""
    header = ("task", "cases", "batch", "trained on", "words", "turns", "success", "wrong acts")
    rows = [
        (
            row.task,
            *map(str, (row.cases, row.batch, row.trained_on, row.words)),
            _shown(row.turns) + "*" * (row.turns_p < SIGNIFICANT),
            _shown(row.success) + "*" * (row.success_p < SIGNIFICANT),
            _shown(row.wrong_acts),
        )
        for row in learning.batches
    ]
    return f"{_table(header, rows)}\n\n95% intervals. A star marks a difference from batch 0 with p < {SIGNIFICANT}."


def _shown(estimate: Estimate | None) -> str:
    return f"{estimate.value:.2f} ({estimate.low:.2f}-{estimate.high:.2f})" if estimate else "-"


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def _cause_of(miss: Miss) -> str:
    return miss.cause


def _cause(cause: str, misses: Sequence[Miss], most: int) -> Iterator[str]:
    """The cases' own text is quoted, so that no control character in it reaches the terminal."""
    yield f"{cause}: {len(misses)}"
    for miss in misses[:most]:
        yield f"  {miss.id!r}: {miss.text!r}"
        yield f"    gold {json.dumps(miss.gold)}"
        yield f"    got  {json.dumps(miss.got)}"
