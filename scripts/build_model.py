"""Rebuilds the shipped model from the corpora's train splits and generated cases, and scores it on the dev splits.

CORPORA has a folder for each of forklift, blocks, huric, gpsr, household and kitchen: see docs/model.md.
"""

import argparse
import math
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from whichone.grounding.inference.model import Model
from whichone.interfaces.cli.common.corpora import progress_bar
from whichone.learning.training import Corpus, Leniency, Regimen, read_corpus, save_changes, train
from whichone.learning.training.calibration import calibration_error, first_guesses

ROOT = Path(__file__).resolve().parents[1]
SHIPPED = ROOT / "src/whichone/grounding/inference/data/model.json"

LENIENCY = {
    "forklift": Leniency(distance=1.5, height=math.inf, ignore_travel=True),  # Half the spacing of the pallets.
    "blocks": Leniency(distance=0.049, height=0.051),  # The same cell.
    "huric": Leniency(preparatory=("go", "find")),
    "gpsr": Leniency(preparatory=("go", "find"), need_optional=True),
    "household": Leniency(ignore_travel=True, preparatory=("go", "open", "close")),
    "kitchen": Leniency(),
    "rooms": Leniency(),
}
USABLE = {"huric": ("complete",), "gpsr": ("complete",)}
"""The labels of the cases whose gold steps are whole."""
SCORED = USABLE | {"forklift": ("annotated",)}
CLEAN = ("posed", "posed", "plain", "room", "points")
"""Posed worlds count twice, as forklift, their other source, is the noisiest."""


HOUSEHOLD = 6
"""How many times it counts, as the largest corpus of real people's words with poses."""


def load(corpora: Path, scratch: Path) -> tuple[list[Corpus], list[Corpus]]:
    """The corpora to train on, and those to score on."""
    for name in ("rooms", "clean"):
        command = [sys.executable, str(ROOT / "training" / name / "build.py"), str(scratch / name)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

    def split(name: str, part: str, labels: Mapping[str, tuple[str, ...]]) -> Corpus:
        folder = (scratch if name == "rooms" else corpora) / name / part
        corpus = read_corpus(folder, leniency=LENIENCY[name], labels=labels.get(name, ()))
        return replace(corpus, name=name, cases=tuple(case for case in corpus.cases if case.steps))

    training = [split(name, "train", USABLE) for name in LENIENCY]
    training += [split("rooms", batch, USABLE) for batch in ("told", "crowd")]
    training += [corpus for corpus in training if corpus.name == "household"] * (HOUSEHOLD - 1)
    training += [replace(read_corpus(scratch / "clean" / name), name=f"generated {name}") for name in CLEAN]
    return training, [split(name, "dev", SCORED) for name in LENIENCY]


def fitted(corpora: Sequence[Corpus], left_out: str | None, schedule: Regimen) -> Model:
    """A model trained from the priors on all corpora but one. It keeps no weight for a corpus's own words."""
    with progress_bar() as bar:
        task = bar.add_task(f"Training without {left_out}" if left_out else "Training")
        kept = [corpus for corpus in corpora if corpus.name != left_out]
        model = train(kept, Model(), schedule, lambda done, total: bar.update(task, completed=done, total=total))
    return Model({name: value for name, value in model.values.items() if not name.startswith("verb:")}, model.sources)


def score(corpus: Corpus, model: Model, jobs: int) -> str:
    """The share of first guesses that are right, and their calibration error."""
    guesses = first_guesses(corpus, model, jobs)
    return f"{statistics.mean(right for _, right in guesses):.3f} ({calibration_error(guesses):.3f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, metavar="CORPORA")
    parser.add_argument("--out", type=Path, help="where to save the model; with no corpus left out, the package")
    parser.add_argument("--leave-out", choices=list(LENIENCY), help="train without this corpus")
    parser.add_argument("--transfer", action="store_true", help="leave each corpus out in turn, and save nothing")
    parser.add_argument("--epochs", type=int, default=2)
    parser.add_argument("--most-cases", type=int, default=220, help="of one corpus in one epoch")
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    schedule = Regimen(args.epochs, args.most_cases, jobs=args.jobs, has_pairs=False)
    with tempfile.TemporaryDirectory() as scratch:
        training, dev = load(args.corpora, Path(scratch))
    model = Model.shipped() if args.transfer else fitted(training, args.leave_out, schedule)
    if not args.transfer and (args.out or not args.leave_out):
        save_changes(model, args.out or SHIPPED)
    columns = ["priors", "left out", "shipped"] if args.transfer else ["priors", "trained"]
    print(
        f"Right plans on dev (calibration error)\n\n| corpus | {' | '.join(columns)} |\n|{'---|' * (len(columns) + 1)}"
    )
    for corpus in dev:
        models = [Model(), fitted(training, corpus.name, schedule), model] if args.transfer else [Model(), model]
        print(f"| {corpus.name} | {' | '.join(score(corpus, each, args.jobs) for each in models)} |", flush=True)


if __name__ == "__main__":
    main()
