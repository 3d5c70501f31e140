import json

import pytest
from tests.memory.support import PASSWORD, dialog, server_url, tag, yard

from whichone.interfaces.cli.main import main
from whichone.learning.memory import Memory


@pytest.fixture
def words(capsys):
    def run(*arguments, code=0):
        with pytest.raises(SystemExit) as end:
            main(["words", *map(str, arguments)])
        printed = capsys.readouterr()
        assert end.value.code == code, printed.err
        return printed.err if code else printed.out

    return run


def test_words_are_added_listed_exported_forgotten_and_imported(words, location, tmp_path):
    at, file = ("--memory", location), tmp_path / "words.yaml"
    words("add", "Slot Five", "entity", "e1", "--site", "yard", "--meaning", "the \x1b[31m coffee", *at)
    words(*at, "add", "skid", "tag", "pallet")
    table = words(*at)
    assert table.splitlines()[1].split() == ["yard", "skid", "tag", "pallet", "0.999", "6", "0", "definition", "1"]
    assert "slot 5" in table
    assert "\\x1b" in table
    words("export", file, *at)
    words("export", file, *at)
    assert words("export", *at) == file.read_text()
    assert words("forget", "slot 5", *at) == "Forgot 1 sense.\n"
    assert [entry["phrase"] for entry in json.loads(words("list", "--json", *at))] == ["skid"]
    assert words("import", file, *at) == "Imported 2 senses.\n"
    assert words(*at) == table


def test_dialogs_are_exported_and_purged(words, location, tmp_path):
    with Memory(location) as memory:
        memory.record("yard", [], dialog())
    assert words("export-dialogs", tmp_path / "cases", "--memory", location) == "Exported 1 case.\n"
    assert words("purge-dialogs", "--before", "2020-01-01", "--memory", location) == "Purged 0 dialogs.\n"
    assert json.loads(words("--json", "purge-dialogs", "--all", "--memory", location)) == {"purged": 1}


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("add stop tag pallet --site yard", "'stop' cannot be learned"),
        ("add tote tag bin", "say which site"),
        ("add tote entity e9 --world yard.json", "no entity with the id 'e9'"),
        ("forget tote --world yard.json", "has no word 'tote'"),
        ("purge-dialogs", "--before DATE or --all"),
        ("export site.db", "not a file of words"),
        ("export yard.json", "not a file of words"),
        ("export missing/words.yaml", "cannot be written"),
        ("import missing.yaml", "cannot be read"),
        ("list --memory typo.db", "no such file"),
    ],
)
def test_bad_input_exits_with_one_message_and_changes_nothing(words, tmp_path, monkeypatch, command, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "yard.json").write_text(json.dumps(yard().to_dict()))
    with Memory("site.db") as memory:
        memory.record("yard", [tag("skid")], dialog())
        memory.record("office", [tag("skid")])
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    [line] = words("--memory", "site.db", *command.split(), code=2).splitlines()
    assert message in line
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_an_unreachable_database_is_an_error_not_an_empty_list(words, tmp_path):
    message = words("--memory", server_url(tmp_path, "absent"), code=2)
    assert "absent" in message
    assert PASSWORD not in message
