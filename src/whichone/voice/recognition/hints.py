"""The words that the recogniser is told to expect, most relevant first."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, zip_longest
from weakref import WeakKeyDictionary

import numpy as np

from whichone.dialog.reply import Json
from whichone.language.lexicon import english
from whichone.world import Skills, World
from whichone.world.labels import Labels

_MOST, _LONGEST, _NEAREST, _RECENT_TURNS, _MOST_LEARNED = 100, 40, 200, 3, 20
_MOST_EXAMPLES, _LONGEST_EXAMPLE = 5, 80
_STOPS = ("Stop.", "Halt.")
_OF_A_SERIES = 2
"""How many names that differ only in their digits are listed. More would only draw other numbers towards those."""
_RAREST: WeakKeyDictionary[Labels, list[str]] = WeakKeyDictionary()
_ALL: WeakKeyDictionary[Labels, list[str]] = WeakKeyDictionary()
_MOST_IN_ALL = 1000
"""Far more than the prompt holds. The rest serve to mend and to weigh what is heard."""


def hints(world: World, skills: Skills, history: list[Json], learned: Sequence[Json] = ()) -> list[str]:
    """Stops; whole orders, which set the style; the open question's options; the things last spoken of; learned words.

    Then, in turns: the rarest of the site's words, those of the things nearest to the robot, and the skills' verbs.
    Last come all the other words of the skills and the site.
    """
    replies = [turn["reply"] for turn in history[: -_RECENT_TURNS - 1 : -1]]
    question = open_question(history) or {"options": []}
    steps = (step for reply in replies if reply["guess"] for step in reply["guess"]["steps"])
    values = chain(question["options"], (value for step in steps for value in step.values()))
    at_hand = _labels(world, (world.row[v] for v in values if isinstance(v, str) and v in world.row))
    words = [entry["phrase"] for entry in sorted(learned, key=lambda entry: -entry["belief"])[:_MOST_LEARNED]]
    verbs = [skill.says[0].partition("{")[0].strip() for skill in skills.values()]
    mixed = chain.from_iterable(zip_longest(_rarest(world), _thinned(_labels(world, _nearest(world))), verbs))
    found = (hint for hint in chain(at_hand, words, _thinned(filter(None, mixed))) if len(hint) <= _LONGEST)
    first = chain(_STOPS, islice(_examples(world, skills), _MOST_EXAMPLES), islice(found, _MOST))
    others = chain(_of_skills(skills), (entry["phrase"] for entry in learned), _all_labels(world))
    rest = (hint for hint in others if 0 < len(hint) <= _LONGEST and not hint.endswith("."))
    return list(dict.fromkeys(chain(first, islice(rest, _MOST_IN_ALL))))


def _of_skills(skills: Skills) -> Iterator[str]:
    """The words between the roles of their wordings, and their choices."""
    for skill in skills.values():
        yield from (part.strip() for text in skill.says for part in re.split(r"\{\w+\}", text))
        choices = (choice for role in skill.takes.values() for choice in role.one_of)
        yield from (str(text).replace("_", " ") for value, wordings in choices for text in (value, *wordings))


def _all_labels(world: World) -> list[str]:
    if world.labels not in _ALL:
        texts = (label.text.replace("_", " ") for label in world.labels)
        _ALL[world.labels] = list(islice(_thinned(texts), _MOST_IN_ALL))
    return _ALL[world.labels]


def _examples(world: World, skills: Skills) -> Iterator[str]:
    """Each skill's first wording, with things of this site in its roles."""
    unused = [world.entities[row] for row in _nearest(world)]
    for skill in skills.values():
        text = skill.says[0]
        for role in re.findall(r"\{(\w+)\}", text):
            tags = skill.takes[role].tags if role in skill.takes else ()
            fitting = (e for e in unused if e.kind in skill.roles[role] and (not tags or e.tags.keys() & set(tags)))
            if thing := next((each for each in fitting if each.names or each.tags), None):
                unused.remove(thing)
                text = text.replace(f"{{{role}}}", thing.names[0] if thing.names else f"the {next(iter(thing.tags))}")
        if "{" not in text and len(text) <= _LONGEST_EXAMPLE:
            yield f"{text[0].upper()}{text[1:]}."


def open_question(history: list[Json]) -> Json | None:
    """The question that waits for an answer, if there is one."""
    replies = (turn["reply"] for turn in reversed(history))
    return next((reply["question"] for reply in replies if reply["kind"] != "inform"), None)


def _labels(world: World, rows: Iterable[int]) -> Iterator[str]:
    return _spoken(label for row in rows for label in world.labels.of_row(row))


def _spoken(labels: Iterable[tuple[str, str]]) -> Iterator[str]:
    return (text.replace("_", " ") for text, source in labels if source in ("name", "tag"))


def _thinned(texts: Iterable[str]) -> Iterator[str]:
    series: dict[str, set[str]] = {}
    for text in texts:
        members = series.setdefault(re.sub(r"\d+", "0", text), set())
        if text not in members and len(members) < _OF_A_SERIES:
            members.add(text)
            yield text


def _rarest(world: World) -> list[str]:
    """By their rarest word, since Whisper spells the common ones unaided."""
    if world.labels not in _RAREST:
        texts = _thinned(_spoken(world.labels))
        rarity: Mapping[str, float] = {
            text: min(map(english.frequency, re.findall(r"[^\W\d]{2,}", text.lower())), default=np.inf)
            for text in texts
        }
        _RAREST[world.labels] = sorted(rarity, key=rarity.__getitem__)[:_MOST]
    return _RAREST[world.labels]


def _nearest(world: World) -> list[int]:
    pose = next((each for each in (world.robot, world.speaker) if each and each.position), None)
    if not (pose and pose.position):
        return list(range(min(len(world), _NEAREST)))
    distances = np.linalg.norm(world.boxes.centre - np.array(pose.position), axis=1)
    return [int(row) for row in np.argsort(distances, kind="stable")[:_NEAREST]]
