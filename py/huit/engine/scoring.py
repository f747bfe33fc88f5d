"""What a round scores, and the ways of scoring a match: who leads it, and when it is won."""

from collections.abc import Iterable, Sequence
from operator import add
from typing import Literal, NamedTuple

from huit.engine.length import DEFAULT_TARGET, USUAL_ROUNDS, Rounds, Target, Wins
from huit.engine.round import Round, TieBreak, tie_break
from huit.engine.rules import FIRST_COUNT, Rules


def is_doubled(state: Round) -> bool:
    """Whether a player has gone out on a card that doubles."""
    return state.rules.role(state.top).doubles and not all(state.hands)


def hand_worths(state: Round, winner: int) -> tuple[int, ...]:
    """What each hand counts for at the end of a round. The winner's counts for nothing."""
    total, factor = state.rules.total, 2 if is_doubled(state) else 1
    return tuple(0 if n == winner else factor * total(hand) for n, hand in enumerate(state.hands))


class Standing(NamedTuple):
    """For each seat, all that any way of scoring counts."""

    scores: tuple[int, ...]
    wins: tuple[int, ...]
    steps: tuple[int, ...] = ()  # of a countdown

    @classmethod
    def level(cls, players: int) -> "Standing":
        return cls((0,) * players, (0,) * players, (0,) * players)

    def after(self, rounds: Iterable[Round]) -> "Standing":
        """With these rounds added. An unfinished one adds nothing but the steps made in it."""
        scores, wins, steps = list(self.scores), list(self.wins), self.steps
        for state in rounds:
            outcome = state.outcome
            if state.countdown:
                steps = steps_made(state.countdown, outcome.winner if outcome else None)
            if outcome:
                wins[outcome.winner] += 1
                if outcome.places:
                    for behind, seat in enumerate(reversed(outcome.places)):
                        scores[seat] += behind
                elif state.rules.penalty_scoring:
                    for seat, worth in enumerate(hand_worths(state, outcome.winner)):
                        scores[seat] += worth
                else:
                    scores[outcome.winner] += outcome.points
        return Standing(tuple(scores), tuple(wins), steps)

    def plus(self, ending: "Ending") -> "Standing":
        """With a finished round added, but for its steps."""
        wins = list(self.wins)
        wins[ending.winner] += 1
        return Standing(tuple(map(add, self.scores, ending.scored)), tuple(wins), self.steps)


class Ending(NamedTuple):
    winner: int
    points: int
    blocked: TieBreak | None  # what decided a blocked round
    scored: tuple[int, ...]  # what it added to each seat's score
    is_doubled: bool = False
    places: tuple[int, ...] = ()  # under playing on: the seats, from first out to last


def ending_of(state: Round) -> Ending | None:
    if state.outcome is None:
        return None
    winner, points, is_blocked, places = state.outcome
    scored = Standing.level(len(state.hands)).after([state]).scores
    blocked = tie_break(state) if is_blocked else None
    return Ending(winner, points, blocked, scored, is_doubled(state), places)


def steps_made(counts: Sequence[int], winner: int | None) -> tuple[int, ...]:
    """The winner of a countdown has made every step, however it ended."""
    return tuple([FIRST_COUNT - count * (seat != winner) for seat, count in enumerate(counts)])


class Scoring:
    """What decides a match. Here it is points, and each other way overrides what differs."""

    name: Literal["points", "penalties", "rounds", "steps", "places"] = "points"  # as it is stored
    has_length = True  # that players choose
    offers_points = True  # among those lengths

    def figures(self, standing: Standing) -> tuple[int, ...]:
        """Each seat's."""
        return standing.scores

    def lead(self, figure: int, other: int) -> int:
        """By how much the first is the better."""
        return figure - other

    def goal(self, target: Target) -> int | None:
        """The figure that ends the match, unless it has a set number of rounds."""
        if isinstance(target, Rounds):
            return None
        return target.rounds if isinstance(target, Wins) else target

    def best_other(self, figures: Sequence[int], seat: int) -> int:
        others = (figure for n, figure in enumerate(figures) if n != seat)
        return max(others, key=lambda figure: self.lead(figure, 0))

    def leaders(self, standing: Standing) -> tuple[int, ...]:
        leads = [self.lead(figure, 0) for figure in self.figures(standing)]
        return tuple(seat for seat, lead in enumerate(leads) if lead == max(leads))

    def winner(self, standing: Standing, last: Round, target: Target) -> int | None:
        """The seat that has won the match, given the last of the rounds in the standing."""
        if not last.outcome:
            return None
        if isinstance(target, Rounds):
            is_due = sum(standing.wins) >= target.rounds
        elif (goal := self.goal(target)) is None:
            return last.outcome.winner
        else:
            is_due = max(self.figures(standing)) >= goal
        first, *tied = self.leaders(standing)
        return first if is_due and not tied else None


class _Penalties(Scoring):
    name = "penalties"

    def lead(self, figure: int, other: int) -> int:
        return other - figure


class _Places(Scoring):
    name = "places"
    offers_points = False


class _RoundsWon(Scoring):
    name = "rounds"

    def figures(self, standing: Standing) -> tuple[int, ...]:
        return standing.wins


class _Countdown(Scoring):
    name = "steps"
    has_length = False

    def figures(self, standing: Standing) -> tuple[int, ...]:
        return standing.steps


POINTS = Scoring()
SCORINGS = {it.name: it for it in (POINTS, _Penalties(), _Places(), _RoundsWon(), _Countdown())}


def scoring_of(rules: Rules, target: Target = None) -> Scoring:
    if rules.countdown:
        return SCORINGS["steps"]
    if isinstance(target, Wins):
        return SCORINGS["rounds"]
    if rules.playing_on:
        return SCORINGS["places"]
    return SCORINGS["penalties" if rules.penalty_scoring else "points"]


def usual_target(rules: Rules) -> Target:
    """The length of a match for which none was chosen."""
    points = rules.usual_points or DEFAULT_TARGET
    return target_under(rules, points if scoring_of(rules).offers_points else USUAL_ROUNDS)


def target_under(rules: Rules, wanted: Target) -> Target:
    return wanted if scoring_of(rules).has_length else None
