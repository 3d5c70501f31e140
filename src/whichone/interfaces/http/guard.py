"""The middleware that every request passes first: host, origin, token, rate and size. It answers stops itself."""

import math
import re

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from whichone.interfaces.http.access import Access
from whichone.interfaces.http.rates import RateLimit
from whichone.interfaces.http.refusals import AsciiJson, Refusal
from whichone.interfaces.http.service import Service
from whichone.interfaces.http.stops import reply_if_stop

_PAGE = re.compile(r"/|/study|/static/.*")
"""These hold no data, so that any link may lead to them."""
_FOR_PARTICIPANTS = re.compile(r"/api/study/(participants|pictures|briefing)(/.*)?")
_WORLD = re.compile(r"/api/worlds(/[^/]*)?|/api/dialogs/[^/]*/world")
_SPEECH = re.compile(r"/api/dialogs/([^/]*)/say")
_FOR_STOPPING = re.compile(r"/api/is-stop|/api/dialogs/[^/]*/stop")
_HEADERS = [
    (b"content-security-policy", b"default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cache-control", b"no-cache"),
]


class Guard:
    """ASGI middleware. The app behind it sees only admitted requests, whose bodies are within the limits."""

    def __init__(self, app: ASGIApp, access: Access, service: Service) -> None:
        limits = service.limits
        self._app, self._access, self._service, self._limits = app, access, service, limits
        self._rate = RateLimit(limits.rate, limits.burst_seconds)
        self._public_rate = RateLimit(min(limits.public_rate, limits.rate), limits.burst_seconds)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        try:
            admitted = await self._admit(Request(scope, receive))
        except Refusal as refusal:
            await refusal.response()(scope, receive, send_with_headers)
        except ClientDisconnect:
            pass
        else:
            unread = [{"type": "http.request", "body": admitted}]
            await (self._app if isinstance(admitted, bytes) else admitted)(scope, receive_again, send_with_headers)

    async def _admit(self, request: Request) -> bytes | AsciiJson:
        """The body to pass on, or the reply to a stop."""
        path, headers = request.scope["path"].removeprefix(request.scope.get("root_path", "")), request.headers
        self._access.check_host(headers)
        if _PAGE.fullmatch(path):
            return b""
        self._access.check_origin(headers)
        is_admitted = self._access.admits(headers)
        rate = self._rate if is_admitted else self._public_rate
        is_exempt = is_admitted and _FOR_STOPPING.fullmatch(path)
        wait = 0.0 if is_exempt else rate.wait(request.client.host if request.client else "")
        speech = _SPEECH.fullmatch(path) if is_admitted and request.method == "POST" else None
        if wait and not speech:
            raise _too_fast(rate, wait)
        if not (is_admitted or _FOR_PARTICIPANTS.fullmatch(path)):
            raise Refusal(401, "this needs the header `Authorization: Bearer TOKEN`", {"WWW-Authenticate": "Bearer"})
        body = await _read(request, self._limits.world_bytes if _WORLD.fullmatch(path) else self._limits.body_bytes)
        key = headers.get("idempotency-key")
        if speech and (stop := await reply_if_stop(self._service, speech[1], body, key, bool(wait))):
            return AsciiJson(stop)
        if wait:
            raise _too_fast(rate, wait)
        return body


def _too_fast(rate: RateLimit, wait: float) -> Refusal:
    return Refusal(429, f"over the limit of {rate.rate:g} requests a second", {"Retry-After": str(math.ceil(wait))})


async def _read(request: Request, most: int) -> bytes:
    too_large = Refusal(413, f"the request's body is over the limit of {most:,} bytes")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise too_large
    if body and not _is_json(request.headers):
        raise Refusal(415, "send JSON, with the header `Content-Type: application/json`")
    return bytes(body)


def _is_json(headers: Headers) -> bool:
    return headers.get("content-type", "").partition(";")[0].strip().lower() == "application/json"
