"""A round at one moment, and the moves that are legal in it."""

from itertools import permutations
from typing import Literal, NamedTuple, TypeAlias

from huit.engine.answers import answer
from huit.engine.cards import SUITS, Card, Cards, Suit, rank_of, suit_of
from huit.engine.moves import CATCH, DRAW, PASS, TAKE, WAIT, Move
from huit.engine.rules import FIRST_COUNT, MAX_RESHUFFLES, Role, Rules
from huit.engine.shuffle import Layout

Obstacle: TypeAlias = Literal["mismatch", "attack", "skip", "last-card", "wild-on-wild"]
TieBreak: TypeAlias = Literal["count", "points", "cards", "order"]


class Outcome(NamedTuple):
    winner: int
    points: int
    blocked: bool = False


class LastCard(NamedTuple):
    """A seat that has just gone down to one card."""

    seat: int
    called: bool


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
    def drawable(self) -> int:
        """How many cards are left to draw, counting a reshuffle."""
        under_top = len(self.pile) - 1 if self.reshuffles < MAX_RESHUFFLES else 0
        return len(self.stock) + under_top

    @property
    def would_step_down(self) -> bool:
        """Whether the player to move plays on after emptying their hand, rather than winning."""
        # The play itself leaves a card under the top one, so a reshuffle always finds some.
        has_cards = bool(self.stock) or self.reshuffles < MAX_RESHUFFLES
        return self.rules.countdown and self.countdown[self.turn] > 1 and has_cards

    def role(self, card: Card) -> Role:
        """What a card does in the hand of the player to move."""
        return self.rules.role(card, self.countdown[self.turn] if self.countdown else None)

    def hands_with(self, seat: int, hand: Cards) -> tuple[Cards, ...]:
        return (*self.hands[:seat], hand, *self.hands[seat + 1 :])

    def seat_after(self, seat: int) -> int:
        return (seat + self.direction) % len(self.hands)


def open_round(rules: Rules, layout: Layout) -> Round:
    dealer, hands, starter, stock = layout
    first = (dealer + 1) % len(hands)
    counts = (FIRST_COUNT,) * len(hands) if rules.countdown else ()
    return Round(rules, dealer, hands, stock, (starter,), suit_of(starter), first, countdown=counts)


def obstacle(state: Round, card: Card) -> Obstacle | None:
    """Why the player to move cannot play this card of theirs; None if they can."""
    role, top = state.role(card), state.pile[-1]
    if state.owed:
        if not answer(state.rules, top, state.suit, card, role):
            return "attack"
    elif state.skip_pending:
        if role.action != "skip" or rank_of(card) != rank_of(top):
            return "skip"
    elif role.wild:
        if state.named and not state.rules.wild_on_wild:
            return "wild-on-wild"
    elif state.suit not in (None, suit_of(card)) and rank_of(card) != rank_of(top):
        return "mismatch"
    if not role.can_finish and len(state.hands[state.turn]) == 1:
        return "last-card"
    return None


def legal_moves(state: Round) -> tuple[Move, ...]:
    """Every move open to the player to move: the plays first, and a catch last.

    Empty only once the round is over.
    """
    if state.outcome:
        return ()
    hand = state.hands[state.turn]
    playable = [card for card in hand if obstacle(state, card) is None]
    moves = [move for card in playable for move in _ways_to_play(state, card)]
    if other := _instead_of_playing(state, playable):
        moves.append(other)
    if (last := state.last_card) and not last.called and last.seat != state.turn:
        moves.append(CATCH)
    return tuple(moves)


def is_legal(state: Round, move: Move) -> bool:
    """Whether the move is among the legal ones. For a play, only its own card is looked at."""
    if move.kind != "play" or state.outcome:
        return move in legal_moves(state)
    is_playable = move.card in state.hands[state.turn] and obstacle(state, move.card) is None
    return is_playable and move in _ways_to_play(state, move.card)


def _instead_of_playing(state: Round, playable: list[Card]) -> Move | None:
    if state.owed:
        return TAKE
    if state.skip_pending:
        return WAIT
    if playable and not state.rules.free_draw:
        return None
    drew_playable = state.drawn > 0 and state.hands[state.turn][-1] in playable
    if state.drawable and state.drawn != state.rules.draws and not drew_playable:
        return DRAW
    return PASS if state.drawn or not playable else None


def _ways_to_play(state: Round, card: Card) -> list[Move]:
    is_wild = state.role(card).wild
    moves: list[Move] = []
    for more in _additions(state, card) if state.rules.several and not is_wild else [()]:
        left = len(state.hands[state.turn]) - 1 - len(more)
        suits = SUITS if is_wild and (left or state.would_step_down) else (None,)
        calls = (True, False) if left == 1 and state.rules.call else (False,)
        moves += [Move("play", card, suit, call, more) for suit in suits for call in calls]
    return moves


def _additions(state: Round, card: Card) -> list[Cards]:
    """Each sequence of cards that may be laid on this one in the same move, from none to all."""
    others = [held for held in state.hands[state.turn] if held != card]
    twins = [held for held in others if are_twins(state, card, held)]
    return [
        more
        for size in range(len(twins) + 1)
        for more in permutations(twins, size)
        if size < len(others) or state.role((card, *more)[-1]).can_finish
    ]


def are_twins(state: Round, card: Card, other: Card) -> bool:
    """Whether two cards of the player to move have one rank and one effect."""
    return rank_of(card) == rank_of(other) and state.role(card).effect == state.role(other).effect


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
