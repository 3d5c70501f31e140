"""From a description to its readings: the best covers by constituents, with their logical forms."""

from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from whichone.language.ccg.chart import BEAM, MARGIN, Derivation, Node, fill
from whichone.language.ccg.items import items
from whichone.language.ccg.sentence import Leaf, Sentence
from whichone.language.lexicon import english
from whichone.language.lexicon.vocabulary import Vocabulary
from whichone.language.text.tokens import Token
from whichone.meaning.forms import Form, Relation, Span, Thing
from whichone.meaning.interpretation import Cause, Caveat, Reading

_LONGEST = 32
"""Tokens in one parse. The chart's cost grows with the cube of this."""
_PIECES = {"F": -0.5, "VIEW": 0.0, "NP": -1.5, "PP": -2.0, "PP[rel]": -2.5, "PP[with]": -2.2}
_PIECES |= {"PP[to]": -1.8, "PP[from]": -2.2, "PP[for]": -2.5, "PP[via]": -2.5, "PP[dir]": -2.8, "PP[of]": -3.0}
_PIECES |= {"AMT": -4.0, "NP[pro]": -2.5, "NP[off]": -1.5}
"""The categories that may stand alone, and their prior scores."""
_ANOTHER_PIECE, _ANOTHER_PLACE = -1.5, 1.8
"""Each piece costs; but a place may well be said in two: "on the floor, between the cones"."""
_UNMARKED_BREAK = -2.0
"""For a fragment that starts where no comma or "and" sets it off."""
_CLEARLY_WORSE = 1.0
_SKIPS = {"closed": -4.0, "open": -7.0, "guard": -5.5}
_POSTURES = frozenset({"sitting", "standing", "lying", "laying"})
"""After a noun these are said of it, and not of a viewer."""
_HALF_A_PREPOSITION = -3.0
"""For passing over the "next" of "next to"."""
_JOINS = frozenset({"and", "then", ",", ":", ".", "but"})
_ABBREVIATIONS = frozenset({"dr", "mr", "mrs", "ms", "prof", "no", "nr", "st"})


class Passage:
    """A stretch of an utterance: see `meaning.interpretation.Phrase`. `weights` add to the grammar's own scores."""

    def __init__(
        self, text: str, tokens: Sequence[Token], site: Vocabulary, weights: Mapping[str, float], is_place: bool = False
    ) -> None:
        self.tokens, self.words = tokens, tuple(token.word for token in tokens)
        self.span: Span = (tokens[0].start, tokens[-1].end) if tokens else (0, 0)
        self.text = text[slice(*self.span)]
        self._setup = text, site, weights, is_place
        self._parsed: dict[Reading, tuple[Derivation, ...]] | None = None

    @property
    def readings(self) -> Sequence[Reading]:
        """Best first."""
        if self._parsed is None:
            text, site, weights, is_place = self._setup
            self._parsed = _Covers(Sentence(text, self.tokens[: 2 * _LONGEST], site), weights, is_place).readings()
        return list(self._parsed)

    def derivations(self, reading: Reading) -> tuple[Derivation, ...]:
        """How each piece of one of its readings was built."""
        return (self._parsed or {})[reading]

    def after(self, count: int) -> "Passage":
        """It, less its first words."""
        text, site, weights, is_place = self._setup
        return Passage(text, self.tokens[count:], site, weights, is_place)

    def sentences(self) -> list["Passage"]:
        """It, cut into stretches that are parsed one at a time."""
        cuts = [0]
        for index, word in enumerate(self.words[:-1], 1):
            stops = word in ";!?" or (word == "." and self.words[index - 2] not in _ABBREVIATIONS)
            goes_on = word in (",", "and") and self.words[index] in ("it", "there")
            if stops or (goes_on and self.words[index + 1 : index + 2] in (("is",), ("'s",), ("has",), ("are",))):
                cuts.append(index)
            cuts += [index] * (index - cuts[-1] >= _LONGEST)
        text, site, weights, is_place = self._setup
        parts = (self.tokens[start:end] for start, end in zip(cuts, [*cuts[1:], len(self.tokens)], strict=True))
        return [self] if len(cuts) == 1 else [Passage(text, part, site, weights, is_place) for part in parts]


class _Step(NamedTuple):
    """A way to get over some tokens: as a piece, or by leaving them out."""

    start: int
    score: float
    node: Node | None = None
    cause: Cause | None = None
    skipped: bool = False


class _Cover(NamedTuple):
    score: float
    derivations: tuple[Derivation, ...] = ()
    caveats: tuple[Caveat, ...] = ()
    skipped: int = 0


