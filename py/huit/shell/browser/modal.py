"""Keeps the page's one `<dialog>` open while the game has a dialog to show."""

from collections.abc import Callable

from js import Event, document

from dom.screen import Screen
from huit.kit.dialogs import Dialogs, DialogView


class Modal:
    def __init__(self, screen: Screen, dialogs: Dialogs, on_closed: Callable[[], None]) -> None:
        self._dialogs = dialogs
        self._on_closed = on_closed
        self._element = document.getElementById("panel")
        self._shown: DialogView | None = None
        self._first_clicked_in: DialogView | None = None
        self._began_on_backdrop = False
        self._scroll = 0.0
        # `cancel` comes with the key itself, but not always; `close` comes a frame later.
        screen.listen(self._element, "cancel", lambda _event: dialogs.close())
        screen.listen(self._element, "close", self._on_close)
        screen.listen(self._element, "pointerdown", self._on_press)
        screen.listen(document, "click", self._on_click, capture=True)

    def take_over_help(self, open_help: Callable[[], None]) -> None:
        """The boot script opens the help from the first moment, and it may be half read."""
        if self._element.open and self._dialogs.view is None:
            self._scroll = document.getElementById("panel-body").scrollTop
            open_help()

    def follow(self) -> None:
        """Call before it is drawn: only an open dialog can take the focus."""
        before, self._shown = self._shown, self._dialogs.view
        if self._shown is before:
            return
        if self._shown is None:
            self._element.close()
            self._on_closed()
        elif not self._element.open:
            self._element.showModal()

    def finish(self) -> None:
        if self._scroll:
            document.getElementById("panel-body").scrollTop, self._scroll = self._scroll, 0

    def _on_close(self, _event: Event) -> None:
        if self._shown and not self._element.open:  # the browser's doing, as with Escape
            self._dialogs.close()

    def _on_press(self, event: Event) -> None:
        self._began_on_backdrop = event.target == self._element

    def _on_click(self, event: Event) -> None:
        if event.detail < 2:
            self._first_clicked_in = self._shown
            if self._began_on_backdrop and event.target == self._element:
                self._dialogs.close()
        elif self._shown not in (None, self._first_clicked_in):
            # The first half of a double click opened this dialog: the second was not meant for it.
            event.preventDefault()
            event.stopPropagation()
