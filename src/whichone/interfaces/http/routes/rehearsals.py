"""A dialog's own copy of its world, where the console drags things and plays plans, out of the real robot's way."""

from typing import Annotated

from fastapi import APIRouter, Body

from whichone.dialog.reply import Json
from whichone.interfaces.http.pictures import picture_of
from whichone.interfaces.http.refusals import AsciiJson, Refusal
from whichone.interfaces.http.schemas import Step, WorldJson, WorldPatch
from whichone.interfaces.http.service import Served
from whichone.world.simulation import effect_of

router = APIRouter(prefix="/dialogs/{id}", tags=["rehearsals"])


@router.get("/world", response_model=WorldJson)
def get_dialog_world(id: str, service: Served) -> AsciiJson:
    with service.conversations.use(id).dialog() as dialog:
        return AsciiJson(dialog.world.to_dict())


@router.patch("/world", response_model=Json)
def patch_dialog_world(id: str, patch: WorldPatch, service: Served) -> AsciiJson:
    """Changes the world for this dialog alone, which stops following the named one. Returns a picture of the change."""
    conversation, most = service.conversations.use(id), service.limits.entities
    with conversation.dialog() as dialog:
        world = dialog.world.patch(**dict(patch))
        others = sum(
            len(other.own_world or ()) for other in service.conversations.values() if other is not conversation
        )
        if others + len(world) > most:
            raise Refusal(413, f"the dialogs' own worlds together would pass the limit of {most:,} entities")
        conversation.own_world = world
    return AsciiJson(picture_of(world, [str(entity["id"]) for entity in patch.upsert]))


@router.delete("/world", status_code=204)
def reset_dialog_world(id: str, service: Served) -> None:
    """Drops the dialog's own changes, so that it follows the named world again."""
    service.conversations.use(id).own_world = None


@router.get("/picture", response_model=Json)
def get_picture(id: str, service: Served) -> AsciiJson:
    """The dialog's world as the console draws it."""
    conversation = service.conversations.use(id)
    with conversation.dialog() as dialog:
        world, revision = dialog.world, conversation.revision
    return AsciiJson(picture_of(world) | {"revision": revision, "skills": conversation.skills.to_dict()})


@router.post("/simulate", response_model=Json)
def simulate_step(id: str, step: Annotated[Step, Body()], service: Served) -> AsciiJson:
    """The `patch` that the step's effect comes to, and a `picture` of the change. It changes nothing."""
    conversation = service.conversations.use(id)
    with conversation.dialog() as dialog:
        world = dialog.world
    patch = effect_of(step, world, conversation.skills)
    changed = [entity["id"] for entity in patch.get("upsert", ())]
    return AsciiJson({"patch": patch, "picture": picture_of(world.patch(**patch), changed)})
