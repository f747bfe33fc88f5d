"""Reading a round's history, event by event, for all that it tells about the hidden cards."""

from huit.engine.cards import Cards
from huit.engine.events import Event
from huit.engine.moves import Move
from huit.engine.view import View
from huit.players.expert.belief import Belief
from huit.players.expert.deck import Deck
from huit.players.expert.exclusions import Exclusions
from huit.players.expert.onlooker import Onlooker
from huit.players.work import Work

_EVENTS_PER_SLICE = 24
# A countdown runs to a thousand events, of which the early ones tell of hands long gone.
_COUNTDOWN_EVENTS = 60


class Memory:
    """What a seat knows for sure (`exclusions`) and what it suspects (`belief`)."""

    def __init__(self, deck: Deck, view: View, start: int = 0) -> None:
        """As things stood before the event of that index, with no hunch yet."""
        seat, hand, table = view.seat, _hand_before(view, start), Onlooker(deck, view)
        for event in view.history[:start]:
            table.follow(event)
        unseen = deck.everything & ~(deck.mask(hand) | table.buried | 1 << table.top)
        self.deck = deck
        self.belief = Belief(deck, seat, table.counts.copy(), unseen)
        self.belief.decks = table.decks
        self.exclusions = Exclusions(seat, table.counts, unseen)
        self._seat = seat
        self._table = table

    def note(self, event: Event) -> None:
        if event.kind == "reshuffle":
            self.belief.reshuffled(self._table.buried)
            self.exclusions.reshuffled(self._table.buried)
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
            if not deck.free_draw:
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
            if not (drawn and deck.free_draw):
                exclusions.holds_none(seat, playable)


def recall(deck: Deck, view: View) -> Work[Memory]:
    start = _first_worth_recalling(view)
    memory, events = Memory(deck, view, start), view.history[start:]
    for index, event in enumerate(events):
        if index % _EVENTS_PER_SLICE == 0:
            yield index / len(events)
        memory.note(event)
    return memory


def _first_worth_recalling(view: View) -> int:
    start = max(len(view.history) - _COUNTDOWN_EVENTS, 0) if view.countdown else 0
    while start and view.history[start - 1].kind != "play":  # not between a draw and its sequel
        start -= 1
    return start


def _hand_before(view: View, start: int) -> Cards:
    hand = list(view.hand)
    for event in reversed(view.history[start:]):
        if event.seat == view.seat and event.kind == "play":
            hand.append(event.card)
        elif event.seat == view.seat and event.kind in ("draw", "receive"):
            hand.remove(event.card)
    return tuple(hand)
