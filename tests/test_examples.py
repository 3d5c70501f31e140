"""The programs in examples/ run, and their robots do what was said."""

import runpy
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[1] / "examples"
DEEDS = {
    "own_skills.py": ["  watering p2", "  carrying p3 to shed", "  halting"],
    "live_world.py": [
        "two cones are seen: [{'action': 'go', 'destination': 'c1'}]",
        "the robot drives off: [{'action': 'go', 'destination': 'c2'}]",
        "a cone is taken away: [{'action': 'go', 'destination': 'c1'}]",
    ],
    "behaviour_tree.py": [
        "  starts {'action': 'go', 'destination': 'bay2'}",
        "  finishes {'action': 'go', 'destination': 'bay2'}",
        "  starts {'action': 'go', 'destination': 'truck'}",
        "  halts",
    ],
}


@pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.glob("*.py")))
def test_an_example_does_what_it_is_told(name, capsys):
    runpy.run_path(str(FOLDER / name), run_name="__main__")
    lines = capsys.readouterr().out.splitlines()
    assert [line for line in lines if line in DEEDS[name]] == DEEDS[name], "\n".join(lines)
