"""From text to readings: each clause's best covers by constituents, with their logical forms."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from operator import attrgetter
from typing import Any, NamedTuple

from whichone.language import english, lexicon
from whichone.language.chart import BEAM, MARGIN, Derivation, Node, fill
from whichone.language.clauses import CORRECTING
from whichone.language.ellipsis import whole_clauses
from whichone.language.forms import Event, Form, Relation, Span, Thing
from whichone.language.meanings import adjoin
from whichone.language.sentence import Item, Sentence, closed_words
from whichone.language.tokens import Token, tokenize
from whichone.language.vocabulary import Vocabulary

_PIECES = {"S": 0.0, "F": -0.5, "VIEW": 0.0, "NP": -1.5, "PP": -2.0, "PP[rel]": -2.5, "PP[with]": -2.2}
_PIECES |= {"PP[to]": -1.8, "PP[from]": -2.2, "PP[for]": -2.5, "PP[via]": -2.5, "PP[dir]": -2.8, "PP[of]": -3.0}
_PIECES |= {"AMT": -2.0, "NP[pro]": -2.5, "NP[off]": -1.5}
"""The categories that may stand alone, and their prior scores."""
_ANOTHER_PIECE = -1.5
_UNMARKED_BREAK = -2.0
"""For a fragment that starts where no comma or "and" sets it off."""
_CLEARLY_WORSE = 1.0
_SKIPS = {"closed": -3.0, "open": -5.0, "guard": -4.5}
_POSTURES = frozenset({"sitting", "standing", "lying", "laying"})
"""After a noun these are said of it, and not of a viewer."""
_JOINS = frozenset({"and", "then", ",", ":", ".", "but"})


class Guard(NamedTuple):
    """Words that no constituent accounts for and that may change whether to act."""

    kind: str
    """"negation", "condition", "time", "story", "question", "number", "ignored" for a skill's verb, or "aside" for a
    speaker's own "I am ..."."""
    span: Span


class Reading(NamedTuple):
    """One analysis of a clause."""

    forms: tuple[Form, ...]
    """The meanings of its pieces, in order. A whole clause is one piece."""
    score: float
    guards: tuple[Guard, ...]
    skipped: tuple[Token, ...]
    """The words left out, other than fillers."""
    derivations: tuple[Derivation, ...]

    def features(self) -> Iterator[str]:
        """The names of the learned weights that are part of the score."""
        for derivation in self.derivations:
            yield f"piece:{derivation.rule.category}"
            yield from (rule.feature for rule in derivation.rules() if rule.feature)


class Clause(NamedTuple):
    """A stretch of an utterance and its readings, best first."""

    tokens: Sequence[Token]
    readings: tuple[Reading, ...]
    joined: tuple[str, ...]
    """The words that join it to the clause before."""

    @property
    def corrects(self) -> bool:
        """Whether it takes back something said before it: "..., sorry, the white crate"."""
        return not CORRECTING.isdisjoint(self.joined)


class Utterance(NamedTuple):
    """All that was said in one turn."""

    text: str
    tokens: Sequence[Token]
    clauses: tuple[Clause, ...]


def parse(text: str, vocabulary: Vocabulary, weights: Mapping[str, float]) -> Utterance:
    """Parses any text. `weights` are the learned additions to the grammar's own scores."""
    tokens = tokenize(text)
    clauses = tuple(
        Clause(stretch, _Covers(text, stretch, vocabulary, weights).readings(), joined)
        for stretch, joined in whole_clauses(tokens, Sentence(text, tokens, vocabulary))
    )
    return Utterance(text, tokens, clauses)


def _rejoined(pieces: Sequence[Form]) -> tuple[Form, ...]:
    """A destination still belongs to its verb when a word between them was skipped."""
    forms: list[Form] = []
    for piece in pieces:
        if forms and isinstance(event := forms[-1], Event) and isinstance(piece, Relation) and piece.way == "to":
            forms[-1] = adjoin(event, piece)
        else:
            forms.append(piece)
    return tuple(forms)


def _with_guards_of(best: Reading, reading: Reading) -> Reading:
    """A clearly worse reading does not get round what the best one has found in the way."""
    is_worse = best.guards and not reading.guards and reading.score < best.score - _CLEARLY_WORSE
    return reading._replace(guards=best.guards) if is_worse else reading


class _Step(NamedTuple):
    """A way to get over some tokens: as a piece, or by leaving them out."""

    start: int
    score: float
    node: Node | None = None
    guard: str = ""
    skipped: bool = False


class _Cover(NamedTuple):
    score: float
    derivations: tuple[Derivation, ...] = ()
    guards: tuple[Guard, ...] = ()
    skipped: tuple[Token, ...] = ()


