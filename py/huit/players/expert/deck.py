"""A rule set compiled for speed: a card is a number, and a set of cards is a bit mask."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from huit.engine.cards import SUITS, Card, Cards, Suit, rank_of, suit_of
from huit.engine.moves import Move
from huit.engine.rules import Rules

NO_SUIT: Final = 4

# An action is one of these, or a play: 4 * card + the suit to follow after it.
DRAW: Final = -1
PASS: Final = -2
TAKE: Final = -3
_ACTION_OF: Final = {"draw": DRAW, "pass": PASS, "take": TAKE}


class Deck:
    """Cards are numbered by rising points, so that a mask's highest bit is its costliest card."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.free_draw = rules.free_draw
        self.wild_on_wild = rules.wild_on_wild
        self.draws = rules.draws or rules.deck
        self.names = sorted(rules.cards, key=rules.points)
        self.numbers = {name: card for card, name in enumerate(self.names)}
        self.points = [rules.points(name) for name in self.names]
        self.suit = [suit_number(suit_of(name)) for name in self.names]
        self.attack = [rules.role(name).attack for name in self.names]

        role = rules.role
        self.everything = (1 << len(self.names)) - 1
        self.wilds = self._where(lambda name: role(name).wild)
        self.finishers = self._where(lambda name: role(name).can_finish)
        self.attacks = self._where(lambda name: role(name).action == "attack")
        self.skips = self._where(lambda name: role(name).action == "skip")
        self.reverses = self._where(lambda name: role(name).action == "reverse")
        self.agains = self._where(lambda name: role(name).action == "again")
        self.stackers = self._where(lambda name: role(name).stacks)
        self.cancellable = self._where(lambda name: role(name).wild_cancels)
        self.with_action = self.attacks | self.skips | self.reverses | self.agains

        self.plain = self.everything & ~self.wilds
        self.in_suit = [0, 0, 0, 0, self.plain]  # wilds left out; NO_SUIT lets any card follow
        by_rank = dict.fromkeys(rules.ranks, 0)
        for card, name in enumerate(self.names):
            self.in_suit[self.suit[card]] |= 1 << card & self.plain
            by_rank[rank_of(name)] |= 1 << card
        self.same_rank = [by_rank[rank_of(name)] for name in self.names]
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

    def allowed(self, top: int, suit: int, named: bool, owed: int) -> int:
        """The cards that may go on the pile, from a hand of more than one."""
        if owed:
            answers = self.same_rank[top] if self.stackers >> top & 1 else 0
            return answers | self.wilds if self.cancellable >> top & 1 else answers
        matching = self.in_suit[suit] | self.same_rank[top] & self.plain
        return matching if named and not self.wild_on_wild else matching | self.wilds

    def action(self, move: Move) -> int:
        if move.kind != "play":
            return _ACTION_OF[move.kind]
        return 4 * self.numbers[move.card] + suit_number(move.suit or suit_of(move.card) or "C")

    def distinct_plays(self, playable: int) -> list[int]:
        """Every play of these cards, but of one wild only for each rank: they are all alike."""
        plays: list[int] = []
        for card in members(playable):
            if self.plain >> card & 1:
                plays.append(4 * card + self.suit[card])
            elif (playable & self.same_rank[card]) >> card == 1:
                plays.extend(range(4 * card, 4 * card + 4))
        return plays

    def may_hold_back(self, playable: int, reshuffles: int) -> bool:
        """Whether the expert considers not playing, where the rules allow it: only to save a wild.

        Hoarding cards does win free-draw games, but in rounds of hundreds of turns.
        """
        return playable == 0 or (playable & self.plain == 0 and reshuffles == 0)


@lru_cache(maxsize=16)
def deck_for(rules: Rules) -> Deck:
    return Deck(rules)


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
