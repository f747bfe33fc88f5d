"""JSON documents in storage. One that is damaged or newer is put aside, never overwritten."""

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from huit.engine.document import Data, read_document
from huit.engine.refusal import Refusal, excerpt
from huit.kit.storage import Store

UNREADABLE = "unreadable/"

_Value = TypeVar("_Value")


class Unreadable(NamedTuple):
    """A document that could not be opened, and the name under which it is kept."""

    name: str
    cause: Refusal


def load(
    store: Store,
    name: str,
    read: Callable[[Data], _Value],
    on_unreadable: Callable[[Unreadable], object] = lambda _document: None,
) -> _Value | None:
    """What `read` makes of a document. None if there is none, or if it refuses it."""
    if (text := store.get(name)) is None:
        return None
    try:
        return read(read_document(text))
    except Refusal as cause:
        copy = keep_unreadable(store, text)
        store.protect(name, until=copy)
        store.set(name, None)
        on_unreadable(Unreadable(copy, cause))
        return None


def save(store: Store, name: str, data: Data) -> bool:
    """False if the document only reached memory."""
    return store.set(name, json.dumps(data, separators=(",", ":")))


def keep_unreadable(store: Store, text: str) -> str:
    """Copy a text, untouched, out of harm's way, and return the copy's name."""
    for copy in store.names(UNREADABLE):
        if store.get(copy) == text:
            return copy
    copy = next(store.free_names(UNREADABLE))
    store.set(copy, text)
    return copy


def fields(pattern: re.Pattern[str], line: str) -> tuple[Any, ...]:
    """The groups in one of a document's lines of results, however it is spaced."""
    if found := pattern.fullmatch(line) or pattern.fullmatch(" ".join(line.split())):
        return found.groups()
    raise not_a_result(line)


def not_a_result(line: str) -> Refusal:
    return Refusal("“{text}” is not a result", text=excerpt(line))
