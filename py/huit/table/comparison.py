"""Results with the same cards, side by side, and who did better."""

from dom import Child, Node, h
from huit.kit.faces import portrait
from huit.kit.language import _
from huit.kit.widgets import icon, unseen
from huit.play.result import UNKNOWN, Comparison, Entry, Result


def side_by_side(comparison: Comparison) -> Child:
    results = [entry.result for entry in comparison.entries if entry.result]
    margins, doubt = {it.margin for it in results}, about_experts({it.expert for it in results})
    is_settled = len(results) == len(comparison.entries) and len(margins) > 1 and not doubt
    best, verdict = max(margins) if is_settled else None, doubt or comparison.verdict
    return [
        h("ul.results", [tile(entry, best, comparison.progress) for entry in comparison.entries]),
        h("p.results-verdict", verdict) if verdict and len(comparison.entries) > 1 else None,
    ]


def about_experts(names: set[str]) -> str | None:
    """Why results against these experts get no verdict, if they get none."""
    if UNKNOWN in names:
        return _("The expert may have changed: these results cannot be compared.")
    return (
        _("The expert has changed: these results cannot be compared.") if len(names) > 1 else None
    )


def outcome(result: Result) -> str:
    return result.told(_("Won {score}–{against}"), _("Lost {score}–{against}"))


def tile(entry: Entry, best: int | None = None, progress: float = 0) -> Node:
    name, result, face = entry
    if result is None:
        waiting = h("progress", max=1, value=progress, aria_label=name)
        return h("li.result", h("span", name), waiting)
    is_best = result.margin == best
    mark = _("(replay)") if result.is_replay else _("(with help)")
    trophy = icon("trophy") if is_best else None  # beside a face, it would leave no room for a name
    return h(
        "li.result",
        h(
            "span",
            [portrait(face), h("span.result-name", name)] if face else [trophy, name],
            [" ", h("small", mark)] if result.helped else None,
        ),
        " ",
        h("strong", outcome(result)),
        unseen([", ", _("best result")] if is_best else None, ". "),
        data={"best": is_best},
    )
