import pytest
from tests.dialog import play

SCENARIOS = list(play.scenarios())


@pytest.mark.parametrize(("site", "turns"), [each[1:] for each in SCENARIOS], ids=[each[0] for each in SCENARIOS])
def test_scenario(site, turns):
    talk = play.dialog(site)
    for line in turns:
        if line.startswith("-"):
            talk.update(talk.world.patch(remove=[entity[1:] for entity in line.split()]))
        else:
            turn, _, expectation = line.partition(" => ")
            play.check(talk, play.take(talk, turn), expectation)
