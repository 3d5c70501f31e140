"""JSON replies, and the errors that become 4xx ones."""

import json
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from whichone.errors import Error, StoreError


class AsciiJson(JSONResponse):
    """JSON with escapes, in which any text that a client sent can be sent back, half a surrogate pair included."""

    def render(self, content: Any) -> bytes:
        return json.dumps(content, allow_nan=False, separators=(",", ":")).encode()


class Refusal(Error):
    """A request that is not carried out, with the status that says why."""

    def __init__(self, status: int, detail: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(detail)
        self.status, self.headers = status, headers

    def response(self) -> AsciiJson:
        return AsciiJson({"detail": str(self)}, self.status, self.headers)


def handle_errors(app: FastAPI) -> None:
    """Makes every error a `{"detail": text}`."""

    @app.exception_handler(Error)
    async def refuse(_: Request, error: Error) -> AsciiJson:
        status = 409 if isinstance(error, StoreError) else 422
        return (error if isinstance(error, Refusal) else Refusal(status, str(error))).response()

    @app.exception_handler(RequestValidationError)
    async def refuse_invalid(_: Request, error: RequestValidationError) -> AsciiJson:
        # Of a union's alternatives, the one that got furthest is the one that was meant.
        fault = max(error.errors(), key=lambda each: len(each["loc"]))
        place = ".".join(str(part)[:60] for part in fault["loc"])
        return Refusal(422, f"{place}: {fault['msg']}").response()
