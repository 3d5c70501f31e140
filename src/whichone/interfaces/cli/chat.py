"""`whichone chat`: a dialog in the terminal."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

import typer
from rich.console import Console

from whichone import examples
from whichone.agent import Agent
from whichone.dialog.dialog import Dialog
from whichone.dialog.reply import Reply
from whichone.errors import SettingsError
from whichone.interfaces.cli import options
from whichone.interfaces.cli.explaining import show_clauses, show_grounding, show_reply, terminal
from whichone.language.lexicon import english
from whichone.world import World

app = typer.Typer(add_completion=False)

_HELP = "/why shows the reasoning, /world lists the things, /point ID or /point X Y is a gesture, /quit leaves."
_MOST_LISTED = 40


@app.command()
def chat(
    world: options.WorldFiles = None,
    skills: options.SkillsFile = None,
    example: options.Example = None,
    labels: options.LabelsFile = None,
    memory: options.Memory = None,
    model: options.ModelFile = None,
    as_json: options.AsJson = False,
) -> None:
    """Talk to a robot, one utterance a line. With --json, each reply is one line of JSON."""
    site, abilities = options.load(world, skills, example, labels)
    console, is_typed = terminal(), sys.stdin.isatty() and not as_json
    with Agent(abilities, memory=memory, model=model) as agent:
        dialog = agent.dialog(site)
        if not as_json:
            _welcome(console, site, [] if world or skills else examples.commands(example or examples.DEFAULT))
        for line in _typed() if is_typed else (line.rstrip("\r\n") for line in sys.stdin):
            if line.strip() in ("/quit", "/exit"):
                break
            if not (is_typed or as_json):
                console.print(f"> {line}", soft_wrap=True)
            reply = _respond(console, dialog, line, as_json)
            if reply and as_json:
                typer.echo(json.dumps(reply.to_dict()))
            elif reply:
                show_reply(console, reply)


def _typed() -> Iterator[str]:
    """Lines from the keyboard, with editing and history where the platform has them."""
    with suppress(ImportError):
        import readline  # noqa: F401
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            yield input("> ")
    typer.echo()


def _respond(console: Console, dialog: Dialog, line: str, as_json: bool) -> Reply | None:
    command, _, rest = line.strip().partition(" ")
    if command == "/point":
        try:
            return dialog.point({"position": [*map(float, rest.split())]} if " " in rest.strip() else rest.strip())
        except (ValueError, SettingsError):
            return dialog.point(rest.strip())
    if command not in ("/why", "/world", "/help"):
        return dialog.say(line)
    if as_json:
        shown = {"/why": dialog.explain, "/world": dialog.world.to_dict}.get(command, lambda: {"help": _HELP})
        typer.echo(json.dumps(shown()))
    elif command == "/why":
        explanation = dialog.explain()
        show_clauses(console, explanation["clauses"])
        show_grounding(console, explanation)
    else:
        console.print(_HELP if command == "/help" else _listing(dialog.world))
    return None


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
