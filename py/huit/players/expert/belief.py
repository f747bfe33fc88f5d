"""How likely each opponent is to hold each card, given how they have played.

Cards are treated as independent, which is rough but quick. Habits only make a card less or
more likely: nothing is ruled out unless the rules rule it out.
"""

from collections.abc import Iterable
from typing import Final, TypeAlias

from huit.engine.cards import Card, Cards, Suit, suit_of
from huit.players.expert.pack import CardSet, Pack

CERTAIN: Final = 4096

Chances: TypeAlias = dict[Card, int]  # how many of each card to expect, with CERTAIN for one

# In percent: how much a choice scales the chance of holding the cards that it passed over.
_DREW_BY_CHOICE: Final = 6
_GAVE_IN_BY_CHOICE: Final = 10
_SPENT_WILD_BY_CHOICE: Final = 7
_KEPT_COSTLIER_CARD: Final = 10
_KEPT_A_JOINER: Final = 10
_PREFERRED_OTHER_SUIT: Final = 55
_SWITCHED_TO_SUIT: Final = 130
_NAMED: Final = 170
_NAMED_FOR_LAST_CARD: Final = 1600  # on top of that, and fading fast as the hand grows


class Belief:
    def __init__(self, pack: Pack, counts: dict[int, int], unseen: Cards) -> None:
        """`counts` has the size of each opponent's hand."""
        self._rules = pack.rules
        self._counts = counts
        self.unseen = dict.fromkeys(pack.cards, 0)  # copies of each
        self.reshuffled(unseen)
        self._chances = {
            seat: {card: copies * CERTAIN for card, copies in self.unseen.items()}
            for seat in counts
        }
        self._stale = set(counts)
        self._before_last_draw: Chances = {}

    def chances(self, seat: int) -> Chances:
        chances = self._chances[seat]
        if seat in self._stale:
            self._stale.remove(seat)
            total, wanted = sum(chances.values()) or 1, self._counts[seat] * CERTAIN
            for card, copies in self.unseen.items():
                if copies:
                    chances[card] = min(copies * CERTAIN, chances[card] * wanted // total)
        return chances

    def stock_chances(self) -> Chances:
        """Never quite 0 for an unseen card."""
        held = map(sum, zip(*[self.chances(seat).values() for seat in self._counts], strict=True))
        return {
            card: copies and max(copies * CERTAIN - elsewhere, CERTAIN // 64)
            for (card, copies), elsewhere in zip(self.unseen.items(), held, strict=True)
        }

    def saw(self, card: Card) -> None:
        self.unseen[card] = left = self.unseen[card] - 1
        for seat, chances in self._chances.items():
            if chances[card]:
                chances[card] = chances[card] * left // (left + 1)
                self._stale.add(seat)

    def reshuffled(self, cards: Iterable[Card]) -> None:
        for card in cards:
            self.unseen[card] += 1

    def drew(self, seat: int, playable: CardSet, *, is_first: bool) -> None:
        """Unless it ends the turn, the card is taken to be unplayable: `played` undoes that."""
        if is_first:
            self._scale(seat, playable, _DREW_BY_CHOICE if self._rules.free_draw else 0)
        self._before_last_draw = self.chances(seat).copy()
        self.received(seat, frozenset() if self._rules.draw_ends_turn else playable)

    def received(self, seat: int, but: CardSet = frozenset()) -> None:
        stock, chances = self.stock_chances(), self.chances(seat)
        cards = [card for card, chance in stock.items() if chance and card not in but]
        total = sum(map(stock.__getitem__, cards))
        for card in cards:
            more = chances[card] + stock[card] * CERTAIN // total
            chances[card] = min(self.unseen[card] * CERTAIN, more)
        self._counts[seat] += 1

    def gave_in(self, seat: int, answers: CardSet) -> None:
        self._scale(seat, answers, _GAVE_IN_BY_CHOICE)

    def passed_at_once(self, seat: int, playable: CardSet) -> None:
        self._scale(seat, playable, 0)

    def chose(self, seat: int, pack: Pack, card: Card, among: CardSet, old: Suit | None) -> None:
        """A card played from those held before the turn, when the suit to follow was `old`."""
        if card in pack.wilds:
            self._scale(seat, among & pack.plain, _SPENT_WILD_BY_CHOICE)
            return
        same_suit, points = pack.in_suit[suit_of(card)], pack.points
        costlier = [other for other in among & same_suit if points[other] > points[card]]
        self._scale(seat, costlier, _KEPT_COSTLIER_CARD)
        self._scale(seat, among & pack.plain - same_suit, _PREFERRED_OTHER_SUIT)
        if suit_of(card) != old:
            self._scale(seat, same_suit, _SWITCHED_TO_SUIT)

    def played(self, seat: int, card: Card, *, was_drawn: bool) -> None:
        if was_drawn:
            self._chances[seat] = self._before_last_draw
        self._counts[seat] -= 1
        self._stale.add(seat)
        self.saw(card)

    def named(self, seat: int, cards: CardSet) -> None:
        """A suit, or a rank demanded."""
        if left := self._counts[seat]:
            self._scale(seat, cards, _NAMED + _NAMED_FOR_LAST_CARD // left**2)

    def laid_no_more(self, seat: int, joiners: CardSet) -> None:
        self._scale(seat, joiners, _KEPT_A_JOINER)

    def _scale(self, seat: int, cards: Iterable[Card], percent: int) -> None:
        chances = self._chances[seat]
        for card in cards:
            # Rounded up, so that no run of hunches ever adds up to a certainty.
            chances[card] = -(-chances[card] * percent // 100)
        self._stale.add(seat)
