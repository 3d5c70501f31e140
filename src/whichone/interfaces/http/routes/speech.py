"""Speech recognition, for the console's button and for clients with a microphone."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated

from fastapi import APIRouter, FastAPI, Request
from pydantic import Base64Bytes, BaseModel, Field

from whichone.dialog.reply import Json
from whichone.interfaces.http.dialogs.threads import Pool
from whichone.interfaces.http.refusals import Refusal
from whichone.interfaces.http.schemas import PROBLEMS, Sent
from whichone.interfaces.http.service import Served

if TYPE_CHECKING:
    from whichone.voice import Recogniser

router = APIRouter(tags=["speech"])
_hearing = APIRouter(tags=["speech"])
_MOST_AT_ONCE = 8


class SoundFile(Sent):
    sound: Base64Bytes = Field(description="A sound file with one utterance, in Base64.")


class Transcription(BaseModel):
    heard: str = Field(description="The likeliest words; empty if nobody spoke.")
    alternatives: Annotated[
        Sequence[tuple[str, float]], Field(description="The `text` for `say`. If it is empty, ask for the words again.")
    ]


def add_speech(app: FastAPI, recogniser: "Recogniser | None") -> None:
    """Only a server with a recogniser takes sound."""
    app.state.recogniser, app.state.recognising = recogniser, Pool(_MOST_AT_ONCE)
    for routes in (router, _hearing) if recogniser else (router,):
        app.include_router(routes, prefix="/api", responses=PROBLEMS)


@router.get("/has-voice")
async def tell_whether_it_has_voice(request: Request) -> bool:
    """Whether the server was started with --voice, and so can transcribe."""
    return request.app.state.recogniser is not None


@_hearing.post("/dialogs/{id}/transcribe", response_model=Transcription)
async def transcribe(id: str, file: SoundFile, service: Served, request: Request) -> Json:
    """Recognises speech, expecting this dialog's words. It takes no turn, and keeps no sound."""
    from whichone.voice import SpokenDialog

    conversation, state = service.conversations.use(id), request.app.state
    if state.recognising.is_full:
        raise Refusal(429, f"{_MOST_AT_ONCE} recordings are being recognised already", {"Retry-After": "1"})
    spoken = SpokenDialog(conversation.site.agent, conversation.peek(), state.recogniser)
    transcript = await state.recognising.run(partial(spoken.transcribe, file.sound))
    return {"heard": transcript.text, "alternatives": transcript.alternatives}
