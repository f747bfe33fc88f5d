"""The round's history, opened at its end."""

from huit.app.i18n import _
from huit.app.panels.history import history
from huit.web import dialogs, dom
from huit.web.page import Page


def show(page: Page, _control: dom.Element) -> None:
    match = page.session.match
    title = _("History of round {number}").format(number=len(match.rounds))
    dialogs.show("history", title, history(match, page.names))
    dom.by_id("panel-body").scrollTop = dom.by_id("panel-body").scrollHeight
