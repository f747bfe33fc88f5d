"""The review: a match as a whole, or one of its rounds, while the expert studies it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from dom import Child, Node, h, to_text
from huit.engine.match import Match
from huit.features.review import words
from huit.features.review.board import seating_of
from huit.features.review.match_page import match_page
from huit.features.review.mistakes import Fate, Mark, keep_figure, keep_mistakes
from huit.features.review.round_page import RoundPage
from huit.features.review.steps import Review
from huit.features.review.study import Account, Accounts
from huit.kit.device import Calendar
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.language import _
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.kit.timer import Timer, in_slices
from huit.kit.widgets import Field, button, select, spaced
from huit.play.replaced import with_cards
from huit.players.work import finish

_AFTER_FIRST_PAINT = 0.1  # seconds


class Page(NamedTuple):
    """What the review needs of the page."""

    dialogs: Dialogs
    store: Store
    settings: Settings
    calendar: Calendar
    timer: Timer
    practise: Callable[[Match], None]
    is_roomy: Callable[[], bool]


def open_review(
    page: Page, match: Match, at_hand: Iterable[Match], *, is_whole: bool, is_for_real: bool
) -> None:
    """Review any valid record. Only one that is for real leaves its figure and its mistakes."""
    if rounds := open_rounds(match, at_hand, page.store):
        review = Review(match, rounds)
        review.is_whole = is_whole and rounds > 1
        _Viewer(page, review, is_for_real=is_for_real).open()
    else:
        why = _("No round has ended yet. The hands stay hidden while a round can still be played.")
        page.dialogs.show(Dialog("no-review", _("Review the round"), h("p", why)))


def open_rounds(match: Match, at_hand: Iterable[Match], store: Store) -> int:
    """How many may be shown face up: not one that is being played, or can be taken back."""
    layout = match.rounds[-1].layout
    is_secret = not match.state.outcome and any(
        other.rounds[-1].layout == layout and not other.state.outcome
        for other in (*at_hand, *with_cards(store, layout))
    )
    return len(match.rounds) - is_secret


class _Viewer:
    def __init__(self, page: Page, review: Review, *, is_for_real: bool) -> None:
        self._page = page
        self._dialogs = page.dialogs
        self._review = review
        self._is_for_real = is_for_real
        self._seating = seating_of(review.match, page.store, page.settings)
        self._round = RoundPage(review, self._seating, page.dialogs, page.practise)
        self._fate: Fate = "not-charted"

    def open(self) -> None:
        self._dialogs.open(self._view, self._stop)
        self._study()

    def _view(self) -> Dialog:
        review, progress = self._review, self._progress()
        # Two regions, since the study may end while a step is being read out.
        spoken = [
            h("div.unseen", self._round.spoken, id="review-speech", role="status"),
            h("div.unseen", self._conclusion, id="review-conclusion", role="status"),
        ]
        if review.is_whole:
            page = match_page(review, self._seating, self._fate, progress, self._go_to)
            foot = [self._picker(), self._find(_("Find the better move"))]
            return Dialog("review", _("Review of the match"), [page, spoken], foot)
        title = _("Review of round {number}").format(number=review.round + 1)
        find = self._find(_("Find better"))
        body = [self._round.body(progress, find, is_roomy=self._page.is_roomy()), spoken]
        foot = [self._round.controls(self._picker())]
        return Dialog("review", title, body, foot, on_key=self._round.on_key)

    def _picker(self) -> Node:
        review = self._review
        options: dict[int | None, str] = {None: _("The match")}
        options |= {n: _("Round {number}").format(number=n + 1) for n in range(review.rounds)}
        field = Field("review-round", None if review.is_whole else review.round, self._choose)
        box = select(options, field, aria_label=_("Round"), data_testid="review-scope")
        return h("div.field.review-round", box, key="picker")

    def _find(self, label: str) -> Child:
        marks = [mark for mark in self._review.marks if mark.is_askable]
        ask, is_whole = partial(self._ask, marks), self._review.is_whole
        find = button(label, ask, primary=is_whole, id="review-find", data_testid="find-better")
        return find if marks else None

    def _ask(self, marks: list[Mark]) -> None:
        from huit.features.review.quiz import Quiz  # only on request

        Quiz(self._dialogs, marks, lambda _mark: self._seating).ask()

    def _choose(self, index: int | None) -> None:
        self._round.leave_focus()
        if index is None:
            self._review.is_whole = True
        else:
            self._review.choose_round(index)
        self._dialogs.tell(None)
        self._study()

    def _go_to(self, mark: Mark) -> None:
        self._choose(mark.round)
        self._round.arrive_at(mark.number)

    def _study(self) -> None:
        """Set the expert to the rounds now on show, unless it has been through them."""
        self._stop()
        self._work, self._share, self._conclusion = self._review.study(), 0.0, ""
        if self._review.accounts is not None:
            return
        if self._review.is_weighed:
            self._on_studied(finish(self._work))
        else:
            self._resume(_AFTER_FIRST_PAINT)

    def _resume(self, delay: float = 0) -> None:
        self._is_studying = True
        in_slices(self._page.timer, self._work, self._on_studied, self._on_progress, delay)

    def _stop(self) -> None:
        self._page.timer.cancel()
        self._is_studying = False

    def _progress(self) -> Node:
        label, toggle = _("The expert is studying the round…"), (_("Stop"), self._stop)
        if not self._is_studying:
            label, toggle = _("Analysis stopped."), (_("Resume"), self._resume)
        elif self._review.is_whole:
            label = _("The expert is studying the match…")
        bar = h("progress", id="review-progress", max=1, value=self._share)
        state = h("div", h("label", label, for_="review-progress"), bar)
        return h("div.review-summary", state, button(*toggle, id="review-toggle"))

    def _on_progress(self, share: float) -> None:
        self._share = share
        self._dialogs.redraw()

    def _on_studied(self, accounts: Accounts) -> None:
        review, names = self._review, self._seating.names
        self._conclusion = to_text(
            spaced([*words.figures(review, names), words.conclusion(review, names)])
        )
        if self._is_for_real and review.you in accounts and not self._keep(accounts[review.you]):
            self._dialogs.tell(
                _("This review could not be saved: this browser’s storage is full or turned off.")
            )
        self._dialogs.redraw()

    def _keep(self, account: Account) -> bool:
        match, store = self._review.match, self._page.store
        if self._review.scope == range(self._review.rounds) and account.figure is not None:
            self._fate = keep_figure(store, match, account.figure, account.costly)
        is_saved = keep_mistakes(store, self._page.calendar, match, account.marks, account.costly)
        return is_saved and self._fate != "unsaved"
