"""Keeps the screen on while a round is played, or a room is open."""

import js

from dom.screen import Screen
from dom.timer import Timer

_DESERTED = 600  # seconds with no move, after which a forgotten phone may sleep
IN_ROOM = -1  # in place of a step, for as long as it takes


class WakeLock:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._timer = Timer(screen)
        self._step: int | None = None
        self._lock: js.WakeLockSentinel | None = None
        self._is_wanted = self._is_asking = False
        # Safari refuses until there has been a gesture.
        for gesture in ("pointerup", "keydown"):
            screen.listen(js.document, gesture, lambda _event: self._match())

    def follow(self, step: int | None) -> None:
        """`step` is that of the scene being played, if any is."""
        if step != self._step:
            self._step = step
            self._timer.after(_DESERTED, lambda: self._want(is_wanted=step == IN_ROOM))
            self._want(is_wanted=step is not None)

    def _want(self, *, is_wanted: bool) -> None:
        self._is_wanted = is_wanted
        self._match()

    def _match(self) -> None:
        if self._lock and not self._is_wanted:
            self._screen.when_settled(self._lock.release(), lambda _released: None)
            self._lock = None
        is_held = self._is_asking or (self._lock and not self._lock.released)
        if self._is_wanted and not is_held and hasattr(js.navigator, "wakeLock"):
            self._is_asking = True
            self._screen.when_settled(js.navigator.wakeLock.request("screen"), self._hear)

    def _hear(self, answer: "js.Promise[js.WakeLockSentinel]") -> None:
        self._is_asking = False
        self._lock = None if answer.exception() else answer.result()
        if not self._is_wanted:
            self._match()
