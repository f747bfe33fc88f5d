"""Keeps the keyboard's focus on something that can be seen."""

from js import Element, document

# The first of these that is on screen is where the person can act next.
_PLACES = (
    "dialog[open] button",
    "#take-over",
    "#reveal",
    "#suit-picker button",
    "#rank-picker button",
    "#skip",
    "#endings button:not([hidden])",
    "#hand [tabindex='0']",
    "#draw",
    "#table",
)


def is_on_table() -> bool:
    return document.getElementById("table").contains(document.activeElement)


def rescue() -> None:
    """Move the focus if what held it has gone."""
    held_by = document.activeElement
    if not held_by or held_by == document.body or not _is_usable(held_by):
        to_next_action()


def to_next_action() -> None:
    for selector in _PLACES:
        if (element := document.querySelector(selector)) and _is_usable(element):
            element.focus(preventScroll=True)
            return


def _is_usable(element: Element) -> bool:
    return element.getClientRects().length > 0 and not element.closest("[inert]")
