"""Writes the rooms corpus from the seeded rooms and the descriptions of each batch."""

import argparse
import json
import re
from pathlib import Path
from typing import Any

from scan import scan

Json = dict[str, Any]
DESCRIPTIONS = Path(__file__).with_name("descriptions")
SKILLS = 'find:\n  says: ["find {object}", "{object}"]\n  roles: {object: [object]}\n'
LANGUAGE = {
    "left-right": r"(left|right)(most|hand)?",
    "color": r"white|black|gr[ae]y|beige|tan|brown|blue|red|green|yellow|orange|purple|pink"
    r"|silver|cream|dark(er|est)?|light(er|est)|colou?r(ed)?",
    "size": r"(small|tall|short|long|high|low|narrow)(er|est)?|(large|wide)(r|st)?"
    r"|big(ger|gest)?|little|tiny|skinny",
    "viewpoint": r"fac(e|ing)|look(ing)?|stand(ing)?|enter(ing)?|walk(ing)?",
    "closest": r"close(r|st)|neare(r|st)",
    "next-to": r"next to|beside|near|by|close to|adjacent",
    "with": r"with",
    "vertical": r"on top|above|over|under(neath)?|below|beneath|(sitting|sits) on"
    r"|on (the|a) (\w+ )?(floor|desk|table|bed|couch|counter|shelf|dresser|nightstand|cabinet)",
    "front-behind": r"in front|behind|across|opposite",
    "between": r"(in)?between|middle|cent(er|re)",
    "farthest": r"f[au]rthe(r|st)",
    "corner": r"corner",
    "negation": r"not|no|without|nothing|isn'?t|doesn'?t|don'?t",
}


def kinds_of_language(text: str) -> list[str]:
    return [kind for kind, words in LANGUAGE.items() if re.search(rf"\b({words})\b", text, re.I)]


def read_case(line: str, scene: Json) -> Json:
    """One `TARGET TEXT` line; a star after the target marks a mention of what the boxes lack."""
    mark, text = line.split(" ", 1)
    target = "e" + mark.rstrip("*")
    tags = {entity["id"]: entity["tags"] for entity in scene["entities"]}
    if not 2 <= list(tags.values()).count(tags.get(target)) <= 6:
        raise ValueError(f"{scene['id']}: the target of {line!r} is not one of 2 to 6 of a kind")
    return {
        "scene": scene["id"],
        "text": text,
        "steps": [{"action": "find", "object": target}],
        "subset": [*kinds_of_language(text), "unboxed" if mark.endswith("*") else "boxed"],
    }


def read_batch(path: Path) -> tuple[list[Json], list[Json]]:
    """The scenes and cases of a file in which each `room SEED` line heads its descriptions."""
    scenes: list[Json] = []
    cases: list[Json] = []
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("room "):
            scenes.append(scan(int(line.removeprefix("room "))))
        elif line:
            cases.append({"id": f"rooms-{path.stem}-{len(cases) + 1}"} | read_case(line, scenes[-1]))
    return scenes, cases


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the corpus")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "skills.yaml").write_text(SKILLS, "utf-8")
    for path in sorted(DESCRIPTIONS.glob("*.txt")):
        scenes, cases = read_batch(path)
        split = folder / path.stem
        split.mkdir(exist_ok=True)
        for name, rows in (("scenes.jsonl", scenes), ("cases.jsonl", cases)):
            (split / name).write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
        print(f"{path.stem}: {len(cases)} descriptions of {len(scenes)} rooms")


if __name__ == "__main__":
    main()
