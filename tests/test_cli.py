import io
import json

import pytest

from whichone.interfaces.cli.main import main


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*args, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as exit:
            main(args)
        return exit.value.code, *capsys.readouterr()

    return run


def test_ground_prints_one_reply_as_json(run):
    code, out, _ = run("ground", "go to bay 2", "--json")
    assert code == 0
    assert json.loads(out)["steps"] == [{"action": "go", "destination": "bay2"}]


def test_ground_explains_candidates_factors_and_questions(run):
    _, out, _ = run("ground", "pick up the tire pallet", "--explain")
    assert all(
        words in out for words in ("Which tire pallet", "pallet1", "pallet3", "factors", "misunderstood", "gain")
    )


def test_parse_shows_the_derivation_and_the_logical_form(run):
    _, out, _ = run("parse", "pick up the blue drum")
    assert "N/N  blue" in out
    assert "blue(x1) ∧ drum(x1)" in out
    (clause,) = json.loads(run("parse", "pick up the blue drum", "--json")[1])["clauses"]
    assert (clause["derivation"]["category"], clause["derivation"]["text"]) == ("order", "pick up the blue drum")


def test_chat_runs_a_dialog_until_quit(run):
    code, out, _ = run("chat", typed="go to the bay\n/why\n/world\nbay 3\n/quit\ngo to bay 1\n")
    assert code == 0
    assert "go(destination=bay3)" in out
    assert "Questions" in out
    assert "> go to bay 1" not in out


def test_chat_gives_a_line_of_json_for_each_line(run):
    _, out, _ = run("chat", "--json", typed="go to the bay\n/point bay1\n\nstop\n")
    assert [json.loads(line)["kind"] for line in out.splitlines()] == ["ask", "act", "decline", "stop"]


def test_chat_prints_markup_as_text(run):
    assert "[/bold] [red]x" in run("chat", typed="[/bold] [red]x\n")[1]


@pytest.mark.parametrize("command", [("chat",), ("ground", "stop"), ("parse", "stop")])
def test_a_missing_file_is_one_message(run, command, tmp_path):
    code, out, err = run(*command, "--world", str(tmp_path / "absent.yaml"))
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert "absent.yaml" in err
