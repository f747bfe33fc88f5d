"""The open dialogs. They are a stack: the top one shows, and Back goes up one."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from dom import Child, Node, h
from huit.engine.tags import Person
from huit.kit.language import _
from huit.kit.widgets import tool


class Dialog(NamedTuple):
    name: str  # for the styles
    title: str
    body: Child
    foot: Child = None
    status: Child = None  # shown, and read out when it changes
    is_text: bool = False  # to be read, with nothing to operate
    on_key: Callable[[str], bool] = lambda _key: False
    leave: Callable[[], None] | None = None  # what its cross does, if more than going up one
    reader: Person | None = None  # whose print it has, if not that of whoever is at the table


DialogView: TypeAlias = Callable[[], Dialog]


class _Opened(NamedTuple):
    view: DialogView
    on_close: Callable[[], None] | None
    number: int


class Dialogs:
    def __init__(self, redraw: Callable[[], None]) -> None:
        self.redraw = redraw
        self.name: str | None = None  # of the one last drawn
        self.reader: Person | None = None  # likewise
        self._stack: list[_Opened] = []
        self._told: Child = None
        self._openings = 0

    @property
    def view(self) -> DialogView | None:
        return self._stack[-1].view if self._stack else None

    @property
    def depth(self) -> int:
        return len(self._stack)

    @property
    def numbers(self) -> list[int]:
        """One for each that is open, from the bottom up. No two openings have the same."""
        return [opened.number for opened in self._stack]

    def open(self, view: DialogView, on_close: Callable[[], None] | None = None) -> None:
        """Open one over any that is open. `view` is called at each drawing while it is on top."""
        self._openings += 1
        self._stack.append(_Opened(view, on_close, self._openings))
        self.tell(None)

    def show(self, dialog: Dialog) -> None:
        """Open one that does not change while it is open."""
        self.open(lambda: dialog)

    def back(self) -> None:
        """Close the top one, and show the one that it was opened from."""
        on_close = self._stack.pop().on_close if self._stack else None
        self.tell(None)
        if on_close:
            on_close()

    def close(self) -> None:
        """Close them all."""
        while self._stack:
            self.back()

    def tell(self, message: Child) -> None:
        """Say something in the dialog: the notice and the log are out of reach behind it."""
        self._told = message
        self.redraw()

    def draw(self) -> Node:
        dialog = self.view() if self.view else None
        self.name, self.reader = (dialog.name, dialog.reader) if dialog else (None, None)
        # The status stays from one dialog to the next, or a screen reader would miss its news.
        status = h(
            "p.dialog-status",
            dialog and (self._told or dialog.status),
            id="panel-status",
            role="status",
        )
        if dialog is None:
            return h("dialog", status, id="panel")
        key = self._stack[-1].number
        head = [
            h("h2", dialog.title, id="panel-title"),
            tool("close", _("Close"), dialog.leave or self.back, id="panel-close", autofocus=True),
        ]
        body = h(
            "div.dialog-body",
            dialog.body,
            id="panel-body",
            key=key,
            tabindex=0,
            role="document" if dialog.is_text else "group",
            aria_labelledby="panel-title",
        )
        return h(
            "dialog",
            h("div.dialog-head", head, key=key),
            body,
            status,
            h("div.dialog-foot", dialog.foot, id="panel-foot", key=key),
            id="panel",
            data={"panel": dialog.name},
            on_key=dialog.on_key,
        )
