"""Reading a round's history, event by event, for all that it tells about the hidden cards."""

from huit.engine.cards import Cards, suit_of
from huit.engine.events import Event
from huit.engine.moves import Move
from huit.engine.rules import FIRST_WILD, counted_rank
from huit.engine.view import View
from huit.players.expert.belief import Belief
from huit.players.expert.deck import Deck, deck_for, deck_of, suit_number
from huit.players.work import Work

_EVENTS_PER_SLICE = 24
# A countdown runs to a thousand events, of which the early ones tell of hands long gone.
_COUNTDOWN_EVENTS = 60


class Onlooker:
    """Follows the history for what everybody at the table could see at each moment."""

    def __init__(self, deck: Deck, view: View) -> None:
        starter, players = view.history[0].card, len(view.counts)
        self._deck = deck
        self.decks = [deck_for(view.rules, FIRST_WILD) if view.countdown else deck] * players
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
            self.decks[seat] = deck_for(self._deck.rules, counted_rank(event.count))


class Exclusions:
    """What is certain: for each place that holds a hidden card, what it may be.

    A forced draw rules cards out for the places held at that moment, and for those only. So a
    hand's older places allow fewer cards than its newer ones.
    """

    def __init__(self, seat: int, counts: list[int], unseen: int) -> None:
        self.stock = unseen  # the cards that the stock may hold
        self.hands = [[unseen] * (count * (other != seat)) for other, count in enumerate(counts)]

    def holds_none(self, seat: int, cards: int) -> None:
        self.hands[seat] = [place & ~cards for place in self.hands[seat]]

    def received(self, seat: int) -> None:
        self.hands[seat].append(self.stock)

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


class Memory:
    """What a seat knows for sure (`exclusions`) and what it suspects (`belief`)."""

    def __init__(self, view: View, start: int) -> None:
        """As things stood before the event of that index, with no hunch yet."""
        self.deck = deck = deck_of(view)
        seat, hand, table = view.seat, _hand_before(view, start), Onlooker(deck, view)
        for event in view.history[:start]:
            table.follow(event)
        unseen = deck.everything & ~(deck.mask(hand) | table.buried | 1 << table.top)
        self.belief = Belief(deck, table.decks, seat, table.counts.copy(), unseen)
        self.exclusions = Exclusions(seat, table.counts, unseen)
        self._seat = seat
        self._table = table

    def note(self, event: Event) -> None:
        if event.kind == "reshuffle":
            self.belief.reshuffled(self._table.buried)
            self.exclusions.stock = self._table.buried
        elif event.seat != self._seat:
            self._note_opponent(event)
        elif event.kind in ("draw", "receive"):
            self.belief.saw(self.deck.numbers[event.card])
            self.exclusions.saw(self.deck.numbers[event.card])
        self._table.follow(event)

    def _note_opponent(self, event: Event) -> None:
        deck, belief, exclusions, seat = self.deck, self.belief, self.exclusions, event.seat
        allowed, drawn = self._table.allowed(seat), self._table.drawn
        playable = allowed & deck.finishers if belief.counts[seat] == 1 else allowed
        if event.kind == "play":
            action = deck.action(Move("play", event.card, event.suit))
            belief.played(seat, action, allowed, self._table.suit, drawn > 0)
            exclusions.played(seat, action >> 2)
            if deck.rules.several and belief.counts[seat] == event.count:
                belief.laid_no_more(seat, action >> 2)
        elif event.kind == "draw":
            if deck.rules.draw_ends_turn:
                belief.drew_blind(seat, playable)
            else:
                belief.drew(seat, playable, drawn == 0)
            if not deck.rules.free_draw:
                exclusions.holds_none(seat, playable)
            exclusions.received(seat)
        elif event.kind == "receive":
            belief.received(seat, deck.everything)
            exclusions.received(seat)
        elif event.kind in ("take", "wait"):
            belief.gave_in(seat, playable)
        elif event.kind == "pass":
            if not drawn:
                belief.passed_at_once(seat, playable)
            if not (drawn and deck.rules.free_draw):
                exclusions.holds_none(seat, playable)


def recall(view: View) -> Work[Memory]:
    start = max(len(view.history) - _COUNTDOWN_EVENTS, 0) if view.countdown else 0
    while start and view.history[start - 1].kind != "play":  # not between a draw and its sequel
        start -= 1
    memory, events = Memory(view, start), view.history[start:]
    for index, event in enumerate(events):
        if index % _EVENTS_PER_SLICE == 0:
            yield index / len(events)
        memory.note(event)
    return memory


def _hand_before(view: View, start: int) -> Cards:
    hand = list(view.hand)
    for event in reversed(view.history[start:]):
        if event.seat == view.seat and event.kind == "play":
            hand.append(event.card)
        elif event.seat == view.seat and event.kind in ("draw", "receive"):
            hand.remove(event.card)
    return tuple(hand)
