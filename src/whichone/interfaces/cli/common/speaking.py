"""What the commands that hear or speak share. The `voice` extra is imported only when it is used."""

import json
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any

import typer

from whichone.agent import Agent
from whichone.dialog.dialog import Dialog
from whichone.interfaces.cli.common.explaining import show_reply, terminal

if TYPE_CHECKING:
    from whichone.voice import Recogniser, SpokenTurn


def _option(metavar: str, help: str, default: str) -> Any:
    return typer.Option(metavar=metavar, help=help, show_default=default, rich_help_panel="Voice")


HasVoice = Annotated[bool, typer.Option("--voice", help="Take speech.", rich_help_panel="Voice")]
SpeechModel = Annotated[
    str | None, _option("NAME", "Whisper's size, its repository on the hub, or a folder.", "base.en")
]
SpeakWith = Annotated[str | None, _option("COMMAND", 'It turns text into sound; "" is silent.', "espeak-ng --stdout")]
Device = Annotated[str | None, _option("NAME", "A part of the device's name, or its number.", "the system's")]


def recogniser(model: str | None) -> "Recogniser":
    from whichone.voice import Recogniser

    return Recogniser(model) if model else Recogniser()


def show_exchange(exchange: "SpokenTurn", as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps(exchange.to_dict()))
        return
    console = terminal()
    if exchange.heard is not None:
        console.print(f"> {exchange.heard}", soft_wrap=True)
    show_reply(console, exchange.reply)


def converse(
    agent: Agent,
    dialog: Dialog,
    as_json: bool,
    model: str | None,
    command: str | None,
    microphone: str | None,
    loudspeaker: str | None,
) -> None:
    """Until Ctrl+C. The program and the devices are checked before any model is fetched."""
    from whichone.voice import Devices, SpokenDialog, synthesiser

    voice = synthesiser.chosen(command)
    devices = Devices(microphone, loudspeaker, speaks=voice is not None)
    spoken = SpokenDialog(agent, dialog, recogniser(model))
    typer.echo("Listening. Press Ctrl+C to leave.", err=True)
    with suppress(KeyboardInterrupt):
        spoken.converse(lambda exchange: show_exchange(exchange, as_json), voice, devices)
