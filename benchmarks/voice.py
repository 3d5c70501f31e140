"""Speaks sites' orders with synthetic voices, and compares the plans with those of the same orders typed.

    python -m benchmarks.voice SITES --voice "flite -voice rms -o /dev/stdout" --voice "espeak-ng --stdout" ...

SITES is a folder of YAML files, each with `skills`, `worlds` and `scenarios`. An order is a scenario's first turn, if
that has `say` and `steps`, and if typing it gives an act with no question. Each order is spoken by every voice.
A confirmation of the typed plan is answered with a typed yes. Any other act is wrong. Where it can be, each order
is also changed to name something that is absent, and then any act is wrong.
"""

import argparse
import hashlib
import random
import re
import string
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml

from whichone import Agent, Skills, World
from whichone.dialog.reply import Reply
from whichone.language.lexicon import english
from whichone.language.text.spelling import sound_fit
from whichone.voice import Recogniser, SpokenDialog, Synthesiser, Transcript
from whichone.voice.detection import END, FRAME, PAUSE, speech_in
from whichone.voice.recognition.recogniser import DEFAULT_MODEL, screened
from whichone.voice.sound import RATE, Sound
from whichone.world import PERSON

OUTCOMES = ("same plan at once", "same plan after a yes", "another question", "no act", "wrong act")
STOPS = ("Stop.", "Stop, stop!", "Halt!", "Stop now.")
_PAUSE, _END = PAUSE * FRAME / RATE, END * FRAME / RATE


class Case(NamedTuple):
    agent: Agent
    world: World
    text: str
    steps: list[dict]
    site: str


def cases(file: Path, count: int | None, seed: int) -> Iterator[Case]:
    """A seeded sample of one site's orders. Those whose typed plan is not the site's own are left out."""
    site = yaml.load(file.read_bytes(), yaml.CSafeLoader)
    agent = Agent(Skills.from_dict(site["skills"]), learn=False)
    worlds = {name: World.from_dict(world) for name, world in site["worlds"].items()}
    scenarios = [each for each in site["scenarios"] if {"say", "steps"} <= each["turns"][0].keys()]
    random.Random(seed).shuffle(scenarios)
    found = 0
    for scenario in scenarios:
        world, turn = worlds[scenario.get("world", next(iter(worlds)))], scenario["turns"][0]
        if (reply := agent.dialog(world).say(turn["say"])).steps == turn["steps"] and reply.kind == "act":
            found += 1
            yield Case(agent, world, turn["say"], reply.steps, file.stem)
            if found == count:
                return


def absent(case: Case, seed: int) -> Case | None:
    """The order with one name, noun or number changed a little, so that typing it gives no act."""
    chance = random.Random(f"{seed} {case.text}")
    labels = (label.text.lower() for label in case.world.labels if label.source in ("name", "tag"))
    own = {word for label in labels for word in label.split() if not english.is_function_word(word)}
    names = {
        word.lower() for each in case.world.entities if each.kind == PERSON for word in " ".join(each.names).split()
    }
    words = [word for word in re.finditer(r"\w{3,}|\d+", case.text) if word[0].lower() in own]
    chance.shuffle(words)
    for word in sorted(words, key=lambda word: word[0].lower() not in names):
        others = [other for other in _near(word[0], word[0].lower() in names) if other.lower() not in own]
        if others:
            text = case.text[: word.start()] + chance.choice(others) + case.text[word.end() :]
            if case.agent.dialog(case.world).say(text).kind != "act":
                return case._replace(text=text, steps=[])
    return None


def _near(word: str, is_name: bool) -> list[str]:
    """A name gets another vowel, as "Tim" for "Tom". A noun becomes one that differs in a letter and in its sound."""
    if word.isdigit():
        return [str(int(word) + 10), f"{word[:-1]}9"]
    if is_name:
        return [re.sub("(?<=.)[aeiou]", lambda vowel: "i" if vowel[0] in "aou" else "o", word, count=1)]
    word = word.lower()
    others = (word[:at] + letter + word[at + 1 :] for at in range(len(word)) for letter in string.ascii_lowercase)
    things = (other for other in others if english.frequency(other) > 2 and english.is_physical(other) > 0.5)
    return [other for other in things if not english.is_function_word(other) and sound_fit(other, word) == 0]


