"""95% intervals for results that come in clusters.

The matches played on one deal are related, and so are the rounds of a match. Only deals are
independent, so the variance is taken between deals.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

# For each cluster: what was counted, and out of how many.
Clusters: TypeAlias = Sequence[tuple[int, int]]

_Z = 1.959964
_STUDENT = (12.706, 4.303, 3.182, 2.776, 2.571)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def average(clusters: Clusters) -> Estimate:
    """A ratio of totals, such as rounds to matches. One cluster alone bounds nothing."""
    value = sum(count for count, _ in clusters) / sum(size for _, size in clusters)
    margin = _margin(clusters, value)
    return Estimate(value, max(0.0, value - margin), value + margin)


def share(clusters: Clusters) -> Estimate:
    """Wilson's interval, on as many independent trials as would be equally precise."""
    trials = sum(size for _, size in clusters)
    value = sum(count for count, _ in clusters) / trials
    margin = _margin(clusters, value)
    if margin == math.inf:
        return Estimate(value, 0.0, 1.0)
    if margin < 1e-12:  # every deal gave the same share, which says nothing of the spread
        effective = float(len(clusters))
    else:
        effective = min(trials, value * (1 - value) * (_Z / margin) ** 2)
    pull = _Z**2 / effective
    centre = (value + pull / 2) / (1 + pull)
    half = math.sqrt(value * (1 - value) * pull + pull**2 / 4) / (1 + pull)
    return Estimate(value, max(0.0, centre - half), min(1.0, centre + half))


def _margin(clusters: Clusters, value: float) -> float:
    freedom = len(clusters) - 1
    if not freedom:
        return math.inf
    squares = math.fsum((count - value * size) ** 2 for count, size in clusters)
    error = math.sqrt(squares * len(clusters) / freedom) / sum(size for _, size in clusters)
    return _student(freedom) * error


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t: from a table, then from its series in 1 / freedom."""
    if freedom <= len(_STUDENT):
        return _STUDENT[freedom - 1]
    return _Z + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3


def percent(estimate: Estimate) -> str:
    value, low, high = (100 * number for number in estimate)
    return f"{value:5.1f}% ({low:.1f} to {high:.1f})"


def plain(estimate: Estimate) -> str:
    value, low, high = estimate
    return f"{value:.2f}" + (f" ({low:.2f} to {high:.2f})" if high < math.inf else "")
