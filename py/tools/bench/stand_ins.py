"""The browser's storage and timer, for measures that need no browser."""

from collections.abc import Callable


class Memory(dict[str, str]):
    def set(self, key: str, value: str) -> None:
        self[key] = value

    def remove(self, key: str) -> None:
        self.pop(key, None)


class Queue:
    """A timer that never keeps anyone waiting."""

    def __init__(self) -> None:
        self._next: Callable[[], None] | None = None
        self._now = self._due = 0.0

    def after(self, seconds: float, callback: Callable[[], None]) -> None:
        self._next, self._due = callback, self._now + seconds

    def cancel(self) -> None:
        self._next = None

    def now(self) -> float:
        return self._now

    def run(self) -> None:
        while callback := self._next:
            self._next, self._now = None, self._due
            callback()
