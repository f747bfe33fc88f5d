"""Named texts that outlive the page where the browser allows it, and live in memory where not."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import Protocol

# Other sites may share our origin, and so our storage.
PREFIX = "huit-americain/"


class StorageError(Exception):
    """The browser's storage is full or refused."""


class Backend(Protocol):
    """The browser's storage. Each method may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class Store:
    """Never raises. `on_failure` is called once, the first time that a text cannot be saved."""

    def __init__(self, backend: Backend, on_failure: Callable[[], None]) -> None:
        self._backend = backend
        self._on_failure = on_failure
        self._has_failed = False
        self._unsaved: dict[str, str | None] = {}
        self._protected: set[str] = set()

    def get(self, name: str) -> str | None:
        return self._unsaved[name] if name in self._unsaved else self.get_shared(name)

    def get_shared(self, name: str) -> str | None:
        """What other tabs see, whatever this one failed to save."""
        try:
            return self._backend.get(PREFIX + name)
        except StorageError:
            return None

    def set(self, name: str, value: str | None) -> bool:
        """Save a text, or remove it with None. False if the change only reached memory."""
        if name in self._protected or not self._write(PREFIX + name, value):
            self._unsaved[name] = value
            if not self._has_failed:
                self._has_failed = True
                self._on_failure()
            return False
        self._unsaved.pop(name, None)
        return True

    def is_saved(self, name: str) -> bool:
        return name not in self._unsaved

    def protect(self, name: str) -> None:
        """Leave the saved text as it is for the rest of this visit: there is no other copy."""
        self._protected.add(name)

    def release(self, name: str) -> None:
        self._protected.discard(name)

    def forget_unsaved(self) -> None:
        """Drop what lives only in memory: another tab has saved newer texts since."""
        self._unsaved.clear()
        self._protected.clear()

    def names(self, prefix: str) -> list[str]:
        """The names in use that start with `prefix`, sorted."""
        try:
            saved = {key[len(PREFIX) :] for key in self._backend.keys() if key.startswith(PREFIX)}  # noqa: SIM118
        except StorageError:
            saved = set()
        removed = {name for name, value in self._unsaved.items() if value is None}
        return sorted(n for n in (saved | set(self._unsaved)) - removed if n.startswith(prefix))

    def free_names(self, prefix: str) -> Iterator[str]:
        """Numbered names that sort after those in use."""
        numbers = (name.removeprefix(prefix) for name in self.names(prefix))
        last = max((int(number) for number in numbers if number.isdecimal()), default=0)
        return (f"{prefix}{number:06}" for number in count(last + 1))

    def _write(self, key: str, value: str | None) -> bool:
        try:
            if value is None:
                self._backend.remove(key)
            else:
                self._backend.set(key, value)
        except StorageError:
            return False
        return True
