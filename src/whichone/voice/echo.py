"""Takes the robot's own voice out of what the microphone heard."""

import numpy as np
from scipy.linalg import solve_toeplitz
from scipy.signal import correlate, fftconvolve

from whichone.voice.sound import Sound

_TAPS, _EARLY = 2048, 128
"""Samples: of the room's response that is fitted, and of those before its strongest path."""


def without_echo(heard: Sound, played: Sound) -> Sound:
    """Finds where in `played` it is, fits a filter from that to `heard` by least squares, and subtracts its output."""
    if not played.any():
        return heard
    count = len(heard)
    padded = np.pad(played.astype(np.float64), count + _TAPS)
    start = _TAPS + _EARLY + int(np.abs(correlate(padded[_TAPS : -_EARLY - 1], heard, "valid")).argmax())
    source = padded[start - _TAPS + 1 : start + count]
    own = correlate(source, source)[len(source) - 1 :][:_TAPS]
    own[0] = own[0] * 1.001 + 1e-9
    rest = heard.astype(np.float64)
    for _ in range(3):  # The Toeplitz matrix ignores the window's edges, so the fit is refined.
        response = solve_toeplitz(own, correlate(source, rest, "valid")[::-1])
        rest = rest - fftconvolve(source, response, "valid")
    return rest.astype(np.float32)
