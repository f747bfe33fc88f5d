"""Keeps the keyboard's focus on something that can be seen."""

from huit.web import dom

# The first of these that is on screen is where the person can act next.
_PLACES = (
    "#failure-retry",
    "#take-over",
    "#suit-picker button",
    "#endings button:not([hidden])",
    "#hand [tabindex='0']",
    "#draw",
    "#table",
)


def move_to(element: dom.Element) -> None:
    element.focus(dom.options(preventScroll=True))


def is_on_table() -> bool:
    return bool(dom.by_id("table").contains(dom.document.activeElement))


def rescue() -> None:
    """Move the focus if what held it has gone."""
    held_by = dom.document.activeElement
    if held_by and held_by != dom.body and _is_usable(held_by):
        return
    if dialog := dom.find("dialog[open]"):
        move_to(dialog.querySelector("button"))
    else:
        to_next_action()


def to_next_action() -> None:
    for selector in _PLACES:
        if (element := dom.find(selector)) and _is_usable(element):
            move_to(element)
            return


def _is_usable(element: dom.Element) -> bool:
    return element.getClientRects().length > 0 and not element.closest("[inert]")
