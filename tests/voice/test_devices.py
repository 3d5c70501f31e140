"""The real PortAudio, on an ALSA device whose microphone is one file and whose loudspeaker is another."""

import json
import os
import signal
import subprocess
import sys
import time

import numpy as np
import pytest
from tests.voice.sounds import MODEL, ORDER, STEPS, WITH_WHISPER, said, silence

from whichone.voice.sound import RATE

pytestmark = WITH_WHISPER

_ALSA = """
pcm.!default {{ type asym; capture.pcm "microphone"; playback.pcm "loudspeaker" }}
pcm.microphone {{ type file; slave.pcm {{ type null }}; file "/dev/null"; infile "{0}/heard.raw" }}
pcm.loudspeaker {{ type file; slave.pcm {{ type null }}; file "{0}/spoken.raw" }}
"""
_NODE = f"""
import json, queue
from whichone import Agent, examples
from whichone.interfaces.ros.settings import NodeSettings
from whichone.interfaces.ros.voice import NodeVoice
world, skills = examples.load("yard")
agent, jobs = Agent(skills), queue.Queue()
dialog, settings = agent.dialog(world), NodeSettings(voice=True, speak=False, speech_model="{MODEL}")
voice = NodeVoice(settings, agent, dialog, jobs.put, lambda heard: print(json.dumps(dialog.say(heard).steps)), print)
jobs.get(timeout=60)()
voice.talk.close()
"""


@pytest.fixture
def alsa(tmp_path):
    np.concatenate([silence(0.5), said(ORDER), silence(2)]).tofile(tmp_path / "heard.raw")
    (tmp_path / "alsa.conf").write_text(_ALSA.format(tmp_path))
    return os.environ | {"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}


def test_chat_hears_an_order_speaks_its_reply_and_leaves_on_an_interrupt(alsa, tmp_path):
    command = [
        "timeout",
        "--foreground",
        "60",
        sys.executable,
        "-m",
        "whichone",
        "chat",
        "--voice",
        "--json",
        "--speech-model",
        MODEL,
    ]
    with subprocess.Popen(command, env=alsa, stdout=subprocess.PIPE) as chat:
        reply, spoken = json.loads(chat.stdout.readline()), tmp_path / "spoken.raw"
        while chat.poll() is None and not (spoken.exists() and spoken.stat().st_size > 4 * RATE):
            time.sleep(0.05)
        chat.send_signal(signal.SIGINT)
    assert (reply["steps"], chat.returncode) == (STEPS, 0)
    assert np.fromfile(spoken, np.float32).std() > 0.01


def test_the_ros_nodes_voice_passes_on_what_it_hears(alsa):
    ran = subprocess.run([sys.executable, "-c", _NODE], env=alsa, capture_output=True, timeout=90)
    assert json.loads(ran.stdout) == STEPS
