"""How likely each opponent is to hold each card, given how they have played.

Cards are treated as independent, which is rough but quick. Habits only make a card less or
more likely: nothing is ruled out unless the rules rule it out.
"""

from typing import Final

from huit.players.expert.deck import Deck, members

CERTAIN: Final = 4096

# In percent: how much a choice scales the chance of holding the cards that it passed over.
_DREW_BY_CHOICE: Final = 6
_GAVE_IN_BY_CHOICE: Final = 10
_SPENT_WILD_BY_CHOICE: Final = 7
_KEPT_COSTLIER_CARD: Final = 10
_KEPT_A_JOINER: Final = 10
_PREFERRED_OTHER_SUIT: Final = 55
_SWITCHED_TO_SUIT: Final = 130
_NAMED_SUIT: Final = 170
_NAMED_FOR_LAST_CARD: Final = 1600  # on top of that, and fading fast as the hand grows


class Belief:
    def __init__(
        self, deck: Deck, decks: list[Deck], seat: int, counts: list[int], unseen: int
    ) -> None:
        self.deck = deck  # this seat's, as it stands now
        self.decks = decks  # each seat's, at the point reached in the history
        self.seat = seat
        self.counts = counts  # only the opponents' are kept up to date
        self.unseen = unseen
        self._unseen_cards = members(unseen)
        self._chances = [
            [(unseen >> card & 1) * (other != seat) * CERTAIN for card in range(len(deck.names))]
            for other in range(len(counts))
        ]
        self._stale = [other != seat for other in range(len(counts))]
        self._before_last_draw: list[int] = []

    def chances(self, seat: int) -> list[int]:
        """For each card, the chance out of CERTAIN that the seat holds it."""
        chances = self._chances[seat]
        if self._stale[seat]:
            self._stale[seat] = False
            total, wanted = sum(chances) or 1, self.counts[seat] * CERTAIN
            for card in self._unseen_cards:
                chances[card] = min(CERTAIN, chances[card] * wanted // total)
        return chances

    def stock_chances(self) -> list[int]:
        """For each card, the chance that it is in the stock. Never quite 0 for an unseen one."""
        stock = [0] * len(self.deck.names)
        hands = [self.chances(seat) for seat in range(len(self.counts)) if seat != self.seat]
        for card in self._unseen_cards:
            left = CERTAIN
            for hand in hands:
                left -= hand[card]
            stock[card] = max(left, CERTAIN // 64)
        return stock

    def saw(self, card: int) -> None:
        self.unseen &= ~(1 << card)
        self._unseen_cards.remove(card)
        for seat, chances in enumerate(self._chances):
            if chances[card]:
                chances[card] = 0
                self._stale[seat] = True

    def reshuffled(self, cards: int) -> None:
        self.unseen |= cards
        self._unseen_cards = members(self.unseen)

    def drew(self, seat: int, allowed: int, first: bool) -> None:
        """The card is taken to be unplayable: `played` undoes that if it was not."""
        if first:
            self._scale(seat, allowed, _DREW_BY_CHOICE if self.deck.rules.free_draw else 0)
        self._before_last_draw = self.chances(seat).copy()
        self.received(seat, ~allowed)

    def drew_blind(self, seat: int, allowed: int) -> None:
        """A draw that ends the turn, and so tells nothing of the card."""
        self._scale(seat, allowed, _DREW_BY_CHOICE if self.deck.rules.free_draw else 0)
        self.received(seat, self.deck.everything)

    def received(self, seat: int, among: int) -> None:
        stock, chances = self.stock_chances(), self.chances(seat)
        cards = [card for card in self._unseen_cards if among >> card & 1]
        total = sum([stock[card] for card in cards])
        for card in cards:
            chances[card] = min(CERTAIN, chances[card] + stock[card] * CERTAIN // total)
        self.counts[seat] += 1

    def gave_in(self, seat: int, answers: int) -> None:
        self._scale(seat, answers, _GAVE_IN_BY_CHOICE)

    def passed_at_once(self, seat: int, allowed: int) -> None:
        self._scale(seat, allowed, 0)

    def played(self, seat: int, action: int, allowed: int, old_suit: int, drew: bool) -> None:
        deck, card, suit = self.decks[seat], action >> 2, action & 3
        wild = deck.wilds >> card & 1
        if drew:
            self._chances[seat] = self._before_last_draw
        elif wild:
            self._scale(seat, allowed & deck.plain, _SPENT_WILD_BY_CHOICE)
        else:
            same_suit = deck.in_suit[suit]
            self._scale(seat, allowed & same_suit & deck.costlier[card], _KEPT_COSTLIER_CARD)
            self._scale(seat, allowed & deck.plain & ~same_suit, _PREFERRED_OTHER_SUIT)
            if suit != old_suit:
                self._scale(seat, same_suit, _SWITCHED_TO_SUIT)
        self.counts[seat] = left = self.counts[seat] - 1
        if wild and left:
            self._scale(seat, deck.in_suit[suit], _NAMED_SUIT + _NAMED_FOR_LAST_CARD // left**2)
        self._stale[seat] = True
        self.saw(card)

    def laid_no_more(self, seat: int, card: int) -> None:
        deck = self.decks[seat]
        self._scale(seat, deck.joiners[card] & deck.plain, _KEPT_A_JOINER)

    def _scale(self, seat: int, cards: int, percent: int) -> None:
        chances = self._chances[seat]
        for card in members(cards & self.unseen):
            # Rounded up, so that no run of hunches ever adds up to a certainty.
            chances[card] = -(-chances[card] * percent // 100)
        self._stale[seat] = True
