"""Which skill a clause asks for: the reader's odds, with what the skills' kinds and the site's verbs add."""

import math
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from whichone.grounding.actions.frames import Frame, Repertoire
from whichone.grounding.inference.scores import Score, plain
from whichone.grounding.reference.learned import log_odds
from whichone.grounding.reference.referents import Referents
from whichone.language.lexicon import english
from whichone.meaning.interpretation import Clause, Use

UNSKILLED = 1.0
"""With log odds above this of asking for something that the robot cannot do, a task gets a caveat."""
_OFFSET = 1.5
"""Makes up for what having no skill costs anyway, where a learned verb's belief gives its odds."""
_NARRATED = -2.0
"""For a skill, where the clause seems only to narrate driving."""
_SHORTEST_COINAGE = 4


class Choice(NamedTuple):
    """One use of a clause."""

    score: Score
    use: Use
    doubt: float
    """The log odds of no skill against this one."""


def choices(clause: Clause, repertoire: Repertoire, referents: Referents) -> list[Choice]:
    """Best first."""
    weights, found = referents.weights, []
    lacking = next((each.fit for each in clause.uses if not each.skill), -30.0)
    for use, fit in _with_twins(clause, repertoire, plain(weights["reader.twin"])):
        verbless = plain(weights["clause.verbless"]) * bool(use.arguments and not use.verb)
        fit = fit * plain(weights["reader.verbless"]) + verbless * (not use.skill) if verbless else fit
        doubt = lacking + verbless - fit
        fit += _NARRATED * ("drive" in clause.flags and not clause.uses[0].skill and bool(use.skill))
        if senses := [sense for sense in referents.naming.senses.get(use.verb, ()) if sense.kind == "skill"]:
            odds = log_odds(senses)
            if any(sense.value == use.skill for sense in senses):
                fit, doubt = 0.0, min(lacking, -odds)
            else:
                fit = min(fit, -plain(weights["reader.learned"]) * max(odds, 0.0)) if use.skill else _OFFSET - odds
        elif _is_coined(use.verb.partition(" ")[0], repertoire, referents):
            doubt = max(doubt, 1.5 * UNSKILLED)
        lexical = weights.get(f"verb:{use.verb}:{use.skill}", 0.0) if use.skill and use.verb else 0.0
        score = weights["reader.use"] * (use.score - use.fit + fit) + lexical
        found.append(Choice(score, use, doubt - plain(lexical)))
    return sorted(found, key=lambda each: -plain(each.score))


def _with_twins(clause: Clause, repertoire: Repertoire, cost: float) -> list[tuple[Use, float]]:
    """Each use and its skill's fit. The likeliest skill's twins share its fit and its words: the things decide."""
    fits = {use.skill: use.fit for use in clause.uses if use.skill}
    best = repertoire.by_name[max(fits, key=fits.__getitem__)]
    twins = repertoire.twins(best)
    pooled = math.log(sum(math.exp(fits.get(frame.skill.name, -30.0)) for frame in (best, *twins)) + 1e-30)
    own = [use for use in clause.uses if use.skill == best.skill.name][:3]
    borrowed = {_key(each): each for twin in twins for use in own[::-1] if (each := _as_use_of(twin, use, best))}
    others = (use for use in clause.uses if _key(use) not in borrowed)
    found = [(use, pooled if use.skill == best.skill.name else use.fit) for use in others]
    return found + [(use, pooled + cost) for use in borrowed.values()]


def _key(use: Use) -> object:
    return use.skill, tuple(each[:2] for each in use.arguments)


def _as_use_of(twin: Frame, use: Use, frame: Frame) -> Use | None:
    """The same words for the like roles of a skill that does the same job."""
    roles = [twin.by_function.get(frame.by_name[each.role].function) for each in use.arguments]
    arguments = tuple(each._replace(role=role.name) for each, role in zip(use.arguments, roles, strict=True) if role)
    return use._replace(skill=twin.skill.name, arguments=arguments) if all(roles) else None


def _is_coined(verb: str, repertoire: Repertoire, referents: Referents) -> bool:
    """Whether it is no word of English or of the site, and no slip for a skill's verb."""
    if len(verb) < _SHORTEST_COINAGE or english.is_word(verb) or english.singular(verb) in referents.scene.index.terms:
        return False
    return not process.extractOne(verb, repertoire.verbs, scorer=OSA.distance, score_cutoff=1)
