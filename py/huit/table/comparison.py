"""Results with the same cards, side by side, and who did better."""

from dom import Child, Node, h
from huit.kit.language import _
from huit.kit.widgets import icon, unseen
from huit.play.result import Comparison, Entry


def side_by_side(comparison: Comparison) -> Child:
    margins = [entry.result.margin for entry in comparison.entries if entry.result]
    is_settled = len(margins) == len(comparison.entries) and len(set(margins)) > 1
    best = max(margins) if is_settled else None
    return [
        h("ul.results", [tile(entry, best, comparison.progress) for entry in comparison.entries]),
        h("p.results-verdict", comparison.verdict) if comparison.verdict else None,
    ]


def tile(entry: Entry, best: int | None = None, progress: float = 0) -> Node:
    name, result = entry
    if result is None:
        waiting = h("progress.expert-progress", max=1, value=progress, aria_label=name)
        return h("li.result", h("span", name), waiting)
    is_best = result.margin == best
    return h(
        "li.result",
        h(
            "span",
            icon("trophy") if is_best else None,
            name,
            [" ", h("small", _("(with help)"))] if result.helped else None,
        ),
        " ",
        h("strong", result.told(_("Won {score}–{against}"), _("Lost {score}–{against}"))),
        unseen([", ", _("best result")] if is_best else None, ". "),
        data={"best": is_best},
    )
