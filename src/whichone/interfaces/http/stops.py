"""Picks the stops out of the speech that comes in, ahead of every check and queue that could hold one up."""

import json
from functools import partial
from typing import Any

from pydantic import ValidationError

from whichone.dialog.reply import Json, Reply
from whichone.interfaces.http.dialogs.retries import LONGEST_KEY
from whichone.interfaces.http.refusals import Refusal
from whichone.interfaces.http.schemas import MOST_ALTERNATIVES, Speech
from whichone.interfaces.http.service import Service
from whichone.interfaces.turns import Alternatives, may_have_stop_word, would_stop_a_plan
from whichone.language.wording.templates import say, sentences


async def reply_if_stop(service: Service, id: str, body: bytes, key: str | None, is_too_fast: bool) -> Json | None:
    """None leaves the request to its endpoint. Speech with no stop word and nothing in its way is read only there."""
    try:
        data = json.loads(body)
    except (ValueError, RecursionError):
        return None
    if not (speech := alternatives(data.get("text") if isinstance(data, dict) else None)):
        return None
    try:
        conversation = service.conversations.use(id)
    except Refusal:
        is_stop = may_have_stop_word(speech) or await service.threads.reading.run(partial(would_stop_a_plan, speech))
        return stop_without_dialog(service, id) if is_stop else None
    is_refused = is_too_fast or len(key or "") > LONGEST_KEY or not _is_valid(data)
    is_urgent = is_refused or conversation.would_hold_up(key) or may_have_stop_word(speech)
    return await conversation.say_stop(key, speech) if is_urgent and await conversation.is_stop(speech) else None


def stop_without_dialog(service: Service, id: str) -> Json:
    """For a dialog that has expired or never was. All robots stop."""
    has_orders = (agenda := service.agendas.get(id)) is not None and agenda.hold()
    return Reply("stop", sentences(say("stop"), say("agenda.held") * has_orders)).to_dict()


def alternatives(text: Any) -> Alternatives:
    """Whatever words there are in a request's `text`, with any confidence that is no probability made into one."""
    pairs = [
        each if isinstance(each, list | tuple) else [each] for each in (text if isinstance(text, list) else [text])
    ]
    found = [(pair[0], _chance(pair[-1])) for pair in pairs if pair and isinstance(pair[0], str)]
    return sorted(found, key=lambda pair: -pair[1])[:MOST_ALTERNATIVES]


def _chance(value: object) -> float:
    return float(max(0, min(1, value))) if isinstance(value, int | float) else 1.0


def _is_valid(data: object) -> bool:
    try:
        Speech.model_validate(data)
    except ValidationError:
        return False
    return True
