"""Real sound files through the real model."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest
from tests.voice.sounds import ANSWER, MODEL, ORDER, STEPS, VAGUE, WITH_WHISPER, as_file, recogniser, said, silence

from whichone import Agent, Skills, World, examples
from whichone.voice import SpokenDialog
from whichone.voice.sound import RATE, resampled

pytestmark = WITH_WHISPER


def run(*args, **variables):
    command = [sys.executable, "-m", "whichone", *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, timeout=90, env=os.environ | variables)


def test_listen_holds_one_dialog_over_files_of_any_format_with_no_hub(tmp_path):
    recogniser()
    first, second = tmp_path / "order.mp3", tmp_path / "answer.flac"
    first.write_bytes(as_file(np.tile(resampled(said(VAGUE), RATE, 44100)[:, None], 2), 44100, "MP3"))
    second.write_bytes(as_file(said(ANSWER), format="FLAC"))
    ran = run(
        "listen", first, second, "--json", "--speech-model", MODEL, HF_HUB_OFFLINE="1", HF_HUB_CACHE=str(tmp_path)
    )
    question, act = map(json.loads, ran.stdout.splitlines())
    assert (question["kind"], act["heard"].lower().strip(".")) == ("ask", "the second one")
    assert act["steps"] == [{"action": "go", "destination": question["question"]["options"][1]}]


def test_a_missing_microphone_gets_one_message():
    ran = run("chat", "--voice", "--microphone", "no such device")
    assert (ran.returncode, ran.stderr.count("\n")) == (2, 1)
    assert ran.stderr.startswith("whichone: there is no microphone")


def test_a_learned_word_is_spelled_as_it_was_taught(spoken):
    recording = as_file(said("Put the jenny on the truck."))
    assert "genny" not in spoken.transcribe(recording).text.lower()
    spoken.agent.teach(spoken.dialog.world, "genny", "a generator")
    assert "genny" in spoken.transcribe(recording).text.lower()


@pytest.mark.parametrize(("here", "absent"), [("Tom", "Tim"), ("Jane", "June"), ("Mark", "Mike")])
def test_the_name_of_someone_absent_is_not_taken_for_one_that_is_here(here, absent):
    world = World.from_dict({"entities": [{"id": "p", "kind": "person", "names": [here]}]})
    agent = Agent(Skills.from_dict({"follow": {"says": ["follow {person}"]}}))

    def reply(name):
        return (
            SpokenDialog(agent, agent.dialog(world), recogniser()).hear(as_file(said(f"Please follow {name}."))).reply
        )

    assert reply(here).guess["steps"] == [{"action": "follow", "person": "p"}]
    assert reply(absent).kind != "act"


def _not_speech():
    random, time = np.random.default_rng(0), np.arange(3 * RATE) / RATE
    notes = np.repeat(220 * 2 ** (random.integers(0, 13, 12) / 12), RATE // 4)
    tune = sum(np.sin(2 * np.pi * overtone * np.cumsum(notes) / RATE) / overtone for overtone in range(1, 7))
    hiss = random.normal(size=len(time))
    return {
        "nothing": silence(0),
        "silence": silence(2),
        "hiss": 0.2 * hiss,
        "knocks": 0.5 * hiss * np.exp(-40 * (time % 0.5)),
        "hum": 0.3 * np.sign(np.sin(2 * np.pi * 100 * time)),
        "music": 0.3 * tune * np.exp(-6 * (time % 0.25)),
    }


def test_silence_noise_and_music_neither_act_nor_consent():
    world, skills = examples.load("yard")
    agent = Agent(skills, act_at=1.0)
    spoken = SpokenDialog(agent, agent.dialog(world), recogniser())
    assert spoken.hear(as_file(said(ORDER))).reply.question["type"] == "confirm"
    assert {name: spoken.hear(as_file(sound)).heard for name, sound in _not_speech().items()} == dict.fromkeys(
        _not_speech(), ""
    )
    assert spoken.hear(as_file(said("Yes."))).reply.steps == STEPS