class _Covers:
    """The best ways to cover some tokens with pieces and skipped words."""

    def __init__(self, sentence: Sentence, weights: Mapping[str, float], is_place: bool) -> None:
        self._sentence, tokens = sentence, sentence.tokens
        found = items(sentence)
        self._steps = self._skips(found)
        for end, nodes in enumerate(fill(found, len(tokens), weights)):
            for node in (node for node in nodes if node.category in _PIECES):
                score = _PIECES[node.category] + _ANOTHER_PIECE + weights.get(f"piece:{node.category}", 0.0)
                opens = node.category == "VIEW" and tokens[node.start].word not in _POSTURES
                if is_place and node.category.startswith("PP"):
                    score += _ANOTHER_PLACE * bool(node.start) + 0.5
                elif node.start and not opens and tokens[node.start - 1].word not in _JOINS:
                    score += _UNMARKED_BREAK
                self._steps[end].append(_Step(node.start, score, node))
        self._best = [0.0]
        for steps in self._steps[1:]:
            self._best.append(max(self._best[s.start] + s.score + (s.node.score if s.node else 0) for s in steps))

    def _skips(self, found: Sequence[Leaf]) -> list[list[_Step]]:
        steps: list[list[_Step]] = [[] for _ in range(len(self._sentence.tokens) + 1)]
        guarded: set[int] = set()
        opens_preposition = {start for start, end, rule in found if rule.category == "PP/NP" and end > start + 1}
        for start, end, rule in found:
            if rule.category == "SKIP":
                steps[end].append(_Step(start, rule.score + _HALF_A_PREPOSITION * (start in opens_preposition)))
            elif rule.category == "GUARD":
                steps[end].append(_Step(start, _SKIPS["guard"], cause=rule.meaning(), skipped=True))
                guarded.add(start)
        for start, token in enumerate(self._sentence.tokens):
            if token.word in _JOINS or not token.word[-1].isalnum():
                steps[start + 1].append(_Step(start, -0.1))
            elif start not in guarded:
                is_adverb = english.parts_of_speech(token.word).get("adv", 0.0) > 0.5
                is_small = is_adverb or english.is_function_word(token.word) or token.word == "'s"
                score = _SKIPS["closed" if is_small else "open"]
                steps[start + 1].append(_Step(start, score, cause=None if is_small else "unused", skipped=True))
        return steps

    def readings(self) -> dict[Reading, tuple[Derivation, ...]]:
        """The distinct readings, best first. A clearly worse one does not get round a guard that the best has met."""
        distinct: dict[tuple[Form, ...], tuple[Reading, tuple[Derivation, ...]]] = {}
        covers = self._covers()
        guards = tuple(caveat for caveat in covers[0].caveats if caveat.cause != "unused")
        for score, derivations, caveats, skipped in covers:
            if (forms := tuple(self._piece(derivation) for derivation in derivations)) not in distinct:
                caveats = caveats or guards * (score < covers[0].score - _CLEARLY_WORSE)
                reading = Reading(forms, score - covers[0].score, caveats, skipped, tuple(_features(derivations)))
                distinct[forms] = reading, derivations
        return dict(distinct.values())

    def _covers(self) -> list[_Cover]:
        """Extends covers from the end to the start, keeping those that can still be among the best."""
        least = self._best[-1] - MARGIN
        open_at: list[list[_Cover]] = [[] for _ in self._steps]
        open_at[-1].append(_Cover(0.0))
        for end in range(len(self._sentence.tokens), 0, -1):
            covers = sorted(open_at[end], key=attrgetter("score"), reverse=True)[: 2 * BEAM]
            for step in self._steps[end] if covers else ():
                needed = least - self._best[step.start] - step.score
                for cover in covers:
                    if cover.score + (step.node.score if step.node else 0) < needed:
                        break
                    open_at[step.start] += self._extended(cover, step, end, needed)
        return sorted(open_at[0], key=attrgetter("score"), reverse=True)[: 2 * BEAM]

    def _extended(self, cover: _Cover, step: _Step, end: int, needed: float) -> list[_Cover]:
        score, derivations, caveats, skipped = cover
        if step.node:
            return [
                _Cover(score + step.score + derivation.score, (derivation, *derivations), caveats, skipped)
                for derivation in step.node.derivations()
                if score + derivation.score >= needed
            ]
        if step.cause:
            span = self._sentence.span(step.start, end if step.cause == "unused" else len(self._sentence.tokens))
            caveats = (Caveat(step.cause, self._sentence.text[slice(*span)], span), *caveats)
        return [_Cover(score + step.score, derivations, caveats, skipped + step.skipped)]

    def _piece(self, derivation: Derivation) -> Any:
        meaning = self._meaning(derivation)
        return Relation("amount", amount=meaning) if derivation.rule.category == "AMT" else meaning

    def _meaning(self, derivation: Derivation) -> Any:
        if derivation.meaning is None:
            meaning = derivation.rule.meaning(*map(self._meaning, derivation.children))
            if derivation.children and isinstance(meaning, Thing):
                span = self._sentence.span(derivation.start, derivation.end)
                meaning = meaning._replace(span=span, at=span[0] if meaning.at < 0 else meaning.at)
            derivation.meaning = meaning
        return derivation.meaning


def _features(derivations: Sequence[Derivation]) -> Iterator[str]:
    for derivation in derivations:
        yield f"piece:{derivation.rule.category}"
        yield from (rule.feature for rule in derivation.rules() if rule.feature)
