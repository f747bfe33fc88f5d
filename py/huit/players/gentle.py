"""The gentle player: it sees what any other would, and makes the choices that suit it least.

It spends its wilds first, spares the next player a suit that they had to draw on, plays in its
shortest suit and keeps its costly cards. It still answers attacks and sheds its twins, and it
cuts its losses under penalty scoring.
"""

from huit.engine.cards import Suit, suit_of, without
from huit.engine.moves import Move
from huit.engine.view import View
from huit.players import classic


def choose(view: View) -> Move:
    cards = classic.cutting_losses(view, classic.keeping_a_finisher(view))
    if not cards:
        return view.legal[0]
    lacked = _last_drawn_on(view)

    def kindness(move: Move) -> tuple[int, ...]:
        suit, is_wild = move.suit or suit_of(move.cards[-1]), move.suit is not None
        followers = sum(suit_of(card) == suit for card in without(view.hand, move.cards))
        cost = view.rules.points(move.card)
        return len(move.more), move.call, is_wild, suit != lacked, -followers, -cost

    return max((move for move in view.moves if move.card in cards), key=kindness)


def _last_drawn_on(view: View) -> Suit | None:
    """The suit to follow when the next player last drew."""
    following = (view.seat + view.direction) % len(view.counts)
    to_follow = lacked = None
    for event in view.history:
        if event.kind in ("deal", "play"):
            to_follow = event.suit or suit_of(event.card)
        elif event.kind == "draw" and event.seat == following:
            lacked = to_follow
    return lacked
