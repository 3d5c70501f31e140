"""Writes generated cases without noise: clear commands, truly ambiguous ones, and ones that cannot be carried out."""

import argparse
import json
import random
from pathlib import Path

from sites import PUZZLES, Json, Site

SKILLS = """\
go: {says: ["go to {goal}"], roles: {goal: [object, place, person, position]}, effect: {goes: goal}}
take: {says: ["pick up {thing}"], roles: {thing: [object]}, effect: {holds: thing}}
carry:
  says: ["put {thing} on {goal}", "bring {thing} to {goal}"]
  roles: {thing: [object], goal: [object, place, person, position]}
  effect: {moves: thing, to: goal}
scan: {says: ["scan {thing}"], roles: {thing: [object]}}
"""
COUNTS = {"posed": 2000, "plain": 1000, "room": 100, "points": 100}
"""The number of cases for each setting."""

GOING = ("go to {}", "drive to {}", "head over to {}", "move to {}", "approach {}")
TAKING = ("pick up {}", "grab {}", "lift {}", "go to {} and pick it up", "take {}")
PUTTING = (
    "put {} on {}",
    "place {} onto {}",
    "move {} to {}",
    "pick up {} and put it on {}",
    "grab {} and set it on {}",
)
CARRYING = ("bring {} to {}", "take {} to {}", "carry {} to {}", "deliver {} to {}", "get {} and bring it to {}")
UNSKILLED = ("paint {}", "wash {}", "repair {}", "weigh {}", "sell {}", "break {}")
UNFINISHED = ("move {}", "move {}", "relocate {}")
MANNERS = ("{}", "{}", "{}", "{}.", "please {}", "could you {}?", "{}, please", "I need you to {}", "okay, now {}")


def command(site: Site, phrase: str, target: str | None) -> tuple[str, list[Json]]:
    """A command about the phrase, and its steps if the phrase fits something."""
    choice, lot = site.chance.choice, site.chance.random()
    if lot < 0.04:
        return choice(UNSKILLED).format(phrase), []
    if lot < 0.14 and len(phrase.split()) <= 3:  # "Move the cup next to the sponge" is a whole command.
        return choice(UNFINISHED).format(phrase), []
    if lot < 0.21:
        return choice(GOING).format(phrase), [{"action": "go", "goal": target}]
    if lot < 0.27:
        return f"scan {phrase}", [{"action": "scan", "thing": target}]
    if lot < 0.5:
        return choice(TAKING).format(phrase), [{"action": "take", "thing": target}]
    wordings, words, goal = destination(site)
    text, steps = choice(wordings).format(phrase, words), [{"action": "carry", "thing": target, "goal": goal}]
    if lot > 0.9:
        tag, then = site.things[3], choice((", then", " and then", ". After that,"))
        wordings, action, role = choice([(GOING, "go", "goal"), (TAKING[:3], "take", "thing")])
        return f"{text}{then} {choice(wordings).format(f'the {tag}')}", [
            *steps,
            {"action": action, role: site.add(tag)},
        ]
    return text, steps


def destination(site: Site) -> tuple[tuple[str, ...], str, str]:
    """The wordings that suit it, its words and its id. Now and then two fit, and the one meant is drawn by lot."""
    lot, tag = site.chance.random(), site.furniture[2]
    if lot < 0.45:
        return PUTTING, f"the {tag}", site.by_lot([site.add_furniture(tag) for _ in range(1 + (lot < 0.07))])
    if lot < 0.7:
        numbers = site.chance.sample(range(1, 20), 2)
        zones = [site.add_place("zone", name=f"zone {number}") for number in numbers]
        return CARRYING, f"zone {numbers[0]}", zones[0]
    name = site.people[2]
    if lot < 0.85 and site.setting != "posed":
        return CARRYING, "me", site.add_person(name, "speaker")
    return CARRYING, site.chance.choice([name, name.split()[0]]), site.add_person(name)


def generate(setting: str, number: int) -> tuple[Json, Json]:
    """One scene and its case."""
    name = f"{setting}-{number}"
    site = Site(random.Random(name), setting)
    puzzle = site.chance.choice(PUZZLES[setting])
    phrase, target = puzzle(site)
    text, steps = command(site, phrase, target)
    site.add(site.things[4], color=site.chance.choice(site.colours))
    text = site.chance.choice(MANNERS).format(text)
    steps = steps if target else []
    labels = [puzzle.__name__, "impossible" if not steps else "ambiguous" if site.is_ambiguous else "clear"]
    case = {"id": name, "scene": name, "text": text, "steps": steps, "subset": labels}
    return site.scene(name), case


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write a folder of cases for each setting")
    parser.add_argument(
        "--first", type=int, default=0, help="the first case's seed; those from 2000 up are not trained on"
    )
    parser.add_argument("--count", type=int, help="the number of cases for each setting")
    args = parser.parse_args()
    folder = args.folder
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "skills.yaml").write_text(SKILLS, "utf-8")
    for setting in COUNTS:
        count = args.count or COUNTS[setting]
        (folder / setting).mkdir(exist_ok=True)
        columns = zip(*(generate(setting, args.first + number) for number in range(count)), strict=True)
        for name, rows in zip(("scenes.jsonl", "cases.jsonl"), columns, strict=True):
            (folder / setting / name).write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
        print(f"{setting}: {count} cases")


if __name__ == "__main__":
    main()
