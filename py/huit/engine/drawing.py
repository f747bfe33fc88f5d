"""Cards that go from the stock to a hand."""

from collections.abc import Callable
from typing import TypeAlias

from huit.engine.cards import Cards
from huit.engine.events import Event, EventKind
from huit.engine.round import Round

# Given a reshuffle's index and the cards to shuffle, returns the new stock.
Reshuffler: TypeAlias = Callable[[int, Cards], Cards]


def receive(
    state: Round, seat: int, cause: EventKind, due: int, reshuffle: Reshuffler, events: list[Event]
) -> Round:
    """Give a seat the cards due, or all that is left."""
    count = min(due, state.drawable)
    events.append(Event(cause, seat, count=count))
    for _ in range(count):
        state = draw_one(state, seat, "receive", reshuffle, events)
    return state


def draw_one(
    state: Round, seat: int, kind: EventKind, reshuffle: Reshuffler, events: list[Event]
) -> Round:
    if not state.stock:
        stock = reshuffle(state.reshuffles, state.pile[:-1])
        state = state._replace(stock=stock, pile=(state.top,), reshuffles=state.reshuffles + 1)
        events.append(Event("reshuffle", seat, count=len(stock)))
    card = state.stock[0]
    events.append(Event(kind, seat, card))
    hands = state.hands_with(seat, (*state.hands[seat], card))
    return state._replace(stock=state.stock[1:], hands=hands)
