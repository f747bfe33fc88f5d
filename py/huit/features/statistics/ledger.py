"""Every match counted, once, in a bounded space that merges with another device's.

A device numbers what it counts, in two books of its own: finished matches and abandoned ones. The
newest entries stay whole, so that a later result of the same match can take their place. The
oldest are folded into their book's totals. Totals of one book are never added to each other: the
copy that is folded further holds the other.

Abandoned matches have their own books so that play does not push them into the totals. Only newer
abandoned ones do.
"""

import heapq
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice
from types import MappingProxyType
from typing import NamedTuple

from huit.features.statistics.result import Result
from huit.features.statistics.streaks import streaks_of
from huit.features.statistics.tally import Totals, add_up, with_results


class Limits(NamedTuple):
    finished: int = 2_000  # entries kept whole, all devices together
    abandoned: int = 500
    folded_keys: int = 20_000


LIMITS = Limits()


class Entry(NamedTuple):
    number: int
    result: Result


class BookName(NamedTuple):
    device: str
    is_finished: bool


class Book(NamedTuple):
    written: int = 0  # the last number given; any below with no entry was folded or superseded
    folded: int = 0  # the totals stand for the numbers up to this one
    totals: Totals = MappingProxyType({})
    entries: tuple[Entry, ...] = ()


class Ledger(NamedTuple):
    books: Mapping[BookName, Book] = MappingProxyType({})
    folded_keys: tuple[str, ...] = ()  # of finished matches, oldest first: they count no more
    best_streak: int = 0  # as it stood at the last folding

    @property
    def results(self) -> list[Result]:
        """Those that are not folded, in the order in which the matches ended."""
        unsorted = [entry.result for book in self.books.values() for entry in book.entries]
        return sorted(unsorted, key=lambda result: result.counted)

    def has_counted(self, key: str) -> bool:
        return key in self.folded_keys or any(result.key == key for result in self.results)

    @property
    def finished_keys(self) -> set[str]:
        return {*self.folded_keys, *(result.key for result in self.results if result.is_finished)}


def add(ledger: Ledger, device: str, results: Iterable[Result]) -> Ledger:
    books = dict(ledger.books)
    known = {result.key: result for result in ledger.results}
    for result in results:
        if result.key in known and not result.may_follow(known[result.key]):
            continue
        known[result.key] = result
        name = BookName(device, result.is_finished)
        book = books.get(name, Book())
        entry = Entry(book.written + 1, result)
        books[name] = book._replace(written=entry.number, entries=(*book.entries, entry))
    return _settle(ledger._replace(books=books))


def without_abandonment(ledger: Ledger, key: str) -> Ledger:
    books = {
        name: book._replace(entries=tuple(e for e in book.entries if e.result.key != key))
        for name, book in ledger.books.items()
        if not name.is_finished
    }
    return ledger._replace(books={**ledger.books, **books})


def merge(ours: Ledger, theirs: Ledger) -> Ledger:
    books = {
        name: _merge_books(ours.books.get(name, Book()), theirs.books.get(name, Book()))
        for name in sorted({*ours.books, *theirs.books})
    }
    known = set(ours.folded_keys)
    keys = (*(key for key in theirs.folded_keys if key not in known), *ours.folded_keys)
    return _settle(Ledger(books, keys, max(ours.best_streak, theirs.best_streak)))


def _merge_books(ours: Book, theirs: Book) -> Book:
    def survivors(book: Book, other: Book) -> set[Entry]:
        held = {entry.number for entry in other.entries}
        return {e for e in book.entries if e.number > other.written or e.number in held}

    # Folded equally far, the smaller totals are those that left a superseded result out.
    further = max(
        ours, theirs, key=lambda book: (book.folded, -add_up(book.totals.values()).matches)
    )
    entries = sorted(survivors(ours, theirs) | survivors(theirs, ours))
    return further._replace(written=max(ours.written, theirs.written), entries=tuple(entries))


def _settle(ledger: Ledger) -> Ledger:
    return _fold(_drop_superseded(ledger))


def _drop_superseded(ledger: Ledger) -> Ledger:
    """Leave each match its most final result. Every device picks the same one."""
    placed = [(name, entry) for name, book in ledger.books.items() for entry in book.entries]
    placed.sort(key=lambda pair: (pair[1].result.finality, pair))
    standing = {entry.result.key: (name, entry) for name, entry in placed}
    closed = set(ledger.folded_keys)

    def stands(name: BookName, entry: Entry) -> bool:
        return entry.result.key not in closed and standing[entry.result.key] == (name, entry)

    books = {
        name: book._replace(entries=tuple(e for e in book.entries if stands(name, e)))
        for name, book in ledger.books.items()
    }
    return ledger._replace(books=books)


def _fold(ledger: Ledger) -> Ledger:
    due = _oldest(ledger, True, LIMITS.finished) + _oldest(ledger, False, LIMITS.abandoned)
    books, keys = dict(ledger.books), list(ledger.folded_keys)
    for name, count in due.items():
        book = books[name]
        old = [entry.result for entry in book.entries[:count]]
        keys += [result.key for result in old if result.is_finished]
        books[name] = book._replace(
            folded=book.entries[count - 1].number,
            totals=with_results([book.totals], old),
            entries=book.entries[count:],
        )
    best = max(ledger.best_streak, streaks_of(ledger.results).best if due else 0)
    return Ledger(books, tuple(keys[-LIMITS.folded_keys :]), best)


def _oldest(ledger: Ledger, is_finished: bool, limit: int) -> Counter[BookName]:
    """How many entries each book of this kind must fold, for `limit` to remain in all."""
    queues = [
        [(entry.result.counted, name) for entry in book.entries]
        for name, book in ledger.books.items()
        if name.is_finished == is_finished
    ]
    excess = max(sum(map(len, queues)) - limit, 0)
    return Counter(name for _counted, name in islice(heapq.merge(*queues), excess))
