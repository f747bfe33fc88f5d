"""Reading a round's history, event by event, for all that it tells about the hidden cards."""

from huit.engine.cards import Cards, suit_of
from huit.engine.events import Event
from huit.engine.moves import Move
from huit.engine.view import View
from huit.players.expert.belief import Belief
from huit.players.expert.deck import Deck, suit_number
from huit.players.expert.exclusions import Exclusions
from huit.players.thought import Thought

_EVENTS_PER_SLICE = 24


class Memory:
    """What a seat knows for sure (`exclusions`) and what it suspects (`belief`)."""

    def __init__(self, deck: Deck, view: View) -> None:
        starter, players = view.history[0].card, len(view.counts)
        unseen = deck.everything & ~deck.mask((starter, *_dealt_hand(view)))
        size = view.rules.hand_size(players)
        self.deck = deck
        self.belief = Belief(deck, view.seat, [size] * players, unseen)
        self.exclusions = Exclusions(view.seat, [size] * players, unseen)
        self._seat = view.seat
        self._top = deck.numbers[starter]
        self._suit = suit_number(suit_of(starter))
        self._named = False
        self._buried = self._owed = self._drawn = 0

    def note(self, event: Event) -> None:
        if event.kind == "reshuffle":
            self.belief.reshuffled(self._buried)
            self.exclusions.reshuffled(self._buried)
            self._buried = 0
        elif event.seat != self._seat:
            self._note_opponent(event)
        elif event.kind in ("draw", "receive"):
            self.belief.saw(self.deck.numbers[event.card])
            self.exclusions.saw(self.deck.numbers[event.card])
        self._follow_table(event)

    def _note_opponent(self, event: Event) -> None:
        deck, belief, exclusions, seat = self.deck, self.belief, self.exclusions, event.seat
        allowed = deck.allowed(self._top, self._suit, self._named, self._owed)
        playable = allowed & deck.finishers if belief.counts[seat] == 1 else allowed
        if event.kind == "play":
            action = deck.action(Move("play", event.card, event.suit))
            belief.played(seat, action, allowed, self._suit, self._drawn > 0)
            exclusions.played(seat, action >> 2)
        elif event.kind == "draw":
            belief.drew(seat, playable, self._drawn == 0)
            if not deck.free_draw:
                exclusions.holds_none(seat, playable)
            exclusions.received(seat)
        elif event.kind == "receive":
            belief.received(seat, deck.everything)
            exclusions.received(seat)
        elif event.kind == "take":
            belief.gave_in(seat, playable)
        elif event.kind == "pass":
            if not self._drawn:
                belief.passed_at_once(seat, playable)
            if not (self._drawn and deck.free_draw):
                exclusions.holds_none(seat, playable)

    def _follow_table(self, event: Event) -> None:
        if event.kind == "play":
            self._buried |= 1 << self._top
            self._top = self.deck.numbers[event.card]
            self._suit = suit_number(event.suit or suit_of(event.card))
            self._named = event.suit is not None
        if event.kind in ("play", "pass", "take"):
            self._owed = self._drawn = 0
        elif event.kind == "attack":
            self._owed = event.count
        elif event.kind == "draw":
            self._drawn += 1


def recall(deck: Deck, view: View) -> Thought[Memory]:
    memory = Memory(deck, view)
    for index, event in enumerate(view.history):
        if index % _EVENTS_PER_SLICE == 0:
            yield index / len(view.history)
        memory.note(event)
    return memory


def _dealt_hand(view: View) -> Cards:
    hand = list(view.hand)
    for event in reversed(view.history):
        if event.seat == view.seat and event.kind == "play":
            hand.append(event.card)
        elif event.seat == view.seat and event.kind in ("draw", "receive"):
            hand.remove(event.card)
    return tuple(hand)
