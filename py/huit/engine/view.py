"""What one seat can see. It is all that a computer player is ever given."""

from typing import NamedTuple

from huit.engine.cards import Card, Cards, Suit
from huit.engine.events import Events
from huit.engine.match import Match
from huit.engine.moves import Move
from huit.engine.round import legal_moves
from huit.engine.rules import MAX_RESHUFFLES, Rules


class View(NamedTuple):
    """The fields shared with `Round` mean the same. The deal number is left out on purpose."""

    rules: Rules
    seat: int
    hand: Cards
    legal: tuple[Move, ...]  # empty unless it is this seat's turn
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
    target: int | None

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def drawable(self) -> int:
        return self.stock_size + (len(self.pile) - 1 if self.reshuffles < MAX_RESHUFFLES else 0)


def view_of(match: Match, seat: int) -> View:
    state = match.state
    return View(
        rules=match.rules,
        seat=seat,
        hand=state.hands[seat],
        legal=legal_moves(state) if state.turn == seat else (),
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
        history=tuple([event.seen_by(seat) for event in match.rounds[-1].events]),
        scores=match.scores,
        target=match.target,
    )
