"""What holds for every relation, every word of order, every size of plural and any number of skills."""

import random
from itertools import permutations, product

import pytest
from tests.grounding.sites import SKILLS, area, box, reply_to

from whichone import Agent, Skills, World

RELATIONS = [
    *("on the bench", "under the bench", "in the shed", "next to the gate", "near the hose", "behind you"),
    *("in front of you", "on your left", "to the left of the gate", "to the right of the gate", "behind the gate"),
    *("between the gate and the hose", "far from the gate", "closest to the gate", "farthest from the hose"),
    *("the largest", "the smallest", "the leftmost", "the heaviest", "red", "green", "over 25 kg"),
]


def garden(seed):
    """One pot for each landmark, and some anywhere."""
    rng = random.Random(seed)
    spots = [(3, -7, 0.8), (3.6, -7, 0), (-5, 0, 0), (9, -5.5, 0), (8, 7.2, 0), (9, 1, 0), (11.5, -7, 0)]
    spots += [(rng.uniform(1, 14), rng.uniform(-4, 5), 0) for _ in range(2)]
    colours = rng.sample(["red", "green", *["blue"] * 7], 9)
    sides, weights = rng.sample(range(20, 56, 4), 9), rng.sample(range(3, 30, 3), 9)
    pots = [
        box(f"pot{n}", "pot", x, y, z + side / 200, [side / 100] * 3, color=colour, weight_kg=weight)
        for n, ((x, y, z), colour, side, weight) in enumerate(zip(spots, colours, sides, weights, strict=True))
    ]
    landmarks = [
        box("bench", "bench", 3, -7, size=(2.4, 1, 0.8)),
        box("gate", "gate", 10, -6),
        box("hose", "hose", 8, 8),
    ]
    return {"robot": {"position": [0, 0, 0], "yaw": 0}, "entities": [*pots, *landmarks, area("shed", "shed", -5, 0)]}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("relation", RELATIONS)
def test_negating_a_relation_never_picks_what_it_picked(relation, seed):
    dialog = Agent(SKILLS).dialog(World.from_dict(garden(seed)))
    picked, other = (dialog.refer(f"the pot that is {word}{relation}")[0]["entity"] for word in ("", "not "))
    assert picked != other
    steps = reply_to(f"inspect the pot that is not {relation}", garden(seed))["guess"]["steps"]
    assert picked not in [step.get("thing") for step in steps]


TASKS = {
    "inspect the gate": {"action": "check", "thing": "gate"},
    "take a photo of the bench": {"action": "photo", "thing": "bench"},
    "pick up the hose": {"action": "lift", "load": "hose"},
}


@pytest.mark.parametrize(
    "wording",
    [
        "{0} then {1}",
        "{0} and then {1}",
        "first {0}, then {1}",
        "{0} before you {1}",
        "before you {1}, {0}",
        "{1} after you {0}",
        "after you {0}, {1}",
        "{0}, and after that {1}",
        "{1}, but first {0}",
        "{1}, but before that {0}",
        "{0}, then {1}, and finally {2}",
        "{1} and then {2}, but first {0}",
    ],
)
def test_the_order_of_steps_follows_the_words_of_order(wording):
    for tasks in permutations(TASKS, wording.count("{")):
        text = wording.format(*tasks)
        assert reply_to(text)["guess"]["steps"] == [TASKS[task] for task in tasks], text


def move_all_crates(count):
    crates = [box(f"crate{n}", "crate", 2 + n % 15, n // 15) for n in range(count)]
    return reply_to("move all the crates to the shed", {"entities": [*crates, area("shed", "shed", -5, 0)]})


@pytest.mark.parametrize("count", [48, 120, 200])
def test_a_large_plural_gives_a_step_for_each_thing(count):
    reply = move_all_crates(count)
    assert reply["kind"] == "act"
    assert sorted((step["load"], step["goal"]) for step in reply["steps"]) == sorted(
        (f"crate{n}", "shed") for n in range(count)
    )


def test_a_plural_past_the_limit_is_refused_with_the_limit():
    reply = move_all_crates(201)
    assert reply["kind"] == "decline"
    assert "200" in reply["text"]


def test_one_of_a_thousand_skills_is_picked():
    verbs = """paint wash weigh polish measure replace tighten grease label dry heat cool sand drill unlock
        test rotate cover straighten disinfect""".split()
    parts = """lid handle wheel hinge valve filter belt door panel cable motor pump nozzle spring blade frame hose
        sensor battery screen lamp mirror seat pedal chain gear shaft brake fan pipe tank latch bracket roller clamp
        bumper antenna keyboard magnet piston gasket socket switch drawer shelf strap hook ladder roof window""".split()
    pairs = list(product(verbs, parts))
    skills = Skills.from_dict({f"{verb}_{part}": {"says": f"{verb} the {part} of {{object}}"} for verb, part in pairs})
    agent, world = Agent(skills), World.from_dict({"entities": [{"id": "t", "tags": ["tractor"]}]})
    assert len(skills) == 1000
    for verb, part in random.Random(0).sample(pairs, 12):
        reply = agent.dialog(world).say(f"please {verb} the {part} of the tractor")
        assert reply.guess["steps"] == [{"action": f"{verb}_{part}", "object": "t"}], reply.text
