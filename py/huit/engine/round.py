"""A round at one moment, and the moves that are legal in it."""

from typing import Literal, NamedTuple, TypeAlias

from huit.engine.cards import SUITS, Card, Cards, Suit, rank_of, suit_of
from huit.engine.moves import DRAW, PASS, TAKE, Move
from huit.engine.rules import MAX_RESHUFFLES, Rules
from huit.engine.shuffle import Layout

Obstacle: TypeAlias = Literal["mismatch", "attack", "last-card", "wild-on-wild"]
TieBreak: TypeAlias = Literal["points", "cards", "order"]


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

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def drawable(self) -> int:
        """How many cards are left to draw, counting a reshuffle."""
        under_top = len(self.pile) - 1 if self.reshuffles < MAX_RESHUFFLES else 0
        return len(self.stock) + under_top

    def seat_after(self, seat: int) -> int:
        return (seat + self.direction) % len(self.hands)


def open_round(rules: Rules, layout: Layout) -> Round:
    dealer, hands, starter, stock = layout
    first = (dealer + 1) % len(hands)
    return Round(rules, dealer, hands, stock, (starter,), suit_of(starter), first)


def obstacle(state: Round, card: Card) -> Obstacle | None:
    """Why the player to move cannot play this card of theirs; None if they can."""
    rules, top = state.rules, state.top
    role = rules.role(card)
    same_rank = rank_of(card) == rank_of(top)
    if state.owed:
        attack = rules.role(top)
        if not ((attack.stacks and same_rank) or (attack.wild_cancels and role.wild)):
            return "attack"
    elif role.wild:
        if state.named and not rules.wild_on_wild:
            return "wild-on-wild"
    elif not (same_rank or state.suit in (None, suit_of(card))):
        return "mismatch"
    if not role.can_finish and len(state.hands[state.turn]) == 1:
        return "last-card"
    return None


def legal_moves(state: Round) -> tuple[Move, ...]:
    """Every move open to the player to move. Empty only once the round is over."""
    if state.outcome:
        return ()
    hand = state.hands[state.turn]
    playable = [card for card in hand if obstacle(state, card) is None]
    plays = tuple(move for card in playable for move in _ways_to_play(state, card))
    if state.owed:
        return (*plays, TAKE)
    if plays and not state.rules.free_draw:
        return plays
    drew_playable = state.drawn > 0 and hand[-1] in playable
    if state.drawable and state.drawn != state.rules.draws and not drew_playable:
        return (*plays, DRAW)
    return (*plays, PASS) if state.drawn or not plays else plays


def _ways_to_play(state: Round, card: Card) -> list[Move]:
    left = len(state.hands[state.turn]) - 1
    suits = SUITS if left and state.rules.role(card).wild else (None,)
    calls = (True, False) if left == 1 and state.rules.call else (False,)
    return [Move("play", card, suit, call) for suit in suits for call in calls]


def blocked_ranking(state: Round) -> list[tuple[int, int, int]]:
    """Each hand's points, cards and seat, from the one that wins a blocked round to the last."""
    players = len(state.hands)
    from_dealers_left = [(state.dealer + step) % players for step in range(1, players + 1)]
    hands = [(state.rules.total(state.hands[s]), len(state.hands[s]), s) for s in from_dealers_left]
    return sorted(hands, key=lambda hand: hand[:2])


def tie_break(state: Round) -> TieBreak:
    """What sets the winner of a blocked round apart."""
    (points, cards, _seat), second, *_others = blocked_ranking(state)
    return "points" if points < second[0] else "cards" if cards < second[1] else "order"
