"""The marks of the challenges that this device sent, so that it knows its own links."""

from huit.engine import document
from huit.kit import documents
from huit.kit.storage import Store

KEY = "sent-challenges"
FORMAT = "huit-americain/sent-challenges"
VERSION = 1
MOST_KEPT = 100


def was_sent(store: Store, mark: str) -> bool:
    return mark in _load(store)


def remember(store: Store, mark: str) -> None:
    _save(store, [*(other for other in _load(store) if other != mark), mark])


def merge(store: Store, others: document.Data) -> None:
    """Take in another device's document, as older than this one's."""
    ours = _load(store)
    if new := [mark for mark in _from_data(others) if mark not in ours]:
        _save(store, new + ours)


def _save(store: Store, marks: list[str]) -> None:
    documents.save(store, KEY, {"format": FORMAT, "version": VERSION, "marks": marks[-MOST_KEPT:]})


def _load(store: Store) -> list[str]:
    return documents.load(store, KEY, _from_data) or []


def _from_data(data: document.Data) -> list[str]:
    document.check_format(data, FORMAT, VERSION)
    return document.strings(data, "marks")
