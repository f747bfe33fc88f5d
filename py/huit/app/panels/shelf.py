"""The matches that another one replaced, to take back, and unreadable saves, to download."""

import datetime as dt
import time
from collections.abc import Mapping, Sequence

from huit.app.i18n import _
from huit.app.markup import Child, Node, h
from huit.app.setup import level_of
from huit.app.shelf import MAX_REPLACED
from huit.app.statistics.periods import local_date
from huit.app.statistics.result import start_of
from huit.app.widgets import button
from huit.app.words import short_dates
from huit.app.words.names import isolated, level_name, rules_name, target_name
from huit.engine.match import Match


def shelf(matches: Mapping[str, Match], unreadable: Sequence[str], today: dt.date) -> Child:
    about = _("When a match is replaced, it waits here. The last {count} are kept.")
    return [
        h("p.muted", about.format(count=MAX_REPLACED)),
        h(
            "ul.rows",
            [_row(name, matches[name], today) for name in reversed(list(matches))],
            [_unreadable_row(name) for name in unreadable],
        ),
    ]


def _unreadable_row(name: str) -> Node:
    return h(
        "li",
        h("span", _("A save that could not be opened"), id=name),
        button(_("Download it"), "saving.download", name, aria_describedby=name),
    )


def _row(name: str, match: Match, today: dt.date) -> Node:
    day = short_dates.relative(local_date(start_of(match, int(time.time()))), today)
    level = _("{level} level").format(level=level_name(level_of(match)).lower())
    progress = _("{players} players · round {round}").format(
        players=len(match.seats), round=len(match.rounds)
    )
    scores = " – ".join(map(str, match.scores))
    return h(
        "li",
        h(
            "span",
            h("strong", f"{_kind(match)} · {day}"),
            " ",
            h(
                "small",
                f"{target_name(match.target)} · {level} · ",
                isolated(rules_name(match.rules)),
            ),
            " ",
            h("small", f"{progress} · {scores}"),
            id=name,
        ),
        button(_("Resume"), "matches.take_back", name, aria_describedby=name),
    )


def _kind(match: Match) -> str:
    if "daily" in match.extra:
        return _("Deal of the day")
    return _("Challenge") if "challenge" in match.extra else _("Match")
