"""Every match that a person has played alone: a line each, merged by the match's key.

The lines are stored in pages, so that the end of a match rewrites only the last one. A match may
then have a line in several, and reading them is a merge like that of a backup.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from huit.engine import document
from huit.engine.document import Data
from huit.engine.refusal import Refusal
from huit.features.statistics import folded, stored
from huit.features.statistics.folded import Folded
from huit.features.statistics.result import Result, read_result, write_result
from huit.kit import documents
from huit.kit.storage import Store
from huit.players.work import Work, finish

PAGES = "statistics/results/"
PAGE_LENGTH = 100
# What versions 1 to 3 stored is read where it lies, which needs no room, until a backup is merged.
OLD_NAMES = ("statistics/ledger", "statistics/journal")
FORMAT = "huit-americain/statistics"
VERSION = 4

_JOURNAL = "huit-americain/journal"
_OLD_LINE = re.compile(r"(?:\d+ )?(\S{7}) (\d{1,10}) (\d{1,10}) (\S+) [234] (.+)")


class History(NamedTuple):
    lines: Mapping[str, Result]  # by key
    folded: Folded = folded.NONE

    @property
    def results(self) -> list[Result]:
        """Those that are not in the folded totals, in the order in which the matches ended."""
        ended, left = (self.folded.covered(is_finished=kind) for kind in (True, False))
        found = (
            result
            for key, result in self.lines.items()
            if key not in ended and (key not in left or result.is_finished)
        )
        return sorted(found, key=lambda result: result.counted)

    @property
    def finished_keys(self) -> frozenset[str]:
        finished = {key for key, result in self.lines.items() if result.is_finished}
        return self.folded.covered(is_finished=True) | finished


def history_of(results: Iterable[Result], earlier: Folded = folded.NONE) -> History:
    """Each match is left its most final result. Every device picks the same one."""
    lines: dict[str, Result] = {}
    for result in results:
        known = lines.get(result.key)
        if known is None or (result.finality, result) > (known.finality, known):
            lines.pop(result.key, None)  # their order tells apart those of one second
            lines[result.key] = result
    return History(lines, earlier)


def merged(*histories: History) -> History:
    earlier = folded.NONE
    for history in histories:
        earlier = folded.merged(earlier, history.folded)
    return history_of((it for history in histories for it in history.lines.values()), earlier)


def load(store: Store) -> History:
    """It is read afresh each time, since tabs share it."""
    return finish(loading(store))


def loading(store: Store) -> Work[History]:
    pages, count = [], len(OLD_NAMES) + len(store.names(PAGES))
    for page in latest_pages(store):
        pages.append(page)
        yield len(pages) / count
    return merged(*reversed(pages))


def latest_pages(store: Store) -> Iterator[History]:
    return (_page(store, name) for name in reversed([*OLD_NAMES, *store.names(PAGES)]))


def add(store: Store, result: Result) -> None:
    """Write a line, unless the last page shows that it adds nothing."""
    name = max(store.names(PAGES), default=_page_name(1))
    page = _page(store, name)
    if result.key in page.lines and result.finality <= page.lines[result.key].finality:
        return
    if len(page.lines) >= PAGE_LENGTH or page.folded != folded.NONE:
        name, page = next(store.free_names(PAGES)), History({})
    documents.save(store, name, to_data(merged(page, history_of([result]))))


def resume(store: Store, key: str) -> None:
    """That match is to count as abandoned no longer."""
    if (result := load(store).lines.get(key)) and result.ending == "abandoned":
        add(store, result._replace(ending="resumed"))


def save(store: Store, history: History) -> None:
    """Write it in place of all that was stored. Only within `Store.all_or_nothing`."""
    for name in (*OLD_NAMES, *store.names(PAGES)):
        store.set(name, None)
    lines = sorted(history.lines.values(), key=lambda result: result.counted)
    pages = [History({}, history.folded)] if history.folded != folded.NONE else []
    pages += [history_of(lines[n : n + PAGE_LENGTH]) for n in range(0, len(lines), PAGE_LENGTH)]
    for number, page in enumerate(pages, start=1):
        documents.save(store, _page_name(number), to_data(page))


def _page_name(number: int) -> str:
    return f"{PAGES}{number:06}"


def _page(store: Store, name: str) -> History:
    return stored.load(store, name, from_data) or History({})


def to_data(history: History) -> Data:
    earlier = folded.to_data(history.folded) if history.folded != folded.NONE else {}
    lines = [write_result(result) for result in history.lines.values()]
    return {"format": FORMAT, "version": VERSION, "results": lines, **earlier}


def from_data(data: Data) -> History:
    if document.format_of(data) == _JOURNAL:
        document.check_version(data, 3)
        return history_of(map(_read_old, document.strings(data, "results")))
    if document.check_format(data, FORMAT, VERSION) < 4:
        earlier, books = folded.from_data(data), document.array(data, "books")
        lines = (
            it for book in books for it in document.strings(document.as_object(book), "entries")
        )
        return history_of(map(_read_old, lines), earlier)
    earlier = folded.from_data(data) if "books" in data else folded.NONE
    return history_of(map(read_result, document.strings(data, "results")), earlier)


def _read_old(line: str) -> Result:
    key, started, counted, level, rest = documents.fields(_OLD_LINE, " ".join(line.split()))
    try:
        return read_result(f"{key} {started} {int(counted) - int(started)} {level} {rest}")
    except Refusal:
        raise documents.not_a_result(line) from None
