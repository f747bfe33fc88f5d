"""The raw material of the features: one's own situation, and a sketch of each opponent."""

from typing import Final, NamedTuple

from huit.players.expert.belief import CERTAIN, Belief
from huit.players.expert.deck import members

UNIT: Final = 64


class Situation(NamedTuple):
    """What the seat to move sees, in the deck's numbers."""

    hand: int
    top: int
    suit: int
    owed: int
    direction: int
    stock_size: int
    needs: list[int]


class Outlook:
    """What one opponent probably holds."""

    def __init__(self, belief: Belief, seat: int, own_hand: int) -> None:
        self.deck = deck = belief.decks[seat]
        self.seat = seat
        self.count = belief.counts[seat]
        self.chances = belief.chances(seat)
        held = [0, 0, 0, 0]
        wilds = points = 0
        for card, chance in enumerate(self.chances):
            points += chance * deck.points[card]
            if deck.wilds >> card & 1:
                wilds += chance
            else:
                held[deck.suit[card]] += chance
        self.points = points // CERTAIN
        self.suit_length = [length * UNIT // (2 * CERTAIN) for length in held]
        self.lacks_suit = [self._none_among(length) for length in held]
        self.lacks_wild = self._none_among(wilds)
        self.lacks_rank = {card: self.lacks(deck.same_rank[card]) for card in members(own_hand)}

    def lacks(self, cards: int) -> int:
        """The chance out of UNIT of holding none of these cards."""
        return self._none_among(sum([self.chances[card] for card in members(cards)]))

    def _none_among(self, expected: int) -> int:
        """As if each card of the hand had an equal share of the expected number."""
        miss = max(0, CERTAIN - expected // self.count)
        chance = CERTAIN
        for _ in range(self.count):
            chance = chance * miss // CERTAIN
        return chance * UNIT // CERTAIN

    def summary(self, need: int) -> list[int]:
        return [
            self.count * UNIT // 8,
            UNIT * (self.count == 1),
            UNIT * (self.count == 2),
            UNIT - self.lacks_wild,
            self.points,
            min(need, 150) * UNIT // 100,
            max(0, UNIT - need * UNIT // 50),
        ]