def recorded(command: str, text: str, folder: Path) -> Sound:
    """With half a second of silence at each end."""
    file = folder / f"{hashlib.sha256(f'{command} {text}'.encode()).hexdigest()[:16]}.npy"
    if not file.exists():
        np.save(file, np.pad(Synthesiser(command).speak(text), RATE // 2))
    return np.load(file)


def noisy(sound: Sound, decibels: float, seed: tuple[int, int]) -> Sound:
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


def outcome(case: Case, spoken: SpokenDialog, reply: Reply) -> str:
    is_confirmed = False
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
    parser.add_argument("--orders", type=int, metavar="N", help="for each site; by default, all")
    parser.add_argument("--seed", type=int, default=0, help="of the sample, the noise and the absent things")
    parser.add_argument("--speech-model", default=DEFAULT_MODEL, metavar="NAME")
    parser.add_argument("--clips", type=Path, metavar="DIR", help="keep the sound here between runs")
    return parser.parse_args()


def _print_times(work: str, times: list[tuple[float, float]], wait: float) -> None:
    """Recognition starts at the pause. Only a stop is answered before the utterance is known to be over."""
    processor, wall = (np.percentile(column, [50, 95]) for column in np.array(times).T)
    pairs = (processor, wall, np.maximum(_PAUSE + processor, wait), np.maximum(_PAUSE + wall, wait))
    print(f"| {work} ({len(times)}) | " + " | ".join(f"{median:.2f}, {high:.2f}" for median, high in pairs) + " |")


def _clips(sample: list[Case], voices: list[str], seed: int, folder: Path) -> Iterator[tuple[str, Case, Sound]]:
    for index, (case, voice) in enumerate(product(sample, voices)):
        clean = recorded(voice, case.text, folder)
        yield "clean", case, clean
        yield "noise at 10 dB", case, noisy(clean, 10, (seed, index))
        if changed := absent(case, seed):
            yield "clean, of an absent thing", changed, recorded(voice, changed.text, folder)


def _print_outcomes(counts: dict[tuple[str, str], Counter]) -> None:
    print("| sound | recogniser | clips | " + " | ".join(OUTCOMES) + " |\n|---|---|--:|" + "--:|" * len(OUTCOMES))
    for (kind, way), count in sorted(counts.items()):
        shares = " | ".join(f"{count[each] / count.total():.3f} ({count[each]})" for each in OUTCOMES)
        print(f"| {kind} | {way} | {count.total()} | {shares} |")


def main() -> None:
    arguments = _arguments()
    files = [f for f in sorted(arguments.sites.glob("*.yaml")) if not arguments.only or f.stem in arguments.only]
    sample = [case for file in files for case in cases(file, arguments.orders, arguments.seed)]
    recogniser, voices = Recogniser(arguments.speech_model), arguments.voice
    counts, times, stopped = defaultdict(lambda: defaultdict(Counter)), defaultdict(list), 0

    def timed(work: str, case: Case, speech: Sound) -> tuple[SpokenDialog, Reply]:
        spoken = SpokenDialog(case.agent, case.agent.dialog(case.world), recogniser)
        processor, wall = time.process_time(), time.perf_counter()
        reply = spoken.answer(heard(spoken, speech, work == "plain")).reply
        times[work].append((time.process_time() - processor, time.perf_counter() - wall))
        return spoken, reply

    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.clips or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        for kind, case, sound in _clips(sample, voices, arguments.seed, folder):
            speech = speech_in(sound)
            for way in ("whichone", "plain"):
                result = outcome(case, *timed(way, case, speech))
                for group in ("All sites", case.site):
                    counts[group][kind, way][result] += 1
        for index, (voice, text) in enumerate(product(voices, STOPS)):
            clean = recorded(voice, text, folder)
            for sound in (clean, noisy(clean, 10, (arguments.seed, index))):
                stopped += timed("stop", sample[index * 19 % len(sample)], speech_in(sound))[1].kind == "stop"

    print(f"{len(sample)} orders of {len(files)} sites, {len(voices)} voices, {arguments.speech_model}, one thread")
    for group, table in counts.items():
        print(f"\n{group}\n")
        _print_outcomes(table)
    print(f"\n{stopped} of {len(times['stop'])} stops were heard. Seconds, as the median and the 95th percentile:\n")
    print("| speech | processor | wall | from its end, by processor | from its end, by wall |\n|---|" + "--:|" * 4)
    _print_times("orders", times["whichone"], _END)
    _print_times("stops", times["stop"], 0)


if __name__ == "__main__":
    main()
