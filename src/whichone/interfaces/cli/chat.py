"""`whichone chat`: a dialog in the terminal."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import typer
from rich.console import Console

from whichone import examples
from whichone.agent import Agent
from whichone.dialog.dialog import Dialog
from whichone.dialog.reply import Reply
from whichone.errors import SettingsError
from whichone.interfaces.cli.common import options, speaking
from whichone.interfaces.cli.common.explaining import show_clauses, show_grounding, show_reply, terminal
from whichone.interfaces.cli.common.polling import polling
from whichone.interfaces.cli.common.settings import AgentSettings, with_agent_settings
from whichone.interfaces.clocks import real_clock
from whichone.language.lexicon import english
from whichone.world import World

app = typer.Typer(add_completion=False)

_HELP = (
    "/why shows the reasoning, /world lists the things, /point ID or /point X Y is a gesture, /quit leaves.\n"
    "/done [STEP] and /failed [STEP] [REASON] say how the plan went, and /orders lists what is for later."
)
_REMINDER = "An order for later waits for the plan under way, so end each plan with /done or /failed."
_PROMPT = "> "
_MOST_LISTED = 40


@app.command()
@with_agent_settings
def chat(
    world: options.WorldFiles = None,
    skills: options.SkillsFile = None,
    example: options.Example = None,
    labels: options.LabelsFile = None,
    memory: options.Memory = None,
    model: options.ModelFile = None,
    as_json: options.AsJson = False,
    clock: options.HasClock = True,
    zone: options.Zone = None,
    robot: options.Robot = None,
    voice: speaking.HasVoice = False,
    speech_model: speaking.SpeechModel = None,
    speak_with: speaking.SpeakWith = None,
    microphone: speaking.Device = None,
    loudspeaker: speaking.Device = None,
    *,
    settings: AgentSettings,
) -> None:
    """Talk to a robot, one utterance a line. With --json, each reply is one line of JSON."""
    site, abilities = options.load(world, skills, example, labels)
    console, is_typed = terminal(), sys.stdin.isatty() and not as_json
    with Agent(abilities, memory=memory, model=model, **settings) as agent:
        dialog = agent.dialog(site, real_clock(zone) if clock else None, robot or "")
        if voice:
            return speaking.converse(agent, dialog, as_json, speech_model, speak_with, microphone, loudspeaker)
        if not as_json:
            _welcome(console, site, [] if world or skills else examples.commands(example or examples.DEFAULT))
        show = partial(_show, console, as_json)
        with polling(dialog, partial(_interrupt, console) if is_typed else partial(show, is_polled=True)) as lock:
            for line in _typed() if is_typed else (line.rstrip("\r\n") for line in sys.stdin):
                if line.strip() in ("/quit", "/exit"):
                    break
                with lock:
                    if not (is_typed or as_json):
                        console.print(f"{_PROMPT}{line}", soft_wrap=True)
                    had_orders = bool(dialog.agenda.list()) if is_typed else True
                    if reply := _respond(console, dialog, line, as_json):
                        show(reply)
                    if not had_orders and dialog.agenda.list():
                        console.print(_REMINDER, style="dim")
                    if reply := dialog.poll():
                        show(reply, is_polled=True)


def _show(console: Console, as_json: bool, reply: Reply, is_polled: bool = False) -> None:
    if as_json:
        typer.echo(json.dumps(reply.to_dict() | ({"polled": True} if is_polled else {})))
    else:
        show_reply(console, reply)


def _interrupt(console: Console, reply: Reply) -> None:
    """Prints over the line that is being typed, and then shows that again."""
    editor = sys.modules.get("readline")
    typed = editor.get_line_buffer() if editor else ""
    typer.echo("\r\x1b[K", nl=False)
    show_reply(console, reply)
    typer.echo(_PROMPT + typed * (not typed.endswith("\n")), nl=False)


def _typed() -> Iterator[str]:
    """Lines from the keyboard, with editing and history where the platform has them."""
    with suppress(ImportError):
        import readline  # noqa: F401
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            yield input(_PROMPT)
    typer.echo()


def _respond(console: Console, dialog: Dialog, line: str, as_json: bool) -> Reply | None:
    command, _, rest = line.strip().partition(" ")
    if command == "/point":
        try:
            return dialog.point({"position": [*map(float, rest.split())]} if " " in rest.strip() else rest.strip())
        except (ValueError, SettingsError):
            return dialog.point(rest.strip())
    if command in ("/done", "/failed"):
        outcome = _report(dialog, command[1:], rest.strip())
        if as_json or "error" in outcome:
            typer.echo(json.dumps(outcome) if as_json else outcome["error"])
    elif command not in ("/why", "/world", "/orders", "/help"):
        return dialog.say(line)
    elif as_json:
        shown = {"/why": dialog.explain, "/world": dialog.world.to_dict, "/orders": dialog.agenda.list}
        typer.echo(json.dumps(shown[command]() if command in shown else {"help": _HELP}))
    elif command == "/orders":
        lines = [f"{each['text']} {each['when']}{' (on hold)' * each['held']}" for each in dialog.agenda.list()]
        console.print("\n".join(lines) or "There are no orders for later.", soft_wrap=True)
    elif command == "/why":
        explanation = dialog.explain()
        show_clauses(console, explanation["clauses"])
        show_grounding(console, explanation)
    else:
        console.print(_HELP if command == "/help" else _listing(dialog.world))
    return None


def _report(dialog: Dialog, status: str, rest: str) -> dict[str, str]:
    """Steps are counted from 0, as everywhere."""
    first, _, after = rest.partition(" ")
    step, reason = (int(first), after) if first.isdecimal() and len(first) < 10 else (None, rest)
    try:
        dialog.report(status, step, reason)
    except SettingsError as error:
        return {"error": str(error)}
    return {"reported": status}


def _welcome(console: Console, world: World, suggestions: list[str]) -> None:
    kinds = Counter(list(entity.tags)[-1] if entity.tags else entity.kind for entity in world.entities)
    things = ", ".join(f"{count} {english.plural(k) if count > 1 else k}" for k, count in kinds.most_common(10))
    console.print(f"{world.title}: {things or 'nothing'}{', ...' * (len(kinds) > 10)}", style="bold")
    if suggestions:
        console.print("Try:", *(f"  {suggestion}" for suggestion in suggestions), sep="\n")
    console.print(_HELP, style="dim")


def _listing(world: World) -> str:
    lines = [
        f"{entity.id}: " + ", ".join([*entity.names, *entity.tags, *(f"{k} {v}" for k, v in entity.attributes.items())])
        for entity in world.entities[:_MOST_LISTED]
    ]
    return "\n".join(lines + [f"... and {len(world) - _MOST_LISTED} more"] * (len(world) > _MOST_LISTED))
