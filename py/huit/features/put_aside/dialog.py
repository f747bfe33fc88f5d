"""The matches that another one replaced, to take back, and unreadable saves, to download."""

import datetime as dt
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dom import Child, Node, h, to_text
from huit.engine.match import Match
from huit.features.rulebook.saved import saved_sets
from huit.kit import dates
from huit.kit.dialogs import Dialog
from huit.kit.documents import UNREADABLE
from huit.kit.house_rules.scorings import words_of
from huit.kit.language import _, all_of, pgettext
from huit.kit.names import level_of, level_phrase, players_text, rules_name, rules_names
from huit.kit.seating import seat_names
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.kit.widgets import button, isolated, tool
from huit.play.matches import Matches
from huit.play.replaced import ENDED, REPLACED, stored_match
from huit.play.result import figures_of
from huit.play.status import is_together, people_of, start_of

_PAGE = 10  # each row replays its match


class _Row(NamedTuple):
    name: str
    title: Child
    details: Child
    way_in: str
    open: Callable[[str], None]


class PutAside:
    def __init__(
        self, store: Store, today: dt.date, matches: Matches, download: Callable[[str], None]
    ) -> None:
        self._store = store
        self._today = today
        self._matches = matches
        self._download = download
        waiting = sorted(store.names(REPLACED), key=lambda it: (ENDED not in it, it), reverse=True)
        self._names = [*waiting, *store.names(UNREADABLE)]
        self._rows: list[_Row] = []
        self._readings: Counter[str] = Counter()
        self._deleted: dict[str, Callable[[], None]] = {}  # with what puts each back
        self._show_more()

    def __call__(self) -> Dialog:
        about = _("A match that you leave unfinished waits here until you delete it.")
        has_more = len(self._rows) < len(self._names)
        body = [
            h("p.muted", about),
            h("ul.rows.put-aside", map(self._draw, self._rows)),
            button(_("Show more"), self._show_more) if has_more else None,
        ]
        return Dialog("put-aside", _("Matches put aside"), body)

    def _show_more(self) -> None:
        self._rows += map(self._read, self._names[len(self._rows) :][:_PAGE])

    def _read(self, name: str) -> _Row:
        if not name.startswith(UNREADABLE) and (match := stored_match(self._store, name)):
            title, details = _description(match, self._today, self._store)
            way_in = _("Resume") if match.winner is None else _("See again")
            row = _Row(name, title, details, way_in, self._matches.take_back)
        else:
            title = _("A save that could not be opened")
            row = _Row(name, title, None, _("Download it"), self._download)
        self._readings[reading := to_text([row.title, row.details])] += 1
        nth = self._readings[reading]
        return row._replace(title=[row.title, f"\xa0({nth})"]) if nth > 1 else row

    def _draw(self, row: _Row) -> Node:
        name, is_deleted = row.name, row.name in self._deleted
        deleted = h("span.muted", pgettext("put aside", "Deleted"), role="status")
        way_in = button(row.way_in, partial(row.open, name), aria_describedby=name)
        # One button deletes and undoes, so that the focus stays on it.
        swap = tool(
            "undo" if is_deleted else "trash",
            _("Undo") if is_deleted else pgettext("put aside", "Delete"),
            partial(self._delete_or_undo, name),
            key="swap",
            aria_describedby=name,
        )
        controls = deleted if is_deleted else way_in, swap
        text = h("span", h("strong", row.title), " ", row.details, id=name)
        return h("li", text, h("div", controls), key=name, data={"deleted": is_deleted})

    def _delete_or_undo(self, name: str) -> None:
        if put_back := self._deleted.pop(name, None):
            put_back()
        else:
            self._deleted[name] = self._matches.delete(name)


def _description(match: Match, today: dt.date, store: Store) -> tuple[Child, Child]:
    start = dt.datetime.fromtimestamp(start_of(match, int(time.time())))  # noqa: DTZ006 (local time)
    when = _("{day}, {hour}:{minute}").format(
        day=dates.relative(start.date(), today), hour=start.hour, minute=f"{start.minute:02}"
    )
    words = words_of(match.scoring)
    has_computers = set(match.seats) != {"human"}
    level = level_phrase(level_of(match.seats)) if has_computers else None
    terms = [f"{term} · " for term in (words.length(match.target), level) if term]
    progress = _("{players} · round {round}").format(
        players=players_text(len(match.seats)), round=len(match.rounds)
    )
    scores = h("span.put-aside-scores", words.figures(figures_of(match)))
    title: Child = _kind(match)
    if is_together(match):
        names = seat_names(match.seats, people_of(match), store, Settings(store))
        title = all_of([isolated(name) for name in names])
    # As the list of rule sets calls it, which numbers namesakes.
    rules = rules_names(saved_sets(store)).get(match.rules) or rules_name(match.rules)
    return [title, " · ", h("span.unbroken", when)], [
        h("small", terms, isolated(rules)),
        " ",
        h("small", progress, " · ", scores),
    ]


def _kind(match: Match) -> str:
    if match.tags.day:
        return _("Deal of the day")
    return _("Challenge") if match.tags.challenge else pgettext("kind of game", "Match")
