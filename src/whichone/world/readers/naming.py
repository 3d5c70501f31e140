"""Turns machine names into words: `OfficeChairBlue` is a blue office chair, and `dock1` is "dock 1"."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any

_COLOURS = frozenset(
    "beige black blue brown cyan gray green grey magenta orange pink purple red silver white yellow".split()
)
_EDITORS_WORDS = frozenset({"clone", "copy", "model"})
_PERSON = re.compile(r"(?i)(\w+ )?(person|human|actor)( \w+ing)?")
_KIND_OF_WORD = {
    **dict.fromkeys("place location waypoint poi room area zone region".split(), "place"),
    **dict.fromkeys("object thing item".split(), "object"),
    **dict.fromkeys("person people".split(), "person"),
    "robot": "robot",
}
_JUST_A_KIND = frozenset("place location poi object thing item person people".split())

_SEAMS = re.compile(
    r"[\s_/:#()-]+"
    r"|(?<=[a-z])(?=[A-Z])"  # officeChair
    r"|(?<=[A-Z])(?=[A-Z][a-z]{2})"  # TVStand
    r"|(?<=[A-Za-z]{2})(?=[0-9])"  # dock1, but not D2
    r"|(?<=[0-9])(?=[A-Z][a-z])"  # robot1Charger
)
_MACHINE_NAME = re.compile(r"(?=\S*(?:_|[a-z]{2}[A-Z]))\S+")
_PACKAGE_BEFORE_CAMEL_CASE = re.compile(r"(?:[a-z0-9]+_){2,}(?=[A-Z][a-z]|[A-Z]{2})")
_PACKAGE_OF_THREE_WORDS = re.compile(r"(?:[a-z0-9]+_){3}")
_MODELS_OF_A_PACKAGE = 3
_CATALOGUE_NUMBER = re.compile(r"[a-z][A-Z]_?0\d")  # ChairA_01
_COPY_OF_A_NUMBERED = re.compile(r"\d_\d+$")  # stand_1_1
_NUMBERED = re.compile(r"([a-z]+ ){1,3}([a-z] ?)?\d+|([a-z]+ ){1,3}[a-z]")
_STOREY = re.compile(
    r"(?:(?P<below>b|basement|ug)|l|f|lv|lvl|level|floor|storey|story|og)? ?(?P<number>\d{1,3})(?: ?f| floor)?"
)
_GROUND_STOREYS = {"g": 0, "gf": 0, "eg": 0, "ground": 0, "ground floor": 0, "basement": -1}


def _words(name: str) -> list[str]:
    return [word.lower() for word in _SEAMS.split(name) if word]


def spoken(name: str) -> str:
    """A name as it is said. One with spaces was written for people already, and stays as it is."""
    if " " in name or (name.istitle() and name.isalpha()):
        return name
    return " ".join((word.lstrip("0") or "0") if word.isdigit() else word for word in _words(name)) or name


def _class_and_colour(name: str) -> tuple[str, str | None]:
    """What kind of thing a name names, without serial numbers and variant letters, and the colour in it."""
    words = [word for word in _words(name) if len(word) > 1 and not re.search(r"\d", word)]
    words = [word for word in words if word not in _EDITORS_WORDS]
    nouns = [word for word in words if word not in _COLOURS]
    if not nouns:
        return " ".join(words), None
    return " ".join(nouns), next((word for word in words if word in _COLOURS), None)


def described(*names: str) -> dict[str, Any]:
    """The `tags`, `attributes` and perhaps `kind` of an entity whose class is told by these machine names."""
    return _fields([_class_and_colour(name) for name in names])


def labelled(*labels: str) -> dict[str, Any]:
    """As `described`, for labels that may be words already: "orange juice" and "M8 bolt" stay as they are."""
    return _fields(
        [_class_and_colour(text) if _MACHINE_NAME.fullmatch(text) else (text.strip(), None) for text in labels]
    )


def _fields(readings: list[tuple[str, str | None]]) -> dict[str, Any]:
    tags = list(dict.fromkeys(tag for tag, _ in readings if tag))
    colours = [colour for _, colour in readings if colour]
    fields: dict[str, Any] = {"tags": tags, "attributes": {"color": colours[0]} if colours else {}}
    if any(_PERSON.fullmatch(tag) for tag in tags):
        fields |= {"kind": "person", "tags": list(dict.fromkeys([*tags, "person"]))}
    return fields


def named(name: str) -> dict[str, Any]:
    """As `described`, with the `names` of an entity that people call by this name."""
    return described(name) | {"names": [spoken(name)]}


def packages_of(models: Iterable[str]) -> set[str]:
    """The prefixes of three words that several different kinds of model share, and which so say nothing about any."""
    classes = defaultdict(set)
    for model in models:
        if prefix := _PACKAGE_OF_THREE_WORDS.match(model):
            classes[prefix[0]].add(_class_and_colour(model[prefix.end() :])[0])
    return {prefix for prefix, found in classes.items() if len(found - {""}) >= _MODELS_OF_A_PACKAGE}


def model_instance(instance: str, model: str, packages: Collection[str]) -> dict[str, Any]:
    """As `described`, for a simulator's instance of a model. A name that somebody chose, or numbered, is kept."""
    instance, model = instance.rpartition("/")[2], model.rpartition("/")[2]
    short_instance, short_model = (_without_package(name, packages) for name in (instance, model))
    fields = described(short_model, short_instance)
    return (
        fields | {"names": [spoken(instance)]} if short_instance == instance and _is_said(instance, model) else fields
    )


def _is_said(instance: str, model: str) -> bool:
    """`Marker3` and `bin_4` are; `ChairA_01_002`, `stand_1_1` and `chair_clone` are an editor's."""
    words = _words(instance)
    if not words or _EDITORS_WORDS.intersection(words) or _CATALOGUE_NUMBER.search(instance):
        return False
    if model[-1:].isdigit() and _COPY_OF_A_NUMBERED.search(instance):
        return False
    return instance != model or bool(_NUMBERED.fullmatch(" ".join(words)))


def storey_of(name: str) -> int | None:
    """The number of the floor that is called `L2`, `level_2`, `2F`, `B1` or `ground`; None for any other name."""
    words = " ".join(_words(re.sub(r"(?<=\d)(st|nd|rd|th)", " ", name)))
    found = _STOREY.fullmatch(words)
    return int(found["number"]) * (-1 if found["below"] else 1) if found else _GROUND_STOREYS.get(words)


def _without_package(name: str, packages: Collection[str]) -> str:
    if prefix := _PACKAGE_BEFORE_CAMEL_CASE.match(name):
        return name[prefix.end() :]
    prefix = _PACKAGE_OF_THREE_WORDS.match(name)
    return name[prefix.end() :] if prefix and prefix[0] in packages else name


def kind_among(labels: Iterable[str]) -> tuple[str | None, list[str]]:
    """The kind of entity that a label such as "person" or "room" tells, and the labels that say more than the kind."""
    kinds = {label: _KIND_OF_WORD.get(label.lower().removesuffix("s")) for label in labels}
    return next(filter(None, kinds.values()), None), [label for label in kinds if label.lower() not in _JUST_A_KIND]
