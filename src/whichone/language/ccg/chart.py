"""A packed CCG chart, and the best derivations in it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from operator import attrgetter
from typing import Any

from whichone.language.ccg.categories import Rule
from whichone.language.ccg.grammar import grammar, joining
from whichone.language.ccg.sentence import Leaf

BEAM = 12
"""The most derivations kept of one constituent."""
MARGIN = 4.5
"""How far below a constituent's best score its other derivations may be."""
_LONGEST_SKIP = 6
_SCORE = attrgetter("score")
_POSSESSIVE, _A_POSSESSORS_WORD = "(NP/N)\\NP", -1.4


class Derivation:
    """One way to build a constituent, over tokens `start` to `end`."""

    __slots__ = ("children", "end", "meaning", "rule", "score", "start")

    def __init__(self, rule: Rule, children: tuple["Derivation", ...], score: float, start: int, end: int) -> None:
        self.rule, self.children, self.score, self.start, self.end = rule, children, score, start, end
        self.meaning: Any = None
        """Filled in when first needed."""

    def rules(self) -> Iterator[Rule]:
        """Every rule used, top down."""
        yield self.rule
        for child in self.children:
            yield from child.rules()


class Node:
    """All the ways to build one category over one stretch of tokens."""

    __slots__ = ("_best", "category", "end", "score", "start", "ways")

    def __init__(self, category: str, start: int, end: int) -> None:
        self.category, self.start, self.end = category, start, end
        self.score = -1e9
        self.ways: list[tuple[float, float, Rule, tuple[Node, ...], int]] = []
        """The best total score, the rule's own score, the rule, its children, and a lexical item's first token."""
        self._best: list[Derivation] | None = None

    def derivations(self) -> list[Derivation]:
        """The best derivations, best first."""
        if self._best is None:
            least = self.score - MARGIN
            found = [d for way in self.ways if way[0] >= least for d in self._through(least, *way[1:])]
            self._best = sorted(found, key=_SCORE, reverse=True)[:BEAM]
        return self._best

    def _through(
        self, least: float, own: float, rule: Rule, children: tuple["Node", ...], first: int
    ) -> Iterator[Derivation]:
        if not children:
            yield Derivation(rule, (), own, first, self.end)
        elif len(children) == 1:
            for child in children[0].derivations():
                if own + child.score >= least:
                    yield Derivation(rule, (child,), own + child.score, child.start, self.end)
        else:
            for rank, left in enumerate(children[0].derivations(), 1):
                for right in children[1].derivations()[: BEAM // rank]:
                    if (score := own + left.score + right.score) < least:
                        break
                    yield Derivation(rule, (left, right), score + _heaviness(left, right), left.start, self.end)


def _heaviness(left: Derivation, right: Derivation) -> float:
    """Possessors are short: "the desk by Ann's door" is no door of "the desk by Ann"."""
    if right.rule.category != _POSSESSIVE or not any(rule.category in ("PP/NP", "ADJ") for rule in left.rules()):
        return 0.0
    return _A_POSSESSORS_WORD * max(left.end - left.start - 2, 0)


def fill(items: Iterable[Leaf], length: int, weights: Mapping[str, float]) -> list[list[Node]]:
    """The constituents that end at each position from 0 to `length`. An item takes in the fillers before it."""
    changes = grammar().changes
    cells = _lexical_cells(items, length, weights)
    ending: list[list[Node]] = [[] for _ in range(length + 1)]
    by_category: list[dict[str, list[Node]]] = [{} for _ in range(length + 1)]
    for end in range(1, length + 1):
        row = cells[end]
        for start in range(end - 1, -1, -1):
            if not (cell := row.get(start)):
                continue
            for category in ("ORD", "ADJ", "N", "N[of]"):
                for rule in changes[category,] if category in cell else ():
                    _add(cell, rule, rule.score + weights.get(rule.feature, 0.0), (cell[category],), start, end)
            for right in cell.values():
                for category, lefts in by_category[start].items():
                    for rule in joining(category, right.category):
                        own = rule.score + weights.get(rule.feature, 0.0)
                        for left in lefts:
                            _add(row[left.start], rule, own, (left, right), left.start, end)
                ending[end].append(right)
                by_category[end].setdefault(right.category, []).append(right)
    return ending


def _lexical_cells(
    items: Iterable[Leaf], length: int, weights: Mapping[str, float]
) -> list[defaultdict[int, dict[str, Node]]]:
    """Cells by end and then by start."""
    cells: list[defaultdict[int, dict[str, Node]]] = [defaultdict(dict) for _ in range(length + 1)]
    skipped: list[dict[int, float]] = [{position: 0.0} for position in range(length + 1)]
    for start, end, rule in sorted(items, key=attrgetter("start")):
        own = rule.score + weights.get(rule.feature, 0.0)
        for origin, cost in skipped[start].items():
            if rule.category == "SKIP":
                if start - origin < _LONGEST_SKIP and cost + own > skipped[end].get(origin, -MARGIN):
                    skipped[end][origin] = cost + own
            elif rule.category != "GUARD":
                _add(cells[end][origin], rule, own + cost, (), origin, end, start)
    return cells


def _add(
    cell: dict[str, Node], rule: Rule, own: float, children: tuple[Node, ...], start: int, end: int, first: int = 0
) -> None:
    node = cell.get(rule.category)
    if node is None:
        node = cell[rule.category] = Node(rule.category, start, end)
    total = own
    for child in children:
        total += child.score
    if total > node.score:
        node.score = total
    if total >= node.score - MARGIN:
        node.ways.append((total, own, rule, children, first))
