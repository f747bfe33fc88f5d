"""Matches won and lost over time: a picture, and the same figures as a table."""

from collections.abc import Iterable

from dom import Child, Node, h
from huit.features.statistics.periods import Period, Step, over_time
from huit.features.statistics.result import Result
from huit.features.statistics.sections.figures import table
from huit.kit import dates
from huit.kit.language import _, pgettext

# In pixels. Widths are percentages, so the chart stretches while its text keeps its size.
_TOP, _BASE, _HEIGHT = 18, 118, 152
_BAR_SHARE = 0.62


def section(results: Iterable[Result]) -> Child:
    step, periods = over_time(results)
    if not periods:
        return None
    titles = {"day": _("Day by day"), "week": _("Week by week"), "month": _("Month by month")}
    keys = _key("won", pgettext("matches", "Won")), _key("lost", pgettext("matches", "Lost"))
    legend = h("p.chart-legend", keys, aria_hidden=True)
    figures = h("details", h("summary", _("Show the figures")), _table(step, periods))
    return [h("h3", titles[step]), h("div.chart", _picture(step, periods), legend, figures)]


def _picture(step: Step, periods: list[Period]) -> Node:
    unit = (_BASE - _TOP) / max(3, *(period.won + period.lost for period in periods))
    width = 100 / len(periods)
    labels = [_label(step, period) for period in periods]
    # Counted from the right, so that the latest period is always named.
    named = range(len(periods) - 1, -1, -2 if step == "month" and len(periods) > 7 else -1)
    return h(
        "svg.chart-picture",
        [_column(period, place * width, width, unit) for place, period in enumerate(periods)],
        h("line.chart-base", svg={"x1": 0, "x2": "100%", "y1": _BASE, "y2": _BASE}),
        _axis([(place, *labels[place]) for place in reversed(named)], width),
        svg={"height": _HEIGHT},
        role="img",
        aria_label=_("Chart of the matches won and lost. Its figures follow."),
    )


def _column(period: Period, left: float, width: float, unit: float) -> Child:
    def block(kind: str, below: int, count: int) -> Child:
        if not count:
            return None
        box = {
            "x": f"{left + width * (1 - _BAR_SHARE) / 2:.2f}%",
            "y": f"{_BASE - (below + count) * unit:.1f}",
            "width": f"{width * _BAR_SHARE:.2f}%",
            "height": f"{count * unit:.1f}",
        }
        return h(f"rect.chart-{kind}", svg={**box, "rx": 2})

    total = period.won + period.lost
    if not total:
        return None
    top = f"{_BASE - total * unit - 5:.1f}"
    return [
        block("lost", period.won, period.lost),
        block("won", 0, period.won),
        h("text.chart-total", total, svg={"x": f"{left + width / 2:.2f}%", "y": top}),
    ]


def _label(step: Step, period: Period) -> tuple[str, str]:
    day = period.first_day
    if step == "month":
        return dates.month(day), str(day.year)
    return str(day.day), dates.month(day)


def _axis(labels: list[tuple[int, str, str]], width: float) -> Child:
    """Two lines of labels. The second, a month or a year, is written only where it changes."""
    texts, before = [], None
    for index, (place, fine, coarse) in enumerate(labels):
        x = f"{(place + 0.5) * width:.2f}%"
        texts.append(h("text", fine, svg={"x": x, "y": _BASE + 15}))
        is_crowded = index == 0 and labels[1][2] != coarse
        if coarse != before and not is_crowded:
            texts.append(h("text", coarse, svg={"x": x, "y": _BASE + 30}))
        before = coarse
    return texts


def _key(kind: str, label: str) -> Node:
    swatch = h(
        "svg", h(f"rect.chart-{kind}", svg={"x": 1, "y": 1, "width": 12, "height": 12, "rx": 2})
    )
    return h("span", swatch, label)


def _table(step: Step, periods: list[Period]) -> Node:
    headings = {"day": _("Day"), "week": _("Week of"), "month": _("Month")}
    name = dates.month_and_year if step == "month" else dates.day_and_month
    columns = (headings[step], pgettext("matches", "Won"), pgettext("matches", "Lost"))
    rows = [
        h("tr", h("th", name(day), scope="row"), h("td", won), h("td", lost))
        for day, won, lost in periods
        if won or lost
    ]
    return table("figures", columns, rows)
