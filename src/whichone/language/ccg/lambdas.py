"""Lambda terms as the lexicon writes them: `\\y x. modify(x, rel(on, y))`.

A term is any number of curried variables and a body. A body applies a variable, or a constant of
`meanings.CONSTANTS`, to bodies. A name that no lambda binds stands for itself, and WORD for what the
entry's pattern captured.
"""

import ast
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from whichone.language.ccg.meanings import CONSTANTS

Bindings = Mapping[str, Any]
Term = Callable[[Bindings], Any]
"""Gives the term's value, a form or a function, for the values of its free variables."""


@cache
def compile_term(source: str) -> Term:
    """The term that the text spells."""
    variables, _, body = source[1:].partition(".") if source.startswith("\\") else ("", "", source)
    term = _body(ast.parse(body.strip(), mode="eval").body)
    for variable in reversed(variables.split()):
        term = _abstraction(variable, term)
    return term


def _abstraction(variable: str, body: Term) -> Term:
    return lambda bound: lambda argument: body({**bound, variable: argument})


def _body(node: ast.expr) -> Term:
    if isinstance(node, ast.Name):
        name, word = node.id, node.id.removesuffix("_")
        return lambda bound: bound.get(name, word)
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        if node.func.id not in CONSTANTS:
            variable, argument = node.func.id, _body(node.args[0])
            return lambda bound: bound[variable](argument(bound))
        function = CONSTANTS[node.func.id]
        arguments = [_body(argument) for argument in node.args]
        keywords = [(str(keyword.arg), _body(keyword.value)) for keyword in node.keywords]
        return lambda bound: function(*[a(bound) for a in arguments], **{key: k(bound) for key, k in keywords})
    value = ast.literal_eval(node)
    return lambda _: value
