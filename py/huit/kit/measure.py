"""What a match is measured in, and so which of two figures is the better."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, get_args

from huit.engine.rules import FIRST_COUNT, Rules
from huit.engine.scoring import Standing, Target, Wins

Measure: TypeAlias = Literal["points", "penalties", "rounds", "steps"]
MEASURES: tuple[Measure, ...] = get_args(Measure)


def measure_of(rules: Rules, target: Target) -> Measure:
    if rules.countdown:
        return "steps"
    if isinstance(target, Wins):
        return "rounds"
    return "penalties" if rules.penalty_scoring else "points"


def figures(
    measure: Measure, standing: Standing, countdown: Sequence[int], winner: int | None
) -> tuple[int, ...]:
    """Each seat's. The winner of a countdown has made every step, however it ended."""
    if measure == "steps":
        return tuple(FIRST_COUNT - count * (n != winner) for n, count in enumerate(countdown))
    return standing.wins if measure == "rounds" else standing.scores


def lead(measure: Measure, figure: int, other: int) -> int:
    """By how much the first is the better."""
    return other - figure if measure == "penalties" else figure - other


def best_other(measure: Measure, of_seats: Sequence[int], seat: int) -> int:
    others = (figure for n, figure in enumerate(of_seats) if n != seat)
    return max(others, key=lambda figure: lead(measure, figure, 0))


def goal(target: Target) -> int | None:
    """The figure at which a match ends."""
    return target.rounds if isinstance(target, Wins) else target
