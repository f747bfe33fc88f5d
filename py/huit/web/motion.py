"""Cards in flight. The table is always drawn as it ends up; flights only show how it got there.

They animate `transform` and `opacity` alone, so the compositor runs them while Python works.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import js
from pyodide.ffi import to_js

from huit.web import dom

_EASING = "cubic-bezier(.2, .7, .3, 1)"
_reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")
_after_take_off = dom.Timer()


class Spot(NamedTuple):
    """Where a card is on screen."""

    left: float
    top: float
    width: float


def is_wanted() -> bool:
    return not _reduced_motion.matches and not dom.document.hidden


def spot_of(element: dom.Element) -> Spot:
    box = element.getBoundingClientRect()
    return Spot(box.left, box.top, box.width)


def set_off(
    card: dom.Element, origin: Spot, goal: Spot, seconds: float, then: Callable[[], None]
) -> Any:
    """Send a card from where it lies, and call `then` once it is seen moving."""
    shift = f"translate({goal.left - origin.left}px, {goal.top - origin.top}px)"
    arrival = dom.options(transform=f"{shift} scale({goal.width / origin.width})")
    timing = dom.options(duration=seconds * 1000, easing=_EASING, fill="forwards")
    flight = card.animate(to_js([dom.options(transform="none"), arrival]), timing)

    def go_on(_outcome: object) -> None:
        _after_take_off.after(0, then)

    flight.ready.then(go_on, go_on)
    return flight


def fly(card: dom.Element, origin: Spot, seconds: float, delay: float = 0) -> Any:
    """Bring a card from a spot to where it lies. Its first child is the whole picture."""
    place = spot_of(card)
    scale = origin.width / (card.firstElementChild.offsetWidth or origin.width or 1)
    start = f"translate({origin.left - place.left}px, {origin.top - place.top}px) scale({scale})"
    frames = [
        # A card that has yet to leave is still in the pack, where it must not show.
        dom.options(transform=start, opacity=0 if delay else 1),
        dom.options(opacity=1, offset=0.1),
        dom.options(transform="none", opacity=1),
    ]
    return _animate(card, frames, seconds, delay)


def pop(element: dom.Element, seconds: float) -> None:
    frames = [dom.options(transform=f"scale({scale})") for scale in (1, 1.25, 1)]
    _animate(element, frames, seconds, 0)


def spin(element: dom.Element, seconds: float, turns: int) -> None:
    frames = [dom.options(transform=f"rotate({turn}turn)") for turn in (-turns, 0)]
    _animate(element, frames, seconds, 0)


def shake(element: dom.Element) -> None:
    frames = [dom.options(transform=f"translateX({x}px)") for x in (0, -5, 5, -3, 3, 0)]
    _animate(element, frames, 0.4, 0)


def _animate(element: dom.Element, frames: list[object], seconds: float, delay: float) -> Any:
    timing = dom.options(
        duration=seconds * 1000, delay=delay * 1000, easing=_EASING, fill="backwards"
    )
    return element.animate(to_js(frames), timing)