class _Covers:
    """The best ways to cover one clause with pieces and skipped words."""

    def __init__(self, text: str, tokens: Sequence[Token], site: Vocabulary, weights: Mapping[str, float]) -> None:
        self._tokens, self._verbs = tokens, site.verbs
        items = lexicon.items(Sentence(text, tokens, site))
        self._steps = self._skips(items)
        for end, nodes in enumerate(fill(items, len(tokens), weights)):
            for node in nodes:
                if node.category in _PIECES:
                    score = _PIECES[node.category] + _ANOTHER_PIECE + weights.get(f"piece:{node.category}", 0.0)
                    opens = node.category in ("S", "VIEW") and tokens[node.start].word not in _POSTURES
                    is_marked = not node.start or opens or tokens[node.start - 1].word in _JOINS
                    self._steps[end].append(_Step(node.start, score + _UNMARKED_BREAK * (not is_marked), node))
        self._best = [0.0]
        for steps in self._steps[1:]:
            self._best.append(max(self._best[s.start] + s.score + (s.node.score if s.node else 0) for s in steps))

    def _skips(self, items: Sequence[Item]) -> list[list[_Step]]:
        steps: list[list[_Step]] = [[] for _ in range(len(self._tokens) + 1)]
        guarded: set[int] = set()
        for start, end, rule in items:
            if rule.category == "SKIP":
                steps[end].append(_Step(start, rule.score))
            elif rule.category == "GUARD":
                steps[end].append(
                    _Step(start, _SKIPS["guard"] + 2.0 * (end - start > 1) + rule.score, guard=rule.meaning())
                )
                guarded.update(range(start, end) if end - start == 1 else ())
        for start, token in enumerate(self._tokens):
            if token.word in _JOINS:
                steps[start + 1].append(_Step(start, -0.1))
            elif start not in guarded:
                score = _SKIPS["closed" if token.word in closed_words() else "open"]
                is_number = token.number is not None and token.word != "one" and not token.ordinal
                guard = "number" if is_number else "ignored" if not start and token.word in self._verbs else ""
                steps[start + 1].append(_Step(start, score, guard=guard, skipped=True))
        return steps

    def readings(self) -> tuple[Reading, ...]:
        """The distinct readings, best first."""
        distinct: dict[tuple[Form, ...], Reading] = {}
        for cover in self._covers():
            forms = _rejoined([self._piece(derivation) for derivation in cover.derivations])
            if forms not in distinct:
                score = cover.score - _ANOTHER_PIECE * bool(forms)
                guards = (*cover.guards, *self._reported(cover))
                distinct[forms] = Reading(forms, score, guards, cover.skipped, cover.derivations)
        best, *others = sorted(distinct.values(), key=attrgetter("score"), reverse=True)
        return best, *(_with_guards_of(best, reading) for reading in others)

    def _reported(self, cover: _Cover) -> Iterator[Guard]:
        """An order opens its clause. In "the robot can wave" the verb has a subject, and is only talked about."""
        for piece in cover.derivations[:1]:
            lead = [token for token in cover.skipped if token.end <= self._tokens[piece.start].start]
            if piece.rule.category == "S" and lead and self._is_spoken_of(lead[-1], piece.start):
                yield Guard("story", (lead[0].start, lead[-1].end))
        for before, piece in pairwise(cover.derivations):
            is_set_off = any(token.word in _JOINS for token in self._tokens[before.end : piece.start + 1])
            if piece.rule.category == "S" and before.rule.category not in ("S", "VIEW") and not is_set_off:
                yield Guard("story", (self._tokens[before.start].start, self._tokens[before.end - 1].end))

    def _is_spoken_of(self, skipped: Token, verb: int) -> bool:
        """Whether the word is a noun or verb that runs straight on into the order: "people sweep the yard"."""
        shares = english.parts_of_speech(skipped.word)
        is_set_off = any(token.word in _JOINS for token in self._tokens[:verb] if token.start > skipped.start)
        return not is_set_off and shares.get("noun", 0.0) + shares.get("verb", 0.0) > 0.5

    def _covers(self) -> list[_Cover]:
        """Extends covers from the clause's end to its start, keeping those that can still be among the best."""
        least = self._best[-1] - MARGIN
        open_at: list[list[_Cover]] = [[] for _ in self._steps]
        open_at[-1].append(_Cover(0.0))
        for end in range(len(self._tokens), 0, -1):
            covers = sorted(open_at[end], key=attrgetter("score"), reverse=True)[: 2 * BEAM]
            for step in self._steps[end] if covers else ():
                needed = least - self._best[step.start] - step.score
                for cover in covers:
                    if cover.score + (step.node.score if step.node else 0) < needed:
                        break
                    open_at[step.start] += self._extended(cover, step, end, needed)
        return sorted(open_at[0], key=attrgetter("score"), reverse=True)[: 2 * BEAM]

    def _extended(self, cover: _Cover, step: _Step, end: int, needed: float) -> list[_Cover]:
        score, derivations, guards, skipped = cover
        if step.node:
            return [
                _Cover(score + step.score + derivation.score, (derivation, *derivations), guards, skipped)
                for derivation in step.node.derivations()
                if score + derivation.score >= needed
            ]
        if step.guard:
            guards = (Guard(step.guard, (self._tokens[step.start].start, self._tokens[end - 1].end)), *guards)
        if step.guard or step.skipped:
            skipped = (*self._tokens[step.start : end], *skipped)
        return [_Cover(score + step.score, derivations, guards, skipped)]

    def _piece(self, derivation: Derivation) -> Any:
        meaning = self._meaning(derivation)
        return Relation("amount", amount=meaning) if derivation.rule.category == "AMT" else meaning

    def _meaning(self, derivation: Derivation) -> Any:
        if derivation.meaning is None:
            meaning = derivation.rule.meaning(*map(self._meaning, derivation.children))
            if derivation.children and isinstance(meaning, Thing | Event):
                span = self._tokens[derivation.start].start, self._tokens[derivation.end - 1].end
                if isinstance(meaning, Thing):
                    meaning = meaning._replace(span=span, at=span[0] if meaning.at < 0 else meaning.at)
                elif meaning.span == (0, 0):
                    meaning = meaning._replace(span=span)
            derivation.meaning = meaning
        return derivation.meaning
