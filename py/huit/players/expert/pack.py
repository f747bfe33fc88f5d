"""The cards as one player holds them, in sets. What may be played is asked of the engine."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from huit.engine.cards import SUITS, Card, Rank, Suit, rank_of, suit_of
from huit.engine.legal import joiners, obstacle
from huit.engine.round import Round
from huit.engine.rules import Action, Role, Rules
from huit.engine.view import View

CardSet: TypeAlias = frozenset[Card]


class Pile(NamedTuple):
    """What a player has to follow. The fields mean the same in a `Round`."""

    top: Card
    suit: Suit | None
    named: bool = False
    demand: Rank | None = None
    is_attack: bool = False
    skip_pending: bool = False


class Pack:
    def __init__(self, rules: Rules, count: int) -> None:
        """`count` is the holder's in a countdown, and else 0."""
        self.rules = rules
        self.cards = tuple(sorted(rules.cards, key=rules.points))
        self.points = {card: rules.points(card) for card in self.cards}
        # Someone who holds everything, to put questions to the engine.
        counts = (count,) if count else ()
        self._holder = Round(rules, 0, (self.cards * 2,), (), (), None, 0, countdown=counts)
        self.roles = {card: self._holder.role(card) for card in self.cards}

        self.everything = frozenset(self.cards)
        self.wilds = self.where(lambda role: role.wild)
        self.plain = self.everything - self.wilds
        self.finishers = self.where(lambda role: role.can_finish)
        self.drawers = self.where(lambda role: role.finish_draws > 0)
        self.doublers = self.where(lambda role: role.doubles)
        self.attacks = self.doing("attack")
        self.shields = self.doing("shield")
        self.demands = self.doing("demand")
        self.delays = self.doing("skip", "reverse", "again")
        self.with_action = self.attacks | self.delays

        self.in_suit: dict[Suit | None, CardSet] = {None: self.plain}  # a wild is of no suit
        for suit in SUITS:
            self.in_suit[suit] = frozenset([it for it in self.plain if suit_of(it) == suit])
        self.of_rank = {
            rank: frozenset([card for card in self.cards if rank_of(card) == rank])
            for rank in rules.ranks
        }
        self.playable = cache(self._playable)
        self.joiners = cache(self._joiners)

    def where(self, test: Callable[[Role], bool]) -> CardSet:
        return frozenset([card for card, role in self.roles.items() if test(role)])

    def doing(self, *actions: Action) -> CardSet:
        return self.where(lambda role: role.action in actions)

    def _playable(self, pile: Pile) -> CardSet:
        """From a hand of more than one."""
        top, suit, named, demand, is_attack, skip_pending = pile
        position = self._holder._replace(pile=(top,), suit=suit, named=named, demand=demand)
        position = position._replace(owed=is_attack, skip_pending=skip_pending)
        return frozenset([card for card in self.cards if not obstacle(position, card)])

    def _joiners(self, card: Card) -> CardSet:
        return frozenset(joiners(self._holder, (card,)))


@lru_cache(maxsize=32)
def pack_for(rules: Rules, count: int = 0) -> Pack:
    return Pack(rules, count)


def pack_of(view: View, seat: int) -> Pack:
    return pack_for(view.rules, view.countdown[seat] if view.countdown else 0)
