"""Which card flies where, for each event."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from js import Animation, Element, document

from huit.engine.cards import Card
from huit.engine.events import Event, Events
from huit.play.scene import Scene
from huit.table.browser import motion
from huit.table.browser.motion import Spot
from huit.table.browser.parts import backs, card_button, part, spare_back
from huit.table.hand import Holding, layout_of, twins_of

_ARRIVALS = ("draw", "receive")


class Departure(NamedTuple):
    """A scene whose cards have yet to fly."""

    scene: Scene
    spots: Sequence[Spot]  # where the cards played lay
    ahead: "Animation | None" = None  # the first flight, if it has left early
    is_foreseen: bool = False  # it left before the host's answer, and must not start again


def _first_flown(events: Events) -> Event | None:
    return next((it for it in events if it.kind in ("play", "reshuffle", *_ARRIVALS)), None)


def spots_of_plays(scene: Scene) -> list[Spot]:
    """Ask before the table is drawn without the cards."""
    plays, view = [event for event in scene.events if event.kind == "play"], scene.sight.view
    if not plays:
        return []
    if plays[0].seat == scene.sight.holder:
        return [motion.spot_of(card.firstElementChild) for card in _laid(scene)]
    spots = [motion.spot_of(card) for card in backs(view, plays[0].seat)[-len(plays) :]]
    return spots[:1] * (len(plays) - len(spots)) + spots  # a run may be longer than a fan


def _laid(scene: Scene) -> list[Element]:
    """The buttons of the viewer's cards that have just been played."""
    cards = [event.card for event in scene.events if event.kind == "play"]
    pairs = zip(cards, twins_of(cards), strict=True)
    return [card_button(card, twin ^ (card in scene.seconds)) for card, twin in pairs]


def leave_early(
    scene: Scene, spots: Sequence[Spot], holding: Callable[[], Holding]
) -> Animation | None:
    """Start the person's own card moving before the redraw, which takes a slow phone a while.

    Only a card that is in the page can leave so soon: the one played, or the back that waits unseen
    on the stock. `launch` takes over from it in mid-air.

    `spots` are where the cards played lie, and `holding` gives the hand as it will be.
    """
    first, travel = _first_flown(scene.events), scene.pace.travel
    if not (first and first.seat == scene.events[0].seat == scene.sight.holder):
        return None
    if first.kind == "play":
        if len(spots) > 1 or document.querySelector("#hand .dragged"):
            return None
        pile = motion.spot_of(part("#discard"))
        return motion.set_off(_laid(scene)[0], spots[0], pile, travel)
    stock = motion.spot_of(part("#stock"))
    if first.kind == "reshuffle":
        pile = motion.spot_of(part("#discard"))
        return motion.stand_in(spare_back(), stock, (pile, stock), travel * 2)
    goal = _place_in_hand(first.card, scene, holding())
    return goal and motion.stand_in(spare_back(), stock, (stock, goal), travel)


def _place_in_hand(card: Card, scene: Scene, holding: Holding) -> Spot | None:
    if not (layout := layout_of(scene, holding)):
        return None
    # One that the host has yet to name makes for the middle.
    index = -1 - holding.cards[::-1].index(card) if card else len(holding.cards) // 2
    hand, place = part("#hand"), layout.places[index]
    left, top, _width = motion.spot_of(hand)
    return Spot(left + place.x, top + place.y - hand.scrollTop, layout.card_width)


