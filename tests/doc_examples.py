"""Finds and runs the examples in a Markdown page. They run in order, in one empty folder.

| block | what is done with it |
|---|---|
| ```python | It runs, with the names of the page's earlier Python blocks. |
| ```text output | It is compared with what the Python block before it printed. |
| ```console | Each `$ ` line runs in bash, and the lines under it are compared with what it prints. |
| ```sh | A recipe, such as an install. It does not run, but its `whichone` commands and options must exist. |
| ```yaml file=NAME | In any language: it is saved as NAME. |
| ```python no-run, ```console no-run | It needs what a test lacks. It is compiled, or checked as a recipe is. |
| <!-- before: COMMAND --> | Unseen by readers, it runs in bash. $CHECKOUT is the project's folder. |

In shown output, `...` stands for any text. A command that fails must show the message, which starts "whichone: ".
Under `$ whichone chat`, what follows `> ` on a line is typed in.
"""

import contextlib
import io
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).parents[1]
PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]
PROMPT = "> "

_BLOCK = re.compile(r"^```(?P<info>.*)\n(?P<body>(?:.*\n)*?)```$|^<!-- before: (?P<before>.*) -->$", re.MULTILINE)
_COMMAND = re.compile(r"^\$ (?P<command>(?:.*\\\n)*.*)\n(?P<shown>(?:(?!\$ ).*\n)*)", re.MULTILINE)
_PRELUDE = 'set -o pipefail; whichone() { "$PYTHON" -m whichone "$@"; }\n'


@dataclass
class Block:
    language: str
    flags: list[str]
    body: str
    start: int
    """The body's offset in the page."""

    def save(self, folder):
        for flag in self.flags:
            if flag.startswith("file="):
                (folder / flag.removeprefix("file=")).write_text(self.body, encoding="utf-8")


@dataclass
class Output:
    """What a page shows at `start`, and what was really printed."""

    start: int
    shown: str
    printed: str

    @property
    def agrees(self):
        pattern = ".*".join(map(re.escape, _tidy(self.shown).split("...")))
        return re.fullmatch(pattern, _tidy(self.printed), re.DOTALL) is not None


def blocks(page):
    for found in _BLOCK.finditer(page.read_text(encoding="utf-8")):
        if found["before"]:
            yield Block("before", [], found["before"], found.start())
        else:
            language, *flags = found["info"].split() or [""]
            yield Block(language, flags, found["body"], found.start("body"))


def run(page, folder):
    """Runs the page's examples, and yields each output that it shows."""
    names, printed = {"__name__": "__main__"}, ""
    for block in blocks(page):
        block.save(folder)
        if block.language == "python":
            above = page.read_text(encoding="utf-8")[: block.start].count("\n")
            code = compile("\n" * above + block.body, page, "exec")
            printed = "" if "no-run" in block.flags else _python(code, names, folder)
        elif block.language == "before":
            _shell(block.body, "", folder)
        elif "output" in block.flags:
            yield Output(block.start, block.body, printed)
        elif block.language == "console" and "no-run" not in block.flags:
            for each in _COMMAND.finditer(block.body):
                shown = each["shown"]
                yield Output(block.start + each.start("shown"), shown, _shell(each["command"], shown, folder))


def refresh(page, folder):
    """Rewrites each shown output that is no longer true."""
    text = page.read_text(encoding="utf-8")
    for output in reversed([output for output in run(page, folder) if not output.agrees]):
        printed = _tidy(output.printed)
        text = text[: output.start] + printed + "\n" * bool(printed) + text[output.start + len(output.shown) :]
    page.write_text(text, encoding="utf-8")


def _tidy(text):
    return "\n".join(line.rstrip() for line in text.rstrip().splitlines())


def _python(code, names, folder):
    home, printed = os.getcwd(), io.StringIO()
    os.chdir(folder)
    try:
        with contextlib.redirect_stdout(printed):
            exec(code, names)
    finally:
        os.chdir(home)
    return printed.getvalue()


def _shell(command, shown, folder):
    typed = [line.removeprefix(PROMPT) for line in shown.splitlines(keepends=True) if line.startswith(PROMPT)]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {"PYTHON": sys.executable, "PATH": path, "CHECKOUT": str(CHECKOUT), "COLUMNS": "120"}
    done = subprocess.run(
        ["bash", "-c", _PRELUDE + command],
        input="".join(typed),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=folder,
        env=os.environ | environment | {"PYTHONUNBUFFERED": "1"},
        encoding="utf-8",
        timeout=120,
    )
    assert done.returncode == 0 or shown.startswith("whichone: "), f"$ {command}\n{done.stdout}"
    return done.stdout
