"""Tasks over time: reports, what is due, the orders for later, and a simulated clock."""

import json
from collections.abc import AsyncIterator
from datetime import datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Header
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import BaseModel, Field, StrictInt

from whichone.dialog.reply import Json
from whichone.interfaces.clocks import SimulatedClock, still_to_come
from whichone.interfaces.http.dialogs.conversations import Conversation
from whichone.interfaces.http.dialogs.retries import RetryKey
from whichone.interfaces.http.refusals import AsciiJson, Refusal
from whichone.interfaces.http.schemas import Moment, Reply, Sent, Step
from whichone.interfaces.http.service import Served

router = APIRouter(prefix="/dialogs/{id}", tags=["tasks over time"])

_POLL_SECONDS = 0.5


class Report(Sent):
    status: Literal["done", "failed"]
    step: StrictInt | None = Field(None, description="Its index in the latest plan. Without it, the whole plan.")
    reason: str = Field("", max_length=500, examples=["it slipped"])
    plan: StrictInt | None = Field(None, description="The reply's. A report on one that was replaced is passed over.")


class NewTime(Sent):
    due: Moment


class Advance(Sent):
    seconds: float | None = Field(None, ge=0, le=1e9)
    to: Moment | None = None


class Time(BaseModel):
    now: datetime


class Order(BaseModel):
    id: str
    kind: Literal["order", "rule"]
    text: str
    when: str
    due: datetime | None = Field(description="Null for a rule, and while it waits for an event.")
    held: bool = Field(description="Whether a stop has put it on hold.")
    steps: list[Step]
    avoid: list[str] = Field(description="For a rule, the places to keep out of.")


@router.post("/report", status_code=204)
async def report(id: str, report: Report, service: Served, key: RetryKey = None) -> None:
    """Takes the executor's word that the latest plan, or one step of it, is done or has failed."""
    conversation = service.conversations.use(id)
    await conversation.change(key, report, lambda dialog: dialog.report(**dict(report)))


@router.post("/poll", response_model=Reply | None)
async def poll(id: str, service: Served, key: RetryKey = None) -> AsciiJson:
    """What to say or do now, unprompted, or null. Each run of an order is handed out once."""
    return AsciiJson(await service.conversations.use(id).poll(key))


async def _clocked(id: str, service: Served) -> Conversation:
    conversation = service.conversations.use(id)
    conversation.site.check_exists()
    conversation.required_clock()
    return conversation


_Clocked = Annotated[Conversation, Depends(_clocked)]


@router.get("/events", response_class=EventSourceResponse)
async def stream_events(
    id: str, conversation: _Clocked, service: Served, last_event_id: Annotated[int | None, Header(ge=0)] = None
) -> AsyncIterator[ServerSentEvent]:
    """Polls for the client. A `reply` event is what a poll gave, or a stop; an `agenda` event lists the orders."""
    events, entries = conversation.events, None
    number = events.latest if last_event_id is None else min(last_event_id, events.latest)
    listener = events.listener = object()
    while events.listener is listener and not service.is_closing():
        if entries is not (entries := conversation.agenda.book.entries()):
            orders = await service.threads.turns.run(conversation.agenda.list)
            yield ServerSentEvent(event="agenda", id=str(number), raw_data=json.dumps(orders))
        try:
            has_more = await service.conversations.use(id).poll(None, is_pushed=True)
        except Refusal:
            return
        while events.listener is listener and (found := events.after(number)):
            number, reply = found
            yield ServerSentEvent(event="reply", id=str(number), raw_data=json.dumps(reply))
        if not has_more:
            await events.wait(_POLL_SECONDS)


@router.get("/agenda", response_model=list[Order])
def list_orders(conversation: _Clocked) -> AsciiJson:
    """The orders for later, soonest first, and then the standing rules."""
    return AsciiJson(conversation.agenda.list())


@router.patch("/agenda/{order}", response_model=Order)
def change_order(order: str, time: NewTime, conversation: _Clocked) -> AsciiJson:
    """Moves an order's next run. One that waited for an event no longer does."""
    due = still_to_come(time.due, conversation.required_clock()())
    return AsciiJson(conversation.agenda.change(_known(order, conversation), due))


@router.delete("/agenda/{order}", status_code=204)
def cancel_order(order: str, conversation: _Clocked) -> None:
    """Drops an order, or lifts a rule."""
    conversation.agenda.cancel(_known(order, conversation))


def _known(order: str, conversation: Conversation) -> str:
    if order not in conversation.agenda.book.entries():
        raise Refusal(404, f"no order or rule has the id {order!r:.60}")
    return order


@router.post("/clock", response_model=Time)
async def advance_clock(advance: Advance, conversation: _Clocked, key: RetryKey = None) -> Json:
    """Moves a simulated clock on by `seconds`, or `to` a time."""
    clock, to = conversation.clock, advance.to or advance.seconds
    if not isinstance(clock, SimulatedClock):
        raise Refusal(409, "only a simulated clock can be moved")
    if to is None or (advance.to and advance.seconds is not None):
        raise Refusal(422, "give either seconds or to")
    await conversation.change(key, advance, lambda _: clock.advance(to))
    return {"now": clock()}
