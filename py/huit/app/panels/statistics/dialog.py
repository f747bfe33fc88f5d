"""The whole dialog, from what the device holds."""

import datetime as dt

from huit.app.i18n import _
from huit.app.markup import Child, Node, h, icon
from huit.app.panels.statistics import breakdown, chart, fairness, headline, last_matches
from huit.app.settings import Settings
from huit.app.statistics import archive, daily, recent, stored
from huit.app.statistics.result import key_of
from huit.app.statistics.summary import summarise
from huit.app.storage import Store
from huit.app.widgets import button
from huit.engine.match import Match


def statistics(store: Store, settings: Settings, match: Match, today: dt.date) -> Child:
    summary = summarise(archive.up_to_date(store), in_play=key_of(match))
    days = daily.load(store)
    has_matches = summary.total.matches > 0
    return [
        _set_aside(store.get(stored.SET_ASIDE)),
        headline.matches(summary) if has_matches else _nothing_yet(),
        chart.section(summary.results),
        breakdown.section(summary),
        headline.deals_of_the_day(days, daily.streak(store, today.isoformat())),
        fairness.section(summary.totals, match, settings),
        last_matches.section(recent.glances(store, summary.results), today),
    ]


def _nothing_yet() -> Node:
    return h(
        "div.stats-empty",
        icon("trophy"),
        h("h3", _("Your story starts here")),
        h("p", _("Finish a match, and your wins, streaks and progress will appear on this page.")),
        button(_("Back to the table"), "dialogs.close", primary=True),
    )


def _set_aside(name: str | None) -> Child:
    if name is None:
        return None
    text = _(
        "Some statistics were damaged, or written by a newer version of the game. "
        "They are left out here, and have been kept, untouched."
    )
    return h(
        "div.stats-warning",
        h("p", text),
        h(
            "div.button-row",
            button(_("Download them"), "saving.download", name, symbol="download"),
            button(_("Hide this message"), "panels.statistics.hide_warning"),
        ),
    )
