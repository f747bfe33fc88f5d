"""Cards in flight. The table is always drawn as it ends up; flights only show how it got there.

They animate `transform` and `opacity` alone, so the compositor runs them while Python works.
"""

from typing import NamedTuple

import js
from pyodide.ffi import to_js

from huit.web import dom

_EASING = "cubic-bezier(.2, .7, .3, 1)"
_reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")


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


def fly(card: dom.Element, origin: Spot, seconds: float, delay: float = 0) -> None:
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
    _animate(card, frames, seconds, delay)


def pop(element: dom.Element, seconds: float) -> None:
    frames = [dom.options(transform=f"scale({scale})") for scale in (1, 1.25, 1)]
    _animate(element, frames, seconds, 0)


def spin(element: dom.Element, seconds: float, turns: int) -> None:
    frames = [dom.options(transform=f"rotate({turn}turn)") for turn in (-turns, 0)]
    _animate(element, frames, seconds, 0)


def shake(element: dom.Element) -> None:
    frames = [dom.options(transform=f"translateX({x}px)") for x in (0, -5, 5, -3, 3, 0)]
    _animate(element, frames, 0.4, 0)


def _animate(element: dom.Element, frames: list[object], seconds: float, delay: float) -> None:
    timing = dom.options(
        duration=seconds * 1000, delay=delay * 1000, easing=_EASING, fill="backwards"
    )
    element.animate(to_js(frames), timing)
