"""The classic player: follows its longest suit, sheds points, and keeps its wilds for last."""

from collections import Counter

from huit.engine.cards import RANKS, SUITS, Card, rank_of, suit_of
from huit.engine.moves import CATCH, Move
from huit.engine.view import View

ABOUT_TO_GO_OUT = 2  # cards in hand


def choose(view: View) -> Move:
    if CATCH in view.legal:
        return CATCH
    cards = sensible_cards(view)
    if not cards:
        return view.legal[0]
    rules, held = view.rules, _suit_lengths(view)

    def merit(card: Card) -> tuple[int, ...]:
        suit, plain = suit_of(card), not view.role(card).wild
        tie = (
            (SUITS.index(suit), RANKS.index(rank_of(card))) if suit else (len(SUITS), card == "XB")
        )
        return (plain, held[suit] if plain else 0, rules.points(card), *tie)

    return way_to_play(view, max(cards, key=merit))


def sensible_cards(view: View) -> list[Card]:
    """The playable cards, less those that house rules make a blunder. In classic rules, all."""
    role = view.role
    cards = keeping_a_finisher(view)
    following = (view.seat + view.direction) % len(view.counts)
    if view.counts[following] <= ABOUT_TO_GO_OUT:
        # Any other action is no reason to prefer a card: it is played like a plain one.
        attacks = [card for card in cards if role(card).action == "attack"]
        delays = [card for card in cards if role(card).action in ("skip", "reverse")]
        cards = attacks or delays or cards
    return cards


def keeping_a_finisher(view: View) -> list[Card]:
    """The playable cards, less the only one that may be played last."""
    cards = list(dict.fromkeys(move.card for move in view.legal if move.kind == "play"))
    finishers = [card for card in view.hand if view.role(card).can_finish]
    if len(finishers) == 1:
        return [card for card in cards if card not in finishers] or cards
    return cards


def way_to_play(view: View, card: Card) -> Move:
    """The card with its twins, the call if one is due and, for a wild, the suit held most."""
    held = _suit_lengths(view)
    ways = (move for move in view.legal if move.card == card)
    return max(ways, key=lambda move: (len(move.more), move.call, held[move.suit], move.suit or ""))


def _suit_lengths(view: View) -> Counter[str | None]:
    return Counter(suit_of(card) for card in view.hand if not view.role(card).wild)
