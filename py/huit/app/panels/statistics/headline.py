"""The few figures that a person comes for, as tiles."""

from huit.app.i18n import _
from huit.app.markup import Child, Node, h
from huit.app.panels.statistics.figures import bar, number, out_of, percentage
from huit.app.statistics import daily
from huit.app.statistics.summary import Summary


def matches(summary: Summary) -> Child:
    total = summary.total
    return [
        h(
            "dl.tiles.tiles-large",
            _share_tile(_("Matches won"), total.won, total.finished, "matches"),
            _share_tile(_("Rounds won"), total.rounds_won, total.rounds, "rounds"),
        ),
        h(
            "dl.tiles",
            _tile(_("Wins in a row"), summary.streaks.current, "streak"),
            _tile(_("Best streak"), summary.streaks.best, "best-streak"),
            _tile(_("Abandoned matches"), total.abandoned, "abandoned"),
            _tile(_("With hints or undo"), total.helped, "helped"),
        ),
    ]


def deals_of_the_day(days: daily.Days, streak: int) -> Child:
    if not days:
        return None
    won = sum(attempt.result.won for attempt in days.values())
    return [
        h("h3", _("Deal of the day")),
        h(
            "dl.tiles",
            _tile(_("Days played"), len(days), "days"),
            _tile(_("Days won"), won, "days-won"),
            _tile(_("Days in a row"), streak, "day-streak"),
            _tile(_("Best streak"), daily.longest_streak(days), "best-day-streak"),
        ),
    ]


def _tile(label: str, count: int, name: str) -> Node:
    return h("div", h("dt", label), h("dd", h("strong", number(count)), data_figure=name))


def _share_tile(label: str, part: int, whole: int, name: str) -> Node:
    return h(
        "div",
        h("dt", label),
        h(
            "dd",
            h("strong", percentage(part, whole)),
            " ",
            h("span", out_of(part, whole), data_figure=name),
            bar(part / (whole or 1)),
        ),
    )
