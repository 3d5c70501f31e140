"""Reads uploaded files with the readers that the command line uses."""

import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from whichone.errors import Error
from whichone.interfaces.http.refusals import Refusal
from whichone.interfaces.http.schemas import File, Files
from whichone.world import Skills, World


def read_files(files: Files) -> tuple[World, Skills | None]:
    """The merged world, and the skills if they came too. Errors name the files as the client did."""
    with TemporaryDirectory() as scratch:
        try:
            maps = [_saved(file, Path(scratch, str(number))) for number, file in enumerate(files.maps)]
            labels = _saved(files.labels, Path(scratch, "labels")) if files.labels else None
            skills = Skills.load(_saved(files.skills, Path(scratch, "skills"))) if files.skills else None
            return World.load(*maps, labels=labels, uploaded=True), skills
        except Error as error:
            folder = rf"{re.escape(scratch + os.sep)}\w+{re.escape(os.sep)}"
            message = re.sub(folder, "", str(error))
            raise Refusal(422, re.sub("with --labels.*", "as the label table, beside its map", message)) from None


def _saved(file: File, folder: Path) -> Path:
    path = folder / file.name
    try:
        if path.parent != folder:
            raise ValueError
        folder.mkdir()
        path.write_bytes(file.content)
    except (OSError, ValueError):
        raise Refusal(422, f"{file.name!r} cannot be used as a file's name") from None
    return path
