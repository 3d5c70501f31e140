"""A world's labels, word by word, and the labels that a spoken phrase may mean."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import filterfalse, islice, pairwise, takewhile
from typing import NamedTuple

import numpy as np

from whichone.grounding.inference.lazy import lazy
from whichone.grounding.inference.scores import Floats, Rows
from whichone.language.ccg.sentence import closed_words
from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a, plainer
from whichone.language.lexicon.colours import colour_name
from whichone.language.lexicon.nouns import resemblance
from whichone.language.lexicon.similarity import LabelMatcher, Match
from whichone.language.lexicon.vocabulary import Words
from whichone.language.text.tokens import tokenize
from whichone.world import Label, World, layers
from whichone.world.labels import Inherited, Labels

_MOST_REMEMBERED, _MOST_KIN = 2000, 150
_DIGIT, _NUMBER = re.compile(r"\d"), re.compile(r"-?[\d.]+(e[-+]\d+)?")
_WHOLE_LIKENESS = ("synonym", "broader", "typo", "sound")
_CLOSE = 0.7
_REGION_WORDS = frozenset({"middle", "center", "centre", "corner", "end", "square"})


class Hit(NamedTuple):
    """The entities that a phrase fits in one way."""

    rows: Rows
    log_fit: Floats
    """(K,) the label's confidence times its likeness to the phrase."""
    part: str
    """The part of the label that it fits: "whole", "head" or "rest"; "name" for the rest of a name; or "address" for
    an attribute's key with its value: "rack B"."""
    how: str
    """"exact", or the kind of likeness that `LabelMatcher` found."""


@lru_cache(maxsize=1 << 18)
def label_words(text: str) -> Words:
    """A label's words, as speech would give them."""
    return tuple("1" if t.word == "one" else t.word for t in tokenize(text) if t.word[0].isalnum() or t.word == "'s")


@lru_cache(maxsize=1 << 18)
def _terms(text: str) -> tuple[tuple[str, str], ...]:
    """What a label is filed under, each with the part of the label that it is."""
    words = [english.singular(word) for word in label_words(text)]
    if len(words) < 2:
        return tuple((word, "whole") for word in words)
    main = words[: words.index("with")] if "with" in words[1:] else words
    heads = {main[index - 1] for index, word in enumerate(main) if word == "of"} | set(main[-1:])
    heads.update([word for word in main if not word.isdigit() and len(word) > 1][-1:])
    heads.update(main[-2:] * is_a(main[-1], "portions"))
    packed = [(base, "head") for word in words[:-1] if (base := plainer(word, "packed in")) != word]
    code = _code(tuple(words))
    return (
        (" ".join(words), "whole"),
        *[(" ".join(code), "head")] * (1 < len(code) < len(words)),
        *packed,
        *((word, "head" if word in heads else "rest") for word in dict.fromkeys(words)),
    )


def _code(words: Words) -> Words:
    """The numbers and letters that end a label: "b 1" of "rack B1"."""
    return tuple(takewhile(is_designator, reversed(words)))[::-1]


def _address(label: Label) -> tuple[tuple[str, str], ...]:
    """An attribute that is a number or a code is also filed with its key: "level 2", "rack b"."""
    words = label_words(label.text) if label.source not in ("tag", "name") else ()
    is_code = 0 < len(words) <= 3 and all(map(is_designator, words))
    return ((" ".join(map(english.singular, (*label_words(label.source), *words))), "address"),) * is_code


def is_designator(word: str) -> bool:
    """Whether a word is a number or a letter, which singles a thing out and says nothing of its kind."""
    return word[-1].isdigit() or (len(word) == 1 and word.isalpha())


