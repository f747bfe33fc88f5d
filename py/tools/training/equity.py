"""What a round's result is worth, as a reward: a rough chance of then winning the match."""

from operator import add
from typing import Final

from huit.players.expert.stakes import needs_of
from tools.training.episodes import Result, Stakes

WON: Final = 10_000

# Needing few points is less of a lead than it seems, since a round must still be won, and the
# more so at a large table, where rounds are worth more.
_CUSHION_PER_PLAYER: Final = 28
_FIRST_OVER_LAST: Final = 0.5  # under playing on


def gain(stakes: Stakes, result: Result) -> float:
    """For the learner."""
    players = len(result.points)
    if stakes.rules.playing_on and stakes.target:
        return _FIRST_OVER_LAST * (result.points[0] / (players - 1) - 0.5)
    return (chance_after(stakes, result) - chance_after(stakes, Result(-1, [0] * players))) / WON


def chance_after(stakes: Stakes, result: Result) -> int:
    """Out of WON, in a single round or a match to a score."""
    rules, standing, target = stakes
    if rules.penalty_scoring and isinstance(target, int):
        return _under_penalties(list(map(add, standing.scores, result.points)), target)
    needs, (winner, points) = needs_of(*stakes), result
    if winner >= 0 and points[winner] >= needs[winner]:
        return WON if winner == 0 else 0
    cushion = _CUSHION_PER_PLAYER * len(needs)
    left = [need + cushion - scored for need, scored in zip(needs, points, strict=True)]
    strengths = [(min(left) * 4096 // distance) ** 3 for distance in left]
    return WON * strengths[0] // sum(strengths)


def _under_penalties(scores: list[int], target: int) -> int:
    lowest = min(scores)
    if max(scores) >= target:
        return WON // scores.count(lowest) if scores[0] == lowest else 0
    room = target - max(scores) + 2 * _CUSHION_PER_PLAYER  # the more, the less a lead is worth
    strengths = [(room * 4096 // (room + score - lowest)) ** 3 for score in scores]
    return WON * strengths[0] // sum(strengths)
