"""A ratio of two times, with how far the next run may put it."""

import random
from collections.abc import Callable, Sequence
from statistics import median, quantiles

_RESAMPLINGS = 2000
_Figure = Callable[[Sequence[float]], float]


def ratio_with_interval(pairs: Sequence[tuple[float, float]], figure: _Figure = median) -> str:
    """The ratio of the two sides' figures, and its 95% interval, by drawing the pairs again."""
    dice = random.Random(0)
    redrawn = [_ratio(dice.choices(pairs, k=len(pairs)), figure) for _ in range(_RESAMPLINGS)]
    low, *_, high = quantiles(redrawn, n=40)
    return f"{_ratio(pairs, figure):.2f} ({low:.2f}-{high:.2f})"


def _ratio(pairs: Sequence[tuple[float, float]], figure: _Figure) -> float:
    ours, theirs = zip(*pairs, strict=True)
    return float(figure(ours) / figure(theirs))
