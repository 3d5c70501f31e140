"""The loop of microphone and loudspeaker, in a simulated room where the robot hears itself."""

import threading
import time

import numpy as np
import pytest
from tests.voice.sounds import ANSWER, ORDER, STEPS, VAGUE, WITH_WHISPER, said, silence

from whichone import Error, Model
from whichone.voice import Synthesiser
from whichone.voice.detection import FRAME
from whichone.voice.sound import RATE

pytestmark = WITH_WHISPER
_MOST_FRAMES = 2500


class Room:
    """`script` yields a person's sounds, and conditions to wait for. `speed` is against real time."""

    def __init__(self, script, echo=1.0):
        self.script, self.echo, self.speed, self.is_over = script, echo, 8, False
        self.exchanges, self.played, self.playing = [], [], silence(0)

    def frames(self):
        try:
            yield from self._frames()
        finally:
            self.is_over = True

    def _frames(self):
        for step in self.script(self):
            count = _MOST_FRAMES if callable(step) else len(step) // FRAME
            for index in range(count):
                if callable(step) and step():
                    break
                own, self.playing = self.playing[:FRAME], self.playing[FRAME:]
                person = 0 if callable(step) else step[index * FRAME :][:FRAME]
                time.sleep(FRAME / RATE / self.speed)
                yield self.echo * np.pad(own, (0, FRAME - len(own))) + person
            else:
                assert not callable(step), f"waited in vain, after {self.exchanges}"

    def play(self, sound, hush):
        self.playing = sound
        while len(self.playing) and not (self.is_over or hush.wait(0.002)):
            pass
        self.playing = silence(0)
        self.played.append("broken off" if hush.is_set() else "whole")

    def run(self, spoken):
        spoken.converse(self.exchanges.append, Synthesiser(), self)
        return [exchange.reply.kind for exchange in self.exchanges]


def test_it_asks_aloud_hears_the_answer_and_does_not_answer_itself(spoken):
    def script(room):
        yield from (said(VAGUE), lambda: room.played, silence(0.4))
        yield from (said(ANSWER), lambda: len(room.played) == 2, silence(1.5))

    room = Room(script)
    assert room.run(spoken) == ["ask", "act"]
    assert room.exchanges[1].reply.steps[0]["destination"] == room.exchanges[0].reply.question["options"][1]


def test_its_own_word_stop_does_not_stop_it(spoken):
    def script(room):
        yield from (said("What can you do?"), lambda: room.played, silence(1.5))

    room = Room(script)
    assert room.run(spoken) == ["inform"]
    assert '"stop"' in room.exchanges[0].reply.text


def test_a_stop_is_heard_over_its_voice(spoken):
    def script(room):
        yield from (said(ORDER), lambda: len(room.playing))
        room.speed = 1
        yield from (silence(0.5), said("Stop!"))
        room.speed = 8
        yield from (lambda: len(room.exchanges) > 1, silence(1))

    room = Room(script, echo=0.3)
    assert room.run(spoken)[:2] == ["act", "stop"]
    assert room.exchanges[0].reply.steps == STEPS


def test_a_stop_overtakes_a_turn_that_is_being_taken(spoken, monkeypatch):
    is_thinking, may_go_on, weights = threading.Event(), threading.Event(), Model.weights

    def slow_weights(model, traits):
        if not is_thinking.is_set():
            is_thinking.set()
            may_go_on.wait(30)
        return weights(model, traits)

    def script(room):
        yield from (said(ORDER), is_thinking.is_set, said("Stop."), lambda: room.exchanges)
        may_go_on.set()
        yield lambda: room.played

    monkeypatch.setattr(Model, "weights", slow_weights)
    assert Room(script).run(spoken) == ["stop"]


def test_an_answer_over_the_question_does_not_count(spoken):
    def script(room):
        yield from (said(VAGUE), lambda: len(room.playing), said(ANSWER))
        yield from (lambda: room.played, silence(1.5))

    assert Room(script, echo=0).run(spoken) == ["ask"]


def test_a_microphone_that_fails_ends_the_conversation_with_its_error(spoken):
    def script(room):
        yield silence(0.1)
        raise Error("unplugged")

    with pytest.raises(Error, match="unplugged"):
        Room(script).run(spoken)
