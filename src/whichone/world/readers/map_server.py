"""The YAML file and the image that ROS's map_server serves as an occupancy grid."""

import io
import math
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image, UnidentifiedImageError
from pydantic import BeforeValidator, Field

from whichone.errors import WorldError
from whichone.world import limits
from whichone.world.entities import Confidence, Length, Point
from whichone.world.files import read_bytes
from whichone.world.readers.sheet import Sheet
from whichone.world.shapes.occupancy import UNKNOWN, UNKNOWN_SHADE, Grid
from whichone.world.validation import Foreign

_IMAGE_FORMATS = ("PPM", "PNG", "BMP", "JPEG", "TIFF")


class _MapFile(Foreign):
    image: Annotated[str, Field(min_length=1)]
    resolution: Annotated[Length, Field(ge=1e-6)]
    origin: Point
    """x, y and yaw of the bottom left pixel's corner."""
    negate: bool = False
    occupied_thresh: Confidence = 0.65
    free_thresh: Confidence = 0.196
    mode: Annotated[Literal["trinary", "scale", "raw"], BeforeValidator(lambda mode: str(mode).lower())] = "trinary"


def read(data: object, sheet: Sheet) -> None:
    stated = sheet.parse(_MapFile, data)
    if stated.free_thresh > stated.occupied_thresh:
        raise sheet.error("free_thresh", "should not be above occupied_thresh")
    try:
        shades, is_opaque = _pixels(sheet.beside(stated.image))
    except WorldError as cause:
        raise sheet.error("image", str(cause)) from None
    x, y, yaw = stated.origin
    cos, sin = math.cos(yaw), math.sin(yaw)
    origin = np.array([(cos, -sin, 0, x), (sin, cos, 0, y), (0, 0, 1, 0), (0, 0, 0, 1)])
    cells = np.where(is_opaque, _percentages(stated)[shades], np.int8(UNKNOWN))[::-1]
    if stated.mode == "trinary" and not _percentages(stated)[UNKNOWN_SHADE] and (shades == UNKNOWN_SHADE).any():
        sheet.note("free_thresh", "the grey of unknown cells counts as free; with 0.196 it would not")
    cells.setflags(write=False)
    sheet.occupancy = Grid(cells, stated.resolution, origin)


def _pixels(path: Path) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
    """(height, width) each pixel's mean of red, green and blue, and whether it is opaque."""
    content = read_bytes(path, WorldError)
    try:
        with Image.open(io.BytesIO(content), formats=_IMAGE_FORMATS) as image:
            if image.width * image.height > limits.GRID_CELLS:
                raise WorldError(f"{path}: over the limit of {limits.GRID_CELLS:,} pixels")
            if image.mode.startswith("I"):  # 16 bits, which a conversion would clip.
                return (np.asarray(image) >> 8).astype(np.uint8), np.array(True)
            pixels = np.asarray(image.convert("RGBA"))
    except UnidentifiedImageError:
        raise WorldError(f"{path}: is no PGM, PNG, BMP, JPEG or TIFF image") from None
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as cause:
        raise WorldError(f"{path}: the image cannot be read: {cause}") from None
    return (pixels[..., :3].sum(-1, np.uint16) // 3).astype(np.uint8), pixels[..., 3] == 255


def _percentages(stated: _MapFile) -> NDArray[np.int8]:
    """(256,) how occupied a cell of each shade is."""
    shades = np.arange(256)
    if stated.mode == "raw":
        return np.where(shades <= 100, shades, UNKNOWN).astype(np.int8)
    darkness = shades / 255 if stated.negate else 1 - shades / 255
    free, occupied = stated.free_thresh, stated.occupied_thresh
    between = np.rint(np.interp(darkness, (free, occupied), (0, 100))) if stated.mode == "scale" else UNKNOWN
    return np.select([darkness > occupied, darkness < free], [100, 0], between).astype(np.int8)
