"""What a round's result is worth, as a reward: the chance of then winning the match."""

from typing import Final, NamedTuple

from huit.engine.length import Target
from huit.engine.rules import Rules
from huit.players.expert.features import needs_of

WON: Final = 10_000

# Needing few points is less of a lead than it seems, since a round must still be won, and the
# more so at a large table, where rounds are worth more.
_CUSHION_PER_PLAYER: Final = 28


class Result(NamedTuple):
    winner: int  # negative if the round was cut short
    points: int
    burdens: list[int]  # what each hand is worth


def chance_under(
    rules: Rules, scores: tuple[int, ...], target: Target, seat: int, result: Result
) -> int:
    """The seat's chance out of WON, once a round has ended so. Not for a countdown."""
    if rules.penalty_scoring and isinstance(target, int):
        burdened = [score + burden for score, burden in zip(scores, result.burdens, strict=True)]
        return _penalty_equity(burdened, target, seat)
    return equity(needs_of(rules, scores, target), seat, result.winner, result.points)


def equity(needs: list[int], seat: int, winner: int, points: int) -> int:
    """The seat's chance out of WON, once `winner` has scored (nobody, if negative)."""
    if winner >= 0 and points >= needs[winner]:
        return WON if winner == seat else 0
    cushion = _CUSHION_PER_PLAYER * len(needs)
    left = [need + cushion - (points if other == winner else 0) for other, need in enumerate(needs)]
    closest = min(left)
    strengths = [(closest * 4096 // distance) ** 3 for distance in left]
    return WON * strengths[seat] // sum(strengths)


def _penalty_equity(scores: list[int], target: int, seat: int) -> int:
    lowest = min(scores)
    if max(scores) >= target:
        return WON // scores.count(lowest) if scores[seat] == lowest else 0
    room = target - max(scores) + 2 * _CUSHION_PER_PLAYER  # the more, the less a lead is worth
    strengths = [(room * 4096 // (room + score - lowest)) ** 3 for score in scores]
    return WON * strengths[seat] // sum(strengths)
