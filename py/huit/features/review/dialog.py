"""The review: a match as a whole, or one of its rounds, while the expert studies it."""

from collections.abc import Callable
from typing import NamedTuple

from dom import Child, Node, h, to_text
from huit.engine.match import Match
from huit.features.review import words
from huit.features.review.keeping import Fate, Keeper
from huit.features.review.marks import Findings, Mark
from huit.features.review.match_page import match_page, quality_words
from huit.features.review.question import askable
from huit.features.review.round_page import RoundPage
from huit.features.review.seating import Seating
from huit.features.review.secrecy import InPlay, open_rounds
from huit.features.review.state import Review
from huit.features.review.studying import Studying
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.language import _
from huit.kit.timer import Timer
from huit.kit.widgets import Field, button, select, spaced


class Host(NamedTuple):
    """What the review needs of the page."""

    dialogs: Dialogs
    timer: Timer
    practise: Callable[[Match], None]
    keeper: Keeper | None  # none for practice


def open_review(
    match: Match, in_play: InPlay, seating: Seating, host: Host, *, is_whole: bool
) -> None:
    """Review any valid record, but for a round that the person could still play."""
    if rounds := open_rounds(match, in_play):
        review = Review(match, rounds)
        review.is_whole = is_whole and rounds > 1
        _Viewer(review, seating, host).open()
    else:
        why = _("No round has ended yet. The hands stay hidden while a round can still be played.")
        host.dialogs.show(Dialog("no-review", _("Review the round"), h("p", why)))


class _Viewer:
    def __init__(self, review: Review, seating: Seating, host: Host) -> None:
        self._review = review
        self._seating = seating
        self._dialogs = host.dialogs
        self._keeper = host.keeper
        self._round = RoundPage(review, seating, host.dialogs, host.practise)
        self._studying = Studying(review, host.timer, host.dialogs.redraw, self._on_studied)
        self._fate: Fate = "not-charted"  # of the match's figure
        self._conclusion = ""

    def open(self) -> None:
        self._dialogs.open(self._view, self._studying.stop)
        self._studying.begin()

    def _view(self) -> Dialog:
        review, progress = self._review, self._studying.progress()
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
        body = [self._round.body(progress, self._find(_("Find better"))), spoken]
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
        marks, is_whole = self._review.marks_on_show, self._review.is_whole
        if not (marks and askable(marks)):
            return None
        return button(
            label, self._ask, primary=is_whole, id="review-find", data_testid="find-better"
        )

    def _ask(self) -> None:
        from huit.features.review.quiz import Quiz, ask  # only on request

        marks = askable(self._review.marks_on_show)
        ask(self._dialogs, Quiz(marks, lambda _mark: self._seating))

    def _choose(self, index: int | None) -> None:
        self._round.leave_focus()
        self._conclusion = ""
        if index is None:
            self._review.is_whole = True
        else:
            self._review.choose_round(index)
        self._dialogs.tell(None)
        self._studying.begin()

    def _go_to(self, mark: Mark) -> None:
        self._choose(mark.round)
        self._round.arrive_at(mark.number)

    def _on_studied(self, findings: Findings) -> None:
        review, names = self._review, self._seating.names
        figures = quality_words(review, findings, names) if review.is_whole else []
        self._conclusion = to_text(spaced([*figures, words.conclusion(review, findings, names)]))
        if self._keeper and not self._keep(self._keeper, findings):
            self._dialogs.tell(
                _("This review could not be saved: this browser’s storage is full or turned off.")
            )

    def _keep(self, keeper: Keeper, findings: Findings) -> bool:
        review = self._review
        if review.scope == range(review.rounds) and review.you in findings.quality:
            self._fate = keeper.keep_figure(review.match, findings.quality[review.you])
        return keeper.keep_mistakes(review.match, findings.marks) and self._fate != "unsaved"
