"""Turns real people's sentences into marked-up lines. Only corpora with a stated licence are read: see NOTICE.

The marks come from each corpus's own labels by the rules here. A sentence that the rules cannot mark is left out.
"""

import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path

import yaml
from markup import Declared, Site, read_line

_TO = r"(?:on top of|on to|in to|up to|over to|inside of|out of|off of|towards?|into|onto|inside|from|off|to|on|in|at)"
_JOIN = r"(?:(?:and|then|but|so|uh|um|okay|now|finally|eventually|after that|sometime|afterwards?)\b,? ?)*"


def _rows(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def _skills(written: dict) -> dict[str, Declared]:
    def kinds(names: list[str]) -> tuple[str, ...]:
        return tuple("place" if name in ("position", "path") else name for name in names)

    return {
        name: Declared(name, tuple(skill["says"]), {role: kinds(k) for role, k in skill.get("roles", {}).items()})
        for name, skill in written.items()
    }


def _household(folder: Path) -> Iterator[str]:
    """Single steps, and walks, in which all but the last clause only narrates the way."""
    for row in _rows(folder / "train/sentences.jsonl"):
        text, action = row["text"].strip(), row["action"].removeprefix("goal_")
        if action == "go":
            yield from _walk(text)
            continue
        cuts = [found.start(1) for found in re.finditer(_NEXT_CHORE, text, re.I)]
        clauses = [text[start:end] for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True)]
        marked = [_door(each) or _chore(each, action, row["receptacle"] or "", bool(cuts)) for each in clauses]
        if all(marked) and sum(f"<{action}>" in each for each in marked) == 1:
            yield "".join(marked)


_THING = r"((?:(?! and | then |, ).)+?)"
_NEXT_CHORE = r"[,.]? ((?:and then|and|then) |(?<=[,.] ))(?=(?:open|close|shut|put|place|take|pick|grab|remove) )"


def _door(text: str) -> str:
    found = re.fullmatch(
        rf"{_JOIN}(open|close|shut)(?: up)? {_THING}(?: again| afterwards?| behind you)?[.,]? ?", text, re.I
    )
    if not found:
        return ""
    return _marked(
        text, [(0, 0, "<open> " if found[1].lower() == "open" else "<close> "), (*found.span(2), "[object ")]
    )


def _chore(text: str, action: str, receptacle: str, is_one_of_several: bool) -> str:
    if not re.match(_JOIN + _VERBS.get(action, "$"), text, re.I):
        return ""
    tails = [
        rf"(?: (?:up |out )?(?:from|off of|off|out of) {_THING})?(?: up| out)?" if action == "pick_up" else "(?: on)?"
    ]
    if action == "put":
        noun = receptacle.rpartition(" ")[2][:5]
        if not noun or re.search(" (from|off|out of) ", text):
            return ""
        place = rf"(?:the |a )?(?:(?!{_TO}\b)\w+ ){{0,3}}\w*{noun}(?:(?! and | then |, ).)*?"
        tails = [rf" (?:back |down |away )?{_TO} ({place})"]
        tails += [r" (?:in|inside|inside of|into) (it|there)", r" (?:back )?(?:in|inside)"] * is_one_of_several
    start = rf"{_JOIN}(?:please )?(?:\w+)(?: (?:up|down|out|on|off|open))? {_THING}"
    found = next(filter(None, (re.fullmatch(rf"{start}{tail}[.,]? ?", text, re.I) for tail in tails)), None)
    if not found or (action == "slice" and " with " in text):
        return ""
    roles = ("object", "source" if action == "pick_up" else "destination")
    return _marked(text, [(0, 0, f"<{action}> "), *_spans(found, roles)])


_VERBS = {
    "pick_up": "(pick|take|grab|get|remove|lift|retrieve) ",
    "put": "(put|place|set|drop|leave|move|throw|lay|stick) ",
    "slice": "(slice|cut|chop) ",
    "turn_on": "(turn|switch) ",
}


def _walk(text: str) -> Iterator[str]:
    cuts = [
        m.start(1) for m in re.finditer(r"[,.]? ((?:and then|and|then) |(?<=[,.] ))(?=" + _DRIVES + ")", text, re.I)
    ]
    clauses = [text[start:end] for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True)]
    last = re.fullmatch(
        rf"{_JOIN}(?:go|walk|head|move|proceed|carry on|return)(?: \w+){{0,2}}? (?:to|towards?) (the .+?)\.?",
        clauses[-1],
        re.I,
    )
    names_more = re.search(r"\b(the|to)\b", re.sub(r"to (the|your) (left|right)", "", "".join(clauses[:-1])))
    if last and not names_more and not re.search(r" (to face|and|then) |,", last[1]):
        lead = "".join(f"<? drive> {clause}" for clause in clauses[:-1])
        yield lead + _marked(clauses[-1], [(0, 0, "<go> "), *_spans(last, ("destination",))])


