"""Counts which words and pairs of words an order can have to spare, and which it cannot, and saves them."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

from markup import Site, read_sites

from whichone.language.lexicon import english
from whichone.language.reader.pieces import DATA
from whichone.language.text.tokens import tokenize

_RESTRICTING = {"limit", "time", "when", "if", "until", "every", "times"}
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
            if line.act == "none":
                idle.update(grams)
            elif is_task and (piece.mark in _RESTRICTING or ("not" in part.flags and not piece.role)):
                restricting.update(grams)
            elif is_task and piece.mark in ("", "why") and not piece.role:
                spare.update({gram: 0.25 if piece.mark else 1 for gram in grams if gram not in own})
    found = {}
    for gram in sorted(spare.keys() | restricting.keys() | idle.keys()):
        against = restricting[gram] + idle[gram] / 3
        if against >= _OFTEN and against > (5 if " " in gram or english.is_function_word(gram) else 2) * spare[gram]:
            found[gram] = False
        elif spare[gram] >= 2 and spare[gram] > against / 2:
            found[gram] = True
    wary = {gram for gram, is_spare in found.items() if not is_spare}
    return {g: is_spare for g, is_spare in found.items() if not (is_spare and " " in g and wary.isdisjoint(g.split()))}


def save(sites: Iterable[Site], folder: Path) -> None:
    lines = (f"{'+' if is_spare else '-'}{gram}\n" for gram, is_spare in verdicts(sites).items())
    (folder / "spare_words.txt").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    save((site for path in sorted((Path(__file__).parent / "text").glob("*.txt")) for site in read_sites(path)), DATA)
