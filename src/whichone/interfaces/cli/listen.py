"""`whichone listen`: a dialog from sound files."""

from pathlib import Path
from typing import Annotated

import typer

from whichone.agent import Agent
from whichone.interfaces.cli.common import options, speaking
from whichone.interfaces.cli.common.settings import AgentSettings, with_agent_settings
from whichone.voice import SpokenDialog, sound

app = typer.Typer(add_completion=False)


@app.command()
@with_agent_settings
def listen(
    files: Annotated[list[Path], typer.Argument(metavar="SOUND_FILE...", help="One utterance each, in order.")],
    world: options.WorldFiles = None,
    skills: options.SkillsFile = None,
    example: options.Example = None,
    labels: options.LabelsFile = None,
    memory: options.Memory = None,
    model: options.ModelFile = None,
    speech_model: speaking.SpeechModel = None,
    as_json: options.AsJson = False,
    *,
    settings: AgentSettings,
) -> None:
    """Take each sound file as the next utterance of one dialog. With --json, each reply is one line of JSON."""
    site, abilities = options.load(world, skills, example, labels)
    for file in files:  # So that a bad file does not break off a dialog that has begun to act.
        sound.read(file)
    with Agent(abilities, memory=memory, model=model, **settings) as agent:
        spoken = SpokenDialog(agent, agent.dialog(site), speaking.recogniser(speech_model))
        for file in files:
            speaking.show_exchange(spoken.hear(file), as_json)
