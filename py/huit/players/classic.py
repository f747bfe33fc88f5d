"""The classic player: follows its longest suit, sheds points, and keeps its wilds for last."""

from collections import Counter

from huit.engine.cards import RANKS, SUITS, Card, Cards, rank_of, suit_of, without
from huit.engine.legal import layings, may_run, ways_to_lay
from huit.engine.moves import CATCH, Move
from huit.engine.rules import Action
from huit.engine.view import View
from huit.players.known import opponents
from huit.players.runs import long_runs

ABOUT_TO_GO_OUT = 2  # cards in hand
# Any other action is no reason to prefer a card: it is played like a plain one.
_HINDERS: dict[Action | None, int] = {"attack": 2, "skip": 1, "reverse": 1, "demand": 1}


def choose(view: View) -> Move:
    if CATCH in view.legal:
        return CATCH
    cards = sensible_cards(view)
    if not cards:
        return view.legal[0]
    if may_run(view):
        return _best_run(view, [(card,) for card in cards])
    held = _suit_lengths(view, view.hand)

    def merit(move: Move) -> tuple[int, ...]:
        top = move.cards[-1]
        plain = not view.role(top).wild
        return (plain, len(move.more), held[suit_of(top)] if plain else 0, *_cost(view, top))

    return max((way_to_play(view, card) for card in cards), key=merit)


def sensible_cards(view: View) -> list[Card]:
    """The playable cards, less those that house rules make a blunder. In classic rules, all."""
    cards = keeping_a_finisher(view)
    if not may_run(view):  # the first card of a run takes no effect
        most = max((_hindrance(view, card) for card in cards), default=0)
        cards = [card for card in cards if _hindrance(view, card) == most]
    return cutting_losses(view, cards)


def cutting_losses(view: View, cards: list[Card]) -> list[Card]:
    """The costliest once a round for penalties looks lost, or else those that draw if kept last."""
    if may_run(view):
        return cards
    fewest = min(view.counts[seat] for seat in opponents(view))
    if view.rules.penalty_scoring and fewest <= ABOUT_TO_GO_OUT < len(view.hand):
        most = max(map(view.rules.points, cards), default=0)
        return [card for card in cards if view.rules.points(card) == most]
    return [card for card in cards if view.role(card).finish_draws] or cards


def keeping_a_finisher(view: View) -> list[Card]:
    """The playable cards, less the only one to go out on, or else that doubles.

    A wild that doubles is left in: each level has its own way with wilds.
    """
    cards = list(dict.fromkeys(move.card for move in view.legal if move.kind == "play"))
    finishers = [card for card in view.hand if _is_finisher(view, card)]
    if len(finishers) > 1:
        finishers = [it for it in finishers if view.role(it).doubles and not view.role(it).wild]
    if len(finishers) == 1:
        return [card for card in cards if card not in finishers] or cards
    return cards


def ways_to_play(view: View, starts: list[Cards]) -> list[Move]:
    """The moves that start in one of these ways. Of runs, only long ones."""
    if may_run(view):
        laid = long_runs(view, starts)
    else:
        laid = [cards for start in starts for cards in layings(view, start)]
    return [move for cards in laid for move in ways_to_lay(view, cards)]


def progress(view: View, move: Move) -> tuple[int, ...]:
    """What every level wants: many cards laid, a way out, the call, and a demand that it holds."""
    if len(move.cards) == len(view.hand):
        is_clear = _is_finisher(view, move.cards[-1])
    else:
        is_clear = sum(view.role(card).finish_draws for card in move.cards) > 0
    held = sum(rank_of(card) == move.rank for card in view.hand) if move.rank else 0
    return len(move.more), is_clear, move.call, held


def way_to_play(view: View, *start: Card) -> Move:
    """With all that can join, and the call if one is due, leaving the suit held most to follow."""
    if may_run(view):
        return _best_run(view, [start])
    held = _suit_lengths(view, view.hand)

    def merit(move: Move) -> tuple[object, ...]:
        top = move.cards[-1]
        suit = move.suit or suit_of(top)
        return progress(view, move), held[suit], move.suit or "", _cost(view, top)

    return max(ways_to_play(view, [start]), key=merit)


def _best_run(view: View, starts: list[Cards]) -> Move:
    """A way out, or else a check to a player near theirs, or else the longest."""
    moves = ways_to_play(view, starts)

    def urgency(move: Move) -> tuple[int, ...]:
        top = move.cards[-1]
        goes_out = len(move.cards) == len(view.hand) and _is_finisher(view, top)
        return goes_out, _hindrance(view, top), not view.role(top).wild, len(move.more)

    def merit(move: Move) -> tuple[object, ...]:
        top, kept = move.cards[-1], without(view.hand, move.cards)
        followers = _suit_lengths(view, kept)[move.suit or suit_of(top)]
        can_finish = any(_is_finisher(view, card) for card in kept)
        return can_finish, progress(view, move), followers, move.suit or "", _cost(view, top)

    most = max(map(urgency, moves))
    return max((move for move in moves if urgency(move) == most), key=merit)


def _hindrance(view: View, card: Card) -> int:
    """How much the card holds up a next player who is about to go out."""
    is_close = view.counts[view.seat_after(view.seat)] <= ABOUT_TO_GO_OUT
    return _HINDERS.get(view.role(card).action, 0) if is_close else 0


def _is_finisher(view: View, card: Card) -> bool:
    role = view.role(card)
    return role.can_finish and not role.finish_draws


def _cost(view: View, card: Card) -> tuple[int, ...]:
    """Its points, then what settles a tie."""
    suit = suit_of(card)
    tie = (SUITS.index(suit), RANKS.index(rank_of(card))) if suit else (len(SUITS), card == "XB")
    return view.rules.points(card), *tie


def _suit_lengths(view: View, cards: Cards) -> Counter[str | None]:
    return Counter(suit_of(card) for card in cards if not view.role(card).wild)
