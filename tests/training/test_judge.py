import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.training.support import SKILLS, go, put, scene, take

from whichone import Error, Skills, World
from whichone.learning.training import Judge, Leniency


def judge(**leniency):
    return Judge(World.from_dict(scene()), Skills.from_dict(SKILLS), Leniency(**leniency))


def at(x, y, z=0.5, **more):
    return {"position": [x, y, z], **more}


@pytest.mark.parametrize(
    ("got", "gold", "difference"),
    [
        ([take("red"), put("red", "bay")], [put("red", "bay")], ""),
        ([take("blue"), put("red", "bay")], [put("red", "bay")], "steps"),
        ([go("drum"), go("bay")], [go("bay")], ""),
        ([take("blue")], [take(["red", "blue"])], ""),
        ([take("drum")], [take(["red", "blue"])], "thing"),
        ([go("red")], [take("red")], "action"),
        ([put("red", "bay"), put("blue", "bay")], [put("blue", "bay"), put("red", "bay")], ""),
        ([put("red", "bay"), put("blue", "drum")], [put("blue", "drum"), put("red", "bay")], "thing"),
        ([put("red", at(11, 1))], [put("red", "bay")], ""),
        ([put("red", at(9, 1))], [put("red", "bay")], "goal"),
        ([put("red", at(1.4, 1))], [put("red", at(1, 1))], ""),
        ([put("red", at(1.6, 1))], [put("red", at(1, 1))], "goal"),
        ([put("red", at(1, 1, 1.5))], [put("red", at(1, 1))], "goal"),
        ([put("red", "drum")], [put("red", at(8, 6, 1.5))], ""),
        ([put("red", "bay")], [put("red", at(12, 2))], "goal"),
        ([go(at(7, 5, landmarks=["drum"]))], [go("drum")], ""),
        ([put("red", "bay")], [put("red", "bay", source="drum")], ""),
        ([put("red", "bay", source="pump")], [put("red", "bay", source="drum")], "source"),
        ([], [], ""),
    ],
)
def test_plans_are_compared_by_what_they_achieve(got, gold, difference):
    assert judge().difference(got, gold) == difference


@pytest.mark.parametrize(
    ("leniency", "got", "gold"),
    [
        ({"distance": 2.0}, [put("red", at(2.5, 1))], [put("red", at(1, 1))]),
        ({"height": 2.0}, [put("red", at(1, 1, 1.5))], [put("red", at(1, 1))]),
        ({"ignore_travel": True}, [take("red"), go("bay")], [take("red")]),
        ({"preparatory": ("go",)}, [go("drum"), take("red")], [take("red")]),
    ],
)
def test_each_leniency_admits_what_the_default_does_not(leniency, got, gold):
    assert judge(**leniency).same_plan(got, gold)
    assert not judge().same_plan(got, gold)


def test_a_needed_optional_role_may_be_given_by_a_preparatory_step():
    strict, gold = judge(need_optional=True, preparatory=("go",)), [put("red", "bay", source="drum")]
    assert not strict.same_plan([put("red", "bay")], gold)
    assert strict.same_plan([go("drum"), put("red", "bay")], gold)


def test_a_distance_that_is_no_number_is_refused():
    with pytest.raises(Error, match="distance"):
        Leniency(distance=float("nan"))


THINGS = st.sampled_from(["red", "blue", "drum"])
GOALS = THINGS | st.builds(at, st.integers(0, 15), st.integers(0, 5))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.builds(take, THINGS) | st.builds(put, THINGS, GOALS) | st.builds(go, GOALS), max_size=5))
def test_a_plan_is_itself_and_is_not_nothing(steps):
    assert judge().same_plan(steps, steps)
    assert judge().same_plan(steps, []) == (not steps)
