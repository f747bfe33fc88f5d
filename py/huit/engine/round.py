"""A round at one moment."""

from typing import Literal, NamedTuple, TypeAlias

from huit.engine.cards import Card, Cards, Rank, Suit, suit_of
from huit.engine.legal import LastCard, first_moves, left_to_draw, steps_down, whole_moves
from huit.engine.moves import Move
from huit.engine.rules import FIRST_COUNT, Role, Rules, counted_rank
from huit.engine.shuffle import Layout

TieBreak: TypeAlias = Literal["count", "points", "cards", "order"]


class Outcome(NamedTuple):
    winner: int
    points: int
    blocked: bool = False


class Round(NamedTuple):
    rules: Rules
    dealer: int
    hands: tuple[Cards, ...]  # each in order of arrival
    stock: Cards  # top card first
    pile: Cards  # top card last
    suit: Suit | None  # the suit to follow; None when any card goes
    turn: int
    named: bool = False  # the suit to follow was named with a wild
    direction: int = 1  # 1 clockwise, -1 the other way
    owed: int = 0  # cards that the player to move must answer or take
    drawn: int = 0  # cards drawn in this turn
    passes: int = 0  # turns in a row made of a pass alone
    reshuffles: int = 0
    outcome: Outcome | None = None
    skip_pending: bool = False  # the player to move must wait or pass the skip on
    last_card: LastCard | None = None  # only under `catch`, and only until the next move
    countdown: tuple[int, ...] = ()  # each seat's count; empty under other rules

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
    def would_step_down(self) -> bool:
        return steps_down(self.wild_rank(self.turn), len(self.stock), self.reshuffles)

    def wild_rank(self, seat: int) -> Rank | None:
        """In a countdown, the rank that is wild in that seat's hand."""
        return counted_rank(self.countdown[seat]) if self.countdown else None

    def role(self, card: Card) -> Role:
        """What a card does in the hand of the player to move."""
        return self.rules.role(card, self.wild_rank(self.turn) if self.countdown else None)

    def hands_with(self, seat: int, hand: Cards) -> tuple[Cards, ...]:
        return (*self.hands[:seat], hand, *self.hands[seat + 1 :])

    def seat_after(self, seat: int) -> int:
        return (seat + self.direction) % len(self.hands)


def open_round(rules: Rules, layout: Layout) -> Round:
    dealer, hands, starter, stock = layout
    first = (dealer + 1) % len(hands)
    counts = (FIRST_COUNT,) * len(hands) if rules.countdown else ()
    return Round(rules, dealer, hands, stock, (starter,), suit_of(starter), first, countdown=counts)


def legal_moves(state: Round) -> tuple[Move, ...]:
    """Every move open to the player to move: the plays first, and a catch last.

    Empty only once the round is over. It is for programs: the game never lists every order.
    """
    return () if state.outcome else whole_moves(state, first_moves(state), every_order=True)


def blocked_ranking(state: Round) -> list[tuple[int, int, int]]:
    """Each hand's points, cards and seat, from the one that wins a blocked round to the last."""
    players = len(state.hands)
    from_dealers_left = [(state.dealer + step) % players for step in range(1, players + 1)]
    hands = [(state.rules.total(state.hands[s]), len(state.hands[s]), s) for s in from_dealers_left]
    counts = state.countdown or (0,) * players
    return sorted(hands, key=lambda hand: (counts[hand[2]], *hand[:2]))


def tie_break(state: Round) -> TieBreak:
    """What sets the winner of a blocked round apart."""
    (points, cards, seat), second, *_others = blocked_ranking(state)
    if state.countdown and state.countdown[seat] < state.countdown[second[2]]:
        return "count"
    return "points" if points < second[0] else "cards" if cards < second[1] else "order"
