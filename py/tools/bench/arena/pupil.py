"""A simple player of classic rounds for two, who has some habits and leaves the rest to chance."""

from collections.abc import Callable, Collection

from huit.engine.cards import Suit, rank_of, suit_of
from huit.engine.moves import Move
from huit.engine.view import View
from huit.players.dice import dice_for

_Moves = list[Move]  # only a wild's move has a suit


def choose(view: View, habits: Collection[str]) -> Move:
    """Each habit narrows the choice, if it can, and chance picks from the rest."""
    moves = list(view.moves)
    for name, habit in HABITS.items():
        if name in habits and len(moves) > 1:
            moves = habit(view, moves) or moves
    return by_chance(view, moves)


def by_chance(view: View, moves: _Moves) -> Move:
    """A card, then a way to play it."""
    if len(moves) == 1:
        return moves[0]
    dice, cards = dice_for(view, "pupil"), sorted({move.card for move in moves})
    card = cards[dice.below(len(cards))]
    ways = [move for move in moves if move.card == card]
    return ways[dice.below(len(ways))]


def _cash_wild(view: View, moves: _Moves) -> _Moves:
    return _wilds(moves) if view.counts[1 - view.seat] == 1 else moves


def _keep_wild(_view: View, moves: _Moves) -> _Moves:
    return _plain(moves)


def _name_longest(view: View, moves: _Moves) -> _Moves:
    return _plain(moves) + _best(_wilds(moves), lambda move: _length(view, move.suit))


def _press_weak_suit(view: View, moves: _Moves) -> _Moves:
    """Leave the suit on which the opponent last drew."""
    suit = drawn_on = None
    for event in view.history:
        if event.kind in ("deal", "play"):
            suit = event.suit or suit_of(event.card)
        elif event.kind == "draw" and event.seat != view.seat:
            drawn_on = suit
    return [move for move in moves if (move.suit or suit_of(move.card)) == drawn_on]


def _keep_pairs(view: View, moves: _Moves) -> _Moves:
    ranks = [rank_of(card) for card in view.hand]
    return [move for move in moves if ranks.count(rank_of(move.card)) == 1]


def _shed_costly(view: View, moves: _Moves) -> _Moves:
    return _wilds(moves) + _best(_plain(moves), lambda move: view.rules.points(move.card))


def _follow_longest(view: View, moves: _Moves) -> _Moves:
    return _wilds(moves) + _best(_plain(moves), lambda move: _length(view, suit_of(move.card)))


# In order of priority.
HABITS: dict[str, Callable[[View, _Moves], _Moves]] = {
    "cash-wild": _cash_wild,
    "keep-wild": _keep_wild,
    "name-longest": _name_longest,
    "press-weak-suit": _press_weak_suit,
    "keep-pairs": _keep_pairs,
    "shed-costly": _shed_costly,
    "follow-longest": _follow_longest,
}


def _wilds(moves: _Moves) -> _Moves:
    return [move for move in moves if move.suit]


def _plain(moves: _Moves) -> _Moves:
    return [move for move in moves if not move.suit]


def _best(moves: _Moves, merit: Callable[[Move], int]) -> _Moves:
    most = max(map(merit, moves), default=0)
    return [move for move in moves if merit(move) == most]


def _length(view: View, suit: Suit | None) -> int:
    return sum(suit_of(card) == suit and not view.role(card).wild for card in view.hand)
