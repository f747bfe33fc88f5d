"""The review: stepping through a round while the expert studies it."""

from collections.abc import Callable, Container, Mapping
from functools import cache, partial

from dom import Child, Node, h, to_text
from huit.engine.match import Match
from huit.engine.shuffle import Layout
from huit.features.review import findings, words
from huit.features.review.board import board
from huit.features.review.steps import Review, open_rounds
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.language import _
from huit.kit.pondering import Timer, ponder
from huit.kit.widgets import Field, button, select, spaced

_AFTER_FIRST_PAINT = 0.1  # seconds


def open_review(
    match: Match,
    in_play: Container[Layout],
    names: list[str],
    faces: Mapping[int, str],
    dialogs: Dialogs,
    timer: Timer,
    practise: Callable[[Match], None],
) -> None:
    """Review any valid record, but for a round that the person could still play."""
    if rounds := open_rounds(match, in_play):
        review = Review(match, rounds)
        viewer = _Viewer(review, names, faces, dialogs, timer, practise)
        dialogs.open(viewer.view, viewer.stop)
        viewer.judge(_AFTER_FIRST_PAINT)
    else:
        why = _("No round has ended yet. The hands stay hidden while a round can still be played.")
        dialogs.show(Dialog("no-review", _("Review the round"), h("p", why)))


class _Viewer:
    def __init__(
        self,
        review: Review,
        names: list[str],
        faces: Mapping[int, str],
        dialogs: Dialogs,
        timer: Timer,
        practise: Callable[[Match], None],
    ) -> None:
        self._review = review
        self._names = names
        self._faces = faces
        self._dialogs = dialogs
        self._timer = timer
        self._practise = practise
        self._is_judging = self._is_in_list = False
        self._share = 0.0
        self._spoken = ""
        self._item = cache(self._list_item)  # each verdict draws them all again

    def view(self) -> Dialog:
        review, marks, nearby = self._review, self._review.marks, self._review.nearby
        toggle = self.stop if self._is_judging else self.judge
        progress = findings.progress(self._share, toggle, is_judging=self._is_judging)
        moves = [
            self._item(
                review.round,
                n,
                is_marked=n in marks,
                is_current=n == review.number,
                has_focus=n == review.number and self._is_in_list,
            )
            for n in nearby
        ]
        if nearby.start:
            moves.insert(0, self._beyond_list("earlier", _("Earlier moves"), nearby.start - 1))
        if nearby.stop <= review.last:
            moves.append(self._beyond_list("later", _("Later moves"), nearby.stop))
        found = findings.findings(review, self._names, progress, self._go_to)
        on_key = partial(self._on_key, is_in_list=True)
        side = h(
            "div.review-side",
            h("div.review-expert", found, id="review-expert"),
            h("ol.review-moves", moves, aria_label=_("History"), on_key=on_key),
        )
        spoken = h("div.unseen", self._spoken, id="review-speech", role="status")
        title = _("Review of round {number}").format(number=review.round + 1)
        body = [board(review, self._names, self._faces), side, spoken]
        return Dialog("review", title, body, self._controls(), on_key=self._on_key)

    def judge(self, delay: float = 0) -> None:
        """Have the expert go through the choices that are left, drawing each verdict."""
        self._is_judging = bool(self._review.unjudged)
        if self._is_judging:
            ponder(self._timer, self._review.judge_next(), self._on_judged, self._advance, delay)
        self._advance(self._review.share_judged)

    def stop(self) -> None:
        self._timer.cancel()
        self._is_judging = False

    def _advance(self, share: float) -> None:
        self._share = share
        self._dialogs.redraw()

    def _on_judged(self, _nothing: None) -> None:
        self.judge()
        if not self._is_judging:
            self._spoken = to_text(words.conclusion(self._review, self._names))

    def _go_to(self, number: int, *, is_in_list: bool = False) -> None:
        review, self._is_in_list = self._review, is_in_list
        review.go_to(number)
        critique = review.marks.get(review.number)
        verdict = spaced(words.verdict(review.step, critique)) if critique else None
        self._spoken = to_text([words.story(review.step, self._names, review.you), verdict])
        self._dialogs.tell(None)

    def _choose_round(self, index: int) -> None:
        self._is_in_list = False  # or the list would take the focus from the choice of round
        self.stop()
        self._review.choose_round(index)
        self._dialogs.tell(None)
        self.judge(_AFTER_FIRST_PAINT)

    def _try_again(self) -> None:
        if self._review.can_practise:
            self._practise(self._review.practice())
        elif self._review.you is None:
            self._dialogs.tell(_("Go to a move that one of you made first."))
        else:
            self._dialogs.tell(_("Go to one of your own moves first."))

    def _on_key(self, key: str, *, is_in_list: bool = False) -> bool:
        back, on = self._review.number - 1, self._review.number + 1
        targets = {"Home": 0, "End": self._review.last, "ArrowLeft": back, "ArrowRight": on}
        if is_in_list:
            targets |= {"ArrowUp": back, "ArrowDown": on}
        if key in targets:
            self._go_to(targets[key], is_in_list=is_in_list)
        return key in targets

    def _list_item(
        self, _round: int, number: int, *, is_marked: bool, is_current: bool, has_focus: bool
    ) -> Node:
        """Every step is also in words, where the screen has room for them."""
        step = self._review.steps[number]
        item = h(
            "button",
            h("small", number if step.move else None),
            " ",
            h("span", words.story(step, self._names, self._review.you)),
            data={"marked": is_marked},
            tabindex=0 if is_current else -1,
            aria_current="step" if is_current else None,
            in_view=is_current,
            autofocus=has_focus,
            on_click=partial(self._go_to, number),
        )
        return h("li", item, key=str(number))

    def _beyond_list(self, key: str, label: str, number: int) -> Node:
        """For a pointer. The arrow keys go on by themselves."""
        go = partial(self._go_to, number, is_in_list=True)
        item = h("button", h("small"), h("em", label), tabindex=-1, on_click=go)
        return h("li", item, key=key)

    def _controls(self) -> Child:
        review = self._review

        def stepper(name: str, label: str, number: int) -> Node:
            return button(
                None,
                partial(self._go_to, number),
                symbol=name,
                id=f"review-{name}",
                aria_label=label,
                aria_disabled=not 0 <= number <= review.last,
                autofocus=name == "next",
            )

        slider = h(
            "input",
            type="range",
            id="review-slider",
            min=0,
            max=review.last,
            value=review.number,
            aria_label=_("Move"),
            aria_valuetext=words.step_name(review, review.number),
            on_change=lambda number: self._go_to(int(number)),
        )
        rounds = {n: _("Round {number}").format(number=n + 1) for n in range(review.rounds)}
        picker = select(
            rounds, Field("review-round", review.round, self._choose_round), aria_label=_("Round")
        )
        retry = button(
            _("Try again from here"),
            self._try_again,
            primary=True,
            id="review-practise",
            aria_disabled=not review.can_practise,
        )
        return [
            h(
                "div.review-steps",
                stepper("previous", _("Previous move"), review.number - 1),
                h("div.review-track", h("div", findings.pins(review), aria_hidden=True), slider),
                stepper("next", _("Next move"), review.number + 1),
            ),
            h("div.field.review-round", picker) if review.rounds > 1 else None,
            retry if review.people else None,
        ]
