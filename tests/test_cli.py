import io
import json
import subprocess
import sys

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


def test_chat_takes_reports(run):
    typed = "go to bay 2\n/failed 7\n/failed 0 the gate is shut\ntry again\n/done\n"
    lines = [json.loads(line) for line in run("chat", "--json", typed=typed)[1].splitlines()]
    acted, refused, reported, notice, again, done = lines
    assert "no 7" in refused["error"]
    assert (reported, done) == ({"reported": "failed"}, {"reported": "done"})
    assert notice["polled"] and "the gate is shut" in notice["text"]
    assert again["steps"] == acted["steps"] != []


def test_chat_hands_an_order_out_while_it_waits_for_input():
    command = [sys.executable, "-m", "whichone", "chat", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as chat:
        print("go to bay 2 in 2 seconds", file=chat.stdin, flush=True)
        assert json.loads(chat.stdout.readline())["kind"] == "inform"
        due = json.loads(chat.stdout.readline())
    assert (due["polled"], due["steps"]) == (True, [{"action": "go", "destination": "bay2"}])


def test_chat_without_a_clock_keeps_nothing(run):
    _, out, _ = run("chat", "--no-clock", typed="go to bay 2 in 2 hours\n/orders\n")
    assert "no orders for later" in out


def test_chat_takes_the_agents_settings(run):
    def reply(text, *options):
        return json.loads(run("chat", "--json", *options, typed=text)[1])

    assert [reply("go to bay 2", *options)["kind"] for options in ((), ("--act-at", "1"))] == ["act", "ask"]
    assert [len(reply("a zorb is a drum", *options)["learned"]) for options in ((), ("--no-learn",))] == [1, 0]
    assert reply("go to the bay", "--questions", "yes_no,confirm")["question"]["type"] in ("yes_no", "confirm")
    assert reply("go to the bay", "--max-questions", "0")["kind"] == "decline"


@pytest.mark.parametrize("command", [("chat",), ("mcp", "--clock"), ("serve", "--port", "0")])
def test_a_bad_setting_is_one_message(run, command):
    code, _, err = run(*command, "--act-at", "7")
    assert (code, err) == (2, "whichone: act_at: should be above 0 and at most 1, not 7.0\n")


def test_chat_prints_markup_as_text(run):
    assert "[/bold] [red]x" in run("chat", typed="[/bold] [red]x\n")[1]


@pytest.mark.parametrize("command", [("chat",), ("ground", "stop"), ("parse", "stop")])
def test_a_missing_file_is_one_message(run, command, tmp_path):
    code, out, err = run(*command, "--world", str(tmp_path / "absent.yaml"))
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert "absent.yaml" in err
