"""The programs and commands in the last release's docs still run. What they print may differ."""

import subprocess

import pytest
from tests import doc_examples

RELEASE = "d557216"


def git(*arguments):
    return subprocess.run(["git", *arguments], cwd=doc_examples.CHECKOUT, capture_output=True, encoding="utf-8")


LISTED = git("ls-tree", "-r", "--name-only", RELEASE, "README.md", "docs").stdout.split()


@pytest.mark.skipif(not LISTED, reason="the checkout lacks the release's commit")
@pytest.mark.parametrize("name", [name for name in LISTED if name.endswith(".md")])
def test_a_released_page_runs_and_prints_where_it_did(name, tmp_path):
    page = tmp_path / "released.md"
    page.write_text(git("show", f"{RELEASE}:{name}").stdout, encoding="utf-8")
    assert [each.shown for each in doc_examples.run(page, tmp_path) if each.shown and not each.printed] == []
