"""Which card flies where, for each event."""

from collections.abc import Sequence
from typing import NamedTuple

from js import Animation, Element, document

from huit.engine.cards import Card
from huit.engine.events import Event
from huit.engine.view import View
from huit.play.scene import Scene
from huit.table.browser import motion
from huit.table.browser.motion import Spot
from huit.table.browser.parts import backs, card_button, part


class Departure(NamedTuple):
    """Where a card that is being played lay, and its flight if it has already left."""

    spot: Spot
    flight: "Animation | None" = None


def departure(scene: Scene) -> Departure | None:
    """Ask before the table is drawn without the card."""
    first, view = scene.events[0], scene.sight.view
    if first.kind != "play":
        return None
    if first.seat == view.seat:
        return Departure(motion.spot_of(card_button(first.card).firstElementChild))
    return Departure(motion.spot_of(backs(view, first.seat)[-1]))


def head_start(scene: Scene, spot: Spot) -> Animation:
    """Move the person's card before the table is drawn again, which takes a slow phone a while."""
    pile = motion.spot_of(part("#discard"))
    return motion.set_off(card_button(scene.events[0].card), spot, pile, scene.pace.travel)


def launch(scene: Scene, hand: Sequence[Card], origin: Departure | None) -> None:
    events, view, travel = scene.events, scene.sight.view, scene.pace.travel
    if events[0].kind == "deal":
        _deal(scene, hand)
        return
    arrivals = [event for event in events if event.kind in ("draw", "receive")]
    gap = scene.pace.stagger(len(arrivals) + (origin is not None))
    cards = iter(_arriving(arrivals, view))
    stock, delay = motion.spot_of(part("#stock")), 0.0
    for event in events:
        match event.kind:
            case "play" if origin:
                flight = motion.fly(part("#discard > :last-child"), origin.spot, travel)
                # The pile's card takes over in mid-air from the one that had a head start.
                if origin.flight and origin.flight.startTime:
                    flight.startTime = origin.flight.startTime
                if event.suit:
                    motion.pop(part(".medallion-disc"), travel * 2)
                delay += gap
            case "draw" | "receive":
                if card := next(cards):
                    motion.fly(card, stock, travel, delay)
                delay += gap
            case "reshuffle":
                motion.fly(part("#stock"), motion.spot_of(part("#discard")), travel * 2, delay)
                delay += travel * 2
            case "attack":
                motion.pop(part(".medallion-owed"), travel * 2)
            case "reverse" if arrow := document.querySelector("#table .direction"):
                motion.spin(arrow, travel * 3, view.direction)


def lift_hand(scene: Scene) -> None:
    """The cards of someone who has just taken the device."""
    motion.rise(part("#hand"), scene.pace.travel)


def _arriving(arrivals: list[Event], view: View) -> "Sequence[Element | None]":
    """The element for each card that one seat receives, or None where the seat shows none."""
    if not arrivals or arrivals[0].seat == view.seat:
        return [card_button(event.card) for event in arrivals]
    return [*[None] * len(arrivals), *backs(view, arrivals[0].seat)][-len(arrivals) :]


def _deal(scene: Scene, hand: Sequence[Card]) -> None:
    view, travel = scene.sight.view, scene.pace.travel
    players, dealt = len(view.counts), sum(view.counts)
    stock, gap = motion.spot_of(part("#stock")), scene.pace.stagger(dealt + 1)
    for seat in range(players):
        cards = map(card_button, hand) if seat == view.seat else backs(view, seat)
        for lap, card in enumerate(cards):
            motion.fly(card, stock, travel, (lap * players + (seat - view.turn) % players) * gap)
    motion.fly(part("#discard > :last-child"), stock, travel, dealt * gap)
