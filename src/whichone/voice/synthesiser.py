"""Text to sound, by a separate program, so that none of its code is linked."""

import shlex
import shutil
import subprocess
import tempfile

from whichone.errors import VoiceError
from whichone.voice import sound
from whichone.voice.sound import Sound

DEFAULT_COMMAND = "espeak-ng --stdout"
_PATIENCE, _LONGEST = 30, 300
"""Seconds: for the program to finish, and of its sound."""


class Synthesiser:
    """`command` reads text on its standard input, and writes a sound file to its standard output. No shell runs it."""

    def __init__(self, command: str = DEFAULT_COMMAND) -> None:
        try:
            self._arguments = shlex.split(command)
        except ValueError as error:
            raise VoiceError(f"{command}: is not a command: {error}") from None
        if not (self._arguments and shutil.which(self._arguments[0])):
            raise VoiceError(f"{command}: there is no such program to speak with; install it, or name another")

    def speak(self, text: str) -> Sound:
        """The sound of the words."""
        name = self._arguments[0]
        with tempfile.TemporaryFile() as file:  # Some programs seek in what they write.
            try:
                ran = subprocess.run(
                    self._arguments, input=text.encode(), stdout=file, stderr=subprocess.PIPE, timeout=_PATIENCE
                )
            except (OSError, subprocess.TimeoutExpired) as error:
                raise VoiceError(f"{name}: did not speak: {error}") from None
            file.seek(0)
            written = file.read()
        if ran.returncode:
            cause = ran.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise VoiceError(f"{name}: failed with status {ran.returncode}: {cause:.200}")
        try:
            return sound.read(written, _LONGEST)
        except VoiceError as error:
            raise VoiceError(f"{name}: should write a sound file to its standard output; {error}") from None


def chosen(command: str | None) -> Synthesiser | None:
    """For an option: the default if it is not given, and none if it is empty."""
    return None if command == "" else Synthesiser(command or DEFAULT_COMMAND)
