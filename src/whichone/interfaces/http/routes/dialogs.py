"""Dialogs: saying, pointing, and looking back."""

from datetime import datetime
from functools import partial

from fastapi import APIRouter

from whichone.dialog import is_stop
from whichone.dialog.reply import Json
from whichone.dialog.stopping import is_plain_stop
from whichone.interfaces.clocks import SimulatedClock, in_zone, real_clock, zone_called
from whichone.interfaces.http.dialogs.retries import RetryKey
from whichone.interfaces.http.refusals import AsciiJson, Refusal
from whichone.interfaces.http.schemas import DialogSummary, Gesture, NewDialog, Reply, Speech, Turn
from whichone.interfaces.http.service import Served
from whichone.interfaces.http.stops import alternatives, stop_without_dialog
from whichone.interfaces.turns import would_stop_a_plan

router = APIRouter(tags=["dialogs"])


@router.post("/dialogs/{id}/say", response_model=Reply)
async def say(id: str, speech: Speech, service: Served, key: RetryKey = None) -> AsciiJson:
    """Replies to a command, an answer or anything else. Carry out the steps only if the kind is "act"."""
    heard = alternatives(speech.text)
    return AsciiJson(await service.conversations.use(id).turn(key, heard, lambda dialog: dialog.say(heard)))


@router.post("/dialogs/{id}/point", response_model=Reply)
async def point(id: str, gesture: Gesture, service: Served, key: RetryKey = None) -> AsciiJson:
    """Replies to a click or a gesture."""
    value = gesture.model_dump(mode="json", exclude_none=True)["value"]
    return AsciiJson(await service.conversations.use(id).turn(key, gesture, lambda dialog: dialog.point(value)))


@router.post("/dialogs/{id}/stop", response_model=Reply)
async def stop(id: str, service: Served) -> AsciiJson:
    """For a button: as if "stop" had been said."""
    try:
        conversation = service.conversations.use(id)
    except Refusal:
        return AsciiJson(stop_without_dialog(service, id))
    return AsciiJson(await conversation.stop())


@router.post("/dialogs", response_model=DialogSummary, response_model_exclude_none=True, status_code=201)
def start_dialog(service: Served, wanted: NewDialog | None = None) -> Json:
    """The orders of a dialog with a simulated clock are its own, and no real robot's."""
    wanted = wanted or NewDialog.model_validate({})
    site, zone = service.sites.get(wanted.world), zone_called(wanted.zone)
    for name, clocks in {"zone": ("real", "simulated"), "robot": ("real",), "start": ("simulated",)}.items():
        if getattr(wanted, name) and wanted.clock not in clocks:
            raise Refusal(422, f"{name}: is for a dialog whose clock is {' or '.join(clocks)}")
    if wanted.clock == "real":
        return get_dialog(service.start(site, real_clock(wanted.zone), wanted.robot or ""), service)
    start = in_zone(wanted.start or datetime.now(zone).replace(second=0, microsecond=0), zone)
    return get_dialog(service.start(site, SimulatedClock(start) if wanted.clock else None, None), service)


@router.get("/dialogs/{id}", response_model=DialogSummary, response_model_exclude_none=True)
def get_dialog(id: str, service: Served) -> Json:
    conversation = service.conversations.use(id)
    with conversation.dialog():
        return {
            "id": id,
            "world": conversation.site.name,
            "revision": conversation.revision,
            "has_own_world": conversation.own_world is not None,
            "expires_after": service.limits.idle_seconds,
            "now": conversation.clock() if conversation.clock else None,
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
async def tell_whether_stop(text: str, service: Served, dialog: str | None = None) -> bool:
    """Whether the words mean "stop": in any state, or just now in the dialog with this id. It waits for no turn."""
    if dialog is None:
        return is_plain_stop(text) or await service.threads.reading.run(partial(is_stop, text))
    try:
        conversation = service.conversations.use(dialog)
    except Refusal:
        return await service.threads.reading.run(partial(would_stop_a_plan, [(text, 1.0)]))
    return await conversation.is_stop([(text, 1.0)])
