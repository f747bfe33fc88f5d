"""What the person sees when our own code fails. The save is left as it was."""

import json
import traceback

import js

from huit.app.i18n import _
from huit.app.markup import h
from huit.app.setup import Setup, begin
from huit.app.widgets import button
from huit.web import dialogs, dom, files, focus
from huit.web.page import Page

_tracebacks: list[str] = []


def report(page: Page, error: Exception) -> None:
    _tracebacks.append("".join(traceback.format_exception(error)))
    js.console.error(_tracebacks[-1])
    page.has_crashed = True
    page.flow.step_aside()
    dialogs.close_all()
    dom.by_id("table").inert = dom.by_id("toolbar").inert = dom.by_id("elsewhere").hidden = True
    dom.by_id("failure").hidden = dom.by_id("crash").hidden = False
    dom.fill("failure-detail", f"{type(error).__name__}: {error}")
    # If the saved match itself leads to the error, a reload alone would never get past it.
    way_out = h("a.button", _("New match"), href=f"?deal={begin(Setup()).deal}")
    dom.fill("crash-actions", [button(_("Download a bug report"), "crash.download"), way_out])
    dom.mark(dom.by_id("failure-retry"), data_action="crash.retry")
    focus.to_next_action()
    dom.mark(dom.body, data_state="error")


def retry(_page: Page, _control: dom.Element) -> None:
    js.location.reload()


def download(page: Page, _control: dom.Element) -> None:
    """The saved record with the error as one more key, so the file also imports as a match."""
    saved = page.store.get(page.session.slot) or "{}"
    try:
        text = json.dumps({**json.loads(saved), "error": _tracebacks[0]}, indent=2)
    except (ValueError, TypeError):
        text = saved
    files.offer("huit-americain-bug.json", text)
