import json

import pytest

from whichone import examples
from whichone.interfaces.cli.main import main

WORLD = """
id: shed
entities:
  - {id: e1, tags: [door], attributes: {state: closed}}
  - {id: e2, tags: [box], attributes: {color: red, portable: true, size_class: 2, in: r1}}
  - {id: e3, tags: [bucket], attributes: {in: r2}}
  - {id: r1, kind: place, tags: [garage]}
  - {id: r2, kind: place, tags: [kitchen]}
"""
OPEN = """
open:
  says: "open {door}"
  roles: {door: {tags: [door], where: {state: closed}}}
  effect: {sets: {door: {state: open}}}
"""
CLOSE = "close: {says: 'close {door}', roles: {door: {tags: [door], where: {state: open}}}}"


@pytest.fixture
def run(capsys):
    def run(*args):
        with pytest.raises(SystemExit) as exit:
            main(["skills", *map(str, args)])
        return exit.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def check(run, tmp_path):
    def check(skills, *more, world=WORLD):
        (tmp_path / "skills.yaml").write_text(skills)
        (tmp_path / "world.yaml").write_text(world)
        return run(tmp_path / "skills.yaml", "--world", tmp_path / "world.yaml", *more)

    return check


@pytest.fixture
def findings(check):
    def findings(skills, **files):
        code, out, _ = check(skills, "--json", **files)
        found = json.loads(out)["findings"]
        assert code == bool(found)
        return found

    return findings


@pytest.mark.parametrize("name", examples.NAMES)
def test_a_bundled_example_has_no_problems(run, name):
    code, out, _ = run("--example", name)
    assert (code, out.count("\n")) == (0, 1), out
    assert out.endswith("no problems\n")


@pytest.mark.parametrize(
    "skill",
    [
        "wait: {says: 'wait for {duration}'}",
        "wait: {says: 'wait for {n} seconds', roles: {n: [number]}}",
        "turn: {says: 'turn {angle}'}",
        "drive: {says: 'drive forward {distance}'}",
        "say: {says: 'say {text}'}",
        "fan: {says: 'set the fan to {level}', roles: {level: {one_of: [low, high]}}}",
        "lift: {says: 'lift the {load}', roles: {load: {where: {portable: true, size_class: 2}}}}",
        "scan: {says: 'scan {items}', roles: {items: {tags: [box, bucket], many: true}}}",
        "get: {says: 'get {load} from {source}', roles: {load: [object], source: [place]}}",
        "go: {says: 'go to {place}', act_at: 1.0}",
    ],
)
def test_each_kind_of_role_is_filled(check, skill):
    assert check(skill) == (0, "shed: 1 skill, 1 of 1 wording said, no problems\n", "")


@pytest.mark.parametrize(
    ("role", "cause"),
    [
        ("[person]", "the world has no person"),
        ("{kinds: [object], tags: [plant, tree]}", "there is no object tagged plant or tree"),
        ("{kinds: [object], tags: [box], where: {color: blue}}", "no object tagged box has color: blue"),
    ],
)
def test_a_role_that_nothing_fits_is_reported_with_the_cause(findings, role, cause):
    found = findings(f"visit: {{says: 'visit {{it}}', roles: {{it: {role}}}}}")
    assert found == [{"kind": "role", "skill": "visit", "role": "it", "text": f"nothing fits the role it: {cause}"}]


def test_an_empty_world_fits_no_role(check):
    code, out, _ = check(OPEN, world="{id: void, entities: []}")
    assert (code, out.splitlines()[-1]) == (1, "void: 1 skill, 0 of 1 wording said, 1 problem")


def test_a_state_that_another_skill_brings_about_counts_as_fitting(findings):
    assert [finding["kind"] for finding in findings(CLOSE)] == ["role"]
    assert findings(OPEN + CLOSE) == []


def test_a_wording_that_comes_back_otherwise_is_shown_with_its_reply(check):
    code, out, _ = check("brake: {says: [stop]}")
    assert code == 1
    assert out.startswith('brake: "stop" is taken for a stop\n  said: stop\n  reply: ')


def test_skills_with_one_wording_are_reported_once(findings):
    found = findings("push: {says: 'push {object}'}\nnudge: {says: 'Push {thing}'}")
    assert [(each["kind"], each["skill"], each["other"]) for each in found] == [("alike", "push", "nudge")]


def test_skills_with_one_wording_for_different_things_are_told_apart(findings):
    skills = (f"open_{tag}: {{says: 'open {{it}}', roles: {{it: {{tags: [{tag}]}}}}}}" for tag in ("door", "box"))
    assert findings("\n".join(skills)) == []


def test_control_characters_do_not_reach_the_terminal(check):
    assert "\x1b" not in check(OPEN, world='{id: "a\\e[2Jb", entities: []}')[1]


@pytest.mark.parametrize(
    ("skills", "world", "cause"),
    [
        ("go: {sayz: go}", WORLD, "skills.yaml: go"),
        ("go: [", WORLD, "skills.yaml"),
        (OPEN, "entities: [{tags: [box]}]", "world.yaml: entities[0]"),
    ],
)
def test_a_bad_file_is_one_message(check, skills, world, cause):
    code, out, err = check(skills, world=world)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_skills_that_are_missing_or_given_twice_are_refused(run, tmp_path):
    absent = tmp_path / "absent.yaml"
    assert "absent.yaml" in run(absent)[2]
    assert run(absent, "--skills", absent) == (2, "", "whichone: give the skills once: as FILE or with --skills\n")
