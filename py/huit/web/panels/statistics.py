"""The statistics dialog."""

from huit.app.i18n import _
from huit.app.panels.statistics.dialog import statistics
from huit.app.statistics import recent, stored
from huit.web import days, dialogs, dom
from huit.web.page import Page


def show(page: Page, _control: dom.Element) -> None:
    content = statistics(page.store, page.settings, page.session.main_match, days.today())
    dialogs.show("statistics", _("Statistics"), content)


def review(page: Page, control: dom.Element) -> None:
    from huit.web.panels.review import open_match

    if match := recent.match_named(page.store, control.value):
        open_match(page, match)
    else:
        dialogs.tell(_("This match can no longer be opened."))


def hide_warning(page: Page, control: dom.Element) -> None:
    page.store.set(stored.SET_ASIDE, None)
    show(page, control)
