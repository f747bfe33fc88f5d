"""The keyboard on the table."""

from typing import TYPE_CHECKING

from huit.app.shortcuts import shortcuts
from huit.engine.cards import SUITS
from huit.web import actions, dom, focus

if TYPE_CHECKING:
    from huit.web.page import Page

_STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}
_SUIT_KEYS = {str(number): suit for number, suit in enumerate(SUITS, start=1)}


def bind(page: "Page") -> None:
    def on_key(event: dom.DomEvent) -> None:
        key = getattr(event, "key", "")  # autofill sends key events that have none
        if not key or event.ctrlKey or event.metaKey or event.altKey:
            return
        dom.mark(dom.root, data_input="keyboard")
        page.flow.least_rest = 0
        if event.repeat and key not in _STEPS and key != "Tab" and focus.is_on_table():
            event.preventDefault()  # a key held down must not play on by itself
        elif _handle(page, key, event.code):
            event.preventDefault()

    dom.listen(dom.document, "keydown", on_key)


def _handle(page: "Page", key: str, code: str) -> bool:
    if dom.find("dialog[open]"):
        return False
    if page.flow.wild and key == "Escape":
        actions.run(page, "controls.cancel_suit")
        return True
    if not focus.is_on_table():
        return False
    # On a French keyboard the digits need Shift, so go by the key's place too.
    if page.flow.wild and (
        suit := _SUIT_KEYS.get(key) or _SUIT_KEYS.get(code.removeprefix("Digit"))
    ):
        page.flow.choose_suit(suit)
    elif key in _STEPS or key in ("Home", "End"):
        _move(page, key)
    elif action := next((s.action for s in shortcuts() if s.key == key.lower()), None):
        actions.run(page, action)
    else:
        return False
    return True


def _move(page: "Page", key: str) -> None:
    """Walk along the suit buttons while they show, else along the hand."""
    hand, held_by = page.table.hand, dom.document.activeElement
    if page.flow.wild:
        row = list(dom.by_id("suit-picker").querySelectorAll("button"))
    else:
        row = [hand.button(card) for card in hand.cards]
    if not row:
        return
    if key not in _STEPS:
        place = 0 if key == "Home" else -1
    elif held_by in row:
        place = (row.index(held_by) + _STEPS[key]) % len(row)
    else:
        place = 0 if page.flow.wild or not hand.current else hand.cards.index(hand.current)
    if page.flow.wild:
        focus.move_to(row[place])
    else:
        hand.focus(hand.cards[place])
