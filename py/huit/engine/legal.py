"""Which moves are legal. It takes nothing that the seat to move cannot see.

A move of several cards is built a card at a time: one of `first_moves`, any of its `joiners`
in turn, then one of the `ways_to_lay` them.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple, Protocol, TypeAlias

from huit.engine.cards import (
    SUITS,
    Card,
    Cards,
    Rank,
    Suit,
    are_neighbours,
    rank_of,
    suit_of,
    without,
)
from huit.engine.moves import CATCH, DRAW, PASS, TAKE, WAIT, Move
from huit.engine.rules import MAX_RESHUFFLES, Role, Rules, plain_ranks

Answer: TypeAlias = Literal[
    "stack",  # the next player owes the sum
    "shield",  # nobody draws
    "cancel",  # nobody draws, though a wild that attacks starts its own attack
]
Obstacle: TypeAlias = Literal["mismatch", "attack", "skip", "demand", "last-card", "wild-on-wild"]

# Runs in a large hand are too many to list: these bound the search.
_MOST_RUNS = 200  # from each first card
_CALL_IN_SIGHT = 8  # cards still to be laid


class LastCard(NamedTuple):
    """A seat that has just gone down to one card."""

    seat: int
    called: bool


class Position(Protocol):
    """All that decides which moves are legal: a `Round`, or the `View` of the seat to move."""

    @property
    def rules(self) -> Rules: ...
    @property
    def hand(self) -> Cards: ...
    @property
    def top(self) -> Card: ...
    @property
    def suit(self) -> Suit | None: ...
    @property
    def named(self) -> bool: ...
    @property
    def turn(self) -> int: ...
    @property
    def owed(self) -> int: ...
    @property
    def drawn(self) -> int: ...
    @property
    def drawable(self) -> int: ...
    @property
    def skip_pending(self) -> bool: ...
    @property
    def last_card(self) -> LastCard | None: ...
    @property
    def demand(self) -> Rank | None: ...
    @property
    def can_refill(self) -> bool: ...
    @property
    def would_step_down(self) -> bool: ...
    @property
    def still_in(self) -> int: ...
    def role(self, card: Card) -> Role: ...


def left_to_draw(stock: int, pile: int, reshuffles: int) -> int:
    """Counting a reshuffle."""
    return stock + (pile - 1 if reshuffles < MAX_RESHUFFLES else 0)


def can_refill(stock: int, reshuffles: int) -> bool:
    """Whether a player who empties their hand would find a card to receive."""
    # The play itself leaves a card under the top one, so a reshuffle always finds some.
    return left_to_draw(stock, 2, reshuffles) > 0


def steps_down(wild: Rank | None, *, has_cards: bool) -> bool:
    """Whether a player with this wild rank plays on after emptying their hand, and has not won."""
    return wild not in (None, "A") and has_cards


def stays_in(position: Position, top: Card) -> bool:
    """Whether emptying the hand with this card on top brings new cards."""
    return position.would_step_down or (position.role(top).finish_draws > 0 and position.can_refill)


def ends_round(position: Position, top: Card) -> bool:
    """Whether emptying the hand with this card on top does, so that it has no effect."""
    return not (stays_in(position, top) or (position.rules.playing_on and position.still_in > 2))


def answer(rules: Rules, top: Card, suit: Suit | None, card: Card, role: Role) -> Answer | None:
    """What a card with that role in its holder's hand does to the top card's attack."""
    attack, same_rank = rules.role(top), rank_of(card) == rank_of(top)
    fits = same_rank or (rules.mixed_stacking and (role.wild or suit in (None, suit_of(card))))
    if attack.stacks and role.action == "attack" and fits:
        return "stack"
    if role.action == "shield" and same_rank:
        return "shield"
    return "cancel" if attack.wild_cancels and role.wild else None


def obstacle(position: Position, card: Card) -> Obstacle | None:
    """Why the player to move cannot play this card of theirs; None if they can."""
    role, top = position.role(card), position.top
    if position.owed:
        if not answer(position.rules, top, position.suit, card, role):
            return "attack"
    elif position.skip_pending:
        if role.action != "skip" or rank_of(card) != rank_of(top):
            return "skip"
    elif position.demand:
        if role.action != "demand" and rank_of(card) != position.demand:
            return "demand"
    elif role.wild:
        if position.named and not position.rules.wild_on_wild:
            return "wild-on-wild"
    elif position.suit not in (None, suit_of(card)) and rank_of(card) != rank_of(top):
        return "mismatch"
    if not role.can_finish and len(position.hand) == 1:
        return "last-card"
    return None


def first_moves(position: Position) -> tuple[Move, ...]:
    """The legal moves that lay one card at most: the plays first, and a catch last."""
    playable = [card for card in dict.fromkeys(position.hand) if not obstacle(position, card)]
    moves = [move for card in playable for move in ways_to_lay(position, (card,))]
    if other := _instead_of_playing(position, playable):
        moves.append(other)
    if (last := position.last_card) and not last.called and last.seat != position.turn:
        moves.append(CATCH)
    return tuple(moves)


def _instead_of_playing(position: Position, playable: list[Card]) -> Move | None:
    if position.owed:
        return TAKE
    if position.skip_pending:
        return WAIT
    if playable and not position.rules.free_draw:
        return None
    drew_playable = position.drawn > 0 and position.hand[-1] in playable
    if position.drawable and position.drawn != position.rules.draws and not drew_playable:
        return DRAW
    return PASS if position.drawn or not playable else None


def joiners(position: Position, cards: Cards) -> Cards:
    """The cards of the hand that may be laid on these, in the same move."""
    if not position.rules.several or is_laid_alone(position.role(cards[0])):
        return ()
    rest = without(position.hand, cards)
    fitting = [card for card in dict.fromkeys(rest) if may_follow(position, cards[-1], card)]
    return tuple([card for card in fitting if len(rest) > 1 or position.role(card).can_finish])


def is_laid_alone(role: Role) -> bool:
    return role.wild or role.action == "demand"


def may_run(position: Position) -> bool:
    """An answer to an attack or a skip is never a run."""
    return position.rules.runs and not (position.owed or position.skip_pending)


def may_follow(position: Position, card: Card, other: Card) -> bool:
    """Whether the other may be laid on this card in one move."""
    if not may_run(position):
        return go_together(position, card, other)
    is_next = rank_of(card) == rank_of(other) or are_neighbours(card, other)
    return is_next and not is_laid_alone(position.role(other))


def go_together(position: Position, card: Card, other: Card) -> bool:
    """Whether two cards of the player to move have one rank and one effect."""
    role = position.role
    return rank_of(card) == rank_of(other) and role(card).effect == role(other).effect


def in_effect(position: Position, cards: Cards) -> int:
    """How many of these take effect: the top one, and those like it directly underneath."""
    count = 1
    while count < len(cards) and go_together(position, cards[-1], cards[-1 - count]):
        count += 1
    return count


def ways_to_lay(position: Position, cards: Cards) -> list[Move]:
    """The moves that lay just these cards: with each suit or rank to name, called and not."""
    left, role = len(position.hand) - len(cards), position.role(cards[-1])
    is_naming = left or not ends_round(position, cards[-1])
    suits = SUITS if is_naming and role.wild and role.names_suit else (None,)
    ranks = plain_ranks(position.rules) if is_naming and role.action == "demand" else (None,)
    calls = (True, False) if left == 1 and position.rules.call else (False,)
    return [
        Move("play", cards[0], suit, call, cards[1:], rank)
        for suit in suits
        for rank in ranks
        for call in calls
    ]


def is_legal(position: Position, move: Move) -> bool:
    """In a round that is not over."""
    if move.kind != "play":
        return move in first_moves(position)
    cards = move.cards
    return (
        move.card in position.hand
        and not obstacle(position, move.card)
        and all(cards[n] in joiners(position, cards[:n]) for n in range(1, len(cards)))
        and move in ways_to_lay(position, cards)
    )


def has_choice(position: Position) -> bool:
    first, *others = first_moves(position)
    return bool(others or (first.card and joiners(position, first.cards)))


def misses_call(position: Position, move: Move) -> bool:
    """Whether this legal move could have carried the call."""
    return not move.call and is_legal(position, move._replace(call=True))


def may_call(position: Position, start: Cards = ()) -> bool:
    """Whether a move that starts with these cards can leave one in the hand, and call it.

    For a very long run, that shows only as it nears its end.
    """
    if not position.rules.call:
        return False
    starts = [start] if start else [move.cards for move in first_moves(position) if move.card]
    size = len(position.hand) - 1
    near = (it for it in starts if size - len(it) <= _CALL_IN_SIGHT)
    return any(len(cards) == size for it in near for cards in layings(position, it))


def may_try_catch(position: Position) -> bool:
    """Called or not: nothing that follows from this may tell the two apart."""
    return position.last_card is not None and position.last_card.seat != position.turn


def layings(position: Position, start: Cards, *, every_order: bool = False) -> Iterator[Cards]:
    """All that a move which starts so may lay, shortest first.

    Of the orders that lay the same cards to the same effect, only one is given unless asked.
    """
    level = [start]
    while level:
        yield from level
        longer: dict[object, Cards] = {}
        for cards in level:
            for card in joiners(position, cards):
                laid = (*cards, card)
                key = laid if every_order else (*sorted(cards), card, in_effect(position, laid))
                longer.setdefault(key, laid)
        level = list(longer.values())


def whole_moves(
    position: Position, first: tuple[Move, ...], *, every_order: bool = False
) -> tuple[Move, ...]:
    """These first moves, with the longer ones that they begin: of runs, the shortest only."""
    if not position.rules.several:
        return first
    most = _MOST_RUNS if position.rules.runs else None
    plays = [
        move
        for card in dict.fromkeys(move.card for move in first if move.card)
        for cards in islice(layings(position, (card,), every_order=every_order), most)
        for move in ways_to_lay(position, cards)
    ]
    return (*plays, *(move for move in first if not move.card))
