import json
import subprocess
import sys
from pathlib import Path

import pytest

from whichone import examples
from whichone.interfaces.cli.main import main
from whichone.world import World

MAPS = Path(__file__).parent / "maps"


@pytest.fixture
def whichone(capsys):
    def run(*args):
        with pytest.raises(SystemExit) as stop:
            main([str(arg) for arg in args])
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("name", examples.NAMES)
def test_an_example_prints_as_json_that_reads_back(whichone, name):
    code, out, _ = whichone("world", "--example", name, "--json")
    assert code == 0
    assert World.from_dict(json.loads(out)).entities == examples.load(name)[0].entities
    assert examples.commands(name)


def test_the_summary_counts_and_warns(whichone, tmp_path):
    path = tmp_path / "site.csv"
    path.write_text("id,tags,x,y,owner\na,mug,,,\nb,mug,,,\nc,cone,0,0,\nd,cone,1,0,\ne,,,,a\nf,hat\x1b[2J,,,zed\n")
    code, out, err = whichone("world", path)
    assert code == 0
    assert "site: 6 entities" in out and "2  mug" in out and "\x1b" not in out
    assert 'no words can tell 2 of "mug" apart: a, b' in err
    assert "only place or size tells them apart: c, d" in err
    assert "no noun can refer to: e" in err
    assert "plain words, in: f (zed)" in err


def test_frames_are_joined_only_on_request(whichone):
    assert "several frames" in whichone("world", MAPS / "docks.yaml")[2]
    _, out, err = whichone("world", MAPS / "docks.yaml", "--frame", "map", "--json")
    assert (World.from_dict(json.loads(out)).frame_names, err) == (("map",), "")


def test_plot_draws_a_picture(whichone, tmp_path):
    assert whichone("world", MAPS / "site.yaml", MAPS / "docks.yaml", "--plot", tmp_path / "a.svg")[0] == 0
    assert "frame annex" in (tmp_path / "a.svg").read_text()


@pytest.mark.parametrize(
    ("args", "message"),
    [(["nowhere.json"], "nowhere.json: cannot be read"), (["--example", "moon"], "choose from yard")],
)
def test_bad_input_exits_with_2_and_one_line(whichone, args, message):
    code, out, err = whichone("world", *args)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_help_lists_the_commands(whichone):
    code, out, _ = whichone()
    assert code == 0
    assert "chat" in out and "ros" in out


def test_a_world_of_boxes_needs_no_heavy_library():
    script = (
        "import sys, whichone.examples as e; e.load(); print({'scipy', 'shapely', 'matplotlib'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
