"""The matches that another one replaced, to take back, and unreadable saves, to download."""

from collections.abc import Mapping, Sequence

from huit.app.i18n import _
from huit.app.markup import Child, Node, h
from huit.app.shelf import MAX_REPLACED
from huit.app.widgets import button
from huit.app.words.names import isolated, rules_name
from huit.engine.match import Match


def shelf(matches: Mapping[str, Match], unreadable: Sequence[str]) -> Child:
    about = _("When a match is replaced, it waits here. The last {count} are kept.")
    return [
        h("p.muted", about.format(count=MAX_REPLACED)),
        h(
            "ul.rows",
            [_row(name, matches[name]) for name in reversed(list(matches))],
            [_unreadable_row(name) for name in unreadable],
        ),
    ]


def _unreadable_row(name: str) -> Node:
    return h(
        "li",
        h("span", _("A save that could not be opened"), id=name),
        button(_("Download it"), "saving.download", name, aria_describedby=name),
    )


def _row(name: str, match: Match) -> Node:
    summary = _("{players} players · round {round}").format(
        players=len(match.seats), round=len(match.rounds)
    )
    scores = " – ".join(map(str, match.scores))
    return h(
        "li",
        h(
            "span",
            h("strong", summary),
            h("small", isolated(rules_name(match.rules)), f" · {scores}"),
            id=name,
        ),
        button(_("Resume"), "matches.take_back", name, aria_describedby=name),
    )
