"""The eights dealt to each place at the table, beside the number that chance would give."""

import math
from typing import NamedTuple

from huit.features.statistics.result import PARTS
from huit.features.statistics.tally import Totals
from huit.kit.names import POSITIONS, Position

# The variance of the eights in a hand, over their mean: 0.81 for 7 cards of 52, 0.85 for 5.
_DISPERSION = 0.85


class Share(NamedTuple):
    dealt: int
    expected: float

    @property
    def usual(self) -> tuple[int, int]:
        """Two standard deviations each way: where a fair deal lands some 19 times in 20."""
        margin = 2 * math.sqrt(_DISPERSION * self.expected)
        return max(round(self.expected - margin), 0), round(self.expected + margin)


def shares(totals: Totals) -> dict[Position, Share]:
    """By place rather than by seat: seat 1 is North at a table of two, and West at any other."""
    dealt = dict.fromkeys(POSITIONS[4], 0)
    parts = dict(dealt)
    for table, tally in totals.items():
        for place, eights in zip(POSITIONS[table.players], tally.eights, strict=False):
            dealt[place] += eights
            parts[place] += tally.expected
    return {place: Share(dealt[place], parts[place] / PARTS) for place in dealt if parts[place]}
