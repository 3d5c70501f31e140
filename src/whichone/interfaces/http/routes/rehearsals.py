"""A dialog's own copy of its world, where the console drags things and plays plans, out of the real robot's way."""

from typing import Annotated

from fastapi import APIRouter, Body

from whichone.dialog.reply import Json
from whichone.interfaces.http.refusals import AsciiJson, Refusal
from whichone.interfaces.http.schemas import Options, Slide, Step, WorldJson, WorldPatch
from whichone.interfaces.http.service import Served
from whichone.interfaces.http.worlds.pictures import backdrop_of, captions_of, picture_of, thresholds_of
from whichone.world import World
from whichone.world.simulation import effect_of, effect_of_sliding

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
    skills, act_at = conversation.skills, thresholds_of(conversation.skills, conversation.site.agent.settings)
    more = {"revision": revision, "skills": skills.to_dict(), "act_at": act_at, "grid": backdrop_of(world.occupancy)}
    return AsciiJson(picture_of(world) | more)


@router.post("/captions", response_model=list[str | None])
def caption_options(id: str, options: Options, service: Served) -> AsciiJson:
    """For each thing or spot, words that tell it from the others in the world as it is now; for anything else, null."""
    conversation = service.conversations.use(id)
    with conversation.dialog() as dialog:
        world = dialog.world
    return AsciiJson(captions_of(options.values, world, conversation.site.agent))


@router.post("/simulate", response_model=Json)
def simulate_step(id: str, step: Annotated[Step, Body()], service: Served) -> AsciiJson:
    """The `patch` that the step's effect comes to, and a `picture` of the change. It changes nothing."""
    conversation = service.conversations.use(id)
    with conversation.dialog() as dialog:
        world = dialog.world
    return _preview(world, effect_of(step, world, conversation.skills))


@router.post("/simulate-slide", response_model=Json)
def simulate_slide(id: str, slide: Slide, service: Served) -> AsciiJson:
    """As `simulate`, for moving something by hand. Whatever is on it or is held by it goes along."""
    with service.conversations.use(id).dialog() as dialog:
        world = dialog.world
    mover = slide.thing or (world.robot if slide.pose == "robot" else world.speaker)
    if mover is None:
        raise Refusal(422, f"pose: this world has no {slide.pose}")
    return _preview(world, effect_of_sliding(world, mover, slide.to))


def _preview(world: World, patch: Json) -> AsciiJson:
    changed = [entity["id"] for entity in patch.get("upsert", ())]
    return AsciiJson({"patch": patch, "picture": picture_of(world.patch(**patch), changed)})
