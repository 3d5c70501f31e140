"""Named worlds and their robots' skills."""

from typing import Annotated

from fastapi import APIRouter, BackgroundTasks, Body, Path

from whichone.dialog.reply import Json
from whichone.interfaces.http.refusals import AsciiJson
from whichone.interfaces.http.schemas import Files, UploadedWorld, WorldJson, WorldPatch, WorldSummary
from whichone.interfaces.http.service import Served
from whichone.interfaces.http.worlds.uploads import read_files
from whichone.world import Skills, World
from whichone.world.inspection.review import warnings

router = APIRouter(prefix="/worlds", tags=["worlds"])

WorldName = Annotated[str, Path(max_length=80, examples=["yard"])]
_MOST_WARNINGS = 25


@router.get("", response_model=list[WorldSummary])
def list_worlds(service: Served) -> list[Json]:
    """The first is the default."""
    return [site.summary() for site in service.sites.all()]


@router.post("", response_model=UploadedWorld, status_code=201)
def upload_world(files: Files, service: Served) -> Json:
    """Adds a world from files in any format that `whichone world` reads, under a name that is free."""
    site = service.sites.add(*read_files(files))
    found = warnings(site.world)
    more = [f"and {len(found) - _MOST_WARNINGS} more warnings"] if len(found) > _MOST_WARNINGS else []
    return site.summary() | {"warnings": found[:_MOST_WARNINGS] + more}


@router.get("/{name}", response_model=WorldJson)
def get_world(name: WorldName, service: Served) -> AsciiJson:
    return AsciiJson(service.sites.get(name).world.to_dict())


@router.put("/{name}", response_model=WorldSummary)
def put_world(name: WorldName, world: Annotated[WorldJson, Body()], service: Served, later: BackgroundTasks) -> Json:
    """Adds or replaces a world. Its id defaults to its name. Open dialogs see it from their next turn."""
    site = service.sites.put(name, World.from_dict({"id": name} | world))
    later.add_task(service.follow_up, site)
    return site.summary()


@router.patch("/{name}", response_model=WorldSummary)
def patch_world(name: WorldName, patch: WorldPatch, service: Served, later: BackgroundTasks) -> Json:
    """Changes some entities or poses: all of them, or if any is at fault, none."""
    site = service.sites.change(name, lambda world: world.patch(**dict(patch)))
    later.add_task(service.follow_up, site)
    return site.summary()


@router.delete("/{name}", status_code=204)
def delete_world(name: WorldName, service: Served) -> None:
    """Its dialogs end."""
    service.sites.remove(name)
    service.conversations.remove_if(lambda conversation: conversation.site.is_deleted)


@router.get("/{name}/skills")
def get_skills(name: WorldName, service: Served) -> Json:
    return service.sites.get(name).agent.skills.to_dict()


@router.put("/{name}/skills", status_code=204)
def put_skills(
    name: WorldName, skills: Annotated[Json, Body(examples=[{"go": {"says": ["go to {place}"]}}])], service: Served
) -> None:
    """Sets the skills for the dialogs that start from now on. A new world has those of the default one."""
    service.sites.set_skills(name, Skills.from_dict(skills))
