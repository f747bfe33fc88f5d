"""Fingers and mice on the table: press to lift, release to play, slide off to cancel, or drag."""

from typing import NamedTuple

from js import Element, Event, document, visualViewport

from dom.screen import Screen
from huit.engine.cards import Card
from huit.table.browser import motion
from huit.table.browser.parts import part
from huit.table.controls import Controls

_SLIP = 8  # pixels that a finger may wander and still be tapping
_AROUND_PILE = 40  # pixels around the middle of the table that count as the pile
DOUBLE_TAP = 0.25  # seconds of rest after a move made by touch, in which its echo does nothing
_ECHO_SECONDS, _ECHO_PIXELS = 0.5, 32  # how near a second tap comes to the first
_PINCH_SECONDS = 0.3  # within which a second finger may be half of a pinch


class _Touch(NamedTuple):
    step: int = -1
    time: float = 0
    x: float = 0
    y: float = 0
    may_pinch: bool = False

    def echoes(self, first: "_Touch") -> bool:
        """Whether it is the second half of a double tap whose first changed the table."""
        is_near = max(abs(self.x - first.x), abs(self.y - first.y)) < _ECHO_PIXELS
        return is_near and self.time - first.time < _ECHO_SECONDS and self.step != first.step

    def has_slipped(self, event: Event) -> bool:
        return max(abs(event.clientX - self.x), abs(event.clientY - self.y)) > _SLIP


class _Press(NamedTuple):
    card: Card
    button: Element
    pointer: int
    is_dragging: bool = False


