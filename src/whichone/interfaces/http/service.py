"""All that the server holds, and how the endpoints get at it."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from whichone.interfaces.http.conversations import Conversation
from whichone.interfaces.http.expiring import Expiring
from whichone.interfaces.http.limits import Limits
from whichone.interfaces.http.sites import Sites


@dataclass(frozen=True)
class Service:
    """The worlds and the open dialogs."""

    sites: Sites
    conversations: Expiring[Conversation]
    limits: Limits


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


Served = Annotated[Service, Depends(_service)]
