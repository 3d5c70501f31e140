"""The words that make an amount another than its role takes. They are no sign of a wrong reading."""

import re
from collections.abc import Iterator, Sequence

from whichone.grounding.actions.frames import Frame, Role
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.text.quantities import quantities_in, units_named
from whichone.language.text.tokens import tokenize
from whichone.meaning.interpretation import Phrase, Use


def recastings(use: Use, frame: Frame, own: set[str]) -> Iterator[Phrase]:
    """For each amount of a use. `own` words are the skill's."""
    for argument in (each for each in use.arguments if frame.by_name[each.role].function == "amount"):
        amount, role = argument.phrase, frame.by_name[argument.role]
        before = [each for each in use.rest if each.span[1] + 1 == amount.span[0]]
        after = [each for each in use.rest if 0 <= each.span[0] - amount.span[1] <= 1]
        yield from _changes(amount, before, after, own) if role.markers == {"to"} else ()
        yield from _endings(amount, role, after, own)
        if _counts_things(frame, role) and any(q.units or q.value % 1 for q in quantities_in(tokenize(amount.text))):
            yield amount


def _changes(amount: Phrase, before: Sequence[Phrase], after: Sequence[Phrase], own: set[str]) -> Iterator[Phrase]:
    """Those that ask for a change, where the role is a level: "by 20 percent"."""
    if "to" not in (*(word for each in before for word in each.words[-2:]), *amount.words):
        near = [(each, each.words[-1:]) for each in before] + [(each, each.words[:2]) for each in after]
        changing = classes()["changing by"] - own
        yield from (each for each, words in [*near, (amount, amount.words)] if not changing.isdisjoint(words))


def _endings(amount: Phrase, role: Role, after: Sequence[Phrase], own: set[str]) -> Iterator[Phrase]:
    """A unit that is not known, "2 gallons"; or the rest of the number, "two metres fifty", "a lot"."""
    yield from (each for each in after if each.words[0].isdigit())
    tokens = tokenize(amount.text)
    quantities = quantities_in(tokens)
    if amount.words in (("a",), ("an",)):
        yield from (each for each in after if not _is_own_unit(each.words[0], own))
    elif quantities and not quantities[-1].units and (role.unit or "number" not in role.kinds):
        nexts = [(amount, token.word) for token in tokens[quantities[-1].end :][:2]]
        for phrase, word in nexts or [(each, each.words[0]) for each in after]:
            if english.singular(word) != word and not _is_own_unit(word, own) and not is_a(word, "edges"):
                yield phrase


def _counts_things(frame: Frame, role: Role) -> bool:
    """Whether it is the number of "pick {count} {item}", which is no weight and no share."""
    theme = frame.by_function.get("theme")
    pair = theme and re.search(rf"{{{role.name}}} (of )?{{{theme.name}}}", " ".join(frame.skill.says))
    return bool(pair) and not role.unit


def _is_own_unit(word: str, own: set[str]) -> bool:
    return bool(units_named(word)) or english.singular(word) in map(english.singular, own)