class Gestures:
    def __init__(self, screen: Screen, controls: Controls) -> None:
        self._controls = controls
        self._intents = controls.intents
        self._press: _Press | None = None
        self._touch = self._touch_before = _Touch()
        self._owns_next_click = False
        self._tapper: int | None = None  # a second finger, down on a button
        self._on_move = screen.callback(self._move)
        screen.listen(document, "pointerdown", self._down)
        screen.listen(document, "pointerup", self._up)
        screen.listen(document, "pointercancel", self._cancel)
        table = document.getElementById("table")
        screen.listen(table, "mousedown", self._drop_repeat)
        screen.listen(table, "click", self._drop_stray, capture=True)
        screen.listen(table, "contextmenu", _keep_menu_off_cards)
        screen.listen(visualViewport, "resize", _follow_zoom)

    def _drop_stray(self, click: Event) -> None:
        """A click with no count comes from a key or from a screen reader, and is always meant."""
        if click.detail and (self._owns_next_click or self._is_stray(click)):
            click.stopPropagation()

    def _is_stray(self, click: Event) -> bool:
        """Whether it was meant for something that has since changed."""
        scene, target = self._intents.scene, click.target
        if target.closest(".card, #skip"):  # computers move on while the latter is pressed
            return False
        if target.closest("[aria-haspopup]"):
            return self._touch.echoes(self._touch_before)
        if self._touch.step != scene.step:
            return True
        # Drawing three cards is three clicks on one spot, each after a wait, unless there is none.
        may_repeat = scene.pace.travel and target.closest("#draw, #stock")
        return click.detail > 1 and not self._intents.least_rest and not may_repeat

    def _down(self, event: Event) -> None:
        """A second finger counts like the first, which may be a thumb that holds the phone."""
        time = event.timeStamp / 1000
        may_pinch = not event.isPrimary and time - self._touch.time < _PINCH_SECONDS
        is_fumble = may_pinch and self._press is not None
        self._let_go()
        if is_fumble:
            return
        document.documentElement.setAttribute("data-input", "pointer")
        self._intents.least_rest = DOUBLE_TAP if event.pointerType == "touch" else 0
        touch = _Touch(self._intents.scene.step, time, event.clientX, event.clientY, may_pinch)
        self._touch_before, self._touch, self._owns_next_click = self._touch, touch, False
        button = event.target.closest("#hand .card")
        if button and event.button == 0:
            self._owns_next_click = True
            self._press = _Press(button.getAttribute("data-card") or "", button, event.pointerId)
            button.classList.add("pressed")
            document.addEventListener("pointermove", self._on_move)
        elif not event.isPrimary and event.target.closest("#table button"):
            self._tapper = event.pointerId
        elif _is_on_felt(event) and not touch.echoes(self._touch_before):
            self._intents.hurry()

    def _cancel(self, event: Event) -> None:
        if self._press and event.pointerId == self._press.pointer:
            self._let_go()

    def _drop_repeat(self, event: Event) -> None:
        """The second half of a double click would land on whichever card slid under the mouse."""
        if event.detail > 1:
            self._let_go()

    def _move(self, event: Event) -> None:
        press = self._press
        if not press or event.pointerId != press.pointer:
            return
        if self._touch.may_pinch and self._touch.has_slipped(event):
            self._let_go()
            return
        right, down = event.clientX - self._touch.x, event.clientY - self._touch.y
        is_playable = press.button.getAttribute("aria-disabled") == "false"
        if is_playable and down < -3 * _SLIP:
            self._press = press = press._replace(is_dragging=True)
        press.button.classList.toggle("dragged", press.is_dragging)
        press.button.classList.toggle("pressed", _is_over(press.button, event, _SLIP))
        if press.is_dragging:
            part(".hand-area").setAttribute("data-dragging", "")
            press.button.firstElementChild.style.translate = f"{right}px {down}px"
            part("#discard").classList.toggle("inviting", _is_over_pile(event))

    def _up(self, event: Event) -> None:
        if event.pointerId == self._tapper:
            self._click(event)
        press = self._press
        if not press or event.pointerId != press.pointer:
            return
        is_meant = (
            _is_over_pile(event) if press.is_dragging else _is_over(press.button, event, _SLIP)
        )
        held = self._intents.scene.sight.view.hand.count(press.card)
        if is_meant and self._touch.step == self._intents.scene.step:
            is_chosen = press.button.hasAttribute("data-chosen")
            twin = int(press.button.hasAttribute("data-twin"))
            is_double_tap = self._intents.least_rest > 0 and self._touch.echoes(self._touch_before)
            if press.is_dragging:
                self._controls.drop_card(press.card, twin)
            elif not (is_chosen and is_double_tap):  # which would put it back by mistake
                self._controls.touch_card(press.card, twin)
        # A card that has been played stays as it is: restyling it would hold up its flight.
        self._let_go(has_left=self._intents.scene.sight.view.hand.count(press.card) < held)

    def _click(self, event: Event) -> None:
        """A browser makes no click of a tap while another finger is down."""
        button = event.target.closest("button")
        if button and not self._touch.has_slipped(event) and not self._is_stray(event):
            self._owns_next_click = True
            button.click()

    def _let_go(self, *, has_left: bool = False) -> None:
        press, self._press, self._tapper = self._press, None, None
        if not press:
            return
        document.removeEventListener("pointermove", self._on_move)
        if not has_left:
            press.button.classList.remove("pressed", "dragged")
            motion.slide_back(press.button.firstElementChild, self._intents.scene.pace.travel * 0.4)
        if press.is_dragging:
            part(".hand-area").removeAttribute("data-dragging")
            part("#discard").classList.remove("inviting")


def _follow_zoom(_event: Event) -> None:
    """See static/css/table/table.css."""
    document.documentElement.toggleAttribute("data-zoomed", visualViewport.scale > 1.01)


def _keep_menu_off_cards(event: Event) -> None:
    if event.target.closest("#hand"):
        event.preventDefault()


def _is_on_felt(event: Event) -> bool:
    target = event.target
    return event.button == 0 and bool(target.closest(".stage")) and not target.closest("button")


def _is_over_pile(event: Event) -> bool:
    hand_top = part("#hand").getBoundingClientRect().top
    return event.clientY < hand_top and _is_over(part(".centre"), event, _AROUND_PILE)


def _is_over(element: Element, event: Event, margin: float) -> bool:
    box = element.getBoundingClientRect()
    is_across = box.left - margin <= event.clientX <= box.right + margin
    return is_across and box.top - margin <= event.clientY <= box.bottom + margin
