"""Lays one set of points on another. Points in the plane are complex numbers here."""

from collections.abc import Sequence

SHORTEST = 1e-9


def fitted(pairs: Sequence[tuple[complex, complex]]) -> tuple[complex, complex] | None:
    """The least-squares `factor` and `shift` with which `factor * here + shift` is `there`, for pairs of the two.

    None unless two of the pairs are apart.
    """
    if len(pairs) < 2:
        return None
    here, there = (sum(side) / len(pairs) for side in zip(*pairs, strict=True))
    if (spread := sum(abs(point - here) ** 2 for point, _ in pairs)) < SHORTEST:
        return None
    factor = sum((target - there) * (point - here).conjugate() for point, target in pairs) / spread
    return factor, there - factor * here
