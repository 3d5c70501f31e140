"""The reports as pictures. It needs the "plot" extra."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from whichone.errors import SettingsError
from whichone.evaluation.estimates import Estimate
from whichone.evaluation.phases import Learning
from whichone.evaluation.questions import Comparison, Treatment
from whichone.evaluation.scoring import Bin, Score

_METRIC_NAMES = {
    "random": "random",
    "confidence": "1: confidence",
    "entropy": "2: entropy",
    "event_entropy": "3: event entropy",
}
_MARKERS = "osD^vP"
_STAGGER = 0.04
"""Curves are drawn this far apart, so that their intervals do not hide each other."""

_Curves = Sequence[tuple[str, Sequence[Estimate | None]]]


def save_plots(report: Score | Comparison | Learning, folder: Path) -> list[Path]:
    """Writes the report's pictures as PNG files, and returns their paths."""
    paths = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, figure in _figures(report):
            paths.append(folder / f"{name}.png")
            figure.savefig(paths[-1], dpi=120)
    except OSError as error:
        raise SettingsError(f"{folder}: cannot be written: {error.strerror}") from None
    return paths


def _figures(report: Score | Comparison | Learning) -> Iterator[tuple[str, Figure]]:
    if isinstance(report, Learning):
        yield "learning", _learning(report)
        return
    yield "reliability", _reliability(report.reliability)
    if isinstance(report, Comparison):
        closed = [(_METRIC_NAMES[row.metric or ""], row) for row in report.conditions if row.type == "yes_no"]
        yield "yes_no", _accuracy("Yes/no questions, by the metric that chooses them", closed)
        rows = (row for row in report.conditions if row.coreference and row.metric in (None, "event_entropy"))
        yield "open", _accuracy("Open questions, by coreference", [(f"{r.type}, {r.coreference}", r) for r in rows])


def _accuracy(title: str, rows: Sequence[tuple[str, Treatment]]) -> Figure:
    """The paper's Figure 5."""
    panels = {
        "objects right": [(label, row.objects) for label, row in rows],
        "plans right": [(label, row.plans) for label, row in rows],
    }
    return _panels(title, "questions asked", {name: curves for name, curves in panels.items() if any(curves[0][1])})


def _learning(learning: Learning) -> Figure:
    tasks = {row.task: [each for each in learning.batches if each.task == row.task] for row in learning.batches}
    panels: dict[str, _Curves] = {
        "turns a dialog": [(task, [row.turns for row in rows]) for task, rows in tasks.items()],
        "success": [(task, [row.success for row in rows]) for task, rows in tasks.items()],
    }
    return _panels("Test users after each phase of training", "batch", panels)


def _panels(title: str, across: str, panels: "dict[str, _Curves]") -> Figure:
    figure = Figure(figsize=(4.8 * len(panels), 4), layout="constrained")
    figure.suptitle(f"{title} (95% intervals)", fontsize=11)
    for index, (name, curves) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(1, len(panels), index)
        for number, (label, estimates) in enumerate(curves):
            shift = _STAGGER * (number - (len(curves) - 1) / 2)
            points = [(step + shift, estimate) for step, estimate in enumerate(estimates) if estimate]
            _with_intervals(axes, points, label, _MARKERS[number % len(_MARKERS)] + "-")
        axes.set(xlabel=across, ylabel=name, xticks=range(len(curves[0][1])))
        axes.set_ylim(0, max(1.03, axes.get_ylim()[1]))
        axes.grid(alpha=0.3)
    # Matplotlib would read a pair of dollar signs in a skill's name as a formula.
    for text in figure.axes[-1].legend(loc="best").get_texts():
        text.set_parse_math(False)
    return figure


def _reliability(bins: Sequence[Bin]) -> Figure:
    figure = Figure(figsize=(4.8, 5.6), layout="constrained")
    axes = figure.add_subplot(4, 1, (1, 3))
    axes.plot([0, 1], [0, 1], "--", color="grey", label="perfectly calibrated")
    _with_intervals(axes, [(each.probability, each.right) for each in bins], "first guesses", "o")
    axes.set(title="Reliability (95% intervals)", ylabel="share right", xlim=(-0.03, 1.03), ylim=(-0.03, 1.03))
    axes.legend(loc="lower right")
    counts = figure.add_subplot(4, 1, 4, sharex=axes)
    counts.bar([each.probability for each in bins], [each.cases for each in bins], width=0.03)
    counts.set(xlabel="probability of the guess", ylabel="cases")
    return figure


def _with_intervals(axes: Axes, points: Sequence[tuple[float, Estimate]], label: str, style: str) -> None:
    below, above = [e.value - e.low for _, e in points], [e.high - e.value for _, e in points]
    across, values = [x for x, _ in points], [estimate.value for _, estimate in points]
    axes.errorbar(across, values, [below, above], fmt=style, label=label, elinewidth=0.7, capsize=2, markersize=5)
