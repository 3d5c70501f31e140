"""The bundled sites, each a world, the skills of its robot and some commands to try. All are model-written."""

from pathlib import Path

from whichone.errors import SettingsError
from whichone.world import Skills, World

NAMES = ("yard", "office", "tabletop", "depot")
DEFAULT = NAMES[0]


def folder(name: str) -> Path:
    """Where the example's `world.yaml`, `skills.yaml` and `commands.txt` are."""
    if name not in NAMES:
        raise SettingsError(f"there is no example called {name!r}; choose from {', '.join(NAMES)}")
    return Path(__file__).parent / name


def load(name: str = DEFAULT) -> tuple[World, Skills]:
    """The example's world and skills."""
    return World.load(folder(name) / "world.yaml"), Skills.load(folder(name) / "skills.yaml")


def commands(name: str = DEFAULT) -> list[str]:
    """Things to say in the example: some clear, some that need a question."""
    return (folder(name) / "commands.txt").read_text(encoding="utf-8").splitlines()
