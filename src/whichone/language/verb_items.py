"""The lexical items of verbs, and of the words that a verb such as "say" passes on."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Any

from whichone.language import english
from whichone.language.categories import Rule
from whichone.language.colours import COLOUR_PHRASES
from whichone.language.forms import Event
from whichone.language.grammar import grammar
from whichone.language.sentence import Item, Sentence, closed_words, constant

_LONGEST_VERB = 6
_LONGEST_TEXT_LEAD = 8
"""The most tokens between a verb such as "tell" and the words that it passes on."""
_INTRODUCING = ("that", ":", ",", "saying")
_BEFORE_A_PARTICIPLE = frozenset({"mind", "after", "before", "about", "have", "start", "begin", "get", "by"})
_NO_VERB_AFTER = frozenset({"the", "a", "an", "of", "my", "your", "this", "'s", "other"})


def verb_items(sentence: Sentence, start: int, opening: int) -> Iterator[Item]:
    """`opening` is the last place at which the sentence's first verb could start."""
    word, first = sentence.words[start], start <= opening
    if (
        start
        and sentence.words[start - 1] in _NO_VERB_AFTER
        and not (first or (sentence.is_verb(word) and word == "go"))
    ):
        return
    base, form = english.verb_base(word) or (word, "base")
    if start and form == "past" and sentence.is_verb(base):
        event = Event(base, span=sentence.span(start, start + 1))
        yield Item(
            start,
            start + 1,
            Rule("DONE", constant(lambda x: event._replace(objects=(x,))), f"\\x. event({base}, x)"),
        )
    if (start and form in ("ing", "past") and sentence.words[start - 1] in _BEFORE_A_PARTICIPLE) or (
        first and is_doing(word)
    ):
        word = base
    longest = _LONGEST_VERB if sentence.site.senses or word in _verb_starts(sentence.site.verbs) else 1
    known = [(end, word + rest[len(sentence.words[start]) :]) for end, rest in sentence.phrases(start, longest)]
    known = [(end, verb) for end, verb in known if sentence.is_verb(verb)]
    penalty = (
        (word != sentence.typed[start]) + (0.0 if first else 1.0) + 2.0 * (not first and sentence.is_site_word(word))
    )
    for end, verb in known:
        yield from _verb(sentence, start, end, verb, 0.5 * (end - start - 1) - penalty)
    if (
        not known
        and first
        and word not in closed_words()
        and word.isalpha()
        and form == "base"
        and (word,) not in COLOUR_PHRASES
    ):
        share = english.parts_of_speech(word).get("verb", 0.0) if english.is_word(word) else 0.3
        yield from _verb(
            sentence,
            start,
            start + 1,
            word,
            -3.0 + 2.5 * share**0.5 - (4.0 - 2.0 * (share > 0)) * sentence.is_site_word(word),
        )


def _verb(sentence: Sentence, start: int, end: int, verb: str, score: float) -> Iterator[Item]:
    event = Event(verb, span=sentence.span(start, end))
    frames: list[tuple[str, Any, str, float]] = [
        ("S", event, f"event({verb})", -0.2),
        ("S/NP", lambda x: event._replace(objects=(x,)), f"\\x. event({verb}, x)", 0.0),
    ]
    if verb in grammar().classes["ditransitive"] or verb not in grammar().verbs:
        two = lambda y: lambda x: event._replace(objects=(y, x))  # noqa: E731
        frames.append(("(S/NP)/NP", two, f"\\y x. event({verb}, y, x)", -1.0))
    for category, meaning, name, cost in frames:
        yield Item(start, end, Rule(category, constant(meaning), name, f"verb:{category}", score + cost))
    if verb in sentence.site.text_verbs:
        yield from _texts(sentence, end)


def _texts(sentence: Sentence, after: int) -> Iterator[Item]:
    """Words to pass on: a quotation, or all from some word to the sentence's end."""
    words, last = sentence.words, len(sentence.words)
    while last > after + 1 and words[last - 1] in ("please", "thanks", ","):
        last -= 1
    quotes = [index for index in range(after, len(words)) if words[index] == '"']
    spans = [(quotes[0], quotes[1] + 1)] if len(quotes) > 1 else []
    for start, end in spans or [(start, last) for start in range(after, min(last, after + _LONGEST_TEXT_LEAD))]:
        introduced = start + 1 < end and (words[start] in _INTRODUCING or words[start] in sentence.site.text_markers)
        begin, finish = sentence.span(start + introduced, end)
        is_place = words[start] in ("at", "in", "by", "over", "who") and not introduced
        score = 2.0 if spans else -2.0 + 2.0 * introduced - 2.5 * (is_place or words[start] in ("me", "us"))
        meaning = constant(partial(Event._replace, text=sentence.text[begin:finish].strip('"“” ')))
        yield Item(start, end, Rule("S\\S", meaning, "\\e. text(e)", "", score))
    for start in (index for index, _ in spans if words[index - 1] in (*_INTRODUCING, *sentence.site.text_markers)):
        yield Item(start - 1, start, Rule("SKIP", str, "none"))


def is_doing(word: str) -> bool:
    """Whether it is a participle that can add a step to a command: "..., depositing your load there"."""
    base, form = english.verb_base(word) or (word, "")
    return form == "ing" and base in grammar().classes["adding a step"]


@lru_cache(maxsize=64)
def _verb_starts(own: frozenset[str]) -> frozenset[str]:
    """The first words of the grammar's verbs of several words, and of the skills' own."""
    return frozenset(verb.partition(" ")[0] for verb in (*grammar().verbs, *own) if " " in verb)
