"""Whole dialogs in the bundled sites, for comparing one way of running them with another."""

import json

from whichone import Agent, examples

ANSWERS = ("the one on the left", "no", "the second", "yes")
LESSONS = ("a zorb is a drum", "pick up the zorb", "pick up the blick", "the cone", "pick up the blick")


def talk(dialog, lines):
    return [dialog.say(line).to_dict() for line in lines]


def scripts(name):
    """Each of the site's commands, with answers that may or may not fit what is asked."""
    return [(command, *ANSWERS) for command in examples.commands(name)]


def everything():
    """As JSON: the replies and explanations in all sites, and what an agent learns."""
    found = []
    for name in examples.NAMES:
        world, skills = examples.load(name)
        with Agent(skills) as agent:
            for lines in [*scripts(name), LESSONS]:
                dialog = agent.dialog(world)
                found += [talk(dialog, lines), dialog.explain()]
            found.append([(word["phrase"], word["value"], word["belief"]) for word in agent.words()])
    return json.dumps(found)
