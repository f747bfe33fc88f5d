"""The deal of the day, played beside the person's match."""

from datetime import date

from huit.app import daily
from huit.app.i18n import _
from huit.app.panels import daily as markup
from huit.web import daily_expert, days, dialogs, dom, focus
from huit.web.page import Page
from huit.web.panels import challenge

_NAME = "daily"


def show(page: Page, _control: dom.Element) -> None:
    store, today, saved = page.store, days.today(), page.session.saved("daily")
    first = daily.first_result(store, today)

    def on_known() -> None:
        if dialogs.current() == _NAME:
            show(page, None)

    expert = daily_expert.result(today, _NAME, on_known) if first else None
    names = markup.DayNames(days.full_name, days.weekday_name)
    content = markup.content(store, today, saved, expert, names)
    dialogs.show(_NAME, _("Deal of the day"), content, markup.buttons(store, today, saved))


def play(page: Page, control: dom.Element) -> None:
    day = date.fromisoformat(control.value)
    page.session.open_side("daily", daily.attempt_for(page.store, page.session.saved("daily"), day))
    page.open()
    focus.to_next_action()


def share(page: Page, control: dom.Element) -> None:
    day = date.fromisoformat(control.value)
    challenge.offer(daily.new_attempt(page.store, day), daily.first_result(page.store, day))
