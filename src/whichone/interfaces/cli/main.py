"""The `whichone` command. It imports only the command that was asked for, which keeps start-up short."""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from whichone.errors import Error

COMMANDS = {
    "chat": "Talk to a robot in the terminal.",
    "ground": "Print the reply to one command.",
    "parse": "Show a command's derivation and logical form.",
    "eval": "Score a folder of cases.",
    "train": "Fit the model to cases or stored dialogs.",
    "words": "List and edit the learned words.",
    "orders": "List, move and cancel orders for later.",
    "world": "Check, merge, convert or draw maps.",
    "skills": "Check a robot's skills against a world.",
    "serve": "Start the console and the HTTP API.",
    "mcp": "Serve tools to an LLM agent over stdio.",
    "ros": "Run as a ROS 2 node.",
}

_EXTRA_OF_PACKAGE = {"fastapi": "serve", "uvicorn": "serve", "mcp": "mcp", "matplotlib": "plot", "psycopg": "postgres"}


def main(args: Sequence[str] | None = None) -> None:
    """Runs a command line and exits: with 2 and one message if the input is bad."""
    args = sys.argv[1:] if args is None else list(args)
    try:
        if args and args[0] in COMMANDS:
            import_module(f"{__package__}.{args[0]}").app(args[1:], prog_name=f"whichone {args[0]}")
        else:
            _overview()(args or ["--help"], prog_name="whichone")
    except Error as error:
        _fail(str(error))
    except ModuleNotFoundError as missing:
        extra = _EXTRA_OF_PACKAGE.get((missing.name or "").partition(".")[0])
        if extra is None:
            raise
        _fail(f'this needs the "{extra}" extra; in a clone of whichone, run: pip install ".[{extra}]"')


def _fail(message: str) -> NoReturn:
    typer.echo(f"whichone: {message}", err=True)
    sys.exit(2)


def _overview() -> typer.Typer:
    """The top level: help, the version, and the error for an unknown command."""
    app = typer.Typer(add_completion=False)

    @app.callback(invoke_without_command=True)
    def whichone(version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
        """Turn what people say to a robot into grounded plans, and ask when in doubt."""
        if version:
            typer.echo(import_module("importlib.metadata").version("whichone"))

    for name, summary in COMMANDS.items():
        app.command(name, help=summary)(lambda: _fail("the command should come first, as in: whichone chat"))
    return app
