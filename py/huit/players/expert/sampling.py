"""Imagining the hidden cards: deals that never contradict the history, likely ones more often.

One possible deal is found by bipartite matching. The next ones come from swapping cards between
places that allow it, with the Metropolis rule to favour what the belief favours.
"""

from typing import Final, NamedTuple

from huit.engine.view import View
from huit.players.dice import Dice
from huit.players.expert.belief import CERTAIN
from huit.players.expert.deck import members
from huit.players.expert.memory import Memory

_WARM_UP_SWEEPS: Final = 12
_SWEEPS_PER_DEAL: Final = 3
_LEAST_CHANCE: Final = CERTAIN // 200


class Deal(NamedTuple):
    hands: list[int]
    stock: list[int]  # top card last
    buried: int  # the pile under its top card
    salt: int  # decides the reshuffles


class Sampler:
    def __init__(self, view: View, memory: Memory, dice: Dice) -> None:
        self._view, self._dice = view, dice
        self._hand = memory.deck.mask(view.hand)
        self._buried = memory.deck.mask(view.pile[:-1])
        belief, hands = memory.belief, memory.exclusions.hands
        # The opponents' places come first, then the stock's.
        self._owners = [seat for seat, places in enumerate(hands) for _ in places]
        self._allowed = [place for places in hands for place in places]
        self._allowed += [memory.exclusions.stock] * view.stock_size
        by_seat = [
            [max(chance, _LEAST_CHANCE) for chance in belief.chances(seat)]
            for seat in range(len(hands))
        ]
        self._weights = [by_seat[seat] for seat in self._owners]
        self._weights += [belief.stock_chances()] * view.stock_size
        self._cards = _fill(self._allowed)
        self._stir(_WARM_UP_SWEEPS)

    def deal(self) -> Deal:
        self._stir(_SWEEPS_PER_DEAL)
        hands = [0] * len(self._view.counts)
        hands[self._view.seat] = self._hand
        for place, seat in enumerate(self._owners):
            hands[seat] |= 1 << self._cards[place]
        stock = self._cards[len(self._owners) :]
        self._dice.shuffle(stock)
        return Deal(hands, stock, self._buried, self._dice.below(1 << 30))

    def _stir(self, sweeps: int) -> None:
        cards, allowed, weights, dice = self._cards, self._allowed, self._weights, self._dice
        for _ in range(sweeps):
            for here in range(len(self._owners)):
                there = dice.below(len(cards))
                leaving, coming = cards[here], cards[there]
                if allowed[here] >> coming & allowed[there] >> leaving & 1:
                    before = weights[here][leaving] * weights[there][coming]
                    after = weights[here][coming] * weights[there][leaving]
                    if after >= before or dice.below(before) < after:
                        cards[here], cards[there] = coming, leaving


def _fill(allowed: list[int]) -> list[int]:
    """A different card for each place, among those that it allows (Kuhn's algorithm)."""
    place_of: dict[int, int] = {}
    taken = tried = 0

    def settle(place: int) -> bool:
        nonlocal taken, tried
        if free := allowed[place] & ~taken:
            card = free.bit_length() - 1
            taken |= 1 << card
            place_of[card] = place
            return True
        rivals = allowed[place] & ~tried
        tried |= rivals
        for card in members(rivals):
            if settle(place_of[card]):
                place_of[card] = place
                return True
        return False

    for place in range(len(allowed)):
        tried = 0
        if not settle(place):
            raise ValueError("no deal agrees with this history")
    return sorted(place_of, key=place_of.__getitem__)
