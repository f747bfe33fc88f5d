"""`localStorage`, of which even the name can throw."""

import json
from collections.abc import Callable
from typing import TypeVar

import js
from pyodide.ffi import JsException

from huit.kit.storage import StorageError

_Value = TypeVar("_Value")


class LocalStorage:
    def get(self, key: str) -> str | None:
        value = _attempt(lambda storage: storage.getItem(key))
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        _attempt(lambda storage: storage.setItem(key, value))

    def remove(self, key: str) -> None:
        _attempt(lambda storage: storage.removeItem(key))

    def keys(self) -> list[str]:
        # As one text: each that comes from JavaScript costs a call.
        names: list[str] = json.loads(js.JSON.stringify(_attempt(js.Object.keys)))
        return names


def _attempt(operation: Callable[[js.Storage], _Value]) -> _Value:
    try:
        return operation(js.localStorage)
    except (JsException, AttributeError) as error:
        raise StorageError from error


def ask_to_persist() -> None:
    """Ask the browser not to evict what we store, unless it would then ask the person."""
    storage = getattr(js.navigator, "storage", None)
    if hasattr(storage, "persist") and "Firefox" not in js.navigator.userAgent:
        js.navigator.storage.persist().add_done_callback(lambda request: request.exception())
