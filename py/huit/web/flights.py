"""Which card flies where, for each event."""

from collections.abc import Callable
from typing import Any, NamedTuple

from huit.app.pace import Pace
from huit.app.setup import PERSON
from huit.engine.events import Event, Events
from huit.engine.round import Round
from huit.web import dom, motion, seats
from huit.web.hand import Hand
from huit.web.motion import Spot


class Departure(NamedTuple):
    """Where a card that is being played lay, and its flight if it has already left."""

    spot: Spot
    flight: Any = None


def departure(events: Events, hand: Hand, players: int) -> Departure | None:
    """Ask before the table is drawn without the card."""
    if events[0].kind != "play":
        return None
    if events[0].seat == PERSON:
        return Departure(motion.spot_of(hand.button(events[0].card).firstElementChild))
    return Departure(motion.spot_of(seats.backs(players, events[0].seat)[-1]))


def head_start(card: dom.Element, pace: Pace, then: Callable[[], None]) -> Departure:
    """Move the person's card before the table is drawn again, which takes a slow phone a while."""
    spot, pile = motion.spot_of(card.firstElementChild), motion.spot_of(dom.by_id("discard"))
    return Departure(spot, motion.set_off(card, spot, pile, pace.travel, then))


def launch(events: Events, state: Round, hand: Hand, origin: Departure | None, pace: Pace) -> None:
    if events[0].kind == "deal":
        _deal(state, hand, pace)
        return
    arrivals = [event for event in events if event.kind in ("draw", "receive")]
    gap = pace.stagger(len(arrivals) + (origin is not None))
    cards = iter(_arriving(arrivals, state, hand))
    stock, delay = motion.spot_of(dom.by_id("stock")), 0.0
    for event in events:
        match event.kind:
            case "play" if origin:
                flight = motion.fly(dom.by_id("discard").lastElementChild, origin.spot, pace.travel)
                # The pile's card takes over in mid-air from the one that had a head start.
                if origin.flight and origin.flight.startTime:
                    flight.startTime = origin.flight.startTime
                if event.suit:
                    motion.pop(dom.find(".medallion-disc"), pace.travel * 2)
                delay += gap
            case "draw" | "receive":
                if card := next(cards):
                    motion.fly(card, stock, pace.travel, delay)
                delay += gap
            case "reshuffle":
                pile = motion.spot_of(dom.by_id("discard"))
                motion.fly(dom.by_id("stock"), pile, pace.travel * 2, delay)
                delay += pace.travel * 2
            case "attack":
                motion.pop(dom.find(".medallion-owed"), pace.travel * 2)
            case "reverse" if arrow := dom.find(".direction"):
                motion.spin(arrow, pace.travel * 3, state.direction)


def _arriving(arrivals: list[Event], state: Round, hand: Hand) -> list[dom.Element]:
    """The element for each card that one seat receives, or None if its fan has no room for it."""
    if not arrivals or arrivals[0].seat == PERSON:
        return [hand.button(event.card) for event in arrivals]
    backs = seats.backs(len(state.hands), arrivals[0].seat)
    return ([None] * len(arrivals) + backs)[-len(arrivals) :]


def _deal(state: Round, hand: Hand, pace: Pace) -> None:
    players = len(state.hands)
    stock = motion.spot_of(dom.by_id("stock"))
    dealt = sum(map(len, state.hands))
    gap = pace.stagger(dealt + 1)
    for seat in range(players):
        cards = map(hand.button, hand.cards) if seat == PERSON else seats.backs(players, seat)
        for lap, card in enumerate(cards):
            order = lap * players + (seat - state.turn) % players
            motion.fly(card, stock, pace.travel, order * gap)
    motion.fly(dom.by_id("discard").lastElementChild, stock, pace.travel, dealt * gap)
