"""Sound files, speaking programs and models that cannot be used; and how codes are said."""

import sys

import numpy as np
import pytest
from tests.voice.sounds import as_file, silence

from whichone import Error, World
from whichone.voice import Recogniser, Synthesiser, sound
from whichone.voice.aloud import aloud
from whichone.voice.echo import without_echo


@pytest.mark.parametrize(
    ("format", "subtype", "rate", "channels"),
    [
        ("WAV", "PCM_U8", 8000, 1),
        ("WAV", "ULAW", 8000, 1),
        ("WAV", "FLOAT", 96000, 6),
        ("FLAC", "PCM_24", 44100, 2),
        ("OGG", "VORBIS", 22050, 2),
        ("OGG", "OPUS", 48000, 1),
        ("MP3", None, 44100, 2),
        ("AIFF", None, 11025, 1),
    ],
)
def test_a_tone_keeps_its_pitch_length_and_level_in_any_format(format, subtype, rate, channels):
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)
    read = sound.read(as_file(np.tile(tone[:, None], channels), rate, format, subtype))
    assert len(read) == pytest.approx(sound.RATE, rel=0.05)
    assert np.abs(np.fft.rfft(read, sound.RATE)).argmax() == 440
    assert read.std() == pytest.approx(tone.std(), rel=0.1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"", "cannot be decoded"),
        (b"\0\0\0\x20ftypM4A " + bytes(200), "use WAV, FLAC"),
        (as_file(silence(31)), "longer than 30 seconds"),
        (as_file(silence(0.1), rate=100), "100 Hz"),
        (as_file(np.full(99, np.nan), subtype="FLOAT"), "not numbers"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_recording_is_named_with_its_cause(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "order.wav").write_bytes(content)
    with pytest.raises(Error, match=f"order.wav: .*{cause}"):
        sound.read(tmp_path / "order.wav")


@pytest.mark.parametrize("delay", [-3000, 0, 9000])
def test_the_robots_own_sound_is_taken_out_and_a_persons_is_left(delay):
    random = np.random.default_rng(0)
    played, person = random.normal(size=40_000), 0.1 * random.normal(size=32_000)
    room = np.r_[1, 0.05 * random.normal(size=999) * np.exp(-np.arange(999) / 200)]
    echo = np.pad(np.convolve(played, room), 10_000)[10_000 + delay :][:32_000]
    assert (without_echo(echo + person, played) - person).std() < person.std() / 2


def test_raw_samples_are_refused(tmp_path):
    (tmp_path / "order.raw").write_bytes(bytes(64))
    with pytest.raises(Error, match="have no rate"):
        sound.read(tmp_path / "order.raw")


def test_a_folder_that_holds_no_whole_model_is_refused(tmp_path):
    with pytest.raises(Error, match=r"no config\.json"):
        Recogniser(tmp_path)
    (tmp_path / "model.bin").write_bytes(b"")
    with pytest.raises(Error, match="not a whole Whisper model"):
        Recogniser(tmp_path)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("no-such-speaker", "no such program"),
        (f"{sys.executable} -c 'exit(\"no voice\")'", "status 1: no voice"),
        (f"{sys.executable} -c 'print(input())'", "should write a sound file"),
    ],
)
def test_a_program_that_does_not_speak_is_named(command, cause):
    with pytest.raises(Error, match=cause):
        Synthesiser(command).speak("hello")


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Go to room 3508.", "Go to room 35 oh 8."),
        ("Room 120, then wait 120 seconds", "Room 1 20, then wait 120 seconds"),
        ("room 200 or locker 007", "room 200 or locker oh oh 7"),
        ("pallet PKX-47 in slot 2A", "pallet P K X 47 in slot 2 A"),
        ("order 88213", "order 8 8 2 1 3"),
        ("at 09:05 and at 14:00", "at 9 oh 5 and at 14 o'clock"),
        ("OK, I'll move 1.25 metres on the 3rd floor", "OK, I'll move 1.25 metres on the 3rd floor"),
    ],
)
def test_codes_are_grouped_and_quantities_are_left(written, spoken):
    names = ["room 3508", "room 120", "room 200", "order 88213"]
    assert aloud(written, World.from_dict({"entities": [{"id": name, "names": [name]} for name in names]})) == spoken
