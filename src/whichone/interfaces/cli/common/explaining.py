"""Draws a parse and a grounding in the terminal."""

from rich.console import Console
from rich.table import Table
from rich.text import Text
from rich.tree import Tree

from whichone.dialog.reply import Json, Reply

_COLOURS = {"act": "green", "ask": "cyan", "stop": "bold red", "decline": "yellow", "inform": "default"}
_CANDIDATES = 4


def terminal() -> Console:
    """A console that prints users' text as it is, never as markup."""
    return Console(markup=False, highlight=False, emoji=False)


def show_reply(console: Console, reply: Reply) -> None:
    """The robot's words, then its steps or the robots that are to stop, and what it learned."""
    console.print(Text.assemble((f"{reply.kind}: ", "dim"), (reply.text, _COLOURS[reply.kind])), soft_wrap=True)
    for step in reply.steps:
        console.print(f"  {_step(step)}", style="dim", soft_wrap=True)
    if reply.robots:
        console.print(f"  robots: {', '.join(reply.robots)}", style="dim", soft_wrap=True)
    for entry in reply.learned:
        console.print(f'  learned: "{entry["phrase"]}" is {entry["meaning"]}', style="magenta", soft_wrap=True)


def show_clauses(console: Console, clauses: list[Json]) -> None:
    """Each clause's derivation and logical form."""
    for clause in clauses:
        console.print(_tree(clause["derivation"]))
        console.print(clause["logical_form"] or "(no meaning)", style="bold", soft_wrap=True)


def show_grounding(console: Console, explanation: Json) -> None:
    """Each phrase's candidates with their factors, the likeliest plans, and the questions that were weighed."""
    for phrase in explanation["phrases"]:
        table = _table(f'"{phrase["text"]}" ({phrase["role"] or "landmark"})', "p", "entity", "factors (log)")
        for candidate in phrase["candidates"][:_CANDIDATES]:
            factors = (f for index, f in enumerate(candidate["factors"]) if not index or abs(f["score"]) >= 0.005)
            written = ", ".join(f"{factor['name']} {factor['score'] + 0:.2f}" for factor in factors)
            table.add_row(f"{candidate['probability']:.3f}", candidate["entity"], written)
        console.print(table)
    plans = _table("Plans", "p", "steps")
    for plan in explanation["plans"][:_CANDIDATES]:
        plans.add_row(f"{plan['probability']:.3f}", "; ".join(map(_step, plan["steps"])) or "nothing")
    plans.add_row(f"{explanation['misunderstood']:.3f}", "misunderstood")
    console.print(plans)
    if explanation["questions"]:
        questions = _table("Questions", "gain", "cost", "type", "text")
        for each in explanation["questions"]:
            cells = f"{each['gain']:.2f}", f"{each['cost']:.2f}", each["type"] + " *" * each["chosen"], each["text"]
            questions.add_row(*cells)
        console.print(questions)


def _table(title: str, *headings: str) -> Table:
    return Table(*headings, title=Text(title, "bold"), title_justify="left", box=None, min_width=len(title))


def _tree(node: Json) -> Tree:
    tree = Tree(Text.assemble((node["category"], "cyan"), f"  {node['text']}  ", (node["rule"], "dim")))
    tree.children += map(_tree, node["children"])
    return tree


def _step(step: Json) -> str:
    roles = (f"{role}={_value(value)}" for role, value in step.items() if role != "action")
    return f"{step['action']}({', '.join(roles)})"


def _value(value: object) -> str:
    if isinstance(value, dict):
        position = ", ".join(f"{coordinate:g}" for coordinate in value.get("position", ()))
        return f"[{position}]" if position else " ".join([value["relation"], *value["landmarks"]])
    return f"[{', '.join(map(_value, value))}]" if isinstance(value, list) else str(value)
