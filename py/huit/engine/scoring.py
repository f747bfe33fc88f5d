"""What a round scores, who leads the match, and when it is won."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from huit.engine.round import Round
from huit.engine.rules import Rules

MIN_WINS = 2
MAX_WINS = 9


class Wins(NamedTuple):
    """A target in rounds won."""

    rounds: int


Target: TypeAlias = int | Wins | None  # points, rounds won, or a single round


def target_under(rules: Rules, wanted: Target) -> Target:
    """A countdown is always a single round."""
    return None if rules.countdown else wanted


def is_doubled(state: Round) -> bool:
    """Whether a player has gone out on a card that doubles."""
    return state.rules.role(state.top).doubles and not all(state.hands)


def hand_worths(state: Round, winner: int) -> tuple[int, ...]:
    """What each hand counts for at the end of a round. The winner's counts for nothing."""
    total, factor = state.rules.total, 2 if is_doubled(state) else 1
    return tuple(0 if n == winner else factor * total(hand) for n, hand in enumerate(state.hands))


class Standing(NamedTuple):
    """For each seat, its score and its rounds won."""

    scores: tuple[int, ...]
    wins: tuple[int, ...]

    @classmethod
    def level(cls, players: int) -> "Standing":
        return cls((0,) * players, (0,) * players)

    def after(self, rounds: Iterable[Round]) -> "Standing":
        """With these rounds added. An unfinished one adds nothing."""
        scores, wins = list(self.scores), list(self.wins)
        for state in rounds:
            if outcome := state.outcome:
                wins[outcome.winner] += 1
                if state.rules.penalty_scoring:
                    for seat, worth in enumerate(hand_worths(state, outcome.winner)):
                        scores[seat] += worth
                else:
                    scores[outcome.winner] += outcome.points
        return Standing(tuple(scores), tuple(wins))

    def leaders(self, rules: Rules, target: Target, countdown: tuple[int, ...]) -> tuple[int, ...]:
        """The seats in front, by whatever decides the match."""
        if rules.countdown:
            return _seats_at(min(countdown), countdown)
        if isinstance(target, Wins):
            return _seats_at(max(self.wins), self.wins)
        return _seats_at((min if rules.penalty_scoring else max)(self.scores), self.scores)

    def winner(self, last: Round, target: Target) -> int | None:
        """The seat that has won the match, given the last of the rounds counted here."""
        if not last.outcome:
            return None
        if target is None:
            return last.outcome.winner
        if isinstance(target, Wins):
            is_reached = max(self.wins) >= target.rounds
        else:
            is_reached = max(self.scores) >= target
        first, *tied = self.leaders(last.rules, target, last.countdown)
        return first if is_reached and not tied else None


def _seats_at(best: int, values: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, value in enumerate(values) if value == best)