def launch(departure: Departure) -> None:
    scene, ahead = departure.scene, departure.ahead
    events, view, travel = scene.events, scene.sight.view, scene.pace.travel
    if events[0].kind == "deal":
        _deal(scene)
        return
    arrivals = [event for event in events if event.kind in _ARRIVALS]
    gap = scene.pace.stagger(len(arrivals) + len(departure.spots))
    cards, spots = iter(_arriving(arrivals, scene)), iter(departure.spots)
    landed = iter(_last(document.querySelectorAll("#discard .pile-card"), len(departure.spots)))
    stock, delay, flown = motion.spot_of(part("#stock")), 0.0, []
    so_far = _call_off(ahead) if ahead and departure.is_foreseen else None
    for event in events:
        match event.kind:
            case "play":
                if (spot := next(spots, None)) and (card := next(landed)):
                    flown.append(motion.fly(card, spot, travel, delay, is_in_sight=True))
                if event.suit:
                    motion.pop(part(".medallion-disc"), travel * 2)
                delay += gap
            case "demand" | "lapse":
                motion.pop(part(".medallion-disc"), travel * 2)
            case "draw" | "receive":
                if (card := next(cards)) and so_far:
                    _go_on_as(card, so_far, stock, travel)
                elif card:
                    flown.append(motion.fly(card, stock, travel, delay))
                delay, so_far = delay + gap, None
            case "reshuffle":
                pile, so_far = so_far or motion.spot_of(part("#discard")), None
                flown.append(motion.fly(part("#stock"), pile, travel * 2, delay))
                delay += travel * 2
            case "attack":
                motion.pop(part(".medallion-owed"), travel * 2)
            case "reverse" if arrow := document.querySelector("#table .direction"):
                motion.spin(arrow, travel * 3, view.direction)
    if ahead and not departure.is_foreseen:
        _take_over(ahead, flown, scene)


def _call_off(stand_in: Animation) -> Spot:
    """Where it had got to, from which the first flight goes on."""
    spot = motion.spot_of(spare_back())
    stand_in.cancel()
    return spot


def _go_on_as(card: Element, so_far: Spot, stock: Spot, seconds: float) -> None:
    """The stand-in turns into this card, on the way from where it is to the card's place."""
    left, top, _strip = motion.spot_of(card)
    goal = Spot(left, top, card.firstElementChild.offsetWidth)
    flight = motion.stand_in(spare_back(), stock, (so_far, goal), seconds)
    motion.fly(card, so_far, seconds)
    motion.turn_over(flight, spare_back(), card, seconds)


def _last(shown: Iterable[Element], count: int) -> "Sequence[Element | None]":
    """None for each that is missing: a pile or a fan shows only so many cards."""
    return [*[None] * count, *shown][-count:]


def _take_over(ahead: Animation, flights: Sequence[Animation], scene: Scene) -> None:
    """The table's own cards go on in mid-air, as if they had all left with the first."""
    first = _first_flown(scene.events)
    if start := ahead.startTime:
        for flight in flights:
            flight.startTime = start
    if start and first and first.kind in _ARRIVALS:
        motion.turn_over(ahead, spare_back(), card_button(first.card), scene.pace.travel)
    else:
        ahead.cancel()


def _arriving(arrivals: list[Event], scene: Scene) -> "Sequence[Element | None]":
    """The element for each card that one seat receives, or None where the seat shows none."""
    if not arrivals or arrivals[0].seat == scene.sight.holder:
        cards = [event.card for event in arrivals]
        pairs = zip(cards, twins_of(cards), strict=True)
        return [card_button(card, -1 - twin) if card else None for card, twin in pairs]
    return _last(backs(scene.sight.view, arrivals[0].seat), len(arrivals))


def _deal(scene: Scene) -> None:
    view, travel = scene.sight.view, scene.pace.travel
    players, dealt = len(view.counts), sum(view.counts)
    stock, gap = motion.spot_of(part("#stock")), scene.pace.stagger(dealt + 1)
    for seat in range(players):
        is_held = seat == scene.sight.holder
        cards = document.querySelectorAll("#hand .card") if is_held else backs(view, seat)
        turn = ((seat - view.dealer) * view.rules.direction - 1) % players
        for lap, card in enumerate(cards):
            motion.fly(card, stock, travel, (lap * players + turn) * gap)
    motion.fly(part("#discard > :last-child"), stock, travel, dealt * gap)
