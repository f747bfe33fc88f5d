"""A rule set compiled for speed: a card is a number, and a set of cards is a bit mask."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from huit.engine.cards import SUITS, Card, Cards, Rank, Suit, rank_of, suit_of
from huit.engine.moves import Move
from huit.engine.rules import Role, Rules
from huit.engine.view import View

NO_SUIT: Final = 4

# An action is one of these, or a play: 4 * card + the suit to follow after it, and from the bit
# UNDER up, the mask of any cards laid under that card.
DRAW: Final = -1
PASS: Final = -2
TAKE: Final = -3
WAIT: Final = -4
UNDER: Final = 8
_ACTION_OF: Final = {"draw": DRAW, "pass": PASS, "take": TAKE, "wait": WAIT}


class Deck:
    """Cards are numbered by rising points, so that a mask's highest bit is its costliest card.

    Where each player has a wild rank of their own, each has a deck too, with the same numbers.
    """

    def __init__(self, rules: Rules, wild: Rank | None = None) -> None:
        self.rules = rules
        self.draws = rules.draws or rules.deck
        self.names = sorted(rules.cards, key=rules.points)
        self.numbers = {name: card for card, name in enumerate(self.names)}
        self.points = [rules.points(name) for name in self.names]
        self.suit = [suit_number(suit_of(name)) for name in self.names]
        role = {name: rules.role(name, wild) for name in self.names}.__getitem__
        self.attack = [role(name).attack for name in self.names]

        self.everything = (1 << len(self.names)) - 1
        self.wilds = self._where(lambda name: role(name).wild)
        self.finishers = self._where(lambda name: role(name).can_finish)
        self.attacks = self._where(lambda name: role(name).action == "attack")
        self.skips = self._where(lambda name: role(name).action == "skip")
        self.reverses = self._where(lambda name: role(name).action == "reverse")
        self.agains = self._where(lambda name: role(name).action == "again")
        self.shields = self._where(lambda name: role(name).action == "shield")
        self.passed_on = self._where(lambda name: role(name).passed_on)
        self.doublers = self._where(lambda name: role(name).doubles)
        # These two describe an attack on the pile, which was not wild for its player.
        self.stackers = self._where(lambda name: rules.role(name).stacks)
        self.cancellable = self._where(lambda name: rules.role(name).wild_cancels)
        self.with_action = self.attacks | self.skips | self.reverses | self.agains

        self.plain = self.everything & ~self.wilds
        self.in_suit = [0, 0, 0, 0, self.plain]  # wilds left out; NO_SUIT lets any card follow
        by_rank = dict.fromkeys(rules.ranks, 0)
        by_kind: dict[tuple[Rank, Role], int] = {}
        kinds = [(rank_of(name), role(name).effect) for name in self.names]
        for card, name in enumerate(self.names):
            by_kind[kinds[card]] = by_kind.get(kinds[card], 0) | 1 << card
            self.in_suit[self.suit[card]] |= 1 << card & self.plain
            by_rank[rank_of(name)] |= 1 << card
        self.same_rank = [by_rank[rank_of(name)] for name in self.names]
        self.joiners = [by_kind[kind] for kind in kinds]  # what may be laid with it, and itself
        self.costlier = [
            self.everything & -1 << self.points.index(points) + self.points.count(points)
            for points in self.points
        ]

    def _where(self, test: Callable[[Card], bool]) -> int:
        return sum(1 << card for card, name in enumerate(self.names) if test(name))

    def mask(self, names: Cards) -> int:
        return sum(1 << self.numbers[name] for name in names)

    def total(self, cards: int) -> int:
        return sum(self.points[card] for card in members(cards))

    def allowed(self, top: int, suit: int, named: bool, owed: int, skipped: bool = False) -> int:
        """The cards that may go on the pile, from a hand of more than one."""
        if owed:
            answers = self.stacking(top, suit) | self.same_rank[top] & self.shields
            return answers | self.wilds if self.cancellable >> top & 1 else answers
        if skipped:
            return self.same_rank[top] & self.skips
        matching = self.in_suit[suit] | self.same_rank[top] & self.plain
        return matching if named and not self.rules.wild_on_wild else matching | self.wilds

    def stacking(self, top: int, suit: int) -> int:
        """The cards that add to the top card's attack."""
        mixed = self.in_suit[suit] | self.wilds if self.rules.mixed_stacking else 0
        return (self.same_rank[top] | mixed) & self.attacks if self.stackers >> top & 1 else 0

    def seats_moved(self, card: int, players: int) -> int:
        """How far the turn moves after this card, along the direction that held before it."""
        if self.skips >> card & 1:
            return 2 % players
        if self.reverses >> card & 1:
            return -1 if players > 2 else 0
        return 0 if self.agains >> card & 1 else 1

    def action(self, move: Move) -> int:
        if move.kind != "play":
            return _ACTION_OF[move.kind]
        top, under = move.cards[-1], self.mask(move.cards[:-1])
        suit = suit_number(move.suit or suit_of(top) or "C")
        return under << UNDER | 4 * self.numbers[top] + suit


@lru_cache(maxsize=32)
def deck_for(rules: Rules, wild: Rank | None = None) -> Deck:
    return Deck(rules, wild)


def deck_of(view: View) -> Deck:
    """The cards as they are in the hand of the seat that sees."""
    return deck_for(view.rules, view.wild_rank(view.seat))


def suit_number(suit: Suit | None) -> int:
    return SUITS.index(suit) if suit else NO_SUIT


def members(cards: int) -> list[int]:
    """The cards of a mask, costliest first."""
    found = []
    while cards:
        card = cards.bit_length() - 1
        found.append(card)
        cards ^= 1 << card
    return found
