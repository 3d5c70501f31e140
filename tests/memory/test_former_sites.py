"""Words that the first release kept under a file's bare name."""

from whichone import Agent, Skills, World
from whichone.learning.memory import Memory, Observation

SKILLS = Skills.from_dict({"lift": {"says": ["lift {object}"], "roles": {"object": ["object"]}}})


def site(folder, rows):
    folder.mkdir()
    (folder / "site.csv").write_text("name,x,y\n" + rows)
    return World.load(folder / "site.csv")


def test_they_follow_their_world_once_and_no_other(tmp_path):
    north, south = site(tmp_path / "north", "keg,0,0\nkeg,5,0\n"), site(tmp_path / "south", "tray,1,1\n")
    path = tmp_path / "site.db"
    with Memory(path) as memory:
        memory.record("site", [Observation("wub", "entity", "keg#2", source="definition")])
    with Agent(SKILLS, memory=path) as agent:
        [step] = agent.dialog(north).say("lift the wub").steps
        assert north.entities[north.row[step["object"]]].position[0] == 5
        agent.dialog(south)
        assert not agent.words(south.id)
        agent.forget(north.id, "wub")
    with Agent(SKILLS, memory=path) as agent:
        agent.dialog(north)
        assert not agent.words(north.id) and agent.words("site")
