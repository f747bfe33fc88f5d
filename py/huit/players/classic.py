"""The classic player: follows its longest suit, sheds points, and keeps its wilds for last."""

from collections import Counter

from huit.engine.cards import SUITS, suit_of
from huit.engine.moves import Move
from huit.engine.view import View


def choose(view: View) -> Move:
    plays = [move for move in view.legal if move.kind == "play"]
    if not plays:
        return view.legal[0]
    rules = view.rules
    held = Counter(suit_of(card) for card in view.hand if not rules.role(card).wild)

    def merit(move: Move) -> tuple[int, ...]:
        suit = move.suit or suit_of(move.card)
        order = SUITS.index(suit) if suit else 0
        return (not rules.role(move.card).wild, held[suit], rules.points(move.card), move.call, order)

    return max(plays, key=merit)
