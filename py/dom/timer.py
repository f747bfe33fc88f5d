"""A call for later."""

from collections.abc import Callable

import js

from dom.screen import Screen


class Timer:
    """Holds at most one call: setting another drops the one before. Make each timer only once."""

    def __init__(self, screen: Screen) -> None:
        self._action: Callable[[], object] | None = None
        self._handle = 0
        self._ring = screen.callback(self._call)

    def after(self, seconds: float, action: Callable[[], object]) -> None:
        self.cancel()
        self._action = action
        self._handle = js.setTimeout(self._ring, seconds * 1000)

    def cancel(self) -> None:
        js.clearTimeout(self._handle)
        self._action = None

    def now(self) -> float:
        return js.performance.now() / 1000

    def _call(self, _nothing: None) -> None:
        action, self._action = self._action, None
        if action:
            action()
