"""How the expert did with each day's cards. Once known it is stored, as a later one may differ."""

from collections.abc import Callable
from datetime import date
from functools import partial

from huit.features.daily import deal, results
from huit.kit.storage import Store
from huit.kit.timer import Timer, in_slices
from huit.play.result import Result

_AFTER_FIRST_PAINT = 0.1  # seconds


class ExpertResults:
    def __init__(self, store: Store, timer: Timer, redraw: Callable[[], None]) -> None:
        self._store = store
        self._timer = timer
        self._redraw = redraw
        self._known: dict[str, results.DailyResult] = {}  # spares reading them at every drawing
        self._is_playing = False
        self.progress = 0.0

    def on(self, day: date) -> Result | None:
        """Its result if it is known. If not, it plays that day in slices, unless it is busy."""
        key = day.isoformat()
        if key not in self._known and not self._is_playing:
            self._read()
            if key not in self._known:
                self._play(day)
        return self._known[key].as_result() if key in self._known else None

    def _read(self) -> None:
        stored = results.listed(self._store, "expert")
        self._known |= {key: attempt.result for key, attempt in stored.items()}

    def _play(self, day: date) -> None:
        self._is_playing = True
        finish = partial(self._finish, day.isoformat())
        in_slices(self._timer, deal.expert_result(day), finish, self._advance, _AFTER_FIRST_PAINT)

    def _finish(self, key: str, result: Result) -> None:
        self._known[key] = results.DailyResult(result.margin > 0, abs(result.margin), helped=False)
        results.note_expert(self._store, key, self._known[key])
        self._is_playing = False
        self._advance(0)

    def _advance(self, share: float) -> None:
        self.progress = share
        self._redraw()
