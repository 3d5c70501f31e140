"""Entities, their geometry and labels, a robot's skills, and the files that they are read from."""

from whichone.world.entities import KINDS, OBJECT, PERSON, PLACE, ROBOT, Entity, Pose
from whichone.world.labels import Label, Labels
from whichone.world.shapes.geometry import Boxes, nearest
from whichone.world.shapes.occupancy import Grid
from whichone.world.skills import Effect, Skill, Skills
from whichone.world.world import World

__all__ = [
    "KINDS",
    "OBJECT",
    "PERSON",
    "PLACE",
    "ROBOT",
    "Boxes",
    "Effect",
    "Entity",
    "Grid",
    "Label",
    "Labels",
    "Pose",
    "Skill",
    "Skills",
    "World",
    "nearest",
]
