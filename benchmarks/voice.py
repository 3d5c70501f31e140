"""Speaks sites' orders with synthetic voices, and compares the plans with those of the same orders typed.

    python -m benchmarks.voice SITES --voice "flite -voice rms -o /dev/stdout" --voice "espeak-ng --stdout" ...

SITES is a folder of YAML files, each with `skills`, `worlds` and `scenarios`. An order is a scenario's first turn, if
that has `say` and `steps`, and if typing it gives an act with no question. Each order is spoken by one voice, in turns.
A confirmation of the typed plan is answered with a typed yes. Any other act is wrong.
"""

import argparse
import hashlib
import random
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml

from whichone import Agent, Skills, World
from whichone.voice import Recogniser, SpokenDialog, Synthesiser, Transcript
from whichone.voice.detection import END, FRAME, PAUSE, speech_in
from whichone.voice.recogniser import DEFAULT_MODEL, screened
from whichone.voice.sound import RATE, Sound

OUTCOMES = ("same plan at once", "same plan after a yes", "another question", "no act", "wrong act")
STOPS = ("Stop.", "Stop, stop!", "Halt!", "Stop now.")
_PAUSE, _END = PAUSE * FRAME / RATE, END * FRAME / RATE


class Case(NamedTuple):
    agent: Agent
    world: World
    text: str
    steps: list[dict]


def cases(file: Path, count: int, skip: int) -> Iterator[Case]:
    """A seeded sample of one site's orders. Those whose typed plan is not the site's own are left out."""
    site = yaml.load(file.read_bytes(), yaml.CSafeLoader)
    agent = Agent(Skills.from_dict(site["skills"]), learn=False)
    worlds = {name: World.from_dict(world) for name, world in site["worlds"].items()}
    scenarios = [each for each in site["scenarios"] if {"say", "steps"} <= each["turns"][0].keys()]
    random.Random(0).shuffle(scenarios)
    found = 0
    for scenario in scenarios:
        world, turn = worlds[scenario.get("world", next(iter(worlds)))], scenario["turns"][0]
        if (reply := agent.dialog(world).say(turn["say"])).steps == turn["steps"] and reply.kind == "act":
            found += 1
            if found > skip:
                yield Case(agent, world, turn["say"], reply.steps)
            if found == skip + count:
                return


