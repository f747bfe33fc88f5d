"""The totals into which versions 1 to 3 folded their oldest results. Nothing is added to them.

Each device numbered its results in two books: finished matches, and abandoned ones. So two copies
of a book differ only in how far they are folded, and the further one holds the other.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from huit.engine import document
from huit.engine.document import Data
from huit.engine.refusal import Refusal
from huit.features.statistics.result import KEY_PATTERN, LEVEL_PATTERN, Table, Tally, Totals, add_up
from huit.kit.documents import fields, not_a_result

_HIGHEST = 2**53
_TOTAL = re.compile(rf"({LEVEL_PATTERN}) ([234]) (\S+)((?: \d{{1,15}}){{9,11}})")
_ENTRY = re.compile(rf"(\d{{1,15}}) ({KEY_PATTERN})(?: .*)?")


class Book(NamedTuple):
    folded: int  # the totals stand for the numbers up to this one
    totals: Totals
    entries: frozenset[tuple[int, str]]  # the number and key of each result that was seen whole


class Folded(NamedTuple):
    books: Mapping[tuple[str, bool], Book]  # by device, and whether it is of finished matches
    keys: frozenset[str] = frozenset()  # of the last 20,000 finished matches in the totals
    best_streak: int = 0

    def covered(self, *, is_finished: bool) -> frozenset[str]:
        """The keys of the matches whose end, or else whose abandonment, is in the totals."""
        books = [book for (_device, kind), book in self.books.items() if kind == is_finished]
        passed = {key for book in books for number, key in book.entries if number <= book.folded}
        # A result that was written again, under another number, was left out of the totals.
        whole = {key for book in books for number, key in book.entries if number > book.folded}
        return self.keys | (passed - whole)


NONE = Folded({})


def merged(ours: Folded, theirs: Folded) -> Folded:
    books = {name: _further(it, ours.books.get(name, it)) for name, it in theirs.books.items()}
    best_streak = max(ours.best_streak, theirs.best_streak)
    return Folded({**ours.books, **books}, ours.keys | theirs.keys, best_streak)


def _further(one: Book, other: Book) -> Book:
    def progress(book: Book) -> tuple[int, int, list[tuple[Table, Tally]]]:
        # Folded equally far, the smaller totals are those that left a superseded result out.
        return book.folded, -add_up(book.totals.values()).matches, sorted(book.totals.items())

    return max(one, other, key=progress)._replace(entries=one.entries | other.entries)


def to_data(folded: Folded) -> Data:
    books = [
        {
            "device": device,
            "finished": is_finished,
            "folded": book.folded,
            "totals": [_write_total(*total) for total in book.totals.items()],
            "entries": [f"{number} {key}" for number, key in sorted(book.entries)],
        }
        for (device, is_finished), book in folded.books.items()
    ]
    keys = "".join(sorted(folded.keys))
    return {"books": books, "folded_keys": keys, "best_streak": folded.best_streak}


def from_data(data: Data) -> Folded:
    books = [_read_book(document.as_object(book)) for book in document.array(data, "books")]
    if len(dict(books)) < len(books):
        raise Refusal("“{key}” is damaged", key="books")
    keys = re.findall(KEY_PATTERN, written := document.string(data, "folded_keys").strip())
    if "".join(keys) != written:
        raise Refusal("“{key}” is damaged", key="folded_keys")
    return Folded(dict(books), frozenset(keys), document.integer(data, "best_streak", 0, _HIGHEST))


def _read_book(data: Data) -> tuple[tuple[str, bool], Book]:
    name = document.string(data, "device").strip(), document.flag(data, "finished", default=True)
    entries = (fields(_ENTRY, line) for line in document.strings(data, "entries"))
    return name, Book(
        document.integer(data, "folded", 0, _HIGHEST),
        dict(map(_read_total, document.strings(data, "totals"))),
        frozenset((int(number), key) for number, key in entries),
    )


def _write_total(table: Table, tally: Tally) -> str:
    return " ".join(map(str, (*table, *tally[:-1], *tally.eights)))


def _read_total(line: str) -> tuple[Table, Tally]:
    level, players, rules, counts = fields(_TOTAL, line)
    table = Table(level, int(players), rules)
    numbers = tuple(map(int, counts.split()))
    tally = Tally._make([*numbers[:7], numbers[7:][: table.players]])
    if tally.rounds_won > tally.rounds:
        raise not_a_result(line)
    return table, tally
