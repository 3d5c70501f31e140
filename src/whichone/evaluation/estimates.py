"""Estimates with 95% confidence intervals, and paired tests of significance."""

import math
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

_Z = statistics.NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    """A figure and its 95% interval."""

    value: float
    low: float
    high: float


def share(hits: Iterable[bool]) -> Estimate | None:
    """The share of cases that succeed, or None of none."""
    return pooled_share([hit] for hit in hits)


def pooled_share(cases: Iterable[Sequence[bool]]) -> Estimate | None:
    """The share of all the cases' trials that succeed, with Wilson's interval.

    One case's trials, such as its phrases, tend to fail together, so the interval counts cases and not trials.
    """
    tried = [trials for trials in cases if trials]
    if not tried:
        return None
    value, count = sum(map(sum, tried)) / sum(map(len, tried)), len(tried)
    centre, scale = value + _Z**2 / (2 * count), 1 + _Z**2 / count
    half = _Z * math.sqrt(value * (1 - value) / count + _Z**2 / (4 * count**2))
    return Estimate(value, max(0.0, min(value, (centre - half) / scale)), min(1.0, max(value, (centre + half) / scale)))


def mean(counts: Sequence[int]) -> Estimate:
    """The mean of some counts, with Student's interval."""
    from scipy.stats import t

    value, size = statistics.fmean(counts), len(counts)
    half = float(t.ppf(0.975, size - 1)) * statistics.stdev(counts) / math.sqrt(size) if size > 1 else 0.0
    return Estimate(value, max(0.0, value - half), value + half)


def sign_test(before: Sequence[float], after: Sequence[float]) -> float:
    """The two-sided p-value of the same cases' going up as often as down. For successes it is McNemar's exact test."""
    from scipy.stats import binomtest

    rises = [new > old for old, new in zip(before, after, strict=True) if new != old]
    return float(binomtest(sum(rises), len(rises)).pvalue) if rises else 1.0
