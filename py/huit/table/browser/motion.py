"""Cards in flight. The table is always drawn as it ends up; flights only show how it got there.

They animate `transform` and `opacity` alone, so the compositor runs them while Python works.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import js
from js import Animation, Element
from pyodide.ffi import to_js

_EASING = "cubic-bezier(.2, .7, .3, 1)"
_REDUCED_MOTION = js.matchMedia("(prefers-reduced-motion: reduce)")


class Spot(NamedTuple):
    """Where a card is on screen."""

    left: float
    top: float
    width: float


def is_wanted() -> bool:
    return not _REDUCED_MOTION.matches and not js.document.hidden


def spot_of(element: Element) -> Spot:
    box = element.getBoundingClientRect()
    return Spot(box.left, box.top, box.width)


def set_off(card: Element, origin: Spot, goal: Spot, seconds: float) -> Animation:
    """Send a card from where it lies."""
    frames = [{"transform": "none"}, {"transform": _shift(origin, goal, origin.width)}]
    return _animate(card, frames, seconds, fill="forwards")


def stand_in(back: Element, home: Spot, path: tuple[Spot, Spot], seconds: float) -> Animation:
    """Send a back that lies unseen at `home`, for a card that is not yet in the page."""
    frames = [{"transform": _shift(home, spot, home.width), "opacity": 1} for spot in path]
    return _animate(back, frames, seconds, fill="forwards")


def turn_over(flight: Animation, back: Element, card: Element, seconds: float) -> None:
    """In what is left of its flight, a stand-in turns into the card that flies along with it."""
    flight.effect.updateTiming(fill="none")
    gone = flight.currentTime or 0
    if (left := seconds - gone / 1000) <= 0:
        return
    for side, widths in ((back, (1, 0, 0)), (card, (0, 0, 1))):
        frames = [{"transform": f"scaleX({width})"} for width in widths]
        turning = _animate(side.firstElementChild, frames, left, easing="ease-out")
        if flight.startTime:
            turning.startTime = flight.startTime + gone


def fly(
    card: Element, origin: Spot, seconds: float, delay: float = 0, *, is_in_sight: bool = False
) -> Animation:
    """Bring a card from a spot to where it lies. Its first child is the whole picture."""
    start = _shift(spot_of(card), origin, card.firstElementChild.offsetWidth or origin.width)
    frames: list[Mapping[str, object]] = [
        # A card that has yet to leave may still be in the pack, where it must not show.
        {"transform": start, "opacity": 0 if delay and not is_in_sight else 1},
        {"opacity": 1, "offset": 0.1},
        {"transform": "none", "opacity": 1},
    ]
    return _animate(card, frames, seconds, delay)


def slide_back(picture: Element, seconds: float) -> None:
    """From wherever it was dragged."""
    dragged_by, picture.style.translate = picture.style.translate, ""
    if dragged_by and seconds and is_wanted():
        _animate(picture, [{"translate": dragged_by, "offset": 0}], seconds)


def pop(element: Element, seconds: float) -> None:
    _animate(element, [{"transform": f"scale({scale})"} for scale in (1, 1.25, 1)], seconds)


def rise(element: Element, seconds: float) -> None:
    if seconds and is_wanted():
        start = {"transform": "translateY(40%)", "opacity": 0}
        _animate(element, [start, {"transform": "none", "opacity": 1}], seconds)


def spin(element: Element, seconds: float, turns: int) -> None:
    _animate(element, [{"transform": f"rotate({turn}turn)"} for turn in (-turns, 0)], seconds)


def shake(element: Element) -> None:
    if is_wanted():
        _animate(element, [{"transform": f"translateX({x}px)"} for x in (0, -5, 5, -3, 3, 0)], 0.4)


def _shift(place: Spot, other: Spot, width: float) -> str:
    scale = other.width / (width or 1)
    return f"translate({other.left - place.left}px, {other.top - place.top}px) scale({scale})"


def _animate(
    element: Element,
    frames: Sequence[Mapping[str, object]],
    seconds: float,
    delay: float = 0,
    *,
    fill: str = "backwards",
    easing: str = _EASING,
) -> Animation:
    keyframes = to_js(frames, dict_converter=js.Object.fromEntries)
    return element.animate(
        keyframes, duration=seconds * 1000, delay=delay * 1000, easing=easing, fill=fill
    )
