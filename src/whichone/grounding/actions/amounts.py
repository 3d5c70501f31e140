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
    """For each amount of a use; and those for an amount that it lacks: "with half a sugar". `own` are the skill's."""
    lines, given = " ".join(frame.skill.says), {each.role for each in use.arguments}
    lacking = {english.singular(r.name) for r in frame.roles if r.function == "amount" and r.name not in given}
    for phrase in (*use.rest, *(each.phrase for each in use.arguments)) if lacking else ():
        if not lacking.isdisjoint(map(english.singular, phrase.words)) and quantities_in(tokenize(phrase.text)):
            yield phrase
    for argument in (each for each in use.arguments if frame.by_name[each.role].function == "amount"):
        amount, role = argument.phrase, frame.by_name[argument.role]
        before = [each for each in use.rest if each.span[1] + 1 == amount.span[0]]
        after = [each for each in use.rest if 0 <= each.span[0] - amount.span[1] <= 1]
        yield from _changes(amount, before, after, own) if role.markers == {"to"} else ()
        has_unit = role.unit or "number" not in role.kinds or re.search(rf"{{{role.name}}} \w+s\b", lines)
        yield from _endings(amount, bool(has_unit), after, own)
        if _is_on_another_scale(amount, role, own) or _counts_the_contents(role, after, use, lines):
            yield amount
        if role is frame.count and any(q.units or q.value % 1 for q in quantities_in(tokenize(amount.text))):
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
            if english.singular(word) != word and not _is_own_unit(word, own) and not is_a(word, "edges"):
                yield phrase


def _is_own_unit(word: str, own: set[str]) -> bool:
    return bool(units_named(word)) or english.singular(word) in map(english.singular, own)
