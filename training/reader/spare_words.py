"""Counts which words and pairs of words an order can have to spare, and which it cannot, and saves them."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

from markup import Site, read_sites

from whichone.language.lexicon import english
from whichone.language.reader.pieces import DATA
from whichone.language.reader.rests import END
from whichone.language.text.tokens import tokenize

_RESTRICTING = {"limit", "time", "when", "if", "until", "every", "times"}
_HARMLESS = {"": 1.0, "fast": 1.0, "urgent": 1.0, "lax": 1.0, "why": 0.25}
"""What a word counts for under each mark."""
_OFTEN = 5


def _grams(text: str) -> list[str]:
    words = [token.word for token in tokenize(text)]
    return [*filter(str.isalpha, words), *(f"{a} {b}" for a, b in pairwise(words) if a.isalpha() and b.isalpha())]


def verdicts(sites: Iterable[Site]) -> dict[str, bool]:
    """True for what orders leave unmarked. False for what mostly restricts them, or shows speech to be none."""
    spare, restricting, idle = Counter[str](), Counter[str](), Counter[str]()
    for site, line, part in ((s, each, p) for s in sites for each in s.lines for p in each.parts):
        is_task = line.act == "order" and part.skill != "?"
        own = set(_grams(" , ".join(site.skills[part.skill].says))) if is_task else set()
        for piece in part.pieces:
            grams = _grams(piece.text)
            if piece is line.parts[-1].pieces[-1] and not piece.role:
                grams += [f"{token.word} {END}" for token in tokenize(piece.text) if token.word[-1].isalnum()][-1:]
            if line.act in ("none", "broken"):
                idle.update(grams)
            elif line.act == "also" and not (piece.mark or piece.role):
                spare.update(gram for gram in grams if " " in gram)
            elif is_task and (piece.mark in _RESTRICTING or ("not" in part.flags and not piece.role)):
                restricting.update(grams)
            elif is_task and piece.mark in _HARMLESS and not piece.role:
                spare.update({gram: _HARMLESS[piece.mark] for gram in grams if gram not in own})
    found = {}
    for gram in sorted(spare.keys() | restricting.keys() | idle.keys()):
        against = restricting[gram] + idle[gram] / 3
        if against >= _OFTEN and against > (5 if " " in gram or english.is_function_word(gram) else 2) * spare[gram]:
            found[gram] = False
        elif spare[gram] >= 2 and spare[gram] > against / 2:
            found[gram] = True
    wary = {gram for gram, is_spare in found.items() if not is_spare}
    needed = (g for g in found if " " not in g or not found[g] or not wary.isdisjoint(g.split()) or g.endswith(END))
    return {g: found[g] for g in needed if not g.endswith(END) or (found[g] and english.is_function_word(g.split()[0]))}


def save(sites: Iterable[Site], folder: Path) -> None:
    lines = (f"{'+' if is_spare else '-'}{gram}\n" for gram, is_spare in verdicts(sites).items())
    (folder / "spare_words.txt").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    save((site for path in sorted((Path(__file__).parent / "text").glob("*.txt")) for site in read_sites(path)), DATA)
