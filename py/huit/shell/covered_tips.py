"""On a short screen an offer takes the place of the messages. A tip given there is not spent."""

from collections.abc import Callable

from huit.kit.storage import Store
from huit.table import guidance


class CoveredTips:
    def __init__(self, store: Store, is_talk_hidden: Callable[[], bool]) -> None:
        self._store = store
        self._is_talk_hidden = is_talk_hidden
        self._seen: str | None = None  # those given before the offer
        self._is_offering = False
        self._were_covered = False

    def follow(self, *, is_offering: bool) -> None:
        """Call at the start, then with each scene, before it is drawn."""
        if self._is_offering and not self._were_covered:
            self._were_covered = self._is_talk_hidden()
        self._is_offering = is_offering
        if is_offering:
            return
        if self._were_covered:
            self._store.set(guidance.TIPS_KEY, self._seen)
        self._seen, self._were_covered = self._store.get(guidance.TIPS_KEY), False
