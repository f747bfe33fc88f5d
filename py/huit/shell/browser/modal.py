"""Shows the top one of the game's dialogs in the page's one `<dialog>`."""

from collections.abc import Callable
from typing import NamedTuple

from js import Element, Event, document

from dom.screen import Screen, plain_key
from huit.kit.dialogs import Dialogs

_CONTROLS = "a, button, input, select, summary, [tabindex]"


class _Place(NamedTuple):
    """Where the person was in a dialog. Its elements are made again when it comes back."""

    scroll: float
    unfolded: list[bool]
    controls: list[str]
    focus: int | None


class Modal:
    def __init__(self, screen: Screen, dialogs: Dialogs, on_closed: Callable[[], None]) -> None:
        self._dialogs = dialogs
        self._on_closed = on_closed
        self._element = document.getElementById("panel")
        self._shown: int | None = None
        self._first_clicked_in: int | None = None
        self._began_on_backdrop = False
        self._places: dict[int, _Place] = {}
        screen.listen(document, "keydown", self._on_key)
        screen.listen(self._element, "close", self._on_close)
        screen.listen(self._element, "pointerdown", self._on_press)
        screen.listen(document, "click", self._on_click, capture=True)

    def take_over_help(self, open_help: Callable[[], None]) -> None:
        """The boot script opens the help from the first moment, and it may be half read."""
        if self._element.open and self._dialogs.view is None:
            open_help()
            self._places = dict.fromkeys(self._dialogs.numbers, self._place())

    def follow(self) -> None:
        """Call before it is drawn: only an open dialog can take the focus."""
        numbers = self._dialogs.numbers
        before, self._shown = self._shown, numbers[-1] if numbers else None
        if self._shown == before:
            return
        self._places = {number: it for number, it in self._places.items() if number in numbers}
        if before is not None and before in numbers:
            self._places[before] = self._place()
        if self._shown is None:
            self._element.close()
            self._on_closed()
        elif not self._element.open:
            self._element.showModal()

    def finish(self) -> None:
        """Call once it is drawn."""
        if self._shown is not None and (place := self._places.pop(self._shown, None)):
            self._return_to(place)

    def _place(self) -> _Place:
        controls, held_by = self._all(_CONTROLS), document.activeElement
        return _Place(
            document.getElementById("panel-body").scrollTop,
            [fold.open for fold in self._all("details")],
            [_name(control) for control in controls],
            controls.index(held_by) if held_by and held_by in controls else None,
        )

    def _return_to(self, place: _Place) -> None:
        for fold, is_open in zip(self._all("details"), place.unfolded, strict=False):
            fold.open = is_open
        document.getElementById("panel-body").scrollTop = place.scroll
        if place.focus is None:
            return
        controls, name = self._all(_CONTROLS), place.controls[place.focus]
        namesakes = [control for control in controls if _name(control) == name]
        if len(namesakes) == place.controls.count(name):
            namesakes[place.controls[: place.focus].count(name)].focus(preventScroll=True)
        elif len(controls) == len(place.controls):  # what was chosen meanwhile has renamed it
            controls[place.focus].focus(preventScroll=True)

    def _all(self, selector: str) -> list[Element]:
        return list(self._element.querySelectorAll(selector))

    def _on_key(self, event: Event) -> None:
        """Left to the browser, Escape closes the element, which `cancel` can stop only once."""
        if self._shown and plain_key(event) == "Escape" and not event.isComposing:
            event.preventDefault()
            if not event.repeat:
                self._dialogs.back()

    def _on_close(self, _event: Event) -> None:
        if self._shown and not self._element.open:  # the browser's doing, as with Android's Back
            self._dialogs.back()

    def _on_press(self, event: Event) -> None:
        self._began_on_backdrop = event.target == self._element

    def _on_click(self, event: Event) -> None:
        if event.detail < 2:
            self._first_clicked_in = self._shown
            if self._began_on_backdrop and event.target == self._element:
                self._dialogs.back()
        elif self._shown not in (None, self._first_clicked_in):
            # The first half of a double click led to this dialog: the second was not meant for it.
            event.preventDefault()
            event.stopPropagation()


def _name(control: Element) -> str:
    return control.id or control.getAttribute("aria-label") or control.textContent
