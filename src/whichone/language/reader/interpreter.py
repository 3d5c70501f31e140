"""The only way in for English: from text to its interpretations, each with its probability."""

import math
from collections.abc import Mapping, Sequence
from itertools import product
from typing import get_args

import numpy as np

from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.lexicon.vocabulary import Vocabulary
from whichone.language.reader import network
from whichone.language.reader.clauses import TooLong, orders
from whichone.language.reader.pieces import MOST_PIECES, can_be_listed, of_words, words_of
from whichone.language.reader.signatures import Catalogue, fixed_words
from whichone.language.reader.uses import Uses
from whichone.language.text.mending import tokens_at
from whichone.language.text.spelling import number_sounded
from whichone.language.text.tokens import Token, tokenize
from whichone.language.wording.templates import say
from whichone.meaning.forms import Span
from whichone.meaning.interpretation import FOLLOWING, Act, Argument, Clause, Interpretation, Remark, Use
from whichone.meaning.senses import LONGEST_PHRASE

LONGEST_UTTERANCE = 2000
"""Characters."""

_ACTS: tuple[Act, ...] = get_args(Act)
_LEAST = -7.0
"""The log probability below which an act is not listed."""
_ENDS_WELL = -2.5
"""For having broken off, where the last word needs none after it."""
_NARRATED = -3.0
"""For an order that starts like a report: "Moving the pallet"."""
_OPEN = ("open ends", "determiners", "prepositions", "hesitations")
_WELL_LEARNED = 0.8
_OF_A_CALL = ("who", "why", "time", "when", "if", "until", "every", "slow", "urgent", "avoid", "limit")
_AS_DESCRIPTION: frozenset[Act] = frozenset({"answer", "none", "broken", "define", "which", "where", "also", "fix"})
"""What a bare description sounds like."""


