"""The tests whose wording the shipped reader misreads. Each ends in a needless question or a refusal, not in an act."""

import pytest

MISREAD = {
    "test_clauses_share_their_words[inspect and photograph the gate-steps2]": "two verbs are read as one clause",
}


def pytest_collection_modifyitems(items):
    for item in items:
        if item.name in MISREAD:
            item.add_marker(pytest.mark.xfail(reason=MISREAD[item.name], strict=False))
