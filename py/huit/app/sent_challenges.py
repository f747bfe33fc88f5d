"""The marks of the challenges that this device sent, so that it knows its own links."""

import json

from huit.app import shelf
from huit.app.storage import Store
from huit.engine import document
from huit.engine.refusal import Refusal

KEY = "sent-challenges"
FORMAT = "huit-americain/sent-challenges"
VERSION = 1
MOST_KEPT = 100


def was_sent(store: Store, mark: str) -> bool:
    return mark in (_load(store) or ())


def remember(store: Store, mark: str) -> None:
    marks = _load(store)
    if marks is None:
        shelf.keep_unreadable(store, KEY, store.get(KEY) or "")
    latest = [*(other for other in marks or () if other != mark), mark][-MOST_KEPT:]
    store.set(KEY, json.dumps({"format": FORMAT, "version": VERSION, "marks": latest}))


def _load(store: Store) -> list[str] | None:
    """None if what is stored is damaged, or newer."""
    if (text := store.get(KEY)) is None:
        return []
    try:
        data = document.read_document(text)
        document.check_format(data, FORMAT, VERSION)
        return document.strings(data, "marks")
    except Refusal:
        return None
