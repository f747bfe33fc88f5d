"""What a round's result is worth: the chance of then winning the match."""

from typing import Final

from huit.engine.scoring import Target

WON: Final = 10_000

# Needing few points is less of a lead than it seems, since a round must still be won, and the
# more so at a large table, where rounds are worth more.
_CUSHION_PER_PLAYER: Final = 28


def needs_of(scores: tuple[int, ...], target: Target) -> list[int]:
    """The points that each seat lacks. Unless the target is a score, any win will do."""
    return [target - score if isinstance(target, int) else 0 for score in scores]


def equity(needs: list[int], seat: int, winner: int, points: int) -> int:
    """The seat's chance out of WON, once `winner` has scored (nobody, if negative)."""
    if winner >= 0 and points >= needs[winner]:
        return WON if winner == seat else 0
    cushion = _CUSHION_PER_PLAYER * len(needs)
    left = [need + cushion - (points if other == winner else 0) for other, need in enumerate(needs)]
    closest = min(left)
    strengths = [(closest * 4096 // distance) ** 3 for distance in left]
    return WON * strengths[seat] // sum(strengths)