def recorded(command: str, text: str, folder: Path) -> Sound:
    """With half a second of silence at each end."""
    file = folder / f"{hashlib.sha256(f'{command} {text}'.encode()).hexdigest()[:16]}.npy"
    if not file.exists():
        np.save(file, np.pad(Synthesiser(command).speak(text), RATE // 2))
    return np.load(file)


def noisy(sound: Sound, decibels: float, seed: int) -> Sound:
    """With pink noise from 50 Hz up, so far below the power of the speech."""
    bins = np.fft.rfftfreq(len(sound), 1 / RATE)
    white = np.fft.rfft(np.random.default_rng(seed).normal(size=len(sound)))
    pink = np.fft.irfft(white * (bins >= 50) / np.sqrt(np.maximum(bins, 50)), len(sound))
    level = sound[RATE // 2 : -RATE // 2].std() * 10 ** (-decibels / 20)
    return (sound + pink * level / pink.std()).astype(np.float32)


def heard(spoken: SpokenDialog, speech: Sound, is_plain: bool) -> Transcript:
    """A plain recogniser has no hints, and gives its best text with no doubt."""
    if not is_plain:
        return screened(spoken.recogniser.transcribe(speech, spoken.hints()), spoken.dialog)
    text = spoken.recogniser.transcribe(speech, hypotheses=1).text
    return Transcript(text, [(text, 1.0)] if text else [], True)


def outcome(case: Case, spoken: SpokenDialog, transcript: Transcript) -> str:
    reply, is_confirmed = spoken.answer(transcript).reply, False
    if reply.kind == "ask" and reply.question["type"] == "confirm" and (reply.guess or {}).get("steps") == case.steps:
        reply, is_confirmed = spoken.dialog.say("yes"), True
    if reply.kind == "act":
        return OUTCOMES[is_confirmed] if _comparable(reply.steps) == _comparable(case.steps) else OUTCOMES[4]
    return OUTCOMES[2] if reply.kind == "ask" else OUTCOMES[3]


def _comparable(steps: list[dict]) -> list[dict]:
    """Speech has no capitals or punctuation for a text role to keep."""
    return [
        {role: "".join(filter(str.isalnum, v.lower())) if isinstance(v, str) else v for role, v in step.items()}
        for step in steps
    ]


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sites", type=Path, metavar="SITES")
    parser.add_argument("--only", nargs="+", metavar="NAME", help="these files of the folder, without .yaml")
    parser.add_argument("--voice", action="append", required=True, metavar="COMMAND", help="as for --speak-with")
    parser.add_argument("--orders", type=int, default=24, metavar="N", help="for each site")
    parser.add_argument("--skip", type=int, default=0, metavar="N", help="leave out the sample's first N at each site")
    parser.add_argument("--speech-model", default=DEFAULT_MODEL, metavar="NAME")
    parser.add_argument("--clips", type=Path, metavar="DIR", help="keep the sound here between runs")
    return parser.parse_args()


def _print_times(work: str, times: list[tuple[float, float]], wait: float) -> None:
    """Recognition starts at the pause. Only a stop is answered before the utterance is known to be over."""
    processor, wall = (np.percentile(column, [50, 95]) for column in np.array(times).T)
    pairs = (processor, wall, np.maximum(_PAUSE + processor, wait), np.maximum(_PAUSE + wall, wait))
    print(f"| {work} ({len(times)}) | " + " | ".join(f"{median:.2f}, {high:.2f}" for median, high in pairs) + " |")


def main() -> None:
    arguments = _arguments()
    files = [f for f in sorted(arguments.sites.glob("*.yaml")) if not arguments.only or f.stem in arguments.only]
    sample = [case for file in files for case in cases(file, arguments.orders, arguments.skip)]
    recogniser, voices = Recogniser(arguments.speech_model), arguments.voice
    counts, times, stopped = defaultdict(Counter), defaultdict(list), 0

    def timed(work: str, case: Case, sound: Sound, is_plain: bool = False) -> tuple[SpokenDialog, Transcript]:
        spoken, speech = SpokenDialog(case.agent, case.agent.dialog(case.world), recogniser), speech_in(sound)
        processor, wall = time.process_time(), time.perf_counter()
        transcript = heard(spoken, speech, is_plain)
        SpokenDialog(case.agent, case.agent.dialog(case.world), recogniser).answer(transcript)
        times[work].append((time.process_time() - processor, time.perf_counter() - wall))
        return spoken, transcript

    with tempfile.TemporaryDirectory() as scratch:
        clips = arguments.clips or Path(scratch)
        clips.mkdir(parents=True, exist_ok=True)
        for index, case in enumerate(sample):
            clean = recorded(voices[index % len(voices)], case.text, clips)
            for noise, sound in (("clean", clean), ("noise at 10 dB", noisy(clean, 10, index))):
                for way in ("whichone", "plain"):
                    counts[noise, way][outcome(case, *timed(way, case, sound, way == "plain"))] += 1
        for index, (voice, text) in enumerate((voice, text) for voice in voices for text in STOPS):
            clean = recorded(voice, text, clips)
            for sound in (clean, noisy(clean, 10, index)):
                spoken, transcript = timed("stop", sample[index * 11 % len(sample)], sound)
                stopped += spoken.answer(transcript).reply.kind == "stop"

    print(f"{len(sample)} orders of {len(files)} sites, {len(voices)} voices, {arguments.speech_model}, one thread\n")
    print("| sound | recogniser | " + " | ".join(OUTCOMES) + " |\n|---|---|" + "--:|" * len(OUTCOMES))
    for (noise, way), count in counts.items():
        print(f"| {noise} | {way} | " + " | ".join(f"{count[each] / len(sample):.3f}" for each in OUTCOMES) + " |")
    print(f"\n{stopped} of {len(times['stop'])} stops were heard. Seconds, as the median and the 95th percentile:\n")
    print("| speech | processor | wall | from its end, by processor | from its end, by wall |\n|---|" + "--:|" * 4)
    _print_times("orders", times["whichone"], _END)
    _print_times("stops", times["stop"], 0)


if __name__ == "__main__":
    main()
