"""Lists, ranges, codes, counts, slots and fleets, as a site declares them. The sites are model-written."""

import pytest
from tests.dialog.clinic import ALONE, WITH_FLEET, dialog, step, thing

from whichone import Agent, Skills, World, examples


def site(*entities):
    return {"entities": list(entities)}


def carried_out(talk, text):
    """The steps, at once or after a yes."""
    reply = talk.say(text)
    return (talk.say("yes") if reply.question and reply.question["type"] == "confirm" else reply).steps


def unrestricted(**wordings):
    skills = Skills.from_dict({name: {"says": says} for name, says in wordings.items()})
    things = [thing("apple", "apple"), thing("fridge", "fridge"), thing("me", "speaker", kind="person")]
    return Agent(skills).dialog(World.from_dict(site(*things)))


@pytest.mark.parametrize(("text", "skill"), [("clean the ward", "mop"), ("clean the jug", "rinse")])
def test_restrictions_choose_between_skills_that_share_a_verb(text, skill):
    takes = {"mop": ["place"], "rinse": {"tags": ["jug"]}}
    skills = Skills.from_dict({name: {"says": "clean {it}", "roles": {"it": role}} for name, role in takes.items()})
    assert [each["action"] for each in Agent(skills).dialog(World.from_dict(ALONE)).say(text).steps] == [skill]


def test_a_question_offers_only_things_that_fit():
    states = {"red": "open", "blue": "open", "green": "closed"}
    drawers = (thing(colour, "drawer", color=colour, state=state) for colour, state in states.items())
    assert sorted(dialog(site(*drawers)).say("close the drawer").question["options"]) == ["blue", "red"]


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("carry the towel to the open drawer and close it", step("close", door="drawer_open")),
        ("carry the jug to the plant and fill it", step("fill", vessel="jug")),
    ],
)
def test_a_pronoun_is_the_thing_that_fits(text, last):
    assert carried_out(dialog(), text)[1:] == [last]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("open the apple", "ask"),
        ("bring me the fridge", "ask"),
        ("open the fridge", "act"),
        ("bring me the apple", "act"),
    ],
)
def test_an_absurd_pairing_is_confirmed_first(text, kind):
    talk = unrestricted(open="open {object}", bring="bring {object} to {person}")
    reply = talk.say(text)
    assert reply.kind == kind
    assert reply.steps or talk.say("yes").steps == reply.guess["steps"]


@pytest.mark.parametrize("phrase", ["aisles 1 through 3", "aisles 1 to 3", "aisles 1-3", "aisles one thru three"])
def test_a_range_gives_a_step_for_each_place_in_it(phrase):
    aisles = (thing(f"aisle{n}", "aisle", kind="place", names=[f"aisle {n}"]) for n in range(1, 6))
    assert dialog(site(*aisles)).say(f"go to {phrase}").steps == [step("go", goal=f"aisle{n}") for n in (1, 2, 3)]


@pytest.mark.parametrize(
    ("said", "code"),
    [
        ("K B 7", "KB7"),
        ("K-B-7", "KB7"),
        ("kilo delta seven", "KD7"),
        ("kilo bravo one seven", "KB17"),
        ("alpha x-ray two zero four", "AX204"),
    ],
)
def test_a_code_may_be_spelled(said, code):
    bins = (thing(each, "bin", names=[f"bin {each}"]) for each in ("KB7", "KD7", "KB17", "AX204", "AX240"))
    assert dialog(site(*bins)).say(f"go to bin {said}").steps == [step("go", goal=code)]


@pytest.mark.parametrize(
    ("text", "counts"),
    [("deliver two towels to room 12", [2]), ("room 12 needs 2 towels", [2]), ("deliver towels to room 12", [])],
)
def test_a_number_in_a_name_is_no_quantity(text, counts):
    roles = {"count": ["number"], "room": ["place"]}
    skills = Skills.from_dict({"deliver": {"says": "deliver {count} towels to {room}", "roles": roles}})
    world = World.from_dict(site(thing("room", "bedroom", kind="place", names=["room 12"])))
    assert [each["count"] for each in Agent(skills).dialog(world).say(text).steps] == counts


@pytest.mark.parametrize(
    ("text", "planned"),
    [
        ("move the green crate to a free slot in rack B", step("move", load="crate3", destination="b2")),
        ("move the green crate to the empty slot in rack A", step("move", load="crate3", destination="a2")),
        ("go to the occupied slot in rack B", step("go", destination="b1")),
    ],
)
def test_a_slot_is_free_when_nothing_is_in_it(text, planned):
    world, skills = examples.load("depot")
    assert carried_out(Agent(skills).dialog(world), text) == [planned]


@pytest.mark.parametrize(
    ("phrase", "table"),
    [("the most chairs", "busy"), ("at least two chairs around it", "busy"), ("the fewest chairs", "quiet")],
)
def test_a_thing_is_told_by_how_many_are_with_it(phrase, table):
    chairs = (
        thing(f"chair{n}", "chair", [x, y, 0.25]) for n, (x, y) in enumerate([(-0.6, 0), (0.6, 0), (0, 0.6), (6.6, 0)])
    )
    world = site(thing("busy", "table", [0, 0, 0.25]), thing("quiet", "table", [6, 0, 0.25]), *chairs)
    assert dialog(world).say(f"go to the table with {phrase}").guess["steps"] == [step("go", goal=table)]


@pytest.mark.parametrize("phrase", ["the nearest idle one", "the closest idle robot"])
def test_the_nearest_idle_robot_is_not_a_nearer_busy_one(phrase):
    far = thing("r4", "robot", [40, 6, 0.25], "robot", ["Rowan"], status="idle")
    world = {"speaker": {"position": [13, 6, 0]}, "entities": [*WITH_FLEET["entities"], far]}
    assert carried_out(dialog(world), f"send {phrase} to the kitchen") == [step("go", goal="kitchen", robot="r1")]


@pytest.mark.parametrize("text", ["stop Cedar", "cedar stop", "stop the busy robot"])
def test_a_stop_may_name_or_describe_one_robot(text):
    reply = dialog(WITH_FLEET).say(text)
    assert (reply.kind, reply.robots) == ("stop", ["r2"])


def test_any_thing_past_a_bound_is_all_of_them_as_a_subject_and_one_as_an_object():
    jugs = [thing(f"jug{level}", "jug", level=level) for level in (5, 10, 80)]
    steps = carried_out(dialog(site(*jugs)), "any jug with a level below 20 needs filling")
    assert sorted(each["vessel"] for each in steps) == ["jug10", "jug5"]
    assert len(carried_out(dialog(site(*jugs)), "fill any one jug with a level below 20")) == 1
