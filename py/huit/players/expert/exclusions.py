"""What is certain about the hidden cards: for each place that holds one, what it may be.

A forced draw rules cards out for the places held at that moment, and for those only. So a
hand's older places allow fewer cards than its newer ones.
"""


class Exclusions:
    def __init__(self, seat: int, counts: list[int], unseen: int) -> None:
        self.stock = unseen  # the cards that the stock may hold
        self.hands = [[unseen] * (count * (other != seat)) for other, count in enumerate(counts)]

    def holds_none(self, seat: int, cards: int) -> None:
        self.hands[seat] = [place & ~cards for place in self.hands[seat]]

    def received(self, seat: int) -> None:
        self.hands[seat].append(self.stock)

    def reshuffled(self, cards: int) -> None:
        self.stock = cards

    def played(self, seat: int, card: int) -> None:
        # Of the places that it may have come from, dropping the oldest keeps every possible
        # hand possible: whatever that place could hold, a newer one can hold instead.
        places = self.hands[seat]
        del places[next(index for index, place in enumerate(places) if place >> card & 1)]
        self.saw(card)

    def saw(self, card: int) -> None:
        self.stock &= ~(1 << card)
        for seat in range(len(self.hands)):
            self.holds_none(seat, 1 << card)
