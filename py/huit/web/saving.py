"""What the page does when the storage fails, is changed by another tab, or holds a bad save."""

from typing import TYPE_CHECKING

import js

from huit.app.documents import Unreadable
from huit.app.i18n import _, explain
from huit.app.length import Length
from huit.app.widgets import button
from huit.web import dialogs, dom, notice

if TYPE_CHECKING:
    from huit.web.page import Page


def warn_unsaved() -> None:
    notice.show(
        "storage",
        _(
            "The game cannot be saved: this browser’s storage is full or turned off. "
            "You can play on, but the match will be lost when the page closes."
        ),
    )


def withdraw_warning() -> None:
    notice.dismiss("storage")


def warn_long(length: Length) -> None:
    texts = {
        "near-limit": _("This match will soon be too long to be saved any further."),
        "past-limit": _(
            "This match is too long to be saved any further. "
            "You can play on, but its latest rounds will be lost when the page closes."
        ),
    }
    if length in texts:
        notice.show("length", texts[length])
    else:
        notice.dismiss("length")


def warn_unreadable(save: Unreadable) -> None:
    text = _("The saved match cannot be opened: {cause}. It has been kept, untouched.")
    notice.show(
        "unreadable",
        text.format(cause=explain(save.cause)),
        button(_("Download it"), "saving.download", save.name, symbol="download"),
    )


def download(page: "Page", control: dom.Element) -> None:
    from huit.web import files

    files.offer("huit-americain-save.json", page.store.get(control.value) or "")


def step_aside(page: "Page") -> None:
    if page.flow.phase != "elsewhere":
        dialogs.close_all()
        notice.dismiss("replaced")
        page.flow.step_aside()


def watch(page: "Page") -> None:
    def check(event: dom.DomEvent) -> None:
        if not page.session.is_owner:
            step_aside(page)
        elif event.type == "storage" and not event.key and page.flow.phase != "elsewhere":
            page.session.save_again()
            page.settings.update({})

    # A page brought back from the browser's history has missed the storage events.
    for kind in ("storage", "pageshow"):
        dom.listen(js.window, kind, check)