def chances_of_acts(text: str) -> dict[Act, float]:
    """The probability of each act, from the words alone. Of a long text, only the start counts."""
    pieces = of_words(words_of(tokenize(text[:LONGEST_UTTERANCE])[: MOST_PIECES // 6]))
    chances = np.exp(network.encode(pieces).acts) * bool(len(pieces.places))
    return dict(zip(_ACTS, chances.tolist(), strict=True))


class Interpreter:
    """Reads speech for one robot at one site. `weights` are the learned additions to the grammar's scores."""

    def __init__(self, skills: Catalogue, site: Vocabulary, weights: Mapping[str, float]) -> None:
        self._skills, self._site, self._weights = skills, site, weights

    def read(self, text: str, about: Sequence[str] = (), is_inner: bool = False) -> list[Interpretation]:
        """Best first. Words that build on an earlier order are read for the skills `about`. Raises `TooLong`.

        A routine's name is read as its own words, which are `is_inner` and call no further routine.
        """
        tokens = tokens_at(text, self._site, self._skills.has_word) if len(text) <= LONGEST_UTTERANCE else []
        words = self._known_words(tokens)
        pieces = of_words(words, self._listings(words))
        if len(text) > LONGEST_UTTERANCE or len(pieces.ids) > MOST_PIECES:
            raise TooLong(say("too_long", limit=LONGEST_UTTERANCE))
        if "\N{REPLACEMENT CHARACTER}" in text or not any(token.word[-1].isalnum() for token in tokens):
            return [Interpretation("broken", 0.0, text)]
        encoded = network.encode(pieces)
        uses = Uses(text, tokens, encoded, self._skills, self._site, self._weights)
        acts = dict(zip(_ACTS, encoded.acts.tolist(), strict=True))
        last = next(token for token in reversed(tokens) if token.word[-1].isalnum())
        is_open = any(is_a(last.word, kind) for kind in _OPEN) and not uses.seams.is_end[tokens.index(last)]
        is_open |= text.rstrip().endswith(("-", "..", "…"))
        is_name = (uses.seams.is_joined[tokens.index(last)] or last.word in self._site.words) and not is_open
        is_initial = text[last.start : last.end].isupper() and not text.isupper()
        acts["broken"] += _ENDS_WELL * (3 if is_name or is_initial else not is_open)
        acts["answer"] += _ENDS_WELL * (
            tokens[0].word in self._skills.by_lead and tokens[0].word not in self._site.words and len(tokens) > 1
        )
        first = tokens[0].word
        is_narrated = first.endswith("ing") and first not in self._skills.by_lead and first not in self._site.words
        acts["order"] += _NARRATED * (is_narrated and (english.verb_base(first) or ("",))[0] in self._skills.by_lead)
        if self._site.routines and not is_inner and (called := self._as_routine(tokens, uses.remarks())):
            return called
        least = min(_LEAST, max(acts.values()) - 2)
        plain = (act for act in _ACTS if act not in ("order", "routine") and not (about and act in FOLLOWING))
        likely = [act for act in plain if acts[act] > least]
        whole, remarks = uses.passage(0, len(tokens)), uses.remarks() if likely else ()
        found = [Interpretation(act, acts[act], text, (), remarks) for act in likely]
        for clause in [Clause(whole, uses.of(0, len(tokens), about))] if about else ():
            found += [Interpretation(a, acts[a], text, (clause,), clause.uses[0].remarks) for a in sorted(FOLLOWING)]
        could_be_order = max(acts[act] for act in (*FOLLOWING, "order", "routine")) > least + 1
        if is_worded := bool(self._skills.literal(whole.words)):
            acts["order"] = max(acts["order"], _LEAST + 2)
        if could_be_order or is_worded:
            each_way = list(orders(text, encoded, uses))
            found += [each._replace(score=each.score + acts["order"]) for each in each_way]
            if acts["routine"] > _LEAST:
                found.append(each_way[0]._replace(act="routine", score=each_way[0].score + acts["routine"]))
        found = self._with_description(found, acts, uses, len(tokens)) if self._skills.bare else found
        total = float(np.logaddexp.reduce([each.score for each in found]))
        return sorted((each._replace(score=each.score - total) for each in found), key=lambda each: -each.score)

    def _as_routine(self, tokens: Sequence[Token], remarks: Sequence[Remark]) -> list[Interpretation]:
        """The routine that the words only call for, with whom and when they say."""
        line = f" {' '.join(token.word for token in tokens)} "
        name = max((name for name in self._site.routines if f" {name} " in line), key=len, default="")
        start = line[: line.find(f" {name} ")].count(" ")
        own = tokens[start : start + name.count(" ") + 1]
        outer = tuple(r for r in remarks if r.mark in _OF_A_CALL and not any(_is_within(t, r.phrase.span) for t in own))
        rest = (t.word for t in tokens if t not in own and not any(_is_within(t, r.phrase.span) for r in outer))
        harmless = ("calling a routine", "edges", "endearments")
        if not name or not all(
            not w[-1].isalnum() or w in self._site.robots or any(is_a(w, k) for k in harmless) for w in rest
        ):
            return []
        orders = [each for each in self.read(self._site.routines[name], is_inner=True) if each.act == "order"]
        return [_with_remarks(each, outer)._replace(score=each.score - orders[0].score) for each in orders]

    def _known_words(self, tokens: Sequence[Token]) -> list[str]:
        """The encoder is given "robot" for a robot's name, and known words for learned or misheard ones."""
        words = words_of(tokens)
        number = number_sounded(words[-1]) if len(words) > 1 else None
        if number and f"{english.singular(words[-2])} {number}" in self._site.words:
            words[-1] = str(number)
        return ["robot" if word in self._site.robots else self._known_word(word) for word in words]

    def _listings(self, words: Sequence[str]) -> list[frozenset[str]]:
        """What the site has each word as: see `LISTINGS`. A word of a learned phrase is listed as the phrase is."""
        found = [self._site.listings(word) | self._skills.listings(word) for word in words]
        for start, length in product(range(len(words)), range(2, LONGEST_PHRASE + 1)) if self._site.senses else ():
            if (phrase := " ".join(words[start : start + length])) in self._site.senses:
                found[start : start + length] = [self._site.listings(phrase)] * len(words[start : start + length])
        return [own if can_be_listed(word) else frozenset() for word, own in zip(words, found, strict=True)]

    def _known_word(self, word: str) -> str:
        if (sense := self._site.senses.get(word, (None,))[0]) is None:
            return word if word in self._site.words else self._skills.verb_like(word)
        if sense.kind == "relation" and not english.is_word(word):
            return "near"
        is_verb = sense.kind == "skill" and sense.belief > _WELL_LEARNED and not sense.frame
        signature = self._skills.signatures.get(sense.value) if is_verb else None
        return " ".join(fixed_words(signature.card.says[0].partition("{")[0])[:2]) or word if signature else word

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


def _is_within(token: Token, span: Span) -> bool:
    return span[0] <= token.start < span[1]


def _with_remarks(order: Interpretation, remarks: tuple[Remark, ...]) -> Interpretation:
    """The order with remarks that hold for all its clauses."""
    clauses = (
        clause._replace(uses=tuple(use._replace(remarks=(*use.remarks, *remarks)) for use in clause.uses))
        for clause in order.clauses
    )
    return order._replace(clauses=tuple(clauses), remarks=(*order.remarks, *remarks))
