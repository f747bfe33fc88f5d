"""The quality of the choices, match after match: a picture, and the same figures as a table."""

from itertools import pairwise

from dom import Child, Node, h
from huit.features.statistics.quality import Grade
from huit.features.statistics.sections.figures import table
from huit.features.statistics.sections.headline import tile
from huit.kit import dates
from huit.kit.language import _, ngettext

_MOST_DRAWN = 20
_MOST_AVERAGED = 5
# Heights are in pixels and widths in percentages, so the text keeps its size.
_TOP, _BASE, _HEIGHT = 18, 108, 128
_LEFT, _RIGHT = 14, 93


def section(grades: list[Grade], mistakes: Child, *, invites: bool) -> Child:
    if not (grades or mistakes or invites):
        return None
    content: Child = h(
        "p.muted", _("Review a finished match to have its choices marked out of 100.")
    )
    if drawn := grades[-_MOST_DRAWN:]:
        meaning = _("The quality of your choices in each reviewed match. The expert gets 100.")
        figures = h("details", h("summary", _("Show the figures")), _table(drawn))
        picture = h(
            "div.chart", _picture(drawn), _legend(drawn), figures, data_testid="quality-chart"
        )
        content = [h("p.muted", meaning), _trend(grades), picture]
    return [h("h3", _("Am I improving?")), content, mistakes]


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


def _picture(grades: list[Grade]) -> Node:
    floor = min(60, min(grade.figure for grade in grades) // 20 * 20)

    def across(place: int) -> str:
        share = place / (len(grades) - 1) if len(grades) > 1 else 0.5
        return f"{_LEFT + share * (_RIGHT - _LEFT):.2f}%"

    def down(figure: int) -> int:
        return _TOP + (100 - figure) * (_BASE - _TOP) // (100 - floor)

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
            h("text", _day(grades[place]), svg={"x": across(place), "y": _BASE + 17})
            for place in sorted({0, len(grades) - 1})
        ],
        svg={"height": _HEIGHT},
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


def _table(grades: list[Grade]) -> Node:
    rows = [
        h(
            "tr",
            h("th", _day(grade), [" · ", _("with help")] if grade.helped else None, scope="row"),
            h("td", grade.figure),
        )
        for grade in grades
    ]
    return table("figures", (_("Day"), _("Out of 100")), rows)
