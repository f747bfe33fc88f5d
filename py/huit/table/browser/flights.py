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
    """Where the cards that are being played lay, and the flight of one that has already left."""

    spots: Sequence[Spot]
    flight: "Animation | None" = None


def departure(scene: Scene) -> Departure | None:
    """Ask before the table is drawn without the cards."""
    plays, view = [event for event in scene.events if event.kind == "play"], scene.sight.view
    if not plays:
        return None
    if plays[0].seat == view.seat:
        cards = [card_button(play.card).firstElementChild for play in plays]
    else:
        cards = backs(view, plays[0].seat)[-len(plays) :]
    return Departure([motion.spot_of(card) for card in cards])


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
    gap = scene.pace.stagger(len(arrivals) + (len(origin.spots) if origin else 0))
    cards, spots = iter(_arriving(arrivals, view)), iter(origin.spots if origin else ())
    stock, delay = motion.spot_of(part("#stock")), 0.0
    for event in events:
        match event.kind:
            case "play" if origin:
                _land(event.card, next(spots), travel, delay, origin.flight)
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


def _land(card: Card, spot: Spot, travel: float, delay: float, ahead: "Animation | None") -> None:
    # A reshuffle in the same move leaves only the last card on the pile.
    if picture := document.querySelector(f'#discard [data-face="{card}"]'):
        landed = picture.closest(".pile-card")
        assert landed
        flight = motion.fly(landed, spot, travel, delay, is_in_sight=True)
        # The pile's card takes over in mid-air from the one that had a head start.
        if ahead and ahead.startTime:
            flight.startTime = ahead.startTime


def _arriving(arrivals: list[Event], view: View) -> "Sequence[Element | None]":
    """The element for each card that one seat receives, or None where the seat shows none."""
    if not arrivals or arrivals[0].seat == view.seat:
        return [card_button(event.card) if event.card else None for event in arrivals]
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
