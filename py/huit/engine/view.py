"""What one seat can see. It is all that a computer player is ever given."""

from functools import lru_cache
from typing import NamedTuple

from huit.engine.cards import Card, Cards, Rank, Suit
from huit.engine.events import PRIVATE, Events
from huit.engine.legal import (
    LastCard,
    can_refill,
    first_moves,
    left_to_draw,
    steps_down,
    whole_moves,
)
from huit.engine.length import Target
from huit.engine.match import Match
from huit.engine.moves import Move
from huit.engine.play import apply
from huit.engine.round import Round, next_in
from huit.engine.rules import Role, Rules, counted_rank
from huit.engine.scoring import Scoring, Standing, scoring_of, steps_made


class View(NamedTuple):
    """The fields shared with `Round` mean the same. The deal number is left out on purpose."""

    rules: Rules
    seat: int
    hand: Cards
    legal: tuple[Move, ...]  # those of one card at most; none unless it is this seat's turn
    counts: tuple[int, ...]  # cards in each hand
    stock_size: int
    pile: Cards
    suit: Suit | None
    named: bool
    dealer: int
    turn: int
    direction: int
    owed: int
    drawn: int
    passes: int
    reshuffles: int
    history: Events  # this round's, without the cards that other seats drew
    scores: tuple[int, ...]
    target: Target
    wins: tuple[int, ...] = ()  # rounds won by each seat
    winner: int | None = None  # of the match
    skip_pending: bool = False
    last_card: LastCard | None = None
    countdown: tuple[int, ...] = ()
    demand: Rank | None = None
    demand_turns: int = 0
    gone_out: tuple[int, ...] = ()

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def drawable(self) -> int:
        return left_to_draw(self.stock_size, len(self.pile), self.reshuffles)

    @property
    def can_refill(self) -> bool:
        return can_refill(self.stock_size, self.reshuffles)

    @property
    def would_step_down(self) -> bool:
        return steps_down(self.wild_rank(self.seat), has_cards=self.can_refill)

    @property
    def still_in(self) -> int:
        return len(self.counts) - len(self.gone_out)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The legal moves, long ones too, in one order for each set of cards and top card."""
        return whole_moves(self, self.legal)

    @property
    def scoring(self) -> Scoring:
        return scoring_of(self.rules, self.target)

    @property
    def standing(self) -> Standing:
        steps = steps_made(self.countdown, self.winner) or (0,) * len(self.counts)
        return Standing(self.scores, self.wins, steps)

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats in front. Once the match is over, its winner."""
        return self.scoring.leaders(self.standing) if self.winner is None else (self.winner,)

    def seat_after(self, seat: int) -> int:
        return next_in(seat, self.direction, len(self.counts), self.gone_out)

    def wild_rank(self, seat: int) -> Rank | None:
        """In a countdown, the rank that is wild in that seat's hand."""
        return counted_rank(self.countdown[seat]) if self.countdown else None

    def role(self, card: Card) -> Role:
        """What a card does in this seat's hand."""
        return self.rules.role(card, self.wild_rank(self.seat) if self.countdown else None)


def view_of(match: Match, seat: int) -> View:
    state, events, standing = match.state, match.rounds[-1].events, match.standing
    return View(
        rules=match.rules,
        seat=seat,
        hand=state.hands[seat],
        legal=first_moves(state) if state.turn == seat and not state.outcome else (),
        counts=tuple(map(len, state.hands)),
        stock_size=len(state.stock),
        pile=state.pile,
        suit=state.suit,
        named=state.named,
        dealer=state.dealer,
        turn=state.turn,
        direction=state.direction,
        owed=state.owed,
        drawn=state.drawn,
        passes=state.passes,
        reshuffles=state.reshuffles,
        history=tuple([it.seen_by(seat) if it.kind in PRIVATE else it for it in events]),
        scores=standing.scores,
        target=match.target,
        wins=standing.wins,
        winner=match.scoring.winner(standing, state, match.target),
        skip_pending=state.skip_pending,
        last_card=state.last_card,
        countdown=state.countdown,
        demand=state.demand,
        demand_turns=state.demand_turns,
        gone_out=state.gone_out,
    )


def foresee(view: View, move: Move) -> tuple[Round, Events]:
    """What a legal move of the seat would do. The cheapest card stands in for each hidden one."""
    hidden = (_cheapest(view.rules),)
    hands = [view.hand if n == view.seat else hidden * count for n, count in enumerate(view.counts)]
    shared = {name: getattr(view, name) for name in _SHARED}
    state = Round(hands=tuple(hands), stock=hidden * view.stock_size, **shared)
    return apply(state, move, lambda _index, cards: hidden * len(cards))


_SHARED = [name for name in Round._fields if name in View._fields]


@lru_cache(maxsize=8)
def _cheapest(rules: Rules) -> Card:
    return min(rules.cards, key=rules.points)
