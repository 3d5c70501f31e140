"""Lexical look-up: every category and meaning that each stretch of tokens may have."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

from whichone.language import english
from whichone.language.categories import Rule
from whichone.language.colours import COLOUR_PHRASES
from whichone.language.forms import Amount, Event, Relation, Span, Thing
from whichone.language.grammar import Entry, Phrase, grammar
from whichone.language.meanings import particles, prefix, rel
from whichone.language.senses import LONGEST_PHRASE, Sense
from whichone.language.spelling import corrections, number_sounded
from whichone.language.tokens import Token
from whichone.language.vocabulary import Vocabulary

_REGIONS = frozenset({"middle", "center", "centre", "corner"})
_HESITATIONS = frozenset({"um", "uh", "er", "erm", "hmm", "like", ",", "."})
_UNFINISHED = frozenset({"the", "a", "an", "my", "that", "to", "on", "in", "from", "of", "up"})
_LONGEST_VERB = 6
_LONGEST_TEXT_LEAD = 8
"""The most tokens between a verb such as "tell" and the words that it passes on."""
_INTRODUCING = ("that", ":", ",", "saying")
_NO_VERB_AFTER = frozenset({"the", "a", "an", "of", "my", "your", "this", "'s", "other"})


class Item(NamedTuple):
    """A lexical entry at its place among the tokens."""

    start: int
    end: int
    rule: Rule


@cache
def closed_words() -> frozenset[str]:
    """Words that are no nouns unless a site makes them so."""
    nouns_too = ("AMT\\NUM", "N", "N/N", "VP", "WAY", "FIND", "S/NP", "(S", "((S")
    closed = {
        phrase[0]
        for phrase, entries in grammar().entries.items()
        if len(phrase) == 1
        and not all(e.category in nouns_too or e.category.startswith(nouns_too[-2:]) for e in entries)
    }
    return frozenset(
        closed - {"w", "square", "robot", "doctor", "professor"} | {"one", "ones", "others", "want", "need"}
    )


@cache
def _spellable() -> frozenset[str]:
    words = {word for phrase in grammar().entries for word in phrase if word.isalpha()}
    return frozenset(words.union(verb for verb in grammar().verbs if " " not in verb))


@cache
def _colours() -> dict[str, list[Phrase]]:
    by_first: dict[str, list[Phrase]] = {}
    for phrase in sorted(COLOUR_PHRASES):
        by_first.setdefault(phrase[0], []).append(tuple(phrase))
    return by_first


@lru_cache(maxsize=4096)
def _respelt(word: str) -> str:
    """The grammar's word that a non-word is a slip for, or else the word itself."""
    if english.is_word(word) or word in _spellable() or not word.isalpha():
        return word
    return next(
        (meant for meant, fit in corrections(word, _spellable()) if fit >= 0.35 or sorted(meant) == sorted(word)), word
    )


