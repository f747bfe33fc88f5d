"""Second-guessing a move for the review, on what its player could see at the time."""

from typing import NamedTuple

from huit.engine.moves import Move
from huit.engine.view import View
from huit.players.dice import dice_for
from huit.players.expert import choice
from huit.players.expert.deck import deck_of
from huit.players.expert.memory import recall
from huit.players.expert.network import SCORE_UNIT
from huit.players.expert.sampling import Sampler
from huit.players.expert.search import Result, clearly_positive, try_out
from huit.players.expert.terms import knows
from huit.players.work import Work, part

_BUDGET = 60_000
_COUNTDOWN_BUDGET_PER_SEAT = 7_000  # its playouts are short, and its round has a hundred choices
_STANDARD_ERRORS = 3
_LEAST_POINTS = 2
_LEAST_CARDS = 1


class Critique(NamedTuple):
    better: Move
    # The expected gain in the round, counting points won for and points conceded against.
    # In a countdown it is in cards: the lead over the others, a dozen moves each later.
    points: int


def second_guess(view: View, played: Move) -> Work[Critique | None]:
    """The expert's move and what it gains, unless the gain is small or could be noise."""
    if not knows(view.rules):
        return None  # only the fast table can measure a gain
    gaps = yield from part(choice.ranking(view), 0.0, 0.3)
    better = next(iter(gaps))
    if played.card:  # playouts cannot value holding a wild back, so a play as good stands in
        better = next((it for it, gap in gaps.items() if it.card and gap < SCORE_UNIT), better)
    if better == played:
        return None
    deck = deck_of(view)
    memory = yield from part(recall(deck, view), 0.3, 0.35)
    # Fresh deals: those that made a move look best would also overstate its lead.
    sampler = Sampler(view, memory, dice_for(view, "review"))
    budget = _COUNTDOWN_BUDGET_PER_SEAT * len(view.counts) if view.countdown else _BUDGET
    least = _LEAST_CARDS if view.countdown else _LEAST_POINTS
    ours, theirs = yield from part(try_out(sampler, [better, played], budget), 0.35, 1.0)
    gains = [_net(view, one) - _net(view, other) for one, other in zip(ours, theirs, strict=True)]
    points = (2 * sum(gains) + len(gains)) // (2 * len(gains))
    if points >= least and clearly_positive(gains, _STANDARD_ERRORS):
        return Critique(better, points)
    return None


def _net(view: View, result: Result) -> int:
    if view.countdown or view.rules.penalty_scoring:
        return result.lead(view.seat) // (len(view.counts) - 1)
    return result.points if result.winner == view.seat else -result.points
