"""Opening a link that is pasted."""

from functools import cache

from huit.app.i18n import _
from huit.app.incoming import read_pasted
from huit.app.markup import Node
from huit.app.panels.paste import FIELD, paste_form, refusal_text
from huit.engine.refusal import Refusal
from huit.web import address, dialogs, dom
from huit.web.page import Page


def show(_page: Page, _control: dom.Element) -> None:
    dialogs.show("paste", _("Open a link"), form())
    dom.find(f"#{FIELD}").focus()


@cache
def _hold_submissions() -> None:
    """Enter clicks the form's button, which is all that is wanted of it."""
    dom.listen(dom.by_id("panel-body"), "submit", lambda event: event.preventDefault())


def form() -> Node:
    _hold_submissions()
    return paste_form()


def open_link(page: Page, _control: dom.Element) -> None:
    try:
        pasted = read_pasted(dom.find(f"#{FIELD}").value)
    except Refusal as refusal:
        dialogs.tell(refusal_text(refusal))
        return
    address.apply_settings(page, pasted)
    address.open_table(page, pasted)
    address.open_dialog(page, pasted)
