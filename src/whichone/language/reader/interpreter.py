"""The only way in for English: from text to its interpretations, each with its probability."""

import math
from collections.abc import Mapping, Sequence
from typing import get_args

import numpy as np

from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.lexicon.vocabulary import Vocabulary
from whichone.language.reader import network
from whichone.language.reader.clauses import TooLong, orders
from whichone.language.reader.pieces import MOST_PIECES, of_words, words_of
from whichone.language.reader.signatures import Catalogue, fixed_words
from whichone.language.reader.uses import Uses
from whichone.language.text.spelling import number_sounded
from whichone.language.text.tokens import Token, tokenize
from whichone.language.wording.templates import say
from whichone.meaning.interpretation import FOLLOWING, Act, Argument, Clause, Interpretation, Use

LONGEST_UTTERANCE = 2000
"""Characters."""

_ACTS: tuple[Act, ...] = get_args(Act)
_LEAST = -7.0
"""The log probability below which an act is not listed."""
_ENDS_WELL = -2.5
"""For having broken off, where the last word needs none after it."""
_OPEN = ("open ends", "determiners", "prepositions", "hesitations")
_WELL_LEARNED = 0.8
_AS_DESCRIPTION: frozenset[Act] = frozenset({"answer", "none", "broken", "define", "which", "where", "also", "fix"})
"""What a bare description sounds like."""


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
        acts["answer"] += _ENDS_WELL * (
            tokens[0].word in self._skills.by_lead and tokens[0].word not in self._site.words and len(tokens) > 1
        )
        whole, remarks = uses.passage(0, len(tokens)), uses.remarks()
        plain = (act for act in _ACTS if act not in ("order", "routine") and not (about and act in FOLLOWING))
        found = [Interpretation(act, acts[act], text, (), remarks) for act in plain if acts[act] > _LEAST]
        for clause in [Clause(whole, uses.of(0, len(tokens), about))] if about else ():
            found += [Interpretation(a, acts[a], text, (clause,), clause.uses[0].remarks) for a in sorted(FOLLOWING)]
        could_be_order = max(acts[act] for act in (*FOLLOWING, "order", "routine")) > _LEAST + 1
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

    def _known_words(self, tokens: Sequence[Token]) -> list[str]:
        """The encoder is given "robot" for a robot's name, and known words for learned or misheard ones."""
        words = words_of(tokens)
        number = number_sounded(words[-1]) if len(words) > 1 else None
        if number and f"{english.singular(words[-2])} {number}" in self._site.words:
            words[-1] = str(number)
        return ["robot" if word in self._site.robots else self._known_word(word) for word in words]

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