class Lookup:
    """The lexical items of one sentence."""

    def __init__(self, text: str, tokens: Sequence[Token], vocabulary: Vocabulary) -> None:
        self._text, self._tokens, self._site = text, tokens, vocabulary
        self._typed = [token.word for token in tokens]
        self.words = [word if self.is_site_word(word) else self._meant(word) for word in self._typed]

    def _meant(self, word: str) -> str:
        """The grammar's word or the skill's verb that a word is a slip for, or else the word itself."""
        if word == "u" or (meant := _respelt(word)) != word:
            return "you" if word == "u" else meant
        is_slip = word.isalpha() and word not in self._site.verbs and not english.is_word(word)
        slips = corrections(word, self._site.verbs) if is_slip else ()
        return next((verb for verb, fit in slips if fit >= 0.35 or sorted(verb) == sorted(word)), word)

    def is_site_word(self, word: str) -> bool:
        """Whether the world's labels, or what has been learned, have this word."""
        return word in self._site.words or word in self._site.senses or english.singular(word) in self._site.words

    def is_verb(self, verb: str) -> bool:
        """Whether the grammar, a skill or a learned sense makes this a verb."""
        learned = self._site.senses.get(verb, ())
        return verb in grammar().verbs or verb in self._site.verbs or any(s.kind == "skill" for s in learned)

    def takes_text(self, start: int) -> bool:
        """Whether the word is a verb after which words are passed on as they are."""
        return self.words[start] in self._site.text_verbs

    def items(self) -> list[Item]:
        """All the items, in order of their start."""
        found: list[Item] = []
        opening = 0
        for start in range(len(self.words)):
            here = [*self._closed(start), *self._nouns(start), *self._numbers(start), *self._verbs(start, opening)]
            if start <= opening:
                leads = (item.end for item in here if item.rule.category in ("SKIP", "S/S"))
                opening = max([opening, *leads])
            found += here
        return found

    def _span(self, start: int, end: int) -> Span:
        return self._tokens[start].start, self._tokens[end - 1].end

    def _closed(self, start: int) -> Iterator[Item]:
        prefixes = grammar().prefixes
        for end in range(start + 1, len(self.words) + 1):
            phrase = tuple(self.words[start:end])
            for entry in grammar().entries.get(phrase, ()):
                if (score := self._score_here(entry, start, end)) is not None:
                    meaning = partial(_meaning, entry, phrase, self._span(start, end))
                    yield Item(start, end, Rule(entry.category, meaning, entry.source, entry.feature, score))
            if phrase not in prefixes:
                break
        if again := self._restart(start):
            yield Item(start, again, Rule("SKIP", str, "none"))
        if self._is_redundant(start):
            yield Item(start, start + 1, Rule("SKIP", str, "none"))
        yield from self._learned(start)
        for tail in self._site.tails:
            if tuple(self._typed[start : start + len(tail)]) == tail:
                meaning = _constant(partial(particles, words=tail))
                yield Item(
                    start, start + len(tail), Rule("S\\S", meaning, f"\\e. particle(e, {'_'.join(tail)})", "", 1.0)
                )

    def _score_here(self, entry: Entry, start: int, end: int) -> float | None:
        """Longer phrases score more and respelt ones less. None where the next words rule the entry out."""
        following = self.words[end] if end < len(self.words) else ""
        if following == "of" and entry.category in ("PP", "PP[from]", "PP[dir]"):
            return None
        if entry.category == "SKIP" and self.words == ["wait"]:
            return None
        if following == "," and entry.category == "S/S" and self.words[end - 1] in ("not", "never", "ever"):
            return None
        if self.words[start:end] == [","]:
            if entry.category == "(NP\\NP)/NP" and {"and", "or"}.isdisjoint(self.words[end + 1 :]):
                return None
            if entry.category == "SKIP" and following in _asides():
                return entry.score - 2.0
        return entry.score + 0.2 * (end - start - 1) - (self.words[start:end] != self._typed[start:end])

    def _restart(self, start: int) -> int | None:
        """Where words that broke off are said again: "take the, uh, the mug", "go to the to the door"."""
        words = self.words
        for end in range(start + 1, min(start + 4, len(words))):
            again = next((index for index in range(end, len(words)) if words[index] not in _HESITATIONS), end)
            if words[end - 1] in _UNFINISHED and words[start:end] == words[again : again + end - start]:
                return again
        return None

    def _is_redundant(self, start: int) -> bool:
        """A doubled word, "number" before one, or the "and" of "red and green tower"."""
        word, before, after = self.words[start], self.words[start - 1 : start], self._tokens[start + 1 : start + 2]
        if not after:
            return False
        if word in ("and", ","):
            return bool(before) and before[0] in _colours() and (after[0].word in _colours() or after[0].word == "and")
        if word in ("number", "no", "nr") and before and after[0].number is not None and after[0].word != "one":
            return before[0] not in closed_words() or word == "number"
        return word == after[0].word and word in closed_words()

    def _learned(self, start: int) -> Iterator[Item]:
        for end, phrase in self._phrases(start, LONGEST_PHRASE if self._site.senses else 0):
            senses, words = self._site.senses.get(phrase, ()), tuple(self._typed[start:end])
            if names := [sense for sense in senses if sense.kind not in ("relation", "skill")]:
                sureness = min(-math.log(1.001 - names[0].belief), 2.2 * len(words) - 1.2 * (len(words) == 1))
                if len(words) > 1 or phrase in closed_words():
                    yield from self._noun(start, end, words, sureness)
                if start and words[-1].isdigit() and self.words[start - 1] in ("in", "from", "at"):
                    # What is kept in slot 5 goes by that name: "the item in slot 5".
                    also = _constant(rel("is", Thing(words, determiner="the")))
                    is_vague = start > 1 and self.words[start - 2] in grammar().classes["any object"]
                    bonus = sureness + (4.5 if is_vague else 2.5)
                    yield Item(start - 1, end, Rule("PP[rel]", also, f"rel(is, {phrase})", "", bonus))
            yield from _learned_relations(start, end, phrase, senses)

    def _phrases(self, start: int, longest: int) -> Iterator[tuple[int, str]]:
        for end in range(start + 1, min(start + longest, len(self.words)) + 1):
            yield end, " ".join(self.words[start:end])

    def _nouns(self, start: int) -> Iterator[Item]:
        word, typed = self.words[start], self._typed[start]
        for phrase in self._site.phrases.get(typed, ()):
            said = tuple(self._typed[start : start + len(phrase)])
            if phrase in (said, (*said[:-1], english.singular(said[-1]))):
                yield from self._noun(start, start + len(phrase), said, 2.2 * len(phrase))
        if (
            typed in closed_words()
            and self.is_site_word(joined := "".join(self._typed[start : start + 2]))
            and joined != typed
        ):
            yield from self._noun(start, start + 2, (joined,), 1.0)
        for phrase in _colours().get(typed, ()):
            if len(phrase) > 1 and tuple(self._typed[start : start + len(phrase)]) == phrase:
                yield from self._noun(start, start + len(phrase), (" ".join(phrase),), 1.0)
        if typed in _colours() and (typed,) in _colours()[typed]:
            yield from self._noun(start, start + 1, (typed,), 0.0, head=0.0 if self.is_site_word(typed) else -0.7)
        elif not typed[0].isalnum() or self._tokens[start].number is not None:
            return
        elif typed not in closed_words():
            unusual = 0.0 if self.is_site_word(typed) else _noun_score(typed) - 1.5 * self.is_verb(word)
            unusual -= 3.0 * (
                start > 0
                and self._tokens[start - 1].number is not None
                and typed in _units()
                and not self.is_site_word(typed)
            )
            unusual += _log_not_a_relation(self._site.senses.get(typed, ()))
            is_region = typed in _REGIONS and not self.is_site_word(typed)
            yield from self._noun(start, start + 1, (typed,), unusual, modifier=not is_region)
        elif self.is_site_word(typed):
            yield from self._noun(start, start + 1, (typed,), -0.5, modifier=(typed,) not in _adjectives())

    def _noun(
        self, start: int, end: int, words: Phrase, score: float, head: float = 0.0, modifier: bool = True
    ) -> Iterator[Item]:
        following = self._tokens[end] if end < len(self._tokens) else None
        if following and modifier and following.number is None and following.word not in closed_words():
            head -= 2.0 * self.is_site_word(following.word)
        thing = Thing(words, at=self._tokens[start].start, span=self._span(start, end))
        said = " ".join(words)
        yield Item(start, end, Rule("N", _constant(thing), f"thing({said})", "", score + head))
        if modifier:
            yield Item(start, end, Rule("N/N", _constant(partial(prefix, words)), f"\\x. {said}(x)", "", score + 0.3))

    def _numbers(self, start: int) -> Iterator[Item]:
        token, before = self._tokens[start], self.words[start - 1] if start else ","
        follows_noun = before.isalnum() and (
            self.is_site_word(before) or (before not in closed_words() and not self.is_verb(before))
        )
        if token.number is None:
            sounded = number_sounded(token.word) if follows_noun else None
            if sounded and f"{english.singular(before)} {sounded}" in self._site.words:
                yield from self._noun(start, start + 1, (str(sounded),), -2.0 + 2.0 * (start + 1 == len(self.words)))
        elif token.ordinal:
            named = (*self.words[start + 1 : start + 2], f"{token.number:g}")
            if " ".join(named) in self._site.senses:
                yield from self._noun(start, start + 2, named, 2.0)  # "The fifth item" is what "item 5" is.
            ordinal = Relation("nth", rank=int(token.number), said=f"{token.number:g}")
            yield Item(start, start + 1, Rule("ORD", _constant(ordinal), f"rel(nth, rank={ordinal.rank})"))
        else:
            yield from self._spelt_out(start)
            digits = "1" if token.word == "one" else token.word
            known, is_label = digits in self._site.words, f"{english.singular(before)} {digits}" in self._site.words
            yield Item(
                start, start + 1, Rule("NUM", _constant(Amount(token.number)), f"amount({digits})", "", -3.0 * is_label)
            )
            if token.word != "one":
                yield from self._noun(
                    start,
                    start + 1,
                    (digits,),
                    2.0 * is_label if follows_noun else -0.7 if known else -2.5,
                    modifier=known or follows_noun,
                )
            elif follows_noun and before not in _colours():
                yield from self._noun(start, start + 1, (digits,), 1.0 if is_label else 0.0 if known else -1.5)

    def _spelt_out(self, start: int) -> Iterator[Item]:
        """ "Three oh five" and "twelve fifteen" are one number, if the site has it."""
        digits = ""
        for end, token in enumerate(self._tokens[start : start + 6], start + 1):
            if token.ordinal or (token.number is None and token.word not in ("oh", "o")):
                return
            digits += f"{token.number or 0:g}"
            if end > start + 1 and digits in self._site.words:
                yield from self._noun(start, end, (digits,), 3.0)

    def _verbs(self, start: int, opening: int) -> Iterator[Item]:
        """`opening` is the last place at which the sentence's first verb could start."""
        word, first = self.words[start], start <= opening
        if start and self.words[start - 1] in _NO_VERB_AFTER and not (first or (self.is_verb(word) and word == "go")):
            return
        base, form = english.verb_base(word) or (word, "base")
        if start and form == "past" and self.is_verb(base):
            event = Event(base, span=self._span(start, start + 1))
            yield Item(
                start,
                start + 1,
                Rule("DONE", _constant(lambda x: event._replace(objects=(x,))), f"\\x. event({base}, x)"),
            )
        if (
            start and form in ("ing", "past") and self.words[start - 1] in ("mind", "after", "before", "about", "have")
        ) or (first and is_doing(word)):
            word = base
        longest = _LONGEST_VERB if self._site.senses or word in _verb_starts(self._site.verbs) else 1
        known = [(end, word + rest[len(self.words[start]) :]) for end, rest in self._phrases(start, longest)]
        known = [(end, verb) for end, verb in known if self.is_verb(verb)]
        penalty = (word != self._typed[start]) + (0.0 if first else 1.0) + 2.0 * (not first and self.is_site_word(word))
        for end, verb in known:
            yield from self._verb(start, end, verb, 0.5 * (end - start - 1) - penalty)
        if (
            not known
            and first
            and word not in closed_words()
            and word.isalpha()
            and form == "base"
            and (word,) not in COLOUR_PHRASES
        ):
            share = english.parts_of_speech(word).get("verb", 0.0) if english.is_word(word) else 0.3
            yield from self._verb(
                start, start + 1, word, -3.0 + 2.5 * share**0.5 - (4.0 - 2.0 * (share > 0)) * self.is_site_word(word)
            )

    def _verb(self, start: int, end: int, verb: str, score: float) -> Iterator[Item]:
        event = Event(verb, span=self._span(start, end))
        frames: list[tuple[str, Any, str, float]] = [
            ("S", event, f"event({verb})", -0.2),
            ("S/NP", lambda x: event._replace(objects=(x,)), f"\\x. event({verb}, x)", 0.0),
        ]
        if verb in grammar().classes["ditransitive"] or verb not in grammar().verbs:
            two = lambda y: lambda x: event._replace(objects=(y, x))  # noqa: E731
            frames.append(("(S/NP)/NP", two, f"\\y x. event({verb}, y, x)", -1.0))
        for category, meaning, name, cost in frames:
            yield Item(start, end, Rule(category, _constant(meaning), name, f"verb:{category}", score + cost))
        if verb in self._site.text_verbs:
            yield from self._texts(end)

    def _texts(self, after: int) -> Iterator[Item]:
        """Words to pass on: a quotation, or all from some word to the sentence's end."""
        words, last = self.words, len(self.words)
        while last > after + 1 and words[last - 1] in ("please", "thanks", ","):
            last -= 1
        quotes = [index for index in range(after, len(words)) if words[index] == '"']
        spans = [(quotes[0], quotes[1] + 1)] if len(quotes) > 1 else []
        for start, end in spans or [(start, last) for start in range(after, min(last, after + _LONGEST_TEXT_LEAD))]:
            introduced = start + 1 < end and (words[start] in _INTRODUCING or words[start] in self._site.text_markers)
            begin, finish = self._span(start + introduced, end)
            is_place = words[start] in ("at", "in", "by", "over", "who") and not introduced
            score = 2.0 if spans else -2.0 + 2.0 * introduced - 2.5 * (is_place or words[start] in ("me", "us"))
            meaning = _constant(partial(Event._replace, text=self._text[begin:finish].strip('"“” ')))
            yield Item(start, end, Rule("S\\S", meaning, "\\e. text(e)", "", score))
        for start in (index for index, _ in spans if words[index - 1] in (*_INTRODUCING, *self._site.text_markers)):
            yield Item(start - 1, start, Rule("SKIP", str, "none"))


