"""Stored dialogs as a folder of cases, for `whichone eval` and `whichone train`."""

import json
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TextIO

from whichone.errors import StoreError
from whichone.learning.memory.dialogs import Exchange, FinishedDialog, StoredDialog

_FILES = ("scenes.jsonl", "cases.jsonl")
_OPEN_QUESTIONS = ("targeted", "reset")
"""Answers to other questions, such as "yes" and "the second", mean nothing once the question is gone."""


def write_cases(dialogs: Iterable[StoredDialog], folder: Path) -> int:
    """Writes the dialogs that ended in an act, and returns how many. Never overwrites, nor leaves half a file."""
    try:
        if taken := [name for name in _FILES if (folder / name).exists()]:
            raise StoreError(f"{folder / taken[0]}: already exists; choose another folder")
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as scratch:
            drafts = [Path(scratch, name) for name in _FILES]
            for draft in drafts:
                draft.touch(0o600)
            with drafts[0].open("w", encoding="utf-8") as scenes, drafts[1].open("w", encoding="utf-8") as cases:
                count = _write_lines(dialogs, scenes, cases)
            for draft in drafts:
                draft.replace(folder / draft.name)
    except OSError as error:
        raise StoreError(f"{folder}: cannot be written: {error.strerror}") from None
    return count


def _write_lines(dialogs: Iterable[StoredDialog], scenes: TextIO, cases: TextIO) -> int:
    """A site's first world keeps its id as a scene. Later ones add their digest, since scenes' ids must differ."""
    scene_ids: dict[str, str] = {}
    sites: set[str] = set()
    count = 0
    for stored in dialogs:
        dialog, digest = stored.dialog, stored.world_digest
        if dialog.outcome != "act" or not dialog.steps:
            continue
        if digest not in scene_ids:
            site = dialog.world.id
            scene_ids[digest] = f"{site[:200]}@{digest[:12]}" if site in sites else site
            sites.add(site)
            print(json.dumps(dialog.world.to_dict() | {"id": scene_ids[digest]}), file=scenes)
        count += 1
        print(json.dumps(_case(f"dialog-{count:06}", scene_ids[digest], dialog)), file=cases)
    return count


def _case(case_id: str, scene_id: str, dialog: FinishedDialog) -> dict[str, Any]:
    answers = [_answer(exchange) for exchange in dialog.exchanges if exchange.kind in _OPEN_QUESTIONS]
    return {"id": case_id, "scene": scene_id, "text": dialog.text, "steps": dialog.steps, "answers": answers}


def _answer(exchange: Exchange) -> dict[str, Any]:
    answer = {"kind": exchange.kind, "role": exchange.role, "span": exchange.span, "text": exchange.answer}
    return {key: value for key, value in answer.items() if value is not None}
