"""The words that have been learned at a world's site."""

from typing import Annotated

from fastapi import APIRouter, Query

from whichone.dialog.reply import Json
from whichone.interfaces.http.refusals import Refusal
from whichone.interfaces.http.routes.worlds import WorldName
from whichone.interfaces.http.schemas import Definition, Word
from whichone.interfaces.http.service import Served

router = APIRouter(prefix="/worlds/{name}/words", tags=["words"])


@router.get("", response_model=list[Word])
def list_words(name: WorldName, service: Served) -> list[Json]:
    """Each sense of each phrase, with its evidence."""
    site = service.sites.get(name)
    return site.agent.words(site.world.id)


@router.post("", response_model=list[Word])
def teach_word(name: WorldName, definition: Definition, service: Served) -> list[Json]:
    """Defines a phrase in known words, and returns what was learned."""
    site = service.sites.get(name)
    return site.agent.teach(site.world, definition.phrase, definition.meaning)


@router.delete("", status_code=204)
def forget_word(
    name: WorldName, phrase: Annotated[str, Query(max_length=256)], service: Served, value: str | None = None
) -> None:
    """Forgets a phrase, or only its sense with this value."""
    site = service.sites.get(name)
    if not site.agent.forget(site.world.id, phrase, value):
        raise Refusal(404, f"there is no such learned word as {phrase!r}")
