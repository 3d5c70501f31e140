"""The words that make an amount another than its role takes. They are no sign of a wrong reading."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from whichone.grounding.actions.frames import Frame, Role
from whichone.grounding.reference.index import label_words
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import classes, is_a
from whichone.language.text.quantities import quantities_in, units_named
from whichone.language.text.tokens import tokenize
from whichone.meaning.interpretation import Phrase, Use

_RARE = 5.0
"""A rarer word, straight after a number, is probably its unit: "psi", "gal"."""
_RATE = re.compile(r"\bper (?!cent)|\d ?[a-z]+/[a-z]", re.IGNORECASE)
_RATES = frozenset({"per", "rate", "speed", "flow", "velocity"})


def recastings(use: Use, frame: Frame, own: set[str], builds_on: bool = False) -> Iterator[Phrase]:
    """For each amount of a use; and those for an amount that it lacks: "with half a sugar". `own` are the skill's.

    A use that `builds_on` an earlier order may be relative to its amount: "a bit longer", "double that".
    """
    amounts = [each for each in use.arguments if frame.by_name[each.role].function == "amount"]
    if builds_on and any(role.function == "amount" for role in frame.roles):
        yield from (each for each in use.rest if any(map(_is_relative, set(each.words) - own)))
    if any(_is_range(one.phrase, other.phrase, use.rest) for one, other in pairwise(amounts)):
        yield amounts[0].phrase
    for each in (*use.rest, *(argument.phrase for argument in use.arguments)) if amounts else ():
        yield from [each] * (bool(_RATE.search(each.text)) and "per" not in own and not _takes_a_rate(frame))
    lines, given = " | ".join(frame.skill.says), {each.role for each in use.arguments}
    lacking = {english.singular(r.name) for r in frame.roles if r.function == "amount" and r.name not in given}
    for phrase in (*use.rest, *(each.phrase for each in use.arguments)) if lacking else ():
        if not lacking.isdisjoint(map(english.singular, phrase.words)) and quantities_in(tokenize(phrase.text)):
            yield phrase
    for argument in amounts:
        amount, role = argument.phrase, frame.by_name[argument.role]
        before = [each for each in use.rest if each.span[1] + 1 == amount.span[0]]
        after = [each for each in use.rest if 0 <= each.span[0] - amount.span[1] <= 1]
        yield from _changes(amount, before, after, own) if role.markers == {"to"} else ()
        yield from _qualified(amount, before, after, own)
        # The wording may have a unit that is not known: "{count} packs", "{rpm} rpm".
        is_worded = bool(re.search(rf"{{{role.name}}} (\w+s|{role.name})\b", lines))
        yield from _endings(
            amount, bool(role.unit or "number" not in role.kinds or is_worded), after, own | {role.name}
        )
        if is_worded and not role.unit and _has_another_unit(amount, own):
            yield amount
        if _is_on_another_scale(amount, role, own) or _counts_the_contents(role, after, use, lines):
            yield amount
        if role is frame.count and any(q.units or q.value % 1 for q in quantities_in(tokenize(amount.text))):
            yield amount


def _is_relative(word: str) -> bool:
    return (english.is_comparative(word) and not is_a(word, "auxiliaries")) or is_a(word, "multiplying")


def _is_range(one: Phrase, other: Phrase, rest: Sequence[Phrase]) -> bool:
    """Whether two roles have the two ends of "10 to 15 minutes"."""
    between = [each.words for each in rest if one.span < each.span < other.span]
    return one.words[-1].isdigit() and len(one.words) == 1 and between in ([("to",)], [("or",)])


def _takes_a_rate(frame: Frame) -> bool:
    return any(role.function == "text" or not _RATES.isdisjoint(label_words(role.name)) for role in frame.roles)


def _has_another_unit(amount: Phrase, own: set[str]) -> bool:
    return any(each.units for each in quantities_in(tokenize(amount.text))) and own.isdisjoint(amount.words)


def _qualified(amount: Phrase, before: Sequence[Phrase], after: Sequence[Phrase], own: set[str]) -> Iterator[Phrase]:
    """Those that turn it round: "two below", "minus half a degree", "five minutes less"."""
    turning = {"below", "less"} - own
    yield from (each for each in after if not turning.isdisjoint(each.words[:2]))
    if not turning.isdisjoint(amount.words[1:]) or "minus" in (amount.words[0], *(b.words[-1] for b in before)):
        yield amount


def _is_on_another_scale(amount: Phrase, role: Role, own: set[str]) -> bool:
    """Whether a noun before a bare number says what it is, where the role has a unit: "gas mark 4"."""
    tokens = tokenize(amount.text)
    if not role.unit or len(tokens) < 2 or tokens[-1].number is None or tokens[-2].number is not None:
        return False
    noun = tokens[-2].word
    is_noun = english.parts_of_speech(noun).get("noun", 0.0) > 0.2 and not english.is_function_word(noun)
    return is_noun and not (_is_own_unit(noun, own) or noun in role.name or quantities_in(tokens)[-1].units)


def _counts_the_contents(role: Role, after: Sequence[Phrase], use: Use, lines: str) -> bool:
    """Whether the role is a number of packs, and the words are a number of things: "100 gloves"."""
    if after or not re.search(rf"{{{role.name}}} \w+s of ", lines):
        return False
    number = next(each.phrase for each in use.arguments if each.role == role.name)
    heads = [each.phrase.words[-1] for each in use.arguments if each.phrase.span[0] == number.span[1] + 1]
    return number.words[-1].isdigit() and any(english.singular(head) != head for head in heads)


def _changes(amount: Phrase, before: Sequence[Phrase], after: Sequence[Phrase], own: set[str]) -> Iterator[Phrase]:
    """Those that ask for a change, where the role is a level: "by 20 percent"."""
    if "to" not in (*(word for each in before for word in each.words[-2:]), *amount.words):
        near = [(each, each.words[-1:]) for each in before] + [(each, each.words[:2]) for each in after]
        changing = classes()["changing by"] - own
        yield from (each for each, words in [*near, (amount, amount.words)] if not changing.isdisjoint(words))
    yield from (each for each in (amount, *after) if any(map(english.is_comparative, set(each.words[:3]) - own)))


def _endings(amount: Phrase, has_unit: bool, after: Sequence[Phrase], own: set[str]) -> Iterator[Phrase]:
    """A unit that is not known, "2 gallons"; or the rest of the number, "two metres fifty", "a lot"."""
    yield from (each for each in after if each.words[0].isdigit())
    tokens = tokenize(amount.text)
    quantities = quantities_in(tokens)
    if amount.words in (("a",), ("an",)):
        yield from (each for each in after if not _is_own_unit(each.words[0], own))
    elif quantities and not quantities[-1].units and has_unit:
        nexts = [(amount, token.word) for token in tokens[quantities[-1].end :][:2]]
        for phrase, word in nexts or [(each, each.words[0]) for each in after]:
            is_unit = english.singular(word) != word or (word.isalpha() and english.frequency(word) < _RARE)
            if is_unit and not _is_own_unit(word, own) and not is_a(word, "edges"):
                yield phrase


def _is_own_unit(word: str, own: set[str]) -> bool:
    return bool(units_named(word)) or english.singular(word) in map(english.singular, own)
