"""Handing a link to someone: by the system's share sheet, else by the clipboard, else by hand."""

from collections.abc import Callable
from typing import Any

import js

from huit.app.i18n import _
from huit.app.markup import h
from huit.web import dialogs, dom


def share(text: str, link: str) -> None:
    """Call from a click in a panel: browsers ask for a gesture, and the panel tells the result."""

    def show_link() -> None:
        box = h("input", readonly=True, value=link, id="shared-link")
        dialogs.tell(h("label.field", h("span", _("Copy this link:")), box))
        dom.find("#shared-link").select()

    def copy() -> None:
        if hasattr(js.navigator, "clipboard"):
            copied = _("The link has been copied.")
            then(js.navigator.clipboard.writeText(link), lambda: dialogs.tell(copied), show_link)
        else:
            show_link()

    if hasattr(js.navigator, "share"):
        then(js.navigator.share(dom.options(text=text, url=link)), lambda: None, copy)
    else:
        copy()


def then(
    request: Any,
    on_success: Callable[[], None],
    on_failure: Callable[[], None],
    on_cancel: Callable[[], None] = lambda: None,
) -> None:
    def settle(done: Any) -> None:
        error = done.exception()
        is_cancelled = getattr(error, "name", "") == "AbortError"  # the person closed the sheet
        dom.guarded(on_success if error is None else on_cancel if is_cancelled else on_failure)

    request.add_done_callback(settle)
