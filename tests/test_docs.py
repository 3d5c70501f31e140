"""The examples in README.md and docs/ do what they show. `doc_examples.py` says how to write and mark them.

To rewrite shown output that has changed, and then read the diff: REFRESH_DOCS=1 pytest tests/test_docs.py -k PAGE
"""

import os
import re
from importlib import import_module

import pytest
import typer.main
from tests import doc_examples

from whichone.interfaces.cli.main import COMMANDS

each_page = pytest.mark.parametrize("page", doc_examples.PAGES, ids=lambda page: page.name)


@each_page
def test_examples_print_what_is_shown(page, tmp_path_factory):
    if os.environ.get("REFRESH_DOCS"):
        doc_examples.refresh(page, tmp_path_factory.mktemp("refresh"))
    for output in doc_examples.run(page, tmp_path_factory.mktemp("page")):
        assert output.agrees, f"{page.name} shows\n{output.shown}\nbut this was printed:\n{output.printed}"


@each_page
def test_recipes_use_real_commands_and_options(page):
    for block in doc_examples.blocks(page):
        if block.language in ("sh", "console"):
            lines = re.findall(r"^(?:\$ )?whichone (\w+)(.*?)(?:--ros-args.*|[#|].*)?$", _joined(block), re.MULTILINE)
            for name, rest in lines:
                assert name in COMMANDS
                assert set(re.findall(r"\s(--[\w-]+)", rest)) <= _options(name), f"whichone {name}{rest}"


@each_page
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!\w+:)([^)#\s]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_a_wrong_output_is_noticed_and_refreshed(tmp_path):
    page = tmp_path / "page.md"
    session = "```text file=a\none two\n```\n```console\n$ cat a\none ...\n$ wc -w <a\n{}\n```\n"
    program = "```python no-run\nlaunch()\n```\n```python\nprint(6 * 7)\n```\n```text output\n{}\n```\n"
    page.write_text((session + program).format(3, 41))
    assert [output.agrees for output in doc_examples.run(page, tmp_path)] == [True, False, False]
    doc_examples.refresh(page, tmp_path)
    assert page.read_text() == (session + program).format(2, 42)


def _joined(block):
    return block.body.replace("\\\n", " ")


def _options(name):
    command = typer.main.get_command(import_module(f"whichone.interfaces.cli.{name}").app)
    parameters = [each for part in (command, *getattr(command, "commands", {}).values()) for each in part.params]
    return {"--help", *(option for each in parameters for option in (*each.opts, *each.secondary_opts))}
