"""Named texts that outlive the page where the browser allows it, and live in memory where not."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Protocol

from huit.engine.document import MAX_BYTES

# Other sites may share our origin, and so our storage.
PREFIX = "huit-americain/"


class StorageError(Exception):
    """The browser's storage is full or refused."""


class Backend(Protocol):
    """The browser's storage. Each method may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> Iterable[str]: ...


class Store:
    """A change that cannot be saved waits in memory for `retry`.

    `on_failure` is called when the first one starts to wait, and `on_recovery` when none is left.
    """

    def __init__(
        self,
        backend: Backend,
        on_failure: Callable[[], None],
        on_recovery: Callable[[], None] = lambda: None,
    ) -> None:
        self._backend = backend
        self._on_failure = on_failure
        self._on_recovery = on_recovery
        self._is_failing = False
        self._is_staging = False
        self._unsaved: dict[str, str | None] = {}
        self._awaited: dict[str, str] = {}  # for a protected name, the one to be saved first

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
        self._unsaved[name] = value
        if self._is_staging:
            return True
        self._save(name)
        self._report()
        return self.is_saved(name)

    def set_if_room(self, name: str, value: str) -> None:
        """For a text that nobody would miss: failing to save it is no failure."""
        if self._is_staging:
            self.set(name, value)
        else:
            self._write(name, value)

    def is_saved(self, name: str) -> bool:
        return name not in self._unsaved

    def protect(self, name: str, *, until: str) -> None:
        """What `name` held has moved to `until`: leave its saved text alone until that is saved.

        Any name that was waiting for `name` follows the move too.
        """
        waits = {name: name, **self._awaited}
        moved = {held: until if other == name else other for held, other in waits.items()}
        self._awaited = {
            held: other for held, other in moved.items() if held != other and other in self._unsaved
        }

    def retry(self) -> None:
        """Save what is waiting. Only for the tab that owns the match: another's may be stale."""
        if not self._is_staging:
            # Each one saved may free some room, or a protected name.
            while any(self._save(name) for name in list(self._unsaved)):
                pass
            self._report()

    @contextmanager
    def all_or_nothing(self) -> Iterator[list[str]]:
        """Save the block's changes together, or raise `StorageError` and keep none of them.

        The list is filled, at the end, with the names whose texts have really changed.
        """
        unsaved, awaited = dict(self._unsaved), dict(self._awaited)
        changed: list[str] = []
        self._is_staging = True
        try:
            yield changed
            for name, text in self._unsaved.items():
                if text != (unsaved[name] if name in unsaved else self.get_shared(name)):
                    changed.append(name)
            if changed:
                self._commit()
                unsaved, awaited = {}, {}
        finally:
            self._is_staging, self._unsaved, self._awaited = False, unsaved, awaited
        self._report()

    def forget_unsaved(self) -> None:
        """Drop what lives only in memory: another tab has saved newer texts since."""
        self._unsaved.clear()
        self._awaited.clear()

    def names(self, prefix: str) -> list[str]:
        """The names in use that start with `prefix`, sorted."""
        try:
            keys = self._backend.keys()
        except StorageError:
            keys = ()
        start = PREFIX + prefix
        saved = {key.removeprefix(PREFIX) for key in keys if key.startswith(start)}
        waiting = {name for name in self._unsaved if name.startswith(prefix)}
        return sorted(saved - waiting | {name for name in waiting if self.get(name) is not None})

    def free_names(self, prefix: str) -> Iterator[str]:
        """Numbered names that sort after those in use."""
        taken = {*self.names(prefix), *self._unsaved}  # a removal that waits still holds its name
        numbers = (name.removeprefix(prefix) for name in taken if name.startswith(prefix))
        last = max((int(number) for number in numbers if _is_serial(number)), default=0)
        return (f"{prefix}{number:06}" for number in count(last + 1))

    def _save(self, name: str) -> bool:
        if name in self._awaited or not self._write(name, self._unsaved[name]):
            return False
        del self._unsaved[name]
        self._awaited = {held: other for held, other in self._awaited.items() if other != name}
        return True

    def _commit(self) -> None:
        before = {name: self.get_shared(name) for name in self._unsaved}

        def risk(name: str) -> tuple[bool, int]:
            text = self._unsaved[name]
            return text is not None, len(text or "") - len(before[name] or "")

        # What grows goes first: only that can fail for want of room, and undoing it takes none.
        names = sorted(self._unsaved, key=risk, reverse=True)
        for done, name in enumerate(names):
            if self._unsaved[name] != before[name] and not self._write(name, self._unsaved[name]):
                for written in reversed(names[:done]):
                    self._write(written, before[written])
                raise StorageError

    def _write(self, name: str, value: str | None) -> bool:
        try:
            if value is None:
                self._backend.remove(PREFIX + name)
            elif len(value) > MAX_BYTES:  # it would never be read back
                return False
            else:
                self._backend.set(PREFIX + name, value)
        except StorageError:
            return False
        return True

    def _report(self) -> None:
        was_failing, self._is_failing = self._is_failing, bool(self._unsaved)
        if self._is_failing != was_failing:
            (self._on_failure if self._is_failing else self._on_recovery)()


def _is_serial(text: str) -> bool:
    return text.isdecimal() and len(text) < 20  # a backup may bring any name
