"""A round at one moment."""

from typing import Literal, NamedTuple, TypeAlias

from huit.engine.cards import Card, Cards, Rank, Suit
from huit.engine.legal import (
    LastCard,
    can_refill,
    first_moves,
    left_to_draw,
    steps_down,
    whole_moves,
)
from huit.engine.moves import Move
from huit.engine.rules import Role, Rules, counted_rank

TieBreak: TypeAlias = Literal["count", "points", "cards", "order"]


class Outcome(NamedTuple):
    winner: int
    points: int
    blocked: bool = False
    places: tuple[int, ...] = ()  # under playing on: the seats, from first out to last


class Round(NamedTuple):
    rules: Rules
    dealer: int
    hands: tuple[Cards, ...]  # each in order of arrival
    stock: Cards  # top card first
    pile: Cards  # top card last
    suit: Suit | None  # the suit to follow; None when any card goes
    turn: int
    named: bool = False  # the top card was laid as a wild: it named the suit, if there is one
    direction: int = 1  # 1 clockwise, -1 the other way
    owed: int = 0  # cards that the player to move must answer or take
    drawn: int = 0  # cards drawn in this turn
    passes: int = 0  # turns in a row made of a pass alone
    reshuffles: int = 0
    outcome: Outcome | None = None
    skip_pending: bool = False  # the player to move must wait or pass the skip on
    last_card: LastCard | None = None  # only under `catch`, and only until the next move
    countdown: tuple[int, ...] = ()  # each seat's count; empty under other rules
    demand: Rank | None = None
    demand_turns: int = 0  # left before it lapses
    gone_out: tuple[int, ...] = ()  # under playing on, in order

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def hand(self) -> Cards:
        """That of the player to move."""
        return self.hands[self.turn]

    @property
    def drawable(self) -> int:
        return left_to_draw(len(self.stock), len(self.pile), self.reshuffles)

    @property
    def can_refill(self) -> bool:
        return can_refill(len(self.stock), self.reshuffles)

    @property
    def would_step_down(self) -> bool:
        return steps_down(self.wild_rank(self.turn), has_cards=self.can_refill)

    @property
    def still_in(self) -> int:
        return len(self.hands) - len(self.gone_out)

    def wild_rank(self, seat: int) -> Rank | None:
        """In a countdown, the rank that is wild in that seat's hand."""
        return counted_rank(self.countdown[seat]) if self.countdown else None

    def role(self, card: Card) -> Role:
        """What a card does in the hand of the player to move."""
        return self.rules.role(card, self.wild_rank(self.turn) if self.countdown else None)

    def hands_with(self, seat: int, hand: Cards) -> tuple[Cards, ...]:
        return (*self.hands[:seat], hand, *self.hands[seat + 1 :])

    def seat_after(self, seat: int) -> int:
        return next_in(seat, self.direction, len(self.hands), self.gone_out)


def next_in(seat: int, direction: int, players: int, gone_out: tuple[int, ...]) -> int:
    """The first seat after this one that is still in the round."""
    while (seat := (seat + direction) % players) in gone_out:
        pass
    return seat


def legal_moves(state: Round) -> tuple[Move, ...]:
    """Every move open to the player to move: the plays first, and a catch last.

    Empty only once the round is over. It is for programs: the game never lists every order.
    Under runs it may leave out the longest.
    """
    return () if state.outcome else whole_moves(state, first_moves(state), every_order=True)


def blocked_ranking(state: Round) -> list[tuple[int, int, int]]:
    """Points, cards and seat of each hand still in, from the best to the worst."""
    players = len(state.hands)
    in_order = [(state.dealer + (n + 1) * state.rules.direction) % players for n in range(players)]
    seats = [seat for seat in in_order if seat not in state.gone_out]
    hands = [(state.rules.total(state.hands[seat]), len(state.hands[seat]), seat) for seat in seats]
    counts = state.countdown or (0,) * players
    return sorted(hands, key=lambda hand: (counts[hand[2]], *hand[:2]))


def tie_break(state: Round) -> TieBreak:
    """What sets the best hand of a blocked round apart."""
    (points, cards, seat), second, *_others = blocked_ranking(state)
    if state.countdown and state.countdown[seat] < state.countdown[second[2]]:
        return "count"
    return "points" if points < second[0] else "cards" if cards < second[1] else "order"
