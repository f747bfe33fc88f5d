"""Following a round's history for what everybody at the table could see at each moment."""

from huit.engine.cards import suit_of
from huit.engine.events import Event
from huit.engine.rules import FIRST_COUNT
from huit.engine.view import View
from huit.players.expert.deck import Deck, deck_for, suit_number


class Onlooker:
    def __init__(self, deck: Deck, view: View) -> None:
        starter, players = view.history[0].card, len(view.counts)
        self._deck = deck
        self.decks = [deck_for(view.rules, FIRST_COUNT) if view.countdown else deck] * players
        self.counts = [view.rules.hand_size(players)] * players
        self.top = deck.numbers[starter]
        self.suit = suit_number(suit_of(starter))
        self.buried = self.drawn = self._owed = 0
        self._named = self._is_skipped = self._is_laying = False

    def allowed(self, seat: int) -> int:
        """The cards among which the seat chooses. None, for the rest of several laid together."""
        if self._is_laying:
            return 0
        deck = self.decks[seat]
        return deck.allowed(self.top, self.suit, self._named, self._owed, self._is_skipped)

    def follow(self, event: Event) -> None:
        kind, seat = event.kind, event.seat
        if kind == "play":
            self.buried |= 1 << self.top
            self.top = self._deck.numbers[event.card]
            self.suit = suit_number(event.suit or suit_of(event.card))
            self._named = event.suit is not None
            self.counts[seat] -= 1
            self._is_laying = self.counts[seat] > event.count
        if kind in ("play", "pass", "take", "wait"):
            self._owed = self.drawn = 0
            self._is_skipped = False
        elif kind in ("draw", "receive"):
            self.counts[seat] += 1
            self.drawn += kind == "draw" and not self._deck.rules.draw_ends_turn
        elif kind == "attack":
            self._owed = event.count
        elif kind == "skip-pending":
            self._is_skipped = True
        elif kind == "reshuffle":
            self.buried = 0
        elif kind == "step-down":
            self.decks[seat] = deck_for(self._deck.rules, event.count)
