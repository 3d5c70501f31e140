"""A world's occupancy map, and the places that users name on it."""

from typing import Annotated

import numpy as np
from fastapi import APIRouter, BackgroundTasks, Query, Response
from pydantic import BaseModel, Field

from whichone.dialog.reply import Json
from whichone.interfaces.http.refusals import Refusal
from whichone.interfaces.http.routes.worlds import WorldName
from whichone.interfaces.http.schemas import Sent
from whichone.interfaces.http.service import Served, Service
from whichone.interfaces.http.worlds.naming import Change
from whichone.world import Entity, Grid
from whichone.world.entities import DEFAULT_FRAME, Number
from whichone.world.places import locations_text, named_place
from whichone.world.validation import Name

router = APIRouter(prefix="/worlds/{name}", tags=["maps"])

_Called = Annotated[str, Query(min_length=1, max_length=256, description="The place's present name.")]
_Corner = tuple[Number, Number]


class Place(Sent):
    name: str = Field(max_length=80, examples=["kitchen"])
    at: _Corner | None = Field(None, description="Its x and y, if it is a point.")
    yaw: Number | None = Field(None, description="The heading at that point.")
    outline: Annotated[list[_Corner], Field(max_length=256)] | None = Field(None, description="If it is an area.")
    frame: Name = DEFAULT_FRAME


class ListedPlace(BaseModel):
    name: str
    at: _Corner | None
    yaw: float | None
    outline: list[_Corner] | None
    frame: str
    is_free: bool | None = Field(description="For a point on an occupancy map, whether the floor is free there.")


class Places(BaseModel):
    places: list[ListedPlace]
    file: str | None = Field(description="The name of the file that each change is saved to, if there is one.")


@router.get("/occupancy.png", response_class=Response, responses={200: {"content": {"image/png": {}}}})
def get_occupancy(name: WorldName, service: Served) -> Response:
    """Free cells are white, occupied ones black, and unknown ones grey. The origin is at the bottom left."""
    if (grid := service.sites.get(name).world.occupancy) is None:
        raise Refusal(404, "this world has no occupancy map")
    return Response(grid.png(), media_type="image/png")


@router.get("/places", response_model=Places)
def list_places(name: WorldName, service: Served) -> Json:
    """Those that can be changed here."""
    site = service.sites.get(name)
    places = [_listed(place, site.world.occupancy) for place in site.places()]
    return {"places": places, "file": site.places_file and site.places_file.path.name}


@router.get("/places.yaml", response_class=Response, responses={200: {"content": {"application/yaml": {}}}})
def get_locations_file(name: WorldName, service: Served) -> Response:
    """The same places, as a file for `--world` or `--places`."""
    return Response(locations_text(service.sites.get(name).places()), media_type="application/yaml")


@router.post("/places", response_model=ListedPlace, status_code=201)
def add_place(name: WorldName, new: Place, service: Served, later: BackgroundTasks) -> Json:
    """Every dialog in the world has it from its next turn, even one with a copy of its own."""
    entity = named_place(**dict(new))
    return _listed(entity, _make(Change(None, entity), name, service, later))


@router.put("/places", response_model=ListedPlace)
def change_place(name: WorldName, place: _Called, new: Place, service: Served, later: BackgroundTasks) -> Json:
    """Renames or moves it."""
    entity = named_place(**dict(new))
    return _listed(entity, _make(Change(place, entity), name, service, later))


@router.delete("/places", status_code=204)
def delete_place(name: WorldName, place: _Called, service: Served, later: BackgroundTasks) -> None:
    _make(Change(place, None), name, service, later)


def _make(change: Change, name: str, service: Service, later: BackgroundTasks) -> Grid | None:
    """Returns the world's grid."""
    site = service.sites.change_place(name, change)
    for conversation in service.conversations.values():
        if conversation.site is site and conversation.own_world:
            with conversation.dialog():
                conversation.own_world = conversation.own_world and change.made_in(conversation.own_world)
    later.add_task(service.follow_up, site)
    return site.world.occupancy


def _listed(place: Entity, grid: Grid | None) -> Json:
    at = place.position and place.position[:2]
    is_free = bool(grid.is_free(np.array(at))) if grid and at and place.frame == DEFAULT_FRAME else None
    shape = {"at": at, "yaw": place.yaw, "outline": place.footprint, "frame": place.frame}
    return {"name": place.id, **shape, "is_free": is_free}