def is_doing(word: str) -> bool:
    """Whether it is a participle that can add a step to a command: "..., depositing your load there"."""
    base, form = english.verb_base(word) or (word, "")
    return form == "ing" and base in grammar().classes["adding a step"]


def _learned_relations(start: int, end: int, phrase: str, senses: Sequence[Sense]) -> Iterator[Item]:
    """Each as a preposition and as an adjective. What their beliefs leave over goes to its meaning nothing known."""
    beliefs = {sense.value: sense.belief for sense in senses if sense.kind == "relation"}
    if beliefs:
        beliefs[""] = max(1 - sum(sense.belief for sense in senses), 1e-4)
    for name, belief in beliefs.items():
        relation = partial(rel, name, said=phrase) if name else _constant(Relation("", said=phrase))
        yield Item(start, end, Rule("PP/NP", _constant(relation), f"\\y. rel({name}, y)", "", math.log(belief)))
        yield Item(start, end, Rule("ADJ", _constant(relation()), f"rel({name})", "", math.log(belief)))


def _log_not_a_relation(senses: Sequence[Sense]) -> float:
    return math.log(max(1 - sum(sense.belief for sense in senses if sense.kind == "relation"), 1e-4))


def _constant(value: Any) -> Any:
    return lambda *_: value


@lru_cache(maxsize=64)
def _verb_starts(own: frozenset[str]) -> frozenset[str]:
    """The first words of the grammar's verbs of several words, and of the skills' own."""
    return frozenset(verb.partition(" ")[0] for verb in (*grammar().verbs, *own) if " " in verb)


@cache
def _asides() -> frozenset[str]:
    """The words that start a phrase which a comma sets off."""
    starts = (p[0] for p, entries in grammar().entries.items() if any(e.category in ("PP/NP", "PP") for e in entries))
    return frozenset(starts) - {"the", "that", "which", "to", "and", "all", "left", "right"} | {"not"}


@cache
def _units() -> frozenset[str]:
    return frozenset(p[0] for p, entries in grammar().entries.items() if any(e.category == "AMT\\NUM" for e in entries))


@cache
def _adjectives() -> frozenset[Phrase]:
    return frozenset(p for p, entries in grammar().entries.items() if any(e.category == "ADJ" for e in entries))


@lru_cache(maxsize=4096)
def _noun_score(word: str) -> float:
    """How well an open-class word does as a noun or an adjective."""
    shares = english.parts_of_speech(word)
    return -2.0 * (1 - shares.get("noun", 0) - shares.get("adj", 0)) ** 3 if shares else -0.2


def _meaning(entry: Entry, phrase: Phrase, span: Span) -> Any:
    meaning = entry.term({"WORD": entry.captured, "SAID": " ".join(phrase)})
    return meaning._replace(at=span[0], span=span) if isinstance(meaning, Thing) else meaning
