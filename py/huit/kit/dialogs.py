"""The dialog that is open. There is one at most, and each takes the place of the one before."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from dom import Child, Node, h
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


DialogView: TypeAlias = Callable[[], Dialog]


class Dialogs:
    def __init__(self, redraw: Callable[[], None]) -> None:
        self.redraw = redraw
        self.view: DialogView | None = None
        self.name: str | None = None  # of the one last drawn
        self._on_close: Callable[[], None] | None = None
        self._told: Child = None
        self._openings = 0

    def open(self, view: DialogView, on_close: Callable[[], None] | None = None) -> None:
        """`view` is called at each drawing. `on_close` also hears of its giving way to another."""
        self.close()
        self.view, self._on_close = view, on_close
        self._openings += 1

    def show(self, dialog: Dialog) -> None:
        """Open one that does not change while it is open."""
        self.open(lambda: dialog)

    def close(self) -> None:
        on_close = self._on_close
        self.view = self._on_close = None
        self.tell(None)
        if on_close:
            on_close()

    def tell(self, message: Child) -> None:
        """Say something in the dialog: the notice and the log are out of reach behind it."""
        self._told = message
        self.redraw()

    def draw(self) -> Node:
        dialog = self.view() if self.view else None
        self.name = dialog.name if dialog else None
        # The status stays from one dialog to the next, or a screen reader would miss its news.
        status = h(
            "p.dialog-status",
            dialog and (self._told or dialog.status),
            id="panel-status",
            role="status",
        )
        if dialog is None:
            return h("dialog", status, id="panel")
        head = [
            h("h2", dialog.title, id="panel-title"),
            tool("close", _("Close"), self.close, id="panel-close", autofocus=True),
        ]
        body = h(
            "div.dialog-body",
            dialog.body,
            id="panel-body",
            key=self._openings,
            tabindex=0,
            role="document" if dialog.is_text else "group",
            aria_labelledby="panel-title",
        )
        return h(
            "dialog",
            h("div.dialog-head", head, key=self._openings),
            body,
            status,
            h("div.dialog-foot", dialog.foot, id="panel-foot", key=self._openings),
            id="panel",
            data={"panel": dialog.name},
            on_key=dialog.on_key,
        )
