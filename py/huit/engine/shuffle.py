"""Deal numbers. Every line here is fixed for good: a number must always give the same cards."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from huit.engine.cards import Card, Cards
from huit.engine.rules import Rules

MAX_DEAL = 2**53 - 1

_WORD = 1 << 64
_MASK = _WORD - 1
_Item = TypeVar("_Item")


class Generator:
    """SplitMix64, seeded by mixing in each key, so that neighbouring keys are unrelated."""

    def __init__(self, *keys: int) -> None:
        self._state = 0
        for key in keys:
            self._state = self.next_word() ^ (key & _MASK)
        self._state = self.next_word()

    def next_word(self) -> int:
        self._state = word = (self._state + 0x9E3779B97F4A7C15) & _MASK
        word = ((word ^ (word >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        word = ((word ^ (word >> 27)) * 0x94D049BB133111EB) & _MASK
        return word ^ (word >> 31)

    def below(self, bound: int) -> int:
        """A uniform integer in [0, bound): words that would favour low values are redrawn."""
        fair_limit = _WORD - _WORD % bound
        while (word := self.next_word()) >= fair_limit:
            pass
        return word % bound

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        """Fisher-Yates."""
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result


class Layout(NamedTuple):
    """The cards of a round as dealt."""

    dealer: int
    hands: tuple[Cards, ...]
    starter: Card
    stock: Cards  # top card first


def dealer_of(rules: Rules, round_index: int, players: int) -> int:
    return rules.direction * (round_index - 1) % players


def may_start(rules: Rules, starter: Card, stock: Iterable[Card]) -> bool:
    """A card with an effect opens the pile only if it counts, or the stock has no other kind."""
    role = rules.dealt_role
    if rules.starter_counts:
        return True
    return not role(starter).has_effect or all(role(card).has_effect for card in stock)


def deal_layout(rules: Rules, players: int, deal: int, round_index: int) -> Layout:
    generator = Generator(deal, round_index, 0)
    cards = generator.shuffled(rules.cards_for(players))
    dealer = dealer_of(rules, round_index, players)
    dealt = rules.hand_size(players) * players
    firsts = ((rules.direction * (seat - dealer) - 1) % players for seat in range(players))
    hands = tuple(tuple(cards[first:dealt:players]) for first in firsts)
    starter, *stock = cards[dealt:]
    while not may_start(rules, starter, stock):
        stock.insert(generator.below(len(stock) + 1), starter)
        starter = stock.pop(0)
    return Layout(dealer, hands, starter, tuple(stock))


def reshuffled(cards: Cards, deal: int, round_index: int, reshuffle_index: int) -> Cards:
    return tuple(Generator(deal, round_index, reshuffle_index + 1).shuffled(sorted(cards)))
