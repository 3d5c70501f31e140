"""`whichone serve`: the console, the HTTP API and study mode."""

import gc
import secrets
import signal
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from whichone import examples
from whichone.agent import Agent
from whichone.errors import SettingsError
from whichone.grounding.inference.model import Model
from whichone.interfaces.cli.common import options, speaking
from whichone.interfaces.cli.common.settings import AgentSettings, with_agent_settings
from whichone.interfaces.http.access import Access, is_loopback
from whichone.interfaces.http.app import make_app
from whichone.interfaces.http.limits import Limits
from whichone.interfaces.http.server import address_of, listen, make_server
from whichone.interfaces.http.study.design import EXAMPLE, Materials
from whichone.interfaces.http.study.study import Study
from whichone.learning.memory import Memory

app = typer.Typer(add_completion=False)

_Host = Annotated[str, typer.Option(metavar="ADDRESS", help="Where to listen. Any but loopback needs a token.")]
_Port = Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")]
_Token = Annotated[str | None, typer.Option(metavar="SECRET", envvar="WHICHONE_TOKEN", help="What clients must show.")]
_Names = Annotated[list[str] | None, typer.Option(metavar="NAME", help="A host name to answer to. It needs a token.")]
_Rate = Annotated[int, typer.Option(metavar="N", min=1, help="The most requests a second from one address.")]
_Places = Annotated[Path | None, typer.Option(metavar="FILE", help="Keeps the places that are named in the console.")]
_Study = Annotated[str | None, typer.Option(metavar="FILE", help='Run a user study; "example" is a bundled one.')]
_Results = Annotated[Path, typer.Option(metavar="FOLDER", help="Where a study's results go.")]
_Phase = Annotated[int, typer.Option(metavar="N", min=0, help="The study's phase.")]


@app.command()
@with_agent_settings
def serve(
    world: options.WorldFiles = None,
    labels: options.LabelsFile = None,
    skills: options.SkillsFile = None,
    example: options.Example = None,
    memory: options.Memory = None,
    model: options.ModelFile = None,
    places: _Places = None,
    host: _Host = Access.host,
    port: _Port = 8000,
    token: _Token = None,
    allow_host: _Names = None,
    rate: _Rate = int(Limits.rate),
    study: _Study = None,
    results: _Results = Path("study-results"),
    phase: _Phase = 0,
    voice: speaking.HasVoice = False,
    speech_model: speaking.SpeechModel = None,
    *,
    settings: AgentSettings,
) -> None:
    """Start the console and the HTTP API."""
    if study and (world or skills or example):
        raise SettingsError("a study file names its own world and skills; leave out --world, --skills and --example")
    if study and places:
        raise SettingsError("a study's world does not change; leave out --places")
    if study and settings:
        raise SettingsError(f"a study file has its own settings; leave out the option for {next(iter(settings))}")
    materials = Materials.load(EXAMPLE if study == "example" else Path(study)) if study else None
    site, abilities = (materials.world, materials.skills) if materials else options.load(world, skills, example, labels)
    example = materials.design.example if materials else None if world else example or examples.DEFAULT
    # Participants may sit at this very machine, so a study always locks the console.
    made_token = secrets.token_urlsafe(18) if study and not token and is_loopback(host) else None
    access = Access(host, token or made_token, tuple(allow_host or ()))
    weights = Model.load(model) if model else None
    ears = speaking.recogniser(speech_model) if voice else None
    with ExitStack() as stack:
        listener = stack.enter_context(listen(host, port))
        words = stack.enter_context(Memory(memory or (_memory_in(results) if study else None)))
        if words.problem:
            typer.echo(f"whichone: {words.problem}; nothing is saved until it can be reached", err=True)
        running = stack.enter_context(Study(materials, results, phase, words, weights)) if materials else None
        agent_for = partial(Agent, memory=words, model=weights, **settings)
        service = make_app(
            agent_for,
            site,
            abilities,
            example=example,
            access=access,
            limits=Limits(rate=rate),
            study=running,
            recogniser=ears,
            places=places,
        )
        gc.freeze()  # A full collection holds up every thread, so keep what has been loaded out of it.
        _announce(address_of(listener), made_token, results if study else None)
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it too closes the memory and the study.
        with suppress(KeyboardInterrupt):
            make_server(service, access).run([listener])


def _memory_in(results: Path) -> Path:
    try:
        results.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SettingsError(f"{results}: cannot hold the results: {error.strerror}") from None
    return results / "memory.db"


def _announce(address: str, made_token: str | None, results: Path | None) -> None:
    typer.echo(f"Console  {address}/{f'#token={made_token}' if made_token else ''}")
    typer.echo(f"API      {address}/openapi.json")
    if results:
        typer.echo(f"Study    {address}/study (results go to {results})")
    typer.echo("Press Ctrl+C to stop.")
