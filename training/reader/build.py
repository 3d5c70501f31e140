"""Fine-tunes the reader on `text/` and the corpora, scores it on sites kept back, and saves it as int8 ONNX."""

import argparse
import json
import random
import statistics
import tempfile
import time
import zlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

import spare_words
import torch
from corpora import read_corpora
from fitting import epoch, group, outcome
from gazetteer import Gazetteer
from markup import Site, read_sites
from network import INNER, Encoder, Matcher
from onnxruntime.quantization import QuantType, quantize_dynamic
from resuming import resume
from variation import Variation

from whichone.language.reader.pieces import COLUMNS, DATA

TEXT = Path(__file__).parent / "text"
_KEPT_BACK = 25
"""One site in so many is not trained on."""
_RATE, _NEW_RATE, _WARM_UP = 2e-4, 7e-4, 0.05


def fit(
    encoder: Encoder,
    matcher: Matcher,
    sites: list[Site],
    kept: list[Site],
    args: argparse.Namespace,
    save: Callable[[], None],
) -> None:
    """`save` is called after each epoch."""
    chance, variation = random.Random(args.seed), Variation(sites, args.seed)
    gazetteer = Gazetteer([*sites, *kept], args.seed)
    named = [(name, each) for name, each in encoder.named_parameters() if each.requires_grad]
    old = [each for name, each in named if name.startswith(("layers", "norm", "positions"))]
    new = [each for name, each in named if not name.startswith(("layers", "norm", "positions"))]
    groups = [
        {"params": old, "lr": args.rate * _RATE},
        {"params": [*new, *matcher.parameters()], "lr": args.rate * _NEW_RATE},
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    steps = args.epochs * len(epoch(sites, chance))
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (_WARM_UP * steps), 1 - step / steps)
    )
    print(json.dumps({"epoch": 0} | score(encoder, matcher, kept, gazetteer)), flush=True)
    for number in range(args.epochs):
        started, losses = time.monotonic(), []
        for batch in epoch(sites, chance):
            with torch.autocast("cpu", torch.bfloat16):
                drawn = [group(*each, gazetteer, variation) for each in batch]
                loss = outcome(encoder.train(), matcher.train(), drawn, chance).loss
            loss.backward()
            torch.nn.utils.clip_grad_norm_([each for part in groups for each in part["params"]], 2.0, foreach=True)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            losses.append(loss.item())
        report = {
            "epoch": number + 1,
            "seconds": round(time.monotonic() - started),
            "loss": round(statistics.mean(losses), 3),
        }
        print(json.dumps(report | score(encoder, matcher, kept, gazetteer)), flush=True)
        save()


@torch.no_grad()
def score(encoder: Encoder, matcher: Matcher, sites: Sequence[Site], gazetteer: Gazetteer) -> dict[str, float]:
    """The share of lines for which each part comes out exactly as it is marked, and all of them."""
    right = defaultdict(list)
    for site in sites:
        with torch.autocast("cpu", torch.bfloat16):
            found = outcome(encoder.eval(), matcher.eval(), [group(site, site.lines, gazetteer, None)], None)
        for name, values in found.right.items():
            right[name] += values
    right["whole"] = [all(parts) for parts in zip(*right.values(), strict=True)]
    return {name: round(statistics.mean(values), 3) for name, values in right.items()}


def export(encoder: Encoder, matcher: Matcher, folder: Path) -> None:
    """At full precision."""
    inputs = {
        "encoder": {
            "ids": (torch.arange(9), "P"),
            "kinds": (torch.zeros(9, COLUMNS), "P"),
            "positions": (torch.arange(9), "P"),
        },
        "matcher": {
            "words": (torch.rand(2, 5, INNER), "NT"),
            "ids": (torch.ones(2, 5, dtype=torch.long), "NT"),
            "cards": (torch.rand(2, 7, INNER), "NS"),
            "card_ids": (torch.ones(2, 7, dtype=torch.long), "NS"),
            "roles": (torch.rand(2, 3, INNER), "NR"),
        },
    }
    for name, network in (("encoder", encoder), ("matcher", matcher)):
        axes = {key: dict(enumerate(names)) for key, (_, names) in inputs[name].items()}
        tensors, path = tuple(tensor for tensor, _ in inputs[name].values()), folder / f"{name}.onnx"
        torch.onnx.export(
            network.eval(), tensors, path, input_names=list(axes), dynamic_axes=axes, opset_version=20, dynamo=False
        )


def export_int8(encoder: Encoder, matcher: Matcher, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        export(encoder, matcher, Path(scratch))
        for full in Path(scratch).glob("*.onnx"):
            quantize_dynamic(
                full,
                folder / full.name,
                ["MatMul", "Gather"],
                per_channel=True,
                reduce_range=True,
                weight_type=QuantType.QInt8,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder that has corpora/ and sites/tours.yaml")
    parser.add_argument("--out", type=Path, default=DATA, help="where to save; by default, the package")
    parser.add_argument("--text", type=Path, default=TEXT, help="the folder of marked-up files")
    parser.add_argument("--start", type=Path, nargs="+", help="go on from the mean of the readers in these folders")
    parser.add_argument("--stress", nargs="*", default=[], help="the text files, by pattern, to go over three times")
    parser.add_argument("--epochs", type=int, default=10)
    parser.add_argument("--rate", type=float, default=1.0, help="what the learning rates are multiplied by")
    parser.add_argument("--share", type=float, default=1.0, help="of the written sites and of each corpus")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    torch.set_num_threads(args.threads)
    torch.manual_seed(args.seed)
    written = [site for path in sorted(args.text.glob("*.txt")) for site in read_sites(path)]
    kept = [site for site in written if site.skills and not zlib.crc32(site.name.encode()) % _KEPT_BACK]
    chance, rest = random.Random(args.seed), [site for site in written if all(site is not each for each in kept)]
    sites = chance.sample(rest, round(args.share * len(rest)))
    print(json.dumps({"sites": len(sites), "lines": sum(len(site.lines) for site in sites), "kept back": len(kept)}))
    for corpus in read_corpora(args.shared):
        sites.append(
            Site(corpus.name, corpus.skills, chance.sample(corpus.lines, round(args.share * len(corpus.lines))))
        )
    encoder, matcher = Encoder(), Matcher()
    encoder.load_base()
    if args.start:
        resume(encoder, matcher, args.start, export)
    args.out.mkdir(parents=True, exist_ok=True)
    spare_words.save(written, args.out)
    stressed = {site.name for pattern in args.stress for path in args.text.glob(pattern) for site in read_sites(path)}
    sites += 2 * [site for site in sites if site.name in stressed]
    if args.epochs:
        fit(encoder, matcher, sites, kept, args, lambda: export_int8(encoder, matcher, args.out))
    else:
        print(json.dumps(score(encoder, matcher, kept, Gazetteer([*sites, *kept], args.seed))))
        export_int8(encoder, matcher, args.out)


if __name__ == "__main__":
    main()
