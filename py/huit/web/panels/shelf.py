"""The matches put aside."""

from huit.app.i18n import _
from huit.app.panels.shelf import shelf
from huit.app.shelf import UNREADABLE, replaced_matches
from huit.web import dialogs, dom
from huit.web.page import Page


def show(page: Page, _control: dom.Element) -> None:
    content = shelf(replaced_matches(page.store), page.store.names(UNREADABLE))
    dialogs.show("shelf", _("Matches put aside"), content)