_DRIVES = r"(?:turn|go|walk|head|move|take|make|hang|look|veer|proceed|step|face)\b"


def _spans(found: re.Match[str], roles: tuple[str, ...]) -> list[tuple[int, int, str]]:
    return [(*found.span(i), f"[{role} ") for i, role in enumerate(roles[: found.re.groups], 1) if found[i]]


def _marked(text: str, marks: list[tuple[int, int, str]]) -> str:
    """The text with each opening put before its span, and closed after it."""
    parts, done = [], 0
    for start, end, opening in sorted(marks):
        if start < done:
            return ""
        parts += [text[done:start], opening, text[start:end], {"[": "]", "{": "}"}.get(opening[0], "")]
        done = end
    return "".join(parts) + text[done:]


_NUMBER = (
    r"(?:(?:an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty|fifty|sixty"
    r"|seventy|eighty|ninety|hundred|half|point|(?<=[ed] )and) )+"
)
_SIDE = r"(?:left|right|counter ?clockwise|clockwise)"
_ANCHORS = {
    "distance": rf"\b{_NUMBER}(?:more )?(?:feet|foot|meters?|inch(?:es)?|yards?)\b(?: and a half)?",
    "angle": rf"\b(?:{_SIDE} (?:\w+ )??)?{_NUMBER}(?:more )?degrees?(?: (?:to |towards )?(?:the |your )?{_SIDE})?",
    "face": r"\b(?:north|east|south|west)\b",
    "photo": r"\b(?:picture|photo|image|photograph|pic)s?\b",
}
_STARTS = r"\b(?:go|move|turn|rotate|pivot|face|take|send|back up|drive|head|proceed|continue|travel|walk|make)\b"


def _scout(folder: Path) -> Iterator[str]:
    for case in _rows(folder / "train/cases.jsonl"):
        text, labels = case["text"], set(case["subset"])
        if "stop" in labels:
            yield f"{'cancel' if 'cancel' in labels else 'stop'}: {text}"
        elif "aside" in labels:
            yield f"{'none' if 'report' in labels else 'idle'}: {text}" * ("acknowledgement" not in labels)
        elif labels.isdisjoint({"repair", "repeat"}):
            actions = [step["action"] for step in case["steps"]]
            is_turned = len(actions) == 2 and actions[0].startswith("face") and not _drive(text, actions)
            marked = _drive(text, actions[::-1] if is_turned else actions)
            yield marked if not is_turned else re.sub(r"<(face_\w+)>", r"<\1 before>", marked)


def _drive(text: str, actions: list[str]) -> str:
    """Each step's clause starts at the last verb or connective before its number, heading or photo."""
    marks, done = [], 0
    for action in actions:
        role = {"forward": "distance", "back": "distance", "turn": "angle"}.get(action, action.partition("_")[0])
        if not (anchor := re.compile(_ANCHORS[role]).search(text, done)):
            return ""
        if role == "angle" and not re.search(_SIDE, anchor[0]) and re.search(_SIDE, text[done : anchor.start()]):
            return ""
        verb = re.compile(rf"\b{_JOIN}(?:(?:can|could) you |please )?{_STARTS}|\b(?:and|then)\b").search(
            text, done, anchor.start()
        )
        start = 0 if not marks else verb.start() if verb else min(done + 1, anchor.start())
        marks.append((start, start, f"<{action}> "))
        marks += [(*anchor.span(), f"[{role} ")] * (role in ("distance", "angle"))
        done = anchor.end()
    return _marked(text, marks)


_HURIC_ROLES = {
    **dict.fromkeys(("Theme", "Sought_entity", "Device", "Container_portal", "Containing_object"), "object"),
    **dict.fromkeys(("Phenomenon", "Entity", "Item"), "object"),
    **dict.fromkeys(("Beneficiary", "Recipient"), "recipient"),
    **{"Goal": "destination", "Source": "source", "Cotheme": "person", "Path": "path", "Ground": "location"},
}


