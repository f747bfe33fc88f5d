"""The expert's result on a deal of the day, played once a visit, in slices."""

from collections.abc import Callable
from datetime import date

from huit.app import daily
from huit.app.pondering import ponder
from huit.app.result import Result
from huit.web import dom

_AFTER_FIRST_PAINT = 0.1  # seconds

_timer = dom.Timer()
_known: dict[date, Result] = {}
_playing: date | None = None
_waiting: dict[str, Callable[[], None]] = {}


def result(day: date, asker: str, on_known: Callable[[], None]) -> Result | None:
    """The result if it is known. If not, each asker's latest `on_known` is called once it is."""
    global _playing

    def finish(found: Result) -> None:
        global _playing
        _known[day], _playing = found, None
        for name in list(_waiting):
            _waiting.pop(name)()

    if day not in _known:
        _waiting[asker] = on_known
        if _playing != day:
            _playing = day
            ponder(_timer, daily.expert_result(day), finish, _show_progress, _AFTER_FIRST_PAINT)
    return _known.get(day)


def _show_progress(share: float) -> None:
    for bar in dom.document.querySelectorAll(".expert-progress"):
        bar.value = share
