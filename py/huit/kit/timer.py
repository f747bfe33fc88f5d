"""One call for later, and long work in slices short enough that the page never freezes."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from huit.players.work import Work

_Result = TypeVar("_Result")
_SLICE = 0.012  # seconds
_PROGRESS_GAP = 0.1  # seconds between reports, each of which is drawn


class Timer(Protocol):
    """Holds at most one call for later: setting another, or cancelling, drops the one before."""

    def after(self, seconds: float, callback: Callable[[], None]) -> None: ...
    def cancel(self) -> None: ...
    def now(self) -> float: ...


def in_slices(
    timer: Timer,
    thought: Work[_Result],
    on_done: Callable[[_Result], None],
    on_progress: Callable[[float], None] | None = None,
    delay: float = 0,
) -> None:
    """Run a thought to its end. The clock decides only where it pauses, never what it finds."""
    reported = timer.now()

    def work() -> None:
        nonlocal reported
        deadline = timer.now() + _SLICE
        try:
            share = next(thought)
            while timer.now() < deadline:
                share = next(thought)
        except StopIteration as done:
            result = done.value
        else:
            timer.after(0, work)
            if on_progress and deadline - reported > _PROGRESS_GAP:
                reported = deadline
                on_progress(share)
            return
        on_done(result)

    timer.after(delay, work)
