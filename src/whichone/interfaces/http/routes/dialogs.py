"""Dialogs: saying, pointing, and looking back."""

from fastapi import APIRouter

from whichone.dialog import is_stop
from whichone.dialog.reply import Json
from whichone.interfaces.http.conversations import Conversation
from whichone.interfaces.http.refusals import AsciiJson
from whichone.interfaces.http.retries import RetryKey
from whichone.interfaces.http.schemas import DialogSummary, Gesture, NewDialog, Reply, Speech, Turn
from whichone.interfaces.http.service import Served

router = APIRouter(tags=["dialogs"])


@router.post("/dialogs/{id}/say", response_model=Reply)
def say(id: str, speech: Speech, service: Served, key: RetryKey = None) -> AsciiJson:
    """Replies to a command, an answer or anything else. Carry out the steps only if the kind is "act"."""
    return AsciiJson(service.conversations.use(id).turn(key, speech, lambda dialog: dialog.say(speech.text)))


@router.post("/dialogs/{id}/point", response_model=Reply)
def point(id: str, gesture: Gesture, service: Served, key: RetryKey = None) -> AsciiJson:
    """Replies to a click or a gesture."""
    value = gesture.model_dump(mode="json", exclude_none=True)["value"]
    return AsciiJson(service.conversations.use(id).turn(key, gesture, lambda dialog: dialog.point(value)))


@router.post("/dialogs", response_model=DialogSummary, status_code=201)
def start_dialog(service: Served, wanted: NewDialog | None = None) -> Json:
    site = service.sites.get(wanted.world if wanted else None)
    return get_dialog(service.conversations.add(Conversation(site, service.limits.retries)), service)


@router.get("/dialogs/{id}", response_model=DialogSummary)
def get_dialog(id: str, service: Served) -> Json:
    conversation = service.conversations.use(id)
    with conversation.dialog():
        return {
            "id": id,
            "world": conversation.site.name,
            "revision": conversation.revision,
            "has_own_world": conversation.own_world is not None,
            "expires_after": service.limits.idle_seconds,
        }


@router.delete("/dialogs/{id}", status_code=204)
def end_dialog(id: str, service: Served) -> None:
    service.conversations.remove(id)


@router.get("/dialogs/{id}/history", response_model=list[Turn])
def get_history(id: str, service: Served) -> AsciiJson:
    """The latest turns, oldest first."""
    with service.conversations.use(id).dialog() as dialog:
        return AsciiJson(dialog.history)


@router.get("/dialogs/{id}/explanation", response_model=Json)
def get_explanation(id: str, service: Served) -> AsciiJson:
    """The current or last command's parse, its phrases' candidates, its plans and the questions considered."""
    with service.conversations.use(id).dialog() as dialog:
        return AsciiJson(dialog.explain())


@router.get("/is-stop")
def tell_whether_stop(text: str) -> bool:
    """Whether the words mean "stop". It needs no dialog, and waits for none, so it cannot tell for which robot."""
    return is_stop(text)
