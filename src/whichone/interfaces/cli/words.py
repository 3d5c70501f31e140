"""`whichone words`: lists and edits what a memory has learned, and exports or purges its dialogs."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from whichone.errors import SettingsError, StoreError
from whichone.interfaces.cli.common import options
from whichone.interfaces.cli.common.stored import as_table, list_by_default, opened_memory, site_named
from whichone.learning.memory import Entry, Memory, Observation, Saved
from whichone.meaning.senses import SenseKind
from whichone.world import World

app = typer.Typer(add_completion=False)

_Phrase = Annotated[str, typer.Argument(metavar="PHRASE", help='What people say, such as "slot 5".')]


@app.command("list")
def list_words(
    memory: options.Memory = None,
    site: options.Site = None,
    world: options.WorldFiles = None,
    as_json: options.AsJson = False,
) -> None:
    """List each sense with its belief and its evidence."""
    with opened_memory(memory) as opened:
        _print(opened.entries(_site(site, _load(world), opened)), as_json)


list_by_default(app, list_words, "List and edit the learned words.")


@app.command()
def add(
    phrase: _Phrase,
    kind: Annotated[SenseKind, typer.Argument(metavar="KIND", help="entity, tag, attribute, relation or skill.")],
    value: Annotated[str, typer.Argument(metavar="VALUE", help="An entity's id, or the tag, value or name meant.")],
    frame: Annotated[str, typer.Option(help='A skill\'s wording, as in "lug {object} to {destination}".')] = "",
    meaning: Annotated[str, typer.Option(help="The sense in plain words.")] = "",
    memory: options.Memory = None,
    site: options.Site = None,
    world: options.WorldFiles = None,
    as_json: options.AsJson = False,
) -> None:
    """Define a phrase, in place of whatever it meant."""
    loaded = _load(world)
    if loaded and kind == "entity" and all(entity.id != value for entity in loaded.entities):
        raise SettingsError(f"the world {loaded.id!r} has no entity with the id {value!r}")
    observation = Observation(phrase, kind, value, frame, source="definition", meaning=meaning)
    with opened_memory(memory, create=True) as opened:
        _print(_saved(opened.record(_one_site(_site(site, loaded, opened), opened), [observation])), as_json)


@app.command()
def forget(
    phrase: _Phrase,
    value: Annotated[str | None, typer.Option(help="Forget only the sense with this value.")] = None,
    memory: options.Memory = None,
    site: options.Site = None,
    world: options.WorldFiles = None,
    as_json: options.AsJson = False,
) -> None:
    """Forget a phrase and its evidence."""
    with opened_memory(memory) as opened:
        chosen = _one_site(_site(site, _load(world), opened), opened)
        removed = _saved(opened.forget(chosen, phrase, value=value))
    if not removed:
        raise SettingsError(f"the site {chosen!r} has no {'such sense of' if value else 'word'} {phrase!r}")
    _report("forgot", len(removed), "sense", as_json)


@app.command()
def export(
    file: Annotated[Path | None, typer.Argument(help="Where to write.", show_default="standard output")] = None,
    memory: options.Memory = None,
    site: options.Site = None,
    world: options.WorldFiles = None,
) -> None:
    """Write the words as YAML."""
    with opened_memory(memory) as opened:
        chosen = _site(site, _load(world), opened)
        if file:
            opened.export_words(file, chosen)
        else:
            typer.echo(opened.as_yaml(chosen).encode(), nl=False)


@app.command("import")
def import_words(
    file: Annotated[Path, typer.Argument(help="YAML, as `export` writes it.")],
    memory: options.Memory = None,
    site: options.Site = None,
    world: options.WorldFiles = None,
    as_json: options.AsJson = False,
) -> None:
    """Give each phrase in the file the senses that it has there. --site moves them all to that site."""
    with opened_memory(memory, create=True) as opened:
        _report("imported", len(_saved(opened.import_words(file, _site(site, _load(world), opened)))), "sense", as_json)


@app.command("export-dialogs")
def export_dialogs(
    folder: Annotated[Path, typer.Argument(help="Receives scenes.jsonl and cases.jsonl.")],
    memory: options.Memory = None,
    site: options.Site = None,
    world: options.WorldFiles = None,
    as_json: options.AsJson = False,
) -> None:
    """Write the stored dialogs as cases for `eval` and `train`."""
    with opened_memory(memory) as opened:
        _report("exported", opened.export_cases(folder, _site(site, _load(world), opened)), "case", as_json)


@app.command("purge-dialogs")
def purge_dialogs(
    before: Annotated[datetime | None, typer.Option(help="Purge the dialogs from before this local time.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Purge them whatever their age.")] = False,
    memory: options.Memory = None,
    site: options.Site = None,
    world: options.WorldFiles = None,
    as_json: options.AsJson = False,
) -> None:
    """Delete stored dialogs for good. The words that they taught stay."""
    if everything == (before is not None):
        raise SettingsError("say which dialogs to purge: either --before DATE or --all")
    with opened_memory(memory) as opened:
        _report("purged", opened.purge_dialogs(before, _site(site, _load(world), opened)), "dialog", as_json)


def _load(files: Sequence[Path] | None) -> World | None:
    return World.load(*files) if files else None


def _site(site: str | None, world: World | None, memory: Memory) -> str | None:
    named = site_named(site, world)
    if world:
        memory.adopt(world)
    return named


def _one_site(site: str | None, memory: Memory) -> str:
    """The site that was named, or else the only one that the memory knows."""
    sites = sorted({entry.site for entry in memory.entries()}) if site is None else [site]
    if len(sites) != 1:
        known = f"; this memory has {', '.join(map(repr, sites[:10]))}" if sites else ""
        raise SettingsError(f"say which site: --site ID or --world FILE{known}")
    return sites[0]


def _saved(result: Saved) -> Sequence[Entry]:
    if result.refused or result.reason:
        raise StoreError(result.refused[0] if result.refused else f"could not save: {result.reason}")
    return result.entries


def _report(verb: str, count: int, noun: str, as_json: bool) -> None:
    typer.echo(json.dumps({verb: count}) if as_json else f"{verb.title()} {count:,} {noun}{'s' * (count != 1)}.")


def _print(entries: Sequence[Entry], as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps([asdict(entry) for entry in entries], indent=2))
    elif entries:
        rows = [["site", "phrase", "sense", "belief", "for", "against", "from", "meaning"], *map(_row, entries)]
        typer.echo(as_table(rows))
    else:
        typer.echo("No words have been learned.")


def _row(entry: Entry) -> list[str]:
    sense = f"{entry.kind} {entry.value}" + (f": {entry.frame}" if entry.frame else "")
    numbers = (f"{entry.belief:.3f}", f"{entry.support:g}", f"{entry.against:g}")
    sources = ", ".join(f"{source} {count}" for source, count in sorted(entry.sources.items()))
    return [entry.site, entry.phrase, sense, *numbers, sources, entry.meaning]
