"""The options that are an agent's settings, for every command that holds dialogs."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from whichone.dialog.settings import METRICS, QUESTION_TYPES, Settings
from whichone.errors import SettingsError

AgentSettings = dict[str, Any]
"""Keyword arguments of `Agent`: only those that were given."""


def _option(metavar: str, help: str, default: object) -> Any:
    return typer.Option(metavar=metavar, help=help, show_default=str(default), rich_help_panel="Agent")


def _given(
    learn: Annotated[bool, typer.Option(help="Whether dialogs add to the memory.", rich_help_panel="Agent")] = True,
    learn_in_batch: Annotated[
        bool, typer.Option("--learn-in-batch", help="Store dialogs, to induce words later.", rich_help_panel="Agent")
    ] = False,
    act_at: Annotated[float | None, _option("P", "Act only at this probability or above.", Settings.act_at)] = None,
    max_questions: Annotated[int | None, _option("N", "Questions for one command.", Settings.max_questions)] = None,
    questions: Annotated[str | None, _option("LIST", f"Out of {','.join(QUESTION_TYPES)}.", "all")] = None,
    metric: Annotated[str | None, _option("NAME", f"Chooses questions: {', '.join(METRICS)}.", METRICS[0])] = None,
    seed: Annotated[int | None, _option("N", "For the metric random.", Settings.seed)] = None,
    false_yes: Annotated[float | None, _option("P", "The chance of a mistaken yes.", Settings.false_yes)] = None,
    false_no: Annotated[float | None, _option("P", "The chance of a mistaken no.", Settings.false_no)] = None,
) -> AgentSettings:
    if learn_in_batch and not learn:
        raise SettingsError("give either --no-learn or --learn-in-batch")
    values = {
        "learn": "batch" if learn_in_batch else None if learn else False,
        "act_at": act_at,
        "max_questions": max_questions,
        "questions": None if questions is None else questions.replace(",", " ").split(),
        "metric": metric,
        "seed": seed,
        "false_yes": false_yes,
        "false_no": false_no,
    }
    return {name: value for name, value in values.items() if value is not None}


def with_agent_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the options above, in place of its keyword parameter `settings`."""
    shared = inspect.signature(_given).parameters
    own = [each for each in inspect.signature(command).parameters.values() if each.name != "settings"]

    @wraps(command)
    def run(**arguments: Any) -> None:
        settings = _given(**{name: arguments.pop(name) for name in shared})
        command(**arguments, settings=settings)

    vars(run)["__signature__"] = inspect.Signature([*own, *shared.values()])
    run.__annotations__ = command.__annotations__ | _given.__annotations__
    return run