class LabelIndex:
    """Get one with `LabelIndex.of(world)`. It lasts as long as the world's labels stay the same."""

    def __init__(self, labels: Labels, since: Inherited | None) -> None:
        older: LabelIndex | None = since.derived if since else None
        self._postings = labels.postings
        self.terms: Mapping[str, Mapping[Label, str]] = older.terms if older else {}
        """For each word or whole label, the labels that have it, and as which part."""
        self.phrases: dict[str, set[Words]] = dict(older.phrases) if older else {}
        self._colour_labels: dict[Label, str] = dict(older._colour_labels) if older else {}
        self.numeric: set[str] = set(older.numeric) if older else set()
        """The keys of the attributes that are numbers."""
        self.keys: set[str] = set(older.keys) if older else set()
        """The nouns that a number or a letter follows in some label: "bay" for "bay 3"."""
        self.key_words: set[str] = set(older.key_words) if older else set()
        """The words in the attributes' keys."""
        self.listed: dict[str, frozenset[str]] = {}
        """What `Scene.listings` has worked out."""
        self._hits: dict[str, tuple[Hit, ...]] = {}
        edited = self._file(sorted(since.labels) if since else labels)
        if older and since:
            self._keep(older, edited, {row: labels.of_row(row) for row in since.rows})

    @staticmethod
    def of(world: World) -> "LabelIndex":
        """The index of a world, made from that of the world that it was patched from, if there is one."""
        since = world.labels.inherited
        if since is None or since.rows:
            since = world.labels.inherited = Inherited(LabelIndex(world.labels, since))
        index: LabelIndex = since.derived
        return index

    def _keep(self, older: "LabelIndex", edited: set[str], rows: Mapping[int, Mapping[Label, float]]) -> None:
        """Takes over what the older index has worked out, and mends it at the `rows` that have changed."""
        self._hits = {key: hits for key, hits in older._hits.copy().items() if key[0] != "~" and key in self.terms}
        for term in edited & self._hits.keys():
            if len(filed := self.terms[term]) <= len(rows):
                del self._hits[term]
                continue
            by_part: dict[str, list[tuple[Rows, Floats]]] = defaultdict(list)
            for hit in self._hits[term]:
                stays = ~np.isin(hit.rows, list(rows))
                by_part[hit.part] += [(hit.rows[stays], np.exp(hit.log_fit[stays]))] * bool(stays.any())
            for row, label in ((row, label) for row, own in rows.items() for label in own if label in filed):
                by_part[_part(label, filed[label])].append((np.array([row]), np.array([rows[row][label]])))
            self._hits[term] = tuple(Hit(*_merged(found), part, "exact") for part, found in by_part.items() if found)
        came_or_went = (term for term in edited if (term in self.terms) != (term in older.terms))
        if "_matcher" in vars(older) and all(map(_DIGIT.search, came_or_went)):
            vars(self)["_matcher"] = older._matcher

    def _file(self, labels: Iterable[Label]) -> set[str]:
        """Files the labels, or takes out those that are gone. Returns their terms."""
        edited: dict[str, dict[Label, str | None]] = defaultdict(dict)
        for label in labels:
            for term, part in (*_terms(label.text), *_address(label)):
                edited[term][label] = part if label in self._postings else None
            words = label_words(label.text)
            for each in (words, _code(words)):
                if len(each) > 1 and not (closed_words().isdisjoint(each) and _REGION_WORDS.isdisjoint(each[:-1])):
                    self.phrases[each[0]] = {*self.phrases.get(each[0], ()), each}
            if label.source not in ("tag", "name"):
                self.key_words.update(term for term, _ in _terms(label.source))
                self.numeric.update([label.source] * bool(_NUMBER.fullmatch(label.text)))
            for term, _ in (*_terms(label.text)[:1], *_address(label)) if words and is_designator(words[-1]) else ():
                self.keys.update(key for key, after in pairwise(term.split()) if is_designator(after))
            if label.source != "name" and (colour := colour_name(" ".join(words))):
                self._colour_labels[label] = colour
        filed = {term: layers.edited(self.terms.get(term, {}), each) or None for term, each in edited.items()}
        self.terms = layers.edited(self.terms, filed)
        return set(edited)

    @lazy
    def colours(self) -> list[tuple[str, Rows]]:
        """Each named colour in the world, and the entities that have it."""
        return [(name, self._postings[key][0]) for key, name in self._colour_labels.items() if key in self._postings]

    @lazy
    def _matcher(self) -> LabelMatcher:
        wordy = filterfalse(_DIGIT.search, self.terms)
        return LabelMatcher(term for term in wordy if any(part != "address" for part in self.terms[term].values()))

    def tagged(self, term: str) -> Rows:
        """The entities that have a label that is just this."""
        whole = [hit.rows for hit in self.exact(term) if hit.part == "whole"]
        return whole[0] if whole else np.empty(0, np.intp)

    def called(self, words: Words) -> list[int]:
        """The entities that have just these words for a name."""
        words = tuple("1" if word == "one" else word for word in words)
        filed = self.terms.get(" ".join(map(english.singular, words)), {})
        labels = filed if len(filed) < _MOST_REMEMBERED else ()  # A word that so many have singles nothing out.
        names = (label for label in labels if label.source == "name" and label_words(label.text) == words)
        return [row for label in names for row in self._postings[label][0].tolist()]

    def is_plural_label(self, word: str) -> bool:
        """Whether a label itself has the word in the plural, as "chips" and "kitchen cabinets" do."""
        return any(word in label_words(label.text) for label in self.terms.get(english.singular(word), ()))

    def exact(self, term: str) -> tuple[Hit, ...]:
        """The entities with a label that is, or has, this word or phrase, its nouns in the singular."""
        if term not in self.terms:
            return ()
        if (hits := self._hits.get(term)) is None:
            by_part: dict[str, list[tuple[Rows, Floats]]] = defaultdict(list)
            for label, part in self.terms[term].items():
                by_part[_part(label, part)].append(self._postings[label])
            hits = self._remember(term, tuple(Hit(*_merged(found), part, "exact") for part, found in by_part.items()))
        return hits

    def alike(self, phrase: str) -> tuple[Hit, ...]:
        """The entities with another label that the phrase may mean."""
        if (hits := self._hits.get(f"~{phrase}")) is None:
            matches = () if _DIGIT.search(phrase) else self._matcher.match(phrase)
            found = (
                Hit(hit.rows, hit.log_fit + np.log(match.fit), hit.part, match.how)
                for match in matches
                if " " not in phrase or _is_alike_as_a_whole(phrase, match)
                for hit in self.exact(match.label)
            )
            hits = self._remember(f"~{phrase}", tuple(found))
        return hits

    def kin(self, word: str) -> tuple[Hit, ...]:
        """The entities by how far a tag of theirs resembles a noun, however little. There are none among many tags."""
        if (hits := self._hits.get(f"~~{word}")) is None:
            tags = [label for label in islice(self._postings, _MOST_KIN * 4) if label.source == "tag"]
            likeness = ((label, resemblance(word, label.text.lower())) for label in tags * (len(tags) < _MOST_KIN))
            found = (Hit(self._postings[tag][0], np.log([fit]), "whole", "related") for tag, fit in likeness)
            hits = self._remember(f"~~{word}", tuple(found))
        return hits

    def _remember(self, key: str, hits: tuple[Hit, ...]) -> tuple[Hit, ...]:
        if len(self._hits) > _MOST_REMEMBERED:
            self._hits = {}
        self._hits[key] = hits
        return hits


def _is_alike_as_a_whole(phrase: str, match: Match) -> bool:
    """The head alone is matched as a word."""
    return (match.how in _WHOLE_LIKENESS or match.fit > _CLOSE) and not phrase.endswith(f" {match.label}")


def _part(label: Label, part: str) -> str:
    return "name" if label.source == "name" and part == "rest" else part


def _merged(postings: list[tuple[Rows, Floats]]) -> tuple[Rows, Floats]:
    """Each row once, with the log of its highest confidence."""
    if len(postings) == 1:
        return postings[0][0], np.log(postings[0][1])
    rows, confidences = map(np.concatenate, zip(*postings, strict=True))
    order = np.argsort(-confidences, kind="stable")
    rows, first = np.unique(rows[order], return_index=True)
    return rows, np.log(confidences[order][first])