def _huric(folder: Path) -> Iterator[str]:
    skills = yaml.safe_load((folder / "skills.yaml").read_text(encoding="utf-8"))
    for case in _rows(folder / "train/cases.jsonl"):
        text, frames = case["text"], [frame for frame in case["parse"] if not frame["frame"].startswith("Being")]
        if "statement" in case["subset"]:
            yield f"none: {text}"
        if len(frames) != len(case["steps"]) or len(frames) != len(case["parse"]):
            continue
        marks = []
        for frame, step in zip(frames, case["steps"], strict=True):
            step = step | {"action": "put"} if step["action"] == "bring" and "destination" in step else step
            roles = skills.get(step["action"], {}).get("roles", {})
            start = re.search(rf"\b{_JOIN}(?:(?:can|could) you |please )*$", text[: frame["trigger"][0]])
            marks.append((*[start.start() if marks and start else 0] * 2, f"<{step['action']}> "))
            for element in frame["elements"]:
                role, (first, end) = _HURIC_ROLES.get(element["type"]), element["span"]
                role = {"inspect": {"location": "object"}}.get(step["action"], {}).get(role, role)
                role = next((r for r in ("recipient", "target") if r in roles), role) if role == "destination" else role
                lead = re.match(rf"(?:{_TO}|for|through|via|near|next to|close to|by|of) ", text[first:end])
                if role in roles and text[first:end] not in ("you", "robot"):
                    marks.append((first + (lead.end() if lead else 0), end, f"[{role} "))
        yield _marked(text, marks)


def _chatter(folder: Path) -> Iterator[str]:
    """`idle` is anything but an order for one of the site's skills, an answer or a stop."""
    yield from (f"idle: {case['text']}" for case in _rows(folder / "train/cases.jsonl"))
    for row in _rows(folder / "train/replies.jsonl"):
        act = {"maybe": "unsure", "repeat": "pardon"}.get(row["label"], row["label"])
        yield f"{act}: {row['text']}"


_LIMITS = (
    r"\b(?:(?:you (?:can|may|must) )?(?:do not|never|not|only visit each|cannot)|without|while avoiding|keep away|avoid"
    r"|stay away|each must|make sure not)\b.*?(?= (?:and then|then|while|and finally|and eventually) |$)"
    r"|\b(?:only |exactly )?once\b"
)


def _tour(turn: dict, places: str) -> str:
    """The first mention of each place that is outside a restriction is a visit."""
    text, visits = turn["say"], [step["destination"] for step in turn.get("steps", [])]
    mentions = list(re.finditer(rf"the ({places})", text))
    if not visits:
        return _marked(text, [(0, 0, "<go not> "), *((*each.span(), "[destination ") for each in mentions)])
    limits = [found.span() for found in re.finditer(_LIMITS, text)]
    mentions = [each for each in mentions if not any(start <= each.start() < end for start, end in limits)]
    said = [each[1] for each in mentions]
    is_reversed = said == visits[::-1] != visits and len(said) == 2 and not turn.get("any_order")
    if said != visits and not is_reversed and not (turn.get("any_order") and sorted(said) == sorted(visits)):
        return ""
    marks = [(0, 0, "<go> "), *((*span, "{limit ") for span in limits)]
    for before, each in zip([None, *mentions], mentions, strict=False):
        done = max([before.end(), *(end for _, end in limits if end < each.start())]) + 1 if before else 0
        if before and text[done : each.start()].strip() not in ("", "and"):
            marks.append((done, done, "<go before> " if is_reversed else "<go> "))
        marks.append((*each.span(), "[destination "))
    return _marked(text, marks)


def _site(name: str, skills: dict, lines: Iterator[str]) -> Site:
    site = Site(name, _skills(skills))
    for line in lines:
        try:
            site.lines += [read_line(line.strip(), site.skills)] if line else []
        except ValueError:
            continue
    return site


def read_corpora(shared: Path) -> list[Site]:
    """One site for each corpus. Every third tour is kept back, to be scored on."""
    readers: dict[str, Callable[[Path], Iterator[str]]] = {
        "household": _household,
        "scout": _scout,
        "huric": _huric,
        "chatter": _chatter,
    }
    sites = []
    for name, reader in readers.items():
        folder = shared / "corpora" / name
        sites.append(_site(name, yaml.safe_load((folder / "skills.yaml").read_text(encoding="utf-8")), reader(folder)))
    book = yaml.safe_load((shared / "sites/tours.yaml").read_text(encoding="utf-8"))
    places = "|".join(entity["id"] for entity in book["worlds"]["tours"]["entities"])
    tours = (_tour(each["turns"][0], places) for index, each in enumerate(book["scenarios"]) if index % 3)
    return [*sites, _site("tours", book["skills"], tours)]
