"""What a move would leave, as far as its player can tell."""

from collections import Counter
from itertools import combinations

from huit.engine.cards import SUITS, Card, Cards, Suit, rank_of, suit_of, without
from huit.engine.legal import misses_call
from huit.engine.moves import Move
from huit.engine.rules import PLAIN, Role
from huit.engine.view import View


class Aftermath:
    """A wild belongs to no suit and to no pair here: it goes on anything."""

    def __init__(self, view: View, move: Move) -> None:
        self._view = view
        self.move = move
        self.top = move.cards[-1] if move.card else view.top
        self.suit = (move.suit or suit_of(self.top)) if move.card else view.suit
        self.role = view.role(move.card) if move.card else PLAIN
        self.points = view.rules.total(move.cards)
        self.kept = without(view.hand, move.cards)
        self.can_finish = any(view.role(card).can_finish for card in self.kept)
        self.plain = tuple([card for card in self.kept if not view.role(card).wild])
        self.suits = Counter(filter(None, map(suit_of, self.plain)))
        pairs = (two for two in combinations(self.plain, 2) if rank_of(two[0]) == rank_of(two[1]))
        self.pairs = {rank_of(two[0]): two for two in pairs}

    @property
    def next_seat(self) -> int:
        """After a card."""
        view = self._view
        return (view.seat + _steps(view, self.role) * view.direction) % len(view.counts)

    @property
    def misses_call(self) -> bool:
        return misses_call(self._view, self.move)

    @property
    def attack(self) -> int:
        """The cards that it adds to what the next player owes."""
        return self.role.attack * len(self.move.cards) if self.role.action == "attack" else 0

    @property
    def is_blow(self) -> bool:
        """Whether the next player must answer the card, or give in to it."""
        is_skip = self.role.action == "skip" and _is_passed_on(self._view, self.role)
        return is_skip or self.attack > 0

    @property
    def follower(self) -> int | None:
        """The opponent who has to follow the card in the usual way, if nobody answers a blow."""
        view, seat = self._view, self.next_seat
        if self.is_blow and not (self.attack and view.rules.play_after_penalty):
            seat = (seat + view.direction) % len(view.counts)
        return seat if self.move.card and seat != view.seat else None

    @property
    def follow_ups(self) -> Cards:
        return _followers(self._view, self.kept, self.top, self.suit)

    @property
    def plays_again(self) -> bool:
        return bool(self.move.card and self.next_seat == self._view.seat and self.follow_ups)

    @property
    def may_play_on(self) -> bool:
        """Whether a second card could come at once, be it a wild."""
        has_wild = len(self.kept) > len(self.plain)
        is_kept = bool(self.move.card) and self.next_seat == self._view.seat
        return is_kept and (has_wild or self.plays_again)

    @property
    def longest(self) -> int:
        return max(map(self.shown, SUITS))

    @property
    def is_in_longest_suit(self) -> bool:
        """With the wilds and without: they make no suit long, but the player sees them there."""
        most = max(self.suits.values(), default=0)
        return 0 < most == self.suits[self.suit or ""] and self.shown(self.suit) == self.longest

    def shown(self, suit: Suit | None) -> int:
        """The cards kept of a suit, as the player would count them: with its wilds."""
        return sum(suit_of(card) == suit for card in self.kept)


def _followers(view: View, hand: Cards, top: Card, suit: Suit | None) -> Cards:
    fitting = [card for card in hand if suit_of(card) == suit or rank_of(card) == rank_of(top)]
    plain = [card for card in fitting if not view.role(card).wild]
    return tuple([card for card in plain if len(hand) > 1 or view.role(card).can_finish])


def _is_passed_on(view: View, role: Role) -> bool:
    return role.passed_on or view.skip_pending


def _steps(view: View, role: Role) -> int:
    match role.action:
        case "again":
            return 0
        case "reverse":
            return -1 if len(view.counts) > 2 else 0
        case "skip" if not _is_passed_on(view, role):
            return 2
        case _:
            return 1


def are_alike(view: View, one: Move, other: Move) -> bool:
    """The same but for the order of the cards underneath, or for which of two equal wilds."""

    def essence(move: Move) -> object:
        if move.suit:
            return rank_of(move.card), view.role(move.card), move.suit, move.call
        return move.kind, sorted(move.cards), move.cards[-1:], move.call

    return essence(one) == essence(other)
