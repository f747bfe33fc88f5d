"""Reads the statistics' documents, and leaves word for the dialog of one that was put aside."""

from collections.abc import Callable
from typing import TypeVar

from huit.engine.document import Data
from huit.kit import documents
from huit.kit.storage import Store

SET_ASIDE = "statistics/set-aside"  # holds the name of the last copy that was put aside

_Value = TypeVar("_Value")


def load(store: Store, name: str, read: Callable[[Data], _Value]) -> _Value | None:
    return documents.load(store, name, read, lambda copy: store.set(SET_ASIDE, copy.name))
