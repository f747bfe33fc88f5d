"""The two charts. Each is a picture, with the same figures as a table."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from dom import Child, Node, h
from huit.features.statistics.figures import row, table, tile
from huit.features.statistics.quality import Grade
from huit.features.statistics.result import Result
from huit.kit import dates
from huit.kit.language import _, ngettext, pgettext

Step: TypeAlias = Literal["day", "week", "month"]

_MOST_PERIODS = 12
_FEWEST_PERIODS = 7
_LONGEST_SPAN = _MOST_PERIODS * 31 * 86_400  # seconds
_STEPS: tuple[Step, ...] = ("day", "week", "month")
_MOST_DRAWN, _MOST_AVERAGED = 20, 5  # reviewed matches

# Heights are in pixels and widths in percentages, so a chart stretches and its text does not.
_TOP, _BASE, _COURSE_BASE = 18, 118, 108
_LEFT, _RIGHT = 14, 93
_BAR_SHARE = 0.62


class Period(NamedTuple):
    first_day: dt.date
    won: int
    lost: int


def over_time(results: Iterable[Result]) -> tuple[Step, list[Period]]:
    """The periods up to that of the last match, with those in which nothing was played."""
    played = [result for result in results if result.is_finished]
    if not played:
        return "day", []
    starts = [result.started for result in played]
    first, last = dates.local_date(min(starts)), dates.local_date(max(starts))
    spans = {step: _index(last, step) - _index(first, step) + 1 for step in _STEPS}
    step = next((step for step in _STEPS if spans[step] <= _MOST_PERIODS), _STEPS[-1])
    length, end = min(max(spans[step], _FEWEST_PERIODS), _MOST_PERIODS), _index(last, step)
    since = max(starts) - _LONGEST_SPAN  # dates are slow to work out
    counts = Counter(
        (_index(dates.local_date(it.started), step), it.ending)
        for it in played
        if it.started > since
    )
    return step, [
        Period(_first_day(index, step), counts[index, "won"], counts[index, "lost"])
        for index in range(end - length + 1, end + 1)
    ]


def _index(day: dt.date, step: Step) -> int:
    if step == "month":
        return day.year * 12 + day.month - 1
    return (day.toordinal() - 1) // (7 if step == "week" else 1)  # day 1 was a Monday


def _first_day(index: int, step: Step) -> dt.date:
    if step == "month":
        return dt.date(index // 12, index % 12 + 1, 1)
    return dt.date.fromordinal(index * (7 if step == "week" else 1) + 1)


def wins(results: Iterable[Result]) -> Child:
    step, periods = over_time(results)
    if not periods:
        return None
    titles = {"day": _("Day by day"), "week": _("Week by week"), "month": _("Month by month")}
    labels = {"won": pgettext("matches", "Won"), "lost": pgettext("matches", "Lost")}
    legend = h("p.chart-legend", [_key(*label) for label in labels.items()], aria_hidden=True)
    headings = {"day": _("Day"), "week": _("Week of"), "month": _("Month")}
    name = dates.month_and_year if step == "month" else dates.day_and_month
    rows = [row(name(day), won, lost) for day, won, lost in periods if won or lost]
    figures = _figures([headings[step], *labels.values()], rows)
    return [h("h3", titles[step]), h("div.chart", _columns(step, periods), legend, figures)]


def _figures(columns: Iterable[str], rows: list[Node]) -> Node:
    return h("details", h("summary", _("Show the figures")), table("figures", columns, rows))


def _columns(step: Step, periods: list[Period]) -> Node:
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
        svg={"height": _BASE + 34},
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


def improving(grades: list[Grade]) -> Child:
    if not (drawn := grades[-_MOST_DRAWN:]):
        return h("p.muted", _("Review a finished match to have its choices marked out of 100."))
    meaning = _("The quality of your choices in each reviewed match. The expert gets 100.")
    figures = _figures(*_marked(drawn))
    picture = h("div.chart", _course(drawn), _legend(drawn), figures, data_testid="quality-chart")
    return [h("p.muted", meaning), _trend(grades), picture]


def earlier_figures(grades: list[Grade]) -> Child:
    """Folded away, and never drawn: they are on another scale."""
    if not grades:
        return None
    why = _("They were worked out in another way, and do not compare with today’s.")
    return h(
        "details.chart",
        h("summary", _("Earlier marks")),
        h("p.muted", why),
        table("figures", *_marked(grades[-_MOST_DRAWN:])),
        data_testid="earlier-figures",
    )


def _marked(grades: list[Grade]) -> tuple[Iterable[str], list[Node]]:
    aid = " · ", _("with help")
    rows = [row([_day(it), aid if it.helped else None], it.figure) for it in grades]
    return (_("Day"), _("Out of 100")), rows


def _trend(grades: list[Grade]) -> Child:
    """Hints would flatter it, so only the matches played without them are averaged."""
    figures = [grade.figure for grade in grades if not grade.helped]
    if not (count := min(len(figures) // 2, _MOST_AVERAGED)):
        return None
    before, lately = figures[-2 * count : -count], figures[-count:]
    earlier = ngettext("The one before", "The {count} before", count).format(count=count)
    latest = ngettext("Last match", "Last {count} matches", count).format(count=count)
    return h(
        "dl.tiles",
        tile(latest, _average(lately), "quality-lately"),
        tile(earlier, _average(before), "quality-before"),
    )


def _average(figures: list[int]) -> int:
    return (2 * sum(figures) + len(figures)) // (2 * len(figures))


def _course(grades: list[Grade]) -> Node:
    floor = min(60, min(grade.figure for grade in grades) // 20 * 20)

    def across(place: int) -> str:
        share = place / (len(grades) - 1) if len(grades) > 1 else 0.5
        return f"{_LEFT + share * (_RIGHT - _LEFT):.2f}%"

    def down(figure: int) -> int:
        return _TOP + (100 - figure) * (_COURSE_BASE - _TOP) // (100 - floor)

    def level(figure: int) -> Child:
        y = down(figure)
        return [
            h("line.chart-level", svg={"x1": 26, "x2": "100%", "y1": y, "y2": y}),
            h("text", figure, svg={"x": 11, "y": y + 4}),
        ]

    points = [(across(place), down(grade.figure)) for place, grade in enumerate(grades)]
    x, y = points[-1]
    return h(
        "svg.chart-picture",
        map(level, range(floor, 101, 20)),
        [
            h("line.chart-course", svg={"x1": x1, "y1": y1, "x2": x2, "y2": y2})
            for (x1, y1), (x2, y2) in pairwise(points)
        ],
        [_dot(*point, is_helped=it.helped) for point, it in zip(points, grades, strict=True)],
        h("text.chart-total", grades[-1].figure, svg={"x": x, "y": y - 9}),
        [
            h("text", _day(grades[place]), svg={"x": across(place), "y": _COURSE_BASE + 17})
            for place in sorted({0, len(grades) - 1})
        ],
        svg={"height": _COURSE_BASE + 20},
        role="img",
        aria_label=_("Chart of the quality of your choices. Its figures follow."),
    )


def _dot(x: str | int, y: int, *, is_helped: bool) -> Node:
    return h(
        "circle.chart-lost" if is_helped else "circle.chart-won", svg={"cx": x, "cy": y, "r": 4}
    )


def _legend(grades: list[Grade]) -> Child:
    key = h("span", h("svg", _dot(7, 7, is_helped=True)), _("with help"))
    return h("p.chart-legend", key, aria_hidden=True) if any(it.helped for it in grades) else None


def _day(grade: Grade) -> str:
    return dates.day_and_month(dates.local_date(grade.started))
