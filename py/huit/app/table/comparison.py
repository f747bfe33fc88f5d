"""Results with the same cards, side by side, and who did better."""

from typing import NamedTuple

from huit.app.challenge import Challenge
from huit.app.i18n import _
from huit.app.markup import Child, Node, h, icon, unseen
from huit.app.result import Result
from huit.app.words import results


class Entry(NamedTuple):
    name: str
    result: Result | None  # None while the expert is still playing


class Comparison(NamedTuple):
    entries: list[Entry]
    verdict: str


def with_friend(mine: Result, friend: Result) -> Comparison:
    entries = [Entry(_("You"), mine), Entry(_("Your friend"), friend)]
    return Comparison(entries, results.against_friend(mine, friend))


def of_link(challenge: Challenge, mine: Result | None) -> Comparison:
    """Without the person's own result, the link may answer anyone: it gets no verdict."""
    if mine and challenge.result:
        return with_friend(mine, challenge.result)
    other = Entry(_("You"), mine) if mine else Entry(_("The challenge"), challenge.answered)
    entries = [other, Entry(_("Your friend"), challenge.result)]
    return Comparison([entry for entry in entries if entry.result], "")


def with_before(now: Result, before: Result) -> Comparison:
    entries = [Entry(_("This time"), now._replace(helped=False)), Entry(_("Before"), before)]
    return Comparison(entries, results.against_before(now, before))


def of_the_day(
    first: Result, expert: Result | None, friend: Result | None = None, replay: Result | None = None
) -> Comparison:
    """The first attempt is the one that is judged, against the friend if there is one."""
    entries = [Entry(_("First try") if replay else _("You"), first)]
    verdict = _("The expert is playing the same cards…")
    if expert:
        verdict = results.against_expert(first, expert)
    if replay:
        entries.insert(0, Entry(_("This time"), replay))
        verdict = _("Played for fun: only the first try counts.")
    if friend:
        entries.append(Entry(_("Your friend"), friend))
        verdict = results.against_friend(first, friend)
    return Comparison([*entries, Entry(_("The expert"), expert)], verdict)


def side_by_side(comparison: Comparison) -> Child:
    margins = [entry.result.margin for entry in comparison.entries if entry.result]
    is_settled = len(margins) == len(comparison.entries) and len(set(margins)) > 1
    best = max(margins) if is_settled else None
    return [
        h("ul.results", [tile(entry, best) for entry in comparison.entries]),
        h("p.results-verdict", comparison.verdict) if comparison.verdict else None,
    ]


def tile(entry: Entry, best: int | None = None) -> Node:
    name, result = entry
    if result is None:
        waiting = h("progress.expert-progress", max=1, value=0, aria_label=name)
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
        h("strong", results.outcome(result)),
        unseen(f", {_('best result')}" if is_best else None, ". "),
        data_best=is_best,
    )
