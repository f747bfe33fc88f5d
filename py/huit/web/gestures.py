"""Fingers and mice on the table: press to lift, release to play, slide off to cancel, or drag."""

from typing import TYPE_CHECKING, NamedTuple

from huit.app.setup import PERSON
from huit.engine.cards import Card
from huit.web import dom

if TYPE_CHECKING:
    from huit.web.page import Page

_SLIP = 8  # pixels that a finger may wander and still be tapping
_AROUND_PILE = 48  # pixels around the middle of the table that count as the pile
_DOUBLE_TAP = 0.25  # seconds after a touch in which another one is taken for its echo


class _Press(NamedTuple):
    card: Card
    button: dom.Element
    pointer: int
    x: float
    y: float
    is_dragging: bool = False


class Gestures:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._press: _Press | None = None
        self._step_at_press = -1
        self._owns_next_click = False
        self._on_move = dom.lasting(self._move)
        dom.listen(dom.document, "pointerdown", self._down)
        dom.listen(dom.document, "pointerup", self._up)
        dom.listen(dom.document, "pointercancel", lambda _event: self._let_go())
        hand = dom.by_id("hand")
        dom.listen(hand, "mousedown", self._drop_repeat)
        dom.listen(hand, "click", self._click)
        dom.listen(hand, "contextmenu", lambda event: event.preventDefault())

    @property
    def is_dragging(self) -> bool:
        return bool(self._press and self._press.is_dragging)

    def is_stray(self, click: dom.DomEvent, control: dom.Element) -> bool:
        """Whether a click on the table was meant for something that has since changed."""
        if not click.detail or not dom.by_id("table").contains(control):
            return False
        if self._owns_next_click or self._step_at_press != self._page.flow.step:
            return True
        # Drawing three cards is three clicks on one spot, each after a wait, unless there is none.
        may_repeat = self._page.flow.pace.travel and control.id in ("draw", "stock")
        return click.detail > 1 and not self._page.flow.least_rest and not may_repeat

    def _down(self, event: dom.DomEvent) -> None:
        self._let_go()
        if not event.isPrimary:  # a second finger: a pinch, or a hand resting on the screen
            return
        flow = self._page.flow
        dom.mark(dom.root, data_input="pointer")
        flow.least_rest = _DOUBLE_TAP if event.pointerType == "touch" else 0
        self._step_at_press, self._owns_next_click = flow.step, False
        button = event.target.closest("#hand .card")
        if button and event.button == 0:
            self._owns_next_click = True
            card = button.getAttribute("data-card")
            self._press = _Press(card, button, event.pointerId, event.clientX, event.clientY)
            button.classList.add("pressed")
            dom.document.addEventListener("pointermove", self._on_move)

    def _drop_repeat(self, event: dom.DomEvent) -> None:
        """The second half of a double click would land on whichever card slid under the mouse."""
        if event.detail > 1:
            self._let_go()

    def _move(self, event: dom.DomEvent) -> None:
        press = self._press
        if not press or event.pointerId != press.pointer:
            return
        right, down = event.clientX - press.x, event.clientY - press.y
        is_playable = press.button.getAttribute("aria-disabled") == "false"
        if is_playable and down < -3 * _SLIP:
            self._press = press = press._replace(is_dragging=True)
        press.button.classList.toggle("dragged", press.is_dragging)
        press.button.classList.toggle("pressed", _is_over(press.button, event, _SLIP))
        if press.is_dragging:
            dom.mark(dom.by_id("hand").parentElement, data_dragging=True)
            press.button.firstElementChild.style.translate = f"{right}px {down}px"
            dom.by_id("discard").classList.toggle("inviting", _is_over_pile(event))

    def _up(self, event: dom.DomEvent) -> None:
        press = self._press
        if not press or event.pointerId != press.pointer:
            return
        if press.is_dragging:
            is_meant = _is_over_pile(event)
        else:
            is_meant = _is_over(press.button, event, _SLIP)
        if is_meant and self._step_at_press == self._page.flow.step:
            self._page.touch_card(press.card)
        # A card that has been played stays as it is: restyling it would hold up its flight.
        self._let_go(has_left=press.card not in self._page.session.match.state.hands[PERSON])

    def _click(self, event: dom.DomEvent) -> None:
        """A click with no press of ours behind it comes from a key or from a screen reader."""
        button = event.target.closest(".card")
        if button and not (event.detail and self._owns_next_click):
            self._page.touch_card(button.getAttribute("data-card"))

    def _let_go(self, *, has_left: bool = False) -> None:
        press, self._press = self._press, None
        if not press:
            return
        dom.document.removeEventListener("pointermove", self._on_move)
        if not has_left:
            press.button.classList.remove("pressed", "dragged")
            press.button.firstElementChild.style.translate = ""
        if press.is_dragging:
            dom.mark(dom.by_id("hand").parentElement, data_dragging=None)
            dom.by_id("discard").classList.remove("inviting")


def _is_over_pile(event: dom.DomEvent) -> bool:
    hand_top = dom.by_id("hand").getBoundingClientRect().top
    return event.clientY < hand_top and _is_over(dom.find(".centre"), event, _AROUND_PILE)


def _is_over(element: dom.Element, event: dom.DomEvent, margin: float) -> bool:
    box = element.getBoundingClientRect()
    is_across = box.left - margin <= event.clientX <= box.right + margin
    return bool(is_across and box.top - margin <= event.clientY <= box.bottom + margin)
