"""Puts the server together."""

import mimetypes
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from whichone import examples
from whichone.agent import Agent
from whichone.interfaces.http.access import Access
from whichone.interfaces.http.expiring import Expiring
from whichone.interfaces.http.guard import Guard
from whichone.interfaces.http.limits import Limits
from whichone.interfaces.http.refusals import AsciiJson, handle_errors
from whichone.interfaces.http.routes import dialogs, maps, rehearsals, speech, studies, tasks, words, worlds
from whichone.interfaces.http.schemas import PROBLEMS
from whichone.interfaces.http.service import Service
from whichone.interfaces.http.study.study import Study
from whichone.interfaces.http.worlds.naming import PlacesFile
from whichone.interfaces.http.worlds.sites import Sites
from whichone.world import Skills, World

if TYPE_CHECKING:
    from whichone.voice import Recogniser

_STATIC = Path(__file__).parent / "static"


def make_app(
    agent_for: Callable[[Skills], Agent],
    world: World,
    skills: Skills,
    *,
    example: str | None = None,
    access: Access | None = None,
    limits: Limits | None = None,
    study: Study | None = None,
    recogniser: "Recogniser | None" = None,
    places: str | PathLike[str] | None = None,
) -> FastAPI:
    """The console and the API, as an ASGI app.

    `agent_for` makes an agent for each set of skills. `world` is the default world, and `example` names the bundled
    example that it comes from, if any. The other examples are served beside it. `places` is the file that keeps
    the places that are named on the default world's map.
    """
    access, limits = access or Access(), limits or Limits()
    app = FastAPI(
        title="whichone",
        version="1",
        summary="Turns what people say to a robot into grounded plans, and asks when in doubt.",
        default_response_class=AsciiJson,
        generate_unique_id_function=lambda route: route.name,
        redirect_slashes=False,
        docs_url=None,  # FastAPI's documentation pages load their scripts from the network.
        redoc_url=None,
    )
    sites = Sites(agent_for, limits)
    file = PlacesFile(places) if places else None
    default = sites.add(file.added_to(world) if file else world, skills, examples.commands(example) if example else ())
    default.places_file = file
    for name in (name for name in examples.NAMES if name != example):
        sites.add(*examples.load(name), examples.commands(name)).is_sample = True
    app.state.service = Service(sites, Expiring("dialog", limits.dialogs, limits.idle_seconds), limits)
    for routes in (dialogs, tasks, rehearsals, worlds, maps, words):
        app.include_router(routes.router, prefix="/api", responses=PROBLEMS)
    speech.add_speech(app, recogniser)
    _add_page(app, "/", "console.html")
    if study:
        app.state.study = study
        app.include_router(studies.router, prefix="/api", responses=PROBLEMS)
        _add_page(app, "/study", "study.html")
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may call it plain text, which no browser runs.
    app.mount("/static", StaticFiles(directory=_STATIC))
    handle_errors(app)
    app.add_middleware(Guard, access=access, service=app.state.service)
    if access.token:
        schema = app.openapi()
        schema["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        schema["security"] = [{"token": []}]
    return app


def _add_page(app: FastAPI, path: str, file: str) -> None:
    app.add_route(path, lambda _: FileResponse(_STATIC / file), include_in_schema=False)
