"""Rewrites codes so that a speaking program says them as people do. It reads quantities well unaided."""

import re

from whichone.world import World

_TIME = re.compile(r"\b(\d{1,2}):(\d\d)\b(?!:)")
_MIXED = re.compile(r"\b(?=[A-Z\d-]*\d)(?=[A-Z\d-]*[A-Z])[A-Z\d]+(?:-[A-Z\d]+)*\b|\b[a-z]{1,2}-?\d+\b")
_NUMBERED = re.compile(r"\b([^\W\d]+) (\d{3,}|0\d+)\b(?![.,]\d)")


def aloud(text: str, world: World) -> str:
    """ "Room 3508" becomes "room 35 oh 8" if that is a name in the world, and "PKX-47" becomes "P K X 47"."""
    text = _TIME.sub(lambda time: f"{int(time[1])} " + ("o'clock" if time[2] == "00" else _paired(time[2])), text)
    text = _MIXED.sub(lambda code: " ".join(map(_paired, re.findall(r"\d+|[A-Z]", code[0].upper()))), text)
    if not _NUMBERED.search(text):
        return text
    names = "\n".join(label.text for label in world.labels if label.source == "name").lower() + "\n"
    return _NUMBERED.sub(
        lambda found: (
            f"{found[1]} {_paired(found[2])}"
            if re.search(rf"\b{re.escape(found[0].lower())}\b", names) or found[2].startswith("0")
            else found[0]
        ),
        text,
    )


def _paired(digits: str) -> str:
    """Three or four digits go in pairs from the right, unless they are round. More go one by one."""
    if digits.startswith("0") or len(digits) > 4:
        return " ".join("oh" if digit == "0" and len(digits) > 1 else digit for digit in digits)
    return digits if len(digits) < 3 or digits.endswith("00") else f"{digits[:-2]} {_paired(digits[-2:])}"
