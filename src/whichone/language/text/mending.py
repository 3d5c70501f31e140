"""Mends the words that a recogniser or a hasty typist has cut wrongly, by what the site's own words are."""

from collections.abc import Callable, Iterator, Sequence

from whichone.language.lexicon import english
from whichone.language.lexicon.classes import is_a
from whichone.language.lexicon.vocabulary import Vocabulary
from whichone.language.text.quantities import units_named
from whichone.language.text.tokens import Token, tokenize

_MOST_LETTERS, _LONGEST_RESTART = 4, 3


def tokens_at(text: str, site: Vocabulary, is_worded: Callable[[str], bool] = lambda _: False) -> list[Token]:
    """The text's tokens. `is_worded` says whether a skill has a word."""

    def is_known(word: str) -> bool:
        return is_worded(word) or english.singular(word) in site.words

    tokens = list(_joined(_without_restarts(tokenize(text)), is_known))
    words = ["", *(token.word for token in tokens), ""]
    return [part for at, token in enumerate(tokens) for part in _with_apostrophe(words[at], token, words[at + 2], site)]


def _with_apostrophe(before: str, token: Token, after: str, site: Vocabulary) -> tuple[Token, ...]:
    """ "Annas mug" is Anna's, unless a label has that "s" or the word is a plural."""
    word, stem = token.word, token.word[:-1]
    if not word.endswith("s") or len(stem) < 2 or word in site.senses or not site.is_given_name(stem):
        return (token,)
    if site.has_own_s(word) or english.is_function_word(word) or english.frequency(word) > 5:
        return (token,)
    is_last = not after.isalpha() or english.is_function_word(after)
    if is_a(before, "determiners") or (is_last and before and (is_a(before, "titles") or english.is_word(word))):
        return (token,)
    return Token(stem, token.start, token.end - 1), Token("'s", token.end - 1, token.end)


def _without_restarts(tokens: Sequence[Token]) -> list[Token]:
    """Small words that are said twice running count once: "on the, um, on the shelf"."""
    words, kept, start = [token.word for token in tokens], [], 0
    while start < len(tokens):
        again = next(_restarts(words, start), start)
        kept += [tokens[start]] * (again == start)
        start = max(again, start + 1)
    return kept


def _restarts(words: Sequence[str], start: int) -> Iterator[int]:
    """Where words that broke off after an article start again."""
    for end in range(start + 1, min(start + _LONGEST_RESTART + 1, len(words))):
        if words[end - 1] in ("the", "my") and all(map(english.is_function_word, words[start:end])):
            pause = words[end : end + _LONGEST_RESTART]
            again = end + next((at for at, word in enumerate(pause) if word != "," and not is_a(word, "pauses")), 0)
            yield from [again] * (words[start:end] == words[again : again + end - start])


def _joined(tokens: Sequence[Token], is_known: Callable[[str], bool]) -> Iterator[Token]:
    """ "Court room" and "r p m" are one word each, if that is known and its first part is not."""
    start = 0
    while start < len(tokens):
        end = next(_compound_ends(tokens, start, is_known), start + 1)
        word = "".join(token.word for token in tokens[start:end])
        yield Token(word, tokens[start].start, tokens[end - 1].end) if end > start + 1 else tokens[start]
        start = end


def _compound_ends(tokens: Sequence[Token], start: int, is_known: Callable[[str], bool]) -> Iterator[int]:
    for end in range(min(start + _MOST_LETTERS, len(tokens)), start + 1, -1):
        parts = [token.word for token in tokens[start:end]]
        whole, are_letters = "".join(parts), len(parts) > 2 and all(len(part) == 1 for part in parts)
        is_pair = len(parts) == 2 and min(map(len, parts)) > 2 and not any(map(english.is_function_word, parts))
        if whole.isalpha() and (are_letters or is_pair):
            is_one = is_known(whole) or (are_letters and bool(units_named(whole)))
            is_apart = is_known(" ".join(parts)) or (is_pair and is_known(parts[0]))
            yield from [end] * (is_one and not is_apart)
