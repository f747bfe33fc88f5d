"""A job is done at once if it is short, or else behind a bar that shows its progress."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from dom import h
from huit.engine.refusal import Refusal
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.timer import Timer, in_slices
from huit.players.work import Work

_Result = TypeVar("_Result")
_UNNOTICED = 0.15  # seconds
_A_FRAME = 0.03  # for the bar to be painted


class Waiting:
    def __init__(self, dialogs: Dialogs, timer: Timer) -> None:
        self._dialogs = dialogs
        self._timer = timer
        self._share = 0.0
        self._is_open = False

    def run(
        self,
        title: str,
        job: Work[_Result],
        on_done: Callable[[_Result], None],
        on_refusal: Callable[[Refusal], None] | None = None,
    ) -> None:
        """Closing the bar gives the job up, and so does starting another."""

        def whole() -> Work[Callable[[], None]]:
            try:
                return partial(on_done, (yield from job))
            except Refusal as refusal:
                if on_refusal is None:
                    raise
                return partial(on_refusal, refusal)

        def give_up() -> None:
            self._timer.cancel()
            self._is_open = False
            work.close()

        def view() -> Dialog:
            bar = h("progress", max=1, value=self._share, aria_label=title)
            return Dialog("waiting", title, bar)

        self._close()
        work, deadline = whole(), self._timer.now() + _UNNOTICED
        try:
            while self._timer.now() < deadline:
                self._share = next(work)
        except StopIteration as done:
            tell = done.value
        else:
            self._is_open = True
            self._dialogs.open(view, give_up)
            in_slices(self._timer, work, self._end, self._advance, delay=_A_FRAME)
            return
        tell()

    def _advance(self, share: float) -> None:
        self._share = share
        self._dialogs.redraw()

    def _end(self, tell: Callable[[], None]) -> None:
        self._close()
        tell()

    def _close(self) -> None:
        while self._is_open:
            self._dialogs.back()
