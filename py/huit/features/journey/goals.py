"""A stage's second goal: to win it in a certain way, judged from the record."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Literal, NamedTuple, TypeAlias, assert_never

from huit.engine.events import Events
from huit.engine.match import Match, RoundLog

GoalKind: TypeAlias = Literal[
    "sweep",  # win every round
    "wild_finish",  # go out on a wild
    "no_draw",  # go out without taking a single card
    "cards_left",  # go out while an opponent holds `cards` or more
    "strike_back",  # answer an attack with an attack
    "lay",  # lay `cards` or more in one move
]


class Goal(NamedTuple):
    kind: GoalKind
    cards: int = 0


def is_met(goal: Goal, match: Match, seat: int) -> bool:
    """In a match that the seat has won. But for a sweep, one round is enough."""
    in_rounds = all if goal.kind == "sweep" else any
    return match.winner == seat and in_rounds(_is_met_in(goal, log, seat) for log in match.rounds)


def _is_met_in(goal: Goal, log: RoundLog, seat: int) -> bool:
    state, own = log.state, [event for event in log.events if event.seat == seat]
    has_won = state.outcome is not None and state.outcome.winner == seat
    is_out = has_won and not state.hands[seat]
    match goal.kind:
        case "sweep":
            return has_won
        case "wild_finish":
            return is_out and state.rules.role([e.card for e in own if e.kind == "play"][-1]).wild
        case "no_draw":
            return is_out and not any(event.kind in ("draw", "receive") for event in own)
        case "cards_left":
            return is_out and max(map(len, state.hands)) >= goal.cards
        case "strike_back":
            return any(_strikes_back(log.events, seat))
        case "lay":
            moves = groupby(log.events, lambda event: (event.kind, event.seat))
            return any(key == ("play", seat) and len([*laid]) >= goal.cards for key, laid in moves)
    assert_never(goal.kind)


def _strikes_back(events: Events, seat: int) -> Iterator[bool]:
    """Two attacks in a row, with nothing between them to end the first."""
    told = [event for event in events if event.kind in ("attack", "take", "cancel", "shield")]
    return (
        one.kind == other.kind == "attack" and one.seat == seat for one, other in pairwise(told)
    )
