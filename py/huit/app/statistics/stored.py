"""The statistics' documents in storage. One that cannot be read is put aside, never overwritten."""

import json
from collections.abc import Callable
from typing import TypeVar

from huit.app import shelf
from huit.app.storage import Store
from huit.engine.document import Data, read_document
from huit.engine.refusal import Refusal

SET_ASIDE = "statistics/set-aside"  # holds the name of the last copy that was put aside

_Value = TypeVar("_Value")


def load(store: Store, name: str, read: Callable[[Data], _Value]) -> _Value | None:
    text = store.get(name)
    if text is None:
        return None
    try:
        return read(read_document(text))
    except Refusal:
        store.set(SET_ASIDE, shelf.keep_unreadable(store, name, text))
        store.set(name, None)
        return None


def save(store: Store, name: str, data: Data) -> bool:
    """False if the document only reached memory."""
    return store.set(name, json.dumps(data, separators=(",", ":")))
