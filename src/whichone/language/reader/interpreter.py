"""The only way in for English: from text to its interpretations, each with its probability."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import get_args

import numpy as np

from whichone.errors import SettingsError
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.lexicon.vocabulary import Vocabulary
from whichone.language.reader import network
from whichone.language.reader.pieces import MOST_PIECES, of_words, words_of
from whichone.language.reader.signatures import Catalogue, plain
from whichone.language.reader.uses import MARKS, Uses
from whichone.language.text.spelling import number_sounded
from whichone.language.text.tokens import Token, tokenize
from whichone.language.wording.templates import say
from whichone.meaning.interpretation import FOLLOWING, Act, Argument, Clause, Flag, Interpretation, Use

LONGEST_UTTERANCE = 2000
"""Characters."""
MOST_CLAUSES = 24

_ACTS: tuple[Act, ...] = get_args(Act)
_FLAGS: tuple[Flag, ...] = get_args(Flag)
_LEAST = -9.0
"""The log probability below which an act is not listed."""
_ENDS_WELL = -2.5
"""For having broken off, where the last word needs none after it."""
_BY_VERB = -2.0
"""The least logit of a cut where a skill's verb follows "and" or a comma."""
_OPEN = ("open ends", "determiners", "prepositions", "hesitations")
_UNSURE_CUT = 3.5
"""A cut between clauses whose logit is nearer to 0 than this is tried both ways."""
_WITHIN_A_NAME, _BY_CONJUNCTION = 5.0, 6.0
_BEFORE_A_CONJUNCTION = (",", "but", "only", "and", "please")
_WELL_LEARNED = 0.8
_AS_DECLARED = 4.0
"""Is added to an order's log odds where it is worded just as a skill was declared."""
_AS_DESCRIPTION: frozenset[Act] = frozenset({"answer", "none", "broken", "define", "which", "where", "also", "fix"})
"""What a bare description sounds like."""


class TooLong(SettingsError):
    """An utterance is past a limit."""


