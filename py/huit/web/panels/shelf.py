"""The matches put aside."""

from huit.app.i18n import _
from huit.app.panels.shelf import shelf
from huit.app.shelf import UNREADABLE, listed
from huit.web import days, dialogs, dom
from huit.web.page import Page


def show(page: Page, _control: dom.Element) -> None:
    content = shelf(listed(page.store), page.store.names(UNREADABLE), days.today())
    dialogs.show("shelf", _("Matches put aside"), content)
