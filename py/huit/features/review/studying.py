"""The expert at work on what the review shows, in slices. It can be stopped and resumed."""

from collections.abc import Callable

from dom import Node, h
from huit.features.review.marks import Findings
from huit.features.review.state import Review
from huit.kit.language import _
from huit.kit.timer import Timer, in_slices
from huit.kit.widgets import button

_AFTER_FIRST_PAINT = 0.1  # seconds


class Studying:
    def __init__(
        self,
        review: Review,
        timer: Timer,
        redraw: Callable[[], None],
        on_done: Callable[[Findings], None],
    ) -> None:
        self._review = review
        self._timer = timer
        self._redraw = redraw
        self._on_done = on_done
        self._thought = review.study()
        self._is_running = False
        self._share = 0.0

    def begin(self) -> None:
        """Turn to the rounds now on show, unless they have been studied."""
        self.stop()
        if self._review.findings is None:
            self._thought, self._share = self._review.study(), 0
            self._resume(_AFTER_FIRST_PAINT)

    def stop(self) -> None:
        self._timer.cancel()
        self._is_running = False

    def progress(self) -> Node:
        label, toggle = (
            _("Analysis stopped."),
            button(_("Resume"), self._resume, id="review-toggle"),
        )
        if self._is_running:
            label = _("The expert is studying the round…")
            if self._review.is_whole:
                label = _("The expert is studying the match…")
            toggle = button(_("Stop"), self.stop, id="review-toggle")
        bar = h("progress", id="review-progress", max=1, value=self._share)
        return h(
            "div.review-summary", h("div", h("label", label, for_="review-progress"), bar), toggle
        )

    def _resume(self, delay: float = 0) -> None:
        self._is_running = True
        in_slices(self._timer, self._thought, self._finish, self._advance, delay)

    def _advance(self, share: float) -> None:
        self._share = share
        self._redraw()

    def _finish(self, findings: Findings) -> None:
        self._is_running = False
        self._on_done(findings)
        self._redraw()
