"""The classic player: follows its longest suit, sheds points, and keeps its wilds for last."""

from collections import Counter

from huit.engine.cards import RANKS, SUITS, Card, rank_of, suit_of
from huit.engine.legal import layings, ways_to_lay
from huit.engine.moves import CATCH, Move
from huit.engine.view import View

ABOUT_TO_GO_OUT = 2  # cards in hand


def choose(view: View) -> Move:
    if CATCH in view.legal:
        return CATCH
    cards = sensible_cards(view)
    if not cards:
        return view.legal[0]
    held = _suit_lengths(view)

    def merit(move: Move) -> tuple[int, ...]:
        top = move.cards[-1]
        plain = not view.role(top).wild
        return (plain, len(move.more), held[suit_of(top)] if plain else 0, *_cost(view, top))

    return max((way_to_play(view, card) for card in cards), key=merit)


def sensible_cards(view: View) -> list[Card]:
    """The playable cards, less those that house rules make a blunder. In classic rules, all."""
    role = view.role
    cards = keeping_a_finisher(view)
    following = view.seat_after(view.seat)
    if view.counts[following] <= ABOUT_TO_GO_OUT:
        # Any other action is no reason to prefer a card: it is played like a plain one.
        attacks = [card for card in cards if role(card).action == "attack"]
        delays = [card for card in cards if role(card).action in ("skip", "reverse")]
        cards = attacks or delays or cards
    return cutting_losses(view, cards)


def cutting_losses(view: View, cards: list[Card]) -> list[Card]:
    """Under penalty scoring, only the costliest cards once the round looks lost."""
    fewest = min(count for seat, count in enumerate(view.counts) if seat != view.seat)
    if view.rules.penalty_scoring and fewest <= ABOUT_TO_GO_OUT < len(view.hand):
        most = max(map(view.rules.points, cards), default=0)
        return [card for card in cards if view.rules.points(card) == most]
    return cards


def keeping_a_finisher(view: View) -> list[Card]:
    """The playable cards, less the only one that may be played last, or else that doubles.

    A wild that doubles is left in: each level has its own way with wilds.
    """
    cards = list(dict.fromkeys(move.card for move in view.legal if move.kind == "play"))
    finishers = [card for card in view.hand if view.role(card).can_finish]
    if len(finishers) > 1:
        finishers = [it for it in finishers if view.role(it).doubles and not view.role(it).wild]
    if len(finishers) == 1:
        return [card for card in cards if card not in finishers] or cards
    return cards


def way_to_play(view: View, *start: Card) -> Move:
    """With all that can join, and the call if one is due, leaving the suit held most to follow."""
    held = _suit_lengths(view)

    def merit(move: Move) -> tuple[object, ...]:
        top = move.cards[-1]
        suit = move.suit or suit_of(top)
        return len(move.more), move.call, held[suit], move.suit or "", _cost(view, top)

    return max((it for cards in layings(view, start) for it in ways_to_lay(view, cards)), key=merit)


def _cost(view: View, card: Card) -> tuple[int, ...]:
    """Its points, then what settles a tie."""
    suit = suit_of(card)
    tie = (SUITS.index(suit), RANKS.index(rank_of(card))) if suit else (len(SUITS), card == "XB")
    return view.rules.points(card), *tie


def _suit_lengths(view: View) -> Counter[str | None]:
    return Counter(suit_of(card) for card in view.hand if not view.role(card).wild)