def chance_of_stop(text: str) -> float:
    """The probability that speech is a stop, from its words alone. Of a long text, only the start counts."""
    pieces = of_words(words_of(tokenize(text[:LONGEST_UTTERANCE])[: MOST_PIECES // 6]))
    return math.exp(network.encode(pieces).acts[_ACTS.index("stop")]) if len(pieces.places) else 0.0


class Interpreter:
    """Reads speech for one robot at one site. `weights` are the learned additions to the grammar's scores."""

    def __init__(self, skills: Catalogue, site: Vocabulary, weights: Mapping[str, float]) -> None:
        self._skills, self._site, self._weights = skills, site, weights

    def read(self, text: str, about: Sequence[str] = ()) -> list[Interpretation]:
        """Best first. Words that build on an earlier order are read for the skills `about`. Raises `TooLong`."""
        tokens = tokenize(text) if len(text) <= LONGEST_UTTERANCE else []
        pieces = of_words(self._known_words(tokens))
        if len(text) > LONGEST_UTTERANCE or len(pieces.ids) > MOST_PIECES:
            raise TooLong(say("too_long", limit=LONGEST_UTTERANCE))
        if not any(token.word[-1].isalnum() for token in tokens):
            return [Interpretation("broken", 0.0, text)]
        encoded = network.encode(pieces)
        uses = Uses(text, tokens, encoded, self._skills, self._site, self._weights)
        acts = dict(zip(_ACTS, encoded.acts.tolist(), strict=True))
        last = next(token for token in reversed(tokens) if token.word[-1].isalnum())
        is_open = any(is_a(last.word, kind) for kind in _OPEN) or text.rstrip().endswith(("-", "..", "…"))
        acts["broken"] += _ENDS_WELL * (not is_open or text[last.start : last.end].isupper())
        whole, remarks = uses.passage(0, len(tokens)), uses.remarks()
        found = [Interpretation(act, score, text, (), remarks) for act, score in acts.items() if score > _LEAST]
        found = [each for each in found if each.act not in FOLLOWING | {"order", "routine"}]
        if about:
            clause = Clause(whole, uses.of(0, len(tokens), about))
            found += [
                Interpretation(act, acts[act], text, (clause,), clause.uses[0].remarks) for act in sorted(FOLLOWING)
            ]
        else:
            found += [Interpretation(act, acts[act], text, (), remarks) for act in sorted(FOLLOWING)]
        could_be_order = max(acts[act] for act in (*FOLLOWING, "order", "routine")) > _LEAST / 1.5
        if could_be_order or self._skills.literal(whole.words):
            orders = list(self._orders(text, len(tokens), encoded, uses))
            found += [each._replace(score=each.score + acts["order"]) for each in orders]
            found += [each._replace(act="routine", score=each.score + acts["routine"]) for each in orders[:1]]
        found = self._with_description(found, acts, uses, len(tokens)) if self._skills.bare else found
        total = float(np.logaddexp.reduce([each.score for each in found]))
        return sorted((each._replace(score=each.score - total) for each in found), key=lambda each: -each.score)

    def _known_words(self, tokens: Sequence[Token]) -> list[str]:
        """The encoder is given "robot" for a robot's name, and a skill's own verb for a learned or misspelt one."""
        words = words_of(tokens)
        for index, word in enumerate(words):
            sense = self._site.senses.get(word, (None,))[0]
            if word in self._site.robots:
                words[index] = "robot"
            elif sense and sense.kind == "relation" and not english.is_word(word):
                words[index] = "near"
            elif (
                sense
                and sense.belief > _WELL_LEARNED
                and sense.kind == "skill"
                and sense.value in self._skills.signatures
                and not sense.frame
            ):
                lead = self._skills.signatures[sense.value].card.says[0].partition("{")[0]
                words[index] = " ".join(plain(words_of(tokenize(lead)))[:2]) or word
            elif (
                index
                and index + 1 == len(words)
                and f"{english.singular(words[index - 1])} {number_sounded(word)}" in self._site.words
            ):
                words[index] = str(number_sounded(word))
            elif word not in self._site.words and not sense:
                words[index] = self._skills.verb_like(word)
        return words

    def _orders(self, text: str, length: int, encoded: network.Encoded, uses: Uses) -> Iterator[Interpretation]:
        """One for the likeliest cuts between clauses, and one for each of the least sure going the other way."""
        logits = (encoded.tags[:, 1 + len(MARKS)] - _WITHIN_A_NAME * np.array(uses.seams.is_joined)).tolist()
        for index in uses.verb_starts():
            if max(logits[max(index - 1, 1) : index + 3]) < _BY_VERB:
                logits[index] = _BY_VERB
        cuts = {index for index in range(1, length) if logits[index] > 0}
        if len(cuts) >= MOST_CLAUSES:
            raise TooLong(say("too_many", limit=MOST_CLAUSES))
        unsure = sorted((i for i in range(1, length) if abs(logits[i]) < _UNSURE_CUT), key=lambda i: abs(logits[i]))
        ways = [
            (cuts, 0.0),
            *((cuts ^ {index}, -abs(logits[index])) for index in unsure[: 2 if length < 24 else length < 80]),
        ]
        total = float(np.logaddexp.reduce([score for _, score in ways]))
        words = uses.words
        known: dict[tuple[int, int], tuple[Clause, float]] = {}
        for each, score in ways:
            ranges = list(pairwise([0, *sorted(each), length]))
            known |= {
                key: _clause(*key, encoded, uses, _turned(words, key[0], [0, *each]))
                for key in ranges
                if key not in known
            }
            clauses, risk = [known[key][0] for key in ranges], max(known[key][1] for key in ranges)
            remarks = tuple(remark for clause in clauses for remark in clause.uses[0].remarks)
            is_declared = len(clauses) == 1 and uses.is_declared(clauses[0].uses[0]) and not remarks
            score += _AS_DECLARED * is_declared * (1 + (not clauses[0].uses[0].arguments)) - total
            yield Interpretation("order", score, text, _in_order_of_doing(clauses), remarks, risk)

    def _with_description(
        self, found: list[Interpretation], acts: Mapping[Act, float], uses: Uses, length: int
    ) -> list[Interpretation]:
        """Where a description alone is an order, the grammar reads all of it, unless it asks for another skill."""
        whole, bare = uses.passage(0, length), {each.card.name for each in self._skills.bare}
        is_own = [
            each.act in _AS_DESCRIPTION
            or (each.act == "order" and all(clause.uses[0].skill in {"", *bare} for clause in each.clauses))
            or (len(bare) == len(self._skills.signatures) and each.act in ("order", "whether", "count", "value"))
            for each in found
        ]
        own = [each.score for each, flag in zip(found, is_own, strict=True) if flag]
        first, *more = whole.sentences()
        each_skill = -math.log(len(bare))
        ways = tuple(
            Use(each.card.name, each_skill, 0.0, (Argument(each.bare_role, first, tuple(more)),))
            for each in self._skills.bare
        )
        described = Interpretation(
            "order", float(np.logaddexp.reduce([_LEAST, *own])), found[0].text, (Clause(whole, ways),)
        )
        kept = (each for each, flag in zip(found, is_own, strict=True) if not flag or each.act in FOLLOWING)
        return [described, *kept]


def _clause(start: int, end: int, encoded: network.Encoded, uses: Uses, turned: float) -> tuple[Clause, float]:
    """A clause, and the chance that one of the flags that change the plan has been misjudged."""
    logits = encoded.tags[start:end, 2 + len(MARKS) :].mean(0) + [turned * (flag == "before") for flag in _FLAGS]
    chances = dict(zip(_FLAGS, (1 / (1 + np.exp(-logits))).tolist(), strict=True))
    flags = frozenset(flag for flag, chance in chances.items() if chance > 0.5)
    is_moved = min(1.0, chances["before"] + chances["first"]) * bool(start)
    risk = max(min(chance, 1 - chance) for chance in (chances["not"], is_moved, chances["last"], chances["swap"]))
    return Clause(uses.passage(start, end), uses.of(start, end), flags), risk


def _turned(words: Sequence[str], start: int, starts: Sequence[int]) -> float:
    """What "after" and "before" add to the logit of a clause's being done before the last."""

    def opens(at: int, word: str) -> bool:
        lead = list(words[at : at + 4])
        lead = lead[next((index for index, each in enumerate(lead) if each not in _BEFORE_A_CONJUNCTION), 0) :]
        return lead[:1] == [word] and not any(is_a(each, "back references") for each in lead[1:2])

    if not start:
        return 0.0
    last = max(each for each in starts if each < start)
    is_joined = not any(word in ("and", "then", ".") for word in words[start - 1 : start + 1])
    return _BY_CONJUNCTION * ((opens(start, "after") and is_joined) or (not last and opens(last, "before")))


def _in_order_of_doing(clauses: Sequence[Clause]) -> tuple[Clause, ...]:
    ordered: list[Clause] = []
    place = 0
    for clause in clauses:
        place = 0 if "first" in clause.flags else place if "before" in clause.flags else len(ordered)
        ordered.insert(place, clause)
    return tuple(sorted(ordered, key=lambda clause: "last" in clause.flags))
