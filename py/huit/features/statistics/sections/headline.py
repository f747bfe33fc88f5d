"""The few figures that a person comes for, as tiles."""

from dom import Child, Node, h
from huit.features.statistics.sections.figures import bar, number, out_of, percentage
from huit.features.statistics.summary import Summary
from huit.kit.language import _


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
            tile(_("Wins in a row"), summary.streaks.current, "streak"),
            tile(_("Best streak"), summary.streaks.best, "best-streak"),
            tile(_("Abandoned matches"), total.abandoned, "abandoned"),
            tile(_("With hints or undo"), total.helped, "helped"),
        ),
    ]


def tile(label: str, count: int, name: str) -> Node:
    return h("div", h("dt", label), h("dd", h("strong", number(count)), data={"figure": name}))


def _share_tile(label: str, part: int, whole: int, name: str) -> Node:
    share, count = percentage(part, whole), h("span", out_of(part, whole), data={"figure": name})
    figures = h("dd", h("strong", share), " ", count, bar(part / (whole or 1)))
    return h("div", h("dt", label), figures)
