"""The deal of the day, played beside the person's match."""

from datetime import date

from huit.app import daily, daily_attempts, outgoing
from huit.app.i18n import _
from huit.app.panels import daily as markup
from huit.web import daily_expert, days, dialogs, dom, focus
from huit.web.page import Page
from huit.web.panels import challenge

_NAME = "daily"


def show(page: Page, _control: dom.Element) -> None:
    session, store, today = page.session, page.store, days.today()
    first = daily.first_result(store, today)

    def on_known() -> None:
        if dialogs.current() == _NAME:
            show(page, None)

    expert = daily_expert.result(today, _NAME, on_known) if first else None
    names = markup.DayNames(days.full_name, days.weekday_name)
    to_finish = daily_attempts.days_to_finish(session, store, today)
    is_begun = daily_attempts.unfinished(session, store, today) is not None
    content = markup.content(store, today, to_finish, expert, names)
    foot = markup.buttons(store, today, is_begun=is_begun)
    dialogs.show(_NAME, _("Deal of the day"), content, foot)


def play(page: Page, control: dom.Element) -> None:
    day = date.fromisoformat(control.value) if control.value else days.today()
    daily_attempts.play(page.session, page.store, day)
    page.open()
    focus.to_next_action()


def share(page: Page, control: dom.Element) -> None:
    day = date.fromisoformat(control.value)
    challenge.offer(outgoing.of_the_day(page.session, page.store, day))
