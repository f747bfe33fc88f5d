"""The ledger as JSON, for storage and for backups."""

import re
from typing import cast

from huit.engine import document
from huit.engine.document import Data
from huit.engine.refusal import Refusal, excerpt
from huit.features.statistics.ledger import Book, BookName, Entry, Ledger
from huit.features.statistics.result import (
    KEY_LENGTH,
    TABLE_PATTERN,
    VERSION,
    Table,
    read_result,
    version_for,
    write_result,
)
from huit.features.statistics.tally import Tally
from huit.kit.names import TableLevel

FORMAT = "huit-americain/statistics"

MAX_BOOKS = 2_000
MAX_LINES = 20_000  # in all the books together

_OWN_BOOKS = 2
_OWN_LINES = 3_000  # more than a device's own books ever hold
_MAX_NUMBER = 2**53
_TOTAL = re.compile(rf"{TABLE_PATTERN}((?: \d{{1,15}}){{{len(Tally._fields)}}})", re.ASCII)
_NUMBER = re.compile(r"\s*(\d{1,15})\s", re.ASCII)
_DEVICE = re.compile(r"\w{1,32}", re.ASCII)
_KEYS = re.compile(r"[\w+/]*", re.ASCII)


def ledger_to_data(ledger: Ledger) -> dict[str, object]:
    tables = (table for book in ledger.books.values() for table in book.totals)
    return {
        "format": FORMAT,
        "version": version_for(ledger.results, tables),
        "best_streak": ledger.best_streak,
        "books": [_book_to_data(name, book) for name, book in ledger.books.items()],
        "folded_keys": "".join(ledger.folded_keys),
    }


def _book_to_data(name: BookName, book: Book) -> Data:
    return {
        "device": name.device,
        "finished": name.is_finished,
        "written": book.written,
        "folded": book.folded,
        "totals": [" ".join(map(str, (*table, *tally))) for table, tally in book.totals.items()],
        "entries": [f"{number} {write_result(result)}" for number, result in book.entries],
    }


def check_room(merged: Ledger) -> None:
    """Refuse a merged ledger that could not be read back, now or after any more play."""
    ledger_from_data(ledger_to_data(merged))
    lines = sum(len(book.totals) + len(book.entries) for book in merged.books.values())
    if lines > MAX_LINES - _OWN_LINES or len(merged.books) > MAX_BOOKS - _OWN_BOOKS:
        raise Refusal("its statistics are too large to be added to yours")


def ledger_from_data(data: Data) -> Ledger:
    document.check_format(data, FORMAT, VERSION)
    written = [document.as_object(book) for book in document.array(data, "books", MAX_BOOKS)]
    lines = sum(len(document.array(book, key)) for book in written for key in ("totals", "entries"))
    if lines > MAX_LINES:
        raise Refusal("it holds more than the limit of {limit} results", limit=MAX_LINES)
    books = {_read_name(book): _read_book(book) for book in written}
    if len(books) < len(written):
        raise _damaged("books")
    keys = document.string(data, "folded_keys").strip()
    if len(keys) % KEY_LENGTH or not _KEYS.fullmatch(keys):
        raise _damaged("folded_keys")
    return Ledger(
        books,
        tuple(keys[start : start + KEY_LENGTH] for start in range(0, len(keys), KEY_LENGTH)),
        document.integer(data, "best_streak", 0, _MAX_NUMBER),
    )


def read_device(data: Data) -> str:
    device = document.string(data, "device").strip()
    if not _DEVICE.fullmatch(device):
        raise _damaged("device")
    return device


def _read_name(data: Data) -> BookName:
    return BookName(read_device(data), document.flag(data, "finished", default=True))


def _read_book(data: Data) -> Book:
    written = document.integer(data, "written", 0, 10**12)
    folded = document.integer(data, "folded", 0, written)
    entries = sorted(map(_read_entry, document.strings(data, "entries")))
    if not all(folded < entry.number <= written for entry in entries):
        raise _damaged("entries")
    totals = dict(map(_read_total, document.strings(data, "totals")))
    return Book(written, folded, totals, tuple(entries))


def _read_entry(line: str) -> Entry:
    if not (number := _NUMBER.match(line)):
        raise Refusal("“{text}” is not a result", text=excerpt(line))
    return Entry(int(number[1]), read_result(line[number.end() :]))


def _read_total(line: str) -> tuple[Table, Tally]:
    if found := _TOTAL.fullmatch(" ".join(line.split())):
        level, players, rules, counts = found.groups()
        tally = Tally(*map(int, counts.split()))
        if tally.rounds_won <= tally.rounds:
            return Table(cast("TableLevel", level), int(players), rules), tally
    raise Refusal("“{text}” is not a result", text=excerpt(line))


def _damaged(key: str) -> Refusal:
    return Refusal("“{key}” is damaged", key=key)
